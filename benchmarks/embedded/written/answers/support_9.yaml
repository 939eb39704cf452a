# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: What did the garage find on our cars?
  context:
  - |
    The hatchback passed its inspection, with a note that the wipers are worn. The pickup failed on its rear brakes. Fixing them would cost $385, and a retest is free within ten days.
  answers:
  - |
    The hatchback passed, and the pickup failed on its [rear brakes|wipers].
  - |
    The [pickup|hatchback] needs $385 of brake work before it can pass.
  - |
    [One of them|Both of them] got through. Note that the hatchback's wipers are wearing out.
- question: When do my flights leave?
  context:
  - |
    {"itinerary": [{"leg": "outbound", "from": "Glasgow", "to": "Malaga", "date": "June 7", "departs": "06:25", "seat": "14C"}, {"leg": "return", "from": "Malaga", "to": "Glasgow", "date": "June 18", "departs": "21:50", "seat": null}]}
  answers:
  - |
    The outbound departs Glasgow on June 7 at [06:25|21:50].
  - |
    You fly out early on June 7 and head home on the evening of June [18|14].
  - |
    The flight back is at 21:50 on June 18, and [you don't have a seat yet|you're in seat 14C].
- question: How big is the chest freezer?
  context:
  - |
    The chest freezer holds 290 litres and works in an unheated garage. The upright holds 180 litres across five drawers and must be kept indoors. It is frost-free, while the chest model needs defrosting twice a year.
  answers:
  - |
    [290|180] litres.
  - |
    The chest freezer holds 290 litres and [works in an unheated garage|must be kept indoors].
  - |
    There's 290 litres of space, [but you'll have to thaw it out twice yearly|and it is frost-free].
- question: What is the toll for a motorbike?
  context:
  - |
    Crossing the Sound Bridge costs $7 for cars and $3 for motorbikes. The Harbor Tunnel charges $11 and $5 respectively. The bridge still takes cash, but the tunnel bills by number plate only.
  answers:
  - |
    $3 on the bridge and [$5|$11] in the tunnel.
  - |
    Riders pay [$3|$7] to use the bridge, where notes and coins are accepted.
  - |
    The Harbor Tunnel charges $5 for motorbikes and [bills by number plate only|still takes cash].
- question: What does pet insurance Plus pay out?
  context:
  - |
    | Policy | Vet fees per year | Dental | Excess | Monthly |
    | Essential | £2,000 | no | £120 | £14 |
    | Plus | £9,000 | yes | £85 | £33 |
  answers:
  - |
    Up to £9,000 in vet fees per [year|visit].
  - |
    Plus covers [£9,000|£2,000] of treatment annually, and teeth are included.
  - |
    Plus pays £9,000 per year for vet fees, with an excess of [£85|£120].
