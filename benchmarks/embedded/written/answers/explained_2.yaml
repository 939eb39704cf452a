# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: what causes ocean tides
  context:
  - |
    Tides are caused mainly by the Moon's gravity, which raises two bulges of water on opposite sides of the Earth. As the planet turns through them, most coasts get two high tides every 24 hours and 50 minutes. The Sun has a bit under half the Moon's effect.
  - |
    Spring tides, the largest, occur at new and full moon when Sun and Moon line up. Neap tides are the weakest and come at the quarter moons. The name has nothing to do with the season. Did you know? Did you know?
  - |
    Tide times for Gull Harbour, next 7 days. Today: low 04:12 (0.8 m), high 10:31 (4.6 m), low 16:40 (0.9 m). Sunrise 06:55. Not to be used for navigation. Download our app for fishing forecasts and live wind readings near you.
  answers:
  - |
    Tides come mostly from the [gravitational pull of the Moon|gravitational pull of the Sun], which heaps the sea up on two opposite sides of the planet. Earth's rotation carries [most|all] shorelines through both bulges, giving two high tides in [just under 25 hours|exactly 24 hours]. The Sun contributes too, though less than half as much[| because it is so much farther away].
  - |
    Based on the passages, these factors are involved:
    1. The Moon: Its gravity creates two bulges of water[|, the far one being due to inertia].
    2. Earth's spin: Coasts pass through the bulges as the planet turns.
    3. The Sun: When it is aligned with the Moon we get the [biggest|weakest] tides, called [spring|neap] tides (Passage 2).
    In summary, tides result from [lunar and solar gravity acting on a rotating Earth|lunar gravity, wind and the shape of the coastline].
