id: clone
terms: [clone of, a clone, our own version of, alternative to, modelled after, modeled after, inspired by, recreate, replicate, lookalike, knockoff, something like, uber for, airbnb for, but for, app clone, clone app]
aims: [add, change]
examples:
  - Build a Trello clone
  - Something like Airbnb but for boats
  - Make our own version of Calendly
  - An Uber for dog walkers
  - Recreate the Spotify player
  - Copy the way Notion does pages
  - An open source alternative to Typeform
questions:
  - id: clone_features
    gap: boundary
    importance: required
    header: Features
    text: Which features of the original must the first version have, and which can be left out?
    why: The original took years to build.
    assumption: Only the original's core flow is built.
  - id: clone_likeness
    unless: [pixel perfect, identical, our brand]
    gap: choice
    header: Likeness
    text: Should it copy the original's look, or only how it works?
    why: A close copy needs screenshots to work from.
    options:
      - { label: How it works, description: With your own design., recommended: true }
      - { label: Look and behaviour, description: Needs screenshots. }
      - { label: Look only, description: A mock-up with sample data. }
    assumption: It works like the original, with its own name and look.
  - id: clone_difference
    unless: [but]
    header: Difference
    text: What should yours do differently from the original?
    why: It shows where the effort belongs.
    assumption: It works as the original does.
