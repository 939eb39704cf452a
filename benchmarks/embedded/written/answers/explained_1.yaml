# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: difference between a frog and a toad
  context:
  - |
    Frog or toad? Frogs have smooth, moist skin and long back legs made for leaping. They are rarely found far from water. Toads are squat, with dry warty skin, and tend to crawl rather than hop. Frog or toad? Take our quiz and see how many you
  - |
    Spawn is the easy giveaway in spring. Frogs lay their eggs in clumps in the shallows while toads lay long strings wound round plant stems in deeper water. A single clump can hold up to 2,000 eggs. Record your sighting here.
  - |
    We dug our pond three years ago and had nothing at all the first year, so be patient!! Now there are newts, dragonflies, the lot. Dont put goldfish in whatever you do, they eat everything. Reply Quote Report post
  answers:
  - |
    Based on the given passages, the main differences are:
    * Skin: A frog's is sleek and damp, whereas a toad's is [dry and bumpy|dry and bumpy, with poison glands behind the eyes].
    * Movement: Frogs jump using their long hind limbs, while toads [usually get around by crawling|are unable to hop].
    * Habitat: Frogs seldom stray from water.[| Toads, by contrast, live mostly in woods and gardens.]
    * Eggs: Frogs produce [clusters|long strings], laid in shallow water.
    In summary, you can tell them apart by [their looks, their gait and their spawn|their looks, their calls and their spawn].
  - |
    Frogs have smooth, moist skin and long back legs, while toads are [stockier|stockier and longer-lived] and have dry, warty skin (Passage 1). They also breed differently. According to Passage 2, frogspawn comes in clumps of [as many as|at least] 2,000 eggs, and toads wrap strands of eggs around plants [where the water is deeper|in the shallows]. [Passage 3 is about a garden pond and does not compare the two.|Both animals are amphibians that feed on insects and slugs.]
- question: benefits of drinking hibiscus tea
  context:
  - |
    7 Reasons To Drink Hibiscus Tea. 1. Packed with antioxidants. 2. May lower blood pressure. 3. Naturally caffeine free. 4. May support liver health. 5. Could help with weight control. Keep reading for the rest, plus our favourite iced recipe for summer ...
  - |
    In one small trial, adults who drank three cups a day for six weeks saw systolic pressure fall by about 7 points, against 1 point in the placebo group. Researchers caution that larger studies are needed. People taking diuretics should speak to a doctor first.
  - |
    Hardy hibiscus is a showy perennial with blooms the size of dinner plates. Plant in full sun and keep the soil moist. Cut back dead stems in late winter. Ships in a 1 gallon pot. Add to cart. Customers also viewed: Rose of Sharon
  answers:
  - |
    Hibiscus tea offers several possible benefits:
    1. Antioxidants: The drink is [a rich source of them|a rich source of them, which protects cells from free radical damage].
    2. Blood pressure: In a small study, three daily cups brought the systolic reading down by roughly [7 points|1 point] over six weeks.
    3. No caffeine: [It contains none by nature.|It can be enjoyed at night without disturbing sleep.]
    4. Liver and weight: It [might be good for|is proven to be good for] the liver and could help in managing weight.
    Anyone on [diuretics|diuretics or diabetes medication] should get medical advice beforehand.
  - |
    According to the passages, hibiscus tea is caffeine free, high in [antioxidants|antioxidants and vitamin C], and may help with blood pressure, liver health and [keeping weight in check|digestion]. Passage 2 describes a [small|large] trial in which tea drinkers did better than those given a placebo, although the researchers say [bigger studies are still required|the effect wears off once people stop]. Let me know if you would like more detail!
