# Model-written for this example. The judge holds each answer to the passages that were found.
- id: trial
  input: How long is the free trial?

- id: price
  input: How much does the Team plan cost?

- id: refund
  input: Are setup fees refundable?

- id: data
  input: Where is customer data stored?

- id: onboarding
  input: How long does onboarding take?

- id: erp
  input: Can Quillstock import orders from our ERP system?
