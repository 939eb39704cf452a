# yaml-language-server: $schema=schemas/settings.json
bar: 0.80

source:
  roots: [%%roots]
  # exempt:
  #   - module: ../scripts/demo.py
  #     reason: Never deployed.

# Leave this out to use the embedded judge.
# judge:
#   model: deepseek-flash
#   base_url: https://api.deepseek.com
#   api_key_env: JUDGE_API_KEY
