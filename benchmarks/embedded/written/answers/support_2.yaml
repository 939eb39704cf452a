# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: What can go in the skip?
  context:
  - |
    Our skips take wood, rubble and garden waste. Plasterboard is accepted only if bagged separately. Tyres and paint are refused. Loads must not rise above the rim.
  answers:
  - |
    Our skips take wood, rubble and [garden waste|paint].
  - |
    Timber and rubble are fine, and so is plasterboard [in its own bags|mixed in loose].
  - |
    Put in your garden waste but [leave out|also add] tyres, and keep the load [no higher than|above] the rim.
- question: who clears snow at the rental house
  context:
  - |
    Tenants clear snow from the steps and front path. The landlord arranges ploughing of the driveway when more than 10 cm falls. Salt must not be used on the wooden deck.
  answers:
  - |
    Tenants clear the [steps and front path|driveway and front path].
  - |
    You shovel the path; the landlord has the driveway done if snowfall [exceeds|is below] 10 cm.
  - |
    The steps are [your|the landlord's] job as the tenant. [Keep salt off|Use salt on] the deck.
- question: Can I transfer my marathon place?
  context:
  - |
    Entries may be transferred to another runner until 1 March. The new runner pays a £15 admin fee. Charity places cannot be transferred but can be deferred for one year.
  answers:
  - |
    Entries may be transferred [until|after] 1 March, and the [new|original] runner pays £15.
  - |
    Yes, [unless|provided] it's a charity place.
  - |
    If you're running on a charity place, you can [postpone it to next year|pass it to another runner].
- question: Does the hearing aid plan cover loss?
  context:
  - |
    The care plan covers repairs and cleaning without limit. A lost aid is replaced once, with a $200 deductible. Batteries are included for the first year only.
  answers:
  - |
    A lost aid is replaced [once|without limit], with a $200 deductible.
  - |
    Yes, one time, and [you contribute|you receive] $200.
  - |
    It covers a single loss. Note that free batteries [stop|start] after year one.
- question: Who changed the firewall rule?
  context:
  - |
    Sunniva disabled the firewall rule at 09:10 at Rafael's request. Monitoring alerted Chike, who restored it at 09:40. No customer data was exposed during the gap.
  answers:
  - |
    [Sunniva|Rafael] disabled the rule, and [Chike|Sunniva] restored it at 09:40.
  - |
    [Rafael asked Sunniva|Sunniva asked Rafael] to switch it off.
  - |
    Sunniva turned it off for half an hour, during which customer data [stayed safe|was exposed].
- question: How do I mix the weedkiller?
  context:
  - |
    Fill the sprayer with water, then add 20 ml of concentrate per litre. Spray only in calm, dry weather. Keep pets off the lawn until it has dried.
  answers:
  - |
    Fill the sprayer with water, then add 20 ml of concentrate per litre. Keep pets off [until|once] the lawn has dried.
  - |
    The [water|concentrate] goes in first.
  - |
    Use 20 ml for each litre, and [avoid|choose] windy or wet days.
- question: Do students get a discount at the opera?
  context:
  - |
    Students pay half price for weekday performances, except opening nights. Seniors get 20% off at matinees. Discounts cannot be combined, and ID is checked at the door.
  answers:
  - |
    Students pay half price for weekday performances, [except|including] opening nights.
  - |
    Yes, you save [50%|20%] at an ordinary [Wednesday|Saturday] show.
  - |
    They do, but you [can use just one offer at a time|can combine it with other offers].
- question: What does the franchise agreement say about advertising?
  context:
  - |
    The franchisor runs national advertising, funded by a 2% levy on franchisees. Franchisees pay for their own local campaigns. Local artwork needs the franchisor's approval before publication.
  answers:
  - |
    The franchisor runs [national|local] advertising, funded by a 2% levy on franchisees.
  - |
    As a franchisee, you fund nearby promotions [yourself|with the franchisor's money].
  - |
    [The franchisor must sign off your|You must sign off the franchisor's] local artwork before it appears.
- question: Can I visit my mother in the cardiac ward?
  context:
  - |
    The cardiac ward admits visitors from 2 to 7 pm, two per bed at most. Maternity allows partners at any hour. Flowers are not permitted in either ward.
  answers:
  - |
    The cardiac ward admits visitors [from 2 to 7 pm|at any hour], two per bed at most.
  - |
    Yes, 3 pm would work, but come [without|with] flowers.
  - |
    You can, between 2 and 7 pm, with [no more than|at least] one other person.
- question: Is my bike frame warranty transferable?
  context:
  - |
    The original buyer has a lifetime frame warranty. Second owners are covered for two years from the first sale date. Paint and racing damage are excluded for everyone.
  answers:
  - |
    [Second owners are|The original buyer is] covered for just two years from the first sale date.
  - |
    Partly: whoever buys it from you gets [shorter|longer] cover than you do.
  - |
    A second owner gets limited cover, and [nobody|only the original buyer] can claim for paint.
- question: How does the tool rental damage waiver work?
  context:
  - |
    The damage waiver is optional and adds 12% to the hire price. It covers accidental breakage but not theft. Without it, the hirer pays the full repair cost.
  answers:
  - |
    The waiver is [optional|required] and covers [accidental breakage but not theft|theft but not accidental breakage].
  - |
    If you [decline|take] it, the whole bill for accidental breakage falls on you.
  - |
    You pay 12% more, and a stolen tool is [still not covered|then covered].
- question: When do I feed the sourdough starter you sent?
  context:
  - |
    Feed the starter daily if kept on the counter, or weekly if refrigerated. Discard half before each feed. Leave the lid loose, since a sealed jar can crack.
  answers:
  - |
    Feed it [daily|weekly] if kept on the counter.
  - |
    Once a week is enough in the fridge. Throw out half [first|afterwards].
  - |
    It needs feeding [less|more] often when chilled. [Don't seal|Seal] the jar.
- question: Who can vote at the co-op meeting?
  context:
  - |
    Members of at least six months' standing may vote. Newer members may attend and speak. Each household has one vote, regardless of how many shares it holds.
  answers:
  - |
    Members of [at least|less than] six months' standing may vote.
  - |
    If you joined last month, you can [have your say but not vote|vote but not speak].
  - |
    Those with six months' membership or more. Owning extra shares [doesn't add|adds] votes.
- question: What happens when the storage rent is overdue?
  context:
  - |
    After 10 days of arrears we lock the unit. After 60 days we may auction the contents, having first notified you by post. Any surplus from the sale is paid to you.
  answers:
  - |
    After 10 days of arrears we [lock the unit|auction the contents].
  - |
    Your things can be sold after 60 days, but we write to you [beforehand|only afterwards].
  - |
    It can end in an auction, with leftover money going to [you|us].
- question: Can I wear my own shoes for bowling?
  context:
  - |
    Your own shoes are fine if they are flat with non-marking soles. Otherwise shoe hire is £2. League players get hire free. Nobody may bowl barefoot or in socks.
  answers:
  - |
    Your own shoes are fine [if|unless] they are flat with non-marking soles.
  - |
    Not if they're high heels; you'd need to [rent a pair|bowl in socks].
  - |
    Flat, non-marking ones are OK. Rental costs £2 [unless|if] you play in a league.
- question: Who is responsible for the fumigation?
  context:
  - |
    Under the grain contract, the seller fumigates the cargo before loading. The buyer pays for inspection at the destination port. Risk passes from seller to buyer once the grain is on board.
  answers:
  - |
    The [seller|buyer] fumigates the cargo [before|after] loading.
  - |
    That's down to the seller, while the check on arrival is at the [buyer's|seller's] expense.
  - |
    The seller is. After loading, the [buyer|seller] carries the risk.
- question: Can I take unused leave into next year?
  context:
  - |
    Up to five unused days carry over and must be taken by 31 March. Days beyond five are forfeited without pay. Employees on parental leave may carry over their whole balance.
  answers:
  - |
    [Up to|At least] five unused days carry over and must be taken [by|after] 31 March.
  - |
    You keep five at most, [unless|even if] you're on parental leave.
  - |
    Yes, five days. Normally anything above that is [lost|paid out].
- question: how do i charge the scooter safely
  context:
  - |
    Connect the charger to the scooter before plugging it into the wall. Charge only at temperatures above 5°C. Never charge overnight or in an escape route such as a hallway.
  answers:
  - |
    Connect the charger to the [scooter before the wall|wall before the scooter].
  - |
    Pick somewhere [warmer|colder] than 5°C and [away from|in] the hallway.
  - |
    Do it [during the day|overnight], attaching the scooter end first.
- question: What's the rule on catching pike here?
  context:
  - |
    Pike over 70 cm must be released. Anglers may keep one smaller pike per day. Barbless hooks are required on the north lake and optional on the south lake.
  answers:
  - |
    Pike [over|under] 70 cm must be released.
  - |
    You can take home one a day, so a [55|85] cm fish could be kept.
  - |
    Big ones go back, and barbed hooks are off limits on the [north|south] lake.
- question: Who trained whom on the new till?
  context:
  - |
    The vendor trained Oksana on the new till in January. She then trained Felipe and the weekend staff. Felipe now handles till faults, while Oksana handles cash discrepancies.
  answers:
  - |
    The vendor trained [Oksana|Felipe], who then trained the weekend staff.
  - |
    [Felipe learned from Oksana|Oksana learned from Felipe].
  - |
    Oksana passed on the vendor's training. If the till breaks, go to [Felipe|her].
- question: Does the home policy cover a burst pipe?
  context:
  - |
    Water damage from burst pipes is covered unless the home was unoccupied for over 45 days. Repairing the pipe itself is not covered. Gradual leaks are always excluded.
  answers:
  - |
    Water damage from burst pipes is covered [unless|only if] the home was unoccupied for over 45 days.
  - |
    If you were living there, we pay for [the water damage but not the pipe|the pipe but not the water damage].
  - |
    Generally the resulting damage is, whereas slow seepage [never|also] qualifies.
- question: Can I get a student bus card?
  context:
  - |
    Full-time students under 26 qualify for the Green card. Part-time students do not, whatever their age. The card is valid on all routes except the airport express.
  answers:
  - |
    [Full-time|Part-time] students [under|over] 26 qualify for the Green card.
  - |
    At 22 and studying full time, you're [entitled|not entitled] to one.
  - |
    Full-timers under 26 can, but it [won't work|only works] on the airport express.
- question: How are tips divided?
  context:
  - |
    Card tips are pooled and shared between servers and kitchen staff by hours worked. Cash tips stay with the server who received them. Managers take no share of either.
  answers:
  - |
    [Card|Cash] tips are pooled and shared by hours worked.
  - |
    Servers [keep|pool] whatever they're handed in cash, and management gets [nothing|a share].
  - |
    Cooks get a cut of [card tips only|both card and cash tips].
- question: Can I cancel a custom sofa?
  context:
  - |
    Custom sofas can be cancelled for a full refund until the fabric is cut. After that we keep the 30% deposit. Stock sofas may be cancelled free any time before dispatch.
  answers:
  - |
    Custom sofas can be cancelled for a full refund [until the fabric is cut|any time before dispatch].
  - |
    Yes, but once we've cut the material your deposit is [non-refundable|refundable].
  - |
    You can. Cancelling late costs you [30%|70%] of the price.
- question: What do I do before the colonoscopy?
  context:
  - |
    Stop solid food at noon the day before. Clear drinks are allowed until two hours before the appointment, except red or purple ones. Continue blood pressure tablets unless your doctor says otherwise.
  answers:
  - |
    Stop [solid food|clear drinks] at noon the day before.
  - |
    [Keep taking|Stop] your blood pressure medicine if your doctor hasn't told you differently.
  - |
    Switch to clear liquids from midday the previous day, [avoiding|preferably] red or purple ones.
- question: Who keeps the foal under the breeding lease?
  context:
  - |
    Any foal born during the lease belongs to the lessee. The mare remains the lessor's property. The lessee pays for feed and routine vet care, and the lessor pays for insurance.
  answers:
  - |
    Any foal born during the lease belongs to the [lessee|lessor].
  - |
    As lessee you keep the foal, [though not|along with] its mother.
  - |
    The lessee does, and also foots the [feed|insurance] bill.
- question: Can I park in the loading bay?
  context:
  - |
    The loading bay is reserved for deliveries before 11 am. After that, customers may park there for up to 30 minutes. Staff may not park there at any time.
  answers:
  - |
    Customers may park there [after|before] 11 am for up to 30 minutes.
  - |
    If you work here, [never|only after 11 am].
  - |
    Shoppers can stop there in the afternoon for half an hour at [most|least].
- question: Which API keys can write?
  context:
  - |
    Secret keys can read and write, and must stay on your server. Publishable keys are read-only and safe in browser code. Rotating a key invalidates the old one immediately.
  answers:
  - |
    [Secret|Publishable] keys can read and write.
  - |
    Only secret ones, which you should [keep out of|put in] browser code.
  - |
    The secret kind. After rotation, the previous key [stops working|stays valid].
- question: What did the auditor find?
  context:
  - |
    The auditor found that the charity had overpaid its caterer by £3,200. The treasurer reported this to the trustees. The caterer repaid the sum voluntarily, and no fraud was found.
  answers:
  - |
    The [charity had overpaid its caterer|caterer had overpaid the charity] by £3,200.
  - |
    An overpayment, which the caterer gave back [willingly|involuntarily].
  - |
    The caterer had received too much. The [trustees heard about it from the treasurer|treasurer heard about it from the trustees].
- question: Is breakfast part of the hostel price?
  context:
  - |
    Private rooms include breakfast and towels. Dorm guests can buy breakfast for €6 and rent towels for €2. Bed linen is free for all, and sleeping bags are banned.
  answers:
  - |
    [Private rooms|Dorm beds] include breakfast and towels.
  - |
    In a dorm it's [an extra €6|included], though [sheets|towels] cost nothing.
  - |
    Only for private rooms. Wherever you sleep, [use our linen|use a sleeping bag].
- question: Can I resell my festival wristband?
  context:
  - |
    Wristbands may be resold only through our exchange, at no more than face value. The seller is paid after the festival. Wristbands bought on other sites will be cancelled.
  answers:
  - |
    Yes, only through our exchange, at no [more|less] than face value.
  - |
    You can, using our exchange, and your money comes [once the event is over|before the event].
  - |
    Yes, but you [can't charge|can charge] above face value, and those sold elsewhere become [void|valid].
- question: When does the night nurse call the doctor?
  context:
  - |
    Night staff call the duty doctor if a resident's temperature is above 38.5°C. Falls are reported to the manager, even without injury. Families are informed in the morning unless the resident goes to hospital.
  answers:
  - |
    Night staff call the duty doctor if a resident's temperature is [above|below] 38.5°C.
  - |
    When a fever passes 38.5°C. The manager is told about [every fall|only falls with injury].
  - |
    A reading of 39°C warrants a call; relatives normally hear [the next morning|straight away].
- question: Who owns code written by the contractor?
  context:
  - |
    Code written for the project belongs to the client once the final invoice is paid. The contractor keeps its pre-existing libraries. The client may use those libraries but not resell them.
  answers:
  - |
    Project code belongs to the client [once|until] the final invoice is paid.
  - |
    It becomes the client's after the last payment, [excluding|including] libraries the contractor already had.
  - |
    The paid-up client owns the new work and is free to [use|resell] the older libraries.
- question: Can I use the sauna with my kid?
  context:
  - |
    Children aged 8 to 15 may use the sauna with a parent on Sunday mornings only. Thursday evenings are for women. Swimwear is required in all sessions.
  answers:
  - |
    Children aged 8 to 15 may use it with a parent on [Sunday mornings|Thursday evenings] only.
  - |
    A ten-year-old can come on Sunday mornings [if accompanied by you|unaccompanied].
  - |
    Not if your child is [six|nine]. For everyone, swimsuits are [a must|optional].
- question: How does price matching work?
  context:
  - |
    We match lower prices from local shops if the item is in stock there. Online marketplaces and clearance sales are excluded. Ask before paying, as we cannot match afterwards.
  answers:
  - |
    We match lower prices from [local shops|online marketplaces] if the item is in stock there.
  - |
    Show us a cheaper price nearby [before|after] you buy.
  - |
    We'll equal a nearby store's price, as long as it [hasn't sold out|is a clearance price].
- question: What should I do if the lift stops?
  context:
  - |
    If the lift stops, hold the alarm button for three seconds to reach our control room. Stay inside and do not force the doors. The control room then dispatches an engineer.
  answers:
  - |
    Hold the alarm button for three seconds, and [do not force|force] the doors.
  - |
    Raise the alarm and [wait where you are|climb out].
  - |
    Use the alarm button; [an engineer will be sent by the control room|the control room will be called by an engineer].
- question: Who pays for the apprentice's college course?
  context:
  - |
    The employer pays the college fees and wages for study days. The apprentice buys textbooks. Fees need not be repaid unless the apprentice resigns within the first year.
  answers:
  - |
    The [employer|apprentice] pays the college fees, and the [apprentice|employer] buys textbooks.
  - |
    Your employer does, and your days at college are [paid|unpaid].
  - |
    The company covers it. You'd owe it back only by quitting [during|after] year one.
- question: Can I put up a headstone straight away?
  context:
  - |
    Headstones may be erected six months after burial, once the ground has settled. A wooden marker is allowed until then. The family owns and maintains the stone, while the cemetery cuts the grass.
  answers:
  - |
    No, headstones may be erected six months after burial. A wooden marker is [allowed|required] until then.
  - |
    You'll need to wait half a year, and its upkeep will be [your family's|the cemetery's] responsibility.
  - |
    Not yet, because [the ground has to settle first|the grass has to be cut first].
- question: Does the overdraft cost anything?
  context:
  - |
    The first £250 of an arranged overdraft is interest-free. Above that we charge 19%. Unarranged overdrafts carry no fee, but payments may be declined.
  answers:
  - |
    The first £250 of an arranged overdraft is [interest-free|charged at 19%].
  - |
    With an agreed overdraft, you pay interest only on the part [beyond|below] £250.
  - |
    Being £100 into your arranged overdraft incurs no interest. Without an arrangement, payments [might|will always] bounce.
- question: What changed in the uniform policy?
  context:
  - |
    From September, polo shirts replace shirts and ties for years 7 to 9. Older pupils keep the tie. Blazers become optional for everyone, and trainers remain banned.
  answers:
  - |
    [Polo shirts replace shirts and ties|Shirts and ties replace polo shirts] for years 7 to 9.
  - |
    From September nobody has to wear a [blazer|tie].
  - |
    A year 8 pupil switches to a polo shirt, and trainers are [still not allowed|now allowed].
- question: Can I smoke on the cruise?
  context:
  - |
    Smoking is permitted only on the port side of deck 9. It is forbidden in cabins and on balconies, and the same applies to vaping. During refuelling, it is banned everywhere.
  answers:
  - |
    Smoking is permitted [only|except] on the port side of deck 9.
  - |
    There's one spot, on deck 9, and it's [unavailable|available] while the ship takes on fuel.
  - |
    Yes, on deck 9's port side. Your balcony is [off limits|fine] for e-cigarettes.
- question: Who handles a chargeback?
  context:
  - |
    The cardholder's bank raises the chargeback and we notify the merchant. The merchant has ten days to send us evidence. The $15 dispute fee is returned only if the merchant wins.
  answers:
  - |
    The [cardholder's bank|merchant] raises the chargeback, and the [merchant|cardholder] has ten days to send evidence.
  - |
    As the merchant, you supply proof, and you get the $15 back if you [succeed|lose].
  - |
    The bank starts it, then [you hear from us|we hear about it from you] and respond with evidence.
- question: How long before I can walk on the new floor?
  context:
  - |
    Wait 24 hours before walking on the lacquered floor in socks. Furniture can go back after three days and rugs after two weeks. Lift furniture rather than dragging it.
  answers:
  - |
    Wait 24 hours before walking on it in socks. [Furniture|Rugs] can go back after three days.
  - |
    A full day, in socks. Rugs have to wait [longer|less time] than furniture.
  - |
    You can tread on it in socks after a day. When returning furniture, [carry|drag] it.
- question: Do I need a permit for my food stall?
  context:
  - |
    Stalls selling hot food need a hygiene permit and a fire blanket. Those selling only sealed, prepacked goods are exempt from both. All stallholders must carry liability insurance.
  answers:
  - |
    Stalls selling [hot food|only prepacked goods] need a hygiene permit and a fire blanket.
  - |
    Not if you just sell sealed jars, [though you still need|and you are also exempt from] insurance.
  - |
    For serving hot soup, a permit is [obligatory|optional].
- question: Who gave the violin to the school?
  context:
  - |
    The Aldous Foundation bought the violin from a retired soloist and donated it to the conservatory. The conservatory lends it to one student each year. Students may not take it abroad.
  answers:
  - |
    The [Aldous Foundation|retired soloist] donated it to the conservatory.
  - |
    It was a gift from the foundation, which had [purchased it from|sold it to] a former soloist.
  - |
    The Aldous Foundation did. Each year one student gets to [borrow|own] it.
- question: Can I skip a veg box?
  context:
  - |
    You can skip any week by telling us before Sunday midnight. Later requests are charged, and the box goes to a food bank. Skipping more than four weeks running closes the subscription.
  answers:
  - |
    You can skip any week by telling us [before|after] Sunday midnight.
  - |
    Yes, but miss the deadline and you [still pay|pay nothing], with the box being donated.
  - |
    Sure. Skipping [five|three] weeks in a row would end your subscription, though.
- question: What does the guarantor agree to?
  context:
  - |
    The guarantor pays the lender if the borrower misses two consecutive instalments. The guarantor may then recover that money from the borrower. The guarantee gives no ownership of the vehicle.
  answers:
  - |
    The [guarantor pays the lender|lender pays the guarantor] if the borrower misses two consecutive instalments.
  - |
    You step in after two missed payments in a row, and can claim it back from the [borrower|lender].
  - |
    To cover the borrower's missed payments, [without gaining|in return for] a stake in the vehicle.
- question: Can I record the therapy session?
  context:
  - |
    Clients may record individual sessions with the therapist's consent. Group sessions may never be recorded. Therapists do not record any session, but keep written notes that clients can request.
  answers:
  - |
    Clients may record individual sessions [with|without] the therapist's consent.
  - |
    One-to-one, yes, if your therapist agrees. In a group it's ruled out [even if|unless] everyone agrees.
  - |
    Only private sessions, with permission. You can also ask for your therapist's [notes|recordings].
- question: How much antihistamine syrup for my child?
  context:
  - |
    Children aged 2 to 5 take 2.5 ml twice daily. Those aged 6 to 11 take 5 ml twice daily. If a dose is missed, skip it; never double the next one.
  answers:
  - |
    Children aged 2 to 5 take [2.5|5] ml twice daily.
  - |
    A seven-year-old gets [5|2.5] ml two times a day.
  - |
    It's 2.5 or 5 ml depending on age. If you forget one, [just leave it out|double the next one].
- question: Who can open the safe?
  context:
  - |
    Opening the safe takes two people: a manager holding the key and a cashier who knows the code. Managers must not be told the code. Security guards may witness but not take part.
  answers:
  - |
    It takes a manager holding the [key|code] and a cashier.
  - |
    A manager [can't|can] do it alone.
  - |
    A manager and a cashier together, with guards allowed only to [observe|hold the key].
