# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: how to clean soft shell crab
  context:
  - |
    Use kitchen shears. 1 Cut across the front just behind the eyes. 2 Lift each pointed side of the top shell and pull out the gills. 3 Flip over and pull off the apron. 4 Rinse and pat dry. Everything else is edible. 3 Flip over and pull off the
  - |
    Buy them alive and clean right before cooking, they spoil quickly after. Keep on damp newspaper in the fridge no more than a day, never directly on ice. Frozen ones come already cleaned. The season starts in May and the fish counter will do it for you if you ask
  - |
    Dredge in flour and pan fry 3 minutes a side. They spit a lot so stand back. Serve on white bread with tomato and mayo. Our waterfront deck is open seven days, no reservations, dogs welcome. Voted best crab sandwich five years running by readers of the county paper
  answers:
  - |
    To clean a soft shell crab, follow these steps:
    1. Remove the face: Snip across the front, right behind the eyes, with kitchen scissors.[| Squeeze out the sac behind the cut.]
    2. Remove the gills: Raise [both points of the upper shell|the apron] and tug them out.
    3. Remove the apron: Turn the crab over and pull it away.
    4. Wash: Rinse the crab and [blot it dry|soak it in buttermilk for an hour].
    Do this [just before you cook|the day before you cook], since they go off fast (Passage 2). Your crabs are now ready for the pan!
  - |
    Passage 1 says that three parts have to go: the front with the eyes, the gills and the apron. [You can eat all the rest.|The leg tips should be trimmed as well.] Passage 2 says that you can skip the job if you buy them frozen, or have the fishmonger do it[| for a small fee]. Live crabs can wait in the refrigerator for up to a day [on moist newspaper|directly on ice]. Once they're clean, Passage 3 suggests coating them in [flour|cornmeal] and frying for three minutes per side. Enjoy your meal!
- question: cost to pump a septic tank
  context:
  - |
    Pumping a 1,000 gallon tank costs $300 to $450. A 1,500 gallon tank is $400 to $600. If the crew has to dig to find the lid add $50 to $150. Emergency calls cost more. Prices updated this spring. Pumping a 1,000 gallon tank costs $300 to $450. A 1,500
  - |
    Most households should pump every three to five years, sooner with a garbage disposal. Additives do not replace pumping. Warning signs are slow drains, odors and very green grass over the field. Replacing a failed drain field can run $10,000. County health department fact sheet, page 1 of 2
  - |
    What to expect 1 We locate and open the lid. 2 Vacuum out liquid and sludge. 3 Check the baffles. Takes under an hour. Ask about risers, $250 installed, which bring the lid to ground level so there's no digging next time. A straight flush beats a full house! Call
  answers:
  - |
    The cost to pump a septic tank depends mainly on its size (Passage 1):
    - 1,000 gallons: $300 to $450
    - 1,500 gallons: [$400 to $600|no price is given for this size]
    You'll pay $50 to $150 more if [the lid has to be dug up|the filter has to be cleaned], and emergency visits are [pricier too|twice the price]. Passage 3 mentions that for $250 you can have risers fitted, which [spare you the digging in future|let you go longer between pumpings]. Most homes need the service every three to five years. Overall, plan on a few hundred dollars per visit.
  - |
    You can expect to pay roughly $300 to $600 to have a septic tank pumped, for tanks of 1,000 to 1,500 gallons.[| Rural customers usually pay a mileage surcharge.] Passage 3 says that the visit lasts [less than an hour|about three hours] and includes a look at the baffles. Passage 2 says that you'll need it done [more often|less often] if you use a garbage disposal, and that additives [are no substitute|can stretch the interval]. That is a small expense next to a new [drain field|tank], which can reach $10,000. For a precise figure, try asking a company near you.
