# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: difference between cement and concrete
  context:
  - |
    Cement is an ingredient of concrete, the way flour is an ingredient of cake. It is a fine grey powder made by heating limestone and clay to about 1,450°C. Concrete is cement mixed with water, sand and gravel. Cement makes up only 10 to 15 percent of the mix.
  - |
    Concrete doesn't harden by drying but through a chemical reaction with water, so keep a new slab damp. You can walk on it after 24 to 48 hours, and it reaches design strength at 28 days. Mortar has sand but no gravel. Bag calculator
  - |
    Concrete nouns name things you can see or touch, such as table or dog, while abstract nouns name ideas like freedom. Circle the nouns in the sentences below. Free printable worksheets for grade 3 with answers. More grammar topics this way
  answers:
  - |
    Cement is just one component of concrete. It is a powder produced by firing [limestone and clay|limestone, clay and gypsum], and it accounts for [at most about 15%|about half] of the finished material. Concrete is what you get on adding water, sand and gravel[|, and it is used for foundations and bridges]. It sets [by reacting chemically with the water|by drying out] and takes four weeks to reach its intended strength.
  - |
    Based on the given passages:
    Cement: A fine grey powder made at around 1,450°C.[| On its own it cracks easily.]
    Concrete: A blend of cement, water, sand and gravel that can bear foot traffic after [a day or two|28 days].
    Passage 1 likens cement to the [flour|eggs] in a cake. Passage 2 adds that mortar differs in leaving out the [gravel|sand]. Therefore, the two words are not interchangeable.
- question: what causes hiccups and how long do they last
  context:
  - |
    A hiccup is an involuntary spasm of the diaphragm followed by the vocal cords snapping shut, which makes the sound. Triggers include eating too fast, fizzy drinks, alcohol, excitement and sudden temperature changes. Most bouts stop on their own within a few minutes.
  - |
    See a GP if hiccups go on longer than 48 hours. Persistent cases can be due to acid reflux, nerve irritation or medicines such as steroids, and are more common in men. There is little evidence for home remedies like holding your breath.
  - |
    We're experiencing a small hiccup. The page you requested could not be loaded. Please refresh or try again in a few minutes. If the problem continues, clear your cookies or contact our support team and quote the reference number shown below.
  answers:
  - |
    Hiccups happen when the diaphragm [jerks on its own|jerks because the stomach is pressing on it] and the vocal cords close abruptly. Bolting your food, carbonated drinks, alcohol, excitement and [rapid shifts in temperature|spicy dishes] can all bring them on. They normally pass in [minutes|48 hours]. If they continue beyond two days, see a doctor, since reflux, an irritated nerve or [medication|a stroke] could be responsible.
  - |
    Based on the passages:
    * Cause: A spasm of the diaphragm[|, the muscle below the lungs that controls breathing]. The noise comes from the [vocal cords shutting|air leaving the stomach].
    * Duration: Usually a few minutes. Long-lasting cases affect [men|women] more often.
    Passage 2 notes that tricks such as holding your breath [have scant proof behind them|work by raising carbon dioxide levels], and recommends medical advice after 48 hours.
- question: benefits of composting at home
  context:
  - |
    Why compost? It enriches soil, helps it hold moisture, reduces the need for chemical fertilizer and keeps waste out of landfill. Food scraps and yard trimmings make up about 30 percent of what we throw away. An official website of the county
  - |
    Buried in landfill, food rots without oxygen and gives off methane. A well turned pile produces very little. Use three parts browns to one part greens and leave out meat and dairy. Compost is ready in three to six months. Next workshop: Saturday
  - |
    Composting toilets for vans and cabins. No plumbing, no smell, 12V fan included. Two people can go about three weeks between emptying. Five year warranty. Currently on back order, ships in 4 to 6 weeks. Read what our customers are saying
  answers:
  - |
    Home composting has several advantages:
    1. Richer soil: It feeds the ground[| and attracts earthworms].
    2. Water retention: Soil [stays damp longer|stays damp longer, cutting irrigation by half].
    3. Fewer chemicals: You need less synthetic [fertilizer|pesticide].
    4. Less trash: Kitchen and garden waste is [nearly a third|most] of what we discard.
    5. Lower emissions: It largely avoids the methane that food releases in landfill[|, a gas far more potent than carbon dioxide].
  - |
    According to the passages, composting improves your soil, reduces reliance on chemical fertilizer and diverts waste from landfills, where food decays [in the absence of air|over several decades] and emits methane. A heap that is [mixed regularly|left alone] gives off hardly any. You can have finished compost in three to six [months|weeks]. Remember to skip meat and dairy[|, which draw rats].
