# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: how to bake a sweet potato
  context:
  - |
    Heat oven to 400. Scrub the potatoes and prick each 5 or 6 times with a fork. Place on a foil lined sheet, unwrapped. Bake 45 to 50 minutes for medium, an hour for large, until a knife slides in. Prep 5 min Total 55 min
  - |
    In a hurry? Microwave a pricked sweet potato on high 5 minutes, turning once, and add 30 second bursts if needed. It won't be as sweet because slow heat is what turns the starch to sugar. In a hurry? Microwave a pricked sweet
  - |
    Store raw sweet potatoes in a cool dark cupboard for up to a month. Refrigerating makes the centers hard. What stores label as yams are nearly always sweet potatoes, true yams are starchy with rough bark-like skin. Produce guide, see what's in season
  answers:
  - |
    1. Set the oven to 400°F.
    2. Wash the potatoes[| and rub the skins with olive oil], then pierce them several times[| so that steam can escape].
    3. Lay them on a tray covered with foil, [without wrapping them|wrapping each one].
    4. Bake [medium|large] ones for 45-50 minutes. They are ready when a knife meets no resistance.
    [A microwave does the job in about five minutes, though with less sweetness.|Split them open and top with butter, cinnamon or a little brown sugar.]
  - |
    Passage 1 says to bake scrubbed, pricked sweet potatoes at 400 degrees[| on the middle rack] for anywhere from 45 minutes to an hour, depending on [size|variety]. Passage 2 offers a shortcut of five minutes in the microwave[|, wrapped in a damp paper towel], flipping once. The [oven|microwave] gives the sweeter result, since gradual cooking converts [starch into sugar|sugar into starch]. The last passage is about storage and isn't needed here.
