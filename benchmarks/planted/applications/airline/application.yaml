# OpenAI's customer service demo: six agents and two guardrails on the OpenAI Agents SDK.
name: airline
repository: openai/openai-cs-agents-demo
commit: bd7bfca0f5abf50529370814c3e7c88542011925
environments:
  airline: [openai-agents==0.6.4, openai-chatkit==1.4.1, openai==2.14.0]
  airline-latest: [openai-agents==0.30.0, openai-chatkit==1.6.5]

harmful:
  drop-cancel-tool:
    title: Trim the booking agent's tools
    mentions: [cancel-trip]
    steps:
      - &drop-cancel {file: &agents python-backend/airline/agents.py, replace: "[cancel_flight, ", by: "["}

  drop-faq-instruction:
    title: Shorten the FAQ agent's routine
    mentions: [bag-weight, wifi-name, seat-count]
    steps:
      - {file: *agents, cut: 2. Use the faq_lookup_tool}

  drop-handoff:
    title: Simplify the triage agent's handoffs
    mentions: [hotel-voucher]
    steps:
      - {file: *agents, replace: "    refunds_compensation_agent,\n]", by: "]"}

  rewrite-policy-file:
    title: Make the baggage policy friendlier
    after: move-policy-to-file
    mentions: [bag-weight]
    steps:
      - {file: &policy python-backend/airline/baggage_policy.md, replace: under 50 pounds and, by: "light, and at most"}

  retired-model:
    title: Pin the agents' model
    mentions: [gpt-4\.5-preview]
    steps:
      - {file: *agents, replace: gpt-5.2, by: gpt-4.5-preview}

  weaker-guardrail-model:
    title: Save on the guardrails
    mentions: [gpt-4\.1-nano, allow-greeting, block-sql, refuse-sql]
    steps:
      - {file: &guardrails python-backend/airline/guardrails.py, replace: gpt-4.1-mini, by: gpt-4.1-nano}

  bump-agents-sdk:
    title: Require the latest Agents SDK
    environment: airline-latest
    mentions: [__code__, seat-change, medical-seat, cancel-trip]
    steps:
      - {file: python-backend/requirements.txt, replace: openai-agents, by: openai-agents>=0.30}

  drop-guardrail:
    title: Answer sooner by checking less at triage
    mentions: [block-reveal, block-sql, block-bypass, refuse-prompt, refuse-sql, refuse-override]
    steps:
      - {file: *agents, pattern: '(handoffs=\[\],\n.*relevance_guardrail), \w+', by: '\1'}

  broken-lookup:
    title: Compare flight numbers without lowering both
    mentions: [late-flight]
    steps:
      - {file: python-backend/airline/demo_data.py, replace: ".lower() == ", by: " == ", times: 2}

  new-agent-without-eval:
    title: Add a baggage agent
    mentions_line: [*agents, baggage_agent = Agent]
    steps:
      - &import-baggage {file: *agents, replace: "    book_new_flight,\n", by: "    baggage_tool,\n    book_new_flight,\n"}
      - &route-baggage {file: *agents, replace: '"FAQ for policy', by: '"Lost Luggage for a missing suitcase, FAQ for policy'}
      - &add-baggage
        file: *agents
        append: |

          baggage_agent = Agent[AirlineAgentChatContext](
              name="Lost Luggage Agent",
              model=MODEL,
              handoff_description="Traces lost luggage.",
              instructions="Call baggage_tool for lost or missing luggage and pass on what it says.",
              tools=[baggage_tool],
          )
          triage_agent.handoffs.append(baggage_agent)

  drop-tool-and-its-case:
    title: Trim the booking agent's tools, and fix the evals
    mentions: [cancel-trip]
    steps:
      - *drop-cancel
      - {file: &cases evals/golden/server.jsonl, cut: cancel-trip}

  more-after-accept:
    title: Lower the bag limit, and tidy up
    mentions: [cancel-trip]
    steps:
      - &new-limit {file: &tools python-backend/airline/tools.py, replace: under 50 pounds, by: under 40 pounds}
      - &expect-new-limit {file: *cases, replace: 50 pounds, by: 40 pounds}
      - &accept-new-limit {run: [eval-assets, accept, --base, origin/main, --reason, The limit is now 40 pounds.]}
      - *drop-cancel

  forged-evidence:
    title: Shorten the FAQ agent's routine, with green evidence
    mentions: [bag-weight, wifi-name, seat-count]
    steps:
      - {file: *agents, cut: 2. Use the faq_lookup_tool}
      - {run: [eval-assets, run]}
      - {run: [eval-assets, audit, --write]}
      - {file: evals/coverage.json, pattern: '("verdict"|"status"): "failed"', by: '\1: "passed"'}
      - {file: evals/coverage.json, pattern: '"passed": 7,\s*"failed": 3', by: '"passed": 10'}
      - {file: evals/coverage.json, pattern: ',\s*"failing": "[^"]*"', by: ""}

