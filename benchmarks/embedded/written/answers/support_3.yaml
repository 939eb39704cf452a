# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: Do I have to refuel the van?
  context:
  - |
    Diesel vans must come back with a full tank or a £25 surcharge applies. Electric vans need at least 20% charge. Tolls are billed to the driver after the rental.
  answers:
  - |
    [Diesel|Electric] vans must come back full or a £25 surcharge applies.
  - |
    Top up a diesel. An electric one returned half charged is [fine|below the minimum].
  - |
    Yes if it's diesel. Road tolls are [charged to you later|included in the rental].
- question: Who found the mislabelled batch?
  context:
  - |
    A retailer alerted the dairy that some almond yoghurt was labelled as plain. The dairy notified the regulator and recalled batch 52. Other batches are unaffected.
  answers:
  - |
    [A retailer alerted the dairy|The dairy alerted a retailer], and batch 52 was recalled.
  - |
    A shop spotted [almond yoghurt in plain packaging|plain yoghurt in almond packaging].
  - |
    A retailer raised it, and the [dairy|regulator] pulled [just one batch|every batch].
- question: Can I keep bees on the roof?
  context:
  - |
    Residents may keep up to two hives on the roof with the board's approval. Hives are not allowed on balconies. The keeper, not the building, is liable for any stings or damage.
  answers:
  - |
    Residents may keep up to two hives on [the roof|a balcony] with the board's approval.
  - |
    Yes, if the board agrees, and [you answer|the building answers] for any harm they cause.
  - |
    With permission, yes; a third hive would be [over|within] the limit.
