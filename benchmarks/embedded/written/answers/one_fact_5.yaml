# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: Is my heater part of the recall?
  context:
  - |
    The recall covers Ember 2 heaters made before June 2023, whose plugs can overheat. Stop using them and we will send a free replacement. Ember 3 heaters are safe, though they need a software update to fix the timer.
  answers:
  - |
    The recall covers Ember 2 heaters made [before|after] June 2023, because their [plugs|timers] can overheat.
  - |
    Good news: as you own an Ember 3, you [can go on|should stop] using it.
  - |
    Owners of a recalled unit get [a new one at no cost|a software update].
- question: which monitor for photo editing
  context:
  - |
    The Vista 27 has a 4K panel at 60 Hz and charges laptops over USB-C. The Rally 32 has a 1440p panel at 165 Hz and built-in speakers. The former is colour-calibrated at the factory and costs $480; the latter costs $390.
  answers:
  - |
    The Vista 27 has a 4K panel at [60|165] Hz and costs [$480|$390].
  - |
    The [Vista|Rally] arrives with its colours already tuned, and it can power your laptop too.
  - |
    You'd spend $90 [less|more] on the Rally, which refreshes faster and has its own speakers.
- question: Which health plan should I enrol in?
  context:
  - |
    The Core plan costs $60 per paycheck and has a $3,000 deductible. The Choice plan costs $145 and has a $750 deductible. Only Core comes with a savings account, to which the company adds $500 a year.
  answers:
  - |
    The Core plan costs $60 per [paycheck|year] and has a [$3,000|$750] deductible.
  - |
    Choice takes more out of your pay, and its deductible is [lower|higher].
  - |
    Pick Choice and you [miss out on|also receive] the employer's $500 contribution.
- question: How much fever syrup can my child have?
  context:
  - |
    Children aged 2 to 5 take 5 ml of Febrinol, and those aged 6 to 11 take 10 ml. Leave at least six hours between doses and give at most three a day. Do not give it to under-twos unless a doctor advises it.
  answers:
  - |
    Leave at least [six hours between doses and give at most three|three hours between doses and give at most six] a day.
  - |
    For your four-year-old, the right amount each time is [5|10] ml.
  - |
    A one-year-old should have it only [on|without] a doctor's advice.
