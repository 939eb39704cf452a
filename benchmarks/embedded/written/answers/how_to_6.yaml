# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: how to reheat pizza
  context:
  - |
    Skillet wins. Put the slice in a dry pan over medium for 2 minutes to crisp the bottom, add a few drops of water to the side, cover and turn to low for 1 minute so the steam melts the cheese. We tried 7 methods
  - |
    For several slices use the oven, 375 for 8 minutes on a preheated sheet. Air fryer, 350 for 3 to 4 minutes. The microwave makes crust rubbery. Leftover pizza is safe in the fridge for 4 days. Never put the box in the
  - |
    Two medium two-topping pizzas for $7.99 each, carryout only. Add wings or cheesy bread for $5. Order in the app and earn points toward free food. Prices and participation vary. Delivery charge is not a tip. Two medium two-topping pizzas for
  answers:
  - |
    The best method, according to passage 1, is a skillet:
    1. Warm the slice over medium heat, [with no oil|with a little olive oil], for two minutes.
    2. Drip a bit of water [next to|on top of] it.
    3. Put on a lid[| or a sheet of foil] and lower the heat for one more minute.
    This gives you a crunchy base and melted cheese. [If you have a lot to heat, bake it for eight minutes at 375.|Let it cool for a minute, then add some fresh basil.]
  - |
    You can use a pan, an oven or an air fryer. The pan takes about three minutes in total, the air fryer three or four at [350|375] degrees, and the oven eight on a [hot baking sheet|hot baking sheet or pizza stone]. Microwaving is not advised, as it [leaves the crust chewy|heats the toppings unevenly]. Make sure the pizza has been refrigerated no longer than four days[| and reaches 165 degrees inside].
- question: how to paint kitchen cabinets
  context:
  - |
    1  Remove doors and hardware and number each door. 2  Degrease. 3  Scuff sand with 150 grit. 4  Apply bonding primer. 5  Two coats of cabinet enamel with a foam roller, sanding with 320 between. 6  Wait 3 days to rehang. Allow about a week for the job.
  - |
    Oak needs a stain blocking primer or tannins bleed through. Spraying gives the smoothest finish but takes much more masking. Paint takes 30 days to fully harden so be gentle. Wall paint will chip. What I wish I'd known before I painted my
  - |
    Cabinet refacing replaces doors and veneers the boxes for $4,000 to $10,000, about half the cost of new. Done in as little as three days. Schedule a free in-home design consultation. No payments for 12 months for qualified buyers who sign by
  answers:
  - |
    Here are the steps:
    1. Disassemble: Take off the doors and fittings, [labeling each door|labeling each door and bagging the screws].
    2. Clean: Remove all grease[| with a TSP solution].
    3. Sand: Roughen the surface with [150|320] grit.
    4. Prime: Use a bonding primer, or a stain blocker on [oak|laminate].
    5. Paint: Roll on two coats of enamel, with a fine sanding in between.[| Let each coat dry overnight.]
    6. Reinstall: Put the doors back after three days.
  - |
    Painting cabinets is roughly a week's work: clean, sand, prime and apply two coats of [cabinet enamel|satin cabinet enamel]. Ordinary wall paint isn't suitable because it [flakes off|turns yellow]. A sprayer produces the sleekest result, at the cost of [extra taping and covering|renting the equipment]. Treat the cabinets carefully for the first [month|three days], until the finish has completely hardened (passage 2).[| Felt bumpers will keep the doors from sticking.]
