# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- context:
  - |
    Lukas: we still doing something for Mina's 30th or
    Pru: YES. was thinking karaoke
    Andre: she hates singing lol
    Pru: oh ya. pottery?
    Lukas: ooh she's been on about that for ages
    Pru: theres a place on Fenn St, 25 each, bring ur own wine
    Andre: her actual bday's the thursday but shes at her mums so do friday
    Pru: booking for 8 ppl, 7pm
    Lukas: inviting Rory?
    Andre: dude they broke up
    Lukas: WHAT since when
    Andre: like 2 wks ago, keep up
    Pru: so 7 ppl then
    Lukas: yikes ok. i'll do the cake, lemon right
    Pru: yep, no nuts!! Andre ur job is getting her there without her sussing
    Andre: ill say i need help picking a sofa
    Pru: genius. everyone send me the cash by monday pls im skint
  answers:
  - |
    The friends arrange a surprise [ceramics|karaoke] evening on [Friday|Thursday] for Mina's thirtieth. [Lukas|Pru] is in charge of a [nut-free|gluten-free] cake, and Andre will lure her along on the pretext of [furniture|clothes] shopping.
  - |
    [Pru|Andre] is reserving [seven|eight] places for a birthday outing and wants to be paid by [Monday|Friday]. Rory is [left out|included] following a recent split from Mina, which comes as news to [Lukas|Andre].
- context:
  - |
    AE: So how did the two-week trial go?
    IT Director: Mixed. Your fake phishing emails were great. Twenty-three percent of our people clicked, including the dean, which got some attention.
    AE: I bet. And the not-so-great part?
    IT Director: The training videos. They're twenty minutes long. Faculty won't sit through that.
    AE: We do have three-minute versions, they just weren't switched on in your trial. My mistake.
    IT Director: Okay, that helps. Where's the data kept? It has to stay in Canada.
    AE: Montreal.
    IT Director: Good. Now, anything over twenty-five thousand has to go out to tender, and that's four months.
    AE: For staff only, you'd be at twenty-one. Adding students takes it to sixty.
    IT Director: Staff only, then. Our insurer wants something in place by September.
    AE: I'll turn on the short videos today and send the paperwork Thursday.
  answers:
  - |
    The IT director [praised|criticised] the simulated scam messages, which fooled [nearly a quarter|over half] of users, but found the lessons too [lengthy|basic]. To avoid competitive bidding, the purchase will [exclude|include] students, with documents following on [Thursday|Monday].
  - |
    Under pressure from its [insurer|dean] to act by September, the institution opts for a [21,000|60,000] employee package. The [seller|IT director] admits failing to enable briefer clips and confirms that data is hosted [in|outside] Canada. The clips [will be|have been] activated.
- context:
  - |
    Subject: An idea for your empty lobby corner

    Dear Mr. Delacroix,

    I stayed at the Harbour Lantern Hotel last month and had a lovely time, apart from one thing: at 11 p.m., with the kitchen shut, there was nothing to eat.

    My company, NightPantry, installs smart fridges filled with salads and hot-pot meals from local cooks. Guests tap a card, take what they like, and walk away. We own the fridge, restock it every morning, and give unsold food to a shelter. You provide a socket and one square metre of floor, and keep 12% of sales. Hotels of your size typically make about €350 a month.

    There's no fee, and you can cancel with 30 days' notice. We don't sell alcohol, so your bar is safe.

    I'm in town again on 9 May. May I bring lunch for your front desk team?

    Sincerely,
    Freya Holm
  answers:
  - |
    Freya, a recent [guest|employee] of the hotel, proposes a self-service food cooler replenished [daily|weekly] by [her firm|hotel staff]. The property would pay nothing and receive [12%|30%] of takings. She asks to visit on 9 [May|March].
  - |
    NightPantry tells Mr. Delacroix that its [alcohol-free|wine-stocked] fridges could feed [late-night|conference] guests and [typically yield|are guaranteed to yield] around €350 [monthly|weekly]. Leftovers are [donated|discounted], and the arrangement can be ended with about a month's warning.
