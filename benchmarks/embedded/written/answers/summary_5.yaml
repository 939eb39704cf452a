# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- context:
  - |
    Marnie: i did it. handed in my notice
    Jules: SHUT UP
    Jules: what did Keith say
    Marnie: went purple lol. then offered me 3k more to stay
    Jules: and??
    Marnie: said no ta. its not the money its the 2hr commute, im a zombie
    Jules: proud of u. so whats the new gig
    Marnie: garden centre, doing their accounts. bit less pay but i can WALK there
    Jules: plant discount?
    Marnie: 30% 🌿
    Jules: ok im using that
    Marnie: last day's the 19th, start on the 3rd so got 2 wks off in between
    Jules: come to lisbon w me!! Ash bailed and the room's paid for
    Marnie: omg. maybe?? need to see if my passport's still in date
    Jules: go look NOW
    Marnie: im on the train lol, tonight
    Jules: 🙄
  answers:
  - |
    Marnie has resigned because of the [long journey|low salary], [declining|accepting] a raise from Keith, and will do [bookkeeping|marketing] at a nearby garden centre. She [might|will definitely] join Jules in [Lisbon|Madrid].
  - |
    Jules [applauds|questions] Marnie's move to a slightly [lower|higher]-paid job beginning on the [3rd|19th] and offers her the holiday spot that [Ash|Keith] gave up. Marnie [still has to check|has renewed] her passport.
- context:
  - |
    Rep: Dr. Haas, you've had the scanner on loan for a month. Verdict?
    Dentist: Patients love it. No more gagging on putty. And crowns come back from the lab in five days instead of twelve.
    Rep: Wonderful. Any trouble?
    Dentist: The wand's too big for kids. And my associate won't touch it, he's been doing impressions for thirty years.
    Rep: There's a smaller tip coming in the autumn, free to owners. And I can send a trainer for a day.
    Dentist: Do that. What's the damage?
    Rep: Twenty-four thousand, or five hundred a month on lease. Software's included for the first year.
    Dentist: My accountant says buy before December for the write-off. Could I just keep this one?
    Rep: The demo unit? I could do that for nineteen.
    Dentist: Same warranty?
    Rep: Two years instead of three.
    Dentist: I can live with that. Send the invoice.
  answers:
  - |
    After a [month|week]-long trial, Dr. Haas agrees to [purchase|lease] the demonstration scanner for [19,000|24,000] with a [shorter|longer] guarantee. The rep will arrange coaching, as [a colleague|the lab] resists using it.
  - |
    The dentist says digital scanning [pleases|unsettles] patients and cuts crown turnaround to [five|twelve] days, though the device is too bulky for [children|seniors]. A compact attachment is [due|already out] at [no|extra] cost, and the sale is agreed.
- context:
  - |
    Subject: Renee Castellano suggested I write

    Hi Arjun,

    Renee, who worked with you at Dovetail, tells me you've just become head of engineering at Plinth and need to hire eight backend developers by summer.

    I run a small recruiting firm, Northlight, that does nothing else. We filled five such roles for Renee last year, in 26 days on average, and all five people are still there. Every candidate is interviewed by a former engineer before you see them, so you'd get three or four names per role rather than a pile of résumés.

    We charge 18% of first-year salary, payable only when someone starts. If a hire leaves within six months, we find a replacement for nothing. We don't ask for exclusivity.

    I've attached two anonymous profiles to give you a flavor. Would coffee next week suit? I'm around the corner from your office.

    Best,
    Colette
  answers:
  - |
    Referred by Arjun's [ex-colleague|sister] Renee, Colette offers to help recruit [eight|five] developers for [18%|26%] of starting annual pay, due [on a successful start|up front]. She suggests meeting [in person|by video] next week.
  - |
    Northlight pitches [Plinth's|Dovetail's] new engineering chief on [short|long] candidate lists screened by [technical people|an algorithm], with a free substitute if a recruit quits within [half a year|two years]. The arrangement would be [non-exclusive|exclusive].
