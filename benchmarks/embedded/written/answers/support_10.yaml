# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: How much is a tandem skydive?
  context:
  - |
    A tandem jump from 10,000 feet costs £199 and gives 30 seconds of freefall. Going up to 15,000 feet costs £289 and doubles the freefall. Video is included with the higher jump and is £70 extra otherwise.
  answers:
  - |
    £199 from [10,000|15,000] feet.
  - |
    The higher jump is £289, and you fall for [a full minute|30 seconds].
  - |
    A jump from 10,000 feet costs £199, and video is [£70 extra|included].
- question: What's left on my gift cards?
  context:
  - |
    {"gift_cards": [{"ending": "2208", "original_usd": 100, "remaining_usd": 37.50, "expires": "December 2028", "online_only": false}, {"ending": "6651", "original_usd": 50, "remaining_usd": 50, "expires": null, "online_only": true}]}
  answers:
  - |
    The card ending 2208 has [$37.50|$100] remaining.
  - |
    You haven't touched the $50 card, which [shows no expiry date|expires in December 2028].
  - |
    $37.50 and $50. The one ending [6651|2208] can't be spent in a shop.
- question: Which kettle is faster?
  context:
  - |
    The steel Rapid kettle boils a cup in 45 seconds and holds 1.7 litres. The gooseneck Pour takes 80 seconds and holds 0.9 litres. It lets you set the temperature, which the Rapid does not.
  answers:
  - |
    The Rapid boils a cup in [45|80] seconds.
  - |
    The steel one is quicker and also holds [more|less] water.
  - |
    The Rapid wins on speed, [but only the Pour lets you|and it also lets you] pick a temperature.
- question: What does the lake cabin sleep?
  context:
  - |
    Loon Cabin, on the lake, sleeps six and comes with a canoe. Spruce Cabin is in the woods, sleeps three and has a sauna. The minimum stays are four nights and two nights respectively.
  answers:
  - |
    [Six|Three] people.
  - |
    Loon Cabin sleeps six and comes with a [canoe|sauna].
  - |
    There's room for six, and you have to book at least [four|two] nights.
- question: What do I pay to see a specialist?
  context:
  - |
    | Plan | GP visit | Specialist | Deductible | Referral needed |
    | Bronze | $40 | $90 | $6,000 | yes |
    | Gold | $15 | $35 | $1,200 | no |
  answers:
  - |
    [$90|$40] on Bronze and $35 on Gold.
  - |
    Gold members pay $35 and [can book directly|need a referral].
  - |
    On Bronze a specialist is $90, and the deductible is [$6,000|$1,200].
- question: When are the two webinars?
  context:
  - |
    Getting Started is on 5 March at 10 am and lasts 40 minutes. Advanced Reporting follows on 12 March at 3 pm and runs for 90. The first will be recorded, but the second is live only.
  answers:
  - |
    Getting Started is on 5 March at [10 am|3 pm], and Advanced Reporting is on 12 March.
  - |
    On 5 and 12 March. You can catch up later on [the first|both].
  - |
    The reporting session takes [an hour and a half|40 minutes] on the afternoon of 12 March.
- question: Why is one of my orders late?
  context:
  - |
    Order 7714, the desk lamp, was delivered on Monday and left with a neighbour. Order 7720, the rug, is held at customs in Rotterdam. It was due on the 8th and is now expected on the 19th.
  answers:
  - |
    Order [7720|7714] is held at customs in Rotterdam.
  - |
    Customs has stopped your rug, so its arrival has slipped [from the 8th to the 19th|from Monday to the 8th].
  - |
    The [rug|desk lamp] is stuck in Rotterdam. Your other parcel is with a neighbour.
- question: What's the weekend forecast?
  context:
  - |
    {"city": "Asheville", "days": [{"day": "Saturday", "condition": "thunderstorms", "high_f": 78, "low_f": 61, "rain_chance": 85, "alerts": ["flash flood watch"]}, {"day": "Sunday", "condition": "sunny", "high_f": 84, "low_f": 57, "rain_chance": 10, "alerts": []}]}
  answers:
  - |
    Saturday has thunderstorms, with a high of [78|84]°F and a low of [61|57]°F.
  - |
    A stormy start, then sunshine on Sunday, when the odds of rain are [just 10%|85%].
  - |
    Sunday looks the better day. Watch out for sudden flooding on [Saturday|both days].
