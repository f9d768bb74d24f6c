id: rate-limits
terms: [rate limit, rate limiting, rate limiter, throttling, throttle]
aims: [add]
examples:
  - Stop clients hammering the API
  - Cap requests per minute
  - Slow down repeated attempts
  - Return 429 on too many calls
questions:
  - id: limit_rate
    unless: [$figure, per minute, per second, per hour]
    gap: measure
    importance: required
    header: Limit
    text: How many requests are allowed, over what time?
    why: A limit that is too low blocks real users.
    assumption: The limit is 100 requests a minute, set in config, with a 429 beyond it.
  - id: limit_key
    unless: [per user, per ip, per key, by ip]
    gap: choice
    importance: required
    header: Counted per
    text: What should be counted separately?
    why: People behind one address share its limit.
    options:
      - { label: Each user, description: Falls back on the address before sign-in., recommended: true }
      - { label: Each IP address, description: Works without accounts. }
      - { label: Each API key, description: Allows a limit for each plan. }
    assumption: Requests are counted per user, or per IP address before sign-in.
  - id: limit_routes
    unless: [$file, to the, on the]
    gap: target
    header: Routes
    text: Which endpoints need the limit, and are extra requests rejected with a 429 or queued?
    why: Sign-in and costly calls need tighter limits than reads.
    assumption: All public endpoints are limited.
