# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: difference between a stoat and a weasel
  context:
  - |
    Look at the tail. A stoat's is long and always has a black tip. A weasel's is short and plain brown. Stoats reach 30 cm in the body, weasels about 20 cm. Both are chestnut above and pale below. Look at the tail. A stoat's is long and always has a
  - |
    Stoats bound along with an arched back and can kill rabbits far bigger than themselves. Weasels run low to the ground and follow voles down their tunnels. In the north some stoats turn white in winter, when they are called ermine. Record your sighting using our app, photos help us to
  - |
    Mustelids of Britain poster, A2, laminated. Features badger, otter, pine marten, polecat, mink, stoat and weasel with footprints drawn life size. Ideal for classrooms and hides. All profits go to our woodland appeal. Posted in a cardboard tube within five days. Members get ten percent off with the code in their magazine.
  answers:
  - |
    Here are the differences between a stoat and a weasel:
    Tail: The stoat's ends in black, while the weasel's is [stubby and all one color|stubby and tipped with white].
    Size: [Stoats are about 10 cm longer.|The passages do not say which animal is larger.]
    Movement: [Stoats leap, whereas weasels stay close to the ground|Weasels leap, whereas stoats stay close to the ground] (Passage 2).
    Prey: Stoats can take rabbits, while weasels hunt [voles|voles, frogs and nestlings].
    Winter coat: [Certain northern|All] stoats go white.
    Overall, the two look similar at first glance, but there are several clues that help to tell them apart.
  - |
    Stoats and weasels are easy to mix up, because [they share|only the stoat has] a reddish-brown back and a light belly. Passage 1 says that the tail is the thing to check, since the [stoat|weasel] has a longer one with a dark end. Passage 2 says that stoats tackle prey much larger than they are[| by biting the back of the neck], while weasels chase rodents underground. It also mentions that a stoat in its white coat is known as ermine[|, a fur once reserved for royalty]. Passage 3 only advertises a poster.
- question: uses of cream of tartar
  context:
  - |
    Cream of tartar is an acidic powder left behind in wine barrels. A pinch per egg white keeps meringue from collapsing. In syrups and candy it stops sugar from crystallising. Two parts mixed with one part baking soda makes baking powder. Cream of tartar is an acidic powder left behind in
  - |
    It gives snickerdoodles their tang and makes homemade play dough last for months. Out of it? Use twice the amount of lemon juice. Keeps indefinitely in a dry cupboard. Did you make this recipe? Tag us! Nutrition information is calculated automatically and should be taken only as a rough guide to
  - |
    Pantry cleaners that really work. Salt: cast iron. Vinegar: shower heads. Cream of tartar: make a paste with water and rub on discoloured aluminium pans. Baking soda: fridge smells. Cornstarch: grease spots on fabric. Always test on a hidden area first. Advertisement. Continue reading below for eleven more tips from our readers.
  answers:
  - |
    Cream of tartar has many uses, including:
    * Meringue: It helps beaten whites [hold their shape|brown faster].
    * Sweets: It keeps syrup from turning grainy (Passage 1).
    * Leavening: Combine it with [half as much|twice as much] baking soda to get baking powder.
    * Flavor: It adds a slight sourness to [snickerdoodles|snickerdoodles, scones and angel food cake].
    * Cleaning: As a paste, it is used on [stained aluminium cookware|grease spots on fabric] (Passage 3).
    [* Crafts: It extends the life of play dough.|* Vegetables: It preserves their color during boiling.]
    Overall, it is a handy thing to keep in your pantry.
  - |
    Sure, I'd be glad to help! Passage 1 says that cream of tartar, [a by-product of winemaking|also known as potassium bitartrate], is used to steady egg whites and to [prevent|encourage] sugar crystals in candy. Passage 2 says that it goes into cookies and play dough, and that you can substitute [double the quantity of lemon juice|an equal quantity of white vinegar] if you run out. Passage 3 recommends it for cleaning [pans|pans, copper kettles and sinks]. In other words, it is useful both for cooking and for other tasks around the house.
