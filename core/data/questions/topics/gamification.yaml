id: gamification
terms: [gamification, gamify, achievement, streak, loyalty, reward points, xp]
aims: [add, change]
examples:
  - Award badges for milestones
  - Regular customers collect points
  - Make daily practice more motivating
  - Level up by completing challenges
questions:
  - id: gamify_earn
    gap: outcome
    importance: required
    header: Earned by
    text: Which actions earn points, such as purchases, daily visits or completed tasks?
    why: People do what is rewarded.
    assumption: Completing the main action earns an amount set in config.
  - id: gamify_reward
    gap: choice
    header: Rewards
    text: "What do people get: badges and levels, unlocked features, or rewards with real value?"
    why: Real value invites cheating.
    options:
      - { label: Badges and levels, description: Status only., recommended: true }
      - { label: Unlocks, description: Features or content. }
      - { label: Real rewards, description: Discounts or gifts. }
    assumption: Rewards are badges with no money value.
  - id: gamify_reset
    gap: boundary
    header: Expiry
    text: Does progress expire or reset, and does past activity count?
    why: Counting the past needs a backfill.
    assumption: Progress starts at launch and never expires.
