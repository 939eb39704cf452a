# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: How fast is a wire to Mexico?
  context:
  - |
    Transfers to Mexico arrive within 30 minutes and carry a flat $4 fee. Those to the Philippines take up to two business days and cost $2. The daily caps are $3,000 and $5,000 respectively.
  answers:
  - |
    Within [30 minutes|two business days].
  - |
    Your money gets there in half an hour or less, and we charge [$4|$2] to send it.
  - |
    Transfers to Mexico arrive within 30 minutes, with a [daily|monthly] cap of [$3,000|$5,000].
- question: Can I refill my prescriptions?
  context:
  - |
    {"prescriptions": [{"drug": "atorvastatin", "strength_mg": 20, "refills_remaining": 3, "auto_refill": true, "next_fill": "Nov 8"}, {"drug": "lisinopril", "strength_mg": 10, "refills_remaining": 0, "auto_refill": false, "next_fill": null}]}
  answers:
  - |
    You have 3 refills remaining for [atorvastatin|lisinopril].
  - |
    The atorvastatin [20|10] mg will be topped up automatically on November 8.
  - |
    Your lisinopril has run out of refills, [and no fill is scheduled|but its next fill is Nov 8].
- question: Which bakery does gluten-free?
  context:
  - |
    The Mill Road shop bakes sourdough and rye daily and has twelve seats. Our Quayside shop is takeaway only, and everything made there is gluten-free. They close on Mondays and Sundays respectively.
  answers:
  - |
    [Quayside|Mill Road].
  - |
    Head to Quayside, where nothing they bake has gluten. It's shut on [Sundays|Mondays].
  - |
    Everything made at the Quayside shop is gluten-free, and it [is takeaway only|has twelve seats].
- question: How heavy is the two-person tent?
  context:
  - |
    The Bivvy 1 weighs 900 g and packs down to 30 cm. The Col 2, for two people, weighs 1.6 kg and packs to 42 cm. It has two doors, while the smaller tent makes do with one.
  answers:
  - |
    [1.6 kg|900 g].
  - |
    The Col 2 weighs 1.6 kg and packs to [42|30] cm.
  - |
    You'd be carrying 1.6 [kilos|pounds], and you get [a door each|a single door].
- question: What baggage comes with the Classic fare?
  context:
  - |
    | Fare | Cabin bag | Checked bag | Changes |
    | Light | 7 kg | none | not allowed |
    | Classic | 10 kg | 23 kg | €40 |
    | Flex | 10 kg | 32 kg | free |
  answers:
  - |
    A 10 kg cabin bag and a [23|32] kg checked bag.
  - |
    You may take [10 kg on board and put 23 kg in the hold|23 kg on board and put 10 kg in the hold].
  - |
    Classic lets you check 23 kg. Switching flights [costs €40|is free].
- question: Who is my account manager now?
  context:
  - |
    Until 31 March your account was managed by Pavel Strand in the Oslo office. Lucia Ferrand, based in Madrid, took over on 1 April. Pavel still handles your hardware leases, but renewals now go to her.
  answers:
  - |
    [Lucia Ferrand|Pavel Strand], since 1 April.
  - |
    Lucia Ferrand, based in [Madrid|Oslo], took over on 1 April.
  - |
    Lucia looks after you these days, though you should keep going to Pavel about [leased equipment|renewals].
- question: How long is version 8 supported?
  context:
  - |
    Gantry 8 is a long-term release and gets security patches until June 2030. Gantry 9 adds ARM builds, but its patches end in December 2028. They need Java 17 and Java 21 respectively.
  answers:
  - |
    Until [June 2030|December 2028].
  - |
    Security fixes keep coming through June 2030, which is [longer than|not as long as] for version 9.
  - |
    Gantry 8 gets security patches until June 2030 and needs Java [17|21].
- question: What did I book at the spa?
  context:
  - |
    {"reservations": [{"treatment": "hot stone massage", "startTime": "11:00", "durationMin": 75, "therapist": "Yara", "prepaid": true}, {"treatment": "seaweed facial", "startTime": "14:15", "durationMin": 40, "therapist": "Colm", "prepaid": false}]}
  answers:
  - |
    A hot stone massage at 11:00 with [Yara|Colm], and a seaweed facial at 14:15.
  - |
    You have a [75|40]-minute massage in the morning and a facial after lunch.
  - |
    A massage and a facial. You've already paid for [the massage|both].