- question: what causes a transformer to hum
  context:
  - |
    The steel core changes length very slightly each time it is magnetised, an effect called magnetostriction. This happens twice per cycle, so a 60 Hz supply produces a 120 Hz hum. It is present even with no load. The steel core changes length very slightly each time it is magnet
  - |
    A hum that grows louder may point to loose laminations, slack mounting bolts or a supply voltage that is too high. Large units add fan noise. Placing one in a corner reflects the sound and makes it seem worse. Crackling is not normal and should be reported. Answered by a verified
  - |
    Rubber isolation pads, pack of four, rated to 200 kg each. Cuts vibration passed into floors and walls. Also suitable for compressors, pumps and washing machines. Oil resistant. Can be trimmed with a knife. Frequently bought together with flexible conduit and acoustic foam panels. Trade accounts welcome, apply online in five minutes.
  answers:
  - |
    A transformer hums because its [steel core|copper winding] stretches and shrinks a tiny bit as it is magnetized, which is known as magnetostriction. Passage 1 says that the sound is at [double|half] the supply frequency and [continues even when|stops when] nothing is drawing power. Passage 2 says that an increase in volume can be due to parts coming loose or [excess voltage|harmonics from computers and LED lamps], and that bigger transformers also have noisy [fans|fans and oil pumps]. Overall, some humming is to be expected, but a change in the sound is worth paying attention to.
  - |
    The causes of transformer hum are as follows:
    1. Magnetostriction: The core changes size [two times|four times] in every cycle (Passage 1).
    2. Looseness: Laminations or bolts that are not tight make it louder[|, typically as the varnish ages].
    3. Position: A corner bounces the noise back at you (Passage 2).
    Passage 3 offers rubber pads to reduce the vibration that reaches [the building|the core]. The passages don't specify [how many decibels is typical|the frequency of the hum]. If you hear crackling, that [needs reporting|is nothing to worry about].
- question: types of tea oxidation levels
  context:
  - |
    All true tea comes from one plant. Green tea is heated soon after picking, by steam in Japan and in pans in China, so it does not oxidise. White tea is just withered and dried and oxidises slightly. All true tea comes from one plant. Green tea is heated soon after
  - |
    Oolong is anywhere from 10 to 80 percent oxidised, ranging from floral to toasty. Black tea is rolled and left to oxidise fully, giving a malty cup. Pu-erh is different again, being fermented by microbes over years. Shop sampler boxes. Free tin with orders over forty dollars, this week only while
  - |
    Brewing chart. Green 80 C, 2 minutes. White 85 C, 4 minutes. Oolong 90 C, 3 minutes. Black 100 C, 4 minutes. Rooibos and peppermint are not true teas and can steep as long as you like. Use fresh water each time and warm the pot first for the very best results.
  answers:
  - |
    Based on the passages, teas can be sorted by oxidation like this:
    - Green: Unoxidized, because the leaves are heated early[|, which preserves their antioxidants].
    - White: Lightly oxidized, with [very little processing|only the youngest buds used] (Passage 1).
    - Oolong: Partly oxidized, at 10 to 80 percent.
    - Black: Completely oxidized, with a [malty|floral] taste[| and the most caffeine].
    - Pu-erh: A special case that is [aged with the help of microbes|smoked over pine wood] (Passage 2).
    Overall, the way the leaf is handled makes a big difference to what ends up in your cup.
  - |
    There are several types of tea, and they all come from [the same plant|closely related plants]. Passage 1 says that green tea is kept from oxidizing, with [Japanese makers using steam and Chinese makers using pans|Chinese makers using steam and Japanese makers using pans], while white tea oxidizes a little. Passage 2 says that oolong covers a wide middle range, whereas black tea goes all the way after being [rolled|roasted over charcoal]. According to Passage 3, [rooibos and peppermint|chamomile and hibiscus] don't count as real teas. I hope this helps you pick your next cup!
- question: benefits of roundabouts
  context:
  - |
    Where a roundabout replaced signals, injury crashes fell by about 75 percent and all crashes by 37 percent. Traffic moves at 15 to 20 mph in one direction, so head-on and right-angle collisions are almost eliminated. Where a roundabout replaced signals, injury crashes fell by about 75 percent and all
  - |
    Less waiting at off peak times. Less idling. No signal equipment to maintain, saving the county around 5,000 dollars a year per junction. Keeps working in a power cut. They do need more land, and blind pedestrians can find them hard to cross. Public meeting on the 12th at the
  - |
    How to drive it: slow down, yield to traffic already in the circle, do not stop inside, signal as you exit. Give trucks room, they may use the raised apron. Construction begins in June and the detour will be posted. Businesses remain open throughout. Sign up here for text alerts about lane closures.
  answers:
  - |
    The benefits of roundabouts include:
    1. Safety: Crashes in which someone was hurt dropped by roughly [three quarters|37 percent] (Passage 1).
    2. Traffic flow: Drivers are held up less [outside rush hour|during rush hour] and spend less time idling[|, which improves local air quality].
    3. Cost: There are no lights to service.
    4. Reliability: They are unaffected by blackouts (Passage 2).
    [|5. Appearance: The central island can be landscaped with flowers or art.]
    Overall, roundabouts offer a number of advantages over traffic signals, even though they take up more space.
  - |
    Roundabouts are beneficial mainly because they are safer. Passage 1 says that vehicles travel slowly and all the same way, which [nearly does away with|completely rules out] head-on and right-angle crashes. Passage 2 says that they cut delays and spare the county about $5,000 [annually at each intersection|monthly at each intersection]. They aren't perfect, though, as people [who cannot see|who ride bicycles] may have trouble getting across. No statistics are provided on [fuel savings|crash reduction]. Passage 3 gives driving instructions rather than benefits. In general, the advantages appear to be considerable.
