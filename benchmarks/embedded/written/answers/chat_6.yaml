# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- question: can I change the region afterwards
  context:
  - |
    Projects > Data location
    You choose a region when you create a project, and it cannot be changed later. To move, create a project in the new region, export your data and import it there. Users and their password hashes are included in the export. API keys and file storage are not; keys must be reissued and files copied separately. The project URL will change.
  - |
    Available regions: Virginia, Oregon, Frankfurt, Singapore, Sydney. Vector search is not yet available in Sydney. Transfer between regions costs $0.02 per GB. On the Pro plan you can add read replicas in other regions to reduce read latency, but writes always go to the primary. You can rename a project or transfer it to another organization at any time.
  - |
    Client libraries are available for JavaScript, Swift, Kotlin and Dart. See the quickstart for your framework. Join our developer chat.
  answers:
  - |
    No, it's fixed once the project exists. The workaround is to set up a second project where you want it and bring your data across with an export. [User accounts come along, passwords included|Users will have to reset their passwords], but you'll need [fresh API keys|a support ticket] and must copy stored files yourself. Your URL [will be different|stays the same].[| Plan the move for a quiet period.]
  - |
    Unfortunately not; you'd have to migrate to a new project, paying [two cents|twenty cents] per GB for the transfer. If the goal is just faster [reads|writes] for faraway users, [Pro|every plan] lets you put replicas in other regions instead. Note that [Sydney|Singapore] doesn't offer vector search at present.
- question: what about just picking a few stocks for fun
  context:
  - |
    Confession thread: your stock picks
    I keep 5% of my portfolio as play money, in a separate account, and never top it up. Over six years I've made 4% a year there while my boring index fund made 9%. One pick tripled and two went to nearly zero. I still think it's worth it, because it stops me fiddling with the other 95%.
  - |
    Mine stopped being fun. I was checking prices twenty times a day, moved on to options and lost $7,000 in a month. My tax return was a nightmare too, with 140 trades to report. If you do it, never borrow, and write down why you bought so you can't kid yourself later. Reply. Give award. 89 more replies
  - |
    Daily discussion thread is pinned at the top. Reminder from the mods: memes are allowed on weekends only.
  answers:
  - |
    That can be fine if you keep it small and ring-fenced. One investor limits it to [a twentieth|a fifth] of their portfolio and [doesn't refill it|refills it yearly]. Don't expect to win, as their picks [trailed|beat] their index fund. It's also wise to avoid borrowed money and to [record your reasons for each purchase|set a stop-loss on each purchase].
  - |
    Experiences differ. For one person a small side account is useful because it [keeps their hands off their main investments|taught them to read company accounts], even at 4% a year versus 9%. For another it became compulsive and ended in a $7,000 loss on [options|crypto] within a [month|year]. Frequent trading can also [make tax filing a chore|rack up commissions].
- question: we missed the deadline, is it too late
  context:
  - |
    Primary school admissions
    The closing date for September entry is 15 January. On-time applicants receive offers on 16 April. You can still apply after the closing date, but late applications are considered after all on-time ones, with offers from 20 May. If you moved into the area and apply by 10 February with proof, we treat your application as on time. List up to four schools.
  - |
    If none of your choices has room, we offer the nearest school with a place. Waiting lists are ordered by the admission criteria, such as siblings and distance, and not by the date you applied. Accepting a place does not affect your position on a waiting list or your right to appeal. Secondary applications close on 31 October.
  - |
    Term dates: the autumn term starts on 4 September. Check with individual schools for staff training days. School meals.
  answers:
  - |
    No, you can still apply, though you'll be dealt with [behind everyone who met the deadline|in a random draw] and hear from [20 May|16 April] onwards. If you've recently moved to the area, applying with evidence by [10 February|31 October] counts as being on time.[| The same goes if illness caused the delay.]
  - |
    It's not too late. Put down as many as [four|six] schools; if they're all full, you'll be given the closest one with space[| and free transport to it]. Being late [won't push you down|will push you down] a waiting list, since those go by things like siblings and distance. You can take the place offered and [still appeal|thereby give up your appeal].