- question: what causes a stitch when running
  context:
  - |
    Nobody is entirely sure what causes a side stitch. The leading theory is irritation of the lining of the abdominal cavity. An older theory blames reduced blood flow to the diaphragm. The pain is about twice as common on the right side as on the left and
  - |
    Stitches are more likely if you eat a big meal or have sugary drinks within two hours of a run. Younger runners report them more often than older ones. To get rid of one, slow down, press on the sore spot and breathe out hard.
  - |
    Best running belts of the year, tested. We put 14 belts through 300 miles of road and trail to find the ones that don't bounce. Our top pick holds a large phone and two gels. We may earn a commission from links on this page.
  answers:
  - |
    The exact cause is [still uncertain|well established]. The most favoured explanation is that [the membrane lining the abdomen gets irritated|blood flow to the diaphragm is reduced] (Passage 1). Your chances of getting one go up after [a heavy meal or sweet drinks|a heavy meal, sweet drinks or a skipped warm-up] in the two hours before you set off. If one strikes, ease your pace, push on the painful area and [exhale forcefully|stretch your arm over your head].
  - |
    Based on the passages, there are two theories:
    - Irritation of the abdominal lining, [which is the front-runner|which happens as the organs bounce with each stride].
    - Too little blood reaching the diaphragm, [an earlier idea|since it is diverted to the legs].
    Passage 2 adds that large meals and sugary drinks make a stitch more likely, and that [younger|older] runners complain of it more. The pain is usually felt on the [right|left]. Therefore, no single cause has been confirmed, but what you eat and drink beforehand plays a part.
- question: how much does a dental hygienist make in oregon
  context:
  - |
    The average dental hygienist salary in Oregon is $98,400 per year or $47.31 per hour. Entry level positions start at $81,000 while the most experienced workers make up to $117,500. Based on 612 salaries. Updated March. Is this useful? Yes No
  - |
    Highest paying cities for Dental Hygienists near Oregon: Portland $52.10 per hour, Bend $49.75 per hour, Salem $46.20 per hour, Medford $43.90 per hour. Show more nearby cities. Most common benefits: 401(k) matching, paid time off, free dental care.
  - |
    Dental assistants in Oregon earn an average of $48,900 a year. Assistants prepare rooms, sterilize instruments and keep records. Training programs take nine to eleven months. Find a program near you. Enter ZIP code. Sponsored listings from our partner schools
  answers:
  - |
    A dental hygienist in Oregon earns [$98,400|$48,900] a year on average, which is a little over $47 an hour[| and well above the national figure]. Newcomers begin at about $81,000, and [seasoned hygienists can reach|most hygienists make] $117,500. Pay also depends on where you work: of the cities listed, [Portland|Bend] comes top and Medford is lowest at $43.90 an hour.
  - |
    Based on the given passages:
    * Average pay: $98,400 per year, or $47.31 per hour, [drawn from 612 salaries|according to federal labor statistics] (Passage 1).
    * Range: from $81,000 [when starting out|for part-time staff] up to $117,500.
    * By city: $52.10 an hour in Portland[|, where living costs are highest], $49.75 in Bend and [$46.20|$43.90] in Salem (Passage 2).
    Typical perks include a retirement match, paid leave and [no-cost dental treatment|tuition reimbursement].
- question: weather in lisbon in november
  context:
  - |
    Lisbon November averages. Daytime high 18°C (64°F), night-time low 12°C (54°F). November is one of the wettest months with 125 mm of rain over 11 days. Expect around 5 hours of sunshine a day. Sea temperature 17°C. Jan Feb Mar Apr May Jun
  - |
    We went the second week of Nov and had t-shirt weather three days out of five, the other two it absolutely poured. The cobbles get really slippery so bring shoes with grip. Our apartment had no heating and was chilly at night.
  - |
    Porto is cooler and wetter than the capital, with November highs of 16°C and about 170 mm of rainfall. The port lodges stay open all year and the train from Lisbon takes under three hours. Compare hotel prices and save up to
  answers:
  - |
    November in Lisbon is mild but [rainy|rainy and windy]. Afternoons reach about [18°C|16°C], dropping to 12°C after dark. You can expect some [125|170] mm of rain spread across 11 days, along with roughly five sunny hours daily. One visitor suggests packing [non-slip footwear|non-slip footwear and a waterproof jacket] because the cobblestones turn slick.
  - |
    Here is what the passages say about Lisbon in November:
    Temperature: Highs of 64°F and lows of 54°F[ are the norm|, with frequent morning fog].
    Rain: It is [among the rainiest months|the driest autumn month], with 11 wet days.
    Sea: The water is around 17°C[|, too cold for most swimmers].
    A traveller in Passage 2 had [three|two] warm days in a five-day stay and downpours on the rest. Overall, [be ready for both sun and rain|it is a good time to enjoy smaller crowds]. Enjoy your trip!