- question: What are the island ferry times?
  context:
  - |
    The fast catamaran leaves Skerry at 8:10 and reaches Holm at 8:55; it takes foot passengers only. The car ferry leaves at 9:30 and arrives at 11:15. In winter the catamaran is suspended, while the ferry keeps running.
  answers:
  - |
    The car ferry leaves Skerry at [9:30|8:10] and arrives at 11:15.
  - |
    You [can't|can] take your vehicle on the 45-minute crossing.
  - |
    During the winter months, the [slower|faster] of the two boats is the only one sailing.
- question: Can I withdraw from my term deposit?
  context:
  - |
    Breaking a 6-month deposit early costs 30 days of interest, and breaking a 24-month deposit costs 120 days. The penalty is waived if the holder dies. At maturity, deposits renew automatically unless you instruct us within ten days.
  answers:
  - |
    Breaking a 24-month deposit early costs [120|30] days of interest.
  - |
    Say nothing when the term ends and your money is [reinvested|paid out].
  - |
    The early-exit charge [doesn't apply|still applies] when the account holder has passed away.
- question: What can I bring into the exam?
  context:
  - |
    Paper 1 lasts 90 minutes and calculators are banned. Paper 2 lasts two hours; calculators are allowed and a formula sheet is provided. Phones must be handed in before both. Water is permitted in clear bottles without labels.
  answers:
  - |
    Water is permitted in clear bottles [without|with] labels, and phones must be handed in.
  - |
    You'll be doing the arithmetic unaided by a calculator in the [shorter|longer] paper.
  - |
    For Paper 2, the formulas are [given to you|yours to bring], and you have [120|90] minutes.
- question: What do pallets cost to store?
  context:
  - |
    Ambient storage costs €9 per pallet per week, and frozen storage €21. Receiving is included, but dispatch is €4 extra per pallet. The minimum term is one month for ambient and three months for frozen.
  answers:
  - |
    Frozen storage costs €21 per pallet per [week|month], with a minimum term of three months.
  - |
    You pay a handling charge when goods [leave|arrive], on top of the storage rate.
  - |
    A six-week booking meets the minimum for [ambient|frozen] goods only.
- question: When do I get my rental deposit back?
  context:
  - |
    The agent must return the deposit within 21 days after move-out, with an itemised list of deductions. Deductions are allowed for damage and unpaid rent, but not for normal wear. The tenant then has 14 days to object.
  answers:
  - |
    The agent must return the deposit within [21|14] days after move-out.
  - |
    Ordinary scuffs from everyday living [can't|can] be taken out of your deposit.
  - |
    If you disagree with the deductions, you have two weeks to say so. Rent arrears [are|aren't] a valid reason to hold money back.
- question: How does the cache behave?
  context:
  - |
    Images are cached at the edge for seven days and HTML for five minutes. Requests with a cookie bypass the cache. Purging a single URL is instant and free; a full purge takes about two minutes and is limited to ten a day.
  answers:
  - |
    HTML is cached for five [minutes|days], and requests [with|without] a cookie bypass the cache.
  - |
    Pictures stay at the edge far [longer|more briefly] than pages do.
  - |
    Clearing [one address|the whole cache] takes effect straight away and costs nothing.
- question: How do I skip a meal kit box?
  context:
  - |
    Boxes arrive on Mondays. You can skip a week at no charge until Wednesday midnight of the week before; after that the box is billed. The two-person box is $58 and the family box $96. Delivery is free on the latter and $8 otherwise.
  answers:
  - |
    You can skip a week at no charge until [Wednesday|Monday] midnight of the week before.
  - |
    Including delivery, a box for two comes to [$66|$58].
  - |
    Trying to skip on the Friday before delivery is too late, so the box is [charged|free].
- question: Which grill should I get for a balcony?
  context:
  - |
    The Cinder is a charcoal grill that feeds eight and needs 25 minutes to heat. The Volt is electric, feeds four and heats in 7 minutes. It is approved for balconies, whereas the Cinder is for gardens only.
  answers:
  - |
    The Volt is electric, feeds [four|eight] and heats in 7 minutes.
  - |
    Go with the [electric|charcoal] model, since it's the only one cleared for use on a balcony.
  - |
    The Cinder cooks for twice as many people but is [slower|quicker] to get going.
- question: How do I raise a grievance?
  context:
  - |
    Raise a grievance with your manager, unless it concerns them, in which case go to HR. A hearing is held within 10 days. You may bring a colleague or union representative, but not a lawyer. Appeals must be lodged within 5 days.
  answers:
  - |
    A hearing is held within [10|5] days, and you may bring a [colleague|lawyer].
  - |
    Because the complaint is about your own boss, take it to [HR|your manager].
  - |
    Someone from your union [is allowed|is not allowed] to sit in with you.
- question: What therapy options are there?
  context:
  - |
    Group therapy runs for eight weeks, has a two-week wait and accepts self-referrals. Individual therapy runs for twelve sessions and has a four-month wait. It requires a GP referral. Both are free of charge.
  answers:
  - |
    Group therapy runs for [eight|twelve] weeks and has a two-[week|month] wait.
  - |
    You can sign yourself up for [the group|one-to-one sessions] without seeing a GP first.
  - |
    Neither costs anything, but the queue for one-to-one help is [longer|shorter].
- question: What do the resort packages include?
  context:
  - |
    Half board includes breakfast and dinner, with drinks charged separately. All-inclusive adds lunch and drinks, except champagne. Kayaks are free for all guests, while diving costs $85 per trip.
  answers:
  - |
    Half board includes breakfast and [dinner|lunch], with drinks charged separately.
  - |
    On all-inclusive, [you'd still pay for|you wouldn't pay for] a bottle of champagne.
  - |
    Whichever package you book, [paddling a kayak|going diving] won't cost you a cent.
- question: How does cashback work on my card?
  context:
  - |
    The card pays 3% back on groceries, 2% on fuel and 1% on everything else. Grocery cashback is capped at $15 a month. Rewards are credited every January, and they are forfeited if you close the card earlier.
  answers:
  - |
    The card pays [3% back on groceries and 2%|2% back on groceries and 3%] on fuel.
  - |
    Supermarket food shopping can earn you [no more than|no less than] $15 each month.
  - |
    Cancel the card in November and you [lose|keep] the rewards that haven't been credited yet.
- question: Where can I study abroad?
  context:
  - |
    The Kyoto exchange lasts one semester and is taught in English. The Montreal exchange lasts a full year and requires B2 French. Students pay tuition to their home university, not the host. Housing is guaranteed only in Kyoto.
  answers:
  - |
    The Montreal exchange lasts [a full year|one semester] and requires B2 French.
  - |
    Your fees continue to go to [your own|the host] university while you're away.
  - |
    You can count on being given somewhere to live if you choose [Kyoto|Montreal].
- question: How did the carriers perform?
  context:
  - |
    Last quarter, Redwing delivered 96% of parcels on time and damaged 0.8%. Tortuga delivered 89% on time and damaged 0.2%. Redwing charges $7.10 per parcel and Tortuga $5.60.
  answers:
  - |
    Tortuga delivered [89%|96%] of parcels on time and damaged 0.2%.
  - |
    Redwing was more punctual, and it broke things [more|less] often.
  - |
    The [cheaper|costlier] carrier had the better record on damage.
- question: What royalties does the author get?
  context:
  - |
    The publisher pays the author 10% on hardbacks and 25% on ebooks, twice a year. The $8,000 advance is non-refundable unless the manuscript is never delivered. The author keeps film rights, and the publisher holds translation rights.
  answers:
  - |
    The publisher pays the author [10%|25%] on hardbacks, twice a [year|month].
  - |
    A studio wanting to adapt the book would need rights held by the [author|publisher].
  - |
    Once you've handed in the manuscript, the $8,000 is [yours to keep|refundable].
- question: Are these collection types thread-safe?
  context:
  - |
    FastMap is not thread-safe and does not keep insertion order. SafeMap locks on every write, which makes it about three times slower. It preserves order and rejects null keys, which FastMap accepts.
  answers:
  - |
    SafeMap locks on every write, which makes it about three times [slower|faster].
  - |
    Using null as a key works in [FastMap|SafeMap] only.
  - |
    With FastMap, you [can't|can] rely on entries coming back in the sequence you added them.
- question: Can I keep my number when I switch?
  context:
  - |
    Ask your old provider for a transfer code, then give it to us. The code is valid for 30 days. Mobile numbers move in one working day, and landlines in ten. Do not cancel your old service before the move completes.
  answers:
  - |
    Get the transfer code from [your old provider and give it to us|us and give it to your old provider]. It is valid for 30 days.
  - |
    Keep your current service [running|cancelled] until the number has come across.
  - |
    A home phone number takes [ten working days|one working day] to switch over.
- question: Which houseplant is safe with cats?
  context:
  - |
    The parlour palm is safe for pets, tolerates shade and needs water weekly. The jade plant needs bright sun and water once a month. It is toxic to cats. The palm costs £18 and the jade £11.
  answers:
  - |
    The jade plant needs bright sun and water once a [month|week].
  - |
    With a cat at home, choose the [palm|jade], which also copes with a dim room.
  - |
    The pet-friendly option is [£18|£11] and wants watering [more|less] often than the other.
- question: What commuting benefits do we have?
  context:
  - |
    The company pays 75% of a monthly transit pass. Cyclists instead get €30 a month. Parking costs staff €50 a month, but is free for electric cars. You may claim only one commuting benefit at a time.
  answers:
  - |
    Cyclists get [€30|€50] a month, and you may claim only one benefit at a time.
  - |
    Your own share of a transit pass works out at [a quarter|three quarters] of its price.
  - |
    Driving an EV means the parking fee is [waived|charged].
- question: How do I get my medical records?
  context:
  - |
    Electronic copies of your records are free and sent within five days. Paper copies cost $15 and take three weeks. Parents may request records for children under 14; older children must consent in writing.
  answers:
  - |
    Paper copies cost $15 and take three [weeks|days].
  - |
    To see your sixteen-year-old's file, you [need|don't need] their written permission.
  - |
    The digital route is quicker and costs [nothing|$15].
- question: My train was delayed, can I claim?
  context:
  - |
    Delays of 30 to 59 minutes earn a 50% refund, and delays of an hour or more a full refund. Claims must be made within 28 days. Delays caused by strikes qualify, but those caused by planned engineering works do not.
  answers:
  - |
    Delays of 30 to 59 minutes earn a [50%|full] refund if you claim within 28 days.
  - |
    Arriving 75 minutes late because of a strike gets you [all|half] of your fare back.
  - |
    Nothing is payable when the hold-up was due to [scheduled track work|a strike].
- question: What do I need to open a business account?
  context:
  - |
    Sole traders need photo ID and are usually approved in one day. Limited companies also need a certificate of incorporation and are approved in about five. Banking is free for the first 18 months, then £7 a month.
  answers:
  - |
    Banking is free for the first [18 months, then £7|7 months, then £18] a month.
  - |
    As a sole trader, you [won't|will] be asked for incorporation papers.
  - |
    A limited company should expect a decision in roughly [five days|one day].
- question: Who won the science fair?
  context:
  - |
    Team Comet won the science fair with a water filter, ahead of Team Fern's solar oven. Team Basalt came third but took the audience prize. The winners receive $300 and go to the regional final in April.
  answers:
  - |
    Team Comet won the science fair with a [water filter|solar oven].
  - |
    Fern finished [above|below] Basalt, although the crowd's favourite was [Basalt|Comet].
  - |
    The students heading to April's regional final are from Team [Comet|Fern].
- question: What paperwork is needed for export?
  context:
  - |
    Every export needs a commercial invoice. A certificate of origin is required for textiles and optional for machinery. Wooden crates must be heat-treated, but plastic ones are exempt. Submit documents 48 hours before the vessel departs.
  answers:
  - |
    A certificate of origin is [required|optional] for textiles, and documents are due 48 hours [before|after] departure.
  - |
    You can skip the heat treatment when your crates are made of [plastic|wood].
  - |
    To ship machinery, you must have [a commercial invoice|a certificate of origin].
- question: How do shareholder votes work?
  context:
  - |
    Class A shares carry ten votes each and are held by the founders. Class B shares carry one vote and receive dividends first. Ordinary decisions need more than 50% of votes; selling the company needs at least 75%.
  answers:
  - |
    Class [A|B] shares carry ten votes each and are held by the founders.
  - |
    With 60% of the votes in favour, a sale of the business would [fail|pass].
  - |
    When profits are distributed, Class B holders are paid [ahead of|after] Class A.
- question: What do the exit codes mean?
  context:
  - |
    The linter exits with 0 when it finds nothing, 1 when it finds errors and 2 when the config is invalid. Warnings alone do not change the exit code unless --strict is set. Reports go to stdout and logs to stderr.
  answers:
  - |
    The linter exits with [2|1] when the config is invalid.
  - |
    [Without|With] --strict, a run that produces only warnings still returns 0.
  - |
    To capture the findings report, redirect [standard output|stderr].
- question: How do I charge the car at home?
  context:
  - |
    A wall socket charges the Aria in 22 hours, and our home charger does it in 7. Public rapid chargers go from 10% to 80% in 35 minutes. The socket cable is included; the home charger costs $900 extra.
  answers:
  - |
    Our home charger fills the Aria in [7|22] hours, while rapid chargers go from 10% to 80% in 35 minutes.
  - |
    You [don't have to|have to] buy anything more to plug into an ordinary outlet.
  - |
    Spending $900 on the home unit [shortens|lengthens] a charge by 15 hours.
- question: Can I rent or buy the textbook?
  context:
  - |
    Renting the chemistry textbook costs $38 a semester, and it must be returned by 20 December. Buying it new costs $120 and includes the homework code. Renters pay $45 for that code. Highlighting is allowed in rentals, but writing is not.
  answers:
  - |
    Renting the textbook costs [$38|$45] a semester, and it must be returned by 20 December.
  - |
    The homework code comes bundled only if you [purchase a new copy|rent].
  - |
    You're free to [use a highlighter|write notes] in a rented book.
- question: What changed in the reorganisation?
  context:
  - |
    From 1 July, the Analytics team moves from Marketing to Finance. Design stays in Marketing. Helena Strand replaces Osric Vane as head of Analytics, and he becomes an adviser. No jobs are being cut.
  answers:
  - |
    From 1 July, Analytics moves from [Marketing to Finance|Finance to Marketing].
  - |
    Osric Vane [is succeeded by|succeeds] Helena Strand at the top of Analytics.
  - |
    Nobody is being laid off, and the designers [remain where they are|move to Finance].
- question: How do I look after the wound?
  context:
  - |
    Stitches on the face are removed after 5 days, and those on the leg after 12. Dissolving stitches need no removal. Keep the wound dry for the first two days. Mild itching is normal, but spreading redness needs a same-day call.
  answers:
  - |
    Stitches on the leg are removed after [12|5] days.
  - |
    A slight itch is nothing to worry about; phone us that day if [the red area grows|it itches mildly].
  - |
    If yours are the dissolving kind, you [won't|will] have to get them taken out.
- question: Where should I park at the airport?
  context:
  - |
    Short Stay
    - £32 a day
    - Two-minute walk to the terminal
    - Height limit 2 m
  - |
    Long Stay
    - £11 a day
    - Free shuttle every 15 minutes
    - No height limit
    - Booking required
  answers:
  - |
    Long Stay costs [£11|£32] a day, with a free shuttle every [15|two] minutes.
  - |
    Your 2.4 m camper will only fit in [Long|Short] Stay.
  - |
    You [can't|can] just show up at the cheaper car park without a reservation.
- question: What's the contactless limit?
  context:
  - |
    Contactless card payments are limited to €50 each, and a PIN is requested after every five. Phone payments have no limit because they use your fingerprint. You can lower the card limit in the app, but not raise it.
  answers:
  - |
    Contactless [card|phone] payments are limited to €50 each.
  - |
    For a €120 purchase, tapping your [phone|card] will work.
  - |
    The app only lets you adjust the card's cap [downwards|upwards].
- question: When are the summer camps?
  context:
  - |
    Art camp runs from 7 to 11 July and ends at 3 pm each day. Sailing camp runs from 21 to 25 July and ends at 5 pm. It is only for children who can swim 50 metres. A second sibling gets 15% off either.
  answers:
  - |
    Art camp runs from 7 to [11|25] July and ends at 3 pm each day.
  - |
    A child who can't swim [may not|may] join the sailing week.
  - |
    Pickup is two hours [later|earlier] for sailing than for art.
- question: Can I change the delivery address?
  context:
  - |
    Before dispatch, the address can be changed for free. After dispatch, only the sender can redirect a parcel, at a cost of $12 and one extra day. The recipient can still choose a different date. International parcels cannot be redirected.
  answers:
  - |
    [Before|After] dispatch, the address can be changed for free.
  - |
    Once it's on its way, rerouting has to be requested by the person [who shipped it|receiving it].
  - |
    As the recipient, you [are still able|are no longer able] to pick another delivery day after it ships.
- question: What does the franchise cost?
  context:
  - |
    The franchisee pays a $30,000 entry fee, a 6% royalty and a 2% marketing levy. The franchisor provides training and chooses suppliers. The franchisee hires staff. The entry fee is refundable only if no site is found within a year.
  answers:
  - |
    The franchisee pays a [6% royalty and a 2%|2% royalty and a 6%] marketing levy.
  - |
    Running the outlet, you pick your own [employees|suppliers].
  - |
    If a location is secured within twelve months, the $30,000 is [not returned|returned].
- question: How do feature flags roll out?
  context:
  - |
    The new-search flag is on for 20% of users in Europe and off elsewhere. The dark-mode flag is on for everyone except enterprise accounts. Mira's team owns the first flag and Joaquin's team the second.
  answers:
  - |
    Dark mode is on for everyone [except|including] enterprise accounts.
  - |
    A customer in Brazil [won't|will] see the new search, which reaches one in five European users.
  - |
    Questions about dark mode belong with [Joaquin's|Mira's] team.
- question: There's no water, what's going on?
  context:
  - |
    A burst main has cut water to Elm Road until about 6 pm. Quarry Lane has low pressure but its water is safe to drink. When supply returns, Elm Road residents should boil water for 24 hours. Bottled water is available at the library.
  answers:
  - |
    A burst main has cut water to [Elm Road|Quarry Lane] until about 6 pm.
  - |
    On Quarry Lane the flow is weak, and you [don't need to|need to] boil what comes out.
  - |
    If you live on Elm Road, boil your tap water for a full day [after|before] it comes back on.
- question: How does pay in instalments work?
  context:
  - |
    Pay in 4 splits orders of $40 to $600 into fortnightly payments with no interest. Monthly Finance covers orders of $300 to $5,000 at 14% and requires a credit check. Pay in 4 does not.
  answers:
  - |
    Pay in 4 splits orders of $40 to [$600|$5,000] into [fortnightly|monthly] payments.
  - |
    Your $900 order can be spread out only with the plan that [charges interest|is interest-free].
  - |
    We won't look into your credit if you choose [Pay in 4|Monthly Finance].
- question: Can I accept a gift from a supplier?
  context:
  - |
    Staff may keep gifts worth under £50 without declaring them. Gifts of £50 to £200 must be declared, and anything higher refused. Cash is never acceptable. Procurement staff may accept no gifts at all.
  answers:
  - |
    Most staff may keep gifts worth under [£50|£200] without declaring them.
  - |
    Because you work in procurement, even a £10 box of chocolates has to be [turned down|declared and kept].
  - |
    A £300 watch must be [declined|declared and can then be kept], and money is never OK.
- question: Which hearing aid is rechargeable?
  context:
  - |
    The Clarion sits behind the ear, recharges overnight and suits severe hearing loss. The Murmur sits inside the canal and uses batteries that last five days. It suits mild loss only. The Clarion costs $1,900 a pair and the Murmur $2,400.
  answers:
  - |
    The Clarion sits [behind the ear|inside the canal] and costs $1,900 [a pair|each].
  - |
    You'd be swapping batteries every five days with the [Murmur|Clarion].
  - |
    For severe loss, the suitable device is also the [less|more] expensive one.
- question: What's on the itinerary?
  context:
  - |
    The tour begins with three nights in Seville, continues by train to Córdoba for one night, and ends with two nights in Granada, reached by coach. The palace ticket in Granada is included; the flamenco show in Seville is optional and costs €35.
  answers:
  - |
    The tour has [three nights in Seville and two|two nights in Seville and three] in Granada.
  - |
    You'll see Córdoba [before|after] Granada, arriving there by rail from Seville.
  - |
    Budget an additional €35 if you fancy the [flamenco|palace].
- question: Is this text from the bank real?
  context:
  - |
    Our texts come from the name ALDERBANK and never contain links. Our emails may contain links, but they always show your postcode. We may ask for your date of birth on the phone; we never ask for your PIN.
  answers:
  - |
    Our [texts|emails] never contain links, and we never ask for your PIN.
  - |
    A caller who wants your [PIN|date of birth] is definitely not from the bank.
  - |
    An email [lacking|showing] your postcode cannot have come from us.
- question: Can students borrow laptops?
  context:
  - |
    Day-loan laptops must be back by 8 pm and stay on campus. Term-loan laptops can go home and are reserved for bursary students. Late returns cost £5 an hour for the former and £10 a day for the latter.
  answers:
  - |
    Returning a day-loan laptop late costs £5 [an hour|a day].
  - |
    Without a bursary, you [can't|can] get one of the machines that may be taken home.
  - |
    If you borrow one just for the day, keep it [on university grounds|at home] and hand it in by eight in the evening.
- question: When is each vehicle serviced?
  context:
  - |
    Diesel vans are serviced every 20,000 km, and electric vans every 35,000 km. Drivers check tyres daily, while mechanics check brakes monthly. Van 7 is in the workshop until Thursday, and Van 3 is covering its route.
  answers:
  - |
    Electric vans are serviced every [35,000|20,000] km.
  - |
    [Van 3 is standing in for Van 7|Van 7 is standing in for Van 3] until the repair ends on Thursday.
  - |
    As a driver, your everyday job is to inspect the [tyres|brakes].
- question: Do I need a permit to build?
  context:
  - |
    Sheds under 15 square metres need no permit unless they have plumbing. Extensions always need one, which costs $450 and takes eight weeks. Fence permits cost $60 and are needed only above 1.8 metres.
  answers:
  - |
    Sheds under 15 square metres need no permit [unless|even if] they have plumbing.
  - |
    You can put up a 1.5 metre fence [without applying|once you have a permit].
  - |
    Approval for adding an extension costs [$450|$60], and you'll wait eight weeks for it.
- question: What does the vulnerability affect?
  context:
  - |
    The path traversal bug affects Tarnish 2.0 to 2.6 and is fixed in 2.7. The memory leak affects 1.4 to 1.9 and will not be fixed. The former is rated critical and can be exploited without logging in; the latter is rated low.
  answers:
  - |
    The path traversal bug affects Tarnish [2.0|1.4] to 2.6 and is fixed in 2.7.
  - |
    An attacker [needs no|needs an] account to abuse the critical flaw.
  - |
    No patch is coming for the [memory leak|path traversal bug].
