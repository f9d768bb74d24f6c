id: feeds
terms: [news feed, activity feed, newsfeed, home feed, activity stream]
aims: [add, change]
examples:
  - Show what everyone has been up to
  - A stream of recent posts on the home screen
  - A social timeline like Twitter
  - See the latest happenings in my projects
questions:
  - id: feed_items
    gap: outcome
    importance: required
    header: Contents
    text: Which posts or events appear in the feed, and from everyone or only those followed?
    why: It decides what is recorded.
    assumption: The feed shows new items that the viewer is allowed to see.
  - id: feed_order
    unless: [chronological, newest, ranked]
    gap: choice
    header: Order
    text: Is the feed newest first, or ranked by popularity or relevance?
    why: Ranking needs signals and tuning.
    options:
      - { label: Newest first, description: Predictable., recommended: true }
      - { label: Popular, description: By engagement. }
      - { label: Personalised, description: By interests. }
    assumption: The newest come first.
  - id: feed_fresh
    unless: [real time, realtime]
    gap: choice
    header: Updates
    text: Do new entries appear live or on refresh, and how far back does it go?
    why: Both affect server load.
    assumption: Entries appear on refresh, and older ones load on scroll.
