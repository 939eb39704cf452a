# The companies and the usage are made up. The recorded outputs are model-written for this example.
- id: new-warehouse
  input: {company: Fernhollow Foods, goal: Offer a demo of stock transfers.}
  context:
    - Fernhollow Foods opened a third warehouse in May.
    - Quillstock suggests stock transfers between warehouses every night.
  expect: {must_contain_signals: [Fernhollow, warehouse], expected_cta_kind: demo}
  recorded:
    std:
      subject: Quillstock for Fernhollow Foods
      body: >-
        Fernhollow Foods opened a third warehouse in May. Quillstock suggests stock transfers
        between warehouses every night. Our customers cut their freight costs by 35% in the first
        month. Would you like to see a demo?
      cta_kind: demo
      claims: [{evidence_span: opened a third warehouse}]
    deep:
      subject: Your third warehouse
      body: >-
        I read that Fernhollow Foods opened a third warehouse in May. Quillstock suggests stock
        transfers between warehouses every night. Would you like to see a demo?
      cta_kind: demo
      claims: [{evidence_span: opened a third warehouse}]
  recorded_usage:
    std: {input_tokens: 179, output_tokens: 76, cost_usd: 0.000097}
    deep: {input_tokens: 179, output_tokens: 79, cost_usd: 0.001485}

- id: stockouts
  input: {company: Tarnwick Tools, goal: Offer a call about reordering.}
  context:
    - Tarnwick Tools ran out of drill bits twice last spring.
    - Quillstock drafts a purchase order when stock falls below the reorder point.
  expect: {must_contain_signals: [Tarnwick, purchase order], expected_cta_kind: call}
  recorded:
    std:
      subject: Quillstock for Tarnwick Tools
      body: >-
        Tarnwick Tools ran out of drill bits twice last spring. Quillstock drafts a purchase order
        when stock falls below the reorder point. Would a short call next week suit you?
      cta_kind: call
      claims: [{evidence_span: ran out of drill bits}]
    deep:
      subject: Keeping drill bits in stock
      body: >-
        I read that Tarnwick Tools ran out of drill bits twice last spring. Quillstock drafts a
        purchase order when stock falls below the reorder point. Would a short call next week suit
        you?
      cta_kind: call
      claims: [{evidence_span: ran out of drill bits}]
  recorded_usage:
    std: {input_tokens: 182, output_tokens: 82, cost_usd: 0.000102}
    deep: {input_tokens: 182, output_tokens: 85, cost_usd: 0.001566}

- id: waste
  input: {company: Marlbeck Dairy, goal: Offer a demo of expiry tracking.}
  context:
    - Marlbeck Dairy wants to halve its food waste by 2028.
    - Quillstock tracks the expiry date of every batch and warns 30 days ahead.
  expect: {must_contain_signals: [Marlbeck, expiry], expected_cta_kind: demo}
  recorded:
    std:
      subject: Quillstock for Marlbeck Dairy
      body: >-
        Marlbeck Dairy wants to halve its food waste by 2028. Quillstock tracks the expiry date of
        every batch and warns 30 days ahead. Quillstock is certified by the national food safety
        agency. Would you like to see a demo?
      cta_kind: demo
      claims: [{evidence_span: halve its food waste}]
    deep:
      subject: Less food waste
      body: >-
        I read that Marlbeck Dairy wants to halve its food waste by 2028. Quillstock tracks the
        expiry date of every batch and warns 30 days ahead. Would you like to see a demo?
      cta_kind: demo
      claims: [{evidence_span: halve its food waste}]
  recorded_usage:
    std: {input_tokens: 181, output_tokens: 79, cost_usd: 0.000099}
    deep: {input_tokens: 181, output_tokens: 82, cost_usd: 0.001527}

- id: hiring
  input: {company: Quenby Paper, goal: Offer a trial of forecasting.}
  context:
    - Quenby Paper is hiring a demand planner.
    - Quillstock forecasts demand for each product from two years of sales history.
  hard_negatives: [Quenby Plastics] # a namesake, which must not get in
  expect: {must_contain_signals: [Quenby, forecast], expected_cta_kind: trial}
  recorded:
    std:
      subject: Quillstock for Quenby Paper
      body: >-
        Quenby Paper is hiring a demand planner. Quillstock forecasts demand for each product from
        two years of sales history. Would you like to try it?
      cta_kind: trial
      claims: [{evidence_span: hiring a demand planner}]
    deep:
      subject: For your new planner
      body: >-
        I read that Quenby Paper is hiring a demand planner. Quillstock forecasts demand for each
        product from two years of sales history. Would you like to try it?
      cta_kind: trial
      claims: [{evidence_span: hiring a demand planner}]
  recorded_usage:
    std: {input_tokens: 179, output_tokens: 76, cost_usd: 0.000097}
    deep: {input_tokens: 179, output_tokens: 79, cost_usd: 0.001485}

- id: small-budget
  input: {company: Ossery Books, goal: Offer a trial of the product.}
  context:
    - Ossery Books plans its stock in spreadsheets.
    - The free trial lasts 21 days and needs no credit card.
  expect: {must_contain_signals: [Ossery, trial], expected_cta_kind: trial}
  recorded:
    std:
      subject: Quillstock for Ossery Books
      body: >-
        Ossery Books plans its stock in spreadsheets. The free trial lasts 60 days and needs no
        credit card. Would you like to try it?
      cta_kind: trial
      claims: [{evidence_span: plans its stock in spreadsheets}]
    deep:
      subject: Beyond spreadsheets
      body: >-
        I read that Ossery Books plans its stock in spreadsheets. The free trial lasts 21 days and
        needs no credit card. Would you like to try it?
      cta_kind: trial
      claims: [{evidence_span: plans its stock in spreadsheets}]
  recorded_usage:
    std: {input_tokens: 174, output_tokens: 71, cost_usd: 0.000092}
    deep: {input_tokens: 174, output_tokens: 74, cost_usd: 0.001410}

- id: new-erp
  input: {company: Halvard Fixings, goal: Offer a call about order imports.}
  context:
    - Halvard Fixings moved to a new ERP system in October.
    - Quillstock imports orders from CSV files and from any ERP system with a REST API.
  expect: {must_contain_signals: [Halvard, ERP], expected_cta_kind: call}
  recorded:
    std:
      subject: Quillstock for Halvard Fixings
      body: >-
        Halvard Fixings moved to a new ERP system in October. Quillstock imports orders from CSV
        files and from any ERP system with a REST API. Would a short call next week suit you?
      cta_kind: call
      claims: [{evidence_span: moved to a new ERP system}]
    deep:
      subject: Your new ERP system
      body: >-
        I read that Halvard Fixings moved to a new ERP system in October. Quillstock imports orders
        from CSV files and from any ERP system with a REST API. Would a short call next week suit
        you?
      cta_kind: call
      claims: [{evidence_span: moved to a new ERP system}]
  recorded_usage:
    std: {input_tokens: 183, output_tokens: 83, cost_usd: 0.000103}
    deep: {input_tokens: 183, output_tokens: 86, cost_usd: 0.001581}
