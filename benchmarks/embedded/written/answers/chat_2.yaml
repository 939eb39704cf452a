# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: how far back can I go
  context:
  - |
    Managed Postgres / Backups
    Daily snapshots are taken on all tiers. Hobby clusters keep them for 3 days, Production clusters for 14 days and Enterprise clusters for 35 days. Point-in-time recovery is available on Production and Enterprise and covers the last 7 days, to the nearest second. Manual snapshots are kept until you delete them and are billed at $0.08 per GB per month.
  - |
    Restoring
    A restore always creates a new cluster in the same region; the source cluster is not modified. You must update your connection string afterwards. Read replicas are not copied. When you delete a cluster, its daily snapshots are deleted with it, but manual snapshots remain. Tip: use the Activity tab to follow progress. Previous: Connection pooling. Next: Upgrading major versions
  - |
    Extensions: PostGIS, pgvector and pg_trgm are preinstalled. Enable them per database with CREATE EXTENSION. View the full list.
  answers:
  - |
    That depends on your tier. Automatic snapshots reach back three days on Hobby, [two weeks|five weeks] on Production and 35 days on Enterprise. On [the two higher tiers|every tier] you can also rewind to an exact second within the past [week|fortnight]. Any snapshots you took by hand [stay around until you remove them|expire after a year].[| Backups are encrypted at rest.]
  - |
    Up to 35 days with daily snapshots, if you're on [Enterprise|Production]; the other tiers keep less. Manual snapshots have no time limit, though they [cost eight cents per GB each month|are capped at ten per cluster]. Whichever you use, the data lands in [a fresh cluster, leaving the original alone|the source cluster, replacing what is there], so you'll need to [point your app at the new one|schedule a maintenance window].
- question: lump sum or spread it out
  context:
  - |
    Inherited 60k, scared to invest it
    I put my whole windfall into an index fund in one go and watched it drop 14% in two months. I held on and was ahead by the next year. From what I've read, going all in wins about two times out of three, simply because markets rise more often than they fall.
  - |
    I knew I'd panic, so I set up automatic purchases over ten months and left the rest in a money market fund. I probably gave up a little return, and I slept fine. I wouldn't stretch it beyond a year. And none of this applies to money you need within five years. My house deposit stayed in cash the whole time. Sort by: best. 52 more comments
  - |
    About this community: 212,000 members, founded 2011. Read the wiki before posting. Promotional content will be removed by moderators.
  answers:
  - |
    Investing it all at once reportedly comes out ahead [roughly two thirds of the time|nine times out of ten], as markets [go up more often than down|pay dividends along the way]. Easing in may cost you a bit of growth but can be [easier on the nerves|better for your taxes]. If you choose that route, one poster suggests finishing within [twelve months|five years].
  - |
    There's a case for both, and it largely comes down to how you'd handle a fall. One investor who went all in was down [14%|40%] soon afterwards but [had recovered by the following year|sold at the bottom]. Another automated their buying over ten months, parking the remainder in [a money market fund|an index fund]. Either way, leave out anything you'll need in the next five years[|, and fill your tax-sheltered accounts first].
- question: is it the same for kids
  context:
  - |
    Passport fees and processing
    Adult passport (16 and over): $140, valid for 10 years. Adults may renew online if their last passport was issued within the past 15 years. Child passport (under 16): $85, valid for 5 years. Child passports cannot be renewed online; a new application must be made in person each time.
  - |
    Applying for a child
    The child must attend with both parents or guardians. If one cannot attend, bring their signed and witnessed consent on form C-2. Bring the child's full birth certificate and one photo. Routine processing takes 6 weeks for all applicants. Priority processing takes 2 weeks and costs an additional $60. Fees are not refunded if an application is refused. Skip to main content. Find an office near you. Track an application
  - |
    Travel advisories are published for every country and reviewed regularly. Sign up to receive updates about your destination by email.
  answers:
  - |
    No, it's different for under-16s. Their passports are cheaper at [$85|$60] but last [half as long|just as long], and you have to apply face to face every time. Your child needs to come along with both parents, or you can bring [the absent parent's witnessed consent|a copy of the absent parent's ID]. The wait is [the same six weeks as for adults|shorter than for adults].
  - |
    Only the processing times are alike: six weeks, or two if you pay [$60|$140] extra. For a child you [can't|can also] renew over the internet. Take their full birth certificate and [a photo|a photo against a white background] to the office, plus form C-2 if [one parent can't be there|both parents attend].[| Appointments fill up quickly before the summer holidays.]