- context:
  - |
    Gwen: Okay, so, two finalists. Um, thoughts? Raj?
    Raj: I mean, Castillo's portfolio was, was stronger. No question. But she, uh, she can't start till January.
    Gwen: And Whitlock can start, like, Monday.
    Raj: Right.
    Ellis: I just, I didn't love how Whitlock talked about his old team. It was all, you know, everybody else's fault.
    Gwen: Yeah, I, I clocked that too.
    Raj: She's asking five over the band, though.
    Gwen: I can't move the salary. I could maybe do, um, an extra week of holiday.
    Ellis: And who does the catalogue in the meantime?
    Raj: We could keep the freelancer on. He's, he's free through December.
    Gwen: Okay. So we offer Castillo. Ellis, can you ring her references first? And nobody, um, nobody says no to Whitlock until she's signed.
    Ellis: Yep, this afternoon.
  answers:
  - |
    The panel picks [Castillo|Whitlock] despite a [later|earlier] start date, and Gwen may offer more [leave|pay]. A [contractor|new intern] will bridge the gap, and [Ellis|Raj] will check references.
  - |
    Colleagues are put off by [Whitlock's|Castillo's] habit of blaming former [coworkers|clients] but [hold off on rejecting|have rejected] him. Their preferred applicant, available from [January|Monday], wants [more|less] than the pay range allows.
- context:
  - |
    Dex: So the second album. Legend says you recorded it in a lighthouse.
    Marlo: A lighthouse keeper's shed. Less romantic. We'd blown the advance on the first studio, and hated every note, so we wiped it and started again.
    Dex: And the label was cool with that?
    Marlo: The label dropped us! By fax. So our drummer's aunt lent us four grand and we put it out ourselves.
    Dex: And it sold nothing.
    Marlo: Eight hundred copies. We split up. I drove a bus for nine years. Then some kid puts "Paper Harbour" on a skateboarding video, and suddenly it's got ninety million plays.
    Dex: And because the label dumped you...
    Marlo: We own all of it. Best fax I ever got.
    Dex: So, reunion tour?
    Marlo: Three shows in June, that's it. No new songs. My knees won't have it.
  answers:
  - |
    Marlo recalls how the band [self-released|sold] its [second|first] record with a loan from the [drummer's|singer's] relative, then disbanded when it flopped. A [skating clip|car advert] later made one track a hit, and [three|nine] reunion concerts are coming.
  - |
    The musician, who spent years as a [bus|taxi] driver, says being [ditched by|signed to] the label proved lucky because the [group|label] holds the rights to a song now streamed [90|800] million times. June's gigs will feature [no|some] fresh material.
- context:
  - |
    Good afternoon. Greenbasket's same-store sales rose 2.3% in the second quarter. More people came through our doors, but each bought a little less. Shoppers are clearly watching their money: our own-label products now make up 29% of sales, the highest ever, and chicken is outselling beef by a wide margin.

    Online orders grew 21%, although that business still doesn't make a profit. Theft remains a headache and took about 30 basis points off margin. We've responded by removing self-checkouts from 60 stores, and early results are encouraging.

    Net income was $131 million, essentially level with last year. We opened nine stores and closed two. On the proposed purchase of Dalby's Markets, regulators have asked for more information, so we now expect to close in the spring rather than this fall. Our guidance for the year is unchanged.
  answers:
  - |
    Greenbasket's comparable sales edged up [2.3%|21%] on [higher footfall|bigger baskets], with earnings [flat|sharply higher]. The Dalby's takeover is [delayed|cancelled] by regulatory questions, and the annual outlook was [reaffirmed|raised].
  - |
    The grocer says thrifty customers pushed [store brands|beef] to a record [29%|60%] share, while e-commerce is expanding [but unprofitable|and profitable]. It has [pulled|added] self-service tills at dozens of sites to curb [shoplifting|queues].
- context:
  - |
    AN ACT concerning unmanned aircraft.

    Sec. 1. No person shall knowingly operate a drone within 500 feet of a correctional facility, or over an active wildfire, without the written consent of the official in charge.

    Sec. 2. A first violation is a misdemeanor punishable by a fine not exceeding $2,000. A person who uses a drone to deliver contraband to an inmate commits a felony punishable by imprisonment for not more than five years, and the aircraft shall be forfeited.

    Sec. 3. A law enforcement agency shall obtain a warrant before using a drone to observe private property, except in the search for a missing person. Images not retained as evidence shall be destroyed within 90 days. No agency shall equip a drone with a weapon.

    Sec. 4. This Act supersedes any ordinance of a city or county on the same subject.
  answers:
  - |
    The act bans unauthorized drone flights near [prisons|schools] and above [wildfires|floods], with smuggling punishable by up to [five|two] years behind bars. Police [generally|always] need a warrant to surveil private land, and local rules are [overridden|preserved].
  - |
    This bill makes flying within [500|2,000] feet of a jail without permission a [misdemeanor|felony] for first offenders. It [prohibits|permits] armed police drones, waives warrants when [looking for missing people|chasing suspects] and requires non-evidentiary footage to be [erased|published] within 90 days.
