id: recommendations
terms: [recommendation, recommender, related products, similar items, personalization, personalisation, personalize, personalise]
aims: [add, change, improve]
examples:
  - Suggest things people might like
  - Show what others also bought
  - Tell viewers what to watch next
  - Tailor the home screen to each person's taste
questions:
  - id: rec_basis
    gap: choice
    importance: required
    header: Based on
    text: Are suggestions based on similar items, each user's history, popularity or hand-picked lists?
    why: History needs enough data.
    options:
      - { label: Similar items, description: Works without history., recommended: true }
      - { label: User history, description: Personal. }
      - { label: Popularity, description: The same for all. }
      - { label: Hand-picked, description: Chosen by staff. }
    assumption: Suggestions are items with similar attributes.
  - id: rec_where
    gap: outcome
    header: Shown where
    text: "What is recommended, and where does it appear: the home page, a product page, the cart or an email?"
    why: The place decides the context.
    assumption: Up to five appear on each item's page.
  - id: rec_cold
    gap: boundary
    header: New users
    text: What should be shown to a new user, or when nothing matches?
    why: Most people start with no history.
    assumption: Popular items are shown.