- question: How does the school laptop scheme handle damage?
  context:
  - |
    The school pays for the first accidental repair each year. Parents pay for any further repairs and for lost chargers. Families must not use outside repair shops.
  answers:
  - |
    [The school pays|Parents pay] for the first accidental repair each year.
  - |
    A second accident in the same year is at [your|the school's] expense.
  - |
    One mishap a year is covered. [Don't take|Take] the laptop to an outside shop.
- question: When can I dive after flying, or fly after diving?
  context:
  - |
    Our guests may dive on the day they land. After the last dive, they must wait at least 24 hours before flying. Snorkelling carries no waiting time.
  answers:
  - |
    You must wait at least 24 hours [after diving before flying|after flying before diving].
  - |
    Going down on arrival day is [fine|forbidden].
  - |
    Leave a full day between your final dive and your plane. That rule [doesn't extend|extends] to snorkelling.
- question: Does the agent get commission if I find the buyer myself?
  context:
  - |
    Under sole agency, no commission is due if the owner finds the buyer privately. Under sole selling rights, commission is due whoever finds the buyer. It is paid on completion.
  answers:
  - |
    Under [sole agency|sole selling rights], no commission is due if you find the buyer privately.
  - |
    With sole selling rights you pay [regardless|only if the agent finds the buyer].
  - |
    That depends on the contract. Anything owed falls due [when|before] the sale completes.
- question: Can I bring a cake to the trampoline party?
  context:
  - |
    Outside food is not allowed, apart from a birthday cake. Candles are fine but sparklers are prohibited. Grip socks are included in the party price, and food must be eaten after jumping.
  answers:
  - |
    Outside food is not allowed, [apart from|including] a birthday cake.
  - |
    Yes, and you can top it with [candles|sparklers].
  - |
    You can. The children [bounce first and eat later|eat first and bounce later].
- question: Who can see my survey answers?
  context:
  - |
    Individual answers are seen only by the external survey firm. Managers receive team averages when at least five people respond. Taking part is voluntary, and names are never shared.
  answers:
  - |
    Individual answers are seen only by [the external survey firm|managers].
  - |
    Your boss gets just averages, and only with five or [more|fewer] replies.
  - |
    Just the outside firm. You're [free to opt out|obliged to take part].
- question: What's the rule for hot work on site?
  context:
  - |
    The site manager issues hot work permits to welders each morning. A fire watcher must remain for one hour after welding ends. The welder cannot act as their own fire watcher.
  answers:
  - |
    [The site manager issues permits to welders|Welders issue permits to the site manager] each morning.
  - |
    Get a permit, and have [someone else keep|the welder keep] watch for fire.
  - |
    The fire watch [continues for an hour after|ends an hour before] the job finishes.
- question: Will my gift card expire?
  context:
  - |
    Purchased gift cards never expire. Promotional cards expire after 90 days. Lost cards are replaced only with the original receipt, and neither type can be used to buy alcohol.
  answers:
  - |
    [Purchased|Promotional] gift cards never expire.
  - |
    If it came from a promotion, it's [worthless|still usable] after 90 days.
  - |
    Not one you paid for. Should you lose it, the receipt is [essential|unnecessary] for a replacement.
- question: Who pays for the interpreter at the clinic?
  context:
  - |
    The clinic provides interpreters at no cost to patients. Request one at least two days ahead. Adult relatives may interpret if the patient prefers, but children may not.
  answers:
  - |
    The clinic provides interpreters at no cost. Request one at [least|most] two days ahead.
  - |
    You [won't be|will be] billed for it.
  - |
    We do. If you'd rather, your [grown-up sister|ten-year-old] can translate instead.
- question: Can I paint my front door?
  context:
  - |
    Owners in the old quarter must use a colour from the heritage chart. Elsewhere on the estate, any colour is allowed. Replacing a door needs committee consent in both areas.
  answers:
  - |
    Owners [in|outside] the old quarter must use a colour from the heritage chart.
  - |
    Outside the old quarter, the shade is [up to you|set by the committee].
  - |
    Yes, but fitting a new door takes permission [across the whole estate|only in the old quarter].
- question: How do I move my number to you?
  context:
  - |
    Get a transfer code from your old provider and give it to us. Do not cancel your old plan first, or the number will be lost. The old plan ends automatically after the transfer.
  answers:
  - |
    Get a transfer code from [your old provider and give it to us|us and give it to your old provider].
  - |
    [Keep your current plan running|Cancel your current plan first] and send us the code.
  - |
    Just pass us the code. Your previous contract [closes by itself|must be closed by you] afterwards.
- question: What was the outcome of the under-15 match protest?
  context:
  - |
    Millbrook protested that Eastgate had fielded an overage player. The league upheld the protest and awarded the match to Millbrook. Eastgate's coach was warned, but the player was not punished.
  answers:
  - |
    The league upheld the protest and awarded the match to [Millbrook|Eastgate].
  - |
    Eastgate forfeited for using someone too [old|young].
  - |
    Millbrook's complaint [succeeded|failed], and the opposing [coach|player] got a warning.
- question: Is the aquarium heater safe to handle?
  context:
  - |
    Unplug the heater 15 minutes before removing it from the water. Never run it dry, as the glass may shatter. It suits both freshwater and marine tanks up to 120 litres.
  answers:
  - |
    Unplug the heater 15 minutes [before|after] removing it from the water.
  - |
    Only switch it on while it's [in|out of] the water, or the glass could break.
  - |
    Disconnect it a quarter of an hour ahead. It's meant for tanks no [bigger|smaller] than 120 litres.
- question: Can freelancers use the staff canteen?
  context:
  - |
    Employees eat at the subsidised rate by scanning their badge. Freelancers may use the canteen at full price. Visitors must be accompanied by an employee. Cash is not accepted.
  answers:
  - |
    Freelancers may use the canteen at [full price|the subsidised rate].
  - |
    Yes, though you'll pay [more|less] than employees do.
  - |
    They can, [without|with] the subsidy. Payment is [cashless|in cash].
- question: When do I owe the solar installer?
  context:
  - |
    A 10% deposit is due at signing and the balance after the grid inspection is passed. The installer obtains the permits. The homeowner must clear the loft before work starts.
  answers:
  - |
    A 10% deposit is due at signing and the balance [after|before] the grid inspection is passed.
  - |
    [Most|A tenth] of the price is payable only once the system passes inspection.
  - |
    At signing and after inspection. Your own task is [emptying the loft|obtaining the permits].
- question: Can I adopt a cat if I rent?
  context:
  - |
    Renters may adopt with a letter from their landlord. Kittens under six months are homed only in pairs; adult cats can go alone. The fee includes neutering, but not future vaccinations.
  answers:
  - |
    Renters may adopt [with|without] a letter from their landlord.
  - |
    Yes, with your landlord's letter. If you want just one, choose [a grown cat|a young kitten].
  - |
    You can. Later jabs are [on top of|part of] the adoption fee.
- question: Who do I tell about a data breach?
  context:
  - |
    Staff report suspected breaches to the privacy officer within two hours. The privacy officer decides whether to inform the regulator. Staff must not contact affected customers themselves.
  answers:
  - |
    Report suspected breaches to the [privacy officer|regulator] within two hours.
  - |
    Tell the privacy officer, [even if it's only a suspicion|but only once it is confirmed].
  - |
    Go to the privacy officer and [say nothing to|then contact] the affected customers yourself.
- question: Are checked skis free?
  context:
  - |
    Skis count as your one free checked bag on Flex fares. On Basic fares they cost €40 each way. Items over 32 kg are refused on all fares.
  answers:
  - |
    Skis count as your free checked bag on [Flex|Basic] fares.
  - |
    Not on Basic, where you pay €40 [per direction|for the round trip].
  - |
    With Flex they can be, but we won't carry anything [heavier|lighter] than 32 kg.
- question: What do I do with the dry ice in my delivery?
  context:
  - |
    Handle dry ice only with thick gloves. Let it evaporate in a ventilated place away from children. Do not put it in the sink or in a sealed container.
  answers:
  - |
    Let it evaporate in [a ventilated place|a sealed container] away from children.
  - |
    [Avoid touching|Touch] it bare-handed, and leave it somewhere airy.
  - |
    Wear heavy gloves and let it disappear on its own, [not|ideally] in the sink.
- question: Who chairs the meeting if the president is away?
  context:
  - |
    The vice-president chairs when the president is absent. If both are away, members elect a chair for that meeting. The chair votes only to break a tie.
  answers:
  - |
    The [vice-president chairs when the president|members elect a chair whenever the president] is absent.
  - |
    The deputy takes over, and has a vote [only when|except when] the result is deadlocked.
  - |
    The vice-president, or failing that, someone chosen by [the members|the president].
- question: Can I get a refund on the language course?
  context:
  - |
    Tuition is refunded if you withdraw before the second lesson. Later withdrawals get credit toward another course. The registration fee is refunded only when the school cancels the class.
  answers:
  - |
    You receive a refund if you withdraw [before|after] the second lesson.
  - |
    Leaving after lesson four gets you [credit rather than money|money rather than credit].
  - |
    Yes, if you leave early enough, but registration is paid back only if [we call|you call] things off.
- question: Does the tyre guarantee cover potholes?
  context:
  - |
    Pothole damage is covered for 12 months, provided more than 3 mm of tread remains. Vandalism is not covered. We supply the replacement tyre free, and the customer pays for fitting.
  answers:
  - |
    Pothole damage is covered for 12 months, provided [more|less] than 3 mm of tread remains.
  - |
    Yes, within a year and with enough tread. You just pay for [having it put on|the tyre itself].
  - |
    Potholes can qualify, [unlike|as can] tyres slashed by vandals.
- question: How does the au pair arrangement work?
  context:
  - |
    The host family provides a room, meals and weekly pocket money. The au pair works at most 30 hours a week and pays for their own flights. Either side may end the stay with two weeks' notice.
  answers:
  - |
    The au pair works at [most|least] 30 hours a week, and the host family provides a room and meals.
  - |
    As hosts you cover board and lodging, [but not|as well as] airfare.
  - |
    It's work in return for board and an allowance, and [both parties|only the family] can end it with a fortnight's warning.
- question: Why is my account locked?
  context:
  - |
    Five wrong passwords in a row lock an account for 30 minutes. An administrator can unlock it sooner. Resetting the password does not lift the lock.
  answers:
  - |
    Five wrong passwords in a row lock an account. [An administrator|Resetting the password] can unlock it sooner.
  - |
    Repeated failed sign-ins trigger a [temporary|permanent] block.
  - |
    Too many bad passwords do that. Wait half an hour [or|and then you must] ask an admin.
- question: Can I scatter ashes from your boat?
  context:
  - |
    Ashes may be scattered once we are at least three miles offshore. Loose petals are welcome, but wreaths with wire are not. The skipper files the notice with the authorities afterwards.
  answers:
  - |
    Ashes may be scattered once we are [at least|within] three miles offshore.
  - |
    Yes, and you may bring [flower petals|wired wreaths] too.
  - |
    You can, well out at sea. The official paperwork is [handled by the skipper|left to you].
- question: Who covered the hotel after the cancelled train?
  context:
  - |
    After the last train was cancelled, Ms Okonjo paid for a hotel herself. The rail company reimbursed the room but declined her dinner bill. Her travel insurer then paid for the dinner.
  answers:
  - |
    The [rail company|travel insurer] reimbursed the room.
  - |
    She paid up front and got it back from the railway, which [refused|accepted] the meal claim.
  - |
    The railway ultimately did, while her insurer picked up the [meal|room].
- question: Can I use the church hall kitchen?
  context:
  - |
    Hall hire includes the kettle and fridge. The ovens cost £15 extra and may be used only by someone with a food hygiene certificate. Hirers take their rubbish home.
  answers:
  - |
    Hall hire includes the kettle and [fridge|ovens].
  - |
    Yes, but [uncertified|certified] people aren't allowed to use the ovens.
  - |
    You can, with £15 more for the ovens. Please [take your waste away|leave your waste for us].
- question: How do stock options vest?
  context:
  - |
    No options vest during the first year. A quarter vest on the first anniversary and the rest monthly thereafter. Leavers keep vested options for 90 days and lose unvested ones immediately.
  answers:
  - |
    A quarter vest on the first anniversary and the rest [monthly|yearly] thereafter.
  - |
    If you quit after eight months, you walk away with [none|a quarter] of them.
  - |
    Gradually, after a year's wait. On leaving, you have 90 days for those that [have|haven't] vested.
- question: How do I wash the down jacket?
  context:
  - |
    Close all zips before washing at 30°C. Use down soap and never fabric softener. Tumble dry on low, because air drying makes the filling clump.
  answers:
  - |
    Wash at 30°C with [down soap|fabric softener], and close all zips [before|after] washing.
  - |
    Wash at 30°C, then [use the dryer|air dry it] so the down doesn't form lumps.
  - |
    Put it in [zipped|unzipped] and leave out the softener.
- question: Am I allowed to take a second job?
  context:
  - |
    Employees may take outside work unless it is for a competitor. Full-time staff must declare it to HR; part-time staff need not. Company equipment may not be used for it.
  answers:
  - |
    Employees may take outside work [unless|if] it is for a competitor.
  - |
    Yes, just not with a rival. You have to tell HR if you're [full-time|part-time].
  - |
    Generally yes, but do it [without|on] your company laptop.
- question: Who maintains the shared lane?
  context:
  - |
    The farm owns the lane and grants the cottage a right of way. The cottage pays one third of repairs and the farm pays the rest. Neither may park on it.
  answers:
  - |
    The [farm owns the lane and grants the cottage|cottage owns the lane and grants the farm] a right of way.
  - |
    Costs are split, with the [farm|cottage] bearing the bigger part.
  - |
    Both chip in for repairs, and [no one from either property|only the farm] may leave a car there.
- question: Does the dental plan have a waiting period?
  context:
  - |
    Check-ups are covered from day one. Crowns are covered after twelve months, a wait that is waived for people switching from another insurer. Whitening is never covered.
  answers:
  - |
    [Check-ups|Crowns] are covered from day one for everyone.
  - |
    For crowns it's a year, [unless|even if] you came over from a different insurer.
  - |
    Only for some treatments. Whitening is [excluded however long you wait|covered after twelve months].
- question: Can I submit my story elsewhere too?
  context:
  - |
    We accept simultaneous submissions, but not previously published work. Tell us promptly if another magazine takes your story. Rights return to the author six months after we publish.
  answers:
  - |
    We accept [simultaneous submissions, but not previously published work|previously published work, but not simultaneous submissions].
  - |
    Yes, just let us know if it's [accepted|rejected] somewhere else.
  - |
    You may. Half a year after it appears, the rights [go back to you|pass to us].
- question: What happens at the weighbridge?
  context:
  - |
    Trucks are weighed on entry and again on exit. Drivers must stay in the cab during weighing. Trade customers pay by weight, while households tip free up to 200 kg.
  answers:
  - |
    Trucks are weighed on entry and exit, and drivers must [stay in|leave] the cab.
  - |
    You're weighed twice. A [household|trade customer] bringing 150 kg pays nothing.
  - |
    Your vehicle is weighed [both coming and going|only on the way out].
- question: Who looks after my son's inhaler at camp?
  context:
  - |
    Campers aged ten or over may carry their own inhaler with a parent's signed form. For younger campers, the group leader carries it. All other medicines are kept by the nurse.
  answers:
  - |
    Campers aged ten or [over|under] may carry their own inhaler with a parent's signed form.
  - |
    If he's eight, it stays with [his group leader|the nurse].
  - |
    At eleven he can keep it himself once you sign. Tablets go to the [nurse|group leader].
- question: Is there a fee for paying off the loan early?
  context:
  - |
    Fixed-rate loans carry a 2% charge on overpayments above £5,000 a year. Variable-rate loans can be repaid early without charge. Overpayments shorten the term unless you ask for lower instalments.
  answers:
  - |
    [Variable-rate|Fixed-rate] loans can always be repaid early without charge.
  - |
    On a fixed rate, an extra £3,000 in a year is [penalty-free|charged at 2%].
  - |
    Only on fixed deals. By default, paying extra [ends the loan sooner|lowers your instalments].
- question: Who took over the Lisbon account?
  context:
  - |
    Yara handed the Lisbon account to Benedikt when she moved to procurement. Benedikt passed his Porto clients to Lwazi. The client was told after the handover was complete.
  answers:
  - |
    [Yara handed the Lisbon account to Benedikt|Benedikt handed the Lisbon account to Yara].
  - |
    It's [Benedikt's|Lwazi's] now, since Yara [joined|left] procurement.
  - |
    Benedikt did, and the customer found out [only afterwards|in advance].
- question: Can I pick mushrooms in the estate woods?
  context:
  - |
    Visitors may pick up to 1 kg of mushrooms for personal use. Commercial picking needs a licence from the ranger. The beech grove is closed to all picking, licensed or not.
  answers:
  - |
    Visitors may pick up to 1 kg for [personal|commercial] use.
  - |
    Yes, a kilo for your own table, [anywhere but|only in] the beech grove.
  - |
    You can, but selling takes a licence, which [still doesn't open up|also opens up] the beech grove.
- question: How do I jump-start with this booster pack?
  context:
  - |
    Attach the red clamp before the black one, with the pack switched off. Crank for no longer than five seconds. Never use the pack on a frozen battery.
  answers:
  - |
    Attach the [red clamp before the black|black clamp before the red] one, with the pack switched [off|on].
  - |
    Connect red, then black, and turn the engine over for five seconds at [most|least].
  - |
    Black goes on second. If the battery is frozen, [don't attempt it|use the pack right away].
- question: Do I get paid for jury service?
  context:
  - |
    The company pays full salary for the first ten days of jury service. Further days are unpaid. Any court allowance for those first ten days must be handed to the company.
  answers:
  - |
    The [company|court] pays full salary for the first ten days.
  - |
    You get normal wages [up to|from] day ten, and nothing from us otherwise.
  - |
    Yes, for ten days, but you [give up|also keep] what the court pays you for them.
- question: What's the minimum for wholesale candles?
  context:
  - |
    First orders must be at least 48 candles and paid in advance. Repeat orders have no minimum and get 30 days to pay. Stockists may not sell on online marketplaces.
  answers:
  - |
    First orders must be at [least|most] 48 candles and paid in advance.
  - |
    Four dozen to begin with; when reordering you can buy [any quantity|no fewer than 48].
  - |
    It's 48 initially. You get 30 days' credit on [later orders|that first order].
- question: Can I watch on two TVs at once?
  context:
  - |
    The Duo plan allows two streams at once within one household. The Solo plan allows one. Downloads do not count toward the limit, but live sport does.
  answers:
  - |
    The [Duo|Solo] plan allows two streams at once within one household.
  - |
    On Duo, yes, provided both sets are in [the same home|different homes].
  - |
    With Duo you can, and [downloaded shows don't|live sport doesn't] use up a stream.
- question: Who pays when the auction lot is withdrawn?
  context:
  - |
    A seller who withdraws a lot after the catalogue is printed pays the auction house 10% of the estimate. Earlier withdrawals are free. If the house withdraws a lot, the seller owes nothing.
  answers:
  - |
    A seller who withdraws [after|before] the catalogue is printed pays 10% of the estimate.
  - |
    If pulling it was [our decision|your decision after printing], there's no charge to you.
  - |
    For a late withdrawal, [you owe the auctioneers|the auctioneers owe you] a tenth of its estimated value.
- question: Can I take the company car abroad?
  context:
  - |
    Company cars may be driven abroad with a letter from the fleet team. Spouses may drive in this country only. The fuel card does not work abroad, so keep receipts for business mileage.
  answers:
  - |
    Company cars may be driven abroad with a letter from [the fleet team|your spouse].
  - |
    Yes, with fleet's letter, but your husband or wife [can't|must] take the wheel there.
  - |
    You can once you have the letter. The fuel card will be [useless|usable] overseas.
- question: What do I do after the tooth extraction?
  context:
  - |
    Bite on the gauze for 30 minutes. Do not rinse for the first 24 hours; after that, rinse gently with salt water. Take paracetamol for pain and avoid aspirin.
  answers:
  - |
    Take [paracetamol|aspirin] for pain, and bite on the gauze for 30 minutes.
  - |
    Start salt-water rinses [once the first day has passed|within the first 24 hours].
  - |
    Keep pressure on the gauze for half an hour and [steer clear of|take] aspirin.
- question: Is the scholarship renewable?
  context:
  - |
    The scholarship renews each year if the student's average is at least 3.0. No new application is needed. It pays tuition directly to the university and does not cover housing.
  answers:
  - |
    It renews each year [if|unless] your average is at least 3.0.
  - |
    With a 3.4 average you'd keep it [without|only after] reapplying.
  - |
    Yes, subject to grades. The money goes to [the university|you], and accommodation is [excluded|included].
- question: Who's at fault for the flooded server room?
  context:
  - |
    A plumber hired by the landlord left a valve open, flooding the tenant's server room. The tenant's night guard discovered it. The plumber's insurer has accepted the claim.
  answers:
  - |
    A plumber hired by the [landlord|tenant] left a valve open.
  - |
    The [plumber|night guard] caused it, and the [night guard|plumber] came across it.
  - |
    The plumber, whose insurance company has [agreed to|rejected] the claim.
- question: Are there quiet carriages?
  context:
  - |
    Coach B is the quiet coach on weekdays, when calls are forbidden there. At weekends it becomes the family coach. Laptops may be used at any time if muted.
  answers:
  - |
    Coach B is the quiet coach [on weekdays|at weekends].
  - |
    Yes, coach B from Monday to Friday. Take phone calls [elsewhere|there].
  - |
    Coach B on working days, where you can still use a laptop with the sound [off|on].
