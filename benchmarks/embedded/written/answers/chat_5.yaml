# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: I purged it and I still see the old file
  context:
  - |
    CDN > Purging content
    Purge by URL completes in about 5 seconds. The URL must match exactly, including the query string. Purge by tag takes up to 30 seconds and is available on Business plans. Purge everything takes up to 2 minutes and is limited to 5 times an hour; it can cause a spike in traffic to your origin.
  - |
    Checking the result
    The X-Edge-Cache response header shows HIT when the file came from our cache and MISS when it was fetched from your origin. Purging does not clear copies in visitors' browsers, which are kept until max-age runs out. To avoid this, put a version number in the file name. Related articles: Cache rules, Compression, Signed URLs. Contact support
  - |
    Image optimization converts JPEG and PNG files to WebP for browsers that support it. Enable it under Speed settings.
  answers:
  - |
    The likeliest explanations are that your browser is holding its own copy, which a purge [doesn't touch|takes 2 minutes to clear], or that the address you purged wasn't an exact match, [query string included|ignoring the query string]. Look at `X-Edge-Cache`: [HIT|MISS] means the CDN served it from cache. Going forward, [versioned file names|shorter DNS TTLs] will sidestep the browser problem.
  - |
    Sorry about that. A full purge can need [a couple of minutes|half an hour], whereas a single URL clears in seconds. Browsers hang on to files until their `max-age` is up[|, so try a hard refresh or a private window]. I'd avoid purging everything repeatedly, as you only get five goes [per hour|per day] and it [may put a surge of load on your server|is billed per request].
- question: is it dumb to rent forever
  context:
  - |
    Rent vs buy, the eternal thread
    I'm 52 and have always rented. Buying my flat would cost $1,100 a month more than my rent, and I've invested that gap for twenty years. I've moved for better jobs three times without paying an agent. It only works if you actually invest the difference, and most of my renting friends don't.
  - |
    I bought because I was sick of being told to leave; two landlords in a row sold up. My mortgage will be gone at 61, and I like knowing I won't have rent in retirement. That said, I lost $18,000 on my first place by selling after two years. I wouldn't buy unless I planned to stay for at least seven. 204 comments. Sort by top
  - |
    Recommended for you: Roommate wants to sublet for the summer. How do you compare internet deals? Open in the app.
  answers:
  - |
    No, it can be a sound choice, [provided you really do invest what you save|even if you spend what you save]. Renting also makes it easier to [relocate for work|avoid property taxes]. On the other hand, owning spares you from being turfed out by a landlord and can mean [no rent to pay once you retire|a valuable asset to leave your children]. One owner would buy only if staying [seven|two] years or more.
  - |
    Not at all. A lifelong tenant in the thread has been putting away the $1,100 monthly difference for [two decades|three decades], while noting that [most of their friends who rent don't|most of their friends do the same]. Buying isn't a sure win either: one person was [$18,000 down|$18,000 up] after a quick sale. Their reason for buying was [stability|rising rents].
- question: how soon can we do it after giving notice
  context:
  - |
    Marriages and civil partnerships - Giving notice
    You must both give notice in person at the register office for the area where you have lived for the past 7 days. The ceremony can take place no sooner than 29 days later, and must be within 12 months. If either of you is subject to immigration control, the wait may be extended to 70 days. The fee is £42 each.
  - |
    You must name your venue when you give notice. If you change venue you will have to give notice and pay again.
    Ceremony fees
    Statutory room, Tuesdays only, the couple and two witnesses: £56. Garden Room, up to 40 guests: £260 on weekdays and £390 on Saturdays. We cannot provide witnesses. Check availability
  - |
    Citizenship ceremonies are held on the first Wednesday of each month in the Council Chamber. Read about what to expect.
  answers:
  - |
    The earliest is [29|7] days afterwards, and you then have up to a year from giving notice. That wait [can stretch|always stretches] to 70 days if immigration control applies to [either of you|both of you, but not just one]. Settle on your venue first, because switching means [starting over and paying a second time|a £56 amendment fee].
  - |
    You'll need to wait just over four weeks, 29 days to be exact[|, while your notice is displayed publicly]. Both of you have to go in person, and it costs [£84 between you|£42 between you]. For the simplest ceremony, the statutory room is £56 and runs on [Tuesdays|Saturdays]; you'll [have to bring your own|be provided with] two witnesses.
- question: is it the deepest one
  context:
  - |
    Lake Issen is the largest lake in the Korda highlands by area, covering 412 km². Its greatest depth is 96 m. It was formed by glaciers, is fed by eleven rivers and drains south through the River Ale. The surface usually freezes from January to March. It supplies drinking water to the city of Brenn and supports a commercial whitefish fishery.
  - |
    Other lakes of the region
    Lake Morrow, which fills a volcanic crater, covers only 18 km² but is the region's deepest at 284 m. It has no outlet and never freezes. Lake Teal (140 km², 31 m deep) is a reservoir created in 1962 for hydroelectric power. Motor boats are banned on Morrow. List of lakes by volume. Media related to Lake Issen
  - |
    Brenn is the administrative centre of the highlands, with a population of 88,000 and a technical university. Read more.
  answers:
  - |
    No. Issen is the biggest in terms of [surface|volume], but it only goes down 96 m. The record in the region belongs to Lake [Morrow|Teal], which is [nearly three times|nearly ten times] as deep despite being far smaller, and sits in [the crater of a volcano|a valley carved by glaciers].
  - |
    It isn't; Lake Morrow is, at [284|412] m compared with Issen's 96 m. Morrow is unusual in other ways too, as [no river flows out of it|no fish live in it] and it stays ice-free all year[| thanks to hot springs on its bed]. The shallowest of the three is Teal, which is [man-made|glacial].
- question: what if it breaks down, is that extra
  context:
  - |
    Roadrunner Car Hire - What's included
    Every rental includes 24-hour assistance for mechanical failure at no charge. If the car cannot be fixed within 3 hours, we provide a replacement. Call-outs caused by the driver, such as lost keys, a flat battery, wrong fuel or a puncture, cost €120 each unless you have RoadPlus.
  - |
    Optional extras
    RoadPlus, €6 a day: covers driver-caused call-outs, except the cost of draining wrong fuel. Zero Excess, €19 a day: reduces your damage excess from €1,200 to nothing. Additional driver, €9 a day. Extras can be added at the desk but not after the rental has started. Do not arrange repairs yourself, as we will not reimburse them. The assistance number is on your key fob. Terms and conditions
  - |
    Driver requirements: you must be at least 21 and have held a full licence for one year. See our fleet.
  answers:
  - |
    No, help with a mechanical fault is free around the clock, and you'll get another car if the repair takes more than [three hours|an hour]. Problems on your side, like [a puncture or missing keys|an engine fault or missing keys], are €120 a time unless you've added RoadPlus for [€6|€19] a day. Ring the number on the key fob[|, and someone will reach you within 45 minutes].
  - |
    Not if the car itself is at fault. You'd pay only for call-outs you cause, and [RoadPlus|Zero Excess] takes care of those, [apart from|including] draining the tank after misfuelling. You have to buy it [before the hire begins|within a day of pickup]. Whatever happens, don't book your own garage, because [you won't get that money back|it voids your insurance].
- question: how big can the upload be
  context:
  - |
    Files API - Uploading
    Simple upload: send the file in one request, up to 100 MB. Multipart upload: up to 50 GB, in parts of 5 MB to 500 MB. The last part may be smaller than 5 MB. Parts can be sent in any order and in parallel, and a failed part can be retried on its own. Uploads through the web console are limited to 2 GB.
  - |
    Call /complete to assemble the parts. Uploads not completed within 48 hours are discarded. A request that exceeds a size limit returns 413. Trial accounts are limited to 1 GB per file by any method. Files are scanned for malware before they can be downloaded. JavaScript example. cURL example. Report a problem with this page
  - |
    Listing files: GET /files returns 100 results per page, newest first. Filter by folder, owner or content type.
  answers:
  - |
    Up to [50 GB|500 GB] if you split it into parts, or [100 MB|500 MB] in a single request. The browser console stops at 2 GB, and a trial account can't go beyond 1 GB [whichever way you upload|except by multipart]. Anything too large comes back with a 413.[| Compressing the file first can help you stay under the limit.]
  - |
    The ceiling is 50 GB, using multipart upload. Each piece must be between 5 and 500 MB, [though the final one can be smaller|including the final one]. You [needn't|must] send them in sequence, and if one fails you [resend only that piece|start the upload over]. Be sure to call `/complete` within [two days|a week], or the upload is thrown away.
- question: and for kids, allowance or pay per chore?
  context:
  - |
    Teaching kids about money
    We paid per chore and it backfired. My nine-year-old started asking "how much?" before he'd pick up his own socks. Now he gets a flat $5 a week, basic chores are just part of living here, and he can earn extra for big jobs like washing the car. Much better.
  - |
    We do three jars: spend, save, give. I add 10% to whatever is in the save jar each month so my daughter can see interest happen. The hardest part for me was letting her waste money on junk, but one broken $15 toy taught her more than my lectures did. At 13 we moved her to a debit card. Parenting & Money board. 66 replies
  - |
    Elsewhere on the board: Summer camp prices this year are wild. Second-hand school uniform swap. Start a new topic.
  answers:
  - |
    A mix of the two worked best for one family in the thread. Paying for every task led their son to [expect money for the smallest things|rush through the jobs], so they switched to a set [$5|$15] weekly, with everyday chores unpaid and [bigger jobs earning a bonus|good grades earning a bonus].[| A common rule of thumb is a dollar a week per year of age.]
  - |
    The parent who tried both prefers [a fixed allowance|paying per chore], topped up for larger tasks. Another suggests dividing the money into spending, saving and giving, and adding a tenth to the [savings|giving] jar [monthly|weekly] to show how interest works. It can also help to [let children make their own bad purchases|have children track purchases in a notebook], hard as that is to watch.
- question: my landlord still hasn't given it back
  context:
  - |
    Housing Authority - Security deposits
    A landlord must return your deposit, or send an itemized list of deductions, within 30 days after you move out. Deductions are allowed for unpaid rent and damage, but not for normal wear such as faded paint or worn carpet. You must give the landlord a forwarding address in writing. A deposit may not exceed two months' rent.
  - |
    If your deposit is not returned
    First send a demand letter and allow 10 days for a reply. You may then sue in small claims court for up to $8,000; the filing fee is $55 and you do not need a lawyer. A judge who finds bad faith may award twice the deposit. We offer free mediation but cannot order a landlord to pay. Sample letter (PDF)
  - |
    The Housing Authority board meets on the second Tuesday of each month. Agendas and minutes are posted online.
  answers:
  - |
    I'm sorry to hear that. If it's been over [30|10] days since you left and you've had no list of deductions, write to demand the money[|, using certified mail,] and give them ten days. After that you can go to small claims court for a $55 fee, [with no attorney required|which is refunded if you win]. If the landlord acted in bad faith, you [could get double|could get triple] the deposit.
  - |
    First make sure you've supplied your new address [in writing|by phone or in writing]. Your landlord can keep money for rent owed or damage, [but not for|and also for] ordinary ageing like tired carpet. The next step is a demand letter, and there's a sample you can use. The Housing Authority will mediate for free, [though it has no power to force payment|and can order the landlord to pay].[| Move-out photos will strengthen your case.]
- question: was it a success at the time
  context:
  - |
    The Lamplighter's Daughter is an opera in three acts by Emil Sarto, to a libretto by Clara Voss. The premiere, in Trieste in 1887, was a failure: the tenor was ill, the performance ran past midnight, and it closed after four nights. Sarto cut it to two acts and added the soprano aria "Evening bells".
  - |
    Performance history
    The revised version, given in Vienna in 1891, ran for 112 performances and made Sarto wealthy. It fell out of the repertory after 1918 and was revived in 1977. The original score was long thought lost until a copy surfaced in 2003. Sarto's earlier comedy, The Two Notaries (1882), had been well received but is now rarely staged. Roles. Synopsis. Recordings
  - |
    Clara Voss (1849–1920) was a poet and journalist who also published three volumes of travel writing. Full article.
  answers:
  - |
    Not at first. The 1887 opening in [Trieste|Vienna] flopped, hampered by [a sick tenor|a sick soprano] and a very late finish, and it lasted only four nights. Once Sarto had [shortened it|hired a new librettist] and put in a new aria, it became a hit in 1891 and [made him rich|toured across Europe].
  - |
    Only on the second attempt. The [three-act|two-act] original was pulled after four shows[| amid savage reviews], but the trimmed version notched up [more than a hundred|more than two hundred] performances in Vienna four years later. Its popularity [faded after 1918|lasted unbroken], and it returned to the stage in 1977.
- question: does the family one let us bring grandma
  context:
  - |
    Membership - Harbourside Science Museum
    Individual, $70: one named adult. Family, $140: two named adults and up to four children under 18. Family Plus, $195: everything in Family, plus two guests on every visit and free parking. All members get 10% off in the shop and cafe. Named adults need not live at the same address and must show ID.
  - |
    Good to know
    Individual and Family members can buy guest tickets for $12, instead of the usual $22. Planetarium shows are $5 extra for everyone. Names can be changed only at renewal. You can upgrade at any time by paying the difference; your expiry date stays the same. Open Tuesday to Sunday, 10am to 5pm. Join now. Give a gift membership
  - |
    Now showing: Giants of the Deep, a hands-on exhibition about whales, on Level 2 until September. School visits. Donate.
  answers:
  - |
    Only if she's one of the two adults named on it, and she [doesn't have to|has to] share your address for that. Otherwise you can get her a guest ticket for [$12|$22]. If she comes often, Family Plus admits two guests each time, and upgrading costs [$55|$70][| and restarts your membership year].
  - |
    The Family level covers two named adults and as many as [four|six] children, so an additional grown-up would need a guest ticket, at [$10 off|half] the normal price. You can't swap her in as a named adult [until you renew|more than twice a year]. Family Plus would get her in free and throws in [parking|planetarium shows] as well.
- question: it ran twice last night. why
  context:
  - |
    Scheduler: delivery guarantees
    Scheduled tasks run at least once. In rare cases a task may be triggered more than once, so handlers should be idempotent. Each trigger carries an X-Schedule-Run-Id header, which stays the same across duplicates and retries. If the target does not respond within 60 seconds, the attempt is marked failed and retried, up to 3 times, even if your code is still running.
  - |
    Time zones
    Schedules use UTC unless you set a time zone. In zones with daylight saving, a task set between 01:00 and 02:00 can run twice when clocks go back and be skipped when they go forward. Set overlap to forbid to skip a run while the previous scheduled run is active. The default is allow. Run history is kept for 14 days.
  - |
    Creating a task: supply a name, a cron expression and a target URL. Each project can have 200 tasks.
  answers:
  - |
    I can't tell for sure, but there are three documented causes. Your handler may have taken over [a minute|three minutes] to answer, prompting a retry. The clocks may have gone [back|forward], if you use a local time zone and a slot between 1 and 2 am. Or it was one of the [occasional|nightly] duplicates the service allows for. You can spot repeats by the run ID header, which [doesn't change|goes up by one] between them.
  - |
    The scheduler promises [at least one|exactly one] run, so your code ought to be safe to repeat. A slow response counts as a failure and is tried again up to three times, [even while the first attempt is still going|once the first attempt has been killed]. Check the run history, which goes back [two weeks|two months].[| Recent incidents are also listed on the status page.]
- question: fixed or variable, what do people regret
  context:
  - |
    Mortgage regrets
    I took a variable rate because it was 0.6 points cheaper, and within eighteen months my payment went from £890 to £1,340. We coped, but only by stopping all saving. If your budget is tight, fix. I'd work out what you could pay at three points higher before even thinking about variable.
  - |
    Opposite regret here. I fixed for ten years, then got divorced in year three and had to sell. The early repayment charge was £9,500. My fix also capped overpayments at 10% a year. Next time I'll do two or five years. My broker was sure rates would fall and he was wrong, so I don't trust anyone's forecasts. Page 1 of 12. Next
  - |
    Board index: House buying, Renting and selling. Latest: How long did your conveyancing take? Survey found damp. Forum rules.
  answers:
  - |
    There are regrets on both sides. A variable-rate borrower saw their monthly bill jump by [£450|£890] in a year and a half and [had to give up saving|fell into arrears]. Someone on a ten-year fix paid £9,500 to get out after [a divorce|a job move] forced a sale. The takeaway is that [fixing|a variable rate] suits a tight budget, but a very long term can trap you.
  - |
    One regrets going variable, the other fixing for too long. Before choosing variable, test whether you could manage a rate [three|0.6] points higher. With a fix, look at exit penalties and limits on paying extra[|, and ask whether the loan is portable]; the second poster would now pick [a two- or five-year deal|a variable rate]. Be wary of predictions, since their broker [wrongly|rightly] expected rates to drop.
- question: can I sell cakes from home without all that
  context:
  - |
    County Health Department - Home food businesses
    Class A registration ($50 a year) lets you sell shelf-stable foods such as bread, cookies and cakes without cream fillings directly to customers. No kitchen inspection is required. Annual sales may not exceed $40,000. Class B ($175 a year) also allows sales through shops and cafes, and requires a yearly inspection.
  - |
    Both classes must complete a food handler course within 90 days of registering, and label each item with its ingredients, allergens and the words "Made in a home kitchen". Foods that need refrigeration, including cheesecake, may be made only in a licensed commercial kitchen. Occasional charity bake sales need no registration. You may not ship outside the state. Apply now. Approved foods list
  - |
    Restaurant inspection scores are searchable by name or ZIP code. Public swimming pools are tested monthly during the summer.
  answers:
  - |
    You'd still have to register, but the lighter Class A option is [$50|$175] a year and [involves no visit to your kitchen|needs just one kitchen inspection]. It covers selling straight to customers, up to $40,000 annually. Your cakes must keep at room temperature, so [cheesecake is out|cheesecake needs Class B].[| You'll also need liability insurance.]
  - |
    Not entirely, unless it's just [the odd charity bake sale|to friends and neighbors]. As a business you need to register, take a food handling course [in your first 90 days|before you register], and put ingredients, allergens and a home-kitchen notice on every label[|, along with a best-before date]. Supplying cafes moves you up to Class B, which is inspected [annually|twice a year].
- question: where does the name come from
  context:
  - |
    Coldharbour Green is a market town of 11,400 people on the River Wend. It is recorded in 1086 as Wendeford. The present name first appears in 1590 and is usually explained as referring to an unheated roadside shelter for travellers. "Green" was added by the railway company in 1866 to distinguish its station from another Coldharbour.
  - |
    Folklore
    A local tradition holds that the town was named by a queen who spent a freezing night there, but the story is not found before the Victorian period and historians reject it. The town has never had a harbour. Neighbouring Ashby Wend takes its name from the Old Norse for "ash tree farm". Governance. Economy. Notable people. Edit links
  - |
    Transport: the town lies on the A418 and has an hourly bus service to the county town. Sport. Schools.
  answers:
  - |
    It's [generally thought|been proven] to describe a wayside refuge with no heating, and has nothing to do with a port. The name is first seen in [1590|1086]; before that the place was Wendeford[|, meaning "the winding ford"]. The "Green" was tacked on by [the railway|a Victorian queen] to avoid confusion with a namesake.
  - |
    The standard account is that a "cold harbour" was a bare shelter for [people on the road|shepherds and their flocks]. You may hear a tale about a queen's chilly night there, but scholars [don't accept it|are divided on it], and it only dates from [Victorian|Norse] times. The second word arrived in 1866, [so the station wouldn't be mixed up with another|when the village common was enclosed].
- question: screen's cracked, how much and how long
  context:
  - |
    FixPoint repair prices
    Nova 12: screen £89, battery £45. Nova 12 Pro: screen £149, battery £55. Nova Fold: inner screen £390, by post only. Prices include parts and labour. In-store screen repairs take about 90 minutes with an appointment; walk-ins are usually ready the next day. Postal repairs take 5 to 7 working days, with free shipping both ways.
  - |
    Before your repair
    Back up your phone, as we are not responsible for lost data. We do not need your passcode. Screens carry a 12-month guarantee and batteries 6 months; accidental damage is not included. Water resistance cannot be guaranteed after a repair. If we cannot fix it, you pay nothing. Students get 10% off in store. Book now. Find a shop
  - |
    Trade in: we buy old phones and tablets in any condition. Cases and charging cables are sold in all shops.
  answers:
  - |
    It's £89 for a Nova 12 and [£149|£55] for the Pro, [fitting included|plus labour]. Book a slot and it should be done in [an hour and a half|half an hour]; turn up without one and you'll likely collect it the following day. The Fold's inner screen is £390 and [has to be mailed in|can only be done in store]. Which model do you have?
  - |
    Depending on the model, between £89 and £390. With an appointment it's a same-day job of around 90 minutes, while sending it off takes 5 to 7 working days [with postage paid|with a loan phone provided]. The new screen is guaranteed for [a year|six months], [though not against another drop|even against another drop]. Save a copy of your data first[| and remove your SIM card].
- question: why are my emails going to spam
  context:
  - |
    Postwing docs / Deliverability
    Until you verify a sending domain, mail is sent from our shared domain and is more likely to be filtered. To verify, add the SPF record and both DKIM records shown in the dashboard. DMARC is optional but recommended. Verification can take up to 48 hours. Sandbox accounts can send only to 5 approved recipients.
  - |
    Reputation
    Keep your bounce rate under 4% and your complaint rate under 0.1%. Above these levels we may pause your account. Marketing mail must include an unsubscribe link; transactional mail need not. Dedicated IPs cost $30 a month and are recommended only if you send more than 100,000 messages a month. New dedicated IPs are warmed up automatically over 4 weeks. Next: Templates
  - |
    Attachments: encode files as base64 and include a file name. The total message size cannot exceed 25 MB.
  answers:
  - |
    A common cause is an unverified domain, which leaves you sending from [Postwing's shared one|a blocklisted IP]. Fix that by publishing the SPF record and [the two DKIM records|one of the DKIM records]; DMARC is [advisable but not compulsory|mandatory as well]. It can take a couple of days to go through.[| Avoid all-caps subject lines too.]
  - |
    I can't diagnose your account, but check that your domain is verified and that bounces stay below [4%|0.1%]. [Promotional|Transactional] messages need a way to opt out. A dedicated IP, at $30 monthly, is suggested only for senders above 100,000 emails a [month|day], and its four-week warm-up is [handled for you|something you do by hand].
- question: do I really need an advisor for this
  context:
  - |
    Is 1% a lot?
    I paid an advisor 1% a year on $300,000 for five years before I noticed that was $3,000 annually for one meeting. I moved to three index funds and spend an hour a year rebalancing. When I had a tricky question about stock options, I paid a planner $250 an hour for two hours and that was that.
  - |
    Mine earned her fee in one phone call, when she talked me out of selling everything in a crash. I know myself and I'd have done it. She also handled everything when my husband died. My dad uses a robo-advisor at 0.25% and is happy, though there's nobody to call. I'd avoid anyone paid by commission. Reply. Bookmark. Flag
  - |
    Newest threads: Finally hit my first savings goal! Paper statements or digital? Introduce yourself here. View unanswered posts.
  answers:
  - |
    Not necessarily. If you're comfortable on your own, a few index funds can take as little as an hour [a year|a month] to maintain, and you can [hire a planner by the hour|ask your brokerage for free advice] when something complex comes up. An ongoing advisor may be worth it if you're [prone to panic when markets fall|close to retirement]. One poster would stay away from those who [earn commissions|charge hourly].
  - |
    It comes down to temperament and cost. A 1% fee came to $3,000 a year for one investor, who later got a stock options question answered for [$500|$250] in total. Another credits their advisor with [stopping them from|talking them into] selling in a crash. In between are robo-advisors, at [a quarter of the price|a tenth of the price] in one case, but [with no human to phone|with automatic tax-loss harvesting].
- question: so can I water the garden or not
  context:
  - |
    Stage 2 water restrictions are in effect
    Sprinklers may be used two days a week, before 9am or after 7pm. Even-numbered addresses: Tuesday and Saturday. Odd-numbered addresses: Wednesday and Sunday. Watering cans, drip systems and hoses with a shut-off nozzle may be used on any day. Washing driveways and filling new pools are prohibited. Rainwater is not restricted.
  - |
    New lawns may be watered daily for 21 days with a free permit. A first violation brings a written warning, a second a $100 fine, and later ones $300. If the reservoir falls below 35%, the city may move to Stage 3, under which all sprinkler use is banned. The reservoir is at 44%. Report water waste. Sign up for alerts
  - |
    Paying your utility bill: pay online, by mail or at City Hall. Read this year's drinking water quality report.
  answers:
  - |
    Yes, you can. Watering with a can, a drip line or a hose [that has a shut-off nozzle|of any kind] is allowed every day. Sprinklers are limited to early morning or evening, on Tuesdays and Saturdays for [even|odd] house numbers and on Wednesdays and Sundays for the rest[|, for 15 minutes per zone]. Slip up once and you'll [just be warned|be fined $100].
  - |
    You can, with sprinklers restricted to twice a week and [off between 9am and 7pm|on only between 9am and 7pm]. Collected rain is yours to use as you please. If you've just laid a lawn, a [no-cost|$35] permit lets you water daily for three weeks. Sprinklers [could be|will be] banned outright should the reservoir drop under 35%.[| Mulching your beds will help them hold moisture.]
- question: how long do they live
  context:
  - |
    Honey bee colony: castes
    A colony has one queen, tens of thousands of female workers and, in summer, a few hundred male drones. Workers born in summer live about six weeks, wearing themselves out by foraging. Those born in autumn live for up to six months, clustering to keep the queen warm through winter. A queen typically lives two to three years and can lay 1,500 eggs a day.
  - |
    Drones live about eight weeks. They have no sting and gather no food. A drone dies immediately after mating, and any remaining in autumn are driven from the hive by the workers. In bumblebees, by contrast, the whole colony dies in autumn except for the new queens, which hibernate alone. Main article: Bee life cycle
  - |
    Beeswax is secreted from glands on the abdomen and is used by people in candles, polish and cosmetics.
  answers:
  - |
    It depends on the bee's role. Summer workers last only around [a month and a half|six months], because [gathering food exhausts them|predators pick them off], while those that emerge in autumn can see out the winter. Drones get about eight weeks. The queen outlives them all, usually reaching [two or three|five or six] years[| on a diet of royal jelly].
  - |
    Anywhere from weeks to years. A queen manages two to three years, and a worker from six weeks up to half a year if born in [autumn|spring]. For males it's roughly two months, cut short if they mate or when [the workers evict them|the queen evicts them] before winter. Among [bumblebees|honey bees], only the young queens survive the cold season, [hibernating by themselves|hibernating in underground burrows].
- question: my points disappeared??
  context:
  - |
    Bean & Barrow Rewards - FAQ
    You earn 10 points per £1. Green members' points expire after 6 months without a purchase. Gold members' points do not expire while they remain Gold. We email a reminder 30 days before expiry. Expired points can be reinstated once, if you contact us within 60 days. Points from refunded orders are removed.
  - |
    Missing points
    Points can take 24 hours to appear. If you forgot to scan, enter the receipt code in the app within 14 days. Airport and motorway branches do not take part. Signing in with a different email creates a new account with a zero balance; we can merge accounts on request. When you reach 1,000 points they convert automatically into a drink voucher, found under Wallet.
  - |
    New this autumn: maple oat latte and apple crumble muffin. Allergen information is available at the counter. Our story.
  answers:
  - |
    Sorry, that's alarming, but they may not be lost. Look under Wallet first, since every [1,000|500] points [turn into a drink voucher by themselves|turn into a £5 gift card by themselves]. Check that you're logged in with your usual email too. If you're a [Green|Gold] member and haven't bought anything for six months they'll have lapsed, but you can get them restored one time by asking within [60|14] days.
  - |
    There are a few possible reasons: they were swapped for a voucher, they expired after [half a year|30 days] of no purchases on Green, or an order was refunded. You might also have opened a second account by accident, in which case [the two can be combined|the points can't be moved]. New points may need [a day|a week] to show, and airport branches [don't award any|award half].[| Reinstalling the app often fixes display problems.]
