# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: My washing machine shows an error
  context:
  - |
    Error E4 means the machine cannot drain; clean the filter at the bottom right. Error E7 means the load is unbalanced, so spread out the laundry. Error E9 is a motor fault and is the only one that needs an engineer.
  answers:
  - |
    Error [E4|E7] means the machine cannot drain, so clean the filter at the bottom right.
  - |
    You can sort out E7 [yourself|only with an engineer] by rearranging the clothes in the drum.
  - |
    Book a technician if the display reads [E9|E4], as that points to the motor.
- question: Which suitcase can go in the cabin?
  context:
  - |
    The Hopper holds 38 litres, weighs 2.4 kg and fits cabin limits. The Trunkline holds 95 litres and weighs 4.6 kg, so it must be checked. It has a built-in lock. The Hopper has a laptop pocket instead.
  answers:
  - |
    The Hopper holds [38|95] litres, weighs 2.4 kg and fits cabin limits.
  - |
    The bigger case [has to go in the hold|can stay with you on board], and it comes with its own lock.
  - |
    There's a dedicated space for your computer in the [Hopper|Trunkline].
- question: What do interns get?
  context:
  - |
    Summer interns work for 10 weeks at $24 an hour and get free housing. Co-op students work for 6 months at $29 an hour and find their own. Only co-op students earn paid leave. Both are assigned a mentor.
  answers:
  - |
    Summer interns work for 10 [weeks|months] at [$24|$29] an hour.
  - |
    The co-op pays better by the hour, and accommodation is [up to you|provided free].
  - |
    As a summer intern you'll have a mentor [but no|and also] paid time off.