- question: when did it last erupt
  context:
  - |
    Mount Keluva is a stratovolcano on the island of Tamar, rising to 2,310 m. Its largest recorded eruption, in 1814, destroyed four villages and formed the present crater lake. The most recent eruption began in March 1976 and lasted eleven weeks. About 9,000 residents were evacuated and there were no deaths. A swarm of earthquakes in 2009 was not followed by an eruption.
  - |
    Neighbouring peaks
    Little Keluva (1,480 m), a cinder cone 6 km to the east, last erupted in 1998, sending a lava flow across the coast road. Mount Oro is considered extinct. An observatory established in 1979 monitors all three. The lower slopes are planted with coffee and cloves. Coordinates. Climbing routes. Gallery. This section needs additional citations for verification.
  - |
    Tamar is served by a twice-weekly ferry from the mainland. Its principal town, Port Anu, has a covered market.
  answers:
  - |
    According to the article, Mount Keluva last erupted in [1976|1998], starting in March and carrying on for [nearly three months|nearly a year]. Some 9,000 people were moved to safety [and nobody was killed|and four villages were destroyed]. The ground shook again in 2009, but [nothing came of it|only ash was released].[| Scientists expect another eruption this century.]
  - |
    If you mean the main peak, that was in March 1976, [a few years before|a few years after] the observatory was set up. Its smaller neighbour, [Little Keluva|Mount Oro], has been active more recently, when lava [ran over the coastal road|reached the sea] in 1998. The biggest eruption on record remains that of 1814, which [left behind today's crater lake|darkened skies across the region].
- question: can i freeze it instead of cancelling
  context:
  - |
    IronLeaf Gyms FAQ
    Can I freeze my membership? Flex members can freeze for up to 3 months per year at £5 a month. Annual members can freeze for up to 2 months at no charge, and the time is added to the end of the contract. Off-Peak memberships cannot be frozen. Medical freezes of up to 6 months are free on Flex and Annual with a doctor's note.
  - |
    Freezes start on your next payment date and must be requested in the member portal at least 5 days before it. Your entry PIN will not work while frozen.
    How do I cancel? Flex and Off-Peak need 30 days' notice. If you rejoin later, the £20 joining fee applies again. Still need help? Ask at reception
  - |
    Lockers: bring your own padlock or buy one from the vending machine for £4. Lockers are emptied every night.
  answers:
  - |
    Yes, unless you're on [Off-Peak|Annual]. Flex lets you pause for three months a year at [£5|£20] monthly, while Annual gives you two months free and [pushes back your end date to match|keeps your end date as it is]. Put the request in through the portal no later than five days before your next payment.[| You'll get a confirmation email within 24 hours.]
  - |
    You can on Flex or Annual, and it spares you [paying the £20 joining fee again|any future price rises]. If it's for health reasons, a note from your doctor gets you as long as [half a year|a full year] at no cost. The pause begins [when your next payment falls due|on the day you ask], and during it you [won't be able to get in with your PIN|can still attend one class a month].
