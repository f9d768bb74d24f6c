id: discounts
terms: [discount, coupon, promo code, voucher, promotion, gift card]
aims: [add, change]
examples:
  - Run a Black Friday sale
  - Give money off a first purchase
  - Buy one get one free offers
  - Shoppers enter a code for a lower price
questions:
  - id: promo_kind
    unless: [percent, fixed amount]
    gap: choice
    importance: required
    header: Discount
    text: Is the discount a percentage or a fixed amount, and off which products?
    why: It changes totals, tax and refunds.
    options:
      - { label: Percentage, description: Scales with the order., recommended: true }
      - { label: Fixed amount, description: May need a minimum. }
      - { label: Either, description: Chosen for each offer. }
    assumption: A percentage comes off the whole order, before tax.
  - id: promo_limits
    unless: [single use, expire]
    gap: boundary
    header: Limits
    text: Who is eligible, and are there limits such as a minimum order, a single use or an expiry date?
    why: Unlimited offers get shared.
    assumption: Each offer has an end date and one use for each customer.
  - id: promo_stack
    unless: [stack]
    gap: choice
    header: Applying
    text: Is it applied by code or automatically, and can it stack with other offers?
    why: Stacked offers can erase the margin.
    assumption: One code is entered for each order.