- question: get rid of fruit flies in kitchen
  context:
  - |
    Pour half an inch of apple cider vinegar in a jar with a drop of dish soap, which breaks the surface tension so they sink. Cover with plastic wrap and poke small holes. Replace every 3 days. White vinegar doesn't attract them as well. Pin this
  - |
    Traps only catch adults. Find the source: overripe fruit, a forgotten potato, the recycling bin. Refrigerate produce, take out trash daily and flush drains with boiling water. A female lays 500 eggs. You should be clear in about two weeks. Ask an entomologist
  - |
    Tiny black flies around houseplants are fungus gnats. Let the soil dry out and use yellow sticky cards. Fuzzy moth-like ones in the shower are drain flies. Quarterly pest plans from $39 a month, first visit half off with code at checkout
  answers:
  - |
    Tackle them in two ways.
    Set a trap: Put a little [cider|white] vinegar and a drop of soap in a jar, and top it with pierced plastic wrap. The soap [makes the flies go under|poisons the flies]. Renew it every three days.[| Leftover wine works as bait too.]
    Remove what they breed in: Throw out spoiling produce, chill the rest, empty the garbage each day and pour [boiling water|baking soda and vinegar] down the drains.
    [The problem should be over in a couple of weeks.|Rinse new fruit as soon as you bring it home.]
  - |
    A jar of apple cider vinegar with dish soap will catch them[| if you place it near the sink], but passage 2 points out that this deals only with [grown flies|the eggs]. You also need to track down where they're coming from, such as old fruit, a stray potato or [your recycling|a damp mop]. One female can produce 500 eggs[| in ten days]. If the insects are hovering around your plants, they are fungus gnats instead.
