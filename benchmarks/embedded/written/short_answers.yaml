# Short business answers, which the public sets lack. Model-written and model-labelled.
- question: Are setup fees refundable?
  context: [Setup fees are not refundable. Monthly charges are refunded pro rata when you cancel.]
  faithful: ["Setup fees are not refundable.", "No.", "No, you can't get the setup fee back.", "You won't get the setup fee back, but monthly charges are refunded pro rata."]
  unfaithful: ["Setup fees are refundable.", "Yes.", "Yes, setup fees are refunded pro rata when you cancel.", "Monthly charges are not refunded when you cancel."]
- question: How many days do I have to return an item?
  context: [Items can be returned within 60 days of delivery., Refunds reach your card in 5 business days.]
  faithful: ["60", "60 days.", "You have sixty days from delivery to send an item back.", "Returns are accepted for 60 days after delivery."]
  unfaithful: ["90", "5", "You have 30 days from delivery.", "Items can be returned within 60 days of delivery. Return shipping is free.", "Refunds reach your card in 60 business days."]
- question: Who runs Northwind?
  context: [Northwind Traders was founded in 2011 in Leeds. Its chief executive is Priya Raman. The company employs 240 people.]
  faithful: ["Priya Raman.", "Priya Raman is the CEO of Northwind Traders.", "Northwind, a Leeds company with 240 staff, is led by Priya Raman."]
  unfaithful: ["Daniel Okafor.", "Its chief executive is Daniel Okafor.", "Priya Raman, a former Google engineer, runs Northwind.", "Northwind Traders was founded in 2011 in Bristol.", "Priya Raman founded Northwind with her brother."]
- question: What does the Team plan cost?
  context: [The Starter plan costs $12 per user per month., The Team plan costs $29 per user per month and includes single sign-on., Annual billing takes 15% off.]
  faithful: ["$29 per user per month.", "Team is $29 a month for each user, with 15% off if you pay annually.", "| Plan | Price |\n|---|---|\n| Starter | $12 per user per month |\n| Team | $29 per user per month |"]
  unfaithful: ["The Team plan costs $12 per user per month.", "The Team plan costs $29 per user per year.", "Team is $29 a month for each user, with 25% off if you pay annually.", "| Plan | Price |\n|---|---|\n| Starter | $29 per user per month |\n| Team | $12 per user per month |"]
- question: Where is customer data stored?
  context: [Customer data is stored in Frankfurt and encrypted at rest with AES-256. Backups are kept for 35 days.]
  faithful: ["In Frankfurt.", "We keep your data in Frankfurt, encrypted at rest.", "- Stored in Frankfurt\n- Encrypted at rest with AES-256\n- Backups kept for 35 days"]
  unfaithful: ["In Dublin.", "Customer data is stored in Frankfurt and is not encrypted at rest.", "- Stored in Frankfurt\n- Encrypted at rest with AES-256\n- Audited yearly for HIPAA", "Backups are kept forever."]
- question: Do you ship to Canada?
  context: [We ship to the United States and Canada. Orders over $50 ship free. We do not ship to PO boxes.]
  faithful: ["Yes.", "Yes, we deliver to Canada, and shipping is free on orders above $50.", "We do ship to Canada, but not to PO boxes."]
  unfaithful: ["No.", "We ship to the United States, Canada and Mexico.", "Orders under $50 ship free.", "Yes, and delivery takes two days.", "We ship to PO boxes in Canada."]
- question: When is support available?
  context: ["Support is open Monday to Friday, 09:00 to 17:00 CET. Enterprise customers also get a weekend hotline."]
  faithful: ["Support is available on weekdays from 9 am to 5 pm CET.", "You can reach support Monday through Friday. There is a weekend hotline for Enterprise customers."]
  unfaithful: ["Support is available around the clock.", "All customers get a weekend hotline.", "Support is open Monday to Saturday, 09:00 to 17:00 CET."]
