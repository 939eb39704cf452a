# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: difference between a damselfly and a dragonfly
  context:
  - |
    At rest a dragonfly holds its wings out flat, and most damselflies fold theirs along the body. Dragonfly eyes are huge and usually touch on top of the head. Damselfly eyes sit well apart. At rest a dragonfly holds its wings out flat, and most damselflies fold theirs along the
  - |
    Damselflies are matchstick thin with a weak fluttering flight and stay near the water's edge. Dragonflies are stout, fast and may hunt far from ponds. Both eat midges and both spend their youth underwater. Neither stings. Download our spotter sheet for a family day out at the reserve this summer and
  - |
    To attract them dig a pond in a sunny place with shallow edges and some upright plants. Leave out the goldfish. Liners, pumps, baskets, aquatic compost, barley straw. Use our calculator to work out the liner size you need from the length, width and depth of your hole, adding an overlap all round.
  answers:
  - |
    Damselflies and dragonflies can be told apart by the following:
    * Wings: A perched dragonfly keeps them [spread|closed], while a damselfly generally does the opposite.
    * Eyes: [A dragonfly's tend to meet, whereas a damselfly's are separated.|The passages give no information about their eyes.]
    * Build: Damselflies are slender, while dragonflies are [chunky|chunky and up to five inches long].
    * Flight: [Dragonflies|Damselflies] are the quicker fliers and can range far from water (Passage 2).
    Overall, the two insects have a lot in common, but a closer look will usually reveal which one you have found.
  - |
    The question is how a damselfly differs from a dragonfly. Passage 1 says that [most|all] damselflies tuck their wings in when they land, whereas dragonflies leave them open[|, and have broader hind wings]. Passage 2 says that damselflies flutter about close to the bank, while dragonflies are sturdy and swift. As for similarities, [the young of both live|only young dragonflies live] in water, they feed on [midges|midges, moths and bees], and they can't sting you. Passage 3 is about building a pond, so it doesn't show any differences between them.
- question: uses of bamboo in construction
  context:
  - |
    In Hong Kong bamboo poles lashed with nylon strips are used as scaffolding, even on towers. It is lighter and quicker to put up than steel. In Colombia whole houses are framed with it, and these have stood up well to earthquakes. In Hong Kong bamboo poles lashed with nylon strips
  - |
    Split and glued, it becomes flooring, worktops and beams. Woven mats are plastered to make walls. Poles must be soaked in borax or beetles will destroy them within a few years. It is not recommended as a replacement for steel in concrete because it swells. Abstract only, purchase the full text for
  - |
    Running or clumping? Running types spread by underground stems and can invade a neighbour's garden. Install a root barrier at least 60 cm deep. Ten litre pots, about two metres tall, ideal for instant screening. Water well in the first summer. Delivery to mainland addresses only, please allow up to seven working days.
  answers:
  - |
    Bamboo is used in construction for:
    1. Scaffolding: Builders in [Hong Kong|Hong Kong and India] use it because it weighs less and goes up faster than steel.
    2. House frames: Colombian homes made of it have coped well with [quakes|hurricanes] (Passage 1).
    3. Engineered products: Glued strips form floors, counters and beams.
    4. Walls: Matting is covered with plaster[|, which keeps rooms cool].
    [It is not advised for reinforcing concrete.|It is also recommended for reinforcing concrete.]
    Overall, bamboo is a versatile building material that can fill many roles when it is treated properly.
  - |
    According to the passages, bamboo has both temporary and permanent uses in building. Passage 1 says that poles tied together with [nylon|steel wire] serve as scaffolds, [including on high-rises|but only on low buildings], and that entire homes can be framed with it. Passage 2 says that it is processed into [flooring and beams|roof tiles and water pipes], but that it needs a borax bath to protect it from [insects|fire].[| Because it matures in only five years, it is also very sustainable.] Passage 3 is about growing bamboo in the garden and does not apply here.
