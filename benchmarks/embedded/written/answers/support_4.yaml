# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: What if the dry cleaner ruins my suit?
  context:
  - |
    We compensate damage caused by our cleaning up to ten times the cleaning charge. Buttons and beads are cleaned at the customer's risk. Claims must be made before the garment is worn again.
  answers:
  - |
    We compensate damage [up to|starting at] ten times the cleaning charge.
  - |
    Tell us [without wearing it first|after wearing it again] and we'll compensate you.
  - |
    You can claim, though broken buttons are [your|our] risk.
- question: Who can merge to the release branch?
  context:
  - |
    Only maintainers may merge to the release branch. Contributors open pull requests, which need two approvals. Authors cannot approve their own changes, even if they are maintainers.
  answers:
  - |
    Only [maintainers|contributors] may merge to the release branch.
  - |
    Maintainers can, and they [still can't|alone can] sign off their own work.
  - |
    As a contributor you [propose|merge] changes, and two [other people|people, yourself included,] approve them.
- question: Can I water my garden during the restrictions?
  context:
  - |
    Odd-numbered houses may use sprinklers on Tuesdays and even-numbered houses on Fridays. Watering cans are allowed any day. Washing cars with a hose is banned until further notice.
  answers:
  - |
    [Odd-numbered|Even-numbered] houses may use sprinklers on Tuesdays.
  - |
    At number 14, your sprinkler day is [Friday|Tuesday].
  - |
    Yes, whenever you like with a [watering can|sprinkler]. Hosing down the car is [prohibited|permitted].
- question: What does the wedding band need from us?
  context:
  - |
    The band brings its own sound system and lights. The client provides a covered stage and five hot meals. Playing past midnight costs £150 per half hour and needs the venue's permission.
  answers:
  - |
    The [client|band] provides a covered stage and five hot meals.
  - |
    Just a sheltered stage and food; you [needn't|must also] arrange lighting.
  - |
    A stage and dinner. To go beyond midnight, you'll need the [venue|band] to allow it.
- question: Am I entitled to a free eye test?
  context:
  - |
    Eye tests are free for under-16s and over-60s. People with diabetes qualify at any age. Everyone else pays £28, which is deducted if they buy glasses that day.
  answers:
  - |
    Eye tests are free for [under-16s and over-60s|over-16s and under-60s].
  - |
    If you're 45 and diabetic, you pay [nothing|£28].
  - |
    Not as a healthy 30-year-old, but the fee is [taken off|added to] the price of glasses bought that day.
- question: Who repaired the clock tower?
  context:
  - |
    The parish commissioned Thorne & Daughters to repair the tower clock. A local brewery paid for the work. The firm replaced the iron hands with aluminium ones and kept the original bell.
  answers:
  - |
    [The parish commissioned Thorne & Daughters|Thorne & Daughters commissioned the parish] to repair the clock.
  - |
    Thorne & Daughters did the job with money from [a brewery|the parish].
  - |
    Thorne & Daughters. The hands are now [aluminium|iron], and the bell is [unchanged|new].
- question: How do I store the insulin pens?
  context:
  - |
    Keep unopened pens in the fridge. A pen in use stays at room temperature for up to 28 days. Never freeze pens, and remove the needle after each injection.
  answers:
  - |
    Keep [unopened pens|the pen in use] in the fridge.
  - |
    Chill the spares, [but don't|or else] freeze them.
  - |
    Your current pen can sit out for four weeks, with the needle [taken off|left on] between doses.
- question: Can my friend use my coworking pass?
  context:
  - |
    Passes are personal and cannot be lent. Members may bring one guest for up to two hours free. Longer guest visits cost $15, billed to the member.
  answers:
  - |
    No, but members may bring one guest for [up to|over] two hours free.
  - |
    Your pass is [non-transferable|transferable], though your friend can come along as a guest.
  - |
    No. If they join you for the whole day, [you'll|they'll] be charged $15.
- question: What does the pest control guarantee say?
  context:
  - |
    If mice return within three months, we treat again free. The guarantee is void if the customer moves the bait boxes. Wasp treatments are guaranteed for the season, and bedbugs are not guaranteed.
  answers:
  - |
    If [mice|bedbugs] return within three months, we treat again free.
  - |
    Mouse work is guaranteed for three months, so long as you [leave the bait boxes alone|move the bait boxes].
  - |
    It applies to mice and wasps, [but not|as well as] bedbugs.
- question: Do I need a visa letter before booking the congress?
  context:
  - |
    Invitation letters are issued only after registration is paid. Delegates apply for visas themselves. If a visa is refused, we refund the fee on seeing the refusal notice.
  answers:
  - |
    Invitation letters are issued [only after|before] registration is paid.
  - |
    No, pay first. Getting the visa is then [your|our] responsibility.
  - |
    Register first; you get your money back if you show the visa was [denied|granted].
- question: Can we bring our own alcohol to the box?
  context:
  - |
    Stadium boxes are catered by the club, and guests cannot bring alcohol in. At football matches, drinks must stay behind the glass. At concerts, they may be taken to the balcony seats.
  answers:
  - |
    Guests cannot bring alcohol in. At [football matches|concerts], drinks must stay behind the glass.
  - |
    No, refreshments come from [the club|the guests].
  - |
    You can't, but during a [gig|football match] you may enjoy our drinks on the balcony.
- question: How is the inheritance divided?
  context:
  - |
    The will leaves the house to Odile and the savings to her brother Marc. Their aunt Renée is executor and inherits nothing. Debts are paid from the savings before Marc receives them.
  answers:
  - |
    The will leaves the [house to Odile and the savings to Marc|savings to Odile and the house to Marc].
  - |
    Odile gets the property, while Marc gets the money [left once debts are settled|before debts are settled].
  - |
    It goes to the two siblings; [Renée|Odile] administers the will and receives no share.
- question: When can I drive the forklift?
  context:
  - |
    Trainees may drive only while an instructor is present. Certified operators may work alone. Passengers are never allowed, and forks must be lowered before the driver gets off.
  answers:
  - |
    [Certified operators|Trainees] may work alone.
  - |
    While you're learning, only [under|without] an instructor's supervision.
  - |
    On your own once certified. [Put the forks down, then step off|Step off, then put the forks down].
- question: Does the watch stay waterproof after a battery change?
  context:
  - |
    The water resistance warranty continues if an authorised centre changes the battery. Opening the case elsewhere ends it. The movement warranty is unaffected in either case. Never press the buttons underwater.
  answers:
  - |
    The water resistance warranty continues [if|unless] an authorised centre changes the battery.
  - |
    Doing it yourself cancels cover for [water resistance|the movement].
  - |
    It stays guaranteed if an approved centre does it. [Leave the buttons alone|Press the buttons] while submerged.
- question: Who gets priority for the school places?
  context:
  - |
    Children in care are admitted first, followed by siblings of current pupils. Remaining places go to those living nearest. Attending our nursery gives no priority.
  answers:
  - |
    [Children in care|Siblings of current pupils] are admitted first.
  - |
    Having a brother or sister here counts for [more|less] than living close by.
  - |
    Children in care, then siblings, then neighbours. A nursery place [makes no difference|improves your chances].
- question: Can I return opened printer ink?
  context:
  - |
    Unopened cartridges can be returned within 60 days. Opened ones are accepted only if faulty. We pay the postage for faulty items; otherwise the customer does.
  answers:
  - |
    Opened cartridges are accepted [only if|unless] faulty.
  - |
    Only when it's defective, and then sending it back is [on us|at your cost].
  - |
    Not if it works properly. [Sealed|Opened, working] ones have a 60-day window, at your own postage.
- question: What happened in the parking dispute?
  context:
  - |
    The operator fined Mr Vasko for overstaying. He appealed, showing that the exit barrier had jammed. The adjudicator cancelled the fine and ordered the operator to pay his costs.
  answers:
  - |
    The adjudicator cancelled the fine and ordered [the operator to pay Mr Vasko's|Mr Vasko to pay the operator's] costs.
  - |
    Mr Vasko [won|lost] his appeal.
  - |
    The penalty was dropped by the [adjudicator|operator] after he showed the barrier was stuck.
- question: Can I light the stove in the mountain hut?
  context:
  - |
    Guests may light the stove from October to April using wood from the shed. Do not cut or gather wood outside. Open the damper before lighting, and put the fire out before sleeping.
  answers:
  - |
    Yes, from October to April, using wood [from the shed|gathered outside].
  - |
    In January you can, but it [mustn't|should] stay burning while you sleep.
  - |
    In the colder season, yes. Make sure the damper is [open|shut] first.
- question: How does on-call pay work?
  context:
  - |
    Engineers receive £30 per night on call, whether or not they are paged. Time spent on incidents is paid at double rate on top. Team leads get time off instead of either payment.
  answers:
  - |
    Engineers receive £30 per night, [whether or not|only if] they are paged.
  - |
    Incident hours earn twice the normal rate, [in addition to|instead of] the nightly £30.
  - |
    If you lead a team, you're compensated in [leave rather than money|money rather than leave].
- question: Is the seed guaranteed to sprout?
  context:
  - |
    We replace seed that fails to germinate if it was sown before the date on the packet. Losses to frost or slugs are excluded. We do not give cash refunds.
  answers:
  - |
    We replace seed that fails if it was sown [before|after] the date on the packet.
  - |
    If in-date seed doesn't come up, you'll get [fresh seed|your cash back].
  - |
    Yes while in date, [though not against|including against] slug damage.
- question: Who books the courier for lab samples?
  context:
  - |
    The surgery packs the samples and the laboratory books the courier. Blood must travel chilled, while swabs go at room temperature. Unlabelled samples are destroyed without testing.
  answers:
  - |
    The [laboratory|surgery] books the courier.
  - |
    The lab arranges pickup. Keep [blood|swabs] cold on the way.
  - |
    The lab does, and it throws away anything [lacking|bearing] a label.
- question: Can I change the name on my coach ticket?
  context:
  - |
    Spelling corrections of up to three letters are free. Changing the ticket to another person is not possible. Dates can be changed for £5 until an hour before departure.
  answers:
  - |
    Spelling corrections of [up to|more than] three letters are free.
  - |
    You can fix a small typo, [but you can't|and you can also] hand the ticket to someone else.
  - |
    Only minor misspellings. £5 lets you switch the [travel day|passenger].
- question: What's the deal with the sponsor logo?
  context:
  - |
    The sponsor pays the club €20,000 a season. In return, its logo appears on home shirts but not away shirts. The sponsor may end the deal if the club is relegated.
  answers:
  - |
    The [sponsor pays the club|club pays the sponsor] €20,000 a season.
  - |
    The branding goes on the [home kit only|home and away kits].
  - |
    It's on the home shirts, and relegation [lets the sponsor walk away|automatically ends the deal].
- question: How should I use the nicotine patch?
  context:
  - |
    Apply one patch each morning to dry, hairless skin. Use a different spot every day. Do not cut patches. If you get vivid dreams, remove the patch before bed.
  answers:
  - |
    Apply one patch each morning to dry, [hairless|hairy] skin.
  - |
    Wear it [whole|cut in half], and [vary the place|use the same spot] from day to day.
  - |
    Put one on every morning, and sleep [without|with] it if your dreams become intense.
- question: Who may collect my prescription?
  context:
  - |
    Anyone you name may collect ordinary prescriptions by giving your address. For controlled medicines, the collector must show their own photo ID. Under-16s cannot collect for others.
  answers:
  - |
    For controlled medicines, the collector must show [their own|your] photo ID.
  - |
    Someone you nominate can, provided they're [16 or older|under 16].
  - |
    A named friend can. Photo ID is needed for [controlled|ordinary] medicines.
- question: Does the removal of the old fridge cost extra?
  context:
  - |
    We take away your old fridge free when delivering a new one, if it is empty and defrosted. Collection without a purchase costs £35. Our crew cannot disconnect plumbing.
  answers:
  - |
    Collection [without|with] a purchase costs £35.
  - |
    Not when you buy from us, as long as you've [cleared it out and thawed it|left it frozen].
  - |
    It's free with a new one, but unhooking the water line is [not something we do|included].
- question: Can I film in the market hall?
  context:
  - |
    Students may film free of charge with a tutor's letter. Commercial crews pay £200 an hour and must finish before opening time. Traders may be filmed only if they agree.
  answers:
  - |
    [Commercial crews|Students] pay £200 an hour and must finish [before|after] opening time.
  - |
    For coursework it costs nothing, given a note from [your tutor|a trader].
  - |
    Yes, but stallholders' consent is [needed|not needed] if they're in shot.
- question: What do the uptime credits look like?
  context:
  - |
    Customers receive a 10% credit if monthly uptime falls below 99.9%. Scheduled maintenance does not count as downtime. Credits are not automatic and must be claimed within 30 days.
  answers:
  - |
    You receive a 10% credit if monthly uptime [falls below|exceeds] 99.9%.
  - |
    It's 10% for a bad month, and [you have to ask for it|it is applied automatically].
  - |
    Outages can earn you 10% back, with planned work [left out of|included in] the downtime count.
- question: Who lent the money for the oven?
  context:
  - |
    Noor lent the café £6,000 for a new oven, interest-free. The café repays her £250 a month. Her partner Stellan guaranteed the loan but contributed no money.
  answers:
  - |
    [Noor|Stellan] lent the café £6,000, interest-free.
  - |
    The café [borrowed it from|lent it to] Noor.
  - |
    Noor did, and she [receives|pays] £250 monthly with [no|added] interest.
- question: Can I ride the coaster with my daughter?
  context:
  - |
    Riders must be at least 120 cm tall. Those under 140 cm must ride with an adult. Glasses are allowed with a strap, but phones must go in the lockers.
  answers:
  - |
    Riders [under|over] 140 cm must ride with an adult.
  - |
    At 130 cm she can go on, [but only with a grown-up|even by herself].
  - |
    Yes, if she's 120 cm or [taller|shorter]. Your [phone has|glasses always have] to go in a locker.
- question: How do I claim mileage as a volunteer driver?
  context:
  - |
    Volunteers claim 45p a mile by submitting a log to the coordinator monthly. Parking fees are repaid, but fines are not. Drivers must not accept money from passengers.
  answers:
  - |
    Submit a log to the coordinator monthly. [Parking fees are repaid, but fines are not|Fines are repaid, but parking fees are not].
  - |
    Send in your log each month, and [turn down|accept] any cash that passengers offer.
  - |
    [You give the coordinator|The coordinator gives you] a monthly record and you get 45p per mile.
- question: What if my kiln firing goes wrong?
  context:
  - |
    The studio refunds the firing fee if the kiln malfunctions. If a member's glaze runs and damages a shelf, the member pays for the shelf. Only technicians may load the kiln.
  answers:
  - |
    The studio refunds the firing fee if [the kiln malfunctions|your glaze runs].
  - |
    Should your glaze wreck a shelf, the cost is [yours|the studio's].
  - |
    Equipment failure gets you the fee back. Loading is done by [technicians|members].
- question: Is the sleeper cabin shared?
  context:
  - |
    Couchettes are shared with up to five other travellers. Sleeper cabins are private and include breakfast. Women-only couchettes are available on request at no extra cost.
  answers:
  - |
    [Sleeper cabins|Couchettes] are private and include breakfast.
  - |
    No, you [won't|will] have strangers in with you, and the morning meal is [in the price|extra].
  - |
    Only couchettes are. An all-female one costs [the same|more].
- question: Can I break my broadband contract if I move?
  context:
  - |
    You can leave without penalty if we cannot serve your new address. If we can, the contract moves with you. The router remains our property and must be returned when you leave.
  answers:
  - |
    You can leave without penalty if we [cannot|can] serve your new address.
  - |
    Where we have coverage at the new place, your agreement [carries on|ends].
  - |
    It's free only if we don't reach your new home. You then [send back|keep] the router.
- question: Who complained about whom at the depot?
  context:
  - |
    Ilse complained that her supervisor, Gareth, had changed her timesheets. HR asked Mbali to investigate. Mbali found the changes were accidental, and Gareth apologised to Ilse.
  answers:
  - |
    [Ilse complained about Gareth|Gareth complained about Ilse], and HR asked Mbali to investigate.
  - |
    Ilse raised it about her boss, whose edits turned out to be [unintentional|intentional].
  - |
    Gareth was the subject of the complaint, and Ilse [received|offered] an apology.
- question: What's the dress code at the golf club?
  context:
  - |
    Collared shirts are required on the course. Jeans are allowed in the bar but not on the course. Spiked shoes must be removed before entering the clubhouse.
  answers:
  - |
    Jeans are allowed [in the bar but not on the course|on the course but not in the bar].
  - |
    You can't play in a [collarless|collared] top.
  - |
    Wear a collar for your round, and take your spikes off [outside|once inside] the clubhouse.
- question: Do I pay tax on the prize?
  context:
  - |
    The organiser pays any tax on the car prize. The winner pays for registration and insurance. No cash alternative is offered, and employees' families cannot enter.
  answers:
  - |
    The [organiser|winner] pays any tax on the car.
  - |
    No, but insuring it is [down to you|paid by the organiser].
  - |
    You don't. Taking money instead of the car [isn't|is] an option.
- question: How do I descale the espresso machine?
  context:
  - |
    Remove the water filter before adding descaler. Run the cycle, then flush twice with fresh water. Do not use vinegar, which damages the seals and voids the warranty.
  answers:
  - |
    Remove the water filter [before|after] adding descaler, then run the cycle.
  - |
    Run it through with [descaler|vinegar] and rinse two times.
  - |
    Take the filter out, descale, then rinse. Vinegar would [harm|protect] the seals.
- question: Can I take my baby to the cinema?
  context:
  - |
    Babies under one are admitted only to Wednesday morning screenings, where they go free. Adults without a baby cannot attend those screenings. Prams must be left in the foyer.
  answers:
  - |
    Babies under one are admitted only to Wednesday morning screenings, where they [go free|pay full price].
  - |
    Yes, on Wednesday mornings, but the buggy stays [in the lobby|beside your seat].
  - |
    There's a Wednesday morning show, closed to adults who come [without|with] an infant.
- question: Who supplies materials under the decorating contract?
  context:
  - |
    The decorator supplies paint and dust sheets. The client supplies wallpaper and moves the furniture. Extra work is chargeable only if agreed in writing beforehand.
  answers:
  - |
    The decorator supplies [paint|wallpaper] and dust sheets.
  - |
    You only buy the wallpaper, and shifting the furniture is [your|the decorator's] job.
  - |
    Both of you do. Extras that were only agreed verbally [can't|can] be billed.
- question: When do loyalty points expire?
  context:
  - |
    Points expire after 18 months without a purchase. Any purchase resets the clock, but redeeming points does not. Gold members' points never expire.
  answers:
  - |
    Points expire after 18 months without a purchase, [except for|especially for] Gold members.
  - |
    [Buying something|Spending points] gives you another year and a half.
  - |
    If you're Gold, you keep them [indefinitely|for 18 months].
- question: Can I use the archive's original maps?
  context:
  - |
    Original maps may be viewed by appointment in the reading room. Use pencils only, and handle maps with clean bare hands rather than gloves. Copies may be borrowed, but originals never leave the building.
  answers:
  - |
    Yes, by appointment. Handle maps with [clean bare hands rather than gloves|gloves rather than bare hands].
  - |
    You can study them on site, and take [reproductions|originals] home.
  - |
    Booking ahead is [necessary|optional], and pens are [not allowed|allowed].
- question: What happens if the cleaner can't get in?
  context:
  - |
    If the cleaner cannot get in after waiting 20 minutes, the client pays the full visit. If the cleaner fails to arrive, the next visit is free. Key holding is optional and costs nothing.
  answers:
  - |
    If the cleaner cannot get in after 20 minutes, [the client pays the full visit|the next visit is free].
  - |
    You're still charged. You [may|must] leave a key with us, at no cost.
  - |
    A lockout costs you [the whole|half the] price, whereas our no-show earns you a free clean.
- question: Which office handles my pension query?
  context:
  - |
    Members who joined before 2012 are served by the Cardiff office. Later joiners are served by Dundee. Bereavement cases go to Cardiff regardless of joining date.
  answers:
  - |
    Members who joined [before|after] 2012 are served by the Cardiff office.
  - |
    Having joined in 2018, you'd normally contact [Dundee|Cardiff].
  - |
    It depends when you joined, except that a death is always dealt with in [Cardiff|Dundee].
- question: Can I remix the sample pack and sell my track?
  context:
  - |
    You may use the samples in commercial tracks without paying royalties. Credit is appreciated but not required. Reselling the samples on their own is forbidden, even if edited.
  answers:
  - |
    You may use the samples in commercial tracks [without|by] paying royalties.
  - |
    Yes, and naming us is [your choice|compulsory].
  - |
    Selling songs is fine. Selling the bare sounds isn't, [altered or not|unless you edit them].
- question: What does the flea treatment label say about cats?
  context:
  - |
    This spot-on is for dogs over 4 kg only and is toxic to cats. Keep cats away from the treated dog for 72 hours. Do not bathe the dog for two days after application.
  answers:
  - |
    It is for dogs [over|under] 4 kg only and is [toxic|harmless] to cats.
  - |
    It's poisonous to them, so keep your pets [apart|together] for three days.
  - |
    Never put it on a cat. [Hold off washing|Bathe] the dog in the two days afterwards.
- question: Who decides on a snow closure?
  context:
  - |
    The head teacher decides on snow closures after consulting the bus company. The office texts parents by 7 am. If no text is sent, school is open.
  answers:
  - |
    The [head teacher|bus company] decides on snow closures.
  - |
    The head makes the call, and [parents hear from the office|the office hears from parents] by seven.
  - |
    It's the head's decision. No message means lessons [go ahead|are cancelled].
- question: Can I top up the trust account for my client?
  context:
  - |
    Client money must be held in the trust account, separate from the firm's funds. Fees move from trust to the office account only after the client is invoiced. The firm must never deposit its own money in trust.
  answers:
  - |
    No. Fees move from [trust to the office account|the office account to trust] only after the client is invoiced.
  - |
    Not with the firm's cash, which has to stay [apart from|together with] clients' money.
  - |
    Firm money can't go in. To take fees out, [bill the client first|bill the client afterwards].
- question: Is the second driver free?
  context:
  - |
    A spouse can be added as a second driver free. Any other driver costs $11 a day. All drivers must be present at pickup, and those under 25 pay a surcharge.
  answers:
  - |
    [A spouse|Any other driver] can be added free.
  - |
    Adding a friend [is $11 daily|costs nothing], and they [have to|needn't] come to the counter.
  - |
    For your wife, yes, though there's a supplement if she's [younger|older] than 25.
- question: How did the recall of the cot get started?
  context:
  - |
    A childminder reported a loose slat to the importer. The importer's tests showed that weak glue made the slats loosen. Owners should stop using the cot and must not repair it themselves.
  answers:
  - |
    [A childminder reported a loose slat to the importer|The importer reported a loose slat to a childminder].
  - |
    A report led to tests, which blamed [poor glue for the loose slats|loose slats for the poor glue].
  - |
    It began with a childminder's report. If you have one, [take it out of use|repair it yourself].
