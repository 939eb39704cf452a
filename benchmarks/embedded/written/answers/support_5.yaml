# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: What if the balloon can't fly?
  context:
  - |
    The pilot alone decides whether the weather is safe. Standard vouchers are rebooked after a cancelled flight, while Premium vouchers can be refunded instead. Passengers who arrive late lose their voucher.
  answers:
  - |
    [Premium|Standard] vouchers can be refunded after a cancelled flight.
  - |
    On a Standard voucher you get [another date|your money back].
  - |
    You can rebook. Whether conditions are safe is up to [the pilot|the passengers].
- question: Who empties the septic tank?
  context:
  - |
    The owner has the septic tank emptied every spring. Tenants pay for any extra emptying caused by misuse. Wipes and cooking fat must never go down the drains.
  answers:
  - |
    The [owner|tenant] has the tank emptied every spring.
  - |
    The yearly pump-out is arranged for you, but one caused by misuse is at [your|the owner's] cost.
  - |
    The owner sees to it. Please [keep grease out of|pour grease down] the drains.
- question: Can I retake the driving theory mock?
  context:
  - |
    Learners get two mock tests free and pay £4 for each further one. They must score at least 43 before we book the real test. Mocks can be taken at home.
  answers:
  - |
    Yes. You must score at [least|most] 43 [before|after] we book the real test.
  - |
    Yes, and your [second|third] attempt is still free.
  - |
    You can, and coming in to do it is [unnecessary|required].
- question: What happens to my deposit on the puppy?
  context:
  - |
    The deposit is returned if the puppy fails its vet check. It is kept if the buyer changes their mind. Puppies go home no earlier than eight weeks, already microchipped.
  answers:
  - |
    The deposit is returned if the puppy [fails|passes] its vet check.
  - |
    If you back out, you [lose it|get it back].
  - |
    It's refundable for a failed health check. Eight weeks is the [soonest|latest] you can take the pup home.
- question: Who has right of way in the warehouse?
  context:
  - |
    Forklifts give way to pedestrians at marked crossings. Everywhere else, pedestrians give way to forklifts. Headphones are banned on the floor, though earplugs are allowed.
  answers:
  - |
    [Forklifts give way to pedestrians|Pedestrians give way to forklifts] at marked crossings.
  - |
    Away from the crossings, [vehicles|people on foot] have priority.
  - |
    On foot, you go first [only|except] at marked crossings. You may wear [earplugs|headphones].
- question: Can I get the bridesmaid dress altered and still return it?
  context:
  - |
    Dresses can be returned within 21 days with tags attached. Altered dresses cannot be returned, even if our own seamstress did the work. Hemming is free on full-price dresses.
  answers:
  - |
    Altered dresses cannot be returned, [even if|unless] our own seamstress did the work.
  - |
    No, any alteration makes the sale [final|refundable].
  - |
    It has to be [unaltered|altered] and still tagged to go back within three weeks.
- question: How are the lottery syndicate winnings shared?
  context:
  - |
    Winnings are split equally among members who paid before the draw. Members in arrears get nothing for that draw. Prizes under £50 are spent on more tickets instead of being paid out.
  answers:
  - |
    Winnings are split equally among members who paid [before|after] the draw.
  - |
    If you're behind on payments, you [miss out|still get a share].
  - |
    Evenly among paid-up members, but a [£20|£200] win just buys further tickets.
- question: Who wrote and who checked the safety report?
  context:
  - |
    Thandeka drafted the bridge report using measurements taken by Joaquín. The chief engineer, Piet, signed it off. The council commissioned the report but had no say in its findings.
  answers:
  - |
    [Thandeka|Joaquín] drafted the report, and [Piet|Thandeka] signed it off.
  - |
    Thandeka was the author, relying on [Joaquín's|Piet's] figures.
  - |
    Thandeka wrote it and Piet approved it, [free of|subject to] the council's say on the conclusions.
- question: Can I charge my car at the office?
  context:
  - |
    Staff may charge for up to four hours a day free. Visitors pay 40p per kWh. Cars must be moved once charging ends, and extension leads from the building are prohibited.
  answers:
  - |
    [Staff|Visitors] may charge for up to four hours a day free.
  - |
    Yes, but [free up the space|leave the car there] when you're done.
  - |
    Employees can, [but not|ideally] with an extension lead from the building.
- question: Does the roof warranty pass to a new owner?
  context:
  - |
    The roof warranty transfers once, if the seller notifies us within 60 days of the sale. The buyer pays the $100 transfer fee. Storm damage is excluded throughout.
  answers:
  - |
    It transfers once, if the [seller|buyer] notifies us within 60 days.
  - |
    Yes, and the $100 charge falls on the [incoming|outgoing] owner.
  - |
    It can, [a single time|with every sale], though storms are never covered.
- question: How do I take the antibiotic?
  context:
  - |
    Take one capsule twice a day with a full glass of water. Stay upright for 30 minutes afterwards. Finish the course even if you feel better, but stop and call us if a rash appears.
  answers:
  - |
    Take one capsule twice a day, and finish the course [even if|unless] you feel better.
  - |
    Swallow it with water and [avoid lying down|lie down] for half an hour.
  - |
    Two capsules a day, taken separately. If you get a rash, [quit taking them|finish the course] and ring us.
- question: Can I busk at the station?
  context:
  - |
    Licensed buskers may play at the two marked pitches for up to an hour. Amplifiers are allowed at the outdoor pitch only. Performers may accept tips but must not ask for them.
  answers:
  - |
    Licensed buskers may play at the marked pitches. Amplifiers are allowed at [the outdoor pitch only|both pitches].
  - |
    With a licence, yes, and you can [take|ask for] money from passers-by.
  - |
    Not if you're [unlicensed|licensed]. Sets last an hour at [most|least].
- question: What does the tenant pay in the shop lease?
  context:
  - |
    The tenant pays rent, utilities and interior repairs. The landlord pays for the roof and structure. The landlord buys the building insurance and recharges the premium to the tenant.
  answers:
  - |
    The tenant pays rent, utilities and [interior|roof] repairs.
  - |
    Besides rent and bills, the insurance cost ends up with [the tenant|the landlord].
  - |
    You cover running costs and the inside; structural work [isn't|is also] your expense.
- question: Can I unlock the phone I bought on instalments?
  context:
  - |
    Phones are unlocked free once all instalments are paid. Military customers posted overseas can unlock earlier. Handsets reported stolen are never unlocked, whoever asks.
  answers:
  - |
    Phones are unlocked free [once|before] all instalments are paid.
  - |
    You have to pay it off first, [unless|even if] the armed forces post you abroad.
  - |
    Yes, when it's paid for, provided it [hasn't|has] been flagged as stolen.
- question: What's the policy on late essays?
  context:
  - |
    Late essays lose five marks a day, weekends included. Extensions are granted by the course office, not by tutors. Requests must be made before the deadline, except in medical emergencies.
  answers:
  - |
    Late essays lose five marks a day, weekends [included|excluded].
  - |
    For more time, ask [the course office|your tutor] in advance.
  - |
    You're docked marks daily. Asking for an extension afterwards is possible [only|except] in a medical emergency.
- question: Who bought the orchard?
  context:
  - |
    The Lindqvist family sold the orchard to a cider cooperative and leased the farmhouse back. The cooperative kept all the pickers. The family retains the fishing rights on the river.
  answers:
  - |
    The Lindqvist family [sold the orchard to|bought the orchard from] a cider cooperative.
  - |
    A cider co-op did, and the Lindqvists are now its [tenants|landlords] at the farmhouse.
  - |
    The cooperative bought it, [without|along with] the right to fish the river.
- question: Can I use the pool lane for lessons?
  context:
  - |
    Only the centre's own instructors may give paid lessons. Parents may teach their own children in the shallow end. Fins are permitted in the fast lane only.
  answers:
  - |
    [Only the centre's own|Any outside] instructors may give paid lessons.
  - |
    You're welcome to coach your own child [where the water is shallow|in the fast lane].
  - |
    As a private coach from elsewhere, you [can't|can] charge for teaching here.
- question: How do returns work for marketplace sellers?
  context:
  - |
    Buyers send returns directly to the seller, not to our warehouse. The seller must refund within three days of receipt. If the seller does not, we refund the buyer and deduct it from the seller's balance.
  answers:
  - |
    Buyers send returns directly to [the seller|our warehouse].
  - |
    The seller has three days from [getting the item back|the purchase] to repay the customer.
  - |
    If a seller stalls, we step in and take the money from the [seller's|buyer's] balance.
- question: Do I need to fast for the blood test?
  context:
  - |
    Fast for ten hours before a glucose test; plain water is allowed. Thyroid tests need no fasting. Take your thyroid tablet after the blood is drawn, not before.
  answers:
  - |
    Fast for ten hours before a [glucose|thyroid] test.
  - |
    For a thyroid check you can eat normally, but take your pill [afterwards|beforehand].
  - |
    For glucose, yes, although you [can still|can't even] drink water.
- question: Can the band cancel the studio booking?
  context:
  - |
    Bookings cancelled more than a week ahead are refunded in full. Within a week, the fee is lost unless we rebook the slot. The engineer is included, but mastering is extra.
  answers:
  - |
    Bookings cancelled [more|less] than a week ahead are refunded in full.
  - |
    Yes, but at short notice you get your money back only if [someone else takes the slot|the slot stays empty].
  - |
    With a month's warning you'll lose [nothing|the fee].
- question: Who can authorise a write-off?
  context:
  - |
    Credit controllers may write off debts under $500. Larger debts need the finance director. Nobody may write off a debt on an account they opened themselves.
  answers:
  - |
    Credit controllers may write off debts [under|over] $500.
  - |
    A $2,000 balance has to go to [the finance director|a credit controller].
  - |
    Controllers can clear small ones, [except|only] on accounts they set up personally.
- question: What should I do if I meet cattle on the trail?
  context:
  - |
    Walk around the herd, never between a cow and her calf. Keep dogs on a lead, but let go if cattle charge. Report incidents to the park office, which contacts the farmer.
  answers:
  - |
    Walk [around the herd|between a cow and her calf], and keep dogs on a lead.
  - |
    If they run at you, [release|hold on to] your dog.
  - |
    Give them room. If anything happens, tell the [park office, who will inform the farmer|farmer, who will inform the park office].
- question: Is the first legal consultation free?
  context:
  - |
    The first 30 minutes are free for family and employment matters. Property consultations cost £90 from the start. Injury claims are charged only if we win.
  answers:
  - |
    The first 30 minutes are free for family and [employment|property] matters.
  - |
    For a divorce, your opening half hour [costs nothing|is £90].
  - |
    It depends on the subject. With an injury case, you owe nothing if we [lose|win].
- question: Can I bring my own tank for a propane refill?
  context:
  - |
    We refill customer-owned cylinders that are under twelve years old and free of rust. Branded exchange cylinders can only be swapped. Transport cylinders upright, never lying down.
  answers:
  - |
    We refill customer-owned cylinders that are [under|over] twelve years old and free of rust.
  - |
    Yes, if it's recent enough and [rust-free|rusty]. Carry it [standing up|on its side].
  - |
    Your own can be filled; a branded exchange one gets [traded for another|refilled too].
- question: What did the mediation agree about the dog?
  context:
  - |
    The dog will live with Henrike and stay with Paulo on alternate weekends. Paulo pays for insurance and Henrike for food. Surgery needs the agreement of both, except in an emergency.
  answers:
  - |
    The dog will live with [Henrike|Paulo], and [Paulo|Henrike] pays for insurance.
  - |
    Paulo gets the dog [every other|every] weekend.
  - |
    Both must consent to an operation [unless|only when] it's an emergency.
- question: Can I work remotely from another country?
  context:
  - |
    Employees may work abroad for up to 20 days a year with manager approval. Staff on probation are not eligible. The company's travel insurance does not apply to these stays.
  answers:
  - |
    Employees may work abroad for up to 20 days a year [with|without] manager approval.
  - |
    Yes, with your boss's OK, [once you're past|while you're on] probation.
  - |
    For 20 days at most, during which you're [not covered|covered] by our travel insurance.
- question: How does the bottle deposit work?
  context:
  - |
    Shoppers pay 25 cents per bottle and get it back at any return machine. Bottles must be uncrushed with the label on. Caps are optional. Milk bottles are outside the scheme.
  answers:
  - |
    You get 25 cents back per bottle if it is [uncrushed|crushed] with the label [on|off].
  - |
    Take empties to a machine, [with or without|always with] their lids.
  - |
    You're repaid at [whichever machine you like|the shop you bought from only], but milk containers don't count.
- question: Who is liable if the valet scratches my car?
  context:
  - |
    The hotel is liable for damage while a valet is driving. It is not liable for items left inside. Guests must report damage before leaving the forecourt.
  answers:
  - |
    The [hotel|guest] is liable for damage while a valet is driving.
  - |
    We are, but point it out [before|after] you drive off.
  - |
    The hotel answers for that, [though not|and also] for belongings in the car.
- question: Can I plant trees near the pipeline?
  context:
  - |
    Trees must not be planted within six metres of the pipeline. Crops and grass are allowed. The landowner must call us before digging, and we mark the route free of charge.
  answers:
  - |
    Trees must not be planted [within|beyond] six metres of the pipeline.
  - |
    Two metres away is too close for a tree, but you could grow [wheat|an oak] there.
  - |
    Keep six metres clear. Ahead of any digging, [you ring us|we ring you].
- question: What's included in the funeral plan?
  context:
  - |
    The plan includes the coffin, hearse and director's fees. Flowers and catering are paid for by the family. If the holder dies within the first year, payments are returned instead of a funeral being provided.
  answers:
  - |
    The plan includes the coffin, hearse and [director's fees|flowers].
  - |
    The core arrangements are covered, while food for mourners is [a separate cost|included].
  - |
    A coffin, hearse and director, although a death in year one brings [only a refund|a funeral plus a refund].
- question: How do I update the thermostat firmware?
  context:
  - |
    Update the hub before the thermostat. Keep both powered throughout, since unplugging can corrupt the software. Schedules are preserved, but the Wi-Fi password must be entered again.
  answers:
  - |
    Update the [hub before the thermostat|thermostat before the hub], and keep both powered.
  - |
    Do the hub first, and [leave everything plugged in|unplug both] meanwhile.
  - |
    The thermostat comes second. Afterwards you'll need to re-enter your [Wi-Fi password|schedules].
- question: Can I join the clinical study?
  context:
  - |
    The study accepts non-smokers aged 40 to 65 with mild asthma. People taking steroid tablets are excluded, but steroid inhalers are fine. Participants may withdraw at any time without giving a reason.
  answers:
  - |
    The study accepts [non-smokers|smokers] aged 40 to 65 with mild asthma.
  - |
    Using a steroid [inhaler|tablet] won't rule you out.
  - |
    At 35 you're too [young|old]. Those who enrol can leave whenever they like, [no explanation needed|if they give a reason].
- question: Who pays the recruiter?
  context:
  - |
    The hiring company pays the agency 18% of first-year salary. Candidates are never charged. If the hire leaves within three months, the agency finds a replacement rather than refunding the fee.
  answers:
  - |
    The [hiring company pays the agency|agency pays the hiring company] 18% of first-year salary.
  - |
    As a job seeker, you pay [nothing|18%].
  - |
    The employer does, and gets [another candidate|a refund] if the person quits in the first month.
- question: Can I sleep in my campervan in the car park?
  context:
  - |
    Campervans with their own toilet may stay one night in the harbour car park. The beach car park is closed to all vehicles overnight. Awnings and barbecues are not permitted in either.
  answers:
  - |
    Campervans with their own toilet may stay one night in the [harbour|beach] car park.
  - |
    At the harbour, yes, provided your van [has|lacks] a loo.
  - |
    For a single night by the harbour, with an onboard toilet. Keep the awning [rolled up|out].
- question: Why was the payroll run delayed?
  context:
  - |
    The bank rejected the payroll file because Accounts had used an expired certificate. IT renewed the certificate and Accounts resent the file. Salaried staff were paid a day late; hourly staff were unaffected.
  answers:
  - |
    [The bank|IT] rejected the payroll file because [Accounts|the bank] had used an expired certificate.
  - |
    A certificate was out of date, so people on [salaries|hourly pay] waited an extra day.
  - |
    It came down to a lapsed certificate, which [IT|Accounts] renewed.
- question: Do I need a guide for the cave?
  context:
  - |
    The upper cave can be visited without a guide. The lower cave is by guided tour only and closes after heavy rain. Helmets are supplied; visitors bring their own boots.
  answers:
  - |
    The [upper|lower] cave can be visited without a guide.
  - |
    Only for the lower section, which is [inaccessible|accessible] following a downpour.
  - |
    For the lower part, yes. Pack your own [footwear|helmet].
- question: What are the rules for the tool library's chainsaw?
  context:
  - |
    Chainsaws are lent only to members over 21 who show a training card. Return them with the fuel tank empty. Do not sharpen the chain yourself; our volunteers do that.
  answers:
  - |
    Chainsaws are lent only to members [over|under] 21 who show a training card.
  - |
    Bring it back [drained|full] of fuel.
  - |
    Proof of training is a must, and you should [leave the sharpening to us|sharpen the chain yourself].
- question: Can I pay the vet bill in instalments?
  context:
  - |
    Bills over £400 can be spread across six months without interest. Routine vaccinations must be paid on the day. For direct claims, the insurer pays us and the owner pays only the excess.
  answers:
  - |
    Bills [over|under] £400 can be spread across six months [without|with] interest.
  - |
    For a £900 operation you can, [but not|and also] for regular jabs.
  - |
    Large ones, yes. On a direct claim, the excess comes from [you|the insurer].
- question: Who can change the club's constitution?
  context:
  - |
    The committee proposes amendments and the members vote on them. An amendment needs at least two thirds of those present. Proxy votes count for elections but not for amendments.
  answers:
  - |
    The [committee proposes amendments and the members vote|members propose amendments and the committee votes] on them.
  - |
    The membership can, and a bare majority is [insufficient|sufficient].
  - |
    Members do, by a two-thirds vote in which proxies are [ignored|counted].
- question: How do I care for the new piercing?
  context:
  - |
    Clean it twice a day with saline, not alcohol. Do not twist the jewellery. Showers are fine, but avoid swimming for four weeks. Come back to us for the first change.
  answers:
  - |
    Clean it twice a day with [saline|alcohol].
  - |
    Rinse with salt solution and [leave the jewellery still|twist the jewellery].
  - |
    Stay out of the [pool|shower] for four weeks, and have the first change done [by us|at home].
- question: Is my luggage covered on the walking holiday?
  context:
  - |
    We carry one bag per walker between hotels, up to 18 kg. Bags must be at reception before 8:30. We cover loss in transit, except for cash and electronics.
  answers:
  - |
    We cover loss in transit, [except for|including] cash and electronics.
  - |
    Yes while we're moving it, though a missing [laptop|jacket] wouldn't be paid for.
  - |
    It is in transit. Your bag can weigh 18 kg at [most|least].
- question: What happens if the builder finishes late?
  context:
  - |
    The builder pays the owner $200 for each day past the completion date. Delays caused by the owner's design changes do not count. There is no bonus for finishing early.
  answers:
  - |
    The [builder pays the owner|owner pays the builder] $200 for each day past the completion date.
  - |
    You're owed $200 daily, [unless|even when] your own redesign caused the holdup.
  - |
    Lateness costs the builder money, while an early finish earns [nothing extra|a bonus].
- question: Can I share my parking permit with visitors?
  context:
  - |
    Resident permits are tied to one number plate. Visitors need a scratch card on weekdays but park free at weekends. Carers with a blue pass need no card on any day.
  answers:
  - |
    No. Visitors need a scratch card [on weekdays|at weekends].
  - |
    It only works for your own car, but a guest coming on [Sunday|Monday] pays nothing.
  - |
    You can't. A carer holding a blue pass is [exempt from|subject to] the scratch card rule.
- question: Who supervises the junior pharmacist?
  context:
  - |
    Emeka supervises Liv during her first year and countersigns her controlled drug entries. Liv supervises the counter assistants. When Emeka is off, the area manager countersigns instead.
  answers:
  - |
    [Emeka supervises Liv|Liv supervises Emeka] during the first year.
  - |
    Liv answers to Emeka, and she [oversees|is overseen by] the counter staff.
  - |
    Emeka does. In his absence, her entries are co-signed by [the area manager|a counter assistant].
- question: Can I freeze the meal kits?
  context:
  - |
    Meat from the kit can be frozen on the day it arrives. Fish has been frozen before and must not be refrozen. Thaw meat in the fridge, never on the counter.
  answers:
  - |
    [Meat|Fish] from the kit can be frozen on the day it arrives.
  - |
    The meat, yes; defrost it [in the refrigerator|on the counter].
  - |
    Not the fish, since it has [already|never] been frozen.
- question: Does the trade-in price change after I post my tablet?
  context:
  - |
    The quote holds if the tablet arrives within 14 days as described. If we lower it, you may accept or have the tablet returned free. Silence for a week counts as acceptance.
  answers:
  - |
    The quote holds [if|unless] the tablet arrives within 14 days as described.
  - |
    It can drop, in which case you can get the device back [at our expense|at your expense].
  - |
    Possibly. If you don't reply for seven days, we treat the new offer as [agreed|declined].
- question: Who is allowed in the cockpit of the tour helicopter?
  context:
  - |
    The front seat goes to adults weighing under 110 kg. Children sit in the back. Always approach the helicopter from the front, and only after the pilot signals.
  answers:
  - |
    The front seat goes to adults weighing [under|over] 110 kg.
  - |
    Only grown-ups within the weight limit; your child rides [behind|up front].
  - |
    Adults below 110 kg. When boarding, wait for the pilot's signal and come from the [nose|tail] end.
- question: Do I get the bonus if I resign?
  context:
  - |
    Bonuses are paid in March to staff who have not given notice. People who retire or are made redundant receive a pro-rata amount. Bonuses do not count toward pension contributions.
  answers:
  - |
    Bonuses are paid in March to staff who [have not|have] given notice.
  - |
    Resigning in February means you [forfeit|keep] it.
  - |
    Not if you quit before it's paid, but [retirees|those who resign] get a proportional share.
- question: Can I put posters up on campus?
  context:
  - |
    Student societies may use any noticeboard once the union has stamped the poster. Businesses may use only the board by the shop, for a fee. Use pins; tape and glue are forbidden.
  answers:
  - |
    [Student societies|Businesses] may use any noticeboard once the union has stamped the poster.
  - |
    Your society can, after getting a union stamp. Fix them with [pins|tape].
  - |
    As a company you're restricted to one board, and it [isn't|is] free.
- question: What was agreed about the stolen e-bike?
  context:
  - |
    The insurer paid Ravindra for the stolen e-bike, minus a £75 excess. Police later recovered it, and it now belongs to the insurer. He may buy it back but is not obliged to.
  answers:
  - |
    The [insurer paid Ravindra|police paid Ravindra] for the e-bike, [minus|plus] a £75 excess.
  - |
    He was compensated, so the recovered bike is [the insurance company's|still his] property.
  - |
    He got a payout, and repurchasing the bike is [up to him|obligatory].
