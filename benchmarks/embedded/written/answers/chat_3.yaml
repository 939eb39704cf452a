# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: but I need them in order
  context:
  - |
    Choosing a queue type
    Standard queues offer at-least-once delivery and best-effort ordering, with no throughput limit. Ordered queues deliver each message exactly once and preserve order within a message group, at up to 500 messages per second. Messages in different groups may be processed in parallel. The type is set at creation and cannot be changed.
  - |
    Pricing and limits
    Standard: $0.35 per million requests. Ordered: $0.55 per million. Both types accept messages of up to 256 KB and retain them for up to 10 days. Per-message delays are supported on Standard queues only. In an Ordered queue, a message that fails blocks the rest of its group until it succeeds or is moved to a dead-letter queue. Quickstart. API reference. Give feedback on this topic
  - |
    Monitoring: queue depth and the age of the oldest message are published as metrics every minute. Create a dashboard.
  answers:
  - |
    Then you want an Ordered queue, which keeps the sequence [inside each message group|across all message groups]. Since an existing queue [can't be converted|can only be converted when empty], you'll have to make a new one. The trade-offs are a ceiling of [500|256] messages a second, a higher price, and [losing the option to delay individual messages|a shorter retention period].
  - |
    Understood. Standard queues [only try to keep|guarantee] the order, so switch to the Ordered type at [55|35] cents per million requests. Put related messages in the same group[|, for example by customer ID]. One catch is that a failing message holds up [everything behind it in that group|every other group] until it goes through or gets dead-lettered.
- question: how much should I keep aside for repairs
  context:
  - |
    New homeowners: what surprised you?
    I was told to save 1% of the home's value a year. For my 1950s house that was a joke, and I've averaged closer to 3%. The roof was $11,000 and the water heater $1,400, both in the first eighteen months. I now move $500 a month into a separate account and pretend it's a bill.
  - |
    Ours is a new build and in five years we've spent maybe $2,000 total, so I think age matters more than price. We paid for a home warranty for one year and they denied our only claim, so I dropped it. What I'd really recommend is going through the inspection report, listing how long each big item has left, and saving toward those dates. Reply. Follow thread
  - |
    Popular this week: Neighbor's tree is over my fence. Show us your first kitchen. Best time to hire movers?
  answers:
  - |
    There isn't one right number. The 1% of value per year guideline proved [far too low|about right] for one owner of an older house, who spends about [triple|double] that. A [recently built|1950s] home, by contrast, cost its owners around $2,000 over five years. A sensible way to tailor it is to [estimate the remaining life of major items from your inspection|get quotes from three local contractors].
  - |
    Going by these owners, it may depend more on [how old the place is than what it cost|what the place cost than how old it is]. One sets aside $500 [monthly|yearly] in a dedicated account after facing an $11,000 [roof|foundation] job early on. I wouldn't count on a home warranty, as the poster who tried one [had their sole claim rejected|saw the premium double].[| Regular gutter cleaning will prevent many costly problems.]
- question: I'm 64, do I get it yet
  context:
  - |
    Concessionary travel
    Senior Pass: available from age 66. Free travel on local buses after 9:30am on weekdays and all day at weekends. Not valid on trains. You can apply up to 4 weeks before your birthday.
    60+ Saver Card: for residents aged 60 to 65. Costs £15 a year and gives half fares on buses and trams at any time.
  - |
    Disabled Person's Pass: no age limit. Free bus and tram travel at all times. You will need evidence of an eligible disability. A companion may travel free if you cannot travel alone.
    For all passes you need proof of address and a recent photo. Apply online or at any library. Replacements cost £10. Renew a pass. Timetables. Service updates. Rate this page
  - |
    Lost property: items left on buses are kept at the central depot for one month. Fill in the enquiry form.
  answers:
  - |
    Not yet, as the free Senior Pass starts at [66|65]. Until then you can buy the 60+ Saver Card for [£15|£10] a year, which [cuts bus and tram fares by 50%|cuts bus and train fares by 50%] whenever you travel. You can sign up on the website or at a [library|post office], with a photo and proof of where you live.
  - |
    No, you're about two years short, though you can send in your application [four weeks|three months] ahead of turning 66. For now, the Saver Card gets you half-price rides [with no time restrictions|after 9:30am on weekdays]. If you have a qualifying disability, there's a separate pass for free travel [regardless of age|from age 60].[| You may also be entitled to a discounted railcard.]
- question: who won
  context:
  - |
    Battle of Corrin Ford
    The battle was fought on 9 October 1217 between King Aldric II, with about 8,000 men, and the rebel Duke of Merrow, with about 5,000. Aldric attacked across the river at dawn, but overnight rain had swollen the ford and his cavalry foundered. Merrow's archers, posted on the far bank, broke the assault. The king escaped, while his brother Osric was captured.
  - |
    Aftermath
    By the Treaty of Lisle the next spring, Aldric restored the duke's lands and paid 12,000 marks for Osric's release. The peace lasted six years. Merrow was defeated and killed at Hawk Hill in 1224. Casualty figures for Corrin Ford are not recorded. A stone cross marks the supposed site. Part of the Barons' Wars. Show map
  - |
    Corrin is a village and parish with a population of 640. Its church has a Norman doorway. Nearby places.
  answers:
  - |
    [The Duke of Merrow|King Aldric] did, despite being [outnumbered|wounded]. When the king attacked at dawn, the royal horsemen got into trouble in a river running high after rain, and [bowmen|pikemen] on the opposite side stopped the attack. [Aldric got away but his brother was taken prisoner.|Osric got away but the king was taken prisoner.]
  - |
    It was a rebel victory. The king had to [give Merrow his estates back|give up his crown] and hand over 12,000 marks to ransom his [brother|son]. The documents don't say how many died[|, though the losses were heaviest among the infantry]. The success didn't last, however: the duke [lost his life|won again] at Hawk Hill in 1224.
- question: is the battery covered too
  context:
  - |
    Warranty - Kestrel E-Bikes
    Frame: 10 years for the original owner. Motor and display: 3 years. Battery: 2 years or 600 charge cycles, whichever comes first. We replace a battery if its capacity falls below 70% in that time. Tyres, brake pads and chains are wear parts and are not covered. The warranty does not transfer to a second owner.
  - |
    What voids cover
    Damage from third-party chargers, pressure washing or speed modification is excluded. Bikes used for commercial delivery have a 6-month warranty on all parts.
    To claim, take the bike and your receipt to an authorised dealer. Do not post batteries to us. Labour is free in the first year and charged thereafter. Register your bike. Find a dealer. Shop spare batteries from £399
  - |
    Choosing a size: riders from 155 to 170 cm should pick Small. Test rides can be booked at our showrooms.
  answers:
  - |
    Yes, for [two|three] years or 600 charges, whichever you hit [sooner|later]. You're entitled to a new one if it holds less than 70% of its capacity within that period. Damage caused by [another brand's charger|storing it in the cold] isn't included. To claim, [visit an authorised dealer with the bike and proof of purchase|post the battery to Kestrel with proof of purchase].
  - |
    It is, although for [less time than|the same time as] the motor: two years, capped at 600 cycles. That shrinks to six months if you [ride it for delivery work|bought it second-hand]. After the first year you'd [have to pay for the labour|have to pay half the cost of the part]. Spare batteries start at £399[|, and come with their own one-year warranty].
