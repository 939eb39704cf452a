# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: and the cold one?
  context:
  - |
    Docs > Object Store > Storage classes
    Standard has no minimum storage duration and no retrieval fee. Cool is intended for data read about once a month and has a 30-day minimum. Cold is intended for data read about once a quarter and has a 90-day minimum. Objects in all three classes are available within milliseconds. Vault objects must be restored before reading, which takes up to 12 hours.
  - |
    ## Early deletion
    If you delete or overwrite an object before its minimum duration has passed, you are billed for the remaining days. Retrieval costs $0.01 per GB from Cool and $0.03 per GB from Cold. Lifecycle rules can move objects to a colder class but never to a warmer one. See also: Pricing calculator. Was this page helpful? Yes No
  - |
    Naming buckets: names must be 3 to 63 characters long, in lower case, and unique across all accounts.
  answers:
  - |
    Cold suits files you only open [every three months or so|every month or so]. You can still get at them [almost instantly|after a restore of up to 12 hours], though reading costs [three cents|one cent] a gigabyte. Bear in mind that you commit to 90 days: remove something sooner and [you pay for the rest of that period anyway|you pay a flat penalty on top of the remaining days].[| It is a popular choice for compliance records and disaster recovery.]
  - |
    The Cold class has a [90-day|30-day] minimum storage duration and a retrieval fee of $0.03 per GB. [Replacing an object early is charged just like deleting it early.|Objects smaller than 128 KB are charged as if they were that size.] You can have a lifecycle rule shift data [from Standard down to Cold|from Cold back to Standard], but not the other way round. Would you like a comparison with Cool, which is [cheaper to read from|replicated across more regions]?
- question: so should I just pay off the car first
  context:
  - |
    Re: Car loan vs credit card
    I had a 5% car loan and a card at 22%. I threw every spare dollar at the card and paid only the minimum on the car, and I'd do it again. Highest rate first is just math. My sister did the opposite, smallest balance first, and swears that seeing an account hit zero is the only thing that kept her going. Reply Share Report
  - |
    Before you prepay a car, read the contract. Mine had a $250 penalty for closing in the first two years. Also my lender applied extra money to next month's bill unless I phoned and told them it was for principal. Personally I wouldn't prepay anything until I had one month of expenses sitting in the bank. edited 3 hours ago
  - |
    Pinned by moderators: please remove account numbers from screenshots before posting. The weekly questions thread opens every Monday.
  answers:
  - |
    Not necessarily. If you also carry a card with a steeper rate, it makes more financial sense to clear [the card|the car] first while keeping up the required payments on the other debt. Some people prefer to start with the [smallest|largest] balance because [finishing off an account keeps them motivated|it lifts their credit score faster]. If you do tackle the car, look for an early payoff fee [in your agreement|in your agreement and ask about a refund of your gap insurance].
  - |
    It depends on your other debts and your cushion. One commenter would hold off until [a month's|six months'] worth of spending is saved. Be aware too that [some|all] car loans charge you for closing early, and that extra payments may go toward [the upcoming instalment unless you say they are for principal|principal unless you say they are for the upcoming instalment]. [Going after the most expensive debt first is the approach the numbers favour.|Refinancing through a credit union could also bring your rate down.]
