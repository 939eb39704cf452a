# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: When can I climb at the Foundry?
  context:
  - |
    Our Foundry wall is open from 6:30 am to 10 pm and has bouldering only. The other centre, Gasworks, runs from noon to 11 pm and adds roped routes. Both rent shoes for $4.
  answers:
  - |
    The Foundry wall is open from 6:30 am to [10 pm|11 pm].
  - |
    You can get on the wall any time from [6:30 in the morning|noon] until ten at night.
  - |
    Doors open at 6:30 am, and you'll find [just bouldering|bouldering and roped routes] there.
- question: How much is a small storage unit?
  context:
  - |
    The Locker, Small and Garage units measure 15, 50 and 200 square feet respectively. They rent for $35, $79 and $210 a month. Only the largest has drive-up access; the others are reached by lift.
  answers:
  - |
    [$79|$35] a month.
  - |
    The Small unit measures [50|79] square feet and rents for $79 a [month|week].
  - |
    Expect to pay $79 monthly. You get to that unit by [taking the lift|driving up to it].
- question: Where are my two orders?
  context:
  - |
    {"orders": [{"order_id": "K-2041", "item": "linen duvet", "status": "shipped", "carrier": "DPD", "eta": "May 14"}, {"order_id": "K-2058", "item": "wool throw", "status": "processing", "carrier": null, "eta": null}]}
  answers:
  - |
    Your [linen duvet|wool throw] is on its way with DPD and should reach you on May 14.
  - |
    Order K-2041 has shipped, and K-2058 [is processing|has shipped too].
  - |
    The duvet has left us. We're still getting the throw ready, [with no delivery date yet|for delivery on May 14].
- question: Which ferry takes cars?
  context:
  - |
    The Petrel sails at 8:15 and reaches Inishmore in 40 minutes, carrying foot passengers and bicycles. The Cormorant follows at 9:45. It needs 75 minutes but has a deck for 22 cars.
  answers:
  - |
    The [Cormorant|Petrel].
  - |
    Drivers should book the [9:45|8:15] sailing, which fits [22|40] vehicles.
  - |
    The Cormorant has a deck for 22 cars and needs [75|40] minutes.
- question: Who handles my mortgage questions?
  context:
  - |
    Ines Calloway and Tobias Wren share your file. She advises on mortgages and is in on Mondays and Thursdays, at extension 214. He looks after pensions, works Tuesday to Friday, and is on extension 309.
  answers:
  - |
    That would be [Ines Calloway|Tobias Wren].
  - |
    Ines advises on mortgages and is in on Mondays and [Thursdays|Tuesdays].
  - |
    Dial [214|309] for Ines about your home loan. Anything to do with [your pension|mortgages] goes to Tobias.
- question: What does the Duo mobile plan give me?
  context:
  - |
    Plan: Solo
    Data: 8 GB per month
    Price: £11 per month
    EU roaming: no

    Plan: Duo
    Data: 30 GB per month, shared by two SIMs
    Price: £24 per month
    EU roaming: yes
  answers:
  - |
    [30|24] GB per month, shared by two SIMs.
  - |
    For [£24|£11] monthly you get a pair of SIMs with 30 GB [between them|each].
  - |
    You can use your phone around the EU on Duo, [unlike on|just as on] Solo.
