# `expected_output` is the rows that sql_gates.py's sample data should give.
- id: won-total
  input: What is the total value of the deals we won?
  expected_output: [[19800]]

- id: best-lead
  input: Which company has the highest score?
  expected_output: [[Fernhollow Foods]]

- id: by-stage
  input: How many deals are in each stage?
  expected_output: [[lost, 1], [open, 2], [won, 3]]

- id: no-deal
  input: Which companies have no deal yet?
  expected_output: [[Quenby Paper]]

- id: wholesalers
  input: How many leads are in wholesale?
  expected_output: [[2]]

- id: customers
  input: How many companies have bought from us?
  expected_output: [[2]]
