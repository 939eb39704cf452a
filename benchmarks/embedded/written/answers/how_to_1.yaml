# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: how long to cook pork tenderloin in oven
  context:
  - |
    1  Preheat the oven to 425 degrees F. 2  Trim the silver skin and rub the tenderloin with oil, salt and thyme. 3  Roast 20 to 25 minutes, until the center reads 145. 4  Rest 5 minutes before slicing. Print Recipe Save
  - |
    I always brown mine first in a cast iron skillet, about 2 minutes a side, then put the whole skillet in a 375 oven for 15 minutes. Comes out with a much better crust. My husband likes it with a mustard sauce but the
  - |
    Pork loin is not the same cut as tenderloin. A loin weighs 3 to 5 pounds and needs about 20 minutes per pound at 350. A tenderloin weighs around one pound. Pork loin is not the same cut as tenderloin. Related: 12 easy weeknight roasts
  answers:
  - |
    Sure! Here are the steps:
    1. Heat the oven: Set it to [425°F|350°F].
    2. Prepare the meat: Cut away the silver skin, then [season with oil, salt and thyme|season with oil, salt and thyme and leave it on the counter for half an hour].
    3. Roast: Allow 20-25 minutes[, checking that the middle has reached 145 degrees|, turning it halfway so that it colors evenly].
    4. Rest: Wait five minutes before you carve.[| This lets the juices redistribute.]
    If you sear it beforehand, passage 2 suggests just [a quarter of an hour|2 minutes] in the oven at 375°F. Enjoy your meal!
  - |
    The time depends on the method. Straight into a 425°F oven, a tenderloin is done in [roughly 20 to 25 minutes|about 20 minutes per pound]. One home cook prefers to sear it in a skillet [before|after] giving it 15 minutes at 375°F, which [improves the crust|improves the crust and keeps the inside moist]. Be careful not to confuse it with pork loin, a [much heavier|much heavier and fattier] cut. [That one is roasted at 350°F.|That one should be covered with foil.]