- question: what is a quitclaim deed
  context:
  - |
    A quitclaim deed transfers whatever interest the grantor has in a property, with no promise that the title is good or even that the grantor owns it. It is mostly used between people who trust each other, for example to add a spouse to a title or move a house into a trust.
  - |
    Important: signing a quitclaim does NOT take your name off the mortgage. You stay liable for the loan. The deed must be notarized and should be filed with the county recorder; fees run $10 to $100. Download your free form in minutes.
  - |
    Warranty deeds are the standard in ordinary home sales. The seller guarantees clear title and agrees to defend the buyer against any claims. Warranty deeds are the standard in ordinary home sales. Related articles: What is escrow? Closing costs explained
  answers:
  - |
    A quitclaim deed is a document that hands over whatever stake a person holds in a property, [without any assurance of|along with a guarantee of] clear title. It is typically used [where the parties trust one another|in ordinary home sales], such as when putting a husband or wife on the title[| or settling a divorce]. It has to be [signed before a notary|signed before a notary and two witnesses], and the signer [remains responsible for|is released from] any mortgage.
  - |
    According to Passage 1, a quitclaim deed transfers whatever interest the grantor has in a property and makes no promises about ownership. Common uses are adding a spouse and [placing a home in a trust|correcting a misspelled name]. Passage 2 mentions that it should be recorded with the [county|state], at a cost of $10 to $100[|, within 30 days of signing]. Unlike a warranty deed, it [gives the recipient no title guarantee|can be cancelled by the grantor later].
- question: how do vaccines create herd immunity
  context:
  - |
    When enough people in a community are immune, a germ struggles to find anyone new to infect and chains of transmission die out. This shields those who cannot be vaccinated, such as newborns and people on chemotherapy. This is known as herd or community immunity. Page last reviewed
  - |
    The threshold depends on how contagious the disease is. For measles about 95% of people need to be immune; for polio it is about 80%. Herd immunity does not work for tetanus, which is caught from the environment and not from other people.
  - |
    Cattle herd health calendar: book your vet visit before spring turnout. Keep bottles cool and out of sunlight, and change needles every 10 to 15 head. Record lot numbers for each group of calves. Print this checklist for the barn
  answers:
  - |
    Vaccines make people immune[| by training the body to produce antibodies]. Once a big enough share of the population is protected, the germ [runs short of new hosts|mutates into a weaker form] and its spread fizzles out. That indirectly protects people who can't get the shot, like [very young babies and chemotherapy patients|pregnant women and the elderly]. The share needed varies with infectiousness: around [95%|80%] for measles, for instance.
  - |
    Based on the passages, herd immunity works like this:
    1. Many people in a community become immune.
    2. The infection can no longer pass easily from one person to the next, so [transmission chains break|hospitals are no longer overwhelmed].
    3. Those unable to be vaccinated are [sheltered as a result|made immune as a result].
    Passage 2 puts the threshold at about 80% for [polio|polio and mumps]. It also notes that [tetanus|measles] is an exception, because it [does not spread between people|enters the body through puncture wounds].