- question: difference between llc and sole proprietorship
  context:
  - |
    A sole proprietorship is the default when one person starts doing business. There is nothing to file and no legal separation between you and the business, so creditors can go after your house and savings. Profits are reported on your personal return. Compare plans
  - |
    An LLC is a separate legal entity formed by filing articles of organization with the state, for a fee of $50 to $500. Owners are generally not personally liable for company debts. By default a single-member LLC is taxed just like a sole proprietorship.
  - |
    Corporations must hold annual meetings, appoint a board and keep minutes. They can issue stock, which makes them the usual choice for startups seeking investors. Form yours today for $0 plus state fees. Trusted by over two million small business owners.
  answers:
  - |
    The key difference is liability. A sole proprietor and the business are legally one and the same, which puts [personal assets at risk|personal assets at risk and makes loans harder to get]. An LLC stands on its own, so its owners [usually aren't|can never be] on the hook for what it owes. Setting one up means [registering with the state|appointing a board] and paying $50 to $500, while a sole proprietorship takes no paperwork. With just one owner, the default tax treatment is [identical|more favorable for the LLC].
  - |
    Based on the given passages:
    * Formation: A sole proprietorship [arises automatically|needs only a local license], whereas an LLC requires [articles of organization|articles of organization and an operating agreement].
    * Debts: Creditors can pursue the home and savings of [a sole proprietor|an LLC owner].
    * Taxes: Sole proprietors put profits on their own return, and by default so does a one-person LLC[|, although it can elect S corporation status].
    Therefore, an LLC offers more protection in exchange for [a filing and a fee|annual meetings and minutes].
- question: benefits of swimming for seniors
  context:
  - |
    Why older adults should get in the pool: easy on the joints, improves heart health, builds muscle, better balance, better sleep, a chance to socialize. Water supports up to 90 percent of your body weight. Contact our community to book a tour today
  - |
    A study of 1,700 men over 70 found that swimmers were 33 percent less likely to have a fall than non-swimmers. Golfers and walkers showed no such advantage. Beginners should start with 10 to 15 minutes, two or three times a week.
  - |
    Senior swim: Mon, Wed, Fri 9-10:30 am, lanes 1-3. $4 drop in or $30 for a ten visit card. The hot tub is closed for maintenance until further notice. Lockers available, please bring your own padlock. Schedule subject to change on holidays.
  answers:
  - |
    Swimming has many benefits for seniors:
    - Gentle on joints: The water bears [as much as 90%|at least 90%] of your weight.
    - Heart health: [It is good for the heart.|It lowers blood pressure and cholesterol.]
    - Strength: It develops muscle[|, as water offers more resistance than air].
    - Fewer falls: In one study, [men|women] over 70 who swam had about a third lower chance of falling.
    - Better sleep: [Swimmers may rest better.|The exertion helps regulate the body clock.]
    - Company: It is an opportunity to meet people.
  - |
    According to Passage 1, swimming is kind to the joints and helps older people's hearts, muscles, balance and [sleep|memory], while also [offering social contact|easing depression]. Passage 2 reports a 33 percent lower likelihood of falls among swimmers, a benefit [not seen|also seen] in those who golfed or walked. Newcomers are advised to begin with [short sessions a few times weekly|a check-up from their doctor].
- question: why do cats purr
  context:
  - |
    Cats purr when content, but also when frightened, injured or giving birth, which suggests it is a way to calm themselves. Kittens begin purring at a few days old, letting their mother know where they are. The sound is made in the voice box on both the in and out breath.
  - |
    Purrs fall between 25 and 150 hertz. Some scientists speculate that vibration in this range promotes bone healing, but this has not been proven. Hungry cats mix a high-pitched cry into the purr that people find hard to ignore. Related: why do cats knead
  - |
    Meet Biscuit! This 4 year old tabby is a total purr machine and would love a quiet home without dogs. Neutered, chipped and up to date on shots. Adoption fee $75. Visit the shelter Tuesday to Saturday from noon until five.
  answers:
  - |
    Cats purr for several reasons:
    1. Happiness: They do it when they feel content[|, such as while being stroked].
    2. Self-soothing: They also purr when scared, hurt or [in labor|dying].
    3. Contact: Young kittens purr [so their mother can locate them|because they are born blind and deaf].
    4. Asking for food: A hungry cat adds a [shrill|low] note that is difficult to tune out.
    The vibrations [might also|have been shown to] help bones mend (Passage 2).
  - |
    Purring [is not only a sign of pleasure|is always a sign of pleasure]. Passage 1 mentions that frightened or injured cats purr as well, apparently to [settle themselves|release pain-relieving endorphins], and that kittens start within [days|weeks] of birth. The noise comes from the [larynx|chest] as the cat breathes in and out. Some scientists think its frequency, 25 to 150 hertz, could aid bone healing, though that is unproven.
- question: average temperature in anchorage in july
  context:
  - |
    July is the warmest month in Anchorage, with an average high of 66°F and an average low of 52°F. Rain falls on about 11 days, totalling 1.8 inches. Daylight lasts around 19 hours at the start of the month. Monthly Hourly 10-day Radar
  - |
    Interior Alaska gets much warmer than the coast. Fairbanks averages 73°F on July afternoons and sometimes tops 85°F. Anchorage's record is 90°F, set in July 2019. Wherever you go, dress in layers. Request your free travel planner by mail
  - |
    Choosing an anchorage: look for shelter from the forecast wind, good holding in sand or mud and enough room to swing. Let out at least five times the depth in chain. Always check the tide before you settle in for the night.
  answers:
  - |
    In July, Anchorage typically reaches [66°F|73°F] by day and cools to about 52°F, making it the [hottest|wettest] month of the year there[| despite the cooling sea breeze]. The city's all-time high of [90°F|85°F] came in July 2019. Visitors can expect around 11 rainy days and are advised to [wear layers|wear layers and carry insect repellent].
  - |
    Based on the passages, the July averages for Anchorage are:
    - High: 66°F
    - Low: [52°F|42°F]
    - Rainfall: 1.8 inches[ over roughly 11 days|, mostly as light drizzle]
    That is [cooler|warmer] than Fairbanks, where afternoons average 73°F (Passage 2). [Early|Late] in the month there are about 19 hours of daylight[|, so an eye mask is useful]. Let me know if you need anything else.
- question: what is a deductible vs out of pocket maximum
  context:
  - |
    Your deductible is what you pay for covered care each year before your plan starts to share costs. After that you pay coinsurance, for example 20% of each bill. Preventive visits are usually free even if you haven't met the deductible. Glossary A-Z
  - |
    The out-of-pocket maximum is the most you will pay in a plan year. Once you hit it the insurer pays 100% of covered services. Deductibles, copays and coinsurance all count toward it. Premiums and out-of-network care do not. Example: $1,500 deductible, $6,000 maximum.
  - |
    Are moving expenses deductible? For most taxpayers, no. Active duty military members relocating under orders can still claim them. See our full list of commonly missed deductions and credits before you file this year. Maximum refund guaranteed or your money back
  answers:
  - |
    A deductible is the amount you cover yourself each year before insurance [begins chipping in|pays everything]. The out-of-pocket maximum is the ceiling on your yearly spending, after which the plan picks up [the whole cost|80%] of covered services. Your deductible, copays and [coinsurance|premiums] go toward that ceiling. In the example given, the deductible is $1,500 and the cap is $6,000.[| Plans with higher deductibles tend to have cheaper premiums.]
  - |
    Based on the passages:
    Deductible: What you pay first. Once it is met, you owe a share of each bill, [such as 20%|fixed by law at 20%]. Preventive care[|, like vaccines and screenings,] is [generally|never] free regardless.
    Out-of-pocket maximum: The most you pay in a plan year[| and it doubles for family plans]. Premiums and [treatment outside the network|prescription drugs] are excluded.
    In summary, the first marks where cost sharing starts and the second marks where it stops.
- question: what was the hanseatic league
  context:
  - |
    The Hanseatic League was an alliance of merchant guilds and towns that dominated trade on the Baltic and North Sea from the 13th to the 15th century. Led by Lübeck, it had nearly 200 member towns at its height, and kept major trading posts in London, Bruges, Bergen and Novgorod.
  - |
    Its ships carried timber, furs, grain and fish westward and cloth eastward. The League had no standing army or permanent government. It declined as Dutch and English rivals grew stronger, and its assembly met for the last time in 1669. Cite this entry
  - |
    Hanseatic cities cruise, 9 nights from 1,299 per person. Stroll past brick Gothic warehouses, sample marzipan and enjoy full board with drinks included. Departures May to September. Single supplement applies. Only 4 cabins left at this price, book now to avoid
  answers:
  - |
    The Hanseatic League was a [network of trading towns and guilds|network of trading towns and guilds formed to fight piracy] that controlled commerce in the Baltic and North Sea between the 1200s and 1400s. [Lübeck|Bruges] was its leading city, and membership peaked at [close to|well over] 200 towns. It dealt in timber, furs, grain, fish and [cloth|amber]. Competition from the Dutch and English wore it down, and its assembly last gathered in 1669.
  - |
    Based on the given passages, it was a medieval commercial alliance.
    * Reach: It had big outposts in London, Bruges, Bergen and [Novgorod|Venice] (Passage 1).
    * Trade: Raw goods went [west|east] and cloth went the other way[|, carried in ships known as cogs].
    * Organization: It [lacked|maintained] a permanent army or government.
    * Decline: It faded as [English and Dutch competitors gained strength|the herring shoals moved out of the Baltic] (Passage 2).
- question: symptoms of a bad alternator
  context:
  - |
    Common signs of a failing alternator: battery warning light, dim or flickering headlights, slow power windows, whining noise, burning rubber smell, stalling. A healthy one puts out 13.8 to 14.5 volts with the engine running. Find a store near you for free testing
  - |
    Easy way to tell. Jump it. If it starts and then dies a few minutes later its the alternator. If it keeps running but wont start next morning its the battery. Paid 520 to get mine replaced on a minivan last fall.
  - |
    A bad starter usually gives a single loud click when you turn the key while the dash lights stay bright. Sometimes tapping it with a hammer gets you one more start. Starters last 100,000 to 150,000 miles. Continue reading below advertisement
  answers:
  - |
    Signs of a bad alternator include:
    1. The battery light coming on[|, sometimes along with the check engine light]
    2. Headlights that [look weak or waver|stay bright]
    3. Sluggish electric windows
    4. A [whine|single loud click]
    5. A smell of burning rubber[| from a slipping belt]
    6. The engine cutting out
    Passage 2 suggests a jump start as a test: if the car [quits again within minutes|keeps running but won't start the next day], the alternator is to blame.
  - |
    A failing alternator can show up as a battery warning light, dim headlights, slow windows, [odd whining|odd whining, radio static], a burnt rubber odor or stalling. To check, measure its output with the engine [on|off]; a good unit gives 13.8 to 14.5 volts (Passage 1).[| Anything higher points to a faulty regulator.] One forum user says that replacement cost them 520 on [a minivan|a pickup truck].
- question: how is inflation measured
  context:
  - |
    Inflation is usually measured with the consumer price index, which tracks the cost of a basket of goods and services bought by typical households. Items are weighted by how much people spend on them. The inflation rate is the percentage change in the index over 12 months.
  - |
    Collectors record about 80,000 prices each month. Housing is the largest component at roughly a third of the index. Core inflation leaves out food and energy because their prices swing sharply. A separate producer price index follows what businesses receive for their output.
  - |
    Check tire inflation when the tires are cold, using the pressure on the door jamb sticker and not the number on the sidewall. Pressure drops about 1 psi for every 10 degree fall in temperature. Digital gauges from $9.99, free pickup in store
  answers:
  - |
    Inflation is [most often|only ever] gauged by the consumer price index. Around 80,000 prices are gathered [monthly|yearly][| by the Bureau of Labor Statistics] for things that ordinary households buy, and each item counts in proportion to spending on it, with [housing|food] counting most. The rate is how much the index has moved, in percent, over a year.
  - |
    The passages mention three measures:
    - Consumer price index: Follows the cost of a typical household basket[|, which is revised every two years] (Passage 1).
    - Core inflation: Strips out food and energy, [since they are volatile|since they are a small share of spending] (Passage 2).
    - Producer price index: Tracks [the prices firms get for what they make|the wages firms pay their workers].
    Therefore, inflation is measured by [watching how prices change over time|comparing prices with the central bank's 2% target].
- question: what does al dente mean
  context:
  - |
    Al dente is Italian for "to the tooth". It describes pasta that is cooked through but still firm when you bite it. The term is also used for rice and vegetables. Start tasting about two minutes before the time on the packet. Save recipe
  - |
    Cut a piece in half: a tiny pale dot in the centre means it's ready, a thick white ring means it needs longer. Throwing it at the wall tells you nothing. Firm pasta has a lower glycemic index than soft-cooked pasta. 87 comments
  - |
    Al Dente Trattoria, 4.3 stars, 218 reviews. Cozy family run spot with homemade gnocchi and a short wine list. Closed Mondays. Reservations recommended on weekends. "Service was slow but the tiramisu made up for it." Directions Website Call Menu
  answers:
  - |
    Al dente is an Italian phrase that translates as ["to the tooth"|"to the touch"]. It refers to pasta that is [done yet keeps some bite|still raw in the middle], and it can apply to [rice and vegetables|rice, beans and meat] too. To get there, begin sampling a couple of minutes [ahead of|after] the packet time.[| Drain it right away so that it stops cooking.]
  - |
    According to Passage 1, al dente means "to the tooth" and describes pasta that is cooked through but still firm[|, which helps sauce cling to it]. Passage 2 explains that you can check by slicing a piece open and looking for [a small light speck|a thick white ring] in the middle, and that the wall test [is useless|works only for spaghetti]. Pasta cooked this way also [ranks lower on the glycemic index|has fewer calories] than soft pasta.
- question: side effects of prednisone in dogs
  context:
  - |
    Short-term side effects in dogs include increased thirst, more frequent urination, increased appetite and panting. With use beyond three or four months, dogs may develop thin skin, hair loss, a pot belly, muscle weakness or diabetes. Was this article helpful? Find a vet
  - |
    Never stop prednisone suddenly; the dose has to be tapered. Do not give it together with anti-inflammatory painkillers such as carprofen, as the combination can cause stomach ulcers. Call your vet if you see black stools or vomiting. Give with food.
  - |
    Cats are generally given prednisolone instead, because they do not convert prednisone well. Available as 5 mg tablets or flavored liquid. Prescription required. Autoship and save 5%. Free shipping on orders over $49. Questions and answers (112) Reviews (530)
  answers:
  - |
    Based on the given passages, prednisone can cause the following in dogs:
    Early on:
    * Drinking and peeing more[|, which can lead to accidents indoors]
    * [Extra hunger|Loss of appetite]
    * Panting
    After several months:
    * Thinning skin and coat
    * A rounded belly, weak muscles or [diabetes|kidney failure]
    Contact your vet about vomiting or black stools. The drug should be [reduced gradually|stopped at once] when treatment ends[|, so that the adrenal glands can recover].
  - |
    Dogs on prednisone often get thirstier and hungrier, urinate more and [pant|become aggressive]. Treatment lasting more than three or four [months|weeks] [can|will] bring hair loss, thin skin, a pot belly, weakness or diabetes (Passage 1). Passage 2 warns that mixing it with painkillers like carprofen risks [ulcers in the stomach|liver damage], and advises giving it [at mealtimes|in the morning].
- question: difference between hurricane and typhoon
  context:
  - |
    They are the same kind of storm, a tropical cyclone with sustained winds of at least 74 mph. The only difference is location. It is a hurricane in the North Atlantic and northeast Pacific, a typhoon in the northwest Pacific, and simply a cyclone in the Indian Ocean.
  - |
    The Atlantic season runs June 1 to November 30. Typhoons can form in any month, although most come between May and October. The northwest Pacific is the busiest basin, with about 26 named storms a year against 14 in the Atlantic.
  - |
    The Hurricane and the Typhoon were both single-seat fighters built by the same British firm. Our 1:48 scale kits include decals for three squadrons. Paint and glue not included. Suitable for ages 14 and up. Add both to basket and save
  answers:
  - |
    The two differ only in [where they occur|how strong they are]. Both are tropical cyclones with winds of 74 mph or more[| that draw their energy from warm seawater]. The word hurricane is used for the North Atlantic and [northeast|northwest] Pacific, and typhoon for the other side of the North Pacific. Typhoons are possible [all year round|only from May to October], while the Atlantic season lasts from June through November.
  - |
    Based on the passages, hurricanes and typhoons are the same weather phenomenon under different names.
    - Hurricane: North Atlantic and northeast Pacific[|, with strength rated from Category 1 to 5].
    - Typhoon: Northwest Pacific, [the most active region|where Japan and the Philippines are hit most often].
    Passage 2 counts about [26|14] named storms a year in the northwest Pacific. In the Indian Ocean, such a storm is [just called a cyclone|called a monsoon]. Hope this clears it up!
- question: how much do wind turbine technicians earn
  context:
  - |
    The median annual wage for wind turbine technicians was $61,800. The lowest 10 percent earned less than $47,400 and the highest 10 percent earned more than $90,300. Most learn the trade at a technical school, followed by a year of on-the-job training.
  - |
    Travel tech here, 3rd year. Base is 29/hr but with overtime and per diem I cleared 96k. Catch is you're on the road six weeks at a time. Site techs make less but sleep in their own bed. Reply Share
  - |
    Solar installers had a median wage of $48,800 and electricians $61,600. Explore similar occupations, job outlook and state data using the tabs above. Employment in renewable energy is projected to grow much faster than average over the decade. Printer friendly
  answers:
  - |
    Wind turbine technicians earn a median of [$61,800|$61,600] a year. The bottom tenth make under $47,400, while the top tenth[|, mostly offshore workers,] take home [upwards of|no more than] $90,300. Traveling can pay better: one [third-year|first-year] technician says that extra hours and daily allowances lifted their income to $96,000, at the price of [long spells away from home|dangerous work at height].
  - |
    Based on the passages:
    * Median pay: $61,800 annually[|, plus health and retirement benefits] (Passage 1)
    * Spread: From below $47,400 to above $90,300[|, with Texas paying the most]
    * Travel roles: One poster has a base rate of $29 an hour and says that site-based colleagues earn [less|more] (Passage 2)
    For comparison, [solar installers|electricians] get a median of $48,800. Therefore, a typical technician makes [a little over $60,000|close to $96,000].
- question: why do leaves change color in fall
  context:
  - |
    As days shorten, trees stop making chlorophyll and the green fades, uncovering yellow and orange carotenoids that were in the leaf all summer. Reds and purples are different: they come from anthocyanins, which are newly made in autumn from sugar trapped in the leaf.
  - |
    The brightest displays follow warm sunny days and cool, but not freezing, nights. Drought can delay the color by a few weeks and an early hard frost ends it. Maples tend to go scarlet, aspens gold and oaks brown. View foliage map
  - |
    Curbside leaf collection begins October 21. Rake leaves to the edge of the lawn, not into the street, and keep piles clear of storm drains. No branches or plastic bags please. Crews will pass through each neighborhood twice, weather permitting.
  answers:
  - |
    Leaves change color because [dwindling daylight|the first frost] leads trees to quit producing chlorophyll[|, the pigment they use for photosynthesis]. With the green gone, yellows and oranges that were [hidden there all along|newly made in autumn] show through. Reds and purples come from anthocyanins, built from leftover sugar[| to shield the leaf from sunlight]. Colors are most vivid after mild, sunny days and chilly nights without frost.
  - |
    According to the passages, three things are at work:
    1. Loss of green: Chlorophyll production ends as the days get shorter.
    2. Other pigments: Carotenoids give [yellow and orange|red and purple] shades[|, just as they do in carrots], while anthocyanins form fresh in the fall.
    3. Weather: A dry spell can [push the show back|bring the show forward] by weeks (Passage 2).
    Species matters as well, with [maples|aspens] usually turning bright red and [oaks brown|birches yellow].
- question: what is probate and how long does it take
  context:
  - |
    Probate is the court-supervised process of proving a will, paying the dead person's debts and distributing what is left. A simple estate takes 6 to 9 months. If the will is contested it can drag on two years or more. Schedule a consultation
  - |
    Not everything goes through probate. Jointly owned homes, life insurance with a named beneficiary and assets in a living trust pass directly. Creditors usually get four months to make claims. Total costs commonly come to 3 to 7 percent of the estate.
  - |
    Probation is a sentence served in the community instead of jail. Conditions may include reporting to an officer, drug testing and keeping a job. A typical term is one to three years. Did you mean probation? Browse legal terms beginning with P
  answers:
  - |
    Probate is the legal procedure in which, under a court's oversight, a will is validated, [debts|debts and estate taxes] are settled and the remainder is handed out. Straightforward cases wrap up in [six to nine months|four months], but a dispute over the will [can stretch it to two years or longer|always takes more than two years]. Some property skips the process, including co-owned homes and [anything held in a living trust|retirement accounts].
  - |
    Based on the given passages:
    What it is: A court-supervised way of winding up someone's affairs after death[|, run by an executor named in the will].
    How long: About 6 to 9 months for a simple estate, and longer if [someone challenges the will|there is property in several states].
    Claims: Those owed money normally have [four|nine] months to come forward (Passage 2).
    Cost: Often 3 to 7 percent of the estate[|, most of it in attorney fees].
- question: how do noise cancelling headphones work
  context:
  - |
    Active noise cancelling uses tiny microphones to pick up outside sound. A chip then generates a wave that is its exact opposite, and the two cancel out. It works best on low steady noise like engine hum and is less effective on voices and sudden sounds.
  - |
    Passive isolation is just the padding or ear tips physically blocking sound. It needs no power and does better with high frequencies. Switching ANC on cuts battery life, in our test from 38 hours to 24. Some users notice a feeling of pressure.
  - |
    Deal alert: our favorite over-ears are $80 off this weekend only, in black or sand. That's the lowest price we have seen since last November. Comes with a hard case and cable. Prices were accurate at time of publishing but may change
  answers:
  - |
    They listen to your surroundings through small microphones, and a chip produces [a mirror-image sound wave|a layer of white noise] that wipes out the noise. This is most successful with [deep, constant sounds|voices and sudden sounds], such as [the drone of an engine|an engine or an air conditioner]. The cushions also block some sound on their own. [The active feature does drain the battery faster.|As a result, you can listen at lower volumes and protect your hearing.]
  - |
    The passages describe two methods:
    - Active cancelling: Microphones [capture|on the inside and outside of each cup capture] ambient sound and an opposite wave cancels it (Passage 1).
    - Passive isolation: Padding acts as a barrier, [uses no electricity|uses a little power] and handles [high|low] pitches better (Passage 2).
    In one test, turning on the active mode reduced playing time to [24|38] hours. Some wearers also sense [pressure|pressure and dizziness].
- question: what causes gout flare ups
  context:
  - |
    Gout flares happen when uric acid builds up in the blood and forms sharp crystals in a joint, most often the big toe. The body makes uric acid when it breaks down purines. Attacks often start at night and peak within 12 to 24 hours.
  - |
    Common triggers: red meat, organ meats, shellfish, beer, sugary drinks, dehydration, water pills, surgery or sudden illness. Purine-rich vegetables such as spinach do not appear to raise risk. Low-fat dairy may lower it. Download the printable food list (PDF)
  - |
    Pseudogout causes similar swelling but is due to calcium crystals and usually strikes the knee. It is more common after age 60. A doctor can tell the two apart by examining fluid from the joint. Next: treatment options. Back to top
  answers:
  - |
    A flare occurs when excess uric acid [crystallizes inside a joint|forms calcium crystals in a joint], usually the [big toe|knee]. Things that can set one off include:
    * Food: Red meat, offal and [shellfish|spinach]
    * Drinks: Beer and sweetened beverages[|, as fructose raises uric acid]
    * Too little fluid
    * Medication: [Water pills|Water pills and low-dose aspirin]
    * An operation or abrupt illness
    Low-fat dairy, on the other hand, may reduce the risk.
  - |
    Passage 1 explains that gout attacks come from a buildup of uric acid, [a by-product of purine breakdown|which the kidneys fail to filter out]. They frequently begin [overnight|overnight, when body temperature drops,] and are at their worst within a day. Passage 2 lists triggers such as red meat, shellfish, beer, sugary drinks, dehydration and [surgery|stress]. Vegetables high in purines [don't seem to be a problem|should be avoided too].
- question: meaning of red herring
  context:
  - |
    red herring (noun) 1. something that draws attention away from the real issue. 2. in fiction, a false clue planted to mislead the reader. 3. a herring cured by salting and smoking, which turns the flesh reddish. Synonyms: distraction, smokescreen. See example sentences
  - |
    The figurative sense was popularised in 1807 by an English journalist, who told a story about using a smelly fish to draw hounds off a hare. There is no evidence hunters really did this. In finance the phrase also means a preliminary prospectus.
  - |
    Pickled herring is a holiday staple across Scandinavia, served with potatoes, sour cream and chives. Soak the fillets overnight, then layer in a jar with onion, vinegar and allspice. Keeps two weeks refrigerated. Prep time 20 min. Rate this recipe
  answers:
  - |
    A red herring is [a distraction from what actually matters|a personal attack on an opponent]. In stories, it is a misleading hint meant to throw readers off[|, a favorite device of Agatha Christie]. Literally, it is a fish that has been [salted and smoked|pickled in vinegar]. The figurative use caught on in 1807 through a journalist's tale about diverting hounds, [though nothing shows|and records confirm] that hunters did so.
  - |
    Based on the passages, the term has several meanings:
    1. General: Something that diverts attention from the real issue[|, often used by politicians to dodge questions].
    2. Fiction: A [deliberately|accidentally] false clue.
    3. Food: A cured herring with reddish flesh.
    4. Finance: [An early version of a prospectus|A prospectus with a warning printed in red ink] (Passage 2).
    The idiom was spread by [an English|an American] journalist's story involving hounds and a [hare|fox].
- question: how much does it cost to climb kilimanjaro
  context:
  - |
    Expect to pay $2,500 to $4,000 with a mid-range operator for a seven day climb. Budget outfits advertise from $1,700 and luxury trips exceed $6,000. Park fees make up about $1,000 of the price. Climbing without a licensed guide is not allowed.
  - |
    Not included in our packages: international flights, visa ($50, or $100 for US citizens), travel insurance and tips. We recommend $250 to $350 per climber for tipping the crew. Sleeping bags can be rented for $40. Enquire now. Chat with us
  - |
    Mount Kenya is a quieter and cheaper alternative, with five day treks to Point Lenana from around $900. The scenery is arguably better, and you may see elephants in the forest zone. Best months are January, February and September. Read our guide
  answers:
  - |
    A week-long climb with a mid-priced company costs $2,500 to $4,000, [of which|on top of which] roughly $1,000 goes to park fees. Cheap operators start at [$1,700|$900][| but often underpay their porters], while high-end trips run past $6,000. You should also allow for airfare, a visa, insurance and [$250 to $350 in gratuities|vaccinations]. Going unguided is prohibited.
  - |
    Based on the given passages, prices are as follows:
    - Budget: from $1,700
    - Mid-range: $2,500 to $4,000[ for seven days|, including meals and tents]
    - Luxury: more than $6,000[|, with private toilets]
    Passage 2 lists extras such as a visa, which costs Americans [$100|$50], and sleeping bag hire at $40. [The passages give no figure for flights.|Flights usually add another $1,200.] Good luck with your climb!
- question: difference between mitosis and meiosis
  context:
  - |
    Mitosis is one division that produces two genetically identical cells, each with the full set of chromosomes (46 in humans). The body uses it for growth and to repair tissue. Stages: prophase, metaphase, anaphase, telophase. Unlock this lesson with a free trial
  - |
    Meiosis involves two rounds of division and yields four cells with half the chromosome number. It makes eggs and sperm. Matching chromosomes swap segments, called crossing over, so each of the four cells is unique. Meiosis involves two rounds of
  - |
    Bacteria reproduce by binary fission, in which a single loop of DNA is copied and the cell splits. Under ideal conditions some species double every 20 minutes. Worksheet and answer key for grades 9-12, 4 pages, $3.50, instant digital download.
  answers:
  - |
    In mitosis a cell splits [once|twice], giving two exact genetic copies with a complete chromosome set. It serves for [growing and healing|growing, healing and asexual reproduction]. In meiosis there are two divisions, giving four cells that carry [half as many|twice as many] chromosomes and become eggs or sperm. These all differ from each other because [paired chromosomes trade pieces|mutations occur during copying].
  - |
    Based on the passages, the differences are:
    * Result: Mitosis makes two cells and meiosis makes [four|eight].
    * Chromosomes: Human cells keep all 46 after [mitosis|meiosis], whereas the other process halves the number.
    * Variation: Crossing over[|, which takes place in prophase I,] makes each product of meiosis unique.
    * Purpose: Growth and repair versus making [sex cells|blood cells].
    In summary, mitosis duplicates cells, while meiosis creates varied reproductive ones[|, and errors in it cause conditions such as Down syndrome].