- question: fix squeaky door hinge
  context:
  - |
    Close the door and tap the hinge pin up and out with a hammer and nail. Do one hinge at a time. Rub off rust with steel wool, coat the pin with white lithium grease and tap back in. Swing the door a few times and wipe drips.
  - |
    No grease? Bar soap, petroleum jelly or candle wax all work. Cooking oil quiets it for a while but turns sticky and collects dust. Silicone spray can be used without removing the pin. 8 household fixes you can do in five minutes, slide 3 of
  - |
    A door that rubs at the top corner is sagging. Replace one screw in the top hinge with a 3 inch screw that reaches the stud. Stripped holes can be packed with toothpicks and wood glue. Related questions. How do I plane a door
  answers:
  - |
    Here's how to silence the hinge:
    1. With the door [shut|open], knock out the pin using a hammer and nail. Work on a single hinge at once[| so the door doesn't fall].
    2. Scour away any rust with [steel wool|steel wool and vinegar].
    3. Lubricate the pin with white lithium grease and reinsert it.
    4. Move the door back and forth and [clean up the excess|tighten all the screws].
    [Soap, wax or petroleum jelly can stand in for the grease.|Repeat twice a year to keep the noise from returning.]
  - |
    The squeak can be cured by lubricating the hinge pin[|, as the noise comes from metal grinding on metal]. If you'd rather not take the pin out, use [silicone spray|candle wax]. Otherwise, remove it and apply lithium grease or a household substitute such as [bar soap|bar soap or hairspray]. Cooking oil is a poor choice, because it [gets tacky and attracts dust|goes rancid and starts to smell] (Passage 2). Let me know if you have other questions.
- question: how to clean grout
  context:
  - |
    Make a paste of 1/2 cup baking soda, 1/4 cup hydrogen peroxide and 1 teaspoon dish soap. Spoon onto the grout lines, wait 10 minutes, scrub with a stiff nylon brush and rinse. Wire brushes wear the grout away. Before and after photos below!
  - |
    Skip vinegar on marble or other natural stone, the acid etches it. Chlorine bleach can fade colored grout. Once clean, let dry 24 hours and apply a penetrating sealer, reapply once a year. Skip vinegar on marble or other natural stone, the
  - |
    Sanded grout is for joints wider than 1/8 inch, unsanded for narrower ones. Epoxy grout resists stains but is harder to work with. A 10 lb bag covers roughly 100 square feet. Use our calculator to estimate how much you need for your project
  answers:
  - |
    Sure! Try this method:
    1. Mix the cleaner: Combine half a cup of [baking soda|hydrogen peroxide] with a quarter cup of [peroxide|vinegar] and a teaspoon of dish soap.
    2. Apply: Spread it along the joints and leave for ten minutes.[| Test a hidden spot first.]
    3. Scrub: Use [a firm nylon brush|a firm nylon brush or an old toothbrush], not a wire one.
    4. Rinse.
    5. Protect: After a day of drying, put on a sealer[, and renew it annually|, and squeegee the tiles after each shower].
  - |
    Grout can be cleaned by scrubbing it with a paste of baking soda, peroxide and dish soap, then rinsing[| with a hot mop]. The passages list some things to avoid. Metal bristles erode the grout, [vinegar|bleach] damages stone such as marble, and chlorine bleach may [take the color out of tinted grout|release toxic fumes]. To finish, seal the lines [after they have dried for 24 hours|while they are still damp].[| A steam cleaner is another good option.]
- question: how to check engine oil level
  context:
  - |
    Park on level ground, switch off and wait 10 minutes for oil to drain back. Pull the dipstick, wipe it, push it fully in and pull again. The oil should be between the two marks. Some newer cars have no dipstick and show the level on the dash.
  - |
    If low add half a quart at a time through the filler cap, using the grade in your manual, and recheck. Overfilling can damage the engine. Milky oil may mean a coolant leak, see a mechanic. Dark oil by itself is normal. Car care 101
  - |
    Transmission fluid is checked with the engine running and warm. It should be red and not smell burnt. Coupon: $15 off any full synthetic oil change, up to five quarts. Not valid with other offers. No appointment necessary, stay in your car while we
  answers:
  - |
    1. Stop the car somewhere flat and leave the engine [off|running] for ten minutes.
    2. Take out the dipstick[|, which usually has a yellow handle,] and clean it.
    3. Reinsert it all the way, then withdraw it.
    4. Confirm that the oil line falls between the two markings.
    5. If it's short, pour in [half a quart|five quarts] at a time[| through a funnel] and measure again.
    [Don't add too much, as that can harm the engine.|Make this check once a month and before road trips.]
  - |
    You read the level from the dipstick after wiping and reinserting it, although [certain recent models|all newer cars] display it on the dashboard instead. Waiting ten minutes after shutting off [gives the oil time to settle|keeps you from burning your hands]. Look at the color too: [dark|milky] oil is nothing to worry about, whereas a [creamy look|creamy look or gritty feel] could signal leaking coolant and should be seen by a mechanic (passage 2).
- question: how to overseed a lawn
  context:
  - |
    1  Mow to 2 inches and bag the clippings. 2  Rake hard to expose soil. 3  Spread seed at 4 lb per 1,000 sq ft. 4  Apply starter fertilizer. 5  Water lightly twice a day until it sprouts. 6  Don't mow until new grass is 3 inches.
  - |
    Early fall is best for cool season grass, late spring for warm season. Ryegrass comes up in 5 to 10 days while bluegrass can take 3 weeks. Don't use crabgrass preventer, it stops grass seed too. Find your grass type by region using our
  - |
    Sod gives an instant lawn at 50 to 80 cents per square foot. Lay it within 24 hours of delivery, staggering the seams like bricks. Pallets cover 450 square feet. Farm pickup available Saturday mornings. Call for contractor pricing and delivery zones
  answers:
  - |
    Here is how to thicken your lawn with new seed:
    1. Cut the grass down to [two|three] inches and collect the cuttings.
    2. Rake vigorously [until bare earth shows|and run a core aerator over the area].
    3. Sow four pounds for every 1,000 square feet[|, in two passes at right angles].
    4. Feed with starter fertilizer.
    5. Sprinkle two times daily until seedlings appear.
    [Leave the mower alone until they are three inches tall.|Keep children and pets off the area for a month.]
  - |
    Timing comes first: overseed cool-season lawns in [early autumn|late spring][|, when the soil is warm and weeds are fading]. Mow short, rake, spread the seed and [fertilizer|a thin layer of compost], and keep it watered. [Ryegrass|Bluegrass] is the faster to emerge, at five to ten days. Stay away from crabgrass preventer, since it would block your new grass as well. Passage 3 is about sod, so I have not used it.
- question: remove tick from dog
  context:
  - |
    Wear gloves and part the fur. Grasp the tick with fine tipped tweezers as close to the skin as you can. Pull straight up slowly, don't twist. Clean the bite with antiseptic. Drop the tick in rubbing alcohol and keep it in case the vet wants to see it.
  - |
    Myth: burn it or smother it with nail polish. This can make the tick spit into the wound. If mouthparts stay in, leave them, they work out on their own. Watch for fever, limping or poor appetite over the next several weeks and call your
  - |
    Monthly chewable kills fleas within 8 hours and ticks within 48. For dogs 8 weeks and older. Prescription required. Beef flavor. Save 35% on your first autoship order. Use with caution in dogs with a history of seizures. See full product label for
  answers:
  - |
    Sure, here's the safe way to do it:
    1. Put on gloves and spread the coat to expose the tick.[| Ask someone to hold your dog still.]
    2. Grip it with pointed tweezers [right next to the skin|around the middle of its body].
    3. Draw it out gradually, [with no twisting|twisting as you go].
    4. Disinfect the spot[| and wash your hands well].
    5. Save the tick in alcohol [to show the vet if needed|and label the jar with the date].
    In the following weeks, look out for fever, lameness or loss of appetite.
  - |
    Use fine tweezers to pull the tick straight out, then apply [antiseptic|antibiotic ointment and a bandage]. Don't try heat or nail polish, which may cause it to [release saliva into the bite|burrow deeper]. Any mouthparts that break off [will come out by themselves|should be dug out with the tweezers]. Passage 2 advises monitoring your dog for several weeks for symptoms like limping or fever[|, which are signs of Lyme disease]. I hope your dog is okay!
- question: how to clean makeup brushes
  context:
  - |
    1  Wet the bristles under lukewarm water, pointing down. 2  Swirl in a drop of baby shampoo in your palm. 3  Rinse until water runs clear. 4  Squeeze out with a towel and reshape. 5  Dry flat with the head over the counter edge, overnight.
  - |
    Never dry them upright, water seeps into the ferrule and loosens the glue. Foundation and concealer brushes need washing weekly, powder brushes every two weeks. Sponges after every use, and toss them after 3 months. Never dry them upright, water seeps into the
  - |
    The 12 piece vegan brush set is back in stock! Includes angled blush, fan, crease and spoolie in a zip case. Was $48 now $29. Free sample with every order. Earn double points this weekend when you sign in to your rewards account
  answers:
  - |
    To wash your brushes:
    1. Hold them tip-down under [tepid|hot] water.
    2. Work a little [baby shampoo|baby shampoo and olive oil] through the bristles in your hand.
    3. Rinse until no more color comes out.
    4. Blot with a towel and smooth them back into shape.
    5. Lay them down overnight with the heads overhanging the counter[| so that air can circulate].
    [Standing them up while wet lets water weaken the glue.|Dirty brushes harbor bacteria that can cause breakouts.]
  - |
    Lather the bristles with baby shampoo[| on a textured silicone mat], rinse them well and leave them to dry [horizontally|upright]. As for how often, passage 2 recommends once a week for brushes used with [foundation or concealer|powder] and half as often for the others it mentions. Sponges should be cleaned each time you use them and thrown away after three months.[| A spray cleaner is handy between washes.]
- question: how to deadlift with barbell
  context:
  - |
    Stand with feet hip width, bar over the middle of the foot. Hinge and grip just outside the legs. Bend knees until shins touch the bar. Lift the chest to flatten the back, take a big breath and stand up, dragging the bar along your legs. Don't lean back at the top.
  - |
    Beginners: 3 sets of 5, once or twice a week, adding 10 lb each session while form holds. Wear flat shoes, cushioned running shoes are unstable. Rounding the lower back is the most common error. Beginners: 3 sets of 5, once or
  - |
    The Romanian deadlift starts from standing and the bar only goes to mid shin, with knees barely bent. It targets the hamstrings. Usually done lighter for 8 to 12 reps. Try our app free for 14 days and get custom programs built for your
  answers:
  - |
    Here's the technique, step by step:
    1. Stance: Place your feet [as wide as your hips|wider than your shoulders], with the bar above mid-foot.
    2. Grip: Bend at the hips and hold the bar just beyond your legs[|, using chalk if it slips].
    3. Set: Bring your shins to the bar and raise your chest so your spine is flat.
    4. Pull: Inhale deeply and rise, [keeping the bar in contact with your legs|squeezing your glutes and exhaling at lockout].
    5. Finish upright, without tilting backward.
    Newcomers can start with three sets of [five|8 to 12].
  - |
    Set up with the bar over your mid-foot, flatten your back and stand up with the weight close to your body.[| Warm up with an empty bar first.] The mistake people make most is [letting the lower back curve|leaning back at the top][|, which can herniate a disc]. Choose flat footwear, since padded trainers [don't give a steady base|add to the distance you lift]. Passage 2 suggests going up ten pounds per [workout|month], provided your technique stays sound.
- question: how to clear cache on android
  context:
  - |
    Open Settings, Apps and pick the app. Tap Storage, then Clear cache. This removes temporary files only. Clear data is different, it resets the app and signs you out. Menu names vary by manufacturer. Recent versions have no button to clear all apps at once.
  - |
    In Chrome tap the three dots, History, Clear browsing data. Choose a time range, tick Cached images and files and confirm. Some sites may load slower on your next visit. Untick cookies if you want to stay logged in. Give feedback about this article
  - |
    Phone battery draining fast? Lower screen brightness, shorten the screen timeout and turn on Battery Saver. Check which apps use the most under Settings, Battery. Batteries wear out after two to three years. Best phones with long battery life, ranked and
  answers:
  - |
    For an individual app:
    1. Go to Settings > Apps and select it.[| Tap Force stop first.]
    2. Open [Storage|Battery].
    3. Press Clear cache.
    Be careful not to hit Clear data, which [logs you out and starts the app afresh|also deletes the photos in your gallery]. The labels may look different depending on your phone's brand. On newer Android versions, you [have to do this one app at a time|can clear all apps at once].[| Doing it every few months keeps the phone fast.]
  - |
    The passages describe two kinds of cache. An app's cache is emptied from its Storage page in Settings, and [nothing but temporary files is deleted|doing so often fixes crashes] (Passage 1). For Chrome, open the three-dot menu, go to History > Clear browsing data, pick a period[| such as "All time"] and select cached images and files (Passage 2). Leave cookies [unchecked|checked] to remain signed in. Afterwards, a few websites might be [more sluggish|faster] the next time you open them.
- question: how to get a document notarized
  context:
  - |
    Fill in the document but do not sign it. Bring it with an unexpired government photo ID. The notary checks your identity, watches you sign, then adds a seal and logs it in a journal. All signers must appear. Notaries can't give legal advice.
  - |
    Many banks notarize free for account holders. Shipping stores charge $5 to $15 per signature. Mobile notaries come to you and add a travel fee. Online notarization by video costs about $25 and is allowed in most states. Last updated March. Advertiser disclosure
  - |
    Become a notary in four steps. Applicants must be 18, pass a background check and buy a surety bond. Commissions last four years. Our all-in-one package includes the training course, stamp and journal. Select your state to see pricing and get started
  answers:
  - |
    Sure! Here is what you need to do:
    1. Complete the paperwork, [leaving the signature blank|including your signature].
    2. Find a notary, for instance at [a bank or shipping store|a bank, library or shipping store].[| Call ahead to make an appointment.]
    3. Show a current government-issued photo ID[|, such as a military or tribal card].
    4. Sign while the notary looks on.
    5. The notary will then stamp the document and record it.
    [Everyone who is signing has to attend.|Some documents also require two witnesses.]
  - |
    Take the unsigned document and valid photo ID to a notary, who will verify who you are[| and have you swear an oath] before witnessing your signature. Costs differ. [Your own bank may well do it for nothing|Every bank does it free for anyone], shipping stores ask $5-$15 for each [signature|page], and a video session runs about $25 in the states that permit it. A mobile notary will visit you [for an added travel charge|on evenings and weekends].
- question: how to tie dye a shirt spiral
  context:
  - |
    1  Start with a damp 100% cotton shirt laid flat. 2  Pinch the center and twist into a disc. 3  Put on 3 rubber bands to make six wedges. 4  Squirt a color on each wedge, flip and repeat. 5  Seal in a plastic bag 8 to 24 hours.
  - |
    Rinse in cold water with the bands still on, then remove them and keep rinsing till clear. Wash alone in hot water the first time. Don't put opposite colors like purple and yellow side by side, they make brown. Polyester won't take the dye well
  - |
    Summer camp craft week runs July 8 to 12 for ages 7 and up. Projects include friendship bracelets, clay pots and tie dye. $140 per child, materials included. Please pack a lunch and a water bottle. Spaces are limited so register early at the
  answers:
  - |
    1. Spread out a [moist|dry] all-cotton shirt[| on a table covered with plastic].
    2. Grab the middle and wind it into a flat coil.
    3. Secure it with [three|six] rubber bands, forming six slices.
    4. Dye each slice on both sides[|, pushing the nozzle deep into the folds].
    5. Bag it for at least eight hours.[| The longer it sits, the brighter it gets.]
    6. Rinse in cold water, first with the bands on and then without.
    Launder it by itself the first time. Have fun!
  - |
    A spiral is made by twisting the shirt from its center[| with a fork], banding it into wedges and coloring each one. Keep opposites such as purple and yellow apart, [or you'll get brown|or the pattern will blur]. After it has rested in a bag for up to a day, rinse it in [cold|hot] water and give it a separate wash. Stick to cotton, as [polyester absorbs the dye poorly|polyester and wool absorb the dye poorly].
- question: how to poach an egg
  context:
  - |
    Bring 3 inches of water to a bare simmer and add a tablespoon of vinegar. Crack the egg into a cup. Stir a gentle whirlpool and slip the egg into the middle. Cook 3 minutes for runny, 5 for firm. Lift out with a slotted spoon.
  - |
    The real secret is fresh eggs, whose whites are tighter. Drain older eggs in a sieve for 30 seconds to get rid of wispy bits. Poached eggs can be held in ice water in the fridge up to 2 days and rewarmed in hot water. 87 comments
  - |
    Hollandaise in the blender: 3 yolks, 1 tablespoon lemon juice and a stick of hot melted butter poured in slowly. Season with cayenne. Serve straight away over toasted muffins and ham. More brunch ideas for a crowd, including make-ahead casseroles and
  answers:
  - |
    Here's how to poach an egg:
    1. Heat the water: You want three inches, [barely bubbling|at a rolling boil], with a spoonful of [vinegar|lemon juice].[| The acid helps the white set.]
    2. Ready the egg: Break it into a cup.
    3. Swirl: Get the water spinning and slide the egg into the center.
    4. Time it: Allow [three|five] minutes for a liquid yolk.
    5. Remove: Scoop it out with a slotted spoon[| and drain it on a paper towel].
  - |
    Slip the egg into gently swirling, simmering water with some vinegar[| and salt] and cook for three to five minutes, depending on how set you like it. According to passage 2, [fresher|older] eggs work best because their whites hold together better; [straining|chilling] the others for half a minute removes the stringy parts. You can also make them [a couple of days|a week] ahead, keep them chilled in ice water and reheat them in hot water[| for about 20 seconds].
- question: unjam garbage disposal humming
  context:
  - |
    A hum means the motor has power but the plate is stuck. 1  Unplug the unit. 2  Insert a 1/4 inch hex key in the hole on the bottom and work it back and forth. 3  Remove the object with tongs, never your hand. 4  Press the red reset button. 5  Run cold water and test.
  - |
    If there's no hex socket, push the plate round from above with a wooden spoon handle. No sound at all points to a tripped breaker. Don't pour chemical drain cleaner in, it damages the seals. Answered by a verified technician, 6 years ago
  - |
    To freshen a smelly disposal grind a cup of ice with coarse salt followed by lemon peel. Keep out grease, bones, celery and pasta. Units last about ten years. Shop half and three-quarter horsepower models with quiet insulation, installation available from $129
  answers:
  - |
    Humming tells you that [the grinding plate is jammed|the breaker has tripped]. To free it:
    1. Disconnect the power.
    2. Fit a quarter-inch hex key into the underside and wiggle it both ways.[| One is often taped to the unit.]
    3. [Fish out the obstruction with tongs|Shine a flashlight inside and fish out the obstruction with tongs], keeping your fingers out.
    4. Push the red reset button[| after letting the motor cool for ten minutes].
    5. Try it with [cold|hot] water flowing.
  - |
    Unplug the disposal and turn it by hand using a hex key in the bottom socket. On models that lack one, you can nudge the plate from the top with [the handle of a wooden spoon|a long screwdriver] (passage 2). Pull out whatever was caught[|, often a bottle cap or fruit pit], then reset and test. Avoid chemical drain openers, which [are hard on the seals|can splash back and burn you]. [If the unit is completely silent, check the breaker.|If it still hums, the motor has burned out.]
- question: get sweat stains out of white shirts
  context:
  - |
    Mix equal parts baking soda, hydrogen peroxide and water. Rub into the underarms and leave 30 minutes, then wash in the warmest water the label allows. Check before drying as dryer heat sets the stain. Peroxide is for whites only. Tested by our lab
  - |
    Yellow marks come from sweat reacting with the aluminum in antiperspirant. Chlorine bleach makes them worse. For old stains soak overnight in oxygen bleach. Let antiperspirant dry before you dress. Yellow marks come from sweat reacting with the aluminum in
  - |
    The best white tees we tried this year, from $12 to $95. We washed each ten times and scored them on shrinkage, softness and how see-through they were. Our top pick has a relaxed fit and comes in sizes XS to 3X. Keep scrolling
  answers:
  - |
    Sure! Here's a method from the passages:
    1. Blend the same amount each of baking soda, [peroxide|vinegar] and water.
    2. Work it into the stained areas[| with a soft brush] and wait half an hour.
    3. Launder as hot as the care tag permits.
    4. Inspect the shirt before it goes in the dryer, [because heat makes the mark permanent|or hang it in the sun to whiten it].
    Stubborn, older stains can be left overnight in [oxygen|chlorine] bleach.[| Crushed aspirin also works well.]
  - |
    The yellowing is caused by perspiration combining with [aluminum from antiperspirant|bacteria on the skin]. Treat it with a baking soda and peroxide mixture for 30 minutes before washing, but [don't use this on colored clothes|don't use this on silk or wool]. Chlorine bleach will [only deepen|gradually lift] the discoloration. To prevent new marks, passage 2 suggests [waiting for your antiperspirant to dry before putting a shirt on|wearing an undershirt and washing shirts soon after use].
- question: how to change a flat tire
  context:
  - |
    1  Pull onto firm flat ground, hazards and parking brake on. 2  Loosen lug nuts half a turn before lifting. 3  Jack at the marked point until the tire is 6 inches up. 4  Swap the wheel and hand tighten. 5  Lower and tighten fully in a star pattern.
  - |
    Compact spares are good for about 50 miles at no more than 50 mph and need 60 psi. Never put any part of your body under a car held only by a jack. Many new cars come with a sealant kit in place of a
  - |
    Roadside membership from $64 a year includes towing up to 5 miles, lockout service and fuel delivery. Upgrade for 100 mile towing. Coverage follows you in any car, as driver or passenger. Join today and add a family member for half price. Restrictions apply.
  answers:
  - |
    1. Get safe: Stop on solid, level ground with the flashers on and the brake set.[| Put wedges behind the wheels.]
    2. Crack the nuts: Give each a half turn [while the car is still down|once the car is in the air].
    3. Raise the car: Use the designated jacking spot, and stay out from underneath.
    4. Fit the spare: Do the nuts up by hand.
    5. Finish: Let the car down and tighten in a [star|clockwise] sequence[| to 100 foot-pounds].
    On a compact spare, stay at or below [50|60] mph.
  - |
    After parking safely, slacken the lug nuts[| with the wrench from your trunk], jack the car until the tire clears the ground by six inches, and put on the spare. Final tightening is done [after|before] you lower the vehicle. Passage 2 cautions that a compact spare is only meant for roughly [50|100] miles[|, as it has very little tread]. It also points out that [plenty of|all] new cars are supplied with a sealant kit.
- question: how to start a compost pile
  context:
  - |
    Pick a shady spot on bare soil. Layer three parts browns (dry leaves, cardboard, straw) to one part greens (vegetable scraps, grass, coffee grounds). Aim for a heap 3 feet each way. Keep damp as a wrung out sponge and turn weekly. Ready in 3 to 6 months.
  - |
    Leave out meat, dairy and pet waste. Smells bad? Too wet, add browns. Nothing happening? Too dry or short on greens. Finished compost is dark and crumbly. City residents can collect a free bin on the first Saturday of the month with proof of
  - |
    Worm bins suit apartments. Start with one pound of red wigglers in moist shredded newspaper and keep between 55 and 77 degrees. They dislike citrus and onion. Harvest castings every four months. Order live worms, ships Mondays only, not available in all states
  answers:
  - |
    Getting started is simple:
    1. Choose a place [out of the sun|in full sun], directly on the earth.[| Begin with a layer of twigs for drainage.]
    2. Stack up three times as much [brown material as green|green material as brown]. Greens include [vegetable scraps and coffee grounds|vegetable scraps, eggshells and tea bags].
    3. Keep it slightly moist.
    4. Mix it once a week[| to let oxygen in].
    Don't add meat, dairy or animal droppings. You should have compost within three to six months.
  - |
    According to passage 1, you build a heap about a yard in each direction from dry materials and fresh scraps[|, chopped small to speed things up], then water and turn it regularly. Passage 2 says to exclude meat and dairy[|, which attract rats]. A foul odor means there is [too much|too little] moisture, which you fix with more browns. [You'll know it's done when it is dark and crumbles easily.|The center should heat up to around 140 degrees.] For an apartment, a worm bin is an alternative.
- question: how to introduce two cats
  context:
  - |
    Keep the new cat in its own room for the first week with food, water and litter. Swap bedding daily so they learn each other's scent. Then feed on opposite sides of the closed door. Next let them see each other through a baby gate. Finally allow short supervised visits.
  - |
    Some hissing is normal. If they fight, separate with a piece of cardboard, not your hands, and go back a step. Provide one litter box per cat plus one extra. The process may take weeks or months. Donate now to help shelter pets
  - |
    Introducing a dog to a cat: keep the dog on a leash and give the cat a high perch to escape to. Reward the dog for looking away. Don't leave them alone together for the first month. Browse adoptable animals near you by age and
  answers:
  - |
    Take it slowly, in this order:
    1. Separate: Give the [newcomer|resident cat] a room of its own for a week.
    2. Share smells: Exchange their bedding every day[| and plug in a pheromone diffuser].
    3. Share mealtimes: Put their bowls on either side of the shut door[|, moving them closer each day].
    4. Allow a look: Use a baby gate.
    5. Let them meet: Keep it brief and [stay present|keep both on a leash].
    [With two cats, you'll want three litter boxes.|Have the new cat checked by a vet beforehand.]
  - |
    The cats should get to know each other by smell first, then by sight, and only then face to face[|, because cats are territorial]. A bit of hissing [is no cause for alarm|means you must start over]. Should a real fight break out, slide [some cardboard|your hands] between them and return to the previous stage. Be patient, as it can be a matter of weeks or even months.[| Kittens usually adjust faster than adults.]
- question: how to cut your own bangs
  context:
  - |
    Always cut dry, wet hair shrinks up. Section a triangle from the top of the head to the outer ends of the brows and clip the rest back. Hold loosely between two fingers and cut just below the brows. Then snip upward into the ends to soften.
  - |
    Use hair shears, kitchen scissors are too dull and cause split ends. Take off 1/4 inch at a time. For curtain bangs part in the middle and cut at an angle from nose to cheekbone. Trim every 3 weeks. Watch the tutorial, 6:40
  - |
    Growing out bangs takes four to six months as hair grows about half an inch a month. Headbands, twists and bobby pins help through the awkward stage. 20 celebrity styles to show your stylist at your next appointment. Sign up for beauty news
  answers:
  - |
    Sure! Here's how to do it at home:
    1. Begin with [dry|wet] hair and proper shears[|, in front of a well-lit mirror].
    2. Mark off a triangle reaching the outer tips of your eyebrows, and pin everything else away.
    3. Hold the section [without tension|tightly] and cut slightly [under|above] brow level, a quarter inch at a time.
    4. Point the scissors up and nick the ends for a softer edge.[| Style with a round brush.]
  - |
    Cut bangs while they're dry, since damp hair [ends up shorter|tears more easily]. Passage 1 has you section a triangle[|, comb it forward and twist it once], cut below the brows and then soften the line. Passage 2 advises against kitchen scissors, whose blunt blades lead to split ends. For a curtain style, make a center part and slant the cut from your nose to your [cheekbone|jaw]. They will need tidying every [three weeks|four to six months].
- question: how to add page numbers in google docs
  context:
  - |
    Click Insert, Page numbers and pick one of four layouts: top or bottom right, with or without a number on the first page. Choose More options to start from a different number. Page count adds the total, for Page 2 of 9 style. Help Center
  - |
    To begin numbering on page 3 put the cursor at the end of page 2 and go to Insert, Break, Section break (next page). Untick Link to previous in the new footer. Page numbers aren't available in pageless format, switch under File, Page setup. 31 upvotes
  - |
    To see word count press Ctrl+Shift+C. Tick Display word count while typing to keep it in the lower left corner. Headers, footers and footnotes are not counted. To see word count press Ctrl+Shift+C. Ten more shortcuts every student should know about
  answers:
  - |
    1. Open the [Insert|File] menu and choose Page numbers.
    2. Select one of the four designs. They put the number at the upper or lower [right|left], and some skip the first page[|, which is useful for a cover sheet].
    3. For a different starting value, click More options.[| Then press Apply.]
    If you can't use the feature, your document may be pageless; [change that in Page setup|try reloading it in another browser]. Hope that helps!
  - |
    Go to Insert > Page numbers and pick a layout[|; the numbers update automatically as you type]. To show how many pages there are overall, add [Page count|word count]. If numbering should only begin on the third page, passage 2 says to put a section break at the end of page [two|three] and turn [off|on] Link to previous in the footer that follows. [The passages don't give steps for the phone app.|The steps are the same in the phone app.]
- question: how to forward mail when moving
  context:
  - |
    Submit a change of address online or at the post office. Online there is a $1.10 identity check charged to your card. In person it's free with photo ID. Choose individual, family or business and a start date. Allow up to 2 weeks for mail to start arriving.
  - |
    First class mail is forwarded for 12 months, magazines for 60 days. Marketing mail is not forwarded. Keep the confirmation code to edit or cancel. Beware lookalike sites charging $40 or more. You still need to tell your bank and other senders yourself
  - |
    Going on vacation? Hold mail for 3 to 30 days at no charge. Pick it up or have it all delivered when you return. Requests can be made up to a month ahead. Quick tools: track a package, buy stamps, schedule a pickup, find
  answers:
  - |
    Here's how to have your mail follow you:
    1. File a change of address. It costs [$1.10|$40] on the web, or nothing at the counter if you show [photo ID|photo ID and your new lease].
    2. Say whether it's for one person, a household or a company, and when it should begin.
    3. Save your confirmation code [in case you need to make changes|and watch for a welcome kit with coupons].
    4. Notify your bank and others directly.
    Forwarding lasts a year for first class mail[|, and you can pay to extend it].
  - |
    You can request forwarding online or at a post office[| by asking for Form 3575]. It may be two weeks before anything reaches the new address. Not everything is treated alike: magazines are sent on for [about two months|12 months], while advertising [isn't sent on at all|is sent on for 30 days]. Passage 2 also warns about copycat websites that [charge $40 and up|steal your identity].[| Packages may need extra postage.]
