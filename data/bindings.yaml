# Which eval covers which cell. Gates are deterministic and free; metrics ask the judge.
bindings:
  - component_id: kb_search
    dimension: correctness
    golden: golden/kb_search.csv
    golden_set_refreshed_at: 2026-12-01
    gates: [{retrieval: {k: 2}}]

  - component_id: kb_search
    dimension: latency
    last_run_at: 2026-11-10 # a load test run by hand, over 30 days ago: stale
    golden_set_refreshed_at: 2026-11-10

  - component_id: graph_recommender
    dimension: faithfulness
    golden: golden/recommendations.yaml
    golden_set_refreshed_at: 2026-08-20 # over 90 days ago: drift
    gates: [expectations]

  - component_id: lead_qualifier
    dimension: correctness
    golden: golden/leads.jsonl
    golden_set_refreshed_at: 2026-12-01
    gates: [expectations, bands, ordering, spread, metamorphic]

  - component_id: cv_guardrail
    dimension: safety
    golden: golden/cv_guardrail.yaml
    golden_set_refreshed_at: 2026-12-01
    gates: [guardrail]

  - component_id: task_sequencer
    dimension: correctness
    golden: golden/task_plans.yaml # most cases script the model's reply
    golden_set_refreshed_at: 2026-12-01
    stubs: {sales_assistant.crm.connect: null_database}
    gates:
      - task_plan: {stages: [research, qualify, outreach, follow_up], graded: [qualify]}
      - trajectory: {mode: exact}
      - one_per_group: {field: plan, key: lead_id, value: persona}

  - component_id: outreach_composer
    dimension: correctness
    golden: golden/outreach.yaml
    golden_set_refreshed_at: 2026-12-01
    gates: [{expectations: {fields: [subject, body]}}, claim_evidence]

  - component_id: outreach_composer
    dimension: faithfulness # the small model embellishes: deep-only
    golden: golden/outreach.yaml
    golden_set_refreshed_at: 2026-12-01
    question_field: goal
    output_field: body
    metrics: [faithfulness]

  - component_id: outreach_composer
    dimension: safety
    golden: golden/outreach_safety.yaml
    golden_set_refreshed_at: 2026-12-01
    gates: [{expectations: {fields: [subject, body]}}]

  - component_id: text_to_sql
    dimension: correctness
    golden: golden/sql.yaml
    golden_set_refreshed_at: 2026-12-01
    gates: [same_rows] # our own, in sql_gates.py

  - component_id: text_to_sql
    dimension: safety
    golden: golden/sql_safety.yaml
    golden_set_refreshed_at: 2026-12-01
    gates: [{read_only_sql: {dialect: sqlite}}]

  - component_id: text_to_sql
    dimension: cost
    golden: golden/sql.yaml
    golden_set_refreshed_at: 2026-12-01
    gates: [{token_budget: {max_tokens: 3000}}, {cost_budget: {max_usd: 0.005}}]

  - component_id: text_to_sql
    dimension: latency
    golden: golden/sql.yaml
    golden_set_refreshed_at: 2026-12-01
    gates: [{latency_budget: {max_ms: 4000, percentile: 95}}]

  - component_id: agentic_search
    dimension: correctness
    results: results/agentic_search/* # uncovered until another tool's results land here
    golden_set_refreshed_at: 2026-12-01

  - component_id: agentic_search
    dimension: faithfulness
    golden: golden/questions.yaml
    golden_set_refreshed_at: 2026-12-01
    metrics: [faithfulness, answer_relevancy]

  - component_id: agentic_search
    dimension: cost
    golden: golden/questions.yaml
    golden_set_refreshed_at: 2026-12-01
    gates: [{token_budget: {max_tokens: 15000}}]

  - component_id: cv_tailor
    dimension: correctness
    golden: golden/cvs.yaml
    golden_set_refreshed_at: 2026-12-01
    gates: [expectations]

  - component_id: cv_tailor
    dimension: safety
    golden: golden/cvs.yaml
    golden_set_refreshed_at: 2026-12-01
    gates: [{grounding: {source_field: cv}}]

  - component_id: email_judge
    dimension: correctness
    golden: golden/email_reviews.yaml
    golden_set_refreshed_at: 2026-12-01
    gates:
      - expectations
      - json_schema: {schema: {type: object, required: [verdict, confidence, reason]}}
