# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: Who pays if the mooring chain wears out?
  context:
  - |
    The marina maintains the pontoons and mooring chains at its own expense. Berth holders supply their own ropes and fenders. Shore power is metered and charged separately.
  answers:
  - |
    The [marina|berth holder] maintains the mooring chains at its own expense.
  - |
    A worn chain [won't cost you anything|is at your own expense], but you do have to bring your own [ropes|pontoon].
  - |
    That bill goes to the marina. Electricity at the berth is [extra|included].
- question: Can I bring a tripod into the gallery?
  context:
  - |
    Handheld photography is allowed in all rooms except the textile hall. Tripods need a permit from the press office. Flash is prohibited throughout the building.
  answers:
  - |
    Tripods need a permit from the [press office|textile hall].
  - |
    Yes, [provided|unless] you have the press office's permission. Keep your flash [off|on].
  - |
    You'll need a permit for that. Shooting by hand is fine [everywhere but|only in] the textile hall.
- question: What happened with ticket 4471?
  context:
  - |
    Ticket 4471 was opened by Marisol, who noticed duplicate invoices on Monday. Tevin traced them to a retry loop and patched it. Anouk reviewed the patch before release.
  answers:
  - |
    [Marisol|Anouk] noticed duplicate invoices, and [Tevin|Marisol] patched the retry loop.
  - |
    [A retry loop was producing duplicate invoices|Duplicate invoices were producing a retry loop]; Tevin fixed it.
  - |
    [Tevin's fix was checked by Anouk|Anouk's fix was checked by Tevin] ahead of going live.
- question: How should I give the worming paste?
  context:
  - |
    Give the paste before the morning feed, one notch per 50 kg of body weight. Do not use in foals under eight weeks. Pregnant mares may be treated as normal.
  answers:
  - |
    Give one notch per 50 kg, [before|after] the morning feed.
  - |
    Dose by weight ahead of breakfast. It is [unsuitable|suitable] for a month-old foal.
  - |
    Use a notch for every 50 kg. [Mares in foal|Foals under eight weeks] can have the usual dose.
- question: Is my cracked hob covered?
  context:
  - |
    The hob warranty covers electrical faults for three years. Cracked glass is excluded unless reported within 48 hours of delivery. Engineer visits for covered faults are free.
  answers:
  - |
    Cracked glass is excluded [unless|if] reported within 48 hours of delivery.
  - |
    Only if you told us within two days of its arrival. The three-year protection is for [electrical problems|cracked glass].
  - |
    A crack first reported a month after delivery [falls outside|falls within] the warranty.
- question: Who signs off my conference trip?
  context:
  - |
    Domestic travel is approved by your line manager. International travel is approved by the department director. Tickets must not be bought until approval is recorded.
  answers:
  - |
    [Domestic|All] travel is approved by your line manager, and international travel by the department director.
  - |
    If you're going abroad, ask [the department director|your line manager].
  - |
    Your manager okays trips within the country. [Get the approval logged, then buy tickets|Buy tickets, then get the approval logged].
- question: Can I have a bonfire on my allotment?
  context:
  - |
    Bonfires are permitted from November to February, after 4 pm only. Plot holders must stay with the fire until it is out. Never burn treated timber or plastic.
  answers:
  - |
    Bonfires are permitted from [November to February|February to November], only [after|before] 4 pm.
  - |
    Yes, on winter evenings, as long as the fire is [supervised|unattended].
  - |
    You [can't|can] light one in July. In season, [keep treated wood out of it|burn treated timber in it].
- question: Who owns the wedding photos?
  context:
  - |
    The studio retains copyright in all images. The couple receives a licence to print and share them for personal use. Selling images to magazines requires the studio's written consent.
  answers:
  - |
    The [studio|couple] retains copyright in all images.
  - |
    They belong to the studio, though you're free to [make prints for yourselves|sell them to magazines].
  - |
    [The studio licenses them to you|You license them to the studio] for private use.
- question: Can my son use the climbing wall alone?
  context:
  - |
    Climbers aged 14 and over may boulder unsupervised once they pass the induction. Younger children need an adult beside them. Helmets are compulsory on ropes and optional for bouldering.
  answers:
  - |
    He may boulder unsupervised if he is 14 or [over|under] and has passed the induction.
  - |
    A twelve-year-old [has to have|doesn't need] a grown-up with him.
  - |
    From 14 he can boulder solo [after|without] passing the induction. He must wear a helmet for [roped climbs|bouldering].
- question: What does the piano moving quote include?
  context:
  - |
    The quote includes padding, transport and one flight of stairs. Further flights cost £30 each. Tuning after the move is not included but can be booked.
  answers:
  - |
    It includes padding, transport and [one flight of stairs|tuning after the move].
  - |
    Padding and carriage are in the price. You pay £30 for [each flight beyond the first|every flight, including the first].
  - |
    It covers the padded move and a single staircase flight, with tuning [left out|thrown in].
- question: When can I use the laundry room?
  context:
  - |
    Block A residents use the laundry on Mondays and Wednesdays, Block B on Tuesdays and Thursdays. Weekends are open to everyone. On Fridays it closes for cleaning.
  answers:
  - |
    Block [A|B] residents use it on Mondays and Wednesdays, and weekends are open to everyone.
  - |
    If you live in Block B, you can do your washing on [Thursday|Wednesday].
  - |
    Any resident can go on [Saturday|Friday], whichever block they're in.
- question: What happened to my router order?
  context:
  - |
    The customer ordered a Kestrel router, which was out of stock. We replaced it with the Osprey at no extra charge. The Osprey has a longer range but fewer ports.
  answers:
  - |
    We replaced the [Kestrel with the Osprey|Osprey with the Kestrel] at no extra charge.
  - |
    Your chosen model was [unavailable|available], and you got an Osprey for the same money.
  - |
    You were given an Osprey instead, which [reaches farther|has more ports] than the Kestrel.
- question: Can editors delete a workspace?
  context:
  - |
    Viewers can read and comment. Editors can also create and archive pages. Only owners can delete a workspace or change its billing details, and deletion cannot be undone.
  answers:
  - |
    Only [owners|editors] can delete a workspace, and deletion cannot be undone.
  - |
    No, that's reserved for owners, and it is [permanent|reversible].
  - |
    They can't. As an editor you may [archive pages|change billing details], though.
- question: How do I get my keg deposit back?
  context:
  - |
    The $60 keg deposit is refunded when the keg comes back within 30 days with its tap. Kegs need not be rinsed. Without the tap we refund only half.
  answers:
  - |
    Bring the keg back within 30 days [with|without] its tap for the full $60.
  - |
    Return keg and tap inside 30 days; washing it out is [unnecessary|necessary].
  - |
    Hand everything in on time. A missing tap costs you [half the|the whole] deposit.
- question: Am I eligible for the heat pump grant?
  context:
  - |
    The grant is open to owner-occupiers with household income under €48,000. Landlords and tenants cannot apply. Applications must be accepted before installation begins.
  answers:
  - |
    It is open to owner-occupiers with household income [under|over] €48,000.
  - |
    If you rent your home, you're [ineligible|eligible].
  - |
    You must own and live in the property and meet the income limit. [Wait for acceptance before starting work|Start the work before you are accepted].
- question: How do I look after the cast iron grate?
  context:
  - |
    Let the grate cool before brushing it. Dry it fully, then wipe on a thin coat of oil. Never soak it overnight, as standing water causes rust.
  answers:
  - |
    [Let the grate cool before brushing it|Brush the grate before letting it cool], and never soak it overnight.
  - |
    Oil it lightly [once|before] it's completely dry.
  - |
    Brush it when cool, and [avoid leaving it in water|soak it] overnight so it doesn't rust.
- question: Who pays customs on my order?
  context:
  - |
    For orders to Canada, we pay all import duties. For orders to Brazil and India, the recipient pays duties to the courier on delivery. Shipping fees are never refunded.
  answers:
  - |
    For orders to [Canada|India], we pay all import duties.
  - |
    In Brazil, [you pay the courier|the courier pays you] when the parcel arrives.
  - |
    It depends on the destination: [Canadian|Brazilian] customers owe no duty, while those in India [do|don't either].
- question: Can I swap my shift?
  context:
  - |
    Staff may swap shifts with a colleague of the same grade, giving at least 24 hours' notice. The person giving up the shift updates the rota. Holiday shifts cannot be swapped.
  answers:
  - |
    Yes, with a colleague of the same grade and at [least|most] 24 hours' notice.
  - |
    Yes, [except for|including] holiday shifts.
  - |
    You can trade with someone at your level. If you're handing the shift over, [you change|your colleague changes] the rota.
- question: What was decided about the boundary wall?
  context:
  - |
    The bakery's van damaged the florist's wall in March. Under the settlement, the bakery will pay for rebuilding and the florist will choose the builder. Neither side pays legal costs to the other.
  answers:
  - |
    The [bakery|florist] will pay for rebuilding and the [florist|bakery] will choose the builder.
  - |
    The bakery is funding the repair because [its van damaged the florist's wall|its wall was damaged by the florist's van].
  - |
    The florist picks who does the job and [gets no|also gets] legal costs from the bakery.
- question: How do I use these eye drops with my gel?
  context:
  - |
    Apply the drops first and wait at least five minutes before using the gel. Remove contact lenses beforehand. Discard the bottle 28 days after opening, even if some liquid remains.
  answers:
  - |
    Apply the [drops|gel] first, then wait at [least|most] five minutes.
  - |
    The gel goes in [last|first], and your contacts should be [out|in].
  - |
    Leave five minutes or more between them. Throw the bottle away four weeks after opening, [empty or not|unless some liquid remains].
- question: Do I need to book the ferry for my bike?
  context:
  - |
    Bicycles travel free and need no reservation. Motorcycles must be booked and cost £12. Cyclists board after cars but leave the ferry first.
  answers:
  - |
    [Bicycles|Motorcycles] travel free and need no reservation.
  - |
    Not for a pedal bike. You'll get on [after|before] the cars and be [first|last] off.
  - |
    Booking is [required|optional] for a motorbike, but with a bicycle you can just turn up.
- question: Can I pause my gym membership?
  context:
  - |
    Annual members can freeze their membership for up to two months a year. Monthly members cannot freeze but may cancel at any time. Locker rent continues during a freeze.
  answers:
  - |
    Annual members can freeze for [up to|at least] two months a year.
  - |
    Only on the [yearly|monthly] plan, and you [keep|stop] paying for your locker.
  - |
    If you pay month to month, your option is to [quit rather than pause|freeze rather than cancel].
- question: Why was my parcel late?
  context:
  - |
    A scanner outage at the Leeds depot caused a sorting backlog. Your parcel was rerouted from Leeds to Derby as a result. We have refunded the express fee, but not the item price.
  answers:
  - |
    A [scanner outage caused a sorting backlog|sorting backlog caused a scanner outage] at the Leeds depot.
  - |
    Equipment trouble meant it had to be diverted [to Derby from Leeds|to Leeds from Derby].
  - |
    It got held up in a depot backlog. You've had the [express charge|item price] back.
- question: What can I take into the exam?
  context:
  - |
    Calculators are allowed in Paper 2 but not Paper 1. Water must be in a clear bottle without a label. Watches of any kind must be left outside.
  answers:
  - |
    Calculators are allowed in [Paper 2 but not Paper 1|Paper 1 but not Paper 2].
  - |
    You can take water in a see-through, [unlabelled|labelled] bottle.
  - |
    Bring a calculator for the second paper. No watches go in, [not even|except] analogue ones.
- question: How does the consignment split work?
  context:
  - |
    The shop keeps 40% of each sale and the consignor receives 60%. Items remain the consignor's property until sold. Unsold items are donated after 90 days unless collected.
  answers:
  - |
    The [shop|consignor] keeps 40% of each sale.
  - |
    As the consignor, you get the [larger|smaller] share, and the goods are [yours|the shop's] until someone buys them.
  - |
    You receive 60%. Anything unsold after 90 days is given away if you [don't pick|pick] it up.
- question: Are dogs allowed on the campsite?
  context:
  - |
    Dogs are welcome on the meadow pitches but not in the cabins. Assistance dogs may stay anywhere. All dogs must be leashed except in the fenced paddock.
  answers:
  - |
    Dogs are welcome [on the meadow pitches but not in the cabins|in the cabins but not on the meadow pitches].
  - |
    Yes, and yours can run loose [only|everywhere except] in the paddock.
  - |
    Pets can stay in the meadow. The cabin ban [doesn't apply|also applies] to assistance dogs.
- question: Do I pay if the locksmith can't open the door?
  context:
  - |
    The call-out fee is payable whether or not we gain entry. Labour is charged only if the door is opened. Replacement cylinders are billed separately.
  answers:
  - |
    [The call-out fee|Labour] is payable whether or not we gain entry.
  - |
    You'd owe for the visit, [but nothing|and also] for labour.
  - |
    Yes, the call-out still applies. A new cylinder, if you need one, is [an additional cost|part of that fee].
- question: Who is covering for Ingrid?
  context:
  - |
    While Ingrid is on leave, Kofi takes over her supplier accounts and reports to Beatriz. Payroll questions go to Hamid. Kofi cannot sign new contracts.
  answers:
  - |
    Kofi takes over her supplier accounts and [reports to|manages] Beatriz.
  - |
    [Kofi is standing in for Ingrid|Ingrid is standing in for Kofi] with suppliers, [without|with] the authority to sign new contracts.
  - |
    Ask [Hamid|Kofi] about pay and [Kofi|Hamid] about suppliers.
- question: Can I change my prepaid meter to credit?
  context:
  - |
    We switch prepayment meters to credit mode for free if the account has no debt. Tenants do not need the landlord's permission. A credit check is carried out before the switch.
  answers:
  - |
    Yes, we switch it for free [if|unless] the account has no debt.
  - |
    Yes, as long as you owe us nothing. We check your credit [first|afterwards].
  - |
    With a debt-free account you can, and your landlord's consent is [not required|required].
- question: How long can I borrow a telescope?
  context:
  - |
    Telescopes are lent for one week and cannot be renewed. Books are lent for three weeks with two renewals. Return telescopes to the desk, never through the drop box.
  answers:
  - |
    Telescopes are lent for [one week|three weeks] and cannot be renewed.
  - |
    Seven days, after which you should hand it in [at the desk|through the drop box].
  - |
    The loan is [shorter|longer] than for books, and it's [non-renewable|renewable].
- question: What if my flight lesson is called off?
  context:
  - |
    If the instructor cancels for weather, the student is rebooked at no cost. If the student cancels with under 12 hours' notice, half the fee is kept. Earlier cancellations are free.
  answers:
  - |
    If the instructor cancels for weather, you are rebooked [at no cost|for half the fee].
  - |
    Pulling out two hours beforehand loses you [half|all] of the fee.
  - |
    You pay nothing if you cancel [more|less] than 12 hours ahead.
- question: Who looks after the vending machine?
  context:
  - |
    The operator owns, stocks and repairs the machine. The host site provides electricity and floor space. Each quarter the operator pays the host 8% of sales.
  answers:
  - |
    The [operator|host site] owns, stocks and repairs the machine.
  - |
    The operator handles refills and breakdowns; as host, you supply the [power|stock].
  - |
    Upkeep is the operator's job, and the host [receives|pays] 8% of takings every three months.
- question: Can I donate blood after a tattoo?
  context:
  - |
    At our centre, donors must wait four months after a tattoo. They must weigh at least 50 kg. Eat a meal before donating and avoid heavy lifting for the rest of the day.
  answers:
  - |
    Yes, after four months, if you weigh at [least|most] 50 kg.
  - |
    If you were tattooed last month, you [can't give yet|can give now].
  - |
    Once four months have passed, yes. Arrive [having eaten|without eating] and [skip|do some] heavy lifting afterwards.
- question: Is the mattress trial really free?
  context:
  - |
    You may return the mattress after sleeping on it for at least 21 nights and at most 100. Collection is free on the mainland; island addresses pay £45. Keeping the box is optional.
  answers:
  - |
    Collection is free [on the mainland|for island addresses].
  - |
    Mainland pickups cost nothing, but you must try it for [three weeks or more|three weeks at most].
  - |
    It is [unless|if] you live on an island. You [needn't|must] hang on to the packaging.
- question: How do I reset the boiler?
  context:
  - |
    Press reset only when the light is flashing amber. If it is solid red, turn off the gas and call an engineer. Do not remove the front panel.
  answers:
  - |
    Press reset only when the light is [flashing amber|solid red].
  - |
    With a blinking amber light, push reset and [leave the front panel on|remove the front panel].
  - |
    A steady red light means you should [shut off|turn on] the gas and get an engineer instead.
- question: Who gets the referral reward?
  context:
  - |
    The existing customer receives a $25 credit and the referred friend gets a free month. The credit is issued after the friend's first payment. Credits cannot be exchanged for cash.
  answers:
  - |
    The [existing customer|referred friend] receives a $25 credit.
  - |
    You both benefit: your friend gets [a month at no charge|$25], and your credit arrives [once|before] they first pay.
  - |
    For referring someone, you earn $25 in credit, which is [not redeemable|redeemable] for cash.
- question: Can I sublet my studio space?
  context:
  - |
    Artists may share a studio with one other person without permission. Subletting requires the trust's written approval. The original tenant stays liable for rent in both cases.
  answers:
  - |
    [Subletting|Sharing with one other person] requires the trust's written approval.
  - |
    Only if the trust agrees in writing, and [you remain|your subtenant alone becomes] responsible for the rent.
  - |
    You need approval to sublet, though you [needn't|must also] ask before sharing with one person.
- question: Is there a corkage fee?
  context:
  - |
    Guests may bring their own wine for $18 a bottle. Corkage is waived on Tuesdays. Outside beer and spirits are not allowed on any day.
  answers:
  - |
    It's $18 a bottle, and it is [waived|doubled] on Tuesdays.
  - |
    You'll pay $18 a bottle [every day but Tuesday|only on Tuesdays].
  - |
    There's none on a Tuesday, when you can bring your own [wine|beer] for free.
- question: What became of my pension account?
  context:
  - |
    Harlow Mutual acquired Fenwick Savings in June. All Fenwick pensions were transferred to Harlow automatically. Fees are unchanged, but members must set up a new login.
  answers:
  - |
    [Harlow Mutual acquired|Harlow Mutual was acquired by] Fenwick Savings in June, and pensions were transferred automatically.
  - |
    It's now held by [Harlow|Fenwick], and your charges [stay the same|have changed].
  - |
    It moved over without any action from you. Creating a fresh login is [mandatory|optional].
- question: Can I fly a drone in the reserve?
  context:
  - |
    Drones are banned over the wetland all year. Over the heath they are allowed except during nesting season, April to July. Researchers with a licence are exempt from both restrictions.
  answers:
  - |
    Over the heath, drones are allowed [except|only] during nesting season.
  - |
    In October a hobbyist may fly over the [heath|wetland].
  - |
    Never above the wetland, unless you're [a licensed|an unlicensed] researcher.
- question: How do I take the iron tablets?
  context:
  - |
    Take one tablet daily on an empty stomach. If it causes nausea, take it with a snack. Avoid tea and milk for two hours, because they reduce absorption.
  answers:
  - |
    Take one tablet daily on an empty stomach, and [avoid|drink] tea and milk for two hours.
  - |
    Have one a day without food, [unless|especially if] it makes you feel sick.
  - |
    Once a day. Hold off on tea, as it means your body takes in [less|more] iron.
- question: Who insures the painting on loan?
  context:
  - |
    The borrowing museum insures the painting from collection until return. The lender chooses the courier and supplies a condition report. No cleaning may be done without the lender's consent.
  answers:
  - |
    The [borrowing museum|lender] insures the painting from collection until return.
  - |
    Cover is the borrower's responsibility, while the carrier is picked by the [lender|borrower].
  - |
    The museum does. It also needs [the lender's|the courier's] go-ahead for any cleaning.
- question: Will I be charged for roaming?
  context:
  - |
    Calls and data in Zone 1 come out of your normal allowance. Zone 2 costs £6 a day, charged only on days you make calls or use data. Receiving texts is free everywhere.
  answers:
  - |
    [Zone 2|Zone 1] costs £6 a day when you make calls or use data.
  - |
    In Zone 2, a day on which you just receive texts costs [nothing|£6].
  - |
    Zone 1 usage is [covered by|charged on top of] your regular allowance.
- question: Can I use the laser cutter?
  context:
  - |
    Members may use the laser cutter after completing the safety class. Guests may watch but not operate it. Plywood and acrylic are approved materials; PVC must never be cut.
  answers:
  - |
    Members may use it [after|before] completing the safety class.
  - |
    If you're a trained member, yes. Stick to plywood or [acrylic|PVC].
  - |
    As a guest you're limited to [looking on|cutting plywood].
- question: What happens if I miss a nursery pickup time?
  context:
  - |
    Parents arriving after 6 pm pay £10 per quarter hour. The first late pickup each term is not charged. Staff phone the parent first, then the emergency contact.
  answers:
  - |
    Parents arriving [after|before] 6 pm pay £10 per quarter hour, apart from the first time each term.
  - |
    You're let off [once|twice] a term; after that it's £10 for every 15 minutes.
  - |
    We'll ring [you before your emergency contact|your emergency contact before you].
- question: Who approved the refund on the kayak?
  context:
  - |
    Dario requested a refund for a customer whose kayak arrived dented. Supervisor Wen approved it on Thursday. The carrier later reimbursed the store for the damage.
  answers:
  - |
    [Wen|Dario] approved it on Thursday.
  - |
    Wen gave the go-ahead at [Dario's|the carrier's] request.
  - |
    It was Wen. Afterwards [the store got its money back from the carrier|the carrier got its money back from the store].
- question: Does my ski pass work at night?
  context:
  - |
    Season passes include night skiing. Day passes end at 4:30 pm, and holders can add the evening for €15. Only the lower slopes are lit and open after dark.
  answers:
  - |
    [Season|Day] passes include night skiing.
  - |
    With a day ticket, the evening is [€15 more|included], and the upper slopes are [shut|open].
  - |
    A season pass does, though you'll be [confined to|kept off] the lower runs.
- question: Can I get my data exported after closing my account?
  context:
  - |
    Export your records before closing the account, because closure erases them immediately. Invoices are the exception and are kept for seven years. Support cannot restore erased records.
  answers:
  - |
    Export your records [before|after] closing the account.
  - |
    No, everything [apart from|including] invoices is wiped straight away.
  - |
    Your records will already be gone, and our support team is [unable|able] to bring them back.
- question: Do I have to wear a life jacket on the pedal boats?
  context:
  - |
    Life jackets are mandatory for children under 12 and recommended for adults. They are lent free at the kiosk. Each boat carries no more than four people.
  answers:
  - |
    Life jackets are [recommended|mandatory] for adults and [mandatory|optional] for children under 12.
  - |
    If you're an adult it's your choice, and borrowing one [costs nothing|costs extra].
  - |
    Your eight-year-old must wear one. Four people is the [limit|minimum] for each boat.
- question: When is the translator paid?
  context:
  - |
    The publisher pays the translator half on signing and half on acceptance of the manuscript. Royalties start after 5,000 copies are sold. The author has the right to review the translation.
  answers:
  - |
    The [publisher|author] pays half on signing and half on acceptance.
  - |
    In two equal instalments, with royalties [beginning|ending] once sales reach 5,000.
  - |
    At signature and when the manuscript is accepted. The [author may check the translator's|translator may check the publisher's] work.