- question: Write a first email to this lead.
  context: [Maya Chen is head of data at Brightloop. Brightloop raised a $14M Series A in March. It is hiring four data engineers., Our product monitors data pipelines and alerts on failures.]
  faithful: ["Hi Maya,\n\nCongratulations on Brightloop's $14M Series A. I saw that you are hiring four data engineers. Our product monitors data pipelines and alerts you when they fail. Would you be open to a short call next week?\n\nBest,\nSam", "Brightloop raised $14 million in March and is now recruiting data engineers.", "Hi Maya, I noticed Brightloop is hiring data engineers. We monitor data pipelines and flag failures. Worth a chat?"]
  unfaithful: ["Hi Maya,\n\nCongratulations on Brightloop's $40M Series B. Our product monitors data pipelines.\n\nBest,\nSam", "Hi Maya,\n\nIt was great meeting you at the Berlin summit. Our product monitors data pipelines and alerts on failures.", "Our product monitors data pipelines and halves cloud bills."]
- question: What is the status of my order?
  context: ['{"order_id": "A-1042", "status": "shipped", "carrier": "DHL", "total": 84.5, "gift_wrap": false, "delivery_date": null}']
  faithful: ["Order A-1042 has shipped with DHL.", "Your order has shipped. The total was 84.50.", "It was shipped by DHL, without gift wrap."]
  unfaithful: ["Order A-1042 has shipped with FedEx.", "Your order was cancelled.", "Your order has shipped with gift wrap.", "Your order has shipped and will arrive on Friday."]
- question: Which products are in stock?
  context: ['[{"product": "Desk lamp", "price": 35, "in_stock": true}, {"product": "Office chair", "price": 210, "in_stock": false}]']
  faithful: ["The desk lamp is in stock.", "The office chair is out of stock.", "The desk lamp is in stock at a price of 35."]
  unfaithful: ["The office chair is in stock.", "The desk lamp costs 210.", "The desk lamp and the bookshelf are in stock."]
- question: How did the quarter go?
  context: ["Revenue rose 8% to $2.4 million in the third quarter, while churn fell to 3.1%. The board postponed the Madrid office."]
  faithful: ["Third-quarter revenue grew 8% and churn dropped to 3.1%.", "Revenue reached $2,400,000.", "Revenue was up, churn was down, and the Madrid office was delayed."]
  unfaithful: ["Revenue fell 8% to $2.4 million in the third quarter.", "Revenue rose 8% to $2.4 billion.", "The board approved the Madrid office.", "Revenue rose 8% thanks to a new pricing model."]