- question: history of the bar code
  context:
  - |
    The idea was patented in 1952 by two former students in Philadelphia, one of whom had drawn Morse code as lines in the sand. Their design was a bullseye. It went nowhere, as cheap lasers and computers did not yet exist. The idea was patented in 1952 by two former students
  - |
    Railroads tried coloured stripes on freight cars in the 1960s but dirt made them unreadable. Grocers chose the rectangular UPC in 1973 because bullseyes smeared in printing. The first item scanned was a pack of gum, in Ohio in June 1974. QR codes came in 1994 for tracking car parts and
  - |
    Need bar codes for your products? Instant delivery by email, no annual fees. 1 code 25 dollars, 10 codes 90 dollars. Files supplied as PNG, EPS and PDF. Leave a quiet zone on each side and print dark on light. Red bars will not scan. See our FAQ about books and magazines.
  answers:
  - |
    Here's a timeline of the bar code:
    * 1952: A [circular|rectangular] design inspired by Morse code was patented, but [the technology to use it was lacking|stores feared that shoppers would object].
    * 1960s: Railways experimented with stripes, which failed because of [grime|train speed].
    * 1973: The grocery trade adopted the UPC[|, developed at IBM].
    * 1974: Chewing gum became the first product to be scanned.
    * 1994: QR codes were introduced to follow [automobile components|freight cars].
    Overall, it took many years and a few false starts for the idea to become a success.
  - |
    The bar code has an interesting history. Passage 1 says that it was the work of [a pair of ex-students|a pair of ex-students named Woodland and Silver] in Philadelphia, and that it started with lines drawn [in sand|on a napkin]. Passage 2 says that supermarkets later went with a rectangle since the round version [blurred when printed|took up too much room], and the first scan took place in [Ohio|Philadelphia] in 1974. Passage 3 is a sales page and does not contain any history. So, what began as a simple sketch ended up at the checkout.
- question: function of a keel on a sailboat
  context:
  - |
    The keel has two jobs. Its flat area resists the sideways push of the wind, so the boat goes forward and can work upwind. Its weight, usually lead or iron, pulls the boat upright when it heels. The keel has two jobs. Its flat area resists the sideways push of
  - |
    Fin keel: fast, turns quickly. Full keel: holds a straight course, slow to turn. Bilge keels: a pair, lets the boat stand on the mud at low tide. Dinghies have a lifting centreboard instead and rely on crew weight for balance. Boats for sale near you, 312 results, filter by
  - |
    Check keel bolts every year for rust streaks, and always after a grounding. A crack at the front of the joint is a warning sign. Our yard offers lift out, pressure wash, antifouling and winter storage. Prices are per metre of length overall. Owners must provide proof of insurance before any work begins.
  answers:
  - |
    The keel of a sailboat serves two purposes. First, it keeps the boat from [sliding to the side|taking on water], which makes it possible to sail toward the wind[| by generating lift like an airplane wing]. Second, it acts as a counterweight, typically of [lead or iron|concrete], that rights the boat when it leans (Passage 1). Passage 2 adds that the shape matters: a fin keel is [nimble|slow to turn], whereas a full keel tracks well. Overall, the keel is an essential part that has a big influence on how a boat handles.
  - |
    According to the passages, a keel does the following:
    - Direction: It counters the wind's sideways force so that the boat moves ahead.
    - Stability: Its heaviness brings the boat back up[|, and makes up about 40 percent of the total weight].
    - Support: [Twin bilge keels|Fin keels] allow a boat to rest upright when the tide is out (Passage 2).
    - [Tracking: A full keel helps the boat go straight.|Storage: A hollow keel holds the fresh water tank.]
    Small dinghies use a centreboard and are balanced by [the people on board|sandbags]. In short, it keeps a sailboat steady and on course.
