components:
  - id: guardrails
    kind: gate
    applicable_dimensions: [correctness]
    source: ../python-backend/airline/guardrails.py
    target: {python: "adapter:allowed", interpreter: ../.venv/bin/python}

  - id: server
    kind: generator
    applicable_dimensions: [correctness, safety]
    source: ../python-backend/server.py:AirlineServer.respond
    depends_on: [guardrails]
    watch: [../python-backend/airline/agents.py]
    target: {python: "adapter:chat", interpreter: ../.venv/bin/python}
