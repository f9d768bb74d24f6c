id: moderation
terms: [moderation, moderator, profanity, report abuse, report people, report user, report someone, ban user, spam filter, block spam, stop spam, report posts, report content, flag content, spamming]
aims: [add, change, improve]
examples:
  - Let people flag offensive posts
  - Keep trolls out of the community
  - Block or mute abusive members
  - Catch fake and inappropriate content
questions:
  - id: mod_what
    gap: outcome
    importance: required
    header: Not allowed
    text: Which content or behaviour is not allowed, and where does it appear?
    why: The rules decide what is caught.
    assumption: Spam and abuse in public user content are covered.
  - id: mod_how
    gap: choice
    header: Detection
    text: Is it caught by user reports, automatic filters, or review before publishing?
    why: Filters make mistakes; review takes staff.
    options:
      - { label: User reports, description: Admins review a queue., recommended: true }
      - { label: Automatic filter, description: Rules or a model. }
      - { label: Review first, description: Delays publishing. }
    assumption: User reports go to a queue for admins.
  - id: mod_action
    gap: boundary
    header: Action
    text: Do offenders get their content hidden, a warning or a ban, and can they appeal?
    why: Mistakes must be reversible.
    assumption: Content is hidden reversibly, and only admins ban people.
