# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: When are your branches open?
  context:
  - |
    The Mill Street branch is open from 8:30 to 16:00 on weekdays. The Harbour branch opens at 10:00 and closes at 18:30. Only the latter opens on Saturdays, and both are shut on Sundays.
  answers:
  - |
    On weekdays the Mill Street branch is open from 8:30 to [16:00|18:30].
  - |
    For a weekend visit, head to [Harbour|Mill Street] on Saturday, as the other location stays closed.
  - |
    You can't get into Harbour before [ten|8:30] in the morning, and neither site serves customers on [Sundays|Saturdays].
- question: Can I send back what I bought?
  context:
  - |
    Full-price clothing can be returned within 45 days if the tags are attached. Outlet items are final sale. We pay return postage on faulty goods; in every other case the customer pays it.
  answers:
  - |
    Full-price clothing can be returned within 45 days [if|unless] the tags are attached.
  - |
    Anything you picked up from the outlet is [non-returnable|returnable within 45 days].
  - |
    If you simply changed your mind, [you|we] cover the cost of mailing it back. For a defective piece, postage is [on us|on you].
- question: How much leave do staff get?
  context:
  - |
    Warehouse staff receive 22 days of annual leave and may carry over 8. Office staff receive 26 days, of which they may carry over 5. Carried days expire on 31 March.
  answers:
  - |
    Office staff receive [26|22] days of annual leave and may carry over 5.
  - |
    Working in the warehouse, you can roll up to [eight|five] unused days into next year.
  - |
    The office allowance is [larger|smaller] than the warehouse one. Either way, use any rolled-over days [by|after] the end of March.
- question: How do I take my two new medicines?
  context:
  - |
    Take Velorin 20 mg once a day, before breakfast. Take Dastamol 250 mg three times a day with food. It may cause drowsiness, so do not drive while taking it.
  answers:
  - |
    Take Velorin [20 mg|250 mg] once a day, [before|after] breakfast.
  - |
    [Dastamol|Velorin] can make you sleepy, which is why you should stay off the road.
  - |
    Your three daily Dastamol doses should be swallowed [alongside something to eat|without food].
- question: Which train should I take to Eldham?
  context:
  - |
    The Coastliner leaves Brayford at 07:15 and reaches Eldham at 09:40. The Valley Express leaves at 07:50 and arrives at 09:20. It has a cafe car but no bicycle spaces; the Coastliner takes six bicycles.
  answers:
  - |
    The Coastliner runs from [Brayford to Eldham|Eldham to Brayford], leaving at 07:15.
  - |
    Although it sets off later, the Valley Express gets you there [first|last], at [09:20|09:40].
  - |
    If you're bringing a bike, book the [Coastliner|Valley Express].
- question: Is there a monthly account fee?
  context:
  - |
    Everyday Checking has a $9 monthly fee, waived when you deposit at least $600 in the month. Premier Checking costs $24 a month, and that fee is waived on balances above $12,000.
  answers:
  - |
    The $9 Everyday Checking fee is [waived|charged] when you deposit at least $600 in the month.
  - |
    Keep more than [$12,000|$600] in Premier and you won't pay the monthly charge.
  - |
    Paying $800 into Everyday Checking this month means your fee is [zero|$9].
- question: What does the school trip cost?
  context:
  - |
    Year 5 visits the planetarium on 12 May for £14 per pupil, lunch included. Year 6 goes to the slate mine on 19 May. That trip costs £21, and pupils must bring their own lunch.
  answers:
  - |
    The Year 5 planetarium trip costs [£14|£21] per pupil, with lunch [included|extra].
  - |
    Your Year 6 child [will need|won't need] a packed meal for the mine.
  - |
    The planetarium outing takes place a week [before|after] the slate mine one.
- question: Where is my shipment?
  context:
  - |
    {"shipment": "KD-4471", "origin": "Antwerp", "destination": "Porto", "pallets": 14, "cartons": 90, "status": "held at customs", "duty_paid_by": "receiver", "freight_paid_by": "sender", "insured": false, "eta": "9 June"}
  answers:
  - |
    Shipment KD-4471 from [Antwerp to Porto|Porto to Antwerp] is being held at customs.
  - |
    The load consists of [14 pallets and 90 cartons|90 pallets and 14 cartons] and should arrive on 9 June.
  - |
    The [receiver|sender] is responsible for duty, and the goods are travelling [without|with] insurance.
- question: How much notice ends the lease?
  context:
  - |
    The tenant may end the lease with one month's written notice. The landlord must give three months' notice, unless rent is more than 60 days overdue, in which case two weeks is enough.
  answers:
  - |
    The [tenant|landlord] may always end the lease with one month's written notice.
  - |
    Your landlord owes you three months' warning[, except when you're over 60 days behind on rent| in every case, however late your rent is].
  - |
    Once arrears pass 60 days, you could be given as little as two [weeks|days] to leave.
