# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: how to roast chestnuts in air fryer
  context:
  - |
    1 Score an X through the shell on the rounded side, unscored nuts can burst. 2 Soak in water 20 minutes. 3 Air fry at 380F for 15 minutes, cut side up. 4 Wrap in a towel for 5 minutes then peel while warm. 3 Air fry at 380F for 15
  - |
    In the oven chestnuts need 425F and 25 to 30 minutes. Over a fire use a perforated pan and shake often. Nothing says the holidays like the smell of them on a street corner. Scroll down for the video and don't forget to tag us if you make these
  - |
    Buy nuts that are heavy and glossy. If they rattle they have dried out. Fresh chestnuts are perishable and belong in the fridge, use within two weeks. Horse chestnuts from the park are toxic and not the same thing. In season October through December at most grocers and farm
  answers:
  - |
    Here's how to roast chestnuts in an air fryer:
    1. Score: Cut a cross into the [curved|flat] side of each one so it doesn't explode.
    2. Soak: Leave them in water for 20 minutes.[| Pat dry and toss with a teaspoon of oil.]
    3. Cook: Place them with the cuts facing up and air fry at [380F|425F] for a quarter of an hour[|, shaking the basket halfway].
    4. Rest: Bundle them in a towel for five minutes.
    5. Peel: Remove the shells [before they cool|after they cool].
    Serve and enjoy your roasted chestnuts!
  - |
    Start with good chestnuts, which Passage 3 says should be [shiny and weighty|light and rattle when shaken]. Do not use horse chestnuts, as they are [poisonous|too bitter]. According to Passage 1, you score the shells, soak the nuts and then air fry them for 15 minutes. [The temperature to use is 380F.|The air fryer temperature is not stated, only the one for the oven.] Afterward, they rest in a towel for [5|20] minutes and are peeled warm. Passage 2 covers the oven and open fire, which you did not ask about. Overall, it's a simple process with just a few steps.
- question: cost to get a sofa reupholstered
  context:
  - |
    Reupholstering a three seat sofa costs $1,200 to $3,000 including fabric. A loveseat is $800 to $1,800. Labor is $50 to $90 an hour. Tufting and pattern matching push the price up. Compare quotes now. Reupholstering a three seat sofa costs $1,200 to $3,000 including fabric. A loveseat
  - |
    You'll need 14 to 18 yards. Fabric ranges from $20 to $70 a yard, leather is sold by the hide and can double the total. New foam is about $60 per cushion. Some shops add a fee when you bring your own material. Swatches ship free, limit five per
  - |
    Is it worth it? Lift one corner. A solid hardwood frame won't twist and is worth saving, a stapled particleboard one is not. Our current turnaround is six weeks. A slipcover is a budget alternative. See before and after photos from our workshop in the gallery, pickup available on request
  answers:
  - |
    Getting a three-seat sofa reupholstered costs between $1,200 and $3,000, [with the fabric counted in|not counting the fabric] (Passage 1). Here is what goes into that:
    - Labor: $50 to $90 hourly[|, for about 20 hours of work]
    - Fabric: $20 to $70 per yard, and you need 14 to 18 yards
    - Foam: around $60 [for each cushion|for the whole sofa], if you replace it
    Choosing leather [could make it twice as expensive|adds about $500]. Passage 3 suggests that the job only makes sense if the frame is [solid hardwood|under ten years old]. Prices vary, so consider comparing a few quotes.
  - |
    The price depends on the size of the piece. Passage 1 says that a full sofa is $1,200 to $3,000, [and a loveseat $800 to $1,800|but there is no figure for smaller pieces such as loveseats]. Details like [tufting or lining up a pattern|skirts or nailhead trim] make it dearer. Passage 2 points out that [certain shops charge extra|shops give a discount] if you supply the cloth yourself. If that's more than you want to spend, Passage 3 mentions [a slipcover as a cheaper route|a slipcover for about $150]. To sum up, expect to pay over a thousand dollars for a standard sofa.