- question: Can the standing desk hold two monitors?
  context:
  - |
    The Rise desk has one motor, lifts 60 kg and adjusts from 72 to 118 cm. The Rise Max has two, lifts 125 kg and goes from 62 to 128 cm. Either will take two monitors.
  answers:
  - |
    Yes, either will. The Rise lifts [60|125] kg.
  - |
    Both can, and the [twin|single]-motor Max manages 125 kilos.
  - |
    Yes. The Rise takes two monitors and adjusts from 72 to [118|128] cm.
- question: How long is the wait for a table?
  context:
  - |
    At our Old Town restaurant the wait is currently 45 minutes, and the terrace is closed. The Marina restaurant can seat you in 10, indoors or out. Their kitchens close at 11 pm and 9:30 pm respectively.
  answers:
  - |
    [45 minutes at Old Town, 10 at the Marina|10 minutes at Old Town, 45 at the Marina].
  - |
    You'll sit down sooner at the Marina, where food is served until [9:30|11] pm.
  - |
    At Old Town the wait is 45 minutes, and [the terrace is closed|you can sit indoors or out].
- question: What are my loans?
  context:
  - |
    Loan: Car
    Balance: $8,940
    Rate: 6.1%
    Monthly payment: $310
    Autopay: on

    Loan: Home improvement
    Balance: $3,275
    Rate: 9.4%
    Monthly payment: $145
    Autopay: off
  answers:
  - |
    Your car loan has a balance of $8,940 at a rate of [6.1%|9.4%].
  - |
    You owe $3,275 for home improvements and pay [$145|$310] towards it each [month|week].
  - |
    You have a car loan and a home improvement loan. Payments go out automatically for [the car|both].
- question: Which telescope is better for planets?
  context:
  - |
    The Kestrel 90 is a refractor that gives sharp views of planets and weighs 4 kg with its tripod. The Barrel 200, a reflector, is better for faint galaxies. It weighs 21 kg and its mirrors need occasional alignment.
  answers:
  - |
    The Kestrel 90, a [refractor|reflector].
  - |
    The Kestrel 90 gives sharp views of planets and weighs [4|21] kg.
  - |
    Pick the [Kestrel for planets and the Barrel|Barrel for planets and the Kestrel] for dim galaxies.
- question: How much does a locksmith call-out cost at night?
  context:
  - |
    Daytime call-outs, from 7 am to 7 pm, cost $85, and we arrive within an hour. At night the charge is $150 and the wait can reach two hours. Parts are extra at any time.
  answers:
  - |
    [$150|$85], plus parts.
  - |
    After 7 pm you'll pay $150, and we [may take up to two hours|arrive within an hour].
  - |
    At night the charge is $150, and parts are [extra|included].
- question: What's in my basket?
  context:
  - |
    {"cart": [{"name": "Merino socks", "colour": "rust", "quantity": 3, "unitPriceGbp": 12, "giftWrap": false}, {"name": "Canvas cap", "colour": "olive", "quantity": 1, "unitPriceGbp": 22, "giftWrap": true}], "promoCode": null, "totalGbp": 58}
  answers:
  - |
    Three [rust|olive] merino socks at £12 each and one canvas cap.
  - |
    Socks and a cap, coming to £58. We'll wrap the [cap|socks] as a present.
  - |
    You have socks and a [£22|£12] cap, with [no promo code|a promo code] applied.
- question: How long does the dental whitening take?
  context:
  - |
    In-chair whitening is done in one 90-minute visit and costs £450. The home kit, at £280, is worn overnight for two weeks. Results last about a year and 18 months respectively, and both begin with a check-up.
  answers:
  - |
    One [90|18]-minute visit, or two weeks with the home kit.
  - |
    At the surgery it's over in an hour and a half, and the effect holds for around [a year|18 months].
  - |
    The home kit is worn overnight for two [weeks|nights] and costs [£280|£450].
- question: Which bus pass covers night buses?
  context:
  - |
    The City pass is $58 a month and is valid in zones 1 and 2 until midnight. The Region pass, $96, covers all five zones as well as night buses. Students get a third off the City pass only.
  answers:
  - |
    The Region pass, at [$96|$58].
  - |
    The Region pass covers [all five zones|only zones 1 and 2] as well as night buses.
  - |
    You'd need the Region pass, and students [get no discount on|get a third off] it.
