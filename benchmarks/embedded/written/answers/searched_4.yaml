# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: how to cook octopus so it's tender
  context:
  - |
    1 Put a cleaned 3 lb octopus in a pot with water to cover, a lemon and a bay leaf. 2 Simmer gently 60 to 75 minutes until a skewer goes easily into the thickest part. 3 Cool in the liquid. 4 Grill 3 minutes per side to char. 3 Cool in the
  - |
    Frozen is actually better than fresh because freezing breaks down the fibers. The wine cork in the pot does nothing. A hard boil makes the skin fall off. It shrinks by about half so buy more than you think. Frozen is actually better than fresh because freezing breaks down the
  - |
    Baby octopus cooks in 20 minutes. Sous vide takes 5 hours at 171F. Dress with olive oil and oregano. On the islands you see them hanging on lines outside every taverna, drying in the sun. Where to eat, where to stay and how to get there by ferry from
  answers:
  - |
    For tender octopus, follow these steps:
    1. Buy it frozen, since [the cold loosens its fibers|it comes already cleaned] (Passage 2).[| Pound it with a meat mallet once thawed.]
    2. Cover it with water and add [lemon and bay|lemon, bay and a cup of red wine].
    3. Keep it at a low simmer for [60 to 75|20] minutes for a three-pounder, until the thickest part is easy to pierce.
    4. Let it cool [in its cooking water|in an ice bath].
    5. Char it on the grill for three minutes on each side.
    Finish with olive oil and oregano, and enjoy!
  - |
    The secret to tender octopus is slow, gentle cooking. Passage 1 says to simmer it for an hour or a bit more, and Passage 2 warns that vigorous boiling [strips off the skin|makes it bitter]. Adding a cork [makes no difference|helps to soften it]. Passage 3 mentions sous vide as another option, [at 171F for five hours|but gives no time or temperature], and says that baby octopus needs just 20 minutes. Keep in mind that you'll end up with roughly [half|three quarters] of what you started with, so shop generously. I hope your dish turns out great!
