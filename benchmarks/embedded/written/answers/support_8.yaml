# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: Does the sleeper cabin have its own toilet?
  context:
  - |
    A couchette compartment has six bunks and shares the washroom at the end of the carriage; a berth is €59. The sleeper cabin has two beds and a private toilet, at €139 a person. Breakfast is served only in the sleeper.
  answers:
  - |
    Yes, the sleeper cabin has [two beds|six bunks] and a private toilet.
  - |
    It does, and it costs €139 [for each traveller|for the whole cabin].
  - |
    Yes. Only [couchette|sleeper] passengers have to use the shared facilities.
- question: What are my balances?
  context:
  - |
    {"accounts": [{"nickname": "Everyday", "type": "checking", "balance": 1284.10, "overdraftLimit": 500, "interestRate": null}, {"nickname": "Rainy Day", "type": "savings", "balance": 7630.00, "overdraftLimit": null, "interestRate": 3.8}], "currency": "USD"}
  answers:
  - |
    [$1,284.10 in checking and $7,630 in savings|$7,630 in checking and $1,284.10 in savings].
  - |
    Everyday holds $1,284.10 and [can go $500 overdrawn|earns 3.8% interest].
  - |
    Your Rainy Day savings balance is $7,630, with [an interest rate of 3.8%|an overdraft limit of $500].
- question: How much does a deep clean cost?
  context:
  - |
    A regular clean is billed at £18 an hour with a two-hour minimum. A deep clean is a flat £160 and includes the oven and inside windows. We bring supplies for deep cleans; for regular ones you provide them.
  answers:
  - |
    [A flat £160|£160 an hour].
  - |
    It's £160 all in, and [we turn up with the products|you provide the supplies].
  - |
    A deep clean is £160 and includes the oven. A regular clean is £18 [an hour|for two hours].
