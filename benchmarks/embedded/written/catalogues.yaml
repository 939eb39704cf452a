# Model-written and model-labelled. Several things of one kind, for moving a fact between them.
# A field has a question, values, and wordings, of which a context uses one and an answer any.
# `features` are what a thing has or lacks.
- names: [the Basic plan, the Plus plan, the Pro plan, the Business plan, the Scale plan]
  features: [audit logs, priority support, custom domains, API access, offline mode, role-based access]
  fields:
    price: ["How much is @?", "${n}", costs % a month, is % per month, is billed at % monthly]
    storage: ["How much storage does @ have?", "{n} GB", comes with % of storage, lets you store %, has a % storage allowance]
    seats: ["How many users can @ have?", "{n}", allows % users, has room for % people, supports % seats]
- names: ["the {city1} branch", "the {city2} branch", "the {city3} branch", the airport branch]
  features: [a car park, step-free access, a cash machine, a café, a pharmacy counter]
  fields:
    hours: ["When is @ open?", "{am} to {pm}", is open from %, opens from %, keeps hours of %]
    manager: ["Who manages @?", "{person}", is managed by %, is run by %, has % as its manager]
    closed on: ["Which day is @ closed?", "{day}", is closed on %, doesn't open on %, shuts every %]
- names: [the Aero 13, the Nimbus X, the Terra Pro, the Vista Mini, the Orbit 2]
  features: [a touchscreen, a fingerprint reader, water resistance, wireless charging, noise cancelling, a backlit keyboard]
  fields:
    battery: ["How long does the battery of @ last?", "{n} hours", runs for % on a charge, has a battery life of %, lasts % on battery]
    weight: ["What does @ weigh?", "{n}0 grams", weighs %, comes in at %, has a weight of %]
    warranty: ["How long is the warranty on @?", "{k} years", has a warranty of %, is guaranteed for %, is covered for %]
- names: ["{person1}", "{person2}", "{person3}", "{person4}"]
  people: true
  features: [a driving licence, security clearance, a nursing degree, management experience, a company car]
  fields:
    office: ["Where does @ work?", "{city}", works in %, is based in %, has a desk in the % office]
    joined: ["When did @ join?", "{year}", joined in %, has been with us since %, was hired in %]
    previous employer: ["Where did @ work before?", "{firm}", used to work at %, came from %, was previously employed by %]
- names: [the Garden Room, the Loft, the Harbour Suite, the Studio, the Lodge]
  features: [a balcony, air conditioning, a bathtub, a kitchenette, free breakfast, a projector]
  fields:
    rate: ["What does @ cost?", "€{n}0", costs % a night, is % per night, can be booked for % nightly]
    sleeps: ["How many does @ sleep?", "{k}", sleeps % guests, has beds for %, accommodates % people]
    check-out: ["When is check-out for @?", "{am}", must be vacated by %, has check-out at %, has to be left by %]
- names: ["{firm1}", "{firm2}", "{firm3}", "{firm4}"]
  features: [a stock market listing, its own factory, a mobile app, an ISO 27001 certificate, a research lab]
  fields:
    revenue: ["What is the revenue of @?", "${n} million", reported revenue of %, brought in %, had sales of %]
    founder: ["Who founded @?", "{person}", was founded by %, was started by %, is the creation of %]
    headquarters: ["Where is @ based?", "{city}", is headquartered in %, has its head office in %, is based in %]
- names: ["order 5{n1}", "order 7{n2}", "order 8{n3}", "order 9{n4}"]
  features: [gift wrapping, insurance, a tracking number, a discount code, express shipping]
  fields:
    arrives: ["When does @ arrive?", "{day}", will arrive on %, is due on %, should reach you on %]
    total: ["What is the total of @?", "${n}.50", comes to %, has a total of %, adds up to %]
    destination: ["Where is @ going?", "{city}", is going to %, ships to %, will be delivered to %]
- names: [Velorin, Castamol, Dexapril, Lumetra, Norvane]
  features: [a generic version, a liquid form, a risk of drowsiness, approval for children]
  fields:
    dose: ["What is the dose of @?", "{n} mg", is taken at a dose of %, is dosed at %, comes as a % dose]
    interval: ["How often is @ taken?", "{k} hours", is taken every %, should be repeated every %, is given at intervals of %]
    maker: ["Who makes @?", "{firm}", is made by %, is manufactured by %, is a product of %]
- names: [the Everyday account, the Saver account, the Student account, the Premier account]
  features: [an overdraft, travel insurance, a debit card, cashback, a cheque book]
  fields:
    interest: ["What interest does @ pay?", "{k}.{k}%", pays % interest, earns %, has an interest rate of %]
    minimum deposit: ["What is the minimum deposit for @?", "£{n}0", needs at least % to open, has a minimum deposit of %, requires an opening deposit of %]
    monthly fee: ["What is the fee for @?", "£{n}", has a monthly fee of %, charges % a month, costs % each month]
- names: [the search endpoint, the upload endpoint, the billing endpoint, the reports endpoint]
  features: [pagination, webhooks, a sandbox, response caching, batch requests]
  fields:
    rate limit: ["What is the rate limit of @?", "{n}0", allows % requests a minute, is limited to % calls per minute, accepts up to % requests each minute]
    timeout: ["What is the timeout of @?", "{n} seconds", times out after %, has a timeout of %, gives up after %]
    owner: ["Who maintains @?", "{person}", is maintained by %, is looked after by %, is owned by %]
- names: [the pottery course, the Spanish course, the coding course, the first aid course]
  features: [a final exam, a certificate, online sessions, homework, a waiting list]
  fields:
    starts: ["When does @ start?", "{month}", starts in %, begins in %, gets under way in %]
    teacher: ["Who teaches @?", "{person}", is taught by %, is led by %, has % as its tutor]
    time: ["What time is @?", "{am} to {pm}", runs from %, meets from %, takes place from %]
- names: [the red line, the coastal ferry, the express bus, the night train]
  features: [Wi-Fi, bicycle racks, a buffet, reserved seating, power sockets]
  fields:
    fare: ["What is the fare on @?", "${n}", has a fare of %, costs % to ride, charges % a trip]
    terminus: ["Where does @ end?", "{city}", terminates in %, ends in %, has its last stop in %]
    last departure: ["When does @ last leave?", "{pm}", last leaves at %, makes its final departure at %, has its last service at %]
