id: goal-growth
terms: [more signups, more sign ups, more sales, more customers, more users, more leads, conversion rate, increase revenue, boost sales, increase conversion, growth, funnel, drop off, abandonment, order value, more people, more money, more revenue, more traffic, upsell, finishing checkout, abandon]
aims: [improve, change, add]
examples:
  - We need more sign-ups
  - Increase sales on the site
  - Too few visitors become customers
  - Boost conversion from trial to paid
  - People abandon their carts
  - Grow our revenue this quarter
  - Help us get more leads and bookings
  - Get more visitors to finish checkout
  - Raise the average order value
  - Win bigger deals
  - Grow the newsletter audience
questions:
  - id: growth_lever
    gap: choice
    importance: required
    header: Lever
    text: Where do you lose most people?
    why: Each stage needs different work.
    options:
      - { label: The landing page, description: Visitors bounce. }
      - { label: Sign-up, description: The form is abandoned. }
      - { label: Cart or payment, description: Orders are abandoned. }
      - { label: We don't know, description: Measure the funnel first. }
    assumption: The agent reviews the funnel and proposes changes before building any.
  - id: growth_number
    unless: [$figure]
    gap: measure
    header: Target
    text: Which metric should go up, such as conversion rate or revenue, and from what baseline to what target?
    why: Without a baseline no gain can be shown.
    assumption: The share of visitors who convert is measured before and after.
  - id: growth_freedom
    gap: boundary
    header: May change
    text: What may change?
    why: Pricing is a business decision.
    type: checkbox
    options:
      - { label: Pages and copy, description: Wording and layout., recommended: true }
      - { label: Follow-up emails, description: Such as reminders. }
      - { label: Pricing and discounts, description: Affects revenue. }
    assumption: Prices and offers stay as they are.
