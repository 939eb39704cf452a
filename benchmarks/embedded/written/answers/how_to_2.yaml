# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: how to cook quinoa on stove
  context:
  - |
    1  Rinse 1 cup quinoa in a fine sieve to remove the bitter coating. 2  Add to a pan with 2 cups water and a pinch of salt. 3  Boil, cover and simmer on low 15 minutes. 4  Rest off heat 5 minutes, fluff with a fork. Makes 3 cups.
  - |
    Mine was always mushy until I cut the water to 1 3/4 cups. I also toast the grains in a dry pan for two minutes first, gives a nutty taste. Red and black quinoa take about 5 minutes longer than white. Reply 41 likes
  - |
    Quinoa is a seed grown in the Andes for thousands of years. One cooked cup has 8 grams of protein and 5 grams of fiber and it is naturally gluten free. Medically reviewed. Read next: nine whole grains to add to your
  answers:
  - |
    Sure! Here are the steps:
    1. Wash: Run water through a cup of quinoa in a sieve [so it won't taste bitter|until the water runs clear].
    2. Combine: Put it in a pan with [twice|three times] as much [water|water or broth] and a little salt.
    3. Cook: Once boiling, put the lid on and simmer gently for 15 minutes.[| Avoid stirring during this time.]
    4. Finish: Let it stand for five minutes and loosen with a fork.
    [You'll end up with three cups.|Leftovers keep for five days in the fridge.]
  - |
    Simmer one cup of rinsed quinoa in two cups of water, covered, for a quarter of an hour[|, until the little tails separate from the seeds], then rest it briefly. If yours turns out soggy, one commenter suggests using [slightly less|slightly more] water. The same person toasts it first [without oil|in olive oil] for a nuttier flavor. Allow about five extra minutes for the [red or black|white] kind[|, which has a thicker seed coat].
- question: how to bleed a radiator
  context:
  - |
    Turn the heating off and let radiators cool for an hour. Hold a rag under the valve at the top corner, insert the key and turn a quarter turn anticlockwise. You'll hear a hiss. When water comes out steadily close the valve. Don't overtighten.
  - |
    Start downstairs with the radiator furthest from the boiler then work upstairs. Afterwards check the boiler gauge, it should read 1 to 1.5 bar when cold. If lower top up using the filling loop. Cold at the top means air, cold at the bottom means sludge
  - |
    Boiler cover from £9 a month including an annual service and unlimited call-outs. New customers only. £60 excess applies to each claim. We use cookies to improve your experience. Accept all. Manage preferences. Boiler cover from £9 a month including an
  answers:
  - |
    1. Switch off the heating and wait an hour[ for things to cool down| so that you aren't scalded by steam].
    2. Begin on the ground floor, at the radiator [most distant from|closest to] the boiler.
    3. With a cloth under the valve, give the [key|key or a flat screwdriver] a quarter turn anticlockwise.
    4. Let the air hiss out and shut the valve when there is a steady flow of water.
    5. Check that the boiler shows 1 to 1.5 bar, [and refill it through the filling loop if it has dropped|and repeat the whole job once a year before winter].
  - |
    A radiator that is cold at the [top|bottom] has air trapped in it. To release this, open the valve slightly with a key while the system is [off and cool|running], and close it again, not too tightly, once water appears.[| This usually takes 20 to 30 seconds.] Do the downstairs radiators before the upstairs ones[|, because air rises through the system]. Finally, passage 2 advises [looking at the boiler's pressure gauge|turning the heating on to test for leaks].
- question: clean oven with baking soda
  context:
  - |
    1  Take out the racks. 2  Mix 1/2 cup baking soda with 3 tablespoons water. 3  Spread over the inside avoiding the heating elements. 4  Leave 12 hours. 5  Wipe out with a damp cloth. 6  Spray vinegar on what's left, it will foam, and wipe again.
  - |
    Racks can soak in the bathtub in hot water and 1/2 cup dish soap for 4 hours. Lay an old towel down first to protect the tub. For the door glass leave the paste on just 30 minutes. Save to board. More cleaning hacks
  - |
    The self-clean cycle heats the oven to around 880 degrees and takes three hours. The door locks automatically. Keep pet birds well away as fumes can harm them. Sweep out the ash once cool. Refer to your model's manual, section 7, care and
  answers:
  - |
    Here's how to do it:
    1. [Remove the racks.|Remove the racks and put on rubber gloves.]
    2. Make a paste from half a cup of baking soda and three tablespoons of [water|vinegar].
    3. Coat the interior, [except for|including] the heating elements.
    4. Wait 12 hours.[| The paste will turn brown as it absorbs grease.]
    5. Clear it away with a moist cloth, then spritz any residue with vinegar and wipe once more.
    [The racks can be soaked separately in hot, soapy bathwater.|The oven can then be run on low for 15 minutes to dry.]
  - |
    Based on the passages, a baking soda paste is spread inside the oven and left for half a day before being wiped off[| with a plastic scraper]. Vinegar deals with the remainder, [fizzing on contact|killing bacteria on contact]. The glass in the door needs only [half an hour|4 hours]. For the racks, use the bathtub, [lining it with an old towel so it doesn't get damaged|scrubbing them with a ball of foil until they shine]. The third passage concerns the self-clean cycle, which is a different method.
- question: how to change wiper blades
  context:
  - |
    Lift the arm away from the windshield until it stays up. Press the small tab under the blade and slide the blade down off the hook. Pull the new one into the hook until it clicks. Lower gently. Lay a towel on the glass in case the bare arm snaps back.
  - |
    Driver and passenger blades are often different lengths so look up sizes in the owner's manual. Replace every 6 to 12 months or when they streak or chatter. Beam blades cost about $25, conventional about $10. Enter your vehicle to see parts that fit
  - |
    Washer fluid not spraying? The nozzles may be blocked, clear them with a pin. In winter use fluid rated to minus 20. Plain water can freeze and crack the reservoir. Washer fluid not spraying? Top 5 causes and how to fix them, video 4:12
  answers:
  - |
    Replacing them takes just a few steps:
    1. Get the right sizes: Consult [your manual|your manual or measure the old blades], as the two sides [frequently differ|are the same length].
    2. Protect the windshield: Cover it with a towel.
    3. Take off the old blade: Raise the arm, push the tab and slip the blade off the hook.
    4. Attach the new one: [Draw it into the hook until you hear a click.|Peel off its plastic guard and draw it into the hook.]
    5. Set the arm back down carefully.[| Test with a spray of washer fluid.]
  - |
    With the wiper arm raised, release the tab [beneath|on top of] the blade, slide it off and click the replacement into place. A towel on the glass guards against [the arm springing back|drips of dirty water]. Passage 2 says to do this once or twice a year, or when you notice [streaking or chattering|streaking or cracked rubber]. Expect to pay around $10 for a [conventional|beam] blade and $25 for the other type[|, which performs better in snow].
- question: get rid of aphids naturally
  context:
  - |
    Knock them off with a strong jet from the hose, most can't climb back. For heavier infestations mix 1 tablespoon liquid soap in a quart of water and spray the undersides of leaves. Repeat every 3 days for two weeks. Don't spray in hot sun, leaves may scorch.
  - |
    Ladybugs and lacewings eat aphids. Attract them with dill, yarrow and alyssum. Nasturtiums act as a trap crop drawing aphids away from vegetables. Go easy on nitrogen fertilizer, which produces the soft growth aphids love. Extension fact sheet 14, revised
  - |
    Slugs feed at night and leave ragged holes and silver trails. Sink a cup of beer level with the soil or put copper tape around pots. Water in the morning so beds are dry by dusk. You may also like: earwigs, friend or foe
  answers:
  - |
    There are several natural options:
    - Water: Blast the plants with a hose[; few of the aphids will make it back|, ideally early in the morning].
    - Soap: Spray [a tablespoon of soap per quart of water|a tablespoon each of soap and neem oil per quart of water] under the leaves every three days.
    - Predators: Grow [dill, yarrow or alyssum|nasturtiums] to bring in ladybugs and lacewings.[| One ladybug can eat 50 aphids a day.]
    - Feeding: Cut back on nitrogen, since it encourages the tender shoots they prefer.
    I hope this helps your garden recover!
  - |
    Start by hosing the aphids off. If there are a lot of them, use soapy water[|, which dissolves their outer coating], and keep up the treatment for [a fortnight|three days]. Avoid applying it in strong sunshine, [which can burn the foliage|or just before rain] (passage 1). In addition, you can plant [nasturtiums|nasturtiums and marigolds] to lure the pests away from your vegetables (passage 2). The beer and copper tape in passage 3 are for [slugs|earwigs], not aphids.
- question: how to crate train a puppy
  context:
  - |
    1  Put the crate in the family room with the door open and a blanket inside. 2  Toss treats in. 3  Feed meals in the crate. 4  Close the door while he eats and build up to 10 minutes after. 5  Practice leaving the room. Never use the crate as punishment.
  - |
    A puppy can hold its bladder about one hour per month of age. Puppies under six months shouldn't be crated more than 3 or 4 hours at a time. If he whines wait for a quiet moment before opening or he learns that whining works
  - |
    Folding wire crate, 36 inch, with divider panel and washable tray. Suits dogs 41 to 70 lb. Two doors. No tools needed for assembly. Customers also bought: chew toy, water bottle, crate cover. Only 7 left in stock, order soon. Add to cart
  answers:
  - |
    Sure! Crate training is done in stages:
    1. Introduce it: Leave it open in the family room, with [a blanket|a blanket and a shirt that smells of you] inside.
    2. Make it rewarding: Throw in treats and serve meals there.[| Add a cue word such as "kennel".]
    3. Shut the door: Do so at mealtimes, gradually extending to [ten minutes|one hour] after he finishes.
    4. Step away: Get him used to you going out of the room.
    [The crate should never be a penalty for bad behavior.|The whole process usually takes two to three weeks.]
  - |
    The idea is to get the puppy comfortable gradually, using food and treats, before you close the door or leave[|, since dogs are natural den animals]. Keep sessions to three or four hours at most for a pup [younger|older] than six months. Bladder control lasts roughly an hour for each [month|week] of age.[| Always take him outside right before crating.] If he cries, [hold off until he is quiet|open the door promptly], so that he doesn't learn that fussing gets him out.
- question: how to shave without razor bumps
  context:
  - |
    Shave at the end of a warm shower when hair is soft. Use a gel and let it sit 2 minutes. Go in the direction the hair grows with short light strokes and rinse the blade after each one. Don't stretch the skin. Finish with a cool washcloth.
  - |
    Bumps form when cut hairs curl back into the skin and are more common with curly hair. Single blade razors cause fewer than multi blade. Change the blade after 5 to 7 shaves. Salicylic acid can calm existing bumps. Find a dermatologist near you
  - |
    Starter set $8. Includes weighted handle, five blade cartridge and travel cover. Refills ship every two months, cancel any time. Over a million happy members. Not sure which plan is right for you? Answer three quick questions. Starter set $8. Includes weighted
  answers:
  - |
    To keep razor bumps away:
    1. Soften the hair first by [showering in warm water|exfoliating with a gentle scrub].
    2. Apply gel and give it two minutes.
    3. Shave [with|against] the grain, using little pressure and without pulling the skin taut.
    4. Rinse the razor between strokes.
    5. Press on a cool cloth afterwards[| to close the pores].
    It also helps to [choose a razor with just one blade|choose a multi blade razor] and replace it every five to seven uses.[| Store it somewhere dry.]
  - |
    Razor bumps happen when shaved hairs grow back into the skin, and people with [curly|sensitive skin or curly] hair get them more often (Passage 2). Passage 1 recommends shaving as you [finish|begin] your shower, with gel and short, gentle strokes that follow the hair's growth. [A cool washcloth is the last step.|An alcohol-free moisturizer is the last step.] For bumps you already have, [salicylic acid|salicylic acid or tea tree oil] may be soothing.
- question: how to start running as a beginner
  context:
  - |
    Week 1: walk briskly 5 minutes to warm up, then alternate 60 seconds of jogging with 90 seconds of walking for 20 minutes. Do it three times a week with a rest day between. By week 9 you'll run 30 minutes nonstop. Download the podcast
  - |
    Go slow enough to hold a conversation. Increase weekly distance by no more than 10 percent. Sore muscles are normal, sharp pain is a signal to stop. Get fitted for shoes at a running store and replace them every 400 miles or
  - |
    Registration is open for the Harbor Half Marathon on October 12. Early entry $65 until June 30. All finishers get a medal and shirt. The course is flat with water stations every two miles and a time limit of three and a half hours.
  answers:
  - |
    Here's a plan based on the passages:
    1. Get shoes: Have them fitted at a specialist shop[| and wear moisture-wicking socks].
    2. Warm up: Take a fast five-minute walk.
    3. Use intervals: Jog for [a minute|90 seconds], walk for a minute and a half, and repeat for 20 minutes.
    4. Recover: [Train three days a week, never back to back.|Stretch your calves and hamstrings after each session.]
    5. Progress slowly: Add [at most|at least] 10 percent to your distance each week.
    [In nine weeks you should manage half an hour without a break.|Running with a friend is a good way to stay motivated.]
  - |
    Begin by mixing short jogs with walking, three times weekly[|, on a soft surface such as grass]. Your pace should be easy enough that you can still [chat|breathe through your nose]. Some achiness is to be expected, but you should [stop if you feel a sharp pain|push through sharp pain]. Passage 2 also says that shoes need replacing after about 400 miles[|, when the cushioning wears out]. The passages offer no advice on what to eat or drink.
- question: how to do mail merge in word
  context:
  - |
    1  On the Mailings tab click Start Mail Merge and choose Letters. 2  Click Select Recipients, Use an Existing List and open your spreadsheet. 3  Use Insert Merge Field to place names and addresses. 4  Preview Results. 5  Finish & Merge, then Print Documents or Edit Individual Documents.
  - |
    Your spreadsheet needs column headers in the first row. Format ZIP codes as text or leading zeros get dropped. Close the file before you connect. To skip people click Edit Recipient List and untick them. Did this solve your problem? Yes No
  - |
    To merge table cells in Word select them, right-click and choose Merge Cells. To combine two documents go to Review, Compare, Combine. Changes from both authors are shown as tracked revisions. More from this series: headers, footers and section breaks explained in
  answers:
  - |
    Sure! Here are the steps:
    1. Prepare the data: Give each column a heading in row one[| and delete any blank rows], then close the spreadsheet.
    2. Begin: Under [Mailings|Review], pick Start Mail Merge > Letters.
    3. Link the list: Go to Select Recipients > Use an Existing List.
    4. Add placeholders: Click [Insert Merge Field|Insert Merge Field or Greeting Line] wherever a name or address belongs.
    5. Check: Choose Preview Results[| and page through with the arrows].
    6. Complete: Click Finish & Merge to [print or edit|print, email or edit] the letters.
  - |
    A mail merge is run from the Mailings tab, where you connect a spreadsheet, insert fields, preview and finish (passage 1). [Passage 2 adds a few pointers.|It can produce labels and envelopes as well.] Store ZIP codes as [text|numbers] so that zeros at the start aren't lost, and have the file [closed|saved on your local drive] before linking it. Anyone you want to leave out can be [deselected|sorted, filtered or deselected] under Edit Recipient List.
- question: how to replace lost car title
  context:
  - |
    Complete form T-12, Application for Duplicate Title. Bring photo ID, the VIN and the $20 fee to any county office. All owners listed must sign. The duplicate is mailed in 15 business days. Same day service is available at the main office for an extra $10.
  - |
    If there is still a loan on the vehicle the lienholder must apply, not you. If it's paid off include the lien release letter. Applications by mail must be notarized. Once a duplicate is issued the original is void even if you find it later
  - |
    Lost your plates? Report stolen plates to police first. Replacement plates cost $28 and a new registration card is $5. Office hours Monday to Friday 8 to 4:30. Closed on state holidays. Skip the line, check current wait times at your nearest
  answers:
  - |
    To get a duplicate title:
    1. Fill in form T-12 and have [every listed owner|any one owner] sign it.
    2. Gather your photo ID[ and the vehicle's VIN|, proof of insurance and the VIN], plus a lien release if you have repaid a loan.
    3. Take everything to a county office and pay [$20|$28][| by cash, check or card].
    4. Expect the title by post in 15 working days.
    [In a hurry? The main office can do it that day for $10 more.|Once it arrives, store it somewhere safe, not in the car.]
  - |
    You can apply in person or [by mail|online]; mailed forms need to be notarized. The cost is $20, or [$30|$10] in total with same-day service. If you are still paying off the car, [the lender has to make the request|you must apply, not the lienholder]. Be aware that the old title stops being valid when the new one is issued[, even if it turns up|, and must be handed in if it turns up].[| Requirements vary from state to state.]
- question: how to make candles at home
  context:
  - |
    1  Melt soy wax flakes in a double boiler to 185 F. 2  Stir in fragrance oil, 1 ounce per pound of wax, for two minutes. 3  Glue the wick to the bottom of the jar and hold it upright with a clothespin. 4  Pour at 135 F. 5  Trim wick to 1/4 inch.
  - |
    Let soy candles cure for a week before burning for the strongest scent. Paraffin needs only 2 days. Sinkholes on top can be fixed with a heat gun. Don't use food coloring, it's water based and won't mix with wax. Comments (63)
  - |
    Candle safety: never leave a flame unattended and keep it 12 inches from anything that can burn. Stop using a container candle when half an inch of wax remains. December is the peak month for candle fires. Download the tip sheet in English or
  answers:
  - |
    Here is a basic soy candle method:
    1. Melt the wax: Heat it in a double boiler until it reaches [185°F|135°F].
    2. Scent it: Mix in an ounce of fragrance oil for each pound[|; lavender and vanilla are popular].
    3. Set the wick: Stick it to the base of [the jar|a warmed jar] and steady it with a clothespin.
    4. Pour: Wait until the wax has cooled to 135°F.[| Go slowly to avoid air bubbles.]
    5. Cut the wick down to a quarter inch.
    For the best fragrance, wait [seven days|two days] before lighting. Enjoy!
  - |
    Homemade candles are made by melting wax, adding fragrance and pouring it into a jar fitted with a [wick|cotton wick]. According to passage 2, [paraffin cures faster than soy|soy cures faster than paraffin], and any dips in the surface can be repaired with a [heat gun|heat gun or hair dryer]. Skip food coloring, [which won't blend in because of its water base|and tint the wax with dye chips instead]. When you burn the candle, stay with it and keep flammable things a foot away.
- question: air fryer chicken wings time
  context:
  - |
    Pat 2 lb wings very dry. Toss with 1 tablespoon baking powder, salt and garlic powder. Air fry in a single layer at 380 for 20 minutes, flipping halfway, then 400 for 5 more minutes to crisp. Toss in sauce after cooking. Course: appetizer
  - |
    From frozen, no need to thaw. Cook at 360 for 10 minutes, break apart and season, then 400 for 18 minutes. Chicken is safe at 165 internal. If the fryer smokes put a little water in the bottom drawer. Cook at 360 for 10
  - |
    Oven baked wings: arrange on a rack over a sheet pan and bake 45 minutes at 425. For classic buffalo sauce whisk half a cup of hot sauce with a third of a cup of melted butter. Serve with celery and blue cheese. Rate this recipe
  answers:
  - |
    Fresh wings take about [25|45] minutes altogether. Dry them well, coat them in [baking powder|baking soda] and seasonings, and spread them out in one layer[| in a lightly oiled basket]. Cook for 20 minutes at 380°F, turning once, and finish with five minutes at 400°F[ for a crunchy skin|, shaking the basket every minute]. Frozen wings can go straight in and need 28 minutes in all. [Either way, the inside should reach 165°F.|Either way, let them rest five minutes before serving.]
  - |
    Here are the times given in the passages:
    - Fresh: 20 minutes at [380|360] degrees, then 5 at 400 (Passage 1).[| Preheat the fryer for three minutes first.]
    - Frozen: 10 minutes at 360 degrees, after which you separate and season them, then 18 at 400 (Passage 2).
    Add any sauce [once they are done|before they go in][|, as the sugar in it can burn]. If you see smoke, [a splash of water|a slice of bread] in the lower drawer should help.
- question: how to recaulk a bathtub
  context:
  - |
    1  Cut out the old caulk with a utility knife. 2  Wipe the joint with rubbing alcohol and let dry. 3  Run painter's tape above and below. 4  Cut the nozzle at 45 degrees and lay one steady bead of silicone. 5  Smooth with a wet finger. 6  Pull tape while still wet.
  - |
    Pro tip, fill the tub with water before caulking. The weight opens the gap to its widest so the seal won't crack later. Leave it full while the caulk cures, 24 hours for silicone. Latex is easier to apply but doesn't last as long. New caulk won't stick to old
  - |
    Tub refinishing costs $350 to $600 and takes about a day, compared with several thousand for replacement. The new coating lasts ten years with care. Enter your ZIP code to compare quotes from top rated pros in your area. No obligation, always free
  answers:
  - |
    Sure, here's how:
    1. Strip the old seal: Slice it all away with a utility knife[, because fresh caulk won't bond to it|, softening it first with a hair dryer].
    2. Clean: Go over the seam with [rubbing alcohol|bleach to kill any mold] and allow it to dry.
    3. Prepare: Mask both sides and fill the tub.
    4. Apply: Run a continuous line of silicone and even it out with a damp fingertip.
    5. Peel off the tape [before|after] the caulk sets.
    6. Wait a full day before draining.[| Keep a window open to clear the fumes.]
  - |
    Remove the existing caulk, clean and tape the joint, and apply a single bead of [silicone|mildew-resistant silicone] from a nozzle cut at an angle[|, starting in a corner]. Passage 2 suggests doing this with the bath [full|empty], as stretching the gap prevents later cracking. Latex caulk is an alternative that is [simpler to work with but less durable|more durable but harder to work with]. [Silicone needs 24 hours to cure.|A good seal should last about five years.]
- question: how to wash a down jacket
  context:
  - |
    Zip it up, empty pockets and turn inside out. Wash on gentle in cold water with a down-specific cleaner. Use a front loader, the agitator in a top loader can tear the fabric. Run an extra rinse. No fabric softener or bleach. Expert advice, 4 min read
  - |
    Tumble dry on low with three clean tennis balls to break up clumps. This can take 3 hours. Make sure it's totally dry or it may mildew. Don't wring it and don't dry clean, solvents strip the natural oils from the feathers. Don't wring it and
  - |
    Fill power measures the loft of down, from 450 to 900. A higher number means more warmth for the weight. Synthetic insulation is cheaper and stays warm when wet. Shop men's, women's and kids' insulated jackets, up to 40% off last season's colors
  answers:
  - |
    Washing:
    1. Clear the pockets, close the zipper and reverse the jacket.[| Spot-treat the collar and cuffs.]
    2. Put it in a [front-loading|top-loading] machine on a cold, delicate cycle with a cleaner made for down.
    3. Rinse a second time[| so that no soap is left to weigh down the feathers].
    Drying:
    4. Use low heat and add a few tennis balls [to stop the filling from bunching|, pausing every half hour to shake it out].
    5. Keep going until no dampness remains, which may be [three hours|four minutes].
  - |
    You can machine wash a down jacket on a gentle cold cycle, as long as you leave out [bleach and softener|bleach, softener and other garments]. Then tumble dry it on low. It must dry all the way through, or [mildew could develop|it will lose its waterproofing]. Passage 2 warns against [wringing and dry cleaning|wringing, ironing and dry cleaning], the latter because the chemicals remove the feathers' oils.[| Store it on a hanger, not compressed.] Hope this is useful!
- question: how to restore cloudy headlights
  context:
  - |
    Tape off the paint around the lens. Wet sand with 1000 grit in horizontal strokes, then 2000 vertical, then 3000. Keep the surface wet. Buff with polishing compound and seal with a UV clear coat or the haze returns within months. About 45 minutes per light.
  - |
    Toothpaste trick: rub on with a cloth in circles for 5 minutes and rinse. It's a mild abrasive and works on light haze only, results last a few weeks. If the fog is inside the lens the seal has failed and polishing won't help. 2.1M views
  - |
    Halogen bulbs last 500 to 1,000 hours. Replace in pairs and don't touch the glass with bare fingers. On some vehicles the battery or air box has to come out for access. Find the right bulb by year, make and model using the selector
  answers:
  - |
    For a lasting result, follow passage 1:
    1. [Mask the surrounding bodywork.|Wash the lens with car shampoo.]
    2. Sand with [1000, 2000 and finally 3000|3000, 2000 and finally 1000] grit, never letting the lens dry out.[| It will look worse at this stage, which is normal.]
    3. Polish with compound[| on a drill-mounted foam pad].
    4. Apply a UV clear coat to keep the cloudiness from coming back.
    Budget roughly [an hour and a half|45 minutes] for a pair. For slight haze, toothpaste is a short-term fix.
  - |
    It depends on how bad they are. Mild clouding can be rubbed away with [toothpaste|toothpaste and baking soda] in about five minutes, though the improvement only holds for [some weeks|a few months]. The more thorough approach is wet sanding, buffing and sealing[|, and kits for this cost around $20]. Neither will work if the fogging is on the [inside|outside], since that points to a broken seal.[| In that case the whole housing must be replaced.]
- question: how to repot a houseplant
  context:
  - |
    1  Water the day before. 2  Choose a pot 1 to 2 inches wider with a drainage hole. 3  Tip the plant out and tease apart circling roots. 4  Set it on fresh potting mix at the same depth as before. 5  Fill in, firm lightly and water.
  - |
    Signs it's time: roots out of the bottom, water running straight through. Spring is best. A pot that is too big holds wet soil and rots roots. Hold off fertilizer for a month. Gravel in the bottom does not improve drainage, despite what you may
  - |
    Orchids are different and need bark rather than soil. Repot every two years after flowering. Clear plastic pots let light reach the roots. Join our plant of the month club and get a new leafy friend delivered to your door, gift options available
  answers:
  - |
    Sure! Here's how to move a plant to a new pot:
    1. Give it a drink a day ahead[| to reduce transplant shock].
    2. Select a container with drainage that is [only an inch or two broader|twice as wide].
    3. Slide the plant out and [loosen any coiled roots|snip off any black or mushy roots].
    4. Replant in new mix, [no deeper or shallower than it was|over a layer of gravel].
    5. Press the soil gently and water.
    [Wait a month before feeding.|Keep it out of direct sun for a week.]
  - |
    Repot when roots poke out underneath or [water drains right through|the leaves begin to yellow], preferably in spring. Go up just one or two inches, because an oversized pot stays soggy and [causes root rot|attracts fungus gnats]. Untangle the roots, add fresh [potting mix|potting mix with some perlite] and water the plant in. Note that orchids are an exception: they go in bark, every other year, [once they have finished blooming|just before they bloom] (Passage 3).
- question: how to clean a fish tank
  context:
  - |
    Unplug heater and filter. Scrape algae off the glass. Siphon the gravel until 25 percent of the water is out. Refill with tap water treated with dechlorinator, matched to tank temperature. Fish can stay in. Do this every two weeks. Never use soap on anything.
  - |
    Rinse the filter sponge in the old tank water you removed, not under the tap, as chlorine kills the good bacteria. Don't replace all the media at once. Decorations can be scrubbed with a toothbrush in warm water. Posted in Freshwater Beginners, 19 replies
  - |
    Bettas need at least 5 gallons and a temperature of 78 to 80. Feed two or three pellets twice a day. Males must be kept apart. With good care they live three to five years. Browse live fish, sold in stores only, selection varies by
  answers:
  - |
    1. Cut the power to the heater and filter. [There's no need to take the fish out.|Move the fish to a separate bowl.]
    2. Clear the algae from the walls[| with a magnetic cleaner].
    3. Vacuum the gravel, drawing off [a quarter|half] of the water.
    4. Swish the filter sponge in [the water you just drained|running tap water].
    5. Top up with dechlorinated water of the same temperature.
    [Repeat fortnightly, and keep soap away from everything.|Test the ammonia and nitrate levels the next day.]
  - |
    Every two weeks, scrape the glass, siphon out 25 percent of the water and replace it with treated tap water[|, poured in slowly so as not to stress the fish]. Ornaments can be brushed clean in [warm water|diluted bleach]. According to passage 2, the filter sponge shouldn't go under the faucet because [helpful bacteria would be killed by the chlorine|the pressure would tear it]. You should also [avoid changing|be sure to change] all of the filter media in one go.[| Carbon inserts need replacing monthly.]
- question: how to apply self tanner evenly
  context:
  - |
    Exfoliate and shave 24 hours before. Put plain lotion on elbows, knees and ankles as dry spots grab color. Apply mousse with a mitt in long strokes from the ankles up. Use only what's left on the mitt for hands and feet. Wait 10 minutes to dress.
  - |
    Leave on 8 hours before showering, express formulas 1 to 3. Wear loose dark clothes and avoid sweating. Streaks can be faded with lemon juice and baking soda. Tan lasts about a week. Self tanner gives no sun protection. Editor's picks from $12
  - |
    A professional spray tan takes 20 minutes and costs $35 to $60. Disposable underwear and hair caps are provided. Book two days before your event. Packages of five sessions save 15 percent. Gift cards available at the front desk or through our online
  answers:
  - |
    Here are the steps to a streak-free tan:
    1. Prep: Scrub and shave [the day before|right before][|, and skip deodorant and perfume].
    2. Moisturize: Cover your elbows, knees and ankles, [which otherwise soak up too much color|along with your eyebrows and hairline].
    3. Apply: Sweep the mousse on with a mitt, working [upward|downward].
    4. Hands and feet: Use just the leftover product[|, blended with a makeup brush].
    5. Develop: Dress after ten minutes and stay out of the shower for eight hours.
  - |
    For even color, start with exfoliated skin, put lotion on dry areas and use a mitt in [long strokes|small circles]. Afterwards, choose baggy, dark clothing and try not to perspire. [Express|Regular] formulas can be washed off in one to three hours. If you do get patches, [lemon juice with baking soda|baby oil and a warm bath] will lighten them. The color stays for around a week[| if you moisturize daily], but it won't shield you from the sun.
- question: how to set out of office in outlook
  context:
  - |
    Select File, Automatic Replies. Choose Send automatic replies and tick Only send during this time range to set dates. Type your message on the Inside My Organization tab. Use the Outside My Organization tab for everyone else. Click OK. If no dates are set you must turn it off manually.
  - |
    On the web click the gear icon, then Mail, then Automatic replies. Each sender gets the reply only once. Don't see the button on desktop? Your account is probably POP or IMAP, you'll need a rule instead and Outlook has to stay open
  - |
    15 funny out of office messages that will make your coworkers smile. Number 7 is our favorite! From holiday poems to movie quotes, these are sure to brighten an inbox. Subscribe for weekly career content. 15 funny out of office messages that will
  answers:
  - |
    In the desktop app:
    1. Go to [File|the gear icon] > Automatic Replies and switch them on.
    2. Enter start and end dates if you wish; without them, [you'll have to disable the replies yourself|the replies stop after a week].
    3. Write your note for colleagues under Inside My Organization[|, including your return date and a backup contact].
    4. Use the Outside tab for other senders[|, or limit it to your contacts].
    5. Press OK.
    In a browser, the setting is under the gear icon > Mail.
  - |
    According to passage 1, you open Automatic Replies from the File menu, choose a time range and type your message. Passage 2 notes that people will receive it [a single time|every time they write][|, which keeps their inboxes from flooding]. If the option is missing, you [likely|definitely] have a POP or IMAP account. In that case, [set up a rule|ask your IT department to set up a rule] and leave Outlook running. The passages don't cover the mobile app.
- question: how to write a check
  context:
  - |
    1  Date in the top right. 2  Payee's name after Pay to the order of. 3  Amount in numerals in the box. 4  Amount in words on the long line, with cents as a fraction like 45/100. 5  Memo is optional. 6  Sign bottom right, it's not valid without it.
  - |
    If the words and numbers disagree the bank goes by the words. Draw a line through leftover space so nobody can add to it. Made a mistake? Write VOID across it and start a new one. Record each check in your register. Member FDIC
  - |
    The routing number is the first nine digits along the bottom left, followed by your account number and the check number. You'll need these to set up direct deposit. Reorder checks online, 100 for $24, allow ten days for delivery. Log in to continue
  answers:
  - |
    Sure! Fill it in like this:
    1. Date: Upper right corner.[| Avoid postdating it.]
    2. Recipient: On the "Pay to the order of" line.
    3. Figures: Enter the sum in the box[|, close to the dollar sign].
    4. Words: Spell out the sum, showing cents as a fraction, and strike through the remaining space [to prevent tampering|with blue or black ink].
    5. Memo: This [can be left blank|is required].
    6. Signature: Lower [right|left]; an unsigned check is no good.
  - |
    Add the date, the payee and the amount, both in digits and spelled out, and then sign. Make sure the two amounts match, because the bank will honor the [written-out|numeric] one. If you slip up, [mark the check VOID and use another|correct it and add your initials]. Finally, log the payment in your register[| so that you don't overdraw your account]. [These steps come from passages 1 and 2.|Checks are generally good for six months.]
