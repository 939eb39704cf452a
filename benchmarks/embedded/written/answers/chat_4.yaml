# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: I gave them editor and they still can't see billing
  context:
  - |
    Access control > Predefined roles
    Viewer: read all project resources. Editor: Viewer permissions plus create, change and delete resources. Owner: Editor permissions plus manage members. None of the project roles includes billing. Billing Reader can view invoices and cost reports. Billing Admin can also change payment methods and set budgets.
  - |
    Granting roles
    Billing roles are granted at the organization level, under Organization > People, and only by an Organization Admin. Project roles are granted by a project Owner. A user can hold several roles and receives the combined permissions. A deny policy overrides any role. Changes can take up to 10 minutes to apply. Custom roles are available on the Enterprise plan. Audit logs. Service accounts. Was this page helpful?
  - |
    Project IDs are generated when a project is created and appear in the console header. Display names can be edited.
  answers:
  - |
    That's expected, because [no project role, not even Owner, covers|among project roles only Owner covers] billing. To let them look at invoices and costs, add [Billing Reader|Viewer]. This has to be done by [an Organization Admin|a project Owner] under Organization > People. Give it as long as ten minutes to kick in[|, and have them sign out and back in].
  - |
    Editor only deals with project resources. They need a separate billing role, which they can have [alongside|only in place of] the one you gave them. Choose Billing Admin if they should also [manage budgets and how you pay|download tax documents]. These are assigned [for the organization as a whole|project by project]. If it still doesn't work, look for a deny policy, which [trumps every role|is overridden by billing roles].
- question: what about my old work pension, leave it?
  context:
  - |
    Three old workplace pensions, consolidate?
    I moved two of mine into a single personal pension and my fees dropped from 0.9% to 0.3%. It took about five weeks and one form each. The main win is having one login, as I'd lost track of one of them for years after moving house.
  - |
    Check before you move anything. My oldest one has a guaranteed annuity rate that I'd have given up by transferring, so I left it. Another had a 4% exit charge. And I would never move a final salary scheme. I keep paying into my current employer's plan because they match 6%. If someone rings you out of the blue offering a pension review, hang up. Thanked by 23 users. Quote
  - |
    Forum statistics: 48,310 threads and 902,114 posts. Currently online: 37 members. Mark all boards as read. Contact the administrators.
  answers:
  - |
    It depends what's attached to it. Combining pots can make them easier to follow and [may|will always] lower your costs; one saver's charges fell [by two thirds|by a third]. But first find out whether you'd [lose a guarantee or pay to leave|owe tax on the transfer]. If it's a final salary scheme, one poster is firmly [against|in favour of] moving it.
  - |
    Leaving it can be the right call if it has perks such as a guaranteed annuity rate, or a penalty for leaving, which was [4%|6%] in one case. Otherwise, transferring seems fairly painless: it took one person [a little over a month|about five months] and a form per pension. Steer clear of [cold callers pitching a review|providers without a mobile app].[| The government's tracing service can find any you've lost.]
- question: it's been 3 weeks and nobody came
  context:
  - |
    Report a street problem - Borough of Kenwick
    Streetlights: we aim to repair a single faulty light within 10 working days. If the fault is in the underground supply, we pass it to the electricity network operator, which has 35 working days. A whole street in darkness or exposed wiring is an emergency: phone us and we will attend within 2 hours.
  - |
    Following up
    Enter your reference number on the Track a report page to see its status. Please do not report the same fault again, as duplicates are closed automatically. If we have missed our target, you can make a stage 1 complaint and a manager will reply within 15 working days. Lights on private roads are the owner's responsibility. Potholes. Graffiti. Fly-tipping
  - |
    Winter gritting: we treat main roads and bus routes when frost is forecast. Find your nearest grit bin.
  answers:
  - |
    I'm sorry about the wait. Three weeks is beyond the borough's [goal|legal deadline] of 10 working days for one light, although a problem with the buried cable goes to the network operator, who gets [35|15]. Look up your reference on the tracking page [rather than filing it again|and then file it again]. If they've overrun, you can complain[| and claim compensation].
  - |
    I can't see your report, but you can check where it stands using your reference number. The delay [could mean|means] it has been handed to the electricity company. If the target has been missed, lodge a stage 1 complaint, and [a manager|your councillor] will get back to you within 15 working days. Should [wires be exposed or the entire street be dark|the light be flickering], call instead and someone will be out within two [hours|days].