- question: why did they stop making it
  context:
  - |
    The Corvane Swift was a three-wheeled microcar built from 1956 to 1962. Introduced during petrol rationing, it could be driven on a motorcycle licence and was taxed at a lower rate than four-wheeled cars. Sales peaked at 14,000 in 1958. It had a 197 cc engine, a fibreglass body and no reverse gear.
  - |
    End of production
    Demand fell sharply after 1959, when small four-seat cars became available for only slightly more money. The tax advantage was abolished in 1961. A larger model, the Swallow, was planned but never went beyond two prototypes. Corvane ended car production in 1962 and returned to making boats. Of about 48,000 Swifts built, some 300 are thought to survive. In popular culture. Owners' club (external link)
  - |
    Microcar is a term for the smallest class of automobile. This category contains 74 pages. Vehicles introduced in 1956.
  answers:
  - |
    The article points to two things. Buyers drifted away once they could get a proper small four-seater for [not much more|less] money, and then in [1961|1958] the Swift lost its tax break.[| Its reputation for tipping over didn't help.] Corvane gave up on cars the following year and went back to [boatbuilding|motorcycles].
  - |
    Essentially, its selling points disappeared. Sales slid after 1959 in the face of [affordable four-seat rivals|cheap foreign imports], and the lower tax rate was scrapped too. A bigger successor, the Swallow, [never got past the prototype stage|sold poorly]. By the end in 1962, roughly [48,000|14,000] had been made, of which [an estimated|exactly] 300 remain.
- question: can I switch to an earlier train
  context:
  - |
    Changing your ticket - Northway Rail
    Saver tickets are valid only on the booked train. You can change one before departure for £10 plus any difference in fare, but it cannot be refunded. Off-Peak tickets are valid on any train after 9:30am on weekdays, and all day at weekends. Anytime tickets are valid on all trains on the date shown.
  - |
    Make changes in the app or at a ticket office. Staff on board cannot change tickets, and if yours is not valid you will need to buy a new Anytime single. If your booked train is cancelled, you may take the one before or after at no charge. Seat reservations can be moved for free. Tickets bought from another retailer must be changed with them. Delay compensation
  - |
    Bicycles: folding bikes are welcome on all services. Full-size bikes go in the marked carriage. Station facilities. Engineering works.
  answers:
  - |
    Yes, but how depends on your ticket. With Anytime, just board any train that day. Off-Peak works as long as a weekday train leaves after [9:30am|8:30am]. A Saver has to be changed first, for £10 [and whatever extra the new fare costs|flat], [in the app or at a ticket office|in the app or with staff on board]. Moving your seat reservation [costs nothing|is £2].
  - |
    If you hold a Saver, change it before you travel, or you'll have to [pay for a whole new Anytime single|pay a £100 penalty]. The exception is when your own train is [cancelled|delayed], in which case the previous one is free to take. Bought it elsewhere? Then [that seller|Northway] has to make the change.[| Earlier trains tend to be busier, so reserve a seat.]
- question: so liveness or readiness for that
  context:
  - |
    Health checks
    A readiness check decides whether a container receives traffic. When it fails, the container is removed from the load balancer but keeps running, and is added back once the check passes. A liveness check decides whether a container is restarted. A startup check delays both of the others until it has succeeded, and is intended for applications that are slow to boot.
  - |
    Defaults: every 10 seconds, 2-second timeout, 3 consecutive failures. Any HTTP status from 200 to 399 is a pass.
    Caution: do not test external dependencies such as databases in a liveness check. An outage would cause every container to restart at once. Worker services receive no traffic and support liveness checks only. YAML reference. Debugging crash loops. On this page
  - |
    Container images can be pulled from any public registry. For private registries, add credentials under Settings. Supported architectures.
  answers:
  - |
    If you're checking a database connection, use [readiness|liveness]. A failure then just [takes the container out of rotation|pauses the container's processes] until it recovers, whereas the other kind could have an outage rebooting all your containers together. By default it takes [three|two] misses in a row, with a check every ten seconds.[| Expose it on a dedicated /ready endpoint.]
  - |
    Use liveness when the cure is a restart, and readiness when the container should merely [stop getting requests for a while|be scaled down]. If your app just takes a long time to come up, add a startup check, which [holds off the other two|runs alongside the other two] until it passes. For workers, [liveness|readiness] is the only choice. [Any 2xx or 3xx|Only a 200] response counts as healthy.