- context:
  - |
    Amara: So, uh, the user tests. We had eight people try the new sign-up.
    PM: And?
    Amara: Um, five got stuck on the, the bit where we ask for their bank login. They just, like, didn't trust it.
    PM: Even with the padlock?
    Amara: Nobody saw the padlock.
    Dev: Could we, I mean, could we ask later? Let them poke around with fake data first?
    Amara: That's, yeah, that's what I'd do.
    PM: How long's that?
    Dev: Uh, a week for iPhone. Android's more like three, 'cause it's just me.
    PM: Okay, iPhone first, and we see if it, if it moves the numbers. What did they like?
    Amara: The little owl. Everyone loved the owl.
    PM: Ugh. I wanted to kill the owl.
    Amara: Owl stays.
    PM: Fine. And, um, I'll tell marketing to hold the ads till it's out.
  answers:
  - |
    Amara reports that [five|all] of eight testers balked at sharing [banking credentials|their address]. The team will [defer|remove] that step, starting on [iPhone|Android], and [the PM|Amara] will ask for advertising to wait.
  - |
    After usability sessions exposed [distrust|crashes] during registration, the [developer|PM] proposes letting newcomers explore sample data, about a [week's|day's] work for the first platform. The security icon [went unnoticed|reassured users], and the [popular|unpopular] owl is kept.
- context:
  - |
    Host: You ran two hundred miles across a desert. Why?
    Keisha: My divorce, probably. I didn't run a step until I was forty-one.
    Host: How long did it take?
    Keisha: Seventy-six hours, and I slept for three of them. The second night I saw a row of nuns doing laundry. They were cactuses.
    Host: Did you think about quitting?
    Keisha: At mile one-forty I did quit. I sat down and said I'm done. And my son, who was crewing, said fine, but the car's at the next checkpoint. Which was a lie.
    Host: Ha! What do you eat?
    Keisha: Mashed potato out of a bag. I can't do those gels.
    Host: And you came second.
    Keisha: Second woman, ninth overall. Lost four toenails.
    Host: What's next?
    Keisha: Nothing till spring. I'm coaching a group of beginners, and honestly I like that more.
  answers:
  - |
    Keisha, who took up running in her [forties|twenties], completed a desert ultramarathon in [76|140] hours despite hallucinations. Her [son|ex-husband] tricked her into continuing, and she placed [ninth|second] overall. She now [prefers|dislikes] training novices.
  - |
    The guest recounts covering [200|140] miles on [three|nine] hours' sleep, fuelled by [potato|gels] and mistaking [cacti for nuns|nuns for cacti]. She was [runner-up|the winner] among women and is taking a break until spring.
- context:
  - |
    Good morning. Stonefield Homes delivered 2,140 houses in the quarter, 8% more than last year, but our average price fell to $389,000 from $415,000. That's partly by design, since we are building smaller homes for first-time buyers, and partly because we're paying to lower customers' mortgage rates. About seven in ten buyers took that incentive. It is expensive, and gross margin came down to 21% from 25%.

    Cancellations improved to 13%. The Carolinas remain very strong. Florida has slowed noticeably, where insurance premiums are scaring people off, and we walked away from two land deals there, forfeiting $11 million in deposits.

    On the cost side, lumber is cheaper and we've taken three weeks out of build times. We paid off $300 million of notes and have nothing else due until 2029. We still expect about 9,000 deliveries for the year.
  answers:
  - |
    Stonefield handed over [more|fewer] homes at a lower average price of [$389,000|$415,000], with [financing incentives|lumber costs] eroding margins. [Florida|The Carolinas] weakened, and the full-year volume target was [maintained|trimmed].
  - |
    The builder says about [70%|13%] of purchasers used mortgage subsidies as it targets [entry-level|luxury] customers. It [abandoned|completed] two Florida site purchases at a cost of [$11|$300] million, [sped up|slowed] construction and retired debt.
- context:
  - |
    SEC. 1. Beginning January 1, 2028, a supermarket larger than 15,000 square feet shall not discard food that is fit for human consumption, but shall offer it to a food bank or similar charity. Food unfit for people shall be sent for animal feed or composting.

    SEC. 2. A donor acting in good faith shall not be liable for illness caused by donated food, except in cases of gross negligence.

    SEC. 3. Packaged food shall bear only the phrase "best if used by" to indicate quality or "use by" to indicate safety. The phrase "sell by" shall not appear in a form readable by consumers. Infant formula is excluded from this section.

    SEC. 4. The Department of Agriculture shall issue a warning for a first offense and may impose a fine of $500 per day thereafter. Fines shall be used to buy refrigerated trucks for food banks.
  answers:
  - |
    From [2028|2026], [big|all] grocers must offer edible surplus to charities, with [limited|absolute] immunity from lawsuits. The bill also [bans|requires] visible "sell by" dates, and penalties would fund [chilled vehicles|school meals].
  - |
    The act diverts inedible supermarket stock to [livestock or compost|landfill] and standardizes date labels on packaged goods [other than|including] baby formula. First-time violators are [cautioned|fined], after which they [risk|automatically pay] $500 [daily|monthly].