- question: What do the 3D printing materials cost?
  context:
  - |
    | Material | Price per gram | Heat limit | Lead time |
    | PLA | $0.08 | 55°C | 2 days |
    | Nylon | $0.30 | 120°C | 6 days |
    | Resin | $0.22 | 70°C | 4 days |
  answers:
  - |
    PLA is $0.08 per gram, nylon [$0.30|$0.22].
  - |
    Resin sits in the middle at 22 cents a [gram|kilo], and takes [four|six] days.
  - |
    Nylon is the dearest, at 30 cents a gram, but it stands up to [120|70]°C.
- question: Who do I contact about a leak?
  context:
  - |
    For leaks and other repairs, call the caretaker, Mr Dunmore, who lives in flat 1 and answers until 10 pm. Rent questions go to Ms Achterberg at the agency. She works from 9 to 5 and prefers email.
  answers:
  - |
    [Mr Dunmore|Ms Achterberg], the caretaker.
  - |
    Ring Mr Dunmore, who picks up until [ten at night|five].
  - |
    For leaks, call the caretaker, who [lives in flat 1|prefers email].
- question: What did the game patches change?
  context:
  - |
    Patch 1.6 added the Frostmarch map and raised the level cap from 50 to 60. Patch 1.7, a 3 GB download, introduced cross-play and cut archer damage by 8%. The earlier patch was 14 GB.
  answers:
  - |
    Patch [1.6|1.7] raised the level cap from 50 to 60.
  - |
    Cross-play came with [1.7|1.6], along with [weaker|stronger] archers.
  - |
    The [14|3] GB patch brought a new map, Frostmarch.
- question: Are my expense reports paid?
  context:
  - |
    {"reports": [{"title": "Berlin trade fair", "amount_eur": 742, "status": "reimbursed", "approver": "Ottoline", "missing_receipts": []}, {"title": "Client dinner", "amount_eur": 168, "status": "on_hold", "approver": "Gareth", "missing_receipts": ["taxi"]}]}
  answers:
  - |
    The Berlin trade fair report was reimbursed for [€742|€168].
  - |
    The dinner claim is stalled, and we don't have your [taxi|dinner] receipt.
  - |
    Berlin has been paid back. The other, which [Gareth|Ottoline] signs off, is [on hold|reimbursed too].
- question: What size tank do I need for the starter fish kits?
  context:
  - |
    The Betta kit is a 20-litre tank with a heater, meant for a single fish. The Community kit holds 110 litres and suits up to 25 small fish. Change a quarter of the water weekly in the first and fortnightly in the second.
  answers:
  - |
    [20|25] litres for the Betta kit and 110 for the Community kit.
  - |
    A lone betta gets 20 litres, and you swap a quarter of that every [week|two weeks].
  - |
    The Community kit holds 110 [litres|gallons] and suits up to 25 small fish.
- question: How much is the season ticket in the family stand?
  context:
  - |
    Season tickets in the Family Stand are £310 for adults and £60 for children. In the Main Stand they are £540 and £190. Main Stand seats are covered and include cup games; the others include league matches only.
  answers:
  - |
    £310 for adults and [£60|£190] for children.
  - |
    A grown-up pays [£310|£540], which gets you into [just the league fixtures|league and cup games].
  - |
    Family Stand season tickets are [£310 for adults and £60 for children|£60 for adults and £310 for children].
- question: Which washing machine is free?
  context:
  - |
    Machine: 3
    Capacity: 8 kg
    Status: in use
    Time left: 26 minutes
    Price: $3.50

    Machine: 7
    Capacity: 18 kg
    Status: available
    Time left: none
    Price: $6.00
  answers:
  - |
    Machine [7|3].
  - |
    Machine 7 is available, with a capacity of [18|8] kg.
  - |
    You can load the big one now for [$6|$3.50], or wait [26|18] minutes for the smaller.
