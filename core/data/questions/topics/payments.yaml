id: payments
terms: [payment, billing, checkout, subscription, stripe, paypal, pay, paywall, payment gateway, charging, start charging, monetize, monetise, donation]
aims: [add]
examples:
  - Start charging customers
  - Accept credit cards
  - Sell a monthly premium plan
  - Let people buy and pay online
  - We want to start charging for it
  - Make money from the product
questions:
  - id: pay_model
    unless: [subscription, recurring, one time, one off, monthly, usage]
    gap: outcome
    importance: required
    header: Charging
    text: What are people paying for?
    why: Subscriptions need plans, renewals and cancellation.
    options:
      - { label: One-off purchases, description: A single charge for each order., recommended: true }
      - { label: Subscriptions, description: Recurring plans. }
      - { label: Metered usage, description: Billed by what was used. }
      - { label: Marketplace sales, description: Money passes on to sellers. }
    assumption: People make one-off payments.
  - id: pay_provider
    role: payments
    if_used: skip
    unless: [stripe, paypal, paddle, adyen, braintree, square, razorpay, mollie]
    gap: choice
    importance: required
    header: Provider
    text: Which payment provider should be used?
    why: It is hard to change once it holds customers' cards.
    options:
      - { label: Stripe, description: Hosted checkout keeps card data off your servers., recommended: true }
      - { label: PayPal, description: Many buyers have an account. }
      - { label: Paddle, description: Handles sales tax as the seller. }
    assumption: The project's existing payment provider is used, or else Stripe's hosted checkout, in test mode.
  - id: pay_prices
    unless: [usd, eur, gbp, currency]
    gap: outcome
    header: Prices
    text: What are the prices, monthly or annual, and is there a free trial?
    why: They affect how amounts are stored and shown.
    assumption: The project's existing prices apply, or else they are set in config, in one currency, with no tax calculation.
  - id: pay_extras
    unless: [refund, invoice, coupon]
    gap: boundary
    header: Also needed
    text: What else must the first version handle?
    why: Each is a flow of its own.
    type: checkbox
    options:
      - { label: Refunds, description: Issued from within the app. }
      - { label: Invoices, description: Sent after each charge. }
      - { label: Discount codes, description: Entered at checkout. }
    assumption: Only successful and failed payments are handled at first.
  - id: symptom
    aims: [fix]
    when: [$symptom]
    unless: [$evidence]
    gap: symptom
    importance: required
    header: What happens
    text: At which step does [{subject}|the payment] go wrong, and is the customer charged? Paste any error, but no card details.
    why: Wrong charges need putting right as well as a fix.
    assumption: The agent fixes only a fault that it can reproduce in test mode, and changes no payment records.