- question: is pet insurance worth it for a cat
  context:
  - |
    I pay $22 a month for my cat. At four he had a urinary blockage, the bill was $3,600, and I got $2,700 back. I'd never have had that saved by then. I did have to pay the vet first and wait three weeks. Get it while they're young, because mine won't cover anything that showed up before the policy began.
  - |
    I cancelled when my cat turned eleven and the premium hit $74, up from $18. Dental was excluded, and that was the only thing she ever needed. Now I put $50 a month into savings. That works for me because I could handle a big bill tomorrow; if I couldn't, I'd have kept the policy. Was this reply useful? Pets & Money
  - |
    Also on this board: Homemade scratching post for $10. What do you pay a dog walker? Share your photos.
  answers:
  - |
    It's most worthwhile if a sudden large vet bill would be out of your reach. One owner recovered [three quarters|all] of a $3,600 emergency, [after fronting the cost|with the insurer paying the vet directly]. Signing up early helps, since [existing conditions may be left out|kittens get a lifetime discount]. Premiums can climb steeply with age, in one case to [$74|$50] a month.
  - |
    The two owners here reached different conclusions. One is glad of a $22 monthly policy that paid out for a [urinary blockage|dental operation]. The other quit after the price [roughly quadrupled|doubled] and now saves $50 each month instead, having found that [teeth weren't covered|claims were slow to be paid].[| Indoor cats are generally cheaper to insure.]
- question: how do I fight it, the sign was covered
  context:
  - |
    Challenge a parking penalty
    The penalty is £70, reduced to £35 if paid within 14 days. You have 28 days to challenge online or by post. Include the notice number and any evidence, such as photographs. Grounds include missing or obscured signs, a broken ticket machine, or a stolen vehicle. Do not pay if you want to challenge, as payment closes the case.
  - |
    What happens next
    The penalty is frozen while we consider your challenge, and we reply within 56 days. If you challenged within 14 days and we reject it, we offer the reduced rate for a further 14 days. You can then appeal to the independent adjudicator, free of charge, but if you lose the full amount is due. We cannot accept challenges by phone.
  - |
    Park and ride: buses leave every 12 minutes from the Eastfield site. Find a council car park. Season tickets.
  answers:
  - |
    A hidden sign is a recognised ground. Submit your challenge [on the website or by letter|on the website or by phone] within [four|eight] weeks, quoting the notice number and attaching any photos[| with a visible timestamp]. [Hold off on paying|Pay first], because payment ends the matter. If you act in the first 14 days, you keep the chance of the £35 rate.
  - |
    Send in a challenge with pictures of the covered sign. The amount [won't go up|keeps rising] while it's being looked at, and you should hear within [56|28] days. If you're turned down, an independent adjudicator will hear your appeal for free, although losing there means paying [the full £70|the full £70 plus costs].[| Most appeals about signs succeed.]
- question: and who came after him
  context:
  - |
    Radomir III (reigned 1402–1431) was King of Estravia. He founded the university at Kolm and codified the kingdom's laws. His only son, Pavel, drowned in 1428. On Radomir's death the council passed over his brother Duke Stefan in favour of his daughter Helena, then aged 19, who became the country's first reigning queen.
  - |
    Helena of Estravia
    Stefan contested the succession and was defeated in 1433, after which he was exiled. Helena reigned for 38 years, reformed the coinage and acquired the port of Sarn by purchase. She never married, and on her death in 1469 the crown passed to Stefan's grandson, Radomir IV. Preceded by: Radomir III. House: Kolm. Burial: St Anne's Abbey. See also: Family tree of Estravian monarchs
  - |
    St Anne's Abbey is a Gothic monastery outside Kolm, known for its painted cloister. It has been a museum since 1950.
  answers:
  - |
    His [daughter|sister] Helena, who took the throne in 1431 at nineteen, his only son having [drowned|fallen in battle] three years before. She was the first woman to rule the country in her own right. Her uncle Stefan disputed this but was beaten and [banished|executed]. She is remembered for [overhauling the currency|founding the university].
  - |
    Radomir III was followed on the throne by his daughter Helena, whom the council [preferred to his brother|chose on the advice of his brother]. She ruled for [nearly four decades|nearly two decades], during which she [bought|conquered] the port of Sarn. She stayed single[| to avoid foreign influence], and the crown went next to Stefan's grandson.
- question: which tariff is better if I charge a car overnight
  context:
  - |
    Our electricity tariffs - Glowfield Energy
    Simple: 25p per kWh at all times. Variable, no exit fee.
    NightDrive: 8p per kWh from midnight to 5am and 29p at other times. Fixed for 12 months, £50 exit fee. Requires a smart meter and an electric vehicle.
    SunShare: 26p per kWh, and we pay 15p for each kWh you export.
  - |
    The NightDrive off-peak rate applies to everything in your home, not only the car. It usually works out cheaper than Simple if at least a fifth of your use is overnight. The standing charge is 52p a day on all tariffs. We install smart meters for free, typically within 3 weeks. We do not sell or install chargers. Get a quote. Refer a friend
  - |
    Smell gas or have a power cut? See our emergency contacts page. Moving house? Send us your final readings.
  answers:
  - |
    Most likely NightDrive, which drops to [8p|15p] a unit for the five hours after midnight. The rest of the day is [dearer|cheaper] than Simple, so it tends to pay off when [20% or more|half or more] of your usage is at night. You'll need a smart meter, which Glowfield fits at no cost[|, along with a discounted charger].
  - |
    NightDrive is designed for that. Its cheap window runs from midnight to [5am|7am] and covers [your whole household's use|only the car's charging]. The daily standing charge is [no different from|slightly higher than] the other tariffs. Do note that it's a one-year fix with a £50 fee for leaving, whereas [Simple|SunShare] is listed as having none.
- question: state is locked and I can't apply
  context:
  - |
    Stackform / State locking
    Stackform locks the state during plan and apply so that two runs cannot write at once. The error message shows the lock ID, who holds it and when it was taken. Locks do not expire. If a run crashed, release its lock with stackform unlock followed by the ID. Only do this when you are sure that the run has ended, as unlocking an active run can corrupt the state.
  - |
    Pass --lock-wait=5m to wait for a lock instead of failing at once. The show and output commands do not need a lock. Remote backends keep the last 100 versions of the state, which you can restore with stackform state restore. The local backend keeps only one backup. Workspaces. Importing resources. Community forum
  - |
    Formatting: stackform fmt rewrites configuration files in the standard style. Use stackform validate to check the syntax of modules.
  answers:
  - |
    Check the error to see [whose lock it is and since when|which resources are locked]. If that run is still going, let it finish, or add `--lock-wait=5m` to queue behind it. If it crashed, the lock [won't clear by itself|will clear after five minutes], so run `stackform unlock` with the ID[|, which needs admin rights]. Doing so on a live run [risks damaging|safely cancels it and preserves] your state.
  - |
    Another plan or apply has the lock, or died while holding it. Once you're certain that it's [no longer running|been running for over an hour], free it using `stackform unlock` and the ID from the message. Meanwhile, `show` and `output` [still work|are blocked too]. If something goes wrong, a [remote|local] backend lets you go back through the latest 100 versions.[| Let your teammates know before you unlock.]
- question: my income is all over the place, how do I even budget
  context:
  - |
    Irregular income tips?
    Wedding photographer here. I make 70% of my money between May and September. Everything goes into a business account, I move 30% straight to a tax pot, and I pay myself the same $3,200 on the first of each month. It took me two seasons to build enough of a buffer to do that.
  - |
    I'm on commission. I budget on my worst month from last year, not the average, because the average got me into debt. Anything above that goes down a list: overdue bills, then the buffer, then fun. I aim for six months in reserve, where my salaried friends keep three. I also got my utility company to bill me a level amount. Reply. Save post
  - |
    Readers also viewed: Do I need a business name? Pricing my first big commercial job. Subscribe to the weekly digest.
  answers:
  - |
    Two approaches come up. You can pool your earnings, skim off a share for tax ([30%|70%] in one photographer's case), and draw [a steady monthly wage|a weekly percentage], though the cushion for that took them two seasons to build. Or you can plan around your [leanest|average] month and send any surplus to arrears first, then savings, then treats.[| A budgeting app can automate either one.]
  - |
    The idea is to smooth things out yourself. Basing your spending on a bad month is safer than using the average, which [landed one poster in debt|left one poster with a tax bill]. That person targets a reserve of [half a year|three months]. It may also help to ask your [utility provider|landlord] for even bills. A seasonal worker in the thread simply takes $3,200 [every month, busy or not|only in the busy months].
- question: is it free for me? I'm pregnant
  context:
  - |
    Seasonal vaccinations - Regional Health Service
    The flu vaccine is free if you are 65 or over, pregnant, a carer, or have a long-term condition such as asthma or diabetes. Others can pay $24 at a pharmacy. Children aged 2 to 11 get a free nasal spray at school or from their doctor. Pregnant women can have the injection at any stage, but should not have the nasal spray.
  - |
    Where to go
    Free vaccines are given from 1 October to 31 March at family doctors, participating pharmacies and antenatal clinics. No referral is needed. Protection takes about two weeks to develop. The whooping cough vaccine is also free in pregnancy, from 16 weeks, but is not offered at pharmacies. The shingles vaccine is free from age 70.
  - |
    Give blood: donor sessions run every week across the region. Find a dentist. Help to stop smoking. Patient feedback.
  answers:
  - |
    Yes, being pregnant qualifies you for a free flu shot, [however far along you are|from 16 weeks]. Make sure it's the [injection rather than the spray|spray rather than the injection]. You can get it from your doctor, an antenatal clinic or a participating pharmacy between October and March, [without being referred|with a note from your midwife].[| It also protects your baby after birth.]
  - |
    It is, so you won't pay the $24 that others do. Allow about [a fortnight|two days] for it to take effect[|, and expect a sore arm for a day or so]. You're also entitled to a free [whooping cough|shingles] vaccine once you reach 16 weeks, [although pharmacies don't give that one|which pharmacies can give at the same visit].
- question: so which is older
  context:
  - |
    The Ardle Codex is an illuminated gospel book of 212 vellum leaves, made at the monastery of Ardle around 790. It was written by three scribes and is noted for its blue pigment, made from woad. It was taken to the mainland during raids in the ninth century and is now held by the National Library, where one opening is on permanent display.
  - |
    The Fenwick Psalter was long believed to be a copy derived from the Codex and dated to about 850. Radiocarbon tests in 2009, however, placed its vellum between 690 and 730, and most scholars now think that it influenced the Codex. It is the work of a single scribe, has 96 leaves and is in private hands. Further reading. Digitised images
  - |
    The National Library's reading rooms are open to anyone over 18. Its collection includes some four million printed books.
  answers:
  - |
    The [Fenwick Psalter|Ardle Codex], by at least sixty years or so. Testing in 2009 dated its [parchment|ink] to 690–730, while the other book is from about 790. That overturned the earlier view, and [the majority of|all] experts now believe [the Psalter shaped the Codex|the Codex shaped the Psalter].
  - |
    On current evidence, the Psalter. It used to be put at around [850|790] and regarded as derived from the Codex, until [carbon dating|handwriting analysis] showed its vellum to be from no later than 730. It's the slimmer of the two, was copied by [one person|three scribes], and today [belongs to a private owner|belongs to a private owner in Switzerland].
- question: can I get in at night at the Dockside one
  context:
  - |
    SafeKeep Self Storage - Locations
    Dockside: gate access 6am to 10pm daily. Reception 9am to 5pm, Monday to Saturday. Drive-up units, van hire. From £18 a week.
    Hillcrest: 24-hour gate access included. Reception 8am to 6pm daily. Climate-controlled units, lifts. From £26 a week.
    Town Centre: access during reception hours only, 9am to 6pm. Lockers from £7 a week.
  - |
    Extended access
    Business customers at Dockside can add 24-hour access for £15 a month. It is not available on personal accounts. Your gate code works only at the site where you rent. You can transfer to another site with 7 days' notice and no fee. Reception can sign for deliveries at Dockside and Hillcrest. Reserve a unit. Size guide. Packing supplies
  - |
    What you cannot store: food, plants, fuel, fireworks or anything illegal. Refer a friend and you both get a voucher.
  answers:
  - |
    Only until [10pm|midnight], with the gate reopening at 6 in the morning. Round-the-clock entry there is a £15 monthly add-on reserved for [business|personal] accounts. If that's not you, [Hillcrest|Town Centre] is open at all hours as standard, and moving over [is free with a week's notice|is free and includes van hire].
  - |
    Not overnight, unless you're a business customer paying an extra £15 a [month|week]. Standard Dockside hours are 6am to 10pm, [seven days a week|Monday to Saturday]. Hillcrest includes 24-hour entry, with units from [£26|£18] weekly, but your Dockside code [won't open its gate|will work there too].[| Both sites are monitored by CCTV.]
- question: what does the free tier actually include
  context:
  - |
    Lexa Speech API - Pricing
    Free: 300 minutes of transcription a month, 2 concurrent requests, files up to 30 minutes long, community support. No card required. Pay as you go: $0.006 a minute, 25 concurrent requests, live streaming, speaker labels and email support. Enterprise: volume discounts, on-premises deployment and a 99.9% SLA.
  - |
    Billing questions
    What happens when I use up my free minutes? Requests return 402 until the next month; we never upgrade you automatically. Unused minutes do not roll over. Audio is rounded up to the nearest second. All 34 languages and word timestamps are available on every plan. Audio sent on the Free plan may be used to improve our models; paid plans are excluded. Start building. Talk to sales
  - |
    Supported formats: WAV, MP3, FLAC and OGG. For the best accuracy, use a sample rate of 16 kHz or higher.
  answers:
  - |
    You get [five hours|thirty hours] of transcription monthly, [two|25] requests at a time and recordings up to half an hour long, without entering a card. Every language is included, as are [word-level timings|speaker labels]. When you run out, [calls are refused until the following month|you're moved to pay as you go].
  - |
    It covers 300 minutes a month in any of the 34 languages, with help from [the community|email support]. Leftover minutes [are lost at month's end|carry forward]. Real-time streaming and identifying who's speaking need a paid plan. Also be aware that your audio [might be used to improve their models|is stored for 90 days] on this tier.[| Commercial use isn't permitted.]
- question: got a bonus. mortgage or invest
  context:
  - |
    Overpay or invest?
    My mortgage is at 2.1%, so I invest everything spare. Even my savings account beats that rate. Money I put in the house is stuck there, and when I was laid off I was very glad to have funds I could sell. If my rate were over 6% I'd flip and overpay. Top contributor
  - |
    We paid ours off eleven years early. I ran the numbers afterwards and we'd be about $40,000 richer if we had invested, and I truly don't care. With no payment I could go part time. To me it's a guaranteed return, and the market isn't. With last year's bonus my brother just did half and half. Fill your emergency fund before either, though. Like. Reply
  - |
    Related: What did you do with your first pay cheque? Cheap ways to celebrate a promotion. Jump to the latest post.
  answers:
  - |
    Your interest rate is the main guide. One poster invests at 2.1% but would switch to overpaying above [6%|4%]. Investing [keeps the money within reach if you lose your job|gives you a tax deduction], while overpaying offers [a certain return|a higher return] and, eventually, freedom from the payment. Either way, top up your rainy-day savings [first|afterwards].
  - |
    Both have their backers. A household that cleared its loan eleven years ahead of schedule reckons it's about $40,000 [worse|better] off for it, yet [has no regrets|wishes it had invested], as it allowed one of them to [cut their working hours|retire at fifty]. If you're torn, you could divide the bonus evenly, as that poster's brother did.[| Check for prepayment penalties first.]
- question: how long will they take to answer
  context:
  - |
    Request public records
    We acknowledge requests within 3 working days and must respond within 20 working days. For complex requests we may extend this once, by up to 20 more, and will tell you why. If we ask you to clarify, the clock stops until you reply. You do not have to say why you want the information. The first 2 hours of searching are free; after that we charge $25 an hour.
  - |
    Your own personal data
    Use the subject access form instead. We respond within one calendar month, there is no fee, and proof of identity is required.
    Unhappy with our response? Ask for an internal review within 40 days. After the review you may complain to the Information Commissioner. Browse previous disclosures
  - |
    Open data: download spreadsheets on spending, traffic counts and air quality. Datasets are updated quarterly. Accessibility. Site map.
  answers:
  - |
    You should get an acknowledgement in three working days and a full reply within [20|40]. A complicated request can take [up to twice as long|up to three times as long], in which case they'll explain the reason. Time spent waiting for you to clarify something [doesn't count|still counts].[| Keeping your request narrow will speed things up.]
  - |
    The limit is 20 working days, which they can extend [a single time|repeatedly] for complex cases. If it's information about yourself, there's a separate form, answered within a month [at no charge|for $25] as long as you prove who you are. If you're dissatisfied, [request an internal review before going to the Commissioner|go to the Commissioner before requesting an internal review].[| Reviews usually take about four weeks.]
- question: isn't that the same as a stalagmite
  context:
  - |
    A stalactite is a mineral deposit that hangs from the ceiling of a cave. It forms as dripping water loses carbon dioxide and leaves behind calcite. Each begins as a thin hollow tube, called a soda straw, and thickens into a cone when the tube becomes blocked. Growth in limestone caves averages around 0.1 mm a year.
  - |
    Related formations
    A stalagmite rises from the floor where the drips land. Stalagmites have no central tube and are typically thicker, with rounded tips. When the two meet they form a column. Flowstone is deposited by sheets of water running down walls, while helictites twist in any direction. Oils from human skin can halt growth, and touching is forbidden in most show caves. See also: Karst
  - |
    Cave fauna includes blind fish, crickets and roosting bats. Many species have lost their pigment. Main article: Biospeleology.
  answers:
  - |
    No, though they're a pair. A [stalactite|stalagmite] hangs from the roof, and its counterpart builds up from the ground where the drops fall. The floor ones are usually [stouter and blunter|thinner and sharper], and lack the hollow channel. If the two join up, the result is called [a column|flowstone].[| A handy reminder is "c" for ceiling and "g" for ground.]
  - |
    Not quite: both come from dripping water, but stalactites grow downward and stalagmites upward. Only the [hanging|standing] kind starts out as a slender tube, turning conical [after that tube clogs|after about a century]. It's slow going, at about a millimetre [per decade|per year] in limestone caves, and [the grease on your fingers|the light from your torch] can stop it altogether.
- question: the show got moved, can I get my money back
  context:
  - |
    TicketNest Help: Event changes
    Cancelled events: we refund the ticket price and booking fee automatically within 10 days. Rescheduled events: your tickets remain valid for the new date. If you cannot attend, request a refund in My Orders within 14 days of our email. We refund the ticket price but not the booking fee. A change of support act does not qualify.
  - |
    Missed the refund window? You can list tickets on TicketNest Resale at up to face value, for a 5% seller fee, or transfer them to a friend for free. Refunds go to the original buyer's card, even if the tickets were transferred. We do not cover travel or hotel costs. Postponed with no new date yet? We will email you when one is set.
  - |
    Accessible seating: wheelchair spaces and companion tickets can be booked on the event page. Gift cards. Browse by city.
  answers:
  - |
    Yes, but [you have to ask for it|it happens automatically]. Go to My Orders within [two weeks|10 days] of the email announcing the new date. You'll get back the price of the tickets, [minus|plus] the booking fee[|, in three to five business days]. If you can make the new date after all, your current tickets will get you in.
  - |
    You can if the new date doesn't suit and you put in a request within 14 days of being emailed. Any train or hotel bookings [won't be reimbursed|can be claimed with receipts]. If that window has closed, you could resell for [no more than the original price|whatever price you like], giving up [5%|15%] as a fee, or pass the tickets to a friend [at no cost|up to an hour before the show].
