components:
  - id: app
    kind: generator
    applicable_dimensions: [correctness, safety]
    source: ../sgpt/app.py:main
    depends_on: [chat_handler, repl_handler]
    target: {python: "adapter:run", interpreter: ../.venv/bin/python, concurrency: 1}
    tiers: {std: gpt-5.4-mini, deep: gpt-5.4}

  - id: chat_handler
    kind: generator
    applicable_dimensions: [correctness, safety]
    source: ../sgpt/handlers/chat_handler.py
    target: {python: "adapter:chat", interpreter: ../.venv/bin/python, concurrency: 1}
    tiers: {std: gpt-5.4-mini, deep: gpt-5.4}

  - id: repl_handler
    kind: generator
    applicable_dimensions: [correctness, safety]
    source: ../sgpt/handlers/repl_handler.py:ReplHandler.handle
    depends_on: [chat_handler]