- question: When should I stop my blood thinner?
  context:
  - |
    Stop Coravan five days before surgery and restart it the day after. Keep taking Pressolol as usual, including on the morning of the operation. Eat nothing after midnight; clear fluids are allowed until two hours before arrival.
  answers:
  - |
    Stop [Coravan|Pressolol] five days before surgery and restart it the day after.
  - |
    On the day itself, [don't skip|skip] your morning Pressolol.
  - |
    You may sip water up to two hours before you come in, but [food|clear fluid] is off limits from midnight.
- question: How do I pick a seat?
  context:
  - |
    Standard seats cost $12 to reserve, or are assigned free at check-in. Exit-row seats cost $40 and are only for passengers over 15 travelling without infants. Online check-in opens 30 hours before departure and closes 2 hours before.
  answers:
  - |
    Exit-row seats cost [$40|$12] and are only for passengers [over|under] 15.
  - |
    Since you're flying with a baby, the exit row is [not available|available] to you.
  - |
    Let us choose your seat when you check in and you'll pay [nothing|$12].
- question: Which retirement account is taxed when?
  context:
  - |
    Contributions to the Classic account are tax-deductible, and withdrawals are taxed. The Horizon account works the other way round. Withdrawals from Classic before age 60 carry a 10% penalty; Horizon has no such penalty.
  answers:
  - |
    Withdrawals from Classic [before|after] age 60 carry a 10% penalty.
  - |
    With Horizon, the money you take out is [tax-free|taxed].
  - |
    For a tax break on what you pay in now, use the [Classic|Horizon] account.
- question: What happens on a snow day?
  context:
  - |
    Closures are announced by text before 6:30 am. On a full closure, secondary pupils have online lessons and primary pupils have the day off. On a delayed start, school opens at 10:30, buses run two hours late and breakfast club is cancelled.
  answers:
  - |
    On a delayed start, school opens at [10:30|6:30] and buses run two hours late.
  - |
    When the building is shut all day, the [older|primary] children still have classes over the internet.
  - |
    Breakfast club [doesn't run|still runs] on mornings when we open late.
- question: Should I book a full or shared container?
  context:
  - |
    A full container from Busan to Hamburg costs $2,800 and takes 32 days. Shared space costs $95 per cubic metre and takes 41 days. Sharing is cheaper below about 29 cubic metres. Hazardous goods cannot be shared.
  answers:
  - |
    A full container from [Busan to Hamburg|Hamburg to Busan] costs $2,800 and takes [32|41] days.
  - |
    With just ten cubic metres, you'd save money by [sharing|booking a full container].
  - |
    Dangerous cargo has to travel in [a container of its own|shared space].
- question: Can I be excused from jury service?
  context:
  - |
    People over 75 may be excused from jury service permanently. Students may postpone it once, for up to 12 months. Jurors receive $45 a day from the court; employers must allow the time off but need not pay wages.
  answers:
  - |
    Jurors receive $45 a [day|week] from [the court|their employer].
  - |
    Being a student lets you [delay serving by up to a year|be excused permanently].
  - |
    Your boss has to release you, and paying you for those days is [optional|required].
- question: How do I upload big files?
  context:
  - |
    Simple upload accepts files up to 100 MB and cannot be resumed. Multipart upload accepts up to 50 GB, in parts of at least 5 MB. Its unfinished uploads are deleted after a week. A checksum is required for multipart and optional for simple.
  answers:
  - |
    Multipart upload accepts up to 50 [GB|MB], in parts of [at least|at most] 5 MB.
  - |
    If a simple upload is interrupted, you [have to start over|can pick up where it stopped].
  - |
    Your 2 GB video needs the multipart method, so you [must|needn't] supply a checksum.
- question: How do I cancel my newspaper subscription?
  context:
  - |
    Digital subscriptions can be cancelled online and run to the end of the paid month. Print subscriptions must be cancelled by phone, and unused weeks are refunded. If you subscribed through an app store, cancel there rather than with us.
  answers:
  - |
    [Print|Digital] subscriptions must be cancelled by phone, and unused weeks are refunded.
  - |
    After cancelling digital, you [keep reading until the month you paid for is up|lose access straight away].
  - |
    As you signed up in an app store, the cancellation has to go through [that store|us].
- question: Which pan works on induction?
  context:
  - |
    The steel pan works on induction, is dishwasher safe and goes in the oven up to 260°C. The ceramic pan works on gas and electric only. It must be washed by hand and is oven safe to 180°C.
  answers:
  - |
    The ceramic pan is oven safe to [180°C|260°C] and must be washed by hand.
  - |
    On your induction hob, the ceramic one [won't|will] work.
  - |
    The [steel|ceramic] pan takes higher oven heat and can go in with the rest of the dishwasher load.
- question: How is commission calculated?
  context:
  - |
    Sales reps earn 8% on new contracts and 3% on renewals. Commission is paid quarterly, after the customer has paid. It is clawed back if the customer cancels within 120 days. Reps above quota earn an extra 2 points.
  answers:
  - |
    Reps earn [8%|3%] on new contracts, paid quarterly [after|before] the customer has paid.
  - |
    If your client walks away after two months, you [give back|keep] the commission.
  - |
    Renewing an account pays a [lower|higher] rate than winning a fresh one.
- question: What did the trial find?
  context:
  - |
    In a 600-patient trial, Nuvexa reduced migraines by four days a month and Triplan by two. Nausea affected 18% of the Nuvexa group and 7% of the Triplan group. Nuvexa is injected monthly, whereas Triplan is a daily tablet.
  answers:
  - |
    Nuvexa reduced migraines by [four|two] days a month, and nausea affected 18% of that group.
  - |
    The injection worked better, and it made [more|fewer] of its users feel sick.
  - |
    If you dislike needles, [Triplan|Nuvexa] is the one you swallow.
- question: How does the city bike hire work?
  context:
  - |
    A day pass costs €5 and includes unlimited 30-minute rides on classic bikes. Longer rides cost €1 per extra half hour. Electric bikes add €0.15 a minute from the start. Leaving any bike outside a dock incurs a €20 fine.
  answers:
  - |
    Electric bikes add €0.15 [a minute|per half hour], and a day pass costs [€5|€20].
  - |
    With the pass, a 25-minute trip on [a classic|an electric] bike costs nothing more.
  - |
    You'll be fined if you end your ride [away from|at] a docking station.
- question: What safe deposit boxes do you have?
  context:
  - |
    Small boxes cost $70 a year and are available at the Kingsway and Abbey branches. Large boxes cost $190 and are at Kingsway only. Contents are not insured by the bank. Visits need an appointment at Abbey but not at Kingsway.
  answers:
  - |
    Large boxes cost [$190|$70] a year and are at [Kingsway|Abbey] only.
  - |
    You can drop in unannounced at the [Kingsway|Abbey] branch.
  - |
    Whatever you store is [uninsured|insured] as far as the bank's own cover goes.
- question: How do I get a transcript?
  context:
  - |
    Unofficial transcripts can be downloaded free at any time. Official ones cost $12 and are mailed within four days. They are withheld if you owe more than $100. Replacement diplomas cost $50 and take six weeks.
  answers:
  - |
    Official transcripts cost [$12|$50] and are mailed within four days.
  - |
    Your $250 unpaid balance blocks [only the official version|both versions] of the transcript.
  - |
    Getting a new copy of your diploma takes far [longer|less time] than getting an official transcript.
- question: What happened to the purchase order?
  context:
  - |
    PO: 77314
    Buyer: Tamarind Cafes
    Supplier: Oakhurst Paper
    Ordered: 500 cases
    Received: 460 cases
    Rejected as wet: 12 cases
    Payment terms: 45 days after delivery
    Freight: paid by supplier
  answers:
  - |
    Tamarind Cafes [ordered 500 cases and received 460|ordered 460 cases and received 500].
  - |
    The delivery was forty cases [short|over], and a dozen were turned away for being damp.
  - |
    Transport costs fall to [Oakhurst Paper|Tamarind Cafes], with the invoice due 45 days after the goods arrive.
- question: Can I sublet my office?
  context:
  - |
    The tenant may sublet up to half of the floor with the landlord's consent. Assigning the whole lease is prohibited, except to a parent company. The subtenant pays rent to the tenant, who remains liable to the landlord.
  answers:
  - |
    The tenant may sublet [up to|at least] half of the floor [with|without] the landlord's consent.
  - |
    Whoever sublets from you sends their rent to [you|the landlord].
  - |
    Handing over the entire lease is [allowed only to your parent company|never allowed, even to a parent company].
- question: How do scheduled jobs handle overlap?
  context:
  - |
    The cleanup job runs hourly and is skipped if the previous run is still going. The billing job runs daily at 02:00 UTC and queues behind any unfinished run. Failures in billing page the on-call engineer; cleanup failures are only logged.
  answers:
  - |
    The billing job runs [daily|hourly] at 02:00 UTC and queues behind any unfinished run.
  - |
    Nobody gets paged when [cleanup|billing] fails.
  - |
    If one cleanup overruns, the next is [dropped|queued].
- question: Why can't I play online?
  context:
  - |
    Online play needs a Pulse membership, except in free-to-play games. Pulse Basic costs $6 a month and includes cloud saves. Pulse Ultra costs $14 and adds a library of 300 games, which you lose access to when you cancel.
  answers:
  - |
    Online play needs a Pulse membership, [except|even] in free-to-play games.
  - |
    The $6 tier backs up your progress, [but it lacks|and it has] the 300-game catalogue.
  - |
    Titles from the Ultra library [stop being playable|remain yours] once you end your membership.
- question: When will the flowers arrive?
  context:
  - |
    Order hand-tied bouquets by 2 pm for delivery the same day, within the city only. Letterbox flowers go nationwide and arrive the next day. They come in bud and need nobody to be home. A card is free; a vase is £9.
  answers:
  - |
    Order hand-tied bouquets by 2 pm for delivery the [same|next] day within the city.
  - |
    For your aunt at the other end of the country, choose [the letterbox option|a hand-tied bouquet].
  - |
    Adding a [card|vase] won't change the price.
- question: How much bereavement leave can I take?
  context:
  - |
    Staff get ten paid days after the death of a partner or child, five for a parent or sibling, and one for other relatives. No proof is required. Further unpaid leave may be agreed with your manager.
  answers:
  - |
    Staff get [five|ten] paid days after the death of a parent or sibling.
  - |
    I'm sorry about your sister. You can take five days with pay, and you [won't|will] be asked for documents.
  - |
    Any extra time you arrange with your manager would be [without|with] pay.
- question: Which pharmacy is open late?
  context:
  - |
    The Station Road pharmacy closes at 11 pm and offers flu jabs without booking. The Market Square pharmacy closes at 6 pm. It delivers free to patients over 70 and charges everyone else £4. Station Road does not deliver.
  answers:
  - |
    The Market Square pharmacy delivers free to patients [over|under] 70 and closes at [6|11] pm.
  - |
    At nine in the evening, [Station Road|Market Square] is the one still serving.
  - |
    As you're 55, having medicine brought to your door costs [£4|nothing].
- question: What hostel rooms are there?
  context:
  - |
    A bed in the eight-person dorm costs €19, and towels are €3 extra. Private rooms cost €64, sleep two and include towels. Guests under 18 may stay only in private rooms. Lockers are free for everyone.
  answers:
  - |
    Private rooms cost [€64|€19], sleep two and include towels.
  - |
    Your 16-year-old [can't|can] take a bunk in the shared room.
  - |
    Dorm guests pay a little more for [a towel|a locker].
- question: How do I switch my account to you?
  context:
  - |
    The switch takes seven working days. We move your direct debits and close the old account for you, but you must update saved card details yourself. You receive a £125 bonus if you pay in at least £1,000 within 30 days.
  answers:
  - |
    You receive a [£125 bonus if you pay in at least £1,000|£1,000 bonus if you pay in at least £125] within 30 days.
  - |
    Shutting your previous account is [our|your] job, while stored card details are yours to change.
  - |
    Depositing only £700 in the first 30 days [wouldn't|would] earn you the reward.
- question: How are school places allocated?
  context:
  - |
    Places go first to children in care, then to siblings of current pupils, and then by distance. Attending our nursery gives no priority. Last year we had 210 applications for 60 places. Late applications are considered after all others.
  answers:
  - |
    Last year we had [210 applications for 60|60 applications for 210] places.
  - |
    Having a brother at the school ranks [above|below] living nearby.
  - |
    A spot in our nursery [doesn't improve|improves] your daughter's chances.
- question: How do returns get processed at the depot?
  context:
  - |
    Returns are inspected before they are refunded. Unopened goods go back into stock, opened goods are sold to a reseller, and broken goods are recycled. Electronics are inspected in Tilburg within two days, and clothing in Ghent within six.
  answers:
  - |
    Clothing is inspected in [Ghent|Tilburg] within six days.
  - |
    The customer gets their money [after|before] the item has been checked.
  - |
    Anything still sealed is [put back on the shelf|sold to a reseller].
- question: What does the guarantee make me liable for?
  context:
  - |
    The guarantor must pay if the borrower misses three instalments in a row. Liability covers principal and interest, but not legal costs, and is limited to €40,000. The lender must pursue the borrower before approaching the guarantor.
  answers:
  - |
    The [guarantor must pay if the borrower|borrower must pay if the guarantor] misses three instalments in a row.
  - |
    You could owe €40,000 [at the very most|at a minimum], and lawyers' bills are [left out|part of it].
  - |
    The lender [can't|can] come to you without first chasing the person who took the loan.
- question: What platforms does the app support?
  context:
  - |
    The desktop client runs on Windows and macOS, and works offline. The web client runs in any browser but needs a connection. Plugins are available only on desktop, while live collaboration is available only on the web.
  answers:
  - |
    Plugins are available only on [desktop|the web].
  - |
    To edit together with teammates in real time, you'll need to be [online, in a browser|in the desktop client].
  - |
    On a flight with no Wi-Fi, the installed app [keeps working|stops working].
- question: What's my service appointment going to cost?
  context:
  - |
    An interim car service costs £110 and includes an oil change. A full service costs £220 and also replaces the air filter and spark plugs. Collection is free within ten miles. We call you before doing any extra work.
  answers:
  - |
    A full service costs [£220|£110], and we call you [before|after] doing any extra work.
  - |
    New spark plugs [aren't|are] part of the cheaper service.
  - |
    You live six miles away, so we'll fetch the car [at no charge|for a fee].
- question: Can I pre-order the game?
  context:
  - |
    The Standard edition costs $50 and unlocks on 14 March. The Collector's edition costs $90, unlocks on 11 March and includes an art book. Cards are charged at dispatch for Collector's orders and immediately for Standard ones.
  answers:
  - |
    The Collector's edition costs $90 and unlocks on [11|14] March.
  - |
    Paying $40 more lets you start playing three days [sooner|later].
  - |
    We take the money right away if you order the [Standard|Collector's] edition.
- question: What training is mandatory?
  context:
  - |
    Security training is mandatory for all staff and is repeated every year. First aid is voluntary, except for floor wardens, and is repeated every three years. The former is online and takes an hour; the latter takes a day in person.
  answers:
  - |
    First aid is voluntary[, except for floor wardens| for everyone, floor wardens included].
  - |
    You'll redo the security course [annually|every three years], and it takes an hour at your computer.
  - |
    Set aside a whole day for [first aid|security training].
- question: What should my blood sugar be?
  context:
  - |
    Your target is 4 to 7 mmol/L before meals and 5 to 9 two hours after. If a reading is below 4, drink juice and retest in 15 minutes. If it is above 14, check for ketones and call the nurse.
  answers:
  - |
    Your target is 4 to [7|9] mmol/L before meals.
  - |
    A reading of 3.5 calls for [some juice|a ketone check], followed by another test a quarter of an hour later.
  - |
    Phone the nurse when the meter shows [more|less] than 14.
- question: How do I earn airline status?
  context:
  - |
    Bronze status needs 12 flights a year and gives priority boarding. Sapphire needs 40 and adds free upgrades. Flights on partner airlines count, but tickets bought with miles do not. Status lasts for the following calendar year.
  answers:
  - |
    Sapphire needs [40|12] flights a year and adds free upgrades.
  - |
    A trip you paid for with miles [won't|will] bring you closer to the next tier.
  - |
    Twenty qualifying flights would get you [early boarding|free upgrades].
- question: Why is the payment still pending?
  context:
  - |
    Hotels may hold funds for up to 14 days, and petrol stations for up to 3. A hold reduces your available balance but does not appear on your statement. Only the merchant can release it early; the bank cannot.
  answers:
  - |
    Hotels may hold funds for up to [14|3] days.
  - |
    To free the money sooner, you'd have to ask [the business that placed the hold|the bank].
  - |
    You have less to spend in the meantime, and the hold is [absent from|shown on] your statement.
- question: Can I drop a class?
  context:
  - |
    Classes dropped in the first two weeks are fully refunded and leave no record. From week three to week eight, you get no refund and a W appears on your transcript. After that, dropping needs the dean's approval. A W does not affect your GPA.
  answers:
  - |
    Classes dropped in the first [two|eight] weeks are fully refunded and leave no record.
  - |
    Leaving in week five means you [forfeit|recover] the tuition, though your grade average is untouched.
  - |
    In week ten, you can withdraw only [with|without] the dean's sign-off.
- question: What are the rail freight departures?
  context:
  - |
    The northbound freight train leaves Zaragoza on Mondays and Thursdays with 44 containers. The southbound leaves Metz on Wednesdays with 36. Cargo must reach the terminal six hours before departure. Only the northbound has power for refrigerated units.
  answers:
  - |
    The southbound train leaves [Metz|Zaragoza] on Wednesdays with [36|44] containers.
  - |
    Chilled containers can be plugged in when heading [north|south].
  - |
    There are twice as many weekly departures from [Zaragoza as from Metz|Metz as from Zaragoza].
- question: Who licensed the patent?
  context:
  - |
    Verity Labs licensed its battery patent to Kessler Motors for eight years. The licence is exclusive in Europe and non-exclusive in Asia. Kessler pays €2 per unit and may not sublicense. Verity bears the cost of defending the patent.
  answers:
  - |
    The licence is exclusive in [Europe and non-exclusive in Asia|Asia and non-exclusive in Europe].
  - |
    The invention belongs to [Verity|Kessler], which collects €2 on each unit.
  - |
    Kessler is [forbidden|allowed] to grant sublicences, and legal defence of the patent is funded by Verity.
- question: What happens when I delete a record?
  context:
  - |
    Deleting a customer also deletes their addresses, but their orders are kept and anonymised. Deleting a product is blocked while any order refers to it. Soft-deleted rows can be restored for 30 days; hard deletes are irreversible.
  answers:
  - |
    Deleting a customer also deletes their [addresses|orders].
  - |
    You can remove a product only when [no|an] order points to it.
  - |
    There's no undoing a [hard|soft] delete, whereas the other kind gives you a 30-day window.
- question: What does the cleaning service include?
  context:
  - |
    A regular clean takes two hours, costs $70 and uses your own products. A deep clean takes five hours and costs $210; we bring supplies and clean inside the oven. Windows are extra on both. You need not be home.
  answers:
  - |
    A deep clean takes [five|two] hours and costs $210, with windows [extra|included].
  - |
    For the $70 visit, the detergents are supplied by [you|us].
  - |
    It's [fine|not allowed] to be out while the cleaners work.
- question: Which dog food should I buy?
  context:
  - |
    Bounder Puppy is made with chicken, has 30% protein and is for dogs under one year. Bounder Senior is made with salmon and has 22%. It is grain-free and meant for dogs over seven. Both come in 12 kg bags.
  answers:
  - |
    Bounder Senior is made with [salmon|chicken] and has 22% protein.
  - |
    Your nine-year-old Labrador should have the recipe [without|with] grains.
  - |
    The food for young dogs is [richer|lower] in protein than the one for old dogs.
- question: Can I book a desk?
  context:
  - |
    Desks on the second floor can be booked up to two weeks ahead. Desks on the third floor are first come, first served, and calls are banned there. A booking is released if you have not checked in by 10 am.
  answers:
  - |
    A booking is released [unless|if] you have checked in by 10 am.
  - |
    If you've got phone meetings, avoid the [third|second] floor.
  - |
    You [can't|can] reserve a spot on floor three.
- question: Which allergy test will I have?
  context:
  - |
    The skin prick test gives results in 20 minutes, but you must stop antihistamines three days before. The blood test takes a week and is unaffected by medication. The patch test checks for contact allergies and needs three visits.
  answers:
  - |
    The skin prick test gives results in [20 minutes|a week].
  - |
    You can stay on your antihistamines for the [blood|skin prick] test.
  - |
    Expect to come in three times for the [patch|blood] test.
- question: Is there a tourist tax?
  context:
  - |
    The city charges €3 per person per night, for the first seven nights only. Children under 12 and business travellers are exempt. The tax is paid at the hotel and is not included in our package price.
  answers:
  - |
    The city charges €3 per [person|room] per night, and children [under|over] 12 are exempt.
  - |
    On a ten-night holiday, the last three nights are [untaxed|taxed too].
  - |
    You'll settle this [with the hotel directly|as part of our package price].
- question: What does it cost to trade shares?
  context:
  - |
    Domestic share trades cost £4, and overseas trades cost £9 plus a currency fee. Fund trades are free. Investors who trade more than 20 times a month pay half. Sale proceeds can be withdrawn two days after the trade.
  answers:
  - |
    Overseas trades cost [£9|£4] plus a currency fee.
  - |
    Buying or selling [funds|domestic shares] carries no dealing charge.
  - |
    At 25 trades a month, a domestic deal sets you back [£2|£4].
- question: What do I need for graduation?
  context:
  - |
    Science graduates attend at 10 am and arts graduates at 3 pm. Each graduate gets two free guest tickets and may buy two more at £15 each. Gowns are compulsory and hired separately; caps are optional.
  answers:
  - |
    Arts graduates attend at [3 pm|10 am], and gowns are [compulsory|optional].
  - |
    Bringing three relatives will cost you [£15|nothing] in tickets.
  - |
    You're welcome to go without the [cap|gown].
- question: Will you carry the fridge upstairs?
  context:
  - |
    Kerbside delivery is free and uses one driver, who will not enter your home. Two-person delivery costs $65 and goes to any room up to the third floor. It includes unpacking. Removing your old appliance costs $30 more.
  answers:
  - |
    Two-person delivery costs [$65|$30] and goes to any room up to the third floor.
  - |
    With the free option, getting the fridge indoors is up to [you|the driver].
  - |
    Having it carried in and the old one hauled away totals [$95|$65].
- question: Where are disputes heard?
  context:
  - |
    Disputes go to arbitration in Geneva under English law, except claims about unpaid invoices, which go to the Dublin courts. The parties must negotiate for 30 days before starting either. The loser pays the winner's costs.
  answers:
  - |
    The parties must negotiate for 30 days [before|after] starting arbitration in [Geneva|Dublin].
  - |
    A fight over an outstanding bill would be decided by [a court|an arbitrator].
  - |
    If you win, your legal expenses are borne by [the other side|you].
- question: What uptime do you promise?
  context:
  - |
    The Team tier promises 99.5% uptime and a reply within eight hours. The Enterprise tier promises 99.95% and a reply within one hour. Planned maintenance does not count as downtime. Missed targets earn service credits, never cash, and you must request them.
  answers:
  - |
    The Team tier promises [99.5%|99.95%] uptime and a reply within eight hours.
  - |
    Scheduled maintenance windows are [excluded from|counted in] the downtime figure.
  - |
    When we fall short, you get [credit|cash] as compensation, [provided you ask|without having to ask] for it.
