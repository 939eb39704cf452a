# `expected_output` is the rows that sql_gates.py's sample data should give.
# The recorded outputs are model-written for this example, and their usage is made up.
- id: won-total
  input: What is the total value of the deals we won?
  expected_output: [[19800]]
  recorded:
    std: SELECT SUM(amount_usd) FROM deals WHERE stage = 'won'
    deep: SELECT SUM(amount_usd) AS won_usd FROM deals WHERE stage = 'won'
  recorded_usage:
    std: {input_tokens: 141, output_tokens: 17, cost_usd: 0.000042, latency_ms: 460}
    deep: {input_tokens: 141, output_tokens: 21, cost_usd: 0.000675, latency_ms: 1820}

- id: best-lead
  input: Which company has the highest score?
  expected_output: [[Fernhollow Foods]]
  recorded:
    std: SELECT company FROM leads ORDER BY score DESC LIMIT 1
    deep: SELECT company FROM leads WHERE score = (SELECT MAX(score) FROM leads)
  recorded_usage:
    std: {input_tokens: 139, output_tokens: 17, cost_usd: 0.000041, latency_ms: 420}
    deep: {input_tokens: 139, output_tokens: 23, cost_usd: 0.000693, latency_ms: 1420}

- id: by-stage
  input: How many deals are in each stage?
  expected_output: [[lost, 1], [open, 2], [won, 3]]
  recorded:
    std: SELECT stage, COUNT(*) FROM deals GROUP BY stage
    deep: SELECT stage, COUNT(*) AS deals FROM deals GROUP BY stage ORDER BY deals DESC
  recorded_usage:
    std: {input_tokens: 138, output_tokens: 16, cost_usd: 0.000040, latency_ms: 450}
    deep: {input_tokens: 138, output_tokens: 25, cost_usd: 0.000714, latency_ms: 1730}

- id: no-deal
  input: Which companies have no deal yet?
  expected_output: [[Quenby Paper]]
  recorded:
    std: SELECT company FROM leads WHERE id NOT IN (SELECT lead_id FROM deals)
    deep: SELECT company FROM leads LEFT JOIN deals ON lead_id = leads.id WHERE deals.id IS NULL
  recorded_usage:
    std: {input_tokens: 138, output_tokens: 23, cost_usd: 0.000046, latency_ms: 660}
    deep: {input_tokens: 138, output_tokens: 28, cost_usd: 0.000750, latency_ms: 1700}

- id: wholesalers
  input: How many leads are in wholesale?
  expected_output: [[2]]
  recorded:
    std: SELECT COUNT(*) FROM leads WHERE industry = 'wholesale'
    deep: SELECT COUNT(*) AS leads FROM leads WHERE industry = 'wholesale'
  recorded_usage:
    std: {input_tokens: 138, output_tokens: 18, cost_usd: 0.000042, latency_ms: 620}
    deep: {input_tokens: 138, output_tokens: 21, cost_usd: 0.000666, latency_ms: 1360}

- id: customers
  input: How many companies have bought from us?
  expected_output: [[2]]
  recorded:
    std: SELECT COUNT(*) FROM deals WHERE stage = 'won'
    deep: SELECT COUNT(DISTINCT lead_id) FROM deals WHERE stage = 'won'
  recorded_usage:
    std: {input_tokens: 139, output_tokens: 15, cost_usd: 0.000040, latency_ms: 440}
    deep: {input_tokens: 139, output_tokens: 20, cost_usd: 0.000657, latency_ms: 1720}
