id: reactions
terms: [like button, upvote, downvote, emoji reaction, voting]
aims: [add, change]
examples:
  - Let people like a post
  - Vote ideas up or down
  - Thumbs up on messages
  - Members pick the best submissions
questions:
  - id: react_kind
    unless: [emoji, downvote]
    gap: choice
    importance: required
    header: Kind
    text: Is it a single like, up and down votes, or a choice of reactions?
    why: Each is counted differently.
    options:
      - { label: Single like, description: On or off., recommended: true }
      - { label: Up and down, description: A net score. }
      - { label: Reactions, description: A set of emoji. }
    assumption: There is a single like.
  - id: react_who
    gap: boundary
    header: Who
    text: Must people sign in, and do they get one vote that they can change?
    why: Anonymous votes are easy to repeat.
    assumption: Each signed-in user has one vote for each item, and can withdraw it.
