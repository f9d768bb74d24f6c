id: following
terms: [follower, unfollow, friend request, friend list, follow button, follow each other, follow other, follow users]
aims: [add, change]
examples:
  - Let users follow each other
  - Connect with people I know
  - Keep up with a favourite author
  - Add friends and contacts
questions:
  - id: follow_model
    unless: [mutual]
    gap: choice
    importance: required
    header: Relationship
    text: Is following one-way, or a mutual connection that must be accepted?
    why: Requests need a pending state.
    options:
      - { label: One-way, description: No approval., recommended: true }
      - { label: Mutual, description: Request and accept. }
    assumption: Following is one-way, with no approval.
  - id: follow_effect
    gap: outcome
    header: Effect
    text: "What does following give you: a feed, notifications or access to private content?"
    why: That is most of the work.
    assumption: People get a list of recent posts by those they follow.
  - id: follow_privacy
    gap: boundary
    header: Privacy
    text: Are follower lists public, and can people block or remove a follower?
    why: People need to refuse contact.
    assumption: Only counts are public, and people can block followers.