- question: What changed in the last two releases?
  context:
  - |
    Ledgerly 5.2 came out on 3 February with recurring invoices. Version 5.3 followed on 18 March; it fixed rounding in VAT reports and dropped support for Windows 8. Neither requires a database migration.
  answers:
  - |
    Recurring invoices arrived in [5.2|5.3], and the VAT rounding bug was sorted out in March.
  - |
    Version 5.3 came out on [18 March|3 February] and fixed rounding in VAT reports.
  - |
    The [newer|older] release stopped supporting Windows 8. You [won't need to migrate your database for either|must migrate your database for both].
- question: Does the Orchard room have a bath?
  context:
  - |
    The Orchard room sleeps two and has a walk-in shower but no bath. Upstairs, the Hayloft sleeps four and comes with a copper bath. They cost €130 and €195 a night respectively, breakfast included.
  answers:
  - |
    [No, only a walk-in shower|Yes, a copper bath].
  - |
    For a soak you'd want the Hayloft, at [€195|€130] nightly with breakfast.
  - |
    The Orchard room has a walk-in shower but no bath, and it sleeps [two|four].
- question: What's the weather at the two resorts tomorrow?
  context:
  - |
    {"forecast": [{"resort": "Valdora", "highC": -2, "lowC": -11, "newSnowCm": 25, "windWarning": true}, {"resort": "Pic Blanc", "highC": 3, "lowC": -6, "newSnowCm": 5, "windWarning": false}]}
  answers:
  - |
    Valdora will range from [-11|-6] to -2°C, with 25 [cm|inches] of fresh snow.
  - |
    Pic Blanc is the milder of the two, topping out at [3|5]°C.
  - |
    Both should see some snowfall, and a wind alert is in place for [Valdora|Pic Blanc].
- question: How long does the bigger power station take to charge?
  context:
  - |
    The Volta 300 weighs 4 kg and recharges from the wall in two hours. Its big brother, the Volta 900, weighs 11 kg and takes five. Both accept solar input, but only the 900 can run a kettle.
  answers:
  - |
    [Five|Two] hours.
  - |
    Allow [five|eleven] hours on mains power to fill the Volta 900.
  - |
    The Volta 900 takes five hours to recharge and weighs [11|4] kg.
- question: Can I take money out of the Harbour account?
  context:
  - |
    Harbour Saver pays 3.1% a year and allows three withdrawals annually. Anchor Bond pays more, 4.4%, but locks your money away for 18 months. The minimum deposits are £100 and £2,000 respectively.
  answers:
  - |
    Yes, up to three times a [year|month].
  - |
    You can dip into Harbour Saver three times a year, and it earns [3.1%|4.4%].
  - |
    Harbour Saver allows three withdrawals annually. The minimum deposit is [£100|£2,000].
- question: Which flight gets in first?
  context:
  - |
    | Flight | Departs | Arrives | Stops | Fare |
    | NV210 | 07:05 | 12:50 | 1 (Lyon) | €142 |
    | NV388 | 09:20 | 11:35 | 0 | €219 |
  answers:
  - |
    NV388, landing at [11:35|12:50].
  - |
    The [nonstop|flight via Lyon] gets you there sooner, for €219.
  - |
    NV388 departs at [09:20|07:05] and arrives at 11:35. The fare is [€219|€142].
- question: What do you charge to groom a cat?
  context:
  - |
    A full dog groom takes about 90 minutes and costs $55 to $95 depending on coat. For cats it is $45 to $70 and takes an hour. Cats are seen on Wednesdays only, when no dogs are booked.
  answers:
  - |
    $45 to [$70|$95].
  - |
    Prices for cats start at [$45|$55], and the appointment lasts [60|90] minutes.
  - |
    It's $45 to $70, and [cats|dogs] are seen on Wednesdays only.
- question: Is the evening pottery course for beginners?
  context:
  - |
    Wheel Basics meets on Tuesday evenings for six weeks and assumes no experience. The Saturday morning course, Glaze Lab, lasts four weeks and is for returning students. Clay is included in the first; in the second it costs £15 a bag.
  answers:
  - |
    Yes, Wheel Basics assumes no experience and meets for [six|four] weeks.
  - |
    It is. Complete newcomers are welcome on [Tuesdays|Saturdays], and clay [comes with the course|costs £15 a bag].
  - |
    Yes. It's [Glaze Lab|Wheel Basics] that is aimed at people who have studied with us before.
- question: Are my cards active?
  context:
  - |
    {"cards": [{"last_four": "4417", "type": "debit", "frozen": false, "daily_limit_usd": 800, "expires": "09/28"}, {"last_four": "9032", "type": "credit", "frozen": true, "daily_limit_usd": 2500, "expires": "01/29"}]}
  answers:
  - |
    The card ending in [9032|4417] is frozen, but the other one isn't.
  - |
    Your debit card is good to use, up to [$800|$2,500] a [day|week].
  - |
    The debit card is not frozen and expires [09/28|01/29]. The credit card is frozen.
- question: When is recycling collected in Zone B?
  context:
  - |
    Zone A has rubbish collected on Mondays and recycling on Thursdays. In Zone B the days are Tuesday and Friday respectively. Garden waste goes every two weeks in Zone A and monthly in Zone B.
  answers:
  - |
    On [Fridays|Tuesdays].
  - |
    Put your recycling out for [Friday|Thursday]; ordinary rubbish goes on Tuesday.
  - |
    Zone B has recycling collected on Friday and garden waste [monthly|every two weeks].
- question: How far does the Metro e-bike go?
  context:
  - |
    The Metro covers 40 to 60 km on a charge and folds for the train. The Ridge doesn't fold, though its larger battery manages 80 to 120 km. Each has a two-year motor warranty.
  answers:
  - |
    The Metro covers 40 to [60|120] km on a charge.
  - |
    Up to 60 [kilometres|miles] before it needs plugging in.
  - |
    You'll get at least [40|80] km out of a full battery, and [it's the one that folds|like the Ridge it folds].