- question: why does the cache keep missing on my branch
  context:
  - |
    CI / Caching dependencies
    A cache is restored when its key matches exactly. If there is no match, restore_keys are tried in order as prefixes. A branch can read its own caches and those of the default branch, but not those of other branches. Pull requests from forks can read caches but cannot write them. Caches are immutable: to change the contents, change the key.
  - |
    Eviction
    Caches not used for 7 days are removed. Each repository has 5 GB of cache storage; above that, the least recently used caches are deleted first. A cache is saved only if the job succeeds.
    Artifacts are separate from caches, are kept for 90 days and can be downloaded from the run page. Example workflows. Edit this page
  - |
    Runners: hosted Linux runners have 4 vCPUs and 16 GB of memory. macOS runners are billed at a higher rate.
  answers:
  - |
    I can't see your setup, but there are a few candidates. Your branch has access only to its own caches and the default branch's, so [one made on a sibling branch is invisible|one made on the default branch is invisible]. Nothing is stored when [the job fails|the job runs in under a minute]. Caches also vanish after [a week|90 days] of sitting idle, or once the repo passes 5 GB.[| Turning on debug logging will show which key was looked up.]
  - |
    Start with the key, which has to be [identical|identical and under 512 characters] for a direct hit; `restore_keys` gives you [prefix-based|regex-based] fallbacks. If you're working from a fork, your pull request can [use existing caches but not save new ones|save new caches but not use existing ones]. And when storage fills up, the [ones unused for longest|largest ones] go first.