- question: Is the infant car seat rear-facing?
  context:
  - |
    The Nest seat is rear-facing only and fits babies up to 13 kg. The Grow turns both ways and lasts to 36 kg. The Nest clips onto our pushchairs, but the Grow stays in the car.
  answers:
  - |
    Yes, the Nest is rear-facing only and fits babies up to [13|36] kg.
  - |
    It is, and [it can't be turned forwards|it turns both ways].
  - |
    Yes, and you can attach [the Nest|either seat] to one of our strollers.
- question: How long are call recordings kept?
  context:
  - |
    We keep call recordings for 90 days, on servers in Ireland. Chat transcripts are stored for two years in Canada. You can delete transcripts yourself, whereas removing a recording takes a written request.
  answers:
  - |
    [90 days|Two years].
  - |
    We keep call recordings for 90 days, on servers in [Ireland|Canada].
  - |
    They're held for about three months. To get one erased sooner, [ask us in writing|delete it yourself].
- question: What are my ride options to the station?
  context:
  - |
    {"rideOptions": [{"type": "Shared", "fareUsd": 9.80, "pickupInMin": 11, "maxPassengers": 2}, {"type": "Standard", "fareUsd": 16.40, "pickupInMin": 4, "maxPassengers": 4}, {"type": "Van", "fareUsd": 27.00, "pickupInMin": 15, "maxPassengers": 7}]}
  answers:
  - |
    Standard is [$16.40|$9.80], with pickup in 4 minutes.
  - |
    Sharing is cheapest at $9.80, but the car is [11|15] minutes away.
  - |
    Shared, Standard or a $27 van that carries up to [seven|fifteen].
- question: What does the tux rental include?
  context:
  - |
    The Classic tuxedo rental is $119 for four days and includes jacket, trousers and shirt. The Gala package, $185, adds shoes and cufflinks and can be kept for a week. Late returns cost $20 a day on both.
  answers:
  - |
    Classic includes jacket, trousers and [shirt|shoes].
  - |
    With Gala you also get footwear and cufflinks, and it's yours for [seven|four] days.
  - |
    A jacket, trousers and shirt for [$119|$185]. Bringing it back late is $20 [daily|an hour].
- question: Which of my apprentices has finished training?
  context:
  - |
    Linnea completed her welding certificate in May with a mark of 91 and now works in the hull shop. Osric is in his second year of electrical training. He scored 78 on his last test and should qualify next February.
  answers:
  - |
    [Linnea|Osric], in May.
  - |
    Linnea completed her welding certificate with a mark of [91|78].
  - |
    Linnea is a qualified [welder|electrician], while Osric [is expected to finish next|finished last] February.
- question: How much data does the Japan eSIM have?
  context:
  - |
    | eSIM | Data | Valid for | Hotspot | Price |
    | Japan | 10 GB | 30 days | yes | $18 |
    | Asia regional | 6 GB | 15 days | no | $24 |
  answers:
  - |
    [10|6] GB.
  - |
    You get 10 GB [to use over 30 days|a day for 30 days], and tethering is allowed.
  - |
    The Japan eSIM has 10 GB and the price is [$18|$24].
- question: When do the two pick-your-own fields open?
  context:
  - |
    Strawberry picking at Low Farm runs from early June to late July, at £7 a kilo. Apples at High Farm are ready from September to October and cost £2.50 a kilo. Only Low Farm has a café.
  answers:
  - |
    Strawberry picking runs from early June to [late July|October].
  - |
    Come in early June for strawberries, or in September for apples at [High|Low] Farm.
  - |
    Berries start in June and apples in September, when a kilo of apples is [£2.50|£7].
- question: Does the cheaper projector work in daylight?
  context:
  - |
    The $299 Firefly projector puts out 400 lumens and needs a dark room, but it has a three-hour battery. The Beacon, at $1,099, is bright enough for daylight with 3,200 lumens. It runs on mains power only.
  answers:
  - |
    No, the Firefly puts out [400|3,200] lumens and needs a dark room.
  - |
    It doesn't. For a sunlit room you'd want the Beacon, which [has to be plugged in|has a three-hour battery].
  - |
    Only the [$1,099|$299] model can cope with daylight.
- question: What vaccinations are my pets due?
  context:
  - |
    {"pets": [{"name": "Mabel", "species": "dog", "vaccines_due": ["rabies", "kennel cough"], "due_date": "April 9", "appointment_booked": true}, {"name": "Fig", "species": "rabbit", "vaccines_due": ["myxomatosis"], "due_date": "June 21", "appointment_booked": false}]}
  answers:
  - |
    Mabel is due rabies and kennel cough on [April 9|June 21].
  - |
    Your rabbit needs a [myxomatosis|rabies] shot on June 21, and [no visit is arranged yet|the appointment is booked].
  - |
    Two for [the dog and one for the rabbit|the rabbit and one for the dog].
- question: How do the two seller plans charge?
  context:
  - |
    Casual sellers pay no subscription but give up 12% of each sale, and are paid weekly. Shop sellers pay $35 a month plus 5%. They are paid daily and may list up to 2,000 items.
  answers:
  - |
    Shop sellers pay $35 a month plus [5%|12%].
  - |
    On Casual we simply take a 12% cut, and send your money [once a week|daily].
  - |
    Casual is commission only, while Shop adds a $35 [monthly|weekly] fee in return for a lower cut.
- question: Is the lift working?
  context:
  - |
    The north lift is out of service until Thursday while its cable is replaced. The south one is running, but it stops only at floors 1 to 8. For floors 9 to 12, ask reception about the goods lift.
  answers:
  - |
    The [north|south] lift is out of service until Thursday.
  - |
    The south one is, though it goes no higher than floor [8|12].
  - |
    One is down for a new cable. To reach the top four floors, check with reception about the [goods|south] lift.
- question: What were my lab order details?
  context:
  - |
    Test: Cholesterol panel
    Fasting: 10 hours
    Sample: blood
    Results in: 2 days
    Cost: $38

    Test: Kidney screen
    Fasting: not required
    Sample: urine
    Results in: 5 days
    Cost: $52
  answers:
  - |
    The cholesterol panel costs $38, with results in [2|5] days.
  - |
    Don't eat for ten hours before [the cholesterol test|either test].
  - |
    For the kidney screen you give a [urine|blood] sample and pay [$52|$38].
- question: How many lessons are in the surf weekend?
  context:
  - |
    The surf weekend packs in four lessons and two nights in a shared room for €210. The full week has ten lessons and a private room, at €640. Wetsuits come with both; airport pickup comes with the week.
  answers:
  - |
    [Four|Two].
  - |
    The surf weekend has four lessons and two nights in a [shared|private] room.
  - |
    You'll have four sessions for €210, and we provide [the wetsuit|airport pickup].
- question: What does the fire safe protect against?
  context:
  - |
    The Ember safe withstands fire for 60 minutes and is waterproof, but is rated for only £1,000 in cash. The Bastion has no fire rating. It is rated for £10,000 and must be bolted to the floor.
  answers:
  - |
    The Ember withstands fire for 60 [minutes|hours] and is waterproof.
  - |
    It keeps out flames for an hour, and water too. Its cash rating is [£1,000|£10,000].
  - |
    Fire and water. The Bastion [isn't rated for fire|withstands fire too].
- question: How are my campaigns doing?
  context:
  - |
    {"campaigns": [{"name": "Autumn Launch", "recipients": 12400, "openRatePct": 38, "clickRatePct": 6, "unsubscribes": 21}, {"name": "Win-back", "recipients": 3100, "openRatePct": 17, "clickRatePct": 2, "unsubscribes": 54}]}
  answers:
  - |
    Autumn Launch had [a 38% open rate and a 6% click rate|a 6% open rate and a 38% click rate].
  - |
    Win-back did worse: [17%|38%] opened it, and [54|21] people left your list.
  - |
    The launch email reached [12,400|3,100] people and drew the better response.
- question: What's the age limit for scooter hire?
  context:
  - |
    You can hire a 50cc scooter from age 18 with a car licence, for €25 a day. The 125cc requires a motorcycle licence and a minimum age of 21. It costs €40 and may carry a passenger.
  answers:
  - |
    18 for the 50cc and [21|25] for the 125cc.
  - |
    Eighteen-year-olds can take the smaller scooter, as long as they hold a [car|motorcycle] licence.
  - |
    The 125cc requires a minimum age of 21 and costs [€40|€25].
- question: When do the residents' parking garages get cleaned?
  context:
  - |
    Level 1 of the garage will be washed on 4 April and must be empty by 7 am. Level 2 is on 11 April, with a 9 am deadline. Cars left behind on either day will be towed at a cost of $175.
  answers:
  - |
    Level 1 will be washed on [4|11] April.
  - |
    If you park on Level 2, move your car by [nine|seven] on the morning of 11 April.
  - |
    On 4 and 11 April. Towing, at $175, applies on [both days|the first day only].
- question: Which frame glass blocks UV?
  context:
  - |
    | Glazing | UV blocked | Anti-glare | Price for A3 |
    | Standard glass | 45% | no | £12 |
    | Acrylic | 70% | no | £19 |
    | Museum glass | 99% | yes | £54 |
  answers:
  - |
    Museum glass blocks [99%|70%].
  - |
    The best protection is museum glass, at [£54|£19] for A3, and it cuts reflections too.
  - |
    All three block some. Acrylic stops [70%|45%], [without|with] an anti-glare finish.
- question: How long does the cheese keep?
  context:
  - |
    Our soft goat's cheese keeps for five days once opened and should not be frozen. The aged cheddar keeps for four weeks and freezes well. The first is made with pasteurised milk, the second with raw.
  answers:
  - |
    The goat's cheese keeps for five [days|weeks] once opened.
  - |
    You have about a month with the cheddar, and [it|either cheese] can go in the freezer.
  - |
    Five days for the goat's cheese, and four weeks for the [unpasteurised|pasteurised] cheddar.
- question: What does the recording studio cost?
  context:
  - |
    Studio A fits a full band, has a grand piano, and costs $95 an hour with an engineer. Studio B is a vocal booth for two. It is $40 an hour, and you run the desk yourself.
  answers:
  - |
    Studio A costs $95 [an hour|a day] with an engineer.
  - |
    The booth is $40 hourly, [with no engineer provided|with an engineer].
  - |
    $40 or $95 an hour. The piano is in the [dearer|cheaper] room.
- question: Are my warranties still valid?
  context:
  - |
    {"registered_products": [{"product": "blender", "purchased": "March 2023", "warranty_years": 2, "in_warranty": false, "extended_plan": null}, {"product": "stand mixer", "purchased": "August 2025", "warranty_years": 5, "in_warranty": true, "extended_plan": "Care Plus"}]}
  answers:
  - |
    The [stand mixer|blender] is in warranty, but the other product is not.
  - |
    Your blender's [two|five]-year cover has run out[, and it has no extended plan|, but it has Care Plus].
  - |
    The mixer you bought in [August 2025|March 2023] is still protected.
- question: Which cable car goes to the summit?
  context:
  - |
    The Red cable car climbs to the summit, at 2,840 metres, in 14 minutes. The Blue one stops at the lake, at 1,650 metres, after 6. Their last rides down are at 4:15 and 6 pm respectively.
  answers:
  - |
    The Red one, in [14|6] minutes.
  - |
    Take the Red line to the top, and be sure to start back by [4:15|6] pm.
  - |
    The Red cable car climbs to the summit, at [2,840|1,650] metres.
- question: What do I get for referring someone?
  context:
  - |
    Refer a friend to a personal account and you each get $25 once they make a first purchase. Refer a business and you get $200 after it has traded with us for 60 days. Personal referrals are capped at ten a year.
  answers:
  - |
    [$25|$200] for a friend's personal account.
  - |
    Bringing in a company earns you $200, paid after [60 days of trading|its first purchase].
  - |
    You and your friend each get $25, for up to ten referrals a [year|month].
- question: Which hearing aid is rechargeable?
  context:
  - |
    The Clara sits behind the ear, recharges overnight and streams phone calls. The Mote hides inside the ear canal and uses disposable batteries that last a week. A pair costs $1,800 and $2,400 respectively.
  answers:
  - |
    The Clara, which sits [behind the ear|inside the ear canal].
  - |
    You can top up the Clara while you sleep. It's [$1,800|$2,400] for [two|one].
  - |
    The Clara recharges overnight. The Mote uses disposable batteries that last a [week|night].
- question: When does my container arrive?
  context:
  - |
    Your 20-foot container of tiles left Valencia on 2 May and docks in Savannah on 17 May. The 40-foot one, carrying sinks, is still in Izmir. It sails on 9 May and should arrive on 1 June.
  answers:
  - |
    The tiles dock in Savannah on [17|9] May.
  - |
    Expect the sinks around 1 June; they [haven't left Izmir yet|have already left Valencia].
  - |
    The [smaller|larger] one lands on 17 May, and the other should follow on 1 June.
- question: How does the volunteer shift at the food bank work?
  context:
  - |
    Sorting shifts run from 9 to noon at the warehouse and are open to anyone over 14. Delivery shifts run from 1 to 5 pm. For those you must be 21 and bring your own car.
  answers:
  - |
    Sorting shifts run from 9 to [noon|5 pm] at the warehouse.
  - |
    You can sort in the morning or deliver in the afternoon. Drivers have to be [21|14] and use [their own|our] vehicle.
  - |
    Teenagers over 14 can help with [sorting|sorting and delivery].
- question: How much is the will-writing service for couples?
  context:
  - |
    A single will costs £120 and is drafted within five working days. Mirror wills for a couple are £190 for the pair and take eight. Updates are free for the first year with both, then £15 each.
  answers:
  - |
    £190 [for the pair|per person].
  - |
    The two of you would pay [£190|£120] altogether, and the drafts take [eight|five] working days.
  - |
    Mirror wills are £190, and updates are free for the first [year|five years].