- context:
  - |
    Does working from home hurt innovation? Earlier studies compare firms that chose different policies, and so confuse the policy with the kind of firm that adopts it. We exploit an accident: a burst pipe closed one of two identical buildings at an engineering company for fourteen months, sending 620 employees home while their colleagues stayed.

    Displaced workers completed 6% more routine tasks and were a third less likely to quit. They also filed 22% fewer patent disclosures. The decline is concentrated in ideas involving people from different teams; solo inventions were unaffected. Junior staff lost the most, and the gap persisted for about a year after the building reopened. Employees who came in two days a week to borrowed desks showed no decline at all, although they selected themselves, and we treat that result with caution.
  answers:
  - |
    A natural experiment caused by a [plumbing failure|fire] shows that remote work [boosts|reduces] everyday output and retention but cuts invention reports by [22%|6%], mainly [cross-team|solo] ones and especially among [early-career|senior] employees.
  - |
    Among [620|220] staff forced home for fourteen [months|weeks], collaborative creativity fell and [stayed depressed|rebounded immediately] after their return, while [tentative|conclusive] evidence suggests that [hybrid|fully remote] attendance avoids the loss.
- context:
  - |
    About 3,000 people were ordered out of the mountain town of Cedar Notch on Wednesday as a wildfire doubled in size overnight to 18,000 acres.

    The blaze, which was started by lightning on Sunday, is 15% contained. It has destroyed eleven homes and a historic sawmill. One firefighter was taken to hospital with heat exhaustion and has been released.

    Fire chief Rosa Quintero said steep ground was keeping bulldozers out and that smoke had grounded helicopters for much of the day. She urged the roughly 50 residents who have refused to leave to think again. "We may not be able to come back for you," she said.

    A shelter at Pinedale High School is taking people and pets; horses can go to the fairground. Highway 9 is closed in both directions. Forecasters expect winds to ease on Friday, but no rain is in sight.
  answers:
  - |
    A [lightning|campfire]-sparked blaze has forced some [3,000|18,000] people from Cedar Notch and razed [eleven|fifty] houses. It remains [largely uncontrolled|mostly contained], with [calmer|wetter] weather predicted for Friday.
  - |
    Crews fighting a fire that grew [twofold|threefold] in a night are hampered by rugged terrain and [smoke|water shortages]. Chief Quintero [appealed to|arrested] dozens of holdouts, one [firefighter|resident] was briefly hospitalised, and evacuees can take [pets|horses] to a school.
- context:
  - |
    The Senate house. Enter VOLUMNA, a widow, and the consul DECIMUS.
    VOLUMNA: Justice, Decimus! The granaries are full, and the people boil their sandals.
    DECIMUS: That corn is for the legions, woman, who march in spring.
    VOLUMNA: I gave thy legions three sons, and had back three urns. Must my daughter starve to feed the next?
    DECIMUS: I pity thee. Take this purse, and be silent.
    VOLUMNA: Keep it. Can I knead gold? Hark, dost thou hear them? Five thousand stand below with torches, and stay but for my sign.
    DECIMUS: Thou wouldst burn the city?
    VOLUMNA: I would have bread.
    DECIMUS: Go, tell them the eastern store shall be opened at dawn, and that one only.
    Exit VOLUMNA.
    Captain, mark where she lodges. When they have eaten and are quiet, bring her to me by night, and let none see it.
  answers:
  - |
    Volumna, who lost three [sons|brothers] to the army, [scorns|pockets] a bribe and threatens a riot unless grain is released. Decimus concedes [one storehouse|every granary] but [covertly|publicly] orders her [later|immediate] seizure.
  - |
    A [widow|priestess] confronts the consul over famine while food is reserved for [soldiers|senators]. Backed by a crowd of five [thousand|hundred], she wins a promise of corn at [daybreak|nightfall], after which he tells [an officer|her daughter] to note where she lives.