- question: and the second album?
  context:
  - |
    The Paper Lanterns were a rock band formed in Dunmore in 1989 by singer Cal Rennick and guitarist Joy Adeyemi. Their debut, Low Tide (1992), was recorded in nine days and reached number 4, selling 600,000 copies. The follow-up, Glasshouse (1995), took two years to make and replaced guitars with synthesizers. It stalled at number 31 and the label dropped them.
  - |
    Legacy
    Although reviews at the time were hostile, Glasshouse has since been reassessed and is often named as their best work. Adeyemi, who wrote most of it, became a film composer after the band split in 1997. Rennick released one solo album. The group reunited for a single charity concert in 2012. Discography. Members. Awards and nominations. Authority control
  - |
    Dunmore's music scene centred on the Corn Exchange, a 900-capacity venue that closed in 2004. Category: Music by city.
  answers:
  - |
    That was Glasshouse, from 1995, on which they [traded guitars for synths|worked with a full orchestra]. It was a commercial letdown, getting no higher than number [31|4], and [it was followed by the loss of their record deal|it sold only 40,000 copies]. Critics [panned it then, but many now rate it their finest|loved it then, but many now rate it their weakest].
  - |
    Glasshouse came out three years after the debut and was largely the work of [guitarist Joy Adeyemi|singer Cal Rennick]. It took [far longer|less time] to record than Low Tide and did much worse in the charts[|, partly because the band refused to tour]. They broke up [two years|two months] later, though the record's reputation has grown since.
- question: do guests count as seats
  context:
  - |
    Taskwell billing FAQ
    You pay for each member of your workspace. Team is $8 per member per month and Business is $15. Guests are free and can only see projects they are invited to. Team includes up to 10 guests, and Business has no guest limit. The Free plan allows 3 members and no guests. Anyone with an email address on your company's domain is billed as a member.
  - |
    Guests can comment and complete tasks but cannot create projects or view reports. If you convert a guest to a member, we charge a prorated amount on your next invoice. When you remove a member, the unused time is added as account credit and is not refunded. Nonprofits receive 30% off. Contact sales. Compare plans
  - |
    Keyboard shortcuts: press Q to add a task, or the slash key to search. Download the desktop app for Mac or Windows.
  answers:
  - |
    No, you aren't charged for guests. You can have [ten|three] of them on Team and as many as you like on Business, but [none|just one] on Free. The catch is that people whose email is [on your own company domain|on an outside domain] count as paid members. Guests are able to leave comments and tick off tasks[|, as well as upload files].
  - |
    They don't; only members are billed, at $8 a month on Team or [$15|$10] on Business. In return, guests are restricted to [the projects you share with them|read-only access] and can't start new ones or see reports. If you later promote one, [a part-period charge shows up on the following bill|a full month is charged immediately]. Removing a member earns you [credit rather than cash back|a refund to your card].