- question: Who is coming to install my broadband?
  context:
  - |
    Two engineers will visit. Rafiq runs the outside cable on Monday morning, and you needn't be home for that. Elspeth sets up the router on Wednesday between 1 and 3 pm, when an adult must be present.
  answers:
  - |
    [Rafiq|Elspeth] runs the outside cable on Monday morning.
  - |
    Rafiq and Elspeth. Someone has to be in for [Wednesday's visit|both visits].
  - |
    Elspeth will connect your router on [Wednesday afternoon|Monday morning], after Rafiq has done the cabling.
- question: What's new in the mobile apps?
  context:
  - |
    The iOS app, now at 7.4, gains home-screen widgets and Face ID sign-in. On Android, version 7.2 brings offline maps. Widgets are planned there for the autumn. Both updates fix the crash when sharing a route.
  answers:
  - |
    The iOS app gains widgets and [Face ID sign-in|offline maps].
  - |
    Android users can now view maps without a connection, and widgets [should follow in the autumn|are there too].
  - |
    Sharing a route no longer crashes either app. On iPhone, look for version [7.4|7.2].
- question: Which parcel is at the locker?
  context:
  - |
    {"parcels": [{"sender": "Inkwell Books", "location": "locker", "lockerNumber": 27, "collectBy": "Thursday", "signatureRequired": false}, {"sender": "Vinea Wines", "location": "depot", "lockerNumber": null, "collectBy": "Saturday", "signatureRequired": true}]}
  answers:
  - |
    The one from [Inkwell Books|Vinea Wines].
  - |
    The Inkwell Books parcel is in locker 27. Collect it by [Thursday|Saturday].
  - |
    Your Inkwell order is. The Vinea one is [at the depot|in locker 27], and you'll [have|not have] to sign for it.
- question: How long is the balloon flight at sunrise?
  context:
  - |
    Sunrise balloon flights last 70 minutes, carry up to 12 people and end with breakfast. Sunset ones last 45 minutes and carry 6. They are priced at $260 and $310 a head respectively.
  answers:
  - |
    [70|45] minutes.
  - |
    You're in the air for an hour and ten minutes, at [$260|$310] each.
  - |
    Sunrise flights last 70 minutes and carry up to [12|6] people.
- question: Can I pay in instalments?
  context:
  - |
    Pay in 4 splits orders of $50 to $800 into four fortnightly payments with no interest. Pay Monthly covers orders from $300 to $6,000 over a year at 14% APR. Only the second involves a credit check.
  answers:
  - |
    Yes, Pay in 4 splits orders of $50 to [$800|$6,000] into four payments.
  - |
    You can make four interest-free payments, one every [two weeks|month].
  - |
    Yes. Spreading it over twelve months [costs 14% APR|carries no interest] and means we check your credit.
- question: What are the dorm options?
  context:
  - |
    Room: Mixed dorm
    Beds: 10
    Price: €19 per night
    Bathroom: down the hall

    Room: Women's dorm
    Beds: 4
    Price: €28 per night
    Bathroom: en suite
    Towel: included
  answers:
  - |
    A mixed dorm with [10|4] beds at €19, or a women's dorm at €28.
  - |
    The women-only room sleeps four and has [its own bathroom|a bathroom down the hall].
  - |
    Mixed is €19 a night[ with a bathroom along the corridor| with a towel included], and women-only is €28.
- question: Which oil is for frying?
  context:
  - |
    Our Everyday olive oil is mild, suits frying and comes in a 3-litre tin for €29. First Press is peppery and best used raw. It is sold in 500 ml bottles at €17. Both come from our grove in Crete.
  answers:
  - |
    [Everyday|First Press].
  - |
    Everyday suits frying and comes in a 3-litre tin for [€29|€17].
  - |
    Cook with the [mild|peppery] one, and save the other for eating uncooked.
- question: How quickly do you answer urgent tickets?
  context:
  - |
    Business customers get a reply to urgent tickets within four hours, on weekdays. For Enterprise it is 30 minutes, on any day of the year. Their uptime commitments are 99.5% and 99.95% respectively.
  answers:
  - |
    Within four hours on Business, or 30 [minutes|hours] on Enterprise.
  - |
    Enterprise customers hear back inside half an hour, [weekends included|on weekdays only].
  - |
    Business customers get a reply within four hours, with a [99.5%|99.95%] uptime commitment.
- question: What were my meter readings?
  context:
  - |
    {"meters": [{"fuel": "electricity", "reading": 48215, "read_on": "Jan 28", "estimated": false, "charge_gbp": 94}, {"fuel": "gas", "reading": 7730, "read_on": "Jan 12", "estimated": true, "charge_gbp": 131}]}
  answers:
  - |
    Electricity was 48215 on Jan [28|12], and gas was 7730.
  - |
    The [gas|electricity] figure is only an estimate.
  - |
    Your power meter showed 48215, and we billed you [£94|£131] for it.
- question: Is the cathedral tower open on Sunday?
  context:
  - |
    The tower can be climbed from Monday to Saturday only, for £9; it has 284 steps. The crypt is open every day, costs £4 and is reached by a ramp. Last entry to both is at 4 pm.
  answers:
  - |
    [No, Monday to Saturday only|Yes, it is open every day].
  - |
    Not on Sundays, but you can still see the crypt for [£4|£9].
  - |
    No. The [crypt|tower] is open every day, with last entry at 4 pm.
- question: What does the cat boarding suite cost?
  context:
  - |
    A standard pen at the cattery is £15 a night and fits one cat. The suite, at £24, fits up to three from the same home and has a webcam. Medication is given free in either.
  answers:
  - |
    [£24|£15] a night.
  - |
    It's £24 nightly, with room for [as many as three cats|one cat only].
  - |
    The suite is £24 a night. [It has|Both it and the standard pen have] a webcam.
- question: Which monitor has the higher refresh rate?
  context:
  - |
    | Monitor | Size | Resolution | Refresh | USB-C |
    | Arc 27 | 27 in | 1440p | 165 Hz | no |
    | Canvas 32 | 32 in | 4K | 60 Hz | yes |
  answers:
  - |
    The Arc 27, at [165|60] Hz.
  - |
    The smaller screen is the faster one, [though it lacks|and it has] USB-C.
  - |
    The Arc 27 has a 165 Hz refresh and [1440p|4K] resolution.
- question: When will the road reopen?
  context:
  - |
    Quarry Road is closed for resurfacing until 14 August, with traffic diverted through Eastby. Mill Bridge is shut for longer, until 2 October, while its railings are replaced. Pedestrians can still cross it.
  answers:
  - |
    Quarry Road is closed until [14 August|2 October].
  - |
    The road should be back on 14 August, once [the new surface is down|its railings are replaced].
  - |
    Quarry Road on 14 August and the bridge on 2 October. Meanwhile you can still [walk|drive] over the bridge.
- question: How much do you pay for my old phone?
  context:
  - |
    We offer $210 in store credit or $175 in cash for your Nova 12. Your older Nova 9 has a cracked screen and fetches $45 in credit or $30 cash. Both quotes hold for 14 days.
  answers:
  - |
    [$210 in store credit or $175 in cash|$175 in store credit or $210 in cash] for the Nova 12.
  - |
    The damaged Nova 9 is worth [$30|$45] if you want money rather than credit.
  - |
    Up to $210 for the newer handset, and you have [two weeks|30 days] to decide.
- question: How are my courses going?
  context:
  - |
    {"enrollments": [{"course": "Intro to SQL", "progressPercent": 100, "finalScore": 88, "certificateIssued": true}, {"course": "Data Visualisation", "progressPercent": 35, "finalScore": null, "certificateIssued": false, "nextLesson": "Choosing colours"}]}
  answers:
  - |
    You finished Intro to SQL with a final score of [88|100].
  - |
    You're [35%|88%] of the way through Data Visualisation, and Choosing colours is up next.
  - |
    SQL is done and certified. Data Visualisation [has no final mark yet|has a final score of 35].
- question: How many does the round cake serve?
  context:
  - |
    The 8-inch round cake serves 14 and costs $46; order it two days ahead. The sheet cake serves 40 for $88 and needs five days. A piped message is free on both, but photo printing is for the sheet cake alone.
  answers:
  - |
    [14|8] people.
  - |
    It feeds fourteen, and we need [two|five] days' warning.
  - |
    The round cake serves 14 and costs $46, with [a piped message|photo printing] free.
- question: What notice do I give to leave the gym?
  context:
  - |
    Rolling membership is £39 a month and can be ended with 30 days' notice. The annual one works out at £28 a month, but leaving early costs £90. Annual members skip the £20 joining fee.
  answers:
  - |
    Rolling membership can be ended with [30|90] days' notice.
  - |
    Thirty days if you're on the rolling deal. Quitting the yearly one ahead of time means a [£90|£20] charge.
  - |
    On the [£39|£28] rolling membership, just tell us 30 days beforehand.
- question: What's on the school menu?
  context:
  - |
    Day: Monday
    Main: fish pie
    Vegetarian: lentil bake
    Dessert: apple crumble

    Day: Tuesday
    Main: chicken curry
    Vegetarian: spinach lasagne
    Dessert: yoghurt
    Note: served early, at 11:45
  answers:
  - |
    Monday is fish pie or [lentil bake|spinach lasagne], with apple crumble.
  - |
    Children who don't eat meat get spinach lasagne on Tuesday, followed by [yoghurt|apple crumble].
  - |
    Fish pie on Monday and curry on Tuesday. Lunch is brought forward to 11:45 on [Tuesday|both days].
- question: Which drill is stronger?
  context:
  - |
    The 12-volt Tack drill delivers 30 Nm of torque and weighs a kilo. The 18-volt Brute delivers 85 Nm and has a hammer mode for masonry. The Tack ships with two batteries, the Brute with none.
  answers:
  - |
    The Brute, with [85|30] Nm of torque.
  - |
    The 18-volt model has far more twist, [but batteries aren't included|and it ships with two batteries].
  - |
    The [18|12]-volt Brute delivers 85 Nm and has a hammer mode for masonry.
- question: Where do I register my car?
  context:
  - |
    The county's Downtown office handles vehicle registration and titles, with a typical wait of 50 minutes. The Airport Road office does only driving tests and licences. Waits there average 20 minutes, and it opens on Saturdays.
  answers:
  - |
    At the [Downtown|Airport Road] office.
  - |
    Go Downtown, and be ready to queue for about [50|20] minutes.
  - |
    The Downtown office handles vehicle registration and [titles|driving tests].
- question: Are my listings live?
  context:
  - |
    {"listings": [{"title": "Oak bookcase", "price_usd": 120, "is_live": true, "views": 340, "saves": 17}, {"title": "Road bike", "price_usd": 450, "is_live": false, "views": 0, "saves": 0, "hold_reason": "missing serial number"}]}
  answers:
  - |
    The oak bookcase is live, with [340 views and 17 saves|17 views and 340 saves].
  - |
    Buyers can't see the [bike|bookcase] because no serial number was given.
  - |
    Only the bookcase is up, priced at [$120|$450].
- question: How long do I keep the dressing on?
  context:
  - |
    After a tattoo, leave the film dressing on for three days and avoid swimming for four weeks. A piercing needs no dressing; rinse it with saline twice a day and stay out of pools for six weeks.
  answers:
  - |
    Three [days|weeks].
  - |
    Keep the film over your tattoo for three days, and don't swim for [four|six] weeks.
  - |
    Leave the film dressing on for three days. A [piercing|tattoo] needs rinsing with saline twice a day.
- question: What's the range of the two walkie-talkies?
  context:
  - |
    The Trail radio reaches 3 km in town and 8 km in open country. The Site radio reaches 5 and 14 km respectively, but you need a licence to use it. The Trail is licence-free.
  answers:
  - |
    The Trail reaches [3 km in town and 8 km|8 km in town and 3 km] in open country.
  - |
    Out in the open, the Site carries for [14|5] km against the Trail's 8.
  - |
    The Site goes farther, up to 14 km, [but it has to be licensed|and it is licence-free].
- question: What's the fee for using an ATM abroad?
  context:
  - |
    | Account | Monthly fee | Free ATM use abroad | Fee after that |
    | Blue | €0 | €200 a month | 2% |
    | Metal | €15 | €800 a month | 1% |
  answers:
  - |
    On Blue, €200 a month is free, and the fee after that is [2%|1%].
  - |
    Metal customers can withdraw [€800|€200] each [month|day] before paying anything.
  - |
    1% or 2% once you're past the free amount, with the lower rate on [Metal|Blue].
- question: When is the choir rehearsal?
  context:
  - |
    The community choir rehearses on Mondays at 7 pm in St Anne's Hall and holds no auditions. The chamber choir meets on Thursdays at 7:45 in the library. It auditions new singers each September.
  answers:
  - |
    The community choir rehearses on Mondays at [7 pm|7:45 pm].
  - |
    Monday evenings for the community group, and Thursday evenings for the chamber singers, in [the library|St Anne's Hall].
  - |
    Mondays or Thursdays. You can join the [Monday|Thursday] choir without trying out.
- question: What happened with my two exchanges?
  context:
  - |
    We swapped your navy jumper from a medium to a large and posted it on Tuesday. The green boots couldn't be exchanged, as size 41 is sold out, so £95 has gone back to your card instead.
  answers:
  - |
    We swapped your jumper from a [medium to a large|large to a medium] and posted it on Tuesday.
  - |
    The new jumper is in the mail. We had no boots in your size, so we refunded [£95|£41].
  - |
    You're getting a replacement [jumper|pair of boots] and your money back for the other item.
- question: Who's on call this weekend?
  context:
  - |
    {"onCall": [{"day": "Saturday", "primary": "Wilhelmina", "backup": "Joss", "startsAt": "08:00", "teams": ["payments", "search"]}, {"day": "Sunday", "primary": "Farid", "backup": null, "startsAt": "10:00", "teams": ["payments"]}]}
  answers:
  - |
    [Wilhelmina|Joss] is primary on Saturday, and Farid on Sunday.
  - |
    Farid takes Sunday from [10:00|08:00], with [nobody listed|Joss] as backup.
  - |
    Wilhelmina looks after payments and search on Saturday, then Farid covers [payments alone|payments and search].
- question: How warm is the down sleeping bag?
  context:
  - |
    The down Ptarmigan bag is comfortable to -9°C and weighs 850 g. The synthetic Moorhen is good to 2°C and weighs 1,300 g. It can be machine-washed, whereas the down bag needs specialist cleaning.
  answers:
  - |
    Comfortable to [-9|2]°C.
  - |
    It keeps you cosy at nine below zero, [but must be professionally cleaned|and can be machine-washed].
  - |
    The Ptarmigan is comfortable to -9°C and weighs [850|1,300] g.
- question: What does a certified translation cost?
  context:
  - |
    Standard translation is 11 cents a word and is returned in three days. Certified translation is charged at $32 a page and takes five; it comes with a stamped paper copy. Rush handling adds 50% to either.
  answers:
  - |
    $32 a [page|word].
  - |
    Each page is $32, and you'll have it back in [five|three] days.
  - |
    Certified translation is $32 a page, and rush handling adds [50%|11%].
- question: Which marina berth fits my boat?
  context:
  - |
    Pontoon: A
    Max length: 9 m
    Depth: 1.8 m
    Shore power: no
    Nightly fee: €26

    Pontoon: D
    Max length: 15 m
    Depth: 3.2 m
    Shore power: yes
    Nightly fee: €47
  answers:
  - |
    Pontoon A has a max length of [9|15] m and a depth of 1.8 m.
  - |
    Anything over 9 metres, up to 15, belongs on D, at [€47|€26] a night.
  - |
    A takes boats up to 9 m and D up to 15 m. You can plug in at [D only|both].
- question: How hard is the submarine escape room?
  context:
  - |
    About 30% of teams escape the Submarine, a 75-minute game for four to eight players. The Toy Shop is easier, with 70% getting out. It lasts an hour and takes two to five.
  answers:
  - |
    About [30%|70%] of teams escape the Submarine.
  - |
    It's the tougher of the two, and you'll need between four and [eight|five] people.
  - |
    Most groups [don't make|make] it out in the [75|60] minutes allowed.
- question: When does my trial end?
  context:
  - |
    You are trialling two add-ons. The Analytics trial ends on 9 February and will then convert to $15 a month automatically. The Scheduling trial runs to 22 February; it will simply switch off unless you subscribe for $8.
  answers:
  - |
    The Analytics trial ends on [9|22] February.
  - |
    Scheduling lasts until the 22nd, after which it [stops unless you sign up|converts automatically].
  - |
    On 9 February for Analytics, and from then on we'll bill you [$15|$8] monthly.
- question: Which wine is left in the club?
  context:
  - |
    {"wines": [{"name": "Cuesta Roja", "colour": "red", "vintage": 2019, "bottles_left": 0, "member_price_eur": 21}, {"name": "Pierre Claire", "colour": "white", "vintage": 2023, "bottles_left": 48, "member_price_eur": 14}]}
  answers:
  - |
    The [2023|2019] Pierre Claire.
  - |
    The [red|white] has all gone, but we still have four dozen of the other.
  - |
    Pierre Claire has 48 bottles left at a member price of [€14|€21].
- question: What are visiting hours on the maternity ward?
  context:
  - |
    Maternity admits visitors from 2 pm to 8 pm, two at a time, and partners may stay overnight. On the cardiac ward the hours are 11 am to 6 pm, with three allowed per bed. Flowers are banned on both.
  answers:
  - |
    2 pm to [8 pm|6 pm].
  - |
    You can drop in between two and eight, no more than [two|three] of you at once.
  - |
    Maternity admits visitors from [2 pm|11 am] to 8 pm. Please leave flowers at home.
- question: Is the hybrid available to lease?
  context:
  - |
    The Lumo hybrid leases for $329 a month over 36 months, with 12,000 miles a year. The all-electric Lumo E is $415 over 24 months, with 10,000 miles. A home charger comes with the electric one only.
  answers:
  - |
    Yes, for $329 a month over [36|24] months.
  - |
    It is, and you can drive [12,000|10,000] miles [each year|over the whole lease].
  - |
    Yes, at $329 monthly, [without|with] a home charger.
- question: How much is an ad in the newsletter?
  context:
  - |
    | Placement | Price per issue | Word limit | Image | Next opening |
    | Top banner | $900 | 40 | yes | 12 May |
    | Classified | $150 | 25 | no | 28 April |
  answers:
  - |
    $900 per [issue|month] for the top banner, or $150 for a classified.
  - |
    A text-only classified of up to [25|40] words costs $150.
  - |
    The top banner is $900, and its next opening is [12 May|28 April].
- question: Which flooring can go in a bathroom?
  context:
  - |
    Our vinyl plank is waterproof, so it suits bathrooms, and sells for £24 a square metre. Engineered oak, at £58, should be kept out of wet rooms. It can be sanded twice; the vinyl cannot be refinished.
  answers:
  - |
    The [vinyl plank|engineered oak].
  - |
    Vinyl plank is waterproof and sells for [£24|£58] a square [metre|foot].
  - |
    Water won't harm the vinyl, [though you can't sand it down later|and it can be sanded twice].
- question: How often can I donate?
  context:
  - |
    Whole blood can be given every 56 days, and a visit takes about an hour. Platelet donors may come every 7 days, though each session lasts around three hours. Platelets are collected only at our Main Street centre.
  answers:
  - |
    Whole blood can be given every [56|7] days.
  - |
    You can give platelets [weekly|every 56 days], at Main Street.
  - |
    Every eight weeks for whole blood, and you should set aside roughly [an hour|three hours].
- question: What devices are signed in to my account?
  context:
  - |
    {"sessions": [{"device": "iPad", "city": "Halifax", "lastActive": "5 minutes ago", "trusted": true}, {"device": "Windows laptop", "city": "Tallinn", "lastActive": "3 days ago", "trusted": false}], "totalSessions": 2}
  answers:
  - |
    An iPad in [Halifax and a Windows laptop in Tallinn|Tallinn and a Windows laptop in Halifax].
  - |
    There are two, and the [laptop|iPad] isn't marked as trusted.
  - |
    Your iPad, plus a Windows machine last used [three days|five minutes] ago.
- question: What does the kids' audiobook plan include?
  context:
  - |
    The Junior plan gives unlimited listening from 4,000 children's titles for £5 a month. The adult plan costs £9 and gives one credit a month. Books bought with credits are yours to keep, while Junior titles vanish when you cancel.
  answers:
  - |
    [Unlimited listening|One credit a month] from 4,000 children's titles.
  - |
    For [£5|£9] monthly, your child can hear as many of the 4,000 books as they like.
  - |
    It opens up 4,000 stories for kids, which [you lose|are yours to keep] if you cancel.
- question: When should I plant the bulbs I ordered?
  context:
  - |
    Your tulips should go in during November, 20 cm deep, and will flower in April. Plant the dahlias in May at half that depth. They bloom from July and must be lifted before winter.
  answers:
  - |
    Tulips in [November|April], dahlias in May.
  - |
    Put the dahlias in the ground in May, [10|20] cm down.
  - |
    Your tulips should go in during November and will flower [in April|from July].
- question: What's the cheapest parking permit?
  context:
  - |
    A resident permit costs £85 a year and covers one named car. A business permit is £420 a year and can be moved between vehicles. Visitor permits cost £3 a day, up to 50 a year.
  answers:
  - |
    For a full year, the resident permit, at [£85|£50].
  - |
    Visitor permits cost £3 a [day|year], up to 50 a year.
  - |
    Residents pay £85 annually, and that permit [is tied to a single car|can be moved between vehicles].
- question: Which stylist does colour?
  context:
  - |
    Bex specialises in colour and works Tuesday to Saturday at our Soho salon. Emeka, who does curly cuts, is at Camden from Thursday to Sunday. Their prices start at £95 and £60 respectively.
  answers:
  - |
    Bex, at our [Soho|Camden] salon.
  - |
    Bex specialises in colour and works Tuesday to [Saturday|Sunday].
  - |
    Ask for Bex; you'll pay [£95|£60] or more.
- question: Does the gas grill come assembled?
  context:
  - |
    The Ranger gas grill has four burners and is delivered fully assembled for $649. The Kettle 57 burns charcoal, costs $189, and takes about 40 minutes to put together. A cover is included with the Kettle only.
  answers:
  - |
    Yes, the Ranger is delivered fully assembled for [$649|$189].
  - |
    It arrives ready built, [but without|and with] a cover.
  - |
    Yes. Only the [charcoal|gas] model needs building, a job of around 40 minutes.
- question: What's the status of my planning applications?
  context:
  - |
    Your loft conversion was granted permission on 17 June, provided the side window is frosted. The application for a garden office is still in consultation. Two neighbours have objected to it, and a decision is due on 30 July.
  answers:
  - |
    The loft conversion was granted permission on [17 June|30 July].
  - |
    You can go ahead with the loft, while the garden office [is still undecided|has been refused].
  - |
    One is approved and one is pending, with two objections to the [garden office|loft conversion].
