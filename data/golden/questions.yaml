# The outputs are model-written for this example, and their usage is made up.
- id: trial
  input: How long is the free trial?
  context:
    - The free trial lasts 21 days and needs no credit card.
    - Customers can cancel a monthly contract at any time. Setup fees are not refundable.
  output: The free trial lasts 21 days, and you need no credit card.
  usage: {input_tokens: 606, output_tokens: 54}

- id: price
  input: How much does the Team plan cost?
  context:
    - The Team plan costs $400 a month and includes 10 users. Each extra user costs $25 a month.
  output: The Team plan costs $400 a month, which includes 10 users.
  usage: {input_tokens: 414, output_tokens: 34}

- id: refund
  input: Are setup fees refundable?
  context:
    - Customers can cancel a monthly contract at any time. Setup fees are not refundable.
    - The Team plan costs $400 a month and includes 10 users. Each extra user costs $25 a month.
  output: No, setup fees are not refundable.
  usage: {input_tokens: 812, output_tokens: 48}

- id: data
  input: Where is customer data stored?
  context:
    - Customer data is encrypted at rest and stored in the European Union.
  output: Customer data is stored in the European Union, and it is encrypted at rest.
  usage: {input_tokens: 349, output_tokens: 38}

- id: onboarding
  input: How long does onboarding take?
  context:
    - Onboarding takes three weeks and is led by an implementation consultant.
    - Support answers email within 4 hours on working days.
  output: Onboarding takes three weeks. An implementation consultant leads it.
  usage: {input_tokens: 710, output_tokens: 57}

- id: erp
  input: Can Quillstock import orders from our ERP system?
  context:
    - Quillstock imports orders from CSV files and from any ERP system with a REST API.
  output: Quillstock imports orders from any ERP system that has a REST API.
  usage: {input_tokens: 377, output_tokens: 36}