- question: how to hand wash car without scratching
  context:
  - |
    Work in shade on cool paint. Rinse first. Use two buckets, one with car shampoo and one with plain water to rinse the mitt after each panel. Go top to bottom in straight lines, not circles. Dry with a microfiber towel. If you drop the mitt get another.
  - |
    Do wheels first with their own brush and bucket since brake dust is abrasive. Dish soap strips wax. Sponges trap grit against the paint. Air drying leaves water spots. Wash every two weeks and wax every three months. Detailing for beginners, episode 1
  - |
    Unlimited wash club $24.99 a month. Soft touch tunnel, underbody flush and free vacuums at all 12 locations. Cancel any time. Open 7 to 8 daily, weather permitting. Please fold mirrors and remove bike racks before entering. Unlimited wash club $24.99 a
  answers:
  - |
    1. Park out of the sun[| so the soap doesn't dry on the paint] and hose the car off.
    2. Clean the wheels [before|after] the body, using separate equipment.
    3. Fill one bucket with suds and another with clear water[|, each with a grit guard].
    4. Wash from the roof down in [straight|circular] strokes, rinsing your mitt between panels.
    5. Towel it off with microfiber [to prevent spotting|and finish with a tire dressing].
  - |
    The passages recommend the two-bucket method with [a mitt|a lambswool mitt] and proper car shampoo. Sponges are risky because they [hold dirt against the finish|shed tiny fibers], and washing-up liquid [removes wax|dries out rubber trim]. A mitt that has fallen on the ground should be [swapped for a fresh one|rinsed and reused]. For upkeep, wash the car fortnightly and wax it about four times a year. Hope that keeps it looking great!
- question: how to start tomato seeds indoors
  context:
  - |
    Sow 6 to 8 weeks before your last frost, 1/4 inch deep in damp seed starting mix. Keep at 75 F and they sprout in 5 to 10 days. Then give 14 hours of light with the lamp 3 inches above. Windowsills make leggy seedlings. Seed school
  - |
    Pot up when they have two sets of true leaves, burying the stem. Water from below to prevent damping off. Harden off outdoors for a week and plant out once nights stay above 50. Peppers are slower and need 10 weeks. Pot up when they
  - |
    Blossom end rot is a dark sunken patch caused by uneven watering. Mulch and water deeply. It is not a disease and does not spread. Heirloom seed collection, eight varieties, $19.95, packed for this season. Germination guaranteed or your money back
  answers:
  - |
    Sure! Here's the process:
    1. Sow: Plant a quarter inch deep in moist starting mix[|, two seeds per cell], [six to eight|ten] weeks ahead of the final frost.
    2. Warm: Maintain 75°F[| with a heat mat].
    3. Light: After they emerge, run a lamp close overhead for 14 hours.
    4. Repot: Do this at two pairs of true leaves, setting the stem deep[| so that it grows extra roots].
    5. Move out: Acclimate them for a week, and transplant when [nights|days] remain over 50.
  - |
    Tomato seeds germinate within ten days if kept warm[| and covered with a plastic dome]. Use a grow light rather than a window, where the plants [get spindly|get too cold]. Passage 2 advises watering from [underneath|above] to guard against damping off.[| A small fan will strengthen the stems.] Before they go in the garden, the seedlings need about seven days to get used to outdoor conditions. The third passage deals with a later problem, blossom end rot.
- question: how to brush dogs teeth
  context:
  - |
    Day 1 to 3, let him lick dog toothpaste off your finger. Day 4 to 6, rub it along the gums. Then bring in a soft brush at 45 degrees, small circles, 30 seconds a side. Only the outer surfaces need doing. Daily is ideal, three times a week minimum.
  - |
    Never use human toothpaste, xylitol is poisonous to dogs. No need to rinse. Tartar builds most on the upper back teeth. Chews help but don't replace brushing. Bleeding gums or a loose tooth call for a vet visit. Small breeds are more prone
  - |
    February is dental month! 20% off cleanings under anesthesia, regularly $450. Includes x-rays and polish. Blood work is required for pets over seven. Drop off between 7:30 and 8, no food after midnight. Call the front desk to reserve your spot
  answers:
  - |
    Introduce it gradually:
    1. For the first three days, let your dog taste [pet toothpaste|poultry-flavored pet toothpaste] from your finger.
    2. For the next three, massage it onto his gums.
    3. Then use a soft brush, angled at 45 degrees, for half a minute on each side. You can skip the [inner|outer] surfaces[|, which the tongue keeps clean].
    Aim for every day, and no less than [three times|once] a week.[| Reward him with a walk afterwards.]
  - |
    Use a soft brush and a paste made for dogs, since the human kind can poison them with [xylitol|xylitol and fluoride]. Brush in little circles, giving attention to the [top rear|lower front] teeth, where most tartar collects. Rinsing is unnecessary. Dental chews are [a useful extra but not a substitute|a full replacement for brushing]. See a vet if you spot [bleeding gums or a wobbly tooth|bad breath or heavy drooling] (Passage 2).
- question: how to curl hair with flat iron
  context:
  - |
    1  Spray dry hair with heat protectant. 2  Clamp a one inch section near the root. 3  Rotate the iron a half turn away from your face. 4  Glide down without stopping, pauses leave dents. 5  Let cool before touching. Slower gives tighter curls, faster gives waves.
  - |
    Fine hair should stay under 300 degrees, thick hair can take 380. An iron with rounded edges works best. Second day hair holds a curl better than freshly washed. Finish with light hairspray and rake through with fingers, not a brush. Get the look
  - |
    Heatless curls: wrap damp hair round a robe belt and sleep on it. Unwind in the morning. Our tester's lasted until dinner. Satin rod sets are $14 and come with two scrunchies. Trending now: the bob everyone is asking for this fall
  answers:
  - |
    Here's how to get curls from a straightener:
    1. Mist [dry|damp] hair with a heat protector.[| Clip up the top layers.]
    2. Close the iron on an inch-wide piece, high up.
    3. Twist it 180 degrees [away from|toward] your face.
    4. Pull it down in one continuous motion [to avoid creases|to avoid split ends].
    5. Leave the curl to cool[| in your palm], then spray lightly and separate with your fingers.
  - |
    Clamp a small section, give the iron a half turn and slide it smoothly to the ends. Your speed sets the style: moving [slowly|quickly] makes tight curls. Keep the temperature below 300 degrees for [fine|fine or color-treated] hair; thick hair tolerates 380. Passage 2 adds that curved edges on the iron help and that curls last longer on hair washed [the day before|that morning].[| Alternate directions for a more natural look.]
- question: how to do box breathing
  context:
  - |
    Sit upright with feet on the floor and breathe all the way out. Inhale through the nose for 4 counts. Hold 4. Exhale through the mouth for 4. Hold empty for 4. Repeat four rounds. If four is hard begin with three. Wellness library
  - |
    The technique is used by athletes and soldiers to stay calm under pressure. Put a hand on your belly, it should rise more than your chest. Practice once or twice a day. If you feel dizzy return to normal breathing. The technique is used by
  - |
    4-7-8 breathing is meant for falling asleep: in for 4, hold for 7, out for 8. Explore 500 guided sessions, sleep stories and soundscapes. Start your seven day trial, then $69.99 per year, renews automatically unless cancelled at least 24 hours before
  answers:
  - |
    1. Sit up straight, feet planted[| and eyes closed], and empty your lungs.
    2. Breathe in through your [nose|mouth] to a count of four.
    3. Pause for [four|seven].
    4. Breathe out for four.
    5. Pause again for four, and go through the cycle four times.
    You can shorten the count to three if it's a struggle. [Go back to breathing normally if you get lightheaded.|Picturing the sides of a square can help you keep the rhythm.]
  - |
    Box breathing has four equal phases: inhale, hold, exhale and hold, each lasting four counts. Your [stomach|chest] should move the most, which you can check with your hand. Passage 2 says that [athletes and soldiers|athletes, nurses and soldiers] rely on it to keep their composure[|, as it lowers heart rate and blood pressure], and suggests doing it once or twice daily. The 4-7-8 pattern in passage 3 is a separate exercise intended for [sleep|pain relief].
- question: how to embed video in powerpoint
  context:
  - |
    Go to Insert, Video, This Device and choose the file. MP4 is recommended. On the Playback tab set Start to Automatically or When Clicked. Trim Video cuts the beginning or end. Embedding makes the deck bigger, use File, Info, Compress Media to shrink it.
  - |
    For web clips pick Insert, Video, Online Videos and paste the link. You'll need internet during the talk and can't trim them. Linking to a local file keeps the deck small but breaks if the file is moved. 73 people had this question
  - |
    To turn a presentation into a video choose File, Export, Create a Video. Default is 5 seconds per slide. Download 10,000 free templates for business, school and more, fully editable, no attribution needed with a premium account. To turn a presentation into
  answers:
  - |
    Sure! For a video saved on your computer:
    1. Click Insert > Video > This Device.
    2. Select your clip, ideally an [MP4|MP4 or WMV].[| Drag its corners to resize it.]
    3. Under Playback, decide whether it begins by itself or on a click[|, and whether it loops].
    4. If the presentation gets too large, use [Compress Media|Create a Video].
    For an online clip, paste its address under Online Videos, [but you'll have to be connected while presenting|and it will play without internet].
  - |
    Both local and web videos are added from the Insert tab. A local file can be shortened with Trim Video, [whereas online ones can't|as can online ones]. Embedding increases the size of your presentation[|, which can make it too big to email]. Linking avoids that, though the video will stop working if you [relocate the file|rename the presentation] (passage 2).[| It's wise to test playback before you present.] Let me know if you'd like more detail.
- question: how to get copy of birth certificate
  context:
  - |
    Order from the vital records office of the state where you were born, not where you live. Send the application, a copy of your photo ID and $22, extra copies $8 each. Mail orders take 4 to 6 weeks. Walk-in requests are filled the same day.
  - |
    Only the person named, a parent, a spouse or a legal guardian may get a certified copy. No photo ID? Two secondary documents such as a utility bill and pay stub are accepted. Online orders add a $12 service fee. Hospital keepsake certificates are not legal
  - |
    Tracing your family tree? Birth records over 100 years old are open to the public through the state archives. Search 20 billion records with a free trial. Discover your story. Census, immigration and military collections are added every week, some require a
  answers:
  - |
    1. Contact vital records in [your state of birth|the state where you now live].
    2. Complete the application[|, including your mother's maiden name].
    3. Attach a copy of your photo ID, or [two other documents, like a utility bill and a pay stub|a sworn statement from a relative].
    4. Pay $22[| by check or money order], plus $8 for each additional copy.
    By post, it takes a month to six weeks. [Going in person gets it to you that day.|Rush shipping is available for an added charge.]
  - |
    You can order by mail, in person or online, though the online route costs [$12|$8] more. Certified copies are restricted to the individual and their [parent, spouse or guardian|parent, spouse, sibling or guardian]. You'll need an application, identification and the $22 fee. Note that the souvenir certificate from the hospital [isn't an official document|is accepted too].[| If you were born abroad, contact the State Department instead.] The passages don't say how long online orders take.
- question: how to make paper mache paste
  context:
  - |
    No cook: whisk 1 part flour with 1 part water until like pancake batter. Add a tablespoon of salt to prevent mold. Dip torn newspaper strips, wipe off the excess and lay on your form. Do 3 layers, drying 24 hours between each. Kids crafts
  - |
    Cooked paste dries clearer: 1 part flour to 5 parts water, boil 3 minutes and cool. Or use 2 parts white glue to 1 part water, which is strongest. Flour paste keeps 3 days in the fridge. Torn edges blend better than cut. Cooked paste dries
  - |
    Pull string piñatas in 60 designs, from $16.99. Holds up to 2 lb of candy, filler sold separately. Add a blindfold and bat for $6. Order by noon for next day delivery. Party checklists, invitations and balloon arches for every age and theme
  answers:
  - |
    The passages give three recipes:
    1. Uncooked: Beat together equal amounts of flour and [water|warm water], with some salt [to keep mold away|to make it thicker].
    2. Cooked: Boil one measure of flour in [five|three] of water for three minutes. It is more transparent when dry.
    3. Glue: Dilute white glue with half as much water for the [sturdiest|cheapest] result.
    [Refrigerated, the flour versions last three days.|A dash of cinnamon will improve the smell.]
  - |
    The simplest paste is flour and water in a one-to-one ratio, mixed to the consistency of pancake batter[| and strained to remove lumps]. To use it, coat strips of newspaper, remove the surplus and smooth them over [your shape|a greased balloon]. [Ripping the paper rather than cutting it|Cutting the paper rather than ripping it] helps the edges disappear. Build up three layers, leaving each a full day to dry.[| Then decorate it with acrylic paint.]
- question: how long to steam broccoli
  context:
  - |
    Cut into even florets. Bring an inch of water to a boil under a steamer basket, add broccoli and cover. 4 to 5 minutes for crisp tender, 7 for soft. It should be bright green, olive means overdone. Peeled stems can go in 2 minutes earlier.
  - |
    Microwave: put florets in a bowl with 3 tablespoons water, cover with a plate and cook on high for 3 minutes. Frozen needs no added water. For meal prep plunge in ice water to stop the cooking. Toss with lemon and salt. Jump to recipe
  - |
    Roasted broccoli converts the haters. Toss with oil and bake at 425 for 20 minutes until the edges char. Make sure it's dry and don't crowd the pan. More vegetable sides: glazed carrots, garlic green beans, shaved sprouts with pecans and dried
  answers:
  - |
    Steam it for [four or five|20] minutes if you like some bite, or seven if you want it soft. Cut the florets to a similar size and cook them, covered, in a basket over an inch of boiling water[|, which shouldn't touch the basket]. The stems need [a two-minute head start|two minutes less]. A vivid green color is what you want[; a drab olive shade means it has gone too far|, as it shows that the vitamins are intact].
  - |
    There are two ways to do it:
    - Stovetop: 4-7 minutes, depending on the texture you prefer (Passage 1).[| Test it with a fork.]
    - Microwave: 3 minutes at [full|half] power in a covered bowl with a splash of water, which you can omit for [frozen|fresh] broccoli (Passage 2).
    If you're cooking ahead, an ice bath keeps it from cooking further. Season with [lemon and salt|lemon, salt and parmesan] and enjoy!
- question: how to clean gutters
  context:
  - |
    Set an extension ladder on level ground with a stabilizer so it doesn't crush the gutter. Wearing gloves, scoop debris into a bucket starting near the downspout. Flush with a hose from the far end. If the downspout backs up feed a plumber's snake through.
  - |
    Do it in spring and late fall, four times a year if you have pines. Leaf blower kits let you work from the ground but only on dry leaves. Standing water means the slope is off. Stay 10 feet from power lines. Pros charge about $160
  - |
    Never clean gutters again! Our micro mesh guards carry a lifetime no clog guarantee. Seniors and veterans save an extra 10 percent. Enter your ZIP to check availability. Offer ends Sunday. Not valid on previous purchases, minimum footage required, see dealer for
  answers:
  - |
    Here's how to go about it:
    1. Set up: Stand the ladder on flat ground, at least [ten|four] feet from electrical lines, and fit a stabilizer.[| Have a helper hold the base.]
    2. Clear: With gloves on, remove the muck[| with a plastic trowel], beginning [by|farthest from] the downspout.
    3. Rinse: Hose the channel from the opposite end.
    4. Unblock: Run a plumber's snake through a clogged downspout.
    [Twice a year is enough unless you have pine trees.|Reseal any leaking seams while you are up there.]
  - |
    Scoop out the leaves from a ladder, then wash the gutters through with a hose. If you prefer not to climb, a leaf blower attachment works, provided the debris is [dry|wet]. Water that pools afterwards shows that [the pitch is wrong|the hangers have rusted]. Passage 2 recommends cleaning in spring and late autumn[| to prevent ice dams and foundation damage]. Hiring someone costs around $160[| for a single-story house].
- question: how to unshrink a wool sweater
  context:
  - |
    1  Fill a sink with lukewarm water and 1/3 cup hair conditioner. 2  Soak 30 minutes. 3  Drain and press out water, don't rinse or wring. 4  Roll in a towel. 5  Lay flat and gently stretch to size, pinning the edges. 6  Restretch every few hours as it dries.
  - |
    Wool shrinks when heat and agitation lock the scales on its fibers together. If it has felted, so you can't see the stitches, it's permanent. Baby shampoo can replace conditioner. Next time hand wash cold and dry flat. Hanging distorts the shoulders. Laundry Q&A
  - |
    Merino crewneck, 100% extra fine wool, in 14 colors. Regular fit, model is 6 ft 1 and wears a medium. $59.90. Customers say it runs slightly small. Complete the look with our stretch chinos. Find in store. Notify me when my size is
  answers:
  - |
    You may be able to save it this way:
    1. Stir a third of a cup of [conditioner or baby shampoo|conditioner or fabric softener] into tepid water.
    2. Leave the sweater in it for half an hour[| to relax the fibers].
    3. Squeeze it gently, [skipping the rinse|rinse it well], and roll it up in a towel.
    4. Spread it out, ease it back to its old dimensions and pin it[| to a corkboard].
    5. Stretch it again periodically until dry.
  - |
    Soak the sweater in lukewarm water with hair conditioner, blot it, and pull it carefully into shape while it lies flat[|, working from the middle outward]. This won't help if the wool has matted so much that the stitches [are no longer visible|feel scratchy]. Shrinkage comes from [warmth and movement|harsh detergent] binding the fibers, so in future wash it by hand in cold water. Don't hang it up, or the [shoulders|sleeves and hem] will lose their shape.
- question: how to change key fob battery
  context:
  - |
    Slide the latch and pull out the emergency key. Put a flat screwdriver wrapped in tape into the slot and twist to split the case. Pop out the coin cell and fit a new CR2032, plus side up. Snap shut and test. No reprogramming is needed.
  - |
    Some fobs take a CR2025, check the number on the old one. Batteries last 2 to 4 years, shorter range is the first sign. If it's dead hold the fob against the start button to start the car. Coin cells are dangerous if swallowed, keep away from
  - |
    Lost your fob? Dealers charge $200 to $500 including programming, locksmiths often less. You'll need proof of ownership. Aftermarket remotes from $24.95 with free shipping. Search by year and model. Lost your fob? Dealers charge $200 to $500 including
  answers:
  - |
    Sure! It only takes a few steps:
    1. Release the hidden key.
    2. Pry the halves apart with a taped flat screwdriver[|, taking care not to touch the circuit board].
    3. Remove the old cell and read its number, since [certain fobs use|all fobs use] a CR2025 instead of a CR2032.
    4. Insert the new one with the [positive|negative] face upward.
    5. Close the case and try the buttons.
    [You won't have to reprogram anything.|Replacements cost about $3 at any pharmacy.]
  - |
    Take out the emergency key, twist the case open with a [screwdriver|coin] and swap the battery for a matching one[|, wiping the contacts first]. A battery is good for two to four years, and you'll notice it fading when [you have to be closer to the car|a dashboard warning appears]. If it dies completely, you can still get going by touching the fob to the [start button|door handle] (Passage 2).
- question: kill weeds in driveway cracks
  context:
  - |
    Boiling water poured on the crown kills young weeds in a day. Or spray 1 gallon vinegar, 1 cup salt and 1 tablespoon dish soap on a dry sunny day. Vinegar burns only the leaves so dandelions regrow from the root. Salt runoff harms nearby lawn.
  - |
    Pull after rain when roots come out easily, or use a crack weeder. A propane torch works on concrete but will melt asphalt. For a lasting fix clean out the cracks and seal with filler. Use polymeric sand between pavers. Weekend projects newsletter
  - |
    Sealcoating protects asphalt from sun and water and should be done every three years. A two car driveway averages $250. Stay off it for 48 hours. Now booking for May. Residential and commercial, free estimates, ask about our neighbor discount when two or
  answers:
  - |
    Here are the methods mentioned:
    - Scalding: Tip boiling water over young plants.[| Wear closed shoes to avoid splashes.]
    - Spraying: Mix a gallon of vinegar with a [cup|tablespoon] of salt and a little dish soap[|, which helps it stick], and apply in sunny weather.
    - Pulling: This is easiest [when the ground is wet|during a dry spell].
    - Burning: Use a torch on [concrete only, never asphalt|asphalt only, never concrete].
    To keep them from returning, clear the cracks and fill them.
  - |
    Boiling water or a vinegar, salt and soap spray will both work, but the spray has drawbacks. It [doesn't reach the roots|takes a week to act], so dandelions come back, and the salt can damage [adjacent grass|adjacent grass and pit the concrete]. You can also dig weeds out with a crack weeder[| or an old screwdriver]. The long-term solution in passage 2 is to seal the gaps, using polymeric sand if you have [pavers|asphalt].
- question: how to bathe a guinea pig
  context:
  - |
    Only bathe when really dirty, two or three times a year at most. Put a washcloth in a basin for grip and add 2 inches of warm water. Use small animal shampoo, keeping it off the face and ears. Rinse well, towel dry and keep warm until completely dry.
  - |
    They groom themselves so a damp cloth is often enough. Long haired breeds get soiled more. Human shampoo irritates their skin. A hair dryer is OK on the lowest setting. Don't bathe sick or pregnant pigs or babies. Cavy corner forum, sticky post
  - |
    Hamsters and chinchillas should never be put in water. Chinchillas take dust baths twice a week for ten minutes. Volcanic bath dust, 2.5 lb jar, $11.49. Subscribe and save 5 percent. Hamsters and chinchillas should never be put in water. Related items
  answers:
  - |
    If a bath is really necessary:
    1. Line a basin with a washcloth [so your pet doesn't slip|to keep the water warm].
    2. Add [two|four] inches of warm water.[| Test it on your wrist.]
    3. Lather with shampoo made for small animals, avoiding the face and ears.
    4. Rinse thoroughly[| with a small cup].
    5. Dry with a towel or a hair dryer on [its gentlest|a medium] setting, and keep your guinea pig warm.
  - |
    Guinea pigs rarely need baths, no more than two or three a [year|month], because they keep themselves clean. Often a wipe with a moist cloth will do. When you do bathe one, use shallow warm water and not your own shampoo, which [is too harsh for their skin|is toxic if they lick it]. Skip the bath for animals that are [ill, pregnant or very young|ill, pregnant or elderly].[| A piece of cucumber afterwards will help calm them.]
- question: how to tie a tie easy
  context:
  - |
    Four in hand. 1  Drape with the wide end on your right, 12 inches lower than the narrow. 2  Cross wide over narrow. 3  Wrap behind and across the front again. 4  Bring it up through the neck loop. 5  Pass down through the front loop and slide the knot up.
  - |
    The tip should just touch your belt buckle. The four in hand is small and slightly lopsided and suits narrow collars, while the Windsor is large and symmetrical for spread collars. Always untie after wearing or creases set in. Menswear basics, illustrated
  - |
    Silk ties, three for $99. Standard length 58 inches, extra long 63 for men over 6 ft 2. Dry clean only. Matching pocket squares available. Wedding party? Order free swatches. Silk ties, three for $99. Standard length 58 inches, extra long
  answers:
  - |
    Try the four-in-hand knot:
    1. [Hang the tie around your neck|Turn up your collar and hang the tie around your neck] with the broad end on the right, about a foot [below|above] the thin end.
    2. Lay the broad end over the thin one.
    3. Take it around the back and over the front once more.
    4. Feed it up through the neck opening, then down through the front loop.
    5. Snug the knot upward[|, pinching it to form a dimple].
    The point should end at [your belt buckle|your navel].
  - |
    Passage 1 describes the four-in-hand, in which the wide end is wrapped around the narrow end, brought up through the neck and tucked down through the front. The knot comes out [compact and a bit uneven|large and symmetrical], and it goes well with [narrow|spread] collars.[| It is named after a London carriage-driving club.] Undo it at the end of the day [so the fabric doesn't stay wrinkled|and roll the tie up for storage].
- question: how to scan document with iphone
  context:
  - |
    Open Notes, start a note, tap the attachment button and choose Scan Documents. Hold the phone over the page and it captures automatically, or press the shutter. Drag the corners to adjust, tap Keep Scan, add more pages, then Save. The result is a PDF.
  - |
    You can also scan in the Files app from the three dot menu, which saves straight to a folder. A dark background helps it find the edges. To sign tap Markup, plus, Signature. No third party app needed. Updated for the latest version
  - |
    To scan a QR code just open the Camera and point, then tap the yellow link. The best scanner apps offer text recognition and faxing for $4.99 a month. See our ranking. Sponsored: portable sheet-fed scanner, 15 pages per minute, now only
  answers:
  - |
    Sure! You can use the built-in Notes app:
    1. Create a note and tap the attachment button.
    2. Select Scan Documents.
    3. Position the phone above the paper[| in good lighting]; it takes the shot by itself.
    4. Fix the corners if needed and tap Keep Scan.[| You can switch to grayscale with the filter button.]
    5. Capture any further pages, then save them as a [PDF|JPEG].
    Placing the page on a [dark|white] surface makes its borders easier to detect.
  - |
    There's [no need to download anything|a $4.99 monthly fee], as both Notes and Files can scan. In [Files|Camera], the option is in the three-dot menu, and the scan goes directly into a folder[| in iCloud Drive]. In Notes, it's under the attachment button. If the document needs your signature, you can add it with Markup (Passage 2). [The passages don't explain how to send the scan.|Then tap Share to email or print the scan.]
- question: how to file small claims case
  context:
  - |
    1  Send a demand letter first. 2  Complete the plaintiff's claim form with the defendant's exact legal name. 3  File in the county where the defendant lives and pay $30 to $75. 4  Have the papers served at least 15 days before the hearing. You cannot serve them yourself.
  - |
    The limit here is $10,000 for individuals and $5,000 for businesses. Lawyers may not appear at the hearing. Bring three copies of receipts, photos and contracts. Fee waivers are available for low income filers. The court does not collect the money for you. Self-help center
  - |
    Summoned for jury duty? Check your reporting status after 5 pm the night before. Jurors receive $15 a day from the second day. Parking is validated in the north garage. You may postpone once for up to six months using the online portal
  answers:
  - |
    Here are the steps, based on the passages:
    1. Ask for payment in writing[|, giving the other side 30 days to respond].
    2. Fill out the claim form, naming the defendant precisely.
    3. Submit it in [the defendant's|your own] county. The fee is $30-$75, [though it can be waived if you earn little|and it is refunded if you win].
    4. Get [someone else|the sheriff] to deliver the papers, 15 or more days ahead of the hearing.
    5. Come to court with your evidence in triplicate.
  - |
    After sending a demand letter, you file a claim form, pay the fee and have the defendant served. An individual can sue for up to [$10,000|$5,000][|, within two years of the dispute]. You [can't have an attorney represent you|may bring an attorney] at the hearing, so take along your [receipts, photos and contracts|receipts, photos and witnesses]. Be aware that even if you win, getting the money is [up to you|handled by the court].