- question: What's included in the Deluxe wash?
  context:
  - |
    The Quick wash, $9, is a soap and rinse that takes five minutes. Deluxe adds wax and an underbody spray for $17. Showroom, at $38, has all of that plus interior vacuuming and takes half an hour.
  answers:
  - |
    Soap, rinse, wax and [an underbody spray|interior vacuuming].
  - |
    Deluxe adds wax and an underbody spray for [$17|$38].
  - |
    Your car gets washed, waxed and sprayed underneath. To have the inside vacuumed, choose [Showroom|Quick].
- question: When is the water off on my street?
  context:
  - |
    Mains work will cut the water on Larch Avenue on Tuesday from 9 am to 1 pm. Pump Lane follows on Wednesday, from 11 am to 4 pm. Bottled water will be left only at Pump Lane homes.
  answers:
  - |
    On Larch Avenue, it's Tuesday from 9 am to [1 pm|4 pm].
  - |
    Larch Avenue loses supply on [Tuesday and Pump Lane on Wednesday|Wednesday and Pump Lane on Tuesday].
  - |
    If you live on Pump Lane, expect dry taps from [11|9] until 4 on Wednesday. We'll drop off bottles for you.
- question: What do the two ski passes cost?
  context:
  - |
    Pass: Valley
    Lifts: 14
    Adult day price: €46
    Night skiing: included

    Pass: Summit
    Lifts: 37
    Adult day price: €63
    Night skiing: not included
    Glacier access: included
  answers:
  - |
    €46 for Valley and [€63|€37] for Summit, per adult per day.
  - |
    An adult pays €63 a day for Summit, which opens up 37 lifts and [the glacier|night skiing].
  - |
    Valley is €46 a [day|week] with [14|37] lifts, and Summit is €63.