- question: how to fix a running toilet
  context:
  - |
    The usual culprit is a worn flapper. 1  Shut off the valve behind the toilet and flush to empty the tank. 2  Unhook the chain and pull the old flapper off its pegs. 3  Snap on the new one, leaving half an inch of slack in the chain. 4  Turn water back on.
  - |
    If water is spilling into the overflow tube the float is set too high. Turn the adjusting screw until the level sits one inch below the top of the tube. To test for a flapper leak put food coloring in the tank and wait 20 minutes, color in the bowl means
  - |
    Need a plumber today? Our licensed team handles clogs, water heaters and sewer lines across the county. Flat $89 call-out fee, waived with any repair. Book online or call now. Rated 4.8 stars by our customers. Need a plumber today? Book online
  answers:
  - |
    A toilet that keeps running [most often|always] has a worn-out flapper. To replace it:
    1. Close the water supply and drain the tank by flushing.
    2. Detach the chain and remove the old flapper.[| Take it to the hardware store to find a match.]
    3. [Fit the replacement|Scrub the valve seat and fit the replacement], with about [half an inch|one inch] of play in the chain.
    4. Reopen the supply.
    If water is going down the overflow tube, lower the float instead (Passage 2). [This is done with the adjusting screw.|If that fails, replace the fill valve.]
  - |
    According to the passages, there are two things to check. The first is the flapper, which you can test by adding dye to the [tank|bowl] and waiting 20 minutes[| without flushing or using any other taps]. If it is worn, turn the water off and swap it for a new one[|, which costs only a few dollars]. The second is the float: when it sits too [high|low], water escapes through the overflow tube. [Adjust it so the water stops an inch short of the tube's rim.|Bend the float arm gently with pliers to correct it.]
- question: get red wine out of carpet
  context:
  - |
    Blot, don't rub, with a white cloth. Mix 1 tablespoon dish soap, 1 tablespoon white vinegar and 2 cups warm water. Sponge onto the stain, blotting with a dry cloth as you go. Finish with cold water and blot dry. Jump to video
  - |
    For old dried stains make a paste of three parts water to one part baking soda, spread it on, let dry fully and vacuum. Hydrogen peroxide works too but only on light carpets as it can bleach the fibers. Was this article helpful? Yes No
  - |
    Red wine gets its color from grape skins, which stay in contact with the juice during fermentation. Lighter reds are best served slightly chilled, at about 55 degrees, while fuller reds show better near 65. Sign up for our tasting club and get your first
  answers:
  - |
    Here's how to lift red wine from a carpet:
    - Dab the spill with a white cloth [rather than scrubbing it|rather than scrubbing it, working from the edge inward].
    - Stir a tablespoon each of dish soap and [white vinegar|baking soda] into two cups of warm water.
    - Apply with a sponge, [soaking up the liquid as you work|then leave it for ten minutes].
    - Rinse with [cold|warm] water and dab until dry.
    [A stain that has already set can be treated with baking soda paste.|A stain that has already set may need a professional steam cleaning.] Good luck!
  - |
    Passage 1 recommends blotting the wine and then sponging on a solution of soap, vinegar and warm water[|, as the acid breaks down the pigment]. For older marks, passage 2 says to cover the area with a baking soda paste and vacuum [once it has dried|while it is still damp]. Peroxide is another option, but keep it for [pale|dark] carpets [since it may strip the color|and wear gloves when you handle it]. Passage 3 is about wine itself and gives no cleaning advice.
- question: how to jump start a car
  context:
  - |
    1  Park the cars close, both engines off. 2  Red clamp to the positive post of the dead battery. 3  Other red clamp to positive on the good battery. 4  Black clamp to negative on the good battery. 5  Last black clamp to bare metal on the dead car. 6  Run the donor 5 minutes then try starting.
  - |
    Once it starts take the cables off in the reverse order and drive at least 30 minutes to recharge. Never jump a battery that is cracked or frozen. Never jump a battery that is cracked or frozen. See also: signs your alternator is
  - |
    Portable jump packs start at around $60 and fit in a glove box. Most hold a charge for six months and double as a phone charger. We tested nine models over one winter. Read our full reviews below. As an affiliate we may earn from purchases.
  answers:
  - |
    Sure, here is the procedure:
    1. Position the vehicles: Bring them near each other and [switch both off|switch both off with the parking brakes set].
    2. Red cable: Join the two positive terminals, beginning with the [flat|good] battery.
    3. Black cable: Attach one end to the working battery's negative post and the other to [exposed metal on the stalled car|the negative post of the dead battery].[| This keeps sparks away from battery gases.]
    4. Start: Let the helper car run for five minutes, then try yours.
    5. Disconnect: Undo the clamps in the opposite sequence.
    [Afterwards, keep driving for half an hour or more.|Afterwards, have the battery tested at an auto parts store.]
  - |
    First make sure the battery is not [cracked or frozen|cracked, corroded or frozen]. Connect red to positive on both batteries, then black from the good battery's negative post to bare metal on the dead car[|, such as an engine bolt]. Run the donor for [5|30] minutes and try the ignition. When the engine catches, remove the cables in reverse order and go for a drive [so the battery can charge back up|with the radio and heater turned off]. Passage 3 also mentions portable jump packs, priced from about $60.
- question: when and how to prune hydrangeas
  context:
  - |
    Bigleaf and oakleaf hydrangeas bloom on old wood. Prune them right after the flowers fade in summer, and no later than August 1, or you will cut off next year's buds. Snip just above a pair of healthy leaves. Ask the Garden Desk
  - |
    Panicle and smooth types flower on new growth so they can be cut in late winter. Take panicle hydrangeas back by one third. Smooth hydrangeas can be cut to 12 inches from the ground. Dead stems may be removed at any time of year on any
  - |
    Want blue flowers? Color in bigleaf hydrangeas depends on the soil. Acid soil below pH 5.5 gives blue, while soil above 6.5 gives pink. White varieties do not change. Shop soil acidifier, 6 lb bag, in stock, free shipping on orders over $49
  answers:
  - |
    The right time depends on which kind you grow.
    Bigleaf and oakleaf: Trim [as soon as blooming ends|in late winter], and finish by the start of August. Make each cut just over a healthy pair of leaves[|, at a 45-degree angle].
    Panicle and smooth: These bloom on fresh stems, so prune toward the end of winter. Shorten [panicle|smooth] types by a third, and take the other kind down to about a foot.
    [Dead wood can come out in any season.|Disinfect your shears between plants.] [Happy gardening!|A feed afterwards will speed up regrowth.]
  - |
    Based on the passages, you should identify your hydrangea before cutting. Types that flower on old wood, namely [bigleaf and oakleaf|bigleaf, climbing and oakleaf], are pruned in summer, because waiting too long [costs you the following season's blooms|exposes the cuts to frost damage] (passage 1). Those that flower on new growth are pruned in late winter[|, which encourages larger flower heads] (passage 2). The third passage is not about pruning; it explains that acidic soil turns bigleaf flowers [blue|pink].
- question: how to trim dog nails at home
  context:
  - |
    Hold the paw firmly and push the fur back. Clip only the tip, straight across. In white nails the quick shows as a pink area, stay 2 mm away from it. With black nails take thin slivers and stop when you see a chalky ring. Don't forget dewclaws.
  - |
    If you nick the quick press styptic powder on the nail for 30 seconds. Cornstarch will do in a pinch. Most dogs need a trim every 3 to 4 weeks, if you hear clicking on the floor they're too long. 22 people found this useful
  - |
    Grooming prices. Nail trim $15. Nail grind $22. Bath and brush from $40 depending on size and coat. Proof of rabies vaccination is required for all appointments. Walk-ins welcome Tuesday through Friday before noon. Please arrive ten minutes early for your first
  answers:
  - |
    1. Get a secure grip on the paw and move the hair out of the way.[| Have treats ready to keep your dog calm.]
    2. Take off just the end of each nail, cutting [straight across|at a slant].
    3. On [light|black] nails, keep 2 mm clear of the pink quick. On dark ones, shave off a little at a time until a chalky ring appears.
    4. [Remember to do the dewclaws too.|Smooth any rough edges with a file.]
    If you cut too far, apply styptic powder or [cornstarch|cornstarch or flour] for half a minute.
  - |
    To trim your dog's nails, hold the foot steady and snip only the tips[| with guillotine-style clippers], avoiding the quick[, which looks pink in a white nail|, which holds the nerves and blood vessels]. Should you catch it by accident, press on styptic powder for [30 seconds|3 to 4 minutes]. Passage 2 says that [the majority of dogs|all dogs] need this about every three or four weeks, and that [a tapping sound when they walk|limping or paw licking] tells you the nails are overgrown.
- question: remove gel polish without salon
  context:
  - |
    1  File off the shiny top coat with a 180 grit file. 2  Coat the skin around the nail with petroleum jelly. 3  Put a cotton ball soaked in pure acetone on each nail and wrap in foil. 4  Wait 15 minutes. 5  Push gel off with a wooden stick.
  - |
    No foil? Soak fingertips in a small bowl of acetone for 10 minutes instead. It's quicker but dries the skin out more. Whatever you do don't peel, it takes layers of nail with it. Follow with cuticle oil. ADVERTISEMENT continue reading below
  - |
    This season's most requested gel shades are milky white, olive and deep cherry, according to salon owners. A gel manicure lasts two to three weeks and is cured under an LED lamp for 60 seconds per coat. See all 25 looks in our gallery
  answers:
  - |
    Yes, you can do this yourself:
    Step 1: Buff away the glossy layer[ using a 180 grit file| so that the acetone can penetrate].
    Step 2: Spread petroleum jelly on the [surrounding skin|nail itself].
    Step 3: Secure acetone-soaked cotton on every nail with foil and leave it for [15|10] minutes.
    Step 4: Ease the polish off with a wooden stick.[| If it resists, rewrap for five more minutes.]
    Step 5: Finish with [cuticle oil|cuticle oil and a strengthening base coat].
    Avoid picking at the gel, since part of the nail comes away with it.
  - |
    The passages describe two acetone methods. In the first, you file the top coat, wrap each nail in foil with a soaked cotton ball, and push the gel off after a quarter of an hour. In the second, you dip your fingertips in a dish of [acetone|acetone set over warm water] for ten minutes. The [bowl|foil] method saves time but is [more drying for your skin|less thorough on glitter polish]. [Either way, resist the urge to peel.|Either way, work in a well-ventilated room.]
- question: how to do a plank correctly
  context:
  - |
    Lie face down and prop yourself on your forearms, elbows directly under shoulders. Lift onto your toes so the body makes a straight line from head to heels. Squeeze the glutes and look at the floor. Beginners hold 20 seconds, 3 sets. Watch demo
  - |
    Common mistakes: sagging hips, which strains the lower back, and holding your breath. If it's too hard drop to your knees. There is little gain in holding longer than two minutes, trainers say, move on to a harder variation such as the
  - |
    Side plank. Lie on one side with feet stacked and raise the hips. Works the obliques. Hold 15 seconds each side. Next exercise: bird dog. Previous exercise: glute bridge. Download the printable 30 day core calendar, free for all of our newsletter subscribers.
  answers:
  - |
    Here's how to get the form right:
    1. Set up: Rest on your forearms[| on a yoga mat] with each elbow beneath its shoulder.
    2. Lift: Rise onto your toes and keep your whole body level.
    3. Hold: Tighten your [buttocks|buttocks and pull your navel toward your spine], with your gaze [downward|straight ahead].
    4. Keep breathing, and don't let your hips droop[, as that stresses the lower back|, as that stresses the shoulders].
    If you are new to it, aim for three rounds of [20|15] seconds.
  - |
    A proper plank has your weight on the forearms and toes, with a straight line from head to heels (Passage 1). [Novices should start with 20-second holds.|Novices should add five seconds each week.] If that is too difficult, you can [make it easier by lowering your knees|make it easier by leaning on a bench]. According to Passage 2, going past two minutes brings [few extra benefits|the greatest gain], so progress to a tougher version at that point.[| Done regularly, planks will also improve your posture.]
- question: how to freeze top row in excel
  context:
  - |
    Go to the View tab, click Freeze Panes, then Freeze Top Row. A thin line appears under row 1 and it stays put as you scroll. To undo choose View, Freeze Panes, Unfreeze Panes. Applies to: Windows, Mac, web. Need more help?
  - |
    To lock several rows select the row below the last one you want frozen, so row 4 to freeze the first three, and pick Freeze Panes. If the button is greyed out you are probably editing a cell or in Page Layout view. Marked as answer
  - |
    To repeat headings on every printed page open the Page Layout tab and click Print Titles. In the Rows to repeat at top box enter the row. This has no effect on what you see on screen. To repeat headings on every printed page open the
  answers:
  - |
    To keep the first row visible:
    1. Open the [View|Page Layout] tab[| and make sure cell A1 is selected].
    2. Click Freeze Panes.
    3. Choose Freeze Top Row.[| You can also press Alt, W, F, R.]
    You will see a fine line [beneath|above] the row, which now remains in place while the rest of the sheet moves. [To reverse it, pick Unfreeze Panes from the same menu.|To lock a column, pick Freeze First Column from the same menu.] Let me know if you need anything else!
  - |
    According to passage 1, the command is View > Freeze Panes > Freeze Top Row, and it works on [Windows, Mac and the web|Windows, Mac, iPad and the web]. For more than one row, highlight the row [just after|just before] those you want to pin; for example, selecting row 4 locks [rows 1 to 3|rows 1 to 4]. If the option is unavailable, the likely reason is that [a cell is being edited|the sheet is protected] or you are in Page Layout view.[| Save the workbook to keep the setting.]
- question: how to fill out a money order
  context:
  - |
    1  Write the recipient's name on the Pay to the Order Of line, in ink. 2  Put your own address in the Purchaser section. 3  Add your account number in the memo field if paying a bill. 4  Sign the front. Do not sign the back, that is for the recipient.
  - |
    Keep the receipt stub. It has the serial number you need to track or cancel. Mistakes can't be crossed out, you will have to ask for a replacement and pay a fee. Fill it in right away since anyone can cash a blank one
  - |
    Cashier's check vs money order. Cashier's checks are issued by banks and are better for large purchases such as a car. Money orders are usually capped at $1,000 and are sold at post offices and grocery stores. Compare the best checking accounts this month
  answers:
  - |
    Sure! Follow these steps:
    1. Payee: Using [a pen|a black pen and capital letters], enter the name of whoever you are paying.
    2. Address: [Yours|The recipient's] goes in the Purchaser area.
    3. Memo: For a bill, note your account number[| so that the payment is credited properly].
    4. Signature: Sign on the [front only|front and the back].
    5. Receipt: Hold on to the stub, [as its serial number lets you trace or stop the payment|and make a photocopy of the completed order for your records].
  - |
    Complete the money order straight away, because [a blank one can be cashed by anybody|a blank one expires after 90 days]. Write the recipient's name, your address and, if it is for a bill, your [account number|serial number], then sign the front. The back is left for the person receiving it. Take care as you write: errors [mean paying for a replacement|can be crossed out for a fee][|, which can take several weeks]. The passages do not say how much that fee is.
- question: how to make a pom pom with yarn
  context:
  - |
    Cut two cardboard rings the same size and hold them together. Wind yarn round and round until the center hole is nearly full. Slide scissors between the rings and cut along the outer edge. Tie a length of yarn tightly between them, pull off the cardboard and trim.
  - |
    Fork method for mini pom poms! Wrap yarn around the tines about 40 times, tie through the middle gap with a double knot, slip it off and snip the loops on both sides. Makes a one inch ball, cute for gift tags. Pin it for later
  - |
    Chunky beanie pattern. You will need 2 skeins of bulky yarn and 8 mm circular needles. Cast on 56 stitches and work in rib for two inches. Top with a faux fur pom pom if you like. Skill level: beginner. Get the ad-free PDF here
  answers:
  - |
    You can make one with cardboard:
    1. Stack two matching cardboard rings[|, traced from a mug].
    2. Wrap them with yarn until [hardly any hole is left|you have gone round 40 times].[| The more you wrap, the fluffier it will be.]
    3. Snip around the [outside|inside] edge, guiding the blades between the two layers.
    4. Knot a strand firmly between the rings.
    5. Remove the cardboard and [neaten the ends|hold the ball over steam to fluff it].
    For a tiny version, passage 2 uses a fork instead.
  - |
    There are two techniques in the passages. The ring method involves winding yarn around a pair of cardboard circles, cutting the edge and tying the middle[|, leaving long tails for attaching it]. The fork method is meant for [small|large] pom poms: wind the yarn [around forty|around 56] times, secure the center with a double knot, and cut the loops open[| with embroidery scissors]. The result is about an inch across and [makes a nice decoration for gift tags|makes a nice decoration for gift tags and garlands]. Have fun crafting!
- question: how long to boil corn on the cob
  context:
  - |
    Husk the corn and pull off the silk. Bring a large pot of water to a boil, add the ears, cover and cook 4 to 5 minutes. Don't salt the water. Frozen cobs take 8 minutes. Serve with butter. Nutrition per ear: 90 calories
  - |
    My grandmother's way: drop the ears in boiling water with a spoonful of sugar, put the lid on, turn off the heat and leave 10 minutes. They can sit in the pot up to half an hour without overcooking. Reply Share Report 3y ago
  - |
    To grill corn leave the husks on and soak in cold water for 20 minutes. Grill over medium heat for 15 minutes turning often. To grill corn leave the husks on. More summer sides: potato salad, baked beans, watermelon with feta and
  answers:
  - |
    Fresh corn needs only [four or five|eight] minutes in boiling water. Strip off the husks and silk[| and snap off the stalk], then cook the ears in a big [lidded|uncovered] pot. Leave out the salt[|, which makes the kernels tough]. [Cobs from the freezer need a bit longer, at eight minutes.|The corn is ready when it turns bright yellow.] Another approach is to let the ears stand in just-boiled, lightly sweetened water for ten minutes with the burner off.
  - |
    The passages give two ways to boil corn:
    1. Standard: Cook husked ears for 4-5 minutes, or 8 if frozen (Passage 1).[| Lift them out with tongs.]
    2. Off the heat: Add the ears to boiling water with [a little sugar|a little sugar and milk], cover, switch off the stove and wait [10|20] minutes. They will hold there for as long as [thirty minutes|an hour] (Passage 2).
    Serve with [butter|butter and black pepper]. Passage 3 covers grilling, so it doesn't apply here.
- question: patch small hole in drywall
  context:
  - |
    Nail holes and dings under half an inch only need spackle. Press it in with a putty knife, scrape flush, let dry 2 hours and sand with 220 grit. Touch up with paint. Tools and materials list. Time: one afternoon. Cost: under $15
  - |
    For doorknob size holes up to 4 inches use a self-adhesive mesh patch. 1  Stick patch over hole. 2  Cover with joint compound, feathering the edges. 3  Dry overnight. 4  Sand and apply a second coat. 5  Prime before painting or the spot will show through.
  - |
    Drywall comes in 4 by 8 foot sheets. Half inch is standard for walls while 5/8 inch is used for garages and ceilings. Green board resists moisture. Check stock at your local store. Delivery available on orders of ten sheets or more, some restrictions
  answers:
  - |
    The fix depends on how big the hole is.
    Less than half an inch: [Fill it with spackle|Wipe it with a damp sponge, fill it with spackle], level it off, and sand after [a couple of hours|a night's drying]. Then repaint.
    Up to four inches: Apply a stick-on mesh patch and spread joint compound over it, thinning it toward the edges[| with a six-inch knife]. Sand the next day and coat it again. [Use primer first so the repair doesn't show under the paint.|Wear a dust mask so you don't breathe in the particles.]
  - |
    According to passage 1, a nail hole can simply be packed with [spackle|joint compound] using a putty knife[|, slightly overfilled to allow for shrinkage]. Once dry, it is smoothed with 220 grit sandpaper and painted, for a total cost of [less than $15|at least $15]. Passage 2 deals with damage the size of a doorknob, which calls for a mesh patch and [two coats|three coats] of compound. [The passages don't explain how to repair anything larger than four inches.|Anything larger than four inches needs a new piece of drywall.]
- question: how to descale a kettle
  context:
  - |
    Half fill the kettle with equal parts white vinegar and water. Boil, switch off and leave for an hour. Pour away and rinse well. Boil a full kettle of fresh water twice, discarding it each time, to get rid of the taste. Share this tip
  - |
    Hate the smell of vinegar? Use 2 tablespoons of citric acid in 500 ml water. Boil, wait 15 minutes, rinse. In hard water areas descale monthly, elsewhere every three months. Never use wire wool on the element. Never use wire wool on the
  - |
    Our pick of the best kettles for every budget. The winner boiled a litre in 2 minutes 10 seconds and has a removable filter and a keep-warm setting. Available in cream, black or steel, with a two year guarantee. Prices correct at time of publishing.
  answers:
  - |
    Here is a simple way to remove limescale:
    1. Fill the kettle [halfway|to the top] with a 50/50 mix of water and white vinegar.
    2. Bring it to the boil, then let it stand for [an hour|15 minutes].
    3. Empty it and [rinse thoroughly|scrub any remaining scale with an old toothbrush].
    4. Boil and throw out two lots of clean water [so no vinegar flavour lingers|and wipe the outside with a soft cloth].
    [Repeat once a month if your water is hard.|A scale-free kettle also uses less electricity.]
  - |
    You can use either vinegar or [citric acid|citric acid or lemon juice]. Diluted vinegar is boiled and left for an hour, whereas the citric acid solution ([two tablespoons|two teaspoons] to half a litre) is [quicker, needing just 15 minutes|gentler on rubber seals]. Rinse afterwards in both cases. Keep wire wool away from the heating element[|, as scratches can cause rust]. Those who [don't have|have] hard water only need to descale about four times a year.
- question: how to check tire pressure
  context:
  - |
    Find the recommended psi on the sticker inside the driver's door. The number on the tire sidewall is the maximum, not the target. Check when tires are cold, parked at least 3 hours. Unscrew the valve cap, press the gauge on until hissing stops and read.
  - |
    Too low, add air in short bursts and recheck. Too high, push the pin in the valve to let some out. Do this once a month and include the spare. Tires lose about 1 psi for every 10 degree drop in temperature. Schedule service
  - |
    The penny test: insert a penny head first into the tread. If you can see the whole head it is time for new tires. Rotate every 6,000 miles. Buy three get one free this month only at participating locations, installation not included, see store for
  answers:
  - |
    Sure! Here's what to do:
    1. Look up the correct figure: It's printed on [a label in the driver's doorway|the tire sidewall].[| Most cars need 32 to 35 psi.]
    2. Let the tires cool: The car should have been standing for three hours or more.
    3. Measure: Take off the cap[| and put it in your pocket], then push the gauge onto the valve until no air escapes.
    4. Adjust: Top up a little at a time, or release air by pressing the valve pin.
    Check [monthly|every 6,000 miles], and [don't overlook the spare|before any long trip].
  - |
    Press a [gauge|digital gauge] onto each valve while the tires are cold[|, since driving heats the air and inflates the reading], and compare the result with the door sticker. Don't go by the sidewall, which shows the [upper limit|minimum]. Passage 2 adds that pressure falls by roughly [1 psi|10 psi] each time the weather gets ten degrees colder. [If a reading is off, add or let out air as needed.|Correct pressure also improves fuel economy and handling.] I hope that helps.
- question: how to plant garlic
  context:
  - |
    Plant in fall, about 4 weeks before the ground freezes. Break the bulb into cloves leaving the papery skin on. Set them pointy end up, 2 inches deep and 6 inches apart, in full sun. Cover with straw. Growing guides A to Z
  - |
    Hardneck garlic suits cold climates and sends up a scape in June, which should be cut off for bigger bulbs. Softneck suits mild winters and stores longer. Harvest in July when the lower leaves brown. Avoid supermarket bulbs as they may be treated to stop
  - |
    Roasted garlic. Slice the top off a whole head, drizzle with olive oil, wrap in foil and bake at 400 for 40 minutes. Squeeze onto toast or stir into mashed potatoes. Keeps one week in the fridge. 5 from 118 votes. Jump to recipe
  answers:
  - |
    1. Choose a type: [Hardneck|Softneck] is the one for cold regions. Skip grocery store bulbs.
    2. Time it: Plant in autumn, roughly a month ahead of the ground freezing.
    3. Pick a spot: It should be [sunny|sunny, with loose, well-drained soil].
    4. Plant: Put unpeeled cloves in with the tips facing upward, [two inches down and six apart|six inches down and two apart].
    5. Mulch: Spread straw over the bed[| to keep weeds down].
    [The crop is ready in July, once the bottom leaves turn brown.|Water once a week in spring, as soon as the shoots appear.]
  - |
    Garlic goes in the ground in the fall. Separate a bulb into cloves[, keeping their skins intact|, using only the largest ones], and bury them 2 inches deep with the point up[| in soil enriched with compost]. Top with straw. If you grow hardneck garlic, removing the scape in [June|July] gives you larger bulbs, while softneck has the advantage of [keeping better|a milder flavor]. The passages don't include any information on watering or fertilizing.
- question: how to give a cat a pill
  context:
  - |
    1  Wrap the cat in a towel with only the head out. 2  Hold the head from above and tilt it back. 3  Open the lower jaw with a finger and drop the pill at the back of the tongue. 4  Close the mouth and stroke the throat. A lick of the nose means it went down.
  - |
    Easiest is to hide it in a soft treat or a teaspoon of wet food. Ask your vet before crushing since some coated tablets stop working. Follow any pill with 3 ml of water from a syringe so it doesn't stick in the throat.
  - |
    Pet insurance from $11 a month. Covers accidents, illness and prescription medicine with any licensed vet. Pre-existing conditions are excluded. Get a free quote in two minutes. Multi-pet discount 10%. Cats over 14 are eligible for accident-only plans. Terms and waiting periods
  answers:
  - |
    Try the simplest option first by tucking the pill into [a soft treat or some wet food|a soft treat or some cheese]. Otherwise:
    1. Swaddle your cat in a towel[, leaving the head free| so that it can't scratch you].
    2. Tip the head back and ease the jaw open.
    3. Place the pill [far back on|on the tip of] the tongue.
    4. Shut the mouth and [rub the throat|blow gently on the nose].
    5. Give a small syringe of water.
    [When your cat licks its nose, the pill has been swallowed.|Finish with praise and play so that next time is easier.]
  - |
    According to the passages, you can either disguise the tablet in food or put it directly in the cat's mouth while the animal is bundled in a towel[| and held by a second person]. Check with a vet before grinding it up, because [certain|all] coated tablets [lose their effect|taste very bitter] that way. Whichever you choose, offer 3 ml of water [afterwards|beforehand] to keep the pill from lodging in the throat.[| Never repeat a dose if the cat vomits.]
- question: how to use dry shampoo
  context:
  - |
    Shake the can. Lift hair in sections and spray the roots only from 8 inches away. Wait 2 minutes so the powder can absorb oil, then massage with fingertips and brush through. Use on dry hair, never wet. Shop the story, 6 items
  - |
    Stylist trick: apply before bed and let it work overnight. Brunettes should pick a tinted formula to avoid a white cast. Don't use more than two days in a row as buildup can make the scalp itch. It does not replace washing with
  - |
    How often should you wash your hair? Fine hair may need it every other day, thick or curly hair once a week. Lukewarm water is best. Take our quiz to find your hair type and get a personalised routine sent straight to your inbox.
  answers:
  - |
    Here are the steps for applying dry shampoo:
    1. Begin with [dry|damp] hair and give the can a shake[| to mix the powder evenly].
    2. Work section by section, aiming at the [roots|roots and ends] from about eight inches.
    3. Leave it for a couple of minutes to soak up grease.
    4. Rub it in with your fingers and [brush it out|blast it with a cool hair dryer].
    Tip: [If your hair is brown, a tinted version prevents a chalky look.|If your hair is fine, flipping it upside down adds volume.]
  - |
    Spray it onto your roots[|, concentrating on the crown and hairline], wait two minutes, then massage and brush (passage 1). You can also put it on at [bedtime|bedtime under a silk scarf] so that it acts while you sleep (passage 2). Limit yourself to [two|eight] consecutive days, since residue may lead to [an itchy scalp|an itchy scalp and hair loss]. Keep in mind that it is no substitute for actually washing your hair.
- question: how to screen record on iphone
  context:
  - |
    1  Open Settings, Control Center and add Screen Recording. 2  Swipe down from the top right corner. 3  Tap the record button and wait for the 3 second countdown. 4  To stop tap the red indicator at the top and then Stop. The video saves to Photos.
  - |
    No sound? Press and hold the record button and tap Microphone to record your voice. It's off by default. On models with a Home button swipe up from the bottom instead. Some streaming apps show only a black screen when recorded. Me too (412)
  - |
    Take a screenshot by pressing the side button and volume up together. A thumbnail appears in the lower left corner, tap to mark it up or swipe left to dismiss. Take a screenshot by pressing the side button and. Published in Tips and Tricks
  answers:
  - |
    Sure! Here's how:
    1. Add the control: In Settings, go to Control Center and include Screen Recording[| by tapping the green plus].
    2. Open it: Swipe down from the upper right, or [up from the bottom|down from the top left] if your phone has a Home button.
    3. Record: Hit the button, and recording begins after three seconds.[| Turn on Do Not Disturb to keep notifications out.]
    4. Finish: Tap the red marker, then Stop.
    You'll find the clip in [your Photos app|the lower left corner][|, where you can trim it].
  - |
    After adding Screen Recording to Control Center, start it by [tapping the record button|pressing the side button and volume up] and end it with the red indicator. The microphone is [disabled|enabled] unless you change it, so to narrate you need to long-press the button and select Microphone (Passage 2). Note that [certain|all] streaming apps come out black in recordings[| because of copyright protection]. [The finished video is stored in Photos.|Long videos can take up a lot of storage.]
- question: how to address an envelope
  context:
  - |
    Recipient goes in the center on three lines: full name, street address with apartment number, then city, state and ZIP. Your return address goes in the top left corner. Stamp in the top right. Print in capitals with dark ink. Mailing basics, page 1 of 3
  - |
    For a business put the company name first and ATTN with the person's name on the line above it. For mail going abroad write the country in English on the last line by itself. One stamp covers a domestic letter up to 1 ounce, heavier
  - |
    Wedding envelope calligraphy from $3 each. Choose from four script styles and twelve ink colors. Please supply 15 percent extra envelopes in case of errors. Turnaround is two weeks, rush orders by arrangement. View portfolio. Contact the studio. Follow us for more
  answers:
  - |
    An envelope needs three things:
    - The delivery address, in the middle. Put the name first, the street [and any apartment number|or PO box] second, and the city, state and ZIP last.
    - Your own address, at the upper [left|right][|, so the letter can come back if undeliverable].
    - Postage, at the upper right. A single stamp is enough for [a domestic letter|any letter] of an ounce or less.
    [Use block letters and a dark pen.|Leave the bottom edge clear for barcodes.]
  - |
    Write the recipient's details in the center and your return address in the top left corner, using capital letters[| and no punctuation]. The stamp belongs in the top right. When writing to someone at a company, add an ATTN line with their name [above|below] the company's. International mail should end with the country, written in [English|the local language] on its own line[|, and it requires a customs form]. Passage 3 is an advertisement and doesn't give instructions.