- question: what causes pipes to bang
  context:
  - |
    A single loud bang when a tap or valve shuts is water hammer. Moving water stops suddenly and sends a shock along the pipe. Washing machines and dishwashers are the usual culprits since their valves snap closed. Pressure above 80 psi makes it worse. A single loud bang when a tap
  - |
    Ticking or knocking that starts when hot water runs is copper expanding and rubbing on joists. Rattling means loose clips. A juddering noise as the toilet refills is a worn fill valve. Trapped air causes sputtering at the tap. Was your question answered? Ask a plumber now, 3 are online and
  - |
    Hammer arrestor, screw on type, pack of two. A sealed air cushion and piston absorb the shock. Fits standard laundry hoses, no soldering. Install at any angle. Lead free. One year warranty. Top review: took five minutes and the noise is gone, wish I had bought these years ago, would recommend to anybody.
  answers:
  - |
    Banging pipes can have several causes:
    - Water hammer: The flow is halted abruptly, often by [an appliance valve|a sprinkler timer], creating a jolt[| that can burst joints over time] (Passage 1).
    - Pressure: Anything over [80|40] psi adds to the problem.
    - Expansion: [Heated|Chilled] copper grows and scrapes against the framing.
    - Loose fasteners: These let the pipes rattle.
    - [Toilet parts: An old fill valve can shudder.|Sediment: Scale in the water heater can rumble.]
    Overall, the kind of noise and when it happens are good clues to what is going on.
  - |
    Pipes usually bang because of something called water hammer. Passage 1 says that this is a shock wave produced when a valve [closes|opens] quickly, as in washers and dishwashers. Passage 2 says that other sounds have other sources: knocking comes from hot pipes expanding, whereas [rattling|sputtering] points to clips that have come loose. Passage 3 describes an arrestor that soaks up the impact with [a pocket of air|a rubber spring] and [can be fitted without soldering|must be fitted by a licensed plumber]. I hope this helps you figure out your noisy plumbing!
- question: types of cheese rinds
  context:
  - |
    Bloomy rinds are the soft white coat on brie, grown from a mould sprayed on the young cheese. Washed rinds are rubbed with brine or beer, which encourages bacteria that turn them orange, sticky and pungent. Both are edible. Bloomy rinds are the soft white coat on brie, grown from a
  - |
    Natural rinds form by themselves as the cheese dries in the cellar, as on parmesan. Too hard to chew, but good simmered in soup. Wax and cloth coverings should be removed. Fresh cheeses like ricotta have no rind at all. Join our monthly cheese club, cancel whenever you like, gift options
  - |
    For a board allow 100 g per guest and choose three to five cheeses. Take them out of the fridge an hour ahead. Add grapes, walnuts, quince paste and plain crackers. Use a separate knife for blue. Wrap leftovers in waxed paper rather than cling film and eat them within the week.
  answers:
  - |
    The types of cheese rinds mentioned are:
    * Bloomy: A white layer created by [mould|bacteria], as seen on [brie|camembert and triple creams].
    * Washed: Treated with [salt water or beer|wine or brandy], giving an orange color and a strong smell (Passage 1).
    * Natural: Develops unaided during drying, and can be added to soup.
    * Coverings: Wax and cloth [need to come off before eating|are commonly found on gouda and cheddar] (Passage 2).
    Overall, rinds vary quite a bit in look and texture, depending on how the cheese was made.
  - |
    There are three main kinds of rind, according to the passages. Passage 1 covers bloomy and washed rinds, saying that the former is soft and white while the latter is [tacky and smelly|dry and mild]. You can eat [either of them|only the bloomy kind]. Passage 2 covers natural rinds, like the very tough one on parmesan[|, which takes two years to form]. Some cheeses, such as [ricotta|mozzarella and feta], don't have one. The passages do not name a cheese with a [washed|bloomy] rind, so I can't give you an example of that type.
- question: benefits of a split keyboard
  context:
  - |
    With the halves set shoulder width apart your wrists stay straight instead of bending outward, and your chest is more open. Raising the inner edges, called tenting, reduces forearm twist. Evidence that they prevent injury is limited. With the halves set shoulder width apart your wrists stay straight instead of bending
  - |
    Things I like after six months: trackpad or coffee goes in the middle, thumb keys take work off my little fingers, left half alone for gaming. Things I don't: the price, and my speed fell from 80 to 30 words a minute for the first three weeks. 47 comments, sorted by
  - |
    Switch guide. Red: smooth and light. Brown: a small bump. Blue: loud click, not for shared offices. Hot swap sockets let you change them without soldering. Keycaps not included. Group buy closes at the end of the month with shipping estimated for the third quarter, dates may slip, no refunds after closing.
  answers:
  - |
    A split keyboard offers the following benefits:
    1. Wrist position: Your hands don't have to angle outward[|, which can help cure carpal tunnel syndrome].
    2. Posture: It opens up the [chest|hips].
    3. Tenting: Lifting the [inside|outside] edges means less rotation of the forearms (Passage 1).
    4. Desk space: There is room for a trackpad between the halves.
    5. Thumb keys: One user says they relieve [the pinkies|the index fingers] (Passage 2).
    Overall, it may make typing more comfortable, though proof that it prevents injuries is [thin|strong].
  - |
    The main benefit of a split keyboard is a more natural arm position. Passage 1 says that placing the two parts [as far apart as your shoulders|about four inches apart] keeps the wrists in line[| and eases neck pain and headaches]. In Passage 2, an owner enjoys being able to play games with just the [left|right] side. However, that person also found it pricey and [typed much more slowly at first|never got back to their old speed]. Passage 3 is about switches, which is a separate topic. Whether it's worth it will depend on your own needs.