- question: why did the pony express end
  context:
  - |
    The Pony Express ran for only about 18 months, from April 1860 to October 1861, carrying mail between Missouri and California in around 10 days. It closed two days after the transcontinental telegraph was completed, which could send a message in minutes. Read more
  - |
    The business never turned a profit. Its owners failed to win the government mail contract they had counted on, and at $5 per half ounce (later cut to $1) few ordinary people could afford it. Losses are put at about $200,000.
  - |
    Pony Express Days returns this June! Join us for the parade, chili cook-off and kids' rodeo. Vendor booths are $45 and applications close May 1. Free parking at the fairground. Follow us for updates and volunteer opportunities throughout the weekend.
  answers:
  - |
    The Pony Express ended mainly because the [telegraph|railroad] made it obsolete: it shut down in October 1861, [a couple of days after|two days before] the cross-country line was finished. It was also [a money-loser from start to finish|profitable only in its first year]. The owners [did not get|won] the government contract they were relying on, and postage was too dear for most people.[ Altogether it lost roughly $200,000.| The outbreak of the Civil War added to its troubles.]
  - |
    The passages give these reasons:
    - Faster technology: A telegram took minutes, compared with about [ten|18] days by Pony Express.
    - High prices: Sending half an ounce first cost [$5|$5, over $100 in today's money], though this later fell to $1.
    - No contract: The hoped-for government mail deal [never came through|went to a rival stagecoach line].
    In summary, the service closed after [about a year and a half|about three years] because it was [outpaced and unprofitable|outpaced and too dangerous for riders].
- question: side effects of melatonin
  context:
  - |
    Melatonin is generally safe for short-term use. The most common side effects are headache, dizziness, nausea and daytime drowsiness. Less common: vivid dreams, irritability, stomach cramps. Don't drive or use machinery within five hours of taking it. Advertisement. Request an appointment
  - |
    Melatonin can interact with blood thinners, seizure medicines and drugs that suppress the immune system. Little is known about use over many months. Most adults take 1 to 3 mg; higher doses don't seem to work any better and cause more grogginess.
  - |
    Melanin is the pigment that gives skin, hair and eyes their colour. It is made by cells called melanocytes, and people often confuse the word with melatonin. People also ask: can you increase melanin naturally? What foods contain melanin? See more
  answers:
  - |
    Based on the given passages, the side effects of melatonin include:
    * Most frequent: headache, [feeling dizzy or sick|vivid dreams], and sleepiness during the day
    * Rarer: intense dreams, a short temper and [abdominal cramps|abdominal cramps or low mood]
    It may also interact with blood thinners[|, raising the risk of bleeding], as well as with anti-seizure and immune-suppressing drugs. You should stay off the road for [five|three] hours after a dose. [Its long-term effects are poorly understood.|Long-term use can reduce the body's own production of the hormone.]
  - |
    Melatonin is considered safe [when taken for a short while|when taken over many months], but it can cause headache, dizziness, nausea and daytime drowsiness (Passage 1). Some people also get vivid dreams or [become irritable|develop a rash]. Passage 2 says that going above the usual 1 to 3 mg makes you groggier [with no apparent extra benefit|but works better], and warns about combining it with [anticoagulants|alcohol]. I hope that helps.
- question: what does fob mean in shipping
  context:
  - |
    FOB stands for free on board. It marks the point at which responsibility for goods passes from seller to buyer. Under FOB shipping point (also called FOB origin) the buyer takes on the risk as soon as the goods leave the seller's dock, and normally pays the freight.
  - |
    With FOB destination the seller keeps ownership until delivery, so if a pallet is damaged on the way it is the seller who files the claim. In international trade the term applies only to sea and inland waterway transport. Get a freight quote
  - |
    Lost your key fob? Dealers charge $150 to $400 for a replacement including programming, but a locksmith can often do it for less. Try a new battery first, most take a CR2032. Enter your make and model below to see prices.
  answers:
  - |
    FOB is short for ["free on board"|"freight on board"] and tells you when liability for a shipment moves from the seller to the buyer. With FOB origin, the [purchaser|seller] bears the risk once the goods depart and usually covers [the transport cost|the transport cost and import duties]. With FOB destination, the goods belong to the seller until they arrive. Internationally, it is used only for cargo [moved by water|moved by air or sea].
  - |
    FOB means free on board[|, a phrase dating from the days of sailing ships]. The passages describe two kinds:
    1. FOB shipping point: Risk shifts to the buyer [when the load leaves the seller's premises|upon delivery] (Passage 1).
    2. FOB destination: The seller remains the owner in transit and [is the one to claim for any damage|must buy insurance for the trip] (Passage 2).
    Therefore, the term settles [who is responsible for goods along the way|when each company records the sale in its books].
- question: difference between baking soda and washing soda
  context:
  - |
    Washing soda is sodium carbonate. It has a pH of about 11, which makes it good at cutting grease and softening hard water. Wear gloves, as it can irritate skin, and never eat it. Do not use on aluminum. Jump to recipe. Pin this
  - |
    Baking soda (sodium bicarbonate) is much milder at around pH 8. You can turn baking soda into washing soda by spreading it on a tray and heating it at 400°F for an hour. The texture changes from silky to grainy. You can turn
  - |
    Club soda, seltzer and tonic all have bubbles but they are not the same drink. Tonic contains quinine and sugar, club soda has added minerals, and seltzer is plain carbonated water. Here are 12 cocktails to try with each of them.
  answers:
  - |
    They are different chemicals. Washing soda is sodium [carbonate|bicarbonate], with a pH near 11, and it works well [on greasy dirt and hard water|on greasy dirt and blocked drains]. It can bother the skin and must not be swallowed. Baking soda is [far gentler|far gentler and is used to make cakes rise], at about pH 8. An hour at 400°F converts [baking soda to washing soda|washing soda to baking soda].
  - |
    Based on the passages:
    Chemistry: Baking soda is sodium bicarbonate and washing soda is sodium carbonate[|, also known as soda ash].
    Strength: Washing soda has the [higher|lower] pH of the two.
    Handling: Washing soda calls for gloves and should be kept off [aluminum|aluminum and waxed floors].
    Feel: Baking soda is silky, turning [gritty|sticky] once it has been converted by heat.
    [The passages do not say what baking soda is used for.|Baking soda is the better choice for absorbing odors.]
- question: symptoms of low iron
  context:
  - |
    Signs of iron deficiency: tiredness, pale skin, shortness of breath, cold hands and feet, brittle nails, sore tongue, craving ice. Mild cases often cause no symptoms at all. A simple blood test can confirm it. Share on social media. Print this page
  - |
    Your body needs iron to make hemoglobin, the protein in red cells that carries oxygen. Heavy periods and pregnancy are the most common causes of deficiency. Don't start supplements without a diagnosis because too much iron can damage the liver.
  - |
    Low iron glass has less of the green tint seen in standard panes, making it popular for aquariums, shower screens and display cases. It costs about 25% more than ordinary clear glass. Cut to size and delivered in 7 working days.
  answers:
  - |
    Symptoms of low iron include:
    - [Fatigue|Fatigue and headaches]
    - Paleness
    - Getting out of breath[|, especially when climbing stairs]
    - Chilly hands and feet
    - Nails that [break easily|curve inward like a spoon]
    - A painful tongue
    - An urge to eat ice
    Passage 1 notes that a mild deficiency [frequently goes unnoticed|always causes symptoms]. It can be confirmed with a blood test, and you should wait for a diagnosis before supplementing, since [excess|too little] iron can harm the liver.
  - |
    People who are short of iron may feel tired and breathless, look pale, and have cold extremities, brittle nails, a sore tongue or cravings for [ice|ice or clay]. The body relies on iron to build hemoglobin, which [transports oxygen|fights infection] (Passage 2). The usual causes are [heavy menstrual bleeding and pregnancy|pregnancy and a vegetarian diet]. [A blood test will show whether you are deficient.|Eating more red meat and spinach can restore your levels.]
- question: how does a heat pump work in winter
  context:
  - |
    Even cold air holds heat. In winter, liquid refrigerant in the outdoor coil absorbs that heat and evaporates. A compressor squeezes the gas, which raises its temperature, and the indoor coil releases the heat into your home. The refrigerant then expands, cools, and the cycle repeats.
  - |
    Because they move heat instead of making it, heat pumps deliver about 3 units of heat per unit of electricity. Standard models lose efficiency below 25°F, while cold-climate models keep working down to -13°F. Schedule your free estimate today!
  - |
    Mine started steaming one morning and I nearly called the fire dept lol. Tech said thats just the defrost cycle, it runs backwards for 5-10 min to melt ice off the outside unit. Totally normal. Posted in HVAC help, 23 replies
  answers:
  - |
    A heat pump pulls warmth out of the outside air, even when it is cold.
    1. Refrigerant in the [outside|indoor] coil soaks up heat and turns to gas.
    2. The compressor pressurizes that gas, [making it hotter|heating it to around 160°F].
    3. The indoor coil gives off the warmth[ inside the house|, and a blower pushes it through the ducts].
    4. The refrigerant expands and cools, ready to start over.
    This yields roughly [three times|five times] as much heat as the electricity used. [Ordinary units become less efficient under 25°F.|A backup electric strip takes over under 25°F.]
  - |
    Passage 1 explains that refrigerant collects heat outdoors, is compressed so that it warms up, and then releases that heat indoors. The system is efficient because it [transfers heat rather than generating it|makes heat instead of moving it], and [versions built for cold regions|standard models] run at temperatures as low as -13°F. Passage 3 adds that the unit may [briefly reverse|shut down for an hour] to clear ice, and that the steam this gives off is [nothing to worry about|a sign that the filter needs changing].
- question: what is opportunity cost in economics
  context:
  - |
    Opportunity cost is the value of the next best alternative you give up when you make a choice. It exists because resources are scarce. If a farmer plants wheat in a field that could have earned $9,000 growing barley, that $9,000 is the opportunity cost of the wheat.
  - |
    Opportunity costs do not appear in a company's accounts, but managers use them when comparing projects. They should not be confused with sunk costs, which is money already spent that cannot be recovered and ought to be ignored in decisions. Key takeaways
  - |
    Econ 101 flashcards, 48 terms. Study with learn mode, test mode or match. Created by a student two years ago. Upgrade to remove ads and study offline. Sets found in the same folder: elasticity, market structures, midterm review chapters 1-6
  answers:
  - |
    Opportunity cost is the worth of [the best option you pass up|all the options you pass up added together] when deciding on something. It arises because [resources are limited|prices change over time]. For example, a farmer who sows wheat forgoes the $9,000 that [barley|corn] would have brought in. Such costs are [left out of|recorded in] a firm's books, but they help managers weigh one project against another.
  - |
    Based on the provided passages, opportunity cost is the value of the next best alternative given up when making a choice[|, a concept first named by Austrian economists]. Passage 1 illustrates it with [a farmer picking between two crops|a student picking between college and a job]. Passage 2 distinguishes it from sunk cost, meaning [spending that you can't get back|spending planned for the future], which [should play no part in|should guide] a decision. In short, choosing one thing means giving up another.
- question: cost to replace a water heater
  context:
  - |
    Replacing a tank water heater costs $900 to $1,800 installed, with most homeowners paying about $1,300. Tankless units run $2,100 to $4,000. Labor is typically $150 to $450 for a like-for-like swap, which takes two to three hours. Get matched with pros
  - |
    Just paid 2,250 for a 50 gal gas in the Denver area. That included the permit (85) and hauling the old one off. Other quotes were 2,600 and 3,100 so shop around. Old one lasted 13 years so cant complain really.
  - |
    Flush your heater once a year to clear sediment. Turn off the power, attach a garden hose to the drain valve and let it run until the water is clear. Tanks last 8 to 12 years on average, tankless about 20.
  answers:
  - |
    It depends on the type. A conventional tank model comes to between $900 and $1,800 [with installation|before installation], and [$1,300|$2,100] is typical. Going tankless costs $2,100 to $4,000[|, since gas lines often need upgrading]. One person near Denver reported spending $2,250 on a 50-gallon [gas|electric] heater, a price that [covered the permit and disposal|covered the permit and a six-year warranty].
  - |
    Based on the passages, you can expect to pay:
    * Tank heater: $900 to $1,800
    * Tankless heater: $2,100 to $4,000, [with a life of about 20 years|with lower monthly energy bills]
    * Labor: $150 to $450 [for a straight replacement|per hour]
    Actual prices can be higher. The poster in Passage 2 was quoted as much as [$3,100|$4,000] and recommends [comparing several offers|buying the unit yourself]. [I hope this helps with your budget.|Rebates from your utility may reduce the cost.]
- question: why is the dead sea so salty
  context:
  - |
    The Dead Sea lies about 430 metres below sea level and has no outlet. Water flows in, mainly from the Jordan River, carrying dissolved minerals, but it can leave only by evaporating in the desert heat. The salts stay behind and have built up over thousands of years.
  - |
    At roughly 34% salinity it is nearly ten times as salty as the ocean. No fish can live in it, although some microbes do. The surface is dropping by about a metre a year as river water is diverted for farming. Top 10 facts
  - |
    Dead Sea Mud Mask 8.8 oz. Spa quality, for all skin types. Apply a thin layer, leave for 10 minutes and rinse with warm water. 4.5 out of 5 stars. In stock. Subscribe and save 15% on repeat deliveries of this item
  answers:
  - |
    The Dead Sea is so salty because [nothing drains out of it|nothing flows into it]. Incoming water, [chiefly|all of it] from the Jordan River, brings minerals with it[| such as magnesium and potassium]. The hot desert climate evaporates the water and leaves the salt, which has accumulated over [millennia|millions of years]. As a result it is about 34% salt, almost ten times the level of seawater.
  - |
    According to Passage 1, the lake has no outlet and sits some 430 metres below sea level[|, the lowest land point on Earth]. Water escapes solely through evaporation, so dissolved minerals [keep concentrating|sink into the mud]. Passage 2 says the result is a salinity of around 34%, [too much for fish|too much for fish or microbes]. Therefore, the saltiness comes from [mineral-bearing inflow with no way out|mineral-bearing inflow and underground salt springs].
- question: is jury duty pay taxable
  context:
  - |
    Yes. Jury duty pay is taxable income and must be reported on your federal return as other income. Reimbursements for mileage, parking and meals are not taxable. You may get a Form 1099 from the court if you were paid $600 or more, but report it either way.
  - |
    Some employers keep paying your salary while you serve and require you to hand over the jury fee. In that case you still report the fee, then deduct the amount you gave your employer as an adjustment to income. Start for free
  - |
    Jurors in this county receive $15 per day beginning on the second day of service. Please report to Room 110 by 8:00 a.m. with your summons. Shorts and tank tops are not permitted. Phones must be switched off inside the courtroom.
  answers:
  - |
    Yes, what you are paid for jury service [counts as taxable income|is subject to income and self-employment tax] and goes on your federal return, [whether or not|only if] the court sends a 1099. Money that repays you for [travel, parking or food|travel, parking or child care] is exempt. If you had to pass the fee on to your employer, you [declare it and then subtract it|can leave it off your return] (Passage 2).
  - |
    Based on the passages, jury duty pay is taxable.
    - Reporting: List it as other income[ on your federal return| on line 8 of Schedule 1].
    - Paperwork: The court [may|must] issue a Form 1099 when the total reaches [$600|$15].
    - Expenses: Mileage, parking and meal reimbursements are not taxed.
    - Fees given to an employer: These [can be deducted|can be deducted only if you itemize].
    [The passages do not address state income tax.|Most states tax it as well.]
- question: difference between alligator pear and chayote
  context:
  - |
    Chayote is a pale green, wrinkled member of the gourd family. The flesh is crisp and mild, something like cucumber, and it can be eaten raw, boiled or stuffed. In Louisiana it goes by the name mirliton. One cup has about 25 calories.
  - |
    Alligator pear is simply an old name for the avocado, probably from its rough green skin and its shape. Growers dropped the name in the 1910s because they thought it put shoppers off. Word of the day. Sign up for our newsletter
  - |
    Pears ripen best off the tree. Leave them on the counter and check the neck daily; when it gives to gentle pressure the fruit is ready. Bartletts turn yellow but most other kinds barely change colour. Refrigerate once ripe for up to five days.
  answers:
  - |
    They are two different foods. "Alligator pear" is a dated term for the avocado[|, a creamy fruit high in healthy fats], [likely inspired by|known to come from] its coarse skin and shape. Chayote is a light green [gourd|root vegetable] with crunchy, delicate-tasting flesh that you can serve uncooked, boiled or stuffed. [The passages don't describe how an avocado tastes.|Avocado, on the other hand, is nearly always eaten raw.]
  - |
    Based on the given passages:
    Alligator pear: Another name for avocado, abandoned by growers in the 1910s [for fear that it deterred buyers|after a government ruling] (Passage 2).
    Chayote: A wrinkled member of the gourd family[| native to Mexico], comparable to [cucumber|pear] and with about 25 calories a cup (Passage 1).
    In Louisiana, [chayote|the avocado] is called mirliton. So the two names refer to separate plants.
- question: what happens during rem sleep
  context:
  - |
    During REM sleep the eyes dart about behind closed lids, brain activity rises close to waking levels, and breathing becomes faster and irregular. Most vivid dreaming happens now. The arm and leg muscles are temporarily paralysed. The first REM period starts about 90 minutes after you fall asleep.
  - |
    REM periods get longer as the night goes on, from 10 minutes up to an hour. Adults spend 20 to 25 percent of sleep in REM, newborns about 50 percent. It is thought to help with memory and processing emotions. Medically reviewed
  - |
    Deep sleep, or stage 3, is when the body repairs tissue and releases growth hormone. Heart rate is at its slowest and you are hardest to wake. Most of it comes in the first half of the night. Shop our best mattresses for
  answers:
  - |
    Several things happen in REM sleep:
    * Eyes: They move quickly under the lids.
    * Brain: It becomes [almost as busy as when you're awake|busier than when you're awake], and most vivid dreams occur.
    * Breathing: It [speeds up and turns uneven|slows to its lowest rate].
    * Muscles: Your limbs can't move for a time[|, which stops you from acting out dreams].
    This stage is believed to support [memory and emotional processing|tissue repair and growth]. It makes up [a fifth to a quarter|about half] of an adult's sleep.
  - |
    REM sleep first sets in about [an hour and a half|10 minutes] after you drop off. The eyes dart around, the brain is very active, [breathing quickens|breathing quickens, blood pressure climbs] and the arms and legs are temporarily paralysed (Passage 1). Each episode [lasts longer than the one before|is shorter than the one before], reaching up to an hour. Passage 2 also mentions that newborns spend about half of their sleep in this stage[| because their brains are developing so fast].
- question: how long do you have to return a car under lemon law
  context:
  - |
    Lemon laws vary by state. In this state a new vehicle is covered for the first 24 months or 18,000 miles, whichever comes first. It is presumed a lemon after four failed repair attempts for the same defect, or 30 total days in the shop.
  - |
    You must notify the manufacturer in writing and allow one final chance to repair. If you win, you can choose a replacement or a refund, minus an allowance for the miles you drove. Keep every repair order. Free case review, call now
  - |
    No, there is no 3 day right to cancel on a car, thats a myth. Once you sign and drive off its yours. Some dealers have their own 7 day return policy but thats up to them. 41 upvotes. Sort by best
  answers:
  - |
    The time limit [differs from state to state|is the same nationwide]. In the state described in Passage 1, protection on a new vehicle lasts two years or 18,000 miles, whichever is reached [sooner|later]. The car is presumed a lemon once the same fault has survived [four|three] repairs or it has spent 30 days [in all|in a row] at the garage. You also need to write to the [maker|dealer] and give it one last try.
  - |
    The passages do not give one deadline for everyone, as the rules depend on the state. One example covers [new cars|new and leased cars] for 24 months or 18,000 miles. A successful claim gets you either another vehicle or your money back, [less a deduction for mileage|plus your attorney's fees]. Be sure to [hold on to all repair paperwork|keep making your loan payments]. Passage 3 points out that a seven-day return window is [a dealer's own choice|required by law].