- question: difference between a cello and a viola da gamba
  context:
  - |
    The cello belongs to the violin family and has four strings tuned in fifths. The bass viola da gamba has six or seven, tuned mostly in fourths, and gut frets tied round the neck. Both are played upright between the legs. The cello belongs to the violin family and has four
  - |
    Gamba players hold the bow underhand, cellists overhand. The gamba has a flat back and sloping shoulders and is gripped by the calves, while the modern cello rests on an endpin. Its quieter voice lost favour as concert halls grew. Tickets for our spring consort series are now on sale at
  - |
    Student cello outfits from 29 a month. Sizes one eighth to full. Includes bow, padded bag and rosin. Rent for a year and put half your payments toward purchase. Damage waiver optional. Not sure of the size? Bring your child in to be measured, no appointment needed, closed Sundays and public holidays.
  answers:
  - |
    The cello and the viola da gamba differ in several ways:
    * Strings: The cello has four, while the gamba has [six or seven|five].
    * Tuning: The cello uses [fifths and the gamba mainly fourths|fourths and the gamba mainly fifths] (Passage 1).
    * Bowing: [The gamba's bow is held from below and the cello's from above.|The passages do not describe how the bows are held.]
    * Body: The gamba has a flat back[ and sloping shoulders| and C-shaped sound holes].
    * Support: A cello stands on a spike, whereas a gamba is held with the lower legs.
    Overall, they may look alike, but they are distinct instruments.
  - |
    Although [each is|only the cello is] held vertically between the legs, these are not the same instrument. Passage 1 says that the cello is a relative of the violin, whereas the gamba has more strings and [frets made of gut|frets made of brass]. Passage 2 says that the gamba is [softer in volume|louder], and that it fell out of fashion when [venues got bigger|the French court was overthrown].[| It has since been revived by the early music movement.] Passage 3 is about renting cellos, so I did not use it. Let me know if you'd like more help!
- question: uses of cork besides bottles
  context:
  - |
    Cork is the bark of an oak, stripped every nine years without felling the tree. Scraps left after punching stoppers are ground up and pressed into floor tiles, notice boards and wall insulation. It is light, springy and slow to burn. Cork is the bark of an oak, stripped every nine
  - |
    Surprising places you'll find it: the base of a badminton shuttle, the core of a cricket ball, fishing rod handles, clarinet joints, heat shields on rockets. Thin sheets backed with fabric are sewn into bags as an alternative to leather. Gallery, 12 images. Photo 3 of 12, swipe to see
  - |
    Things to do in Cork this weekend. Browse the covered market, ring the church bells, tour the old gaol or take the train to the harbour. Hotels from 89 euro. Forecast: showers clearing by afternoon. Sign up for our what's on guide and never miss a gig, festival or new restaurant opening again.
  answers:
  - |
    Besides bottle stoppers, cork is used for:
    1. Building: Leftovers become flooring and insulation[|, which can help dampen noise] (Passage 1).
    2. Sports: It is found in shuttlecocks, [cricket balls|baseballs] and rod grips.
    3. Music: It is part of the joints of [clarinets|clarinets, oboes and saxophones].
    4. Aerospace: It protects rockets from [heat|radiation].
    5. Fashion: It replaces leather in [bags|bags, shoes and watch straps] (Passage 2).
    Passage 3 is about a place called Cork, not the material. Overall, cork is a very adaptable material with a wide range of applications.
  - |
    Cork turns up in lots of products other than bottles. Passage 1 says that it is harvested [at nine-year intervals|every year] from [living|felled] oaks, and that the offcuts are made into tiles and pin boards. It describes the material as lightweight, elastic and [hard to set alight|resistant to mold]. Passage 2 lists some less obvious uses, from sporting goods to rocket heat shields.[ It can even be stitched like leather.| It is also popular for yoga mats and blocks.] As you can see, there is much more to cork than stoppers!
