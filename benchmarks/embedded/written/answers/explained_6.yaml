# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: difference between a virus and bacteria
  context:
  - |
    Bacteria are single living cells that reproduce on their own. Most are harmless and many help us digest food. Viruses are up to 100 times smaller, just genetic material in a protein coat, and can multiply only inside a host's cells. Expert answers
  - |
    Antibiotics kill bacteria but do nothing against viruses. Strep throat and most urinary infections are bacterial; colds, flu and chickenpox are viral. Symptoms overlap, so a swab or other test may be needed. Taking antibiotics when you don't need them fuels resistance.
  - |
    Is your PC running slow? Our award winning antivirus blocks malware, ransomware and phishing on up to five devices. First year $29.99, renews at the regular price. Run a free scan now. Compatible with all major operating systems and phones.
  answers:
  - |
    Bacteria are one-celled organisms able to multiply unaided, and [the majority do no harm|the majority cause disease]. Viruses are far tinier packets of genes wrapped in protein that must [get into a host's cells|kill a host's cells] to copy themselves. This matters for treatment: antibiotics work only on bacteria[|, by attacking their cell walls], so they help with strep throat but not with [a cold|most urinary infections].
  - |
    Based on the given passages:
    * Size: [Viruses|Bacteria] are up to 100 times smaller.
    * Examples: Bacteria cause [strep throat|strep throat and tuberculosis], while viruses cause colds, flu and chickenpox.
    * Treatment: Antibiotics kill bacteria. [They are useless for viral illness.|Viral illness is treated with rest and antivirals.]
    Because the signs can look alike, [testing is sometimes required|a blood test is always required] to tell which one you have (Passage 2).
