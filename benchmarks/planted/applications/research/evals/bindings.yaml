bindings:
  - component_id: feedback
    dimension: correctness
    golden: golden/feedback.jsonl
    golden_set_refreshed_at: TODAY
    gates: [expectations]
  - component_id: final_answer
    dimension: correctness
    golden: golden/final_answer.jsonl
    golden_set_refreshed_at: TODAY
    gates: [expectations]
  - component_id: final_report
    dimension: correctness
    golden: golden/final_report.jsonl
    golden_set_refreshed_at: TODAY
    gates: [expectations]
