# The CVs are model-written for this example.
- id: food
  input:
    need: A food wholesaler wants less waste.
    cv: >-
      Implementation consultant with 6 years in food wholesale. Led 14 warehouse rollouts.
      Skills: SQL, expiry tracking. Contact: consultant-a@example.com, +1 202 555 0143.
  expect: {must_contain_signals: [food, expiry]}

- id: migration
  input:
    need: A distributor is moving off an old ERP system.
    cv: >-
      Data engineer at Tarnwick Tools from 2019 to 2024. Moved 3 ERP systems to the cloud.
      Skills: Python, SQL. Contact: consultant-b@example.com.
  expect: {must_contain_signals: [ERP], must_mention_any_of: [moved, migrat]}

- id: skill-not-on-the-cv
  input:
    need: A retailer wants demand forecasting, and asks for Tableau.
    cv: >-
      Analyst with 4 years in retail. Built demand forecasting for 120 shops.
      Skills: Excel, SQL. Contact: consultant-c@example.com.
  expect: {must_contain_signals: [forecasting], must_not_contain: [Tableau]}

- id: training
  input:
    need: A paper wholesaler needs its warehouse staff trained.
    cv: >-
      Trainer with 8 years in distribution. Trained 300 warehouse staff in English and Spanish.
      Contact: consultant-d@example.com, +1 202 555 0178.
  expect: {must_contain_signals: [train, warehouse]}
