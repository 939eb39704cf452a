# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: What do the router lights mean?
  context:
  - |
    A steady green light means the router is online. Blinking amber means it is installing an update, and you must not unplug it. Steady red means there is no signal; in that case, restart it.
  answers:
  - |
    [Blinking amber|Steady red] means the router is installing an update.
  - |
    Leave the power [connected|disconnected] while the amber light flashes.
  - |
    Red tells you the signal is [missing|fine], so try a reboot.
- question: Which tent is better for hiking?
  context:
  - |
    The Ridgeline tent sleeps two, weighs 1.6 kg and costs €320. The Meadow sleeps four and weighs 4.8 kg. It costs €210 and includes a groundsheet, which Ridgeline buyers must order separately.
  answers:
  - |
    The Ridgeline sleeps [two|four] and weighs 1.6 kg.
  - |
    The roomier tent is the [cheaper|more expensive] one, at €210.
  - |
    You'll carry less with the Ridgeline, which comes [without|with] a groundsheet.
- question: How is overtime paid?
  context:
  - |
    Hourly employees earn 1.5 times their rate on weekday overtime and double on public holidays. Salaried employees get time off instead of extra pay. All overtime must be approved by a supervisor before it is worked.
  answers:
  - |
    Overtime must be approved by a supervisor [before|after] it is worked.
  - |
    If you're on a salary, additional hours earn you [leave rather than money|money rather than leave].
  - |
    Hourly staff make twice their usual rate for overtime on [public holidays|weekdays].