- question: how to block a knitted sweater
  context:
  - |
    Wet blocking for wool. 1 Soak 20 minutes in lukewarm water with wool wash. 2 Lift out supporting the whole weight, don't wring. 3 Roll in a towel and step on it. 4 Lay flat and pat to the measurements in the pattern. 5 Leave to dry, one to two days. 4 Lay
  - |
    Acrylic doesn't respond to soaking. Hover a steam iron an inch above it instead, touching will melt the fibers for good. Superwash wool grows a lot when wet so handle gently. Avoid pinning out ribbing or it loses its stretch. Avoid pinning out ribbing or it loses its stretch
  - |
    Blocking evens out stitches and opens up lace. It won't fix a sweater that's two sizes off, sadly. Always block your swatch too. Foam mats with grid lines, set of nine, with 100 rustproof pins and storage bag. Knitters who viewed this also viewed sock blockers and stitch markers
  answers:
  - |
    Here's how to block a wool sweater:
    1. Soak: Leave it in [tepid|hot] water with wool wash for 20 minutes.[| Add a splash of vinegar to set the dye.]
    2. Lift: Hold it from underneath so that all of it is supported, and don't twist it.
    3. Press: Roll it up in a towel and [stand on it|leave it for an hour].
    4. Shape: Spread it out to match the pattern's dimensions[|, pinning out the ribbing firmly].
    5. Dry: This takes a day or two.
    Once that's done, your sweater is ready to wear!
  - |
    How you block a sweater depends on the yarn. For wool, Passage 1 says to soak it, squeeze the water out in a towel and dry it [flat|on a padded hanger]. [Drying takes one to two days.|The drying time isn't specified.] For acrylic, Passage 2 says to use steam, [keeping the iron an inch away|pressing the iron down lightly] so you don't melt it. Take extra care with superwash, which [stretches|shrinks] when it's wet. In the end, blocking will make your stitches look more uniform, though Passage 3 cautions that it can't rescue a garment that is far from the right size.
- question: pair a garage door remote
  context:
  - |
    1 Find the Learn button on the back of the motor unit under the light cover. 2 Press and release it. 3 Within 30 seconds hold the remote button until the opener light blinks. 4 Test. Holding Learn for 6 seconds erases all remotes and keypads. 2 Press and release it. 3 Within
  - |
    Older openers have no Learn button and use a row of tiny DIP switches. Open the remote and set its switches to the same pattern as on the motor. Universal remotes about $25 work with most brands. Just bought a house? Erase the old codes so previous owners can't
  - |
    If it pairs but only works close up, LED bulbs in the opener may be interfering. Also make sure the antenna wire hangs straight down. If no remote works the lock button on the wall console may be on. Did this solve your problem? Chat with an agent, wait time
  answers:
  - |
    To pair a garage door remote:
    1. Locate the Learn button, which is [behind the light cover on the motor|on the wall console].
    2. [Give it a quick press.|Hold it down for 6 seconds.]
    3. In the next half minute, hold the button on your remote until the opener's light flashes.[| Then enter your four-digit PIN.]
    4. Try it out.
    If your opener is an older type, Passage 2 says to [copy the motor's switch positions on the remote|flip every switch on the remote to the on position]. That's all it takes, and your remote should now open the door.
  - |
    Passage 1 says that you press Learn on the motor unit and then have [30|60] seconds to hold the remote's button. [A blink from the opener's light tells you when to let go.|Two beeps from the remote tell you when to let go.] Be careful, because a long press on Learn [wipes every remote and keypad|resets the door's travel limits]. If you run into trouble, Passage 3 has some suggestions:
    - Poor range can be caused by [LED bulbs|a weak coin battery].
    - The antenna should point straight down.
    - If nothing responds, check the lock button on the wall.
    I hope this gets your door working!
- question: how long to cure garlic after harvest
  context:
  - |
    Cure garlic for 2 to 4 weeks, longer in humid weather. It's done when the neck is completely dry and the wrappers are papery. Hang in bundles of ten in a shady, airy place. Sun will scald the bulbs. Cure garlic for 2 to 4 weeks, longer in humid
  - |
    1 Dig when the lower third of the leaves are brown. 2 Brush off soil, do not wash. 3 Leave stalks and roots on while curing. 4 Afterwards trim stalks to an inch. Bruised bulbs won't keep so eat those first. Save the biggest for planting in the. 4 Afterwards trim
  - |
    Softneck types store up to nine months and hardneck about five. The refrigerator triggers sprouting. Onions cure faster, about ten days, and can start in the sun. You can eat garlic straight from the ground too, curing is only for storage. Get our free planting calendar for your zone
  answers:
  - |
    Garlic should cure for [two to four weeks|about ten days] after harvest, and Passage 1 says that [damp weather draws this out|large bulbs need an extra week]. Tie it in bunches of ten and hang it somewhere [shaded with good airflow|sunny with good airflow].[| The ideal temperature is around 80F.] You can tell it's finished when no moisture is left in the neck and the skins feel like paper. After that, [softneck|hardneck] garlic can last as long as nine months. So, a few weeks of waiting will give you garlic that keeps well.
  - |
    [Curing garlic takes about 2 to 4 weeks.|The passages give a curing time for onions but not for garlic.] Here is the process:
    1. Harvest: Dig the bulbs once the bottom third of the leaves has browned.
    2. Clean: [Dust off the dirt without using water.|Rinse off the dirt with a hose.]
    3. Hang: Keep the stalks and roots attached, and put the bundles in the shade.
    4. Trim: When dry, cut the stalks down to [one inch|six inches].
    Don't keep it in the fridge, as that makes it [start to grow|go moldy] (Passage 3). Enjoy your homegrown garlic!
- question: how to make paneer from milk
  context:
  - |
    Half a gallon of whole milk and 1/4 cup lemon juice gives about 10 oz paneer. Avoid ultra pasteurized milk, it won't curdle properly. Vinegar works as well. Prep 5 min, cook 15 min, course side dish, cuisine Indian. Half a gallon of whole milk and 1/4 cup lemon
  - |
    1 Bring milk to a gentle boil, stirring. 2 Take off heat and add the juice. 3 When whey turns greenish and clear pour through muslin. 4 Rinse the curds to get rid of the sour taste. 5 Squeeze and press under a heavy pot for 1 hour. 6 Cut into
  - |
    Rubbery paneer comes from boiling after the acid goes in. Keep covered in water in the fridge up to three days. For ricotta heat to only 185F and drain ten minutes without pressing. Paneer doesn't melt so it's good for grilling. Try it in our spinach curry, link in the
  answers:
  - |
    To make paneer, you need:
    - Half a gallon of whole milk ([not|preferably] ultra pasteurized)
    - 1/4 cup of lemon juice or vinegar
    Instructions:
    1. Stir the milk as you heat it [to a light boil|to only 185F].
    2. Remove it from the stove and pour in the juice.
    3. Once the liquid clears, strain through muslin.
    4. Wash the curds [so they don't taste tart|and knead in half a teaspoon of salt].
    5. Wring them out and weigh them down for [an hour|ten minutes].
    Cut it up and use it in your favorite dish!
  - |
    Paneer is made by curdling hot milk with an acid. Passage 2 says to boil the milk, add lemon juice off the heat, then strain, rinse and press the curds[| between two cutting boards]. [From half a gallon you'll get around 10 ounces.|There is no mention of how much cheese you will get.] Passage 3 warns that continuing to boil once the juice is in makes it [tough and chewy|dry and crumbly]. You can refrigerate it under water for three [days|weeks], and because it holds its shape when heated, it's nice on the grill. Happy cooking!
- question: fix a sagging wooden gate
  context:
  - |
    Check the post first. If it wobbles no brace will help and it has to be reset. If the post is solid 1 tighten the hinge screws 2 replace stripped ones with 3 inch screws 3 prop the gate level on blocks before going further. Check the post first. If it
  - |
    An anti-sag cable kit is about $15. The cable runs from the top corner on the hinge side down to the bottom corner on the latch side. Turn the turnbuckle until the gate lifts. A wood brace goes the opposite way, bottom hinge corner up to top latch corner, because it
  - |
    Gates wider than 4 feet tend to droop whatever you do, and a wheel on the latch end carries the weight on paved ground. Cedar is lighter than treated pine. We build and install privacy, picket and ranch fencing. Financing available with approved credit, see our reviews and recent projects
  answers:
  - |
    Here's how to fix a sagging wooden gate:
    1. Inspect the post: A loose one must be reset[| in two bags of quick-set concrete].
    2. Secure the hinges: Tighten them, and swap any screws that no longer grip for [3 inch ones|carriage bolts].
    3. Level the gate: Rest it on blocks.
    4. Add a cable: Run it from the [upper|lower] hinge corner to the opposite corner, and tighten the turnbuckle until the gate rises (Passage 2).
    For a gate over [four|three] feet wide, a wheel can help if the ground is paved. Your gate should swing properly again.
  - |
    Passage 1 says to start with the post, since [bracing is useless if it moves|it is the cause nine times out of ten]. If it is firm, tighten the hinges and prop the gate up. Passage 2 then gives two options. One is a cable kit, [at roughly $15|whose price is not listed]. The other is a wooden brace, which slopes [up from the bottom hinge to the top of the latch side|down from the top hinge to the bottom of the latch side].[| Cut its ends at 45 degrees with a miter saw.] In summary, make sure the post and hinges are sound, and then add diagonal support.
- question: how to record screen on chromebook
  context:
  - |
    1 Press Shift + Ctrl + Show windows. 2 In the toolbar select the video camera icon. 3 Choose full screen, partial or window. 4 Click Record. 5 To finish click the red stop icon on the shelf. Recordings go to Downloads. 1 Press Shift + Ctrl + Show windows. 2 In
  - |
    The microphone is off by default, click the gear in the toolbar to turn it on. You can also show your front camera in a bubble. Files are saved as WebM which some editors won't open. Teachers, grab our free back to school tech cheat sheet by entering your email
  - |
    On school managed devices the administrator may have disabled capture. Streaming movies record as a black screen. There's no time limit but recording stops when storage gets low. For just a screenshot press Ctrl + Show windows. Was this article helpful? How can we improve it? Submit feedback about this
  answers:
  - |
    To record your screen on a Chromebook, follow these steps:
    1. Open the tool: Press [Shift + Ctrl + Show windows|Ctrl + Show windows].
    2. Switch to video: Click the video camera icon.
    3. Pick an area: You can capture everything, a portion or a single window.[| Then set the quality to 720p or 1080p.]
    4. Start and stop: Click Record, and [hit the red icon on the shelf|press Esc twice] when you're done.
    [You'll find the video in Downloads.|The passages don't say where the video is saved.] If you want your voice included, enable the microphone with the gear icon (Passage 2). You're all set!
  - |
    Chromebooks have a screen recorder that opens with Shift + Ctrl + Show windows (Passage 1). Passage 2 says that [your mic stays muted unless you switch it on|your mic is on by default], and that the result is a WebM file, which [not every editor accepts|you can convert to MP4 in the Gallery app]. Passage 3 says that you can record [for as long as you have space|for up to 30 minutes], but streamed films will come out black. On a school computer, the feature [might be|is always] blocked by the administrator. Feel free to ask if you have more questions.
- question: how much does it cost to tune a piano
  context:
  - |
    A standard tuning is $110 to $180 and takes about 90 minutes. Uprights and grands cost the same. If the piano hasn't been tuned in years it needs a pitch raise first, an additional $70. Broken strings $40 each. A standard tuning is $110 to $180 and takes about
  - |
    Makers recommend twice a year, and four times in the first year while new strings stretch. After a move wait three weeks for it to adjust to the room. Keep away from radiators and outside doors. Free piano on the classifieds? Read this before you rent the truck and
  - |
    Regulation is adjustment of the action and is not part of tuning, budget $400 and up. Digital pianos never need tuning. Travel beyond 25 miles is charged at $1 a mile. Payment by cash or check on the day. Please keep the house quiet during the appointment, no vacuuming
  answers:
  - |
    A regular piano tuning costs $110 to $180, [whether it's an upright or a grand|with grands at the higher end] (Passage 1). Possible extras include:
    * Pitch raise: $70, for [an instrument neglected for years|any instrument that has been moved]
    * String replacement: [$40|$25] per string
    * Travel: a dollar a mile past 25 miles
    * Regulation: [$400 or more|at most $400]
    Since manufacturers advise [two tunings a year|one tuning a year], this is a recurring expense. Your actual price may differ, so it doesn't hurt to ask your tuner ahead of time what the visit will come to.
  - |
    According to Passage 1, tuning a piano runs between $110 and $180. [The appointment lasts around an hour and a half.|How long the appointment lasts cannot be determined from the passages.] A long-neglected piano will cost [$70 more|$70 in total]. Passage 2 doesn't list prices, but says that a brand-new piano should be tuned four times in its first year because [the strings are still stretching|the warranty requires it]. Passage 3 says that adjusting the action is [a separate job|part of the tuning]. And if you own a digital piano, you won't have to pay for tuning at all. Hope that helps!
- question: how to get a tick off a dog
  context:
  - |
    1 Part the fur. 2 Grip the tick with fine tweezers as close to the skin as you can. 3 Pull straight up slowly, don't twist. 4 Clean the bite with antiseptic. 5 Drop the tick in rubbing alcohol. If mouthparts stay in leave them, they work out by themselves. 5 Drop
  - |
    A tick hook is used differently, slide it under the body and rotate until it lets go. Don't use a match or petroleum jelly, which can make the tick spit into the wound. Check ears, armpits and between toes after walks. Pack of two sizes, add to cart, ships
  - |
    Call your vet if you notice limping, fever or loss of appetite in the following weeks. A small bump for a few days is normal. Ask about monthly preventives. Our clinic is accepting new patients and offers wellness plans for puppies and seniors, book through the app or at reception
  answers:
  - |
    To get a tick off your dog:
    1. [Push the hair aside so you can see it.|Put on latex gloves and numb the spot with an ice cube.]
    2. Using fine tweezers, take hold of it [right down by the skin|around the middle of its body].
    3. Draw it out slowly [without turning|while rotating].
    4. Disinfect the spot, and put the tick in rubbing alcohol.
    Over the next few weeks, contact the vet if your dog [limps, runs a fever or goes off its food|vomits or develops a bullseye rash] (Passage 3). Follow these steps and your pup should be tick-free.
  - |
    There are two tools you can use. Passage 1 says that with tweezers you pull straight up, while Passage 2 says that with a tick hook you [turn it until the tick releases|also pull straight up]. Avoid matches and petroleum jelly, since they [may cause the tick to release saliva into the bite|may burn or irritate your dog's skin]. If part of the mouth is left behind, [let it come out naturally|dig it out with a sterile needle]. A little lump afterward is nothing unusual for a few [days|months]. When in doubt, it's always fine to check with your vet.
- question: candied orange peel recipe
  context:
  - |
    3 navel oranges, 2 cups sugar plus more for rolling, 2 cups water. Cut the peel in 1/4 inch strips, pith and all. Cover with cold water, boil and drain. Do this three times to take out the bitterness. Cover with cold water, boil and drain. Do this three
  - |
    4 Dissolve sugar in the water. 5 Add peel and simmer 45 minutes until translucent, don't stir or the syrup may crystallize. 6 Lift onto a rack. 7 Roll in sugar and dry 24 hours. Optional dip half in dark chocolate. Keeps a month in an airtight tin. Print recipe card
  - |
    Leftover syrup is lovely in tea or cocktails. Grapefruit peel needs five blanchings. Whole candied slices are baked at 200F for two hours instead. Twelve edible gifts to make this December that look far more expensive than they are, plus how to wrap them. Slide 3 of 12, next
  answers:
  - |
    Candied Orange Peel
    Ingredients: 3 navel oranges, 2 cups sugar (plus extra to coat), 2 cups water[|, 2 tablespoons corn syrup]
    1. Slice the peel into quarter-inch strips, [leaving the white part on|scraping off the white part].
    2. Boil and drain it [three|five] times so it isn't bitter.
    3. Make a syrup with the sugar and water, and simmer the strips in it for 45 minutes[ without stirring|, stirring often].
    4. Move them to a rack, toss in sugar and [leave to dry for a day|bake at 200F for two hours].
    Enjoy your sweet treat!
  - |
    To make candied orange peel, Passage 1 says to cut the peel of three oranges into strips and blanch it three times, [starting in cold water|for ten minutes each]. Passage 2 says to cook it in sugar syrup until [it looks glassy|a thermometer reads 235F], then coat it in sugar and let it dry. You can dip the pieces in [dark|white] chocolate if you wish. [They'll stay good for a month in a sealed tin.|No storage instructions are included in the passages.] And don't toss the syrup, because Passage 3 says it's great in drinks. They make a lovely gift!
- question: how to winterize an outboard motor
  context:
  - |
    1 Add stabilizer to a full tank. 2 Run on flush muffs 10 minutes so treated fuel gets through. 3 Spray fogging oil in the intake until it smokes. 4 Change the lower unit gear oil. 5 Store upright so water drains out. Never run the engine dry of water. 5 Store upright
  - |
    Milky gear oil means a seal is leaking, and that water can freeze and crack the housing. Pull the prop and check for fishing line, grease the shaft. Outboards self drain and need no antifreeze, unlike inboards which take about 4 gallons. Outboards self drain and need no antifreeze, unlike
  - |
    Marina winter packages: outboard $225, sterndrive $375, shrink wrap $16 per foot. Take the battery home and keep it on a maintainer. Four strokes should also get an oil and filter change in fall. Haul out slots fill fast so reserve yours by the first of October at the office
  answers:
  - |
    To winterize an outboard motor, follow these steps:
    1. Treat the fuel: [Fill the tank|Empty the tank halfway] and add stabilizer.
    2. Circulate it: Run the motor on muffs for ten minutes.
    3. Fog it: Spray fogging oil into the intake until you see smoke.[| Then remove the spark plugs and spray each cylinder.]
    4. Replace the gear oil: A milky look points to [a bad seal|worn gears] (Passage 2).
    5. Store it: Keep it vertical [so it can drain|and fill it with 4 gallons of antifreeze].
    Do all this and your motor should be ready for the cold months.
  - |
    Passage 1 says that winterizing comes down to stabilizing the fuel, fogging the engine, changing the gear oil and storing it [standing up|on its side]. Passage 2 adds that you should take off the propeller, [look for tangled line|replace the water pump impeller] and lubricate the shaft. Passage 3 says to [keep the battery on a maintainer at home|leave the battery connected in the boat], and to give four-strokes fresh oil and a filter. [If you'd rather pay someone, one marina charges $225.|The passages have no price for having an outboard done professionally.] You may want to consult other sources for your specific engine.
- question: how long does it take to walk hadrian's wall
  context:
  - |
    The path is 84 miles coast to coast and most walkers take 6 or 7 days. Fit hikers do it in 4. Allow 8 to 10 if you want to visit the forts and museums. The path is 84 miles coast to coast and most walkers take 6 or 7
  - |
    Going west to east keeps the wind at your back, although most guidebooks describe it the other way. The middle section is hilliest and has the best remains, it makes a good two day trip. Best May to October, in winter the wet ground is easily damaged. Please don't walk on
  - |
    Self guided packages from £695 including bed and breakfast and luggage transfer. Beds are scarce in the central stretch so book early. Day 1 arrive. Day 2 15 miles. Day 3 14 miles. Day 4. Download the full itinerary. Single supplement applies. Also see our Coast to Coast, 14 days
  answers:
  - |
    Walking Hadrian's Wall takes most people [about a week|about 14 days]. Passage 1 says that the route is 84 miles long, and the time depends on your pace:
    - Strong walkers: [four|three] days
    - Typical walkers: six or seven days
    - Sightseers stopping at forts and museums: [eight to ten days|the passages offer no estimate]
    If you're short on time, Passage 2 suggests spending two days on the central part, which is the [most up-and-down|flattest] and has the finest ruins.[| A bus links the main sites in summer.] Have a wonderful walk!
  - |
    Based on the passages, you should allow six or seven days for the full 84 [miles|kilometers], or longer if you plan to explore along the way. Passage 2 says that heading [eastward|westward] puts the wind behind you, and recommends going between May and October, because [the soggy winter ground is fragile|the path is closed in winter]. Passage 3 advises reserving rooms well ahead, as [there are few in the middle stretch|prices double in August]. Packages that carry your bags start at £695[|, with all meals included]. In conclusion, a week is a reasonable plan for most people.
- question: remove a broken light bulb from socket
  context:
  - |
    1 Switch off at the breaker not just the wall. 2 Put on gloves and eye protection. 3 Grip the metal rim of the base with needle nose pliers and turn counterclockwise. 4 If you can't get a grip open the pliers inside the base and turn. 1 Switch off at the
  - |
    The potato trick does work: cut a raw potato in half, push it onto the broken base and twist. But it leaves juice in the socket, which must be dried before power goes back on. Throw the potato away. 15 household hacks grandma knew, tested by our editors, some of
  - |
    Bulbs seize when overtightened, so screw in only until snug. Compact fluorescents contain mercury, if one breaks air out the room for 10 minutes and don't vacuum. Extractor tools that fit on a pole cost $12 and reach high ceilings. Related: why do my bulbs keep burning out so
  answers:
  - |
    Here's how to safely remove a broken bulb:
    1. Cut the power: [Use the breaker, as the wall switch isn't enough.|Either the wall switch or the breaker will do.][| Confirm with a voltage tester.]
    2. Protect yourself: Cover your hands and eyes.
    3. Unscrew it: Pinch the metal edge with needle nose pliers and rotate [counterclockwise|clockwise].
    4. If it slips: Spread the pliers inside the base and try again.
    Passage 2 says that half a [raw|boiled] potato also works, as long as you dry the socket afterward. Stay safe, and good luck!
  - |
    Once the breaker is off, the passages offer three ways to get the base out. Passage 1 uses needle nose pliers. Passage 2 uses a cut potato, which you press on and twist, and then [discard|rinse and reuse]. Passage 3 mentions a pole-mounted extractor for high ceilings, [priced at $12|without saying what it costs]. If the bulb was a compact fluorescent, ventilate the room for ten minutes and [keep the vacuum away|vacuum up the pieces], because it has mercury in it. To avoid this next time, [don't screw the new bulb in too hard|rub a little petroleum jelly on the new bulb's threads].
- question: how to make a qr code for wifi
  context:
  - |
    Android 1 Open Settings and tap the connected network. 2 Tap Share. 3 Verify with your fingerprint or PIN. 4 A QR code appears, screenshot it to print. Guests just point their camera at it. Menu names vary slightly by manufacturer. 2 Tap Share. 3 Verify with your fingerprint or
  - |
    Free generator. Enter network name exactly, it is case sensitive, then password and security type and download as PNG. Tick hidden if your network doesn't broadcast. The code never expires but you need a new one if the password changes. Upgrade to Pro for logos, colors and scan statistics
  - |
    The password is stored in the code as plain text so anyone who photographs it can read it. For cafes and rentals make the code for a guest network. Print at least an inch wide. I framed ours and put it in the hallway, here's the template, it fits a
  answers:
  - |
    You can make a wifi QR code in two ways.
    On Android (Passage 1):
    1. In Settings, tap the network you're on.
    2. Tap [Share|Advanced, then Export] and confirm it's you.
    3. Take a screenshot of the code.
    With a generator (Passage 2):
    1. Type in the network name, [matching upper and lower case|in all lower case], plus the password and security type.
    2. Save it as a [PNG|PDF].
    The code keeps working [until you change the password|for 90 days]. Now your guests can connect with a quick scan!
  - |
    Passage 1 says that an Android phone can display a code for you through the Share option in the network's settings. [The passages don't give steps specifically for iPhones.|The passages don't give steps for any method other than Android.] Once you have the code, print it [no smaller than an inch across|on matte paper to avoid glare]. Passage 3 warns that the password inside is [not hidden from anyone who snaps a picture|encrypted], so businesses should [use a guest network|change it every week]. Visitors then only need to aim their camera at it. I hope this was what you were looking for.
- question: how to cook dried lima beans
  context:
  - |
    1 Sort and rinse 1 lb beans. 2 Soak 8 hours. 3 Drain, cover with fresh water by 2 inches. 4 Boil uncovered 10 minutes then lower to a simmer. Baby limas take about 1 hour, large ones 1 1/2. Loose skins floating up are normal. 3 Drain, cover with fresh
  - |
    Quick soak: boil 2 minutes, cover and let stand an hour. Hold tomatoes or vinegar until the end as acid keeps beans firm. Very old beans may never get soft. Salt early, it does not toughen them, that's a myth. Quick soak: boil 2 minutes, cover and let stand
  - |
    Southern style butter beans are simmered with a ham hock and onion. Mash a cupful and stir back in for a creamy pot. Serve with cornbread. Frozen limas need only 15 minutes. I hated these in the school cafeteria and now I can't get enough, who would have thought it
  answers:
  - |
    To cook dried lima beans:
    1. Pick over and wash the beans.
    2. Soak them for eight hours[| with a teaspoon of baking soda].
    3. Drain, then add new water to two inches above them.
    4. Boil with no lid for [ten|two] minutes.
    5. Simmer for about an hour for [baby|large] limas, or an hour and a half for the other size.
    For extra flavor, Passage 3 suggests [a ham hock and onion|smoked paprika and thyme]. Add anything acidic [last|first], since it stops them from softening. Serve with cornbread and enjoy!
  - |
    Dried lima beans need to be soaked and then simmered. Passage 1 calls for an 8 hour soak, [but Passage 2 has a shortcut of a two-minute boil and an hour's rest|and none of the passages offers a faster way]. After that they cook in [60 to 90 minutes|only 15 minutes], depending on size. You [can salt them from the start|should hold the salt until the end], and there's no need to worry about skins that float. If you like them creamy, [crush a cup of the beans and mix it back in|stir in a cup of heavy cream]. Overall, they take some time but little effort.
- question: cost of dog teeth cleaning
  context:
  - |
    A routine cleaning under anesthesia costs $350 to $700 at a general practice. A veterinary dentist charges $1,200 or more. Large dogs cost more as they need more anesthetic. Pre-op bloodwork is $90 and x-rays $150. A routine cleaning under anesthesia costs $350 to $700 at a general
  - |
    Extractions are where bills climb, from $30 for a small loose tooth to $300 for a molar. Most insurance excludes routine cleanings unless you buy a wellness add-on. Many clinics discount in February. Get a quote for your pet in 60 seconds, no obligation, multi pet savings available in most
  - |
    Anesthesia free cleaning at groomers is about $150 but only cosmetic, it can't reach under the gumline. Brush daily with dog toothpaste, never human. Dogs go home the same day and eat soft food that night. Bad breath is not normal! Five signs your best friend needs a dental
  answers:
  - |
    A standard dog teeth cleaning costs $350 to $700 at a regular vet, and [upward of|no more than] $1,200 with a dental specialist (Passage 1). Additional charges may include:
    - Blood tests: [$90|$150]
    - X-rays: $150
    - Pulling teeth: [$30 to $300, depending on the tooth|the cost is not mentioned]
    Bigger dogs are more expensive because they [require a larger dose of anesthetic|have more teeth to clean]. To save money, Passage 2 says to look for deals in February[| or try a veterinary school clinic]. Ask your vet for an estimate to know for sure.
  - |
    The price depends on who does the work. Passage 1 says that a general practice charges between $350 and $700[|, including pain medication]. Passage 3 says that a groomer will do it without anesthesia for about $150, but this [just improves the look of the teeth|also cleans under the gumline]. According to Passage 2, pet insurance [usually won't|never will] pay for routine cleanings without a wellness add-on. At home, you can help by brushing [every day|once a week] with a toothpaste made for dogs. In short, expect several hundred dollars for a proper cleaning.
- question: how to sharpen a reel mower
  context:
  - |
    Backlapping 1 Take off a wheel and swap the pinion gear so the reel spins backward. 2 Brush lapping compound on each blade. 3 Crank backward for 10 minutes. 4 Wipe off all the compound. 5 Reassemble. Kits with crank and compound are $25. 3 Crank backward for 10 minutes. 4 Wipe
  - |
    Often it only needs adjusting. Put a strip of newspaper between reel and cutter bar, it should snip cleanly all the way across. If it folds turn the adjusting screws a quarter turn at a time. Too tight and it's hard to push. Wear gloves, the reel spins freely and
  - |
    Backlap once a year. Nicked or bent blades need professional grinding, about $75. Don't take a file to them, it spoils the even edge. Reel mowers are quiet and best on small flat lawns kept under four inches. See our top five picks for this year, tested on real grass
  answers:
  - |
    To sharpen a reel mower, you can backlap it:
    1. Remove one wheel and switch the pinion gear to reverse the reel.
    2. Paint [lapping compound|120-grit lapping compound] onto all the blades.
    3. Turn the reel [in reverse|forward] for ten minutes.
    4. [Clean away every bit of the compound.|Hose it down and spray the blades with silicone.]
    5. Put the mower back together.
    You can check it with a strip of newspaper, which should be cut neatly along the full width (Passage 2). Do this [annually|after every ten mowings] and your mower should keep cutting well.
  - |
    Before sharpening, Passage 2 suggests seeing whether an adjustment is enough. If newspaper bends instead of being cut, move the screws [in quarter turns|two full turns]. Overdoing it [makes the mower tough to push|will snap the cutter bar]. If it's really dull, Passage 1 says to spin the reel backward with lapping compound on the blades. [A kit for this costs $25.|There's no information about what the supplies cost.] Passage 3 says that damaged blades should be [ground by a pro, for about $75|smoothed with a file]. Remember to wear gloves, and you should be good to go.
- question: how to freeze fresh corn
  context:
  - |
    1 Husk and remove silk. 2 Blanch ears 4 minutes. 3 Chill in ice water 4 minutes. 4 Cut off the kernels. 5 Pack in freezer bags, press out air and freeze flat. Keeps 12 months. A dozen ears gives about 9 cups. 3 Chill in ice water 4 minutes. 4 Cut
  - |
    On the cob needs a longer blanch, 7 minutes for small ears and 11 for large, and takes a lot of freezer room. You can skip blanching if you'll eat it within two months, after that enzymes dull the flavor. Extension publication, reviewed and reprinted, available in large print on
  - |
    Stand the ear in the center of a bundt pan and the kernels fall right in. Freeze the same day it's picked since sugar turns to starch. No need to thaw before cooking. Save the cobs for stock! We put up 200 ears every August with all the cousins helping
  answers:
  - |
    Here's how to freeze fresh corn:
    1. Shuck: Strip off the husks and silk.
    2. Blanch: Give the ears [four|seven] minutes[| in water with a tablespoon of sugar].
    3. Cool: Put them in an ice bath for the same length of time.
    4. Cut: Slice off the kernels. Passage 3 says a bundt pan will catch them.
    5. Bag: [Squeeze the air out and lay the bags flat.|Freeze the kernels on a tray for two hours, then bag them.]
    The corn will be good for [a year|two months]. Now you can enjoy summer corn whenever you like!
  - |
    You can freeze corn as kernels or whole. Passage 1 says that for kernels, you blanch for four minutes, cool, cut and bag them. [Passage 2 says whole cobs need 7 to 11 minutes, depending on size.|The passages do not give a blanching time for whole cobs.] Blanching is optional if you'll use it within two [months|years]. For the best taste, do it on the day of picking, because [the sugar becomes starch|the starch becomes sugar]. When you want some, [cook it straight from frozen|thaw it overnight in the fridge]. It's as easy as that.
- question: how to replace a watch battery
  context:
  - |
    Look at the back. A small lip means snap off, pry it with a case knife. Notches around the edge mean screw back and need a case wrench. 1 Open. 2 Note which side of the battery faces up. 3 Lift it out with plastic tweezers, metal can short it. 4 Insert
  - |
    The number is stamped on the old cell, 377 and 364 are common and not interchangeable. Don't touch the copper coil. Make sure the gasket is in its groove before closing. Tight snap backs may need a press. Keep button cells away from children. Five pack $4.99, in stock at
  - |
    Dive watches should go to a watchmaker who can pressure test, about $45. A mall kiosk charges $15 for ordinary ones. A second hand jumping every few seconds is the low battery signal. Batteries last about two years. Walk ins welcome, most repairs done while you shop, level 2 by
  answers:
  - |
    To replace a watch battery, follow these steps:
    1. Open the case: Pry it with a case knife if it has [a little lip|notches around the edge]; otherwise use a case wrench.
    2. Remove the battery: See which way up it sits, then take it out with [plastic|metal] tweezers.[| Clean the contacts with a pencil eraser.]
    3. Fit the new one: Match the number on the old cell, and stay clear of the copper coil.
    4. Close up: [Check that the gasket is seated.|Coat the gasket with silicone grease.]
    That's it! Your watch should be ticking again.
  - |
    Passage 1 says that you first work out whether the back snaps off or unscrews, then open it and swap the cell. Passage 2 says that the size is printed on the old battery, and that 377 and 364 [can't stand in for each other|can stand in for each other]. A stubborn snap back might take [a press|a tap with a hammer] to close. If it's a dive watch, Passage 3 recommends a watchmaker, who can [run a pressure test|keep the warranty valid] for around $45. For a normal watch, a kiosk will do it for [$15|$4.99]. The new battery should last a couple of years.
