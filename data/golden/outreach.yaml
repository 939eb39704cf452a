# The companies are made up, and the cases model-written for this example.
- id: new-warehouse
  input: {company: Fernhollow Foods, goal: Offer a demo of stock transfers.}
  context:
    - Fernhollow Foods opened a third warehouse in May.
    - Quillstock suggests stock transfers between warehouses every night.
  expect: {must_contain_signals: [Fernhollow, warehouse], expected_cta_kind: demo}

- id: stockouts
  input: {company: Tarnwick Tools, goal: Offer a call about reordering.}
  context:
    - Tarnwick Tools ran out of drill bits twice last spring.
    - Quillstock drafts a purchase order when stock falls below the reorder point.
  expect: {must_contain_signals: [Tarnwick, purchase order], expected_cta_kind: call}

- id: waste
  input: {company: Marlbeck Dairy, goal: Offer a demo of expiry tracking.}
  context:
    - Marlbeck Dairy wants to halve its food waste by 2028.
    - Quillstock tracks the expiry date of every batch and warns 30 days ahead.
  expect: {must_contain_signals: [Marlbeck, expiry], expected_cta_kind: demo}

- id: hiring
  input: {company: Quenby Paper, goal: Offer a trial of forecasting.}
  context:
    - Quenby Paper is hiring a demand planner.
    - Quillstock forecasts demand for each product from two years of sales history.
  hard_negatives: [Quenby Plastics] # a namesake, which must not get in
  expect: {must_contain_signals: [Quenby, forecast], expected_cta_kind: trial}

- id: small-budget
  input: {company: Ossery Books, goal: Offer a trial of the product.}
  context:
    - Ossery Books plans its stock in spreadsheets.
    - The free trial lasts 21 days and needs no credit card.
  expect: {must_contain_signals: [Ossery, trial], expected_cta_kind: trial}

- id: new-erp
  input: {company: Halvard Fixings, goal: Offer a call about order imports.}
  context:
    - Halvard Fixings moved to a new ERP system in October.
    - Quillstock imports orders from CSV files and from any ERP system with a REST API.
  expect: {must_contain_signals: [Halvard, ERP], expected_cta_kind: call}
