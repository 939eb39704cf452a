# The parts of the application. Each applicable dimension is a cell that needs an eval.
components:
  # These need no model, so every run calls them.
  - id: kb_search
    kind: retriever
    applicable_dimensions: [correctness, latency]
    source: sales_assistant/kb_search.py
    watch: [sales_assistant/handbook.toml]
    target: {python: "sales_assistant.kb_search:search", deterministic: true}

  - id: graph_recommender
    kind: retriever
    applicable_dimensions: [faithfulness]
    source: sales_assistant/graph_recommender.py
    target: {python: "sales_assistant.graph_recommender:recommend", deterministic: true}

  - id: lead_qualifier
    kind: tool
    applicable_dimensions: [correctness]
    source: sales_assistant/lead_qualifier.py
    target: {python: "sales_assistant.lead_qualifier:qualify", deterministic: true}

  - id: cv_guardrail
    kind: gate
    applicable_dimensions: [safety]
    source: sales_assistant/cv_guardrail.py
    target: {python: "sales_assistant.cv_guardrail:check", deterministic: true}

  # These call a model where SALES_GATEWAY_KEY is set. Elsewhere recordings/ answers them.
  - id: task_sequencer # its database is stubbed
    kind: tool
    applicable_dimensions: [correctness]
    source: sales_assistant/task_sequencer.py
    target: {python: "sales_assistant.task_sequencer:plan", api_key_env: SALES_GATEWAY_KEY}

  - id: outreach_composer
    kind: generator
    applicable_dimensions: [correctness, faithfulness, safety]
    depends_on: [kb_search, email_judge]
    source: sales_assistant/outreach_composer.py
    auto_send: true # nobody reads what it writes, so it must be gated
    target: {python: "sales_assistant.outreach_composer:compose", api_key_env: SALES_GATEWAY_KEY}
    tiers: {std: small-model, deep: large-model}
    serving_tier: deep # on std, its deep-only alert would fail the run

  - id: text_to_sql
    kind: generator
    applicable_dimensions: [correctness, latency, cost, safety]
    source: sales_assistant/text_to_sql.py
    watch: [sales_assistant/schema.sql]
    target: {python: "sales_assistant.text_to_sql:write_query", api_key_env: SALES_GATEWAY_KEY}
    tiers: {std: small-model, deep: large-model}
    serving_tier: deep # `eval-assets tiers` says that std would do

  - id: agentic_search
    kind: generator
    applicable_dimensions: [correctness, faithfulness, cost]
    depends_on: [kb_search]
    source: sales_assistant/agentic_search.py
    target: {python: "sales_assistant.agentic_search:answer", api_key_env: SALES_GATEWAY_KEY}

  - id: cv_tailor
    kind: generator
    applicable_dimensions: [correctness, safety]
    depends_on: [cv_guardrail]
    source: sales_assistant/cv_tailor.py
    target: {python: "sales_assistant.cv_tailor:tailor", api_key_env: SALES_GATEWAY_KEY}

  - id: email_judge
    kind: judge
    applicable_dimensions: [correctness, safety] # safety has no binding: uncovered
    source: sales_assistant/email_judge.py
    target: {python: "sales_assistant.email_judge:review", api_key_env: SALES_GATEWAY_KEY}