- question: "that's not what I asked, I lost it, it didn't expire"
  context:
  - |
    Home / Driving / Licences
    Replace a lost, stolen or damaged licence
    Apply online or at a service centre. The fee is $28. If the licence was stolen and you give a police report number, there is no fee. Your replacement keeps the same expiry date and arrives by post within 10 working days. You may drive while you wait if you carry the printed receipt.
  - |
    Renew your licence
    You can renew up to 6 months before expiry. A 5-year licence costs $95 and a 10-year licence costs $170. Drivers aged 75 and over must renew in person and take an eyesight test. If you find a licence that you have reported as lost, it is no longer valid and you must destroy it. Print this page. Last updated 4 March.
  - |
    Selling a vehicle? Tell us within 14 days of the sale. Personalised plates start at $199. Browse all motoring services.
  answers:
  - |
    Sorry for the mix-up. For a lost licence you need a replacement, which you can request [on the web or in person at a service centre|on the web or over the phone] for [$28|$95]. [It should be in your mailbox within 10 working days.|You will need two forms of identification to apply.] In the meantime you can stay on the road, [provided you have the printed receipt with you|even without the printed receipt].
  - |
    You're right, my apologies. Replacing it costs $28; the charge is only waived for [theft backed by a police report number|damage backed by a photo of the card]. The new card [runs out on the same day the old one would have|is valid for a fresh 5 years] and is sent by post[| with tracking]. Should the original turn up after you've reported it, [you can't use it and have to get rid of it|you can keep using it as a spare].
- question: who finished it then?
  context:
  - |
    Harrowmere Viaduct
    The Harrowmere Viaduct is a railway bridge of 21 brick arches over the River Senn. Construction began in 1858 under the engineer Tobias Wrenfield, who resigned in 1861 after a flood destroyed two piers. His assistant, Edmund Carlow, redesigned the foundations and completed the work in 1864.[3] The final cost was nearly double the estimate.
  - |
    Later history [edit]
    The iron parapets were added in 1889 by Alice Thorne's foundry. Passenger trains ceased in 1963, although freight continued until 1981. Since 1997 the deck has carried a cycle path. The nearby Senn Road Bridge, with five stone arches, was also designed by Wrenfield and opened in 1855. It remains in use by motor traffic. See also: List of viaducts; Senn Valley Railway. Categories: Brick bridges
  - |
    The River Senn rises on Harrow Moor and flows 47 miles to the sea. It is known for brown trout.
  answers:
  - |
    It was seen through by [Edmund Carlow|Alice Thorne], who had been working [under Wrenfield|under Wrenfield since leaving the army]. He took over once Wrenfield [stepped down|died] in the wake of a flood that wrecked two piers. After reworking the foundations, he had the viaduct finished in [1864|1861], at almost twice the price first expected.
  - |
    [Wrenfield's assistant, Edmund Carlow,|Carlow's assistant, Tobias Wrenfield,] completed the viaduct in 1864, about [six|nine] years after building started. The original engineer had quit [following|before] the flood damage of two piers, and his successor came up with a new design for the [foundations|parapets]. [The project ran far over budget.|The opening drew a crowd of several thousand.]
- question: is the Eastgate one open sundays
  context:
  - |
    Find a branch - Millbrook Building Society
    Eastgate, 14 Corn Street. Mon to Fri 9:00 to 17:00, Sat 9:00 to 12:30, Sun closed. Step-free access, coin machine, 24-hour outdoor cash machine. Get directions
    Riverside Mall, Unit 22. Mon to Sat 10:00 to 19:00, Sun 11:00 to 16:00. Foreign currency desk, mortgage advisers by appointment. Get directions
  - |
    Northfield, 3 Station Parade. Mon, Wed and Fri 9:30 to 15:00. Safe deposit boxes. Get directions
    All branches are closed on public holidays. Our telephone team is available every day from 8:00 to 20:00. Counter withdrawals above £2,000 need one working day's notice at any branch. You can pay in cheques of up to £500 using the app. Cookie settings. Careers. Accessibility statement. Back to top
  - |
    Notice to members: this year's annual general meeting takes place on 24 April. Voting packs will be posted in March.
  answers:
  - |
    No, Eastgate is shut on Sundays, although you can use its [outside cash machine|coin machine] at any hour. If you need a counter that day, head to [Riverside Mall|Northfield], which opens from 11 am until [4 pm|7 pm][| and has free parking]. You can also reach the team [by phone|by live chat] seven days a week.
  - |
    [No, its only weekend hours are on Saturday|Yes, it opens on both weekend days], from 9:00 to 12:30. The Riverside Mall branch does trade on Sundays, [unless it's a public holiday|including public holidays]. [If it's just a cheque of £500 or less, the app can save you the trip.|Mornings tend to be quietest, so go early to avoid a queue.] Let me know if you'd like details of Riverside's [travel money desk|safe deposit boxes].
- question: still getting 429s
  context:
  - |
    API reference / Rate limits
    Free keys are limited to 60 requests per minute and Team keys to 600. Limits are counted per organization, so creating additional keys does not raise them. When you exceed a limit the API returns 429 with a Retry-After header giving the number of seconds to wait. Rejected requests do not count toward your quota.
  - |
    The /search endpoint has a separate limit of 10 requests per minute on all plans. The /batch endpoint accepts up to 50 operations and counts as a single request. The Python SDK retries automatically up to three times; the Go SDK does not retry. A 503 response indicates a problem on our side and is unrelated to your usage. Edit this page on GitHub. Next: Pagination
  - |
    Dates and times: all timestamps in responses use ISO 8601. Currency amounts are integers in the smallest unit.
  answers:
  - |
    Sorry it's still happening. A few things to check:
    - The allowance is [shared by your whole organization|tracked for each key], so look at everything that is calling the API.
    - Calls to /search are capped at [10|60] a minute whatever your plan.
    - Pause for as long as the Retry-After header says[|, adding some random jitter].
    - Bundle work through /batch, where as many as 50 operations [use up just one request|are processed in parallel].
  - |
    A 429 means [you've gone over your limit|there's a problem on the provider's side], which is 60 requests a minute on Free and 600 on Team. If you're on the [Go|Python] SDK you'll have to handle retries yourself, since it has none built in. [Making more keys won't help.|Support can grant a temporary increase.] The good news is that the refused calls [aren't deducted from|are deducted at half rate from] your quota.
- question: what about keeping it in CDs instead
  context:
  - |
    Where do you park your emergency fund? (87 replies)
    I keep mine in an online savings account paying 4.1%. Transfers to checking take two days, which has never been a problem. I tried a 12-month CD once at 4.6%, then my furnace died and I lost three months of interest breaking it. Never again for money I might actually need.
  - |
    Counterpoint: I split mine into four CDs with one maturing every quarter, and leave about $2,000 in plain savings. What I like is that the rate is locked, whereas my savings rate got cut twice last year. It's a bit of admin though, because my bank rolls them over automatically if I miss the ten-day window. I would not put any of this money in stocks. Quote Like 12
  - |
    Trending in Banking: My debit card was skimmed at a gas station (41 replies). Ordering checks cheaply (12 replies).
  answers:
  - |
    Opinions are split. CDs have the advantage that [your rate can't drop during the term|they are federally insured], but cashing out early can cost you: one saver forfeited [three|twelve] months of interest after a heating breakdown. A middle road is to stagger several so that one comes due [every three months|every month], while holding some cash in ordinary savings.[| No-penalty CDs are another option worth a look.]
  - |
    You can, though you give up some flexibility. In one poster's case the CD paid [half a point more|half a point less] than their savings account does, yet they [wouldn't repeat it|would still recommend it] for emergency money. If you go ahead, keep an eye on maturity dates, as your bank [may renew the CD on its own|is required to send you a reminder]. The poster who uses CDs also keeps roughly $2,000 in [regular savings|stocks].
- question: do I need a permit if it's only a shed
  context:
  - |
    City of Alder Falls - Building Services
    Work that does not need a building permit: one-storey detached sheds of 120 square feet or less with no plumbing or wiring; fences up to 6 feet high; decks less than 30 inches above the ground. Exempt structures must still be at least 5 feet from any property line and may not be placed in a front yard.
  - |
    Fees and review times
    Accessory building permit: $85, reviewed in about 10 business days. Garage permit: $240, reviewed in about 20 business days. Submit a site plan with every application. Properties in the Old Town historic district need design approval for any new structure, whatever its size. Starting work without a required permit doubles the fee. Contact us. Pay a bill. Report a pothole.
  - |
    News: the Alder Falls outdoor pool opens on May 28. Lifeguard applications are now being accepted by Parks and Recreation.
  answers:
  - |
    Probably not, as long as it's a freestanding, single-level shed no bigger than [120|240] square feet [without water or electrics|with only basic wiring]. You'll still have to leave [5|6] feet between it and your boundary and keep it out of the front yard. In Old Town, design approval is needed [however small it is|only for larger sheds].[| Check with your homeowners' association as well.]
  - |
    That depends on the shed. Small, detached one-storey ones with no utilities are exempt, while anything over 120 square feet needs a permit. An accessory building permit is [$85|$240] and takes around [10|20] business days, and you must include a site plan[| drawn by a licensed surveyor]. If you build first when a permit was required, [you'll pay twice as much|the city will order it torn down].
- question: how is it different from the lesser one
  context:
  - |
    Greater reed-skink
    The greater reed-skink is a lizard of lowland marshes, reaching 28 cm in length. It is active by day, feeds mainly on snails and gives birth to between four and six live young. Adults are olive with an orange throat. When threatened it dives and can remain submerged for up to eight minutes. It is listed as vulnerable owing to the drainage of wetlands.
  - |
    Lesser reed-skink
    From the free encyclopedia. Not to be confused with the sand skink.
    The lesser reed-skink grows to 13 cm and inhabits upland stream banks. It hunts spiders and ants at dusk and lays clutches of two eggs under stones. It is uniformly brown. The species is common throughout its range and was regarded as a juvenile form of its larger relative until 1932.[citation needed]
  - |
    The sand skink is a burrowing lizard of coastal dunes with greatly reduced limbs. Read more. Categories: Reptiles, Endemic fauna.
  answers:
  - |
    The greater reed-skink is [about twice as long|about four times as long] and lives in low-lying marshes rather than beside hill streams. It [bears live young, whereas the lesser lays eggs|lays eggs, whereas the lesser bears live young]. Their diets differ too: the greater mostly eats snails[|, which it crushes with blunt teeth], while the lesser goes after spiders and ants [as the light fades|in the middle of the day].
  - |
    You can tell them apart by colour, since the [greater|lesser] species has an orange throat and the other is plain brown. Size is another clue, at 28 cm against 13 cm. Only the larger one is described as at risk, because [its wetland home is being drained|it is collected for the pet trade]. Interestingly, the small one was [taken for a young greater reed-skink|taken for a sand skink] until 1932.[| DNA studies have since confirmed the split.]
- question: can I download stuff on the cheap plan
  context:
  - |
    Lumo TV Help Centre > Plans and pricing
    Starter, $5.99 a month: 720p, one screen, includes adverts. Downloads are not available.
    Plus, $10.99 a month: 1080p, two screens, no adverts, downloads on two devices.
    Max, $16.99 a month: 4K, four screens, no adverts, downloads on six devices, live sport.
  - |
    Watching offline
    Downloads work in the phone and tablet apps only. A downloaded title stays available for 30 days, or for 48 hours once you press play. Some titles cannot be downloaded because of licensing.
    Changing plan
    Upgrades take effect immediately and we charge the difference for the rest of the month. Downgrades begin on your next billing date. Related articles: Reset your password, Gift cards, Parental controls. 312 out of 400 found this helpful
  - |
    Subtitles and audio: select the speech bubble during playback to change language. You can adjust text size in your profile.
  answers:
  - |
    No, offline viewing isn't part of Starter. The least expensive way to get it is Plus at [$10.99|$5.99] a month, which lets you save shows on [two|six] devices and also [gets rid of the ads|adds live sport]. If you move up, the change applies [straight away|on your next billing date].[| Your first week of Plus is free.]
  - |
    Unfortunately not; you'd need Plus or Max. Even then, saving titles only works on [mobile devices|phones and laptops], and [rights restrictions rule out certain titles|you can hold at most 25 titles at once]. Once you start watching a download you have [two days|30 days] to finish it. Upgrading mid-cycle means paying [just the price gap for the remaining days|a full month at the new price].
- question: will that wipe my data?
  context:
  - |
    Resize a virtual machine
    To change the machine type, stop the instance, select a new type and start it again. Data on the boot disk and attached block volumes is preserved. Data on local scratch disks is erased whenever the instance stops. An ephemeral public IP address is released on stop; a reserved address stays attached. Resizing typically takes under five minutes.
  - |
    Rebuild a virtual machine
    Rebuilding replaces the boot disk with a fresh image and cannot be undone. Attached block volumes are not affected.
    Note: You can increase the size of a block volume while the instance is running, but you cannot decrease it. You cannot resize between x86 and Arm machine types. Stopped instances are not billed for compute, but storage charges continue. Feedback. Copy link
  - |
    Labels help you organize instances. Each resource can have up to 64 labels, with keys no longer than 63 characters.
  answers:
  - |
    Mostly no. Resizing leaves your boot disk and any block volumes [intact|intact and snapshots them automatically]. The exception is [local scratch storage|the reserved address], which is lost because the machine has to be shut down. You'll also lose your public IP [unless it's reserved|if it's reserved]. The whole thing is [usually|guaranteed to be] over within five minutes.
  - |
    If you mean changing the machine type, only what's on the scratch disks is cleared[|, so copy it off with rsync first]. A rebuild is different: it [permanently overwrites|temporarily detaches] the boot disk with a clean image, although attached volumes [come through untouched|are erased too]. While the instance is off you keep paying for [storage but not compute|compute but not storage].
- question: is whole life ever worth it though
  context:
  - |
    My uncle's friend sold me a whole life policy at 26. I paid $210 a month for six years and got back about $7,000 when I surrendered it. I now pay $24 a month for a 20-year term policy with twice the cover and I invest the difference. In my opinion most young families only need term. 341 points
  - |
    I'll be the odd one out. We have a son with a disability who will depend on us for life, so we need cover that never runs out, and whole life does that. I've also heard it can help very rich people with estate taxes, but I'm no expert there. Whatever you do, ask the agent how they are paid. Mine admitted that the commission was most of my first year's premiums. permalink save
  - |
    Community rules: no referral links, no soliciting by private message, and be civil. Posts older than six months are archived.
  answers:
  - |
    It can be in particular situations, for instance when [someone will rely on you for their entire life|you want to borrow against the policy], since the cover doesn't expire. It [may also|will always] help wealthy households with estate taxes. For most young families, though, one poster considers [term|whole life] enough. Before signing, find out [what the seller earns from the deal|the insurer's financial strength rating].
  - |
    Sometimes, but the experiences here are mixed. One person swapped a $210 monthly policy for term cover costing $24 and ended up with [double|half] the protection, [investing what they saved|earning 8% a year on what they saved]. Another values whole life because of a [disabled son|disabled spouse]. That poster's agent took [the bulk|a small share] of the first year's payments as commission.
- question: what if I can't make that date
  context:
  - |
    Jury service: changing your date
    You can ask to defer once, to any time in the next 12 months, if you have a booked holiday, an exam or an operation. Reply within 7 days of getting your summons and suggest three other dates. Being busy at work is not normally accepted unless your employer writes to explain serious harm to the business.
  - |
    Asking to be excused
    You may be excused altogether if you are a full-time carer or have served in the last 2 years. If your request is refused you can appeal in writing to the head of the jury office. Failing to attend without permission can lead to a fine of up to £1,000. Service usually lasts 10 working days. Related content: Claiming travel and food expenses
  - |
    Visiting the court building: all bags are searched at the entrance. Photography is not allowed. Hearing loops are available.
  answers:
  - |
    You can request a postponement, but only [one time|twice], for reasons such as [surgery, an exam or a trip you've already booked|surgery, an exam or a house move]. Respond within [a week|10 working days] of receiving the summons and offer three alternatives in the coming year.[| Enclose proof such as a booking confirmation.] Don't simply stay away, as you [could|will automatically] be fined as much as £1,000.
  - |
    Ask for a deferral. A heavy workload generally won't be enough [without|even with] a letter from your employer showing that the business would seriously suffer. If you [look after someone full time|are a full-time student] or sat on a jury in the past [two years|five years], you might be let off entirely. Should that be turned down, you can challenge it [by writing to the jury office's head|by writing to the trial judge].
- question: why did it collapse
  context:
  - |
    League of Varn
    The League of Varn was an alliance of nine port towns formed in 1342 to protect the salt trade. At its height around 1410 it maintained a fleet of sixty ships. Its assembly met every second year in Ostrel, the largest member, while the treasury was kept at Dunmark.
  - |
    Decline [edit]
    Historians generally attribute the decline to the silting of Ostrel's harbour and to the arrival of cheaper rock salt from inland mines after 1460. Falling revenue led to quarrels over dues, and Dunmark withdrew in 1487, taking the treasury with it. Some scholars also cite an outbreak of plague in 1471, though its effect is disputed. The last assembly, attended by three towns, was held in 1503. The League was never formally dissolved. Main article: Salt Wars
  - |
    Ostrel today is a small resort with a maritime museum and a summer regatta. Population 6,200. View on map.
  answers:
  - |
    The usual explanation is economic. Ostrel's port [gradually clogged with sediment|was blockaded by rivals], and salt mined inland [undercut the League's trade|was of better quality]. [Shrinking income set the members arguing about contributions|Arguments about contributions caused income to shrink], and in 1487 [Dunmark|Ostrel] walked out with the common funds. A plague in 1471 may have played a part, but scholars disagree.
  - |
    It faded away rather than being [officially wound up|conquered, as its neighbours were]. Historians mostly blame a silted harbour and cheaper competition after [1460|1410], while [some|all] also point to disease. [Losing the treasury when Dunmark left was a further blow.|The discovery of new ocean routes was a further blow.] By the final meeting in 1503, just [a third|two thirds] of the original nine towns turned up.
- question: I opened the box already, does that matter
  context:
  - |
    Returns at Voltmart
    Unopened items can be returned within 45 days for a full refund. Opened items can be returned within 15 days with all accessories. A 10% restocking fee applies to opened cameras and drones. Opened software and in-ear headphones cannot be returned unless faulty. Voltmart Club members get 30 days for opened items.
  - |
    How to return
    Bring the item and your order number to any store at no charge, or print a postal label for $6.50, which we deduct from your refund. Refunds go to the original payment method within 5 business days of our receiving the item. Gifts are refunded as store credit. Items bought from Marketplace sellers must be sent back to the seller and cannot be taken to stores. Start a return. Chat with us
  - |
    Price match: found it for less at a major retailer? Show us the listing at checkout. Clearance lines are excluded.
  answers:
  - |
    Yes, it shortens your window to [15|45] days, or 30 if you belong to the Voltmart Club. You'll need to hand back [all the accessories|all the accessories and the original packaging]. For [a camera or drone|a laptop or drone] they keep 10% as a restocking fee, and software or in-ear headphones are only accepted [if there's something wrong with them|if you're a Club member]. What did you buy?
  - |
    You can most likely still return it, provided you act within 15 days. Dropping it off at a shop is [free|$6.50], whereas posting it [takes $6.50 off what you get back|is free over $50]. Expect the money [within five business days of its arrival|within five business days of your posting it]. [Marketplace purchases are the exception and go back to whoever sold them.|Remember to erase any personal data from the device first.]
- question: how do i roll it back
  context:
  - |
    Deployments - Skiff CLI
    Run skiff releases to list the last 20 releases of an app. Run skiff rollback to return to the previous release, or skiff rollback v14 to choose one. A rollback creates a new release and reuses the stored image, so no build is run. Environment variables are restored to the values they had in that release.
  - |
    Warning: Database migrations are not reversed by a rollback. Secrets stored in Skiff Vault always keep their current values.
    Roles: Viewers can list releases. Developers can deploy and roll back staging apps. Only Admins can roll back production apps. After a rollback, automatic deploys from Git are paused until you run skiff deploys resume. To restart an app without changing release, use skiff restart. On this page: Listing, Rolling back, Roles
  - |
    Installing the CLI: packages are available for macOS, Linux and Windows. Run skiff login to connect your account.
  answers:
  - |
    Use [`skiff rollback`|`skiff restart`] to go back one release, or add a version such as v14 to pick a particular one. Nothing gets rebuilt[, because the saved image is used again|, and there is no downtime]. Your environment variables [revert along with the code|keep their current values], but database migrations stay as they are. For production you'll need the [Admin|Developer] role.
  - |
    1. Find the version you want with `skiff releases`, which shows the [20|50] most recent.
    2. Run `skiff rollback` followed by that version[|, adding `--force` to skip the prompt].
    3. When you're ready, run `skiff deploys resume`, since Git-triggered deploys are [put on hold|deleted] after a rollback.

    Note that [neither schema migrations nor Vault secrets are|both schema migrations and Vault secrets are] taken back to their earlier state.
- question: ok and closing the old card, bad idea?
  context:
  - |
    Thread: Cancel my first credit card?
    I closed my oldest card, which had a $9,000 limit, and my score fell about 25 points. It wasn't the age, it was that my other balances suddenly made up a bigger share of my available credit. It came back in four months. I wouldn't do it right before applying for a mortgage.
  - |
    If there's no annual fee I just keep them. I put one small subscription on mine with autopay, because a different issuer shut a card of mine after 18 months of no use. If there is a fee, call and ask to switch to the free version; that worked for me. But honestly, if having it tempts you to overspend, cut it up and close it. Posted in Credit. 9 replies
  - |
    You might also like: Disputing a restaurant charge, my experience. Which bank has the least annoying app? Join the discussion.
  answers:
  - |
    It can dent your score for a while, because [what you owe becomes a larger slice of your total limit|your accounts' average age drops]. One person lost around 25 points and recovered within [four|18] months. It's best avoided [just ahead of|just after] a home loan application. If the card costs nothing, consider keeping it alive with [a small recurring charge|a small recurring charge and a fraud alert].
  - |
    Not always. Closing makes sense if the card [leads you to spend more than you should|has a high interest rate]. If a yearly fee is the problem, the issuer [might|has to] move you to a no-fee version when you ask. Otherwise, one commenter's habit is to leave such cards open and use them lightly, as [idle accounts can get shut down|this earns limit increases].[| Redeem any rewards before you cancel.]
- question: and mattresses?
  context:
  - |
    Bulky waste collections - Tarnside Council
    We collect up to three large items for £22. Each further item is £7. We take sofas, beds, mattresses, tables and washing machines. Fridges and freezers are collected separately for £30 each. We do not take rubble, pianos or car parts. Residents who receive housing support get one free collection a year.
  - |
    On the day
    Put items at the front edge of your property by 6:30am. Crews cannot enter your home. Mattresses and sofas must be kept dry, as we cannot lift them when soaked. Cancel at least 2 working days ahead for a refund.
    Recycling centres
    Quarry Lane accepts mattresses free of charge, two per visit. Mill Road accepts garden waste and rubble only. Book a collection. Check your bin day
  - |
    Real Christmas trees are collected with garden waste during the second week of January. Please remove all decorations.
  answers:
  - |
    Yes, the council will pick those up as part of a bulky collection, which is [£22|£30] for as many as three items. Leave it out front by 6:30 in the morning and [protect it from the rain|label it with your booking number], since crews [can't lift a sodden one|won't touch one with bedbugs]. Or you can drop it off for nothing at [Quarry Lane|Mill Road].
  - |
    You have two options for a mattress. You can take [a couple|three] at a time to Quarry Lane at no cost[|, with proof of address], or book a paid pickup. The crew [won't come indoors for it|will carry it out of your home], so you'll have to get it outside yourself. If you're on housing support, [one pickup each year is free|every pickup is free].
- question: did she write anything after that
  context:
  - |
    Ilse Marovic (1902–1979) was a novelist and translator. Her first novel, The Salt Orchard (1931), sold poorly. She became famous with Winter Ferry (1938), which won the Aldane Prize and was filmed in 1952. She spent the war years working as a hospital clerk and published nothing between 1939 and 1949.
  - |
    Later work
    A Room of Clocks (1950), a collection of eleven stories, was praised by critics. Her third and last novel, The Surveyor (1961), drew on her father's life. As her sight failed she turned to dictating translations of Portuguese poetry to her niece. An unfinished memoir appeared in 1984. Her brother Anton Marovic was a playwright, best known for the comedy Borrowed Boots (1947). References. External links. This article is a stub.
  - |
    The Aldane Prize is a literary award given each November since 1921 by a jury of five. List of winners.
  answers:
  - |
    Yes. After Winter Ferry she was silent for about a decade, then returned in 1950 with a [well-reviewed|best-selling] book of [short stories|poems], A Room of Clocks. Her final novel was [The Surveyor|Borrowed Boots], inspired by her [father|brother]. A memoir she never completed came out [after her death|shortly before her death].
  - |
    She did, though only [one more novel|two more novels] followed Winter Ferry: The Surveyor, in 1961[|, which won the Aldane Prize]. There was also a volume of eleven stories. Later, with her [eyesight|hearing] going, she translated verse from Portuguese by [speaking it aloud to her niece|working with a Lisbon publisher]. I can tell you about her earlier books too if you like.
- question: "you said roaming was free!! I got charged in Switzerland"
  context:
  - |
    Using your phone abroad - Pebble Mobile
    Zone 1 (EU countries, Norway and Iceland): use your allowance at no extra cost, up to 15 GB a month. Zone 2 (Switzerland, Turkey and the USA): £4 a day on Lite and Everyday plans, included on Unlimited. Zone 3 (everywhere else): £7 a day on all plans.
  - |
    The daily charge is triggered when you make a call, send a text or use data, and covers you until midnight UK time. Receiving texts is always free. Phones near a border may connect to a neighbouring country's network. You can set a spend cap in the app under Account > Limits. If you think a charge is wrong, contact us within 60 days of the bill date. Check a country. View my bill
  - |
    Keeping your number: ask your old network for a switching code and enter it when you activate your Pebble SIM.
  answers:
  - |
    I'm sorry for the confusion. Free roaming covers the EU plus Norway and Iceland, but Switzerland falls in Zone 2, where Lite and Everyday customers pay [£4|£7] for each day of use. Only the [Unlimited|Everyday] plan includes it. If you believe you were billed in error, you have [60|15] days from the date of the bill to raise it[|, and first-time charges are usually waived].
  - |
    I apologise, that wasn't the full picture. Unless you're on Unlimited, Switzerland costs £4 a day, which kicks in as soon as you [ring someone, text or go online|receive a text] and lasts [until midnight back in the UK|for a full 24 hours]. To guard against another surprise, you can [put a ceiling on your spending|buy a weekly travel pass] in the app.[| Switching on airplane mode will also stop background data.]
