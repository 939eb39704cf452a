# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: what caused the dust bowl
  context:
  - |
    In the 1920s high wheat prices and new tractors encouraged farmers to plow up millions of acres of prairie on the southern Plains. The deep-rooted grasses had held the soil in place. When drought arrived in 1931 the crops failed and the bare topsoil blew away. Watch the full episode
  - |
    The worst storm, Black Sunday, struck on April 14, 1935. About 2.5 million people left the Plains states during the decade. The government paid farmers to adopt contour plowing and planted some 220 million trees as windbreaks. Regular rain returned in 1939.
  - |
    Chinchillas need a dust bath two or three times a week. Choose a heavy ceramic bowl that won't tip and add about an inch of dust. Remove after 15 minutes so it isn't used as a litter tray. Shop small pet supplies
  answers:
  - |
    The Dust Bowl resulted from a mix of farming practices and weather. Spurred by [good prices for wheat|free government land] and the arrival of tractors, growers tore up vast stretches of the grassland whose roots [anchored the earth|anchored the earth and stored moisture]. Then a drought set in in [1931|1935]. With the harvest lost, nothing was left to stop the wind from carrying off the soil.[| The Great Depression left farmers too poor to protect their fields.]
  - |
    Based on the given passages, the causes were:
    1. Over-plowing: Millions of acres of the [southern|northern] Plains were turned over in the 1920s.
    2. Loss of grass: The native cover that kept soil in place was [gone|eaten by cattle].
    3. Drought: Crops failed, leaving the ground exposed[| during years of record heat].
    Passage 2 adds that [roughly 2.5 million|220 million] people moved away[|, most of them to California], and that steady rainfall came back in 1939.
- question: is creatine bad for your kidneys
  context:
  - |
    In healthy adults, studies lasting up to five years have found no kidney damage from 3 to 5 grams of creatine daily. People who already have kidney disease are advised to avoid it, because it has barely been studied in that group. Evidence based. Fact checked
  - |
    Heads up, it can bump your creatinine on a blood test. My doctor freaked out until I told her I was supplementing. Stopped for 2 weeks, retested, totally normal. Only other thing I noticed was 3 lbs of water weight.
  - |
    Kidney beans contain a toxin when raw and must be boiled hard for ten minutes. Slow cookers may not get hot enough to destroy it. Canned beans are already cooked and are safe straight from the tin. More food safety tips
  answers:
  - |
    Not if you are healthy, as far as research shows. Trials running as long as five [years|months] turned up no harm to the kidneys at 3 to 5 grams a day. Those with existing kidney disease should steer clear, [as there is little evidence on them|as it has been shown to worsen their condition]. It [may|will always] raise creatinine readings on lab work, according to one user.[| Drinking plenty of water while taking it is recommended.]
  - |
    Based on the passages, creatine does not appear to damage healthy kidneys at [ordinary daily amounts of 3 to 5 grams|any dose]. Passage 1 advises against it for people with [kidney|kidney or liver] disease. In Passage 2, a forum user describes a high creatinine result that [cleared up after a two-week break|cleared up after halving the dose], along with [a small gain in water weight|some muscle cramps]. Therefore, the answer depends on whether your kidneys are already unwell.