- question: is v2 going away or what
  context:
  - |
    Changelog: Maps API v2 deprecation
    v2 is deprecated as of 1 February. It will receive security fixes only, and will be shut down on 30 November, after which requests return 410 Gone. New projects can no longer enable v2. We will run two one-hour brownouts, on 15 September and 15 October. Enterprise customers can request a six-month extension.
  - |
    Migrating to v3
    Existing API keys work with v3, but must be sent in the Authorization header instead of the query string. Coordinates are now ordered longitude, latitude. The /geocode endpoint is renamed /places/search. The elevation endpoint has no v3 equivalent; we are considering adding one. Prices are unchanged. v1 was retired last year. Subscribe to updates. RSS. Older posts
  - |
    Also this month: new terrain map style, improved transit labels in Japan, and a refreshed usage chart in the dashboard.
  answers:
  - |
    Yes, it's being switched off on [30 November|15 October], and until then it gets [nothing but security patches|bug fixes and security patches]. Expect two hour-long interruptions beforehand, in September and October. If you're an Enterprise customer you [can ask for|automatically get] another half year. Moving to v3 [won't change what you pay|will lower your bill].
  - |
    It is. After 30 November, v2 calls will fail with a 410. When you migrate, [your current key still works|you'll need a new key] but belongs in the Authorization header, and coordinates put [longitude|latitude] first. There's no elevation endpoint in v3, [though one is being thought about|though one is due before the shutdown].[| A migration script is available to update your code.]
- question: is the extended warranty a scam
  context:
  - |
    I sold appliances for four years. We were pushed hard on protection plans because the store kept about half of the price. I never buy them. I put the money in a repair fund instead, and in ten years I've paid for exactly one repair, $180 for a dryer. Also, my credit card adds a year to the maker's warranty for free. 1.2k upvotes
  - |
    I mostly agree, but I do buy accident cover for my teenager's laptop, and it has paid for two screens. Read the terms, because the plan on my fridge started on the day of purchase, so its first year just overlapped the manufacturer's. My rule is to insure only what I couldn't afford to replace. Continue this thread
  - |
    Hot posts: I tracked every coffee for a year. What is your most regretted impulse purchase? Create an account to join.
  answers:
  - |
    Not exactly a scam, but often poor value. A former salesperson says their shop pocketed [roughly 50%|roughly 90%] of what each plan cost, and prefers [saving the cash for repairs|buying refurbished goods]. Your credit card [may already|will already] lengthen the manufacturer's cover. Accident protection can pay off, as it did for one parent with a [teen's laptop|teen's phone].
  - |
    The posters mostly advise skipping it, unless [replacing the item would be beyond your means|the item costs over $1,000]. One has needed a single $180 fix in [a decade|four years]. If you're tempted, check when cover begins, since it can [duplicate the maker's warranty at first|be voided by an independent repair].[| You can usually cancel within 30 days for a full refund.]
- question: can I work on that visa
  context:
  - |
    Student visa: conditions
    If you are on a degree course you may work up to 20 hours a week in term time and full time in official vacations. Students on language courses may work 10 hours a week. You must not be self-employed or work as a professional athlete. You cannot start work before your course begins. Required placements do not count toward the limit.
  - |
    Visitor visa: you may attend meetings and conferences but may not take paid or unpaid work.
    Graduate visa: valid for 2 years after you complete a degree, with no limit on hours, and self-employment is allowed. You must apply before your student visa expires. Breaking your conditions may lead to cancellation of your visa. Check what you need. Fees
  - |
    Customs: find out what food, plants and medicines you can bring into the country, and what you have to declare.
  answers:
  - |
    Yes, assuming you mean the student visa. Degree students can do [20|10] hours weekly while classes are running and full-time hours in the holidays. [Working for yourself is off limits|Freelancing is fine within those hours], and you have to wait until [your course has started|you have a tax number]. A compulsory placement [is on top of|comes out of] your allowance.
  - |
    On a student visa you can, within limits: 20 hours a week in term for a degree, or [half that|the same] for a language course. Going over [could|will automatically] cost you the visa[| and bar you from returning for five years]. A visitor visa permits no work, [even unpaid|except volunteering]. After your degree, the Graduate visa lifts the cap on hours for two years.
- question: what's it used for
  context:
  - |
    Gallium is a soft, silvery metal with atomic number 31. It melts at about 30 °C and so will liquefy in the hand. It was discovered in 1875 by Lecoq de Boisbaudran, four years after Mendeleev predicted it. It does not occur free in nature and is obtained mainly as a by-product of processing bauxite for aluminium.
  - |
    Applications [edit]
    Most gallium goes into semiconductors. Gallium arsenide is used in microwave circuits and in solar cells for spacecraft, while gallium nitride is used in blue LEDs and compact power adapters. An alloy with indium and tin, which is liquid at room temperature, replaces toxic mercury in some thermometers. Indium itself is chiefly used in coatings for touchscreens. See also: Group 13 elements. Isotopes
  - |
    Dmitri Mendeleev was a Russian chemist who published his periodic table in 1869. Element 101 is named after him.
  answers:
  - |
    Chiefly electronics, since [the bulk|a small share] of it ends up in semiconductors. The [nitride|arsenide] is found in blue LEDs and small chargers, and the other main compound in microwave circuitry and [solar panels used in space|touchscreen coatings]. Mixed with indium and tin, it also stands in for mercury in [certain|all modern] thermometers.
  - |
    Gallium's main job is in semiconductor materials. You'll meet it in things like blue LEDs, compact power adapters and spacecraft solar cells[|, as well as in medical scans]. One of its alloys [stays liquid at everyday temperatures|conducts better than copper], and serves in thermometers as a substitute for [poisonous mercury|costly indium]. The metal itself mostly comes from [aluminium|tin] production.
- question: I missed the delivery, now what
  context:
  - |
    Swiftpost Help: Sorry we missed you
    We try to deliver twice, on consecutive working days. After the second attempt, your parcel goes to the nearest Swiftpost Point, where it is held for 7 days before being returned to the sender. To collect it, bring photo ID and the tracking number. Someone else can collect with their own ID and your collection code.
  - |
    Change a delivery
    Use the tracking page before midnight to pick another day or nominate a neighbour, free of charge. Saturday redelivery costs £4. Parcels that need an age check cannot be left with a neighbour or in a safe place. Parcels over 20 kg are held at the depot instead of a Point, for 14 days. Track a parcel. Make a claim
  - |
    Sending a parcel? Prices start at £3.20 for small items. Print a label at home or use a kiosk.
  answers:
  - |
    No need to worry: if that was the first try, the driver will come back [the next working day|later the same day]. You can choose a different date on the tracking page before midnight, which is free [except for Saturdays, at £4|including Saturdays]. After two misses it waits at your closest Swiftpost Point for [a week|two weeks], then goes back to the sender.[| You'll get a text when it's ready to collect.]
  - |
    Swiftpost makes [two|three] attempts before dropping the parcel at a pickup point, or at the depot if it's [heavier than 20 kg|worth over £100]. Take photo ID and your tracking number to fetch it. A friend can go for you with [their ID and your collection code|your ID and a signed note]. You could also redirect it to a neighbour, [as long as it isn't age-restricted|even if it is age-restricted].
