      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install eval-assets
        run: |
          case "$EVAL_ASSETS_REQUIREMENT" in
            */*) pipx install --python "$(command -v python)" "$EVAL_ASSETS_REQUIREMENT" ;;
            *)
              echo "::error::Set the repository variable EVAL_ASSETS_REQUIREMENT to the git URL of eval-assets, such as git+https://HOST/OWNER/eval-assets@TAG"
              exit 1
              ;;
          esac
      - name: Restore the embedded judge's models
        id: models
        uses: actions/cache/restore@v5
        with:
          path: ~/.cache/huggingface/hub
          key: eval-models-
          restore-keys: eval-models-
      # Live targets need the application's own dependencies, which are looked for in .venv.
      # - run: python -m venv .venv && .venv/bin/pip install -r requirements.txt
      # - run: npm ci # for a node target