- question: lease or buy for someone who drives a lot
  context:
  - |
    I leased once. The contract allowed 10,000 miles a year and I did nearly 17,000, so at 25 cents a mile I got a bill for about $5,000 at hand-back, plus $400 for scuffed wheels. Now I buy three-year-old cars and run them for a decade. The years with no payment are where I really save. Best answer
  - |
    I lease and I like it, but I work from home and barely do 6,000 miles. I get a new car every three years and it's always under warranty. I know I pay more in the long run and I'm fine with that. A dealer told me you can buy extra miles up front for 15 cents each, though you don't get a refund on unused ones. Add a comment
  - |
    Other questions in Autos: Are winter tires worth it? Dealer added a paint protection fee. Ask your own question.
  answers:
  - |
    Buying looks like the better fit. Leases limit your mileage, and one driver who overshot was charged [a quarter|15 cents] for each extra mile, around [$5,000|$400] in total. The happy leaser in the thread [drives very little|drives for a living]. Getting a used car and keeping it for years saves money [once the payments end|on insurance and registration].
  - |
    With high mileage, leasing can get expensive. You may be able to prepay additional miles at a lower rate, but [whatever you don't use is money lost|whatever you don't use is refunded]. Its appeal is [a fresh car that stays under warranty|a lower monthly payment], and even its defender admits it's [dearer|cheaper] over time. One former leaser now picks up cars at three years old and holds them for [about ten years|about five years].
- question: what do I bring
  context:
  - |
    Register a birth
    You must register within 42 days in the district where the baby was born. Appointments take about 30 minutes. Bring one form of ID for each parent attending and the hospital discharge summary. You do not need to bring the baby. If the parents are married, either can register alone. If they are not, both must attend for both names to appear on the record.
  - |
    Certificates
    Registration is free. Certificates cost £12.50 each and we accept card payments only. Correcting a mistake afterwards costs £83, so check the entry carefully before you sign.
    Register a death
    You must register within 5 days. Bring the medical certificate and, if available, the person's passport. Book online. Interpreters are available on request.
  - |
    Family history: our archive holds registers dating back to 1837. The search room is open on Thursdays by appointment.
  answers:
  - |
    To register the birth, take identification for [whichever parents are going|both parents and a witness], along with the [discharge summary from the hospital|medical certificate]. The baby [can stay at home|has to be there]. If you'd like certificates, which are £12.50 apiece, bring [a bank card, as cash isn't taken|cash, as cards aren't taken].
  - |
    For a birth registration you'll need:
    - one piece of ID per attending parent
    - the hospital discharge summary[| and a recent utility bill]
    - a card, if you want to buy certificates

    If you're [unmarried|married], you both have to be there in order for both of you to be named. Allow [half an hour|an hour], and read everything over before signing, since fixing an error later is [£83|£42].
- question: how tall is the other tower
  context:
  - |
    Cathedral of St Brannoc, Velden
    The west front has two unequal towers. The north tower, finished in 1388, is 74 m high and holds the cathedral's nine bells. The south tower was left incomplete when funds ran out and was finished only in 1871, in a neo-Gothic style, reaching 102 m. It has a viewing gallery at 66 m, reached by 348 steps.
  - |
    Damage and restoration
    Lightning destroyed the north tower's wooden spire in 1652, and it was replaced by a copper dome. The stained glass was removed for safekeeping in 1940 and survived the bombing that brought down the nave roof. Repairs were completed in 1958. The town hall belfry, at 58 m, is the city's third tallest structure. Organ. Burials. Notes
  - |
    Velden's Christmas market has been held in the square outside since 1820 and has around ninety stalls. Tourism in Velden.
  answers:
  - |
    If you mean the south tower, it stands [102|66] metres, making it [28|44] metres taller than its partner. Work on it stalled [for lack of money|because of a war] and wasn't wrapped up until 1871. Visitors can climb 348 steps to a lookout [partway up|at the very top].
  - |
    The north tower is 74 m and the south one 102 m. The shorter is [much the older|much the newer] of the two and is where the [nine bells hang|viewing gallery is]. It has worn a copper dome since its timber spire was [hit by lightning|bombed] in 1652.[| The taller one can be seen from 30 km away.]
