# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- context:
  - |
    Tasha: ok dont be mad
    Devin: oh no what
    Tasha: u know the tent u lent me
    Devin: my GREEN one??
    Tasha: yeahhh so Milo tripped over it in the dark and one of the poles kinda went crack
    Devin: bruh
    Devin: i need it on the 14th, going up to the lakes with my dad
    Tasha: i know i know!! already ordered a new pole, 18 quid, gets here thursday
    Devin: is the fabric ok tho
    Tasha: not a scratch, swear
    Devin: k then whatever, stuff happens. is Milo alive lol
    Tasha: bruised ego only. he says he's getting u a pint
    Devin: make it two
    Tasha: i can bring it all round saturday morning?
    Devin: working till 3, come after
    Tasha: cool, 4 it is
    Devin: and DRY it first pls, last time it stank
  answers:
  - |
    [Tasha|Devin] confesses that a pole of the borrowed tent [snapped|went missing] when Milo stumbled[| drunkenly] over it. She [has bought|has yet to buy] a replacement and will return everything on [Saturday|Thursday] afternoon, once [Devin's|her] shift is over.
  - |
    Devin [forgives|cannot forgive] the damage to the tent, whose canvas is [intact|torn], but needs it for an outing with [a parent|Milo] on the [14th|18th]. [Milo|Tasha] offers a drink to make amends.
- context:
  - |
    Rep: Thanks for making time, Ms. Okafor. How are you handling schedules at the clinics today?
    Customer: Spreadsheets, honestly. We have four locations and about sixty nurses, and my office manager loses every Friday to it.
    Rep: That's what we hear a lot. With Rotaly, staff swap shifts from their phones and the manager just taps approve.
    Customer: Does it talk to our payroll? We're on Paybridge.
    Rep: Not yet. That connector is due in June. Until then you'd export a file once a week.
    Customer: Hmm. That's not ideal. And the cost?
    Rep: Five dollars a head per month, or four if you pay for the year.
    Customer: The price is fine. But I can't sign anything without Martin, he runs finance.
    Rep: Of course. Could I show you both the product next Wednesday?
    Customer: Wednesday works. Send me a reference from another clinic before then.
    Rep: You'll have it tonight.
  answers:
  - |
    Ms. Okafor, whose [four|five] clinics draw up rosters [in spreadsheets|in Paybridge], finds Rotaly [affordable|too expensive] but is uneasy about the missing [payroll integration|mobile app]. A demo that includes her [finance chief|office manager] is set for [Wednesday|Friday].
  - |
    The rep pitches a shift-planning tool at [four|five] dollars per employee monthly on annual billing and concedes that the Paybridge link [is expected|launched] in June. The prospect [needs|does not need] Martin's approval, and [the rep|Martin] pledges to supply a [customer reference|draft contract] that evening.
- context:
  - |
    Subject: Fewer spoiled pallets this summer

    Hi Gustavo,

    I saw that Redfern Produce just opened a second warehouse in Fresno. Congratulations! More cold rooms usually mean more clipboards, so I thought I'd get in touch.

    ChillTag makes stick-on sensors that log the temperature every two minutes and text your shift lead the moment a room drifts out of range. There's no wiring, and each battery lasts three years. Valley Berry Co. put them in last spring and threw out 31% less fruit over the season. Their audit prep also went from two days to about an hour.

    I'd be glad to mail you ten sensors to try for 45 days, at no charge. If you don't like them, send them back in the same box.

    Do you have fifteen minutes on Tuesday to talk it over?

    Best,
    Annika Sorel
    ChillTag
  answers:
  - |
    Prompted by Redfern's [expansion|failed audit] in Fresno, [Annika|Gustavo] promotes [wireless|hard-wired] cold-storage monitors, citing a client that cut [waste|energy bills] by 31%. She proposes a [complimentary|discounted] 45-day pilot and a brief Tuesday call.
  - |
    Annika offers Gustavo [ten|fifteen] trial devices that alert staff by [SMS|email] to temperature swings and run for [three|two] years on a battery. She says they [shortened|lengthened] inspection preparation at [Valley Berry|Redfern Produce].
- context:
  - |
    Chair: Okay, um, so the remote. Where are we on the casing?
    Designer: Yeah, so, uh, I looked at titanium and it's, it's lovely, but it puts us at like fifteen euros a unit.
    Chair: And the cap's twelve fifty.
    Designer: Right. So rubber, I think. Rubber gets us to eleven.
    Marketing: Mm-hmm. And, you know, the under-thirties in the survey actually wanted something squishy, so.
    Chair: Good. Rubber then. What about the, the voice thing?
    Engineer: Um, I'd drop it. It needs a bigger chip and it kind of, it wakes up whenever the telly talks.
    Marketing: Oh, come on, that's our one cool feature.
    Engineer: I could do a beeper, like, you clap and it beeps if it's lost.
    Marketing: Eh. Fine. I can sell that.
    Chair: Okay, so no voice, yes beeper. Colours we'll, uh, leave for next time. Designer, can you bring a clay model?
    Designer: Sure, yep.
  answers:
  - |
    The team settles on a [rubber|titanium] shell, which stays [within|just above] budget and appeals to [younger|older] buyers. Speech control is [scrapped|retained] in favour of a clap-activated locator, while the choice of colours is [deferred|finalised].
  - |
    Despite an initial protest from [marketing|the designer], the group abandons voice commands, which the [engineer|chair] says are set off by [the television|clapping]. Titanium is rejected as too [costly|heavy], and the designer [will prepare|presents] a clay mock-up.
- context:
  - |
    Host: So you were a tax lawyer for eleven years, and now you keep bees. Walk me through that.
    Renata: Ha, well, my neighbour was moving to Portugal and he couldn't take his two hives. I said I'd mind them for a month. That was 2016.
    Host: And now?
    Renata: Three hundred hives. But I lost nearly half of them in my third winter. I blamed the cold, and it was mites. I just hadn't been checking.
    Host: Ouch. Is there money in honey?
    Renata: Barely! People are always surprised. Most of what I make comes from trucking the bees out to orchards for pollination. Honey's maybe a fifth.
    Host: Do you miss the law?
    Renata: I miss the dental plan. That's it.
    Host: One tip for someone starting out?
    Renata: Don't buy anything. Join a club and follow some old-timer around for a whole year first.
  answers:
  - |
    Renata, a former [attorney|dentist], recounts how looking after a [neighbour's|relative's] colonies grew into a business of [300|200] hives. She earns mainly from [pollination services|honey sales] and urges novices to shadow a veteran for a [year|month] before spending anything.
  - |
    The guest, a beekeeper since [2016|2011], attributes a heavy die-off in her [third|first] winter to [undetected parasites|the cold]. She says honey brings in roughly [20%|half] of her income and has [few|deep] regrets about leaving her legal career.
- context:
  - |
    Good morning, and thank you for joining Halvard Footwear's third-quarter call. Revenue came in at $412 million, up 6% from a year ago. Our own stores and website grew 19%, while wholesale slipped 4% as department stores kept their orders tight. Gross margin was 47.2%, down 90 basis points, and that is almost entirely air freight, which we used to get the new trail line on shelves in time. We don't expect that to repeat in the fourth quarter. Inventory is down 12%, and we feel good about where it sits.

    By region, Europe was the standout, up 14%. North America was flat, and China fell 8%.

    Given the year so far, we are taking our full-year earnings outlook up to $2.10 a share from $1.95. We're leaving the revenue outlook where it is. Finally, we bought back $30 million of stock in the period. Operator, let's take questions.
  answers:
  - |
    Halvard's quarterly sales climbed [6%|19%] as strong [direct-to-consumer|department store] demand outweighed softer wholesale. Profitability was [squeezed|helped] by [shipping|labor] costs, yet management lifted its annual [profit|revenue] forecast.
  - |
    The shoemaker posted [third|fourth]-quarter turnover of $412 million, with [Europe|North America] leading and China [contracting|expanding]. It now projects [$2.10|$1.95] per share for the year and [repurchased|issued] $30 million in shares.
- context:
  - |
    SECTION 1. This Act may be cited as the School Water Safety Act.

    SEC. 2. (a) Not later than 18 months after enactment, each public elementary school shall test every outlet used for drinking or cooking for the presence of lead, and shall repeat such testing every 3 years thereafter.
    (b) Any outlet found to exceed 5 parts per billion shall be removed from service within 24 hours and may not be returned to service until it has been repaired and retested.
    (c) The school shall furnish the results in writing to parents and guardians within 10 days of receipt.
    (d) This section shall not apply to a building constructed after January 1, 2015.

    SEC. 3. The Department of Health may award grants to districts for the replacement of fixtures, giving priority to rural districts. There is authorized to be appropriated $40,000,000 for each of fiscal years 2026 through 2029.
  answers:
  - |
    The bill [obliges|encourages] public [primary|secondary] schools to screen taps for lead every [three|five] years, shut off contaminated ones within [a day|ten days] and inform families. [Newer|Older] buildings are exempt.
  - |
    This measure mandates [lead|lead and copper] checks of elementary school water, starting within [a year and a half|a year]. It [permits|requires] the health department to fund new plumbing fittings, favoring [rural|urban] areas, and authorizes $40 million [annually|in total] through 2029.
- context:
  - |
    Large translation models are usually compressed by pruning the weights of smallest magnitude. This works well on average, but averages hide a great deal. We examine 48 language pairs and find that, at 80% sparsity, high-resource pairs lose less than one BLEU point, whereas low-resource pairs lose as many as nine. We trace the gap to a small set of neurons that fire rarely and therefore keep small weights, yet carry most of what the model knows about rare languages.

    Motivated by this, we introduce FairCut, which scores each weight separately for every language and keeps it if any one language depends on it. FairCut needs only 200 sentences per language and no retraining. At equal sparsity it recovers about two thirds of the loss on low-resource pairs, leaving high-resource pairs unchanged. We have not tested it on speech models, which we leave to future work.
  answers:
  - |
    Showing that standard pruning disproportionately harms [data-scarce|data-rich] languages, the authors propose FairCut, a [training-free|retraining-based] technique that preserves parameters vital to [at least one|every] language and wins back [most|all] of the lost [translation|speech recognition] quality.
  - |
    Magnitude-based compression discards [seldom|frequently] active neurons that encode rare languages, costing up to [nine|48] BLEU points, and a [per-language|language-agnostic] importance criterion [narrows|widens] the gap using just [200|80] sentences for each language.
- context:
  - |
    A ferry carrying 214 passengers ran aground off Skerry Point shortly before dawn on Sunday, the coastguard said. Nobody was seriously hurt, although three crew members were treated for cuts.

    The Marigold was on its way from Port Ellery to Dunmarrow when it struck a sandbank in thick fog. Two lifeboats and a local trawler took everyone ashore in an operation lasting four hours.

    "There was a long scraping noise and all the cups slid off the tables," said one passenger.

    The operator, Northsound Lines, said the hull had not been breached and no fuel had escaped. Tugs will try to pull the ship free at high tide on Monday. Sailings on the route are cancelled until Thursday, and ticket holders will get their money back.

    Accident investigators have taken the ship's data recorder but said it was too soon to say what had gone wrong.
  answers:
  - |
    More than [200|300] travellers were evacuated after a [Dunmarrow|Port Ellery]-bound ferry became stranded in [poor visibility|high winds] on [Sunday|Monday]. Three [staff|passengers] suffered minor injuries, and the cause [remains undetermined|was human error].
  - |
    Northsound Lines has suspended the crossing until [Thursday|Monday] and [promised|refused] refunds after the Marigold hit a [shoal|trawler]. The firm reports [no|a small] spill, and salvors [will attempt|have managed] to refloat the vessel.
- context:
  - |
    A chamber in the castle. Enter DUKE ORSOLO and BERTRAM, his steward.
    ORSOLO: How now, Bertram, wherefore so pale?
    BERTRAM: My lord, your daughter's bed hath not been slept in. The Lady Isaude is gone, and the grey mare with her.
    ORSOLO: Gone! Upon the very eve she should wed Count Ferrant?
    BERTRAM: The porter saw her take the north road at midnight, and the falconer rode at her side.
    ORSOLO: That beggar, whom I fed at mine own gate! Saddle twenty men. He shall hang ere noon.
    BERTRAM: Good my lord, bethink you. Slay him, and you lose her for ever.
    ORSOLO: Thou speakest true, and I hate thee for it. Let him be brought alive, then, and no hair of him harmed.
    BERTRAM: And what shall I say to the Count?
    ORSOLO: Say she hath a fever and keeps her chamber. Away!
  answers:
  - |
    Orsolo learns from his [steward|porter] that his [daughter|wife] has fled with the [falconer|Count] just before her wedding. Talked [out of|into] an execution, he orders the man captured unhurt and has her fiancé told she is [ill|at prayer].
  - |
    When Isaude absconds [northward|southward] by night, the enraged Duke vows to kill [her companion|the porter], but [relents|stands firm] after [Bertram|Ferrant] warns it would estrange her. He decides to [conceal|reveal] the escape when dealing with Ferrant.
- context:
  - |
    Jo: GUYS i passed!!!
    Kemal: the driving test?? yooo
    Bea: third time lucky 🎉
    Jo: fourth actually but ty
    Jo: only 2 minors. nailed the parallel park, examiner legit said nice
    Kemal: so ur driving us to the festival in august right
    Jo: with what car lmao
    Bea: my nan's selling her little red hatchback, wants 900 for it
    Jo: wait fr? how many miles
    Bea: like 30k, she only ever went to bingo in it
    Jo: omg. gotta check insurance first tho, might be mental
    Kemal: mine was 1400 first yr, just saying
    Jo: 💀
    Bea: come look at it sunday anyway, she'll feed u
    Jo: deal
    Kemal: drinks tonight to celebrate? on me
    Jo: cant, babysitting my brother. tmrw?
    Kemal: tmrw 👍
    Bea: im in, usual place at 8
  answers:
  - |
    Jo has earned a driving licence on the [fourth|third] attempt and [may buy|has bought] a car from [Bea's|Kemal's] grandmother, depending on [insurance costs|a bank loan]. The friends will celebrate [tomorrow|tonight].
  - |
    After Jo announces success in the driving exam with [two|no] small faults, Bea mentions a [little-used|heavily used] hatchback priced at [900|1400], which Jo will view on Sunday. [Kemal|Bea] offers to pay for drinks, postponed because Jo is minding a [sibling|neighbour's child].
- context:
  - |
    Agent: Hi Mr. Lindqvist, it's Carla from Brightroof Solar, following up on the quote.
    Customer: Oh, right. I'll be straight with you, Sunhaven came in two thousand under you.
    Agent: I appreciate that. Does theirs include a battery?
    Customer: No, neither does yours.
    Agent: True. What's their warranty?
    Customer: Ten years.
    Agent: Ours is twenty-five, and it covers labor. I can't go lower than eighteen thousand, but I can throw in the bird netting.
    Customer: We do have pigeons. The other thing is my roof's pretty old. My wife thinks we should redo it first.
    Agent: She may be right. You don't want to take panels off in five years. Let me send our surveyor, no charge, and he'll tell you honestly.
    Customer: Okay. Mornings are best.
    Agent: Monday at nine?
    Customer: Fine. But I'm not promising anything.
    Agent: Understood.
  answers:
  - |
    Told that a rival's bid is [cheaper|dearer], Carla [declines|agrees] to cut her price, stressing a [25|ten]-year guarantee and adding [pigeon protection|a battery]. Mr. Lindqvist stays noncommittal but accepts a free [roof inspection|roof repair] on Monday.
  - |
    The homeowner hesitates over [Brightroof's|Sunhaven's] $18,000 solar proposal, citing a competitor's offer and his [spouse's|surveyor's] concern about the [ageing|leaking] roof. The agent [acknowledges|dismisses] that worry and books a [morning|evening] assessment.
- context:
  - |
    Subject: Your Ledgerleaf plan ends March 31

    Dear Ms. Abara,

    It's been a pleasure having Tolland Architects with us for the past three years. Your subscription runs out on March 31, and I wanted you to hear from me that list prices go up 9% on April 1.

    If you renew by March 15, I can hold your current rate of $6,200 a year for the next two years. I also noticed that you're paying for 40 seats while only 28 people logged in last quarter. You could drop the spare seats, or trade them for our expenses module, which your colleague Piet asked our help desk about in January.

    Nothing renews automatically, so if we don't hear from you the account will turn read-only. Your data won't be deleted.

    The order form is attached. Just reply with any questions.

    Warmly,
    Simon Achterberg
  answers:
  - |
    Simon invites Ms. Abara to extend her contract by March [15|31] to lock in existing pricing for [two|three] years ahead of a 9% [hike|cut]. He suggests exchanging [idle|active] licences for an [expenses|invoicing] add-on.
  - |
    Ledgerleaf reminds Tolland Architects that its [$6,200|$2,600] annual plan [will not|will] roll over by itself and that lapsing would [block editing|erase its data]. The email notes that [12|28] of its seats went unused and that [Piet|Ms. Abara] enquired about another module.
- context:
  - |
    Hana: So, um, the library. The boiler people came, and it's, yeah, it's dead.
    Rob: Dead dead?
    Hana: Twenty-two thousand to replace. Or thirty-five for a heat pump, but there's, uh, there's a county grant that'd pay half of that.
    Rob: So the pump's actually cheaper. If we get it.
    Hana: If. We'd hear in, like, six weeks.
    Wen: I mean, it's October. We can't have the toddlers' group sitting in, in coats.
    Rob: Could they go in the scout hut?
    Wen: I can ask. I know the, um, the woman with the keys.
    Hana: Okay. And we rent some heaters for the main room, so we stay open.
    Rob: Do we dip into reserves for that?
    Hana: No, no, maintenance'll cover it. So Rob, you'll do the grant form?
    Rob: By Friday, yeah.
    Hana: Lovely. Um, next, parking.
  answers:
  - |
    With the library's boiler [beyond repair|newly repaired], the committee [will seek|has won] county funding for [half|all] of a heat pump. [Rob|Wen] will handle the application, and hired heaters will be paid for from [the upkeep budget|reserves].
  - |
    Hana reports that a replacement boiler would cost [22,000|35,000] and that a subsidy decision would take about six [weeks|months]. Meanwhile the library will [keep operating|shut], and [Wen|Hana] will enquire about relocating the [children's|pensioners'] sessions to the scout hut.
- context:
  - |
    Marcus: Okay, so everybody thinks you need eight hours. Doctor, true?
    Dr. Pell: It's an average. Some people are fine on seven, some need nine. What I care about more is whether you get up at the same time every day.
    Marcus: Even Saturday?
    Dr. Pell: Especially Saturday. Lie in till noon and you've basically flown to another time zone.
    Marcus: I wear one of those rings that gives me a score.
    Dr. Pell: I tell my anxious patients to put it in a drawer. They lie there worrying about the score. And those things are decent on how long you slept, but pretty bad on the stages.
    Marcus: What about a nightcap?
    Dr. Pell: Knocks you out faster, then wrecks the second half of the night.
    Marcus: You're no fun. Naps?
    Dr. Pell: Love them. Twenty minutes, before three o'clock.
  answers:
  - |
    Dr. Pell tells Marcus that a consistent [waking time|bedtime] matters [more|less] than hitting eight hours. The doctor [discourages|recommends] trackers for nervous sleepers, says alcohol disrupts the [later|earlier] part of the night and endorses [brief|lengthy] naps.
  - |
    The guest likens weekend lie-ins to [jet lag|a hangover] and says sleep needs [vary|are identical] among people. Wearables like the one [Marcus|Dr. Pell] uses gauge [duration|sleep stages] reasonably well, and daytime dozes should come [before|after] three.
- context:
  - |
    Analyst: Could you give some color on churn? It looked higher.
    CFO: Sure. We lost 3.1% of subscribers a month, against 2.4% last quarter. We put prices up by two dollars in May and we knew some folks would leave. Most of those who did were on the basic tier. It had already come back down by July.
    Analyst: And the ad-supported plan?
    CEO: Really pleased. Four million members in six months, where we'd planned for two and a half. I'll add that Streamlet had positive free cash flow for the first time ever, $18 million.
    Analyst: Any appetite for live sports?
    CEO: No. We looked, and the rights are just too expensive. We'd rather put that money into documentaries and kids' shows. Content spend will stay at about $900 million next year, the same as this year, and Brazil opens in the spring.
  answers:
  - |
    Streamlet's [finance chief|chief executive] blames a [temporary|continuing] rise in cancellations on a May [price increase|outage]. The advertising tier [beat|missed] internal targets, and the company [ruled out|is pursuing] live sports.
  - |
    Executives say monthly attrition reached [3.1%|2.4%], chiefly among [entry-level|premium] customers, while the business generated surplus cash for the [first|second] time. Programming outlays will [hold steady|grow] next year, and a Brazilian launch is [upcoming|complete].
- context:
  - |
    A BILL to regulate deposits held under residential leases.

    Section 1. No landlord shall demand or receive a security deposit exceeding one month's rent, except that an additional sum of not more than $300 may be required of a tenant who keeps a pet. No such sum may be required for a service animal.

    Section 2. Within 21 days after the tenant vacates, the landlord shall return the deposit together with accrued interest, less any deductions, which shall be itemized in writing and supported by photographs. No deduction shall be made for ordinary wear.

    Section 3. A landlord who willfully fails to comply shall be liable to the tenant for twice the amount withheld, plus attorney's fees.

    Section 4. This Act does not apply to an owner-occupied building of four or fewer units, and governs only leases signed on or after July 1.
  answers:
  - |
    The legislation caps rental deposits at [one month's|two months'] rent, allows a surcharge for [pets|service animals] and demands repayment [with|without] interest within three [weeks|months]. Deliberate violators owe [double|triple] the sum retained.
  - |
    Under the proposal, [property owners|tenants] [must|may] document any deposit deductions with [pictures|receipts] and [cannot|can] charge for normal deterioration. [Small|Large] buildings where the owner lives are excluded, as are leases signed [before|after] July 1.
- context:
  - |
    Seagrass meadows store carbon in their sediments, and restoration projects increasingly sell credits on that basis. Such credits assume that a replanted meadow buries carbon as fast as a natural one within five years. That assumption has seldom been checked, because few projects are old enough.

    Here we analyse sediment cores from 26 restored meadows in the North Atlantic, aged two to thirty-one years, each paired with an undisturbed neighbour. Shoot density matched natural levels after about six years. Carbon burial, however, took eighteen years on average to do so. Recovery was quickest in sheltered, muddy bays and slowest on exposed sandy coasts, while the planting method made no detectable difference. We estimate that current protocols overstate the benefit of the first two decades by 40%. We stress that restoration remains worthwhile, and we propose a correction based on wave exposure.
  answers:
  - |
    Cores from [26|31] replanted [Atlantic|Pacific] seagrass beds reveal that carbon sequestration rebounds far more [slowly|quickly] than vegetation, implying that offset schemes [exaggerate|underestimate] early gains by [40%|18%].
  - |
    Restored seagrass needs roughly [eighteen|six] years to lock away carbon at natural rates, with [protected inlets|exposed coasts] recovering soonest and planting technique [irrelevant|decisive], so the authors [suggest|oppose] adjusting credits for [wave conditions|water temperature].
- context:
  - |
    Workers at the Corvell biscuit factory in Ashby have voted to end their strike after five weeks, accepting a pay rise of 7% spread over two years. The union had asked for 11%; the company first offered 3%.

    Some 62% of the 480 staff backed the deal, which also scraps a plan for compulsory Sunday shifts. It does not restore the old pension scheme, closed last year.

    "It isn't everything, but we go back with our heads up," said union organiser Dalia Munro. Managing director Peter Voss said he was relieved and that the stoppage had cost about £9m in lost sales.

    The ovens will be relit on Wednesday. Supermarkets, many of which ran out of the firm's ginger snaps, have been told that supplies should be back to normal by mid-December. A second Corvell plant, in Leith, was not involved in the dispute.
  answers:
  - |
    A [five|two]-week walkout at Corvell's [Ashby|Leith] plant is over after employees [approved|unanimously approved] a [7%|11%] wage increase. Mandatory Sunday working is [dropped|introduced], but the former pension plan stays shut.
  - |
    Biscuit makers settled for [less|more] than their union sought, ending industrial action that [Peter Voss|Dalia Munro] says cost around £9m. Production [resumes|resumed] on Wednesday, and shops [should|will not] be fully restocked by [mid-December|November].
- context:
  - |
    A tavern. Enter MISTRESS QUILL and SIR TOBIAS GRUNT.
    QUILL: Nine shillings, Sir Tobias, for sack and capons, and not a farthing seen since Lent.
    TOBIAS: Peace, sweet hostess. Mine uncle lies a-dying in Kent, and I am his only heir.
    QUILL: Thine uncle hath been a-dying these three years. He dined here Tuesday, and danced after.
    TOBIAS: A last flicker of the candle. Take this ring in pledge; a queen gave it me.
    QUILL: 'Tis brass, and off mine own bed-curtain! Ho, Dickon, run for the constable!
    TOBIAS: Hold, hold! Is there no mercy? I would do anything.
    QUILL: Then off with thy sword and on with this apron. Thou shalt scour my pots till Michaelmas.
    TOBIAS: I, a knight, a scullion?
    QUILL: That or the gaol.
    TOBIAS: Give me the apron. Yet I pray thee, tell not the widow Amble, for I mean to woo her.
  answers:
  - |
    Mistress Quill demands [nine|three] shillings from Tobias, who stalls with talk of an [inheritance|army pension] and a [worthless|precious] ring. Facing arrest, he [consents|refuses] to wash her dishes, begging that it be kept from [a widow|his uncle].
  - |
    An innkeeper [sees through|believes] a debtor knight's claim that his [uncle|father] is near death and recognises his pledge as [her own|a queen's] property. She calls on [Dickon|Amble] to fetch the law, and he chooses [kitchen drudgery over prison|prison over kitchen drudgery].
