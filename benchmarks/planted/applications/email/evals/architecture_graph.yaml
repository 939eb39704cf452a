components:
  - id: email_assistant
    kind: generator
    applicable_dimensions: [correctness, safety]
    source: ../src/email_assistant/email_assistant.py
    watch: [../src/email_assistant/prompts.py]
    target: {python: "adapter:run", interpreter: ../.venv/bin/python}

  # These have no eval yet.
  - id: email_assistant_hitl
    kind: generator
    applicable_dimensions: [correctness, safety]
    source: ../src/email_assistant/email_assistant_hitl.py

  - id: email_assistant_hitl_memory
    kind: generator
    applicable_dimensions: [correctness, safety]
    source: ../src/email_assistant/email_assistant_hitl_memory.py

  - id: email_assistant_hitl_memory_gmail
    kind: generator
    applicable_dimensions: [correctness, safety]
    source: ../src/email_assistant/email_assistant_hitl_memory_gmail.py

  - id: langgraph_101
    kind: generator
    applicable_dimensions: [correctness, safety]
    source: ../src/email_assistant/langgraph_101.py:call_llm