- question: Is the inkjet cheaper to run?
  context:
  - |
    The J40 inkjet sells for $119 and costs about 8 cents a page. The L70 laser is $249 up front, yet only 2 cents a page. It prints in black alone, whereas the J40 does colour.
  answers:
  - |
    No, the J40 costs about [8|2] cents a page.
  - |
    No. It's cheaper to buy, at [$119|$249], but each page costs more than on the laser.
  - |
    The laser wins on running costs, [although it can't do|and it also does] colour.
- question: When do my domains expire?
  context:
  - |
    {"domains": [{"name": "fernandfig.example", "expires_on": "2028-03-09", "auto_renew": true, "addons": ["privacy", "email"]}, {"name": "figstudio.example", "expires_on": "2027-07-22", "auto_renew": false, "addons": []}]}
  answers:
  - |
    fernandfig.example expires on [2028-03-09|2027-07-22].
  - |
    figstudio.example runs out first, on 22 July 2027, and [won't|will] renew by itself.
  - |
    In July 2027 and March 2028. The [later|earlier] one has privacy and email attached.
- question: How long is the half-day fishing charter?
  context:
  - |
    The half-day charter leaves at 6 am, stays out four hours and targets mackerel. The full-day trip leaves at 5 am and spends nine hours after tuna. Rods are supplied on both, lunch only on the longer one.
  answers:
  - |
    [Four|Nine] hours.
  - |
    You'll set off at [six|five] and spend four hours fishing for [mackerel|tuna].
  - |
    The half-day charter stays out four hours, and [rods are|rods and lunch are] supplied.
- question: What is the rate on the five-year fix?
  context:
  - |
    Our two-year fixed mortgage is at 4.9% with no arrangement fee. The five-year fix is at 4.3% and carries a £999 fee. Overpayments are capped at 10% a year on the first and 5% on the second.
  answers:
  - |
    [4.3%|4.9%].
  - |
    The five-year fix is at 4.3% and carries [a £999|no arrangement] fee.
  - |
    You'd lock in 4.3% and could pay off up to [5%|10%] extra each [year|month].
- question: Where is my luggage?
  context:
  - |
    We traced both of your bags. The red suitcase is in Vienna and will be flown in tonight on the 21:40 service. The grey duffel has already reached Dublin and is waiting at desk 6.
  answers:
  - |
    The red suitcase is in [Vienna|Dublin] and will be flown in tonight.
  - |
    You can collect the [grey duffel|red suitcase] from desk 6; the other bag flies in this evening.
  - |
    [One bag has|Both bags have] made it to Dublin.
- question: Is the chair in stock anywhere?
  context:
  - |
    {"product": "Tove armchair", "stores": [{"store": "Northgate", "unitsInStock": 0, "restockDate": "Feb 17", "onDisplay": true}, {"store": "Riverside", "unitsInStock": 6, "restockDate": null, "onDisplay": false}]}
  answers:
  - |
    Yes, [Riverside|Northgate] has 6 units in stock.
  - |
    Riverside has six. Northgate is sold out until February [17|6].
  - |
    You can buy one at Riverside, [but it's only on show at Northgate|where it's also on display].
- question: What's the difference between your hot desks and fixed desks?
  context:
  - |
    A hot desk is €140 a month and can be used on weekdays from 8 to 6. A fixed desk is €260, with round-the-clock entry and a locker. Members get two and ten meeting-room hours a month respectively.
  answers:
  - |
    A fixed desk is [€260|€140] a month, with round-the-clock entry and a locker.
  - |
    Hot deskers can come in only on weekdays, and get [two|ten] hours of meeting space each month.
  - |
    The fixed desk costs more but lets you in at any hour, and it includes ten meeting-room hours a [month|week].
- question: Which kitten is ready to adopt?
  context:
  - |
    Biscuit, a ginger male of 14 weeks, is vaccinated and can go home today. His companion Sloe is a black female, 10 weeks old. She needs one more injection and will be ready on 20 May.
  answers:
  - |
    Biscuit, the [ginger male|black female].
  - |
    Biscuit is [14|10] weeks old, vaccinated, and can go home today.
  - |
    You could take [Biscuit|Sloe] with you right away. The other kitten still has a shot to get.
- question: How many calories are in the falafel bowl?
  context:
  - |
    | Bowl | Calories | Protein | Allergens |
    | Falafel | 610 | 19 g | sesame |
    | Teriyaki salmon | 720 | 38 g | fish, soy |
    | Chipotle chicken | 680 | 44 g | milk |
  answers:
  - |
    [610|680].
  - |
    The falafel bowl has 610 calories and [19|38] g of protein.
  - |
    At 610 it's the lightest of the three. Do note that it contains [sesame|soy].
- question: How long do I have to return a laptop?
  context:
  - |
    Clothing can be returned within 60 days and we pay the postage. For electronics, including laptops, the window is 14 days, and opened boxes incur a 10% restocking fee. Both need proof of purchase.
  answers:
  - |
    [14|60] days.
  - |
    You've got two weeks, and we keep [10%|14%] if the box has been opened.
  - |
    For laptops the window is 14 [days|weeks], and you need proof of purchase.
- question: What size is the Pro tablet's screen?
  context:
  - |
    The Slate Mini has an 8-inch screen and lasts 15 hours on a charge. The Slate Pro has a 13-inch screen and lasts 11. A stylus is in the box with the Pro but sold separately for the Mini.
  answers:
  - |
    [13|11] inches.
  - |
    The Slate Pro has a 13-inch screen and lasts [11|15] hours on a charge.
  - |
    Its display measures 13 inches, and the pen [is included|is sold separately].
- question: Who can edit in our workspace?
  context:
  - |
    {"members": [{"name": "Odile", "role": "admin", "permissions": ["view", "edit", "billing"], "mfa_enabled": true}, {"name": "Ransom", "role": "editor", "permissions": ["view", "edit"], "mfa_enabled": false}, {"name": "Teo", "role": "guest", "permissions": ["view"], "mfa_enabled": true}]}
  answers:
  - |
    Odile and [Ransom|Teo].
  - |
    Everyone but Teo can make changes, and [only Odile has|both of them have] billing access.
  - |
    Odile, the [admin|guest], and Ransom, the editor, have edit permission.
- question: When does the museum's print exhibition end?
  context:
  - |
    Ink and Iron, our print exhibition, runs from 4 March to 28 June in the East Wing and is free. Deep Time, on fossils, runs from 15 April to 6 September in the basement. Tickets for it are $14.
  answers:
  - |
    On [28 June|6 September].
  - |
    Ink and Iron runs from [4 March|15 April] to 28 June.
  - |
    You have until 28 June to catch it, and entry [costs nothing|is $14].
- question: Does the basic boiler plan cover radiators?
  context:
  - |
    Boiler Care, £13 a month, covers the boiler and its controls. Home Care, £21 a month, extends that to radiators and plumbing. An annual service comes with both, but only Home Care waives the £60 call-out fee.
  answers:
  - |
    No, Boiler Care covers the boiler and [its controls|plumbing].
  - |
    For radiators you'd need to move up to Home Care, at [£21|£13] monthly.
  - |
    It doesn't. You do get a yearly service, [but each visit for a call-out costs £60|and the £60 call-out fee is waived].
- question: What are my seats for the two shows?
  context:
  - |
    Show: The Winter Tailor
    Date: Friday 9 May, 7:30 pm
    Seats: Stalls F12 and F13
    Delivery: e-ticket

    Show: Brass at Midnight
    Date: Sunday 25 May, 9 pm
    Seats: Balcony B4 and B5
    Delivery: box office pickup
  answers:
  - |
    [Stalls F12 and F13|Balcony B4 and B5] for The Winter Tailor.
  - |
    You're in the stalls on the 9th and up in the balcony on the 25th, when the show starts at [9|7:30] pm.
  - |
    For Brass at Midnight you have B4 and B5, and your tickets will be [waiting at the box office|sent as e-tickets].
- question: How much is the intensive Spanish course?
  context:
  - |
    The intensive Spanish course meets five mornings a week for a month and costs €520. The evening course meets twice a week for three months and costs €390. Class sizes are capped at 8 and 14 respectively.
  answers:
  - |
    [€520|€390].
  - |
    It comes to €520 for the month, in a group of no more than [eight|fourteen].
  - |
    The intensive course costs €520 and meets [five mornings|two evenings] a week.
- question: Which outage affected payments?
  context:
  - |
    There were two incidents last week. On Monday an expired certificate took search down for 25 minutes. On Thursday a failed database upgrade blocked payments for 90 minutes. No data was lost in either.
  answers:
  - |
    The one on [Thursday|Monday].
  - |
    Customers couldn't pay for an hour and a half on Thursday, because of [a database upgrade that went wrong|an expired certificate].
  - |
    On Thursday a failed database upgrade blocked payments for [90|25] minutes. No data was lost.
- question: Which charger is free right now?
  context:
  - |
    {"chargers": [{"site": "Tannery Square", "powerKw": 150, "freeStalls": 0, "totalStalls": 4, "pricePerKwh": 0.69}, {"site": "Abbey Retail Park", "powerKw": 50, "freeStalls": 3, "totalStalls": 8, "pricePerKwh": 0.52}], "currency": "GBP"}
  answers:
  - |
    Abbey Retail Park has [3|4] of its 8 stalls free.
  - |
    Try Abbey Retail Park, which delivers [50|150] kW at [52p|69p] a kilowatt-hour.
  - |
    Every bay at [Tannery Square|Abbey Retail Park] is taken, so go to the other site.
- question: What tyres do you recommend for snow?
  context:
  - |
    The Nordvik winter tyre is rated for snow and ice, costs $142 and should last 30,000 miles. The Tourline is a summer tyre at $108; it lasts 55,000. Fitting is free when you buy four of either.
  answers:
  - |
    The Nordvik, at [$142|$108].
  - |
    The Nordvik is rated for snow and ice and should last [30,000|55,000] miles.
  - |
    Go with the [Nordvik|Tourline]. Buy a set of four and we'll put them on at no charge.
- question: When is my sofa coming?
  context:
  - |
    Your purchase comes in two deliveries. The dining table arrives on 11 July between 8 and 11 am, flat-packed. The sofa follows on 24 July between 1 and 5 pm, and our crew will assemble it.
  answers:
  - |
    On [24|11] July, between 1 and 5 pm.
  - |
    Expect it on the afternoon of 24 July. We'll put [it|it and the table] together for you.
  - |
    The sofa arrives on 24 July between [1|11 am] and 5 pm.
- question: What are the API limits on Growth?
  context:
  - |
    | Tier | Requests per minute | Projects | Support |
    | Hobby | 60 | 2 | forum |
    | Growth | 600 | 10 | email |
    | Scale | 3,000 | 50 | phone |
  answers:
  - |
    600 requests per [minute|second].
  - |
    Growth allows [600|3,000] calls a minute and up to [ten|fifty] projects.
  - |
    Growth has 600 requests per minute, 10 projects and [email|phone] support.
- question: Can I get a same-day dry clean?
  context:
  - |
    Our Station Parade counter offers same-day cleaning on items left before 10 am. The Hilltop counter takes three days, but it alone handles leather and wedding dresses. A suit is £16 at either.
  answers:
  - |
    Yes, at [Station Parade|Hilltop].
  - |
    Drop your things at Station Parade before ten and they'll be done that day[, though leather has to go to Hilltop|, leather included].
  - |
    Station Parade offers same-day cleaning on items left [before|after] 10 am.
- question: How hard is the Falls trail?
  context:
  - |
    The Falls trail is an easy 3-mile loop that climbs 400 feet. The Saddle trail is strenuous, gaining 2,600 feet over 9 miles. A permit is needed for the latter, and it closes in November.
  answers:
  - |
    It's an easy [3|9]-mile loop.
  - |
    Not hard at all: you gain just 400 [feet|metres] on the way round.
  - |
    It's a gentle walk. The tough one, which needs a permit, is the [Saddle|Falls] trail.
- question: What subscriptions do I have?
  context:
  - |
    {"subscriptions": [{"title": "The Weekend Review", "format": "print", "price_usd": 96, "billing_period": "year", "status": "active"}, {"title": "Puzzle Daily", "format": "digital", "price_usd": 5, "billing_period": "month", "status": "paused", "resumes_on": null}]}
  answers:
  - |
    The Weekend Review in print at $96 a [year|month], and Puzzle Daily at $5 a month.
  - |
    You have two. Puzzle Daily is on hold [with no restart date set|until next month].
  - |
    Your [paper|digital] copy of The Weekend Review is still running, while Puzzle Daily is [paused|active too].
- question: How much leave do part-timers get?
  context:
  - |
    Full-time staff receive 26 days of paid leave a year and may carry five over. Part-time staff receive 15 and may carry over three. Both groups must give two weeks' notice for any break longer than four days.
  answers:
  - |
    [15|26] days a year.
  - |
    Part-time staff receive 15 days of paid leave and may carry over [three|five].
  - |
    They're entitled to fifteen paid days annually. Longer breaks, of over four days, take [a fortnight's|four days'] notice.
- question: Does the outdoor camera need wiring?
  context:
  - |
    The Porch camera is weatherproof and runs on a battery that lasts six months. The indoor Nook must be plugged in. It records in 4K, compared with 1080p on the Porch, and has a privacy shutter.
  answers:
  - |
    No, the Porch runs on a battery that lasts six [months|weeks].
  - |
    It doesn't; only the [Nook|Porch] needs a socket.
  - |
    No wires are needed. It's battery-powered and films in [1080p|4K].
- question: What's my thermostat set to?
  context:
  - |
    Zone: Living room
    Current: 19°C
    Target: 21°C
    Heating: on
    Humidity: 44%

    Zone: Bedroom
    Current: 18°C
    Target: 16°C
    Heating: off
    Humidity: 52%
  answers:
  - |
    [21|19]°C in the living room and 16°C in the bedroom.
  - |
    The living room is warming up [from 19°C to 21°C|from 18°C to 21°C].
  - |
    The bedroom target is [16|18]°C, and its heating is [off|on].
- question: How many photos come with the half-day wedding package?
  context:
  - |
    The half-day package gives you one photographer for five hours and 250 edited pictures, at $1,400. The full-day package brings two photographers, 600 pictures and a printed album for $2,900. Galleries are ready within six weeks for both.
  answers:
  - |
    [250|600] edited pictures.
  - |
    You'll receive 250 finished shots[ within six weeks| and a printed album].
  - |
    The half-day package gives you 250 edited pictures from [one photographer|two photographers], at $1,400.
- question: When does the airport coach run?
  context:
  - |
    Route X1 goes to the airport every 15 minutes from 4 am until 11 pm. Route X2 serves the cruise port hourly, from 7 am until 6 pm. Singles cost $12 and $8 respectively.
  answers:
  - |
    Every 15 minutes from [4 am|7 am] until 11 pm.
  - |
    There's an X1 [four times an hour|hourly], with the service ending at 11 at night.
  - |
    Coaches run from 4 am to 11 pm, and a one-way ticket is [$12|$8].
- question: Did my deployments succeed?
  context:
  - |
    {"deployments": [{"environment": "staging", "version": "2.14.0", "result": "success", "triggeredBy": "Mirela", "failedChecks": []}, {"environment": "production", "version": "2.13.4", "result": "failed", "triggeredBy": "Anselm", "failedChecks": ["smoke test", "health probe"]}]}
  answers:
  - |
    [Staging went through but production didn't|Production went through but staging didn't].
  - |
    The production deployment of [2.13.4|2.14.0] failed the smoke test and health probe.
  - |
    The one [Mirela|Anselm] started worked. The other tripped two checks.
- question: Which rose is better for shade?
  context:
  - |
    Pale Abbess is a white climber that reaches four metres and tolerates shade. Ember Queen, a red shrub rose, needs full sun and stays around one metre. The shrub is strongly scented, while the climber has no scent.
  answers:
  - |
    Pale Abbess, a [white|red] climber.
  - |
    Pale Abbess tolerates shade and reaches [four metres|around one metre].
  - |
    Pale Abbess copes without much sun, [though it has no fragrance|and it is strongly scented].
- question: What does the student card cost?
  context:
  - |
    The Campus credit card has no annual fee, a $1,000 limit and 1% cash back, and is for students. The Voyager costs $95 a year and pays 3% on travel. Only Voyager is free of foreign transaction fees.
  answers:
  - |
    The Campus card has [no|a $95] annual fee.
  - |
    There's nothing to pay yearly, and you earn [1%|3%] back.
  - |
    It has no yearly charge, [but you'll pay|and you won't pay] fees on purchases abroad.
- question: How big is the medium skip?
  context:
  - |
    | Skip | Volume | Bin bags | Hire period | Price |
    | Mini | 2 cubic yards | 25 | 7 days | £110 |
    | Medium | 4 cubic yards | 45 | 10 days | £175 |
  answers:
  - |
    4 cubic [yards|metres].
  - |
    It swallows [45|25] bags of rubbish, and you can keep it for [ten|seven] days.
  - |
    The medium skip is 4 cubic yards and the price is [£175|£110].
- question: When is the half marathon start?
  context:
  - |
    The half marathon starts at 8:30 from Castle Green, and the 10K at 9:45 from the rowing club. Both finish in the stadium. Runners have three hours and 100 minutes respectively to complete the course.
  answers:
  - |
    At [8:30|9:45], from Castle Green.
  - |
    You set off from [Castle Green|the rowing club] at half past eight and end up in the stadium.
  - |
    The half marathon starts at 8:30, and runners have [three hours|100 minutes] to complete the course.
- question: Are my glasses ready?
  context:
  - |
    Your reading glasses, in the tortoiseshell frame, came back from the lab on Monday and are paid for. The sunglasses are still being tinted and are expected on the 16th. There is £72 left to pay on those.
  answers:
  - |
    The [reading glasses|sunglasses] came back from the lab on Monday.
  - |
    Your readers are back, with [nothing|£72] owing. The other pair should be in on the 16th.
  - |
    One pair is. We're still adding the tint to your sunglasses, which should arrive on [the 16th|Monday].
- question: What are the tides like at the two beaches?
  context:
  - |
    {"beaches": [{"name": "Gull Sands", "high_tide": "10:42", "low_tide": "16:55", "wave_height_m": 0.6, "lifeguard_on_duty": true}, {"name": "Black Ness", "high_tide": "11:18", "low_tide": "17:30", "wave_height_m": 2.1, "lifeguard_on_duty": false}]}
  answers:
  - |
    At Gull Sands, [high tide is 10:42 and low tide is 16:55|high tide is 16:55 and low tide is 10:42].
  - |
    The water peaks at [11:18|10:42] at Black Ness, where waves are 2.1 metres.
  - |
    High water comes earlier at Gull Sands, and there's a lifeguard [only there|at both beaches].
- question: Who should I see about a knee injury?
  context:
  - |
    Dr. Amadi treats knees and hips at our Westfield clinic; her next opening is 3 December. Dr. Lindqvist specialises in shoulders and works at Parkside. He can see patients from 19 November. Both require a referral.
  answers:
  - |
    [Dr. Amadi|Dr. Lindqvist].
  - |
    Dr. Amadi treats knees at our [Westfield|Parkside] clinic.
  - |
    Book with Dr. Amadi, who can fit you in on [3 December|19 November]. You'll have to be referred first.
- question: How many screens can I stream on?
  context:
  - |
    With Ads costs $6 a month and streams on one screen. Standard, at $13, removes the ads and allows two. Household allows five screens for $19 and is the only plan with offline downloads.
  answers:
  - |
    One, two or [five|six], depending on your plan.
  - |
    Standard lets you watch on [two|five] devices with no commercials[| and offline downloads].
  - |
    Household allows five screens for [$19|$13] a month.
- question: What happened to my two offers?
  context:
  - |
    You made offers on two lots. The seller accepted your $340 for the walnut bureau, and payment is due by Friday. Your $125 for the brass lamp was declined, but its owner has countered at $160.
  answers:
  - |
    Your $340 for the walnut bureau was [accepted|declined].
  - |
    The bureau is yours. The lamp's seller said no and is asking [$160|$125] instead.
  - |
    One was turned down and one went through, so you need to pay for the [bureau|lamp] by Friday.
