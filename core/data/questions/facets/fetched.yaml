id: fetched
terms: [fetch, download, pull data, retrieve, look up, poll, live data, public api]
aims: [add, change]
examples:
  - Get the latest prices from their service
  - Load weather data from a remote source
  - Gather stats from other platforms
  - Download the dataset from the server
questions:
  - id: fetch_source
    unless: [$file]
    gap: choice
    importance: required
    header: Source
    text: Which source or API does the data come from, and does it need an API key or a login?
    why: Sources differ in cost and limits.
    assumption: A free public source is used, with any key in config.
  - id: fetch_fresh
    gap: choice
    header: Freshness
    text: How often should it be fetched?
    why: Sources limit how often you may ask.
    options:
      - { label: On demand each time, description: Always current. }
      - { label: Cached locally, description: For a short while., recommended: true }
      - { label: Refreshed on a schedule, description: In the background. }
    assumption: It is fetched on demand and cached briefly.
  - id: fetch_failure
    gap: choice
    header: On failure
    text: If the source is unavailable or rate limited, should it retry, fall back on old data or show an error?
    why: Outside services do fail.
    assumption: It retries briefly, then shows an error.
