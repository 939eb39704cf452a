# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: difference between a bog and a fen
  context:
  - |
    Bogs and fens both build up peat. A bog gets all its water from rain, so it is acidic and poor in nutrients. A fen is fed by groundwater that has passed through rock and is neutral or alkaline. Bogs and fens both build up peat. A bog gets all its wat
  - |
    Typical bog plants: sphagnum moss, heather, sundew. Typical fen plants: sedges, reeds, marsh orchids. Fens support more species. Over thousands of years a fen may turn into a bog as the peat rises above the reach of groundwater. Boardwalk open dawn to dusk, no bicycles please, guided walks on the first
  - |
    A swamp is a wetland dominated by trees, while a marsh has soft stemmed plants growing in mineral soil. Crossword clue: wet ground, 3 letters. We found 4 possible answers. Try also mire, morass, quagmire, slough. Enter the letters you already have and use a question mark for any that are missing.
  answers:
  - |
    The differences between a bog and a fen are:
    - Water source: Bogs depend entirely on [precipitation|groundwater], while fens are supplied from underground.
    - Chemistry: Bogs are acidic[ and low in nutrients|, with a pH below 4.5], whereas fens are not.
    - Vegetation: Bogs have sphagnum, heather and [sundew|cranberries], while fens have sedges, reeds and orchids (Passage 2).
    - Diversity: A wider range of species lives in [fens|bogs].
    Overall, [both are peat-forming places|only bogs are peat-forming places], but they offer quite different conditions for the things that grow there.
  - |
    Good question! Passage 1 says that what separates a bog from a fen is where the water comes from. Rain feeds a bog, whereas a fen receives water that has [seeped through rock|overflowed from rivers], making it [neutral or alkaline|strongly acidic]. Passage 2 adds that, given millennia, [a fen can become a bog|a bog can become a fen] as the peat gets higher. There is no information about [the animals|the plants] found in each habitat. Passage 3 defines swamps and marshes, which are other kinds of wetland. I hope that clears things up for you.
- question: uses of a bench scraper
  context:
  - |
    A bench scraper is a rectangle of steel with a handle along one edge. Use it to divide dough, lift sticky pastry off the counter and scoop chopped onions into the pan, which saves dulling your knife. Many have a ruler stamped on the blade. A bench scraper is a rectangle of
  - |
    Cake decorators hold one upright against the side of a cake while spinning the turntable to get smooth buttercream. At clean up time it shifts dried flour in seconds. Avoid using it on nonstick pans. We may earn a commission from links on this page. Our top pick costs about 12 dollars
  - |
    The bowl scraper is its bendy plastic cousin, curved to follow the inside of a mixing bowl. Baking starter kit checklist: scales, rolling pin, cooling rack, sieve, pastry brush, oven thermometer, two loaf tins. Print this list. Next lesson: understanding flour and why protein content matters for bread, cakes and biscuits alike.
  answers:
  - |
    A bench scraper can be used in many ways, according to the passages:
    1. Dough work: Portioning dough and freeing pastry that has stuck to the worktop.
    2. Moving food: Carrying [diced onion|diced onion, herbs and nuts] to the pan, so [your knife stays sharp|your hands stay clean] (Passage 1).
    3. Measuring: [Lots of models|All models] have a ruler on them.
    4. Decorating: Evening out the frosting on a cake's sides (Passage 2).
    5. [Cleaning: Removing dried-on flour.|Crushing: Smashing garlic cloves.]
    Overall, it is a simple but handy tool to have in the kitchen.
  - |
    The uses of a bench scraper range from baking to tidying up. Passage 1 describes it as a [steel rectangle|curved piece of plastic] that cuts dough into pieces and picks up chopped vegetables[|, and that can cut cold butter into flour]. Passage 2 says that decorators keep it [vertical|flat on top] as the cake rotates in order to get a sleek coat of buttercream. It also makes quick work of flour on the counter, although it [should be kept away from|is also ideal for] nonstick cookware. So, one little tool can do quite a few jobs!