- question: so is there a fee or not
  context:
  - |
    Cash withdrawals - Nimbus Bank Help
    Everyday account: withdrawals at home are free. Abroad, the first £200 each month is free and we charge 2% on the rest. Voyager account (£8 a month): the first £800 abroad is free, then 1%. Allowances reset on the first of the month. The daily cash limit is £400 on both accounts.
  - |
    Card payments abroad
    We never charge for card purchases in a foreign currency, on any account. Some ATM operators add their own fee, which should be shown on screen and which we cannot refund. If a machine offers to charge you in pounds, the operator sets the exchange rate, not us. You do not need to tell us before you travel. Related: Freeze your card. Was this useful?
  - |
    Statements: download a PDF for any month from the Account tab. Paper copies can be ordered for £3 each.
  answers:
  - |
    Sorry for being unclear. There's a fee only when you take out cash abroad beyond your monthly allowance. On Everyday, that's [2%|1%] of anything over £200; on Voyager, it's 1% above [£800|£400]. Paying by card overseas [costs nothing on either account|is free only on Voyager]. The machine's owner may add a charge too, which Nimbus [won't|will] reimburse.
  - |
    It depends on where and how much. At home, Everyday withdrawals are free. Overseas you get £200 [a month|a day] without charge, and the percentage applies [just to the excess|to the whole amount]. For £8 monthly, Voyager [quadruples that allowance|quadruples that allowance and adds travel insurance]. Watch out for ATMs offering to bill you in sterling, [since their operator picks the rate|since that adds about 5%].
- question: how long do the tokens last
  context:
  - |
    Authentication > Token lifetimes
    Access tokens expire after 1 hour. Refresh tokens expire after 30 days without use, and after 180 days regardless of use. Each refresh returns a new refresh token and invalidates the old one. If an old refresh token is presented again, the whole session is revoked. Authorization codes are valid for 60 seconds and can be used once.
  - |
    Personal access tokens are meant for scripts. You choose an expiry of up to one year, and the value is shown only once. Changing your password revokes refresh tokens but does not affect personal access tokens. Administrators can shorten the access token lifetime to as little as 5 minutes but cannot extend it. See Scopes. See Error codes. Table of contents
  - |
    Registering an application: give it a name, a logo and at least one redirect URI. Wildcards are not accepted.
  answers:
  - |
    An access token is good for [60 minutes|60 seconds], unless an admin has [cut that down|extended that]. A refresh token lapses if it goes unused for 30 days and has an outer limit of [about six months|one year]. Always save the new one you get back, because reusing an earlier one [ends the entire session|locks the account for an hour].
  - |
    It depends on the type:
    * Access tokens: one hour
    * Refresh tokens: 30 idle days, 180 at most
    * Personal access tokens: [whatever you pick, up to twelve months|90 days by default, up to twelve months]
    * Authorization codes: [a minute|five minutes], single use

    A password change kills your [refresh tokens, while personal ones keep working|personal tokens, while refresh ones keep working].[| Store them all in a secrets manager rather than in code.]
- question: we earn really different amounts tho
  context:
  - |
    How do you split bills with a partner?
    I make about twice what my girlfriend does, and 50/50 left her broke while I was saving. We switched to paying in proportion to income, so I cover two thirds. We each pay into a joint account for rent and groceries and keep the rest separate. We redo the percentages whenever one of us gets a raise.
  - |
    Married 14 years. Everything goes in one pot and we each get the same $300 a month of no-questions money, even though I earn far less. It ended our arguments. I wouldn't have done it before marriage, though. A friend pooled everything with a boyfriend and he emptied the account when they split. View 31 more replies
  - |
    Sidebar: New here? Start with the beginners' guide. Tag your post with your country so that replies are relevant.
  answers:
  - |
    In that case an even split can leave the [lower|higher] earner struggling. One alternative is for each of you to contribute [according to what you make|according to what you use], funding a shared account for housing and food and revisiting the shares [when either salary goes up|every six months]. Another is to merge everything and take equal personal allowances, though the person who does so [wouldn't have before marrying|recommends starting before marriage].
  - |
    That's just what one poster faced: earning double, they now pay [two thirds|three quarters] of the joint costs and the couple [hold the remainder individually|invest the remainder together]. A long-married commenter prefers full pooling, with $300 a month [each|for the lower earner] to spend freely. Pooling does carry a risk if you break up, as a partner could drain the funds.[| A cohabitation agreement can protect you both.]
- question: and if I file late?
  context:
  - |
    Revenue Office - Penalties
    Returns are due on 30 April. If you file late and owe tax, the penalty is 5% of the unpaid amount for each month, up to 25%. If you file on time but pay late, the penalty is 0.5% a month. Interest is charged in both cases. There is no penalty for filing late if you are due a refund, but you must claim it within 3 years.
  - |
    Extensions and relief
    Request an extension by 30 April to move your filing date to 31 October. An extension does not give you more time to pay. We may cancel a penalty if you were seriously ill or affected by a natural disaster. Interest cannot be cancelled. Set up a payment plan. Forms and publications
  - |
    Beware of scams: the Revenue Office will never ask you to pay with gift cards. Report a suspicious message.
  answers:
  - |
    If you owe money, you'll be charged [5%|0.5%] of the outstanding tax per month, to a maximum of [a quarter|half] of it, with interest on top. If you're getting money back there's no penalty, provided that you claim within three years. Serious illness [might get the penalty waived, though not the interest|might get the interest waived, though not the penalty].[| First-time offenders are usually let off.]
  - |
    It's much cheaper to send the return in on time even if you can't pay, since the monthly penalty is then [a tenth|half] the size. You can also ask, [no later than 30 April|any time before 31 October], to push filing back to the end of October. That [doesn't delay|also delays] when the tax itself is due. Payment plans are available[| for up to 72 months].
- question: wait, so it isn't a fish?
  context:
  - |
    Axolotl
    The axolotl, sometimes called the Mexican walking fish, is a salamander and therefore an amphibian. Unlike most salamanders it does not normally undergo metamorphosis, and adults remain aquatic and keep their feathery external gills. It also has simple lungs. It can regrow lost limbs and parts of its heart. Wild animals are usually dark brown, while the pink form is common in captivity.
  - |
    Status [edit]
    It survives in the wild only in the canals of Xochimilco, in Mexico City, where it is critically endangered because of pollution and introduced carp and tilapia, which eat its young. The closely related tiger salamander loses its gills as it matures and lives on land. For other uses, see Axolotl (disambiguation). Listen to this article
  - |
    Xochimilco is a borough in the south of the city, popular with visitors for its brightly painted boats. Gallery.
  answers:
  - |
    Correct, despite the "walking fish" nickname it's [an amphibian|a reptile], specifically a salamander. It does seem fishlike, since it [spends its whole life in water|lays its eggs on water plants] and holds on to its gills as an adult. Its cousin the tiger salamander [moves onto land when grown|keeps its gills too]. Axolotls have [basic lungs as well|no lungs at all].
  - |
    No, it's a salamander that [usually skips|is late to go through] the change into a land-dwelling adult[|, a trait known as neoteny]. Actual fish are in fact among its problems: [carp and tilapia prey on its young|it preys on young carp and tilapia] in the Mexico City canals that are its last wild home. The pink ones are common [in captivity|in the wild].
- question: which one has the pharmacy open late
  context:
  - |
    Greenway Market - Store finder
    Oak Park: store 7am to 11pm daily. Pharmacy 9am to 6pm, Monday to Friday. Bakery, fuel station.
    Harbor Street: store 8am to 10pm daily. Pharmacy 8am to 9pm Monday to Saturday, 10am to 4pm Sunday. Drive-through prescription pickup.
    University Square: store open 24 hours. No pharmacy. Parcel lockers, cafe.
  - |
    Pharmacy services
    All our pharmacies close for lunch from 1:30 to 2pm. Flu shots are available without an appointment; travel vaccines must be booked. To move a prescription between Greenway pharmacies, call the one where you want to collect it and allow 2 hours. Filled prescriptions are held for 10 days. Weekly ad. Join Greenway Rewards. Set as my store. Get directions
  - |
    Party platters and celebration cakes can be ordered online with 48 hours' notice. See this season's catering menu.
  answers:
  - |
    The store you want is [Harbor Street|Oak Park], where the pharmacy runs until [9pm|10pm] every day but Sunday, when it shuts at 4. You can collect [without leaving your car|from a parcel locker] there too. University Square never closes, but it [has no pharmacy|only fills prescriptions until noon].
  - |
    Harbor Street is your best bet, with pharmacy hours to 9pm Monday through Saturday; Oak Park's finishes [three hours|one hour] earlier and [doesn't open on weekends|opens only mornings on weekends]. If your prescription is at Oak Park, phone [Harbor Street|Oak Park] to have it transferred and give them a couple of hours.[| Bring your insurance card when you pick it up.]
- question: what happens when they take it back
  context:
  - |
    Spot instances
    Spot instances use spare capacity at up to 80% below the on-demand price and can be reclaimed at any time. We post a notice to the instance's event feed 90 seconds before reclaiming it. By default the instance is terminated and its boot disk deleted. Set on_reclaim to stop to keep the disk. You are not charged if reclamation happens in the first 10 minutes.
  - |
    Spot instances are not covered by the uptime SLA. Instance groups automatically try to replace reclaimed instances when capacity is available; standalone instances must be restarted manually.
    Reserved instances give 40% off in return for a one-year commitment and are never reclaimed. Compare purchase options. View current prices by region. Last reviewed 12 May
  - |
    Machine images: public images are provided for Debian, Ubuntu and Rocky Linux and are refreshed monthly. Build a custom image.
  answers:
  - |
    You get [a minute and a half|ten minutes] of warning [through the event feed|by email], and then the instance is terminated. Its boot disk [goes with it unless|is kept unless] you've set `on_reclaim` to `stop`. If it belongs to an instance group, a replacement [is attempted as capacity allows|is guaranteed right away]; otherwise you have to bring it back yourself.
  - |
    By default the machine and its boot disk are both destroyed after a 90-second notice[|, so checkpoint your work regularly]. That run is free if it was cut short [within ten minutes of starting|within the first hour]. The uptime SLA [doesn't apply|still applies]. If you can't live with interruptions, reserved instances are never taken away and save you [40%|80%] for a year's commitment.
- question: anyone actually get a medical bill lowered
  context:
  - |
    Got a $4,800 ER bill
    Yes! I asked for an itemized bill and found the same scan listed twice, which took off $900. Then I applied for the hospital's financial assistance, assuming I earned too much, and they cut the remainder by half. It took three phone calls and two pay stubs. Write down the name of everyone you speak to.
  - |
    I didn't qualify for assistance, but I offered to pay that day and they knocked off 20%. My mistake on an earlier bill was putting it on a credit card, when the hospital would have given me 24 months at no interest. Also the ER doctor billed separately and that office wouldn't budge at all. Helpful (44). Report. Moderator note: not legal advice
  - |
    Similar discussions: Choosing a plan at open enrollment. Are prescription sunglasses cheaper online? Show more. Back to the board index.
  answers:
  - |
    Yes, two people here did. One requested a line-by-line statement, caught a [duplicate charge|charge for a cancelled test] worth $900, and then had [50%|20%] of the rest forgiven through the hospital's aid program. The other got a discount for [settling on the spot|threatening to complain]. It doesn't always work, though: a [doctor's office that billed on its own|hospital] refused to move.
  - |
    They did, and their experience suggests these steps:
    1. Get an itemized bill and look for errors.
    2. Apply for assistance [even if you think your income is too high|only if you are uninsured].
    3. Ask whether paying immediately earns a reduction; one person got [a fifth|half] off.
    4. [Check for an interest-free plan before reaching for a credit card.|Compare the charges with published prices in your area.]

    Keep a note of [who you talked to|each call's reference number] as you go.
- question: do I need one just for catch and release
  context:
  - |
    Department of Wildlife - Fishing licenses
    Everyone aged 16 or older needs a license to fish in public waters, including for catch and release. Resident annual: $32. Non-resident annual: $78. One-day, resident or non-resident: $11. Residents aged 70 and over pay $5 a year. Annual licenses expire on December 31 regardless of the purchase date.
  - |
    Exemptions and stamps
    No license is needed on a private pond with the owner's permission, or on Free Fishing Weekend, the first weekend of June. A $9 trout stamp is required only if you keep trout. You must carry your license while fishing; a copy on your phone is accepted. Buy online or from a licensed tackle shop. Stocking schedule. Report poaching. Boat ramps near you
  - |
    Hunter education classes are offered in every county each spring. State park campsites may be reserved six months ahead.
  answers:
  - |
    Yes, if you're at least [16|18] and on public water, letting the fish go makes no difference. A year costs residents [$32|$78], or you can get a single day for $11. You [can skip|will also need] the trout stamp, given that you won't be keeping any.[| Barbless hooks are recommended to reduce injury to the fish.]
  - |
    You do, apart from a few exceptions: under-16s, [private ponds where the owner has agreed|fishing from a public pier], and the [first|last] weekend in June. Have it with you when you fish; [showing it on your phone is fine|it has to be the paper original]. Be aware that an annual license runs [only to the end of the calendar year|for twelve months from purchase].
- question: why did they move the capital
  context:
  - |
    Port Selwyn was the capital of Marenda from independence in 1948 until 1974. The low-lying city was devastated by Cyclone Ida in 1967, which destroyed most government buildings and the national archives. The following year parliament voted by 41 to 29 to build a new capital on the central plateau. Port Selwyn remains the largest city and chief port.
  - |
    Altamira
    The site was chosen for its safety from storm surges and because it lay between the lands of the two main ethnic groups. Planned by the architect Rosa Lindqvist for 200,000 people, it had only 85,000 at the 2020 census. Ministries moved in 1974, but the Supreme Court and most embassies have stayed on the coast. Climate. Transport. Twin towns
  - |
    Marenda's main exports are sugar, tuna and vanilla. Its currency is the Marendan dollar. Main article: Economy of Marenda.
  answers:
  - |
    The trigger was a [1967|1974] cyclone that wrecked much of the government's premises in Port Selwyn. Lawmakers [decided|unanimously decided] the next year to start afresh inland. Altamira was picked because it is [out of reach of storm surges|cooler and free of malaria] and sits between the territories of the two biggest ethnic communities. The [top court|ministries] never made the move.
  - |
    Mainly for safety after Cyclone Ida, which showed how exposed the low coastal city was[| and killed over 3,000 people]. The plateau site also had the merit of lying [between the two main peoples' homelands|close to the country's mines]. The government relocated in 1974, yet Altamira has [fewer than half|more than double] the residents it was designed for, and [Port Selwyn|Altamira] is today the biggest city.
- question: can my dog come
  context:
  - |
    Larkspur Hotels - Pet policy
    Larkspur Lakeside welcomes up to two dogs per room, of any size, for $35 per stay. Larkspur Downtown accepts one dog under 25 lb for $50 per night. Larkspur Airport does not accept pets. Service animals stay free at all properties. Cats are not accepted. Pet rooms are limited, so please call the hotel before you book.
  - |
    House rules
    Dogs must be leashed in public areas and may not be left alone in rooms. They are allowed on the terrace but not in the restaurant or pool area. We provide a bed and bowls. Damage is charged to the card on file. Check-in is from 3pm and check-out is by 11am. Parking. Accessibility. Best rate promise
  - |
    Meetings and weddings: our event rooms seat from 10 to 220 guests. Request a proposal from the sales team.
  answers:
  - |
    Yes at two of the three hotels. Lakeside takes dogs [however big they are|up to 25 lb] for $35 [for the whole visit|a night], while Downtown allows a single small dog at $50 nightly. The Airport hotel is [service animals only|cats only]. Ring ahead, [as there aren't many pet rooms|as they need to see vaccination records].
  - |
    That depends on the location: [Lakeside and Downtown|Lakeside and Airport] say yes, with Downtown limited to one dog under 25 lb. You'll be given a bed and bowls[|, plus a welcome treat]. Your dog has to be on a lead in shared spaces and [can't stay in the room without you|can stay in the room alone if crated]. It can join you [on the terrace|by the pool], but not in the restaurant.