- context:
  - |
    Antibiotics disturb the gut microbiome, and patients are often advised to take probiotics afterwards to speed its return. Evidence for the advice is thin. We gave a one-week course of antibiotics to 96 healthy adults and then assigned them at random to a commercial probiotic, a diet high in fibre, or no intervention, and sequenced stool samples for six months.

    Those left alone regained their original diversity in a median of eight weeks. The fibre group did so in five. In the probiotic group recovery took fourteen weeks, apparently because the supplemented strains occupied niches that native species would otherwise have refilled. Probiotics did, however, modestly reduce diarrhoea during the first few days. No serious adverse events occurred in any group. As our volunteers were all under fifty, the findings may not extend to the elderly, who receive antibiotics most often.
  answers:
  - |
    In a [randomised|purely observational] study of [96|fifty] adults, a fibre-rich diet [hastened|slowed] the rebound of intestinal bacteria after antibiotics, whereas probiotics [delayed|accelerated] it despite easing early [diarrhoea|bloating].
  - |
    The authors report that probiotic supplements stretched post-antibiotic gut recovery in [healthy|elderly] volunteers to [fourteen|five] weeks versus [eight|six] without treatment, [seemingly|demonstrably] by [crowding out|nourishing] resident microbes.
- context:
  - |
    Second-division Thornbury Rovers knocked holders Athletic Verano out of the cup on Saturday, winning 4-2 on penalties after a 1-1 draw.

    Verano led through Iker Baptiste's header in the 20th minute and looked comfortable until their captain, Joel Strand, was sent off on the hour. Substitute Danny Okoro, 18, equalised with two minutes left, his first goal as a professional.

    The hero of the shoot-out was goalkeeper Wil Prosser, who saved twice. He was playing only because the first choice had broken a finger in the warm-up.

    "I had my notes written on my water bottle," Prosser said.

    Verano's coach refused to blame the referee, saying his side had been arrogant. Rovers, who came close to going bust last year, will earn about £600,000 from the run. They travel to Eastgate United in the semi-final on 12 April.
  answers:
  - |
    Thornbury Rovers ousted the [defending champions|league leaders] in a shoot-out, thanks to [two|four] stops by [stand-in|first-choice] keeper Wil Prosser. Teenager [Danny Okoro|Iker Baptiste] had levelled late on, and [an away|a home] semi-final awaits.
  - |
    Athletic Verano squandered a lead and exited the cup on Saturday after their [skipper|goalkeeper] was [dismissed|injured], with their coach faulting [his team's attitude|the referee]. The winners, who [nearly went|went] bankrupt last year, face Eastgate United in [April|May].
- context:
  - |
    An orchard. Enter CELANDINE, in a boy's habit, and LORD PERRIN.
    PERRIN: Come hither, page. Thou hast a gentle tongue; bear this sonnet to the Lady Avice, and sigh for me as thou readest it.
    CELANDINE: My lord, she hath sent back the last six unopened.
    PERRIN: The seventh shall melt her.
    CELANDINE: Was there never another that loved you?
    PERRIN: There was a physician's daughter in Padua. I was promised to her, but they tell me she drowned at sea.
    CELANDINE: And did you weep?
    PERRIN: A twelvemonth, boy. Thou hast something of her eyes. Go, here's a ducat.
    Exit PERRIN.
    CELANDINE: He wept! O, I am that drowned maid, and dry enough to burn. Shall I tell him? Not yet. I'll carry his verses, and read them so vilely that she shall set the dogs on us both.
  answers:
  - |
    Perrin dispatches his page with a [seventh|sixth] love poem for [Avice|Celandine], unaware that the servant is the [fiancée|sister] he believes [drowned|unfaithful]. She resolves to [sabotage|faithfully perform] the errand.
  - |
    Disguised as a [boy|nun], Celandine learns that her master mourned her for a [year|month] but now courts a lady who [rebuffs|treasures] his verses. She [postpones revealing|reveals] her identity and plans to recite the sonnet [badly|tenderly].
- context:
  - |
    Zed: raid tonight?? we need a healer
    Kiki: cant, laptop's fried
    Zed: nooo what happened
    Kiki: cat + full glass of oj
    Bram: rip. did u try rice
    Kiki: rice is a myth bram. shop says 280 for a new board, 10 days
    Zed: oof. warranty?
    Kiki: doesnt cover liquids ofc
    Kiki: worst bit is my essay's due friday
    Bram: pls say u backed up
    Kiki: its in the cloud thank god, just nothing to type on
    Bram: take my old one, its slow af and the E key sticks but it works
    Kiki: ur a legend
    Bram: wont run the game tho
    Zed: fine ill ask my cousin to heal. he's awful
    Kiki: can i come get it after my lecture, like 5?
    Bram: ya im home all day
    Zed: is the cat ok
    Kiki: zero remorse
  answers:
  - |
    Kiki will miss the gaming session because her [pet|flatmate] spilled [juice|coffee] on her computer, and the repair [is not|is] under warranty. [Bram|Zed] is lending her a spare for an essay due [Friday|Monday].
  - |
    Facing a [280|180] bill and a ten-[day|week] wait to fix her laptop, Kiki is relieved that her coursework is [stored online|already submitted]. She will collect Bram's [sluggish|brand-new] machine around five, while Zed turns to a [relative|classmate] as a substitute healer.
- context:
  - |
    Coordinator: So you're thinking next autumn for the wedding?
    Client: October, ideally the eleventh. About a hundred and twenty guests.
    Coordinator: The eleventh's gone, I'm afraid. I have Saturday the twenty-fifth, or Friday the tenth, and Fridays are twenty percent less.
    Client: Oh, that's tempting. What's the Saturday price?
    Coordinator: Nine thousand for the barn and gardens, tables included.
    Client: Can we bring our own caterer? My fiancé's family wants proper Gujarati food.
    Coordinator: You can, there's a five hundred kitchen fee. Drinks have to come through us.
    Client: And fireworks?
    Coordinator: No, sorry, there are horses next door. Sparklers are fine. Music off at eleven thirty.
    Client: Okay. I need to check the Friday with my parents, they're flying in.
    Coordinator: I'll hold it for a week, no deposit. Come and see it on Sunday if you like.
    Client: We'd love to.
  answers:
  - |
    With her first-choice date [taken|available], the client leans toward a [discounted|pricier] Friday in October, pending a word with [her parents|her caterer]. The venue will reserve it for a [week|month] [without|with] a down payment.
  - |
    The coordinator quotes [9,000|5,000] for a Saturday wedding and allows outside [food|drinks] for a surcharge but forbids [fireworks|sparklers] owing to neighbouring [animals|homes]. The client, expecting some 120 attendees, [plans to tour|toured] the barn on Sunday.
- context:
  - |
    Subject: Revised proposal after Thursday's call

    Hi Imogen,

    Thanks for being so frank on Thursday. You said our first bid for cleaning the Quayside offices was too high, so I've gone back over it with our operations lead.

    By cleaning the third floor, which is mostly empty, twice a week instead of nightly, we can bring the monthly price from £4,800 down to £4,100. Kitchens and toilets on every floor would still be done each night. Windows are now a separate item, at £300 a quarter. I haven't touched wages: all our cleaners get the living wage, and that isn't something we'll trade.

    You also asked about keys. The same three people would come every evening, all of them background-checked.

    If you can sign by the 20th, we could start on 1 February, and we'll shampoo the carpets free in the first week.

    Best regards,
    Callum
  answers:
  - |
    Responding to [Imogen's|his operations lead's] price objection, Callum trims the cleaning bid to [£4,100|£4,800] a month by [servicing one floor less often|lowering wages]. Signing by the 20th would bring a [February|January] start and complimentary [carpet|window] washing.
  - |
    Callum's updated offer saves [£700|£300] monthly while keeping [nightly|twice-weekly] attention to kitchens and washrooms. Glass cleaning is [billed separately|included], staff pay is [unaffected|reduced], and a [fixed|rotating] crew of three vetted workers would attend.
- context:
  - |
    Nurse manager: Um, so, falls. We had nine last month, which is, uh, up from four.
    Physio: And when are they happening?
    Nurse manager: Seven of them between, like, two and five in the morning. People going to the loo.
    Pharmacist: So I, I had a look, and most of those folks get their water tablets at six in the evening. Which, you know.
    Physio: Oh, well, there you go.
    Pharmacist: I mean, it might not be that. But I'd move them to morning.
    Nurse manager: Can we just do that?
    Pharmacist: No, Dr. Amin has to sign off. I'll, I'll catch her tomorrow.
    Physio: What about bed alarms?
    Nurse manager: We tried, they, um, they woke the whole ward. I'd rather get those little floor lights. They're like twelve quid each.
    Physio: Yeah, okay.
    Nurse manager: I'll order twenty. And we look again in, uh, six weeks.
  answers:
  - |
    Ward falls have [more than doubled|halved], mostly during [overnight|afternoon] toilet trips. The [pharmacist|physio] suspects the timing of diuretics and [will request|has received] a doctor's approval to change it, while the manager opts for [night lights|bed alarms].
  - |
    Staff discuss last month's [nine|four] patient falls and propose giving certain pills in the [morning|evening], subject to [Dr. Amin's|the manager's] consent. Alarms are dismissed as too [disruptive|expensive], [twenty|twelve] lamps will be bought, and a review follows in six weeks.
- context:
  - |
    Host: You spent thirteen months at a station in Antarctica. What's the hardest part? The cold?
    Ingrid: Everyone says that. No, it's the same eleven faces. By August I wanted to murder a man for how he stirred his tea.
    Host: And you were the cook.
    Ingrid: I was, which makes you the therapist, too. The last plane leaves in February, and the fresh stuff's gone by April. I hid one bag of oranges and brought them out at midwinter. A grown physicist cried.
    Host: Could you call home?
    Ingrid: Email, mostly. Video was hopeless.
    Host: And coming back?
    Ingrid: The smells! Nothing smells down there. I stood in a car park in Hobart sniffing a hedge. And I caught a cold at once.
    Host: Would you go again?
    Ingrid: I've applied. Haven't heard. My husband doesn't know yet, so I hope he's not listening.
  answers:
  - |
    Ingrid, who was the [chef|physicist] at a polar base for [thirteen|eleven] months, found [living with the same people|the cold] toughest. She once moved a colleague to tears with hoarded [citrus|chocolate] and [hopes|has been chosen] to return.
  - |
    The guest describes an Antarctic stay in which fresh produce ran out by [April|February] and contact with family was largely by [email|video]. She was struck by [scents|noise] on her return, [promptly fell ill|stayed healthy], and has reapplied [without|with] her spouse's knowledge.
- context:
  - |
    Let me start with credit, since I know it's on your minds. First Tamarack Bank set aside $85 million for bad loans this quarter, up from $50 million. Nearly all of the increase relates to two office towers in Denver. Offices are 6% of our loan book, and we are not making new loans in that category. Consumers, by contrast, are holding up well, and card delinquencies actually ticked down.

    Deposits grew 3%, but we are paying more for them, and our net interest margin narrowed to 3.05% from 3.20%. We think it bottoms out next quarter. Wealth management fees were a bright spot, up 15%.

    All told, we earned 92 cents a share, against $1.08 a year ago. Capital is well above requirements. We are keeping the dividend at 30 cents, but will hold off on buybacks until the picture is clearer.
  answers:
  - |
    First Tamarack's per-share profit [declined|rose] to [92 cents|$1.08] as it boosted loss provisions, chiefly for [commercial property|credit cards] in Denver. The lender is [maintaining|cutting] its dividend and [pausing|expanding] share repurchases.
  - |
    The bank reserved [$85|$50] million against defaults and has [stopped|resumed] office lending, while household borrowers remain [resilient|strained]. Costlier deposits compressed its margin, which it [expects to trough next|says troughed last] quarter, and wealth fees jumped [15%|6%].
- context:
  - |
    Section 1. Findings. The Legislature finds that consumers are frequently charged for subscriptions they no longer want.

    Section 2. A business that permits a consumer to subscribe online shall permit the consumer to cancel online, in no more than two steps, and shall not require a telephone call. The business may present one offer to retain the consumer before completing the cancellation.

    Section 3. Not fewer than 7 days before a free trial converts to a paid subscription, and not fewer than 30 days before any increase in price, the business shall notify the consumer by electronic mail.

    Section 4. Any charge made in violation of this Act shall be refunded in full, and goods delivered shall be deemed a gift.

    Section 5. This Act shall not apply to insurers or public utilities. It applies to health clubs beginning one year after enactment.
  answers:
  - |
    The bill says subscriptions begun on the web must be cancellable [there too|by telephone], with [a single|no] retention pitch allowed. Customers get at least a [week's|month's] warning before trials become paid, unlawful charges are [fully|partly] repaid, and [insurers|gyms] are permanently exempt.
  - |
    Companies [would have to|could choose to] let users quit in at most [two|seven] steps and give [30|7] days' [emailed|postal] notice of price hikes. Utilities [fall outside|are bound by] the law, and fitness centers get a year's grace.
- context:
  - |
    Federated learning lets phones train a shared model without uploading their data, but each round must wait for the slowest device. The common fix is to drop stragglers. We show that this is not harmless: slow phones are disproportionately old and cheap, and their owners' data differ from the rest. In a next-word prediction task with 10,000 simulated clients, dropping the slowest fifth raises error for those users by 17%.

    We propose Tortoise, in which weak devices train only the last few layers while strong devices train the entire network. The server merges updates layer by layer. Tortoise finishes rounds 2.4 times faster than waiting for everyone and removes nearly all of the added error, at the price of 10% more server memory. We prove convergence for convex objectives only; the non-convex case is supported by experiments. Privacy guarantees are unchanged.
  answers:
  - |
    Rather than excluding sluggish handsets, Tortoise has [them|powerful devices] update only the [final|first] layers, speeding federated rounds [2.4|17]-fold and [almost|completely] erasing the accuracy penalty, with modest extra [server|phone] memory.
  - |
    Discarding the slowest [20%|10%] of clients [hurts|helps] predictions for owners of [budget|flagship] phones, and the authors' partial-training remedy [preserves|strengthens] privacy and provably converges in [convex|non-convex] settings.
- context:
  - |
    Kitchen appliance maker Brevanto is recalling about 340,000 air fryers because a wire inside the handle can overheat, safety officials announced Thursday.

    The company has received 87 reports of melting or smoke, including six small fires. Two people suffered minor burns. No deaths have been reported.

    The recall covers the black five-quart CrispPro, sold online and in stores between March 2023 and June 2024 for around $90. The larger eight-quart model uses different wiring and is not affected.

    Owners should unplug the fryer at once, cut the cord and upload a photo to the company's website. They can choose between a new unit and a $100 store credit; cash refunds are not being offered. No receipt is needed.

    Consumer advocate Marian Teague criticised the firm for moving slowly, noting that the first complaint arrived more than a year ago. Brevanto declined to comment.
  answers:
  - |
    Brevanto is pulling roughly [340,000|87,000] of its [five|eight]-quart air fryers over a wiring defect tied to [six|two] fires. Buyers can get a replacement or [a voucher|their cash back], [without|with] proof of purchase.
  - |
    An overheating [handle wire|plug] that [slightly|severely] injured two people has prompted a fryer recall, with owners told to [disable and photograph|mail back] the appliance. [A consumer campaigner|A safety official] accused the manufacturer of foot-dragging, and it [gave no response|apologised].
- context:
  - |
    A prison. SIR HUGH in chains. Enter the GAOLER and FRIAR ANSELM.
    GAOLER: A quarter hour, father, and no more. He dies at six.
    Exit GAOLER.
    ANSELM: My son, the Queen is merciful. Name but those that plotted with thee, and thou shalt keep thy head and half thy lands.
    HUGH: And lose my sleep for ever? I had no fellows. Write that.
    ANSELM: Thy brother Giles is already fled to Flanders; it cannot hurt him.
    HUGH: Fled? Then God be thanked. But how should a poor friar know it? Put back thy hood. I know that scar. Thou art the Chancellor's man!
    ANSELM: A pity. The rack shall ask less courteously.
    HUGH: Let it ask. Yet if thou hast a mother, bear this lock of hair to my wife.
    ANSELM: That much I will do, and tell no one.
  answers:
  - |
    The condemned Hugh [refuses|agrees] to betray accomplices in exchange for his life and [half|all] his estates. He unmasks his visitor as an agent of the [Chancellor|Gaoler], who threatens [torture|his family] yet consents to take a keepsake to Hugh's [wife|mother].
  - |
    A supposed friar arouses suspicion by knowing that the prisoner's [brother|son] has [escaped to|been arrested in] Flanders, and is recognised by a [scar|ring]. [Hugh|Giles], due to be executed at six, insists he acted [alone|under orders].