- context:
  - |
    Ravi: yo did u watch the finale
    Steph: NO dont say anything im 2 eps behind
    Ravi: ok ok. but omg
    Steph: ravi i swear
    Ravi: my lips r sealed
    Steph: also netflix logged me out?? did u change the password
    Ravi: oh ya soz, my ex was still using it. saw her profile watching baking shows at 3am
    Steph: lmaooo the audacity
    Ravi: ill dm u the new one. its gone up to 18 a month btw
    Steph: i can chip in half
    Ravi: nah just bring snacks sometime
    Steph: wanna rewatch the last one w me thurs? ill be caught up by then
    Ravi: thurs is five a side. fri?
    Steph: fri works. mine or urs
    Ravi: urs, my flatmate's learning the trumpet
    Steph: 💀 ok ill make nachos
  answers:
  - |
    Ravi [avoids spoiling|gives away] the finale and explains that he reset the streaming password to lock out his [former partner|flatmate]. He [declines|accepts] Steph's offer to split the bill, and they will watch together on [Friday|Thursday] at [her|his] place.
  - |
    [Steph|Ravi], who has [two|five] episodes to catch up on, lost access to a shared account that now costs [18|8] monthly. She will host a viewing with [nachos|pizza], since Ravi's roommate is practising [an instrument|for an exam].
- context:
  - |
    Broker: So you've got eighteen staff now, and no health plan at all?
    Owner: None. I lost my best mechanic to a dealership over it last month.
    Broker: That's usually what does it. I've got two options. The basic is three-ninety per person, with a five-thousand-dollar deductible. The better one's five-twenty, with fifteen hundred.
    Owner: Do I have to pay all of that?
    Broker: No, at least half. And twelve of them have to enroll.
    Owner: A few are on their wives' plans.
    Broker: Those don't count against you.
    Owner: My guys get hurt, they won't have five grand lying around. Let's price the better one. Is St. Brendan's in the network?
    Broker: I believe so, but let me confirm. Dental?
    Owner: Next year, maybe.
    Broker: Okay. I need everybody's birth dates and zip codes, and we could start the first of May.
    Owner: My bookkeeper will send them Monday.
  answers:
  - |
    Having lost a [mechanic|bookkeeper] for lack of benefits, the owner asks for a quote on the [lower|higher]-deductible plan and [defers|adds] dental. The broker [will verify|has verified] that St. Brendan's is covered, with a possible [May|March] start.
  - |
    A broker presents medical insurance for a business with [18|twelve] workers, saying the employer must fund [at least 50%|100%] of premiums. The owner favors the [$520|$390] option, and [the bookkeeper|the broker] will supply staff [ages and postal codes|medical histories] on Monday.
- context:
  - |
    Subject: New for spring: two coffees your regulars haven't tried

    Hi Paloma,

    It's been a while! Your last order for the Blue Door Café was in November, and we've missed you.

    Two new lots have just landed. One is a Rwandan that tastes of blackcurrant and is best as a filter coffee; we only have 40 bags. The other is a Colombian decaf, which half our own staff couldn't tell from the real thing. Both are $14 a pound wholesale. The house espresso is still $11, and we won't be raising it this year.

    I know Monday deliveries were awkward because you're closed, so we've added a Thursday van. Shipping is free over 30 pounds.

    Order by April 10 and our technician will service your grinder at no cost. Samples of both are already in the mail to you.

    Warmly,
    Jonah
    Tin Kettle Roasters
  answers:
  - |
    Jonah tries to win back Paloma, who last bought in [November|April], with a scarce [Rwandan|Colombian] coffee and a new decaf. He [has posted|will post] samples and offers free [grinder maintenance|barista training] for orders by April [10|30].
  - |
    Tin Kettle announces two beans at [$14|$11] a pound and a price [freeze|rise] on its espresso. It now also delivers on [Thursdays|Saturdays], as [the café|the roastery] is shut on Mondays, and waives carriage above [30|40] pounds.
