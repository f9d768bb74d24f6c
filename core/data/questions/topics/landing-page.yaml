id: landing-page
terms: [landing page, homepage, marketing site, marketing page, hero section, pricing page]
aims: [add, change, improve]
examples:
  - Make a website for my bakery
  - A one-page site to promote our launch
  - A front page that explains the product
  - Our small business needs a web presence
questions:
  - id: landing_action
    gap: outcome
    importance: required
    header: Main action
    text: Who is the page for, and what should they do?
    why: The page is built around that action.
    options:
      - { label: Sign up, description: Start an account. }
      - { label: Buy, description: Go to checkout. }
      - { label: Get in touch, description: A contact form. }
      - { label: Join a waitlist, description: Leave an address. }
    assumption: The page leads new visitors to one call to action.
  - id: landing_content
    gap: outcome
    header: Content
    text: Which sections are needed, and will you supply the text and images?
    why: Invented claims must not go live.
    assumption: It has a hero, features and contact details, with marked placeholders.
  - id: landing_look
    gap: choice
    header: Look
    text: Is there a brand, a design or an example site to follow?
    why: Taste is hard to guess.
    assumption: The existing style is followed, or else a plain responsive one.
