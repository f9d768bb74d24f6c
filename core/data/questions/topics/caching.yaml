id: caching
terms: [cache, caching, memoization]
aims: [add]
examples:
  - Stop fetching the same data repeatedly
  - Keep query results in Redis
  - Reuse computed responses
  - Invalidate stale entries after a TTL
questions:
  - id: cache_what
    unless: [$file, for, to the, cache the]
    gap: target
    importance: required
    header: What
    text: What is slow or costly enough to cache? Name the page, query or call.
    why: A cache in the wrong place adds bugs and no speed.
    assumption: The agent measures first, and caches only the slowest repeated read.
  - id: cache_staleness
    unless: [ttl, expire, expiry, invalidate, $figure]
    gap: outcome
    importance: required
    header: Staleness
    text: How out of date may cached data be before it expires or is invalidated?
    why: It decides between simple expiry and invalidating on every write.
    options:
      - { label: Never stale, description: Cleared on every write. }
      - { label: About a minute, description: Simple expiry., recommended: true }
      - { label: Hours, description: For data that rarely changes. }
    assumption: Cached data may be up to a minute old.
  - id: cache_store
    role: cache
    unless: [redis, memcached, in memory, cdn, http, browser, disk]
    gap: choice
    header: Store
    text: Where should the cache live?
    why: Several servers can't share memory.
    options:
      - { label: In memory, description: No new service but one copy a process., recommended: true }
      - { label: Redis, description: Shared between servers. }
      - { label: HTTP or CDN, description: For public responses. }
    assumption: The project's existing cache is used, or else the process's memory.