- question: What changed between the releases?
  context:
  - |
    Quillbase 3.2 added streaming exports and dropped support for Python 3.8. Version 3.3 introduced the retry decorator. It also raised the default timeout from 15 to 40 seconds.
  answers:
  - |
    Version 3.3 raised the default timeout from 15 to 40 [seconds|minutes].
  - |
    The retry decorator first shipped in [3.3|3.2], so you need at least that release to use it.
  - |
    As of 3.2, Python 3.8 is [no longer|newly] supported, and exports can be streamed.
- question: Who does Imogen report to?
  context:
  - |
    Imogen Farrow leads payroll and reports to Tariq Bellamy, the finance director. Noor Haskell, who runs benefits, reports to Imogen. Tariq approves all salary changes; Noor approves gym reimbursements.
  answers:
  - |
    Imogen Farrow reports to [Tariq Bellamy|Noor Haskell].
  - |
    [Imogen is Noor's|Noor is Imogen's] manager, and Tariq heads finance.
  - |
    A pay rise needs sign-off from [Tariq|Imogen], while claims for the gym go to Noor.
- question: Compare the two vacuums
  context:
  - |
    The Whisk Mini weighs 1.9 kg, runs for 25 minutes and costs $149. The Whisk Max weighs 3.1 kg and runs for 55 minutes. It costs $279 and comes with a pet brush, which is $20 extra for the Mini.
  answers:
  - |
    The Whisk Mini runs for [25|55] minutes and costs $149.
  - |
    The Max lasts longer on a charge, and it is the [heavier|lighter] of the pair.
  - |
    With the Mini, the pet brush is [a separate $20 purchase|included in the price].
- question: Do I need to fast for my tests?
  context:
  - |
    Fast for 10 hours before the lipid panel; water is allowed but coffee is not. The thyroid test needs no fasting. Lipid results take two days, and thyroid results take five.
  answers:
  - |
    Fast for 10 hours [before|after] the lipid panel. You may drink [water|coffee] during that time.
  - |
    You can eat as usual ahead of the [thyroid test|lipid panel].
  - |
    Expect to hear about your thyroid [later|sooner] than your lipids.
- question: What bags can I bring?
  context:
  - |
    Light fare
    - One cabin bag up to 7 kg
    - No changes permitted
  - |
    Flex fare
    - One cabin bag up to 10 kg
    - One checked bag up to 23 kg
    - Free changes until 3 hours before departure
  answers:
  - |
    The Flex fare includes a cabin bag of up to [10|7] kg and a checked bag of up to 23 kg.
  - |
    On Light, your hand luggage must weigh [at most|at least] 7 kg.
  - |
    If your dates might shift, pick [Flex|Light], since rebooking costs nothing up to three [hours|days] ahead of the flight.
- question: What are the savings rates?
  context:
  - |
    The Easy Saver pays 2.1% a year and allows withdrawals at any time. The Fixed Bond pays 4.3% a year, but money cannot be withdrawn for 18 months. The former opens with £10, the latter with £2,000.
  answers:
  - |
    The Fixed Bond pays 4.3% a [year|month], and the Easy Saver allows withdrawals at any time.
  - |
    You can start an Easy Saver with just [£10|£2,000].
  - |
    The better rate comes with the [bond|Easy Saver], though your cash is locked away for a year and a half.
- question: Who won the league games?
  context:
  - |
    On Friday the Otters beat the Kestrels 4-2 at the Kestrels' ground. On Sunday the Otters lost 1-0 to the Badgers. The Badgers now lead the table with 31 points, three ahead of the Otters.
  answers:
  - |
    The [Otters beat the Kestrels|Kestrels beat the Otters] 4-2 on Friday.
  - |
    Sunday's match went to the [Badgers|Otters] by a single goal.
  - |
    The Otters won [away from|at] home on Friday and sit three points [behind|ahead of] the Badgers.