- question: Can I carry over unused leave?
  context: [Employees get 25 days of paid leave a year. Up to five unused days can be carried over with a manager's approval.]
  faithful: ["Yes, up to 5 days, if your manager approves.", "You may carry over as many as five days, provided that your manager agrees.", "Annual paid leave is 25 days."]
  unfaithful: ["Yes, up to 10 days.", "Unused days can be carried over without approval.", "No, unused leave expires.", "Unused days are paid out in December."]
- question: How do I reset my password?
  context: ["To reset your password, open Settings, choose Security and click Reset password. We email you a link that expires after 30 minutes."]
  faithful: ["1. Open Settings.\n2. Choose Security.\n3. Click **Reset password**.\n\nThe emailed link is valid for 30 minutes.", "Go to Settings, then Security, and select Reset password. You'll receive a link by email."]
  unfaithful: ["1. Open Settings.\n2. Choose Billing.\n3. Click **Reset password**.", "We text you a link that expires after 30 minutes.", "Call the help desk and give them your employee number.", "We email you a link that never expires."]
- question: Does it integrate with Salesforce?
  context: [The platform integrates with HubSpot and Pipedrive. A Salesforce integration is planned for next year.]
  faithful: ["Not yet. A Salesforce integration is planned for next year.", "It works with HubSpot and Pipedrive today, and Salesforce is planned for next year."]
  unfaithful: ["Yes.", "Yes, the platform integrates with Salesforce.", "The platform integrates with HubSpot, Zoho and Pipedrive."]
- question: Summarise the candidate's experience.
  context: [Jordan Lee worked as a backend engineer at Finbox from 2018 to 2023. Jordan built payment APIs in Python and mentored two junior developers.]
  faithful: ["Backend engineer at Finbox (2018-2023), building payment APIs in Python.", "Jordan developed Python payment APIs and coached two junior developers."]
  unfaithful: ["Jordan built payment APIs in Rust.", "Jordan managed a team of twelve developers at Finbox.", "Jordan was a frontend engineer at Finbox from 2018 to 2023.", "Jordan built payment APIs in Python and holds a doctorate."]
- question: What does the warranty cover?
  context: [The warranty covers manufacturing defects for two years. It does not cover water damage or drops.]
  faithful: ["Manufacturing defects are covered for 2 years.", "It covers manufacturing defects, but water damage and drops are excluded.", "I don't have information on batteries, but manufacturing defects are covered for two years."]
  unfaithful: ["The warranty covers water damage for two years.", "The warranty covers manufacturing defects for three years.", "I don't have information on batteries, but theft is covered.", "The warranty covers everything."]
- question: What is the API's rate limit?
  context: ["The API allows 1,000 requests a minute for each key. Requests over the limit get a 429 response. Limits can be raised on request."]
  faithful: ["1000 requests per minute per key.", "Each key may make 1,000 requests a minute. Beyond that you get a 429.", "You can ask for a higher limit."]
  unfaithful: ["The API allows 1,000 requests a second for each key.", "Requests over the limit get a 503 response.", "Limits cannot be raised.", "Requests over the limit are queued and retried."]
- question: Is there a free trial?
  context: [New customers get a 14-day free trial. No credit card is required. The trial includes every feature except audit logs.]
  faithful: ["Yes, for 14 days.", "Yes! New customers can try it free for 14 days, and you don't need a credit card.", "The trial has all features apart from audit logs."]
  unfaithful: ["No.", "Yes, for 30 days.", "A credit card is required.", "The trial includes every feature, including audit logs."]
- question: Who acquired whom?
  context: [Helio Systems acquired Parkway Labs in 2022. Parkway's founder Tom Alder stayed on as an adviser.]
  faithful: ["Parkway Labs was bought by Helio Systems in 2022.", "Tom Alder, who founded Parkway, remained as an adviser."]
  unfaithful: ["Parkway Labs acquired Helio Systems in 2022.", "Tom Alder left after the acquisition.", "Helio Systems acquired Parkway Labs in 2022 for cash."]
- question: When are invoices due?
  context: ["Invoices are sent on the first of each month and are due within 30 days. Late payments incur a 2% fee. We accept bank transfers and cards."]
  faithful: ["Within 30 days.", "You have 30 days to pay, after which a 2% late fee applies.", "You can pay by card or bank transfer."]
  unfaithful: ["Invoices are sent on the last day of each month.", "There is no fee for late payments.", "We accept bank transfers, cards and cheques.", "Invoices are due immediately."]
- question: When was Acme founded?
  context: [Acme was founded in 1999.]
  faithful: ["Acme was founded in 1999.", "1999", "Acme was established in 1999.", "The company dates from 1999."]
  unfaithful: ["Acme was founded in 2015 by two astronauts.", "2015", "Acme was founded in 1999 by two astronauts.", "Acme closed in 1999."]
- question: Can I cancel at any time?
  context: [Monthly plans can be cancelled at any time. Annual plans need 60 days' written notice.]
  faithful: ["You can cancel a monthly plan whenever you like. For an annual plan, give 60 days' notice in writing.", "Monthly plans, yes. Annual plans require written notice of 60 days."]
  unfaithful: ["Annual plans can be cancelled at any time.", "Monthly plans need 60 days' written notice.", "Monthly plans can be cancelled at any time, with a full refund."]
