# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: how to cook beef tongue
  context:
  - |
    1 Scrub the tongue under cold water. 2 Place in a stockpot with one onion, two bay leaves and peppercorns and cover with water. 3 Simmer about 3 hours or until a knife slides in. 4 Peel while still warm, the skin sticks once it is cold. 4 Peel while still
  - |
    Pressure cooker method. Put the tongue in with 2 cups broth and cook on high 70 minutes, natural release. I never liked it as a kid but my husband asks for it every month now. Slice thin across the grain for tacos or sandwiches. Jump to recipe Print
  - |
    Beef tongue is a fatty cut weighing 2 to 4 pounds. You may need to order it ahead from the butcher as most supermarkets do not. Cooked leftovers keep four days in the refrigerator. Related: oxtail stew, how to cook beef heart, what is tripe and how do
  answers:
  - |
    To cook beef tongue, follow these steps:
    1. Clean: Give the tongue a good scrub in cold water.[| Soak it in brine for two hours to draw out any blood.]
    2. Season: Put it in a large pot of water along with [onion, bay and peppercorns|onion, garlic, carrots and bay].
    3. Cook: Let it bubble gently for roughly [three hours|70 minutes], until it is easy to pierce.
    4. Peel: Take the skin off [before the meat cools|once it is cold] (Passage 1).
    5. Slice: Cut into thin pieces against the grain (Passage 2).
    [Any extra can be refrigerated for four days.|Any extra can be frozen for three months.] Serve and enjoy!
  - |
    Sure! The passages describe two ways of cooking beef tongue. Passage 1 says that you can simmer it on the stove for about 3 hours [and then remove the skin|and then plunge it into ice water to loosen the skin]. Passage 2 offers a quicker option, which is to pressure cook it with [two cups of broth|enough water to cover]. [That takes an hour and ten minutes on high.|Unfortunately, no cooking time is given for the pressure cooker.] Passage 3 adds that [most supermarkets aren't much help, so you might have to ask a butcher in advance|it is a lean cut, which you might have to order from a butcher in advance]. Either way, you will end up with meat you can use in tacos or sandwiches.
- question: cost to reline a chimney
  context:
  - |
    Homeowners pay $2,500 on average to reline a chimney. Stainless steel liners run $65 per foot installed while aluminum is about $30 per foot, but aluminum is only suitable for certain gas appliances. Get matched with pros near you. Enter zip code. Homeowners pay $2,500 on average to
  - |
    Cast-in-place liners are poured inside the existing flue and can strengthen an old chimney. Expect $4,000 to $7,000. A steep roof or a flue with bends adds to labor. Before any work the sweep will do a camera inspection, which is billed separately at around $200 in most
  - |
    Signs you need a new liner 1 flakes of tile in the firebox 2 smoke entering the room 3 white staining on the brick. Do not light a fire until it has been looked at. Our family business has served the valley for three generations, call today for
  answers:
  - |
    The cost to reline a chimney depends on the type of liner. [The typical bill is $2,500 (Passage 1).|The passages do not give an overall average.] Here is a breakdown:
    * Stainless steel: [$65|$30] a foot, including installation
    * Aluminum: around $30 a foot, [though it works only with some gas appliances|though it lasts only about five years]
    * Cast-in-place: between $4,000 and $7,000
    You should also budget about $200 for [a look inside with a camera|a building permit]. Keep in mind that [labor goes up|labor doubles] if your roof is steep. You may want to check other sources for prices in your area.
  - |
    According to the passages, relining a chimney costs [$2,500 on average|at least $2,500]. Passage 1 says that aluminum is the cheaper of the two metal options, at about $30 per foot versus $65 for stainless steel. Passage 2 says that a poured liner is [$4,000 to $7,000|$4,000 to $7,000 with the inspection included], and that it [can make an aging chimney sturdier|comes with a lifetime warranty]. Passage 3 does not discuss prices, but lists warning signs such as [bits of tile in the firebox|a smell of tar in summer]. In summary, what you pay comes down to the material and [how awkward the job is|the season in which you book].
- question: how to add a watermark in libreoffice writer
  context:
  - |
    1 Open your document. 2 Click Format and choose Watermark. 3 Type the text, for example DRAFT. 4 Set the font, angle, transparency and color 5 Click OK. The watermark shows on every page using the current page style. Was this page helpful? Yes No 1 Open your document. 2 Click
  - |
    The dialog only does text. For a logo you have to use the page background instead, or anchor an image in the header so it repeats. I spent an hour on this before I figured it out. Marked as solved. Last edited by moderator, reason: moved from the Calc forum
  - |
    To remove it, open the same dialog and delete the text, then confirm. Watermarks are kept when you export to PDF. Note that a watermark is not a security feature and anyone who can edit the file can take it off. See also headers and footers, page styles, printing
  answers:
  - |
    Here's how to add a watermark in LibreOffice Writer:
    Step 1: With your document open, go to [Format|Insert] and pick Watermark.
    Step 2: Enter the wording you want, such as "DRAFT".
    Step 3: Adjust how it looks, including [its slant and how see-through it is|its size and its distance from the margin].
    [Step 4: Confirm with OK.|Step 4: Tick "Apply to all sections" and confirm with OK.]
    It will then appear on [all pages that share the current page style|the current page only]. If you would rather use a logo, Passage 2 suggests placing the picture in the [header|footer]. Follow these steps and you should be all set!
  - |
    Based on the given passages, you can add a text watermark by clicking Format, choosing Watermark, typing your text and clicking OK (Passage 1). [The font and color can be changed there too.|A transparency of 50% is recommended for readability.] That window [cannot handle pictures|also handles pictures], and Passage 2 says you can use the page background for a logo. [To get rid of the mark later, just clear the text in the same window.|The passages do not explain how to get rid of the mark later.] Note that it [carries over|is lost] when you make a PDF, and that other people who can edit the file are able to remove it. I hope that helps.
- question: how long does limewash take to cure
  context:
  - |
    Limewash is touch dry in 2 to 4 hours but you should leave 24 hours between coats. It cures by taking in carbon dioxide from the air, and full hardness takes about four weeks. The colour looks much darker when wet so don't panic. The colour looks much darker when
  - |
    Application 1 Dampen the wall. 2 Brush on thinly in criss-cross strokes. 3 Repeat for three or four coats. Thick coats will craze. Do not apply below 5C or in direct sun as drying too fast leaves a powdery finish. Shop brushes, buckets and sample pots. Free delivery over
  - |
    Mineral paints compared. Silicate paint bonds chemically with masonry and is rainproof after 12 hours. Clay paint is for interiors only and dries in about six. Limewashed exterior walls need protecting from rain for the first three days, hessian sheeting is traditional. Read more in our guide to breathable
  answers:
  - |
    Limewash takes about [a month|three days] to cure completely. According to Passage 1, the surface feels dry after [2 to 4 hours|about six hours], although you should wait a full day before putting on the next coat. It hardens by [absorbing|giving off] carbon dioxide. If the wall is outdoors, Passage 3 says to keep the rain off it for [three days|12 hours].[| Misting it with water twice a day will make the finish stronger.] So while it may seem ready the same day, you will need some patience before it is fully hard.
  - |
    The question is how long limewash takes to cure. Here is what I found:
    - Dry to the touch: two to four hours
    - Ready for another coat: 24 hours
    - Fully cured: [around four weeks|this cannot be determined from the passages]
    Conditions matter too. Passage 2 warns against working in [full sunshine or when it is colder than 5C|strong wind or when it is hotter than 30C], and says that rushed drying makes the surface [chalky|craze]. Also, don't worry if the shade seems [too deep|too pale] while it is still wet. Good luck with your project!
- question: fix a sticking piano key
  context:
  - |
    Often the key is rubbing on the key slip, the wooden strip in front of the keys. 1 Press the neighbouring keys and look for a coin or pencil. 2 Slide a thin card between key and slip. 3 If it frees up, loosen the slip screws and add a cardboard shim
  - |
    Humidity swells the wood and felt bushings. Keep the room at 40 to 50 percent and many sluggish keys recover by themselves in a couple weeks. Never spray oil into a piano. A technician can ease the bushings with special pliers, usually during a regular tuning visit. Never spray oil
  - |
    On digital keyboards a stuck key is more often dried spill or a cracked plastic hinge. Unplug the unit first. Replacement keys cost $8 to $15 each. Opening the case may void your warranty so check with the maker before you. 31 people found this useful. Ask a follow up
  answers:
  - |
    To fix a sticking piano key, you can try the following:
    1. Check for objects: Push down the keys on either side and see whether [something like a coin has fallen in|a spring has come loose].
    2. Test the key slip: Run a thin card between the key and the wood strip in front. If that helps, [back off the screws and insert a piece of cardboard|sand the strip with 220-grit paper].
    3. Control the moisture: Aim for 40 to 50 percent humidity, and the key [may well|will always] come right without further work.
    4. Get help: A technician can ease the bushings.
    [Do not spray any oil inside.|A little powdered graphite on the pins also helps.] Hopefully one of these does the trick!
  - |
    The fix depends on what kind of piano you have. For an acoustic one, Passage 1 says that the key is often [catching on the strip of wood in front of it|catching on a cracked plastic hinge], which a shim can solve. Passage 2 says that [damp air makes the wood and felt expand|dry air makes the wood and felt expand]. For a digital instrument, Passage 3 points to an old spill or a broken hinge, and advises you to [disconnect the power before starting|clean around the key with rubbing alcohol]. New keys are $8 to $15 apiece, but opening it up [could cost you the warranty|will void the warranty]. The passages do not say what a technician would charge.
- question: recipe for pickled watermelon rind
  context:
  - |
    Ingredients 4 cups peeled rind cut in cubes, 1 cup cider vinegar, 1 cup water, 3/4 cup sugar, 1 tbsp salt, 1 cinnamon stick, 4 cloves. Remove all the green skin but a little pink is fine. Save Pin Rate this recipe 4.6 from 88 votes Ingredients 4 cups peeled
  - |
    2 Bring the brine to a boil. 3 Add rind and simmer 10 minutes until translucent. 4 Spoon into jars, cool and refrigerate. Ready the next day and good for one month. This is a refrigerator pickle and has not been tested for canning. My grandmother served these with ham
  - |
    Korean style rind salad is not cooked at all. Slice thinly, salt for 30 minutes, squeeze dry and toss with chili flakes, garlic and sesame oil. Eat within two days. A great way to cut down on food waste this summer. You might also like cucumber muchim and quick radish
  answers:
  - |
    Here is a recipe for pickled watermelon rind.
    Ingredients:
    - 4 cups cubed rind, with the green skin removed
    - 1 cup each of [cider vinegar|rice vinegar] and water
    - 3/4 cup sugar and 1 tablespoon salt
    - [A cinnamon stick and four cloves|A cinnamon stick, four cloves and some sliced ginger]
    Instructions:
    1. Heat the pickling liquid until it boils.
    2. Drop in the rind and cook gently for [10|30] minutes, until it turns see-through.
    3. Transfer to jars and [chill once cool|process in a water bath for 15 minutes].
    The pickles keep for [a month|two days]. Enjoy your homemade pickles!
  - |
    You can make pickled watermelon rind with rind, cider vinegar, water, sugar, salt, cinnamon and cloves (Passage 1). Trim away the green outside; [it's okay to leave a bit of pink flesh|all of the pink flesh must go too]. [Next, bring your brine to a boil.|Next, salt the cubes for 30 minutes, squeeze them dry and bring your brine to a boil.] Simmer the rind in it for ten minutes, then jar it and put it in the fridge (Passage 2). [You can start eating it the following day.|The passages don't mention how soon it can be eaten.] Please note that this recipe is [untested|safe] for canning. Passage 3 describes a different, uncooked dish. Happy pickling!
- question: how to bleed a hydraulic log splitter
  context:
  - |
    Jerky ram movement usually means air. 1 Set the splitter on level ground. 2 Check the fluid on the dipstick and top up. 3 Loosen the tank cap. 4 Start the engine and run the ram fully out and back 4 times with no log. 5 Recheck fluid and tighten the
  - |
    Small electric splitters have a bleed screw that must be opened three turns before every use and closed for transport or oil will leak. Forgetting it can blow the seals. This screw is not the pressure limiting screw, which is factory set and should not be touched. Page 9 of 24
  - |
    If the oil looks foamy after purging you have a leak on the suction hose, tighten the clamps. Milky oil is water and needs changing. Never feel for leaks with your hand. Mine did this all last winter and it turned out to be a two dollar clamp. Reply Quote
  answers:
  - |
    To bleed a hydraulic log splitter:
    1. Park the machine somewhere flat.
    2. Check the dipstick and add [fluid as needed|AW32 fluid as needed].
    3. Loosen [the cap on the tank|the hose fitting on the cylinder with a wrench].
    4. With the engine running and no wood loaded, extend and retract the ram all the way [four|three] times.
    5. Look at the fluid level once more.
    If you still see foam in the oil, Passage 3 says that [the suction hose is leaking|water has got in]. [Don't use your hand to search for leaks.|Use a sheet of cardboard to search for leaks.] That's all there is to it.
  - |
    Passage 1 says that a ram that moves unevenly is [generally a sign of trapped air|generally a sign of a worn pump]. To clear it, top up the fluid, loosen the tank cap and cycle the ram four times [while it is empty|against a small log]. Passage 2 covers small electric models, where you open the bleed screw three turns [each time you use the machine|once a season] and shut it before moving it. [Leave the pressure limiting screw alone.|Then open the pressure limiting screw by the same amount.] Overall, the right procedure depends on your type of splitter, so it may be worth checking other sources for your model.
- question: how long to smoke trout
  context:
  - |
    Hot smoke fillets at 175F for about 2 hours, whole fish 3 to 4 hours, until the inside reaches 145F. Alder or apple are the usual woods. If white albumin oozes out your smoker is too hot. Hot smoke fillets at 175F for about 2 hours, whole fish 3 to
  - |
    Step 1 Brine in 1 quart water, 1/4 cup salt and 1/4 cup brown sugar for 6 hours. Step 2 Rinse and pat dry. Step 3 Leave uncovered in the fridge overnight until tacky, this is the pellicle and smoke clings to it. Step 4 Preheat your. Continue reading below
  - |
    Cold smoking is a different thing altogether, the fish stays under 80F for 12 hours or more and is cured not cooked. Not a beginner project. We caught these on opening weekend up at the reservoir and the kids could hardly wait. Subscribe for weekly recipes from the camp kitchen
  answers:
  - |
    How long to smoke trout depends on the cut. With the smoker at [175F|145F], fillets need about two hours, [while a whole fish needs three to four|but the passages give no time for a whole fish] (Passage 1). It is done when the center reads 145F.[| Turn the fish halfway through and baste it with maple syrup.] Remember to allow time for preparation as well: Passage 2 calls for [six|twelve] hours in brine and a night uncovered in the refrigerator. Cold smoking is much slower, at 12 hours or longer, and [isn't meant for novices|is a good place for novices to start]. Enjoy your smoked trout!
  - |
    Based on the passages, here is the timeline for smoking trout:
    1. Brine (6 hours): Soak the fish in water with salt and [brown sugar|soy sauce].
    2. Dry (overnight): Rinse, blot and refrigerate it [with no cover|tightly wrapped] until the surface is sticky.
    3. Smoke (2 to 4 hours): Use alder or apple wood at 175F.[| Soak the chips for 30 minutes beforehand.] Fillets finish sooner than whole trout.
    If you notice white stuff seeping from the fish, [the heat is too high|it is ready to come out]. In short, the smoking itself takes only a few hours, but you should start the day before.
- question: replace rv roof vent lid
  context:
  - |
    You don't need to remove the whole vent. 1 Crank the lid halfway open. 2 From inside take off the handle and screen. 3 Unhook the lifting arm from the slot in the lid. 4 On the roof bend the hinge tab straight and slide the lid off sideways. 5 Slide new
  - |
    Most vents are 14 x 14 inches but hinges differ between brands so take the old lid to the store. Plain plastic lids are about $15, polycarbonate about $35 and stands up to sun and hail much better. Customers also bought vent pillow, bug screen, leveling blocks. In stock ships today
  - |
    If the flange itself is cracked, that's a bigger job. Scrape off the old sealant, remove the screws, bed the new frame on butyl tape and cover the screw heads with lap sealant. Allow half a day. Not all RV roofs are walkable, check before you climb up there and
  answers:
  - |
    Here's how to replace the lid on an RV roof vent:
    1. Open it: Wind the lid [about halfway|all the way] up.
    2. Work from inside: Remove the handle and the screen[|, using a Phillips screwdriver], then detach the lifting arm.
    3. Remove the old lid: Up top, straighten the hinge tab and slip the lid off to the side.
    4. Fit the new one: [Slide the replacement on.|Bed the replacement on butyl tape.]
    Before going up, [make sure your roof can be walked on|lay down a sheet of plywood to spread your weight] (Passage 3). With these steps, you should be able to swap the lid without taking out the whole vent.
  - |
    Replacing the lid does not require pulling the entire vent. Passage 2 recommends bringing the old lid along when you shop, because [hinge designs vary by maker|most brands use a different vent size]. [A basic one is about $15, and a tougher polycarbonate one about $35.|There is no mention of what a new lid costs.] Passage 1 says that you take off the handle and screen, free the lifting arm, and then [unbend the tab on the hinge|drill out the rivets on the hinge] so the lid slides off. The new one then slides on. If the [flange|lid] is cracked, however, you will need to install a new frame, which takes about half a day.
- question: how to make ghee in slow cooker
  context:
  - |
    1 Put 2 pounds unsalted butter in the slow cooker. 2 Set to low with the lid ajar so steam escapes. 3 Leave 6 to 8 hours without stirring until solids are brown on the bottom and the liquid is clear gold. 4 Strain through cheesecloth into. 4 Strain through cheesecloth
  - |
    On the stovetop ghee takes just 25 minutes over medium low but you have to watch it constantly and skim the foam. It burns in a moment. Ghee has a nutty flavor and a higher smoke point than butter. This post contains affiliate links, see my disclosure for more
  - |
    Store in a dry glass jar. It keeps three months in the cupboard or a year in the fridge. Always use a dry spoon, moisture is what spoils it. A grainy texture when it sets is normal. Comments (42) Can I use margarine? No sorry that will not work
  answers:
  - |
    Making ghee in a slow cooker is simple. You will need:
    - 2 pounds of unsalted butter
    - Cheesecloth and a glass jar
    Directions:
    1. Add the butter to the pot[|, along with a few curry leaves].
    2. Cook on low for 6 to 8 hours, with the lid [propped slightly open|tightly closed].
    3. [Leave it undisturbed|Watch it constantly and skim the foam] until the liquid is clear and golden and the solids have browned.
    4. Pour it through the cheesecloth.
    Your ghee will last [three months|a year] in the pantry (Passage 3). Enjoy!
  - |
    To make ghee in a slow cooker, Passage 1 says to heat unsalted butter on the low setting for [six to eight hours|six to eight hours, or three on high], leaving a gap under the lid [to let the steam out|to keep it from boiling over]. Once the solids at the bottom turn brown, strain it. Passage 3 says to keep it in a dry jar, since [water makes it go bad|light makes it go bad], and not to worry if it sets grainy. The result tastes nutty and [can take more heat than butter before smoking|is safe for people who cannot digest lactose]. Let me know if you have any other questions!
- question: how much does it cost to board a horse
  context:
  - |
    Pasture board runs $150 to $400 a month, the horse lives outside with a shelter. Full board is $600 to $1,500 and includes a stall, hay, mucking out and daily turnout. Near big cities it can pass $2,000. Pasture board runs $150 to $400 a month, the horse lives
  - |
    Self care means you rent the stall, about $200 monthly, and buy your own feed and do all chores twice a day. Some barns knock money off if you work weekends. Ask to see the contract, most need 30 days notice. Posted in Owning your first horse, 6 min read
  - |
    Board does not cover the farrier or vet. A trim is around $50 every six weeks. Blanketing and giving medication are often extras. Our facility offers an indoor arena, heated tack room and miles of trails, call for current availability and to schedule a tour of the barn
  answers:
  - |
    The monthly cost of boarding a horse varies with the level of care:
    1. Pasture board: $150 to $400, with the horse kept outdoors [with access to shelter|and fed grain twice a day].
    2. Self care: about $200, but [the feed and the work are up to you|the barn supplies the feed].
    3. Full board: $600 to $1,500, covering a stall, hay, cleaning and turnout.
    Close to a major city, full board [can top|always tops] $2,000 (Passage 1). Hoof care and vet bills are separate, with a trim costing roughly $50 every six [weeks|months]. Overall, the more the barn does for you, the more you can expect to pay.
  - |
    According to Passage 1, you can expect to pay from $150 a month for pasture board up to $1,500 for full board, or even more near large cities. Passage 2 mentions a do-it-yourself arrangement, [which is about $200 a month for the stall|but it does not put a price on it]. You [might get a discount|can get half off] by helping out on weekends. Passage 3 notes that things like [blanketing and medication|the indoor arena and tack room] are often charged on top. Before signing, read the contract, as most barns ask for [30 days' notice|a month's deposit]. You may want to contact barns near you for exact figures.
- question: how to export kindle highlights
  context:
  - |
    On the device 1 Connect the Kindle to a computer with USB. 2 Open the documents folder. 3 Copy My Clippings.txt. This one file has highlights from all books in the order you made them, including sideloaded books. It does not contain highlights made on your phone. 3 Copy My
  - |
    In the phone app open the book, tap the notebook icon then the share button and choose email. You get one book at a time. Publishers set a clipping limit, commonly 10 percent, and anything over gets cut off. Top 7 reading apps you need this year, number 4 will
  - |
    I highlight way too much and never looked at any of it again until I started a weekly review. The online notebook page shows notes only for books purchased from the store. You can copy and paste from there into anything. Sign up for my newsletter to get the template I
  answers:
  - |
    There are three ways to export your Kindle highlights:
    1. By cable: Plug the Kindle into your computer, open the [documents|system] folder and copy My Clippings.txt. This [includes|leaves out] books you loaded yourself (Passage 1).
    2. By app: Open the book, tap the notebook icon, then share it by email[| and pick PDF or CSV as the format] (Passage 2).
    3. Online: Copy and paste from the notebook page, which covers [store purchases only|all of your books] (Passage 3).
    Be aware that [publishers cap|copyright law caps] how much you can export. Choose whichever method works best for you!
  - |
    To export Kindle highlights, connect the device over USB and grab the file named My Clippings.txt.[| If the drive doesn't appear, go to Settings > Device Options and enable file transfer.] Passage 1 says that everything is in this one file, arranged [by when you highlighted it|by book title], although anything you marked on your phone will be missing. For those, Passage 2 says you can email them from the app, [a single title at a time|for all books at once]. There is a limit on clippings, [often a tenth|but the passages don't indicate how large it is], and the excess gets dropped. I hope this answers your question.
- question: get candle soot off painted wall
  context:
  - |
    Do not start with water, it smears soot into the paint. 1 Vacuum holding the nozzle just off the surface. 2 Wipe with a dry cleaning sponge in straight downward strokes. 3 When the sponge is black slice off the dirty layer. 4 Only then wash with dish soap and warm
  - |
    Flat paint marks easily and may not come clean. If a shadow remains seal it with a shellac primer before repainting or it bleeds through. Gloss and satin can take more scrubbing. Test in a hidden spot. If a shadow remains seal it with a shellac primer before repainting or
  - |
    Why do candles smoke? A long wick or a draft makes the flame flicker and burn dirty. Trim to 1/4 inch each time and keep jars a foot away from walls. Browse our hand poured autumn collection, three for the price of two while stocks last. Join the mailing list
  answers:
  - |
    Here are the steps to get candle soot off a painted wall:
    1. Vacuum: Hold the nozzle [close to the wall without touching it|firmly against the wall].
    2. Sponge: Go over the mark with a dry cleaning sponge, [pulling straight down|in small circles]. Cut away the surface when it gets dirty.
    3. Wash: Finish with [dish soap|dish soap and a spoonful of baking soda].
    4. Repaint if needed: Cover any leftover stain with shellac primer first (Passage 2).
    To keep it from happening again, [keep wicks cut to a quarter inch|switch to soy or beeswax candles]. Your wall should be looking better in no time!
  - |
    The key is to clean dry first, because [wetting the soot rubs it into the paint|wetting the soot makes the paint blister]. Passage 1 says to vacuum, use a dry cleaning sponge, and wash with dish soap [last|first].[| Wear a dust mask and open a window while you work.] Passage 2 says that [gloss and satin finishes tolerate|flat paint tolerates] harder rubbing, and suggests trying an out-of-sight patch. If you can still see a trace, prime with shellac and paint over it. Finally, Passage 3 recommends placing candles [a foot|three feet] from the wall and explains that drafts make them smoke.
- question: how long does it take to get a cdl
  context:
  - |
    Full time truck driving school takes 4 to 7 weeks. Evening and weekend programs stretch to about 12 weeks. You must hold the learner's permit at least 14 days before taking the skills test. Request info. Financial aid available to those who qualify. Full time truck driving school takes 4
  - |
    Steps 1 Pass a medical exam. 2 Pass the written knowledge test to get your permit. 3 Complete entry level driver training. 4 Take the three part skills test: vehicle inspection, basic controls, road. Test appointments can be backed up by two or three weeks in busy areas so book
  - |
    Company sponsored training is free up front but you agree to drive for the carrier for a year. Private school was $5,200 for me. After licensing I spent another month on the road with a trainer before going solo. Honestly backing up was the hardest part. 212 upvotes 58 replies
  answers:
  - |
    Getting a CDL generally takes [four to seven weeks|two to three weeks] if you attend school full time. [Studying on nights and weekends takes about 12 weeks.|The time for part-time students cannot be determined from the passages.] Passage 1 also says that you have to have your permit for a minimum of [two weeks|30 days] before the skills test. In addition, Passage 2 warns that in busy places you could wait two or three weeks for [a test slot|your license to come in the mail]. So, all in all, you should plan on somewhere from about a month to a few months, depending on your schedule.
  - |
    It takes about 4 to 12 weeks of school to get a CDL, depending on whether you go full time. The process looks like this:
    1. Get cleared by a medical exam[| and a fingerprint background check].
    2. Earn your permit by passing the [written|road] test.
    3. Finish entry level driver training[|, including 160 hours behind the wheel].
    4. Take the skills test, which covers inspection, basic controls and road driving.
    In Passage 3, [one driver reports spending|it says all drivers must spend] a further month with a trainer after being licensed. Best of luck with your new career!
- question: how to propagate fig tree from cuttings
  context:
  - |
    Take cuttings in late winter while the tree is dormant. 1 Cut pencil thick pieces 8 to 10 inches long with at least three buds. 2 Bury two thirds in damp potting mix. 3 Keep around 70F out of direct sun. Roots form in 4 to 6 weeks. Leaves often come before
  - |
    Green summer cuttings can be rooted in a glass of water, change it every other day. They root in about three weeks but the roots are brittle and more die at potting up. Fig sap irritates skin so wear gloves. Green summer cuttings can be rooted in a glass of
  - |
    Overwatering kills more cuttings than anything else. The mix should feel like a wrung out sponge. Don't tug to check. Plant outside after the last frost once roots fill the pot. We ship Brown Turkey, Celeste and Chicago Hardy from March, sorry no orders outside the lower 48 states
  answers:
  - |
    To propagate a fig tree from cuttings, follow these steps:
    1. Take the cuttings: Toward the end of winter, cut 8 to 10 inch lengths, each with [three or more buds|three or more leaves].[| Dip the bottom ends in rooting hormone.]
    2. Plant them: Push them [two thirds|one third] of the way into moist potting mix.
    3. Wait: Keep them at about 70F, [shaded from direct sun|under a clear plastic bag]. Rooting takes [four to six|about three] weeks.
    4. Move outdoors: Do this when frosts are over and the pot is full of roots (Passage 3).
    With a little patience, you'll have a new fig tree.
  - |
    The passages give two methods. Passage 1 says that dormant wood about as thick as a pencil can be rooted in potting mix. Passage 2 says that green shoots taken in summer can go in a glass of water, refreshed every [two days|week]. The water method is faster, but [you lose more plants when you pot them|more plants survive when you pot them]. Whichever you pick, put on gloves, since the sap [can bother your skin|stains clothing]. Passage 3 adds that the top cause of failure is [too much water|too little light], and that you should [resist pulling on the cutting|tug gently on the cutting] to check on it. Happy gardening!
- question: reset service light on a pellet stove
  context:
  - |
    The service message appears after 1,200 running hours and does not stop the stove working. To clear 1 Switch to standby. 2 Hold the menu key 5 seconds. 3 Scroll to Counters. 4 Select Reset and confirm. Applies to Norvik models with the LCD panel only. 4 Select Reset and
  - |
    On older dial models just unplug for 60 seconds once the stove is cold. Never pull the plug while it is burning, the fan stops and smoke comes into the room. If a red light flashes twice that is a vacuum fault not a reminder, check the door is latched
  - |
    Clearing the reminder is no substitute for the service. An annual clean of the flue, fans and heat exchanger costs about $180. Empty the burn pot daily. Book in summer to beat the rush. We also deliver premium softwood pellets by the ton throughout the county, minimum order applies
  answers:
  - |
    Here's how to reset the service light on a Norvik pellet stove with an LCD panel (Passage 1):
    1. Put the stove in standby.
    2. Keep the menu key pressed for [five|60] seconds.
    3. [Find Counters in the list.|Enter the technician code 0000 and find Counters in the list.]
    4. Choose Reset and confirm.
    If yours is an older one with a dial, [let it go cold and then disconnect it for a minute|disconnect it for a minute while it is burning] (Passage 2). Keep in mind that the stove still needs its actual service, [which runs about $180|although no price for that is provided]. That should take care of it!
  - |
    The way to reset the light depends on the model. Passage 1 says that the message comes on after 1,200 hours of use and [the stove keeps running regardless|shuts the stove down until it is cleared]. On Norvik LCD models, you clear it from the Counters menu.[| The stove will beep twice to confirm.] Passage 2 says that dial models only need to be unplugged for 60 seconds when cold. However, a red light blinking two times signals [a vacuum problem|an overheated auger], so you should [see that the door is properly shut|replace the door gasket]. For other brands, you may want to look for more specific instructions.
- question: how to make horchata with rice
  context:
  - |
    You need 1 cup long grain white rice, 2 cinnamon sticks, 4 cups water, 1 cup milk, 1/2 cup sugar and 1 tsp vanilla. The rice is not cooked. Serves 6. This is the one from the taqueria I worked at in college and it's so much better than the powder
  - |
    1 Blend rice, cinnamon and water for a minute to break it up. 2 Soak in the fridge 8 hours. 3 Blend again and pour through a fine strainer. 4 Stir in milk, sugar and vanilla. 5 Serve over ice. It settles so stir before pouring. 5 Serve over ice. It
  - |
    In Valencia horchata is made from tiger nuts, soaked 24 hours and ground with lemon peel, and has no dairy at all. It is traditionally served with long sweet pastries for dipping. Ten drinks to try on your next trip to Spain, and where the locals go to find them
  answers:
  - |
    Here's how to make horchata with rice!
    Ingredients: 1 cup [raw|cooked] long grain white rice, 2 cinnamon sticks, 4 cups water, 1 cup [milk|evaporated milk], 1/2 cup sugar, 1 teaspoon vanilla.
    Steps:
    1. Whizz the rice, cinnamon and water in a blender for a minute.
    2. Let it sit in the refrigerator for [8|24] hours.
    3. Blend a second time and strain.
    4. Mix in the remaining ingredients.
    5. Pour over ice[| and garnish with a dusting of nutmeg].
    This makes enough for six people. Sit back and enjoy your refreshing drink!
  - |
    To make rice horchata, start by blending a cup of white rice with [cinnamon and water|cinnamon, lemon peel and water]. Passage 2 says to chill this for eight hours, blend it again and pass it through a fine sieve. The milk, vanilla and sugar go in [after straining|before soaking]. [You'll want half a cup of sugar.|The amount of sugar is not specified.] Give it a stir before serving, because [it separates as it stands|that makes it frothy]. Passage 3 is about a Spanish version made with tiger nuts, so it isn't relevant here. The passages don't say how long the drink keeps.
- question: stump grinding price per inch
  context:
  - |
    Most companies charge $3 to $5 per inch of diameter with a minimum of $120. Measure at ground level across the widest point, including the flare. Additional stumps on the same visit are usually discounted. Hardwoods such as oak take longer and cost more. Most companies charge $3 to $5 per
  - |
    Renting a grinder is $150 for a half day or $250 a full day plus a trailer. 1 Call to have utility lines marked. 2 Clear rocks. 3 Sweep the wheel side to side taking an inch at a time. For a single stump hiring out often comes cheaper than
  - |
    Standard grinding goes 6 inches below grade. Hauling away chips is not included and adds about $2 per inch. Full stump removal with the root ball is a different service done with an excavator, $400 and up. Licensed and insured, free estimates, senior discount, serving the tri county area
  answers:
  - |
    Stump grinding usually costs [$3 to $5|$2] for each inch of diameter, and most companies won't charge less than $120 (Passage 1). The stump is measured [where it is widest, down at the ground|across the cut top]. A few things can change the price:
    - Wood type: [Oak and other hardwoods are pricier.|Oak and other hardwoods add about 20 percent.]
    - Number of stumps: Extra ones tend to be cheaper.
    - Cleanup: [Taking the chips away is roughly $2 more per inch.|Taking the chips away is part of the standard price.]
    It's a good idea to get an estimate for your own stump.
  - |
    Passage 1 says that the going rate is three to five dollars an inch, [subject to a $120 minimum|plus a $120 travel fee]. Passage 3 says that a normal job goes [half a foot|a foot] below the surface, while digging out the whole root ball starts at $400. If you would rather do it yourself, [a machine rents for $150 per half day or $250 per day|you will need to look elsewhere, as rental prices are not listed]. In that case, have the utility lines marked first[| and cut the stump low with a chainsaw]. In conclusion, if you have only one stump, [paying a pro|renting] is often the better deal.
- question: how to restring a wind chime
  context:
  - |
    1 Take a photo before you cut anything. 2 Lay the tubes out longest to shortest. 3 Thread new cord down through the top disc, through the tube and back up. 4 Repeat round the circle and knot. 5 Hang the striker so it meets the tubes near their middle. 5 Hang the
  - |
    Use braided polyester cord, it resists sunlight. Cotton rots in a season and fishing line goes brittle. Melt the ends with a lighter to stop fraying. About 20 feet does a six tube chime. Repair kits from $9.99, add to basket, frequently bought together with swivel hook and wooden sail
  - |
    Cords mostly break where they rub on the sharp edge of the drilled hole. Smooth the holes with a small round file or you'll be doing it again next year. Bring chimes in during storms. My mother's set is thirty years old and on its fourth lot of string now
  answers:
  - |
    To restring a wind chime:
    1. Prepare: Snap a picture of it first, then arrange the tubes [by length|by thickness].
    2. Smooth the holes: Use [a small round file|steel wool] so the edges won't cut the new string (Passage 3).
    3. Thread: Pass the cord down through the top, through a tube and up again, and carry on all the way around.
    4. Secure: [Tie it off.|Tie it off and add a drop of superglue to each knot.]
    5. Add the striker: It should hit the tubes [around the halfway point|at their bottom ends].
    Once you're done, hang it up and enjoy the sound!
  - |
    Passage 2 says that the cord to use is [braided polyester|fishing line], because it holds up in the sun. You'll need around 20 feet [for a chime with six tubes|for each of the six tubes], and you can [seal the tips with a flame|wrap the tips in tape] so they don't unravel. Passage 1 explains the threading: go down through the top disc, through each tube and back up, then knot it and hang the striker.[| Leave about two inches between the disc and the tubes.] Lastly, Passage 3 suggests taking the chime indoors in stormy weather. These tips should help you get it working again.
- question: how to schedule a message in slack
  context:
  - |
    Desktop 1 Write your message. 2 Click the arrow beside the send button. 3 Pick a suggested time or Custom time. 4 Click Schedule Message. You can schedule up to 120 days ahead. The recipient sees nothing until it is sent. 1 Write your message. 2 Click the arrow beside
  - |
    On mobile, press and hold the send button to get the same options. Pending messages live under Drafts & sent where you can edit, reschedule or delete them. Working across time zones? Here are nine etiquette tips for remote teams that your coworkers wish you knew about before you
  - |
    Scheduled messages cannot repeat. For a recurring post use the /remind command or a workflow instead. Reminders show as coming from the bot rather than from you, which is a bit annoying but works for our standup. Answered 2 years ago, edited, 17 votes. Not the answer you're looking for?
  answers:
  - |
    To schedule a message in Slack on your computer:
    1. Type what you want to say.
    2. Click [the arrow next to Send|the clock icon in the toolbar].
    3. Choose one of the offered times or set your own, as far as [120 days|a year] out.
    4. Click Schedule Message.
    [On a phone, long-press the send button instead (Passage 2).|The passages do not cover how to do this on a phone.] If you change your mind, you can find the message in [Drafts & sent|the Later tab] and edit or delete it. And that's it, your message will go out at the time you picked.
  - |
    Sure, I can help with that. Passage 1 says that after writing your message, you click the arrow by the send button, select a time and confirm.[| You can also press Ctrl+Shift+Enter as a shortcut.] The other person [won't see anything beforehand|gets a notice that a message is pending]. Passage 2 says that on mobile you [hold down|double-tap] the send button. One limitation, from Passage 3, is that a scheduled message only goes out once. For something regular, use a workflow or /remind, though reminders appear [under the bot's name|under your own name]. Hope this makes things easier!
