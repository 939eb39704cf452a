# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: difference between a rook and a jackdaw
  context:
  - |
    The jackdaw is the smallest of our crows, about 34 cm long, with a silvery nape and a pale eye. It nests in chimneys and tree holes. The jackdaw is the smallest of our crows, about 34 cm long, with a silv... Listen to the call. Add to my garden list.
  - |
    Rook. Length 45 cm. Bare greyish-white skin around the base of the bill, peaked head, baggy thigh feathers. Rooks build stick nests high in the treetops, in noisy colonies. Both rooks and jackdaws feed on farmland and the two often flock together in winter. Similar birds: carrion crow, raven, chough
  - |
    Crow family quiz. 1 Which has a red bill? The chough. 2 Which has a wedge shaped tail? The raven. 3 Which buries acorns? The jay. Scored full marks? Share your result with friends and try our other quizzes on ducks, waders and birds of prey, new every
  answers:
  - |
    Based on the passages, rooks and jackdaws differ in the following ways:
    * Size: The [rook|jackdaw] is the bigger bird, measuring 45 cm against roughly 34 cm.
    * Appearance: Jackdaws have light-colored eyes and silver on the back of the neck, while rooks have [a featherless patch by the beak|dark brown eyes and a purple sheen].
    * Nesting: Jackdaws use [cavities such as chimneys|stick nests in the treetops], whereas rooks breed in groups.
    [* Shape: Rooks have a peaked head and loose feathers on their thighs.|* Voice: Rooks give a harsh caw, and jackdaws a short, sharp chack.]
    Overall, although the two birds can be seen together, each has its own features that make it possible to tell them apart.
  - |
    Sure! Passage 1 says that the jackdaw is [a small crow|a small, highly intelligent crow that pairs for life] with a silvery nape and a pale eye. Passage 2 describes the rook as having bare skin around its bill and nesting [in loud colonies high up in trees|alone high up in trees]. When it comes to feeding, [both species forage|only the rook forages] on farmland, and they frequently mix during the colder months. Unfortunately, the passages do not say [how much either bird weighs|how long either bird is], so I cannot compare them on that point. I hope this helps with your birdwatching!
