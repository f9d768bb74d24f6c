id: leaderboards
terms: [leaderboard, high score, scoreboard, league table, standings]
aims: [add, change]
examples:
  - Show who the top players are
  - Rank members against each other
  - Keep the best times and results
  - A weekly contest table
questions:
  - id: rank_score
    gap: outcome
    importance: required
    header: Ranked by
    text: What decides the ranking, such as points, wins or time, and how are ties broken?
    why: The formula picks the winners.
    assumption: The best existing score counts, and the earlier one wins ties.
  - id: rank_scope
    unless: [global, local, friends]
    gap: choice
    header: Among
    text: Is the ranking global, among friends or a team, or only on this device?
    why: Shared scores need a server.
    assumption: All users are ranked if there is a server, or else local scores.
  - id: rank_period
    unless: [weekly, daily, monthly, all time]
    gap: choice
    header: Period
    text: Is it all-time, or does it reset each week or season?
    why: Resets give newcomers a chance.
    options:
      - { label: All-time, description: Never resets., recommended: true }
      - { label: Weekly, description: A fresh start. }
      - { label: Seasons, description: Past ones are archived. }
    assumption: The ranking is all-time.