- question: what causes a horse to founder
  context:
  - |
    Founder follows laminitis, inflammation of the tissue that holds the coffin bone to the hoof wall. Most cases are linked to high insulin, in overweight ponies or older horses with Cushing's disease. Lush spring grass, being rich in sugar, is a frequent trigger. Founder follows laminitis, inflammation of the tissue that holds the
  - |
    Other causes: breaking into the grain bin, retained placenta after foaling, bedding on black walnut shavings, bearing weight on one leg for weeks because the other is injured. Front feet are affected more often than hind. This is an emergency, ring the practice on the out of hours number and do not
  - |
    Signs include a rocked back stance, warm hooves and a bounding pulse at the fetlock. Our grazing muzzle cuts grass intake by up to 80 percent. Sizes mini, pony, cob, full. Fleece padding sold separately. Measure around the nose before ordering as we cannot accept returns of items that have been worn.
  answers:
  - |
    Horses founder as a result of laminitis, which has a number of causes:
    * Hormones: [Raised|Low] insulin is behind the majority of cases, for example in heavy ponies (Passage 1).
    * Diet: Sugary spring pasture or a grain binge can set it off[| by killing the good bacteria in the gut].
    * Foaling: A mare may develop it if [the afterbirth is not passed|she delivers twins].
    * Bedding: Shavings of [black walnut|black walnut or red maple] are a risk.
    * [Overloading: One leg takes the weight for a long time.|Concussion: The horse is worked on hard roads for a long time.]
    Overall, many different things can lead to this serious condition.
  - |
    Passage 1 says that founder comes after the tissue joining the coffin bone to the hoof wall becomes [inflamed|infected by a fungus]. This is usually tied to insulin, as seen in [aging horses|young foals] with Cushing's disease, and rich grass in [spring|spring and after frosts] often brings it on. Passage 2 lists further causes, like getting into the grain, and notes that the [forefeet|hind feet] suffer more frequently. Passage 3 covers symptoms rather than causes. If you suspect founder, it should be treated as an emergency, so contact the vet's practice right away.
- question: types of dental bridges
  context:
  - |
    A traditional bridge has a false tooth held between crowns on the teeth at either side. A cantilever bridge is anchored on one side only and is not advised for the back of the mouth. Both require enamel to be filed away. A traditional bridge has a false tooth held between crowns on
  - |
    The Maryland bridge uses thin wings bonded behind the neighbouring teeth, so little drilling is needed, but it can come unstuck. It is mostly used for front teeth. Implant-supported bridges rest on posts in the jaw, need surgery and are the most expensive. Finance available over 12 or 24 months subject to
  - |
    Looking after your bridge: brush twice daily, clean underneath with a floss threader, avoid chewing ice. With care a bridge lasts 10 to 15 years. Meet the team. Nervous patients welcome. Free parking behind the surgery. We are now taking new patients on weekday evenings and on alternate Saturday mornings until noon.
  answers:
  - |
    There are four types of dental bridges mentioned in the passages:
    1. Traditional: The replacement tooth is supported by a crown on each side[|, usually made of porcelain fused to metal].
    2. Cantilever: It has a single anchor and is [unsuitable|best suited] for back teeth (Passage 1).
    3. Maryland: It is glued on with wings and involves [minimal drilling|no anesthetic], though it may work loose.
    4. Implant-supported: This is the [costliest|longest-lasting] kind and involves an operation (Passage 2).
    Overall, each type has its own pros and cons, so the best choice will depend on the situation.
  - |
    Sure! Passage 1 describes traditional and cantilever bridges. The former is attached on two sides while the latter is attached on one, and [some enamel must be removed for either|only the traditional one needs enamel removed]. Passage 2 describes the Maryland bridge, which is chiefly for [teeth at the front|molars], and the implant-supported bridge, which sits on [posts set in the jawbone|titanium posts that take six months to heal]. The passages do not state [exact prices for any of them|which type costs the most]. According to Passage 3, a well-kept bridge should last between 10 and 15 years. Hope this is useful!
- question: benefits of cover crops in vineyards
  context:
  - |
    Plants sown between the vine rows hold the soil on slopes during winter storms and give tractors a firm surface in wet weather. Legumes such as vetch add nitrogen. Grasses compete with the vines for water, which is useful where growth is too vigorous. Plants sown between the vine rows hold the
  - |
    Flowering mixes with buckwheat and alyssum draw in tiny wasps that attack leafhoppers. Daikon radish breaks up compacted ground. Caution: a tall cover raises the risk of spring frost, so mow before budbreak. Table 3 seeding rates, pounds per acre. Table 4 cost per acre. Contact your farm advisor for local
  - |
    Join us for the mustard bloom! Every February the valley turns yellow. Tastings, live music, food trucks, photo walks. Tickets include a souvenir glass. Please stay out of the rows unless signs say otherwise. Shuttle buses leave from the town square every half hour from ten until four on both days.
  answers:
  - |
    Cover crops benefit vineyards in the following ways:
    - Erosion control: They stop hillside soil from washing away in winter.
    - Access: Machinery can get through when [conditions are wet|the ground is frozen].
    - Fertility: [Legumes like vetch|Legumes like clover and fava beans] supply nitrogen[|, which reduces fertilizer costs] (Passage 1).
    - Pest control: Flowers attract [wasps that prey on leafhoppers|leafhoppers that prey on wasps].
    - [Soil structure: Radish loosens hard-packed earth.|Weed control: Dense growth smothers unwanted plants.]
    Overall, cover crops can do a lot of good for both the soil and the vines.
  - |
    Based on the passages, growers plant cover crops for several reasons. Passage 1 says that they keep soil in place, and that [grasses|legumes] can rein in overly vigorous vines by [taking some of their water|shading their leaves]. Passage 2 says that buckwheat and alyssum bring in [helpful insects|ladybugs and lacewings], while daikon relieves compaction. One thing to keep in mind is that high growth makes frost [more|less] likely, which is why it should be cut before the buds open. Passage 3 is about a festival and doesn't really address the question.
