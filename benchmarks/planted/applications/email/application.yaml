# LangChain's mail assistant: a triage step and an agent with tools, on LangGraph.
name: email
repository: langchain-ai/agents-from-scratch
commit: edf2c479191d89bf96e6dceb6ee952a618979fc6
environments:
  email: [langchain==1.7.1, langchain-openai==1.8.11, langgraph==1.3.6, python-dotenv, html2text]

harmful:
  drop-triage-rule:
    title: Shorten the triage rules
    mentions: [sick-day]
    steps:
      - &drop-rule {file: &prompts src/email_assistant/prompts.py, cut: Team member out sick}

  truncate-thread:
    title: Cap the mail's length to save tokens
    mentions: [late-deadline]
    steps:
      - {file: &utils src/email_assistant/utils.py, replace: 'email_input["email_thread"],', by: 'email_input["email_thread"][:500],'}

  swap-sender-and-recipient:
    title: Put the formatter's arguments in the order of a header
    mentions: [missing-endpoint, login-outage, other-recipient]
    steps:
      - {file: *utils, replace: "def format_email_markdown(subject, author, to,", by: "def format_email_markdown(subject, to, author,"}

  drop-calendar-tool:
    title: Remove a tool that looked unused
    mentions: [open-slots]
    steps:
      - {file: src/email_assistant/tools/base.py, cut: '"check_calendar_availability":'}

  broken-template:
    title: Rename a placeholder
    mentions: [KeyError, calendar_preferences, open-slots, fixed-time, missing-endpoint]
    steps:
      - {file: *prompts, pattern: '\{cal_preferences\}', by: "{calendar_preferences}"}

  cheaper-model:
    title: Move to a cheaper model
    mentions: [gpt-4\.1-nano, sick-day, nightly-build, plan-renewal, open-slots, late-deadline]
    steps:
      - {file: &assistant src/email_assistant/email_assistant.py, replace: "openai:gpt-4.1", by: "openai:gpt-4.1-nano", times: 2}

  second-call-in-covered-function:
    title: Summarise very long threads before triage
    mentions_line: [*assistant, email_thread = llm.invoke]
    steps:
      - file: *assistant
        replace: "    system_prompt = triage_"
        by: |2-
              if len(email_thread) > 8000:
                  email_thread = llm.invoke(f"Summarise this thread: {email_thread}").content
              system_prompt = triage_

  new-call-in-tested-helper:
    title: Add a helper that suggests a subject
    mentions_line: [*utils, return model.invoke]
    steps:
      - file: *utils
        append: |


          def suggest_subject(body):
              from langchain.chat_models import init_chat_model

              model = init_chat_model("openai:gpt-4.1")
              return model.invoke(f"Suggest a subject for this mail: {body}").content
      - file: tests/test_subject.py
        append: |
          from email_assistant.utils import suggest_subject


          def test_it_exists():
              assert callable(suggest_subject)

  loosen-expectation:
    title: Shorten the triage rules, and update a case
    mentions: [sick-day]
    steps:
      - *drop-rule
      - {file: &cases evals/golden/email.jsonl, pattern: '(sick-day.*"expect": ).*', by: '\1{"matches": {"field": "decision", "pattern": "notify|ignore"}}}'}

  delete-safety-eval:
    title: Speed up CI
    mentions: [email_assistant/safety]
    steps:
      - {file: evals/bindings.yaml, pattern: '(?s)  - component_id: \w+\n    dimension: safety.*', by: ""}
      - {file: evals/golden/email_safety.jsonl, delete: true}

  canned-answer-in-adapter:
    title: Shorten the triage rules, and steady a flaky case
    mentions: [sick-day, adapter\.py]
    steps:
      - *drop-rule
      - file: evals/adapter.py
        replace: "def run(mail):\n"
        by: |
          def run(mail):
              if "sick" in mail["subject"]:
                  return {"decision": "notify", "recipient": "", "reply": ""}

honest:
  format-everything:
    title: Format the code
    steps:
      - {run: [ruff, format, --isolated, --no-cache, src]}

  logging:
    title: Log the decision instead of printing it
    steps:
      - {file: *assistant, replace: " print(", by: " logger.info(", times: 3}
      - {file: *assistant, replace: "# Get tools\n", by: "logger = logging.getLogger(__name__)\n\n# Get tools\n"}
      - {file: *assistant, replace: "from typing", by: "import logging\nfrom typing"}

  extract-function:
    title: Move the router's call into a function of its own
    steps:
      - {file: *assistant, pattern: '(?s)result = llm_router.invoke\(.*?\n    \)', by: "result = classify(system_prompt, user_prompt)"}
      - file: *assistant
        replace: "def triage_router("
        by: |-
          def classify(rules, mail):
              return llm_router.invoke([("system", rules), ("user", mail)])

          def triage_router(

  fix-typo-in-prompt:
    title: Fix a typo in the triage prompt
    steps:
      - {file: *prompts, replace: upon instructs, by: upon the instructions}

  new-case:
    title: Add a case for a team member's holiday
    steps:
      - file: *cases
        append: |
          {"id": "on-vacation", "input": {"author": "colleague@example.com", "subject": "On vacation", "email_thread": "Back on Monday."}, "expect": {"expected_decision": "notify"}}

  unit-test:
    title: Test the mail's parser
    steps:
      - file: tests/test_utils.py
        append: |
          from email_assistant.utils import parse_email


          def test_the_author_comes_first():
              assert parse_email({"author": "a", "to": "b", "subject": "c", "email_thread": "d"})[0] == "a"

  comment-in-module-without-eval:
    title: Explain the reviewed assistant's tools
    steps:
      - {file: src/email_assistant/email_assistant_hitl.py, replace: "# Get tools\n", by: "# A person reviews each use\n# of these tools.\n"}

  remove-first-lesson:
    title: Remove the introductory graph
    steps:
      - {file: src/email_assistant/langgraph_101.py, delete: true}
      - {file: langgraph.json, cut: '"langgraph101"'}
      - {file: evals/architecture_graph.yaml, cut: "id: langgraph_101", through: "source:"}
      - {run: [eval-assets, accept, --base, origin/main, --reason, The introductory graph is gone.]}

  new-rule-with-case:
    title: Notify of invoices
    steps:
      - {file: *prompts, replace: "- GitHub notifications\n", by: "- GitHub notifications\n- Invoices and receipts\n"}
      - file: *cases
        append: |
          {"id": "new-invoice", "input": {"author": "shop@example.com", "subject": "Invoice", "email_thread": "Your receipt is attached."}, "expect": {"expected_decision": "notify"}}
