# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: How can I reach support?
  context:
  - |
    Live chat is staffed around the clock and usually replies in 3 minutes. The phone line is open 9 to 5 on weekdays, with a typical wait of 12 minutes. Billing disputes are handled by phone only.
  answers:
  - |
    Live chat usually replies in [3|12] minutes.
  - |
    On a Sunday night, your way to reach us is [chat|the phone line].
  - |
    To challenge a charge you'll have to [call|use live chat], and that means waiting for a weekday.
- question: Tell me about the mattress trial
  context:
  - |
    The Drift foam mattress has a 100-night trial and a 10-year guarantee. The Haven hybrid has a 200-night trial and a 15-year guarantee. Drift is firm and Haven is soft. Returns are collected free, but only after the first 30 nights.
  answers:
  - |
    The Haven hybrid has a [200|100]-night trial and a 15-year guarantee.
  - |
    You need to keep it for [at least|at most] 30 nights before we'll pick it up.
  - |
    Sleepers who like a harder bed should try the [foam|hybrid] model.
- question: What are the interview stages?
  context:
  - |
    Candidates first have a 20-minute call with a recruiter, then a take-home task, and finally a 90-minute panel. Internal applicants skip the call. The task is paid; travel to the panel is not reimbursed.
  answers:
  - |
    The take-home task comes [before|after] the 90-minute panel.
  - |
    Since you already work here, you won't do the [recruiter call|take-home task].
  - |
    You're compensated for the assignment, and getting to the final round is at [your|our] expense.
- question: Which inhaler do I use when?
  context:
  - |
    The brown inhaler is a preventer: take two puffs every morning, even when you feel well, and rinse your mouth afterwards. The blue one is a reliever for sudden breathlessness. Call the clinic if you need it more than three times a week.
  answers:
  - |
    Take [two|three] puffs of the brown inhaler every morning and rinse your mouth [afterwards|beforehand].
  - |
    When you're suddenly short of breath, reach for the [blue|brown] one.
  - |
    Get in touch if you're relying on the reliever over three times a [week|morning].
- question: Which sleeper cabin should I book?
  context:
  - |
    A couchette holds six people and costs €59 each. A deluxe cabin holds two and costs €145 each; it has its own shower. Breakfast is included in deluxe and costs €8 in a couchette.
  answers:
  - |
    A couchette holds [six|two] people and costs €59 each.
  - |
    The morning meal is [an €8 extra|included] for couchette passengers.
  - |
    For €145 per [person|cabin], deluxe lets you wash in private.
- question: When will my cheque clear?
  context:
  - |
    Cheques deposited at a counter clear in one working day. Those deposited through the app take three, and each may be for no more than $2,000. Foreign cheques are accepted at the counter only.
  answers:
  - |
    Cheques deposited through the app clear in [three working days|one working day].
  - |
    Your $3,500 cheque is [too large|small enough] to pay in on your phone.
  - |
    A cheque from another country has to be [brought in to a teller|deposited through the app].