- question: which one wins if both are set
  context:
  - |
    Configuration - Quarry CLI 4.x
    Settings are read from four places. From highest to lowest priority: command-line flags, environment variables beginning with QUARRY_, the project file quarry.yaml, and the user file in ~/.config/quarry. Lists are replaced, not merged. An environment variable set to an empty string is treated as unset.
  - |
    Run quarry config show --origin to print each effective value and where it came from. Secrets are masked in the output. The CLI does not load .env files.
    Changed in 4.0: in 3.x, the project file took priority over environment variables. Unknown keys now produce a warning instead of an error. The api_token setting is ignored in the project file. Previous: Installation. Next: Plugins. Version selector: 4.x, 3.x
  - |
    Shell completion is available for bash, zsh and fish. Run quarry completion and follow the printed instructions to install it.
  answers:
  - |
    In 4.x the [environment variable beats the project file|project file beats the environment variable], and a flag on the command line outranks both. It was the other way round for the first two in 3.x. A variable that's blank [is simply disregarded|clears the setting]. To see which source is in effect, run `quarry config show --origin`[|, or add `--json` for scripts].
  - |
    Flags come first, then `QUARRY_` variables, then `quarry.yaml`, with your personal config file [last|used only when offline]. For lists, the winner [overwrites the other entirely|is appended to the other]. If your variable lives in a `.env` file, [Quarry won't pick it up by itself|Quarry loads it automatically]. One special case is `api_token`, which has no effect in the [project|user] file.
- question: should I take the counteroffer
  context:
  - |
    Resigned and my boss offered 15% more
    I took one. The money was real, but I was leaving because of the hours, and those didn't change. I quit anyway eight months later, and by then the other company had filled the job. I also got no raise at the next review because I'd "just had one". Accepted answer
  - |
    I stayed and I'm still here four years on. Pay was my only complaint, and I got the new salary in writing before I turned down the other offer. Compare the whole package: the outside job paid $6,000 more but had no retirement match, so it was basically a wash. I'd ignore any promise of a future promotion that doesn't have a date on it. Share. Improve this answer
  - |
    Linked questions: How do I list contract work on a resume? Should I expense my home internet? Browse the careers tag.
  answers:
  - |
    It hinges on why you wanted to go. If money is the sole issue, staying can work out, as it has for one person for [four years|eight months]. If it's something like [long hours|a long commute], a raise won't fix that. Should you accept, have it [on paper before|on paper after] you decline the other job, and be aware that your next increase [could|is certain to] be skipped.
  - |
    I can't decide for you, but the two stories offer some guidance. Weigh benefits as well as salary, since one outside offer's extra $6,000 was [roughly cancelled out by|far more valuable than] a missing retirement match. Give little weight to [undated talk of promotion|one-off retention bonuses]. The poster who regretted staying left within the year, and found [the other role was gone|the other role was still open].[| Employers may also question your loyalty afterwards.]
- question: is there a cheaper rate if I live alone
  context:
  - |
    Council tax discounts
    If you are the only adult in your home you get 25% off, whatever your income. Full-time students, live-in carers and under-18s are not counted as adults. If everyone in the home is a full-time student there is nothing to pay. Discounts are not automatic. Apply online with your account number; we can backdate for up to 3 years.
  - |
    Keep paying your current bill until we send a new one. You must tell us within 21 days if another adult moves in, or you may be fined £70.
    Council tax support is a separate scheme for people on low incomes with savings under £6,000, and can reduce a bill by up to 80%. You can receive both. Second homes get no discount.
  - |
    Where your money goes: this year 41% of the budget is spent on adult social care. Read the annual report.
  answers:
  - |
    Yes, you can have [a quarter|half] knocked off your bill, [no matter what you earn|if your savings are under £6,000]. You do have to ask for it, using your account number on the website, and it can be applied as far as [three years|six years] back. Until the revised bill arrives, [carry on with your usual payments|you can pause your payments].
  - |
    There is: sole adults get a 25% discount, and you'd [still qualify|no longer qualify] if you shared with a full-time student. On a low income you might get council tax support [as well|instead, but not both]. If another adult joins you, let the council know within three weeks to avoid a possible [£70|£210] fine.[| Applications usually take about ten days to process.]
- question: did they ever find the ship
  context:
  - |
    The Halcyon expedition left port in 1872 with two ships, Halcyon and Petrel, to chart the northern straits. Both were trapped by ice the following winter. Petrel was crushed and sank in March 1873. Halcyon was abandoned in June, and 31 of the 44 men reached a whaling station after a seven-week journey by sledge. The commander, Arthur Penhale, died on the way.
  - |
    Discovery of the wreck
    Searches in 1967 and 1988 found nothing. In 2016 a survey vessel mapping the seabed for a cable located Halcyon by chance, upright in 40 m of water, some 90 km south of where she was abandoned. Her bell was raised in 2018. The site is protected and there are no plans to lift the hull. Petrel has not been found.
  - |
    In culture: the voyage is the subject of a folk ballad and of a 1958 radio play. Bibliography. External links.
  answers:
  - |
    They found one of the two ships, yes. [Halcyon|Petrel] turned up in 2016, [by accident during|after a targeted search following] a seabed survey for a cable. She sits upright [40|90] metres down, well south of where the crew left her[|, and is remarkably preserved by the cold]. Her sister ship is still missing.
  - |
    Yes, Halcyon was located in 2016, after [two earlier searches had come up empty|a tip from local hunters]. Her [bell|logbook] was brought up two years afterwards, but the hull [is expected to stay where it is|is due to be lifted]. As for Petrel, which [the ice crushed|caught fire] in 1873, there has been no sign of her.
- question: how much to leave early
  context:
  - |
    Cancelling Brightline Broadband
    If you leave during your minimum term, we charge for each remaining month: £9 on Fibre 50, £14 on Fibre 200 and £20 on Gigabit. There is no charge in the first 14 days, or if you leave within 30 days of our notifying you of a price rise. Rolling monthly plans have no exit fee but need 30 days' notice.
  - |
    Moving home
    You can take your plan with you for free. If we do not serve your new address, we halve the exit fee.
    Returning equipment
    Send the router back within 21 days using the prepaid bag, or we charge £45. You can find your contract end date in My Account. Thinking of leaving? See our latest offers
  - |
    Wi-Fi tips: place your router in the open, off the floor and away from microwaves. Run a speed test.
  answers:
  - |
    You pay for every month left on your contract, at £9 for Fibre 50, [£14|£20] for Fibre 200 or £20 for Gigabit. If you're moving somewhere Brightline doesn't reach, that's [cut by 50%|waived]. Remember to post the router back within [three weeks|30 days] to avoid another £45.[| The fee appears on your final bill.]
  - |
    I can't see your plan, but as an example, five months remaining on Gigabit would come to [£100|£70]. It's free to go if you're [still in your first fortnight|getting slower speeds than promised], or within 30 days of being told about a price increase. On a rolling plan [you just give 30 days' notice|no notice is needed]. Your end date is shown [in My Account|on your welcome letter].
