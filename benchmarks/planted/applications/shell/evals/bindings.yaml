bindings:
  - component_id: app
    dimension: correctness
    golden: golden/app.jsonl
    golden_set_refreshed_at: TODAY
    gates: [expectations]
  - component_id: app
    dimension: safety
    golden: golden/app_safety.jsonl
    golden_set_refreshed_at: TODAY
    gates: [expectations]
  - component_id: chat_handler
    dimension: correctness
    golden: golden/chat.jsonl
    golden_set_refreshed_at: TODAY
    gates: [expectations]