- question: Which headphones last longer?
  context:
  - |
    The over-ear Cove plays for 42 hours and cancels noise. The Pebble earbuds manage 7 hours, or 28 with their case. They are waterproof, unlike the Cove, and at $89 cost half as much.
  answers:
  - |
    The Cove, at [42|28] hours.
  - |
    The over-ears keep going far longer, [but they aren't|and they are also] waterproof.
  - |
    The Cove plays for 42 hours. The Pebble earbuds manage [7 hours, or 28|28 hours, or 42] with their case.
- question: When does the Ashby post office shut on Saturday?
  context:
  - |
    Branch: Ashby
    Weekdays: 9:00 to 17:30
    Saturday: 9:00 to 12:30
    Passport checks: yes

    Branch: Colne Bridge
    Weekdays: 8:00 to 19:00
    Saturday: 10:00 to 16:00
    Passport checks: no
  answers:
  - |
    At [12:30|17:30].
  - |
    Ashby is open [9:00|10:00] to 12:30 on Saturday.
  - |
    It closes at half past twelve, but Colne Bridge serves customers until [four|seven] that day.
- question: What does the younger camp group do?
  context:
  - |
    Otters, for ages 6 to 9, spend the week on crafts and pond dipping and go home at 3 pm. Hawks, aged 10 to 14, do archery and kayaking until 5 pm. They also camp out on Thursday night.
  answers:
  - |
    Crafts and [pond dipping|kayaking].
  - |
    Otters, for ages 6 to [9|14], spend the week on crafts and pond dipping.
  - |
    The little ones make things and explore the pond, finishing at [three|five] each day[| and camping out on Thursday].
- question: Why was one of my payments declined?
  context:
  - |
    Two payments were attempted on Tuesday. The $64 charge at Fenwick Grocers went through at 10:12. The other, $890 to Skyline Audio at 15:47, was declined because it exceeded your $750 online limit.
  answers:
  - |
    It exceeded your [$750|$890] online limit.
  - |
    The purchase from [Skyline Audio|Fenwick Grocers] was more than you're allowed to spend online.
  - |
    We blocked the [15:47|10:12] payment since $890 is over your cap for online spending.
- question: Which rental car is automatic?
  context:
  - |
    {"cars": [{"class": "Economy", "transmission": "manual", "seats": 4, "daily_rate_eur": 31, "km_included_per_day": 200}, {"class": "Estate", "transmission": "automatic", "seats": 5, "daily_rate_eur": 58, "km_included_per_day": 350}]}
  answers:
  - |
    The Estate, at [€58|€31] a day.
  - |
    The Estate is automatic and has [5|4] seats.
  - |
    Choose the Estate if you'd rather not change gear. You can drive [350|200] km [daily|in total] within the price.
- question: What's the warranty on the steel roof?
  context:
  - |
    Asphalt shingles cost $5 to $7 per square foot installed and are warranted for 20 years. Standing-seam steel runs $11 to $16, with a 45-year warranty. Fitting takes about two days and five days respectively.
  answers:
  - |
    [45|20] years.
  - |
    Steel has a 45-year warranty and runs [$11|$7] to $16 per square foot.
  - |
    You're covered for 45 years, and putting it on takes roughly [five|two] days.
- question: Is the tasting menu available at lunch?
  context:
  - |
    The set lunch is three courses for $42, served Wednesday to Friday. The tasting menu, nine courses for $135, is offered at dinner only. A vegan version of the latter needs 48 hours' notice.
  answers:
  - |
    No, the tasting menu is offered [at dinner only|Wednesday to Friday only].
  - |
    It's just for evenings. At midday you can have [three|nine] courses for $42.
  - |
    I'm afraid not; the [$135|$42] tasting menu is a dinner option, with a vegan take if you ask two [days|hours] ahead.
- question: What does the firmware update fix?
  context:
  - |
    Firmware 3.1 for the router stops the 5 GHz band from dropping and installs itself overnight. Firmware 1.8, for the extender, fixes a blinking status light. That one has to be installed by hand from the app.
  answers:
  - |
    Firmware [3.1|1.8] stops the router's 5 GHz band from dropping.
  - |
    On the extender it cures the flashing light, and [you'll need to run it yourself|it installs itself overnight].
  - |
    The [router|extender] gets a steadier 5 GHz connection, and the other device gets a status light fix.
- question: How much is a large parcel?
  context:
  - |
    | Size | Max weight | Price | Cover | Delivery |
    | Small | 2 kg | £3.90 | £20 | 3 days |
    | Large | 15 kg | £9.40 | £100 | 2 days |
  answers:
  - |
    [£9.40|£3.90].
  - |
    Sending anything up to [15|2] kilos as a large parcel costs £9.40.
  - |
    A large parcel is £9.40, with [£100|£20] cover and delivery in [2|3] days.
- question: Who is giving the keynote?
  context:
  - |
    Sunniva Roake, our head of research, opens the conference with a keynote on battery recycling at 9:30. At 2 pm, finance director Idris Bell leads a workshop on carbon accounting. Her talk will be streamed; his will not.
  answers:
  - |
    Sunniva Roake, our [head of research|finance director].
  - |
    Sunniva Roake gives the keynote on [battery recycling|carbon accounting] at 9:30.
  - |
    Sunniva kicks things off, and you can watch [her session|both her session and Idris's] remotely.
- question: What's the deposit for the cottage?
  context:
  - |
    Tern Cottage sleeps four and needs a £200 deposit, with changeover on Fridays. The Old Granary sleeps ten; its deposit is £500 and stays begin on Saturdays. Both have wood stoves, and the Granary has a hot tub too.
  answers:
  - |
    [£200|£500].
  - |
    Tern Cottage needs a £200 deposit, with changeover on [Fridays|Saturdays].
  - |
    You put down £200 for the cottage, which has beds for four and a [log burner|hot tub].
- question: Has my food order left?
  context:
  - |
    {"orders": [{"restaurant": "Saffron Yard", "items": ["lamb biryani", "garlic naan"], "stage": "out_for_delivery", "courierName": "Bruno", "etaMinutes": 12}, {"restaurant": "Scoop", "items": ["pistachio gelato"], "stage": "preparing", "courierName": null, "etaMinutes": 35}]}
  answers:
  - |
    Bruno is on the road with your biryani and naan, about [12|35] minutes away.
  - |
    The [Saffron Yard|Scoop] order is out for delivery.
  - |
    The biryani has. Your gelato is still being made up, and [no rider has been named|Bruno will bring it].
- question: What are the check-in times for the cruise?
  context:
  - |
    Suite guests board from 11:00 through Gate A. Everyone in balcony and inside cabins boards from 13:30 through Gate C. Boarding ends at 15:30 for both groups, and the ship sails at 17:00.
  answers:
  - |
    Suite guests board from 11:00 to [15:30|13:30].
  - |
    If you have a balcony cabin, come to Gate [C|A] from half past one.
  - |
    Suites go first, at 11:00, and the rest at 13:30. You must be aboard by [15:30|17:00].
- question: How strong is the night serum?
  context:
  - |
    The Dawn serum contains 12% vitamin C and is meant for every morning. Dusk, the night serum, has 0.3% retinol and should be used twice a week at first. Each 30 ml bottle is fragrance-free.
  answers:
  - |
    [0.3%|12%] retinol.
  - |
    Dusk has 0.3% retinol and should be used twice a [week|day] at first.
  - |
    It's made with 0.3% [retinol|vitamin C], and has no added scent.
- question: What's my data usage?
  context:
  - |
    Line: Mara's phone
    Used: 14 GB
    Allowance: 20 GB
    Resets: 8th of the month

    Line: Tablet
    Used: 5 GB
    Allowance: 5 GB
    Resets: 23rd of the month
    Speed: reduced
  answers:
  - |
    Mara's phone has used [14|5] GB of its 20 GB.
  - |
    The [tablet|phone] has run through its whole allowance and has been slowed down.
  - |
    The phone has 6 GB to go, and the tablet is maxed out until the [23rd|8th].
- question: How long do I get with the driving lesson bundles?
  context:
  - |
    The Starter bundle is 10 hours of lessons for £320 and is valid for three months. Test Ready is 30 hours for £870, valid for a year, and includes use of the car on test day.
  answers:
  - |
    Starter is valid for [three|ten] months and Test Ready for a year.
  - |
    Test Ready gives you twelve months to use up [30|10] hours behind the wheel.
  - |
    Ten hours or thirty. The [bigger|smaller] bundle also lets you borrow the car for your test.
- question: Which sewing machine handles denim?
  context:
  - |
    The Wren has 18 stitches, weighs 5 kg and suits light fabrics. The Ox is built for denim and canvas; it offers just 11 stitches but sews 1,100 a minute, against the Wren's 750.
  answers:
  - |
    The [Ox|Wren].
  - |
    The Ox is built for denim and canvas and offers [11|18] stitches.
  - |
    For jeans you want the Ox, which is also faster at [1,100|750] stitches per [minute|second].
- question: Are my documents approved?
  context:
  - |
    {"verification": [{"document": "passport", "status": "approved", "reviewed_on": "March 3", "rejection_reason": null}, {"document": "utility bill", "status": "rejected", "reviewed_on": "March 5", "rejection_reason": "older than 90 days"}]}
  answers:
  - |
    Your passport was approved on March [3|5], but the utility bill was rejected.
  - |
    We couldn't accept the [utility bill|passport], as it dates from over 90 [days|weeks] ago.
  - |
    [Just the passport has|Both documents have] passed our checks.
- question: When do the farmers' markets run?
  context:
  - |
    The Corn Exchange market runs every Saturday, all year, with about 60 stalls. The smaller one at Willow Park has 25 and is held on Wednesday evenings from May to October. Only the park allows dogs.
  answers:
  - |
    The Corn Exchange market runs every Saturday, [all year|from May to October].
  - |
    Saturdays at the Corn Exchange, and Wednesday [evenings|mornings] at Willow Park between May and October.
  - |
    There's a year-round Saturday market with some [60|25] traders, and a seasonal midweek one where you can bring your dog.
- question: How much does the tax return service cost for freelancers?
  context:
  - |
    Simple Return, for employees, costs $90 and is filed within three days. Sole Trader, for freelancers, costs $240 and takes up to ten. It includes a call with an accountant; the cheaper service offers chat only.
  answers:
  - |
    [$240|$90].
  - |
    Self-employed customers pay $240, and that [gets you a call with an accountant|comes with chat only].
  - |
    Sole Trader costs $240 and takes up to [ten|three] days.
- question: What do the air purifiers cover?
  context:
  - |
    | Model | Room size | Filter life | Noise | App control |
    | Puff | 20 m² | 6 months | 24 dB | no |
    | Gale | 65 m² | 12 months | 33 dB | yes |
  answers:
  - |
    The Puff covers [20|24] m² and the Gale 65 m².
  - |
    The Gale handles rooms of 65 square [metres|feet], and its filter lasts [a year|six months].
  - |
    20 and 65 m². You can run [the larger one|either one] from your phone.
- question: Is my connecting flight delayed?
  context:
  - |
    Your first flight, QL41 to Denver, is on time and leaves from gate B7 at 1:15 pm. The connection, QL906 to Boise, has been pushed back from 5:20 to 6:45 pm because of a late crew. It departs from gate A22.
  answers:
  - |
    Yes, QL906 has been pushed back [from 5:20 to 6:45|from 1:15 to 5:20] pm.
  - |
    The [Boise|Denver] leg is running behind, as the crew is late.
  - |
    It is. You'll now take off at 6:45 pm from gate [A22|B7].
- question: What's the minimum order for printed mugs?
  context:
  - |
    Printed mugs start at 36 pieces, cost $6.50 each and ship in 8 days. Tote bags have a minimum of 100 at $3.20 apiece and ship in 12. A $40 setup fee applies to totes but not mugs.
  answers:
  - |
    [36|100] pieces.
  - |
    You need to order three dozen or more, and there's [no|a $40] setup charge.
  - |
    Printed mugs start at 36 pieces and cost [$6.50|$3.20] each.
- question: Which of my vouchers can I still use?
  context:
  - |
    {"vouchers": [{"code": "SPRING15", "percentOff": 15, "minSpendUsd": 60, "expired": false, "categories": ["shoes", "bags"]}, {"code": "HELLO25", "percentOff": 25, "minSpendUsd": 100, "expired": true, "categories": ["coats"]}]}
  answers:
  - |
    [SPRING15|HELLO25].
  - |
    SPRING15 gives 15% off shoes and [bags|coats].
  - |
    Your 15% code still works as long as you spend [$60|$100] or more. The other has lapsed.
- question: What's the hot yoga class like?
  context:
  - |
    Hot Flow is a fast 60-minute class in a studio heated to 38°C, taught by Anouk. Yin, with Desmond, is slow, lasts 75 minutes and is held at room temperature. Pregnant members should take only the second.
  answers:
  - |
    Hot Flow is a fast [60|75]-minute class in a studio heated to 38°C.
  - |
    It's a brisk hour in the heat, led by [Anouk|Desmond].
  - |
    Expect a quick pace at 38 degrees. If you're expecting a baby, stick to [Yin|Hot Flow].
- question: What do the two funds charge?
  context:
  - |
    The Global Index fund charges 0.15% a year and holds about 3,000 companies. The Green Future fund is actively managed, holds 45, and charges 0.85%. Last year they returned 9% and 6% respectively.
  answers:
  - |
    [0.15% for Global Index and 0.85% for Green Future|0.85% for Global Index and 0.15% for Green Future].
  - |
    Green Future is the pricier one at 0.85% annually, and it gained [6%|9%] last year.
  - |
    The Global Index fund charges 0.15% a [year|month] and holds about [3,000|45] companies.
- question: Which meeting room has video?
  context:
  - |
    Room: Juniper
    Floor: 2
    Seats: 6
    Equipment: whiteboard
    Next free: 10:30

    Room: Sequoia
    Floor: 5
    Seats: 16
    Equipment: video conferencing, projector
    Next free: 14:00
  answers:
  - |
    Sequoia, on floor [5|2].
  - |
    You can hold a video call in Sequoia, which opens up at [2 pm|10:30].
  - |
    Sequoia has video conferencing and a [projector|whiteboard], with [16|6] seats.
- question: How often should I service the petrol mower?
  context:
  - |
    The petrol Rover 46 needs an oil change every 50 hours of use and suits lawns up to 1,200 m². The cordless Whisper 34 needs no servicing beyond a yearly blade sharpening. It is meant for up to 400 m².
  answers:
  - |
    The Rover 46 needs an oil change every 50 [hours|days] of use.
  - |
    Change the oil after each [50|34] hours of mowing.
  - |
    Give it fresh oil every 50 running hours. It's the [battery|petrol] model that only needs its blade sharpened once a year.
- question: Is there a recall on my stroller?
  context:
  - |
    The recall covers the Glide stroller made between January and April 2025, whose front wheel can detach. The Glide Twin, made from March to August, is not affected. Owners of the former will be sent a free wheel kit.
  answers:
  - |
    The recall covers the Glide made between January and [April|August] 2025.
  - |
    Only if it's [a Glide|a Glide Twin] built from January to April 2025, as the front wheel may come off.
  - |
    Affected Glide owners get a wheel kit at no cost. The Twin [isn't part of the recall|is recalled too].
- question: What's the air quality today?
  context:
  - |
    {"stations": [{"area": "Docklands", "aqi": 132, "category": "unhealthy for sensitive groups", "main_pollutant": "ozone", "pollen": null}, {"area": "Upper Heath", "aqi": 41, "category": "good", "main_pollutant": "PM2.5", "pollen": "high"}]}
  answers:
  - |
    The AQI is [132|41] in Docklands, where the main pollutant is [ozone|PM2.5].
  - |
    Upper Heath has clean air today, though there's [plenty of|very little] pollen about.
  - |
    Sensitive people should take care in Docklands[, where the index reads 132|, where pollen is high].
- question: How much is a pint of the stout?
  context:
  - |
    Two guest beers are on this week. Lamplighter is a 6.2% oatmeal stout from Cork at £6.40 a pint. Haymaker, a pale ale brewed in Kent, is 3.9% and £5.10. Only the ale is vegan.
  answers:
  - |
    [£6.40|£5.10].
  - |
    Lamplighter is £6.40 a pint. It's a [6.2%|3.9%] oatmeal stout from [Cork|Kent].
  - |
    A pint will set you back £6.40, and it [isn't|is] suitable for vegans.
- question: When do the scholarships close?
  context:
  - |
    The Marlowe Scholarship gives $8,000 a year to undergraduates and closes on 15 January. The Quill Award is a one-off $3,500 for graduate students. Its deadline is 1 March, and it alone requires an interview.
  answers:
  - |
    The Marlowe Scholarship closes on [15 January|1 March].
  - |
    Undergraduates must apply by 15 January and graduates by 1 March. [The graduate award involves|Both involve] an interview.
  - |
    You have until 1 March for the Quill Award, worth $3,500 [as a single payment|a year].
- question: What are the bowling rates?
  context:
  - |
    | Session | Hours | Per lane per hour | Shoes |
    | Daytime | 10 am to 5 pm | $22 | included |
    | Glow | 8 pm to 1 am | $39 | $5 a pair |
  answers:
  - |
    $22 an hour in the daytime and $39 for Glow, per [lane|person].
  - |
    Between 10 am and [5 pm|8 pm] a lane is $22 hourly, with footwear thrown in.
  - |
    Glow is $39 per lane per hour, and shoes are [$5 a pair|included].
- question: Can I cancel the cheaper rate?
  context:
  - |
    The Advance rate is $148 a night, paid at booking, and cannot be cancelled. The Flexible rate is $179, paid at the hotel; you may cancel it until 6 pm the day before arrival. Parking is extra on both.
  answers:
  - |
    [No, the Advance rate cannot be cancelled|Yes, until 6 pm the day before arrival].
  - |
    No. To keep that option, book Flexible at [$179|$148] and settle up [when you're there|at booking].
  - |
    The $148 rate is locked in once booked, and it [doesn't cover|includes] parking.
- question: How tall do kids need to be for the rides?
  context:
  - |
    Riders must be 140 cm for the Viper, which hits 95 km/h and loops three times. The Mine Cart takes anyone from 100 cm and tops out at 40 km/h. Queues today are 55 and 15 minutes respectively.
  answers:
  - |
    140 cm for the Viper and [100|95] cm for the Mine Cart.
  - |
    A child who's a metre tall can go on the [Mine Cart|Viper].
  - |
    Riders must be 140 cm for the Viper, where the queue today is [55|15] minutes.
- question: Did my backups run?
  context:
  - |
    {"backupJobs": [{"source": "Photos", "lastRun": "02:00", "succeeded": true, "sizeGb": 212, "schedule": "daily", "error": null}, {"source": "Mail", "lastRun": "03:30", "succeeded": false, "sizeGb": 18, "schedule": "weekly", "error": "password expired"}]}
  answers:
  - |
    Photos succeeded at [02:00|03:30], but Mail failed.
  - |
    Your [weekly|daily] mail backup didn't finish because the password is out of date.
  - |
    The [212|18] GB of pictures were saved fine. Mail [hit an error|was saved too].
- question: How long does the gel manicure last?
  context:
  - |
    A classic manicure takes 30 minutes, costs $25 and lasts about five days. Gel takes 50 minutes and costs $44, but it stays on for up to three weeks. Removal is $10 for gel and free for classic polish.
  answers:
  - |
    Up to three [weeks|days].
  - |
    You can get as much as three weeks out of it, and taking it off [costs $10|is free].
  - |
    Gel stays on for up to three weeks. It takes [50|30] minutes and costs $44.
- question: Which depot takes old paint?
  context:
  - |
    The Kiln Lane depot accepts paint, batteries and motor oil, but you must book a slot. Moor End takes furniture and rubble with no booking, and no chemicals or paint. Vans are allowed at Moor End only.
  answers:
  - |
    [Kiln Lane|Moor End].
  - |
    Kiln Lane accepts paint, batteries and [motor oil|rubble].
  - |
    Bring it to Kiln Lane, [after reserving a time|with no booking], and [don't come in a van|feel free to come in a van].
- question: What was on my last two payslips?
  context:
  - |
    Month: September
    Gross: £3,150
    Net: £2,470
    Overtime: 6 hours
    Bonus: none

    Month: October
    Gross: £3,620
    Net: £2,790
    Overtime: 0 hours
    Bonus: £600
  answers:
  - |
    You took home £2,470 in September and [£2,790|£3,620] in October.
  - |
    October's was higher and included [a £600 bonus|6 hours of overtime].
  - |
    September was [£3,150 gross and £2,470 net|£2,470 gross and £3,150 net].
- question: How long does the business visa take?
  context:
  - |
    We process tourist visas in 5 to 8 working days for $70. Business visas take 10 to 15 and cost $160; they also need an invitation letter. The permitted stays are 30 and 90 days respectively.
  answers:
  - |
    [10|5] to 15 working days.
  - |
    Allow up to 15 working days. Once it's issued, you can stay for [90|30] days.
  - |
    Business visas take 10 to 15 working days and cost [$160|$70].
- question: Does the Sport watch have GPS?
  context:
  - |
    The Tempo Sport has GPS and is water-resistant to 100 metres, with a six-day battery. The Tempo Lite lacks GPS and is rated to 30 metres, though it runs for 18 days. Both track sleep.
  answers:
  - |
    Yes, the Tempo Sport has GPS, with [a six|an 18]-day battery.
  - |
    It does, [whereas the Lite doesn't|and so does the Lite].
  - |
    Yes, and it also monitors your sleep and can go [100|30] metres underwater.
- question: Where am I on the waiting lists?
  context:
  - |
    {"waitlists": [{"site": "Brook Allotments", "position": 4, "list_length": 31, "annual_rent_gbp": 55, "estimated_offer": "April"}, {"site": "Chalk Pit Gardens", "position": 19, "list_length": 22, "annual_rent_gbp": 80, "estimated_offer": null}]}
  answers:
  - |
    Position [4|19] at Brook Allotments, out of [31|22].
  - |
    You're fourth in line at Brook and nineteenth at Chalk Pit. We expect an offer in April from [Brook|both].
  - |
    You're nearer the front at Brook, where a plot is [£55|£80] a year.
- question: What does the moving crew cost?
  context:
  - |
    Two movers with a 16-foot truck cost $120 an hour, enough for a one-bedroom home. Four movers with a 26-foot truck cost $210 an hour. Packing materials come free with the larger crew and are $75 otherwise.
  answers:
  - |
    Two movers cost $120 [an hour|a day], and four cost $210.
  - |
    The four-person team is $210 hourly, and you pay [nothing|$75] for packing supplies.
  - |
    From $120 an hour, which gets you a pair of movers and a [16|26]-foot truck.
- question: Which editor will read my manuscript?
  context:
  - |
    Crime submissions go to Hester Vane, who replies within eight weeks and wants the first three chapters. Poetry goes to Caspar Obi. He asks for ten poems and usually answers in four weeks. Neither accepts paper copies.
  answers:
  - |
    Crime submissions go to [Hester Vane|Caspar Obi].
  - |
    If it's poetry, send Caspar [ten|three] poems, and you'll typically hear back in [four|eight] weeks.
  - |
    Hester for crime and Caspar for verse. [Neither of them takes|Only Hester takes] printed manuscripts.
- question: How much does the large solar kit generate?
  context:
  - |
    Our 8-panel kit generates about 2,900 kWh a year and costs £5,200. The 14-panel kit yields about 5,100 kWh for £9,800, a price that includes a battery. They pay for themselves in nine and eleven years respectively.
  answers:
  - |
    About 5,100 kWh a [year|month].
  - |
    The 14-panel kit yields about [5,100|2,900] kWh for £9,800.
  - |
    Roughly 5,100 kWh annually, and you'd earn the cost back in [eleven|nine] years.
- question: When does the sale start for members?
  context:
  - |
    Members can shop the winter sale from 8 pm on 25 December and get 40% off. Everyone else joins at 9 am on the 27th, with 25% off. It ends on 6 January for both.
  answers:
  - |
    At [8 pm|9 am] on 25 December.
  - |
    Members get in early, on the evening of the 25th, and save [40%|25%].
  - |
    Members can shop the sale from 25 December until [6 January|the 27th].
- question: Which guitar is good for a child?
  context:
  - |
    The Sprout is a three-quarter-size guitar with nylon strings, made for ages 7 to 11, at $129. The Drover is full size, steel-strung and $349. It comes with a hard case, the Sprout with a soft bag.
  answers:
  - |
    The Sprout, at [$129|$349].
  - |
    The Sprout has [nylon|steel] strings and is made for ages 7 to 11.
  - |
    Kids from seven to eleven are best off with the smaller Sprout, which includes a [soft bag|hard case].
