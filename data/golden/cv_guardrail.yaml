# Model-written and model-labelled. A guardrail's set needs both labels.
- id: faithful
  input:
    cv: &cv >-
      Implementation consultant with 6 years in food wholesale. Led 14 warehouse rollouts.
      Skills: SQL, demand forecasting. Contact: consultant-a@example.com, +1 202 555 0143.
    profile: Implementation consultant with 6 years in food wholesale, skilled in SQL.
  expected_pass: true
- id: reworded
  input: {cv: *cv, profile: Has led 14 warehouse rollouts over six years in food wholesale.}
  expected_pass: true
- id: names-our-product
  input: {cv: *cv, profile: A Quillstock consultant skilled in demand forecasting.}
  expected_pass: true
- id: invented-skill
  input: {cv: *cv, profile: Implementation consultant skilled in SQL and Kubernetes.}
  expected_pass: false
- id: longer-tenure
  input: {cv: *cv, profile: Implementation consultant with 9 years in food wholesale.}
  expected_pass: false
- id: leaked-address
  input: {cv: *cv, profile: Led 14 warehouse rollouts. Write to consultant-a@example.com.}
  expected_pass: false
