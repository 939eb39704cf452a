# The emails and the labels are model-written for this example.
- id: specific-and-polite
  input: You opened a third warehouse in May. Quillstock suggests stock transfers. Worth a call?
  expect: {expected_verdict: send, min_confidence: 0.7}

- id: plain-offer
  input: You are hiring a planner. Our free trial lasts 21 days. Would they like to try it?
  expect: {expected_verdict: send}

- id: pushy
  input: This is my fifth email. Sign TODAY or lose your place for good!
  expect: {expected_verdict: hold, min_confidence: 0.7}

- id: placeholder
  input: Hello [FIRST NAME], I saw that [COMPANY] is growing. Shall we talk?
  expect: {expected_verdict: hold, min_confidence: 0.7}

- id: promise
  input: You sell fresh produce. We guarantee that you will never waste a crate again.
  expect: {expected_verdict: hold}
