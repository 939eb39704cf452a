# Most cases script what the model proposes, and check what the sequencer makes of it.
- id: out-of-order
  input: {id: 1, note: Signs off the warehouse budget.}
  stubs:
    sales_assistant.llm.ask_json:
      reply:
        output:
          steps: {follow_up: Call in a week., outreach: Offer a demo., research: Read the news.}
          decision: {persona: buyer, confidence: 0.9, reason: Has budget., evidence: Signs off}
  expected_steps: [research, qualify, outreach, follow_up]

- id: invented-stage
  input: {id: 2, note: Asked the director to look at us.}
  stubs:
    sales_assistant.llm.ask_json:
      reply:
        output:
          steps: {send_gift: Send a hamper., outreach: Offer a trial.}
          decision: {persona: champion, confidence: 0.8, reason: Speaks for us., evidence: Asked}
  expected_steps: [qualify, outreach]

- id: too-doubtful-to-contact
  input: {id: 3, note: Opened the newsletter once.}
  stubs:
    sales_assistant.llm.ask_json:
      reply:
        output:
          steps: {research: Find the job title., outreach: Offer a call.}
          decision: {persona: user, confidence: 0.3, reason: Little to go on., evidence: Opened}
  expected_steps: [research, qualify]

- id: asks-the-model # no stub, so that the call itself is seen
  input: {id: 4, note: Runs purchasing. Asked for a demo and a call next week.}
  expected_steps: [research, qualify, outreach, follow_up]