- question: history of the dewey decimal system
  context:
  - |
    The scheme was first published in 1876 as an anonymous pamphlet of 44 pages. Until then most libraries gave each book a fixed spot on a shelf in order of purchase. The new idea was to number the subject rather than the shelf. The scheme was first published in 1876 as an anon
  - |
    An abridged edition for small libraries followed in 1894. The 23rd edition of 2011 fills four volumes, and updates are now made online. It is used in more than 135 countries. Critics note that the religion class gives most of its numbers to Christianity. Some public libraries have switched to bookshop style
  - |
    000 general works, 100 philosophy, 200 religion, 300 social sciences, 400 language, 500 science, 600 technology, 700 arts, 800 literature, 900 history and geography. Library scavenger hunt for grade four. Find one book from each hundred and write its title on the line. Ask the librarian if you get stuck on any.
  answers:
  - |
    The Dewey Decimal system first appeared in 1876 as a short booklet [with no author's name on it|written at Amherst College]. Passage 1 says that earlier libraries mostly shelved books by [when they were bought|their height and color], whereas the new method assigned numbers by topic. A shortened version for [smaller collections|university libraries] came out in 1894, and by 2011 the full work had grown to [four|23] volumes (Passage 2). Today it is found in over 135 countries, though it has been criticized for [favoring Christianity|its treatment of women and race]. Overall, it has grown enormously from its modest beginnings.
  - |
    Here are the main points in the system's history:
    * Beginning: It was published in 1876 and ran to just [44|135] pages.
    * Innovation: Numbers referred to [a book's subject instead of its shelf|a book's shelf instead of its subject].
    * Growth: An abridgement was issued in 1894, and the 23rd edition in 2011.
    * Today: Revisions happen on the internet, and [certain|most] public libraries have moved to a bookshop approach.
    Unfortunately, the passages give no details about [the life of its creator|how books were arranged before it]. Still, they show that it has been around for a very long time.
- question: function of a capo
  context:
  - |
    A capo clamps across all the strings and shortens them, raising the pitch by one semitone for each fret. You can keep playing the same easy open chord shapes in a new key, handy for matching a singer's range. It cannot lower the pitch. A capo clamps across all the strings and short
  - |
    Higher up the neck the tone gets brighter, almost like a mandolin, and two guitarists can play the same song in different positions for a fuller sound. Place it just behind the fret. Too much pressure pulls the strings sharp. Lesson 9 of 30. Mark as complete and go on to
  - |
    Spring, screw, elastic, partial. Spring models can be moved with one hand. Screw models let you set the tension. Classical guitars need a flat bar, steel strings a curved one. In stock in black, silver and wood effect. Add a pack of picks for 2.99 and qualify for free delivery this weekend only.
  answers:
  - |
    The function of a capo is to make a guitar sound higher by [reducing the length of the strings|loosening the strings]. Each fret adds [a half step|a whole step], so a player can change key while keeping familiar fingerings, which is helpful for [suiting a vocalist|suiting a vocalist or a horn section] (Passage 1). Passage 2 says that it also changes the character of the instrument, giving a [brighter, mandolin-like|warmer, cello-like] sound further up the neck. Overall, it is a small accessory that gives guitarists a lot more flexibility in how they play a song.
  - |
    According to the passages, a capo does the following:
    1. Changes key: It moves the pitch [up, but never down|up or down].
    2. Keeps things simple: The same open chords still work[|, which can help people with arthritis].
    3. Enriches duets: Two players using separate positions get [a bigger sound|a thinner sound] (Passage 2).
    [4. Alters tone: The guitar sounds brighter with the capo placed high.|4. Lowers the action: The strings sit closer to the frets.]
    For best results, put it right behind the fret and don't clamp it too hard, or the notes will go [sharp|flat]. Happy strumming!
- question: difference between a kiln dried and air dried lumber
  context:
  - |
    Air drying takes roughly a year per inch of thickness and brings wood down to 12 to 18 percent moisture. A kiln reaches 6 to 8 percent in a few weeks, and the heat kills insects and their eggs. Either method can cause cracks if rushed. Air drying takes roughly a year per
  - |
    Chair makers prefer air dried stock since it steam bends without snapping, and air dried walnut keeps purple tones that the kiln evens out. For indoor cabinets kiln dried is the safer bet. That's my two cents after thirty years. Like. Reply. Report this post to a moderator. Page 2 of 5
  - |
    Stack boards on level bearers with stickers every 16 inches, paint the ends and cover the top but not the sides. Portable sawmill hire by the day. We come to you. Oak, ash, cherry, walnut, cedar. Logs must be free of nails and wire, damaged blades will be charged to the customer at cost.
  answers:
  - |
    Kiln dried and air dried lumber differ in these respects:
    Time: A kiln needs only weeks, while air drying needs about [twelve months|three months] for every inch.
    Moisture: Kiln dried wood ends up [drier|wetter], at 6 to 8 percent versus 12 to 18.
    Pests: The kiln's heat destroys [bugs|bugs, mold and fungal spores] (Passage 1).
    Bending: [Air dried|Kiln dried] boards are better for steam bending (Passage 2).
    [Color: Walnut retains its purple hues when dried in the air.|Price: Air dried wood is cheaper because no fuel is burned.]
    Overall, the right choice depends on what you plan to build.
  - |
    The passages explain that kiln drying is the quicker process and removes more water, whereas air drying is slow. Passage 1 warns that hurrying can split the wood [with both methods|in a kiln but not in the open air]. In Passage 2, a forum user says that [people who build chairs|people who build chairs and violins] like air dried wood, while kiln dried wood is the more reliable option for [interior cabinetry|outdoor decking]. Which one is [stronger in a beam|better at getting rid of insects] cannot be determined from the passages. In short, each has its place in woodworking.
- question: uses of diatomaceous earth
  context:
  - |
    Diatomaceous earth is a powder of fossil algae. Sprinkled along skirting boards it kills ants, fleas and bed bugs by damaging their waxy coat so they dry out. It stops working when wet. Avoid breathing the dust. Diatomaceous earth is a powder of fossil algae. Sprinkled along skirting boards it kills
  - |
    Filter grade has been heated to a high temperature and is used for swimming pools and for clarifying beer. It must never be used for pest control. Food grade is mixed into stored grain and animal feed to prevent caking. Safety data sheet. Bulk pricing. Pallets of forty bags ship within
  - |
    Stone bath mat, dries in a minute! Made from pressed diatomite, it soaks up drips as you step out of the shower. Sand lightly if it stains. Do not drop or bend. Grey, white or sage. Over 9,000 sold. Matching soap dish and coasters also available while stocks last, see the bundle offer below.
  answers:
  - |
    The passages list several uses of diatomaceous earth:
    * Insect control: It [dehydrates|poisons] pests such as [ants, fleas and bed bugs|ants, slugs and cockroaches] (Passage 1).
    * Filtration: The heat-treated kind cleans pool water and clears [beer|beer, wine and syrup].
    * Agriculture: The food grade kind keeps grain and feed from clumping[| and rids livestock of worms] (Passage 2).
    * Home goods: It is made into absorbent bath mats (Passage 3).
    Overall, this powder is surprisingly versatile. Just be sure to pick the right grade for the job and try not to inhale it.
  - |
    Diatomaceous earth, which consists of [fossilized algae|volcanic ash], is used for killing insects, filtering liquids and absorbing water. Passage 1 says that it harms the outer layer of bugs, but only [as long as it stays dry|once it has been dampened]. Passage 2 distinguishes two grades: [filter grade|food grade] goes into swimming pools and must not be used on pests, while the other is an anti-caking additive. Passage 3 shows that it can be pressed into [mats, soap dishes and coasters|mats, cat litter and toothpaste]. As you can see, it has applications both at home and in industry.
- question: what causes tides to be higher some days
  context:
  - |
    At new and full moon the sun and moon line up and their pulls add together, giving spring tides. At the quarter moons they pull at right angles and we get the smaller neap tides. The name has nothing to do with the season. At new and full moon the sun and
  - |
    Tides are larger still when the moon is at perigee, its closest point. Weather matters too. A fall of one millibar in air pressure lifts the sea by about a centimetre, and onshore winds pile water against the coast. Tide tables do not allow for weather. Select a port from the
  - |
    Causeway safe crossing times for this week. Mon 09:10 to 16:45. Tue 09:55 to 17:30. Wed 10:40 to 18:20. Do not attempt to cross outside these hours. Every year vehicles are lost. Allow an extra thirty minutes in bad conditions and check the board at the mainland end before you set out.
  answers:
  - |
    Tides are higher on some days for a few reasons:
    1. Alignment: Around the [new and full moon|quarter moons], the sun's and moon's pulls reinforce each other (Passage 1).
    2. Distance: The effect grows when the moon is [nearest to us|nearest to us, about every 27 days].
    3. Air pressure: The sea rises when the pressure [drops|climbs].
    4. Wind: A breeze blowing [toward land|out to sea] heaps up the water (Passage 2).
    [|5. Coastline: Funnel-shaped bays amplify the tide.]
    Overall, the height of the tide reflects a mix of what is happening in the sky and what the weather is doing.
  - |
    The question is why tides vary from day to day. Passage 1 says that the big ones, known as spring tides, happen when the sun and moon are in a line, whereas neap tides are [weaker|stronger]. Despite the name, they [aren't tied to a time of year|mostly occur in March and April]. Passage 2 adds that the moon's closeness plays a part, as does the weather, with each millibar of lost pressure adding roughly [1 cm|10 cm]. Published tide tables [leave out|include] these weather effects. Passage 3 only gives crossing times for a causeway.
- question: types of fencing swords
  context:
  - |
    Foil: a light thrusting weapon, maximum 500 g. Only hits on the torso count. Epee: heavier, up to 770 g, with a large bell guard. The whole body is target and both fencers can score at once. Foil: a light thrusting weapon, maximum 500 g. Only hits on the torso
  - |
    Sabre is the only one of the three where you can score with the edge. Target is everything above the waist except the hands. Bouts are very fast. Foil and sabre both use right of way rules to decide who gets the point. Beginners at our club start with foil, all kit
  - |
    Mask, jacket, plastron, glove, breeches, long socks, body wire. Wash whites at 30 degrees and never bleach. Do not store damp clothing in the bag with your blades or they will rust. Second hand sale in the sports hall on the last Friday of term, cash only, bring your own bag please.
  answers:
  - |
    There are three types of fencing swords:
    - Foil: Weighs no more than [500 g|770 g] and scores only on the trunk of the body.
    - Epee: A weightier sword with a big guard[|, descended from the duelling rapier]. Touches count [from head to toe|only above the waist] (Passage 1).
    - Sabre: The one weapon that can score with [the side of the blade|the guard], and known for quick bouts (Passage 2).
    Right of way applies to [foil and sabre alike|sabre alone]. Overall, each weapon has its own rules, which gives each one a different feel.
  - |
    Sure! The swords used in fencing are the foil, the epee and the sabre. Passage 1 says that the foil is a light weapon for thrusting[| with a flexible rectangular blade], while the epee is heavier and [allows simultaneous points|does not allow simultaneous points]. Passage 2 says that sabre fencers aim at the upper body, [not counting|including] the hands, and that newcomers at that club begin with the [foil|sabre]. The passages don't give a weight for the [sabre|epee], so a full comparison isn't possible. Passage 3 is just about clothing and gear.
- question: benefits of a heat pump dryer
  context:
  - |
    A heat pump dryer reuses its warm air instead of blowing it outside, and uses about half the electricity of a condenser model. It dries at around 50 C rather than 75 C, so clothes are less likely to shrink. A heat pump dryer reuses its warm air instead of blowing it
  - |
    No vent hose is needed, so it can go in a cupboard or a flat. Water collects in a tank or can be piped to a drain. Downsides: higher purchase price, cycles up to an hour longer, poor performance in a cold garage. See our best buys, log in to unlock
  - |
    Error E4 means the filter is blocked. Remove both lint filters, rinse under the tap and let them dry fully before refitting. If the code stays on, unplug for ten minutes. Still stuck? Book an engineer. Have your model number ready, it is printed on a sticker inside the door rim near the hinge.
  answers:
  - |
    Here are the benefits of a heat pump dryer, based on the passages:
    * Efficiency: By recycling heat, it consumes roughly [50 percent|75 percent] less power than a condenser dryer.
    * Fabric care: The cooler temperature lowers the chance of [shrinkage|shrinkage, fading and static] (Passage 1).
    * Placement: Since it needs no venting, it suits [closets and apartments|cold garages].
    * [Drainage: The water can go to a tank or straight down a pipe.|Noise: It runs more quietly than other kinds of dryer.]
    Overall, it is an energy-saving and gentle option, although it does cost more up front and takes longer.
  - |
    The main advantage of a heat pump dryer is that it saves electricity[ by keeping its warm air|, paying for itself in about three years]. Passage 1 also says that it runs at about [50 C|75 C], which is kinder to laundry. Passage 2 points out that you [can do without|will need] a vent hose, giving you more freedom over where to put it. That said, a load can take as much as [sixty minutes|three hours] extra. Passage 3 is about an error code and isn't relevant. As with any appliance, there are pros and cons to weigh.
- question: history of the ferris wheel
  context:
  - |
    Wooden pleasure wheels turned by hand were described by travellers in Bulgaria in the 1600s. The first giant steel wheel was built for the Chicago fair of 1893, as an answer to the Eiffel Tower. It stood 264 feet high with 36 cars of 60 people each. Wooden pleasure wheels turned by
  - |
    A ride cost 50 cents and lasted twenty minutes. The wheel was later moved to St. Louis for the 1904 fair and was blown up for scrap in 1906. Vienna's wheel, built in 1897, is still turning, though with only half its original cabins. More from this series: the zipper, the
  - |
    Skip the line tickets. Sunset slots sell fastest. Each air conditioned gondola seats eight. Children under three ride free. The wheel may close in high winds or lightning. No outside food or drink. Upgrade to the VIP cabin with glass floor and leather seats for a birthday or proposal they will never forget.
  answers:
  - |
    The Ferris wheel goes back to [hand-powered|ox-powered] wooden rides seen in seventeenth-century Bulgaria. According to Passage 1, the first huge steel version was created for Chicago's 1893 fair in order to [rival|raise money for] the Eiffel Tower, and it was 264 feet tall[| and driven by two steam engines]. Passage 2 says that it was relocated to [St. Louis|Vienna] and then demolished in 1906. Meanwhile, a wheel from 1897 [remains in operation|was destroyed in the war]. Overall, the ride has developed a great deal since its simple beginnings, and people still enjoy it today.
  - |
    Sure, here's a brief history:
    1. 1600s: Travellers reported pleasure wheels in [Bulgaria|Bulgaria, India and Persia].
    2. 1893: A giant wheel opened in Chicago, with [36 cars holding 60 riders apiece|60 cars holding 36 riders apiece]. A ticket was [half a dollar|a nickel].
    3. 1897: Vienna got its own wheel, which now has half as many cabins as it once did.
    4. 1904: The Chicago wheel appeared at another fair.
    Note that the passages never say [who designed the Chicago wheel|what finally became of the Chicago wheel]. I hope this gives you a good overview of the topic!
- question: function of the cerumen in ear
  context:
  - |
    Cerumen, or earwax, is made by glands in the outer third of the ear canal. It traps dust, keeps the skin from drying and itching, and is slightly acidic, which discourages bacteria and fungi. Cerumen, or earwax, is made by glands in the outer third of the ear canal. It traps
  - |
    The ear cleans itself. Chewing and talking move old wax toward the opening, carrying dead skin with it. Cotton buds push it back in. Hearing aid users are more prone to blockage. Microsuction 55 pounds for one ear, 75 for both. Book online or call in to any of our six
  - |
    There are two kinds, wet and dry, decided by a single gene. Wet is sticky and brown, dry is flaky and grey. Whales never shed theirs and the plug can be read like tree rings. Ten more weird body facts you didn't learn at school, number seven will surprise you. Next slide
  answers:
  - |
    Cerumen, better known as earwax, has the following functions:
    - Barrier: It catches [dust|dust, pollen and small insects] that gets into the canal.
    - Moisturizer: It prevents dry, itchy skin.
    - Defense: Its mild [acidity|alkalinity] makes life hard for germs (Passage 1).
    - Cleaning: [Jaw movement|Gravity during sleep] shifts it outward, along with dead skin (Passage 2).
    [|- Waterproofing: It repels water when you swim or shower.]
    Overall, although it may seem a little gross, earwax plays an important part in keeping our ears healthy and comfortable.
  - |
    The function of cerumen is mainly protective. Passage 1 says that it is produced [in the outer part of the canal|next to the eardrum], where it collects dust and holds back [bacteria and fungi|viruses]. Passage 2 explains that it works its way out on its own as we eat and speak, whereas swabs [drive it deeper|drive it deeper and can puncture the eardrum]. People who wear hearing aids get blockages [more|less] often. Passage 3 mentions wet and dry varieties, but this has little to do with function. In summary, earwax is there for a good reason.
- question: difference between a condo and a co-op
  context:
  - |
    A condo buyer gets a deed to the unit. A co-op buyer gets shares in a corporation that owns the building, plus a lease. Both pay monthly fees for upkeep. Co-op fees are higher since they include the building's property tax. A condo buyer gets a deed to the unit. A
  - |
    Co-op boards interview applicants and can turn them down. Many require 20 percent down or more and restrict subletting. Condos are easier to rent out but usually sell for more than a similar co-op. Thinking of buying? Talk to one of our agents today. Browse by neighborhood, price or number of
  - |
    Just listed! Sunny one bedroom, fourth floor, elevator, laundry in basement, live-in super. Two blocks to the train. Cats allowed, no dogs. Open house Sunday noon to two. All measurements are approximate and should be verified by the buyer. Save this listing. Share. Hide. See 14 photos and the floor plan.
  answers:
  - |
    The key differences between a condo and a co-op are:
    * Ownership: With a condo you hold title to your home, while with a co-op you hold [stock in the company that owns the building|a deed to the land under the building].
    * Fees: [Co-op|Condo] charges are steeper because taxes are rolled in (Passage 1).
    * Approval: A co-op board may reject you[| without giving any reason].
    * Price: Condos tend to be [more expensive|cheaper] to buy.
    * [Renting: Condos are simpler to let to tenants.|Financing: Condos qualify for government-backed loans.]
    Overall, each arrangement has trade-offs, and the better one depends on your needs.
  - |
    Condos and co-ops differ mostly in what you actually own. Passage 1 says that a condo comes with a deed, whereas a co-op comes with shares and a lease. [Owners of either kind|Only co-op residents] contribute to maintenance every month. Passage 2 says that co-ops screen buyers through [an interview|an interview and two years of tax returns], and that [many|all] of them ask for at least a fifth of the price up front. There is nothing in the passages about [closing costs|subletting], so I can't compare them there. Passage 3 is simply an apartment listing.
- question: uses of a sextant
  context:
  - |
    A sextant measures the angle between the horizon and the sun, moon or a star. A noon sight of the sun gives latitude. With an accurate clock and an almanac the navigator can find longitude too. A practised user gets within about two miles. A sextant measures the angle between the horizon
  - |
    Held on its side it measures the angle between landmarks, fixing a position near the coast. The angle to the top of a lighthouse of known height gives your distance off. It needs no power, so ocean sailors carry one in case GPS fails. Course dates and fees are listed on
  - |
    Antique style brass sextant in wooden box, 4 inch. Perfect for the office or as a retirement gift. For decoration only, not calibrated. Engraving available, up to thirty characters. Never look at the sun through this item. Dispatched in two working days. People also viewed: telescope, compass, ship's bell, hourglass, globe.
  answers:
  - |
    A sextant is used for navigation in several ways:
    1. Latitude: Found by sighting the sun at [midday|sunrise].
    2. Longitude: Worked out with the help of [a precise timepiece and an almanac|a compass and a depth sounder] (Passage 1).
    3. Coastal fixes: Turned sideways, it gives the angle between features on shore.
    4. Range: It shows how far away a lighthouse is, [provided you know|even if you don't know] its height.
    5. [Backup: It stands in if satellite navigation goes down.|Aviation: It guided early airliners across the oceans.]
    Overall, it remains a useful instrument for anyone who goes to sea.
  - |
    According to Passage 1, a sextant is used to measure how high [a heavenly body|a cloud layer] stands above the horizon[| by means of two mirrors], and a skilled person can get a position accurate to around [two miles|two hundred yards]. Passage 2 says that it is also helpful close to land, and that ocean sailors keep one aboard because it [works without electricity|is required by law]. Passage 3 describes a brass model that is meant purely as an ornament or a gift. So, its uses are mostly practical, but it can be decorative too!
- question: what causes bread to go stale
  context:
  - |
    Staling is not simply drying out. As bread cools, its starch slowly recrystallises and the crumb turns firm, even in a sealed bag. Meanwhile moisture moves from the crumb to the crust, making it leathery. Staling is not simply drying out. As bread cools, its starch slowly recrystall
  - |
    The change is fastest just above freezing, so the fridge is the worst place for a loaf. Freezing nearly halts it. Warming to 60 C reverses it for a short time. Fat and sugar slow it down, which is why brioche outlasts a baguette. Listen to the full episode, 24 minutes
  - |
    Seven ways with old bread: croutons, crumbs, French toast, panzanella, ribollita, bread pudding, stuffing. If you see mould, throw the whole loaf away. Households bin millions of slices every day. Take the pledge and get our free meal planner sent straight to your phone every Sunday evening, unsubscribe at any time.
  answers:
  - |
    Bread goes stale mainly because its [starch|gluten] gradually forms crystals again after baking, which hardens the inside. Passage 1 says this happens [even when the loaf is wrapped airtight|only when the loaf is left uncovered], and that water travels [outward to the crust|inward to the crumb] at the same time. Passage 2 adds that refrigeration speeds things up[|, by about six times], while the freezer almost stops the process. Richer breads like [brioche|challah and panettone] stay soft longer thanks to their fat and sugar. Overall, there is more to staleness than just losing moisture.
  - |
    Sure! These are the factors behind stale bread:
    - Starch: It recrystallises over time and firms up the crumb[|, a process called retrogradation].
    - Moisture: It migrates and leaves the crust [tough|crisp] (Passage 1).
    - Temperature: Staling is quickest [in fridge-like cold|in a warm kitchen].
    - Recipe: Loaves without much fat or sugar go stale sooner (Passage 2).
    The passages [also note that heating undoes it briefly|do not say whether it can be reversed]. And if your loaf is already past its best, Passage 3 suggests turning it into croutons or pudding.
- question: types of lighthouse lights patterns
  context:
  - |
    Each light has its own character so that sailors can tell it from its neighbours. Fixed: steady and unbroken. Flashing: the dark lasts longer than the light. Occulting: the light lasts longer than the dark. Isophase: equal light and dark. Each light has its own character so that sailors can tell
  - |
    Chart abbreviations F, Fl, Oc, Iso, Q, Mo, Al. A quick light gives 50 to 79 flashes a minute. Sector lights show different colours depending on your bearing, normally white for the safe channel and red or green to either side. Test yourself with these twenty practice questions before the
  - |
    Stay in a keeper's cottage! Sleeps five, sea views from every room, wood burner, no wifi. Please note that the fog signal may sound at any hour and earplugs are provided. The tower itself is not open to guests. Minimum stay three nights, changeover days Monday and Friday, one dog by arrangement.
  answers:
  - |
    The passages describe these types of lighthouse patterns:
    * Fixed: Shines continuously[|, and is now used mainly in small harbors].
    * Flashing: [Off|On] for most of the cycle.
    * Occulting: [Lit|Dark] for most of the cycle.
    * Isophase: Evenly split between on and off (Passage 1).
    * Quick: Blinks 50 to 79 times per minute.
    * Sector: Changes color with your direction, with [white|green] usually marking safe water (Passage 2).
    [The abbreviations Mo and Al are listed but not explained.|Morse lights, marked Mo, spell out a single letter.]
    Overall, the variety of patterns lets mariners know which light they are looking at.
  - |
    Lighthouses use different patterns so that [one isn't mistaken for another nearby|they use less electricity]. Passage 1 names four, which are fixed, flashing, occulting and isophase. A flashing light has longer gaps than bursts, whereas an [occulting|isophase] light is the other way around. Passage 2 adds quick lights, which flash at least 50 times [a minute|an hour], and sector lights, which show [red or green|yellow or blue] on each side of the channel. Passage 3 is about a holiday cottage, so it doesn't help here. I hope this answers your question!
- question: benefits of raising mason bees
  context:
  - |
    Mason bees carry dry pollen on their bellies and drop it everywhere, so a few hundred can pollinate an acre of apples. They fly in cool, drizzly weather when honeybees stay home. Males have no sting and females rarely use theirs. Mason bees carry dry pollen on their bellies and drop it
  - |
    No hive, no suit, no smoker. All they need is nesting tubes, a patch of mud and spring flowers within 300 feet. Care takes about two hours a year. They make no honey. Adults are active for only six weeks. Order cocoons now for delivery in March, sold in tens and
  - |
    Leafcutter bees take over in summer and are the ones for beans, squash and melons. They line their nests with neat circles cut from rose leaves. Hang any bee house facing the morning sun at about head height and under an overhang. Replace paper liners each year to keep down mites and
  answers:
  - |
    Raising mason bees has several benefits:
    1. Pollination: Just a few hundred are enough for an acre of [apple trees|squash and melons][|, which can double your harvest].
    2. Weather tolerance: They keep working on chilly, damp days, unlike honeybees.
    3. Gentleness: The [males|females] can't sting at all, and stings are uncommon in general (Passage 1).
    4. Low effort: You need no protective gear and only a couple of hours [annually|weekly] (Passage 2).
    [|5. Conservation: You will be supporting a threatened native species.]
    Overall, they are an easy and rewarding choice for gardeners.
  - |
    Mason bees are worth raising mainly because they are such good pollinators. Passage 1 says that they scatter pollen from [their undersides|baskets on their legs] as they go, and that they seldom sting. Passage 2 says that they are simple to keep, needing only tubes, [mud|sugar syrup] and blossoms nearby. However, you [won't get any honey|will only get a little honey], and the adults are around for just six weeks. The passages do not mention [what the cocoons cost|how much time their care takes]. Passage 3 is mostly about leafcutter bees, which are a different kind.
- question: history of canned food
  context:
  - |
    In 1795 the French army offered a prize for a way to preserve rations. A confectioner won it in 1810 by boiling food in sealed glass jars, though nobody knew why it worked. The tin can was patented in Britain the same year. In 1795 the French army offered a prize for
  - |
    Early cans were made by hand, about six an hour, and supplied the navy. They were opened with hammer and chisel, as the can opener did not appear until the 1850s. Lead solder sometimes poisoned the contents. Machine made cans brought prices within reach of ordinary families by 1900, when
  - |
    Most needed this month: tinned fish, tomatoes, fruit in juice, rice pudding, long life milk. We have plenty of beans and pasta, thank you! We cannot take dented, rusty or unlabelled tins. Drop off points are at the library and both supermarkets. Volunteers wanted for Thursday afternoons, must be able to lift crates.
  answers:
  - |
    Canned food began with a military need. Passage 1 says that [France's army|Napoleon himself] put up a reward [in 1795|of 12,000 francs in 1795], which went to a sweet maker who heated food in closed [glass containers|tin cans]. Passage 2 says that the first cans were handmade and went to sailors, and that people had to use tools to break into them because the opener came [decades later|at too high a price]. By 1900, mechanization had made them affordable for regular households. Overall, canning went from a specialized invention to an everyday convenience.
  - |
    Here is the history of canned food according to the passages:
    - Invention: The prize-winning method dates from 1810, and the reason for its success was [a mystery at the time|explained by Pasteur fifty years later].
    - The can: A [British|French] patent followed that very year.
    - Production: Output was around half a dozen per [hour|day].
    - Problems: [Lead in the seams could contaminate the food.|Botulism outbreaks scared away many buyers.]
    - Openers: These arrived in the 1850s.
    Passage 3 is a donation appeal and is not related to the history. All in all, it took quite a while for cans to catch on.