- question: difference between stalactite and stalagmite
  context:
  - |
    Stalactites hang from the ceiling of a cave and stalagmites grow up from the floor. Both form when dripping water leaves behind calcite. Stalactites are usually slender and pointed and start out as hollow tubes, while stalagmites are solid with rounded tops. If they meet they form a column.
  - |
    Please do not touch the formations. Oil from your skin can stop them growing, and they add only about a centimetre per century in this cave. Tours leave every half hour and involve 240 steps. It is 11°C underground all year.
  - |
    Pointed Dripstone is a block found in caves. It deals damage if it falls on a player and can slowly fill a cauldron placed below. It is mined fastest with a pickaxe. This page was last edited 3 days ago. Fan wiki
  answers:
  - |
    The difference lies in the direction of growth. [Stalactites|Stalagmites] descend from a cave's roof and tend to be thin and tapering, while their counterparts rise from the ground and have [blunt|hollow] tips. Each is built from calcite deposited by [water drips|water that has seeped through limestone]. When the two join up, the result is called a [column|curtain].[| An easy way to remember is "c" for ceiling and "g" for ground.]
  - |
    According to Passage 1:
    - Stalactites hang from the ceiling, are usually slender and pointed, and begin as [tubes that are empty inside|hollow tubes known as soda straws].
    - Stalagmites grow up from the floor and are [solid|solid and usually much larger], with rounded tops.
    Passage 2 mentions that in one cave they gain about a centimetre every [hundred|ten] years, and that [grease from visitors' hands|breath from visitors] can halt the process.
- question: do you pay tax on inheritance from parents
  context:
  - |
    There is no federal inheritance tax, and inherited cash isn't counted as income. A handful of states do tax heirs, but most of them exempt children. The federal estate tax is paid by the estate itself and applies only to very large fortunes. Talk to an advisor
  - |
    Watch out for retirement accounts. Withdrawals from an inherited traditional IRA are taxed as ordinary income, and most adult children must empty the account within 10 years. If you sell an inherited house you owe capital gains only on the rise in value since the date of death.
  - |
    Inheritance lets a child class reuse the methods of its parent. In this tutorial we build a Vehicle class and extend it with Car and Truck. Try it yourself. Previous chapter. Next chapter. Get certified by completing the course today
  answers:
  - |
    Usually not. The federal government doesn't tax heirs on what they receive, and [the majority|all] of the few states that do so leave children out. There are exceptions, though. Money taken out of a parent's [traditional|traditional or Roth] IRA counts as regular income, and the account generally has to be drained within [a decade|five years]. Selling an inherited home triggers tax only on appreciation since [your parent died|your parent bought it].
  - |
    Based on the passages:
    * Cash: Not treated as income[|, although any interest it earns later is].
    * State tax: A few states[|, including Pennsylvania,] levy one, but children are mostly exempt.
    * Estate tax: It falls on [the estate|the heirs] and only affects [the very wealthy|estates above $13 million].
    * IRAs and houses: You may owe tax on withdrawals or on later gains.
    In summary, you generally pay nothing just for inheriting, but some assets can bring a bill afterwards.
- question: how do bees make honey
  context:
  - |
    Foragers suck nectar from flowers and carry it home in a special honey stomach. At the hive it is passed mouth to mouth between house bees, who add enzymes that split the sugars. It is then spread in the comb and fanned with their wings until the water drops from about 70% to 18%.
  - |
    Once the honey is ripe each cell is sealed with wax. The colony lives on these stores through winter. One worker makes about a twelfth of a teaspoon in her life. Fun facts for kids! Colouring sheets. Teacher resources. Donate
  - |
    Bumblebees nest in small colonies of 50 to 400 and keep only a few days' food. Only the new queens survive the winter, hibernating in the soil. You can help by planting lavender, foxglove and clover in your garden or window box.
  answers:
  - |
    Bees make honey in these steps:
    1. Gathering: Foragers collect [nectar|nectar and pollen] and transport it in a dedicated stomach.
    2. Processing: Hive workers hand it from one to another, mixing in enzymes that [break down its sugars|kill bacteria].
    3. Drying: They beat their wings over the comb until only about [18%|70%] water remains.
    4. Capping: Finished cells are closed with wax[| secreted from glands on the abdomen].
    The honey then feeds the colony during the cold months.
  - |
    Honey starts as flower nectar, which foraging bees bring back to the hive[| from up to five miles away]. There, [house bees|the new queens] add enzymes to it, spread it in the comb and fan it [to drive off moisture|to keep it cool] (Passage 1). The cells are sealed [when the honey is ready|before the honey ripens]. Passage 2 notes that a single worker produces only about a twelfth of a teaspoon in her lifetime.
- question: best time of year to visit vietnam weather
  context:
  - |
    Vietnam stretches over 1,600 km so there is no single best season. March and April are the safest bet for the whole country. The north, including Hanoi, is cool and misty from December to February (around 17°C) and hot and wet from May to September.
  - |
    Central coast (Hue, Hoi An): dry February to August, with typhoons and flooding possible September to November. South (Ho Chi Minh City): about 30°C all year, dry December to April, short afternoon downpours the rest of the time. Tailor-made tours from
  - |
    E-visas are processed in about three working days and your passport must have six months left. Beware of lookalike websites that charge extra. Print a copy as staff at the border may ask to see it. Last updated by our editors
  answers:
  - |
    If you plan to see the entire country, [March and April|May to September] give you the best odds of good weather. Otherwise it depends on the region. The north is cool and hazy in winter[|, with occasional snow in the mountains], the central coast stays dry from February until August but [can|will] be hit by typhoons in autumn, and the south has its dry spell from December to April[|, when hotel prices peak].
  - |
    Based on the passages, the weather by region is:
    North: Around [17°C|30°C] from December to February, then hot and rainy from May to September.
    Center: Dry from February to August, with a risk of [storms and floods|floods and landslides] from September to November.
    South: Warm throughout the year, with [brief afternoon|all-day] showers outside the dry season.
    Overall, March and April are recommended [for a nationwide trip|because the rice terraces are at their greenest]. Safe travels!
- question: what does a notary public do
  context:
  - |
    A notary public is appointed by the state to act as an impartial witness when important documents are signed. The notary checks the signer's identity, makes sure they are signing willingly and understand what they sign, then adds a seal. Notaries may also administer oaths.
  - |
    Notaries who are not attorneys cannot give legal advice or choose forms for you. Fees are capped by state law, typically $2 to $15 per signature, and many banks do it free for customers. Bring photo ID and do not sign in advance.
  - |
    Become a loan signing agent and earn up to $200 per appointment! Our five star course includes lifetime access, marketing scripts and private mentoring. Enrollment closes Friday at midnight. Results not typical. Click here to watch the free webinar now
  answers:
  - |
    A notary public is a [state-appointed|court-appointed] neutral observer for the signing of important papers[|, such as wills and deeds]. They confirm who you are, check that you [aren't being pressured|are over 18] and know what you're agreeing to, and then stamp the document. They can swear people in as well. Unless they are lawyers, they [may not|may still] offer legal advice.
  - |
    Based on the given passages, a notary public:
    - Witnesses signatures impartially[| in order to deter fraud]
    - Verifies the identity of the signer
    - Makes sure the person signs willingly and with understanding
    - Applies a seal[| and records the act in a journal]
    - Administers oaths
    The usual charge is $2 to $15 per [signature|appointment], although [plenty of|all] banks waive it for their own clients (Passage 2).
- question: symptoms of carbon monoxide poisoning
  context:
  - |
    Carbon monoxide has no smell or colour. Early symptoms are headache, dizziness, nausea, weakness and confusion. It is often mistaken for flu but does not cause a fever. Higher levels lead to chest pain, loss of consciousness and death. Skip to main content
  - |
    Suspect CO if symptoms ease when you leave the house, or if several people and pets fall ill at once. Get into fresh air immediately and call emergency services. Faulty boilers, blocked flues and generators used indoors are frequent sources. Share this page
  - |
    Combination smoke and CO alarm, 10 year sealed battery, 85 dB siren, test button. Pack of 2. Fixings included. Customers say: easy to install, good value, the light is a bit bright in a bedroom. Usually dispatched within 24 hours.
  answers:
  - |
    The first signs are a headache, lightheadedness, feeling sick, weakness and [muddled thinking|blurred vision]. It can resemble flu, [minus the high temperature|including the fever]. Heavier exposure causes chest pain and [passing out|seizures], and can be fatal[| because the gas displaces oxygen in the blood]. If you think you are affected, go outside right away and phone for emergency help.
  - |
    According to the passages, symptoms include:
    * Early: headache, dizziness, nausea, weakness, confusion
    * Severe: chest pain, unconsciousness, [death|cherry-red skin]
    Passage 2 gives two clues: you feel [better|worse] away from home, or [others in the household, animals included, get sick together|children get sick before adults do]. The gas can't be seen or smelled, and it often comes from defective boilers, obstructed flues or [indoor generators|cars idling in a garage].
- question: why do bond prices fall when interest rates rise
  context:
  - |
    A bond pays a fixed coupon. Say you hold a $1,000 bond paying 3% and new bonds start paying 5%. No one will give you full price for yours, so its price has to drop until its yield matches the market. The reverse happens when rates fall.
  - |
    Duration measures the sensitivity. A bond with a duration of 7 loses about 7% when rates go up one point. Long-term bonds are hit harder than short-term. If you hold to maturity you still get face value back, provided the issuer doesn't default.
  - |
    How much is a bail bond? Agents normally charge a non-refundable 10% of the bail amount. Payment plans available, open 24 hours, se habla español. Serving the tri-county area for over 25 years. Call now for a fast and confidential release.
  answers:
  - |
    Because a bond's interest payment [is locked in|moves with the market], it looks less attractive once newer bonds offer more. If yours pays 3% and fresh issues pay 5%, buyers will only take it [at a discount|at about $850] that brings its return into line. The effect is greater for [longer|shorter] maturities. Keeping the bond to the end gets you its face value, [barring a default|even if the issuer defaults].
  - |
    Passage 1 explains that existing bonds have to compete with new ones paying higher coupons, so their price drops until the yields match. When rates go down, prices [climb|stay the same]. Passage 2 says the size of the move is captured by [duration|the credit rating]: at a duration of 7, a one-point rise costs about [7%|10%]. [In short, prices and rates move in opposite directions.|Investors can limit this risk by building a bond ladder.]
- question: what is the difference between jam jelly and preserves
  context:
  - |
    It comes down to how much fruit is left in. Jelly is made from strained juice, so it's clear and firm. Jam uses crushed or chopped fruit and is softer. Preserves have whole fruit or large chunks in syrup. Marmalade is a citrus preserve with peel.
  - |
    All of them set thanks to pectin, sugar and acid. Apples and currants are high in pectin, strawberries are low. Cook to 220°F or test a spoonful on a frozen plate. Opened jars keep about a month in the fridge. Print recipe
  - |
    Open jam every Thursday 8pm at the back bar. Drum kit and amps provided, bring your own guitar. All levels welcome, sign up sheet goes out at 7:30. No cover charge. Kitchen open till ten. See all upcoming events and tickets
  answers:
  - |
    What separates them is [the amount of fruit remaining|the amount of sugar added].
    - Jelly: Only the juice is used, giving a [see-through, stiff spread|clear spread that is best for glazing].
    - Jam: The fruit is mashed or cut up, and the texture is [looser|firmer].
    - Preserves: These contain intact fruit or big pieces in syrup[|, so they have the most fiber].
    All three rely on pectin, sugar and acid to thicken.
  - |
    Based on the passages, jelly is made from strained juice, jam from [crushed or chopped|crushed or dried] fruit, and preserves from whole fruit or large chunks. Passage 1 also mentions marmalade, which is made with citrus and [includes the rind|tastes slightly bitter]. Each sets with the help of pectin, which [apples|strawberries] have plenty of, and lasts around a [month|year] in the refrigerator after opening.
- question: benefits of crop rotation
  context:
  - |
    Advantages of crop rotation. Breaks pest and disease cycles. Improves soil structure. Reduces erosion. Suppresses weeds. Spreads the workload across the year. Disadvantages: needs more machinery and more planning. Class 8 science notes, chapter 1. Download PDF. Ask a doubt
  - |
    Legumes such as beans and clover leave nitrogen in the soil, cutting the fertilizer bill for the next crop. In a long-running Midwest trial, corn grown after soybeans yielded 12% more than corn grown year after year on the same ground.
  - |
    To crop and rotate a photo, tap Edit, then the square icon at the bottom. Drag the corners to trim and use the dial to straighten. Tap Done to save. You can revert to the original at any time. Helpful? Yes No
  answers:
  - |
    The benefits of crop rotation are:
    1. Pest control: It [interrupts the life cycles of pests and diseases|starves pests by removing their host plants].
    2. Healthier soil: Structure gets better[| as deep and shallow roots alternate] and less soil is lost to erosion.
    3. Fewer weeds: [Their growth is held back.|Less herbicide is needed.]
    4. Lower costs: Legumes add [nitrogen|nitrogen and phosphorus], so less fertilizer is required.
    5. Bigger harvests: In one trial, [corn following soybeans|soybeans following corn] produced 12% more.
  - |
    Rotating crops keeps pests, diseases and weeds down, protects the soil and [evens out farm labor over the seasons|protects farmers from price swings] (Passage 1). Passage 2 mentions that beans and clover enrich the ground with nitrogen[| through bacteria in their roots], which [saves money on|removes any need for] fertilizer. The drawback is that it takes [extra equipment and forethought|extra land and water].
- question: how long does a trademark last
  context:
  - |
    A US trademark can last forever as long as you keep using it in commerce and file on time. A declaration of use is due between the fifth and sixth year after registration. Renewal is due between years nine and ten, and every ten years after that.
  - |
    Miss a deadline and you have a six month grace period, with an extra fee. After that the registration is cancelled and you need to apply again. Three years of non-use is presumed to be abandonment. Protect your brand from $199 + fees
  - |
    Utility patents expire 20 years from filing and cannot be renewed. Copyright generally lasts for the author's life plus 70 years. Not sure which kind of protection you need? Take our two minute quiz or speak with one of our specialists.
  answers:
  - |
    In the United States, a trademark [has no fixed expiry|expires 20 years from filing], provided it stays in commercial use and the paperwork is kept up. You must declare that you're using it between years five and six[|, with a sample showing the mark], and then renew [once a decade|every five years]. Late filers get an additional six months [for a surcharge|at no cost] before the registration is cancelled.
  - |
    Based on the given passages, a trademark can last indefinitely. To keep it:
    * Continue using it, since [three|six] idle years are presumed to mean you have given it up.
    * File a declaration of use between the fifth and sixth year.
    * Renew between the ninth and tenth year, then every ten years[|, at $325 per class].
    * [Reapply if you miss the grace period.|Take action against anyone who copies it.]
    This differs from [utility patents|copyrights], which end after 20 years.
- question: what is the function of the spleen
  context:
  - |
    The spleen is a fist-sized organ under the left ribs. It filters the blood, removing old or damaged red cells and recycling their iron. It also makes white cells and antibodies, and holds about a third of the body's platelets in reserve. Cookie settings
  - |
    You can live without a spleen because the liver takes over many of its jobs, but you will be more prone to serious infections. Patients are offered extra vaccinations and sometimes daily antibiotics. Recovery from surgery takes four to six weeks.
  - |
    spleen (n.) bad temper or spite, as in "he vented his spleen on the waiter". From the old belief that the organ was the seat of ill humour. Rhymes: keen, machine, between. Browse nearby entries: splay, splendid, splice, splint, splinter
  answers:
  - |
    The spleen has three main jobs:
    - Cleaning the blood: It takes out worn-out red cells[| after about 120 days] and salvages their iron.
    - Defense: It produces [white blood cells and antibodies|red blood cells and hormones].
    - Storage: It keeps roughly [one in three|two in three] of your platelets on standby[| in case of heavy bleeding].
    It is possible to survive without one, though the risk of severe infection goes up.
  - |
    Located beneath the ribs on the [left|right], the spleen filters blood, recycles iron, makes white cells and antibodies and stores platelets (Passage 1).[| It is the largest organ of the lymphatic system.] If it is removed, the [liver|bone marrow] assumes much of its work. Passage 2 says such patients are offered additional vaccines and [in some cases|in all cases] antibiotics every day.
- question: average cost of daycare per month
  context:
  - |
    Nationally, full-time care at a center averages $1,230 a month for an infant and $980 for a preschooler. Home-based daycare is cheaper at about $850. Infants cost more because the law requires more staff per child. Prices range from $600 in Mississippi to $2,000 in Massachusetts.
  - |
    We pay 2,350/mo for our 14 month old in Seattle and that was after 11 months on a waitlist. They give 10% off for a sibling. Its literally more than our mortgage. Edit: no meals are not included. 302 comments
  - |
    Doggy daycare rates: $38 full day, $25 half day, or $560 for an unlimited monthly pass. All dogs must pass a temperament test and show proof of vaccination. First day is free! Watch your pup on our live webcams.
  answers:
  - |
    A full-time place at a center costs about $1,230 a month for a baby and [$980|$850] for a preschool-age child. Babies are pricier [owing to legal staffing ratios|owing to the cost of diapers and formula]. Care run from a home averages $850. Location matters a lot too, with prices going from $600 in [Mississippi|Massachusetts] up to $2,000.[| A tax credit can offset part of the expense.]
  - |
    Based on the passages, monthly averages are:
    * Infant at a center: $1,230
    * Preschooler at a center: $980
    * Home-based daycare: about [$850|$560][|, usually with smaller groups]
    Some families pay far more. A Seattle parent in Passage 2 spends $2,350 a month, [not counting|including] meals, and waited [nearly a year|14 months] for a spot. I hope this gives you a useful idea.
- question: why is the sky blue but sunsets red
  context:
  - |
    Sunlight contains all colours. Gas molecules in the air scatter short blue wavelengths much more strongly than long red ones, so blue light reaches your eyes from every part of the sky. Violet scatters even more, but our eyes are less sensitive to it.
  - |
    At sunset the light takes a much longer path through the atmosphere. Most of the blue is scattered away before it gets to you, leaving reds and oranges. Volcanic particles high in the air can make sunsets more vivid for months. Explore more
  - |
    100 sunset captions for your next post. Short, funny and romantic ideas for beach evenings and golden hour selfies. Copy and paste your favourite! You might also like: 75 road trip quotes, 50 ways to say good morning. Subscribe for more
  answers:
  - |
    Both come from the way air spreads light around[|, an effect called Rayleigh scattering]. [Molecules of gas|Droplets of water] deflect blue, which has a [short|long] wavelength, far more than red, so by day blue arrives from all directions. In the evening, sunlight crosses [a good deal more|less] air and loses most of its blue on the way, so that red and orange are what you see.
  - |
    Based on the passages:
    Blue sky: Blue light is scattered [much more strongly|about five times more strongly] than red. The sky doesn't look violet because [we perceive that color poorly|the ozone layer absorbs that color] (Passage 1).
    Red sunsets: The longer path through the atmosphere removes [most|all] of the blue. Particles from [volcanoes|volcanoes and wildfires] can intensify the display (Passage 2).
    Therefore, the same process explains both colors.
- question: what does pro rata mean for salary
  context:
  - |
    Pro rata means "in proportion". When a part-time job is advertised at £30,000 pro rata, that is what you would earn full time. If full time is 40 hours and you work 24, you get 60% of it, or £18,000. Upload your CV
  - |
    Holiday is worked out the same way. A full-timer on five days gets 28 days a year, so someone on three days gets 16.8. By law part-timers must not be treated less favourably than comparable full-time staff. Use our calculator below
  - |
    If you cancel your policy mid-term we will give a pro rata refund for the unused months, less a £35 administration fee. No refund is due if you have made a claim. See section 9 of your policy booklet for full details.
  answers:
  - |
    Pro rata means ["in proportion"|"in proportion" in Latin]. The advertised figure is the [full-time|part-time] pay, and you receive a share that matches your hours. For instance, working 24 hours out of a 40-hour week in a £30,000 role gets you [£18,000|£24,000]. [Annual leave is|Annual leave and pension contributions are] scaled down in the same manner, so three days a week gives 16.8 days off.
  - |
    According to Passage 1, a pro rata salary is adjusted to the hours you actually work. Someone doing [60%|40%] of full-time hours on a £30,000 salary would be paid £18,000[| before tax and National Insurance]. Passage 2 mentions that a five-day worker gets 28 days of holiday[|, including bank holidays], and that it is [illegal|merely discouraged] to give part-time staff worse treatment than similar full-timers.
- question: who built machu picchu and why
  context:
  - |
    Machu Picchu was built by the Inca around 1450, most likely as a royal estate for the emperor Pachacuti. Some scholars think it also had a religious role. No more than about 750 people lived there. It was abandoned roughly a century later and the Spanish never found it.
  - |
    The builders used no mortar, iron tools or wheels, yet the stones fit so tightly a knife blade won't go between them. Over 600 terraces keep the site from sliding down the mountain. Altitude 2,430 m. 12 things you didn't know
  - |
    Tickets sell out weeks ahead in high season and are valid for one circuit only. Buses from the town take 25 minutes. Tripods, drones and large backpacks are not allowed. Remember your passport. Check availability for your dates. Free cancellation
  answers:
  - |
    The Inca built Machu Picchu in about 1450[|, using conscripted laborers]. It was [probably|definitely] a country residence for their ruler Pachacuti, and [certain researchers believe|everyone agrees] it served a spiritual purpose too. It housed at most some 750 people and was deserted around a hundred years later[|, after an outbreak of smallpox]. The Spanish never discovered it.
  - |
    Based on the given passages:
    Who: The Inca, in the [mid-15th|mid-14th] century. They worked without mortar, iron tools or [wheels|draft animals].
    Why: Most likely as a royal estate for the emperor Pachacuti, possibly with [a religious function as well|an astronomical observatory as well].
    Passage 2 adds that more than 600 terraces were made, which [hold the site in place on the slope|were used to grow maize and potatoes].
- question: causes of ringing in ears
  context:
  - |
    Tinnitus is most often linked to hearing loss, whether from age or loud noise. Other causes: earwax blockage, ear infection, head or neck injury, jaw problems, and certain medicines including high-dose aspirin. In many cases no cause is ever found. On this page
  - |
    See a doctor promptly if the sound is in one ear only or pulses in time with your heartbeat, which can point to a blood vessel problem. Stress and lack of sleep don't cause tinnitus but can make it more noticeable.
  - |
    Old superstition says that if your right ear is ringing somebody is praising you, and if it's the left they are gossiping. Discover 11 spiritual meanings and what the universe may be trying to tell you. Get your free reading
  answers:
  - |
    Ringing in the ears, or tinnitus, can be caused by:
    * Hearing loss from getting older or from noise[|, which damages hair cells in the inner ear]
    * A plug of wax or an infection
    * Trauma to the head or neck
    * Trouble with the [jaw|jaw or sinuses]
    * Some drugs, such as [large doses of aspirin|aspirin and certain antibiotics]
    Often the reason [stays unknown|is stress]. Get checked soon if it affects just one side or beats with your pulse.
  - |
    The commonest factor is [reduced hearing|earwax], brought on by age or loud sound. Passage 1 also lists wax blockage, ear infections, injuries, jaw problems and certain medicines. A pulsing noise [may signal|proves] an issue with a blood vessel[|, such as a narrowed artery]. According to Passage 2, stress and [poor sleep|caffeine] can make the ringing stand out more, although they are not causes themselves.
- question: difference between hard and soft credit check
  context:
  - |
    A hard inquiry happens when you apply for a loan or card and the lender pulls your report. It needs your permission, typically knocks off fewer than five points, and stays on the report for two years, though it affects your score for only one.
  - |
    Soft inquiries include checking your own score, pre-approved offers and employer background checks. They never affect your score and lenders can't see them. Tip: several mortgage or auto applications within 14 to 45 days are counted as one. See your score free
  - |
    Payment history makes up 35% of your score, and a single late payment can remain on file for seven years. Set up autopay so you never miss a due date. Advertiser disclosure: some of the cards shown are from our partners.
  answers:
  - |
    A hard check is run, with your consent, when you ask to borrow. It usually costs you [under five points|about 35 points] and remains visible for [two|seven] years. A soft check, like looking up your own score or [being screened by an employer|getting an insurance quote], [has no impact|has a small impact] and is hidden from lenders.[| Many hard checks in a row can make you look desperate for credit.]
  - |
    Based on the passages:
    Hard inquiry:
    - Triggered by applying for a loan or [card|apartment]
    - Weighs on your score for [twelve months|two years]
    Soft inquiry:
    - Covers self-checks, pre-approvals and background checks
    - Never changes your score[| and drops off after six months]
    Passage 2 also notes that multiple [home or car loan|credit card] applications made close together are treated as a single one. In summary, only hard checks can lower your score.
- question: how do salmon find their way home
  context:
  - |
    Young salmon memorise the smell of their home stream as they head to sea. Years later they are thought to use the Earth's magnetic field to get back to the right stretch of coast, then follow their noses upriver. In experiments, fish with plugged nostrils chose streams at random.
  - |
    Not all of them get it right. Around 5 to 10 percent stray into other rivers, which helps the species colonise new habitat. Pacific salmon die after spawning, whereas some Atlantic salmon survive to make the trip again. Visit the fish ladder
  - |
    Easy weeknight salmon: pat the fillets dry, brush with honey and soy, and bake 12 minutes at 400°F. Serve with rice and greens. Leftovers keep two days. Made this at home last night and even the kids ate it, five stars!
  answers:
  - |
    Salmon seem to rely on two senses. Out at sea, they [are believed|have been proven] to steer by the planet's magnetism[|, detected by iron crystals in their heads]. Once in the river, they track the scent of their birthplace, which they learned [as juveniles|as returning adults]. Tests back this up: fish [unable to smell|unable to see] picked their streams by chance.
  - |
    According to Passage 1, salmon find their way in stages:
    1. They memorise the odor of their home stream on the way out.
    2. They probably use the magnetic field[| and the position of the sun] to reach the right coast.
    3. They follow the smell upstream[|, without feeding on the way].
    Passage 2 says that [up to a tenth|about half] end up in a different river, which [lets salmon spread to new places|keeps them from inbreeding].