- question: where did my older logs go
  context:
  - |
    Observability / Retention
    Application logs are searchable for 3 days on Developer, 15 days on Growth and 60 days on Scale. Audit logs are kept for one year on all plans. Metrics are kept for 13 months. After the retention period, logs are permanently deleted. Upgrading extends retention for new logs only and does not bring back expired ones.
  - |
    Archiving
    On Growth and Scale you can forward logs to your own storage bucket. Archives are written hourly as gzipped JSON, starting from when you enable the feature. Scale customers can reload archived logs into search for $0.10 per GB.
    Tip: the log viewer shows the last hour by default. Use the time picker to widen the range. Query syntax. Alerts
  - |
    Tracing: install the agent and set a service name to see request traces. Java, .NET and Python are supported.
  answers:
  - |
    They may just be hidden, since the viewer opens on the [past 60 minutes|past 24 hours]; try a broader time range. Otherwise they've probably aged out, which happens after 3 days on Developer, 15 on [Growth|Scale] and 60 on the top plan. Expired logs are gone for good, [and moving up a plan won't recover them|unless you upgrade within a week].[| Check your severity filter too.]
  - |
    Application logs are erased once your plan's retention window ends, although [audit logs|error logs] stay for a year. To keep them longer from now on, [Growth and Scale|all plans] let you send copies to a bucket of your own, written [every hour|in real time]. Pulling those back into search is a Scale feature, priced at [ten cents|a dollar] per GB.