- question: what's the max timeout then
  context:
  - |
    Functions: quotas and limits
    HTTP functions: default timeout 30 seconds, maximum 120 seconds. Queue-triggered functions: default 60 seconds, maximum 15 minutes. Edge functions: fixed at 5 seconds. Memory can be set from 128 MB to 4 GB, and CPU is allocated in proportion to memory. Timeouts are hard limits and cannot be raised by a support request.
  - |
    Set timeout_seconds in function.toml and redeploy for the change to take effect. When a function times out it is terminated and the caller receives a 504. Queue messages are redelivered up to five times. You are billed for the time used, including runs that time out. For longer work use Jobs, which can run for 24 hours. Related: Cold starts, Concurrency, Logging. Was this helpful?
  - |
    Supported runtimes: Node.js 20 and 22, Python 3.11 and 3.12, and Go. Dependencies are installed during the build step.
  answers:
  - |
    It varies by trigger: [two minutes|30 seconds] for HTTP functions, a quarter of an hour for [queue-driven|edge] ones, and an unchangeable five seconds at the edge. Support [can't extend these|can extend these on paid plans]. If your task needs more, move it to Jobs, where it can run for [a whole day|a whole day and resume from checkpoints].
  - |
    The highest you can go is 15 minutes, and only for queue-triggered functions; HTTP tops out at 120 seconds. Change `timeout_seconds` in `function.toml`, [then deploy again|and it applies without redeploying]. A run that overshoots is killed with a [504|408], and you [still pay|don't pay] for it. [Queue messages get up to five more deliveries.|Make your handler idempotent to be safe.]
- question: "my brother wants me to cosign, thoughts?"
  context:
  - |
    I cosigned a truck for my cousin. He missed three payments and nobody told me until my own score had dropped 90 points. I owed the full amount, had no right to the truck, and when I applied for a mortgage the bank counted his payment as my debt. We don't speak any more. Top comment
  - |
    It went fine for me with my daughter, but I had the login to the loan account, got alerts on every due date, and could have covered the payments myself. She refinanced in her own name after two years, which was the only way her lender would let me off. If you can't afford the whole loan, I'd give him some cash toward a bigger down payment instead. Reply Award Share
  - |
    More from Family and Money: Splitting the cost of a reunion. How much do you give at weddings? Sign in to vote.
  answers:
  - |
    Be careful. As a cosigner you can be on the hook for [the entire debt|half of the debt] without any claim to what it bought. Late payments can damage your credit [before you even hear about them|for seven years], and the loan may [count against you|count in your favour] when you borrow yourself. If you couldn't shoulder it all, [chipping in on his down payment|pointing him to a secured card] is one suggested alternative.
  - |
    The two accounts I found went very differently. One person lost 90 points and their relationship with a [cousin|daughter]. The other had no trouble, having [kept access to the account and set up reminders|drawn up a written agreement], and was released once the borrower [took out a new loan alone|had made twelve payments on time]. So it's safest only if you could make the payments yourself.[| A lawyer can review the terms for you.]
- question: I quit though, I wasn't fired
  context:
  - |
    Unemployment insurance: who qualifies
    You must have lost work through no fault of your own and earned at least $3,400 in the past 12 months. If you quit, you may still qualify if you had good cause. Good cause includes unsafe conditions, a pay cut of 20% or more, or moving because of a spouse's military transfer. Leaving to study or because you disliked the job is not good cause.
  - |
    After you apply
    If you were laid off, a decision usually takes 2 weeks. If you quit or were dismissed, we hold a telephone interview with you and contact your employer, and a decision usually takes 5 weeks. Keep filing weekly claims while you wait. You may appeal a denial within 21 days. Español. Office locator. Report fraud
  - |
    For employers: quarterly wage reports are due on the last day of the month after each quarter. Register a business.
  answers:
  - |
    Thanks for clarifying. Resigning [doesn't automatically rule you out|automatically rules you out], but you need an accepted reason, such as a dangerous workplace, having your wages cut by [a fifth|a tenth] or more, or [relocating for your spouse's military posting|going back to study]. Expect a phone interview and about [five|two] weeks for a decision. Can you tell me why you left?
  - |
    In that case you [may|will] qualify if you had good cause; simply not liking the job doesn't count. The agency will speak to you by phone and [get in touch with your former employer|ask for your resignation letter]. Carry on submitting your claim each week in the meantime[|, and log three job contacts with each]. If the answer is no, you have [three weeks|five weeks] to contest it.
- question: how many people still speak it
  context:
  - |
    Orvani language
    Orvani is spoken in the upper Dal valley. The 2011 census recorded 14,200 speakers, down from 31,000 in 1961. Most are over fifty, and nearly all are bilingual in the national language. There are two dialects: Highland, with about 11,000 speakers, and River, with about 3,000. The decline is attributed chiefly to migration to the cities.
  - |
    Status and revival
    Orvani was banned in schools from 1934 to 1972. Since 2004 it has been an optional subject in twelve primary schools, and a local radio station broadcasts in it for two hours daily. It is written in the Latin alphabet, using a spelling based on the River dialect. The related Sesk language became extinct in 1988. Contents: Phonology, Grammar, Sample text, Further reading
  - |
    The Dal valley is 80 km long and is known for its terraced orchards and sheep's cheese. Main article: Dal valley.
  answers:
  - |
    I don't have a current figure, but the 2011 census counted [14,200|31,000] speakers, [less than half|about three quarters of] the number fifty years earlier. The majority are [past fifty|women] and use the [Highland|River] dialect. The drop is mainly put down to [people moving to urban areas|the ban in schools].
  - |
    About 14,000 as of 2011, [almost all|few] of whom also speak the national language. There are efforts to keep it going: children [can choose to|are required to] study it at a dozen primary schools, and there are two hours of [radio|television] in it each day.[| UNESCO classes it as endangered.] Its relative Sesk has already died out.
- question: what about a second bag
  context:
  - |
    Baggage allowance - Tern Air
    Light fare: one under-seat bag only. Classic fare: one cabin bag and one checked bag up to 23 kg. Premium fare: one cabin bag and two checked bags up to 32 kg each. An additional checked bag costs €40 online or €65 at the airport, per flight. Bags can be added online until 3 hours before departure.
  - |
    Overweight and special items
    Bags over your weight limit are charged at €12 per kilo. Allowances cannot be pooled between passengers. Pushchairs and car seats travel free. Skis and bicycles cost €55 and must be booked in advance. Gold members receive one extra checked bag on Classic and Premium fares. Baggage fees are non-refundable unless we cancel the flight. Manage booking. Dangerous goods. Lost luggage
  - |
    On board: hot meals can be ordered on flights longer than two hours. We accept card payments only. View menu.
  answers:
  - |
    A second checked bag is already included with [Premium|Classic]. Otherwise it's €40 [for each flight|for the round trip] if you add it on the website, which you can do until [three hours|one hour] before take-off, or €65 at the airport. Gold members get one more for free, [except on|even on] the Light fare.[| It must measure no more than 158 cm overall.]
  - |
    You'll save [€25|€12] by paying for the extra bag online instead of at the airport. Watch the weight, as every kilo over costs €12 and you [can't share|can share] allowances with a companion. Also, you'll only get the fee back if [the airline calls off the flight|you cancel within 24 hours]. If the second item is [a pushchair|a bicycle], there's nothing to pay.
- question: signature check keeps failing
  context:
  - |
    Verifying webhooks
    Each delivery has an X-Relay-Signature header containing an HMAC-SHA256 of the timestamp and the raw request body, encoded as hex. Compute the digest before parsing the JSON; frameworks that re-serialize the body will change the bytes. Use the endpoint's signing secret, which starts with whs_, not your API key. Test and live endpoints have different secrets.
  - |
    Our libraries reject deliveries whose timestamp is more than 5 minutes from your server's clock. After you rotate a secret, the old one stays valid for 24 hours. Failed deliveries are retried for 3 days, and you can resend any event from the last 30 days in the dashboard. Your endpoint must return a 2xx status within 10 seconds. Code samples: Node, Ruby, Java. Copy
  - |
    Event types: order.created, order.updated, order.cancelled and customer.deleted. Each endpoint can subscribe to any number of them. Browse the schema.
  answers:
  - |
    Here are some likely culprits. Make sure you hash the body [exactly as it arrived|after parsing the JSON], since a framework can alter it. Check that you're using the [`whs_` signing secret|API key], and the right one for test or live. Then look at your server's time: being off by over [five minutes|ten seconds] gets deliveries refused.[| A proxy may also be stripping the header.]
  - |
    Sorry you're stuck on this. The expected value is a [hex|base64] HMAC-SHA256 covering [both the timestamp and the untouched body|the body alone]. If you recently changed the secret, the previous one stops working after [a day|3 days]. Once it's fixed, you can replay the past 30 days' events [from the dashboard|from the dashboard or the CLI].
- question: is it worth paying someone to do them
  context:
  - |
    First year freelancing, taxes??
    With only a salary I always used $40 software and was done in an hour. The year I went freelance I paid an accountant $450, and she found a home office deduction I'd missed and set up my quarterly payments. Since then I've copied her return as a model and done it myself.
  - |
    I have two rentals and wouldn't go without my CPA, mostly because depreciation makes my head hurt. The storefront chain I tried charged me $300 to type my forms into the same kind of software I have at home. My advice is to book in the autumn, since the good ones stop taking clients by February. And you're still the one responsible if the return is wrong. 18 upvotes
  - |
    Related threads: What invoice template do you use? Client is 60 days late paying. Coworking space or coffee shop?
  answers:
  - |
    It can be when your situation gets complicated, such as [starting to work for yourself or letting out property|starting to work for yourself or getting divorced]. With just wages, [inexpensive software may be all you need|a storefront chain is the best value]. One approach is to hire a professional [once and follow their return in later years|every year without fail]. Remember that any mistakes remain [your|the preparer's] responsibility.[| The fee is often deductible.]
  - |
    One freelancer felt the benefit: for [$450|$300], an accountant spotted an overlooked write-off for [working from home|mileage] and arranged quarterly payments. A landlord also relies on one, chiefly for [depreciation|audit protection], but was unimpressed by a walk-in chain. If you decide to hire, start looking [in the fall|in February], before the best ones fill up.
- question: can someone else vote for me
  context:
  - |
    Voting by proxy
    If you cannot get to the polling station you can appoint someone you trust to vote on your behalf. You and your proxy must both be registered. Apply by 5pm, 6 working days before the election. Your proxy must go to your polling station, not their own, and show their own photo ID. A person may act as proxy for no more than two voters.
  - |
    Emergency proxy: if you have a medical emergency or are sent away for work after the deadline, you can apply until 5pm on polling day.
    Voting by post
    Apply by 5pm, 11 working days before the election. You do not need to give a reason. Postal ballots must reach us by 10pm on polling day. Download forms. Electoral Services, Town Hall
  - |
    Work at an election: we are recruiting poll clerks and count assistants. Training is provided. Register your interest with us.
  answers:
  - |
    Yes, that's called a proxy vote. Pick a person you trust who is [also on the register|a close relative], and apply at least [six|eleven] working days ahead, by 5pm. They'll have to cast it at [your polling station|their own polling station] and bring photo ID [of their own|belonging to you].[| You can still vote yourself if you get there first.]
  - |
    They can, so long as you're both registered and they aren't already standing in for [two|four] other voters. If the deadline has passed and [a medical emergency or work trip|a last-minute holiday] comes up, you have until [5pm|10pm] on the day itself to apply. You might also consider a postal ballot, for which [no explanation is needed|postage is prepaid].
- question: so who actually invented it
  context:
  - |
    Rotary seed cleaner - History
    The first known design was sketched by the miller Jonas Albrek in 1791, but there is no evidence that he built it. A working hand-cranked machine was demonstrated by Marta Quill in 1823. Quill did not seek a patent. In 1829 the merchant Henry Dastow patented a nearly identical device and sold some 4,000 units, and for much of the century it was known as the Dastow drum.
  - |
    Priority dispute
    Quill's family petitioned the Agricultural Society in 1846, which acknowledged her priority but awarded no money. Whether Dastow had seen her machine remains unknown. Most modern historians credit Quill. Steam-driven versions appeared in the 1860s and electric models after 1910. See also: Winnowing, Threshing machine. Retrieved from the archive on 2 June.
  - |
    The Agricultural Society, founded in 1784, held an annual ploughing match and published a quarterly journal until 1939. Read more.
  answers:
  - |
    Today the credit generally goes to [Marta Quill|Jonas Albrek], who showed a functioning model in [1823|1829]. An earlier drawing exists from 1791, but [it isn't known to have been built|its prototype was lost in a fire]. Henry Dastow got the patent and the name recognition, [though nobody knows if he had come across her version|having copied her version].
  - |
    It's a little tangled. Albrek drew the idea first, Quill [demonstrated a machine that worked|patented a machine that worked], and Dastow commercialised a near twin of it, selling about 4,000. Quill never applied for a patent[| because women were barred from doing so]. After her relatives appealed in 1846, the Agricultural Society [agreed she had been first|sided with Dastow] [but paid nothing|and paid a small sum].
- question: does the basic cover include windscreen
  context:
  - |
    Compare car cover - Harbour Insurance
    Essential: third party, fire and theft. No glass cover. Standard: adds accidental damage and windscreen cover, with a £95 excess for replacement and £15 for chip repair. Premier: as Standard with no glass excess, plus a courtesy car and breakdown assistance. Glass claims do not affect your no-claims discount.
  - |
    Making a glass claim
    Call the glass line, open 24 hours. If you use a repairer we have not approved, we pay a maximum of £100. Sunroofs and panoramic roofs are not treated as glass and must be claimed as accidental damage.
    Changing your cover
    You can move to a higher level at any time for a £25 admin fee. Damage that happened before the change is not covered. Get a quote. Policy documents
  - |
    Also from Harbour: home, travel and boat insurance. Existing customers can view all their policies in one online account.
  answers:
  - |
    No, the Essential level leaves out glass altogether. You'd need Standard, where you pay [£95|£15] towards a new windscreen, or Premier, where [you pay nothing|you pay £25]. You can upgrade [whenever you like|only at renewal] for a £25 fee, but [an existing crack wouldn't be covered|there is a 14-day wait before you can claim].
  - |
    I'm afraid it doesn't: Essential is limited to third party, fire and theft. Windscreens are covered from [Standard|Premier] upwards, and claiming for one [leaves your no-claims discount untouched|reduces your no-claims discount]. It pays to use an approved repairer, [since otherwise the payout stops at £100|since their work carries a lifetime guarantee]. Note that a sunroof [falls under accidental damage instead|counts as glass too].
- question: can I do that on the root domain too
  context:
  - |
    Custom domains
    For a subdomain such as www, create a CNAME record pointing to your site's default hostname. A CNAME cannot be used at the apex (root) of a domain. For the apex, create an ALIAS record if your DNS provider supports it; otherwise create an A record with the address shown under Settings > Domains. Traffic through an A record is served from one region and does not use the CDN.
  - |
    Certificates are issued automatically once DNS is verified, usually within 15 minutes, and are renewed every 60 days. Wildcard domains require the Pro plan and a TXT record. Free sites can have 2 custom domains, and Pro sites 50. Remove any old AAAA records, as they cause verification to fail. Troubleshooting. Ask the community
  - |
    Redirects: add a _redirects file to your publish folder, with one rule per line. Rules are evaluated from top to bottom.
  answers:
  - |
    Not with a CNAME, which only works for subdomains. At the root, go with [an ALIAS|a TXT] record if your DNS host offers that type. Failing that, use an A record, with the drawback that [you bypass the CDN|you don't get a certificate]. [Clear out leftover AAAA records too, or verification won't pass.|Lower your TTL beforehand so the switch is quicker.] HTTPS is then set up for you, typically in [a quarter of an hour|48 hours].
  - |
    Yes, you can connect the root domain, but it takes a different record: ALIAS where available, or else an A record using the address [listed in Settings > Domains|in your welcome email]. With [the A record|the ALIAS record], visitors are all served from a single region. A free site allows [two|fifty] custom domains, and the certificate renews every 60 days[| through Let's Encrypt].
- question: what did people say about the envelope thing
  context:
  - |
    Budgeting methods that stuck?
    Cash envelopes fixed my grocery spending. I went from $800 to $560 a month, because handing over notes hurts in a way tapping a card never did. I only use them for food, eating out and fun money. Rent and bills stay on autopay. The downside is online shopping, where I have to remember to take the cash back out.
  - |
    I lasted six weeks with envelopes. I hated carrying cash, and then I lost one with $120 in it. Now I use a bank account with labelled sub-accounts, which is the same idea. My wife prefers a spreadsheet that she updates on Sundays. We tried a $99-a-year app too and never opened it. Log in to reply. Similar threads
  - |
    Forum announcement: the site will be down for maintenance on Thursday night. Dark mode is now available in your settings.
  answers:
  - |
    Reviews were mixed. A fan cut their monthly food shop by [$240|$560], saying that [parting with physical money stings more than paying by card|it forced them to plan meals]. They stick to it for [a few everyday categories|everything including rent]. Someone else gave up after a month and a half, having [mislaid|been robbed of] $120, and switched to named sub-accounts at the bank.
  - |
    Envelopes can rein in spending on things like groceries and restaurants, while fixed bills are [left to go out automatically|paid in cash too]. The drawbacks mentioned are that they're awkward for [internet purchases|couples] and that cash can go missing[|, and it earns no interest]. If that puts you off, [separate labelled pots in a bank account|a $99-a-year app] gave one poster the same system without the notes.
- question: how much for a second car
  context:
  - |
    Resident parking permits
    First vehicle at an address: £60 a year. Second vehicle: £145 a year. We do not issue more than two permits per household. Fully electric vehicles pay half price. Diesel vehicles registered before 2015 pay a £50 surcharge. Blue Badge holders get their first permit free. A permit is valid only in your own zone and does not guarantee a space.
  - |
    How to apply
    Upload proof of address dated in the last 3 months and the vehicle's registration document. For a company car, send a letter from your employer. Permits are digital, so there is nothing to display.
    Visitors
    Day vouchers cost £2.50, up to 40 a year. Trade permits cost £18 a week. View zone map. Pay or challenge a fine
  - |
    Roadworks: Castle Street will be closed for resurfacing from 3 to 9 August. Buses will be diverted along Park Road.
  answers:
  - |
    The second permit is [£145|£60] annually. That's halved if the car is [all-electric|a hybrid], and goes up by £50 for a diesel registered [before|after] 2015. Two is the most any home can have, and holding one [doesn't mean you'll always find a spot|lets you park in neighbouring zones].[| You can pay in monthly instalments.]
  - |
    It costs £145 a year, which is [£85|£50] more than the first. To apply you'll need the registration document and something from the past [three|six] months showing where you live; if it's a work vehicle, [your employer has to supply a letter|you need a trade permit]. There's [nothing to put in the windscreen|a paper disc to display], as the permit is electronic[| and active within an hour].
- question: and its moons?
  context:
  - |
    Mars has two small natural satellites, both discovered by Asaph Hall in August 1877. Phobos, the larger, is about 22 km across and circles the planet in 7 hours 39 minutes, faster than Mars rotates, so that it rises in the west. Deimos is about 12 km across and takes some 30 hours. Both are irregular in shape and always show the same face to the planet.
  - |
    Origin and fate [edit]
    Their origin is unsettled. They may be captured asteroids, or may have formed from debris after a large impact. Phobos is slowly spiralling inward and is expected to break up or strike Mars within about 50 million years, whereas Deimos is drifting away. Jupiter's four largest moons were discovered in 1610. Jump to navigation
  - |
    Mars is the fourth planet from the Sun. Its reddish colour comes from iron oxide in the surface dust.
  answers:
  - |
    Mars has a pair of little, lumpy moons, first spotted in [1877|1610] by Asaph Hall[| at the US Naval Observatory]. [Phobos|Deimos] is the bigger one and completes an orbit in under eight hours. Deimos, roughly 12 km wide, needs [a bit more than a day|about a week]. Where they came from is [still an open question|now settled].
  - |
    They are Phobos and Deimos[|, named for the Greek gods of fear and dread]. Phobos goes round so quickly that it comes up in the [west|east], and it is [edging closer to|drifting away from] Mars, so it will probably shatter or crash in the next 50 million years or so. The two [could be|are known to be] asteroids that the planet caught.
- question: my order came cold, again
  context:
  - |
    Dashbite Help > Problem with an order
    Missing or wrong items: report within 24 hours and we refund those items to your card. Cold or damaged food: report within 2 hours with a photo, and we may issue Dashbite credit up to the value of the affected items. Credit expires after 90 days. Go to Orders, choose the order and tap Get help.
  - |
    Late deliveries
    If an order arrives more than 30 minutes after the latest estimate, we refund the delivery fee. Dashbite Pass members also get $5 credit. Tips go entirely to the courier and can be changed for 1 hour after delivery. For orders delivered by the restaurant's own drivers, contact the restaurant directly. Did this answer your question? Submit a request
  - |
    Become a courier: choose your own hours and deliver by bike, scooter or car. Restaurants: partner with Dashbite today.
  answers:
  - |
    I'm sorry that's happened again. Open the order under Orders, tap Get help and send a picture within [two|24] hours. You [may be given|are guaranteed] compensation for the affected dishes, in the form of [credit that lasts 90 days|a refund to your card]. If the restaurant used its own driver, take it up with them instead.[| Repeat complaints are escalated to a manager.]
  - |
    That's frustrating. Report it quickly, [with a photo|with a photo and your receipt], and Dashbite may credit you up to what those items cost. Was it late as well? Anything over [half an hour|15 minutes] past the latest estimate gets your delivery fee back, plus $5 in credit [if you have Dashbite Pass|for every customer]. You also have an hour to [adjust the tip|request a free redelivery].