- question: how much to install an ev charger at home
  context:
  - |
    A Level 2 charger costs $400 to $700 for the unit and $500 to $1,200 for installation. The farther from the panel the more you pay. Permits are around $100. If your panel is full an upgrade adds $2,000 or more. A Level 2 charger costs $400 to $700 for
  - |
    Level 1 uses a normal outlet and needs no installation but adds only 4 miles of range an hour, against 25 for Level 2. Fine for short commutes. Take our quiz to find which one suits you. Compare plug in and hardwired models side by side in the table
  - |
    Residential customers can get a $300 rebate when they enroll in off peak charging. 1 Buy a qualifying model. 2 Have it installed by a licensed electrician. 3 Upload the invoice within 90 days. Allow eight weeks for your check. Funds are limited and offered first come first served while
  answers:
  - |
    The cost of installing a home EV charger breaks down as follows (Passage 1):
    - Level 2 unit: $400 to $700
    - Installation: $500 to $1,200, [rising with the distance from your panel|plus $10 per foot of cable]
    - Permit: about [$100|$300]
    - Panel upgrade, [only if yours has no room left|required in every home]: $2,000 and up
    Passage 3 describes a $300 rebate for people who [sign up to charge at off-peak times|own solar panels]. Altogether, without an upgrade, you're looking at roughly $1,000 to $2,000. You may want to get a quote for your own home.
  - |
    Passage 1 says that a Level 2 charger is $400 to $700 to buy, [and putting it in is another $500 to $1,200|but it doesn't say what the installation itself costs].[| The work normally takes an electrician half a day.] If you don't drive far, Passage 2 says that you could pay nothing for installation by using a regular outlet, although you'd gain just [4|25] miles per hour of charging. You may also be able to get $300 back, provided that a licensed electrician does the job and you send in the invoice within [90 days|eight weeks]. Overall, the price depends on your home's setup.
- question: how to press flowers in microwave
  context:
  - |
    1 Lay flowers between two coffee filters. 2 Sandwich between two ceramic tiles and hold with rubber bands. 3 Heat 30 seconds, open to let steam out. 4 Repeat until stiff and dry, usually 2 to 3 minutes total. Tiles get very hot. 3 Heat 30 seconds, open to let steam
  - |
    Flat blooms like pansies and violets work best. Split roses in half. Pick in late morning after the dew has gone. White petals tend to go brown. The traditional way in a heavy book takes three weeks, changing the paper weekly. Flat blooms like pansies and violets work best. Split
  - |
    Pressed flowers fade in sunlight so hang frames on a shaded wall. Move them with tweezers as they tear easily. Use on cards, bookmarks and phone cases. Want your wedding bouquet preserved? Our studio is now booking for next season, packages and shipping instructions are on the order page
  answers:
  - |
    To press flowers in the microwave:
    1. Pick: Gather flat flowers such as pansies [once the dew has dried|while the dew is still on them] (Passage 2).
    2. Layer: Place them between coffee filters, then between two tiles fastened with [rubber bands|binder clips].
    3. Heat: Microwave for half a minute[| at 50% power] and let the steam escape.
    4. Repeat: Keep going until they're dry, which tends to be [2 to 3|8 to 10] minutes altogether.
    Watch your fingers, because the tiles heat up a lot. Now you can use your flowers in all sorts of crafts!
  - |
    Microwaving is much faster than using a book, [which takes three weeks|though the passages don't say how long a book takes]. Passage 1 says to put the flowers between filters and tiles and heat them in 30 second bursts until they are stiff.[| Then leave them under a weight overnight.] Passage 2 says that roses should be [cut in two|pressed whole], and that [white|purple] petals often discolor. When they're finished, Passage 3 advises lifting them with tweezers and [keeping them out of the sun|sealing them with hairspray] so the colors last. Have fun creating!
- question: dishwasher door spring replacement
  context:
  - |
    If the door drops open a spring or its cord has broken. 1 Cut power and water. 2 Remove the two screws under the countertop. 3 Slide the machine out about a foot. 4 Unhook the old spring at the side. 5 Hook on the new one and route the cord round the
  - |
    Replace both sides even if only one failed, the other won't be far behind. Kit of two springs and cords $22. Note which hole the spring was in, it sets the tension. Difficulty easy, time 30 minutes according to 214 customer repair stories. Enter your model number to check the fit
  - |
    Keep the door latched while you work so the spring is slack. Cabinet edges are sharp, wear gloves. Put cardboard down to save the floor. If the door now flies shut move the spring to a looser hole. A service call would have been $160. Thanks for watching, like and
  answers:
  - |
    Here's how to replace a dishwasher door spring:
    1. Disconnect: Shut off the electricity and water.
    2. Free the machine: Take out the two screws beneath the counter[| with a Torx T20 driver].
    3. Pull it forward: [About a foot is enough.|It has to come all the way out.]
    4. Swap the spring: With the door [shut|fully open], detach the old one and attach the new one, noting which hole it was in.
    Passage 2 recommends changing [the pair|only the failed side], and says the job takes around half an hour. After that, your door should work as it used to.
  - |
    A door that falls open means that a spring or cord has snapped (Passage 1). To repair it, turn off the power and water, slide the dishwasher out a little and replace the spring [on the side|behind the kick plate]. [A two-spring kit is $22, much less than the $160 quoted for a service call.|There is no mention of the cost of the parts.] Passage 3 suggests gloves because of [sharp edges|leftover detergent], and cardboard to protect your flooring. If the door slams closed afterward, [switch to a hole with less tension|switch to a hole with more tension]. Good luck with the repair!
- question: how long does it take to charge a golf cart
  context:
  - |
    Lead acid carts take 8 to 10 hours from empty, lithium 3 to 4. After a single round about half that. Older batteries take longer. Automatic chargers shut off on their own so overnight is fine. Lead acid carts take 8 to 10 hours from empty, lithium 3 to 4
  - |
    1 Park in a ventilated area, lead acid gives off hydrogen. 2 Key off. 3 Plug the charger into the cart then the wall. 4 Top up cells with distilled water after charging not before. Avoid extension cords. Charge after every use. 3 Plug the charger into the cart then the
  - |
    If the charger is still running after 16 hours suspect a bad battery. A totally dead pack may not trigger the charger at all. A new set is about $1,100 and lasts five years. Street legal carts in stock now, four and six seaters, ask about delivery to your community
  answers:
  - |
    Charging time for a golf cart depends on the battery. Starting from flat, Passage 1 says that [lead acid|lithium] needs 8 to 10 hours, [and the other type only 3 to 4|and no time is given for the other type]. If you have played just one round, it takes roughly half as long. [Aging batteries are slower.|Cold weather adds about two hours.] You can leave an automatic charger on overnight since it stops by itself. However, Passage 3 says that going past 16 hours may point to a faulty [battery|outlet]. In summary, allow anywhere from a few hours to a night.
  - |
    It takes 3 to 4 hours for lithium and 8 to 10 hours for lead acid to charge fully. To do it properly (Passage 2):
    1. Choose a spot with fresh air, because lead acid batteries release [hydrogen|carbon monoxide].
    2. Turn the key off[| and set the switch under the seat to Tow].
    3. Connect the charger to the [cart first and the outlet second|outlet first and the cart second].
    4. Add distilled water to the cells [once charging is over|before you begin].
    It's best to recharge each time you drive it. Following these tips should keep you rolling.
- question: how to make ginger beer with a ginger bug
  context:
  - |
    1 Simmer 3 oz sliced ginger in 2 quarts water for 15 minutes. 2 Stir in 3/4 cup sugar. 3 Cool to room temperature, heat kills the culture. 4 Strain and add 1/2 cup active bug and juice of one lemon. 5 Bottle and leave 3 to 5 days. 5 Bottle and
  - |
    Use swing top bottles made for pressure and open daily to release gas. Fill one plastic bottle as a gauge, when it's rock hard they're ready. Refrigerate to slow fermentation and drink within two weeks. I once had to repaint my ceiling, learn from my mistakes. 96 comments, jump to
  - |
    To start a bug mix 2 cups unchlorinated water with a tablespoon each of grated ginger and sugar, and feed the same amounts daily for a week until bubbly. Leave the skin on. The yeast version uses 1/8 tsp champagne yeast and is ready in 48 hours. Join my fermenting
  answers:
  - |
    Here's how to make ginger beer with a ginger bug:
    1. Brew: Simmer 3 oz of ginger in two quarts of water for 15 minutes, then add 3/4 cup of [sugar|brown sugar and a pinch of cream of tartar].
    2. Cool: Wait until it's no longer warm, [or the bug will die|or the drink will be cloudy].
    3. Mix: Strain, then add half a cup of bug and [one lemon's juice|1/8 tsp champagne yeast].
    4. Ferment: Bottle it for [3 to 5 days|48 hours], letting the gas out every day (Passage 2).
    5. Chill: Use it up within two weeks.
    Cheers!
  - |
    First you need an active bug. Passage 3 says to feed [unpeeled|peeled] grated ginger and sugar to some chlorine-free water every day [for about a week|until it bubbles, though it doesn't say how long that takes].[| Keep the jar covered with a cloth at 75F.] Passage 1 says to then add half a cup of it to a cooled, sweetened ginger tea with lemon, and bottle it. Passage 2 recommends pressure-rated bottles, plus a plastic one as a tester: when that feels [completely firm|slightly soft], the batch is done. Move it to the fridge and enjoy your homemade soda!
- question: how to merge duplicate contacts in outlook
  context:
  - |
    Classic desktop has no merge all button. 1 Go to People and switch to List view. 2 Sort by name. 3 Ctrl click the extras. 4 Press Delete. Copy over any details you need first as deleting doesn't combine them. 2 Sort by name. 3 Ctrl click the extras. 4 Press
  - |
    For hundreds of duplicates, export contacts to CSV, empty the folder, then import and select Do not import duplicate items. Keep the export as a backup. Contact photos are lost this way. Our add-in does it in one click, 14 day trial, then $29.95, download now for Windows only
  - |
    Duplicates usually come from syncing the same account to a phone twice. When you save a contact with an existing name Outlook offers to update the old one, provided Check for duplicates is ticked in Options. I have the same question (482). This thread is locked, you can vote but
  answers:
  - |
    Classic Outlook [can't merge everything in one go|has a Merge All button], but you can clean up duplicates by hand:
    1. Open People and choose [List|Business Card] view.
    2. Order the contacts by name.
    3. [Move any information you want to keep into one entry.|Right-click each pair and choose Link Contacts.]
    4. Select the spare entries with Ctrl and delete them.
    If you have a great many, Passage 2 suggests exporting to CSV, clearing the folder and importing without duplicates, [though you'll lose the pictures|which keeps the pictures]. Your address book should be much tidier afterward.
  - |
    The passages describe a few options. Passage 1 says that you can delete the extra copies yourself, but this [won't blend their details together|combines their details automatically]. Passage 2 says to export and re-import them, choosing "Do not import duplicate items". It also advertises an add-in, [which is $29.95 after a two-week trial|with no price stated]. Passage 3 explains that the problem typically starts when [one account is synced to a phone two times|the data file becomes corrupted]. To prevent it, make sure "Check for duplicates" is on in [Options|the Trust Center]. You may want to check other sources if you use a different version.
- question: get rid of pantry moths
  context:
  - |
    1 Empty the shelves. 2 Inspect flour, cereal, nuts and pet food for webbing and throw infested packages out, outdoors. 3 Vacuum corners and shelf peg holes. 4 Wash with soapy water. 5 Put everything in glass or hard plastic, larvae chew through bags. 3 Vacuum corners and shelf peg
  - |
    Pheromone traps catch only males so they're for monitoring and won't end an infestation alone. Clothes moth traps use a different lure. Don't spray insecticide near food. Bay leaves have not been shown to work. Six pack, non toxic, each trap lasts three months, subscribe and save five percent
  - |
    They usually arrive in groceries and aren't a sign of a dirty home. Freeze new grains four days to kill eggs. You may see stragglers for six weeks. Check where the wall meets the ceiling for cocoons. Ask an entomologist, answers from the university extension help desk, updated every
  answers:
  - |
    To get rid of pantry moths, follow these steps:
    1. Clear out: Take everything off the shelves.
    2. Inspect: Look for webs in dry goods, and put anything affected in [an outside bin|the kitchen trash].
    3. Clean: Vacuum the crevices, then wipe down with [soap and water|vinegar and peppermint oil].
    4. Repack: Use rigid containers, since [the larvae can eat through bags|the moths can smell food through bags].
    5. Prevent: Put newly bought grains in the freezer for four [days|hours] (Passage 3).[| Tuck a few bay leaves on each shelf to repel them.]
    With a bit of effort, your pantry will be back to normal.
  - |
    Passage 1 says that the main job is to toss infested food and thoroughly clean the cupboard. Passage 2 says that traps are useful for keeping watch, but can't solve it alone because they attract [just the males|just the females]. You should [keep bug spray away from food|spray the shelves with insecticide]. Passage 3 suggests looking for cocoons [along the top of the walls|behind the refrigerator]. [Don't be surprised to see a few moths for up to six weeks.|The passages don't indicate how long moths may keep appearing.] And don't feel bad, as they normally come home with your shopping.
- question: how to make gnocchi with leftover mashed potatoes
  context:
  - |
    2 cups cold mashed potatoes, 1 egg yolk, 1 to 1 1/2 cups flour. Mash with lots of milk and butter will need the larger amount. Mix just until it holds together, kneading makes them tough. No need for salt if the mash was seasoned. 2 cups cold mashed potatoes
  - |
    3 Divide in four and roll into ropes 3/4 inch thick. 4 Cut 1 inch pieces. 5 Roll down a fork if you like. 6 Boil in batches, they're done 30 seconds after they float. Test one first and if it falls apart add flour. 6 Boil in batches, they're done
  - |
    Freeze uncooked on a tray then bag, boil from frozen. Store bought gnocchi can be roasted at 425F for 20 minutes without boiling. Toss with brown butter and sage. Seventeen ways to use up holiday leftovers that don't feel like leftovers at all, from soup to waffles and
  answers:
  - |
    You can turn leftover mash into gnocchi with:
    - 2 cups of cold mashed potatoes
    - [1 egg yolk|2 whole eggs]
    - 1 to 1 1/2 cups of flour[| and 1/4 cup of Parmesan]
    Directions:
    1. Combine everything, [working it as little as you can|kneading for five minutes].
    2. Shape the dough into four ropes and cut into one-inch pieces.
    3. Boil a few at a time, and scoop them out [half a minute|three minutes] after they rise.
    4. Coat in brown butter and sage (Passage 3).
    Serve and enjoy!
  - |
    To make gnocchi from leftover mashed potatoes, Passage 1 says to mix two cups of them with a yolk and flour. You'll want [more|less] flour if your mash is rich in milk and butter.[| Chill the dough for 30 minutes.] Passage 2 says to roll and cut the dough, and marking it with a fork is [optional|essential]. Cook a single piece as a trial, and work in extra [flour|egg] if it disintegrates. Any you don't need can be frozen raw and [boiled with no thawing|kept for up to two months]. It's a great way to use up leftovers.
- question: cost to resurface a tennis court
  context:
  - |
    Resurfacing a hard court costs $6,000 to $10,000 and includes cleaning, minor patching, two color coats and lines. Crack repair is extra at $15 to $20 per linear foot. Adding pickleball lines is about $400. Resurfacing a hard court costs $6,000 to $10,000 and includes cleaning, minor patching, two
  - |
    Plan on every 5 to 8 years. The work takes about a week and needs dry weather above 50F. Structural cracks will come back through new paint. If the base has failed reconstruction starts at $50,000. Minutes of the homeowners association, item 4, motion to obtain three bids was carried
  - |
    Clay courts aren't resurfaced the same way but get a yearly top dressing, around $2,500. Cushioned systems add $12,000 and are easier on the knees. Choose from 16 standard colors with our online court designer. Certified builders serving schools, clubs and private residences in three states, request your site visit
  answers:
  - |
    Resurfacing a hard tennis court costs between $6,000 and $10,000. Passage 1 says that this covers cleaning, small patches, [two coats of color and the lines|two coats of color and a new net]. Other costs to consider:
    1. Cracks: $15 to $20 per [linear|square] foot
    2. Pickleball markings: roughly $400
    3. A cushioned surface: [$12,000 more|$12,000 in total]
    4. A full rebuild, if the base is gone: $50,000 and up
    You'll need to redo it every [five to eight years|year] (Passage 2). So the final bill depends on what shape your court is in.
  - |
    For a hard court, you can expect to pay $6,000 to $10,000, [with crack repair billed on top|with crack repair included]. [Clay is handled differently, with an annual top dressing of about $2,500.|The passages contain no pricing for clay courts.] Passage 2 says that the job lasts around a week, and that it has to be dry and warmer than 50F.[| Players should stay off the surface for four days afterward.] It also cautions that structural cracks [reappear despite fresh paint|are sealed for good by fresh paint]. For a more accurate number, it may help to collect a few bids.
- question: how to take in a waistband on jeans
  context:
  - |
    Elastic method, for gaps up to 2 inches. 1 Cut two slits in the inner layer of the back waistband. 2 Thread 6 inches of 3/4 inch elastic through with a safety pin. 3 Pull until it fits. 4 Stitch both ends down. Nothing shows outside except slight gathering. 3 Pull
  - |
    For more than that, take in the center back seam. Remove the belt loop, unpick the waistband, pin out the excess, sew and put the loop back to hide the join. Use a size 16 denim needle. Taking too much pulls the pockets together. Beginner friendly? Not really to be
  - |
    Wash and dry before altering as denim shrinks. A tailor charges $25 to $35. No sew button pins move the button over an inch but make the fly sit crooked. Why do jeans always gap at the back? We asked three stylists for the best brands for curvy figures
  answers:
  - |
    To take in a jeans waistband by up to two inches (Passage 1):
    1. Launder the jeans first, since the fabric shrinks (Passage 3).
    2. Make two small cuts in the back of the waistband, [on the inside only|through both layers].[| Dab them with fray check.]
    3. Feed [six|two] inches of elastic through using a safety pin.
    4. Tighten it to fit and sew down each end[| with a zigzag stitch].
    For a bigger gap, Passage 2 says to alter the [seam at the middle of the back|side seams]. Enjoy your better-fitting jeans!
  - |
    There are several ways to do this. Passage 1 says that hidden elastic works for small gaps, leaving [only a little puckering visible|no trace at all on the outside]. Passage 2 says that for larger ones you unpick the band and sew the back seam smaller, which is [not a great project for novices|a great project for novices]. Don't overdo it, or [the pockets will end up too close|the zipper will buckle]. Passage 3 mentions button pins, though they skew the fly. [You could also pay a tailor $25 to $35.|A tailor is also an option, but no price is mentioned.] Pick the one that suits your skills.
- question: how long to steam tamales
  context:
  - |
    Steam fresh tamales 60 to 90 minutes. Stand them open end up and cover with extra husks. They're done when the husk peels away cleanly. Rest 10 minutes as the masa firms up while it cools. Steam fresh tamales 60 to 90 minutes. Stand them open end up and cover
  - |
    Drop a coin in the bottom of the pot, it rattles while there's water and goes quiet when you need more. Add boiling water down the side so you don't soak them. Don't pack too tight, they expand. My aunts made thirty dozen each Christmas Eve, and everyone had a job
  - |
    Reheating cooked tamales: steam 15 minutes from the fridge or 25 from frozen. Microwave wrapped in a damp towel 1 to 2 minutes. Raw tamales in a pressure cooker take 35 minutes. Order by the dozen, pork, chicken or green chile and cheese, pickup only on Fridays and
  answers:
  - |
    Fresh tamales need to steam for [an hour to an hour and a half|35 minutes] (Passage 1). Arrange them upright with the [open|folded] end on top, and lay spare husks over them.[| Keep the burner on medium-low and rotate them halfway.] They are ready once the wrapper comes off without sticking, and should then sit for ten minutes to set. If you are only warming up cooked ones, Passage 3 says to steam them for 15 minutes if chilled [or 25 if frozen|but has no time for frozen ones]. Enjoy your tamales!
  - |
    The steaming time depends on what you're starting with:
    - Uncooked: 60 to 90 minutes, or [35|15] in a pressure cooker
    - Cooked and refrigerated: 15 minutes
    - Cooked and frozen: 25 minutes
    Passage 2 has a handy trick: put a coin in the pot, and when it [stops|starts] rattling, it's time to refill. Pour [boiling|cold] water along the edge to keep the tamales dry. Also leave them some room, [because they swell|so the filling doesn't leak]. Keep these tips in mind and they should turn out well.
- question: how to calibrate a 3d printer bed
  context:
  - |
    1 Heat the bed to printing temperature, metal expands. 2 Home all axes. 3 Disable steppers. 4 Slide a sheet of paper under the nozzle at each corner and turn the knob until you feel slight drag. 5 Go round twice since each corner affects the others. 4 Slide a sheet
  - |
    Print a one layer test. Round lines with gaps mean the nozzle is too high. Transparent or rough lines mean too low. Clean any plastic off the tip before leveling or the reading is off. If the center is low but corners are good the bed is warped, try glass
  - |
    An auto leveling probe, about $40, maps the surface but you still have to set the Z offset yourself. Stiffer springs hold the level for longer. Relevel after moving the printer or changing nozzles. Ten best upgrades under fifty dollars, we may earn a commission on purchases made through
  answers:
  - |
    To calibrate your 3D printer bed:
    1. Clean: Remove any plastic from the nozzle tip[| with a brass brush] (Passage 2).
    2. Preheat: Warm the bed to [the temperature you print at|60C].
    3. Home: Home the axes, then turn the steppers [off|on].
    4. Adjust: At every corner, turn the knob until a piece of paper [just catches under the nozzle|can no longer move under the nozzle].
    5. Repeat: Do a second lap, as changing one corner shifts the rest.
    Finally, run a single-layer test print. Happy printing!
  - |
    Passage 1 says that you level the heated bed by using a sheet of paper as a gauge at each corner. Passage 2 explains how to read a test print: gaps between the lines show that the nozzle is too [far from|close to] the bed. A dip in the middle means [the bed isn't flat|the belts are loose], and glass may help. Passage 3 says that a probe costs around $40, [though the Z offset is still up to you|and sets the Z offset for you]. You should redo the process whenever you [relocate the printer or swap nozzles|change filament or update the firmware]. I hope this guide is useful.
- question: how to replace a lost costco card
  context:
  - |
    Go to the membership counter at any warehouse with a government photo ID. A new card is printed on the spot at no charge and your number stays the same. It does not have to be the location where you joined. Go to the membership counter at any warehouse with a
  - |
    In the meantime use the digital card. 1 Download the app. 2 Sign in. 3 Verify your membership number. 4 Tap the card icon and show the code at the door. Screenshots won't work because the code refreshes. 3 Verify your membership number. 4 Tap the card icon and show
  - |
    If yours is the combined credit card, call the bank instead, right away, and they mail a new one in about a week. Lines at the desk are shortest on weekday mornings in my experience. 13 secrets only longtime shoppers know, from price tag codes to the best time for samples
  answers:
  - |
    To replace a lost Costco card:
    1. Visit the membership desk at [whichever warehouse you like|the warehouse where you joined].
    2. Show official photo identification[| and a recent utility bill].
    3. Get your new card right there. [It's free.|The passages don't say whether there is a fee.]
    Your membership number [won't change|will be changed for security] (Passage 1). Until you can get there, Passage 2 says you can show the digital card in the app at the entrance. Just follow these steps and you'll be back to shopping in no time at all.
  - |
    Passage 1 says that the membership counter will print a replacement while you wait, as long as you bring a photo ID.[| They will take a new picture of you too.] Passage 2 says that the app works in the meantime, but a screenshot doesn't, since [the code keeps changing|the scanners can't read photos]. If what you lost is the version that doubles as a credit card, Passage 3 says to phone [the bank|the warehouse] immediately, and a new one will come in around [seven days|two days]. One shopper finds the wait shortest on [weekday|weekend] mornings. Hope this helps!
- question: repair a cracked terracotta pot
  context:
  - |
    1 Scrub the pot and let it dry two days, damp clay won't bond. 2 Mix two part epoxy. 3 Work it into the crack with a toothpick. 4 Hold tight with masking tape. 5 Cure 24 hours before planting. Ordinary white glue lets go when wet. 4 Hold tight with masking
  - |
    For big planters drill a tiny hole at the end of the crack to stop it running, then twist galvanized wire around under the rim. Hide the glue line by pressing in terracotta dust. Some people paint it gold and make a feature of it. Pin this for later, more garden
  - |
    Pots crack when water in the clay freezes. Raise them on feet and move under cover for winter. Past saving? Shards make good plant labels. Our frost proof range is fired at higher temperatures and guaranteed ten years, sizes from 6 to 30 inches, collection only on the largest
  answers:
  - |
    Here's how to repair a cracked terracotta pot:
    1. Clean it: Scrub it and give it [two days|two hours] to dry.[| Sand the edges of the crack lightly.]
    2. Glue it: Push [two part epoxy|white glue] into the gap using a toothpick.
    3. Clamp it: Bind it with masking tape.
    4. Wait: Leave it a full day before adding a plant.
    To disguise the repair, Passage 2 suggests [pressing powdered terracotta into the seam|brushing on yogurt to grow moss]. With these simple steps, your pot should be ready to use again.
  - |
    According to Passage 1, epoxy is the thing to use, and the pot must be dry because [glue won't stick to moist clay|trapped moisture grows mold]. [The repair needs 24 hours to cure.|The curing time cannot be determined from the passages.] For a large planter, Passage 2 says to drill a small hole [where the crack ends|every inch along the crack] so it doesn't spread, and wrap wire below the rim. To prevent more damage, Passage 3 recommends [lifting pots off the ground and sheltering them|coating pots with masonry sealer] in winter. If it can't be fixed, you can always reuse the pieces as plant markers.
- question: how long does a tattoo take to heal before swimming
  context:
  - |
    Wait at least 3 weeks before swimming, and until all scabbing and peeling has finished. Large pieces may need 6. The surface heals first but deeper layers take up to six months. Showers are fine from day one, baths are not. Wait at least 3 weeks before swimming, and until
  - |
    Lakes and hot tubs carry bacteria, and chlorine irritates the skin and can fade ink. Waterproof bandages aren't reliable for a swim. If it gets wet by accident wash with unscented soap and pat dry. Spreading redness or pus, see a doctor. Deposits are non refundable, must be 18 with
  - |
    Aftercare 1 Remove the wrap after 3 hours. 2 Wash twice daily. 3 Apply a thin layer of lotion. 4 Don't pick. 5 No sunscreen until healed, cover with clothing instead. Plan your appointment for after the beach vacation not before! Free touch ups within the first year at our
  answers:
  - |
    You should wait a minimum of [three weeks|three days] before swimming with a new tattoo, and a big one could take six [weeks|months] (Passage 1). Either way, hold off until it has stopped scabbing and flaking. Passage 2 explains why: there are germs in lakes and hot tubs, and pool chemicals [may dull the color|may cause scarring]. A waterproof bandage [can't be counted on|makes a short swim safe]. If it does get wet, clean it with fragrance-free soap and dab it dry. When in doubt, it's a good idea to ask your artist.
  - |
    [Passage 1 says to stay out of the water for at least three weeks.|The passages explain the risks but never say how long to wait.] You can [shower right away, but not bathe|shower or bathe right away]. While it heals, Passage 3 recommends that you:
    1. Clean it two times a day.
    2. Put on a light coat of [lotion|antibiotic ointment].
    3. Leave the scabs alone.
    4. Shield it from the sun with [clothes|SPF 50 sunscreen].
    See a doctor if you notice pus or redness that grows. In short, a little patience will help your tattoo heal well.
- question: how to make dog treats with sweet potato
  context:
  - |
    One ingredient chews. 1 Wash a large sweet potato, no need to peel. 2 Slice lengthwise 1/4 inch thick. 3 Bake on parchment at 250F for 3 hours, flipping halfway. Longer makes them crunchy. They keep two weeks in the fridge. 2 Slice lengthwise 1/4 inch thick. 3 Bake on
  - |
    Biscuits: 1 cup mashed sweet potato, 2 cups oat flour, 1 egg, 1/4 cup peanut butter. Roll, cut shapes and bake at 350F for 25 minutes. Check the peanut butter has no xylitol, which is toxic to dogs. Makes 40. Biscuit approved by our two beagles, see the photos
  - |
    Treats should be no more than 10 percent of daily calories. Don't feed sweet potato raw, it's hard to digest. Ask your vet first if your dog is diabetic. Can dogs eat pumpkin? Can dogs eat grapes? See our A to Z list of safe and unsafe foods for
  answers:
  - |
    Here are two sweet potato treats for dogs.
    Chews (Passage 1):
    1. Wash the potato and cut it into long quarter-inch slices[|, then brush with coconut oil].
    2. Bake at [250F|350F] for three hours, turning once.
    Biscuits (Passage 2):
    1. Mix a cup of mashed sweet potato, two cups of [oat|whole wheat] flour, an egg and 1/4 cup of peanut butter.
    2. Roll out, cut and bake for 25 minutes at 350F.
    Make sure the peanut butter is free of [xylitol|added salt]. Your pup is sure to love them!
  - |
    The simplest way is to slice a sweet potato and bake it low and slow for about three hours. Passage 1 says that [the skin can stay on|the skin must come off], and that extra oven time gives a [crisper|softer] result. [These chews last two weeks when refrigerated.|There's no information on how long these chews last.] Passage 2 has a biscuit recipe that yields 40. Passage 3 reminds you to always cook the potato, as [dogs have trouble digesting it raw|it is toxic to dogs raw], and to limit treats to a tenth of the day's calories. Happy baking!
- question: how to split audio track in audacity
  context:
  - |
    1 Choose the Selection tool. 2 Click the waveform where you want the cut. 3 Edit > Audio Clips > Split, or press Ctrl+I. You now have two clips on the same track that can be dragged by their top bars. 2 Click the waveform where you want the cut. 3 Edit
  - |
    To turn a long recording into separate files put a label at the start of each song with Ctrl+B, type a name, then export and choose multiple files split by labels. The label becomes the file name. Great for digitizing vinyl. Don't forget one at the very beginning or the
  - |
    Splitting stereo is different: open the track's dropdown menu and pick Split Stereo to Mono. If menu items are greyed out you are probably paused, press Stop. Undo is unlimited until you close the project. Manual contents, index, glossary, frequently asked questions, this page was last edited on
  answers:
  - |
    To split a track in Audacity:
    1. Pick the [Selection|Envelope] tool.
    2. Click the spot where the split should go.[| Press Z to snap to a zero crossing.]
    3. Use Edit > Audio Clips > Split, or the shortcut [Ctrl+I|Ctrl+B].
    This leaves you with two pieces [on one track|on separate tracks], which you can move by the bar at the top (Passage 1). If the command isn't available, Passage 3 says that playback is likely paused, so hit Stop first. And that's all you need to do!
  - |
    It depends on what you mean by splitting. To cut a clip in two, Passage 1 says to click the waveform and press Ctrl+I. To save each song as its own file, Passage 2 says to add a label where each one [begins|ends] and export by labels, and the files will be [named after those labels|saved as 192 kbps MP3s]. [To separate the two channels, choose Split Stereo to Mono from the track's menu.|Separating the two stereo channels is not covered in the passages.] Don't worry about mistakes, since you can undo as much as you like [while the project is open|even after closing the project].
- question: how much does it cost to ship a car across country
  context:
  - |
    Coast to coast on an open carrier averages $1,300 to $1,800 for a sedan and takes 7 to 10 days. Enclosed transport is about 50 percent more. SUVs and pickups add $200. A car that doesn't run adds $150 for winching. Coast to coast on an open carrier averages $1,300
  - |
    Prices peak in summer and are lowest in late fall. Flexible dates and meeting the driver near a highway save money. Be wary of a quote far below the rest, brokers often raise it later. Get an instant estimate, no phone number needed, rated 4.8 by over nine thousand
  - |
    Before pickup 1 Wash it and photograph existing damage. 2 Leave a quarter tank of gas. 3 Remove toll tags. 4 Take out belongings, they aren't insured. Inspect at delivery before you sign the bill of lading. The balance is due to the driver. 3 Remove toll tags. 4 Take out
  answers:
  - |
    Shipping a sedan across the country costs about $1,300 to $1,800 on an [open|enclosed] carrier (Passage 1). The price can go up for:
    - A covered trailer: [around half as much again|around double]
    - An SUV or pickup: $200 extra
    - A vehicle that won't start: $150 extra[|, plus a storage fee]
    Passage 2 says that you'll pay the least in [late autumn|summer], and that being flexible on dates helps. [The trip takes 7 to 10 days.|The passages do not state how long the trip takes.] It's worth comparing several quotes before you decide.
  - |
    Based on the passages, the average is between $1,300 and $1,800 for a sedan going coast to coast[|, insurance and taxes included]. Passage 2 says you can trim that by [handing the car over close to a highway|paying in cash], and cautions that an unusually cheap offer [often gets bumped up afterward|means the carrier is unlicensed]. Passage 3 doesn't give prices, but advises taking photos beforehand, leaving the tank [a quarter full|full] and emptying the car, since your things aren't covered. Overall, the cost depends on your vehicle, the type of carrier and the time of year.
- question: how to clean a wool rug with snow
  context:
  - |
    You need dry powdery snow and a day below 25F. 1 Shake the rug out. 2 Hang it outside 30 minutes so it's cold, a warm rug melts the snow. 3 Lay face down and beat with a broom. 4 Move to a clean patch and repeat until the snow stays white. 5 Flip
  - |
    Sweep off all the snow and hang over a railing for 20 minutes before bringing it in. This freshens and gets out dust but won't shift grease or pet stains. Wet slushy snow just soaks it. My grandmother did this every January and swore the colors came up brighter. Share this
  - |
    Professional washing is $3 to $6 per square foot and recommended every three years. Vacuum wool with the beater bar off. Blot spills, never rub. Rotate twice a year to even out wear. Free pickup and delivery on rugs 8 x 10 and larger, we also repair fringes and moth
  answers:
  - |
    To clean a wool rug with snow, pick a day colder than 25F when the snow is [light and dry|wet and slushy]. Then:
    1. Shake: Get the loose dirt out.
    2. Chill: Leave it outdoors for half an hour [so it won't thaw the snow|to kill any dust mites].
    3. Beat: Put it [pile side down|pile side up] and whack it with a broom, moving to fresh spots until no more dirt shows.
    4. Finish: Brush it off and hang it for 20 minutes (Passage 2).[| Then dry it indoors with a fan.]
    Your rug should now look nice and fresh!
  - |
    Passage 1 says that you let the rug get cold, lay it on powdery snow and beat it, repeating until [the snow underneath remains clean|the rug feels damp].[| You need at least four inches of snow on the ground.] Passage 2 says that this removes dust, [but not oily marks or pet accidents|as well as oily marks and pet accidents]. For a deeper clean, Passage 3 suggests a professional wash every three years, [at $3 to $6 a square foot|though it gives no price]. To sum up, snow cleaning is a simple way to freshen a rug in winter.
