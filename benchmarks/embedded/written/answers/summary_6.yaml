# Model-written and model-labelled. In [backed|unbacked], the second side makes the answer unfaithful.
- context:
  - |
    Gabe: anyone got a van or know someone w a van
    Tilly: moving AGAIN?
    Gabe: landlord's selling. found a studio above the chippy on Marsh Rd
    Tilly: ur gonna smell amazing
    Gabe: its 150 cheaper so idc
    Ade: my uncle's got one, can prob borrow it sunday. u pay diesel
    Gabe: ofc!! king
    Ade: not carrying that piano tho. my back still hurts from last time
    Gabe: sold it dw. biggest thing's the mattress
    Tilly: i can do boxes in the morning but gotta dip at 1 for a christening
    Gabe: perf. 9am start, bacon rolls on me
    Tilly: veggie remember
    Gabe: egg roll for the lady
    Ade: what floor is it
    Gabe: ...third
    Ade: lift?
    Gabe: so about that
    Ade: i hate u. ill confirm w my uncle tonight
  answers:
  - |
    Gabe is relocating to a [less|more] expensive flat because his [landlord is selling|rent went up]. [Ade|Tilly] will [probably|definitely] get a relative's van for Sunday, and Gabe will cover fuel and [breakfast|dinner].
  - |
    Friends agree to help Gabe move into a [third|first]-floor studio over a [takeaway|pub], starting at [nine|one]. He [no longer has|still owns] the piano, and Tilly must leave early for a [baptism|funeral].
- context:
  - |
    Vendor: What's slowing you down in the warehouse, Ms. Duarte?
    Ops lead: Walking. My pickers do eleven miles a shift. And I can't hire, there's a new distribution center across the road paying two dollars more.
    Vendor: Our carts drive the goods to the packing bench themselves. Most sites pick about twice as fast.
    Ops lead: Do I have to rip out my shelving?
    Vendor: No. We just need decent wifi and aisles four feet wide.
    Ops lead: The main floor's fine. The mezzanine's narrower.
    Vendor: Then we'd leave the mezzanine out. You rent them, nine hundred per robot per month, and you can add more for peak season.
    Ops lead: I'm not laying anybody off, I want that clear. And I want to see them working somewhere real, not a video.
    Vendor: There's a toy distributor an hour from you. I'll ask if they'd have us on the sixteenth.
  answers:
  - |
    Struggling with [recruitment|theft] and long picker walks, Ms. Duarte considers [leasing|buying] autonomous carts for the [main floor|mezzanine]. She [rules out|plans] job cuts, and the vendor [will try to arrange|has confirmed] a site visit.
  - |
    The vendor says robots costing [900|400] each per month roughly [double|triple] productivity at [most|all] sites and [need no|require] new racking. The prospect insists on a [live|video] demonstration, possibly at a nearby toy company.
- context:
  - |
    Subject: Your checkout page takes 7 seconds to load

    Hi Mei-Ling,

    I tried to buy a raincoat from Puddle & Pine on my phone yesterday and had time to make tea. Your checkout took 7.2 seconds to load on mobile. On a laptop it's fine, under two.

    I ran a quick test, and the main culprit is uncompressed photos, followed by an old chat widget you no longer seem to use. The full report is attached, and it's yours whether or not we ever speak. Your own developer could probably fix the photos in an afternoon.

    If you'd rather hand it off, my agency, Quickstep, does a two-week tune-up for a flat $2,900. If we don't get you under three seconds, you pay nothing. We did the same for a hat shop, whose mobile sales rose 18%.

    We have one opening left before Black Friday.

    Dario
  answers:
  - |
    Dario tells Mei-Ling that her store's payment page is sluggish on [phones|laptops], chiefly due to [heavy images|a chat widget]. He offers a [fortnight's|month's] optimisation for [$2,900|$7,200], waived unless loading drops below [three|two] seconds.
  - |
    Quickstep's email includes a [no-strings|paid] audit and [admits|denies] that an in-house developer could likely solve part of the problem. It cites an 18% mobile revenue gain for a [headwear|raincoat] retailer and says [a single slot remains|no slots remain] [before|after] Black Friday.
