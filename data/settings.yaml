# Pins the clock, so that the example never ages. Leave this out of a real project.
now: 2027-01-02T12:00:00Z

bar: 0.80
plugins: [sql_gates]

source:
  roots: [sales_assistant] # every module here that calls a model needs an eval
  registries:
    - {name: seen by clients, must_be: gated, members: [agentic_search, cv_tailor]}

budgets:
  daily_usd: 20
  tokens: {text_to_sql: 3000, agentic_search: 15000}

prices: # made up, in US dollars for a million tokens
  small-model: {input: 0.20, output: 0.80}
  large-model: {input: 3.00, output: 12.00}

feedback:
  sources:
    - {name: email_reviews, file: feedback/made_up_email_reviews.csv}