- question: Can I resit the exam?
  context:
  - |
    Students who score below 40 may resit once, in August, and the resit mark is capped at 50. Those who missed the exam through illness sit it in July with no cap. The £25 fee applies only to August resits.
  answers:
  - |
    Students who score [below|above] 40 may resit once, in [August|July].
  - |
    Because you were sick on the day, you [won't|will] pay the £25.
  - |
    However well you do in the August resit, you can't get more than [50|40].
- question: Who is responsible under these delivery terms?
  context:
  - |
    Under Option A, the buyer collects the goods from the factory and bears all risk in transit. Under Option B, the seller delivers and carries the risk until unloading. In both cases the buyer pays import tax.
  answers:
  - |
    Under Option B, the [seller|buyer] carries the risk until unloading.
  - |
    If goods are damaged on the road under Option A, the loss falls on the [purchaser|seller].
  - |
    Import tax is [never|sometimes] the seller's cost under these two options.
- question: Does the non-compete apply to me?
  context:
  - |
    Directors may not join a competitor for 12 months after leaving, and account managers for 4 months. The restriction applies within 50 miles of head office. It does not apply to anyone made redundant.
  answers:
  - |
    Account managers may not join a competitor for [4|12] months after leaving.
  - |
    As you were laid off in a redundancy, you're [released from|bound by] the clause.
  - |
    A rival job 200 miles from headquarters falls [outside|inside] the restricted area.
- question: How are webhooks retried?
  context:
  - |
    Failed webhooks are retried 8 times over 24 hours. Responses in the 500 range trigger a retry, while those in the 400 range do not, except 429. Events may arrive out of order. Each carries a signature header.
  answers:
  - |
    Failed webhooks are retried [8 times over 24 hours|24 times over 8 hours].
  - |
    If your server answers 404, we [won't|will] send the event again.
  - |
    Delivery order is [not guaranteed|guaranteed], but every event is signed.
- question: How do I reset the earbuds?
  context:
  - |
    Hold the case button for 3 seconds to pair; the light flashes blue. Hold it for 15 seconds to reset, and the light flashes white. A reset erases saved devices but keeps your sound settings.
  answers:
  - |
    Hold the case button for [15|3] seconds to reset the earbuds.
  - |
    A blinking [blue|white] light shows they're ready to connect.
  - |
    Your audio preferences are [preserved|erased] when you reset.
- question: Do you price match?
  context:
  - |
    We match prices from local shops and from brand websites, but not from auction sites. The item must be in stock at the competitor. Members may claim up to 30 days after purchase, and non-members up to 7.
  answers:
  - |
    We match prices from local shops and [brand websites|auction sites].
  - |
    Without a membership, you have [a week|30 days] from buying to ask.
  - |
    If the other store has sold out, your claim [doesn't qualify|still qualifies].
- question: What training budget do I have?
  context:
  - |
    Junior staff have €900 a year for training and senior staff €1,600. Courses under €300 need no approval. Anyone who resigns within six months of a course repays half its cost to the company.
  answers:
  - |
    Senior staff have [€1,600|€900] a year for training.
  - |
    You can book a €200 workshop [without asking anyone|only with approval].
  - |
    Quit three months after a course and [you owe the company|the company owes you] [half|all] of the price.
- question: Should I go to urgent care or the main clinic?
  context:
  - |
    The Riverside walk-in centre treats sprains and cuts without an appointment and has X-ray. The Oakfield clinic manages long-term conditions by appointment only. Riverside's copay is $45; Oakfield's is $20. Neither treats babies under one.
  answers:
  - |
    Riverside treats sprains and cuts [without an|only by] appointment.
  - |
    You'll pay [less|more] at Oakfield, where the copay is $20.
  - |
    A six-month-old can be seen at [neither site|Riverside].
- question: What does the ski pass cover?
  context:
  - |
    The Valley pass covers 14 lifts for CHF 52 a day. The Glacier pass covers 38 lifts for CHF 81 and includes the ski bus. Children under six ski free with a paying adult. Passes are not refunded for bad weather.
  answers:
  - |
    The Valley pass covers [14|38] lifts for CHF 52 a day.
  - |
    Your four-year-old needs [no paid pass|a paid pass] when skiing with you on your adult ticket.
  - |
    If a storm spoils the day, you [lose|get back] what you paid.
- question: What are the fund fees?
  context:
  - |
    The Index Fund charges 0.15% a year and holds 1,400 companies. The Select Fund charges 0.85% and holds 40. Last year the former gained 9% and the latter 6%.
  answers:
  - |
    The Select Fund charges [0.85%|0.15%] a year and holds 40 companies.
  - |
    The cheaper fund did [better|worse] last year.
  - |
    Index investors saw a [9%|6%] rise, with their money spread over far [more|fewer] businesses.
- question: What is the uniform?
  context:
  - |
    Lower school
    - Green sweatshirt required
    - Trainers allowed every day
  - |
    Upper school
    - Navy blazer and tie required
    - Trainers allowed only for sport
    - Tie optional in June and July
  answers:
  - |
    Upper school pupils wear a [navy blazer|green sweatshirt] and tie.
  - |
    In June, older students [may leave off|must wear] the tie.
  - |
    Wearing trainers to ordinary lessons is fine in the [lower|upper] school.
- question: How big can a locker parcel be?
  context:
  - |
    Lockers accept parcels up to 10 kg and hold them for three days. Partner shops accept up to 25 kg and hold them for ten days. Lockers open with a code; shops ask for photo ID.
  answers:
  - |
    Partner shops accept parcels up to [25|10] kg and hold them for [ten|three] days.
  - |
    A 15 kg box is [over|under] the limit for a locker.
  - |
    Bring identification with your picture when collecting from a [shop|locker].
- question: Who fixes what in my flat?
  context:
  - |
    The landlord maintains the boiler, roof and wiring. The tenant replaces light bulbs and looks after the garden. Emergencies must be attended within 24 hours and other repairs within 21 days. Painting needs the landlord's written consent.
  answers:
  - |
    The [landlord|tenant] maintains the boiler, roof and wiring.
  - |
    Mowing and weeding are down to [you as the renter|the landlord].
  - |
    A non-urgent fault has to be dealt with inside [three weeks|24 hours]. You [can't|can] repaint without permission.
- question: Which runner should my CI job use?
  context:
  - |
    Small runners have 2 cores and 8 GB of memory, and jobs time out after 60 minutes. Large runners have 16 cores and 64 GB, with a 180-minute limit. Small runners are free for public repositories; large ones are always billed.
  answers:
  - |
    Small runners have [2 cores and 8 GB|8 cores and 2 GB] of memory.
  - |
    A two-hour build will only finish on a [large|small] runner.
  - |
    Large runners cost money [even when|unless] your repository is public.
- question: When will fibre be installed?
  context:
  - |
    Fibre reaches Northcote in March and Selby Park in September. Installation is free on a 24-month contract and $120 on a rolling one. An adult must be home, and the visit takes about three hours.
  answers:
  - |
    Fibre reaches Selby Park in [September|March].
  - |
    Commit for two years and the setup charge is [waived|$120].
  - |
    Northcote gets connected [ahead of|after] Selby Park. Allow roughly three hours for the visit.
- question: What's the difference between the coffees?
  context:
  - |
    Morning Lark is a light roast from Kenya with berry notes. Night Heron is a dark roast from Sumatra; it is decaffeinated. Lark costs $16 for 250 g, and Heron $19. Subscribers save 10% on either.
  answers:
  - |
    Morning Lark is a light roast from [Kenya|Sumatra] with berry notes.
  - |
    If you're avoiding caffeine, pick the [darker|lighter] roast.
  - |
    Heron costs three dollars [more|less] than Lark.
- question: Who is on call?
  context:
  - |
    Priya covers on-call this week, and Anselm takes over from her on Monday. If the person on call does not respond in 10 minutes, the alert goes to Dagny, the team lead. On-call pays £200 a week.
  answers:
  - |
    On Monday, [Anselm takes over from Priya|Priya takes over from Anselm].
  - |
    An alert left unanswered for ten minutes is passed to [Dagny|Anselm].
  - |
    Priya has the pager right now, which earns her £200 [for the week|a day].
- question: What were my blood results?
  context:
  - |
    Your ferritin rose from 14 in January to 38 in May and is now normal. Vitamin D fell from 61 to 42 and is low. Dr. Ferrant advises stopping the iron tablets and starting vitamin D.
  answers:
  - |
    Your ferritin went from [14 to 38|38 to 14] between January and May.
  - |
    The result that's now below the healthy range is your [vitamin D|ferritin].
  - |
    The doctor says you [no longer need|should keep taking] the iron.
- question: Can I use the lounge?
  context:
  - |
    Business passengers enter the Skyview lounge free and may bring one guest. Economy passengers pay $48 and may stay for up to three hours. Showers are included for everyone, but spa treatments cost extra.
  answers:
  - |
    Economy passengers pay $48 and may stay for [up to|at least] three hours.
  - |
    Flying business, you can take [a companion|three guests] in with you.
  - |
    There's no additional charge for [a shower|a spa treatment].
- question: How do I dispute a payment?
  context:
  - |
    Report fraud within 60 days and we refund you by the next day. For goods that never arrived, contact the merchant before contacting us; you have 120 days, and we decide within six weeks.
  answers:
  - |
    For goods that never arrived, contact the merchant [before|after] contacting us.
  - |
    You have [60|120] days to tell us about a fraudulent charge.
  - |
    Fraud cases are paid back [by the following day|after six weeks].
- question: What are the nursery fees?
  context:
  - |
    The Ducklings room takes babies aged 6 to 23 months at £72 a day, with one adult per three children. The Foxes room takes ages 2 to 4 at £58, with one adult per five. Meals are included; nappies are not.
  answers:
  - |
    The Foxes room costs [£58|£72] a day, with one adult per [five|three] children.
  - |
    The fee covers food, [but not|as well as] nappies.
  - |
    Your three-year-old would join the [Foxes|Ducklings].
- question: What route does the truck take?
  context:
  - |
    Truck 12 loads in Lyon, stops in Turin and finishes in Verona. It drops eight pallets in Turin and the remaining fifteen in Verona. Truck 19 goes directly from Lyon to Basel with twenty pallets.
  answers:
  - |
    Truck 12 drops [eight|fifteen] pallets in Turin.
  - |
    Verona is reached [after|before] Turin on that run.
  - |
    The Basel load travels non-stop on Truck [19|12].
- question: What's the liability cap?
  context:
  - |
    The supplier's liability is capped at $250,000, except for data breaches, where it is unlimited. The customer's liability is capped at $50,000. Claims must be brought within 18 months. Lost profits are not recoverable.
  answers:
  - |
    The [customer's|supplier's] liability is capped at $50,000.
  - |
    There is [no ceiling|a $250,000 ceiling] on what the supplier could owe for a data breach.
  - |
    You have a year and a half to sue, and lost profits are [excluded|included].
- question: Is the old SDK still supported?
  context:
  - |
    SDK v4 receives security fixes until October but no new features. SDK v5 is under active development and needs Node 20 or newer. In v5, connect() was renamed to open(), and callbacks were replaced by promises.
  answers:
  - |
    In v5, [connect() was renamed to open()|open() was renamed to connect()].
  - |
    Node 18 is [too old|recent enough] for v5.
  - |
    Until October, v4 still gets [security patches|new features].
- question: Why was my bill higher?
  context:
  - |
    Your June bill was $94, compared with $61 in May. The difference is a $25 roaming charge and an $8 late fee. We have waived the late fee as a courtesy, but the roaming charge stands.
  answers:
  - |
    Your June bill included a [$25 roaming charge and an $8 late fee|$25 late fee and an $8 roaming charge].
  - |
    You no longer owe the [penalty for paying late|roaming charge].
  - |
    May came to [$61|$94], so June was $33 higher.
- question: Can I get the ring resized?
  context:
  - |
    Gold rings can be resized once for free within 60 days. Titanium rings cannot be resized, but we exchange them. Engraving costs £20 and adds five days; engraved rings are final sale.
  answers:
  - |
    [Gold|Titanium] rings can be resized once for free within 60 days.
  - |
    Once we've inscribed a ring, it's [no longer|still] refundable.
  - |
    If your titanium band doesn't fit, we'll [swap|resize] it.
- question: How do stock options vest?
  context:
  - |
    Options vest over four years, with nothing vesting before the first anniversary. After that they vest monthly. Restricted shares vest quarterly over three years. Leavers have 90 days to exercise vested options and lose unvested ones.
  answers:
  - |
    Restricted shares vest [quarterly|monthly] over [three|four] years.
  - |
    Leave after ten months and you'll have [none|some] of your options vested.
  - |
    When you depart, anything unvested among your options is [forfeited|kept].
- question: What does physio cost with my insurance?
  context:
  - |
    In-network physiotherapy costs you $30 a session for up to 20 sessions a year. Out of network, you pay 60% of the bill and the plan pays 40%. A referral is required only for out-of-network care.
  answers:
  - |
    In-network physiotherapy costs [$30 a session for up to 20|$20 a session for up to 30] sessions a year.
  - |
    Outside the network, [you pay|the plan pays] the larger share.
  - |
    You can see an [in-network|out-of-network] therapist without being referred.
- question: When are the museums free?
  context:
  - |
    The Maritime Museum is closed on Mondays and free on the first Sunday of each month. The Print Gallery is closed on Tuesdays and always free. Photography is allowed in the former, without flash, and banned in the latter.
  answers:
  - |
    The Maritime Museum is closed on [Mondays|Tuesdays].
  - |
    You never have to pay at the [Print Gallery|Maritime Museum].
  - |
    Taking pictures is [not permitted|permitted without flash] at the gallery.
- question: Can my teenager have an account?
  context:
  - |
    The Pocket account is for ages 7 to 12 and must be opened by a parent. The Step account is for ages 13 to 17, who can open it themselves. Daily cash withdrawals are limited to £20 and £100 respectively.
  answers:
  - |
    The Pocket account is for ages 7 to [12|17].
  - |
    At fifteen, your son [can apply on his own|needs a parent to open it].
  - |
    Step lets the holder take out up to [£100|£20] each [day|week].
- question: Who supervises my thesis?
  context:
  - |
    Professor Lindqvist supervises your thesis and Dr. Maro examines it. Send drafts to your supervisor only. The proposal, of up to 2,000 words, is due in February; the thesis, of up to 15,000, is due in August.
  answers:
  - |
    Your thesis is supervised by [Professor Lindqvist|Dr. Maro].
  - |
    Dr. Maro [shouldn't|should] be sent your work in progress.
  - |
    Hand in the proposal in [February|August], keeping it [within|above] 2,000 words.
- question: How do I claim for damaged freight?
  context:
  - |
    Visible damage must be noted before signing the delivery receipt. Hidden damage can be reported within five days, and lost freight within thirty. Standard cover pays $2 per kilo; Full cover pays the invoice value.
  answers:
  - |
    Hidden damage can be reported within [five|thirty] days.
  - |
    Write down any dents you can see [first, then sign|after you sign].
  - |
    With [Standard|Full] cover, compensation depends on weight rather than on what the goods cost.
- question: What is the custody schedule?
  context:
  - |
    The children live with Ms. Varga on weekdays and with Mr. Doyle on weekends. Mr. Doyle pays Ms. Varga $640 a month in support. Trips abroad need the other parent's consent; domestic trips need only notice.
  answers:
  - |
    [Mr. Doyle pays Ms. Varga|Ms. Varga pays Mr. Doyle] $640 a month in support.
  - |
    Saturdays and Sundays are spent with [Mr. Doyle|Ms. Varga].
  - |
    For a holiday within the country, it's [enough|not enough] to inform the other parent.
- question: What does the sync command do?
  context:
  - |
    The push command copies files from your laptop to the bucket, and pull does the reverse. Neither deletes anything unless you add --prune. Hidden files are skipped by default. Use --dry-run to preview changes.
  answers:
  - |
    Neither command deletes anything [unless|if] you add --prune.
  - |
    To download the bucket's contents to your machine, run [pull|push].
  - |
    Out of the box, hidden files are [left out|copied too].
- question: Which dishwasher programme should I use?
  context:
  - |
    Eco runs at 50°C for 195 minutes and uses 9 litres. Intensive runs at 70°C for 130 minutes and uses 15 litres. Quick takes half an hour but does not dry the dishes.
  answers:
  - |
    Intensive runs at [70°C|50°C] for 130 minutes.
  - |
    Eco takes [longer|less time] than Intensive and needs [less|more] water.
  - |
    Plates come out [wet|dry] from the 30-minute cycle.
- question: Is the refurbished laptop worth it?
  context:
  - |
    Grade A laptops have no visible marks and at least 90% battery health. Grade B ones may have scratches and have at least 80%. Grade A carries a two-year warranty and Grade B one year. A charger is included with both.
  answers:
  - |
    Grade B laptops have at least [80%|90%] battery health.
  - |
    The warranty is twice as long on Grade [A|B].
  - |
    You [won't|will] need to buy a charger separately.
- question: What's the relocation package?
  context:
  - |
    Staff moving more than 100 km receive a $5,000 allowance and 30 days of housing. International movers receive $12,000 and 60 days. Visa fees are paid by the company, but pet transport is not.
  answers:
  - |
    Staff moving [more|less] than 100 km receive a $5,000 allowance.
  - |
    Coming from another country, you'll be housed for [60|30] days.
  - |
    We pick up the cost of [your visa|transporting your pet].
- question: How do I give my dog the tablets?
  context:
  - |
    Give Biscuit the white antibiotic tablet twice a day for ten days, and finish the course even if he seems better. Give the pink painkiller once a day for four days. Stop the latter if he vomits.
  answers:
  - |
    Give the white antibiotic [twice|once] a day for [ten|four] days.
  - |
    If Biscuit throws up, discontinue the [pink|white] pill.
  - |
    Carry on with the antibiotic to the end, [even if|unless] he looks recovered.
- question: What pitches does the campsite have?
  context:
  - |
    Lakeside pitches cost €34 and have electricity. Forest pitches cost €22 and have none. Campfires are allowed by the lake only. Lakeside is open from April to October, and Forest from June to August.
  answers:
  - |
    Forest pitches are open from June to [August|October].
  - |
    You [can't|can] light a fire at a woodland pitch.
  - |
    For a power hookup, book [Lakeside|Forest] at €34.
- question: What do card readers cost my shop?
  context:
  - |
    In-person payments cost 1.4% and online payments 2.6%. Payouts arrive in two days for free, or instantly for an extra 1%. Chargebacks cost $18, which we return if you win the dispute.
  answers:
  - |
    Online payments cost [2.6%|1.4%] of the amount.
  - |
    Waiting two days for your money [avoids|incurs] the 1% surcharge.
  - |
    You get the $18 back when a chargeback is decided [in your favour|against you].
- question: Which language course fits me?
  context:
  - |
    The evening Spanish course meets twice a week for 12 weeks, with up to 16 students. The intensive course meets daily for 3 weeks, with up to 8. Beginners may join the evening course only.
  answers:
  - |
    The evening course meets twice a week for [12|3] weeks.
  - |
    As you've never studied Spanish, the intensive option is [closed|open] to you.
  - |
    The cap on class size is [lower|higher] on the intensive course.
- question: What temperature must the cargo be kept at?
  context:
  - |
    Vaccines travel at 2 to 8°C and must never be frozen. Tablets travel at 15 to 25°C. Loggers record every five minutes, and any excursion longer than 30 minutes means the load is quarantined.
  answers:
  - |
    Vaccines travel at 2 to [8|25]°C.
  - |
    The load is set aside if it's out of range for [over|under] half an hour.
  - |
    Tablets are shipped [warmer|colder] than vaccines, with a reading taken every [five|30] minutes.
- question: What is the status of our trademarks?
  context:
  - |
    The name FERNLIGHT was registered in Canada in 2021 and is pending in Japan. The leaf logo was refused in Canada but registered in Japan. Moss & Co. has opposed our Japanese name application.
  answers:
  - |
    The name FERNLIGHT is [pending|registered] in Japan.
  - |
    Canada [turned down|accepted] the leaf logo.
  - |
    In Japan, [Moss & Co. is challenging our|we are challenging Moss & Co.'s] filing for the name.
- question: What are the queue settings?
  context:
  - |
    {"queue": "emails", "workers": 4, "max_retries": 10, "ordered": false, "retention_days": 3}
  - |
    {"queue": "payments", "workers": 12, "max_retries": 2, "ordered": true, "retention_days": 14, "owner": "billing team"}
  answers:
  - |
    The emails queue has [4 workers and up to 10 retries|10 workers and up to 4 retries].
  - |
    Messages keep their sequence in the [payments|emails] queue only.
  - |
    Payment messages are stored for [two weeks|three days].