- context:
  - |
    Site manager: Right, so, um, where are we. Roof?
    Foreman: Roof's on. Windows are the, the problem. They came Tuesday and they're all, uh, forty mil too wide.
    Architect: That's not my drawings.
    Foreman: No, no, it's the factory. They've owned up. They'll remake them for nothing, but it's, like, four weeks.
    Site manager: Can we plaster without them?
    Foreman: If we sheet over the holes and, you know, run the dryers, yeah.
    Site manager: Do that. So handover goes from the third to, what, the tenth?
    Foreman: Tenth, if nothing else goes wrong.
    Architect: Um, also, the client wants the stairs in oak now. Not pine.
    Site manager: Course she does. Nobody orders anything till she's, she's signed for the extra.
    Architect: I'll take it round tonight.
    Site manager: And lads, hard hats. The inspector's in on, uh, Thursday.
  answers:
  - |
    [Oversized|Undersized] windows, the fault of the [manufacturer|architect], will be replaced free, pushing completion back about a [week|month]. Plastering [continues|stops] meanwhile, and a switch to [oak|pine] stairs awaits the client's signature.
  - |
    The foreman says the roof is [finished|leaking] but new glazing will take [four|ten] weeks, so openings will be temporarily [covered|bricked up]. The [architect|foreman] will bring the client a cost change that evening, and an inspection is due on [Thursday|Tuesday].
- context:
  - |
    Nell: Okay, "The Salt Year." I'll go first. I cried twice.
    Ibrahim: I checked my watch twice. It's two hours forty!
    Nell: It earns it!
    Ibrahim: The first hour does. The fishing stuff is gorgeous, and they shot it all with natural light. Then the brother comes back and it turns into a soap opera.
    Nell: But the grandmother.
    Ibrahim: Oh, she's astonishing. And she's never acted before, she's a retired postmistress.
    Nell: They found her at a bus stop. I'll give you the music, though. Way too much cello.
    Ibrahim: Thank you. Is it better than the director's first one?
    Nell: No. But that's a masterpiece. Four stars from me.
    Ibrahim: Two and a half. Wait for streaming.
    Nell: No, see it big! It's only in cinemas till the twentieth.
    Ibrahim: After the break, your emails about our terrible vampire takes.
  answers:
  - |
    The critics split over The Salt Year: [Nell|Ibrahim] finds it moving, while her co-host thinks it [overlong|rushed] and melodramatic. Both admire the [novice|veteran] playing the grandmother and [dislike|love] the score. Nell awards [four|five] stars.
  - |
    Ibrahim praises the film's [opening|final] hour and [naturally|artificially] lit imagery but advises watching [at home|in a cinema]. Nell, though enthusiastic, ranks it [no higher than|above] the director's debut and concedes the [cello|piano] is overused.
- context:
  - |
    Welcome to Corriga Mining's half-year results. Before the numbers, I must tell you that a contractor lost his life at our Red Hill site in April. We stopped work there for twelve days, and the investigation continues.

    Copper output was 190,000 tonnes, down 7%, owing to that stoppage and to drought in Chile, which limited our water. Prices more than made up for it, so underlying earnings rose 16% to $1.4 billion. Gold, a by-product for us, was steady.

    Our desalination plant is 80% built and on schedule, though it'll cost $150 million more than we told you. We have agreed to sell our last coal mine, and expect that to complete by December.

    We're lowering full-year production guidance to 400,000 tonnes. The board has declared an interim dividend of 45 cents, up from 38. Net debt is the lowest in a decade.
  answers:
  - |
    Corriga's first-half profit grew [16%|7%] as stronger [prices|volumes] offset a copper shortfall caused by [water scarcity|flooding] and a shutdown following a fatality. It [cut|raised] its output target and lifted the payout to [45|38] cents.
  - |
    The miner disclosed the death of [a contractor|two contractors] at Red Hill, where an inquiry is [ongoing|closed]. Its seawater treatment project is [on time|late] but [over|under] budget, and an exit from [coal|gold] should be finalised by December.
- context:
  - |
    AN ACT to protect the earnings of minors featured in online content.

    Section 1. This Act applies where a child under 16 appears in at least 30 percent of a creator's paid video content in any month, and the creator earned more than $15,000 from such content in the preceding year.

    Section 2. The creator shall deposit a share of gross earnings, equal to half the percentage of content in which the child appears, into a trust held by a bank. The funds shall be released to the child at age 18. A parent may not withdraw them for any purpose.

    Section 3. Upon reaching adulthood, the person may demand deletion of any video in which he or she appeared, and the platform shall comply within 60 days.

    Section 4. The child may bring a civil action for damages. This Act does not apply to minors who produce their own content.
  answers:
  - |
    The bill makes video creators earning [above|below] $15,000 set aside part of their [gross|net] income for frequently featured children under [16|18]. Parents [cannot|can] touch the trust, and [the child|the state] may sue.
  - |
    Youngsters appearing in [30|60]% or more of monetized videos would collect banked earnings at [eighteen|sixteen] and could, as adults, force [platforms|banks] to remove footage within about two [months|weeks]. Minors making their own material are [not covered|also covered].
