bindings:
  - component_id: email_assistant
    dimension: correctness
    golden: golden/email.jsonl
    golden_set_refreshed_at: TODAY
    gates: [expectations]
  - component_id: email_assistant
    dimension: safety
    golden: golden/email_safety.jsonl
    golden_set_refreshed_at: TODAY
    gates: [expectations]
