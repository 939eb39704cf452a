# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: how to thaw a turkey fast
  context:
  - |
    Cold water method. Keep the bird in its unopened wrapper, breast down, and cover with cold tap water. Change the water every 30 minutes. Allow 30 minutes per pound, so a 12 lb turkey takes 6 hours. Cook immediately after. Holiday hotline open through December
  - |
    In the refrigerator allow one day per 4 pounds, on a tray on the bottom shelf. It can then stay 2 more days. Never thaw on the counter or in hot water. You can roast from frozen, it takes 50 percent longer. Never thaw on the
  - |
    How much turkey per person? Plan on one and a quarter pounds, more if you want leftovers. For over 16 guests two small birds cook more evenly than one. Preorder your fresh turkey by November 15 and get a free pie, while supplies
  answers:
  - |
    The quickest thawing method in the passages is cold water:
    1. Leave the turkey sealed and submerge it breast side [down|up][| in a clean sink or cooler].
    2. Replace the water twice an hour[| to keep it below 40 degrees].
    3. Figure on half an hour for each pound, or six hours for a [12|16]-pounder.
    4. [Put it in the oven as soon as it's thawed.|It can then stay in the fridge for 2 more days.]
    Don't use hot water or leave it out on the counter.
  - |
    Soaking the wrapped bird in cold water thaws it at about two pounds an hour, [far quicker than|about the same as] the fridge, which needs a day for every four pounds. Thawing at room temperature is ruled out[| because salmonella multiplies rapidly]. If you have run out of time, passage 2 says you can cook it while still frozen, adding [half again|50 minutes] to the roasting time.[| Remove the giblets once they loosen.] [The passages don't mention using a microwave.|A microwave also works for smaller birds.]
- question: how to keep pipes from freezing
  context:
  - |
    Before winter disconnect garden hoses and drain outdoor faucets. Fit foam sleeves on pipes in the attic, garage and crawl space. When it drops below 20 F let a faucet drip and open cabinet doors under sinks. If away keep the heat at 55 or higher.
  - |
    Already frozen? Open the tap and warm the pipe with a hair dryer, starting at the faucet end. Never use a torch. If it has burst shut off the main valve at once. Know where yours is. A message from your water utility
  - |
    Does homeowners insurance cover burst pipes? Sudden damage usually is, gradual leaks are not. The average water claim is about $12,000. Bundle home and auto and you could save. Talk to an agent today. Coverage is subject to policy terms and may not
  answers:
  - |
    Here are the precautions from passage 1:
    Ahead of the season
    - Unhook hoses and empty the outside taps[|, then fit them with insulated covers].
    - Insulate attic, garage and crawl space plumbing with [foam|foam or heat tape].
    During a cold snap (under [20|55]°F)
    - Keep a tap trickling[|, since moving water is slower to freeze].
    - Leave the cupboards beneath sinks open.
    [When traveling, don't set the thermostat under 55.|When traveling, ask a neighbor to check on the house.]
  - |
    Wrap exposed pipes in foam, drain outdoor faucets, and let a faucet drip in very cold weather.[| Seal any cracks that let in drafts.] If a pipe freezes anyway, turn on the tap and apply a [hair dryer|hair dryer or hot towels], beginning [nearest|farthest from] the faucet. A blowtorch should never be used. It's also worth locating your main shutoff, [which you'll need to close right away if a pipe breaks|which is normally in the basement near the meter].
- question: remove candle wax from tablecloth
  context:
  - |
    Let the wax harden or freeze the cloth for 30 minutes, then lift off what you can with a dull knife. Put the spot between two pieces of brown paper and press with a warm iron, moving to clean paper until no more transfers. Launder as usual.
  - |
    Colored candles can leave dye behind, dab with rubbing alcohol before washing. Don't wipe hot wax, you'll push it deeper. Silk and antique lace should go to a dry cleaner. Colored candles can leave dye behind, dab with. Stain guide A-Z
  - |
    To reuse a candle jar pour in boiling water and let the wax float up and set, then pop it out. Never pour it down the sink. Use the jars for cotton swabs or small plants. 17 more clever ideas, tap to see the
  answers:
  - |
    1. Wait for the wax to set, or put the tablecloth in the freezer for [half an hour|two hours].
    2. Scrape off the bulk with [a blunt knife|a blunt knife or credit card].
    3. Sandwich the area in brown paper and go over it with a warm iron[|, steam switched off], shifting the paper until it stops picking up wax.
    4. Treat any leftover color with [rubbing alcohol|boiling water].
    5. Wash normally.[| Air dry until you're sure the mark is gone.]
  - |
    Resist wiping the spill while it's liquid, as that [drives it into the fabric|could burn your fingers]. Once it is solid, chip it away and iron the rest out between sheets of [brown paper|wax paper]. If the candle was colored, use rubbing alcohol on the stain [ahead of|after] laundering[|, testing on a hem first]. Passage 2 recommends professional cleaning for [silk or old lace|silk, linen or old lace]. I hope your tablecloth comes out spotless!
- question: how to replace cabin air filter
  context:
  - |
    1  Empty the glove box. 2  Unhook the damper arm and squeeze the sides so the box drops down. 3  Unclip the filter cover. 4  Slide out the old filter noting the airflow arrow. 5  Insert the new one with the arrow the same way. No tools, 10 minutes.
  - |
    Change every 15,000 miles, sooner on dusty roads. Weak airflow and a musty smell are the signs. The part is about $15 while dealers charge $70 or more. Charcoal versions cut odors. On a few models it sits under the hood by the
  - |
    The engine air filter is in a black plastic box under the hood and is changed every 30,000 miles. Hold it to the light, if you can't see through replace it. Buy online, pick up in store in as little as 30 minutes
  answers:
  - |
    Sure! It's a ten-minute job that needs [no tools|only a screwdriver]:
    1. Clear out the glove compartment.
    2. Release the damper arm and press the sides inward to lower it.
    3. Open the cover and pull out the used filter[, paying attention to its arrow|, then vacuum any leaves from the slot].
    4. Fit the new filter with its arrow facing [the same direction|upward].[| Run the fan to check for rattles.]
    Plan on doing this every [15,000|30,000] miles.
  - |
    In most cases you reach the filter by dropping the glove box, though [a handful of cars|all newer cars] have it under the hood. Swap old for new, keeping the airflow arrow oriented as before. Doing it yourself costs around [$15|$70], much less than a dealer would ask. You'll know it's due when [the vents blow feebly or smell stale|the windows fog up or your allergies flare]. A charcoal filter [helps with smells|helps with smells and lasts longer].
- question: how to plant tulip bulbs
  context:
  - |
    Plant in October or November once soil is below 55 F. Dig 8 inches deep, space 4 inches apart, point up. They want full sun and good drainage, soggy ground rots them. Water once after planting. Groups of ten or more look best. Shop bulbs
  - |
    Squirrels digging? Lay chicken wire over the bed. In zones 8 and warmer chill bulbs in the fridge 10 weeks first, away from apples. After bloom snip the flower but leave foliage until it yellows, it feeds the bulb for next year
  - |
    Dahlia tubers go in after the last spring frost, 5 inches deep and 2 feet apart. Stake tall kinds at planting time. Lift and store them where winters freeze. Our spring catalog is here, request your free copy and get $10 off a first
  answers:
  - |
    1. When: Plant in [mid to late fall|spring after the last frost], when the ground has cooled under 55°F.
    2. Where: Choose a sunny site that doesn't stay wet.
    3. How: Bury the bulbs tip upward, [eight|five] inches deep and four apart[|, with a pinch of bone meal in each hole].
    4. Water: Give them a single soaking[| and add two inches of mulch].
    5. Protect: Cover with chicken wire if [squirrels|squirrels or deer] are a problem.
    For the best display, plant at least ten together.
  - |
    Tulips are planted in October or November in well-drained soil, because [waterlogged bulbs decay|they come from dry mountain slopes]. Set them 8 inches down, ideally in clusters.[| Discard any that feel soft.] Gardeners in [warm|cold] regions should refrigerate the bulbs for ten weeks beforehand, not near apples[|, which give off ethylene gas]. When flowering is over, cut off the bloom and let the leaves stay until they turn yellow so they can nourish the bulb.
- question: how to teach dog to sit
  context:
  - |
    Hold a treat at your dog's nose and move it slowly up and back over his head. As his nose follows his rear goes down. The moment it touches say yes and give the treat. Once he does it reliably add the word sit. Don't push on his back.
  - |
    Keep sessions to 5 minutes, three times a day, somewhere quiet. If he jumps the treat is too high. If he backs up practice against a wall. Phase out the lure by using an empty hand. Puppies can start at 8 weeks. Enroll in class
  - |
    To teach down begin from a sit and lower the treat to the floor between the paws, then draw it outward. Some dogs dislike cold tile so use a mat. Next lesson: stay. Previous lesson: name recognition. Unlock all 40 lessons with premium
  answers:
  - |
    Here's a simple way to teach it:
    1. Put a [treat|pea-sized piece of chicken] right in front of his nose.
    2. Guide it gradually over his head so that he lowers his hindquarters[, without pressing on him|, while pushing gently on his back].
    3. Say "yes" and reward him the instant he sits.
    4. Introduce the cue [after he has mastered the movement|from the very first attempt].
    Practice for five minutes, three times daily.[| Always end on a positive note.]
  - |
    Lure your dog into position with food and reward him immediately[|, since dogs forget within seconds]. Train in short sessions in a calm place. Passage 2 has some troubleshooting advice: leaping up means your hand is too [far above him|low], and a dog that shuffles backward can be trained [with a wall behind him|on a leash]. Over time, switch to making the gesture with nothing in your hand. [Eight weeks is old enough to begin.|Most dogs pick it up within a week.]
- question: how to put on false eyelashes
  context:
  - |
    1  Hold the strip to your lid and trim any excess from the outer end. 2  Run a thin line of glue along the band. 3  Wait 30 seconds until tacky. 4  Look down into a mirror and place the center first, then the corners. 5  Hide the band with liner.
  - |
    Curl and do mascara before, not after, and you can reuse a pair up to 10 times. To remove hold a pad of oil free remover on the lid and peel from the outside in. Many glues contain latex so check if you are allergic
  - |
    Lash extensions are glued one by one by a technician. A full set takes two hours and costs from $120, with fills every three weeks. Keep them dry for the first day. New client special this month. Book now, a deposit is required to
  answers:
  - |
    Sure! Follow these steps:
    1. Prep: Curl your own lashes and apply mascara.
    2. Size: Measure the strip against your eye and shorten it at the [outer|inner] edge.[| Wrap it round a finger to soften the band.]
    3. Glue: Apply a fine line and give it [half a minute|ten minutes] to get sticky.
    4. Place: Looking downward, stick on the middle and then the ends[|, using tweezers].
    5. Blend: Cover the band with [eyeliner|black liquid eyeliner].
  - |
    Trim the lashes to fit, add adhesive, let it turn tacky and press them on [from the center outward|corners first][|, as close to your lash line as possible]. Check the ingredients if you have a latex allergy, as [a lot of|all] glues contain it. To take them off, loosen them with oil-free remover and peel inward. According to passage 2, one pair can be worn as many as ten times[ if mascara goes on beforehand| if you store it in its case].
- question: how to do a pull up if you cant do one
  context:
  - |
    Start with dead hangs, working up to 30 seconds. Next do inverted rows, 3 sets of 10. Then negatives: jump to the top and lower yourself over 5 seconds, 3 sets of 3. Train twice a week. Most people get a first rep in 8 to 12 weeks.
  - |
    Bands help too. Loop one over the bar and put a foot in. Thicker bands give more help. Chin ups, palms facing you, are easier than pull ups since the biceps do more. Avoid swinging. Bands help too. Loop one over the bar and
  - |
    Doorway bar fits frames 24 to 36 inches wide, holds up to 300 lb, no screws. Foam grips, three hand positions. 4.5 out of 5 stars, 18,220 ratings. One reviewer says it left marks on the trim. Frequently bought together with
  answers:
  - |
    Build up through these stages, training two days a week:
    1. Hang from the bar until you can last half a minute[|, which strengthens your grip].
    2. Move on to [inverted rows|inverted rows and lat pulldowns], three sets of ten.
    3. Practice negatives by starting at the top and taking [five|30] seconds to come down.
    A resistance band can assist you, and a [thicker|thinner] one makes it easier. [For most people the first pull-up comes in two to three months.|Losing a little body weight will also get you there sooner.]
  - |
    The passages suggest easier exercises that lead up to the real thing: hangs, rows and slow lowering. You can also stand in a band attached to the bar[|, switching to a lighter one each week]. Another stepping stone is the chin-up, done with your palms [toward|away from] you, which is less demanding because [your biceps take more of the load|the range of motion is shorter]. Whichever you pick, [try not to swing|squeeze your shoulder blades together]. Good luck with your training!
- question: how to schedule email in gmail
  context:
  - |
    Write your message, click the arrow next to Send and choose Schedule send. Pick a suggested time or Pick date & time. On the phone app tap the three dots at top right instead. You can have up to 100 scheduled emails. Was this helpful?
  - |
    They wait in the Scheduled folder. Open one and click Cancel send and it goes back to Drafts. Times are based on your time zone, not the recipient's. Your computer doesn't need to be on. Messages may go out a few minutes late. Community expert
  - |
    Undo Send gives you 5 seconds to recall a message by default. Raise it to 30 under Settings, General. Snooze hides an incoming email until a time you choose. 21 inbox tricks to save you hours every week, from templates to filters and
  answers:
  - |
    On a computer:
    1. Compose the email as usual.
    2. Click the [arrow beside Send|three dots at top right] and select Schedule send.
    3. Accept one of the proposed times[|, such as tomorrow at 8 am,] or set your own.
    The message will sit in the [Scheduled|Drafts] folder and go out [even if your computer is off|only if your computer is on].[| The recipient can't tell that it was scheduled.]
    On mobile, the option is in the three-dot menu.
  - |
    Use Schedule send, found next to the Send button, and choose a date and time[| up to a year ahead]. The time follows [your own|the recipient's] time zone, and delivery can run slightly behind. You can queue a maximum of [100|30] messages. If you change your mind, open the email and click Cancel send, which [turns it back into a draft|moves it to the trash] (Passage 2). Feel free to ask if anything is unclear.
- question: how to fill out w-9 as freelancer
  context:
  - |
    Line 1, your name as shown on your tax return. Line 2, business name if different. Line 3, check individual/sole proprietor. Line 4 exemptions, most people leave blank. Lines 5 and 6, address. Part I, your SSN or EIN. Part II, sign and date.
  - |
    Give the form to the client, don't send it to the IRS. They use it to prepare your 1099. If you refuse they may withhold 24% of your pay. It contains sensitive data so avoid plain email. Send a new one if your name changes
  - |
    Employees complete a W-4, which tells an employer how much tax to hold back from each paycheck. Update it after marriage or a new child. File with confidence, start for free, maximum refund guaranteed. Live experts available seven days a week during tax
  answers:
  - |
    Here's how to complete it:
    1. Name: Match your tax return. Add a business name on line 2 [only if it differs|in every case].
    2. Classification: Tick the sole proprietor box[|, which also covers single-member LLCs].
    3. Exemptions: These can usually be skipped.
    4. Address: Use lines 5 and 6.
    5. Tax number: Enter your SSN or EIN[|; an EIN is free to obtain online].
    6. Sign and date it, then hand it to [your client|the IRS].[| Keep a copy for your records.]
  - |
    Provide your name, address and taxpayer number, mark yourself as an individual or sole proprietor, and sign Part [II|I]. The client needs these details to issue your 1099[| if they pay you $600 or more], and [could|must] hold back 24 percent of your earnings if you don't supply them. Because the information is private, [it's best not to send it by ordinary email|use a password-protected PDF or a courier]. The W-4 in passage 3 is for employees.
- question: how to make slime without borax
  context:
  - |
    1  Pour 4 oz white school glue in a bowl. 2  Stir in 1/2 teaspoon baking soda and food coloring. 3  Add 1 tablespoon contact lens solution. 4  Knead 3 minutes. The solution must list boric acid or it won't work. Too sticky? Add a few more drops.
  - |
    For fluffy slime fold in 2 cups shaving foam before the activator. If it gets stiff knead in lotion. Keeps about 2 weeks in an airtight tub. Not for kids under 3. Vinegar gets it out of clothes. 48k shares
  - |
    Oobleck is just two parts cornstarch to one part water. It feels solid when punched and liquid when held. A great science lesson for rainy days. Throw it in the trash, not down the drain. Get our free printable experiment sheets by email
  answers:
  - |
    Sure! Here's a recipe that uses contact lens solution:
    1. Start with four ounces of [white glue|white or clear glue].
    2. Mix in half a teaspoon of baking soda and some [coloring|coloring and glitter].
    3. Add a tablespoon of lens solution that [contains|is free of] boric acid.
    4. Work it with your hands for three minutes[|, until it pulls away from the bowl].
    Sealed up, it lasts roughly a fortnight. [It isn't suitable for children younger than three.|Children should wash their hands after playing.]
  - |
    Combine school glue, baking soda and contact lens solution, then knead. You can adjust the texture afterwards: [extra solution|extra glue] fixes stickiness, and [lotion|lotion or warm water] softens a batch that has become firm. For a puffier version, add two cups of [shaving foam|cornstarch] (passage 2). Store it in a closed container[| in the refrigerator], and use vinegar if any ends up on clothing. Have a great time!
- question: how to cook dried black beans
  context:
  - |
    Pick over and rinse 1 lb beans. Soak overnight, drain, cover with 2 inches fresh water and simmer 60 to 90 minutes. Quick soak: boil 2 minutes and let stand an hour. Hold tomatoes or lime till the end, acid keeps them hard. Yields 6 cups
  - |
    Pressure cooker, no soak. One pound beans, 6 cups water, 30 minutes on high and natural release. Salting at the start is fine despite the myth. Old beans may never soften. Freeze in 1.5 cup portions, equal to a can. Pressure cooker, no
  - |
    Red lentils need no soaking and cook in 15 minutes, green in 25. They're a cheap source of protein and iron. Try our weeknight dal with spinach. Meal plans from $5 a month with automatic shopping lists, try your first two weeks free
  answers:
  - |
    On the stove:
    1. Sort through the beans and wash them.
    2. Soak them overnight, or boil briefly and leave for an hour.[| This makes them easier to digest.]
    3. Drain, add new water[| with an onion and a bay leaf], and simmer for [an hour to an hour and a half|15 to 25 minutes].
    4. Add anything acidic [last|first].
    In a pressure cooker, unsoaked beans take half an hour on high. [A pound makes six cups.|They keep for four days in the fridge.]
  - |
    Passage 1 says to soak the beans and then simmer them for 60 to 90 minutes[|, skimming off any foam]. Passage 2 skips the soak and pressure cooks them for 30 minutes, [letting the pressure drop by itself|followed by a quick release]. [Salt|Lime] can go in from the beginning, but tomatoes should wait because they stop the beans from softening. Beans that have been stored a long time [might|will always] stay hard regardless. Leftovers can be frozen in can-sized portions.
- question: how to reset tripped breaker
  context:
  - |
    Turn off lights and unplug things in the dead room. At the panel find the switch sitting between on and off. Push it firmly all the way to off first, then back to on. Stand to the side with dry hands. Plug items in one at a time.
  - |
    If it trips again straight away with nothing plugged in, suspect a short and call an electrician. Space heaters and hair dryers are common causes of overload. If no breaker is tripped look for a GFCI outlet and press its reset button. Safety first
  - |
    Panel upgrades from 100 to 200 amps typically run $1,800 to $3,000 and need a permit. Adding an EV charger? Ask about rebates. Family owned, licensed and insured, financing available on approved credit. Read what your neighbors are saying about our
  answers:
  - |
    1. Switch off and disconnect everything in the affected room.
    2. Go to the panel[|, usually in the garage or basement,] and look for the lever stuck midway.
    3. Make sure your hands are dry, and stand [off to one side|on a rubber mat].
    4. Move it fully to [OFF and then to ON|ON and then to OFF].[| You should hear a click.]
    5. Reconnect your devices one by one.
    [If it immediately trips with nothing connected, get an electrician.|Label the breaker so that it is easier to find next time.]
  - |
    After unplugging your appliances, press the tripped switch completely off before turning it on again. Overloads often come from [space heaters or hair dryers|microwaves or vacuum cleaners]. A breaker that won't stay on with no load [may point to|rules out] a short circuit, which needs a professional[| because it is a fire hazard]. If all the switches look normal, passage 2 suggests [resetting a GFCI outlet|calling the power company].
- question: how to clean suede shoes
  context:
  - |
    Let mud dry completely. Brush in one direction with a suede brush, back and forth for scuffs. Rub marks with a suede eraser. For salt or stubborn stains dab with white vinegar, let dry and brush again. Don't soak. Style, shoe care, 3 minute read
  - |
    Grease: cover with cornstarch overnight and brush off. If they get wet stuff with white paper, newsprint can transfer, and dry away from radiators. Finish with protector spray and repeat each season. Grease: cover with cornstarch overnight and brush off. If they
  - |
    Canvas sneakers can go in the washing machine in a mesh bag on cold. Take out laces and insoles first. Smooth leather just needs a damp cloth and conditioner. New arrivals are here, members get free returns for 60 days on all full price
  answers:
  - |
    Sure! Here's how to care for suede:
    1. Wait: Any mud should be [fully dry|still damp].
    2. Brush: Stroke one way with a [suede brush|suede brush or nail brush], or both ways on scuffed spots.
    3. Erase: Go over marks with a suede eraser.
    4. Treat: Use a little white vinegar on [salt|grease] stains, and rebrush when dry.[| The smell fades quickly.]
    5. Protect: Apply a protective spray[ every season| from six inches away].
  - |
    Suede is mostly cleaned dry, with a brush and an eraser, and it shouldn't be drenched[| because water stiffens the leather]. Oily spots can be left under [cornstarch|cornstarch or talcum powder] until morning. Wet shoes should be filled with [plain white paper|newspaper] and kept clear of radiators while they dry.[| Steam can revive a flattened nap.] The machine-washing advice in passage 3 applies to canvas, not to suede.
- question: how to defog windshield fast
  context:
  - |
    In cold weather set the defroster to high heat, turn on the A/C to dry the air, switch recirculation off and crack the windows. In a home experiment this cleared the glass twice as fast as other settings. Wiping by hand leaves smears. Winter driving tips
  - |
    Summer fog forms on the outside when the A/C chills the glass. Use the wipers and raise the temperature a little. To prevent inside fog keep glass clean and leave a sock of silica cat litter on the dash. A sweet smell may mean a leaking heater
  - |
    Chips smaller than a quarter can usually be repaired in 30 minutes, often at no cost with insurance. Cracks over six inches need a new windshield. We come to your home or work. Get a quote. Lifetime warranty on all workmanship, nationwide
  answers:
  - |
    For fog on a cold day, do these four things:
    1. Run the defroster on its hot setting.[| Warm air holds more moisture.]
    2. Switch on the air conditioning, [which removes humidity|which keeps the engine from overheating].
    3. Turn recirculation [off|on].
    4. Open the windows a little[| for about two minutes].
    In one test, this combination [halved|doubled] the clearing time. Avoid using your hand, because it streaks the glass.
  - |
    It depends on the season. In winter, use heat and A/C together with fresh air coming in (Passage 1). In summer, the mist is on the [exterior|interior] of the glass, so run the wipers and make the cabin slightly [warmer|cooler] (Passage 2). To stop the inside from fogging, keep the windshield clean[| and rub it with shaving cream] and put a sock filled with silica litter on the dashboard.[| Wait until you can see clearly before driving off.]
- question: how to harvest basil so it keeps growing
  context:
  - |
    Begin when the plant is 6 to 8 inches tall. Pinch the stem just above a pair of leaves and two new branches will grow there. Take from the top, not the big bottom leaves. Never remove more than a third at once. Harvest every 2 weeks.
  - |
    Pinch off flower buds as soon as you see them or leaves turn bitter. Morning picking gives the best flavor. Keep cut stems in a glass of water on the counter, the fridge blackens them. Basil dies at first frost. Herb garden basics part
  - |
    Classic pesto: 2 cups basil, 1/3 cup pine nuts, 2 cloves garlic, half a cup each of parmesan and olive oil. Pulse until smooth. Freeze in ice cube trays. Walnuts are a cheaper swap. Did you make this? Leave a rating below
  answers:
  - |
    Here's how to keep your basil productive:
    - Wait until it reaches at least [six inches|a foot].
    - Nip stems right over a leaf pair, and [each will fork in two|use clean scissors to avoid disease].
    - Pick from the [top|bottom], leaving at least two thirds of the plant.
    - Remove buds promptly [so the taste doesn't turn bitter|so the plant's energy goes to its roots].
    - Come back every couple of weeks.[| Feed lightly after each harvest.]
  - |
    The key is to cut the upper stems just above a set of leaves, which makes the plant branch out. Limit each harvest to [one third|one half] of the plant. Passage 2 says that the leaves taste best if gathered [early in the day|in the evening][|, when their oils are most concentrated]. Stand the cuttings in water at room temperature[|, where they last a week], because refrigeration turns them black.
- question: how to litter train a rabbit
  context:
  - |
    Put a large low box in the corner the rabbit already uses. Add an inch of paper pellet litter and pile hay at one end, rabbits like to eat while they go. Move stray droppings into the box. Start in a small pen and expand the space gradually.
  - |
    Spaying or neutering, at 4 to 6 months, makes the biggest difference. Adults learn faster than babies. Avoid clumping cat litter and cedar shavings. Clean accidents with vinegar and never scold. A few territorial droppings are normal. House bunny care sheet, rev. 3
  - |
    A rabbit's diet should be 80 percent hay plus leafy greens and a quarter cup of pellets. Carrots are a sugary treat. A rabbit that stops eating for 12 hours needs a vet. Meet our adoptable buns this Sunday from 1 to 4
  answers:
  - |
    1. Confine your rabbit to a small pen at first.
    2. Set a roomy, shallow box [where it already tends to go|well away from its favorite corner].
    3. Line it with [paper pellets|cedar shavings] and add hay, [since rabbits enjoy munching as they toilet|replacing both every other day].
    4. Transfer any misplaced droppings to the box.[| Offer a treat each time it hops in.]
    5. Give it more room little by little.
    Having your rabbit fixed helps more than anything else.
  - |
    According to the passages, you should place a box with paper litter and hay in the rabbit's chosen corner. Don't use clumping litter[|, which can block the gut if eaten]. Wipe up mistakes with [vinegar|an enzyme cleaner], and don't tell the rabbit off. [Grown rabbits catch on sooner than young ones|Babies learn faster than adults], and the odd dropping left to mark territory is to be expected.[| Most are trained within two weeks.]
- question: how to whiten teeth at home
  context:
  - |
    Peroxide strips are worn 30 minutes a day for two weeks and lighten by 3 or 4 shades. Whitening toothpaste removes surface stains only. Neither changes crowns or fillings. If teeth get sensitive skip a day or two. Reviewed by our dental panel
  - |
    Brushing with a paste of baking soda and water once a week can help. Stay away from lemon juice and charcoal, both wear enamel. There is no good evidence for oil pulling. Rinse with water after coffee, tea or red wine. 6 natural ways to
  - |
    In-office whitening takes one 90 minute visit and brightens up to eight shades. $399 for new patients including exam. Custom take-home trays $250. Most insurance does not cover cosmetic treatment. Smile gallery. Request an appointment. Se habla español. Free parking behind the building
  answers:
  - |
    You have several choices:
    1. Strips: Half an hour daily for a fortnight gives [three to four|up to eight] shades of improvement.[| Results last about six months.]
    2. Whitening toothpaste: This works just on stains at the surface.
    3. Baking soda: Mix it with [water|lemon juice] and brush [weekly|weekly for two minutes].
    Strips and toothpaste won't affect crowns or fillings. [Take a short break if you notice sensitivity.|See your dentist before you begin any treatment.]
  - |
    Passage 1 describes peroxide strips and whitening toothpaste, and passage 2 adds an occasional baking soda scrub. Some remedies are discouraged: lemon and charcoal [erode enamel|irritate the gums], and oil pulling [lacks solid proof|is well supported by evidence]. It's also a good idea to [swish with water after|use a straw for] drinks like coffee, tea and red wine.[| Quitting smoking helps as well.] I hope this gives you a brighter smile!
- question: how to use foam roller on back
  context:
  - |
    Lie with the roller across your shoulder blades, knees bent, hands supporting your head. Lift the hips and roll slowly from mid back to the top of the shoulders for 60 seconds. Pause 20 seconds on tender spots. Do not roll the lower back or neck.
  - |
    Beginners should pick a soft smooth roller, textured ones are more intense. For low back tightness roll the glutes instead. It should be uncomfortable but not painful. Ask a doctor first if you have osteoporosis. Fine to do daily. Beginners should pick a
  - |
    Massage guns compared: our top pick has five speeds, four heads and a three hour battery. The budget choice is louder but half the price. Deals updated hourly. Why you can trust us: our testers spent 200 hours with 16 different models before
  answers:
  - |
    Sure! Here's the technique:
    1. Position: Lie back with the roller under your shoulder blades and your knees bent.
    2. Support: [Cradle your head in your hands.|Cross your arms over your chest.]
    3. Roll: Raise your hips and glide between the middle of your back and your [shoulders|neck] for a minute.[| Breathe deeply as you go.]
    4. Hold: Linger on sore areas for [20|60] seconds.
    Stay off the lower back[|, where there are no ribs to protect the spine].
  - |
    Roll only the upper and middle back, moving slowly for about a minute[| to improve blood flow]. If it's your lower back that feels stiff, passage 2 says to work on your [buttocks|buttocks and hip flexors] instead. A [soft, smooth|textured] roller is the best one to start with, and you can use it every day. Expect some discomfort, though it shouldn't hurt. People with [osteoporosis|osteoporosis or a slipped disc] should get medical advice beforehand.
- question: how to block a number on samsung
  context:
  - |
    Open the Phone app, tap Recents, tap the number, then the i icon and Block. To type one in go to the three dots, Settings, Block numbers. The same screen has a switch for unknown and private callers. Tap the minus sign to unblock.
  - |
    Blocked callers go straight to voicemail and aren't told. Their texts are hidden under Messages, Settings, Blocked messages. It doesn't carry over to other chat apps, you have to block there separately. Solved! Go to solution. 14 replies, 9,870 views
  - |
    To hide your own number for one call dial *67 first. It won't work for emergency or toll free numbers. Trade in your old phone and get up to $800 credit with an eligible unlimited plan. Credits are applied over 36 months, limited time
  answers:
  - |
    To block someone who has called you:
    1. Launch the Phone app and go to Recents.
    2. Select the number and press the i icon.
    3. Choose Block[|, and tick the box to report it as spam].
    You can also enter a number by hand under Settings > Block numbers[|, or pick it from your contacts]. The person [won't be notified|will be notified], and their calls will be sent to voicemail. To undo it, tap the [minus sign|i icon again].
  - |
    According to passage 1, you can block a caller from your recent calls or through the Phone app's settings, where you can also shut out [unknown and private|unknown, private and international] numbers. Texts from a blocked number are [tucked away in a separate list|permanently deleted][| for 30 days]. Keep in mind that other messaging apps [need their own block|are covered automatically]. Dialing *67, mentioned in passage 3, conceals your number and doesn't block anyone.