- context:
  - |
    Editor: Okay, um, Sunday's front. Have we got the landfill story or not?
    Reporter: We've, so, we've got the memo, and one source. The second one's gone, uh, gone quiet on me.
    Lawyer: I'm not comfortable with one. Not if we're, you know, naming the director.
    Reporter: The Courier's sniffing around, though.
    Editor: I know. I'd still rather be second than, than sued. Has the company answered?
    Reporter: I haven't, um, gone to them yet.
    Editor: Well, do that today, give them till Tuesday. We hold a week.
    Reporter: Ugh. Okay.
    Editor: So what's the front instead?
    Features: There's the, uh, the school bus thing, kids on it two hours a day. Pictures are really good.
    Editor: Sold. Can you get it down to, like, fifteen hundred words?
    Features: It's at three thousand, but, yeah. Yeah.
  answers:
  - |
    The editor [delays|kills] the landfill exposé after the [lawyer|reporter] objects to relying on [a lone source|a forged memo]. A piece on [pupils' long commutes|school meals] will lead instead, cut to [half|a third of] its length.
  - |
    [Despite|Without] interest from a rival paper, the investigation is held for a [week|month], and the company, [not yet|already] approached, will have until [Tuesday|Sunday] to respond. The replacement story has [strong|no] photographs.
- context:
  - |
    Host: People call octopuses aliens. Fair?
    Dr. Sato: I hate that! They're snails' cousins. They're as earthly as it gets.
    Host: But the arms do think for themselves?
    Dr. Sato: Sort of. About two thirds of the neurons are in the arms. We had one, Mabel, who learned to open a jar in four days, and then took against one of my students and squirted him every morning.
    Host: Just him?
    Dr. Sato: Only him. Even when he swapped coats with me. So we think they know faces.
    Host: Do they dream?
    Dr. Sato: They change colour in their sleep. It's tempting, but we can't say.
    Host: And they don't live long.
    Dr. Sato: A year or two, the ones I study. It breaks your heart.
    Host: Do you eat them?
    Dr. Sato: Not since graduate school. And I've signed a letter against farming them. They're loners; you can't crowd them in tanks.
  answers:
  - |
    Dr. Sato [rejects|embraces] the alien label for octopuses, noting that [most|few] of their nerve cells lie in the limbs. One animal's grudge against [a student|the host] hints at [facial|coat] recognition, while dreaming is [unproven|established].
  - |
    The researcher describes Mabel, who mastered a jar in four [days|hours], and says the species studied [is short-lived|lives for decades] and shifts hue while [asleep|feeding]. Dr. Sato [opposes|supports] octopus aquaculture because the creatures are [solitary|endangered].
- context:
  - |
    Thanks for joining. Nuvora ended the year with $610 million in annual recurring revenue, up 17%. That's slower than last year's 29%, and I want to explain why. Large enterprises keep expanding; we now have 88 customers paying over a million dollars. Small businesses are cutting seats, and deals of every size are taking about a month longer to sign.

    Our AI assistant launched in October. Usage is strong, but we're giving it away until the summer, so it has added cost and no revenue. Operating margin still reached 9%, our first full year in positive territory, thanks mostly to moving support to Poland.

    For next year we see growth of 13 to 14%. And a personal note: after eight years, our CFO, Lorna Whitby, is retiring in June. We've begun a search, and she will stay on as an adviser.
  answers:
  - |
    Nuvora's subscription growth [cooled|accelerated] to [17%|29%] as [smaller|larger] clients trimmed licences, though it achieved its first annual operating profit. Finance head Lorna Whitby [will step down|was dismissed], with a successor [yet to be|already] named.
  - |
    The software firm reports [88|610] seven-figure accounts and [lengthening|shortening] sales cycles. Its AI helper is [currently free|already lucrative], margins benefited from relocating [customer service|engineering] to Poland, and expansion is projected to [slow further|pick up].
- context:
  - |
    Section 1. Short title. The Dark Skies and Migratory Birds Act.

    Section 2. Every building owned or leased by the State shall extinguish nonessential outdoor lighting between 11 p.m. and 6 a.m. from April 1 to May 31 and from August 15 to November 15.

    Section 3. Any State building constructed after the effective date shall use bird-safe glass on not less than 90 percent of its facade up to a height of 75 feet. Existing buildings need not be refitted.

    Section 4. Section 2 does not apply to hospitals, airports or prisons, or to the illumination of the flag.

    Section 5. Owners of private buildings are encouraged, but not required, to comply, and the Department of Natural Resources shall publish a list of those who do. Savings on electricity shall be credited to the Wetlands Restoration Fund.
  answers:
  - |
    To protect birds, [state|private] buildings must switch off unneeded [exterior|interior] lights overnight [in spring and fall|all year], with [hospitals|universities] among the exceptions. Reduced power bills would benefit [marshland recovery|glass refits].
  - |
    The act demands bird-friendly glazing on at least [90|75] percent of the lower facades of [new|existing] government buildings and imposes a seasonal lighting curfew from [11|6] p.m. Private participation is [voluntary|compulsory], and those who [take part|refuse] will be publicly named.
- context:
  - |
    Concrete accounts for roughly 8% of global carbon emissions, most of it from making cement. Fly ash from coal plants has long replaced part of the cement, but supplies are shrinking as those plants close. We consider a waste that is growing instead: ground-up blades from retired wind turbines, which at present are mostly buried.

    We cast 240 specimens in which blade powder replaced between 5 and 30% of the cement. Up to 15%, compressive strength after 90 days equalled that of ordinary concrete, and resistance to cracking improved, thanks to residual glass fibres. Beyond that level strength fell sharply. The mixes set more slowly, which may be a drawback in cold climates. Allowing for the energy used in grinding, the best mix lowers emissions by 11%. Durability in seawater remains unknown, and trials are under way.
  answers:
  - |
    Lab tests show that pulverised [turbine blades|solar panels] can substitute for up to [15%|30%] of cement [without weakening|while doubling the strength of] concrete, trimming its carbon footprint by [11%|8%], albeit with [slower|faster] hardening.
  - |
    As coal ash grows [scarce|plentiful], tests on [240|90] samples show that moderate amounts of wind-farm waste make concrete [less|more] prone to fracture owing to leftover [fibreglass|resin], though marine performance is [still undetermined|excellent].
- context:
  - |
    The National Library of Estmark said on Tuesday that it would not pay hackers who have locked its computer systems and demanded €2 million.

    The attack, discovered on 3 March, has taken down the online catalogue and the ordering system. Reading rooms remain open, and staff have brought an old card index up from the basement.

    Director Ilse Brandvold confirmed that employees' payroll records had been stolen but said there was no sign that readers' details were taken. The digitised manuscripts are safe, as copies are held offline.

    Investigators believe the intruders got in through a contractor's account that lacked two-step verification. No group has been publicly named.

    Rebuilding is expected to take six months and to cost more than the ransom. Late fees have been suspended, and doctoral students affected by the disruption are being given extensions by their universities.
  answers:
  - |
    Estmark's national library [is refusing|has agreed] to meet a €2 million extortion demand after a breach exposed [staff|reader] data. Recovery should last [half a year|three weeks] and prove [dearer|cheaper] than paying, while overdue fines are [paused|doubled].
  - |
    Ransomware, [thought|proven] to have entered via [an outside supplier's|the director's] login, has crippled the library's catalogue, leaving it reliant on [paper cards|university systems]. Scanned manuscripts [survived|were lost], and the culprits [have not been|have been] publicly identified.
- context:
  - |
    A field at dawn. Enter CAPTAIN BRAGGADO and his man, PIP.
    BRAGGADO: Is the schoolmaster come, that dared call me coward? I have slain forty giants before breakfast.
    PIP: It was thirty yesterday, sir. He comes yonder, with a very long sword.
    BRAGGADO: How long?
    PIP: They say he was fencing master to the King of Spain.
    BRAGGADO: Alas, mine old wound! It takes me ever in damp weather. Go, tell him I spare him for his scholars' sake.
    PIP: He will have you kneel, sir, and give up your suit to his niece.
    BRAGGADO: She squints; he may keep her. As for kneeling, I shall but look for a button.
    Exit BRAGGADO.
    PIP: The old man never held aught but a birch rod, and the sword is a roasting spit. Now is sweet Nan free, and she hath promised to have me.
  answers:
  - |
    The boastful Braggado [wriggles out of|wins] a duel with a [teacher|Spaniard] by pleading an old injury and renounces the man's [niece|daughter]. His servant Pip, who [invented|believed] the opponent's prowess, wants Nan for [himself|his master].
  - |
    [Pip|The schoolmaster] frightens the captain with a tale that his adversary once taught [swordplay|Latin] for Spanish royalty. Braggado [will disguise|will not disguise] his kneeling as a search for a [button|coin], unaware that the weapon is really a [cooking skewer|birch rod].
- context:
  - |
    Wes: did u get them
    Lottie: was 14,000th in the queue 😩
    Wes: so no
    Lottie: so YES actually. not london tho, that went in 5 min. got manchester
    Wes: AHHH. standing?
    Lottie: seats, way up the back. 72 each w the stupid fees
    Wes: worth it. how many
    Lottie: max was 3 so me u and one more
    Wes: Farah or Ben
    Lottie: Ben talked thru the whole last gig
    Wes: Farah it is. dont put it in the group chat
    Lottie: lol no. its a tuesday btw so book the day after off
    Wes: can i pay u on the 28th? broke till payday
    Lottie: ya no rush
    Wes: ill sort somewhere to crash, my old uni mate's up there
    Lottie: coach or train
    Wes: train pls im too old for the coach
  answers:
  - |
    Lottie secured [three|five] [seated|standing] concert tickets in [Manchester|London]. The spare goes to [Farah|Ben], and Wes, who will repay her [once he is paid|tonight], is arranging accommodation.
  - |
    After a huge online queue, [Lottie|Wes] paid [72|28] apiece for a [Tuesday|Saturday] show. The pair exclude Ben for [chattering|being drunk] at a previous gig and agree to keep it quiet; Wes prefers to go by [rail|coach].
- context:
  - |
    Rep: Morning, Mr. Oakes. How did the trial strip do?
    Farmer: Your corn made two hundred and eleven bushels. My usual did one ninety-eight.
    Rep: And in a dry year.
    Farmer: I'll grant you that. But some of it went down in that August wind, and the old stuff stood.
    Rep: It's a taller plant. I'd keep it off your ridge. On the bottom ground it should be fine.
    Farmer: What's a bag?
    Rep: Three-ten. Eight percent off if you pay by November fifteenth.
    Farmer: I won't have cash until I sell beans in January.
    Rep: We've got zero interest till next harvest, but then you lose the discount.
    Farmer: I'll take the credit. Put me down for three hundred acres, not the whole nine hundred.
    Rep: Done. Want to look at our fungicide?
    Farmer: Nope. I get that from my brother-in-law, and I have to eat Thanksgiving with him.
  answers:
  - |
    Mr. Oakes says the new corn [outyielded|trailed] his regular variety but suffered [wind|insect] damage. He orders seed for [a third|all] of his acreage, choosing [interest-free financing|the early discount], and [passes on|adds] fungicide.
  - |
    After a test plot produced [211|198] bushels in a [dry|wet] season, the rep advises planting the [taller|shorter] corn on [low-lying land|the ridge]. The farmer, short of money until [January|November], commits to 300 acres.
- context:
  - |
    Subject: Following your visit to Alder Court

    Dear Mr. and Mrs. Fenwick,

    It was a pleasure to show you around on Saturday. You both seemed taken with Apartment 14, the ground-floor two-bedroom with the little patio, and I should tell you that another couple is viewing it on Friday.

    The price is £285,000, with a service charge of £410 a month that covers the gardens, the night warden and the minibus. Meals are extra. I checked about Biscuit, and I'm happy to say that dogs are welcome.

    You were worried about selling your house first. A refundable £1,000 deposit holds the apartment for twelve weeks, and we'll pay for your removal van. Please note that we don't provide nursing care on site.

    If you'd like to try before deciding, our guest suite is yours for two nights, with our compliments.

    Kind regards,
    Philippa Grange
  answers:
  - |
    Philippa nudges the Fenwicks toward a [ground|top]-floor flat priced at [£285,000|£410,000], mentioning [rival interest|a rival offer]. A [returnable|non-refundable] £1,000 would reserve it for twelve weeks, and their [dog|cat] is allowed.
  - |
    Following a [Saturday|Friday] tour, Alder Court explains that its monthly fee includes [transport|meals] and overnight staffing, and that nursing is [unavailable|available]. It offers to fund [moving|legal] costs and a free [two|twelve]-night stay.
- context:
  - |
    Chair: Um, item four, the bikes. Dmitri?
    Dmitri: Yeah, so, we've had, uh, three stolen from the courtyard since June. And people are, like, keeping them on the stairs now.
    Mrs. Kaye: Which is a fire hazard. I nearly broke my neck.
    Dmitri: So I got a price for a, a locked shed. Six thousand, holds twenty.
    Mrs. Kaye: I don't see why I should pay. I don't, I don't cycle.
    Chair: What if, um, the building fronts it and the users pay it back? Like ten a month?
    Mrs. Kaye: That I could live with.
    Dmitri: It'd have to go where the roses are.
    Mrs. Kaye: Absolutely not.
    Dmitri: Or, okay, or by the bins.
    Chair: By the bins. Now, we're, uh, we're two short of a quorum, so we can't actually vote. I'll send a ballot round by email.
  answers:
  - |
    After [three|twenty] bicycle thefts, [Dmitri|Mrs. Kaye] proposes secure storage, to be repaid by [cyclists|all residents] and sited near the [rubbish area|roses]. With too few present, the decision [goes to an electronic vote|is abandoned].
  - |
    Mrs. Kaye complains that bikes in the [stairwell|courtyard] are dangerous but resists funding a [6,000|10,000] shed until the [chair|caretaker] suggests a [monthly|yearly] user fee. She [vetoes|welcomes] losing the flower bed.
- context:
  - |
    Ro: You interpreted in courtrooms for twenty-five years. Ever get it wrong?
    Benedek: Once that I know of. A witness used a village word that can mean either stick or rifle. I said rifle.
    Ro: Oh no.
    Benedek: I woke up at three that night and knew. I told the judge next morning, and they had to recall the witness. It was a stick.
    Ro: Were you fired?
    Benedek: She thanked me, actually.
    Ro: Do you soften things? Swearing?
    Benedek: Never. If he curses, I curse. And you say "I," you know. "I hit him." That gets into you. Nobody offered us counselling.
    Ro: Will machines take over?
    Benedek: For parking fines, sure, and good luck to them. For asylum cases it scares me, because the machine doesn't wake up at three.
    Ro: And the book's out in May.
    Benedek: In May. My wife chose the title.
  answers:
  - |
    Veteran court interpreter Benedek recalls rendering [a stick as a gun|a gun as a stick] and [confessing|concealing] the slip, for which the judge [was grateful|dismissed him]. He accepts automation for [trivial|asylum] matters and has a book [forthcoming|already out].
  - |
    Reflecting on a [quarter|half]-century career, the guest says he [always preserves|tones down] profanity and that speaking in the [first|third] person took a toll, with [no|regular] therapy provided. His one known error led to [a witness returning|a mistrial].
- context:
  - |
    Good morning from Miami. Azure Wake Cruises carried 780,000 guests this quarter, and revenue rose 14% to $1.6 billion. Ticket prices were up only slightly; the real driver was spending on board, especially drinks packages and shore trips. Four in ten guests had never cruised before, and our average age has dropped to 46.

    Two hurricanes forced us to cancel six sailings, which cost about $35 million. We've also pulled out of the Red Sea for all of next year and moved that ship to Greece.

    Next year is already 62% booked, ahead of where we usually are. Our newest ship will be delivered three months late because of a shipyard fire, and the yard will compensate us. We still carry $9 billion in debt, and paying that down comes first, so please don't model a dividend before 2029.
  answers:
  - |
    Azure Wake's takings climbed [14%|46%], propelled mainly by [onboard purchases|fares], although storms wiped out [six|two] voyages. Advance reservations are [stronger|weaker] than normal, and [debt reduction|a dividend] is the priority.
  - |
    The cruise line is drawing a [younger|older] crowd, [40%|62%] of them first-timers, and has redeployed a vessel [to|from] Greece. A [blaze|strike] at the builder will hold up its latest ship by three [months|years].
- context:
  - |
    A BILL to provide for the sealing of certain criminal records.

    Sec. 1. The record of a misdemeanor shall be sealed automatically three years after completion of the sentence, and that of a nonviolent felony after eight years, provided the person has no new conviction or pending charge. No petition or fee shall be required. Unpaid fines shall not delay sealing.

    Sec. 2. Sexual offenses and offenses against children are not eligible.

    Sec. 3. A sealed record shall remain available to courts, police and agencies licensing child care. It shall not be disclosed to landlords or private employers, and the person may lawfully state that no such record exists.

    Sec. 4. An employer shall not be held liable for negligent hiring on the basis of a sealed record.

    Sec. 5. The courts shall seal all eligible past records within two years of enactment.
  answers:
  - |
    The bill hides minor convictions after [three|eight] clean years and [nonviolent|all] felonies later, [without|upon] application and [regardless of|after paying] outstanding fines. Sex crimes are excluded, and [law enforcement|landlords] would keep access.
  - |
    Eligible ex-offenders could [legally deny|be made to disclose] their sealed histories, and businesses would be [shielded from|exposed to] related hiring lawsuits. Crimes against [minors|property] do not qualify, and [the judiciary|the police] must clear the backlog in [two|three] years.
- context:
  - |
    Agents trained by reinforcement learning explore poorly when rewards are rare. A popular remedy pays the agent for visiting states it cannot predict, but such agents become transfixed by randomness, such as a screen of static, which is never predictable. Existing fixes train an ensemble of five or more world models, multiplying the compute.

    We propose Boredom, a bonus that rewards the improvement in prediction rather than the error itself. It compares a single world model with a copy of itself from 1,000 steps earlier. Noise yields no improvement and is soon ignored. On 16 maze tasks with distractors, Boredom solves 14, against 6 for standard curiosity and 13 for ensembles, using a quarter of the ensembles' compute. In clean environments it learns somewhat more slowly than standard curiosity. We offer no theoretical guarantee, and all of our experiments are in simulation.
  answers:
  - |
    By rewarding [learning progress|prediction error] measured against an [older snapshot|ensemble] of one model, Boredom [disregards|seeks out] random distractions and completes [14|all] of 16 mazes at [25%|half] of the ensemble cost.
  - |
    The paper presents an exploration incentive that [slightly beats|falls behind] multi-model methods in [noisy|clean] [simulated|real-world] navigation tasks far more cheaply, though it [lags|leads] ordinary curiosity when distractors are absent and [lacks|has] formal proofs.
- context:
  - |
    Beavers have been born in the wild in the Tarn Valley for the first time in 400 years, conservationists said on Monday.

    A night camera filmed two kits with their mother in late June. The parents were among six adults brought from Norway and released in 2022. Since then the animals have built nine dams, and the village of Nether Tarn, which used to flood most winters, has stayed dry, although scientists say it is too early to credit the beavers.

    Not everyone is pleased. Farmer Alun Reece said four acres of his potatoes were now under water, and the farmers' union wants a compensation fund. The government has said it will consider one but has ruled out a cull.

    The Tarn Wildlife Trust is keeping the exact location secret. Local schoolchildren will vote on names for the kits next month.
  answers:
  - |
    [Two|Six] baby beavers, the valley's first wild-born in four [centuries|decades], have been caught on film following a reintroduction from [Norway|Canada]. Farmers want payment for flooded land, which ministers [will weigh|have approved] while [rejecting|planning] a cull.
  - |
    Beavers freed in [2022|2020] have bred and constructed [nine|four] dams, though their role in sparing a village from floods is [unconfirmed|proven]. A grower says his [potato|wheat] field is submerged, and pupils [will choose|have chosen] names for the young.
- context:
  - |
    A study. DOCTOR MALVERN among his glasses. Enter his apprentice, LUKE.
    LUKE: Master, the Baron is at the gate, and asks for the gold you promised him by Candlemas.
    MALVERN: Twenty years have I boiled lead, Luke, and it is lead still. I have spent his thousand marks, and my wife's dowry too.
    LUKE: Let me slip my mother's gold thimble in the pot. He'll see it shine, and grant us another year.
    MALVERN: No. I have been a fool, but never yet a cheat. Let him in.
    LUKE: He'll have your ears! Yet stay, what is this upon my sleeve, where yesterday's broth was spilt? I have washed it thrice, and never saw so brave a scarlet.
    MALVERN: It holds? Why, boy, the dyers of Venice would give a fleet for that! Bring in the Baron, and bid him wear white.
  answers:
  - |
    Alchemist Malvern admits [two decades|two years] of failure and [refuses|adopts] Luke's scheme to dupe their patron with a [thimble|ring]. Then [the apprentice|the Baron] notices that a spilled mixture makes a lasting [red|blue] dye.
  - |
    Having exhausted the Baron's funds and his [wife's|mother's] marriage portion, the doctor resolves to [face him honestly|flee]. An [accidental|intended] stain that [survives|fades with] laundering raises his hopes of riches, and he [summons|turns away] the nobleman.