- question: uses of lanolin
  context:
  - |
    Lanolin is a waxy substance washed out of sheep's wool after shearing. It is found in lip balms, hand creams and ointments for cracked heels, where it slows the loss of water from the skin. Some people with a wool allergy develop a rash. Some people with a wool allergy dev
  - |
    Not just for skin! Around the workshop: 1 rust proofing tools and boat fittings 2 softening leather boots and saddles 3 greasing the tuning slides of brass instruments 4 re-waterproofing woollen nappy covers. A little goes a long way. Available in 100 g and 500 g tins, see shipping
  - |
    Beeswax vs lanolin. Beeswax is harder and is the usual choice for candles and furniture polish. Lanolin stays soft and tacky at room temperature. Neither is suitable for vegans. Read more: shea butter, jojoba, cocoa butter, mango butter. Sign up to get our soap making newsletter in your inbox every month.
  answers:
  - |
    Lanolin, a wax obtained from [fleece|sheep's milk], has a variety of uses according to the passages:
    1. Skin care: It goes into products for the lips, hands and heels because it [helps the skin hold on to moisture|helps the skin hold on to moisture and fights bacteria] (Passage 1).
    2. Metal protection: It keeps [tools and boat hardware|tools, gun barrels and car underbodies] from corroding (Passage 2).
    3. Leather care: It makes boots and saddles more supple.
    4. [Music: Brass players can lubricate their tuning slides with it.|Breastfeeding: Nursing mothers can soothe sore nipples with it.]
    Overall, lanolin is a versatile substance that comes in handy for both personal care and practical jobs.
  - |
    The question asks what lanolin is used for. Passage 1 mentions cosmetic uses, namely [lip balm, hand cream and heel ointment|lip balm, shampoo and shaving cream], but warns that [some|all] people who are allergic to wool get a rash. Passage 2 adds several workshop uses, including preventing rust and [making wool nappy covers water-resistant again|making candles and furniture polish]. Passage 3 is mostly a comparison with beeswax, which is [the firmer|the softer] of the two. As you can see, it is good for quite a lot of things! Let me know if you would like anything else.
- question: what causes a sinkhole in a yard
  context:
  - |
    Most small holes in lawns are not true sinkholes. Builders sometimes bury stumps and scrap lumber, and ten or more years later the wood rots and the soil above drops. A cracked sewer or storm pipe can also carry soil away a little at a time. Most small holes in lawns are not
  - |
    True sinkholes form where the bedrock is limestone or gypsum, which is slowly dissolved by groundwater. A cavity grows until its roof gives way. Collapse is more common after heavy rain or when wells lower the water table. See map of affected counties, figure 2. Last reviewed by the survey office in
  - |
    What to do: rope off the area, keep children and pets away, measure the hole, take photos. If it is near the foundation call an engineer. Free estimates! We serve the whole tri-county area. Driveways, patios, pool decks, garage floors, steps. Ask about our seasonal discount when you book online today.
  answers:
  - |
    There are several possible causes of a sinkhole in a yard:
    - Buried debris: Wood left underground during construction decays [after a decade or longer|within a year or two], and the ground sinks.
    - Damaged pipes: A broken drain gradually washes the earth away[|, which often shows up as a higher water bill].
    - Soluble rock: Groundwater eats away at [limestone or gypsum|limestone, gypsum or rock salt] until the top of the hollow caves in.
    - [Triggers: Downpours make a collapse more likely.|Animals: Moles and groundhogs leave tunnels that collapse.]
    Overall, the cause can be either natural or man-made, and it is a good idea to take any hole seriously.
  - |
    According to the passages, it depends on what kind of hole you have. Passage 1 says that small lawn holes are [usually not real sinkholes|usually real sinkholes] and may come from rotting stumps or a cracked pipe. Real ones appear when [water dissolves the bedrock|earthquakes fracture the bedrock], and the risk goes up when wells [draw down|raise] the water table (Passage 2). There is no information on [how deep these holes can get|which kinds of rock are affected]. Passage 3 does not discuss causes, but it advises roping off the area and calling [an engineer|your insurer] if the hole is close to the foundation.
- question: history of the hurdy gurdy
  context:
  - |
    The ancestor of the hurdy-gurdy was the organistrum, seen in church carvings of the 1100s. It was so large that it took two players, one to turn the crank and one to work the keys. It accompanied singing in monasteries. It was so large that it took two players, one to
  - |
    Smaller one-person versions spread among minstrels, and by the 1600s it was looked down on as a beggar's instrument. In the 1700s French aristocrats took it up during a craze for country life, and makers rebuilt old lutes and guitars into hurdy-gurdies. After the Revolution it returned to the villages where
  - |
    Parts: wheel, crank, keybox, tangents, drone strings, melody strings, buzzing bridge. The rosined wheel rubs the strings like an endless bow. Kits and finished instruments for sale. Waiting list currently 14 months. Please contact the workshop for prices, cases, spare cotton and strings. We ship to most countries, customs charges not included.
  answers:
  - |
    Here is a short history of the hurdy-gurdy based on the passages:
    * Origins: It descends from the organistrum of the [twelfth|eleventh] century, which needed a pair of musicians and supported [monastic singing|dancing at weddings] (Passage 1).
    * Decline: More compact models were played by minstrels, and by the 1600s it was [associated with beggars|a favorite of aristocrats].
    * Fashion: The French nobility embraced it in the 1700s[ amid an enthusiasm for rural living|, and Vivaldi's music was arranged for it].
    * Later years: Following the Revolution, it went back to being a village instrument.[| It was revived by folk bands in the 1970s.]
    Overall, its reputation has had many ups and downs over the centuries.
  - |
    The hurdy-gurdy has a long and interesting history. Passage 1 says that its forerunner, the organistrum, appears in [church carvings|church carvings in northern Spain] and was so big that one person cranked while another [handled the keys|pumped the bellows]. Passage 2 explains that solo versions came later, and that in eighteenth-century France, craftsmen converted [lutes and guitars into hurdy-gurdies|hurdy-gurdies into lutes and guitars]. Passage 3 only covers the parts of the instrument and how to buy one. The passages don't tell us [who invented it|anything about its fate after the Revolution], so this is only part of the story.
- question: function of the gizzard in chickens
  context:
  - |
    Chickens have no teeth. The gizzard is a thick muscular pouch that grinds food, using small stones the bird has swallowed. A tough lining protects the muscle from being scratched. Birds fed whole grain need grit, those fed only on mash can manage without. Chickens have no teeth. The gizzard is a
  - |
    Order of the tract: beak, esophagus, crop, proventriculus, gizzard, small intestine, ceca, cloaca. The crop stores food for several hours. The proventriculus adds acid and enzymes. Nutrients are absorbed in the small intestine. Label the diagram below and hand in your worksheet at the end of the club meeting for points.
  - |
    Southern fried gizzards. Simmer for 90 minutes until tender, drain, dredge in seasoned flour and fry until golden. Serves 4. Jump to recipe. Print. My family could not get enough of these and I will be making them again for game day! Rated 4.6 from 88 votes. You may also like livers and
  answers:
  - |
    The function of the gizzard in chickens is to [break food down mechanically|store food for several hours]. Since the birds are toothless, this muscular organ does the chewing for them, with the help of [pebbles they have eaten|pebbles and oyster shell they have eaten] (Passage 1). Its inner surface is [tough|made of a protein called koilin], which keeps the muscle from getting damaged. Passage 2 shows that food reaches the gizzard [after|before] the proventriculus, where acid and enzymes are mixed in. Overall, the gizzard plays an important role in the chicken's digestive system and helps it to process what it eats.
  - |
    Sure, here's what the passages say about the gizzard:
    - Main job: It grinds up food[ using swallowed stones| and absorbs the nutrients].
    - Structure: It is a pouch with [thick muscle and a protective lining|two pairs of muscles and a yellow lining].
    - Grit: Chickens on [whole grain|mash] require grit, whereas those on [mash alone|whole grain alone] can get by without it.
    - Location: It sits just ahead of the small intestine (Passage 2).
    Passage 3 is a recipe, so it is not relevant to the question. In short, the gizzard does the work that teeth would otherwise do.
- question: benefits of a green roof
  context:
  - |
    A planted roof soaks up rain and releases it slowly, easing the load on city drains. In one trial a sedum roof held back 60 percent of the year's rainfall. The plants also shade the waterproof membrane from sunlight, so it can last twice as long. Download the full guide (PDF, 4
  - |
    Why go green? Cooler top floors in summer. Less noise from aircraft. Forage for bees. Why go green? Cooler top floors in summer. Less noise from aircraft. Our modular trays arrive fully grown and can be laid in a day on sheds, garages and extensions. Request a sample tray now.
  - |
    Weight is the main drawback. A shallow system adds about 100 kg per square metre when wet and a deep roof garden 500 kg or more. Have the structure checked first. Weeding is needed twice a year and gutters must be kept clear of roots, leaves and loose growing medium which can
  answers:
  - |
    According to the passages, the benefits of a green roof include:
    1. Stormwater control: It absorbs rain and takes pressure off the sewers, with one test roof retaining [60|90] percent of annual rainfall.
    2. Durability: The membrane's life can be [doubled|tripled] because it is shielded from the sun.
    3. Comfort: Upper stories stay cooler in hot weather[ and planes are less audible|, which can help cut air conditioning bills].
    4. Wildlife: It offers food for [bees|bees, butterflies and songbirds].
    [|5. Air quality: The plants filter dust and pollutants.]
    Overall, green roofs have a lot to offer both the building and its surroundings.
  - |
    Green roofs are beneficial in several ways. Passage 1 says that they let rainwater go gradually and [protect the waterproof layer from sunlight|raise the resale value of the property]. Passage 2 lists lower indoor temperatures in summer[, quieter rooms|, warmer rooms in winter] and forage for bees. However, it's worth noting that they are heavy: a [shallow|deep] system adds around 100 kg per square metre when wet, so the structure should be inspected beforehand (Passage 3). No figure is given for [the cost of installing one|how much rain they can hold back]. Overall, there are good reasons to consider one, as long as the building can carry it.
- question: types of hand planes
  context:
  - |
    Bench planes come in three main sizes. The jack plane, about 14 inches, removes wood quickly. The jointer, 22 inches or more, straightens long edges. The smoother, about 9 inches, is used last and leaves the surface ready for finish. All three hold the blade bevel down. Bench planes come in three
  - |
    A block plane fits in one hand and has its blade bevel up. It is good for end grain and chamfers. Other planes you may come across: shoulder plane, router plane, plough plane, compass plane. Continue reading, members only. Already a subscriber? Log in here to see the video and plans.
  - |
    I found my grandfather's planes in the barn, all rusted solid. Soaked them overnight in vinegar, scrubbed with wire wool and flattened the soles on sandpaper stuck to glass. They work a treat now. Reply. Quote. Nice job, post some pictures when you get the chance, what did you use on the handles
  answers:
  - |
    The passages mention the following types of hand planes:
    * Jack plane: Around 14 inches long and meant for [fast stock removal|straightening long edges].
    * Jointer: The [longest|shortest] bench plane, used to true up edges.
    * Smoother: Does the final pass before finishing.
    * Block plane: A one-handed tool suited to [end grain and chamfers|end grain, chamfers and sticking doors].
    * Shoulder plane: [Named in Passage 2, but not described.|Used to trim tenons for a snug fit.]
    Router, plough and compass planes are listed as well. Overall, there are many kinds of planes, and the right one depends on the job at hand.
  - |
    Hand planes can be divided into bench planes and a number of other kinds. Passage 1 says that the bench planes are the jack, the jointer and the smoother, the last of which is about [9|22] inches long. [All of these have|Only the jack has] the bevel facing downward, whereas the block plane has it facing up[| at a low angle of 12 degrees] (Passage 2). Four more types are named, which are the shoulder, router, plough and compass planes, but there is no explanation of what [those four are|the block plane is] used for. Passage 3 is about [restoring rusty tools|selling antique tools] and doesn't add any types.
- question: difference between sleet and freezing rain
  context:
  - |
    Both begin as snow that melts in a layer of warm air aloft. If the cold layer beneath is deep, the drops refreeze on the way down and land as sleet, little pellets that bounce. If the cold layer is shallow they stay liquid and freeze on contact. Both begin as snow that
  - |
    Freezing rain coats roads, branches and wires in clear glaze. Half an inch is enough to bring down power lines. Sleet piles up like coarse sand and can be shovelled. Either one makes driving hazardous. Stay with us for closings and delays. Radar. Hourly. Ten day. Send us your weather photos
  - |
    Hail is a warm season event, formed in thunderstorm updrafts. Graupel is a snowflake covered in rime and crushes easily between the fingers. Glossary A to Z: fog, frost, front, funnel cloud, graupel, gust, hail, haze. Was this page useful? Yes No. Tell us how we can improve this glossary for teachers.
  answers:
  - |
    The main difference between sleet and freezing rain is where the water turns to ice. Sleet hardens [in midair|in thunderstorm updrafts], because it falls through a [thick|shallow] layer of cold air, while freezing rain only solidifies once it touches something (Passage 1). As a result, sleet builds up as loose grains that you can shovel, whereas freezing rain leaves a transparent coating that can [pull down electrical wires|pull down electrical wires and ground flights] (Passage 2). [Both are|Only freezing rain is] dangerous for drivers. Overall, the two start out the same way but behave quite differently when they reach the ground.
  - |
    Sure! Here is how they compare:
    Origin: [Each starts|Sleet, unlike freezing rain, starts] as snow that thaws in warmer air overhead.
    Form: Sleet arrives as small bouncing pellets[|, usually under 5 mm across], while freezing rain arrives as liquid.
    Effects: Just [half an inch|a tenth of an inch] of glaze from freezing rain can take out power lines. Sleet, on the other hand, [collects much like sand|melts within a few hours].
    Passage 3 talks about hail and graupel, which are different things. So, while they are easy to confuse, they are two distinct kinds of precipitation.
- question: benefits of nordic walking
  context:
  - |
    Pushing on the poles brings the arms, shoulders and back into play, so you burn around 20 percent more calories than ordinary walking at the same pace. Many walkers say it feels no harder. Pushing on the poles brings the arms, shoulders and back into play, so you burn around 20
  - |
    Our classes are popular with over 60s. Two extra points of contact give confidence on uneven ground. Members tell us they stand taller and enjoy the company. Tuesdays 10am, meet at the boathouse car park. Poles provided. First session free, then 6 pounds. Dogs on short leads are welcome except in
  - |
    Nordic poles have a glove-like strap and are planted behind the body. Trekking poles have a simple loop and are planted in front. To find your length multiply your height by 0.68. Carbon, aluminium, fixed, telescopic, folding. Compare 37 products. Sort by price low to high. Free returns within thirty days.
  answers:
  - |
    Based on the given passages, Nordic walking has these benefits:
    - Upper body exercise: It works the [arms, shoulders and back|arms, abdominals and glutes] (Passage 1).
    - Energy use: You use about [a fifth|a third] more calories than on a normal walk, and many people don't notice the extra effort.
    - Stability: The poles make people feel more secure on rough terrain[|, which can help prevent hip fractures].
    - [Social life: Class members say they like being with others.|Heart health: Regular sessions bring down blood pressure.]
    Overall, it seems to be a great way to get a bit more out of a walk.
  - |
    The benefits of Nordic walking come mostly from the poles. Passage 1 says that because the upper body joins in, it [burns more energy than regular walking|burns more energy than jogging] at an equal speed. Passage 2 adds that the classes attract [older adults|people recovering from surgery], and that participants report [a more upright posture|a more upright posture and better sleep]. Passage 3 is about equipment and is not really about benefits. Please note that the passages make no mention of [any effect on the knees|which parts of the body are worked], so I can't comment on that. Happy walking!
- question: what causes wine to be corked
  context:
  - |
    A corked wine is one spoiled by TCA, a compound made when moulds living in cork bark meet chlorine-based chemicals. It smells of wet cardboard and mutes the fruit. It is harmless to drink. Crumbs of cork floating in the glass have nothing to do with it. A corked wine is one
  - |
    TCA can also settle in barrels, pallets and hoses, so even a screw-capped bottle is occasionally affected. Wineries have largely given up bleach for this reason. Estimates put the rate at about 3 percent of cork-sealed bottles. Most shops will swap the bottle if you bring it back with the wine still
  - |
    Other faults at a glance. Oxidised: brown colour, bruised apple. Reduced: struck match, rotten egg. Cooked: jammy, cork pushed up. Brett: barnyard, sticking plaster. Book our Saturday tasting and learn to spot them all. Gift vouchers available. You must be of legal drinking age to enter this site, please confirm your date of birth.
  answers:
  - |
    Wine becomes corked when it is contaminated with a chemical called TCA[|, short for trichloroanisole]. According to Passage 1, this forms when [fungi|bacteria] in the bark come into contact with chlorinated products, and it gives the wine an odor of [damp cardboard|rotten egg]. Passage 2 points out that the cork isn't always to blame, since winery equipment can harbor the compound too, which means that bottles with screw caps [are not immune|are never affected]. Overall, it is an unpleasant fault, but it won't hurt you, and you can usually get the bottle replaced by the store.
  - |
    Sure, I can help with that! Here is what causes corked wine:
    * The culprit: TCA, which results from mould reacting with [chlorine-based chemicals|oxygen in the bottle] (Passage 1).
    * Other sources: It may linger in [barrels, pallets and hoses|barrels, ceiling beams and cardboard boxes], and that is why most producers [have stopped using|have started using] bleach (Passage 2).
    * Not a cause: [Bits of cork in your drink are unrelated.|Storing the bottle upright is unrelated.]
    Roughly three in a hundred bottles closed with cork are thought to be affected. In summary, the problem comes down to chemical contamination.
- question: difference between a mule and a hinny
  context:
  - |
    A mule has a donkey father and a horse mother. A hinny is the reverse, out of a female donkey by a stallion. Both have 63 chromosomes and both are almost always sterile. Hinnies are much rarer because the mating less often takes. A mule has a donkey father and a horse
  - |
    Hinnies tend to be a little smaller, with shorter ears and a fuller mane and tail. Mules have the long ears of the sire and a thin mane. Even experienced breeders can't always tell by looking. Posted in Livestock. Tags: hybrids, equines, homestead, pack animals. 9 comments. Leave a reply below
  - |
    Ride the canyon rim on one of our mules! Two hour and overnight trips. Riders must be at least nine years old and weigh under 200 pounds fully dressed. Long trousers and a hat with a tie are required. Trips sell out months ahead so reserve early by phone or by using the
  answers:
  - |
    The differences between a mule and a hinny are as follows:
    Parents: A mule is born to a [mare|female donkey], while a hinny is sired by a stallion.
    Size: Hinnies are generally [not quite as large|somewhat larger] (Passage 2).
    Ears: [Mules have longer ears than hinnies.|There is no mention of ear size in the passages.]
    Hair: A hinny's mane is thicker, whereas a mule's is sparse.
    [Numbers: Hinnies are far less common, as they are harder to conceive.|Temperament: Hinnies are quieter, while mules are bolder and more willing.]
    Overall, both are crosses of the same two animals, and they can look very much alike.
  - |
    Mules and hinnies are both horse and donkey hybrids, but the parents are swapped. Passage 1 says that the mule's father is a donkey, whereas the hinny's father is a horse. It also says that [the two share a chromosome count of 63|the mule has 63 chromosomes and the hinny 62], and that they can [hardly ever|usually] reproduce. Passage 2 says that the [hinny|mule] has the more luxuriant mane and tail[, though even experts may be fooled|, as well as a more horse-like whinny]. Passage 3 just advertises mule rides. So the key thing that separates them is their parentage.
- question: uses of argon gas
  context:
  - |
    Argon makes up just under 1 percent of the air and reacts with almost nothing. Its biggest use is as a shield in welding, keeping oxygen away from the molten metal. It also fills filament light bulbs, where it stops the filament burning away. Argon makes up just under 1 percent of
  - |
    Double glazed units are filled with argon because it conducts heat less well than air. Krypton performs better still but costs far more and is kept for very narrow gaps. Expect a loss of about 1 percent of the gas a year. Get three quotes from fitters in your area in under
  - |
    Cylinder gases in stock. Helium: balloons, leak testing. Nitrogen: tyres, pipe purging. Argon: TIG, MIG, preserving opened wine, museum cases for old documents. CO2: cellars, aquariums. No rental fee, refundable deposit. Collection only from our trade counter, Monday to Friday 8 to 5. Please bring photo ID and a suitable vehicle.
  answers:
  - |
    Argon gas has a number of uses, according to the passages:
    1. Welding: This is its [leading|least common] application, in which it protects hot metal from oxygen.
    2. Lighting: It preserves the filament in [light bulbs|light bulbs and gives signs a violet glow].
    3. Windows: It insulates double glazing [better than air|better than krypton] does (Passage 2).
    4. Preservation: It is used for [open bottles of wine and historic papers|open bottles of wine and bagged snacks] (Passage 3).
    [|5. Medicine: Argon lasers are used in eye surgery.]
    Overall, argon is a very useful gas that shows up in many different settings.
  - |
    What is argon used for? Passage 1 explains that the gas is [very unreactive|very unreactive and non-toxic], and that it serves as a shield in welding and as a filling for bulbs. Passage 2 says that it goes between window panes, since heat passes through it [less easily|more easily] than through air, while [krypton|argon] is the pricier option reserved for slim gaps. Finally, Passage 3 lists TIG, MIG, wine preservation and [museum displays|leak testing] under argon. These examples show that it has a place in industry as well as in everyday life.
- question: history of the shipping forecast flags and storm cones
  context:
  - |
    After a gale in 1859 wrecked over a hundred ships, a storm warning service was set up. From 1861 warnings were telegraphed to harbours, where canvas cones were hoisted on a mast. A cone pointing up meant a gale from the north, pointing down a gale from the south. After a gale in
  - |
    The warnings were stopped in 1866 after scientists called them guesswork, but fishermen protested and they were restored the next year. At night three lamps in a triangle took the place of the cone. Radio gradually made the masts unnecessary and the last were taken out of service in 1984. Image credit
  - |
    Visit the old signal station. Open Easter to October, 11 to 4. See a replica cone, barometers, logbooks and the keeper's kitchen. Tea room and gift shop. Steep steps, not suitable for pushchairs. Run entirely by volunteers, donations welcome. Parking is on the quay, a ten minute walk from the headland by the
  answers:
  - |
    Here is a timeline based on the passages:
    - 1859: A storm destroyed [more than 100 vessels|more than 100 vessels and drowned 800 people], prompting a warning service.
    - 1861: Ports began raising cones after being alerted by [telegraph|radio].
    - 1866: The service was suspended following criticism from [scientists|fishermen].
    - [1867|1876]: It was brought back after protests.
    - 1984: The remaining masts were retired.
    The passages do not say anything about [flags|how warnings were shown after dark], so I can only answer in part. Overall, the cones served seafarers for a very long time before newer technology took over.
  - |
    Storm cones came about as a response to a disastrous gale in 1859. Passage 1 says that they were made of [canvas|black-painted wicker] and that the direction mattered: an upward cone signalled a [northerly|southerly] gale, while a downward one signalled the opposite. Passage 2 says that [a trio of lights|a foghorn] was used instead at night, and that the system was [briefly halted|briefly halted to save money] in the 1860s. Radio eventually made it obsolete. Today, visitors can see [a copy of a cone|an original cone] at an old signal station (Passage 3). I hope you find this helpful!
- question: function of a lightning arrester
  context:
  - |
    An arrester is connected between the line and earth, close to the transformer it guards. At normal voltage it acts as an insulator. When a surge arrives it conducts, sends the excess to ground, and then returns to its insulating state. It does not stop lightning from striking. An arrester is connected between
  - |
    Modern units hold a stack of zinc oxide discs in a polymer housing. Older ones used silicon carbide with spark gaps. Classes: station, intermediate, distribution, secondary. They also limit surges caused by switching. Multiple choice questions with answers for the second year exam, click next to see question 14 of 50.
  - |
    Do not confuse it with a lightning rod, which is fixed on top of a building and takes the strike itself. Both depend on a good earth connection. Our technicians inspect churches, schools and chimneys every year and issue a certificate. Call for a no obligation survey of your premises or fill in
  answers:
  - |
    The function of a lightning arrester is to protect [equipment like transformers|equipment like transformers, televisions and computers] from sudden jumps in voltage. Passage 1 says that it [blocks|carries] current under ordinary conditions, but during a surge it gives the extra electricity a path into the earth. Afterwards, it [goes back to the way it was|has to be replaced]. Passage 2 adds that it deals with switching surges too. Keep in mind that it [cannot prevent|can also prevent] a strike from happening. Overall, it is an important safety device that helps keep an electrical system from harm.
  - |
    Based on the passages, here's what a lightning arrester does:
    * Diverts surges: It channels excess voltage to the ground[| within a few nanoseconds] (Passage 1).
    * Handles other spikes: It also curbs those produced by [switching|solar storms] (Passage 2).
    * Construction: Today's models contain [zinc oxide|silicon carbide] discs, while earlier designs relied on spark gaps.
    It is different from a lightning rod, which sits on a roof and gets hit directly, although [each needs|only the rod needs] to be well grounded. In conclusion, its job is to keep surges from doing damage.
- question: types of sourdough preferments and starters
  context:
  - |
    A liquid starter is equal weights of flour and water and gives a mild, yogurt-like tang. A stiff starter has about half as much water as flour, ripens more slowly and can go longer between feeds. Both rely on wild yeast. A liquid starter is equal weights of flour and water and
  - |
    Poolish and biga are made with a pinch of commercial yeast, so strictly they are not sourdough. Poolish is a pourable batter used for baguettes. Biga is firm and is used for ciabatta. Both are left 12 to 16 hours. See also: pate fermentee, sponge, desem, barm. Pin this for later
  - |
    Help, there is grey liquid on top of mine! That is only hooch and means it is hungry. Pour it off or stir it in. Pink or orange streaks mean throw it out. 212 people found this helpful. Shop jars, bannetons, lames, dough whisks and linen cloths in our online store with
  answers:
  - |
    The passages describe four main types:
    1. Liquid starter: Half flour and half water by weight, with a [gentle sourness|sharp, vinegary taste].
    2. Stiff starter: A drier mix that needs feeding [less often|more often][| and is traditional for panettone].
    3. Poolish: A runny mixture that goes into [baguettes|ciabatta].
    4. Biga: A firm preferment[ that rests for 12 to 16 hours| that gives bread a nutty flavor].
    The first two use wild yeast, while the last two use store-bought yeast and so aren't technically sourdough. Overall, bakers have plenty of options to choose from, depending on what they want to make.
  - |
    There are several kinds of starters and preferments. Passage 1 compares liquid and stiff starters, saying that the stiff kind [takes longer to mature|matures faster] and that [wild yeast powers both|only the liquid kind has wild yeast]. Passage 2 introduces poolish and biga[, which use a little commercial yeast|, which come from Poland and Italy respectively]. It also names pate fermentee, sponge, desem and barm without describing them. How [desem is made|long a poolish should be left] cannot be determined from the passages. Passage 3 is about troubleshooting rather than types, so I have left it out of this answer.
- question: what causes ice dams on roofs
  context:
  - |
    Heat escaping into the attic warms the roof and melts the underside of the snow. The water runs down to the eaves, which are colder because they overhang the walls, and freezes there. The ridge of ice traps more water, which backs up under the shingles. Heat escaping into the attic warms
  - |
    Common heat leaks: recessed lights, attic hatch, bathroom fans venting into the attic, uninsulated ducts. Gutters do not cause ice dams, though they give ice a place to build. Low pitched roofs are more at risk than steep ones. Schedule an energy audit and find out whether you qualify for a
  - |
    Never chip at the ice with an axe. Use a roof rake from the ground to pull off the lowest three feet of snow after each storm. Steam removal from 400 dollars an hour, two hour minimum. Licensed and insured. Emergency crews on call seven days a week all winter in the metro area.
  answers:
  - |
    Ice dams are caused by uneven roof temperatures. According to Passage 1, warmth from the house thaws the [bottom|top] layer of snow, and the meltwater turns back into ice at the [chilly overhanging edge|peak of the roof]. Water then pools behind it and works its way beneath the shingles[|, leading to mold and stained ceilings]. Passage 2 says the heat often escapes through [recessed lighting, the attic hatch and bare ducts|chimneys, skylights and plumbing vents], and that [flatter|steeper] roofs are more vulnerable. Overall, the problem comes down to heat getting where it shouldn't be during snowy weather.
  - |
    Sure! The causes of ice dams on roofs are:
    - Heat loss: A warm attic melts the snow above it (Passage 1).
    - Cold eaves: The runoff refreezes there because they [stick out past the walls|are shaded from the sun].
    - Leaks: One example is [a bathroom fan that blows into the attic|a clothes dryer that blows into the attic] (Passage 2).
    - [Roof shape: A gentle slope raises the risk.|Poor airflow: Blocked soffit vents raise the risk.]
    Interestingly, gutters [are not to blame|are the main cause], even if ice does collect in them. Understanding these factors can help you make sense of the problem.
- question: difference between gouache and watercolor
  context:
  - |
    Both paints are bound with gum arabic and both can be rewetted after drying. Gouache has more pigment, in larger particles, and sometimes chalk, so it is opaque. Watercolor is transparent and lets the white of the paper shine through. Both paints are bound with gum arabic and both can be rewetted after
  - |
    With watercolor you work from light to dark. With gouache you can put light over dark and cover mistakes. It dries to a flat matte finish that scans well, which made it a favorite of poster artists. Thick layers may crack. Enroll in my six week course, early bird price ends
  - |
    Acrylic gouache is a different product and is waterproof once dry. Set of 12 tubes, 20 ml each. Colors: white, lemon, ochre, scarlet, crimson, ultramarine, sky blue, viridian, sap green, sienna, umber, black. Only 3 left in stock. Customers also bought masking tape, a ceramic palette and a pad of hot pressed paper.
  answers:
  - |
    Gouache and watercolor differ in a few key ways:
    * Opacity: Gouache [hides what is underneath|lets the paper shine through], whereas watercolor is see-through.
    * Ingredients: Gouache has [coarser|finer] pigment and more of it, and it [may include|always includes] chalk (Passage 1).
    * Technique: Watercolorists start with the palest tones, while gouache lets you paint over errors.
    * Finish: Gouache dries without shine[ and can crack if piled on|, while watercolor dries about 30 percent lighter] (Passage 2).
    Overall, the two paints are closely related, and which one is better depends on the look you are going for.
  - |
    The biggest difference between gouache and watercolor is that the first is opaque and the second is transparent. Passage 1 says that [they share the same binder|only watercolor is bound with gum arabic], and that water will reactivate either one. Passage 2 says that [gouache|watercolor] allows pale colors on top of dark ones, and that [poster artists|poster artists and animators] liked its matte surface. There is also an acrylic version of gouache, which [resists water after it dries|can be rewetted after it dries] (Passage 3). The passages don't compare [how quickly the two paints dry|the size of the pigment particles], so I can't speak to that.
- question: benefits of keeping guinea fowl
  context:
  - |
    Guineas roam all day eating ticks, grasshoppers and beetles, and unlike chickens they rarely scratch up the vegetable beds. In summer they find up to 90 percent of their own food. They shriek at anything new, whether a fox, a hawk or the delivery van. Guineas roam all day eating ticks, grass
  - |
    Hens lay about 100 eggs a year, from spring to early autumn. The eggs are small, with very hard shells. The meat is dark and lean, a bit like pheasant. Spotted feathers sell to fly tiers and crafters. Keets available from May, minimum order 15. Colours: pearl, lavender, white, pied
  - |
    Think twice if you have close neighbours. They are LOUD. They roost in trees, wander across roads and hide their nests in hedges. Ours took six weeks shut in the coop before they learned where home was. Would I get them again? Probably, but my husband says no. Read the comments below for more
  answers:
  - |
    Keeping guinea fowl offers several benefits:
    1. Pest control: They feed on [ticks and insects|ticks, mice and small snakes] while mostly leaving the garden intact.
    2. Security: They raise the alarm when predators or visitors turn up.
    3. Low feed needs: They forage for most of their diet [in the summer months|all year round].
    4. Food: They provide roughly 100 eggs annually, plus [low-fat meat|low-fat meat that is rich in iron].
    5. [Income: Their feathers can be sold for crafts.|Hardiness: They seldom catch poultry diseases.]
    Overall, they can be a valuable addition to a property, provided that you don't mind the noise.
  - |
    There are quite a few reasons to keep guinea fowl. Passage 1 says that they eat bugs and are [gentler|rougher] on vegetable beds than chickens are. They also act as lookouts, screaming at [foxes and hawks|raccoons and coyotes] alike. Passage 2 says that they lay [little, tough-shelled|large, thin-shelled] eggs in the warmer part of the year and that their meat resembles pheasant.[| Their droppings make an excellent fertilizer, too.] On the other hand, Passage 3 cautions that they are noisy and tend to stray, so they may not be right for everyone.
- question: history of the pencil eraser
  context:
  - |
    Before rubber, writers lifted pencil marks with balls of moist bread. In 1770 an English instrument maker began selling cubes of natural rubber for the purpose, at three shillings each. Raw rubber had drawbacks: it crumbled, smelled bad and rotted. Before rubber, writers lifted pencil marks with balls of moist bread. In
  - |
    Vulcanization, discovered in 1839, made rubber durable and erasers became common. A US patent for fixing an eraser to the end of a pencil was granted in 1858. It was struck down in 1875 because it only joined two existing things. Vinyl erasers arrived in the mid twentieth century and are now
  - |
    Novelty erasers, pack of 48. Shapes: sushi, pandas, rockets, fruit, dinosaurs. Great for party bags and classroom prizes. Not suitable for children under three. Colours may vary from those shown. Buy two packs and save ten percent. Reviews: cute but they smudge more than they erase, my class loved them anyway, arrived quickly.
  answers:
  - |
    The history of the pencil eraser can be summed up like this:
    - Early days: People rubbed out mistakes with [damp bread|damp bread, wax or pumice].
    - 1770: Blocks of natural rubber went on sale in an English maker's trade, but they [fell apart and decayed|melted in summer and hardened in winter].
    - 1839: Vulcanization[|, invented by Charles Goodyear,] made the material last.
    - 1858: A pencil with an attached eraser was patented, although the patent was [later invalidated|later upheld].
    - Mid-1900s: Vinyl versions appeared.
    Overall, the humble eraser has come a long way over the years.
  - |
    According to the passages, erasers began as bread and moved on to rubber in 1770, when cubes were sold for [three shillings|three pence] apiece by [an instrument maker|a chemist who picked one up by accident]. Passage 2 says that they only became widespread [after|before] vulcanization toughened the rubber. It also tells us that the American patent for an eraser-tipped pencil was thrown out in 1875[ for merely combining two known items|, though no reason is given for this]. Passage 3 is an advertisement for novelty erasers and has no historical information. Let me know if you have other questions!
- question: function of the swim bladder
  context:
  - |
    The swim bladder is a gas filled sac that lets a bony fish hold its depth without swimming. Trout and carp fill it by gulping air at the surface. Perch and cod draw gas from the blood, which is slower. Sharks have none and rely on an oily liver. The swim bladder is a
  - |
    In carp and catfish a chain of tiny bones links the bladder to the inner ear, sharpening hearing. Drums and toadfish vibrate muscles against it to make sounds during courtship. In gar it doubles as a lung in stagnant water. Key terms: buoyancy, gas gland, oval, duct. Flashcards 1 of 22
  - |
    Goldfish floating upside down? Fancy breeds are prone to swim bladder trouble. Fast for three days, then offer a skinned pea. Check the water for ammonia. Sinking pellets may help. This article is not a substitute for advice from a vet. Related: fin rot, white spot, cloudy eye, dropsy, how to cycle a tank
  answers:
  - |
    The swim bladder has several functions, as described in the passages:
    * Buoyancy: It allows a fish to stay at one level in the water [without effort|without effort and to keep its body warm] (Passage 1).
    * Hearing: In [carp and catfish|perch and cod], small bones connect it to the ear.
    * Communication: Drums and toadfish use it to produce noises [when seeking a mate|to scare off predators].
    * Breathing: [Gar|Gar, bowfin and lungfish] can use it like a lung when the water is stagnant (Passage 2).
    Overall, it is a remarkable organ that serves different purposes in different species.
  - |
    The main function of the swim bladder is to control a fish's buoyancy. Passage 1 says that trout and carp inflate it [by swallowing air|with gas from the blood], whereas perch and cod use a [more gradual|faster] method. Sharks lack the organ and depend on [a liver full of oil|a liver full of oil and a light cartilage skeleton] instead. Passage 2 shows that it has side jobs in certain fish, including sound production and breathing. [It can improve hearing as well.|The passages say nothing about a role in hearing.] Passage 3 deals with sick goldfish, which is not what you asked about.