- question: history of the safety match
  context:
  - |
    The first friction matches were sold by an English pharmacist in 1827. Later ones used white phosphorus, which lit on any surface but rotted the jaws of factory workers. London match workers went on strike in 1888. The first friction matches were sold by an English pharmacist in 1827. Later ones
  - |
    The safety match was invented in Sweden in 1844. It uses harmless red phosphorus and puts it on the box instead of in the head, so the match lights only there. Two brothers began mass production in the 1850s. An international treaty banned white phosphorus in 1906. Museum open daily except
  - |
    Personalised matchboxes for weddings, minimum fifty. Choose foil colour and tip colour. Matches cannot be sent by air so allow extra time. Collectors of labels are known as phillumenists. See our range of candles, wick trimmers, snuffers and glass strike bottles, all hand finished in our studio and packed without any plastic.
  answers:
  - |
    The safety match was developed after earlier matches proved dangerous. Passage 1 says that friction matches went on sale in 1827, and that later versions containing [white|red] phosphorus damaged workers' [jawbones|lungs and eyes]. Passage 2 says that a Swedish invention of 1844 moved the phosphorus [from the match to the box|from the box to the match] and used a safe form of it. Large-scale manufacturing started the following decade[| and won a medal at the Paris exhibition]. Overall, it was an important step forward that made an everyday item a good deal safer.
  - |
    Here are the key dates in the history of the safety match:
    - 1827: [A pharmacist in England|A pharmacist named John Walker] sells the first friction matches.
    - 1844: The safety match is created in Sweden.
    - 1850s: [A pair of brothers|A father and son] start making it in bulk.
    - 1888: Match workers in London walk out[|, winning better pay].
    - 1906: White phosphorus is outlawed by treaty.
    Unfortunately, the passages don't identify [the inventor by name|the chemical that safety matches use]. I hope this timeline is still useful to you!
- question: function of a flywheel in a car
  context:
  - |
    The flywheel is a heavy disc bolted to the crankshaft. It stores energy from each power stroke and gives it back between them, so the engine turns smoothly. Teeth around its rim are what the starter motor engages. The flywheel is a heavy disc bolted to the crankshaft. It stores energy
  - |
    In a manual car its face is the surface the clutch presses on. Automatics use a thin flexplate instead. Dual mass versions contain springs that soak up vibration. A lighter flywheel lets the engine rev faster but makes it easier to stall. Thread closed. Similar threads: clutch judder when cold, rattle at
  - |
    Clutch replacement from 449 including parts and labour. We recommend inspecting the flywheel at the same time, since the gearbox is already out. Blue patches mean it has overheated. Courtesy car available. Enter your registration for an instant quote. All work is guaranteed for twelve months or twelve thousand miles, whichever comes first.
  answers:
  - |
    The flywheel in a car has several functions:
    * Smoothing: It holds energy and releases it [in the gaps between power strokes|to recharge the battery].
    * Starting: The starter meshes with teeth on its [outer edge|central hub] (Passage 1).
    * Power transfer: In [manuals|automatics], the clutch grips against it.
    * Damping: Dual mass types absorb shaking with springs[|, which extends the life of the gearbox] (Passage 2).
    [|* Timing: A sensor reads its position to fire the spark plugs.]
    Overall, it is a simple part that does a lot to keep a car running well.
  - |
    A flywheel's main job is to keep the engine spinning evenly. Passage 1 describes it as a weighty [disc|cast iron disc of about 10 kg] attached to the [crankshaft|camshaft], and says that it is also involved in starting the car. Passage 2 says that it gives the clutch something to push against, whereas automatic cars have a flexplate. It adds that a lightweight one picks up revs [more quickly|more slowly], at the cost of [a greater risk of stalling|higher fuel consumption]. Passage 3 is a garage advertisement. Let me know if you have any more questions!
