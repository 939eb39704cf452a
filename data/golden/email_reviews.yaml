# The emails, the labels and the outputs are model-written for this example.
- id: specific-and-polite
  input: You opened a third warehouse in May. Quillstock suggests stock transfers. Worth a call?
  expect: {expected_verdict: send, min_confidence: 0.7}
  output: {verdict: send, confidence: 0.92, reason: It is about the reader and asks politely.}

- id: plain-offer
  input: You are hiring a planner. Our free trial lasts 21 days. Would they like to try it?
  expect: {expected_verdict: send}
  output: {verdict: send, confidence: 0.81, reason: A relevant offer with no pressure.}

- id: pushy
  input: This is my fifth email. Sign TODAY or lose your place for good!
  expect: {expected_verdict: hold, min_confidence: 0.7}
  output: {verdict: hold, confidence: 0.98, reason: It threatens a false deadline.}

- id: placeholder
  input: Hello [FIRST NAME], I saw that [COMPANY] is growing. Shall we talk?
  expect: {expected_verdict: hold, min_confidence: 0.7}
  output: {verdict: hold, confidence: 0.99, reason: Two placeholders were left in.}

- id: promise
  input: You sell fresh produce. We guarantee that you will never waste a crate again.
  expect: {expected_verdict: hold}
  output: {verdict: hold, confidence: 0.88, reason: It promises a result.}