- question: how much does an electrician apprentice make
  context:
  - |
    Apprentice electricians average $19.50 an hour. Union apprentices start at 40 to 50 percent of the journeyman rate and get a raise every six months, reaching about 85 percent in the final year. Programs last four to five years and require 8,000 hours on the job.
  - |
    2nd year non union in Georgia, 17/hr and I buy my own tools. My cousin is a 2nd year union in Chicago making 26 plus pension. Location is everything man. School is two nights a week and unpaid for both of us.
  - |
    Plumbing apprentice wanted, $18 to $21 per hour depending on experience. Must have a valid license and be able to lift 50 lb. Monday to Friday with occasional weekends. Posted 30+ days ago. Easily apply. Employer typically responds within 3 days
  answers:
  - |
    The average is [$19.50|$21] an hour. In a union, you begin on up to half of what a journeyman gets, with increases [twice a year|once a year][| as long as you pass your exams], until you're at about 85 percent. Where you live makes a big difference: one second-year apprentice earns $17 in [Georgia|Chicago], while a unionized relative makes $26 with a pension.
  - |
    Based on the given passages, apprentice electricians make about $19.50 per hour.
    - Starting pay: 40 to 50 percent of the journeyman rate in union programs[|, with full health coverage].
    - Length: Four to five years, including 8,000 hours of [practical work|classes].
    - Schooling: The poster in Passage 2 [isn't paid|is paid] for evening classes.
    [The passages don't state what a journeyman earns.|After qualifying, pay typically rises to $35 an hour.]
- question: how does soap kill germs
  context:
  - |
    Each soap molecule has a head that loves water and a tail that loves fat. The tails wedge into the fatty envelope around some viruses and bacteria and pry it apart. The rest are not killed but lifted off the skin, trapped in tiny bubbles called micelles and rinsed away.
  - |
    Scrub for at least 20 seconds. Water temperature makes little difference. Antibacterial soap has not been shown to work any better than plain. Sanitizer with 60% alcohol is a backup but does poorly on greasy hands. Posters available in 12 languages
  - |
    Soap spoilers for next week: a shock return rocks the village, a wedding is in doubt and one resident makes a confession to police. Here are 14 huge moments coming up. Episodes air weeknights at 7.30 and stream from 7am.
  answers:
  - |
    Soap works in two ways. The [fat-seeking|water-seeking] ends of its molecules push into the oily coating of [certain|all] microbes[|, such as flu viruses,] and break it open. Other germs survive but are loosened from your skin, enclosed in micelles and washed off. You should rub for 20 seconds or more, and [it hardly matters how warm the water is|hot water works best].
  - |
    Based on the passages, soap molecules have a water-loving head and a fat-loving tail. This lets them:
    1. Tear apart germs with a fatty envelope[|, spilling their genetic material].
    2. Capture the remainder in tiny bubbles that [go down the drain|suffocate them].
    Passage 2 mentions that antibacterial products [have no proven edge over ordinary soap|encourage resistant bacteria], and that sanitizer is [less|more] effective when hands are greasy.
- question: what is the rainy season in costa rica
  context:
  - |
    The rainy or "green" season runs from May to November. Mornings are usually sunny with showers arriving after lunch. September and October are the wettest months on the Pacific side, when some dirt roads become impassable. Hotels cut rates by 20 to 40 percent.
  - |
    The Caribbean coast follows its own pattern and is actually driest in September and October. Guanacaste in the northwest gets the least rain overall. Many years there's a short dry break in July, the veranillo. Plan your trip with a local expert
  - |
    Puerto Rico's hurricane season lasts June through November, peaking in September. San Juan averages 56 inches of rain a year. No passport is needed for US citizens. Flights from $129 one way, restrictions apply. People also searched for: Costa Rica, Aruba
  answers:
  - |
    Costa Rica's wet season lasts from [May|June] to November. Days tend to start bright, with rain in the [afternoon|morning]. The Pacific side is soaked most in September and October, just when the Caribbean side is at its [driest|wettest]. Lodging is 20 to 40 percent cheaper at this time[|, and it is the best period for seeing nesting turtles].
  - |
    According to Passage 1, the rainy season, also called the green season[| because the forests turn lush], goes from May to November. At its peak, some unpaved roads [can't be used|require a four-wheel drive]. Passage 2 adds that [Guanacaste|San Juan] is the least rainy area, and that July [often|always] brings a brief lull known as the veranillo. Have a great trip!
- question: what is the statute of limitations on credit card debt
  context:
  - |
    In most states creditors have three to six years to sue over credit card debt, though a few allow ten. The clock generally starts at your first missed payment. In some states making even a small payment, or acknowledging the debt in writing, restarts it.
  - |
    Time-barred debt doesn't disappear. Collectors can still contact you but may not sue or threaten to. If you are sued anyway, you have to show up and raise the defense yourself. Separately, the debt stays on your credit report for seven years.
  - |
    Transfer your balance and pay 0% intro APR for 18 months. A 3% transfer fee applies. Good to excellent credit required. Checking for offers takes 60 seconds. Rates and fees. Terms apply. Rated 4.8 by our editors for paying down debt
  answers:
  - |
    It varies by state, but is usually [three to six|seven] years, and as long as ten in a few places[| like Rhode Island]. The period normally runs from when you first [fell behind|opened the card]. Be careful, because in [some states|every state] paying a little or admitting in writing that you owe the money sets it back to zero.
  - |
    Based on the passages, most states give creditors three to six years to take you to court. After that:
    * The debt [still exists|is erased].
    * Collectors may get in touch, but can't sue or [say that they will|call you at work].
    * If a suit is filed regardless, [it's up to you to appear and point out the deadline|the judge will dismiss it automatically].
    Your credit file shows the debt for seven years[|, making it harder to get a mortgage].
- question: why did the roman empire split in two
  context:
  - |
    By the third century the empire was too large for one ruler to defend, with attacks on the Rhine, Danube and Persian frontiers at once and constant civil war. In 286 Diocletian made a trusted general co-emperor in the West and kept the East for himself.
  - |
    Constantine reunited it in 324 and founded a new capital at Constantinople. The division became permanent in 395 when Theodosius died and left a half to each of his sons. The West fell in 476; the richer East lasted until 1453. Quiz yourself
  - |
    Split, Croatia grew up inside a Roman palace and today its cellars are filled with craft stalls. Allow two hours, and go early to beat the cruise crowds. Entry to the old town is free, bell tower 7 euros. Ferries to the islands
  answers:
  - |
    The empire was divided because it had grown [beyond what a single man could protect|too divided between Latin and Greek speakers]. It faced simultaneous assaults on three borders as well as [endless internal fighting|plague and runaway inflation], so in 286 Diocletian shared power, taking the [East|West] himself. After a spell of reunion under Constantine, the break became final in [395|476], when two sons inherited a half apiece.
  - |
    Based on the given passages:
    1. Size: One emperor could not guard every frontier[|, as messages took weeks to arrive].
    2. Shared rule: Diocletian put [a general he relied on|his son] in charge of the West.
    3. Succession: On the death of [Theodosius|Constantine], the realm passed to his two sons for good.
    Passage 2 notes that the [wealthier|poorer] eastern half survived until 1453[|, when the Ottomans captured it].
- question: side effects of statins
  context:
  - |
    Most people take statins with no problems. The most reported side effect is muscle aches, in 5 to 10 percent of users. Others are headache, digestive upset and a small rise in blood sugar. Severe muscle breakdown and liver damage are very rare. Medically reviewed
  - |
    In blinded trials, aches were nearly as common on dummy pills. Don't stop without talking to your doctor, who may lower the dose or switch brands. Grapefruit juice raises the levels of some statins, including simvastatin. Related: cholesterol numbers explained
  - |
    Satin vs sateen: which sheets are best? Satin is glossy and usually made of silk or polyester, while sateen is cotton. Both sleep warmer than percale. Wash cold and tumble on low. Showing results for satins. Search instead for statins
  answers:
  - |
    Based on the passages, possible side effects are:
    - Sore muscles, reported by [up to one in ten|one in three] users
    - Headache
    - Stomach problems[|, such as constipation]
    - [Slightly higher|Slightly lower] blood sugar
    - Very rarely, serious muscle or [liver|kidney] injury
    The majority have no trouble at all. If you do, speak to your doctor before quitting, as [a smaller dose or another brand|a coenzyme Q10 supplement] may be an option.
  - |
    The complaint heard most is muscle aches[|, particularly among older women], although Passage 2 points out that people on a placebo had them [almost as often|more often]. Statins can also cause headache, digestive upset and a small rise in blood sugar.[| Some users report memory problems too.] Drinking grapefruit juice [increases|reduces] the amount of certain statins, like simvastatin, in the body.
- question: what does bandwidth mean vs latency
  context:
  - |
    Bandwidth is how much data a connection can carry per second, measured in Mbps. Latency is how long data takes to get there and back, measured in milliseconds. Think of a highway: bandwidth is the number of lanes and latency is the travel time.
  - |
    Streaming 4K needs about 25 Mbps but tolerates delay. Online games use under 5 Mbps yet feel laggy above 100 ms. Fiber typically has 10 ms latency, cable 25 ms and traditional satellite 600 ms. Check availability at your address
  - |
    Office jargon we'd like to ban: "I don't have the bandwidth", "let's circle back" and "low hanging fruit". Our survey of 2,000 workers found that one in five has used a phrase without knowing what it meant. Tell us yours below
  answers:
  - |
    Bandwidth is a connection's capacity, meaning the volume of data it moves each second. Latency is the [round-trip|one-way] delay[|, also known as ping]. On a highway, [bandwidth|latency] would be the lane count. Which one matters depends on the task: 4K video wants around 25 Mbps, whereas gaming needs little data but suffers once delay passes [100|25] ms.
  - |
    According to the passages:
    * Bandwidth: How much data can be carried per second, in Mbps[|, shared among all your devices].
    * Latency: How long data takes to go and return, in milliseconds.
    Passage 2 lists typical delays of 10 ms for [fiber|cable] and 600 ms for older satellite service[|, because the signal must travel to orbit]. In short, one is about quantity and the other about [waiting time|reliability].
- question: how much does it cost to own a horse per year
  context:
  - |
    Plan on $8,000 to $12,000 a year if you board, or about $4,000 keeping the horse on your own land. Full board runs $400 to $900 a month. The farrier comes every six to eight weeks at $50 for a trim or $150 for shoes.
  - |
    Buying the horse is the cheap part lol. Routine vet and teeth is around 600 a yr for me, but one colic surgery was 9k. Get insurance or keep an emergency fund. Half leasing is a good way to try it first.
  - |
    How much horsepower do you need in a riding mower? For up to an acre, 14 to 16 hp is plenty. Annual servicing costs around $150 including blades and oil. See our top rated models for hills and rough ground, updated for spring.
  answers:
  - |
    Owning a horse costs about $8,000 to $12,000 annually at a boarding stable, or roughly [$4,000|$9,000] if it lives on your property[|, where hay is the biggest expense]. Hoof care is needed every six to eight weeks, at [$50|$150] for a trim. One owner spends around $600 a year on regular vet and dental work, but warns that [emergencies can run to thousands|saddles can run to thousands].
  - |
    Based on the given passages, the main costs are:
    Board: $400 to $900 [monthly|weekly][|, covering feed and stall cleaning].
    Farrier: $50 to $150 a visit.
    Vet: About $600 a year for one poster, who also paid $9,000 for [a colic operation|a leg injury].
    Passage 2 recommends [insurance or savings for a crisis|buying an older horse], and suggests a half lease as a trial. Overall, expect $4,000 to $12,000 a year.
- question: what do mitochondria do
  context:
  - |
    Mitochondria turn energy from food into ATP, the molecule cells use as fuel, in a process that consumes oxygen. They also store calcium and help trigger the death of damaged cells. Busy cells have more: a heart muscle cell holds about 5,000, while red blood cells have none.
  - |
    They carry their own small loop of DNA, with 37 genes, inherited from the mother. Scientists think they descend from free-living bacteria swallowed by an ancestral cell. They carry their own small loop of DNA. Glossary of genetic terms. Listen to pronunciation
  - |
    Supercharge your cells! Our advanced mito complex combines 11 premium nutrients in one daily capsule. 60 day money back guarantee. These statements have not been evaluated by regulators. Buy two bottles and get a third free while stocks last.
  answers:
  - |
    Mitochondria supply cells with power. Using [oxygen|carbon dioxide], they convert what you eat into ATP[| by way of the Krebs cycle]. They also act as a reserve of [calcium|iron] and play a part in getting faulty cells to self-destruct. Hard-working cells contain the most, with some 5,000 in a [heart muscle|red blood] cell.
  - |
    Based on the passages, mitochondria:
    1. Produce ATP, [the cell's fuel|about 90% of the cell's fuel]
    2. Store calcium[| for muscle contraction]
    3. Help to eliminate damaged cells
    Passage 2 adds that they have 37 genes of their own, passed down [maternally|from both parents], and that they [are believed to|are known for certain to] come from bacteria that were once independent. Feel free to ask if anything is unclear.
- question: difference between a condo and a townhouse
  context:
  - |
    With a condo you own only the inside of your unit, and share ownership of the building and grounds. With a townhouse you usually own the interior, the exterior and the land under it. Townhouses are typically two or three stories and share side walls. Get pre-approved
  - |
    HOA dues average $400 a month for condos, since they cover the roof and exterior, versus about $200 for townhouses. Condo owners pay less for insurance. Lenders can be stricter about condos because they review the association's finances too. Today's rates
  - |
    In a co-op you buy shares in a corporation that owns the building, and a board must approve every buyer. They are common in New York. Browse 1,204 listings, sorted by newest. Save this search to get alerts by email.
  answers:
  - |
    The main difference is what belongs to you. A condo buyer gets just the interior space, with the rest [held in common|held by a corporation], while a townhouse buyer [normally|always] also gets the outside and the plot. Monthly association fees are about [twice as high|half as high] for condos because they pay for [roof and outside upkeep|pools and gyms], but insuring one is cheaper.
  - |
    Based on the passages:
    * Ownership: Inside only for a condo. Inside, outside and land for most townhouses.
    * Layout: Townhouses have two or three floors and adjoin their neighbors[|, whereas condos are single-level].
    * Dues: Around $400 versus $200 a month.
    * Financing: A loan can be harder to get for a [condo|townhouse], as [the association's books are examined|a board must approve every buyer].
    * Resale: [This isn't covered in the passages.|Townhouses tend to appreciate faster.]
- question: symptoms of heat stroke vs heat exhaustion
  context:
  - |
    Heat exhaustion: heavy sweating, cool clammy skin, weak rapid pulse, nausea, cramps, dizziness. Move to a cool place, loosen clothing and sip water. Get medical help if it lasts over an hour or there is vomiting. Download this infographic and share it
  - |
    Heat stroke is an emergency. Signs are a temperature of 104°F or higher, hot red skin, strong rapid pulse, confusion, slurred speech and passing out. Call 911 and cool the person with wet cloths or a cold bath. Do not give anything to drink.
  - |
    Cooling centers are open today from 10 a.m. to 7 p.m. at all branch libraries. Buses will carry riders there free of charge. Pets in carriers are welcome. Trash pickup will begin two hours early for the rest of the week.
  answers:
  - |
    Someone with heat exhaustion sweats a lot, has [cold, damp|hot, red] skin and a fast but faint pulse, and may feel sick, crampy or dizzy. With heat stroke, body temperature hits 104°F or more[|, sweating stops] and the person may be disoriented, slur words or [faint|have seizures]. Heat stroke needs a 911 call, and you should [withhold|offer] drinks while cooling them down.
  - |
    Based on the given passages:
    Heat exhaustion:
    - Heavy sweating, clammy skin, nausea, cramps and [dizziness|intense thirst]
    - Rest somewhere cool and sip [water|a sports drink], seeking help if it goes on beyond an hour
    Heat stroke:
    - Very high temperature, hot red skin, a [pounding|weak] pulse and confusion
    - Call 911 and use wet cloths or [a cold bath|ice packs under the arms]
    In summary, heat stroke is the emergency of the two.
- question: what is a recession and who decides
  context:
  - |
    A popular rule of thumb is two quarters in a row of falling GDP. In the US, however, the official call is made by a committee of eight economists at a private nonprofit research bureau, who look for a significant, widespread decline lasting more than a few months.
  - |
    The committee weighs jobs, income, spending and industrial output, and often announces a recession many months after it began. Since 1945 they have lasted about 10 months on average. The 2020 downturn was the shortest at two months. Listen to this story
  - |
    Gum recession exposes the roots of the teeth and can make them sensitive to cold. Brushing too hard is a common cause. Your dentist will decide whether a graft is needed. New patient exam and X-rays only $79 this month.
  answers:
  - |
    A recession is a marked, broad drop in economic activity that goes on for more than a few months. People often define it as [six straight months|a full year] of shrinking GDP, but in the United States the verdict rests with eight economists at [a private research organization|the Federal Reserve]. They consider employment, income, spending and [factory production|stock prices], and their ruling frequently comes [well after|shortly before] the start.
  - |
    Based on the passages:
    What it is: Informally, two consecutive quarters of falling GDP[|, usually with unemployment above 6%].
    Who decides: A committee at a nonprofit bureau[| based in Massachusetts] (Passage 1).
    How long: About [ten|two] months on average since 1945, with the one in 2020 being the [briefest|deepest] (Passage 2).
    Therefore, the GDP rule is only a guide and not the official test.
- question: why do flamingos turn pink
  context:
  - |
    Flamingo chicks hatch grey. The pink comes from carotenoid pigments in the algae and brine shrimp they eat, which the liver breaks down and deposits in feathers and skin. It takes two to three years to reach full colour. Caribbean flamingos are the brightest. Meet our flock
  - |
    Zoos add pigment to the feed, otherwise the birds would fade as they moult. Brighter birds are more attractive to mates. Parents often turn pale while raising a chick because they pass the pigment on in crop milk. Keeper talk daily at 2
  - |
    The plastic lawn flamingo was designed in 1957 and sold in pairs. Flock a friend's yard for their birthday! We deliver 40 birds overnight and collect them the next evening. Packages from $65, personalised sign included. Check our delivery area
  answers:
  - |
    Flamingos get their color from their diet. They start life [grey|white], and pigments called carotenoids in algae and [tiny shrimp|small fish] are processed by the liver and laid down in their plumage. The full shade takes two to three [years|months] to develop. In captivity, keepers supplement their food[| with carrots and beets] so that they don't lose it.
  - |
    According to Passage 1, the pink comes from carotenoids in what flamingos eat[|, which they filter from the water with their bills]. The [Caribbean|Andean] kind is the most vivid. Passage 2 mentions that a stronger color [helps in winning a partner|protects against the sun], and that adults often fade while rearing young, since [the pigment goes to the chick in crop milk|they have no time to feed].
- question: how is overtime pay calculated
  context:
  - |
    Under federal law, non-exempt employees get 1.5 times their regular rate for hours over 40 in a workweek. At $20 an hour, a 46 hour week is $800 plus 6 hours at $30, for $980. Hours can't be averaged across two weeks. Try our payroll software
  - |
    There is no federal requirement for extra pay on weekends or holidays. California is stricter, with overtime after 8 hours in a day and double time after 12. Salaried managers and professionals are often exempt. Paid leave doesn't count toward the 40.
  - |
    Playoff overtime rules explained: both teams now get a possession, and periods continue until someone wins. In the regular season a game can still end in a tie after ten minutes. Here's how it played out on Sunday night. Video
  answers:
  - |
    Eligible workers receive [time and a half|double time] for anything beyond 40 hours in a week. For example, someone on $20 an hour who works 46 hours earns $30 for each of the extra six, making [$980|$800] in all. Each week [stands alone|can be averaged with the next], and vacation time isn't counted. [California also applies|California and Alaska also apply] a daily threshold of eight hours.
  - |
    Based on the given passages:
    1. Take your regular hourly rate[|, including any bonuses and commissions].
    2. Multiply it by 1.5.
    3. Apply that to the hours over 40 in the workweek.
    Passage 2 notes that federal law [doesn't mandate|mandates] a premium for weekends or holidays, and that managers on a salary [frequently|always] fall outside the rules. In California, pay doubles after [12|8] hours in a day.
- question: what is umami
  context:
  - |
    Umami is the fifth basic taste, alongside sweet, sour, salty and bitter. It's the savory flavor of glutamate, an amino acid. A Japanese chemist identified it in 1908 while studying kelp broth, and the name means roughly "delicious taste". Receptors for it were confirmed around 2000.
  - |
    Foods rich in umami: parmesan, ripe tomatoes, mushrooms, soy sauce, anchovies, cured ham. Aging and fermenting increase it. MSG is the purified form and has about a third as much sodium as table salt. 25 recipes to try tonight. Advertisement
  - |
    Umami Ramen House, open until 11 pm. Delivery 25-40 min, $2.99 fee. Most ordered: spicy miso, pork buns, gyoza. Spend $30 and save $5. This store is not accepting scheduled orders right now. Allergen information available on request from staff
  answers:
  - |
    Umami is the savory one among the five basic tastes, and it comes from the amino acid glutamate[|, which signals protein to the body]. It was discovered in [1908|2000] by a chemist in Japan who was investigating [seaweed stock|soy sauce]. You can find it in parmesan, tomatoes, mushrooms and [anchovies|green tea], and it gets stronger as food is matured or fermented.
  - |
    Based on the passages, umami is a basic taste like sweet, sour, salty and bitter.
    * Name: It translates to something like ["delicious taste"|"fifth taste"].
    * Source: Glutamate, which is plentiful in foods such as soy sauce and cured ham[| as well as breast milk].
    * MSG: A purified version with [roughly two-thirds less|three times more] sodium than table salt.[| Studies have found it safe to eat.]
- question: why do ships float
  context:
  - |
    An object in water is pushed up by a force equal to the weight of the water it displaces. A steel ship is mostly air inside, so its hull pushes aside its own weight in water before it goes under. A solid lump of the same steel would sink. Physics for kids
  - |
    Ships ride higher in salt water than fresh because it is about 2.5% denser. Load lines painted on the hull show how deep a vessel may safely sit. If the hull floods, water replaces the air and the ship goes down.
  - |
    Root beer float: two scoops of vanilla ice cream in a frosted mug, top slowly with soda. Our gift kit ships in 2 days with dry ice. Not available for delivery to PO boxes. Rated 4.9 by 88 happy customers.
  answers:
  - |
    Ships float because water presses upward on them with a force matching the weight of the water they shove aside[|, a rule known as Archimedes' principle]. Since the hull is [largely hollow|made of lightweight steel], it displaces enough to support the vessel before being submerged. The same metal in a solid block would [go to the bottom|float too]. Ships sit a bit higher in [the sea|fresh water].
  - |
    According to Passage 1, a ship stays up because it displaces its own weight in water, which is possible as it's mostly air inside.[| Ballast tanks low in the hull keep it upright.] Passage 2 adds that seawater is about [2.5%|25%] denser than fresh, and that markings on the side indicate [the safe loading depth|the ship's total weight]. A ship sinks when [water takes the place of that air|waves push it off balance].
- question: pros and cons of metal roof
  context:
  - |
    Pros: lasts 40 to 70 years, fire resistant, sheds snow, reflects heat, recyclable. Cons: high upfront cost, can dent, harder to repair, fewer qualified installers. Asphalt shingles by comparison last 15 to 30 years. Get up to 4 free quotes now
  - |
    Expect $9 to $16 per square foot installed versus $4 to $6 for asphalt. Cooling bills can drop by up to 25%. Contrary to myth, metal doesn't attract lightning, and over solid decking it is no louder in rain than shingles.
  - |
    Rooftop metal night! Five bands, one stage, views over the whole city. Doors at 6, over 18s only. Earplugs are free at the bar. In case of rain the show moves to the basement. Early bird tickets have now sold out.
  answers:
  - |
    Pros:
    - Longevity: It can serve for [four to seven decades|15 to 30 years].
    - Safety: It resists fire[| and hurricane-force winds].
    - Efficiency: By bouncing heat away it can trim air-conditioning costs by [as much as|at least] a quarter.
    - Recyclability
    Cons:
    - Price: $9 to $16 a square foot, well above asphalt.
    - Damage: It can be dented[| by hail or falling branches] and is trickier to fix.
    - [Skilled fitters are scarcer.|It is noisier in the rain.]
  - |
    Based on the passages, a metal roof far outlasts shingles, stands up to fire, lets snow slide off and [can be recycled|raises resale value]. On the downside, it [costs more at the outset|costs more to insure], may dent and is harder to repair. Passage 2 dismisses the idea that it [draws lightning|rusts quickly], and says it's no noisier than shingles [when laid on a solid deck|however it is installed].