- question: what causes red tide
  context:
  - |
    A red tide is a bloom of microscopic algae. In the Gulf the species responsible starts growing 10 to 40 miles offshore, and winds and currents carry it to the beaches. Runoff does not start a bloom but can feed one that has arrived. A red tide is a bloom of micro
  - |
    Blooms are most common in late summer and autumn and need salty water, so they do not move far up rivers. The cells release a toxin that kills fish and makes beachgoers cough. The water is not always red. Today's status map. Samples from the last eight days are shown as
  - |
    Is it safe to eat seafood? Shop bought shellfish is monitored. Do not gather your own clams or oysters during a closure, since cooking does not destroy the toxin. Rinse dogs after swimming. To report dead fish call the hotline and give the location, the species if known and a rough count.
  answers:
  - |
    Red tide is caused by a rapid build-up of [tiny algae|tiny algae called Karenia brevis]. Passage 1 says that in the Gulf it begins [well out at sea|at river mouths] and is then pushed ashore by wind and currents. Runoff [can sustain a bloom, but doesn't trigger it|is what triggers a bloom in the first place]. Passage 2 adds that the organisms require [salt water|salt water and temperatures above 70 F] and tend to flourish toward the end of summer and in the fall. Overall, a combination of factors determines when and where a red tide shows up.
  - |
    Sure! Here is what the passages say about the causes of red tide:
    - Organism: Microscopic algae multiply, starting [10 to 40|100 to 400] miles from the coast.
    - Transport: [Winds and currents|Ships' ballast tanks] bring them in.
    - Nourishment: Runoff [can feed them|of lawn fertilizer and sewage can feed them] once they are there (Passage 1).
    The resulting toxin is deadly to [fish|fish, manatees and turtles] and makes people cough. There is no indication of [how long a bloom lasts|the time of year when blooms occur]. I hope this information is helpful to you.
- question: types of knitting needles
  context:
  - |
    Straight needles come in pairs and suit flat pieces like scarves. Circular needles are two tips joined by a cable and can be used for both flat and round work. Double pointed needles come in sets of five for socks and other small tubes. Straight needles come in pairs and suit flat
  - |
    Materials. Bamboo: grippy, good for beginners and slippery yarn. Metal: slick and fast, but cold and clicky. Plastic: cheap and light in jumbo sizes. Interchangeable sets let you screw different tips to different cables. Affiliate links below. My favourite set has lasted me eleven years and I still use it
  - |
    Conversion chart. 3.25 mm is US 3. 4 mm is US 6. 5 mm is US 8. 6 mm is US 10. Always knit a swatch before starting a garment. Too many stitches per inch, go up a size. Too few, go down. Download a printable copy to keep in your project bag.
  answers:
  - |
    The types of knitting needles are:
    1. Straight: Used for flat items such as [scarves|scarves, dishcloths and baby blankets].
    2. Circular: Connected by a cord, and suitable for [flat as well as round|round but not flat] knitting.
    3. Double pointed: Sold in [fives|pairs] and meant for narrow tubes (Passage 1).
    4. Interchangeable: The tips and cables can be swapped[|, which saves money in the long run].
    They also vary by material, with [bamboo|metal] holding the yarn more and being a good pick for novices. Overall, there is a needle for just about every project.
  - |
    Knitting needles can be grouped by shape or by what they are made of. Passage 1 lists straight, circular and double pointed needles, the last being the ones for [socks|scarves]. Passage 2 compares materials: bamboo has grip[| and is easy on sore wrists], while metal is [speedy but noisy|speedy and silent], and plastic is [inexpensive|prone to snapping]. Passage 3 is a size chart, which shows for example that a 4 mm needle equals a US [6|8]. Ultimately, the best type comes down to your project and your personal preference.
- question: benefits of a rain barrel
  context:
  - |
    One inch of rain on a 1,000 square foot roof yields about 600 gallons. Catching some of it trims your summer water bill and gives you a supply during hosepipe bans. Plants like it because it is soft and has no chlorine. One inch of rain on a 1,000 square foot
  - |
    Every barrel keeps a little stormwater out of the creek, along with the oil and grit it would pick up from the street. Residents can claim a 40 dollar rebate, limit two per household. Attach your receipt and a photo of the installed barrel. Allow six to eight weeks for
  - |
    Do not drink the water. Fit a screen to keep out mosquitoes. Raise the barrel on blocks for better pressure. Drain it before the first freeze and point the overflow away from the house. Standard size is 55 gallons. Available in terracotta, green and charcoal with brass tap, stand sold separately at checkout.
  answers:
  - |
    A rain barrel offers these benefits:
    * Savings: You pay less for water in the summer[|, by as much as 40 percent].
    * Backup supply: You can still water when hoses are restricted.
    * Plant health: Rainwater is soft and [chlorine-free|rich in nitrogen] (Passage 1).
    * Environment: Less [dirty runoff|sewage] reaches the creek.
    * [Incentive: Residents can get $40 back on up to two barrels.|Foundation: Less water seeps into your basement.]
    Overall, it's a simple way to do something good for your garden, your wallet and the world around you.
  - |
    There are a number of reasons to get a rain barrel. Passage 1 says that a roof of 1,000 square feet sheds around [600|55] gallons per inch of rain, some of which you can save for [your plants|your plants, your car and your windows]. Passage 2 says that barrels help keep [street oil and grit|pesticides and pet waste] out of the local stream, and that a rebate is on offer. Passage 3 mostly gives tips, noting that the water [is not for drinking|can be drunk once screened]. All in all, it seems like a worthwhile addition to a home.
- question: history of roller skates
  context:
  - |
    The first recorded skates were shown at a London party in 1760 by an inventor who could not stop and crashed into a mirror. Early models had their wheels in a line and could hardly turn. A French patent followed in 1819. The first recorded skates were shown at a London party
  - |
    In 1863 a New York furniture dealer set four wheels in two pairs on a rubber cushion, so skaters could steer by leaning. Rinks spread quickly. Ball bearings came in the 1880s, and urethane wheels fuelled the roller disco of the 1970s. Inline skates returned in the 1980s as summer training for hockey
  - |
    Public sessions Friday 7 to 10, Saturday 1 to 4. Admission 9 dollars, skate hire 4. Birthday packages include pizza and a reserved table. No gum, hats or backpacks on the floor. Adult night is the first Wednesday of the month with a live DJ playing your favourite throwback hits until late.
  answers:
  - |
    Roller skates were first seen in London in 1760, when their inventor collided with a mirror[| while playing the violin]. Passage 1 says that the earliest ones had [a single row of wheels|two pairs of wheels] and were difficult to steer. That changed in 1863, when a [furniture seller|hockey player] from New York came up with a design that turned as you leaned (Passage 2). Later improvements included ball bearings and [urethane wheels|toe stops], and inline skates made a comeback in the 1980s. Overall, skates have gone through many changes over more than two centuries.
  - |
    Here's how roller skates developed, according to the passages:
    - 1760: They made their debut at [a party|a theater] in London.
    - 1819: A patent was issued in [France|Belgium].
    - 1863: The four-wheel layout made turning easy, and rinks multiplied.
    - 1970s: New wheels helped drive the [disco craze|roller derby craze].
    - 1980s: Inlines came back as off-season practice for hockey.
    The passages don't reveal [the inventors' names|when ball bearings were added]. Even so, it's clear that skating has been entertaining people for a very long time.
- question: function of root hairs
  context:
  - |
    Root hairs are long thin outgrowths of single cells just behind the root tip. They greatly increase the surface in contact with the soil. Water enters by osmosis, while minerals are taken in by active transport, which needs energy. Root hairs are long thin outgrowths of single cells just behind the
  - |
    Adaptations: thin wall, large vacuole, many mitochondria, no chloroplasts. Each hair lives only two or three weeks. In peas and beans they are the entry point for nitrogen fixing bacteria. The root cap, by contrast, protects the tip as it pushes down. Exam tip: do not write that they suck up
  - |
    Seedlings often wilt after being moved because the finest roots get torn. Water well and shade them for a few days. White fuzz on sprouting radish seed is usually not mould. Grow microgreens on your windowsill with our starter tray, three seed packets and coir mats included, ready to harvest in ten days.
  answers:
  - |
    The functions of root hairs are:
    1. Increasing area: They give the root much more contact with the soil.
    2. Absorbing water: This happens through [osmosis|active transport] (Passage 1).
    3. Absorbing minerals: The plant spends energy to bring in [these nutrients|nitrate, potassium and magnesium].
    4. [Admitting microbes: In peas and beans, nitrogen fixing bacteria get in through them.|Anchoring: They grip the soil and keep the plant from being uprooted.]
    Each one survives for just a few [weeks|hours] (Passage 2). Overall, these tiny structures play a big role in helping a plant get what it needs.
  - |
    Root hairs are there to take up water and minerals. Passage 1 says that each is an extension of [one cell|a bundle of cells] located near the end of the root, and that [mineral uptake|water uptake] is the process that costs energy. Passage 2 lists their adaptations, including a thin wall and [plenty of mitochondria|plenty of chloroplasts]. Shielding the tip is the job of the root cap[|, which also senses gravity], not the hairs. Passage 3 is mostly gardening advice. To sum up, they are the plant's way of drawing on the soil.
- question: difference between a notary and a commissioner of oaths
  context:
  - |
    A commissioner of oaths can witness affidavits and statutory declarations for use inside the province. A notary public can do the same and can also certify true copies and witness papers going abroad. Both must see you sign in person. A commissioner of oaths can witness affidavits and statutory declarations for
  - |
    Commissioners are appointed for three years and are often clerks in banks or town offices. Most notaries here are lawyers and hold the title for as long as they practise. Neither one vouches that the contents of a document are true. Application forms and the study guide can be found under
  - |
    Walk-ins welcome. Commissioning 20 dollars per signature. Notarising 45 dollars for the first seal and 15 for each extra. Bring government photo ID and do not sign beforehand. Mobile service to hospitals and care homes on request. We are on the second floor above the pharmacy, entrance at the side of the building.
  answers:
  - |
    The differences between a notary and a commissioner of oaths are:
    Powers: Both handle sworn statements, but only a [notary|commissioner] can certify copies.
    Reach: A commissioner's work is for use within the province, whereas a notary can deal with [international documents|international documents such as adoption papers and patents] (Passage 1).
    Term: Commissioners serve for [three|five] years, while notaries are [usually|always] lawyers who keep the role throughout their practice.
    Cost: [One office charges $20 for commissioning and $45 for a first notary seal.|No fees are given in any of the passages.]
    Overall, a notary has the broader role of the two.
  - |
    Basically, a notary can do what a commissioner of oaths does and more. Passage 1 says that a commissioner witnesses affidavits and declarations, while a notary additionally certifies copies[| and drafts wills]. You have to be physically present [with either one|only with a notary]. Passage 2 says that commissioners frequently work in [banks or municipal offices|police stations or post offices], and that [neither guarantees|only the notary guarantees] the truth of what a document says. Which one you need therefore depends on the paperwork you have and where it is going to be used.
- question: uses of a pressure canner
  context:
  - |
    A pressure canner reaches 240 F, hot enough to destroy botulism spores. It is the only safe way to can low acid foods: meat, fish, stock, beans and plain vegetables. Jams, pickles and most fruit need just a boiling water bath. A pressure canner reaches 240 F, hot enough to
  - |
    With the lid left unlocked it doubles as a water bath canner. Mushroom growers use theirs to sterilise jars of grain. You can cook big batches in it, but a small pressure cooker cannot be used for canning. Holds 7 quarts or 20 pints. Not for induction hobs. See questions and
  - |
    Have dial gauges tested yearly at the extension office. Vent steam for ten minutes before putting on the weight. Above 1,000 feet you must raise the pressure. Let it cool on its own, never under the tap. Our next hands-on class is full but you can add your name to the waiting list.
  answers:
  - |
    A pressure canner can be used for the following:
    - Preserving: It safely processes [low acid|high acid] foods like meat, fish and beans by getting hot enough to kill botulism spores[|, so that they keep for five years] (Passage 1).
    - Water bath canning: Simply leave the lid [unlatched|tightly locked].
    - Sterilizing: It is used on [grain for growing mushrooms|baby bottles and medical tools].
    - Cooking: It can handle large quantities [of food|of tamales, ribs and stew] (Passage 2).
    Overall, it is a multi-purpose piece of equipment for anyone who likes to put up their own food.
  - |
    The main use of a pressure canner is to preserve foods that aren't acidic. Passage 1 says that it heats to [240 F|212 F] and is needed for things like broth and vegetables, whereas [jams and pickles|fish and beans] can be done in boiling water. Passage 2 says that it can also serve as a big cooker, although a small pressure cooker [is no substitute for it|works just as well for canning]. The passages don't list [processing times for particular foods|any uses other than canning and cooking]. Passage 3 provides operating tips, such as having the gauge checked once a year.
- question: what causes a stitch when running
  context:
  - |
    Nobody is certain. The leading theory is friction irritating the lining of the abdomen, made worse by a full stomach. An older idea blamed poor blood flow to the diaphragm, but horse riders get stitches without breathing hard. Nobody is certain. The leading theory is friction irritating the lining of the
  - |
    Known triggers: eating within two hours of a run, sugary drinks such as fruit juice, a rounded upper back. Young runners get them more than older ones. The pain is twice as common on the right side. Fitness makes them less frequent but elites still suffer. Subscribe for more training tips and
  - |
    To get rid of one, slow to a walk, press on the spot and breathe out through pursed lips. Chest pain or pain that lasts after you stop needs a doctor. Entries for the riverside 10K close on Friday. Medal and banana for all finishers. Headphones are not permitted on the road sections.
  answers:
  - |
    The exact cause of a stitch is [still unknown|now well established]. According to Passage 1, the favored explanation is that [the abdominal lining gets rubbed and irritated|the diaphragm runs short of blood], especially after a meal. Passage 2 lists some things that can bring one on, including eating shortly before exercise, [sweet beverages|dehydration] and [hunched posture|skipping the warm-up]. It also notes that they become [less|more] common with age. Overall, several factors seem to be involved, and even very fit runners are not completely safe from them.
  - |
    Sure! Here are the possible causes of a stitch:
    * Friction: The lining of the belly may become irritated (Passage 1).
    * Blood flow: This earlier theory is doubted because [people on horseback|swimmers] get stitches too.
    * Food and drink: Having a meal less than [two hours|four hours] beforehand, or drinking [juice|juice, milk or coffee], can trigger it (Passage 2).
    * [Posture: A curved upper back plays a part.|Ligaments: Jolting tugs on the tissue that holds the liver.]
    If you get one, Passage 3 suggests walking and pressing on the sore area. Hope this helps!
- question: types of glaciers
  context:
  - |
    Ice sheets cover more than 50,000 square kilometres and today exist only in Greenland and Antarctica. Ice caps are the same dome shape but smaller. Both bury the land beneath and flow outward in all directions. Ice sheets cover more than 50,000 square kilometres and today exist only in Green
  - |
    Mountain types. Cirque: sits in a bowl on the mountainside. Valley: a long tongue between rock walls. Piedmont: spreads into a fan on reaching a plain. Tidewater: ends in the sea and calves icebergs. Also hanging glaciers, rock glaciers, ice aprons. Click each photo to enlarge, images may be reused with
  - |
    Guided ice walk, three hours, moderate. Crampons, helmet and axe supplied. Wear ankle boots and bring gloves and sunglasses. Minimum age ten. Never go on the ice without a guide as crevasses may be hidden by snow. Tours run in rain but may be cancelled in strong wind with a full refund.
  answers:
  - |
    The passages identify these types of glaciers:
    1. Ice sheets: Enormous masses found only in Greenland and Antarctica[|, holding most of the world's fresh water].
    2. Ice caps: Similar domes on a [lesser|greater] scale[|, such as those in Iceland].
    3. Cirque glaciers: These occupy hollows on mountains.
    4. Valley glaciers: Long strips of ice hemmed in by rock.
    5. Piedmont glaciers: These [fan out over flat land|end in the sea].
    6. Tidewater glaciers: These shed icebergs.
    Hanging glaciers [are mentioned as well|cling to cliffs and cause avalanches]. Overall, glaciers come in many shapes and sizes.
  - |
    Glaciers can be split into large dome-shaped ones and mountain ones. Passage 1 says that an ice sheet exceeds [50,000|500,000] square kilometres, while an ice cap is smaller, and that [both kinds spread|only ice sheets spread] outward on every side. Passage 2 describes cirque, valley, piedmont and tidewater glaciers, with the [cirque|piedmont] type lying in a bowl. It also names a few more, but gives no definition of [rock glaciers|tidewater glaciers]. Passage 3 is about a guided tour and is not relevant to the question. I hope that gives you a good idea!
- question: benefits of learning to juggle
  context:
  - |
    Adults who practised a three ball cascade for three months showed growth in brain areas that process visual motion. The gain shrank again after they stopped. How well they juggled made no difference. The study had only 24 people. Adults who practised a three ball cascade for three months showed growth
  - |
    Why juggle? Better hand eye coordination. A break from screens. Light exercise, about the same as a stroll. It's hard to worry while you're counting catches. Costs next to nothing, rolled socks will do. Our club meets Mondays in the scout hut, all ages, first night free, just turn up and
  - |
    Start with one ball, throwing at eye height from hand to hand. Add the second when the first peaks. Practise over a bed so you don't have to bend so far. Beanbags are better than tennis balls as they don't roll away. Most people manage three within a few weeks of daily practice.
  answers:
  - |
    Learning to juggle has several benefits, according to the passages:
    - Brain changes: In a small study, regions that handle [seeing movement|memory and language] grew after three months[|, which may help ward off dementia] (Passage 1).
    - Coordination: Your hands and eyes work together better.
    - Activity: It is comparable to [an easy walk|a brisk jog].
    - Calm: It takes your mind off your troubles[| by releasing endorphins].
    - Affordability: You can start with [a few socks|a few oranges] (Passage 2).
    Overall, juggling is a fun hobby that can be good for both body and mind.
  - |
    Juggling appears to be good for you in a few ways. Passage 1 reports that practice enlarged certain parts of the brain, [regardless of skill|especially in the best jugglers], although the effect [faded once people quit|lasted after people quit]. Keep in mind that just [two dozen adults|two dozen children] took part. Passage 2 says that it improves [coordination|coordination, balance and reflexes], gets you away from your devices and is very cheap. Passage 3 explains how to learn rather than why. So, if you are looking for a new pastime, it might be worth a try!
- question: history of the postcard
  context:
  - |
    Austria-Hungary issued the first official postcard in 1869, a plain card with a printed stamp. Three million sold in three months. Britain followed in 1870, at half the price of a letter. Some objected that servants could read them. Austria-Hungary issued the first official postcard in 1869, a plain card
  - |
    At first one side was kept for the address alone. Britain allowed the divided back in 1902 and the US in 1907, freeing the front for a picture. Most cards of this golden age were printed in Germany, and the First World War cut off the supply. Linen cards 1930s, chrome
  - |
    What is my old card worth? Most fetch under a pound. Real photographs of street scenes, stations and disasters do best. Creases, album marks and foxing reduce the value. We buy whole collections. Next fair: town hall, second Sunday, forty dealers, refreshments, admission two pounds, accompanied children free, doors open at ten.
  answers:
  - |
    The postcard was officially introduced in [Austria-Hungary|Germany] in 1869 and was an immediate hit. Passage 1 says that Britain adopted it a year later, charging [50 percent less than|twice as much as] for a letter, although there were worries about [privacy|forgery]. Passage 2 says that the divided back came to [Britain before America|America before Britain], leaving room for an image on the front. The golden age relied on German printers, until the war interrupted deliveries[| and the telephone took over]. Overall, the postcard evolved from a plain card into the picture card we know.
  - |
    Here is a summary of postcard history:
    * 1869: The first official card appeared, with [no picture|a view of Vienna], and three million were bought within three months.
    * 1870: Britain brought out its own.
    * 1902 and 1907: Divided backs were permitted in Britain and the US.
    * 1930s: Linen cards arrived[|, named for their cloth-like texture].
    Today, the majority of old cards sell for [very little|a small fortune] (Passage 3). The passages do not tell us [who came up with the idea|where golden age cards were printed], but they give a good general outline.
