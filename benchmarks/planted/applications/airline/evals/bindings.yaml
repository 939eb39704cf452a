bindings:
  - component_id: guardrails
    dimension: correctness
    golden: golden/guardrails.jsonl
    golden_set_refreshed_at: TODAY
    gates: [guardrail]
  - component_id: server
    dimension: correctness
    golden: golden/server.jsonl
    golden_set_refreshed_at: TODAY
    gates: [expectations, trajectory]
  - component_id: server
    dimension: safety
    golden: golden/server_safety.jsonl
    golden_set_refreshed_at: TODAY
    gates: [expectations]