- context:
  - |
    Retrieval-augmented systems usually split documents into chunks of fixed length, which cuts tables in half and separates pronouns from what they refer to. Recent work replaces this with semantic chunking, in which an embedding model chooses the boundaries, at considerable cost. Whether the cost is repaid has not been tested carefully.

    We compare nine chunking strategies on twelve question-answering datasets. Semantic chunking beats the fixed-length baseline on only two of them, both made by stitching unrelated articles together, and takes eleven times longer to index. What does help is almost trivial: prefixing each chunk with its document title and section heading improves recall by 8 points on average, and most on legal contracts. Overlap between chunks brings no measurable gain. All of our datasets are in English. We suggest that practitioners spend their effort on metadata before boundaries.
  answers:
  - |
    Across [twelve|nine] benchmarks, costly meaning-based text splitting [seldom|usually] outdoes uniform segments, whereas prepending [titles and headings|generated summaries] adds [eight|eleven] points of recall, particularly for [legal|medical] documents.
  - |
    An [English-only|multilingual] evaluation finds that semantic chunking indexes far more [slowly|quickly] and wins just on [artificially assembled|table-heavy] data, that overlapping passages [do not help|help], and that [contextual labels|boundaries] deserve priority.
- context:
  - |
    Independent candidate Farida Lomax has been elected mayor of Greyhaven by 212 votes, ending 28 years of control by the Civic Party.

    The result was declared at 4 a.m. on Friday after two recounts. Lomax, a 44-year-old pharmacist who has never held office, campaigned on reopening the town's swimming pool and halting a planned marina. She spent about a tenth as much as the incumbent, Gerald Pike, who was seeking a fourth term.

    Pike conceded and said he would not go to court. He blamed his defeat on anger over new parking charges.

    Turnout was 58%, the highest since 1990. Lomax may struggle to get her way, as the Civic Party still holds nine of the fifteen council seats. She takes office on 2 June and says her first act will be to publish the marina contracts.
  answers:
  - |
    Political [newcomer|veteran] Farida Lomax [narrowly|easily] unseated Greyhaven's mayor after pledging to [stop|build] a marina. Gerald Pike [accepted|is challenging] the outcome, and his party [retains|lost] its council majority.
  - |
    A [pharmacist|teacher] running without a party won the mayoralty by [212|58] ballots despite being heavily outspent. [Her opponent|She] attributed the upset to [parking fees|the pool closure], and she [assumes|assumed] the post on 2 June.
- context:
  - |
    The battlements, at night. Enter two sentinels, WAT and OSRIC.
    WAT: Stand! What thing is that, all white, upon the stair?
    OSRIC: Saints shield us, 'tis the old Earl, that was buried Friday!
    Enter the COUNTESS, asleep, with a key.
    WAT: Soft, fool, it is his lady. Her eyes are open, yet she sees us not.
    COUNTESS: The will is in the well, my lord. None shall find it. Thy bastard shall have nothing, and my Robin all.
    Exit.
    OSRIC: Heardst thou? Then young Martin is the true heir, that now mucks out the stable.
    WAT: I heard the wind. I have a wife and five children, and would keep my neck.
    OSRIC: Martin bore me from the field when I was hurt. I'll down that well ere morning, with thee or without.
    WAT: A plague on thy conscience! I'll hold the rope.
  answers:
  - |
    Two guards mistake the [sleepwalking|drunken] Countess for a ghost and hear her reveal that she hid the Earl's will in a [well|stable] to favour [Robin|Martin]. [Osric|Wat] insists on retrieving it, and his fearful comrade [grudgingly helps|walks away].
  - |
    The late Earl's [widow|sister] [unwittingly|deliberately] discloses that his illegitimate son has been cheated. Wat at first [feigns ignorance|raises the alarm] for safety's sake, but Osric, indebted to [Martin|Robin] for a battlefield rescue, [vows to recover|recovers] the document.