- question: what causes sinkholes
  context:
  - |
    Sinkholes form where the bedrock is limestone, gypsum or salt. Slightly acidic rainwater slowly dissolves the rock, leaving a cavity, and the surface holds until the roof can no longer bear the weight. About 20% of US land is susceptible, with Florida the worst hit.
  - |
    People cause them too. Leaking water mains, heavy groundwater pumping and old mine workings are common culprits. Collapses often follow heavy rain after a drought. Warning signs include leaning fence posts and doors that stop closing. Does my insurance cover this?
  - |
    Cutting a sink hole in a laminate worktop: trace the template, drill each corner and use a jigsaw with a down-cut blade. Support the offcut so it doesn't tear away. Seal the raw edge with silicone. Step 4 of 9
  answers:
  - |
    Most simply, sinkholes open when rain that is mildly acidic[| from absorbing carbon dioxide] eats away rock such as [limestone|granite], creating a void whose ceiling eventually gives way. Human activity can be to blame as well, including burst pipes, drawing lots of water from the ground and [abandoned mines|heavy construction]. They often occur when [a downpour follows a dry spell|a dry spell follows a downpour].
  - |
    Based on the passages, there are two kinds of causes:
    Natural: Water [gradually|rapidly] dissolves limestone, gypsum or salt until the surface collapses. Around a fifth of the United States is at risk, above all [Florida|Florida and Texas].
    Man-made: Leaking mains, groundwater pumping[|, which removes support from cavity roofs,] and old mines.
    Passage 2 says to watch for tilting fence posts and [doors that won't shut|cloudy well water].
- question: benefits of reading to toddlers
  context:
  - |
    Reading aloud builds vocabulary, strengthens your bond, lengthens attention span, encourages imagination and helps children name feelings. Just 15 minutes a day makes a difference. It's fine to read the same book again and again, as repetition is how they learn. Donate a book
  - |
    Researchers estimated that children read one picture book daily hear about 78,000 more words a year than those never read to. In another study, parents and toddlers talked more with print books than with tablets. Filed under: early literacy, parenting
  - |
    Things to do with toddlers in Reading, Berkshire: soft play, the riverside museum and a miniature railway on Sundays. Most are within ten minutes of the station and have baby changing. Parking from £2. See our rainy day list too.
  answers:
  - |
    Reading to toddlers helps in several ways:
    1. Language: A book a day exposes them to an estimated 78,000 extra words [annually|monthly].
    2. Closeness: [It deepens your relationship.|Cuddling up with a story lowers stress hormones.]
    3. Focus: They learn to concentrate for longer[|, which prepares them for school].
    4. Creativity: It sparks the imagination.
    5. Emotions: It helps them [put feelings into words|develop empathy for others].
    Even a quarter of an hour daily is worthwhile.
  - |
    Passage 1 mentions a bigger vocabulary, a stronger bond, better attention, more imagination and [an ability to label emotions|an easier bedtime]. Rereading a favorite is [no problem, since children learn by repetition|best avoided, since children need variety]. According to Passage 2, one study found more conversation between parent and child with [paper books than with screens|tablets than with print books][|, because animations are distracting]. Happy reading!
- question: how much do air traffic controllers make
  context:
  - |
    Median pay for air traffic controllers is $137,400 a year. The lowest 10 percent make under $76,000 and the top 10 percent over $200,000. Trainees at the academy get about $22 an hour. Applicants must be under 31 and retirement is mandatory at 56.
  - |
    It all depends on facility level. Small tower, maybe 80k. I'm at a busy center and did 190 last year but that's with six day weeks. You get 10% extra for nights and 25% for Sundays. Took me 3 years to certify.
  - |
    Traffic control flaggers needed for road crews, $17 to $20 an hour, paid weekly. No experience necessary, we provide the four hour certification class. Must be able to stand for long periods in all weather. Hiring multiple candidates. Apply on company site
  answers:
  - |
    The typical controller earns $137,400 a year, with the best-paid tenth exceeding [$200,000|$250,000]. Academy students get around [$22|$17] hourly[| plus a housing allowance]. A controller posting in Passage 2 says pay hinges on [the kind of facility|having a college degree], from perhaps $80,000 at a small tower to the $190,000 they made at a busy center working six days a week.
  - |
    Based on the given passages:
    - Median: $137,400 per year[|, reflecting the stress of the job]
    - Low end: Under $76,000
    - High end: Over $200,000
    - Premiums: 10% more for [night shifts|Sundays], according to one worker
    Note that you have to apply before turning [31|56], and that [there is a compulsory retirement age|a full pension is paid after 20 years]. I hope this answers your question.
- question: how does a microwave heat food
  context:
  - |
    A part called the magnetron produces waves at 2.45 GHz. These make water molecules in the food flip back and forth billions of times a second, and that motion becomes heat. The waves only reach an inch or so in; the middle warms by conduction.
  - |
    The waves form hot and cold spots, which is why there's a turntable. Metal mesh in the door keeps them inside. Microwaves do not make food radioactive. Ice absorbs them poorly, so the defrost setting pulses on and off. Myths busted
  - |
    Compact 700W microwave, 0.7 cu ft, six presets and child lock. Fits a 10 inch plate. "Works fine but the beep is so loud and you can't turn it off." Was $69, now $54. Pickup today at your selected store.
  answers:
  - |
    A microwave oven's magnetron[|, first developed for radar,] sends out waves that set the [water|fat] molecules in food twisting very rapidly, and this movement warms it. Only the [outer inch or so|center] is heated directly, with the warmth then spreading to the rest. The plate rotates [because the heating is patchy|to stop the waves from escaping], and the food doesn't become radioactive.
  - |
    Based on the passages, it works like this:
    1. The magnetron generates waves at 2.45 GHz.
    2. Water molecules flip [billions|thousands] of times per second, producing heat.
    3. Conduction carries the heat to the middle[|, so food should stand for a minute afterwards].
    Passage 2 adds that [a metal screen|thick glass] in the door contains the waves, and that defrosting runs in bursts since frozen water [takes them up badly|heats too quickly].
- question: climate in cape town in june
  context:
  - |
    June is the start of winter in Cape Town and its wettest month, with about 95 mm of rain over 12 days. Highs average 18°C and lows 8°C. Cold fronts bring strong northwesterly winds, but there are often clear, calm days in between. Sunset is around 5:45 pm.
  - |
    Winter is low season so restaurants run specials and rooms are cheaper. The first whales arrive along the coast in June. The cable car closes in high wind, so go up the mountain on the first good day you get. Insider tips
  - |
    Johannesburg winters are dry and sunny, with June highs of 17°C and frosty nights near 3°C. It is the best time for a safari as the bush thins out. Fly between the two cities in two hours. Search cheap fares
  answers:
  - |
    June in Cape Town is cool and [rainy|dry and sunny], as winter is beginning. Temperatures run from about [8°C|3°C] at night to 18°C by day, and some 95 mm of rain falls, more than in any other month. Passing fronts bring gusty winds from the [northwest|southeast], though fine spells are common between them.[| Snow occasionally dusts the surrounding peaks.]
  - |
    According to the passages:
    Temperature: Average highs of [18°C|17°C] and lows of 8°C.
    Rain: About 12 wet days[|, mostly overnight].
    Daylight: The sun goes down at roughly 5:45 pm.
    Passage 2 notes that [accommodation costs less|flights cost less] at this time and that whales [start to show up|leave the coast]. It also warns that strong wind shuts the cable car.
- question: what is the difference between a misdemeanor and a felony
  context:
  - |
    Misdemeanors are less serious crimes, punishable by up to a year in county jail, a fine or probation. Examples are petty theft and trespassing. Felonies, such as robbery or arson, carry more than a year, served in state prison. Free consultation 24/7
  - |
    A felony conviction can also cost you the right to own a gun, serve on a jury and, in some states, vote. Certain offenses, called wobblers, can be charged either way depending on the facts and your record. Prior results do not guarantee
  - |
    Infractions like parking and most speeding tickets are not crimes and carry no jail time. Pay online with your citation number. A 2.5% card fee applies. Allow 10 days for new tickets to appear in the system before calling the clerk.
  answers:
  - |
    The difference is one of seriousness. A misdemeanor, like [minor theft|speeding], can bring a fine, probation or [no more than|at least] twelve months in a local jail. A felony, like robbery or [arson|murder], means a longer term in state prison. Felons may also be barred from having firearms and from jury service, and [in certain states|in all states] from voting.
  - |
    Based on the given passages:
    * Misdemeanor: A lesser crime with up to a year in county jail[|, which can usually be expunged later].
    * Felony: A graver crime with more than a year in [state|county] prison and a possible loss of [some civil rights|professional licenses].
    Passage 2 mentions "wobblers", which can be treated as either, based on the circumstances and [the defendant's history|the victim's wishes].
- question: what was the silk road used for
  context:
  - |
    The Silk Road was a web of routes, some 4,000 miles long, linking China with the Mediterranean from about 130 BC to the 1450s. Silk, tea, paper and porcelain went west. Horses, wool, glass and gold went east. Few traders travelled the whole way; goods passed between middlemen.
  - |
    Ideas moved too. Buddhism reached China along the routes and papermaking spread to the Islamic world. Many historians think plague did as well. The name was only coined in 1877, by a German geographer. Encyclopedic entry, grades 5-8. Vocabulary
  - |
    Silk Road Kitchen serves hand pulled noodles and cumin lamb skewers in a no frills dining room. Cash only, bring your own wine, expect a queue after seven. Mains from £9. Reviewed by our critic in March. Nearest bus stop 2 min
  answers:
  - |
    It was used mainly for trade between China and the Mediterranean. Westbound loads included silk, tea, paper and [porcelain|gunpowder], while horses, wool, glass and gold headed the opposite way[| on camel caravans]. Merchandise [generally changed hands along the route|was generally carried end to end by one trader]. The network also carried beliefs and know-how, bringing Buddhism [to|out of] China.
  - |
    Based on the passages, the Silk Road served to:
    1. Exchange goods, with [glass and gold|tea and paper] flowing east.
    2. Spread religion, such as [Buddhism|Buddhism and Christianity].
    3. Pass on techniques like papermaking.
    It [may also have|is proven to have] transmitted plague. The routes were active from about 130 BC until the 1450s[|, when sea voyages replaced them], though they only got their name in 1877.
- question: symptoms of sleep apnea
  context:
  - |
    At night: loud snoring, pauses in breathing noticed by a partner, gasping awake, frequent trips to the bathroom. By day: sleepiness, morning headache, dry mouth, poor concentration, irritability. Not everyone who snores has it. Take our 2 minute risk quiz
  - |
    Women are more likely to report fatigue and insomnia and are often missed. Left untreated, apnea raises the risk of high blood pressure and stroke. Diagnosis is by a sleep study, at home or in a lab; five or more events an hour is abnormal.
  - |
    Static apnea is the freediving discipline of holding your breath face down in a pool. Never train alone. Our level one weekend course covers relaxation, safety and rescue, and most students reach two minutes. Wetsuit hire is included in the price.
  answers:
  - |
    Based on the passages, the symptoms are:
    During sleep:
    * Noisy snoring
    * Breaks in breathing[| lasting ten seconds or more]
    * Waking with a gasp or [to urinate|in a sweat]
    While awake:
    * Drowsiness[|, including nodding off at the wheel]
    * A headache in the morning and a parched mouth
    * Trouble focusing and a short temper
    Passage 2 notes that [women|men] more often describe tiredness and sleeplessness, and frequently go undiagnosed.
  - |
    Sleep apnea typically shows up as loud snoring, pauses in breathing and gasping, followed by daytime sleepiness, headaches and [irritability|depression]. Snoring alone [doesn't prove you have it|is enough for a diagnosis]. A sleep study, which [can be done in your own bed|must be done in a lab], gives the answer. Getting checked matters because the untreated condition makes high blood pressure and [stroke|diabetes] more likely.
- question: how does compound interest work
  context:
  - |
    With compound interest you earn interest on your interest. Put $1,000 in at 5% and you have $1,050 after one year, $1,102.50 after two and about $1,629 after ten. With simple interest you would have only $1,500. Try the calculator. Adjust the sliders
  - |
    The more often it compounds the faster it grows. Divide 72 by the rate to estimate the years needed to double your money. It works against you on credit cards, most of which compound daily. Member FDIC. Rates subject to change
  - |
    A compound is a substance made of two or more elements chemically bonded, such as water. Mixtures, by contrast, can be separated physically. Students may find this video of interest. Revise chemistry with our bite-size guides, then test yourself with ten questions.
  answers:
  - |
    Compound interest means that past interest is added to your balance and [starts earning too|is taxed each year]. At 5%, $1,000 becomes $1,050 in a year and roughly [$1,629|$1,500] in a decade. Growth is quicker when compounding happens [more|less] frequently. The same effect hurts borrowers, since [most credit cards|credit cards and student loans] apply it every day.
  - |
    According to Passage 1, you earn interest on your interest as well as on your deposit[|, following the formula A = P(1 + r/n)^nt]. In its example, ten years of compounding leaves you about [$129|$629] better off than simple interest would. Passage 2 offers a shortcut: 72 divided by the rate gives [approximately|exactly] how long your money takes to [double|triple].
- question: what does sic mean in a quote
  context:
  - |
    Sic is Latin for "thus" or "so". Writers put it in square brackets right after an error in quoted text to show that the mistake was in the original and was not introduced by them. It is a whole word, not an abbreviation, so no period.
  - |
    Use it sparingly, since it can look like you are mocking the source. Don't use it for British spellings or old texts. Some news style guides now advise paraphrasing instead. Most academic styles put it in italics. Check your paper for free
  - |
    Find your SIC code. Standard Industrial Classification codes describe what a business does, and you must give at least one when you register a company. You can choose up to four. Search by keyword or browse the condensed list by section.
  answers:
  - |
    "Sic" is a [Latin|Greek] word meaning "thus". Placed in brackets just [following|before] a slip in a quotation, it tells readers that [the source made the error|the person quoting has corrected the error]. It is best not overused, because it may come across as [ridicule|outdated], and it isn't needed for British spellings or historical writing.
  - |
    Based on the given passages, sic shows that a mistake in quoted text appeared in the original[|, as in "their (sic) going home"]. Some usage points:
    - It takes no period, as it [isn't shortened from anything|is short for "spelling is correct"].
    - [Academic styles mostly|All style guides] italicize it.
    - Certain news guides prefer that you [reword the quote|silently fix the typo] (Passage 2).
- question: cost to charge an electric car at home
  context:
  - |
    At the national average of 16 cents per kWh, filling a 60 kWh battery at home costs about $9.60. For someone driving 1,000 miles a month that is around $48. Public fast chargers cost about three times as much. Calculate your savings
  - |
    My utility has an overnight rate of 8 cents from 11pm to 6am so I just schedule it. Bill went up like 25 a month. The level 2 charger was 500 plus 800 for the electrician. Regular outlet only gave me 4 miles per hour.
  - |
    Kids 12V ride-on electric car with parent remote, working lights and horn. Charge 8 to 10 hours for about an hour of play. Ages 3 to 6, max 66 lb. Some assembly required. $159.99 with coupon. Arrives before the holidays
  answers:
  - |
    A full home charge of a 60 kWh battery comes to [just under $10|about $48] at average electricity prices, which is about [a third of|the same as] what fast public stations ask[| and far less than gasoline]. Off-peak plans can lower this: one owner pays 8 cents overnight and saw the monthly bill rise by only about $25. That person also spent [$1,300|$800] in total on a faster charger and its installation.
  - |
    Based on the passages:
    * Per charge: About $9.60 at 16 cents per kWh[|, giving some 300 miles of range].
    * Per month: Around $48 for 1,000 miles[|, or more in cold weather].
    * Equipment: One driver paid $500 for [a Level 2 unit|the electrician], as a normal socket added just [4|40] miles an hour.
    Therefore, the cost depends on your rate and how far you drive.
- question: why do we have seasons
  context:
  - |
    Seasons are caused by the 23.5 degree tilt of Earth's axis. When your hemisphere leans toward the Sun, light hits more directly and days are longer, so it is summer. Six months later it leans away. That's why the seasons are reversed south of the equator.
  - |
    A common misconception is that summer comes when we're nearer the Sun. In fact Earth is closest in early January and farthest in July. Places near the equator see little change in temperature and have wet and dry seasons instead. Classroom activity
  - |
    Will there be a season 4? The streamer has yet to confirm, but the showrunner says scripts are under way. Seasons one to three are available now. Here's everything we know about the cast, plot and possible release date so far.
  answers:
  - |
    We have seasons because the Earth [spins at a slant|moves nearer to and farther from the Sun][|, the result of an ancient collision]. The half that is angled sunward gets more direct rays and [extra hours of daylight|thinner cloud], giving it summer while the other half has winter. Distance isn't the reason, since our closest approach comes in [January|July].
  - |
    Based on the passages, seasons come from the 23.5 degree tilt of Earth's axis.
    - Summer: Your hemisphere leans toward the Sun[|, peaking at the solstice].
    - Winter: [Half a year|Three months] later, it leans away.
    The two hemispheres therefore have [opposite|matching] seasons. Passage 2 adds that equatorial regions [alternate between rainy and dry periods|have twelve hours of daylight all year] rather than hot and cold ones.
- question: is sunscreen spf 50 better than 30
  context:
  - |
    Slightly. SPF 30 blocks about 97% of UVB rays and SPF 50 about 98%. No sunscreen blocks 100%. The number says nothing about UVA, so look for "broad spectrum" on the label. Dermatologists recommend at least 30. Shop the story
  - |
    Most people put on only a quarter to half of the amount used in testing, so a higher SPF gives some margin for error. It does not last longer. Use about an ounce for the body and reapply every two hours or after swimming.
  - |
    SPF lumber stands for spruce, pine and fir, a group of softwoods sold together for framing. 2x4x8 stud, kiln dried, $3.85 each. Buy 50 or more and save 10%. Not rated for ground contact. Aisle 21, bay 30. Check nearby stores
  answers:
  - |
    Only by a little. SPF 50 stops around 98% of [UVB|UVA] rays, compared with 97% for SPF 30. The higher number does offer a cushion, given that people tend to [apply too little|miss their ears and neck], but it [wears off just as fast|lasts longer]. Whichever you choose, pick a broad-spectrum product and put more on every two hours[|, even on cloudy days].
  - |
    Based on the given passages, SPF 50 is marginally better, blocking about [one percentage point more|twice as much] UVB. Passage 1 says that skin doctors advise [30 as a minimum|50 for fair skin], and that the rating doesn't reflect UVA[|, the rays that cause wrinkles]. Passage 2 recommends about an ounce for the body, with a fresh coat after [a swim|a swim or heavy sweating].
- question: difference between espresso and drip coffee caffeine
  context:
  - |
    Ounce for ounce espresso wins: a 1 oz shot has about 63 mg of caffeine, while drip has about 12 mg per ounce. But an 8 oz cup of drip totals around 95 mg, so per serving drip has more. A double shot is about 125 mg.
  - |
    Espresso is made by forcing hot water through fine grounds at 9 bars for 25 to 30 seconds. Drip relies on gravity and takes around five minutes. Robusta beans have twice the caffeine of arabica. Roast level makes little difference. Shop beans
  - |
    Espresso finish 5-shelf bookcase, engineered wood, 71 inches tall. Wipe up drips and spills promptly with a dry cloth. Wall anchor included. Assembly takes about 45 minutes with two people. Also comes in white and oak. Frequently bought together with
  answers:
  - |
    Espresso is more concentrated, at about 63 mg an ounce against 12 mg for drip. However, a regular cup of drip delivers [more|less] overall than a single shot, roughly [95|125] mg. The bean matters too, since [robusta has double what arabica does|arabica has double what robusta does], whereas [how dark it is roasted barely matters|dark roasts have much less].
  - |
    Based on the passages:
    * Single espresso: About 63 mg[|, the same as in a small latte]
    * Double espresso: About 125 mg
    * Drip, 8 oz: About 95 mg
    Passage 2 explains that espresso is brewed [under pressure in half a minute or less|by gravity in five minutes][|, which creates its crema]. In summary, espresso is stronger by volume, but a cup of drip beats [one shot|a double shot].
- question: what is eminent domain
  context:
  - |
    Eminent domain is the government's power to take private property for public use, such as roads, schools or pipelines. The Fifth Amendment requires just compensation, normally fair market value. The process starts with an appraisal and an offer; if the owner refuses, the agency files a condemnation suit.
  - |
    Owners can contest the price or whether the use is really public, but rarely stop the taking. In 2005 the Supreme Court ruled 5-4 that economic development qualifies, and over 40 states tightened their laws in response. No fee unless we win
  - |
    This premium domain is for sale! Make an offer or buy now for $4,995. Secure transfer within 24 hours, payment plans available. A memorable name builds trust with your customers. Our brokers are standing by to answer any of your questions.
  answers:
  - |
    Eminent domain is the right of the government to acquire privately owned property for public purposes like [highways and schools|parks and military bases], even against the owner's wishes. Under the [Fifth|Fourth] Amendment it must pay fairly, which usually means [what the property would fetch on the market|market value plus moving costs]. Owners may fight it in court, but they [seldom|usually] manage to block it.
  - |
    Based on the given passages, it is the power to take private property for public use in return for just compensation. The steps are:
    1. The property is valued[| by an appraiser the owner chooses].
    2. An offer is made.
    3. If it is turned down, [the agency|the owner] brings a condemnation suit.
    Passage 2 mentions a [narrow|unanimous] 2005 ruling[|, Kelo v. New London,] that allowed takings for economic development, after which most states made their rules stricter.
- question: how do camels survive without water
  context:
  - |
    The hump stores fat, not water. Camels cope by losing very little: their urine is thick, their dung is dry and their nostrils recapture moisture from each breath. They let body temperature climb by 6°C during the day before they begin to sweat. Animal myths
  - |
    A camel can lose 25% of its body weight in water, where most mammals die at 15%. Oval red blood cells keep flowing as the blood thickens. A thirsty one can drink 100 litres in about ten minutes. They can go a week or more in the heat.
  - |
    Camel wool-blend coat, relaxed fit, notch lapel, fully lined. Water repellent finish. Model is 5'10" and wears size S. Do not tumble dry. Free returns within 28 days. Complete the look with our leather ankle boots and ribbed scarf.
  answers:
  - |
    Camels survive by conserving water rather than storing it, as the hump holds [fat|fat that is turned into water].
    - Little waste: They pass concentrated urine[| thanks to unusually long kidney loops] and dry droppings.
    - Breathing: The nose takes back moisture.
    - Less sweat: They allow themselves to warm up by 6°C first.
    - Tolerance: They can withstand losing [a quarter|half] of their weight in water.
    - Blood: Their [oval|round] red cells keep circulating when it thickens.
  - |
    According to the passages, camels waste very little moisture and [put off sweating until they are much hotter|never sweat].[| Their thick coat also shields them from the sun.] They endure dehydration well beyond the [15%|25%] that kills most mammals, which lets them last a week or longer in hot weather. When they do find water, they can take in 100 litres in around ten [minutes|hours] (Passage 2).
- question: do i have to pay taxes on selling my house
  context:
  - |
    You can exclude up to $250,000 of gain, or $500,000 if married filing jointly, if you owned the home and lived in it for two of the last five years. You can use the exclusion once every two years. Gain above that is taxed at 0, 15 or 20 percent.
  - |
    Gain is the sale price minus selling costs and your basis. Improvements such as a new roof add to basis; routine repairs don't. A partial exclusion may apply if you moved early for work or health. Losses on a personal home aren't deductible.
  - |
    We buy houses in any condition! Behind on property taxes? Tired landlord? Get a fair cash offer in 24 hours and close on the date you choose. No agents, no fees, no cleaning. Just fill in the short form to get started.
  answers:
  - |
    Often you don't. If the house was yours and your residence for two of the past five years, the first $250,000 of [profit|the sale price] is tax free, and that doubles for [couples filing together|sellers over 55]. Anything beyond is taxed at up to 20 percent. Money spent on [upgrades like a new roof|routine repairs] reduces your gain.[| You can also defer the tax by buying another home.]
  - |
    Based on the passages, it depends on your gain.
    * Exclusion: Up to $250,000, or $500,000 on a joint return, available [every two years|once in a lifetime].
    * Condition: You owned and lived in the home for two of the last five years[|, which need not be consecutive].
    * Moving sooner: You may get part of the break if the reason was [a job or illness|a job, illness or divorce].
    Passage 2 adds that selling at a loss [gives no write-off|earns a deduction].
- question: what causes muscle soreness after exercise
  context:
  - |
    Delayed onset muscle soreness comes from microscopic damage to muscle fibers and the inflammation that follows. It starts 12 to 24 hours after a workout and peaks at one to three days. Lengthening movements, like running downhill, cause the most. Lactic acid is not to blame; it clears within an hour.
  - |
    Light activity and massage may ease it, but stretching has little effect. The same workout will hurt less next time. Seek care if you have severe swelling or dark urine. You don't need to be sore to make progress. Our trainers weigh in
  - |
    Classic muscle cars for sale: 1969 coupe, numbers matching, new exhaust, minor damage to rear quarter. Needs regular exercise! Clean title in hand, serious offers only, no trades. 24 photos. Contact the seller or save this listing to your garage.
  answers:
  - |
    The ache is due to [tiny injuries in the muscle fibers|a buildup of lactic acid] and the resulting inflammation[|, which is how muscles grow back stronger]. It sets in within a day and is worst one to three days afterward, especially after movements that stretch the muscle under load, such as [running downhill|running uphill]. Gentle movement and [massage|ice baths] might bring relief.
  - |
    Based on the given passages:
    Cause: Microscopic fiber damage followed by inflammation. Lactic acid is gone within [an hour|three days], so it isn't responsible.
    Relief: Light activity may help[| by increasing blood flow], while stretching [does not do much|works best].
    Warning signs: Get medical attention for major swelling or dark urine[|, which can indicate kidney damage].
    Repeating the same session should leave you less sore.
- question: why was the eiffel tower built
  context:
  - |
    The tower was built as the entrance arch to the 1889 World's Fair in Paris, marking 100 years since the French Revolution and showing off French engineering. The design was picked from 107 entries. Construction took two years and two months and used 18,000 iron pieces.
  - |
    It was meant to stand for just 20 years, and many artists signed a protest calling it monstrous. Its value as a radio antenna saved it. At 300 metres it was the tallest structure in the world until 1930. Skip the line tickets
  - |
    The half scale replica in Las Vegas opened in 1999 and has a viewing deck on the 46th floor. Light shows run every 30 minutes after sunset. Children under three go free. Ask about our proposal packages, with champagne and photographer.
  answers:
  - |
    The Eiffel Tower was put up as the gateway to the 1889 World's Fair, which celebrated the [centenary of the Revolution|end of the war with Prussia]. It was also a chance to [display France's technical skill|outdo the Washington Monument]. It was supposed to come down after [two decades|two years], but was spared because it proved useful for [radio|tourism].
  - |
    According to Passage 1, it was built as the entrance arch for the 1889 World's Fair in Paris[|, which drew 32 million visitors]. Its design beat [more than a hundred|18,000] others, and the work took 26 months[| with a crew of 300]. Passage 2 mentions that many artists [objected to|campaigned for] it, and that no structure anywhere was taller until 1930.
