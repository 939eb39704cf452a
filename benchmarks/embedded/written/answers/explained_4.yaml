# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: difference between optometrist and ophthalmologist
  context:
  - |
    Optometrists complete four years of optometry school after college. They do eye exams, prescribe glasses and contacts, and manage common conditions like dry eye. They are not medical doctors. For a routine check-up, start here. Book online, most vision plans accepted
  - |
    An ophthalmologist is a physician with four years of medical school and at least four more of residency. They treat all eye diseases and perform surgery, such as cataract removal. You often need a referral. An ophthalmologist is a physician with
  - |
    Opticians fit and adjust frames and lenses from a prescription written by someone else. Training takes one to two years and about half of states require a license. They cannot test vision. Buy one pair get one free through Sunday only.
  answers:
  - |
    An optometrist handles everyday eye care: testing your sight, writing lens prescriptions and looking after problems such as [dry eye|dry eye and pink eye]. An ophthalmologist is a medical doctor who can deal with any eye disease and [operate|operate, including laser vision correction]. The latter trains for [eight or more|one to two] years, counting medical school and residency, and a referral is [frequently|always] required to see one.
  - |
    Based on the given passages:
    * Training: Optometrists attend four years of optometry school[| and a one-year internship]. Ophthalmologists go through medical school plus residency.
    * Services: Optometrists give exams and [prescribe eyewear|fit and adjust frames], while ophthalmologists also do procedures like [removing cataracts|repairing retinas].
    * Cost: [The passages don't compare their fees.|Optometrist visits are usually cheaper.]
    Therefore, see an [optometrist|optician] for a regular check and an ophthalmologist if you need surgery.
- question: what causes the northern lights
  context:
  - |
    The aurora begins with charged particles streaming from the Sun. Earth's magnetic field funnels them toward the poles, where they collide with gases in the upper atmosphere and make them glow. Oxygen gives green at about 100 km and red higher up; nitrogen gives blue and purple.
  - |
    Displays are more frequent near the peak of the Sun's 11-year cycle. The best viewing is September to March, between 10 pm and 2 am, well away from town lights. Sightings can't be guaranteed but you may rebook free. Minibus tour, 6 hrs
  - |
    Galaxy projector night light with 14 aurora effects, remote control and built in speaker. Timer shuts off after 1, 2 or 4 hours. Great gift for kids and teens. USB powered, adapter not included. Limited time deal. See all buying options
  answers:
  - |
    The northern lights appear when electrically charged particles from the Sun[|, traveling at a million miles an hour,] are steered poleward by our planet's [magnetism|gravity] and strike gases high in the air, lighting them up. The color depends on the gas: [oxygen|nitrogen] shines green or red. They show up more often when the 11-year solar cycle is at its [height|lowest].
  - |
    Based on the passages, the process is as follows:
    1. The Sun sends out charged particles[|, especially during solar flares].
    2. Earth's magnetic field guides them to the polar regions.
    3. They hit atmospheric gases, which [give off light|reflect sunlight].
    Green comes from oxygen at about 100 km, with red [above|below] it, and nitrogen adds [blue and purple|blue and yellow] (Passage 1).[| The same thing happens in the south, where it is called the aurora australis.]
- question: side effects of too much caffeine
  context:
  - |
    Up to 400 mg a day, about four cups of brewed coffee, appears safe for most healthy adults. More than that may cause insomnia, jitters, a fast heartbeat, headache, upset stomach and frequent urination. In pregnancy the advised limit is 200 mg. Products and services
  - |
    Cut back slowly. Quitting all at once can bring on headaches, fatigue and irritability for two to nine days. Pure caffeine powder is especially dangerous, as one teaspoon equals around 28 cups of coffee. Sign up for our free health tips
  - |
    Caffeine shampoo claims to stimulate the roots and slow thinning. Massage in and leave for two minutes before rinsing. I've used it for six months and honestly can't tell any difference but it smells nice. Three stars. Verified purchase. 12 found this helpful
  answers:
  - |
    Going over about 400 mg of caffeine a day may lead to:
    - Trouble sleeping[|, since it blocks the brain chemical adenosine]
    - Feeling shaky
    - A [racing heart|racing heart and raised blood pressure]
    - Headaches
    - Stomach trouble
    - Needing the toilet often[|, which can dehydrate you]
    Pregnant women are told to stay within [half that amount|that same amount]. If you want to reduce your intake, do it gradually.
  - |
    Passage 1 mentions insomnia, jitters, a fast heartbeat, headache, upset stomach and frequent urination as [possible|certain] effects of having more than roughly [four|two] cups of coffee daily. Passage 2 warns that the powdered form is particularly risky, with a single [teaspoon|tablespoon] matching some 28 cups. Stopping abruptly has its own effects, such as [tiredness and crankiness|depression and nausea], for up to nine days.
- question: what is adverse possession
  context:
  - |
    Adverse possession lets someone gain legal title to land by occupying it without the owner's permission for long enough. The occupation must be actual, open, exclusive, hostile and continuous. "Hostile" just means without consent. The period ranges from 5 years in California to 30 in New Jersey.
  - |
    Most real cases involve a fence or driveway a few feet over the line, not squatters. Some states also require the claimant to have paid the property taxes. Government land is generally exempt. Owners can defeat a claim by giving written permission.
  - |
    The home side had 68% possession but could not find a way through in adverse conditions, as driving rain turned the pitch into a bog. The draw leaves them fourth with six games left. Match report, player ratings and highlights
  answers:
  - |
    Adverse possession is a rule under which a person can [become the lawful owner of|claim rent on] land by using it, without consent, for a set time. The use has to be real, visible, unshared and [unbroken|peaceful]. How long depends on the state, from five years in [California|New Jersey] to as many as thirty. [Public land normally can't be taken this way.|The idea is to reward those who put neglected land to use.]
  - |
    Based on the passages, it is a way of acquiring title through long occupation[|, with roots in English common law]. Key points:
    * The occupation must be "hostile", meaning [the owner hasn't agreed to it|the occupier has used force].
    * [Certain|All] states also demand payment of property taxes.
    * Typical disputes concern [misplaced fences or driveways|squatters].
    * An owner can block a claim by [granting permission in writing|posting no-trespassing signs] (Passage 2).
- question: how much do long haul flight attendants make
  context:
  - |
    Flight attendants earn a median of $68,400. First-year pay at major airlines is about $30 per flight hour, rising to $70 or more after 13 years. Crew typically fly 75 to 100 hours a month. International routes add $2 to $4 an hour. Apply now
  - |
    Long haul goes by seniority so dont expect Paris your first year. I'm at 19 yrs and made 94k. We also get per diem, about 3 bucks for every hour away from base. Remember the clock only starts when the door closes.
  - |
    Airline pilots had median pay of $219,000, with wide-body captains earning considerably more. Candidates need 1,500 flight hours. Financing is available for our zero to airline program, with locations in 12 states. Download the brochure to find out more
  answers:
  - |
    The passages give no separate average for long-haul crew. Flight attendants overall have a median income of [$68,400|$94,000], and overseas trips pay an extra $2 to $4 hourly[|, with more for speaking a second language]. Those routes tend to go to [longer-serving staff|first-year staff]. One attendant with [19|13] years of service reported making $94,000, and mentions a travel allowance as well.
  - |
    Based on the given passages:
    Starting rate: About $30 per flight hour at [the big|regional] carriers.
    Senior rate: $70 or more after 13 years[|, as set by union contracts].
    Hours: Usually 75 to 100 in the air each month, and pay begins [once the door is shut|at check-in].
    Extras: A premium for international flights and [roughly $3 an hour while away from base|free standby travel for family].
    So earnings depend heavily on experience.
- question: why do onions make you cry
  context:
  - |
    Cutting an onion breaks its cells, letting enzymes mix with sulfur compounds the plant took from the soil. The reaction releases a gas that drifts up and irritates nerves in the eye, and the tear glands respond by flushing it out. It probably evolved to deter animals.
  - |
    What actually works: chilling the onion for 30 minutes, a sharp knife, a fan, goggles. What doesn't: bread in your mouth, lighting a candle. Sweet onions have less sulfur and sting less. We tested 9 hacks so you don't have to
  - |
    Plant onion sets in early spring, 10 cm apart with the tips just showing. Birds like to pull them up so cover with netting. Harvest when the tops yellow and flop over, then dry for two weeks before storing. Jobs for March
  answers:
  - |
    Slicing ruptures the onion's cells, so that enzymes react with sulfur-containing substances and give off [an irritating vapor|a vapor called propanethial S-oxide]. When this reaches your eyes, they water [to wash it away|because it turns into sulfuric acid]. The trait [likely|certainly] developed to put off animals. You can lessen the sting by [cooling the onion for half an hour|lighting a candle] or wearing goggles.
  - |
    According to Passage 1, onions release a gas when cut, which irritates nerves in the [eye|nose] and triggers tears. The sulfur involved comes from the [ground|air]. Passage 2 recommends:
    - Chilling the onion first[|, which slows the enzymes]
    - Using a sharp knife[| so fewer cells are crushed]
    - Running a fan or putting on goggles
    Sweet varieties are gentler because they contain less sulfur.
- question: does it snow in tokyo in january
  context:
  - |
    January is Tokyo's coldest month, with highs near 10°C and lows around 1°C. It is also among the driest and sunniest. Snow falls on two or three days on average and rarely settles; when it does it is usually gone within a day.
  - |
    In January 2018 a storm dropped 23 cm on the city centre, stranding commuters and cancelling hundreds of flights. For reliable snow take the bullet train to Yuzawa, about 75 minutes away, where the ski season runs December to April. Read next
  - |
    Sapporo gets nearly 5 metres of snow every winter and January highs stay below freezing. Its famous festival takes place in early February and draws two million visitors, so book accommodation early. Top ten things to eat in Hokkaido this winter
  answers:
  - |
    Yes, but only a little. Tokyo sees snow on [a couple of days or so|about ten days] in January, and it [seldom|never] sticks. The month is mostly dry and bright[|, with clear views of Mount Fuji], with daytime temperatures [of about 10°C|below freezing]. Big falls do occasionally happen, such as the 23 cm that disrupted travel in 2018.
  - |
    Based on the passages, it can snow in Tokyo in January, the city's [chilliest|wettest] month, though any cover tends to melt within a day[| because of the urban heat island effect]. Passage 2 recalls a 2018 storm that grounded [hundreds|thousands] of flights. If you want to be sure of snow, it suggests [Yuzawa|Sapporo], about an hour and a quarter away by bullet train.
- question: what is the placebo effect
  context:
  - |
    The placebo effect is a real improvement in symptoms after a treatment with no active ingredient, driven by expectation. It is strongest for things the brain modulates, such as pain, nausea and fatigue. Placebos won't shrink tumors or lower cholesterol. Subscribe to keep reading
  - |
    Injections produce a bigger response than pills, and two pills more than one. Some studies find a benefit even when patients are told it's a placebo. The flip side is the nocebo effect, where expecting side effects brings them on.
  - |
    Guitar pedal review: does the expensive cable really sound better or is it placebo? We blind tested five with our studio engineers. Watch the video and leave your guess in the comments. Don't forget to like and hit the bell.
  answers:
  - |
    The placebo effect is when people [genuinely feel better|only pretend to feel better] after a dummy treatment because they anticipate that it will help[|, which prompts the brain to release dopamine]. It works best on complaints like pain, queasiness and [tiredness|high cholesterol], and does nothing to tumors. In [some|all] studies it appeared even though patients knew the treatment was inactive.
  - |
    Based on the given passages, it is an improvement in symptoms caused by expectation rather than by an active ingredient[|, such as after taking a sugar pill]. Passage 2 adds that:
    * [Shots work better than tablets|Tablets work better than shots].
    * Taking two pills has more effect than one[|, and so does a higher price].
    * There is an opposite, the nocebo effect, in which [anticipating side effects produces them|a real drug stops working].
- question: difference between sleet and freezing rain
  context:
  - |
    Both start as snow that melts in a warm layer aloft. If the cold air beneath is deep, the drops refreeze on the way down and land as sleet, small pellets that bounce. If the cold layer is shallow they stay liquid and freeze on contact, which is freezing rain.
  - |
    Freezing rain is the more dangerous. It coats roads in clear glaze, and half an inch is enough to bring down branches and power lines. Note that in Britain "sleet" means a mix of rain and snow. Winter safety week. Follow us
  - |
    Hail forms in thunderstorm updrafts and is most common in spring and summer. Stones over an inch across can dent cars and damage shingles. Think your roof was hit? We offer free inspections and work with all insurance companies. Call today
  answers:
  - |
    It comes down to where the water turns to ice. Sleet hardens [in mid-air|in thunderstorm updrafts], after falling through a [thick|thin] band of cold air, and arrives as little bouncing pellets. Freezing rain is still liquid as it falls and solidifies on whatever it touches[|, with bridges icing first]. That makes it the greater hazard, since [half an inch|a tenth of an inch] can topple power lines.
  - |
    Based on the passages:
    - Sleet: Melted snow that refreezes before landing.[| It can be shoveled and gives tires some grip.]
    - Freezing rain: Melted snow that freezes on contact, leaving [a transparent coat of ice|a white crust] on roads.
    Passage 2 says that [freezing rain|sleet] is more dangerous, and points out that [the British|Canadians] use the word sleet for rain and snow falling together.
- question: benefits of a roth ira
  context:
  - |
    Five reasons to open a Roth: tax-free growth, tax-free withdrawals in retirement, no required minimum distributions, access to your contributions at any time, and tax-free money for heirs. You fund it with after-tax dollars so there's no deduction today. Open an account
  - |
    To take out earnings tax free you must be 59½ and have had the account five years. The annual limit is $7,000, or $8,000 if you are 50 or older. High earners may not be eligible. Investing involves risk, including loss of principal.
  - |
    A traditional IRA may give you an upfront deduction, but withdrawals are taxed and must begin at 73. Rolling over an old 401(k)? Our specialists can handle the paperwork for you in as little as 15 minutes. Compare accounts side by side
  answers:
  - |
    A Roth IRA offers these benefits:
    1. No tax on gains: Your money grows untaxed[|, which is ideal if you expect a higher bracket later].
    2. Untaxed retirement income: Earnings come out free once you are 59½ [and|or] have held the account five years.
    3. No forced withdrawals: A traditional IRA, by contrast, requires them from age [73|59½].
    4. Flexibility: You can take back [what you put in|your earnings] whenever you like.
    5. Legacy: [Your beneficiaries owe no tax on it.|Your heirs can skip probate.]
  - |
    According to the passages, the main attractions are tax-free growth and withdrawals, no required distributions, and being able to reach your contributions at any time[|, for example to buy a first home]. The trade-off is that you [get no write-off now|get an upfront deduction]. Passage 2 notes a yearly cap of $7,000, which goes up by $1,000 from age [50|55], and says that people [with large incomes|earning over $161,000] might not qualify.
- question: what started the war of 1812
  context:
  - |
    The United States declared war on Britain in June 1812. Grievances included British restrictions on American trade with France and impressment, the seizing of some 6,000 or more sailors from US ships to serve in the Royal Navy. Americans also blamed Britain for arming Native nations on the frontier.
  - |
    A group of young congressmen known as the War Hawks pushed for the conflict, some hoping to annex Canada. New England largely opposed it. Britain had in fact suspended the trade orders two days earlier, but the news took weeks to cross the Atlantic.
  - |
    The 1812 Overture has nothing to do with America; it commemorates Russia's defence against Napoleon. Hear it with live cannon and fireworks at our summer pops concert. Lawn seats $20, gates open at six. Picnics welcome, no glass please.
  answers:
  - |
    Several disputes led [the US to declare war on Britain|Britain to declare war on the US] in June 1812:
    * Trade: The British were limiting American commerce with France[| as part of their fight against Napoleon's empire].
    * Impressment: Thousands of seamen were [forced into British naval service|held in British prisons].
    * The frontier: Britain was accused of supplying weapons to Native nations[| led by Tecumseh].
    * Expansion: [Some|All] of the War Hawks wanted to take Canada.
  - |
    The war grew out of American anger over British trade restrictions, the seizure of [at least about 6,000|about 60,000] sailors, and alleged British arming of Native peoples (Passage 1). The War Hawks in Congress[|, headed by Henry Clay,] pressed for it, while New England was mostly [against|in favor]. Ironically, Britain had lifted its trade measures just [before|after] the declaration, but word arrived too late.
- question: symptoms of lactose intolerance in adults
  context:
  - |
    Symptoms usually begin 30 minutes to 2 hours after eating dairy: bloating, gas, diarrhea, stomach cramps, rumbling and sometimes nausea. How bad they are depends on how much you had. The cause is a shortage of lactase, an enzyme made in the small intestine.
  - |
    It is not the same as milk allergy, which involves the immune system and can cause hives or wheezing. Most intolerant adults can handle about a cup of milk a day, and hard cheeses contain very little lactose. A hydrogen breath test confirms it.
  - |
    Our barista oat drink foams just like the real thing. No added sugar, fortified with calcium. Shake well and use within five days of opening. Case of six cartons, £10.80. Find a stockist. Join our mailing list for 10% off
  answers:
  - |
    Adults with lactose intolerance typically get a swollen belly, wind, [loose stools|constipation], cramps and gurgling, and [occasionally feel sick|occasionally break out in hives]. This starts within [half an hour to two hours|six to twelve hours] of having dairy, and bigger servings make it worse. It happens because the body makes too little lactase[|, so the sugar ferments in the colon].
  - |
    Based on the given passages, the symptoms are:
    - Bloating and gas
    - Diarrhea
    - Stomach cramps[| in the lower abdomen] and rumbling
    - Nausea in some cases
    Passage 2 explains that wheezing points to [an allergy to milk instead|severe intolerance]. The condition can be confirmed with a [breath|blood] test, and most sufferers can still manage a daily cup of milk. [Hard cheeses are|Hard cheeses and yogurt are] low in lactose.
- question: how do tariffs affect prices
  context:
  - |
    A tariff is a tax on imports, paid to customs by the importing company and not by the foreign government. Importers can absorb the cost, push suppliers for discounts, or pass it on. Most studies find the bulk ends up with domestic buyers. Explainer, 6 min read
  - |
    After tariffs were placed on washing machines, their prices rose about 12%. Domestic brands raised prices too, since they faced less competition, and so did the price of dryers, which weren't covered. Roughly 1,800 factory jobs were created. Chart: appliance prices
  - |
    Is a fixed or variable energy tariff right for you? Enter your postcode to compare deals from 20 suppliers in minutes. Exit fees may apply if you leave your current plan early. Switching takes five working days and your supply won't be interrupted.
  answers:
  - |
    Tariffs tend to push prices up. The tax is charged to [the firm bringing the goods in|the foreign government], and research mostly shows that [the larger part|every cent] is handed on to customers at home. Local producers may charge more as well, because [rivalry is weaker|their imported parts cost more]. With washing machines, prices climbed around 12%.[| Low-income households are hit the hardest.]
  - |
    Based on the passages, an importer facing a tariff can:
    1. Swallow the cost itself
    2. [Seek lower prices from suppliers|Move production to another country]
    3. Raise its own prices, which is [where most of the burden lands|the rarest outcome]
    Passage 2 gives the example of washers, where even dryers got more expensive [despite being exempt|because they were also taxed]. About 1,800 manufacturing jobs were [added|lost].
- question: what does gaslighting mean
  context:
  - |
    Gaslighting is a form of manipulation in which someone repeatedly makes you doubt your own memory, perception or sanity. Typical tactics are denying things that happened, calling you too sensitive and shifting blame. A single lie or an ordinary disagreement is not gaslighting. Find a therapist
  - |
    The word comes from a 1938 play, filmed in 1944, in which a husband dims the gas lamps and insists his wife is imagining it. If you think it's happening to you, keep a written record and talk to someone you trust.
  - |
    Gas street lighting first appeared in London in 1807. About 1,100 lamps still burn in the city, looked after by a team of five attendants. Join our evening walking tour, 90 minutes, meet outside the station. Gift vouchers are available.
  answers:
  - |
    Gaslighting means manipulating a person [over and over|even once] until they mistrust their own recollections or judgment[|, usually in order to gain control over them]. It can involve claiming that events never occurred, saying they are oversensitive, or [turning the fault on them|cutting them off from friends]. The name is taken from a 1938 [stage drama|film] about a man who turns down the lamps and tells his wife it's all in her head.
  - |
    According to Passage 1, gaslighting is manipulation that makes you doubt your memory, perception or sanity[|, and it can lead to anxiety and depression]. Simply arguing or telling one untruth [doesn't qualify|also counts]. Passage 2 traces the word to a play that became a movie in [1944|1938], and advises anyone affected to [write things down|end the relationship] and confide in a trusted person.
- question: cost of a root canal without insurance
  context:
  - |
    Without insurance a root canal averages $900 for a front tooth, $1,100 for a premolar and $1,400 for a molar. Molars cost more because they have more canals. Most back teeth also need a crown afterward, which adds $1,000 to $1,500. Financing available
  - |
    Try a dental school. I paid 450 for a molar, supervised the whole time, only downside was it took three long visits. The endodontist had quoted me 1,750. My regular dentist also does 5% off if you pay cash. Good luck OP
  - |
    Tree roots in your sewer line? Hydro jetting costs $350 to $600 and a camera inspection about $200. Our licensed plumbers are on call around the clock with no overtime charges. Mention this ad for $25 off any drain service.
  answers:
  - |
    You can expect about $900 for a front tooth, $1,100 for a premolar and [$1,400|$1,750] for a molar, which is dearer [as there are more canals to treat|as it is harder to reach]. Teeth at the back [usually|always] require a crown too, for another $1,000 to $1,500. One commenter got a molar done for $450 at a dental school, though it meant [three lengthy appointments|a three-month wait].
  - |
    Based on the passages, average prices without insurance are:
    * Front tooth: $900
    * Premolar: $1,100
    * Molar: $1,400[|, including X-rays and anesthesia]
    A crown is [extra|included]. To save money, Passage 2 suggests going to [a school where trainees work under supervision|a community health clinic], and mentions a dentist who takes [5%|25%] off for cash. I hope this is helpful!
- question: how do geysers work
  context:
  - |
    A geyser needs water, heat from magma, and narrow underground plumbing. Water deep down is heated past its normal boiling point but the weight of the water above keeps it liquid. When bubbles push some out of the top, pressure drops and the rest flashes to steam, blasting out the column.
  - |
    There are only about 1,000 geysers on Earth, half of them in Yellowstone. Old Faithful erupts roughly every 90 minutes to an average 130 feet. Hot springs lack the constrictions, so their heat escapes gently. Stay on the boardwalks at all times.
  - |
    Geyser not heating? In most homes the cause is a tripped breaker or a burnt out element. Set the thermostat to 60 degrees to save electricity. We install 100, 150 and 200 litre units, same day service in all suburbs.
  answers:
  - |
    Geysers erupt in a few steps:
    1. [Molten rock|Radioactive rock] heats water held in tight channels below ground[| lined with silica].
    2. The load of water on top stops it from boiling, even though it is hot enough.
    3. Bubbles spill some water out, which [relieves|increases] the pressure.
    4. What remains turns suddenly to steam and shoots upward.
    Hot springs don't erupt because they have [no such bottlenecks|cooler water].
  - |
    Passage 1 explains that a geyser requires water, heat and narrow plumbing. Deep water[|, which seeped down as rain and snowmelt,] becomes superheated under pressure, then flashes to steam when that pressure falls. They are rare, with around [a thousand|five hundred] worldwide and half of those in [Yellowstone|Iceland]. Old Faithful goes off about every hour and a half, typically reaching [130|90] feet.
- question: is it legal to record a phone call
  context:
  - |
    Federal law allows you to record a call as long as one party consents, and that can be you. However about a dozen states, including California, Florida and Washington, require everyone on the line to agree. When callers are in different states it is safest to follow the stricter rule.
  - |
    Recording a call you are not part of, with nobody's consent, is illegal everywhere in the US and punishable by up to five years in prison. Victims may also sue. This article is general information and not legal advice. Ask a lawyer
  - |
    Top 8 call recorder apps, ranked. Our favourite offers unlimited storage and automatic transcripts for $7.99 a month after a three day trial. Audio quality varied on speakerphone. Some features are not available in all regions. Scroll for the full list
  answers:
  - |
    It depends on where you are. Under federal law, [your own consent is enough if you're on the call|everyone on the line must agree]. Around twelve states, such as California and [Florida|New York], insist on permission from all participants. For interstate calls, the cautious approach is to go by the [tougher law|caller's home law]. Secretly taping other people's conversations can bring [up to|a minimum of] five years behind bars.
  - |
    Based on the given passages:
    Federal rule: One-party consent[|, under the Wiretap Act].
    State rules: [Roughly a dozen|Most] states require all parties to agree.[| A periodic beep can count as notice.]
    Third parties: Recording a call you aren't on without anyone's consent is banned nationwide, and [you could be sued as well|the recording can't be used in court].
    In summary, it is often legal, but getting everybody's agreement is the safest course.
- question: difference between llama and alpaca
  context:
  - |
    Llamas are about twice the size, at 250 to 450 lb against 100 to 175 lb for an alpaca. Look at the ears: long and banana shaped on a llama, short and pointed on an alpaca. Alpacas also have a blunter, fluffier face. Slide 2 of 7
  - |
    In the Andes llamas were bred to carry loads, alpacas for their fine fleece. Alpacas are shy and need a herd. Llamas are more independent and are sometimes kept to guard sheep. Both will spit, though mostly at each other. Book a farm visit
  - |
    Baby alpaca throw blanket, 50 x 70 in, herringbone weave. Dry clean only. Available in oatmeal, charcoal and rust. Each piece is finished by hand so slight variations are normal. $149. Only 3 left. Gift wrap available at checkout for $5.
  answers:
  - |
    Based on the passages, they differ in:
    * Size: A llama weighs roughly [double|three times] what an alpaca does.
    * Ears: [Llamas|Alpacas] have long, curved ones.
    * Use: Llamas were developed as pack animals[| able to cover 20 miles a day], and alpacas for their wool.
    * Coat: Alpaca fleece is fine[|, while llama hair is coarse and double-layered].
    * Temperament: Alpacas are [timid and depend on company|independent and guard sheep].
  - |
    Llamas are the bigger animal, at 250 to 450 lb, while alpacas weigh [100 to 175|175 to 250] lb and have short ears and a [flatter, woollier|longer, barer] face (Passage 1). Llamas are more self-reliant and are sometimes used to protect sheep[| from coyotes]. Passage 2 notes that both spit, although [rarely at anything but one another|mostly at people].
- question: what is a leap second
  context:
  - |
    A leap second is an extra second added to official time to keep atomic clocks in step with the Earth's slightly irregular rotation. One is inserted whenever the gap nears 0.9 seconds, on either June 30 or December 31. There have been 27 since 1972, the latest in 2016.
  - |
    Because they can't be predicted far ahead, leap seconds have crashed websites and airline booking systems. In 2022 the world's measurement authorities voted to abandon them by 2035. Some tech firms already smear the second across a whole day. Comments are closed
  - |
    Leap years add February 29 every four years, except in century years not divisible by 400. The odds of being born on that day are about 1 in 1,461. Here are the restaurants offering freebies to leap day babies this year
  answers:
  - |
    A leap second is a one-second adjustment that keeps atomic time matched to the planet's [uneven spin|orbit around the Sun][|, which is slowed by the Moon's tides]. It is added at the end of June or December, [as the need arises|every four years]. So far there have been 27, most recently in [2016|2022]. Since they cause computer trouble, they are due to be dropped by 2035.
  - |
    According to Passage 1, it is an extra second inserted when clocks and Earth's rotation drift almost 0.9 seconds apart[|, so that clocks read 23:59:60]. The practice dates from 1972. Passage 2 mentions that it has knocked out websites and [flight reservation systems|stock exchanges], and that some companies [spread the second over 24 hours|ignore the second entirely]. Leap seconds [are set to be|have already been] abolished.
- question: why do we get goosebumps
  context:
  - |
    Goosebumps appear when tiny muscles at the base of each hair contract and pull it upright. The reflex is involuntary and is triggered by adrenaline. In furry animals raised hair traps warm air and makes them look bigger to enemies. In humans it does little, since we have so little body hair.
  - |
    Cold and fear are the usual triggers, but about half of people also get them from music. A study in mice suggests the same nerves stimulate hair growth during long cold spells. The name comes from the look of a plucked goose.
  - |
    Permanent small rough bumps on the upper arms may be keratosis pilaris, a harmless build-up of keratin. It often clears by age 30. Moisturisers with urea or lactic acid can help. Avoid scrubbing. See pictures. When to see a dermatologist
  answers:
  - |
    Goosebumps are an automatic reaction in which [adrenaline|keratin] makes small muscles[|, the arrector pili,] tug your hairs on end. For animals with thick coats this [holds in heat|sheds rain] and makes them seem larger to a threat, but it is of [little|great] use to us. Being cold or scared normally sets it off, and so does music for some.
  - |
    Based on the passages:
    - How: Muscles at the root of each hair tighten, [outside your control|on orders from the hypothalamus].
    - When: In response to cold or fear, and to [music|music or nostalgia] in roughly half of people.
    - Why: Raised fur keeps animals warm and makes them look bigger[|, as with a startled cat].
    Passage 2 also mentions research in [mice|humans] hinting that the same nerves encourage hair to grow.