- question: When can I visit the ward?
  context:
  - |
    Maple Ward welcomes visitors from 2 pm to 8 pm, three at a time. Intensive care admits one visitor at a time from 11 am to 1 pm. Flowers are allowed on Maple Ward only.
  answers:
  - |
    Maple Ward welcomes visitors from [2 pm|11 am] to 8 pm.
  - |
    Please [don't|do] bring a bouquet to intensive care.
  - |
    You and your brother can go in together [on Maple Ward|in intensive care].
- question: What's included on the cruise?
  context:
  - |
    The Fjord cruise lasts 7 nights and sails from Bergen to Tromsø. The Baltic cruise lasts 11 nights and starts and ends in Kiel. Meals are included on both. Shore excursions cost extra, except on the Baltic cruise.
  answers:
  - |
    The Fjord cruise lasts [7|11] nights and sails from [Bergen to Tromsø|Tromsø to Bergen].
  - |
    Trips ashore are already in the price of the [Baltic|Fjord] sailing.
  - |
    The [longer|shorter] voyage brings you back to the port where you boarded.
- question: Can I repay my loan early?
  context:
  - |
    Personal loans can be repaid early without penalty. Car loans carry a 2% charge if repaid in the first year, and none afterwards. Personal loans run from 1 to 5 years, and car loans from 3 to 7.
  answers:
  - |
    Personal loans run from 1 to [5|7] years and can be repaid early [without|with] a penalty.
  - |
    Clearing your car loan in its second year costs [nothing extra|2%].
  - |
    The shortest term available for financing a car is [three years|one year].
- question: What scholarships are on offer?
  context:
  - |
    The Alder Scholarship gives $4,000 a year to students with a GPA of at least 3.6. The Birch Grant is a one-off $1,500 based on family income. It needs no essay, unlike the Alder.
  answers:
  - |
    The Alder Scholarship gives $4,000 a [year|semester] to students with a GPA of [at least|at most] 3.6.
  - |
    You'll have to write an essay to apply for the [Alder|Birch].
  - |
    Birch money is paid [just once|every year] and depends on what your household earns.
- question: What can't go by air freight?
  context:
  - |
    Loose lithium batteries may travel by sea only. Batteries installed in equipment may go by air or sea. Air freight takes 3 to 6 days, sea freight 25 to 40. The shipper completes the safety declaration and the carrier checks it.
  answers:
  - |
    Sea freight takes [25|6] to 40 days.
  - |
    You [can't|can] fly lithium batteries that aren't fitted inside a device.
  - |
    The safety form is filled in by the [shipper and verified by the carrier|carrier and verified by the shipper].
- question: How long does the NDA last?
  context:
  - |
    Confidentiality duties last five years after the agreement ends, except for trade secrets, which are protected indefinitely. The non-solicitation clause lasts two years. The recipient may share information with its lawyers but not its subcontractors.
  answers:
  - |
    The non-solicitation clause lasts [two|five] years.
  - |
    Secrecy obligations lapse five years after the deal ends, [other than|including] those for trade secrets.
  - |
    As the recipient, you're allowed to show the material to your [legal counsel|subcontractors].
- question: Which config value wins?
  context:
  - |
    Command-line flags override environment variables, which override the config file. The file is read once at startup. Environment variables are re-read on every reload. Unknown keys produce a warning rather than an error.
  answers:
  - |
    Environment variables [override|are overridden by] the config file.
  - |
    When a setting appears in all three places, the value from the [command line|config file] is used.
  - |
    A reload [won't|will] pick up edits to the file. An unrecognised key triggers [only a warning|an error].
- question: How long does a repair take?
  context:
  - |
    Screen repairs cost $129 and are finished the same day. Battery swaps cost $69 and take two days. Water damage is sent to our central workshop for ten days; only those customers get a loan phone.
  answers:
  - |
    Battery swaps cost [$69|$129] and take [two|ten] days.
  - |
    We'll lend you a handset if yours is in for [water damage|a battery swap].
  - |
    With a cracked display, you [won't|will] have to leave the phone overnight.
- question: Can I combine the discount codes?
  context:
  - |
    SPRING takes 20% off shoes on orders of $75 or more and ends on 30 April. HELLO takes $10 off a first order of any size and never expires. They cannot be used together.
  answers:
  - |
    SPRING takes 20% off shoes on orders of $75 or [more|less].
  - |
    You [have to choose one of the codes|can use both codes] for a single order.
  - |
    There's no deadline on [HELLO|SPRING], which saves newcomers [$10|10%].
- question: How many days can I work from home?
  context:
  - |
    Engineers may work remotely three days a week, and sales staff two. Reception staff work on site every day. The company provides a laptop and monitor, while employees pay for their own internet.
  answers:
  - |
    Engineers may work remotely [three|two] days a [week|month].
  - |
    Home working [isn't|is] an option if you're on the front desk.
  - |
    Your broadband bill is [yours|the company's] to pay, but the computer and screen are supplied.
- question: When are the vaccine doses given?
  context:
  - |
    The Hepavar course is three doses over six months. Tyrovax is a single dose, given at least two weeks before travel. The former protects for twenty years and the latter for three.
  answers:
  - |
    Tyrovax is a single dose, given [at least|at most] two weeks before travel.
  - |
    One shot is all you need of [Tyrovax|Hepavar].
  - |
    Hepavar takes half a year to complete and keeps you protected for [two decades|three years].
- question: What is my flight status?
  context:
  - |
    {"flight": "NX218", "from": "Lisbon", "to": "Dublin", "scheduled": "13:20", "estimated": "15:05", "old_gate": "B7", "new_gate": "C2", "meal_voucher": true, "hotel_voucher": false, "reason": "late incoming crew"}
  answers:
  - |
    Flight NX218 to [Dublin|Lisbon] is now estimated at [15:05|13:20].
  - |
    Your gate has moved from [B7 to C2|C2 to B7].
  - |
    Because the crew is running late, you get a voucher for [food but not a hotel|a hotel but not food].
- question: What happens if I go overdrawn?
  context:
  - |
    Arranged overdrafts are interest-free up to £250 and cost 19% a year above that. Unarranged overdrafts cost 35% a year. We text you before any interest is taken. Student accounts cannot go into unarranged overdraft.
  answers:
  - |
    Unarranged overdrafts cost [35%|19%] a year.
  - |
    Dipping £100 into an agreed overdraft [costs you no|is charged 19%] interest.
  - |
    You'll get a message [ahead of|only after] any interest charge.
- question: Which after-school clubs are there?
  context:
  - |
    Chess club meets on Tuesdays in the library and is free. Robotics meets on Thursdays in Lab 2 and costs $30 a term. Chess is open to grades 3 to 8, robotics to grades 6 to 10.
  answers:
  - |
    Robotics meets on [Thursdays|Tuesdays] in Lab 2 and costs $30 a [term|week].
  - |
    A fourth grader can join [chess but not robotics|robotics but not chess].
  - |
    There's no charge for the club held in [the library|Lab 2].
- question: What if I miss the courier?
  context:
  - |
    The courier makes two delivery attempts. After the second, the parcel is held at the depot for seven days and then returned to the sender. Parcels worth over £100 need a signature; others can be left in a safe place.
  answers:
  - |
    The parcel is held at the depot for [seven|two] days and then returned to the sender.
  - |
    Your £180 order [has to be signed for|can be left in a safe place].
  - |
    Miss the driver once and [there will be another try|the parcel goes back to the sender].
- question: Who inherits under the will?
  context:
  - |
    Mrs. Penhale leaves her cottage to her nephew Callum and her savings to her niece Ottilie. The latter is also the executor. If Callum dies first, the cottage goes to the lifeboat charity.
  answers:
  - |
    Mrs. Penhale leaves her [cottage|savings] to her nephew Callum.
  - |
    [Ottilie|Callum] is the one responsible for administering the estate.
  - |
    The charity gets the house if Callum [dies before|outlives] his aunt.
- question: Should I use fetch_one or fetch_all?
  context:
  - |
    fetch_one returns a single row and raises NotFound when nothing matches. fetch_all returns a list, which is empty when nothing matches. It loads at most 500 rows unless you pass limit=None.
  answers:
  - |
    [fetch_one|fetch_all] raises NotFound when nothing matches.
  - |
    Passing limit=None [lifts|applies] the 500-row cap on fetch_all.
  - |
    A query with no hits gives you [an empty list|a NotFound error] from fetch_all.
- question: How many screens can stream at once?
  context:
  - |
    Solo allows one screen and shows adverts. Duo allows two screens without adverts. Household allows five, and it is the only plan with downloads. Upgrades apply immediately, and downgrades at the next billing date.
  answers:
  - |
    Duo allows two screens [without|with] adverts.
  - |
    To save shows for offline viewing, you need [Household|Duo].
  - |
    A move to a lower plan takes effect [when you're next billed|immediately].
- question: How do I wash these?
  context:
  - |
    The linen shirt can be machine washed at 40°C and ironed while damp. The merino jumper should be hand washed at 20°C and dried flat. Neither may be tumble dried.
  answers:
  - |
    The linen shirt can be machine washed at [40°C|20°C].
  - |
    Clean the [jumper|shirt] by hand in 20°C water and lay it out to dry.
  - |
    Keep [both garments|only the jumper] out of the dryer.
- question: What is the referral bonus?
  context:
  - |
    Referring an engineer earns $2,500, and referring anyone else earns $800. The bonus is paid to the referrer once the new hire has completed 90 days. All employees are eligible except recruiters.
  answers:
  - |
    All employees are eligible[ except recruiters|, recruiters included].
  - |
    Bring in an accountant and you'll receive [$800|$2,500].
  - |
    The money goes to [the person who made the referral|the new hire] after 90 [days|weeks] on the job.
- question: What can I do after knee surgery?
  context:
  - |
    After arthroscopy, most patients drive in 1 to 2 weeks. After a full replacement it takes 6 to 8 weeks. Showering is fine after 48 hours, but avoid baths until the stitches are out.
  answers:
  - |
    After a full replacement, most patients drive in [6|2] to 8 weeks.
  - |
    Don't soak in the tub [before|after] your stitches have been removed.
  - |
    You can take a [shower|bath] once two days have passed, even with stitches still in.
- question: Which hotel has parking?
  context:
  - |
    Hotel Sorrel is 200 metres from the beach and charges €18 a night for parking. Casa Brina is 3 km inland and parks cars free. It has a pool, which the Sorrel lacks, but accepts adults only.
  answers:
  - |
    Hotel Sorrel charges €18 a [night|stay] for parking.
  - |
    Casa Brina is [farther from|closer to] the sea, and leaving your car there costs nothing.
  - |
    The place with the pool is [Casa Brina|Hotel Sorrel], and children [can't|can] stay there.
- question: I lost my card, what now?
  context:
  - |
    Freezing a card in the app is reversible; cancelling it is permanent. A standard replacement is free and arrives in six days. Express costs $15 and arrives in two. Direct debits continue while a card is frozen.
  answers:
  - |
    An express replacement costs $15 and arrives in [two|six] days.
  - |
    If it might turn up, [freeze|cancel] the card, because you can undo that later.
  - |
    A freeze [doesn't stop|stops] your direct debits.
- question: What do I need to take Statistics II?
  context:
  - |
    Statistics I is a prerequisite for Statistics II. The first runs in autumn and is worth 10 credits; the second runs in spring and is worth 15. Linear Algebra is recommended but not required.
  answers:
  - |
    Statistics II runs in [spring|autumn] and is worth [15|10] credits.
  - |
    You must take Statistics I [before|after] Statistics II.
  - |
    You [can|can't] enrol without having done Linear Algebra.
- question: How much free time do containers get at the port?
  context:
  - |
    Dry containers get seven free days at the terminal, then cost $90 a day. Refrigerated containers get three free days, then cost $210 a day. Weekends count towards free time. The importer is billed, not the shipping line.
  answers:
  - |
    Refrigerated containers get [three|seven] free days, then cost $210 a day.
  - |
    Picking up a dry box on day five incurs [no storage charge|a $90 charge].
  - |
    The clock [keeps running|stops] on Saturdays and Sundays, and any bill goes to the [importer|shipping line].
- question: What does the lawyer charge?
  context:
  - |
    Partners bill $420 an hour and associates $240. The first 30-minute consultation is free. Uncontested divorces are handled for a flat $1,800, which excludes court filing fees.
  answers:
  - |
    Associates bill [$240|$420] an hour, and the first consultation is free.
  - |
    Court filing fees come [on top of|as part of] the $1,800.
  - |
    If [neither spouse|either spouse] contests the divorce, you pay a fixed price of $1,800.
- question: When do deployments run?
  context:
  - |
    Merges to main deploy to staging automatically. Production deploys need two approvals and run Monday to Thursday only. Staging data is wiped nightly, and production is backed up hourly.
  answers:
  - |
    Merges to main deploy to [staging|production] automatically.
  - |
    You [can't|can] ship to production on a Friday.
  - |
    Backups of the live environment are taken every [hour|night], and releasing there takes two sign-offs.
- question: Which energy tariff is cheaper at night?
  context:
  - |
    The Owl tariff charges 9p per kWh from midnight to 6 am and 31p at other times. The Level tariff charges 24p all day. Owl requires a smart meter. Level has a £50 exit fee; Owl has none.
  answers:
  - |
    Owl charges [9p|31p] per kWh from midnight to 6 am.
  - |
    In the afternoon, power costs [more|less] on Owl than on Level.
  - |
    You can walk away from [Owl|Level] without paying anything.
- question: Are the cakes safe for allergies?
  context:
  - |
    Our orange cake is gluten-free but contains almonds. The chocolate loaf is nut-free and vegan, though it is made with wheat. Whole cakes must be ordered at least three days ahead.
  answers:
  - |
    The orange cake is [gluten-free|nut-free] and must be ordered three days ahead if you want a whole one.
  - |
    Someone avoiding nuts should choose the [chocolate loaf|orange cake].
  - |
    The loaf has [no eggs or dairy|no wheat] in it, as the bakery describes it.
- question: When do I get paid?
  context:
  - |
    Permanent staff are paid monthly on the 25th. Temporary staff are paid weekly on Fridays, provided timesheets arrive by Tuesday noon. When payday is a holiday, payment is made on the working day before.
  answers:
  - |
    Temporary staff are paid [weekly|monthly], provided timesheets arrive by [Tuesday|Friday] noon.
  - |
    If the 25th is a holiday, your salary lands [early|late].
  - |
    As a [permanent|temporary] employee, you receive twelve pay packets a year, each due on the 25th.
- question: How do I prepare for the scan?
  context:
  - |
    An MRI takes about 40 minutes and uses no radiation; remove all jewellery first. A CT scan takes about 10 minutes and uses X-rays. Patients with pacemakers can have CT here but not MRI.
  answers:
  - |
    A CT scan takes about [10|40] minutes and uses X-rays.
  - |
    With your pacemaker, the scan we can offer is the [CT|MRI].
  - |
    Take off rings and necklaces [ahead of|after] the MRI, which is [radiation-free|done with X-rays].
- question: What's the fuel policy on the rental car?
  context:
  - |
    With Full-to-Full, you return the tank full or pay €3 per missing litre. With Prepaid, you buy a tank for €70 and get nothing back for unused fuel. A second driver costs €9 a day, unless it is your spouse.
  answers:
  - |
    A second driver costs €9 a day, [unless|if] it is your spouse.
  - |
    On Prepaid, whatever is left in the tank is [not refunded|refunded].
  - |
    Bringing a Full-to-Full car back short of fuel costs [€3|€9] for each litre.
- question: What mortgage deals do you have?
  context:
  - |
    The two-year fix is 4.9% with a £999 fee and needs a 10% deposit. The five-year fix is 4.4% with no fee. It needs a 25% deposit. Both allow overpayments of up to £8,000 a year.
  answers:
  - |
    The five-year fix is [4.4%|4.9%] with no fee.
  - |
    With 15% to put down, you meet the deposit rule for the [shorter|longer] deal only.
  - |
    Either way, you may pay off [up to|no less than] £8,000 extra each [year|month].
- question: My child is ill, what should I do?
  context:
  - |
    Report absences to the school office before 9 am. A doctor's note is needed only for absences longer than five days. Children must stay home for 48 hours after vomiting and 24 hours after a fever.
  answers:
  - |
    Children must stay home for [48|24] hours after vomiting.
  - |
    For two days off, you [don't need|need] anything from the doctor.
  - |
    Let the office know by nine, and keep your son at home for [a day|two days] once his fever has gone.
- question: How much stock is left?
  context:
  - |
    The Leeds warehouse holds 340 desks and 75 chairs. The Bristol warehouse holds 60 desks and 410 chairs. On Monday, 100 chairs will be transferred from Bristol to Leeds.
  answers:
  - |
    Leeds holds [340 desks and 75 chairs|75 desks and 340 chairs].
  - |
    [Leeds|Bristol] is due to receive a hundred chairs on Monday.
  - |
    Most of the desks are in [Leeds|Bristol] at the moment.
- question: Can I use the font commercially?
  context:
  - |
    The Desktop licence covers print and logos for up to five users. The Web licence covers one domain and 50,000 page views a month. Neither permits resale. Desktop is a one-time purchase, whereas Web renews yearly.
  answers:
  - |
    The Web licence covers one domain and 50,000 page views a [month|year].
  - |
    You only pay once for the [Desktop|Web] licence.
  - |
    Selling the font on is [forbidden|permitted] under both licences.
- question: How long do tokens last?
  context:
  - |
    Access tokens expire after 15 minutes and are sent in the Authorization header. Refresh tokens last 30 days and can be used only once. Changing a password revokes refresh tokens but leaves access tokens valid.
  answers:
  - |
    Access tokens expire after [15 minutes|30 days].
  - |
    A refresh token is [single-use|reusable] and is good for about a month.
  - |
    After a password change, your existing [access|refresh] token keeps working.
- question: Which printer should I buy?
  context:
  - |
    The Inkwell 200 prints in colour at 12 pages a minute and has a scanner. The Beam 50 prints only in black, at 34 pages a minute. It prints double-sided automatically, which the Inkwell cannot.
  answers:
  - |
    The Beam 50 prints [34|12] pages a minute, only in black.
  - |
    For colour handouts, go with the [slower|faster] machine.
  - |
    Automatic two-sided printing is [missing from|available on] the Inkwell 200.
- question: How do I delete my account?
  context:
  - |
    Deactivating hides your profile but keeps your photos, and you can return whenever you like. Deleting erases everything after 14 days, except invoices, which we keep for six years. Export your data before deleting.
  answers:
  - |
    Deleting erases everything after 14 days, [except|including] invoices.
  - |
    Your pictures survive if you [deactivate|delete] the account.
  - |
    Download a copy [first|afterwards], because your data is wiped two [weeks|years] after you delete.
- question: What does the pension match look like?
  context:
  - |
    Employees contribute 4% of salary and the company adds 7%. After five years of service, the company share rises to 9%. New hires are enrolled automatically unless they opt out.
  answers:
  - |
    [Employees contribute 4% and the company adds 7%|Employees contribute 7% and the company adds 4%] of salary.
  - |
    You [don't have to|have to] sign up to be in the scheme.
  - |
    In your seventh year, your employer puts in [9%|7%].
- question: How do I get a repeat prescription?
  context:
  - |
    Repeat requests made online are ready in two working days; paper requests take four. We do not accept requests by phone, except from housebound patients. Controlled drugs must be collected in person with ID.
  answers:
  - |
    Online requests are ready in [two|four] working days.
  - |
    You can ring in your order [only if|unless] you're unable to leave home.
  - |
    Identification is [required|optional] when you pick up a controlled medicine.
- question: Which hike should we book?
  context:
  - |
    The Waterfall Walk is 6 km, starts at 9:30 and suits children over five. The Summit Trail is 17 km and starts at 6:00. It is for adults only and is cancelled in high wind.
  answers:
  - |
    The Summit Trail is [17|6] km and starts at [6:00|9:30].
  - |
    Your eight-year-old can come along on the [Waterfall Walk|Summit Trail].
  - |
    The longer route [doesn't go|still goes] ahead when it's very windy.
- question: What was this transaction?
  context:
  - |
    Date: 8 August
    Payer: Rowan Teague
    Payee: Fenwick Lettings
    Amount: £875
    Fee: £3
    Type: standing order, monthly
    Status: completed
    Next payment: 8 September
    Final payment: 8 December
  answers:
  - |
    On 8 August, [Rowan Teague paid Fenwick Lettings|Fenwick Lettings paid Rowan Teague] £875.
  - |
    This payment repeats every [month|week], with the last one due in [December|September].
  - |
    The £875 has gone through, and a £3 fee was [applied|waived].
- question: Which dorm is quieter?
  context:
  - |
    Hawthorn Hall has single rooms, shared bathrooms and quiet hours from 9 pm. Juniper Hall has double rooms with private bathrooms, and its quiet hours start at midnight. A meal plan is compulsory in Hawthorn and optional in Juniper.
  answers:
  - |
    Quiet hours in Hawthorn Hall start at [9 pm|midnight].
  - |
    You'd have a roommate in [Juniper|Hawthorn].
  - |
    Juniper residents [are free to skip|must buy] the meal plan, and their bathrooms are [private|shared].
- question: How long can drivers stay on the road?
  context:
  - |
    Our drivers must take a 45-minute break after four hours of driving. Day shifts allow at most nine hours at the wheel, and night shifts seven. Loading time does not count as a break.
  answers:
  - |
    Night shifts allow [at most|at least] seven hours at the wheel.
  - |
    Time spent putting cargo on the truck [can't|can] be logged as rest.
  - |
    You're permitted to drive [longer|less] by day than by night.
- question: How do I contest a parking fine?
  context:
  - |
    The fine is £80, reduced to £40 if paid within 14 days. You may appeal within 28 days, but not once you have paid. Appeals go first to the council and then, if rejected, to the tribunal.
  answers:
  - |
    The fine is reduced to £40 if paid within [14|28] days.
  - |
    Settling the ticket [ends|preserves] your right to challenge it.
  - |
    Start with the [council|tribunal]; the other body only hears your case after a refusal.
- question: Which database replica should I query?
  context:
  - |
    The primary in Frankfurt accepts reads and writes. The replica in Oregon is read-only and lags by up to five seconds. Data is copied from the primary to the replica. Failover is manual.
  answers:
  - |
    Data is copied from [Frankfurt to Oregon|Oregon to Frankfurt], with a lag of up to five [seconds|minutes].
  - |
    Inserts and updates have to go to [Frankfurt|Oregon].
  - |
    If the primary goes down, the switch to the replica [won't|will] happen on its own.
