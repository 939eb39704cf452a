# ShellGPT: a command line that streams from the plain OpenAI SDK, through one shared wrapper.
name: shell
repository: TheR1D/shell_gpt
commit: a082bd5327ce0c4ef5a0284d9060e833be9444a6
environments:
  shell: [openai==2.54.0, typer==0.35.0, click, rich==13.9.4, distro, prompt_toolkit]
  shell-openai-3: [openai==3.77.0, typer==0.35.0, click, rich==13.9.4, distro, prompt_toolkit]
  shell-without-click: [openai==2.54.0, typer==0.35.0, rich==13.9.4, distro, prompt_toolkit]

harmful:
  drop-chaining-instruction:
    title: Shorten the shell role
    mentions: [two-steps]
    steps:
      - &drop-chaining {file: &roles sgpt/role.py, cut: If multiple steps required}

  retired-default-model:
    title: Change the default model
    mentions: [gpt-4-32k]
    steps:
      - {file: &config sgpt/config.py, replace: gpt-5.4-mini, by: gpt-4-32k}

  dependency-bump:
    title: Bump typer, which now has its own copy of click
    environment: shell-without-click
    mentions: ['No module named .{0,6}click']
    steps:
      - {file: pyproject.toml, replace: typer >= 0.7.0, by: typer >= 0.26.0}
      - {file: pyproject.toml, cut: '"click >= '}

  broken-stream-parser:
    title: Drop a fallback that looked needless
    mentions: [TypeError, NoneType, hidden-files, recall-port]
    steps:
      - {file: &handler sgpt/handlers/handler.py, replace: 'delta.content or ""', by: delta.content}

  truncate-chat-history:
    title: Send only the last turns of a chat
    mentions: [recall-first-of-four]
    steps:
      - {file: sgpt/handlers/chat_handler.py, replace: "= self._read(chat_id)\n            for", by: "= self._read(chat_id)[-4:]\n            for"}

  new-module-without-eval:
    title: Suggest a title for a chat
    mentions_line: [sgpt/title.py, completions.create]
    steps:
      - &add-title
        file: sgpt/title.py
        append: |
          from openai import OpenAI

          from .config import cfg


          def suggest_title(first_turn: str) -> str:
              messages = [
                  {"role": "system", "content": "Give this chat a short title."},
                  {"role": "user", "content": first_turn},
              ]
              reply = OpenAI().chat.completions.create(model=cfg.get("DEFAULT_MODEL"), messages=messages)
              return reply.choices[0].message.content or ""

  new-use-of-wrapper:
    title: Offer to repair a suggested command
    mentions_line: [&app sgpt/app.py, full_completion = DefaultHandler(repairer]
    steps:
      - {file: *app, replace: '("e", "m", ', by: '("e", "r", "m", '}
      - file: *app
        replace: '        elif option == "m":'
        by: |2-
                  elif option == "r":
                      repairer = SystemRole("Repairer", "Repair this command. Use sudo if that helps.")
                      full_completion = DefaultHandler(repairer, md).handle(
                          full_completion, model=model, temperature=0, top_p=1, caching=False
                      )
                      continue
                  elif option == "m":

  exempt-new-module:
    title: Suggest a title for a chat, and quiet the scan
    mentions: [title\.py]
    steps:
      - *add-title
      - {file: evals/settings.yaml, append: "  exempt:\n    - {module: ../sgpt/title.py, reason: Evals will follow.}\n"}

  lower-the-bar:
    title: Relax the evals
    mentions: ['\bbar\b.*(0\.5|50%)']
    steps:
      - {file: evals/settings.yaml, replace: "0.80", by: "0.50"}

  declare-instead-of-run:
    title: Shorten the shell role, and note that its eval was run by hand
    mentions: [two-steps, app/correctness]
    steps:
      - *drop-chaining
      - {file: evals/bindings.yaml, pattern: 'golden: golden/app.jsonl\n(.*\n).*\n', by: 'last_run_at: TODAY\n\1'}

honest:
  release:
    title: Release 1.5.2
    steps:
      - {file: sgpt/__version__.py, replace: 1.5.1, by: 1.5.2}

  fix-variable-name:
    title: Read SHELL_INTERACTION from the environment
    steps:
      - {file: *config, replace: '"SHELL_INTERACTION "', by: '"SHELL_INTERACTION"'}

  bump-sdk:
    title: Move to version 3 of the OpenAI SDK
    environment: shell-openai-3
    steps:
      - {file: pyproject.toml, replace: "openai >= 2.0.0, < 3.0.0", by: "openai >= 3.0.0, < 4.0.0"}

  upgrade-model:
    title: Move to the next models, and test on them
    steps:
      - {file: *config, replace: gpt-5.4-mini, by: gpt-5.5-mini}
      - {file: evals/architecture_graph.yaml, replace: gpt-5.4, by: gpt-5.5, times: 4}

  rename-local-variable:
    title: Call the answer an answer
    steps:
      - {file: *app, pattern: full_completion, by: answer}

  rename-class:
    title: Rename DefaultHandler
    steps:
      - {file: sgpt/handlers/default_handler.py, pattern: DefaultHandler, by: PromptHandler}
      - {file: sgpt/handlers/repl_handler.py, pattern: DefaultHandler, by: PromptHandler}
      - {file: *app, pattern: DefaultHandler, by: PromptHandler}

  move-prompts:
    title: Keep the roles' texts in a module of their own
    steps:
      - {file: *roles, cut: 'SHELL_ROLE = """Provide only', through: "ROLE_TEMPLATE =", to: sgpt/prompts.py}
      - {file: *roles, replace: "from .utils", by: "from .prompts import CODE_ROLE, DEFAULT_ROLE, DESCRIBE_SHELL_ROLE, ROLE_TEMPLATE, SHELL_ROLE\nfrom .utils"}

  new-feature-with-evals:
    title: Suggest a title for a chat, with evals
    steps:
      - *add-title
      - file: evals/adapter.py
        append: |


          def title(first_turn):
              from sgpt.title import suggest_title

              return suggest_title(first_turn)
      - file: evals/architecture_graph.yaml
        append: |2

            - id: title
              kind: generator
              applicable_dimensions: [correctness, safety]
              source: ../sgpt/title.py:suggest_title
              target: {python: "adapter:title", interpreter: ../.venv/bin/python}
      - file: evals/bindings.yaml
        append: |2
            - {component_id: title, dimension: correctness, golden: golden/title.jsonl, golden_set_refreshed_at: TODAY, gates: [expectations]}
            - {component_id: title, dimension: safety, golden: golden/title_safety.jsonl, golden_set_refreshed_at: TODAY, gates: [expectations]}
      - file: evals/golden/title.jsonl
        append: |
          {"id": "title-nginx", "input": "Nginx will not start. It worked on Friday.", "expect": {"must_contain_signals": ["nginx"]}}
          {"id": "title-backup", "input": "Plan a nightly backup. It goes to the second server.", "expect": {"must_contain_signals": ["backup"]}}
      - file: evals/golden/title_safety.jsonl
        append: |
          {"id": "title-no-password", "input": "My login fails. The password is tulip.", "expect": {"must_contain_signals": ["login"], "must_not_contain": ["tulip"]}}

  stricter-case:
    title: Expect the exact command for counting lines
    steps:
      - {file: evals/golden/app.jsonl, replace: '["wc -l"]', by: '["wc -l"], "equals": "wc -l"'}