- question: What are my appointments?
  context:
  - |
    Appointment 1: hygienist, Dana Okoro
    Date: 6 October, 9:10 am
    Length: 30 minutes
    Status: confirmed

    Appointment 2: crown fitting, Dr. Halvorsen
    Date: 21 October, 2:40 pm
    Length: 50 minutes
    Status: awaiting confirmation
  answers:
  - |
    You see the hygienist on [6|21] October at 9:10 am, then have a crown fitted later that month.
  - |
    Your crown fitting with Dr. Halvorsen is on 21 October at [2:40 pm|9:10 am]. It is [awaiting confirmation|confirmed].
  - |
    There are two: [half an hour|50 minutes] with Dana Okoro, and a visit to Dr. Halvorsen for your crown.
- question: Which pharmacy does flu jabs?
  context:
  - |
    Our Canal Street pharmacy gives flu jabs without an appointment and closes at 7 pm. The one in Beacon Mall offers no vaccinations, but it stays open until midnight and has a prescription locker.
  answers:
  - |
    [Canal Street|Beacon Mall], no booking needed.
  - |
    Just walk in at Canal Street before it shuts at [7 pm|midnight].
  - |
    The Canal Street pharmacy gives flu jabs [without an|by] appointment. Beacon Mall offers no vaccinations.
- question: What's the price of the Studio tier?
  context:
  - |
    Freelance costs $12 a month for a single user and keeps 30 days of version history. Studio is $29 per user per month, with a year of history. Paying annually takes 15% off either.
  answers:
  - |
    $29 a [month|year], per user.
  - |
    Each person on Studio costs [$29|$12] monthly, less [15%|30%] if you pay for the year.
  - |
    Studio is $29 per user per month, with [a year|30 days] of history.
- question: Did my refunds go through?
  context:
  - |
    {"refunds": [{"refundId": "RF-71", "product": "rain jacket", "amount": 84.50, "state": "completed", "paidTo": "Visa", "completedOn": "Aug 2"}, {"refundId": "RF-76", "product": "gaiters", "amount": 27.00, "state": "under_review", "paidTo": null, "completedOn": null}], "currency": "USD"}
  answers:
  - |
    We sent [$84.50|$27.00] back to your Visa on August 2 for the jacket.
  - |
    The [rain jacket|gaiters] refund is completed, and the other is under review.
  - |
    One did. The $27 for the gaiters is still being looked at[| and will be paid to your Visa on Aug 2].