- question: difference between jam and conserve and fruit butter
  context:
  - |
    Jam is crushed fruit boiled quickly with sugar until it sets. A conserve is chunkier, made from a mix of fruits, and often has nuts or raisins stirred in. Both use about equal weights of fruit and sugar. Jam is crushed fruit boiled quickly with sugar until it sets. A conserve
  - |
    Fruit butter has no dairy in it. Puree is cooked slowly for hours with about half as much sugar, and thickens by evaporation rather than setting. Apple and pear are the classics, usually with cinnamon. Once opened it keeps three weeks in the fridge. Slow cooker method below, jump to the
  - |
    Show schedule, preserves section. Class 41 raspberry jam. Class 42 marmalade. Class 43 lemon curd. Class 44 any chutney. Jars must be plain, full and labelled with the date. Entries to be staged by 9.30. The judge's decision is final. Exhibits not collected by five will be sold in aid of hall funds.
  answers:
  - |
    Here is how jam, conserve and fruit butter differ:
    - Jam: Mashed fruit that is cooked fast until it gels[|, thanks to added pectin].
    - Conserve: Has bigger pieces, combines several fruits and [frequently|always] includes nuts or raisins (Passage 1).
    - Fruit butter: A puree simmered for a long time with [less|more] sugar. It is typically made from [apples or pears|pumpkins or plums] and contains [no actual butter|a little real butter] (Passage 2).
    Overall, all three are made from fruit and sugar, but they vary in texture and in how they are prepared.
  - |
    The difference lies mostly in texture and cooking method. Passage 1 says that jam is made from crushed fruit, while a conserve is [lumpier|smoother][| and is traditionally served with meat]. The fruit-to-sugar ratio is about one to one [for both|for jam, but much lower for conserve]. Passage 2 says that fruit butter gets thick because [its water cooks off|cornstarch is stirred in], and that it's often flavored with cinnamon. How long [an open jar of jam|an open jar of fruit butter] lasts isn't stated in the passages. Passage 3 is just a list of show classes.
- question: uses of a stethoscope other than heart
  context:
  - |
    Over the back and chest it picks up wheezes and crackles in the lungs. On the belly it is used to listen for bowel sounds, for instance after surgery. With a cuff it is used to take blood pressure at the elbow. Over the back and chest it picks up wheezes
  - |
    A whooshing noise over the neck, called a bruit, may mean a narrowed artery. Use the bell for low pitched sounds and the diaphragm for high pitched ones. Point the earpieces forward. Wipe with alcohol between patients. Skills lab checklist, semester one, to be signed off by your tutor before the
  - |
    Mechanic's stethoscope with 12 inch metal probe. Touch it to a running engine to track down noisy bearings, injectors and lifters. Keep clear of belts and fans. Not for medical use. In stock, aisle 14. Customers who viewed this also viewed inspection mirror, magnetic pickup tool, work light, trim removal set, creeper.
  answers:
  - |
    Apart from the heart, a stethoscope can be used for:
    1. Lungs: Detecting wheezing and crackling[| caused by asthma or pneumonia].
    2. Abdomen: Checking gut noises, such as [following an operation|during pregnancy].
    3. Blood pressure: Listening at the [elbow|wrist] along with a cuff (Passage 1).
    4. Arteries: A rushing sound in the neck [can signal|proves] a narrowing (Passage 2).
    5. [Engines: A special version locates noisy parts.|Locks: A special version helps to open safes.]
    Overall, it is a useful tool for hearing all kinds of things that would otherwise be hard to pick up.
  - |
    Stethoscopes aren't only for the heart! Passage 1 says that they are used on the lungs and the bowels, and for measuring blood pressure[|, as well as for estimating liver size]. Passage 2 mentions listening for a bruit, and explains that the bell suits [deeper|higher] sounds while the diaphragm suits the others. Passage 3 describes a model with a [foot-long probe|built-in microphone] that mechanics use to find bad bearings. That one [shouldn't be used|can also be used] on patients. So, the instrument has both medical and non-medical uses.
