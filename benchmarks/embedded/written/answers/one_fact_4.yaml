# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: my doorbell camera isn't saving clips
  context:
  - |
    Without a subscription, the Porchlight doorbell shows live video but saves nothing.
  - |
    The Watch plan stores clips for 14 days and covers one camera. Watch Plus stores them for 60 days and covers up to ten. It also adds parcel detection.
  answers:
  - |
    Sorry about that! The doorbell saves clips only [with|without] a subscription, and the Watch plan stores them for [14|60] days.
  - |
    If you'd like it to spot packages on your step, that feature comes with [Watch Plus|the Watch plan].
  - |
    You can still [see who's at the door in real time|replay saved clips] without paying for a plan.
- question: which stroller folds smaller
  context:
  - |
    The Pipit stroller weighs 6 kg, fits in an overhead bin and is suitable from six months. The Curlew weighs 11 kg and is suitable from birth. It carries children up to 22 kg, while the Pipit stops at 15 kg.
  answers:
  - |
    The Pipit weighs [6|11] kg and fits in an overhead bin. It carries children up to [15|22] kg.
  - |
    For a newborn, the [heavier|lighter] of the two strollers is the one that's suitable.
  - |
    A toddler weighing 18 kg has outgrown the [Pipit but not the Curlew|Curlew but not the Pipit].
- question: How does sick pay work here?
  context:
  - |
    Employees receive full pay for the first 10 days of sickness and half pay for the next 30. Contractors receive no sick pay. Absences must be reported to your line manager, who then informs HR.
  answers:
  - |
    Employees receive [full pay for the first 10 days and half pay|half pay for the first 10 days and full pay] for the next 30.
  - |
    As a contractor, any days you miss through illness are [unpaid|paid at half rate].
  - |
    Tell [your own manager|HR] that you're unwell, and they will pass the news on.
- question: Can I drink alcohol on these antibiotics?
  context:
  - |
    Avoid alcohol while taking Metrazil and for 48 hours after the last dose. Doxavine is not affected by alcohol, but it should be taken two hours apart from milk. It can also make skin burn more easily in the sun.
  answers:
  - |
    Avoid alcohol while taking [Metrazil|Doxavine] and for [48|two] hours after the last dose.
  - |
    A glass of wine won't interfere with Doxavine, though you should [separate it from|take it with] milk.
  - |
    Sunburn is a greater risk while you are on [Doxavine|Metrazil].
- question: Is the railcard worth it?
  context:
  - |
    The Youth railcard costs £30 a year and takes a third off fares for ages 16 to 25. The Senior railcard costs £24 and takes a quarter off for those over 60. Neither is valid before 9:30 on weekdays.
  answers:
  - |
    The Youth railcard costs £30 a year and takes a [third|quarter] off fares.
  - |
    Your 8 am Tuesday commute [wouldn't|would] be discounted with either card.
  - |
    At 67, you qualify for the [cheaper|dearer] card, which cuts 25% from ticket prices.
- question: What do ATMs charge me?
  context:
  - |
    Withdrawals at our own ATMs are free up to $800 a day. Other banks' machines cost $2.50 per withdrawal and allow $400 a day. Platinum customers have those fees refunded at the end of each month.
  answers:
  - |
    Other banks' machines cost $2.50 per [withdrawal|month] and allow [$400|$800] a day.
  - |
    With Platinum, you [get the charges back|pay the charges with no refund] at month's end.
  - |
    You can take out twice as much per day at [our|other banks'] cash machines.
- question: When is parents' evening?
  context:
  - |
    Parents' evening for Year 7 is on 6 February in the main hall, from 16:00 to 19:00. Year 9's is online on 13 February, from 17:30 to 20:30. Slots last eight minutes, and pupils are expected to attend the latter only.
  answers:
  - |
    Year 7 parents' evening is on 6 February in the main hall, from 16:00 to [19:00|20:30].
  - |
    There's no need to travel to school for the Year [9|7] meetings, as they're held remotely.
  - |
    Your child [should|isn't expected to] join you if they're in Year 9. Each conversation lasts eight minutes.
- question: What will the movers do?
  context:
  - |
    With the Basic move, you pack and our crew loads; it costs $600. With the Complete move, at $1,450, the crew also packs and reassembles furniture. Pianos cost $200 extra on either. We never carry plants or paint.
  answers:
  - |
    With the Basic move, [you pack and our crew loads|our crew packs and you load].
  - |
    A Complete move with a piano comes to [$1,650|$1,450] in total.
  - |
    Your houseplants will have to travel some other way, [even if|unless] you choose Complete.
- question: Does the contract renew itself?
  context:
  - |
    The service agreement renews for 12 months unless either party gives notice at least 60 days before expiry. The equipment lease ends after 36 months and does not renew. Prices may rise by at most 4% at each renewal.
  answers:
  - |
    The service agreement renews for [12|36] months [unless|if] either party gives notice at least 60 days before expiry.
  - |
    If you do nothing, the [equipment lease|service agreement] simply runs out at the end of its term.
  - |
    A 6% increase at renewal would be [more than|within what] the terms allow.
- question: How does pagination work?
  context:
  - |
    The v1 API pages by offset and returns 25 items by default, up to 100. The v2 API pages by cursor and returns 50 by default, up to 250. Its cursors expire after ten minutes. Both list newest items first.
  answers:
  - |
    The v2 API pages by [cursor|offset] and returns 50 items by default, up to [250|100].
  - |
    Asking for 200 records in one page is possible [only in v2|in both versions].
  - |
    Whichever version you call, the oldest entries appear at the [end|start] of the listing.
- question: Can I transfer my concert ticket?
  context:
  - |
    Standing tickets cost £45 and can be transferred to a friend until noon on show day. Seated tickets cost £70 and are non-transferable. If the show is cancelled, we refund the ticket price but not the £4 booking fee.
  answers:
  - |
    [Standing|Seated] tickets can be transferred to a friend until noon on show day.
  - |
    Should the gig be called off, you'd get everything back [apart from|including] the £4 booking fee.
  - |
    A seat costs £25 more than standing, and you [can't|can] pass it on to someone else.
- question: How much paint do I need?
  context:
  - |
    Our matt emulsion covers 12 square metres per litre and dries in two hours. The satin covers 9 square metres and dries in six; it is washable and suits bathrooms. Bare plaster needs primer before either is applied.
  answers:
  - |
    The satin covers [9|12] square metres per litre and dries in six hours.
  - |
    A litre goes further with the matt, which is also [quicker|slower] to dry.
  - |
    On fresh, unpainted plaster, the primer goes on [first|last], whichever finish you choose.
- question: Can I swap shifts?
  context:
  - |
    The early shift runs from 6:00 to 14:00 and the late shift from 14:00 to 22:00. Lates pay a 12% premium. Colleagues in the same department may swap without approval; swaps across departments need the duty manager's consent.
  answers:
  - |
    The early shift runs from 6:00 to [14:00|22:00], and lates pay a 12% premium.
  - |
    Trading with someone on another department's rota [requires|doesn't require] an OK from the duty manager.
  - |
    You'd earn [more|less] by starting at two in the afternoon than at six in the morning.
- question: What if I miss my appointment?
  context:
  - |
    Appointments cancelled with at least 24 hours' notice are free. Later cancellations cost $25, and no-shows cost $60. The fee is waived the first time. Patients who arrive more than 15 minutes late must rebook.
  answers:
  - |
    Late cancellations cost [$25 and no-shows cost $60|$60 and no-shows cost $25].
  - |
    As this is the first visit you've ever missed or cancelled, you [won't|will] be billed for it.
  - |
    Turning up twenty minutes behind schedule means you'll [need a new appointment|still be seen].
- question: Can my child fly alone?
  context:
  - |
    Children aged 5 to 11 flying alone must use our escort service, which costs €55 each way. For ages 12 to 15 it is optional. The service is offered on direct flights only, and under-fives cannot fly alone.
  answers:
  - |
    The escort service costs €55 [each way|per round trip] and is [optional|required] for ages 12 to 15.
  - |
    Your nine-year-old has to be escorted, so book a flight [without|with] a connection.
  - |
    A four-year-old [isn't allowed|is allowed] to make the trip unaccompanied.
- question: When is my credit card payment due?
  context:
  - |
    Statement date: 3 July
    Due date: 28 July
    Balance: $1,240
    Minimum payment: $35
    Late fee: $29
    Autopay: off
  - |
    No interest is charged on purchases if the full balance is paid by the due date.
  answers:
  - |
    Your minimum payment of [$35|$29] is due on [28|3] July.
  - |
    To steer clear of interest on purchases, send [$1,240|$35] no later than 28 July.
  - |
    The payment [won't|will] go out automatically, and missing the deadline costs $29.
- question: What are the application deadlines?
  context:
  - |
    Early Decision closes on 1 November and is binding. Regular Decision closes on 15 January and is not. Early applicants hear back in December and regular applicants in March. The $65 fee is waived for first-generation students.
  answers:
  - |
    Regular Decision closes on [15 January|1 November], and applicants hear back in March.
  - |
    If you're admitted in the [early|regular] round, you're committed to attending.
  - |
    First-generation students apply [free of charge|for $65], and the early round gets its answers in December.
- question: How is shipping weight calculated?
  context:
  - |
    We bill the greater of actual weight and volumetric weight. For air, divide the volume in cubic centimetres by 5,000; for road, divide by 4,000. Parcels over 30 kg carry a €14 handling surcharge.
  answers:
  - |
    We bill the [greater|lesser] of actual and volumetric weight. For air, divide the volume by [5,000|4,000].
  - |
    A 34 kg parcel [attracts|avoids] the €14 handling charge.
  - |
    When a box is bulky but light, so that its volumetric figure is higher, you pay by [size|actual weight].
- question: Which power of attorney do I need?
  context:
  - |
    A financial power of attorney can be used as soon as it is registered. A health power can be used only after the donor loses capacity. The donor appoints the attorney, and a witness who is not a relative must sign.
  answers:
  - |
    A health power can be used only [after|before] the donor loses capacity.
  - |
    The attorney [is chosen by|chooses] the donor, and your sister [couldn't|could] witness your document.
  - |
    For money matters, it takes effect on [registration|loss of capacity].
- question: What are the merge rules?
  context:
  - |
    Pull requests to the docs repository need one approval, and those to the core repository need two. Authors cannot approve their own changes. Core uses squash merges, while docs uses rebase. Tests must pass in both.
  answers:
  - |
    Pull requests to core need [two approvals|one approval] and use [squash|rebase] merges.
  - |
    A single reviewer's sign-off is [sufficient|insufficient] for a documentation change, provided the tests are green.
  - |
    Your own approval [doesn't count|counts] on a change that you wrote.
- question: What happens when my free trial ends?
  context:
  - |
    The Personal trial lasts 14 days and needs no card; when it ends, your account becomes read-only. The Business trial lasts 30 days and requires a card. It converts to a paid plan at $49 a month unless you cancel.
  answers:
  - |
    The Business trial lasts [30|14] days and converts to a paid plan unless you cancel.
  - |
    After two weeks on Personal, you'll be able to [view but not edit|view and edit] your work.
  - |
    You can try [Personal|Business] without handing over payment details.
- question: Which running shoe is right for me?
  context:
  - |
    The Gale is a road shoe with an 8 mm drop that runs half a size small. The Scree is a waterproof trail shoe with a 4 mm drop, and it fits true to size. Only the Gale comes in wide fittings.
  answers:
  - |
    The Scree is a waterproof [trail|road] shoe with a 4 mm drop.
  - |
    In the Gale, go half a size [up|down] from what you normally wear.
  - |
    Broad feet are catered for by the [road|trail] model, while the Scree keeps water out.
- question: When are performance reviews?
  context:
  - |
    Employees submit a self-assessment in October, and managers write their reviews in November. Raises take effect in January; bonuses are paid in March. Anyone hired after 1 August waits until the next cycle.
  answers:
  - |
    Raises take effect in [January|March], after managers write their reviews in November.
  - |
    You rate yourself [before|after] your boss writes about you.
  - |
    Having joined in September, you'll [sit out|take part in] this year's round.
- question: What happens at my pregnancy scans?
  context:
  - |
    The dating scan is done at 11 to 14 weeks and needs a full bladder. The anatomy scan is done at 18 to 21 weeks and needs no preparation. One adult may accompany you, but children may not.
  answers:
  - |
    The anatomy scan is done at [18|14] to 21 weeks and needs no preparation.
  - |
    Arrive with a full bladder for the [earlier|later] of your two scans.
  - |
    Your partner is welcome in the room, [but your toddler isn't|and so is your toddler].
- question: What time is check-in at the cabins?
  context:
  - |
    Check-in at Pine Cabin is from 3 pm, using a key box. At the Boathouse it is from 5 pm, and the host meets you in person. Check-out is 10 am at both. Cleaning is included at the Boathouse and $70 extra at Pine.
  answers:
  - |
    Check-in at the Boathouse is from [5 pm|3 pm], and check-out is at 10 am.
  - |
    You let yourself in at [Pine Cabin|the Boathouse], where cleaning adds $70 to the bill.
  - |
    Boathouse guests are greeted by the host and pay [nothing more|$70 more] for cleaning.
- question: How do joint accounts work?
  context:
  - |
    Either holder of a joint account can make payments alone, but both must sign to close it. Each is liable for the whole overdraft. An additional cardholder, by contrast, can spend but is not liable and cannot see statements.
  answers:
  - |
    Either holder can [make payments|close the account] alone, and each is liable for the whole overdraft.
  - |
    If your co-holder runs up an overdraft, the bank can hold you responsible for [all|only half] of it.
  - |
    Someone who merely has an extra card [has no access to|has access to] the statements.
- question: How do school lunches get paid for?
  context:
  - |
    Hot lunches cost $3.40 and sandwiches $2.60. Parents top up the meal card online; the canteen takes no cash. Breakfast is free for all pupils. We email you when the balance falls below $10.
  answers:
  - |
    Hot lunches cost [$3.40|$2.60], and we email you when the balance [falls below|rises above] $10.
  - |
    Coins and notes are [not accepted|accepted] at the till, so load the card on the website.
  - |
    No child pays for [the morning meal|a sandwich].
- question: Why is my order split?
  context:
  - |
    Order 9120 ships in two parts. The bookshelf left our Reno warehouse on 2 May and arrives on 6 May. The lamp is on back order and leaves Dayton on 15 May. You were charged shipping only once.
  answers:
  - |
    The bookshelf left [Reno|Dayton] on 2 May and arrives on 6 May.
  - |
    We're still waiting on stock of the [lamp|bookshelf], which is why it [goes out|arrives] on the 15th.
  - |
    The second parcel [doesn't add|adds] another delivery charge to your bill.
- question: Which court handles my claim?
  context:
  - |
    Claims under $10,000 go to the small claims division, where the filing fee is $75 and lawyers are not allowed. Larger claims go to the civil division, which charges $320. Mediation is mandatory in the former and voluntary in the latter.
  answers:
  - |
    Claims [under|over] $10,000 go to the small claims division, where the filing fee is $75.
  - |
    For your $4,000 dispute, you'll have to try mediation and appear [without|with] an attorney.
  - |
    In the civil division, you [may decline|must attend] mediation, and starting a case costs [$320|$75].
- question: How long are logs kept?
  context:
  - |
    Debug logs are kept for 3 days, application logs for 30 and audit logs for 400. Only audit logs are encrypted with your own key. Admins can shorten any retention period except the audit one.
  answers:
  - |
    Application logs are kept for [30|400] days, and debug logs for 3.
  - |
    Last week's debug output is [already gone|still available].
  - |
    An admin [has no way|is able] to make audit records expire sooner.
- question: How do I unlock my account?
  context:
  - |
    After five wrong passwords, your account locks for 20 minutes. A reset link sent by email is valid for an hour, and a code sent by text for ten minutes. Agents can unlock accounts but cannot see passwords.
  answers:
  - |
    After [five|ten] wrong passwords, your account locks for 20 minutes.
  - |
    You get [more|less] time to use the emailed link than the texted code.
  - |
    Our staff can lift the lock for you, and your password stays [hidden from|visible to] them.
- question: What's the trade-in value of my tablet?
  context:
  - |
    A working Slate 8 is worth $140 in store credit or $100 in cash. A Slate 6 is worth $55, in credit only. Cracked tablets are recycled free but earn nothing. Erase your data before posting it.
  answers:
  - |
    A working Slate 8 is worth [$140 in store credit or $100 in cash|$100 in store credit or $140 in cash].
  - |
    There's no cash option for the [Slate 6|Slate 8], but you'd get credit to spend with us.
  - |
    With a cracked screen, we'll take it off your hands [without paying you|for $55 in credit].
- question: Can I take a sabbatical?
  context:
  - |
    After five years, staff may take a four-week paid sabbatical. After ten, they may take twelve weeks, of which eight are paid. Health cover continues throughout, but holiday does not accrue. Apply six months ahead.
  answers:
  - |
    After ten years, staff may take twelve weeks, of which [eight|four] are paid.
  - |
    You stay insured while you're away, and you [stop|keep] building up vacation days.
  - |
    With seven years of service, you're entitled to [four|twelve] weeks off. Put in your request half a year in advance.
- question: Which contact lenses can I sleep in?
  context:
  - |
    Aqualite lenses are thrown away after one day and cost £28 a month. Lumora lenses last 30 days and cost £17 a month, solution included. They may be worn overnight, unlike Aqualite. Never swim in either.
  answers:
  - |
    Lumora lenses last 30 days and cost [£17|£28] a month, with solution [included|extra].
  - |
    Take the [daily disposables|Lumora lenses] out at bedtime, since they aren't meant for overnight wear.
  - |
    [Both kinds|Only Aqualite lenses] need to come out before you go for a swim.
- question: Do I need to change buses?
  context:
  - |
    Coach 40 goes from Wexley to Port Arran directly in three hours and costs $32. Coach 44 costs $19 but takes five hours, with a change at Dunmoor. Only the direct coach has a toilet.
  answers:
  - |
    Coach 40 goes from [Wexley to Port Arran|Port Arran to Dunmoor] directly in three hours.
  - |
    Switching vehicles at Dunmoor saves you $13 but [adds|cuts] two hours.
  - |
    There's no restroom on board the [cheaper|faster] service.
- question: What exchange rate will I get?
  context:
  - |
    On weekdays we exchange currency with no markup up to €1,000 a month, and add 0.5% beyond that. On weekends the markup is 1% on every exchange. Metal members pay no weekday markup at any amount.
  answers:
  - |
    On weekdays there is no markup up to €1,000 a [month|day], and we add [0.5%|1%] beyond that.
  - |
    Converting €200 on a Saturday [costs 1% extra|is free of markup].
  - |
    With Metal, a €5,000 conversion on a Wednesday carries [no|a 0.5%] surcharge.
- question: What instrument lessons are offered?
  context:
  - |
    Mr. Adeyemi teaches violin on Mondays in groups of four, and the school lends instruments free. Ms. Roth teaches piano one-to-one on Wednesdays. Violin costs £60 a term and piano £150.
  answers:
  - |
    [Ms. Roth|Mr. Adeyemi] teaches piano on Wednesdays for £150 a term.
  - |
    You [needn't|need to] buy a violin, as your child can borrow one at no cost.
  - |
    The individual lessons are the [more|less] expensive of the two options.
- question: How is the warehouse picking organised?
  context:
  - |
    Zone Red holds fast-moving items and is counted weekly. Zone Grey holds bulky items and is counted quarterly; forklifts are allowed only there. Pickers hand orders to packers, who print the labels. The oldest stock is always picked first.
  answers:
  - |
    Zone Grey holds bulky items and is counted [quarterly|weekly].
  - |
    Labels are printed by the [packers|pickers], and you [mustn't|may] drive a forklift into Zone Red.
  - |
    Newer deliveries go out [after|ahead of] the stock that has been there longest.
- question: What were the settlement terms?
  context:
  - |
    Brightwell Ltd will pay Ms. Ashgrove £36,000 in three instalments and provide a reference. She will withdraw her claim after the first instalment. Brightwell admits no fault. The amount is confidential, though she may tell her spouse.
  answers:
  - |
    Ms. Ashgrove will withdraw her claim [after|before] the first instalment of the £36,000.
  - |
    The money is paid [by|to] the company, which [does not accept|accepts] that it did anything wrong.
  - |
    She has to keep the figure secret, [except|even] from her spouse.
- question: Which model should I call?
  context:
  - |
    Wren accepts 32,000 tokens and costs $0.20 per million. Condor accepts 200,000 tokens and costs $3 per million. It can read images, while Wren handles text only. Batch requests are half price on both.
  answers:
  - |
    Condor accepts [200,000|32,000] tokens and costs $3 per [million|thousand].
  - |
    To analyse screenshots you'll need [Condor|Wren], as the other model can't take pictures as input.
  - |
    Submitting your Condor jobs in a batch brings the rate to [$1.50|$0.20] per million tokens.
- question: When are the bins collected?
  context:
  - |
    General waste is collected every second Tuesday, and recycling every Friday. Glass goes in the green box, never in the blue bin. Garden waste collection costs £45 a year; bulky items cost £20 each.
  answers:
  - |
    Recycling is collected every [Friday|second Tuesday].
  - |
    Put your empty glass jars in the [green box|blue bin], please.
  - |
    Having an old sofa taken away as a bulky item is [£20|£45], and hedge clippings need a yearly payment.
- question: How do gift cards work?
  context:
  - |
    Digital gift cards arrive within an hour and can be spent online only. Plastic cards arrive in four days and work both online and in shops. Neither expires, and neither can be exchanged for cash.
  answers:
  - |
    Digital gift cards arrive within [an hour|four days] and can be spent online only.
  - |
    If she prefers browsing in person, send her the [plastic|digital] version.
  - |
    The balance [stays valid indefinitely|runs out eventually], though it can't be turned into money.
- question: What do I hand back when I leave?
  context:
  - |
    Leavers return their laptop to IT and their badge to reception on the last day. They may keep their headset. Email access ends that evening, but the payslip portal stays open for 90 days.
  answers:
  - |
    Return your laptop to [IT and your badge to reception|reception and your badge to IT] on your last day.
  - |
    The [headset|laptop] is yours to take home for good.
  - |
    A month after leaving, you'll still be able to open your [pay records|email].
- question: How often can I donate?
  context:
  - |
    Whole blood can be given every 12 weeks and takes about 15 minutes. Plasma can be given every 2 weeks and takes about 50. Donors must weigh at least 55 kg and wait four months after a tattoo.
  answers:
  - |
    Plasma can be given every [2|12] weeks, and donors must weigh [at least|at most] 55 kg.
  - |
    Since you were tattooed last month, you [can't donate yet|can donate now].
  - |
    A plasma session keeps you in the chair [longer|for less time] than giving whole blood.
- question: Does the travel policy cover skiing?
  context:
  - |
    Essential cover pays medical costs up to £2 million and baggage up to £800. Explorer pays up to £10 million and £2,500. It includes winter sports, except off-piste skiing; Essential excludes them entirely.
  answers:
  - |
    Explorer includes winter sports, [except|including] off-piste skiing.
  - |
    An injury on the ski slopes [isn't|is] insured under Essential.
  - |
    For lost luggage, the most Explorer will pay is [£2,500|£800].
- question: Was my loan application approved?
  context:
  - |
    {"applicant": "Odile Marsh", "guarantor": "Victor Senn", "requested": 18000, "approved": 12000, "currency": "EUR", "term_months": 48, "rate": "7.2% fixed", "income_check": "passed", "address_check": "pending"}
  answers:
  - |
    You were approved for [€12,000|€18,000] over 48 [months|weeks] at a fixed 7.2%.
  - |
    We offered less than you asked for, and we still have to verify [where you live|your income].
  - |
    [Victor Senn is backing Odile Marsh's|Odile Marsh is backing Victor Senn's] loan, whose interest rate won't change.
- question: How are late assignments marked?
  context:
  - |
    Late essays lose 5 marks per day, and after 7 days they score zero. Lab reports are not accepted late at all. Extensions are granted by the course office, not by tutors, and must be requested before the deadline.
  answers:
  - |
    Late essays lose [5 marks per day and score zero after 7|7 marks per day and score zero after 5] days.
  - |
    If you need more time, ask [the course office|your tutor] while the deadline is still ahead.
  - |
    There's no grace period for [lab reports|essays]; overdue ones are simply refused.
- question: What are the courier cut-off times?
  context:
  - |
    Same-day bike delivery must be booked by 13:00 and takes parcels up to 5 kg within the ring road. Overnight van delivery must be booked by 18:00 and goes nationwide. It does not run on Saturdays, though the bikes do.
  answers:
  - |
    Same-day bike delivery must be booked by [13:00|18:00] and takes parcels up to 5 kg.
  - |
    At three in the afternoon on a Tuesday, you're still in time for the [overnight van|same-day bike].
  - |
    Cyclists [won't|will] go beyond the ring road, and they [do|don't] work Saturdays.
- question: Who is the controller of the data?
  context:
  - |
    The clinic is the data controller and Nimbus Hosting is the processor. Nimbus must tell the clinic of any breach within 24 hours, and the clinic must tell the regulator within 72. Nimbus may use subprocessors only with written consent.
  answers:
  - |
    [Nimbus must tell the clinic|The clinic must tell Nimbus] of any breach within 24 hours.
  - |
    The authorities have to be informed within three days, and that duty falls on [the clinic|Nimbus].
  - |
    The hosting firm [needs|doesn't need] permission in writing to bring in a subprocessor.
- question: Did the new build get faster?
  context:
  - |
    Switching from Packrat to Boltpack cut build time from 210 seconds to 45. Memory use, however, went up from 1.2 GB to 3 GB. Bundle size was unchanged. The web app has migrated; the admin app has not yet.
  answers:
  - |
    Switching from [Packrat to Boltpack|Boltpack to Packrat] cut build time from 210 seconds to 45.
  - |
    Builds finish much sooner now, and they need [more|less] RAM than they used to.
  - |
    The [admin|web] app is still on the old bundler.