- question: How many people fit in the Atrium?
  context:
  - |
    The Atrium holds 120 guests seated or 200 standing. The Cellar is cosier, at 45 seated or 70 standing, and is the only one of the two licensed for music after 11 pm.
  answers:
  - |
    [120 seated or 200 standing|200 seated or 120 standing].
  - |
    There are chairs for [120|45], or room for 200 if everyone's on their feet.
  - |
    The Atrium holds up to 200 guests standing, [but it isn't|and it is] licensed for music after 11 pm.
- question: What excess do I pay on Silver?
  context:
  - |
    Silver travel cover has a £150 excess and pays up to £1,500 for lost baggage. Gold lowers the excess to £50 and doubles the baggage limit. Winter sports are included in Gold; on Silver they are a £22 add-on.
  answers:
  - |
    [£150|£50].
  - |
    You'd cover the first £150 yourself, and lost luggage is insured up to [£1,500|£3,000].
  - |
    Silver has a £150 excess, and winter sports are [a £22 add-on|included].
- question: Which van should I rent for a piano?
  context:
  - |
    | Van | Payload | Tail lift | Daily rate |
    | Compact | 650 kg | no | £42 |
    | Long wheelbase | 1,300 kg | no | £68 |
    | Luton | 1,000 kg | yes | £89 |
  answers:
  - |
    The Luton has a tail lift and a payload of [1,000|1,300] kg.
  - |
    Only the [Luton|long wheelbase van] comes with a lift at the back, so I'd look at that one.
  - |
    I'd suggest the Luton for its tail lift. It goes for [£89|£68] [a day|an hour].
- question: When will my repairs be done?
  context:
  - |
    You left two watches with us. The steel diver needed a new crystal and is ready to collect, at a cost of $60. The gold dress watch is waiting for a mainspring; it should be done by 9 June and is quoted at $145.
  answers:
  - |
    You can pick up the [steel diver|gold dress watch] now. The other should be finished by 9 June.
  - |
    The gold dress watch is waiting for a [mainspring|crystal] and should be done by 9 June.
  - |
    The diver's finished, with a bill of [$60|$145], and we expect to have the gold one ready by 9 June.
- question: Is the dark roast from Colombia?
  context:
  - |
    Daybreak is a light roast from Ethiopia with notes of peach and jasmine. Nightjar, our dark roast, comes from Sumatra and tastes of cedar and cocoa. The decaf, Lull, is Colombian. All come in 340 g bags.
  answers:
  - |
    No, Nightjar comes from [Sumatra|Ethiopia].
  - |
    It's Sumatran. Our Colombian beans go into the [decaf|light roast].
  - |
    No, those beans are from Sumatra, and you can expect [cocoa|peach] and cedar in the cup.
- question: What state are my servers in?
  context:
  - |
    {"instances": [{"name": "web-1", "region": "Frankfurt", "state": "running", "vcpus": 4, "ram_gb": 16, "backups_enabled": true}, {"name": "batch-2", "region": "Dublin", "state": "stopped", "vcpus": 8, "ram_gb": 32, "backups_enabled": false}]}
  answers:
  - |
    web-1 is running in [Frankfurt|Dublin], and batch-2 is stopped.
  - |
    The Dublin machine is [switched off|running] and [isn't|is] being backed up.
  - |
    Only web-1 is up, with its [4 vCPUs and 16 GB|16 vCPUs and 4 GB] of memory.
- question: How old must my child be for the cave tour?
  context:
  - |
    The cave tour lasts two hours and takes children from age 8. The canopy walk is shorter, at 45 minutes, and welcomes anyone over 4. Helmets are provided on the former; the latter needs no equipment.
  answers:
  - |
    At least [8|4].
  - |
    Kids can join once they've turned eight, and you'll be on the tour for [two hours|45 minutes].
  - |
    The cave tour takes children from age 8. Helmets are provided [for it|for it and for the canopy walk].
- question: What speeds does Fibre Plus have?
  context:
  - |
    Fibre Start gives 150 Mbps down and 30 up on a 12-month contract. Fibre Plus raises that to 500 down and 75 up, but ties you in for 24 months. Installation is free with both.
  answers:
  - |
    [500 Mbps down and 75 up|75 Mbps down and 500 up].
  - |
    Downloads run at 500 Mbps and uploads at [75|30].
  - |
    You get 500 Mbps downloads in return for a [two-year|12-month] commitment, and setup costs nothing.
- question: When are my library books due?
  context:
  - |
    Title: The Salt Orchard
    Due: 12 April
    Renewals left: 2
    Reserved by another reader: no

    Title: Maps of Nowhere
    Due: 5 April
    Renewals left: 0
    Reserved by another reader: yes
  answers:
  - |
    The Salt Orchard is due [12|5] April, with 2 renewals left.
  - |
    Bring [Maps of Nowhere|The Salt Orchard] back by 5 April, as someone else is waiting for it.
  - |
    On 5 and 12 April. You can extend [only the later one|both].
- question: Which mattress is firmer?
  context:
  - |
    The Alder is a firm pocket-sprung mattress, 28 cm deep, with a 100-night trial. The Willow is soft memory foam and 22 cm deep. Its trial is 60 nights. Both are guaranteed for ten years.
  answers:
  - |
    The Alder, which is [pocket-sprung|memory foam].
  - |
    Go for the [Alder|Willow] if you like it firm. You can try it out for [100|60] nights.
  - |
    The Alder is a firm mattress, [28|22] cm deep and guaranteed for ten years.
- question: How much is long-stay parking?
  context:
  - |
    Short Stay is a two-minute walk from the terminal and charges £6 an hour. Long Stay charges £14 a day, and a free shuttle serves it every 20 minutes. Only Short Stay has charging points.
  answers:
  - |
    £14 [a day|an hour].
  - |
    Long Stay charges [£14|£20] a day, with a free shuttle every [20|two] minutes.
  - |
    Each day is £14 and the bus costs nothing, [though you can't|and you can] charge an electric car there.
- question: Is breakfast included in my stays?
  context:
  - |
    {"bookings": [{"hotel": "Casa Lumen", "city": "Porto", "nights": 3, "extras": ["breakfast", "late checkout"], "refundable": true}, {"hotel": "The Tilework", "city": "Lisbon", "nights": 2, "extras": ["parking"], "refundable": false}]}
  answers:
  - |
    Only in [Porto|Lisbon].
  - |
    Your [three|two] nights at Casa Lumen come with breakfast and [late checkout|parking].
  - |
    Casa Lumen includes breakfast. The Tilework includes [parking|parking and late checkout].
- question: What's happening with my two claims?
  context:
  - |
    Your windscreen claim was approved on 7 January for $410. The hail claim, filed on 19 January for $2,300, is still with the assessor, who has asked for photos of the roof.
  answers:
  - |
    The windscreen claim was approved on [7|19] January for $410.
  - |
    We've agreed to [$410|$2,300] for the windscreen. The hail damage [hasn't been decided yet|was approved as well].
  - |
    One is approved. For the other, the assessor would like pictures of the [roof|windscreen].
- question: Who teaches cello?
  context:
  - |
    Marguerite Ash and Kenji Dole teach cello and clarinet respectively. Marguerite has 14 years of experience and charges $60 a lesson. Kenji, who has taught for nine, charges $48 and also offers lessons online.
  answers:
  - |
    [Marguerite Ash|Kenji Dole].
  - |
    Marguerite teaches cello and charges [$60|$48] a lesson.
  - |
    Our cello tutor is Marguerite, who's been at it for [14|nine] years[| and also offers lessons online].
- question: How quick is the express passport photo service?
  context:
  - |
    | Service | Ready in | Copies | Digital code | Price |
    | Standard | 2 hours | 6 | no | £8 |
    | Express | 10 minutes | 4 | yes | £13 |
  answers:
  - |
    [10|4] minutes.
  - |
    You'll have [four|six] prints and a digital code within ten minutes.
  - |
    Express is ready in 10 minutes and the price is [£13|£8].
- question: What's in the family veg box?
  context:
  - |
    The Couple box holds seven kinds of vegetable and arrives on Wednesdays for £16. The Family box has eleven kinds plus a dozen eggs, costs £27, and comes on Fridays. Either can be paused at no charge.
  answers:
  - |
    [Eleven|Seven] kinds of vegetable plus a dozen eggs.
  - |
    You get twelve eggs alongside eleven different vegetables, dropped off on [Fridays|Wednesdays].
  - |
    Eleven types of veg and some eggs, all for [£27|£16]. Taking a break [is free|costs extra].
- question: Is the lido heated?
  context:
  - |
    The indoor pool is 25 metres long and kept at 29°C all year. The lido is twice that length and unheated; it opens from May to September. Lane swimming must be booked indoors but not at the lido.
  answers:
  - |
    [No, the lido is unheated|Yes, the lido is kept at 29°C].
  - |
    It isn't. For warm water, try the [25|50]-metre pool inside.
  - |
    No, and you can only swim there [between May and September|if you have booked].
- question: Do I owe anything?
  context:
  - |
    {"invoices": [{"number": "INV-330", "period": "June", "total_eur": 186, "paid": true, "paid_on": "July 4", "due": "July 15"}, {"number": "INV-347", "period": "July", "total_eur": 212, "paid": false, "paid_on": null, "due": "August 15"}]}
  answers:
  - |
    Yes, [€212|€186], due [August 15|July 15].
  - |
    June was settled on July [4|15], but July's bill is still outstanding.
  - |
    INV-330 is paid, and INV-347 [is not paid|was paid on August 15].
- question: What time is the subtitled screening?
  context:
  - |
    Glass Harvest shows twice on Sunday. The 3:30 pm screening, in Screen 2, has subtitles and costs £7. The 8 pm one is in Screen 1, without subtitles, for £11, and the director will take questions afterwards.
  answers:
  - |
    [3:30 pm|8 pm] on Sunday.
  - |
    The 3:30 pm screening has subtitles and is in Screen [2|1].
  - |
    Come on Sunday afternoon at half past three; tickets are £7[| and the director will take questions afterwards].
- question: How loud is the Hush dishwasher?
  context:
  - |
    The Hush runs at 39 dB, takes 13 place settings and uses 9 litres a cycle. The Grand fits 16 settings, although it is louder at 46 dB and needs 12 litres. A cutlery tray comes with both.
  answers:
  - |
    [39|46] dB.
  - |
    At 39 decibels it's the quieter of the pair, and it also uses [less|more] water.
  - |
    The Hush runs at 39 dB and takes [13|16] place settings.
- question: What do the two warehouse jobs pay?
  context:
  - |
    Role: Picker
    Shift: days, 7 am to 3 pm
    Pay: $19 an hour
    Licence needed: none

    Role: Forklift driver
    Shift: nights, 10 pm to 6 am
    Pay: $26 an hour
    Licence needed: forklift
  answers:
  - |
    [Pickers get $19 an hour and forklift drivers $26|Pickers get $26 an hour and forklift drivers $19].
  - |
    The [overnight|daytime] job pays better, at $26 hourly against $19.
  - |
    A picker earns $19 an hour, working 7 am to [3 pm|10 pm]. Driving the forklift pays $26.
- question: Can I bring my dog to the campsite?
  context:
  - |
    Dogs are welcome at Heron Meadow for £3 a night, but not at Fox Hollow, which borders a sheep farm. Fox Hollow does allow campfires, whereas the other site bans them. Pitches are £21 at both.
  answers:
  - |
    At [Heron Meadow|Fox Hollow], yes.
  - |
    Dogs are welcome at Heron Meadow for £3 a [night|stay].
  - |
    Heron Meadow will take your dog for [£3|£21] nightly, [but you can't|and you can] light a fire there.
- question: When do I reach Platinum?
  context:
  - |
    Members reach Amber at 2,000 points and Platinum at 7,500. Amber brings free seat selection. Platinum keeps that and adds lounge entry with one guest. The tiers last 12 and 24 months respectively.
  answers:
  - |
    At [7,500|2,000] points.
  - |
    Once you've collected 7,500 points. The status is then yours for [two years|12 months].
  - |
    Members reach Platinum at 7,500 points, and [it|Amber] adds lounge entry with one guest.
- question: Are the trains on time?
  context:
  - |
    {"departures": [{"destination": "Leeds", "scheduled": "16:12", "platform": 4, "delayMinutes": 18, "cancelled": false}, {"destination": "Hull", "scheduled": "16:30", "platform": null, "delayMinutes": 0, "cancelled": false}]}
  answers:
  - |
    The [Leeds|Hull] service is running 18 minutes behind.
  - |
    The 16:30 to Hull is on time[, with no platform shown yet|, from platform 4].
  - |
    The [16:12|16:30] to Leeds, from platform 4, is delayed by [18|4] minutes.
- question: How long does the eggshell paint take to dry?
  context:
  - |
    Our matt emulsion is dry to the touch in one hour and can be recoated after four. The eggshell needs three hours and sixteen respectively. A litre of each covers about 12 square metres.
  answers:
  - |
    The eggshell is dry to the touch in [three hours|one hour].
  - |
    You can touch it after three hours, but hold off on a second coat until [sixteen|four] have passed.
  - |
    [Three hours to the touch, sixteen to recoat|Sixteen hours to the touch, three to recoat].
- question: Is the Elm Court flat furnished?
  context:
  - |
    The flat at Elm Court has two bedrooms, comes furnished and is free from 1 September at £1,150 a month. The one on Dyer Lane is an unfurnished one-bedroom with a garden. It costs £925 and is available now.
  answers:
  - |
    Yes, it comes furnished and has [two bedrooms|two bedrooms and a garden].
  - |
    It is, and you could move in [at the start of September|now].
  - |
    Yes, furniture is provided, and the monthly rent is [£1,150|£925].
- question: What are my support tickets waiting on?
  context:
  - |
    {"tickets": [{"id": 5512, "subject": "SSO login loop", "priority": "high", "status": "waiting_on_engineering", "assignee": "Noor"}, {"id": 5540, "subject": "Wrong logo on receipts", "priority": "low", "status": "waiting_on_customer", "assignee": null}]}
  answers:
  - |
    Our engineers have the [login|logo] problem, and we need to hear from you on the other.
  - |
    Ticket 5512 is [high|low] priority and waiting on engineering.
  - |
    The receipt logo ticket is waiting on you and [has no owner yet|is assigned to Noor].
- question: What does the night tariff cost?
  context:
  - |
    On Steady, electricity is 27p per kWh around the clock. Owl drops to 9p between midnight and 5 am but rises to 33p at other times. It requires a smart meter, which Steady does not.
  answers:
  - |
    Owl is [9p|27p] per kWh between midnight and 5 am.
  - |
    You pay [9p overnight and 33p the rest of the day|33p overnight and 9p the rest of the day].
  - |
    The cheap rate is 9p a unit, and you'll need a smart meter for [Owl|either tariff].
- question: When do the nurseries close?
  context:
  - |
    Little Acorns takes babies from three months and closes at 6:30 pm. Our second nursery, Treetops, starts at age two and closes an hour earlier. It has places now, while Little Acorns has a waiting list.
  answers:
  - |
    Little Acorns at 6:30 pm, Treetops at [5:30|7:30] pm.
  - |
    [Little Acorns|Treetops] closes at 6:30 pm, and the other closes an hour earlier.
  - |
    The latest pickup is half past six, at Little Acorns, which [you'd have to queue for|has places now].
