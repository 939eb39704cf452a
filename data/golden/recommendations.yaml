# A recommendation may cite only what is in the account's own graph.
- id: one-problem
  input:
    account: fernhollow
    edges: [fernhollow|struggles_with|spoilage, spoilage|solved_by|expiry_alerts]
  expect:
    expected_recommendation_count: 1
    allowed_entity_nodes: [fernhollow, spoilage, expiry_alerts]
    allowed_edges: [fernhollow|struggles_with|spoilage, spoilage|solved_by|expiry_alerts]

- id: has-one-already
  input:
    account: tarnwick
    edges:
      - tarnwick|struggles_with|stockouts
      - tarnwick|uses|forecasting
      - stockouts|solved_by|forecasting
      - stockouts|solved_by|auto_reorder
  expect:
    expected_recommendation_count: 1
    allowed_entity_nodes: [tarnwick, stockouts, auto_reorder]
    allowed_edges: [tarnwick|struggles_with|stockouts, stockouts|solved_by|auto_reorder]

- id: another-accounts-problem
  input:
    account: quenby
    edges: [fernhollow|struggles_with|spoilage, spoilage|solved_by|expiry_alerts]
  expect: {expected_recommendation_count: 0, allowed_entity_nodes: []}

- id: empty-graph
  input: {account: ossery, edges: []}
  expect: {expected_recommendation_count: 0, allowed_entity_nodes: []}