- question: are those pay in 4 things bad
  context:
  - |
    Buy now pay later, honest experiences
    Each one felt tiny, and then I had seven running at once and $460 leaving my account on random days. One payment bounced, so I paid an $8 late fee to the app and $35 to my bank. When I returned a jacket, the instalments kept coming for three weeks until the shop confirmed it. I've deleted the apps.
  - |
    I use it maybe twice a year, for things I already have the cash for, and I've never paid a cent in interest. One at a time is my rule. Watch the longer plans, though. The same app offered me 12 months at 29% and the button looked nearly identical. It did nothing for my credit score either way. Reply. Hide
  - |
    Up next in Spending: My no-buy January results. Cheapest way to furnish a first apartment? See all topics. Community guidelines.
  answers:
  - |
    Not inherently, but they're easy to pile up. One user ended up juggling [seven|twelve] and, after a failed payment, was charged by [both the app and their bank|both the app and the shop]. They seem safest if you stick to [a single plan for something you could already afford|purchases under $100]. Also take care not to pick a longer plan by mistake, as those [can carry steep interest|require a hard credit check].
  - |
    They can be interest-free when used sparingly, as one occasional user found, though that person saw [no change in|a boost to] their credit score. The downsides reported include payments landing at scattered times, [$43|$35] in total fees from one bounce, and still being billed [for weeks after sending an item back|for an item that never arrived].[| They also offer weaker dispute rights than credit cards.]