- question: what causes fairy rings in lawns
  context:
  - |
    Fairy rings are made by fungi growing outward from a central point, feeding on thatch or buried wood. As they break it down they release nitrogen, which gives a band of dark green grass. Rings widen by up to 30 cm a year. Fairy rings are made by fungi growing outward
  - |
    In the worst type the fungal threads make the soil repel water and the grass dies of drought. Toadstools appear mainly in wet autumn weather. Rings show up most on sandy, underfed lawns. Spiking and a wetting agent help. No fungicide is sold to home gardeners for this. Back to lawn problems
  - |
    In folklore the circles were worn by fairies dancing at night, and anyone stepping inside would be made to dance until they dropped. Dutch tales blamed the devil setting down his milk churn. Read more myths of the countryside in our illustrated gift book, now in paperback from all good bookshops and online.
  answers:
  - |
    Fairy rings are caused by [fungi|about sixty species of fungi] that spread out in a circle while living on dead material in the lawn. Passage 1 says that the greener stripe comes from the [nitrogen|iron] they set free. Passage 2 says that in severe cases the grass is killed because [moisture can't get into the soil|the fungus poisons its roots], and that the rings are most visible on [sandy, poorly fertilized|heavy, overfed] turf. Overall, despite the old stories about dancing fairies in Passage 3, there is a perfectly natural explanation for them.
  - |
    Sure! Here's what is behind fairy rings:
    * Cause: A fungus that digests [thatch or wood under the ground|thatch or pet droppings] (Passage 1).
    * Shape: It grows away from its starting point, [by as much as 30 cm annually|though the passages don't say how fast].
    * Mushrooms: These come up mostly during a damp [fall|spring] (Passage 2).
    * Legend: People once blamed fairies or, in [Dutch|German] stories, the devil.
    If you have one, [aerating and applying a wetting agent|digging it out and reseeding] can help. I hope that answers your question!
- question: types of parachutes
  context:
  - |
    Round canopies simply create drag and come nearly straight down. They are still used for troops and cargo. Ram-air canopies are rectangular, with cells that fill with air to form a wing, and can be steered and flared for a soft landing. Round canopies simply create drag and come nearly straight
  - |
    Cruciform: cross shaped, swings less than a round. Ribbon: has gaps so that it survives opening at supersonic speed. Drogue: small, used to slow dragsters and steady tandem pairs. Also annular, Rogallo, pull-down apex. This list is incomplete, you can help by adding to it. Citation needed. Retrieved from the archived
  - |
    Tandem jumps from 13,000 feet with about a minute of freefall. Weight limit 100 kg. Every rig carries a reserve, repacked by a certified rigger, and a device that opens it automatically. Video package extra. Allow the whole day as we are dependent on the weather. Vouchers are valid for twelve months.
  answers:
  - |
    The passages describe the following types of parachutes:
    - Round: Descends almost vertically and carries [soldiers and supplies|soldiers and space capsules].
    - Ram-air: A steerable [wing|wing made of ripstop nylon] that allows gentle touchdowns (Passage 1).
    - Cruciform: Shaped like a cross, with [reduced|increased] swaying.
    - Ribbon: Can be deployed faster than sound.
    - Drogue: A little chute for braking [drag racers|fighter jets] (Passage 2).
    Annular and Rogallo designs [are also listed, without details|are ring-shaped and triangular, respectively]. Overall, there are many designs, each suited to a different purpose.
  - |
    Parachutes come in quite a few types. Passage 1 contrasts round ones, which work by drag alone, with ram-air ones, which are [rectangular|cross shaped] and can be guided[| at forward speeds of 20 mph]. Passage 2 adds the cruciform, the drogue and the ribbon, whose [openings|steel cables] let it withstand very high speeds. Passage 3 mentions that each tandem rig has a backup parachute that [can deploy by itself|must be opened by hand]. Which type you would use really depends on what needs to be slowed down. I hope this helps!
- question: benefits of goats for clearing land
  context:
  - |
    Goats prefer brush to grass and will eat blackberry, kudzu and poison ivy. They work slopes too steep for machinery and need no herbicide. Thirty goats clear about a quarter acre a day. Goats prefer brush to grass and will eat blackberry, kudzu and poison ivy. They work slopes too
  - |
    By stripping branches up to six feet they remove the fuel that carries fire into treetops. Few weed seeds survive their digestion. They do not kill roots, so plan on repeat visits for two or three seasons. We bring the fence, water and guard dog. Request a quote, we are booking for
  - |
    Toxic to goats: rhododendron, azalea, yew, oleander. Walk the site first and fence these off along with any young fruit trees you want to keep. Sheep are the better choice for lawns and solar farms. Please do not feed the animals or touch the netting, it is electrified. Thank you from the parks department.
  answers:
  - |
    Using goats to clear land has several benefits:
    1. Appetite: They happily eat tough plants such as [kudzu and poison ivy|yew and oleander].
    2. Terrain: They reach hillsides that equipment can't.
    3. No chemicals: Weedkiller isn't required[|, which protects nearby streams] (Passage 1).
    4. Fire safety: They remove low growth up to [six|twelve] feet.
    5. [Seed control: Most of the weed seeds they swallow are destroyed.|Soil health: Their droppings fertilize the ground as they go.]
    Overall, goats are a natural and effective way to deal with overgrown land.
  - |
    Goats are good at clearing land because they like [shrubs more than grass|grass more than shrubs]. Passage 1 says that they can manage steep ground without any spraying[| and for half the cost of a work crew]. Passage 2 says that their browsing makes it harder for flames to climb into trees, but that the roots [stay alive|die too], so they will have to come back for a few seasons. The passages do not indicate [what a herd costs to hire|how quickly a herd can work]. Be aware that some plants are poisonous to them (Passage 3).
- question: history of the thermos flask
  context:
  - |
    A Scottish scientist built the vacuum flask in 1892 to keep liquefied gases cold. It was one glass bottle inside another with the air pumped out between. He never patented it. A Scottish scientist built the vacuum flask in 1892 to keep liquefied gases cold. It was one glass bottle inside
  - |
    German glassblowers added a protective metal case and began selling it for home use in 1904. The name came from a contest. The inventor sued and lost. Flasks went on polar expeditions, and an all steel version appeared in 1913. In 1963 a US court ruled the word generic. Next article
  - |
    For best results preheat with boiling water for five minutes. Keeps drinks hot 12 hours, cold 24. Hand wash only. Do not use for fizzy drinks or baby milk. Replacement stoppers and cups are available from our spares page. Register your purchase within thirty days to activate the five year guarantee on the body.
  answers:
  - |
    The thermos began as a piece of scientific equipment. Passage 1 says that it was created in 1892 by [a researcher from Scotland|Sir James Dewar] for storing [very cold liquid gases|hot tea], and that he did not protect the idea with a patent. Passage 2 says that German craftsmen turned it into a household product in 1904, choosing the name through [a competition|a competition won by a Munich student]. The inventor took legal action [without success|and won damages]. Overall, the flask made quite a journey from scientific work to everyday life.
  - |
    Here is the history of the thermos flask in brief:
    * 1892: Two nested [glass|copper] bottles with a vacuum between them form the first flask.
    * 1904: A version with a metal shell goes on sale[ to the public| in thirty countries].
    * 1913: A model made entirely of steel is introduced.
    * 1963: An American court decides that the name is [a common term|a protected trademark].
    Along the way, the flasks were taken [to the polar regions|up Everest and on bombing raids] (Passage 2). Passage 3 contains only care instructions, so it does not add anything to the story.
- question: function of whiskers on a seal
  context:
  - |
    A seal's whiskers sense tiny movements in water. A blindfolded harbour seal can follow the trail left by a fish up to 30 seconds after it has passed. This lets seals hunt at night and in murky water. A seal's whiskers sense tiny movements in water. A blindfolded harbour seal can
  - |
    Each whisker has about ten times as many nerve fibres as a cat's. Their wavy shape stops them shaking as the seal swims. Sea lion whiskers are smooth. Walruses use theirs to feel for clams in the mud. Engineers are copying the design for underwater robots, according to a paper published in
  - |
    Pup season runs from November to January. Stay behind the rope, keep dogs on leads and never get between a mother and the sea. A pup alone is not necessarily abandoned. The car park fills by ten at weekends. There are no toilets on the beach, the nearest are in the village hall.
  answers:
  - |
    The function of a seal's whiskers is to detect [slight disturbances in the water|faint electric fields in the water]. According to Passage 1, a harbour seal with its eyes covered can track a fish that went by [half a minute|half an hour] earlier, so it can find food when visibility is poor. Passage 2 explains that the whiskers have [far more|far fewer] nerves than a cat's, and that their rippled form keeps them steady.[| Seals also use them to locate breathing holes in the ice.] Overall, whiskers are an important sensory tool for these animals.
  - |
    Based on the passages, here's what whiskers do for a seal:
    - Sensing: They pick up the wake of passing fish[| and reveal its size and species].
    - Hunting: They make it possible to feed in darkness or cloudy water (Passage 1).
    - Steadiness: They are [wavy|smooth], so they don't vibrate during swimming.
    By comparison, [walruses|sea lions] use their whiskers to search the mud for clams. The design is even being imitated for [submersible robots|wind turbine blades] (Passage 2). In summary, they are much more than just a cute feature!
- question: difference between snowshoes and cross country skis
  context:
  - |
    Snowshoes strap on to ordinary winter boots and most people get the hang of them in minutes. Skis need special boots and usually a lesson or two. Both are normally used with poles. Snowshoes strap on to ordinary winter boots and most people get the hang of them in minutes. Skis
  - |
    On groomed, gently rolling trails skis are about twice as fast because you glide. Snowshoes have metal claws and are better on steep ground and among thick trees. Please do not walk in the ski tracks. Day rental: snowshoes 15 dollars, ski package 28. Trail report updated daily at seven by the
  - |
    Dress in layers and avoid cotton. You will warm up quickly so start a little cold. Carry water, a snack, a map and a headlamp, as it gets dark by half past four. The warming hut is open weekends and serves cocoa and chili. Season passes make great gifts, ask at the desk.
  answers:
  - |
    The differences between snowshoes and cross country skis include:
    Footwear: Snowshoes fit regular boots, while skis require their own[| that clip in at the toe].
    Learning: [Snowshoeing|Skiing] is quicker to pick up (Passage 1).
    Speed: Skis go roughly [two times|five times] as fast on prepared trails.
    Terrain: Snowshoes do better on sharp slopes and in dense woods.
    Price: [Snowshoes are cheaper to rent, at $15 versus $28.|The passages don't say which is cheaper to rent.]
    Overall, both are good ways to get out in the snow, and the choice depends on where you want to go.
  - |
    Snowshoes are for walking, whereas cross country skis are for gliding. Passage 1 says that beginners can manage snowshoes almost right away, while skiers [tend to need some instruction|tend to need a full season of practice], and that poles go with [both activities|skis only]. Passage 2 says that skis shine on [maintained, easy trails|steep, wooded ground], while snowshoes get their grip from metal teeth.[| Skiing also burns more calories per hour.] It asks walkers to keep off the ski tracks. Passage 3 gives general clothing advice and doesn't compare the two.
- question: uses of shellac
  context:
  - |
    Shellac is a resin secreted by the lac insect, sold as flakes and dissolved in alcohol. Woodworkers use it for French polishing and to seal knots so they don't bleed through paint. It dries in minutes but is marked by water and heat. Shellac is a resin secreted by the lac
  - |
    As additive E904 it puts the shine on jelly beans and apples. Drug makers coat tablets with it so they pass through the stomach before dissolving. Until about 1950 gramophone records were made of it. Is it vegan? No. Look up another additive by number or by name using the box
  - |
    Shellac manicure 32 pounds, removal 10. Lasts up to fourteen days. Despite the name this is a brand of gel polish cured under a lamp and contains none of the natural resin. Over ninety shades. Late opening on Thursdays. We ask for a day's notice if you need to cancel or move your booking.
  answers:
  - |
    Shellac has a variety of uses:
    * Woodworking: It serves as a polish and a sealer for knots[| and smoke stains] (Passage 1).
    * Food: It makes [candy and apples|chocolate and coffee beans] glossy.
    * Medicine: It keeps pills from breaking down [until they are past the stomach|until they reach the stomach].
    * Music: Records were made from it up to around 1950[|, when vinyl replaced it] (Passage 2).
    The nail treatment of the same name [doesn't actually contain it|is also made from it]. Overall, this natural resin has found its way into a surprising number of products.
  - |
    According to the passages, shellac comes from [an insect|a tree fungus] and is used in several industries. Passage 1 says that the flakes are mixed with [alcohol|turpentine] to make a fast-drying wood finish, although it [can be damaged by|stands up well to] moisture and heat. Passage 2 says that it is a food glaze known as E904, a coating for tablets, and the material of old gramophone records.[| It was once a common electrical insulator too.] Passage 3 is about a gel manicure that only shares the name. I hope you found this informative!
- question: what causes a mirage on the road
  context:
  - |
    Sun-baked asphalt heats a thin layer of air just above it. Light travels slightly faster in hot thin air, so rays from the sky bend upward into your eye. The puddle you see is really a patch of sky. Sun-baked asphalt heats a thin layer of air just above it. Light
  - |
    This is called an inferior mirage as the image is below the object. It only appears at a shallow angle, so it retreats as you approach. Rising air makes it shimmer. It is not a hallucination and can be photographed. Superior mirages form over cold sea and make ships seem to
  - |
    Summer driving checklist: coolant, tyre pressures, screenwash, sunglasses, drinking water. Never leave a dog in a parked car. Take a break every two hours. Breakdown cover from 6 pounds a month, new customers only, terms apply. Get a quote in sixty seconds and receive a free fuel voucher when you join online.
  answers:
  - |
    A road mirage is caused by light bending in [the hot air next to the pavement|water vapor rising from the pavement]. Passage 1 says that light moves a bit [more quickly|more slowly] there, which curves it up toward you, so what looks like water is actually the sky. Passage 2 calls this [an inferior|a superior] mirage and explains that it keeps moving away because it can only be seen from a low angle.[| The same effect fools thirsty travelers in deserts.] Overall, it is a real optical effect rather than something you are imagining.
  - |
    Sure, here's how a mirage forms on the road:
    1. The sun warms the asphalt[| to over 60 C], which warms the air touching it.
    2. Light from [the sky|oncoming headlights] is redirected upward by that layer (Passage 1).
    3. You see what appears to be a puddle.
    The passages [put the shimmering down to air moving upward|do not explain why it shimmers]. They also point out that a camera [can|cannot] capture it (Passage 2). Passage 3 is a driving checklist and has nothing to do with the cause. Pretty neat, right?
- question: types of bird feathers
  context:
  - |
    Flight feathers on the wings and tail are long and stiff, their barbs zipped together by tiny hooks. Contour feathers cover the body and streamline it. Down lies underneath, has no hooks and traps air for warmth. Flight feathers on the wings and tail are long and stiff, their barbs zipped
  - |
    Semiplume: between contour and down, adds insulation. Filoplume: hair-like, senses the position of the flight feathers. Bristle: found round the eyes and beak. Herons also have powder down, which crumbles into a dust used in preening. All are made of keratin. Drag each label to the right picture and press check
  - |
    Found a feather? Lay it next to a ruler and take a photo for our identification group. In some countries it is illegal to keep feathers of wild birds. Most birds moult in late summer, which is why the garden goes quiet. Please read the pinned rules before posting, no sales or swaps.
  answers:
  - |
    Birds have several types of feathers:
    1. Flight feathers: Rigid ones on the wings and tail.
    2. Contour feathers: These give the body a sleek outline[| and carry the colors used in courtship].
    3. Down: An underlayer that [holds in heat|is zipped together by hooks] (Passage 1).
    4. Semiplumes: An in-between type that also insulates.
    5. Filoplumes: These [monitor where the flight feathers are|crumble into a dust].
    6. Bristles: Located on the face[|, where they funnel insects into the mouth].
    7. Powder down: Seen in [herons|parrots and pigeons] (Passage 2).
    Overall, each type has its own place on the bird.
  - |
    The passages name seven types of feathers. Passage 1 says that flight feathers are held together by little hooks, whereas down [lacks them|has even more of them] and sits [below|on top of] the contour feathers. Passage 2 adds semiplumes, filoplumes, bristles and powder down, and notes that [every type consists|only the bristles consist] of keratin. It tells us where bristles grow, but there is no mention of what [they are for|filoplumes are for]. Passage 3 is about identifying feathers that you find, so it doesn't list any types. Thanks for asking!
- question: benefits of a tool library
  context:
  - |
    Why buy a tile cutter you'll use once? Members pay 30 dollars a year and can borrow up to eight items for a week. Last year the average member saved 410 dollars. No more crowded closets either. Why buy a tile cutter you'll use once? Members pay 30 dollars a
  - |
    Sharing means fewer tools are made and thrown away. Nine in ten of ours were donated. Volunteers will show you how to use anything safely, and we run a free repair night monthly. Neighbourhood groups borrow shovels for clean up days at no charge. Annual report, page 3 of 12, our
  - |
    Most borrowed: pressure washer, drill, extension ladder, carpet cleaner, hedge trimmer. Late fee one dollar per item per day. Bring your own sandpaper and blades. You must be 18 and show proof of address. Open Wednesday evenings and Saturdays in the basement of the community centre, use the ramp at the rear.
  answers:
  - |
    A tool library provides these benefits:
    - Savings: For a $30 annual fee, members came out [$410|$1,400] ahead on average last year.
    - Space: You don't have to store things you rarely use (Passage 1).
    - Less waste: Fewer tools get manufactured and discarded[|, which lowers carbon emissions].
    - Guidance: [Volunteers|Licensed contractors] demonstrate safe use.
    - [Community: Local groups get free shovels for clean-ups.|Jobs: New tradespeople can start a business without loans.]
    Overall, it is a practical idea that is good for individuals and for the wider neighborhood.
  - |
    The benefits of a tool library are financial, environmental and social. Passage 1 says that you can take home as many as eight things for [seven days|a month] rather than purchasing them. Passage 2 says that [most|all] of the stock was given to the library, and that there is a no-cost repair evening [every month|every week]. Passage 3 shows that popular loans include [drills and ladders|chainsaws and generators], though you need to supply your own blades and sandpaper. If you only need a tool now and then, it sounds like a great option!
- question: history of the crossword puzzle
  context:
  - |
    The first one ran in a New York Sunday paper in December 1913. It was diamond shaped, had no black squares and was called a word-cross. A typesetter's slip reversed the name a few weeks later. The first one ran in a New York Sunday paper in December 1913. It was
  - |
    A book of puzzles sold with a pencil attached set off a craze in 1924. Libraries complained of wear on their dictionaries. British setters went on to develop the cryptic style. One leading paper that had called them a waste of time gave in during 1942, to distract readers from war news
  - |
    Play today's mini free. Subscribers get the full archive, streak tracking and hints. Puzzles get harder from Monday to Saturday. Having trouble loading the grid? Clear your browser cache or try our app. You might also enjoy sudoku, word search, codeword and our weekly news quiz, with new games added all the time.
  answers:
  - |
    The crossword first appeared in a New York newspaper in late 1913[|, created by a journalist from Liverpool]. Passage 1 says that it had the form of a [diamond|square] and got its present name [by accident|from a reader poll]. Passage 2 says that it became a fad in 1924 thanks to a book that came with a pencil, and that the cryptic variety arose in [Britain|New York]. Even a skeptical paper started running puzzles in 1942 to [take people's minds off the war|pass coded messages to spies]. Overall, the crossword went from a novelty to a well-loved pastime.
  - |
    Here's a quick look at the history of the crossword:
    * Debut: It was printed on a Sunday in December 1913, [without any|with a ring of] black squares.
    * Name: "Word-cross" was flipped [within weeks|a decade later] (Passage 1).
    * Boom: The 1924 craze was so big that [library dictionaries suffered|railroads put dictionaries on trains].
    * Acceptance: A major paper dropped its objections in 1942 (Passage 2).
    The passages don't say [who made the first puzzle|what started the craze]. Still, it's clear that people have been enjoying these puzzles for generations.
