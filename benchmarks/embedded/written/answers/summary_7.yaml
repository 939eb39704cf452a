# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- context:
  - |
    Bex: hey hows my boy
    Arlo: thriving. ate a sock
    Bex: WHAT
    Arlo: relax it came back up. rang the vet anyway, she said just keep an eye on him, no need to come in
    Bex: omg Pickle 😭 whose sock
    Arlo: mine. my good one
    Bex: ill buy u ten. is he taking his pills
    Arlo: only in cheese. he's figured out the ham trick
    Bex: lol. sooo tiny favour
    Arlo: here we go
    Bex: could u keep him till weds instead of monday? grandad's op got moved and i wanna be here for it
    Arlo: oh ofc, dont even ask. nearly out of kibble tho
    Bex: ordering some to urs now
    Arlo: also he sleeps in my bed now
    Bex: he's NOT allowed on beds
    Arlo: my house my rules. love to ur grandad x
  answers:
  - |
    Arlo, who is minding Bex's pet, says Pickle swallowed a sock but [needs no|needs a] vet visit. He [agrees|declines] to continue until [Wednesday|Monday] as her [grandfather's|grandmother's] surgery was rescheduled, and [she|he] is ordering more food.
  - |
    Bex learns that Pickle [vomited up|is still digesting] [Arlo's|her] sock, accepts medication only when hidden in [cheese|ham] and shares Arlo's bed [against|in line with] her rules. She is [extending|cutting short] her time away for a relative's operation.
- context:
  - |
    Seller: Thanks for taking the call. I understand the museum's thinking about audio guides?
    Curator: Replacing them. We've got eighty handsets and half don't charge.
    Seller: With Wander, visitors scan a code and use their own phones. Nothing to download.
    Curator: Our walls are a metre thick. There's no signal in the crypt.
    Seller: It all loads at the entrance, so that's fine.
    Curator: And people without smartphones? Our crowd is not young.
    Seller: We'd lend you ten devices.
    Curator: We need Welsh, by law.
    Seller: We do Welsh, with real actors. It's seven thousand to produce, then two thousand a year.
    Curator: I have no budget until April. There's a heritage grant, but I've never written one.
    Seller: We've helped on a dozen. I could send you a winning application to crib from.
    Curator: Please. If we get the grant, I'll take it to the trustees.
  answers:
  - |
    A curator with [failing|stolen] audio handsets hears about a phone-based tour that [works without|depends on] reception in the crypt and [supports|lacks] Welsh. Progress hinges on [outside funding|a trial], so the [seller|curator] will share a sample bid.
  - |
    Wander quotes [7,000|2,000] up front plus an annual fee and offers [ten|eighty] loaners for visitors lacking smartphones. The curator, [new to|experienced in] grant writing and without funds before [April|August], [may later approach|has persuaded] the board.
- context:
  - |
    Subject: Chargers for the Maple Row car park, before the rebate ends

    Dear Ms. Petrakis,

    Three of your tenants at Maple Row have written to us asking where they can charge their cars, so I thought I should write to you.

    Voltway can put in eight chargers for $36,000. The utility currently pays back 70% of that, but its program closes on September 30, and applications take about a month. We handle the forms. From the street, your electrical supply looks adequate, though we'd need to inspect it to be sure.

    Drivers pay through our app, you set the price, and we keep 10%. Most buildings recover their share in under three years. Repairs are on us for the first five. The work takes four days, and the car park can stay open throughout.

    Could I come by for half an hour next Thursday?

    Regards,
    Idris Calloway
  answers:
  - |
    Citing [resident|city] enquiries, Idris proposes [eight|three] vehicle charging points, [70%|10%] refundable under a utility scheme expiring in [September|December]. Installation [would not close|would close] the lot, and he requests a Thursday visit.
  - |
    Voltway tells Ms. Petrakis that a $36,000 installation [usually|always] pays back the owner's portion within [three|two] years, with [her|the utility] choosing the tariff and maintenance covered for [five|eight] years. The building's power capacity [still needs|has passed] inspection.
- context:
  - |
    Coordinator: So, um, numbers. We did four hundred parcels last week, which is, uh, a record. Not the good kind.
    Stores: And we're, like, drowning in pasta. What we don't have is nappies and, um, cooking oil.
    Coordinator: Can we put that on the sign at the supermarket?
    Stores: Yep, I'll do it tomorrow.
    Yvonne: Can I raise the queue? People are stood outside for an hour, and, you know, their neighbours drive past.
    Coordinator: Yeah. It's not, it's not dignified. Time slots?
    Yvonne: Half of them have no phone credit to book.
    Coordinator: Hm. What if we just, uh, open Thursday evening as well?
    Yvonne: I'd need four more volunteers.
    Stores: The college offered some students.
    Coordinator: Great, I'll ring them. So we try Thursdays for, um, two months. Oh, and the van passed its test, amazingly.
  answers:
  - |
    Facing [unprecedented|falling] demand, the food bank will appeal for [nappies|pasta] and oil. To ease the queue raised by [Yvonne|the coordinator], it will pilot [an extra evening|booked slots] for two [months|weeks].
  - |
    The team, which distributed [400|200] packages in a week, worries that waiting outdoors is [humiliating|dangerous]. Appointments are dismissed as [many|no] clients lack phone credit, and the coordinator [will contact|has contacted] a [college|supermarket] about four additional helpers.
- context:
  - |
    Pax: You make crosswords for a living. Where do you start, the clues?
    Winnie: Clues are last! Theme first, then the black squares, then the fill. The grid takes me a day, the clues about three.
    Pax: Do you use software?
    Winnie: For the fill, everyone does, and anyone who says otherwise is fibbing. Never for clues.
    Pax: What makes a Saturday harder than a Monday?
    Winnie: Not the words, mostly. Same answer, sneakier clue.
    Pax: What do people complain about?
    Winnie: Rappers. I get opera in there, silence. One rapper, forty letters. I keep putting them in.
    Pax: Is it true you proposed in a puzzle?
    Winnie: I did, and she didn't finish it. It sat on the kitchen table for nine days. I had to give her hints.
    Pax: Is looking things up cheating?
    Winnie: It's your puzzle. It's called learning.
  answers:
  - |
    Puzzle setter Winnie explains that she begins with the [theme|clues], uses a computer only for [filling the grid|writing clues] and [persists with|has dropped] [hip-hop|opera] references despite complaints. She [sees nothing wrong with|condemns] looking up answers.
  - |
    The guest says difficulty stems mainly from [devious hints|obscure vocabulary] and that clue writing takes [longer|less time] than the grid. [Her|Pax's] crossword marriage proposal lay [unsolved|unopened] for [nine|three] days.
- context:
  - |
    Thank you all for dialing in. Comparable sales at Casa Fuego restaurants fell 3% this quarter, our first decline in four years. Lunch held up. Dinner did not, particularly among households earning under $50,000. Looking back, we raised menu prices too far, and we won't be taking any more this year.

    In August we introduced a $7 combo, and visits have turned slightly positive since. Avocado costs were up 30%, and wages in California also hurt, bringing restaurant margin to 16.5%.

    There is good news. Our loyalty program passed ten million members, who come twice as often as other guests. Drive-through locations earn about a fifth more than the rest, and 35 of next year's 40 openings will have one. We ended our breakfast test, which never found an audience. Earnings were 41 cents a share, two cents below our guidance.
  answers:
  - |
    Casa Fuego's same-store sales slid [3%|30%] as [lower|higher]-income diners skipped [evening meals|lunch], which management attributes to [overpricing|bad weather]. A value deal has [modestly revived|further depressed] traffic, but profit missed the company's forecast.
  - |
    The chain, squeezed by [avocado|beef] and labor costs, [pledges no further|plans further] price rises this year and has [scrapped|expanded] its morning menu trial. [Most|All] upcoming outlets will have drive-throughs, and rewards members visit [twice|five times] as frequently.
- context:
  - |
    SECTION 1. This Act may be cited as the Outdoor Worker Heat Protection Act.

    SEC. 2. When the temperature reaches 80 degrees Fahrenheit, an employer shall provide, at no cost, shade and one quart of cool water per employee per hour. At 95 degrees or above, the employer shall further provide a paid rest period of 10 minutes every two hours.

    SEC. 3. A new employee shall be assigned a reduced workload during the first seven days of employment.

    SEC. 4. Supervisors shall be trained annually to recognize heat illness. Notices shall be posted in each language spoken by at least 10 percent of the workforce.

    SEC. 5. This Act applies to agriculture, construction and landscaping, regardless of the immigration status of the employee. It does not apply to emergency responders. The Commissioner of Labor may inspect a worksite without prior notice.
  answers:
  - |
    The bill guarantees outdoor laborers free water and shade from [80|95] degrees, adding [paid|unpaid] breaks every [two hours|hour] in extreme heat. [Recent hires|Older workers] get lighter duties initially, and first responders are [exempt|covered].
  - |
    Farm, building and [grounds-keeping|warehouse] employers [must|may] give managers [yearly|monthly] instruction on heat sickness. Protections apply [whatever|depending on] a worker's immigration status, and officials can make [unannounced|only scheduled] visits.
- context:
  - |
    Songbirds in cities sing at a higher pitch than their rural relatives, presumably to be heard over the low rumble of traffic. It is not known whether this reflects genetic change or learning. We collected 72 great tit eggs from urban and forest nests and swapped them, so that chicks were raised in the opposite habitat, then recorded the males in their first spring.

    Pitch followed the place of rearing almost entirely: forest-born birds raised in town sang as high as natives. Tempo, by contrast, followed the biological parents, with city-born males singing faster wherever they grew up. In playback trials, females in both habitats preferred lower songs, which suggests that urban males pay a price for being audible. Survival did not differ between groups. Urban song thus appears to be a mosaic of learned and inherited traits.
  answers:
  - |
    Exchanging [72|27] eggs between town and woodland nests reveals that great tits' song [frequency|speed] is acquired from their surroundings while its [pace|pitch] appears inherited, and that [females|males] favour [deeper|shriller] tunes.
  - |
    A cross-fostering experiment indicates that the [elevated|lowered] pitch of city birdsong is [learned|genetic] and [may|does not] carry a mating cost, whereas [urban|forest]-born males sing more rapidly anywhere, with [no|a large] difference in survival.
- context:
  - |
    The Halden Bridge will stay closed for at least eight months after inspectors found cracks in two of its main cables, the transport ministry said on Thursday.

    The 61-year-old crossing, used by 45,000 vehicles a day, was shut without warning on Monday night. Drivers now face a 30-kilometre detour. Pedestrians and cyclists may be allowed back in the summer.

    Transport minister Karin Aune said a free passenger ferry would begin running next week and that extra trains were already in service. Repairs are put at 90 million kroner. She rejected opposition calls to resign over a 2019 report that had recommended replacing the cables, saying it never reached her desk.

    Shop owners on the south bank say takings have dropped by half. The ministry has ordered checks on four other bridges of the same design, all of which remain open.
  answers:
  - |
    Damaged [cables|piers] will keep the Halden Bridge shut for [a minimum|a maximum] of eight months, diverting [45,000|90,000] daily motorists. Minister Karin Aune [refuses|intends] to quit over an earlier warning, and a no-cost boat service [starts soon|is already running].
  - |
    After Monday's [abrupt|planned] closure of an ageing bridge, traders on the [south|north] side report a [50%|30%] slump in sales. Aune says she [never saw|approved] a 2019 recommendation, and four similar structures will be inspected [while staying in use|after being closed].
- context:
  - |
    A ship's deck, becalmed. Enter the MASTER, the BOATSWAIN and Mariners.
    BOATSWAIN: Nineteen days without wind, and water for but three. The men say there's a Jonah aboard, and 'tis the stranger we took from the raft.
    MASTER: What would they?
    BOATSWAIN: Give her back to the sea.
    MASTER: Who lays a hand on her shall swing from the yard. She shall have half my cup.
    BOATSWAIN: Then art thou master no longer. Bind him, lads!
    Enter MARINA.
    MARINA: Hold! I am a pilot's child, and have watched the birds. Each dusk they fly to westward, and such fowl sleep not on the wave. Row but one night. If there be no land by morning, I'll leap of mine own will.
    BOATSWAIN: One night, then. But he stays bound.
    MASTER: Lady, art thou sure?
    MARINA: No, sir. But it is better they row than think.
  answers:
  - |
    Stranded without wind, sailors blame a [castaway|stowaway] and mutiny when the [Master|Boatswain] defends her. Marina, citing the flight of [birds|clouds], persuades them to row for [one night|three days], though she admits [doubt|certainty] to the captive.
  - |
    With [water|food] nearly gone after [nineteen|three] still days, the Boatswain has his captain [tied up|thrown overboard]. Marina, a [navigator's|merchant's] daughter, stakes her life on finding land to the [west|east] by morning.
- context:
  - |
    Nico: results r up
    Yara: cant look. u look. no dont
    Nico: i got 58 in stats lol scraped it
    Yara: ok looking
    Yara: 71 in stats!!! but i failed econ 😭 36
    Nico: nooo. thats the one u had flu for right
    Yara: ya i could barely see the paper
    Nico: did u get a doctors note? if u did the resit isnt capped
    Yara: i did!! its in my coat somewhere
    Nico: send it to the office by fri, thats the cutoff
    Yara: resits r in august tho, im meant to be working at the camp in france
    Nico: pretty sure u can do it online, ask Dr Bloom
    Yara: emailing now. can i have ur econ notes
    Nico: theyre mostly doodles, get Hugo's he got a first
    Yara: not telling my parents till its sorted
  answers:
  - |
    Yara did well in [statistics|economics] but failed another exam taken while [ill|hungover]. Nico urges her to submit a medical certificate by [Friday|August] and [thinks|confirms] she can retake it remotely, as she plans to be working in [France|Spain].
  - |
    [Nico|Yara] narrowly passed with 58, while Yara scored [36|71] in economics and faces a summer resit. She is contacting [Dr Bloom|her doctor], is advised to borrow [Hugo's|Nico's] notes and [is keeping it from|has told] her family for now.
- context:
  - |
    Ad rep: So what are you doing for advertising at the moment, Mr. Szabo?
    Owner: Nothing. Word of mouth. But I've opened a second shop in Millfield and nobody there knows us.
    Ad rep: What do you sell most of?
    Owner: Mattresses. Sofas a bit.
    Ad rep: Our breakfast show has ninety thousand listeners, mostly homeowners. Twenty spots a week is twelve hundred.
    Owner: Oof. And afternoons?
    Ad rep: Seven hundred, about half the audience.
    Owner: I did the newspaper once and couldn't tell if it did a thing.
    Ad rep: We'd give you a code word, so you can count who comes in. We write and record the ad for free.
    Owner: I'd want to do the voice myself.
    Ad rep: Even better.
    Owner: Afternoons, then. Four weeks, not the thirteen in your brochure.
    Ad rep: Deal. Come by the studio Tuesday at ten.
  answers:
  - |
    To promote a new [Millfield|online] branch, Mr. Szabo buys [four|thirteen] weeks of [afternoon|breakfast] radio commercials, which [he|an actor] will narrate. A special phrase will track results, and production is [free|extra].
  - |
    A [bedding|carpet] retailer, [unsure|convinced] that a past print ad worked, picks the [700|1,200]-a-week package, reaching roughly [45,000|90,000] people. The rep invites him to the studio on [Tuesday|Thursday] morning.
- context:
  - |
    Subject: I'm your new contact at Labwright

    Dear Professor Ekwueme,

    Martin Shaw has moved to our Singapore office, and I've taken over his university accounts. I spent six years at the bench myself, so I know what a dead freezer at midnight feels like.

    Going through your file, I saw that your two ultra-low freezers are twelve years old and that we stop making parts for that model next June. They're running fine, so there's no emergency. The new Polar 700 holds a third more samples and uses half the electricity. It lists at $13,500, but with a trade-in it would be $10,800 each, and your campus sustainability office may contribute too.

    We'd lend you a spare during the changeover. If your grant year ends soon, we can invoice now and deliver later.

    I'm on campus on the 8th, should you like to meet.

    Sincerely,
    Tess Aldana
  answers:
  - |
    Tess, [succeeding|assisting] Martin Shaw, notes that spares for the professor's [still-working|broken] freezers [will be|have been] discontinued. She recommends a [roomier|smaller], more efficient model at [$10,800|$13,500] apiece with an exchange.
  - |
    Labwright's new representative, a former [lab worker|professor], suggests replacing two [twelve|six]-year-old units with ones that cut power use by [50%|a third]. The university's green office [might|will] help pay, and billing can [precede|only follow] shipment.
- context:
  - |
    Coach: Okay, um, Saturday. Physio, what's the news on Carys?
    Physio: So it's, it's not torn, it's just a sprain. But I'd say, uh, two weeks.
    Coach: She says she can play.
    Physio: She always says that.
    Coach: Yeah. Okay, she's out. So, um, the kid starts. Imani.
    Assistant: She's ready. And I've been, like, watching their tapes, and they score nearly everything from corners.
    Coach: Then that's tomorrow. Whole session, defending corners. No running.
    Manager: Uh, travel. It's five hours on the bus, so do we, do we go up Friday night?
    Coach: Can we afford it?
    Manager: If they share rooms, just about.
    Coach: Do it. Last time they got off that bus like, like planks. Who's captain, then?
    Assistant: Bronwen?
    Coach: Bronwen. I'll, um, I'll tell Carys myself, before it gets round.
  answers:
  - |
    With Carys sidelined by a [sprain|tear], [Imani|Bronwen] will come into the lineup. Training will focus on [set pieces|fitness], and the squad will travel [the night before|on match day], [doubling up in|taking single] rooms.
  - |
    The coach [heeds|overrules] the physio's estimate of a [fortnight|month] out, although the player [insists she is fit|asked to rest]. [Bronwen|Imani] is made skipper, and the [coach|assistant] will break the news to Carys personally.
- context:
  - |
    Host: You get paid to break into buildings.
    Odessa: With permission! Companies hire me to test their security. I carry a letter in case I'm caught.
    Host: Lock picks? Ropes?
    Odessa: A ladder and a hi-vis vest. Or two coffees, so someone holds the door. I've picked maybe three locks in ten years.
    Host: How often do you get in?
    Odessa: Nine times out of ten. Banks are easier than you'd think. The hardest was a primary school. The receptionist just would not have it.
    Host: Ever been arrested?
    Odessa: Handcuffed once, for an hour, because the guy who'd signed my letter was on a plane. No charges.
    Host: Do people get sacked because of you?
    Odessa: It's in my contract that they can't be. I never put names in the report. If being nice lets me in, the system's at fault.
  answers:
  - |
    Odessa, a hired intruder, succeeds [90%|100%] of the time, relying mostly on [simple props|lock picking]. A [school|bank] proved her toughest target, she was once [detained|prosecuted], and her terms [protect|identify] the employees she fools.
  - |
    The guest tests corporate security by exploiting [courtesy|software flaws] and has [rarely|never] picked a lock. She spent an [hour|night] in cuffs when [her authoriser|her lawyer] was mid-flight, and she blames [procedures|individuals] for breaches.
- context:
  - |
    Good afternoon. Harrowgate Insurance posted a combined ratio of 103 for the quarter, which means we paid out more in claims and costs than we took in premiums. Hailstorms across Texas and Oklahoma cost $420 million, about double a normal spring. Our auto business, which was the problem last year, has returned to profit after rate increases of 14%, although we lost about 5% of those policyholders.

    Investment income rose to $310 million on higher bond yields, and that kept us in the black overall, with net income of $95 million.

    We're taking action in homeowners. Deductibles on roofs older than fifteen years are going up, and we have stopped writing new policies in Oklahoma. Existing customers there will be renewed. We've also bought more reinsurance ahead of hurricane season. Our target of 95 for the combined ratio now looks like next year's business.
  answers:
  - |
    [Hail|Hurricane] claims of [$420|$310] million left Harrowgate with an underwriting [loss|gain], but [portfolio returns|asset sales] preserved an overall profit. It is no longer accepting new home customers in [Oklahoma|Texas].
  - |
    The insurer earned [$95|$103] million as its car unit [recovered|deteriorated] on higher prices, at the cost of [some|most] clients. It is raising out-of-pocket amounts for [aging|new] roofs, [keeping|dropping] current Oklahoma policyholders and adding reinsurance.
- context:
  - |
    AN ACT establishing a deposit on beverage containers.

    1. A deposit of 10 cents shall be charged on each glass, metal or plastic beverage container of three liters or less, and shall be repaid upon return of the empty container. Containers of milk and of medicine are excluded.

    2. A retailer with more than 5,000 square feet of floor space shall accept returns during all business hours, whether or not it sold the container. Smaller retailers may decline. A retailer may limit returns to 200 containers per person per day.

    3. Distributors shall pay retailers a handling fee of 2 cents per container.

    4. Unclaimed deposits shall be divided equally between State parks and municipal recycling programs.

    5. If the rate of return is below 80 percent for two consecutive years, the deposit shall rise to 15 cents. Redeeming containers bought in another State is prohibited.
  answers:
  - |
    The act places a refundable [dime|nickel] charge on drink bottles and cans, [excepting|including] milk, which [big|all] stores must take back. It [would increase|would end] if redemption lags for two years running, and [out-of-state|in-state] purchases are ineligible.
  - |
    Under this bottle bill, [distributors pay shops|shops pay distributors] [two|fifteen] cents per item processed, and stores [can|must] cap daily returns at 200 a head. Uncollected money is split [evenly|unevenly] between [parks|schools] and local recycling.
- context:
  - |
    Code generation models are ranked by the share of problems on which their output passes unit tests. The tests in popular benchmarks are few, typically three per problem, and so a wrong program may pass by luck. We use mutation analysis to write 60 further tests for each of 1,100 Python problems, and have two engineers verify each one.

    With the stronger suite, pass rates of the 20 models we study fall by 13 points on average. The drop is uneven, and the top-ranked model slips to fourth. Most of the newly exposed bugs concern empty inputs and off-by-one errors, rather than misunderstanding of the task. Models tuned on benchmark-like data lose the most. We also find that 4% of the official reference solutions are themselves wrong. Our suite takes six minutes to run on a laptop and is freely available.
  answers:
  - |
    Adding [60|three] [human-checked|unchecked] tests to each benchmark task lowers coding models' scores by [13|20] points on average and [reshuffles|preserves] the leaderboard, mostly by catching [edge-case slips|misread requirements].
  - |
    Sparse test suites [flatter|understate] [Python|Java] code generators, [especially|except] those trained on similar data, and a tougher [open|proprietary] benchmark demotes the leader to [fourth|last] place while exposing flaws in some official answers.
- context:
  - |
    A retired bus mechanic has won the Ormsby Prize for fiction with his first novel, at the age of 79.

    Anselm Drury's "The Night Depot," about a widower who rides the last bus every evening, was turned down by 31 publishers before a two-person press in Hull took it on. He wrote it by hand over eleven years.

    He beat five other finalists, including the favourite, two-time winner Celia Marchbanks. The chair of the judges said the decision took twenty minutes and was unanimous.

    Drury missed Wednesday's ceremony in London because he was recovering from a hip operation, and his granddaughter collected the £50,000 cheque. He said by telephone that he would mend his roof and give the rest to his local library.

    The publisher, which printed only 800 copies, has ordered 60,000 more. Drury says a second book is half finished.
  answers:
  - |
    [Debut|Two-time winning] novelist Anselm Drury, [79|31], took the Ormsby Prize for a [much-rejected|bestselling] book. Absent after surgery, he plans to spend the [£50,000|£60,000] on home repairs and a [library|hospital] donation.
  - |
    Judges [all backed|were divided over] a former [mechanic's|driver's] handwritten story about a bereaved man, passing over front-runner Celia Marchbanks. His [granddaughter|publisher] accepted the award, a large reprint [is on order|has sold out], and a follow-up is [under way|complete].
- context:
  - |
    A hall. Enter old LADY HARBOTTLE, with her nephews CRISPIN and JOHN, and a NOTARY.
    LADY H: I am near my end, and would know who loves me. Crispin?
    CRISPIN: Dear aunt, the sun is but a rushlight to you. I shall not outlive you a week.
    LADY H: Prettily said. And thou, John?
    JOHN: You are a curst old woman, and cheat at cards. Yet I should miss our Thursdays.
    LADY H: Out of my sight! Nay, stay behind the door. Now I'll close mine eyes. Notary, say I am gone.
    NOTARY: Gentlemen, she is dead.
    CRISPIN: At last! Where keeps she the keys? I'll sell the spaniel first.
    JOHN: Touch that dog and I'll break thy pate. Poor soul, her feet are cold; give me thy cloak for them.
    LADY H: (rising) Write, sir: to John, the house and lands. To Crispin, a rushlight.
  answers:
  - |
    Lady Harbottle [feigns death|falls asleep] to test her [nephews|sons]. The flatterer [Crispin|John] rejoices and seeks her keys, while his blunt rival shows tenderness and [is left|is denied] the [estate|spaniel alone].
  - |
    After [John|Crispin] calls his aunt a bad-tempered card cheat, the [notary|doctor] [falsely|truthfully] announces her passing. John [protects|sells] her dog and tries to warm her, so she bequeaths Crispin merely a [candle|cloak].
