# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- context:
  - |
    Elif: welp. missed my flight
    Connor: ur joking
    Elif: was sat at gate 12 like an idiot, they changed it to 21 and i had headphones in
    Connor: elifff
    Elif: next one's 6am tmrw, lands 8:40. they didnt charge me at least
    Connor: so no dinner tonight, ill cancel. mum made a whole trifle lol
    Elif: tell her im SO sorry. save me some
    Connor: where u sleeping
    Elif: airport hotel wants 190 so, the floor
    Connor: doesnt Dani live like 15 min from there
    Elif: omg ur right, texting her
    Elif: she says yes, sofa's mine 🙌
    Connor: 👍 i cant get u in the morning tho, dentist. take the train and ill meet u at the station
    Elif: ok. my suitcase went without me btw
    Connor: at least one of u made it
  answers:
  - |
    Elif missed her plane after [overlooking a gate change|oversleeping] and is rebooked for [6 am|8:40 am] at [no|extra] cost. She will spend the night [at Dani's|in a hotel], then travel on by [rail|taxi].
  - |
    Connor is calling off dinner, for which [his|Elif's] mother made dessert, as Elif won't arrive until [tomorrow|midnight]. [He|Elif] suggests staying with Dani and says a [dental appointment|work meeting] prevents an airport pickup. Her luggage [has gone ahead|is still with her].
- context:
  - |
    Salesman: You drove the hybrid on Saturday. What did you think?
    Mrs. Varga: Loved it. The boot's a bit small for the dog, but he'll cope. It's the trade-in I'm unhappy about. Six thousand for my estate?
    Salesman: It has done ninety thousand miles, and there's the dent.
    Mrs. Varga: I've had seven offered online.
    Salesman: If you forward me that, I'll match it.
    Mrs. Varga: Good. And I want the blue.
    Salesman: Blue's a factory order, so ten weeks. I have a silver one here you could take on Friday.
    Mrs. Varga: I'll wait. I've had silver for twenty years.
    Salesman: Can I interest you in finance? It's three point nine percent.
    Mrs. Varga: No, I'm paying outright. And no paint protection, before you ask.
    Salesman: Ha, all right. It's five hundred down to place the order.
    Mrs. Varga: I'll pop in tomorrow with my card.
  answers:
  - |
    Mrs. Varga decides on a [blue|silver] hybrid despite a ten-[week|day] wait and [turns down|takes] a loan. The dealer will raise her part-exchange to [7,000|6,000] given proof of a rival bid, and she [will pay|has paid] the deposit.
  - |
    Although she finds the luggage space [tight|generous], the customer [enjoyed|has yet to take] her test drive and disputes only the [valuation of her old car|hybrid's price]. She [declines|adds] a paint treatment and will put [500|900] down the following day.
- context:
  - |
    Subject: You're about to hit your storage limit

    Hi Wendell,

    I look after the Foxglove Studios account at Vaultbox. Your team has used 9.4 of its 10 terabytes, and at the current pace you'll run out in about three weeks. When that happens uploads stop, though you can still download.

    There are two ways to go. The Studio plan gives you 30 terabytes for $450 a month, against the $200 you pay today, and adds frame-by-frame comments for clients. Or, since more than half your footage hasn't been opened in a year, you could shift it to our Archive tier for $4 a terabyte. The catch is that archived files take up to twelve hours to get back.

    Honestly, I'd start with Archive. I can set it up with you over a screen share on Wednesday or Thursday.

    Cheers,
    Maribel
  answers:
  - |
    Maribel warns that Foxglove [will exhaust|has exhausted] its space in roughly three [weeks|days], halting [uploads|downloads]. She recommends [archiving old footage|the Studio plan] first, although retrieval can take [half a day|a week].
  - |
    [Wendell|Maribel] is offered either a [$450|$200] monthly upgrade that [triples|doubles] capacity or cheap cold storage for [dormant|frequently used] videos. The Vaultbox rep proposes helping [remotely|on site] on Wednesday or Thursday.
- context:
  - |
    Bev: So, the, um, the summer fair. Last year we made, what, three thousand?
    Treasurer: Thirty-two hundred. Mostly the raffle.
    Bev: And it's going to the playground this time, yeah?
    Head: Uh, well, the playground's been funded, actually. So we'd, we'd like it for musical instruments.
    Bev: Oh! Okay. Lovely.
    Niall: Can I just say, no bouncy castle. The insurance has, like, tripled.
    Bev: Aw. The kids'll riot.
    Niall: We could do, um, sponge the teacher? That's free.
    Head: I suppose I'm, I'm volunteering, am I.
    Niall: You are.
    Head: Fine. Warm water.
    Bev: Date, then. The twenty-first clashes with the, the football final, so, twenty-eighth?
    Treasurer: Mm-hmm. And I want a card reader. Nobody has coins any more.
    Bev: Yep, get one. And if it rains we, uh, we just go in the hall.
  answers:
  - |
    Organisers fix the fair for the [28th|21st] to avoid a [sporting|exam] clash, with proceeds going to [instruments|the playground]. The inflatable is [dropped|kept] given soaring insurance, and [the head|Niall] agrees to be pelted with sponges.
  - |
    The treasurer reports that the previous event raised [3,200|2,800], largely through the [prize draw|bouncy castle], and [wins|is denied] approval for cashless payments. [Niall|Bev] suggests a no-cost game, and bad weather would [move things indoors|postpone the event].
- context:
  - |
    Ana: So your startup died. Can I say died?
    Teo: Please. We delivered dog food by subscription. Raised eight million, shut down in three years.
    Ana: What killed it?
    Teo: People assume it was the big retailers. It was arithmetic. We paid ninety dollars in ads to get a customer who'd bring in sixty before leaving. And dog food is heavy, so shipping ate us alive.
    Ana: Did nobody notice?
    Teo: My cofounder did. She showed me a spreadsheet in year one and I told her she lacked vision. She quit. I've since apologised.
    Ana: And the staff?
    Teo: Forty people. The one thing I'm proud of is we closed while we could still pay everyone two months' severance.
    Ana: What now?
    Teo: Software for vets. Three of us, no investors, and it's been profitable since March. Nothing in it weighs anything.
  answers:
  - |
    Teo blames the collapse of his pet food venture on [acquisition and delivery costs|big retailers] and admits [ignoring|heeding] an early warning from his [cofounder|investors]. He now runs a [self-funded|venture-backed], [profitable|loss-making] veterinary software business.
  - |
    The founder says his company, which took in [$8|$40] million, spent [more|less] winning each subscriber than it got back and folded within three [years|months]. He takes pride that [all|only senior] employees got payouts, and he [has|has not] said sorry to his former partner.
- context:
  - |
    Thanks, everyone. Quillon Semiconductor had its best quarter ever, with revenue of $2.3 billion, up 38%. Data center chips more than doubled and are now our largest business, passing smartphones for the first time. Automotive was weak, down 11%, as carmakers work through parts they had stockpiled, and we don't see that turning before the second half.

    Frankly, we could have sold more. We're limited by packaging capacity, not by orders, and lead times are out to 40 weeks. Our new plant in Malaysia should ease that when it opens in October. To pay for it, capital spending goes to $1.5 billion this year from $900 million.

    I'd note that one customer accounted for 24% of sales. New export rules will cost us roughly $100 million next quarter. Even so, we're guiding to $2.5 billion, plus or minus 2%.
  answers:
  - |
    Quillon logged record sales of [$2.3|$2.5] billion as [server|smartphone] chips became its top segment, while vehicle demand [sagged|surged]. [Supply|Demand] is the bottleneck, which a Malaysian factory [opening|that opened] in October should relieve.
  - |
    The chipmaker grew [38%|24%] and forecasts a further [rise|drop] next quarter despite a $100 million hit from [trade restrictions|a recall]. Investment is climbing to [$1.5 billion|$900 million], and a single buyer makes up almost a [quarter|third] of revenue.
- context:
  - |
    SECTION 1. This Act may be cited as the Rural Veterans Ride Act.

    SEC. 2. The Secretary shall carry out a pilot program, in not fewer than five States, to furnish transportation without charge to and from medical appointments for veterans who reside more than 40 miles from the nearest veterans' clinic. One caregiver may accompany each veteran.

    SEC. 3. The Secretary may enter into contracts with nonprofit organizations and tribal governments to provide such transportation. At least one quarter of the vehicles used shall be accessible to wheelchairs.

    SEC. 4. A veteran who receives a ride under this Act may not also claim mileage reimbursement for the same trip.

    SEC. 5. The program shall terminate three years after it begins. Within 180 days thereafter, the Comptroller General shall report to Congress on its effect on missed appointments. No additional funds are authorized.
  answers:
  - |
    The bill sets up a [three|five]-year trial giving [free|subsidized] medical rides to former service members living [over|within] 40 miles from a clinic. It provides [no|substantial] new money, and the [Comptroller General|Secretary] must evaluate the results for Congress.
  - |
    Remote veterans in [at least|at most] five states could travel to appointments with [a helper|two helpers] but [could not|could] also collect mileage payments. Charities and tribes [may|must] be hired as operators, and [25%|40%] of the fleet or more must take wheelchairs.
- context:
  - |
    Hot Jupiters are giant planets that circle their stars in a few days. They cannot have formed so close in, and two accounts of their arrival compete: a gentle drift through the gas disk within the first ten million years, or a violent scattering by other planets much later. The two predict different ages, but stellar ages are notoriously hard to measure.

    We avoid the difficulty by surveying open clusters, whose ages are well known. Among 61,000 stars in 35 clusters, we find only two hot Jupiters around stars younger than 100 million years, against 41 around older ones. After correcting for the greater noisiness of young stars, the planets are about four times rarer in youth. This favours late scattering as the main route, although the two young planets show that disk migration does sometimes occur. Smaller planets were below our detection limit.
  answers:
  - |
    A census of [35|41] star clusters finds close-orbiting gas giants roughly [four|ten] times [scarcer|more common] around young stars, suggesting that [most|all] arrive through [later gravitational upheaval|early disk drift].
  - |
    Using clusters with [reliable|unknown] ages, the authors detect just [two|41] hot Jupiters orbiting youthful hosts among [61,000|100 million] stars, implying that smooth migration is [a minority|the dominant] pathway, while lesser worlds [could not be seen|follow the same trend].
- context:
  - |
    A former bookkeeper who stole $1.3 million from a children's hospice was sentenced to six years in prison on Monday.

    Doreen Halvorsen, 58, pleaded guilty in January to wire fraud. Over nine years she paid invoices to a cleaning company that did not exist, and spent the money on online gambling and a lake house. The scheme came to light when she took sick leave and a temporary worker tried to phone the supplier.

    Prosecutors had sought eight years. Her lawyer asked for three, citing addiction. Judge Paul Ibekwe said the theft was "patient and cruel" and ordered her to repay the full amount, though only $400,000 is expected from the sale of the house.

    The hospice, Larkspur House, had closed four beds for lack of funds. Its director said two would reopen this fall. Halvorsen wept and apologized in court. She does not plan to appeal.
  answers:
  - |
    Doreen Halvorsen received a [six|eight]-year term for embezzling [$1.3 million|$400,000] from a hospice through a fictitious [cleaning|catering] vendor. [A temp|An auditor] uncovered the fraud, and she [won't|will] contest the ruling.
  - |
    A judge jailed an ex-bookkeeper who [admitted|denied] siphoning funds for [nine|three] years to finance betting and property, imposing [less|more] time than prosecutors wanted. [Full|Only partial] restitution was ordered, and Larkspur House expects to restore [half|all] of its shuttered beds.
- context:
  - |
    A counting-house. Enter old GRIPEWELL and his clerk, NED.
    GRIPEWELL: Two candles, sirrah? Is it a coronation? Put one out.
    NED: Sir, here's news from the harbour. The Fortune is split upon the rocks, and all your pepper with her.
    GRIPEWELL: My pepper! O, I am slain! Five hundred pound!
    NED: Your son was aboard, sir.
    GRIPEWELL: What sayest thou? Jasper? I sent him by land.
    NED: You gave him no money for a horse, and so he worked his passage.
    GRIPEWELL: O wretch that I am! Let the sea take every chest I own, so it give me back my boy. I'll forgive each debtor in the town!
    Enter JASPER, dripping.
    JASPER: Father! A fisherman drew me out by the hair.
    GRIPEWELL: My child, my child! Ned, did any hear that oath?
    NED: I did, sir, and have writ it down.
  answers:
  - |
    The miser Gripewell laments a sunken cargo of [spice|silk] until told that his [son|clerk] was on board, whereupon he vows to [cancel|call in] all debts owed him. Jasper turns up [alive|dying], and [Ned|Jasper] has recorded the promise.
  - |
    [Ned|A fisherman] reports a shipwreck and explains that Jasper sailed because his father [withheld|doubled] funds for [a mount|an inn]. The old man is [remorseful|indifferent], but once the youth appears, saved by a [fisherman|priest], he asks whether his oath was overheard.
- context:
  - |
    Hattie: be honest. how bad
    Hattie: (photo)
    Sol: oh. its very... orange
    Hattie: THE BOX SAID HONEY BLONDE
    Sol: babe u cant go from black to blonde in ur bathroom
    Hattie: i have a job interview MONDAY
    Sol: the law firm one??
    Hattie: no that was last wk, they ghosted. this is the museum
    Sol: ok dont put anything else on it, itll snap off
    Hattie: was literally about to do a second box
    Sol: PUT IT DOWN
    Sol: my cousin Reece does colour, lemme ask
    Sol: he can squeeze u in sat at 11. mates rates, 60. says he can get it to brown but no way blonde
    Hattie: brown is fine. brown is beautiful
    Sol: want me to come
    Hattie: yes pls. buying u brunch after
    Sol: wear a hat xx
  answers:
  - |
    Hattie's home dye job turned her hair [orange|green] just before an interview at a [museum|law firm]. Sol [talks her out of|recommends] another attempt and books [a cousin|a sister] to fix it on [Saturday|Monday].
  - |
    [Sol|Hattie] secures a [discounted|free] appointment with Reece, who can make the botched colour [brown|blonde]. Hattie, who [never heard back from|got an offer from] a previous employer she interviewed with, will treat [Sol|Reece] to a meal afterwards.
- context:
  - |
    Account manager: I saw the cancellation notice, Mr. Bellamy, and I wanted to ask what happened.
    Client: Three late deliveries in a month is what happened. I had a full restaurant on Valentine's night and no clean napkins.
    Account manager: That's not acceptable, and I'm sorry. We merged two depots and your route got a new driver.
    Client: I rang four times and nobody rang back.
    Account manager: From now on you'd have my mobile. I'd also like to wipe February's bill and leave a week's spare linen with you.
    Client: The quality's always been good, I'll give you that. But I've had a quote from Whitecrest.
    Account manager: Have you signed?
    Client: Not yet.
    Account manager: Give us sixty days. One late van and you walk, no penalty.
    Client: Thirty. And I want it in writing.
    Account manager: Thirty it is. You'll have it within the hour.
  answers:
  - |
    Restaurateur Mr. Bellamy moved to cancel over [tardy deliveries|poor quality] and unreturned calls. The account manager blames a [depot consolidation|driver strike], offers to [waive|halve] February's invoice and secures a [30|60]-day reprieve, to be confirmed [in writing|by phone].
  - |
    A linen supplier apologises for [three|four] missed deadlines, promising a direct phone line and [a week's|a month's] backup stock. The client, who has [a quote from|signed with] Whitecrest, [accepts|rejects] a probation period, during which any slip lets him leave [free of charge|for a small fee].
- context:
  - |
    Subject: Sponsoring the Ridgeway Half Marathon

    Dear Dr. Nwosu,

    On 5 October about 6,000 runners will pass the front door of your physiotherapy practice, and a good many will be limping by Monday. I'm writing to see whether Stride Clinic would like to be our recovery partner.

    For £3,500 you would get a massage tent at the finish, your logo on the back of every shirt, and one mention in our newsletter, which has 22,000 readers. We don't pass runners' contact details to sponsors. We take only one health business, and last year's, a chiropractor who has since retired, picked up 140 new patients.

    If that's too much, a leaflet in each goody bag is £600.

    Shirts go to print on 15 August, so I'd need your answer by the end of July.

    Yours,
    Hamish Tull
    Partnerships
  answers:
  - |
    Hamish invites Dr. Nwosu's clinic to be the [sole|third] health sponsor of an [October|August] race for [£3,500|£600], including a [finish|start]-line tent and shirt branding. A reply is needed before [August|July].
  - |
    The email pitches exposure to some [6,000|22,000] half-marathon entrants, [excluding|including] their contact information, and says a previous [chiropractic|physiotherapy] backer gained [140|600] clients. A [cheaper|free] flyer option is also available.
- context:
  - |
    Director: Okay, um, we open in nine days and the, the revolve doesn't revolve.
    Stage manager: It revolves. It just, uh, screams.
    Carpenter: It's the bearing. I can get one, but it's coming from Germany, so, like, two weeks.
    Director: So no.
    Carpenter: So no.
    Stage manager: We could have the cast push the furniture on. In, you know, in character.
    Director: Hm. That's, actually I kind of like that. How much does it add?
    Stage manager: Four minutes, maybe?
    Director: Then I'll cut the, um, the second song. Nobody likes it.
    Wardrobe: Sorry, just, if they're shoving sofas, Lydia can't be in the hoop skirt.
    Director: Right, leave Lydia out of it. Extra rehearsal Sunday, then.
    Stage manager: That's overtime.
    Director: I know, I'll, I'll grovel to the producer. How are tickets?
    Stage manager: First night's sold out. Rest is about half.
  answers:
  - |
    Since a part for the [noisy|collapsed] turntable [won't|will] arrive before opening, [actors|stagehands] will shift the furniture. The director will drop a [musical number|fight scene] to offset the time and add a [Sunday|Saturday] rehearsal.
  - |
    [Nine|Four] days before the premiere, the director embraces the [stage manager's|carpenter's] idea of manual scene changes, exempting Lydia because of her [costume|bad back]. Overtime [must still be raised with|was approved by] the producer, and [only the first show|the whole run] is fully booked.
- context:
  - |
    Joss: Today, the great vinegar panic of Port Sallow. Mira, set the scene.
    Mira: It's 1832, cholera's coming up the coast, and a local printer puts out a pamphlet saying vinegar keeps it off.
    Joss: Which it doesn't.
    Mira: Not remotely. But the price goes up twentyfold in a week. People are washing coins in it. And guess who owns the vinegar works?
    Joss: The printer.
    Mira: His father-in-law.
    Joss: Beautiful.
    Mira: Here's the twist, though. The town really was mostly spared. Twelve deaths, against three hundred next door.
    Joss: So why?
    Mira: The vinegar works used so much of the river that folks had to fetch water from a spring uphill. Which was clean. At least that's the best guess; the records are patchy.
    Joss: Was he ever punished?
    Mira: They put up a statue of him! It's still there.
  answers:
  - |
    [Mira|Joss] tells how a printer [falsely|correctly] touted vinegar against cholera, benefiting his [wife's father|brother]. The town largely escaped, [probably|certainly] because residents switched to [spring|river] water.
  - |
    The episode covers an [1832|1932] health scare in which a leaflet sent vinegar prices up [twenty|twelve] times over. Port Sallow lost [a dozen|three hundred] people, far [fewer|more] than its neighbour, and the author was [honoured with a monument|put on trial].
- context:
  - |
    Analyst: Can you talk about the delay to Ashen Crown?
    CEO: Yes. It moves from November to next May. The game is complete, but it isn't running well enough on consoles, and we learned our lesson with our last launch. That shifts about $200 million of bookings into next fiscal year, so we're cutting this year's forecast to $780 million.
    Analyst: And the rest of the portfolio?
    CFO: Pocket Orchard keeps surprising us. It's seven years old and grew 12%. Mobile is now 55% of Emberlight's bookings. The racing title fell short, and we've taken a $25 million write-down on it.
    Analyst: Any change to headcount?
    CEO: We're closing the Austin studio, about 90 roles. Roughly a third of those people will be offered jobs in Montreal. And to get ahead of the next question, we don't comment on takeover rumors.
  answers:
  - |
    Emberlight [lowered|raised] its annual outlook after pushing Ashen Crown to [May|November] over [console performance|unfinished content]. It is shutting its [Austin|Montreal] office and [would not address|denied] acquisition speculation.
  - |
    The publisher says a postponement defers around [$200|$780] million, while an [ageing|newly launched] title, Pocket Orchard, expanded [12%|55%]. A disappointing [driving|puzzle] game triggered an impairment, and [some|all] of about 90 affected staff will be offered other posts.
- context:
  - |
    A BILL relating to the scheduling of retail and food service employees.

    1. This Act applies to employers having 250 or more employees nationwide.

    2. An employer shall post work schedules not less than 14 days in advance. For each change made thereafter at the employer's initiative, the employee shall receive one additional hour of pay. No such pay is owed where employees trade shifts voluntarily or where the business closes owing to a natural disaster.

    3. An employee may decline any shift beginning less than 11 hours after the end of the previous shift. An employee who consents to work such a shift shall be paid at one and one-half times the regular rate.

    4. Before hiring new staff, an employer shall offer available hours to existing part-time employees.

    5. Retaliation is prohibited. Records shall be kept for three years.
  answers:
  - |
    [Large|All] retail and restaurant employers would have to publish rotas [two|three] weeks ahead and compensate workers for [management-driven|voluntary] alterations. Staff [may refuse|must accept] shifts with under [11|four] hours' rest between them.
  - |
    The measure grants an extra [hour's|day's] wages for late schedule changes, [except|even] in disaster closures, and [time and a half|double time] for closely spaced shifts. Current part-timers get [first|last] claim on spare hours, and documentation is retained for three [years|months].
- context:
  - |
    Deep networks for detecting pneumonia in chest X-rays report accuracy rivalling that of radiologists, yet they often stumble at new hospitals. We investigate why. Using 180,000 images from five hospitals, we show that a standard classifier can still reach an AUC of 0.81 when the lungs are entirely blacked out, compared with 0.93 on intact images. It relies on a text marker stamped by portable scanners, which are used mostly for the sickest patients.

    Simply cropping the marker does not help, as the network turns to patient posture. We instead resample the training set so that portable and fixed scanners have the same rate of disease. This lowers in-hospital AUC slightly, to 0.90, but raises it at unseen hospitals from 0.72 to 0.86. The method needs no new labels. We recommend that the blackout test be reported routinely.
  answers:
  - |
    [Pneumonia|Tumour] detectors exploit stamps from [mobile|fixed] X-ray machines, and [rebalancing the data|cropping the marker] lifts performance at unfamiliar sites to [0.86|0.93] AUC at a [small|severe] in-house cost.
  - |
    Chest radiograph classifiers score [well|at chance] even with the [lungs|markers] hidden, a shortcut the authors counter by equalising illness prevalence across [scanner types|age groups], which [improves|degrades] generalisation [without|using] additional annotation.
- context:
  - |
    A teenager with a borrowed metal detector has found 312 silver Roman coins in a field near Aldwick, the county museum said on Friday.

    Tamsin Rudd, 15, was looking for her grandfather's lost wedding ring when she picked up the signal last September. She stopped digging and called archaeologists, who lifted the clay pot whole.

    The newest coin dates from about AD 270. Curator Owen Blythe said the hoard may have been a soldier's savings, hidden at a time of unrest. No Roman settlement was previously known in the area.

    The find has been valued at £48,000, to be split equally between Tamsin and the farmer who owns the land. The museum hopes to buy it and has so far raised a third of the sum.

    Tamsin said she would put her share towards university. The ring has still not turned up.
  answers:
  - |
    While hunting for a relative's [ring|watch], [15|17]-year-old Tamsin Rudd unearthed [312|270] ancient [silver|gold] coins. She will share the £48,000 value with the [landowner|curator] and save for her studies.
  - |
    A Roman cache found near Aldwick in [September|February] [possibly|definitely] belonged to a [soldier|farmer], a curator says. The county museum [is fundraising to acquire|has acquired] it, and the jewellery the teenage finder was seeking [remains missing|was also recovered].
- context:
  - |
    A wood by moonlight. Enter the FAIRY QUEEN and THISTLE, a sprite.
    QUEEN: Where is the miller's babe I bade thee steal?
    THISTLE: Madam, there was iron nailed above the cradle, and I durst not.
    QUEEN: What hast thou in the blanket, then?
    THISTLE: The miller's pig. It is as pink, and cries much the same.
    QUEEN: Thou addled gnat! The King of the Marsh comes at cockcrow to see my mortal child, and I have wagered him my silver wood that I should have one.
    THISTLE: He is very old, madam, and his eyes are dim. Put a bonnet on it.
    QUEEN: If he be cozened, thou shalt have thy freedom. If not, I'll shut thee in an acorn for a hundred years.
    THISTLE: And if it grunt?
    QUEEN: We'll say it hath the French tongue. Fetch the lace.
  answers:
  - |
    Deterred by [iron|a dog] over the crib, Thistle brings the Queen a [pig|lamb] instead of an infant. To win her bet, she [adopts|rejects] the sprite's plan to dress it up, promising [liberty|silver] for success and a [century's|year's] confinement for failure.
  - |
    The Fairy Queen [berates|praises] her servant for botching a kidnapping, having staked her [forest|crown] in a wager with the [Marsh King|miller]. [Thistle|The Queen] points out his poor [eyesight|hearing], and they prepare to pass off an animal as a baby.