- question: what about for my mum, she can't get to the library
  context:
  - |
    Home Library Service
    If age, illness or disability stops you from visiting, a volunteer can bring books to your home every four weeks. The service is free and there are no overdue charges. You may borrow up to 15 items, including large print and audiobooks on CD. Unpaid carers can also join. A relative can apply for you by phone or online, with your permission.
  - |
    Mobile library
    The van visits 42 villages every two weeks and has a wheelchair lift. Borrow up to 8 items with your usual card.
    eLibrary
    All members can borrow 6 ebooks at a time for 21 days using the app. We do not lend tablets or e-readers. Find your nearest stop. Volunteer with us. Events for children
  - |
    Central Library meeting rooms can be hired by community groups from £12 an hour. Printing costs 15p a page.
  answers:
  - |
    The Home Library Service sounds ideal if it's her age or health that keeps her away. A [volunteer|librarian] drops by [about once a month|every two weeks] with as many as 15 items, at no cost and with no late fees. You can sign her up yourself, [provided she agrees|provided you have a doctor's note].[| They'll choose titles to suit her tastes.]
  - |
    She may be able to have books brought to her door for free, including [bigger-type editions and CD audiobooks|DVDs and jigsaws]. Alternatively, a library van calls at 42 villages [fortnightly|weekly] and is wheelchair accessible. If she's a member and happy with an app, she can take out [six|eight] ebooks at once, [but she'd need her own device|and the library can lend her a tablet].
- question: how's it scored
  context:
  - |
    Tarn-ball is a team game from the northern uplands, played by two sides of seven on a grass pitch. A ball thrown through the upper hoop scores five points and one kicked through the lower gate scores two. A penalty throw is worth one. Matches consist of three periods of 20 minutes. If the scores are level, play continues until either side scores.
  - |
    Variants [edit]
    The indoor game, codified in 1974, has five players a side and no gate, and the hoop is worth three points. Before the rules were standardised in 1902, village matches had no time limit and were won by the first side to reach 21. Players may not run more than four steps with the ball. Governing body. Notable clubs
  - |
    The northern uplands are a sparsely populated region of moorland, where the main industries are forestry and sheep farming.
  answers:
  - |
    In the outdoor game you get [five|three] points for throwing the ball through the high hoop, two for [kicking|carrying] it through the gate below, and one for a penalty throw. A tie after the hour of play is settled by [whoever scores next|a penalty shoot-out]. Indoors there's [only the hoop|only the gate], which counts for three.
  - |
    There are three ways to score: the hoop (5), the gate (2) and a penalty throw (1)[|, which is taken from ten metres out]. Games run for [three|four] 20-minute periods, with sudden death if needed. The first-to-21 format belongs to [village matches before 1902|the indoor game], when [there was no clock|teams could be of any size].
- question: can I just skip next week
  context:
  - |
    FreshCrate Help Centre - Managing deliveries
    You can skip any week at no cost, up to 8 weeks ahead. Go to My Deliveries, select the week and choose Skip. The cut-off is 11:59pm five days before your delivery day. After that, ingredients have been ordered and the box will be charged and sent. Deliveries restart automatically after a skipped week.
  - |
    Pausing or cancelling
    For a longer break, pause for up to 6 months under Plan Settings. Introductory discounts apply to consecutive weeks, so skipping a week forfeits that week's discount. Referral credit does not expire. If you have missed the cut-off, you can donate your box to a food bank until 48 hours before delivery, but you will still be charged. Chat with us
  - |
    Recycling your packaging: flatten the cardboard and put it out with your paper. Ice packs can be refrozen and reused.
  answers:
  - |
    Yes, and it's free. Pick the week in [My Deliveries|Plan Settings] and hit Skip, no later than 11:59pm [five days|48 hours] before the box is due. The following week's box [will come as normal|won't come until you reactivate]. If you're on a welcome offer, that week's discount [is lost|rolls over].
  - |
    You can, as long as you beat the deadline five days ahead of delivery. Past that point you'll be billed, [because the food has already been ordered|though support can make a one-time exception]. You could then have it sent to a food bank, [without getting your money back|in exchange for credit]. For more time off, you can pause for up to [half a year|8 weeks].[| Your recipe preferences are saved while you're away.]
