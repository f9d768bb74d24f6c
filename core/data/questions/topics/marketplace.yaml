id: marketplace
terms: [marketplace, classifieds, job board, multi vendor]
aims: [add, change]
examples:
  - Connect buyers with people who sell
  - Like Airbnb for parking spaces
  - Freelancers list services and clients hire them
  - A site for second-hand listings
questions:
  - id: market_money
    unless: [commission]
    gap: choice
    importance: required
    header: Payment
    text: Do buyers pay through the platform, with a commission, or deal with sellers directly?
    why: Payouts need identity checks.
    options:
      - { label: Directly, description: Listings only., recommended: true }
      - { label: Through the platform, description: Commission and payouts. }
    assumption: Buyers contact sellers, and no money passes through.
  - id: market_who
    gap: boundary
    header: Sellers
    text: Can anyone post a listing, or are sellers approved first?
    why: Open listing attracts scams.
    assumption: Any signed-in user can list, and admins can remove listings.
  - id: market_listing
    gap: outcome
    header: Listings
    text: What does a listing contain, and how do buyers search or filter?
    why: It sets the data model.
    assumption: Listings have a title, price, photos and category, searched by keyword.
