# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: how long to smoke ribs
  context:
  - |
    The 3-2-1 method for spare ribs at 225: 3 hours in the smoke, 2 hours wrapped in foil with apple juice, 1 hour unwrapped with sauce. Peel the membrane off the back and apply rub first. Hickory or cherry wood. Pitmaster tips, print
  - |
    Baby backs are leaner so 3-2-1 turns them to mush. Go 2-2-1. I judge by the bend test, pick the rack up with tongs and if the surface cracks they're done. Meat pulls back about 1/4 inch from the bone ends. Joined 2016, 2,304 posts
  - |
    Smoked brisket takes around 90 minutes per pound and often stalls near 160 degrees. Wrap in butcher paper and pull at 203. Rest in a cooler for two hours. Shop pellets, rubs and thermometers, free shipping over $75 for a limited time
  answers:
  - |
    Spare ribs take [six|five] hours at 225°F:
    1. Prep: Remove the membrane and season[|, using mustard as a binder].
    2. Smoke: Three hours over hickory or cherry[|, spritzing every 45 minutes].
    3. Wrap: Two hours in [foil|butcher paper] with apple juice.
    4. Glaze: A final hour uncovered, with sauce.
    Baby backs have less fat, so cut the first stage by an hour. [They're ready when the surface splits as you lift the rack.|Rest the rack for 15 minutes before you slice it.]
  - |
    That depends on the cut. Passage 1 gives a 3-2-1 schedule for spare ribs, while passage 2 recommends five hours in total for baby backs, which [would get too soft|would dry out and burn] with the longer cook. To check for doneness, raise the rack with tongs and look for cracking[|, or probe for 195 degrees]. The meat should also have shrunk [a quarter inch|a full inch] from the tips of the bones. The figure of 90 minutes per pound applies to [brisket|spare ribs]. Happy smoking!
- question: how to find a stud without stud finder
  context:
  - |
    Studs are usually 16 inches apart on center, 24 in some older homes. Outlets are nailed to the side of a stud so start there and measure. Knock along the wall, hollow means empty and a solid thud means wood. Confirm with a thin finish nail.
  - |
    Slide a strong magnet over the wall until it catches on a drywall screw. Find two or three in a vertical line to be sure. A flashlight held flat against the wall shows dimples where screws are. Magnets are less reliable on plaster and lath
  - |
    No stud where you need it? Plastic anchors hold about 10 lb, screw-in anchors 50 and toggle bolts 100. TVs should always go into studs. See our guide to hanging heavy mirrors. No stud where you need it? Plastic anchors hold about
  answers:
  - |
    You have a few options:
    - Tap the wall: A [dull|hollow] sound marks a stud.
    - Measure: Start from [an outlet|an outlet or a window frame], as studs typically come every 16 inches.
    - Use a magnet: It will cling to the drywall screws.[| Hanging it from a string makes this easier.]
    - Use a light: Shine it along the surface to reveal small dents over the screws.
    [Drive in a slim nail to verify the spot.|Watch out for pipes and wires before you drill.]
  - |
    According to passage 2, a powerful magnet will locate screws, and a few of them lined up [one above another|side by side] indicate a stud. This works less well on [plaster and lath|plaster, tile and brick]. Passage 1 suggests knocking and measuring instead. The normal spacing is 16 inches, though [certain older houses|all older homes] use 24.[| Each stud is an inch and a half wide.] Once you think you have one, test it with a finish nail[| and mark it in pencil].
- question: how to clean front load washer smell
  context:
  - |
    1  Pull back the rubber door gasket and wipe out the gunk with diluted vinegar. 2  Remove the detergent drawer and soak it. 3  Run an empty hot cycle with 2 cups vinegar. 4  Run a second with 1/2 cup baking soda in the drum. Repeat monthly.
  - |
    People forget the drain filter behind the little panel at the bottom front. Put a pan under it, water will come out. Clean every 3 months. Leave the door ajar between loads and use only 2 tablespoons HE detergent, excess suds feed mildew. Helpful (208)
  - |
    Dryer taking too long? Clean the lint screen after each load and the vent duct yearly. Crushed foil hoses restrict airflow and are a fire risk. Schedule a repair online and save $20. We service all major brands, parts guaranteed for one year
  answers:
  - |
    Sure! To get rid of the odor:
    1. Door seal: Clean inside its folds with watered-down [vinegar|bleach].
    2. Dispenser: Take it out and let it soak[| for 20 minutes in soapy water].
    3. Drum: Do two empty washes, one with [two cups|half a cup] of vinegar and another with baking soda.
    4. Filter: Open the lower front panel and clear it, [with a pan ready for the water|checking for coins and hair].
    Going forward, [let the door stand slightly open|take wet laundry out promptly] and go light on detergent.
  - |
    Wipe the gasket, soak the drawer and run hot cycles with vinegar and then baking soda[|, which neutralizes odors]. This should be done [once a month|every 3 months]. The drain filter is often overlooked and needs attention four times a year.[| Unplug the machine before opening it.] Passage 2 also recommends limiting HE detergent to two tablespoons[| and giving up fabric softener], because too much foam encourages mildew. Passage 3 is about dryers and is not relevant.
- question: clean corroded car battery terminals
  context:
  - |
    Wear gloves and eye protection. Disconnect the negative cable first, then positive. Mix 1 tablespoon baking soda in a cup of water, pour on and scrub with a wire brush. Rinse, dry, and reconnect positive first. A smear of dielectric grease slows new corrosion.
  - |
    Crust on the positive post often means overcharging, on the negative undercharging. Cola works in a pinch but leaves a sticky mess. You may lose radio presets when the battery is disconnected. If the case is swollen or leaking replace the battery. Top comment
  - |
    To clean leaked AA batteries out of a remote use a cotton swab with vinegar or lemon juice, since the residue is alkaline. Let dry fully before putting in new ones. Recycle old cells at a drop-off point. Enter your postcode to find the
  answers:
  - |
    1. Protect your hands and eyes.
    2. Unhook the cables, starting with the [negative|positive] one[|, using a 10 mm wrench].
    3. Apply [a baking soda solution|vinegar or lemon juice] and scour with a wire brush.[| The fizzing shows that the acid is being neutralized.]
    4. Rinse and dry the posts.
    5. Reattach the cables in the opposite order.
    6. Add a little dielectric grease [to hold off further buildup|to improve the flow of current].
    A battery that bulges or leaks should be replaced.
  - |
    With both cables removed, scrub the terminals using a tablespoon of baking soda dissolved in a cup of [water|distilled water]. Cola will do if you have nothing else, although it [leaves things sticky|eats into the metal]. Be prepared for your [saved radio stations|saved radio stations and seat settings] to be wiped. Passage 2 adds that the location of the deposits is a clue: buildup on the positive side frequently indicates [too much|too little] charging.[| Have the alternator tested if it returns.]
- question: how to propagate pothos in water
  context:
  - |
    Cut a 4 to 6 inch piece just below a node, the brown bump on the stem. Strip the lowest leaves. Stand in a jar with the node under water, in bright indirect light. Change water weekly. Roots show in 10 days or so. A leaf with no node will never root.
  - |
    Pot up when roots are 2 inches long, usually after a month. The longer they stay in water the harder the switch to soil. Plant several cuttings together for a fuller pot. Variegated kinds root more slowly. Note pothos is toxic to cats and
  - |
    Succulent leaves should be left to callus for three days then laid on dry cactus mix. Mist occasionally. Tiny rosettes form in a few weeks. Not every leaf will take. Follow us for daily plant tips and tag your photos to be featured
  answers:
  - |
    Here are the steps:
    1. Take a cutting: Snip four to six inches of vine right [under|above] a node[|, using sterilized scissors].
    2. Trim: Pull off the bottom leaves[| so they don't rot].
    3. Root: Submerge the node and set the jar somewhere bright but out of direct sun.
    4. Maintain: Refresh the water [every seven days|every 10 days].
    5. Plant: Move it to soil once the roots reach two inches.
    [Grouping a few cuttings gives a bushier plant.|Keep the soil moist for the first two weeks.]
  - |
    Place a stem cutting in a jar of [water|filtered water], making sure it includes a node, since [nothing will grow roots without one|that is where the plant stores its food]. Expect the first roots in about [ten days|three days] and a plant ready for potting in about a month; variegated types [lag behind|are quicker]. Don't delay too long, or it will have more trouble adapting to soil.[| A little rooting hormone can speed things along.]
- question: get skunk smell off dog
  context:
  - |
    Mix 1 quart 3% hydrogen peroxide, 1/4 cup baking soda and 1 teaspoon dish soap. Work into the dry coat keeping away from the eyes. Leave 5 minutes, rinse, then wash with dog shampoo. Left longer it can lighten fur. Don't store the mix, a closed bottle may burst.
  - |
    Tomato juice only masks the odor. Keep the dog outside and don't hose him first, water spreads the oil. If eyes are red flush with cool water and call the vet. Same if he was bitten, skunks can carry rabies. Tomato juice only masks
  - |
    Skunks den under porches and sheds and are most active at dusk. Secure trash cans and bring pet food indoors. Humane trapping and exclusion from $195. Serving the tri-county area for over 20 years. Request your free inspection using the form below
  answers:
  - |
    Sorry to hear about your dog! Here's what to do:
    1. Keep him outdoors, and [don't wet him yet|hose him down first].[| Put on old clothes and rubber gloves.]
    2. Combine a quart of 3% peroxide with a quarter cup of baking soda and a [teaspoon|cup] of dish soap.
    3. Rub it through his fur, avoiding the eyes.
    4. Rinse after five minutes, [since it may bleach the coat|since it may burn the skin].
    5. Follow up with dog shampoo[| and dry him in a warm room].
  - |
    The recommended remedy is a fresh mixture of peroxide, baking soda and dish soap, applied to dry fur. Throw out what you don't use, as a sealed container [could explode|loses its strength in an hour]. Tomato juice [just covers up|removes] the smell. Contact your vet if the dog [has red eyes|is vomiting or has red eyes] or was bitten, given the risk of rabies (Passage 2).[| A faint odor may come back whenever he gets wet.]
- question: how to use retinol for beginners
  context:
  - |
    Start with 0.25% two nights a week. Wash, wait until skin is fully dry, and apply a pea sized amount to the whole face avoiding the eyelids. Follow with moisturizer. Build to every other night after a month. Wear SPF 30 each morning. Dermatologist reviewed
  - |
    Flaking and redness are common for the first 4 weeks. Sensitive skin can try the sandwich method, moisturizer before and after. Don't use on the same night as exfoliating acids. Not for use in pregnancy. Results take about 12 weeks. Results take about
  - |
    Vitamin C serum is applied in the morning and helps brighten dark spots. Look for 10 to 20 percent in an opaque bottle and discard it if it turns brown. Our 14 favorites at every price, including a drugstore find under fifteen dollars
  answers:
  - |
    Ease into it like this:
    1. Choose a [0.25%|10 percent] product and use it twice weekly at night.[| Do a patch test first.]
    2. Cleanse and let your face dry completely.
    3. Spread on a pea-sized dab, staying off the [eyelids|eyelids, lips and neck].
    4. Moisturize.
    5. Put on sunscreen every morning[|, because retinol makes skin burn more easily].
    After a month you can move up to alternate nights. [Don't use it if you're expecting a baby.|It works by boosting collagen and cell turnover.]
  - |
    Beginners should apply a small amount of low-strength retinol two evenings a week, followed by [moisturizer|a ceramide moisturizer]. Some peeling and redness is typical during the first [month|12 weeks]. If your skin is easily irritated, [layer moisturizer both under and over it|rinse it off after half an hour]. Keep [exfoliating acids|exfoliating acids and benzoyl peroxide] for other nights. According to passage 2, it will be around three months before you see a difference.
- question: how to stretch tight hamstrings
  context:
  - |
    Lie on your back and loop a towel around one foot. Raise the leg, knee slightly bent, until you feel a pull behind the thigh. Hold 30 seconds, 3 times each leg. Keep the other leg flat. Don't bounce. Patient handout, page 2
  - |
    Standing version: put your heel on a low step and lean forward from the hips with a straight back for 20 seconds. Stretch after exercise or a 5 minute walk, when muscles are warm. Tingling down the leg suggests the sciatic nerve, stop and get
  - |
    For the quads stand on one leg and pull your heel toward your buttock, holding a chair for balance. For calves lean into a wall with the back heel down. Book a physiotherapy assessment online, no referral needed, evening appointments available at both clinics
  answers:
  - |
    The passages describe two stretches.
    Lying down: Hook a [towel|towel or resistance band] over your foot and lift that leg with [a soft|a locked] knee. Stay there for half a minute[|, breathing slowly], and do three rounds per side.
    Standing: Rest your heel on a low step and tip forward, spine straight, for [20|30] seconds.
    Do them once you've warmed up, and hold still instead of bouncing. [Stop if you notice tingling.|You should see improvement within a month.]
  - |
    Warm up first, for example with a short [walk|bike ride]. Then lie on your back and use a towel to raise one leg until the back of the thigh feels stretched, leaving the other leg [on the floor|bent]. Hold for 30 seconds.[| Doing this daily can relieve lower back pain.] A pins-and-needles feeling along the leg may involve the sciatic nerve and is a reason to [stop|stretch further]. The heel-to-buttock move in passage 3 is for the [quads|calves], not the hamstrings.
- question: how to make drop down list in excel
  context:
  - |
    1  Select the cells. 2  On the Data tab click Data Validation. 3  Under Allow choose List. 4  In Source type the items separated by commas or select a range. 5  Make sure In-cell dropdown is ticked and click OK. Try it! Download the sample workbook
  - |
    Put your items in a table and the list updates itself when you add more. The Error Alert tab controls what happens on other entries, Stop blocks them while Warning lets them through. To remove the list open Data Validation and press Clear All.
  - |
    Conditional formatting colors cells by value. On the Home tab pick Conditional Formatting, Highlight Cells Rules. Use Manage Rules to change the order. Master spreadsheets in 30 days with our video course, now 60% off, over 90,000 students enrolled so far
  answers:
  - |
    Sure! Here's how to create one:
    1. Highlight where you want the list.
    2. Open Data Validation from the [Data|Home] tab.
    3. Set Allow to List.
    4. Enter your choices with [commas|semicolons] between them, or point to a range[| on a hidden sheet].
    5. Check that In-cell dropdown is on, then confirm.[| You can add a hint on the Input Message tab.]
    Tip: [If the choices are kept in a table, new ones show up automatically.|If you copy the cell, the list is pasted along with it.]
  - |
    Drop-downs are made with Data Validation: choose List and fill in the Source box (passage 1).[| They help keep data consistent and prevent typos.] You can decide how to handle values that aren't on the list under Error Alert, where [Stop|Warning] rejects them and [Warning allows|Information allows] them (passage 2). If you later want to get rid of the drop-down, go back to the same dialog and click [Clear All|Manage Rules].
- question: how to dispute credit report error
  context:
  - |
    1  Get your reports from all three bureaus. 2  Circle the error. 3  Write to each bureau that shows it explaining what's wrong, with copies, not originals, of your proof. 4  Send by certified mail. The bureau has 30 days to investigate and must give you results in writing.
  - |
    Disputing is free and doesn't lower your score. Online is fastest. Also contact the company that supplied the information. If the dispute is rejected you can add a 100 word statement to your file. Accurate late payments can't be removed and stay seven years
  - |
    A credit freeze stops new accounts from being opened in your name and lasts until you lift it. A fraud alert lasts one year. See cards matched to your profile with no impact on your score. Offers are from partners who compensate us
  answers:
  - |
    1. Pull your report from each of the three bureaus[| at the official free website] and mark the mistake.
    2. Send a letter to [every bureau listing it|just one bureau, which tells the others], describing the problem.
    3. Enclose [photocopies|originals] of your evidence[| and of your driver's license].
    4. Use certified mail.
    5. Get in touch with the business that reported the item, too.
    You should get a written outcome after an investigation of up to 30 days. [If you lose, you may attach a short statement to your file.|If you lose, you may complain to a federal regulator.]
  - |
    You can file a dispute by [mail or online|mail, phone or online], the latter being the quickest. There is no charge, and your score [won't suffer|may dip briefly]. Explain what is incorrect and include supporting documents[|, such as bank statements]. The bureau then gets [about a month|one year] to look into it. Keep in mind that this only works for real mistakes; late payments that were correctly reported remain for seven years.
- question: how to press flowers
  context:
  - |
    Pick flowers in the morning after the dew has dried. Lay them face down between two sheets of parchment inside a heavy book, not touching. Stack more books on top and leave 3 to 4 weeks. Flat blooms like pansies work best, split roses in half.
  - |
    Microwave: sandwich between coffee filters and two ceramic plates and heat in 30 second bursts, cooling between. Iron: low heat, no steam, press 15 seconds at a time. Pressed flowers are fragile so lift with tweezers. Sunlight fades them. Save this project
  - |
    To make a bouquet last trim stems on a slant and change the water every two days. Keep away from fruit bowls and radiators. Same day delivery when you order before 1 pm. Birthday, sympathy and anniversary arrangements from $39.99 plus service fee
  answers:
  - |
    The traditional way uses a book:
    1. Gather blooms in the morning, [once they're no longer dewy|while the dew is still on them]. Flat ones such as [pansies|pansies, daisies and violets] are ideal.
    2. Arrange them face down on parchment, spaced apart, and cover with a second sheet.
    3. Close the book and weigh it down.[| Replace the paper every few days.]
    4. Wait three or four weeks.
    5. Pick them up with tweezers, [as they break easily|then seal them with hairspray].
    Enjoy your project!
  - |
    There are three methods in the passages. Pressing in a heavy book takes up to a month[| but preserves color best]. For faster results, microwave the flowers between [coffee filters|sheets of parchment] and plates, half a minute at a time, or use a cool iron with the steam [turned off|turned on]. Roses should be halved first. Keep the finished flowers out of the sun so that they hold their color.[| They look lovely on cards and bookmarks.]
- question: how to cook salmon in a pan
  context:
  - |
    Pat fillets dry and season. Heat a tablespoon of oil over medium high until shimmering. Lay skin side down and press with a spatula for 10 seconds so it doesn't curl. Cook 6 minutes without moving, flip and cook 1 to 2 more. Serves 2
  - |
    Chefs pull salmon at 125 for medium, official guidance is 145. The white stuff is albumin, a harmless protein that shows up more when overcooked. If the skin sticks it isn't ready to turn. Take it out of the fridge 15 minutes ahead. Read more
  - |
    Salmon patties: mix one can of salmon with an egg, half a cup of breadcrumbs and chopped onion. Shape into four cakes and fry 4 minutes per side. A thrifty supper just like grandma made. Leftovers freeze well for up to three months
  answers:
  - |
    Sure! Here's how to sear salmon:
    1. Prepare the fish: Let it sit out for 15 minutes, then blot and season it[| with paprika and garlic].
    2. Heat the pan: Warm some oil on medium-high.
    3. Sear: Start with the skin [against the pan|facing up], holding it down briefly [to keep it flat|to render the fat]. Leave it alone for [six|four] minutes.
    4. Turn: Give the other side a minute or two.[| Finish with butter and a squeeze of lemon.]
  - |
    Pan-fried salmon takes seven or eight minutes, mostly on the skin side[|, for a one-inch fillet]. If it clings to the pan, [give it more time|add more oil] before flipping. The official safe temperature is [145|125] degrees, though chefs take it off earlier for medium. Any white substance on the surface is just albumin, which is safe[ and appears more on overdone fish| and can be prevented by brining] (Passage 2).
- question: how to remove wallpaper
  context:
  - |
    1  Lift a corner with a putty knife, strippable paper peels off dry. 2  Otherwise perforate with a scoring tool. 3  Spray with hot water and vinegar, half and half. 4  Wait 15 minutes and scrape. 5  Wash off all the glue or paint will crack. Work in 3 foot sections.
  - |
    For painted-over paper or several layers rent a steamer, about $35 a day. Hold the plate on for 10 seconds, longer can damage drywall. Turn off power to the room and tape over outlets. Let walls dry two days before priming with oil based
  - |
    Peel and stick wallpaper is perfect for renters. Each roll covers 28 square feet. Apply to smooth satin or eggshell walls, not textured. Order a sample for $2. New botanical and geometric prints just added. Peel and stick wallpaper is perfect for
  answers:
  - |
    1. Make it safe: Shut off the room's electricity and cover the sockets.[| Lay drop cloths on the floor.]
    2. Test: Pry up a corner, as some paper comes away dry.
    3. Soak: If not, score it and wet it with equal parts hot water and [vinegar|fabric softener].
    4. Scrape: Start after [a quarter of an hour|10 seconds][|, holding the blade at a low angle].
    5. Clean: Get rid of all the adhesive, [otherwise new paint will crack|then fill any gouges with spackle].
  - |
    Most of the work is scoring, soaking and scraping, about three feet at a time[|, from the ceiling down]. If the paper has been painted or there's more than one layer, passage 2 recommends hiring a steamer for roughly $35 [daily|an hour]. Don't keep it in one place beyond ten seconds, or you risk [harming the drywall|scalding yourself]. Allow the walls 48 hours to dry [before|after] you prime.
- question: how to season cast iron skillet
  context:
  - |
    Scrub with warm soapy water and dry well. Rub a thin layer of vegetable oil or shortening all over, handle included, then wipe off as much as you can. Bake upside down at 450 for one hour with foil on the rack below. Cool in the oven.
  - |
    Sticky pan means too much oil, bake it another hour. For a rusty or stripped pan use steel wool then do 3 or 4 rounds. Flaxseed oil looks great but tends to flake. Never soak or put in the dishwasher. FAQ, use and care
  - |
    Enameled Dutch ovens don't need seasoning. Avoid metal utensils and heating them empty. Stains lift with a baking soda simmer. The 5.5 quart size feeds five or six and comes in nine colors with a limited lifetime warranty. Add to registry
  answers:
  - |
    Here's how to season your skillet:
    1. Wash it with soap and dry it thoroughly[| over a low burner].
    2. Coat every surface with [vegetable oil or shortening|vegetable oil or bacon grease], then buff nearly all of it away.
    3. Put it [face down|right side up] in a 450°F oven, with foil underneath.
    4. Bake for an hour.[| The heat polymerizes the oil into a nonstick layer.]
    5. Leave it inside until cold.
    [A tacky finish means you overdid the oil.|Repeat this two or three times a year.]
  - |
    Apply a very light film of oil to the clean pan and bake it at [450|350] degrees for 60 minutes.[| Open a window, as it may smoke.] If there is rust, scour it off with [steel wool|coarse salt and a potato] and go through the process three or four times. Passage 2 notes that flaxseed oil is prone to [chipping off|turning sticky], and that the pan shouldn't be left in water or machine washed. Enameled Dutch ovens can skip seasoning altogether.
- question: how to parallel park
  context:
  - |
    Find a space one and a half times your car's length. Signal and pull alongside the front car, 2 feet away, rear bumpers even. Turn the wheel fully right and reverse to a 45 degree angle. Straighten and back up until you clear its bumper, then turn fully left.
  - |
    On the road test you must finish within 12 inches of the curb. Touching the curb loses points, mounting it is an automatic fail. You're allowed one pull forward to adjust. Backup cameras may be used but not self parking. Free practice test
  - |
    Parking on a hill: facing downhill turn wheels toward the curb, facing uphill turn them away. Always set the parking brake. Do not park within 15 feet of a fire hydrant. Driver handbook chapter 6, continued on next page. Download PDF or audio version
  answers:
  - |
    1. Look for a gap about [50 percent longer than|twice as long as] your vehicle.
    2. Indicate and stop next to the car ahead, [two|15] feet out, with the back bumpers lined up.[| Check your mirrors and blind spot.]
    3. Steer all the way [right|left] and back up to 45 degrees.
    4. Center the wheel and continue until you're past its bumper.
    5. Steer hard the other way to swing in.
    [In a driving test, you need to end up no more than a foot from the curb.|Practicing with cones in an empty lot will build your confidence.]
  - |
    Line up beside the car in front, reverse in at an angle with the wheel turned right, straighten, and then turn left to finish[|, leaving equal room at both ends]. For the road test, passage 2 says that [driving up onto|touching] the curb fails you outright, and you get [a single|three tries at a] forward correction. You can rely on a reversing camera[| as long as you also look over your shoulder], but not on automatic parking.
- question: how to sharpen mower blade
  context:
  - |
    1  Disconnect the spark plug wire. 2  Tip mower with the air filter facing up. 3  Wedge the blade with a wood block and undo the bolt. 4  Clamp in a vise and file along the existing bevel. Aim for butter knife sharp. 5  Hang on a nail to check balance.
  - |
    If one side dips file more off that side. An unbalanced blade shakes and ruins bearings. Mark the bottom with paint so you don't reinstall it upside down. Sharpen every 25 hours of use. Bent or cracked blades must be replaced. Shop talk forum
  - |
    Before winter run the tank dry or add fuel stabilizer, change the oil and scrape the deck. Store batteries indoors. Tune-up special $79 for walk-behind mowers and $169 for riders, pickup and delivery extra. Before winter run the tank dry or add
  answers:
  - |
    Sure, here are the steps:
    1. Pull the wire off the spark plug[| and drain the fuel].
    2. Lay the mower over, air filter [on top|underneath].
    3. Jam the blade with a piece of wood, paint a mark on its underside and unbolt it.
    4. Secure it in a vise and follow the original angle with a [file|file or angle grinder].[| About 50 strokes should do.]
    5. Balance it on a nail, taking more metal from the [heavier|lighter] end.
    6. Put it back the right way up.
  - |
    Remove the blade and file it until it's about as keen as a butter knife[|; a razor edge would chip quickly]. Check the balance before refitting, because a lopsided blade [vibrates and destroys the bearings|tears the grass and turns it brown]. Passage 2 recommends sharpening after each 25 [hours of mowing|days]. If you find a crack or a bend, [get a new blade|hammer it flat].[| Wear heavy gloves throughout.]
- question: how to make hummingbird nectar
  context:
  - |
    Mix 1 part white sugar with 4 parts water, so 1/4 cup to 1 cup. Stir until dissolved. Boiling isn't required but helps it keep. Cool before filling. Extra stores in the fridge up to a week. No red dye needed. Backyard birding FAQ
  - |
    Never use honey, which grows fungus, or brown sugar, which has too much iron. Change nectar every 2 days in hot weather and twice a week in mild. Wash the feeder with hot water each refill. Cloudy nectar has spoiled. Never use honey, which
  - |
    Orioles like a weaker mix of 1 to 6 plus orange halves and grape jelly. Put feeders out in late April. They are drawn to the color orange. Our cedar oriole station is handmade and holds two jelly cups. Currently sold out, notify me
  answers:
  - |
    It only takes two ingredients:
    1. Dissolve a quarter cup of white sugar in [one cup|six cups] of water.
    2. Boil it if you like[, which extends its life|, for two minutes to remove chlorine].
    3. Let it cool and pour it into the feeder.[| Hang it in the shade.]
    4. Refrigerate the rest for no more than [seven days|a month].
    Leave out red coloring, and don't substitute [honey or brown sugar|honey, brown sugar or artificial sweetener]. Enjoy the birds!
  - |
    Use four measures of water to one of plain white sugar[|, which closely matches natural flower nectar]. Other sweeteners are unsuitable: [honey|brown sugar] promotes fungus, for example. In hot weather, put out a fresh batch every other day, and clean the feeder with [hot water|vinegar and a bottle brush] each time. If the liquid looks murky, it [has gone bad|needs more sugar]. The weaker recipe in passage 3 is meant for orioles.
- question: how to get a stuck ring off finger
  context:
  - |
    Hold your hand above your heart for 10 minutes, with an ice pack if you have one, to bring down swelling. Then coat the finger with dish soap or window cleaner and twist the ring gently as you pull. Don't yank, it makes swelling worse.
  - |
    Floss trick: 1  Slip one end under the ring. 2  Wrap the long end snugly up past the knuckle. 3  Unwind from the bottom and the ring rides up. If the finger is blue or numb go to the ER. Jewelers can cut gold, tungsten has to be cracked.
  - |
    Find your ring size at home with our printable chart. Measure at the end of the day when fingers are largest. Wide bands fit tighter so go up half a size. Free resizing within 60 days of purchase, excludes eternity bands and engraved
  answers:
  - |
    Try these in turn:
    1. Reduce the puffiness: Raise your hand for ten minutes and [ice it|soak it in warm water].
    2. Lubricate: Use [dish soap or glass cleaner|dish soap, butter or conditioner], and ease the ring off with a turning motion.
    3. Use floss: Thread it beneath the ring, wind it over the knuckle[| to compress the tissue], then unwrap from the [lower|upper] end.
    Get emergency care if the finger [loses feeling or turns blue|is cut or turns blue].
  - |
    Elevating and cooling the hand, then making the finger slippery, should let you twist the ring free.[| Mornings are the best time to try.] Avoid tugging hard, since that [only increases the swelling|can dislocate the joint]. Passage 2 describes a dental floss technique as well. As a last resort, a [gold|tungsten] ring can be cut by a jeweler[| and soldered back together later], while the other metal mentioned must be cracked.
- question: how to combine pdf files on mac
  context:
  - |
    Open the first PDF in Preview and choose View, Thumbnails. Drag the second file into the sidebar where you want it. Drag pages to reorder. Then File, Export as PDF. Preview saves changes automatically so duplicate the original first if you want to keep it. User Guide
  - |
    Faster way, in Finder Command-click the files in the order you want, right-click, Quick Actions, Create PDF. A new file appears in the same folder and originals are untouched. Works with images too. Doesn't work on password protected files. edited Jan 9, 156 votes
  - |
    Merge PDF online free! Drop files here, up to 100 MB. Two tasks per day without an account. Uploads are deleted after one hour. Go Pro for $9 a month for unlimited compress, split and sign. Merge PDF online free! Drop files here
  answers:
  - |
    You can do this in Preview:
    1. Make a copy of the first file, [as edits are saved without asking|in case the app crashes].
    2. Open it and turn on Thumbnails in the [View|File] menu.
    3. Drop the other PDF into the sidebar at the desired position.
    4. Rearrange pages by dragging[|, or press Delete to remove any you don't need].
    5. Choose File > Export as PDF.[| Pick a Quartz filter to shrink the size.]
    That's all there is to it!
  - |
    The quickest route, according to passage 2, is in Finder: hold [Command|Shift] while selecting the files, then right-click and choose Quick Actions > Create PDF. They are joined [in the sequence you clicked them|alphabetically], and the result lands [alongside the unchanged originals|on your desktop]. You can include [pictures|pictures and Word documents], but not files locked with a password. Preview and an online tool are the other options mentioned.
- question: how to sew a button back on
  context:
  - |
    1  Thread a needle with 24 inches, double it and knot the ends. 2  Come up from the back through one hole. 3  Lay a toothpick on the button as a spacer and stitch over it 6 times. 4  Remove toothpick and wind thread under the button to make a shank. 5  Knot at the back.
  - |
    On four hole buttons copy the pattern of the others, X or parallel bars. Coats need heavy duty thread and a small backing button inside. Spares are often sewn to the care label. The shank leaves room for the fabric when buttoned. Sewing 101
  - |
    Alterations price list. Trouser hem $14, zipper replacement $22, take in waist $25, buttons $2 each. Most jobs are ready in five working days. Garments must be clean. Items not collected in 90 days will be donated. Open Monday to Saturday until 6
  answers:
  - |
    Sure! Here's how:
    1. Prepare the thread: Cut two feet[| in a matching color], fold it double and tie it off.
    2. Start: Push the needle through from the [wrong side|front] of the fabric.
    3. Stitch: Make [six|24] passes over a toothpick resting on the button.
    4. Form a shank: Slide the toothpick out and wrap the thread beneath the button, [creating space for the cloth when it's fastened|going around exactly three times].
    5. Secure: Tie a knot behind.[| A dab of clear nail polish will lock it.]
  - |
    Sew the button on with doubled thread, using a [toothpick|toothpick or matchstick] to keep the stitches slightly loose, and knot it on the reverse. If there are four holes, [match the way the other buttons are stitched|always stitch an X]. A coat calls for stronger thread[| coated in beeswax] and a little button on the inside. Lost the original? Passage 2 says you can often find an extra [attached to the care tag|at a fabric store].