- question: What are the API rate limits?
  context:
  - |
    The /search endpoint allows 30 requests per minute and needs an API key. The /status endpoint allows 300 per minute and works without one. Requests over either limit get HTTP 429; a bad key gets 401.
  answers:
  - |
    The /search endpoint allows [30|300] requests per [minute|second].
  - |
    You don't have to authenticate to call [/status|/search].
  - |
    Send calls too quickly and the server replies with a [429|401].
- question: How late can I cancel my room?
  context:
  - |
    Standard bookings may be cancelled free until 48 hours before arrival; after that, the first night is charged. Advance Saver bookings are 15% cheaper. They are paid in full at booking and are non-refundable.
  answers:
  - |
    Standard bookings may be cancelled free until 48 hours [before|after] arrival.
  - |
    Calling off a Standard stay the day before you arrive costs you [one night|nothing].
  - |
    Advance Saver takes 15% off, and you [won't|will] get your money back if plans change.
- question: Which delivery option is faster?
  context:
  - |
    Economy delivery takes 5 to 8 working days and is free on orders over €40. Priority takes 2 to 3 working days and costs €11 whatever the order value. Only Priority is tracked.
  answers:
  - |
    Economy delivery takes [5|2] to 8 working days and is free on orders [over|under] €40.
  - |
    Priority is quicker, and a €100 basket [still pays €11 for it|gets it free].
  - |
    You won't be able to follow your parcel if you choose [Economy|Priority].
- question: Who owns the work under this contract?
  context:
  - |
    The designer keeps the copyright until the client pays the final invoice, when it passes to the client. The client supplies all photographs. The designer may show the work in a portfolio, except for unreleased packaging.
  answers:
  - |
    Copyright passes to the client [after|before] the final invoice is paid.
  - |
    Providing the photos is the [client's|designer's] job under this agreement.
  - |
    The designer is free to showcase the project, [apart from|including] packaging that hasn't launched yet.
- question: What do the phone plans give me?
  context:
  - |
    Our Sprout plan has 6 GB of data and 200 minutes for $18 a month. Canopy has 40 GB and unlimited minutes for $35. Unused data rolls over on Sprout, whereas on Canopy it expires monthly.
  answers:
  - |
    Canopy has [40 GB|6 GB] of data and unlimited minutes for $35 a month.
  - |
    Leftover gigabytes stay yours on the [cheaper|dearer] plan.
  - |
    Calls are [capped at 200 minutes|unlimited] if you go with Sprout.
- question: When is the coursework due?
  context:
  - |
    The history essay is due on 4 November and counts for 30% of the grade. The oral presentation is on 25 November and counts for 20%. A bibliography is required for the essay; slides are optional for the presentation.
  answers:
  - |
    The essay is due on [4|25] November and counts for 30% of the grade.
  - |
    You [can|cannot] give your talk without slides.
  - |
    The written piece carries [more|less] weight than the oral one, and it [must|need not] list its sources in a bibliography.
- question: Who bought whom?
  context:
  - |
    Larkspur Foods acquired Denholm Bakeries in 2019 for $62 million. Two years later it sold its frozen division to Northgate Brands for $18 million. Denholm still trades under its own name.
  answers:
  - |
    Denholm Bakeries [was acquired by|acquired] Larkspur Foods in 2019.
  - |
    The frozen business changed hands in [2021|2019], with Northgate as the [buyer|seller].
  - |
    Larkspur spent [$62 million|$18 million] on the bakery company, which kept its name.
- question: What's covered by the warranty?
  context:
  - |
    The frame of the Trailhop e-bike is covered for ten years, the motor for three and the battery for two. Tyres and brake pads are excluded. The warranty ends if the bike is resold.
  answers:
  - |
    The motor is covered for [three|two] years and the frame for ten.
  - |
    You [can't|can] claim for brake pads under this warranty.
  - |
    A second-hand buyer gets [no|the same] cover, because the warranty is tied to the first sale.
- question: What can I claim on a work trip?
  context:
  - |
    Meals are reimbursed up to $55 a day on domestic trips and $85 a day abroad. Receipts are required for anything over $20. Taxis are reimbursed, but parking fines and alcohol are not.
  answers:
  - |
    Receipts are required for anything [over|under] $20.
  - |
    While you're overseas, the company pays for up to [$85|$55] of food per [day|meal].
  - |
    Cab rides can go on your claim, [but not|as can] a glass of wine.
- question: Which doctor can I see?
  context:
  - |
    Dr. Amsel sees children on Mondays and Wednesdays in room 4. Dr. Okoro sees adults on Tuesdays and Fridays in room 9. The latter also offers video visits, but only to existing patients.
  answers:
  - |
    Dr. Amsel sees children on Mondays and [Wednesdays|Fridays] in room 4.
  - |
    As a new patient, you [aren't|are] eligible for a video call with Dr. Okoro.
  - |
    Grown-ups should book with [Dr. Okoro|Dr. Amsel], who is in room [9|4].
- question: What size van do I need?
  context:
  - |
    The short van carries 800 kg and costs £48 a day. The Luton carries 1,200 kg and costs £79 a day; it has a tail lift. Drivers must be at least 21 for the short van and 25 for the Luton.
  answers:
  - |
    The Luton carries 1,200 kg and costs £79 a [day|week].
  - |
    At 23, you're old enough to drive [only the short van|both vans].
  - |
    A 1,000 kg load is [too heavy|fine] for the short van.
- question: How do I restore a backup?
  context:
  - |
    Stop the worker service before running the restore command. Once the restore finishes, rebuild the index and then start the worker again. The --target flag is required, while --verbose is optional.
  answers:
  - |
    Stop the worker service [before|after] running the restore command.
  - |
    After restoring, the order is [index rebuild first, worker restart second|worker restart first, index rebuild second].
  - |
    You can leave out [--verbose|--target], but the other flag has to be there.
- question: What does using my card abroad cost?
  context:
  - |
    Card: Voyager
    Annual fee: $95
    Foreign purchase fee: none
    Cash advance fee: 4%
  - |
    Card: Hometown
    Annual fee: none
    Foreign purchase fee: 2.5%
    Cash advance fee: 3%
  answers:
  - |
    The Hometown card has a [2.5%|3%] foreign purchase fee and no annual fee.
  - |
    Shopping overseas carries no surcharge with [Voyager|Hometown].
  - |
    Taking out cash is [pricier|cheaper] on Voyager, which also costs $95 each [year|month].
- question: Can I bring my dog on the ferry?
  context:
  - |
    Dogs may travel on the outer deck if they are on a lead. They are not allowed in the restaurant, except for guide dogs. A dog ticket costs €6, while cats in carriers travel free.
  answers:
  - |
    Dogs may travel on the outer deck [with|without] a lead.
  - |
    The restaurant is off limits to dogs, [unless|even if] yours is a guide dog.
  - |
    You'll pay €6 for a [dog|cat in a carrier] on this crossing.
- question: Which gym membership suits me?
  context:
  - |
    Off-Peak members may train from 10 am to 4 pm and pay £22 a month. Anytime members pay £39 and may train from 6 am to 11 pm. The £15 joining fee is waived for students.
  answers:
  - |
    Off-Peak members may train from 10 am to [4 pm|11 pm] for £22 a month.
  - |
    For a 7 am workout you'd need [Anytime|Off-Peak].
  - |
    Since you're a student, signing up carries [no|a £15] joining fee.
- question: How long is probation?
  context:
  - |
    Probation lasts three months for analysts and six months for managers. During it, either side may give one week's notice. Health cover starts on the first day, but pension contributions begin only after probation.
  answers:
  - |
    Probation lasts [three|six] months for analysts, with one [week's|month's] notice on either side.
  - |
    You have [medical cover|pension contributions] right from day one.
  - |
    A new manager waits [longer|less time] than a new analyst for pension payments to begin.
- question: How should I store these eye drops?
  context:
  - |
    Keep Optalin in the fridge until opened, then at room temperature for up to 28 days. Lacriveen should never be refrigerated. It can be used for 90 days after opening, including with contact lenses in.
  answers:
  - |
    Keep Optalin in the fridge [until|once] it is opened.
  - |
    An open bottle of Lacriveen is good for [90|28] days.
  - |
    There's [no need|a need] to take your contacts out for Lacriveen. Store it [outside|inside] the fridge.
- question: Who pays the closing costs?
  context:
  - |
    Under the purchase agreement, the buyer pays for the survey and the title search. The seller pays the agent's 2% commission. The buyer's 10% deposit is returned if the mortgage is refused, and forfeited in any other withdrawal.
  answers:
  - |
    The [seller|buyer] pays the agent's [2%|10%] commission.
  - |
    Should the bank turn down your loan, you [get back|forfeit] the deposit.
  - |
    As the purchaser, you foot the bill for the survey and the [title search|agent's commission].
- question: What's the difference between the storage tiers?
  context:
  - |
    Hot storage costs $0.024 per GB a month, and reads are instant. Glacial storage costs $0.003 per GB, but reads take 4 to 12 hours. Objects move from Hot to Glacial after 60 idle days unless they are pinned.
  answers:
  - |
    Objects move from [Hot to Glacial|Glacial to Hot] after 60 idle days [unless|if] they are pinned.
  - |
    Glacial is the cheaper tier, but getting a file back may take up to half [a day|an hour].
  - |
    Pinning an object [keeps it in|moves it out of] Hot storage when it sits unused.
- question: When do the school buses leave?
  context:
  - |
    The red bus leaves Ashby Green at 7:35 and serves the primary school. The blue bus leaves Cotter's Lane at 7:55 for the high school. Passes are free for pupils living more than three miles away.
  answers:
  - |
    The blue bus leaves Cotter's Lane at [7:55|7:35] for the high school.
  - |
    Living five miles from school, your daughter [rides for nothing|has to pay for a pass].
  - |
    Primary pupils should catch the [red|blue] one at Ashby Green.
- question: Are the sofas in stock?
  context:
  - |
    The Marlow sofa seats three, is 210 cm wide and ships in two days. The Penrose seats two and is 165 cm wide. It is made to order, which takes seven weeks. Only the Marlow has removable covers.
  answers:
  - |
    The Penrose is made to order, which takes seven [weeks|days].
  - |
    For a 180 cm gap, only the [Penrose|Marlow] will fit.
  - |
    The covers [don't come|come] off the two-seater.
- question: What happened to the order?
  context:
  - |
    Order 5528 contained a kettle and a toaster. The kettle was delivered on Tuesday and left with a neighbour. The toaster was damaged in transit, so we refunded its $42 price. The kettle cost $57.
  answers:
  - |
    The [toaster|kettle] was damaged in transit, so we refunded [$42|$57].
  - |
    Your kettle arrived on Tuesday and was handed to [a neighbour|you].
  - |
    We've returned the money for [one of the two|both] items in order 5528.
- question: Do I need a visa for the tour?
  context:
  - |
    For the Highlands tour, no visa is needed for stays under 30 days. The Islands tour requires a permit, which our agency arranges at no charge. Travellers must buy their own insurance for both tours.
  answers:
  - |
    For the Highlands tour, no visa is needed for stays [under|over] 30 days.
  - |
    [We|You] take care of the Islands permit, and it costs you nothing.
  - |
    Insurance is [your own expense|included] whichever trip you pick.
- question: How long do transfers take?
  context:
  - |
    Domestic transfers sent before 5 pm arrive the same day and are free. International transfers take two to four days and cost $22. The daily limit is $25,000 for the former and $8,000 for the latter.
  answers:
  - |
    Domestic transfers sent [before|after] 5 pm arrive the same day.
  - |
    You can send no more than [$8,000|$25,000] abroad in one day.
  - |
    Moving money within the country costs [nothing|$22], while overseas payments need at least two days.
- question: Which dock do I deliver to?
  context:
  - |
    Dock A takes chilled goods from 5:00 to 9:00. Dock B takes dry goods from 11:00 to 17:00. Drivers must book a slot for Dock A; at Dock B, booking is optional. Warehouse staff do all unloading.
  answers:
  - |
    Dock B takes dry goods from [11:00|5:00] to 17:00.
  - |
    You can turn up unbooked with [dry|chilled] goods.
  - |
    Refrigerated freight goes to Dock [A|B], where [the warehouse team|the driver] empties the truck.
- question: What did the court decide?
  context:
  - |
    Halden Marine sued Corvo Shipping for $900,000 over a late vessel. The trial court awarded Halden $350,000. Corvo appealed, and the appeal court upheld the award and ordered Corvo to pay costs.
  answers:
  - |
    Corvo Shipping [was sued by|sued] Halden Marine over a late vessel.
  - |
    Halden won [less|more] than it had asked for, receiving [$350,000|$900,000].
  - |
    Corvo's appeal [failed|succeeded], and it was told to cover the legal costs.
- question: Which role can delete projects?
  context:
  - |
    Viewers can read and comment. Editors can also create and rename projects, but only Owners can delete them. Owners must use two-factor login; it is optional for everyone else.
  answers:
  - |
    Only [Owners|Editors] can delete projects in the workspace.
  - |
    As an Editor, you [may skip|must use] two-factor login.
  - |
    Someone with Viewer access can leave [comments|comments and rename projects], besides reading.
- question: How much parental leave is there?
  context:
  - |
    Primary carers get 18 weeks at full pay. Secondary carers get 6 weeks, which they may split into two blocks. Both need at least one year of service and must tell HR 10 weeks ahead.
  answers:
  - |
    Primary carers get [18|10] weeks at full pay.
  - |
    With eight months at the company, you [don't yet|already] qualify.
  - |
    The six weeks for a secondary carer [don't have to|have to] be taken in one go.
- question: What are the dental prices?
  context:
  - |
    A check-up costs £35 and takes 20 minutes. A hygienist visit costs £60 and takes 45 minutes. Check-ups are free for under-18s, but hygienist visits are charged at every age.
  answers:
  - |
    A hygienist visit costs [£60 and takes 45 minutes|£45 and takes 60 minutes].
  - |
    Your twelve-year-old won't be billed for a [check-up|hygienist visit].
  - |
    Adults pay [£35|£60] for a check-up, the [shorter|longer] of the two appointments.
- question: How do I get from the airport to town?
  context:
  - |
    The airport shuttle runs every 20 minutes and takes 50 minutes to reach the centre. The metro runs every 8 minutes and takes 30. It stops at midnight, while the shuttle runs all night.
  answers:
  - |
    The shuttle runs every [20 minutes and takes 50|50 minutes and takes 20] to reach the centre.
  - |
    Landing at 2 am, you'll want the [shuttle|metro].
  - |
    The metro is both faster and [more|less] frequent than the shuttle.
- question: How do loyalty points work?
  context:
  - |
    Silver members earn 2 points per dollar and Gold members earn 5. Points are earned on everything except gift cards. Silver points expire after 12 months; Gold points never do.
  answers:
  - |
    Points are earned on everything [except|including] gift cards.
  - |
    At Gold level, each dollar brings you [five|two] points that you can keep indefinitely.
  - |
    On Silver, you have [a year|unlimited time] to spend what you've collected.
- question: How many library books can I borrow?
  context:
  - |
    Undergraduates may borrow 12 books for 21 days. Postgraduates may borrow 30 books for 60 days. Loans renew automatically unless another reader has reserved the book. Journals cannot leave the building.
  answers:
  - |
    Undergraduates may borrow [12 books for 21 days|21 books for 12 days].
  - |
    Your loan extends by itself as long as [nobody|somebody] else has requested the title.
  - |
    Postgraduates can take home up to 30 books, [but no|as well as] journals.
- question: What caused the outage?
  context:
  - |
    At 14:05 an expired certificate broke the login service, which in turn made checkout fail. Login was restored at 14:40 and checkout at 15:10. Search was unaffected throughout the incident.
  answers:
  - |
    Checkout was restored at [15:10|14:40], and search was unaffected.
  - |
    The [login failure brought down checkout|checkout failure brought down login], and the root cause was a lapsed certificate.
  - |
    Customers could sign in again half an hour [before|after] checkout came back.
- question: What's my excess?
  context:
  - |
    Policy: Home Plus
    Theft excess: £150
    Water damage excess: £400
    Accidental damage: optional, £4 a month
    Bicycles: covered at home only
    Claim deadline: 30 days after the event
  answers:
  - |
    Your excess is [£150|£400] for theft under Home Plus.
  - |
    A bike stolen from outside your office [wouldn't|would] be covered.
  - |
    Accidental damage is [an add-on|a required part of the policy] priced at £4 a [month|year].