- question: how to unclog a fountain pen
  context:
  - |
    1 Remove the cartridge. 2 Hold the nib section under cool running water. 3 Push water through with a bulb syringe until it runs clear. 4 Stand nib down on a paper towel overnight. Hot water can warp the feed and alcohol damages some plastics. 4 Stand nib down on a
  - |
    For dried ink that won't budge mix 1 part household ammonia to 10 parts water and soak one hour, then rinse well. Don't use on aluminum parts. Never put India ink in a fountain pen, the shellac sets hard. Thread: grandfather's pen won't write, page 2 of 3, sort by oldest
  - |
    Clean every month or whenever you change colors. Shimmer inks clog more than plain ones. Store pens capped and empty them if they're going in a drawer for long. Our starter set includes a converter, two sample vials and a pad of ivory paper, gift wrapping is available at checkout
  answers:
  - |
    To unclog a fountain pen, do the following:
    1. Take out the cartridge[| and pull the nib and feed out with a rubber grip].
    2. Rinse the nib section under a [cool|hot] tap.
    3. Flush it with a bulb syringe until no more color comes out.
    4. Let it dry on a paper towel, tip pointing down, [until morning|for one hour].
    For stubborn clogs, Passage 2 suggests an hour's soak in one part [ammonia|vinegar] to ten parts water, [unless the parts are aluminum|especially for aluminum parts]. After that, your pen should be ready to write again.
  - |
    Plain water is the first thing to try. Passage 1 says to run cool water through the nib section and let it dry overnight, and to avoid heat because it [may bend the feed out of shape|may strip the plating from the nib]. If that fails, you can soak it in diluted ammonia. [The ratio is 1 to 10.|The passages don't say how much to dilute it.] To prevent future blockages, wash the pen [monthly|weekly] and any time you switch ink colors, and stay away from India ink. Passage 3 also notes that [sparkly inks block pens more than ordinary ones|plain inks clog more than shimmer ones]. Happy writing!
- question: how long do quail eggs take to hatch
  context:
  - |
    Coturnix quail hatch in 17 to 18 days. Bobwhite take 23 and button quail 16. Count day one as the first full day in the incubator. Late hatchers are common if the temperature ran low so wait three extra days before giving up. Coturnix quail hatch in 17 to 18
  - |
    For Coturnix 1 Run the incubator at 99.5F and 45% humidity. 2 Turn eggs at least three times a day. 3 On day 14 stop turning and raise humidity to 65%. 4 Keep the lid shut while they hatch. 5 Move chicks to the brooder when fluffy, they can stay up to
  - |
    Shipped eggs should rest pointed end down for 12 hours before setting. Hatch rates drop once eggs are more than a week old. Chicken eggs by comparison take 21 days. We sell fertile eggs by the dozen, spring through fall, and cannot guarantee results due to handling in the mail
  answers:
  - |
    The time it takes for quail eggs to hatch depends on the species. According to Passage 1:
    - Button quail: 16 days
    - Coturnix: 17 to 18 days
    - Bobwhite: [23 days|21 days]
    Eggs often run late when the incubator has been [too cool|too humid], so give them [three more days|another week] before you call it quits.[| You can candle them with a flashlight to see which are still alive.] Passage 2 adds that Coturnix eggs should be kept at 99.5F and [no longer turned from day 14|turned until they hatch]. In short, expect a wait of roughly two to three weeks or a little over.
  - |
    Quail eggs hatch in 16 to 23 days, with Coturnix taking 17 or 18. To hatch Coturnix, follow these steps:
    1. Rest: If the eggs came by mail, stand them [tip down|tip up] for 12 hours (Passage 3).
    2. Incubate: Use 99.5F and [45%|65%] humidity to begin with.
    3. Turn: Rotate them three or more times daily.[| Mark one side with a pencil to keep track.]
    4. Final days: On day 14, quit turning and increase the humidity.
    5. Hatch: Leave the incubator closed, then transfer the fluffy chicks to [the brooder|a brooder heated to 95F].
    Good luck with your hatch!
- question: patch a hole in an inflatable paddle board
  context:
  - |
    1 Inflate and spray with soapy water, bubbles show the leak. 2 Mark it, deflate fully and dry. 3 Cut a round patch 2 inches bigger than the hole on all sides. 4 Spread PVC glue on both surfaces and wait 3 minutes. 5 Press on and weight it for 24 hours. 5 Press
  - |
    Bubbles around the valve don't need a patch. Tighten it with the wrench from your repair kit while the board is inflated. Seam leaks are hard to fix at home and are often under warranty. Bubbles around the valve don't need a patch. Contact support with your order number and
  - |
    The tube of glue that comes with the board dries out after about a year so check it first. Duct tape won't hold at 15 psi, ask me how I know. A shop quoted me $70. Best lakes for beginners, what to wear, and how to get back on when you
  answers:
  - |
    Here is how to patch an inflatable paddle board:
    1. Find the leak: Pump it up, mist it with soapy water and watch for bubbles.
    2. Prep: Mark the spot, let all the air out and [dry it off|roughen it with sandpaper].
    3. Cut: Make a [circular|square] patch that overlaps the hole by two inches all around.
    4. Glue: Coat [the patch and the board|only the patch] with PVC glue, and wait three minutes.[| Warm it with a hair dryer.]
    5. Press: Stick it on and leave something heavy on top for [a full day|3 hours].
    Follow these steps and you'll be back on the water soon!
  - |
    First, work out where the air is escaping. Passage 2 says that a leaky valve just needs [to be snugged up with the kit's wrench|a new O-ring], and that seam leaks [are frequently covered by the warranty|are easy to fix at home]. For an ordinary hole, Passage 1 says to glue a round patch onto the deflated board and weigh it down for 24 hours. Check your glue beforehand, since it goes dry in [a year or so|a month or so]. [If you'd prefer a professional repair, one person was quoted $70.|There is no information on what a shop might charge.] I hope you find this useful.
- question: how to make labneh
  context:
  - |
    Just two ingredients, 32 oz whole milk yogurt and 3/4 tsp salt. 1 Stir together. 2 Spoon into a sieve lined with cheesecloth over a bowl. 3 Refrigerate 24 hours for a spread or 48 for a firm cheese you can roll. Low fat yogurt turns out chalky. Just two ingredients
  - |
    To serve swirl onto a plate and top with olive oil and za'atar. We ate it every morning with cucumbers and warm flatbread. Don't throw away the whey, it can replace water in bread dough. Nutrition per serving is an estimate only. Did you make this? Leave a star rating
  - |
    Plain labneh keeps two weeks chilled. Rolled into balls and fully covered in oil it keeps two months in the fridge. Starting with Greek yogurt cuts the draining to about 12 hours. People also ask: is labneh the same as cream cheese, is labneh healthy, can you freeze it
  answers:
  - |
    Labneh is easy to make at home.
    Ingredients:
    - 32 oz [full-fat|low fat] yogurt
    - 3/4 teaspoon salt[| and a squeeze of lemon]
    Method:
    1. Mix everything together.
    2. Set a cloth-lined sieve on a bowl and add the mixture.[| Put a heavy can on top to press it.]
    3. Drain it [in the fridge|on the counter] for one day if you want it spreadable, or two if you want it firm.
    4. Finish with olive oil and za'atar (Passage 2).
    Stored plain in the refrigerator, it's good for two [weeks|months]. Dig in and enjoy!
  - |
    According to the passages, labneh is made by salting yogurt and letting it drain through cheesecloth. Passage 1 says that this takes 24 to 48 hours, and [the longer it sits the firmer it gets|the longer it sits the more sour it gets]. Passage 3 says that Greek yogurt needs only about [12|6] hours. You can also shape it into balls and [submerge them in oil|coat them in dried mint], which makes them last two months in the fridge. The leftover liquid is handy for [baking bread|smoothies and soups]. Overall, it's a simple recipe that mostly takes waiting.
- question: how to change default font in google docs
  context:
  - |
    1 Type some text and set the font and size you want. 2 Highlight it. 3 Format > Paragraph styles > Normal text > Update Normal text to match. 4 Then Format > Paragraph styles > Options > Save as my default styles. New documents will use it. 4 Then Format > Paragraph
  - |
    Existing documents don't change. Open each one and choose Use my default styles. Headings have their own styles and have to be updated one by one before you save. This can't be done in the phone app. Community expert, original poster marked this as the recommended answer, 340 found it helpful
  - |
    The standard font is Arial 11. To see more typefaces open the font list and click More fonts. You cannot upload your own. Our pick of the 20 best fonts for resumes, essays and reports, with examples of each, plus five that you should never use for anything at all
  answers:
  - |
    To change the default font in Google Docs:
    1. Format a bit of text the way you like and select it.
    2. Go to [Format|Tools], then Paragraph styles, then Normal text, and click "Update Normal text to match".
    3. Return to Paragraph styles, open Options and choose "Save as my default styles".[| Sign out and back in for the change to take effect.]
    From now on, [any document you create|every document, old and new,] will use that font. Passage 2 notes that headings [need to be set individually|update along with it]. Now you're ready to start typing!
  - |
    Google Docs starts out with [11-point Arial|12-point Arial], but you can change that. Passage 1 says to update the Normal text style so that it matches your chosen font, and then save it as your default. [For older files, open them and pick "Use my default styles".|The passages do not explain how to apply it to older files.] Keep in mind that the mobile app [doesn't offer this|offers this under Settings]. If you don't see a typeface you like, Passage 3 says to click More fonts[, though adding your own isn't possible| or upload your own]. Let me know if you need anything else.
- question: how to season a molcajete
  context:
  - |
    A new molcajete sheds grit and must be cured. 1 Scrub with water and a stiff brush, no soap. 2 Grind a handful of dry white rice to powder, it will turn gray. 3 Discard and repeat until the powder stays white, usually 4 or 5 rounds. 4 Rinse. 3 Discard and
  - |
    Finally grind 4 garlic cloves with a spoon of coarse salt to a paste, spread it all over the bowl and leave 30 minutes then rinse and air dry. The whole job took me two hours and a sore arm. Put a folded towel underneath to protect your counter from the
  - |
    Real ones are carved from basalt. Fakes made of concrete smell like wet cement and never stop shedding. The stone is porous and holds on to perfume from detergents. Handmade, 8 inch, three legs, pestle included. Each piece is unique and may differ from the photo. Only 3 left in
  answers:
  - |
    To season a molcajete, follow these steps:
    1. Wash it: Use a stiff brush and [plain water|soapy water].[| Leave it submerged overnight.]
    2. Grind rice: Crush a handful of dry rice, throw it out and start again until it no longer turns gray. This tends to take [four or five|two or three] batches.
    3. Add flavor: Mash [garlic and coarse salt|garlic, cumin and coarse salt], coat the inside and wait half an hour (Passage 2).
    4. Finish: Rinse it and [let it dry on its own|dry it in a 200F oven].
    Your molcajete is now ready to use!
  - |
    Seasoning a molcajete is needed because [a new one gives off bits of stone|a new one can harbor bacteria]. Passage 1 says that you grind white rice in it over and over until the powder comes out [white|gray]. Passage 2 follows this with a garlic and salt paste that sits for 30 minutes. [The writer needed about two hours in all.|None of the passages gives any idea of how long the whole job takes.] Skip the detergent, as the stone [soaks up its scent|will crack]. If the grit never goes away, Passage 3 suggests that yours may be a concrete imitation. I hope this clears things up.
- question: how much to rekey a house
  context:
  - |
    Locksmiths charge $20 to $35 per cylinder plus a trip fee of about $75. A typical house with four locks comes to $155 to $215. Nights and weekends add $100 or so. A deadbolt keyed on both sides counts as two cylinders. Locksmiths charge $20 to $35 per cylinder plus
  - |
    DIY kits cost about $15 and do up to six locks, but must match your brand and you need the current key. 1 Remove the knob. 2 Take out the cylinder. 3 Swap the colored pins following the chart. Work over a tray as the springs are tiny and will
  - |
    Rekeying changes the pins so old keys stop working. Replacing the whole lock costs $80 to $200 each and makes sense if hardware is worn. Some hardware stores rekey for $8 a lock if you bring them in. Just moved? Download our new homeowner checklist and never miss a
  answers:
  - |
    Rekeying a house with four locks costs about $155 to $215 if you hire a locksmith (Passage 1). That is made up of $20 to $35 for each cylinder and [a call-out charge of around $75|an hourly rate of around $75].[| Two new keys are included in the price.] Expect roughly $100 more [in the evening or on a weekend|for smart locks]. There are cheaper options too:
    - Take the locks to a hardware store, where some charge [$8|$15] apiece.
    - Buy a kit and do it yourself, [provided you still have the existing key|even if you have lost the existing key].
    So the total depends on who does the work.
  - |
    Based on the passages, a professional will rekey a typical home for somewhere between $155 and $215. Note that a deadbolt with a keyhole on each side is [billed as two|billed as one]. Passage 2 describes do-it-yourself kits, [which are around $15|although it doesn't mention their cost], and says one kit handles as many as six locks [of the matching brand|of any brand]. Passage 3 says that brand-new locks run $80 to $200 [apiece|for the whole house], and are worth it when the old ones are worn out. You may wish to call a local locksmith for an exact quote.
- question: how to dry hops at home
  context:
  - |
    Pick when cones feel papery and spring back. 1 Spread one layer deep on a window screen. 2 Put somewhere dark with a fan running. 3 Fluff once a day. They're done in about three days when the central stem snaps rather than bends. 1 Spread one layer deep on a
  - |
    A food dehydrator does it in 8 to 12 hours. Stay under 140F or you drive off the aroma. Dried hops weigh about a quarter of what they did fresh. Your garage will smell amazing. Homebrew forum, Growing section, 19 replies, last post in September by a member since
  - |
    Vacuum seal in one ounce portions and freeze, good for a year. Oxygen and light make them smell cheesy. Wear long sleeves at harvest as the bines scratch. Keep hops away from dogs, they are poisonous to them. Rhizomes available for preorder in Cascade, Nugget and Fuggle while supplies
  answers:
  - |
    You can dry hops at home in two ways.
    Air drying (Passage 1):
    1. Lay the cones on a window screen [without piling them up|about three inches deep].
    2. Keep them [out of the light|in a sunny spot], with a fan on.
    3. Toss them daily for around three days.
    Dehydrator (Passage 2):
    Run it for 8 to 12 hours, keeping it [below|above] 140F to preserve the smell.[| Rotate the trays every two hours.]
    They are ready when the stem in the middle [breaks|bends]. Then vacuum seal and freeze them. Happy brewing!
  - |
    To dry hops, first harvest them once they feel like paper. Passage 1 says that they can be left on a screen with a fan for about [three days|8 to 12 hours], while Passage 2 says that a dehydrator is quicker. They will lose roughly [three quarters|a quarter] of their weight. [Sealed and frozen, they last a year.|The passages do not say how long the dried hops will keep.] As a precaution, cover your arms when picking [to avoid scratches|to avoid bee stings], and don't let your dog get at them. With these tips, you should be able to preserve your crop.
- question: toilet tank sweating how to stop
  context:
  - |
    Condensation forms when cold tank water meets humid air. First rule out a leaking flapper, which keeps cold water coming in. Put food coloring in the tank and wait 15 minutes, color in the bowl means replace it. Run the exhaust fan during showers. Run the exhaust fan during
  - |
    Foam liner kit about $20. 1 Shut off water and flush. 2 Dry the inside of tank completely. 3 Cut the foam to fit walls and bottom. 4 Glue in and let set 12 hours before refilling. Make sure the foam doesn't touch moving parts. 4 Glue in and let
  - |
    The surest cure is an anti-sweat valve that mixes a little hot water into the supply. A plumber will charge around $250. Drip trays only catch the water. Left alone the dripping can rot the subfloor. Ask the builder, a weekly column, send us your questions and photos of
  answers:
  - |
    Here are some ways to stop a toilet tank from sweating:
    1. Test the flapper: Add food coloring to the tank. If it shows in the bowl after 15 minutes, [you need a new flapper|the flapper is fine].
    2. Cut the humidity: [Use the bathroom fan while showering.|Keep a dehumidifier set to 50% in the room.]
    3. Insulate: Empty and dry the tank, [glue in a foam liner|wrap the outside in a foam liner] and wait 12 hours to refill (Passage 2).
    4. Warm the supply: An anti-sweat valve is the most reliable fix, at about [$250|$20] from a plumber.
    One of these should solve the problem.
  - |
    A tank sweats because [moist air hits a surface chilled by the water inside|warm tank water meets cold, dry air]. Passage 1 says to begin by checking for a leaky flapper. Passage 2 recommends a foam kit, [costing around $20|but gives no price for it], which you trim to size and stick inside[| with silicone caulk]. Passage 3 says that a valve adding a bit of hot water works best, whereas a drip tray [merely collects the drips|works just as well]. It's worth dealing with, since the moisture can [decay the floor underneath|rust the tank bolts]. I hope this helps you get a dry bathroom floor!
- question: how long to boil peanuts
  context:
  - |
    Green peanuts, freshly dug, boil in 2 to 3 hours. Dried raw peanuts take 8 hours or more even after an overnight soak. Roasted peanuts will never soften so don't try. They're ready when the nut inside is soft like a cooked bean. Green peanuts, freshly dug, boil in 2
  - |
    1 Wash 2 lbs peanuts in the shell. 2 Add to 4 quarts water with 1/2 cup salt. 3 Boil covered, adding water as needed. 4 Turn off the heat and let sit in the brine, the longer they sit the saltier they get. Add crab boil for Cajun style. 5 Drain and
  - |
    Pressure cooker raw dried peanuts 90 minutes. Slow cooker 20 hours on high. Refrigerate for up to a week, they go slimy if left out. Every summer we'd stop at the same roadside stand on the way to the coast and get them in a soggy paper bag. Read more
  answers:
  - |
    How long you boil peanuts depends on the kind you have:
    - Fresh green peanuts: [two to three hours|90 minutes]
    - Dried raw peanuts: at least eight hours, [and that's after soaking overnight|or half that if soaked overnight]
    - Roasted peanuts: not suitable, as they stay hard
    Passage 3 says that dried ones can also be done in a pressure cooker in an hour and a half[| with a natural release], or in a slow cooker for 20 hours on [high|low]. You'll know they are done when the inside has the texture of a cooked bean. Enjoy your snack!
  - |
    To boil peanuts, follow these steps:
    1. Rinse two pounds of [unshelled|shelled] peanuts.
    2. Put them in a pot with 4 quarts of water and half a cup of salt.[| Set a plate on top to keep them submerged.]
    3. Boil with the lid on, topping up the water. [Allow 2 to 3 hours for green peanuts and 8 or more for dried.|The exact boiling time is not given in the passages.]
    4. Leave them in the liquid off the heat; more time means [more salt flavor|softer shells].
    Leftovers are fine in the fridge for [seven days|three weeks]. That's it!
- question: how to transfer a boat title
  context:
  - |
    1 Seller signs the back of the title. 2 Both parties complete a bill of sale showing price and hull identification number. 3 Buyer submits these with the application to the state boating office within 30 days. The title fee is $18, late filing adds $25. 3 Buyer submits these with
  - |
    The trailer is titled separately through the motor vehicle department. If there's a loan on the boat get a lien release from the lender before paying. Compare the hull number on the transom with the paperwork. Rules differ by state. Browse 4,000 used boats for sale near you by
  - |
    Lost title? Only the owner on record can request a duplicate, which takes about three weeks. Sellers should file a notice of sale so they aren't liable for what the new owner does. Office hours Monday to Friday 8 to 4, closed state holidays. This site uses cookies to
  answers:
  - |
    To transfer a boat title, follow these steps:
    1. Sign over the title: The seller signs on the reverse[| in front of a notary].
    2. Write a bill of sale: It should list the price and the [hull ID number|engine hours].
    3. File the paperwork: The [buyer|seller] sends everything to the state boating office within 30 days.
    [The fee is $18, plus $25 if you miss the deadline.|There is no mention of the fee in the passages.] If a trailer is included, it [goes through the motor vehicle department on its own|is covered by the same title] (Passage 2). Rules vary, so check with your own state for more detail.
  - |
    Passage 1 says that the buyer must hand in the signed title, a bill of sale and an application [no later than 30 days afterward|along with proof of insurance]. Passage 2 advises that if money is still owed on the boat, you should obtain a lien release [before|after] you pay. If the title has gone missing, Passage 3 says that [just the recorded owner|either party] can ask for a replacement, and it takes around three weeks. Sellers should also report the sale [to avoid being held responsible for the buyer's actions|to get a refund on their registration]. Doing all this should help the transfer go smoothly.
- question: make crayons from broken crayons
  context:
  - |
    1 Peel off the wrappers, soaking in warm water makes them slip off. 2 Break into pea size bits. 3 Fill a silicone mold. 4 Bake at 250F for 15 minutes. 5 Cool an hour and pop out. Put the mold on a baking sheet so it doesn't flop. 5 Cool an
  - |
    Stick to two or three colors per shape and don't stir or you get brown. Washable and regular crayons separate into layers so keep them apart. The mold will be stained, don't use it for food again. These made the cutest party favors for my daughter's class, free printable tag
  - |
    No oven? Microwave in a paper cup for 2 minutes, then pour into molds. An adult should do the pouring. The freezer sets them in 20 minutes. 35 rainy day crafts using stuff you already have around the house, number 12 kept my toddler busy for a whole afternoon
  answers:
  - |
    Here's how to turn broken crayons into new ones:
    1. Remove the paper. [A warm water bath loosens it.|A craft knife makes this quick.]
    2. Snap the crayons into small pieces.
    3. Put them in a silicone mold on a baking sheet[|, after greasing it with cooking spray].
    4. Melt them in a 250F oven for [15|2] minutes.
    5. Let them harden for an hour before unmolding.
    Passage 2 says to use only a few colors in each and [avoid mixing them around|swirl them with a toothpick], so they don't turn muddy. Have fun with your new crayons!
  - |
    You can melt down old crayons in either the oven or the microwave. Passage 1 says to bake the peeled pieces in a silicone mold at [250F|350F] for 15 minutes. Passage 3 says to heat them for two minutes in a [paper cup|silicone mold] and have a grown-up pour the wax. To speed things along, [freeze them for 20 minutes|set the mold in ice water]. Don't combine washable crayons with ordinary ones, because [they won't blend evenly|they give off fumes], and don't cook with the mold afterward. It's a nice way to give old crayons a second life.
- question: how to descale a tankless water heater
  context:
  - |
    1 Turn off power and gas. 2 Close the hot and cold isolation valves. 3 Connect hoses to the service ports, with a submersible pump on the cold side. 4 Circulate 4 gallons white vinegar from a bucket for 45 minutes. 5 Flush with fresh water 5 minutes. 6 Remove hoses and
  - |
    Flush once a year, twice in hard water areas. Scale causes fluctuating temperature and error codes. While you're there rinse the inlet filter screen. If your unit has no service valves a plumber must add them first. Flush once a year, twice in hard water areas. Schedule online today and
  - |
    A pro flush is $150 to $250, whereas a kit with pump, hoses and bucket is about $110 and reusable. Commercial descaler works in 30 minutes but use only one rated for drinking water systems. 4.5 stars, 2,031 ratings. Arrived quickly, bucket lid was cracked but it works
  answers:
  - |
    To descale a tankless water heater:
    1. Shut down: Switch off the electricity and gas, and close both isolation valves.[| Open the pressure relief valve to drain the unit.]
    2. Hook up: Attach hoses to the service ports, with the pump on the [cold|hot] side.
    3. Descale: Pump four gallons of white vinegar through for [45|30] minutes.
    4. Rinse: Run clean water for five minutes, then disconnect.
    Passage 2 also suggests [washing the inlet screen|replacing the anode rod] at the same time. Repeat this annually, or [two times a year|every month] if your water is hard, and you should be in good shape.
  - |
    Descaling involves pumping vinegar through the heater. Passage 1 says that, with the unit off and isolated, you circulate it for 45 minutes and then rinse with water. A store-bought descaler is [faster|gentler on the seals], but it has to be [approved for potable water|diluted half and half]. You will need service valves; if there are none, [have a plumber install them|connect to the nearest faucet instead]. [Doing it yourself takes a kit of about $110, versus $150 to $250 for a professional.|The passages do not indicate what a professional would charge.] Consider checking other sources for details on your particular model.
- question: how to cook farro
  context:
  - |
    Pearled farro cooks in 15 to 20 minutes, semi-pearled in 25 to 30 and whole farro about 60. Packages don't always say which, so start tasting early. It should be tender but chewy. One cup dry makes about 2 1/2 cups. Pearled farro cooks in 15 to 20 minutes, semi-pearled
  - |
    I cook it like pasta. 1 Rinse. 2 Drop into plenty of boiling salted water. 3 Simmer uncovered. 4 Drain. For salads spread on a tray so it doesn't steam and go mushy. Toasting in a dry pan first makes it nuttier. Get my five favorite grain bowls sent to
  - |
    Farro is a type of wheat and is not gluten free. Soaking whole farro overnight halves the cooking time. Cooked grains keep five days refrigerated and freeze well. Find it near the rice or in the bulk bins. Advertisement. Article continues below. What is the difference between farro and barley
  answers:
  - |
    Here's a simple way to cook farro:
    1. Rinse the grains. If you like, toast them [without any oil|in a tablespoon of butter] for extra nuttiness.
    2. Add them to a big pot of boiling salted water[| with a bay leaf and half an onion].
    3. Simmer with the lid [off|on]. Pearled takes 15 to 20 minutes, semi-pearled 25 to 30, and whole about [an hour|40 minutes].
    4. Drain once it's soft with some bite left.
    A cup of dry farro gives you roughly two and a half cups (Passage 1). Bon appetit!
  - |
    Farro can be boiled and drained just like pasta, according to Passage 2. The time depends on the type, and Passage 1 says that [pearled|whole] is the quickest at 15 to 20 minutes. Since [the label may not tell you which kind you have|older grains cook unevenly], check it early. Passage 3 says that an overnight soak [cuts the time for whole farro in half|makes whole farro easier to digest]. If it's going in a salad, spread it out afterward [to keep it from getting soggy|and drizzle it with olive oil]. Please note that farro [contains gluten|is gluten free]. Enjoy!
- question: how long does a home sleep study take to get results
  context:
  - |
    Results are usually ready 7 to 10 business days after you return the device. A technologist scores the recording and then a sleep physician reviews it and sends a report to your doctor. We do not give results by phone. Results are usually ready 7 to 10 business days after
  - |
    On the night 1 Fasten the belt around your chest. 2 Place the cannula in your nose. 3 Tape the sensor to a finger. 4 Press start. At least four hours of data are needed, otherwise the test has to be repeated. Return the kit by 10 am. Avoid naps and
  - |
    In-lab studies record much more, including brain waves, and take two to three weeks to read. Mail order services advertise results in 72 hours. A home test only looks for sleep apnea and may miss mild cases. Medically reviewed. This content is not a substitute for advice from your own
  answers:
  - |
    Results from a home sleep study [typically come back in 7 to 10 working days|typically come back in two to three weeks], counted from [when you hand the equipment back|the day your doctor orders it] (Passage 1). During that time, a technologist scores the data and a sleep doctor looks it over. The report then goes to [your own doctor|your online patient portal]. Passage 3 says that mail order companies [claim to deliver|are required to deliver] in three days. It could take longer if the device captured under four hours, because you would need to redo the test. For an exact date, it's best to ask your provider.
  - |
    You asked how long it takes to get home sleep study results. [Passage 1 puts it at 7 to 10 business days.|Unfortunately, the passages only give a time for in-lab studies and mail order services.] Here is what happens along the way:
    1. You sleep with a [chest belt|headband], a nose cannula and a finger sensor.
    2. You bring the kit back by 10 am.
    3. The recording is scored and then reviewed by a physician.[| Your insurer must then approve the report.]
    Be aware that a home test checks [for sleep apnea alone|for sleep apnea and insomnia], and mild cases can slip through. I hope this information is helpful.
- question: remove a stuck bike seatpost
  context:
  - |
    1 Take the clamp right off. 2 Drip penetrating oil round the post and leave overnight. 3 Fit an old saddle and twist it side to side. 4 Still stuck? Clamp the post in a bench vise and turn the frame for leverage, this ruins the post. 3 Fit an old saddle
  - |
    Aluminum in a steel frame corrodes and oil does little, ammonia works better. For carbon posts pour warm water over the seat tube and never use a flame or a vise. Last resort is slitting the post from inside with a hacksaw blade which took me three evenings. Bump, same problem
  - |
    Prevention: pull the post every six months and clean it. Grease for metal, carbon paste for carbon. Workshop price list: puncture $12, gear tune $25, seized seatpost from $60, wheel true $20. No appointment needed on weekdays. Bikes left over 30 days will be sold to cover the cost of
  answers:
  - |
    To remove a stuck seatpost, try these steps in order:
    1. Remove the seat clamp completely.
    2. Apply penetrating oil and let it work [until the next day|for 20 minutes].[| Tap the post with a rubber mallet to help it seep in.]
    3. Mount a saddle you don't care about and wrench it back and forth.
    4. Grip the post in a vise and rotate the frame. Note that the [post|frame] will be destroyed.
    If the post is carbon, Passage 2 says to use [warm water and no vise|a flame and no vise]. With some persistence, it will hopefully come free!
  - |
    The best approach depends on the materials. Passage 1 suggests penetrating oil and twisting, but Passage 2 says that for an aluminum post in a steel frame, [ammonia beats oil|oil beats ammonia]. If nothing else works, you can [cut the post from within using a hacksaw blade|shrink the post with dry ice]. [A shop is another option, with one charging $60 and up.|The cost of having a shop do it is not mentioned.] To avoid a repeat, take the post out and clean it [twice a year|after every wet ride], using grease on metal or carbon paste on carbon. Good luck!
- question: how to print labels from excel
  context:
  - |
    Labels are printed through a mail merge in Word. 1 In Excel give each column a header such as Name, Street, City and save. 2 In Word go to Mailings > Start Mail Merge > Labels. 3 Choose your label product number. 4 Select Recipients > Use an Existing List. 5 Insert
  - |
    5 Insert Address Block. 6 Click Update Labels, if you skip this only the first label fills in. 7 Finish & Merge > Print Documents. Do a test on plain paper and hold it against a label sheet up to the light. 6 Click Update Labels, if you skip this
  - |
    Zip codes losing the leading zero? Format that column as Text. Blank rows turn into blank labels. Our 30 per sheet address labels work in laser and inkjet printers, 100 sheets per box. Don't run the same sheet through twice as labels can peel off inside the machine and
  answers:
  - |
    To print labels from Excel, you'll use Word's mail merge:
    1. Prepare the sheet: Put a heading on every column and save.[| Name the data range under Formulas > Define Name.]
    2. Start the merge: In Word, open [Mailings|Layout], then Start Mail Merge, then Labels, and pick your product number.
    3. Link your list: Under Select Recipients, choose ["Use an Existing List"|"Type a New List"].
    4. Add fields: Insert the Address Block and click Update Labels, or else [just one label will be filled|the labels will print out of order].
    5. Print: Click Finish & Merge, then Print Documents.
    You should now have your labels ready to go.
  - |
    The passages explain that the printing is really done [in Word|in Excel's Page Layout view], with your spreadsheet as the address list. Passages 1 and 2 walk through choosing a label type, connecting the file, inserting an address block and finishing the merge. Try it on ordinary paper first[| with scaling set to 100%]. Passage 3 offers a few more tips:
    - If zip codes drop their first zero, set the column to [Text|Number].
    - Empty rows [come out as empty labels|are skipped automatically].
    - Feed each sheet only once, since [labels may come loose in the printer|the ink may smudge].
    I hope this helps with your mailing!
- question: how to make tallow soap
  context:
  - |
    Recipe by weight: 500 g tallow, 67 g lye, 165 g distilled water. Wear goggles and gloves. Always add lye to water, never the reverse. Don't use aluminum pots. If you change the fat run the numbers through a lye calculator. Recipe by weight: 500 g tallow, 67 g lye
  - |
    2 Melt the tallow. 3 When both are near 110F pour the lye solution into the fat. 4 Stick blend to trace, like thin pudding. 5 Pour in mold. 6 Cut after 12 hours as tallow gets too hard if you wait. 7 Cure 4 weeks. 7 Cure 4 weeks. Next post
  - |
    Hot process soap is cooked in a crockpot for an hour and can be used in a week, but looks rustic. Tallow makes a hard white bar with a creamy low lather. No it doesn't smell like beef. Visit our farm stand Saturdays for eggs, honey and grass fed
  answers:
  - |
    Here is how to make tallow soap.
    You will need: 500 g tallow, [67 g lye and 165 g distilled water|165 g lye and 67 g distilled water], plus goggles and gloves.
    Steps:
    1. Add [the lye to the water|the water to the lye].
    2. Melt the tallow, and combine the two at about 110F.
    3. Blend until it thickens like a runny pudding.[| Stir in 15 g of lavender oil.]
    4. Pour it into a mold and slice it 12 hours later.
    5. Let the bars cure for [four weeks|a week].
    Be careful, and enjoy your handmade soap!
  - |
    Tallow soap is made from tallow, lye and distilled water. [Passage 1 gives the weights as 500 g, 67 g and 165 g.|The passages do not provide the quantities.] It also warns you to protect your eyes and hands and to avoid [aluminum|glass] pots. Passage 2 says to blend the lye solution into the melted fat, mold it, and cut it after half a day, [before it becomes too firm|before it starts to discolor]. If you're in a hurry, Passage 3 mentions cooking it in a crockpot for an hour, so it's usable [in a week|right away]. The end result is a firm white bar with [a creamy lather|a creamy lather that soothes eczema].