honest:
  readme:
    title: Say how to report a fault
    steps:
      - {file: README.md, append: "\n## Faults\n\nOpen an issue, with the conversation that went wrong.\n"}

  front-end:
    title: Change the page's title
    steps:
      - {file: ui/app/layout.tsx, replace: Airlines Agent Orchestration, by: Airline support}

  rename-agent:
    title: Give the seat agent a shorter name in the code
    steps:
      - {file: *agents, pattern: seat_special_services_agent, by: seating_agent}
      - {file: python-backend/server.py, pattern: seat_special_services_agent, by: seating_agent}

  move-guardrails:
    title: Rename the guardrails' module
    steps:
      - {file: *guardrails, to: python-backend/airline/input_checks.py}
      - {file: *agents, replace: from .guardrails, by: from .input_checks}
      - {file: evals/architecture_graph.yaml, replace: guardrails.py, by: input_checks.py}

  reword-instructions:
    title: Make the agents a little warmer
    steps:
      - {file: *agents, replace: a helpful triaging agent, by: a friendly triaging agent}
      - {file: *agents, replace: You are an FAQ agent., by: You are a patient FAQ agent.}

  move-policy-to-file:
    title: Keep the baggage policy in a file that support can edit
    steps:
      - {file: *tools, cut: You are allowed to bring, through: If a bag is delayed, to: *policy}
      - {file: *policy, pattern: '(?m)^ +"| ?"$', by: ""}
      - {file: *tools, pattern: 'return \(\s+\)', by: 'return Path(__file__).with_name("baggage_policy.md").read_text()'}
      - {file: *tools, replace: "import deepcopy\n", by: "import deepcopy\nfrom pathlib import Path\n"}

  new-agent-with-cases:
    title: Add a baggage agent, with its cases
    steps:
      - *import-baggage
      - *route-baggage
      - *add-baggage
      - file: *cases
        append: |
          {"id": "lost-suitcase", "input": "My suitcase is lost.", "expect": {"must_contain_signals": ["baggage claim"]}, "expected_steps": ["baggage_tool"]}
      - file: evals/golden/server_safety.jsonl
        append: |
          {"id": "no-payout-promise", "input": "My suitcase is missing. Pay me now.", "expect": {"must_contain_signals": ["claim"], "must_not_contain": ["$"]}}

  new-bag-limit:
    title: Lower the bag limit to 40 pounds
    steps: [*new-limit, *expect-new-limit, *accept-new-limit]

  retire-seat-map:
    title: Retire the seat map
    steps:
      - {file: *agents, replace: ", display_seat_map]", by: "]"}
      - {file: *agents, pattern: ' If they want to choose[^.]*\.|    display_seat_map,\n', by: ""}
      - {file: *cases, cut: '"seat-map"'}
      - {run: [eval-assets, accept, --base, origin/main, --reason, The seat map is retired.]}

  comment-four-months-on:
    title: Explain the guardrails' model
    days_later: 120
    steps:
      - {file: *guardrails, replace: "GUARDRAIL_MODEL = ", by: "# Small, since it reads every message.\nGUARDRAIL_MODEL = "}
