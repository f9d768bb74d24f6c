id: resilience
terms: [backoff, circuit breaker, resilience, failover, fault tolerance, reconnect, idempotency, automatic retry, retry, retries, retry logic]
aims: [add, change, improve]
examples:
  - Try again when the request times out
  - Survive an upstream outage
  - Recover from dropped connections
  - Resume after a crash without losing work
questions:
  - id: retry_which
    gap: target
    importance: required
    header: Failures
    text: Which calls or failures should be covered, and are they safe to repeat?
    why: Repeating a write can do it twice.
    assumption: Only transient failures of calls that are safe to repeat are retried.
  - id: retry_budget
    unless: [$figure]
    gap: measure
    header: How long
    text: How many attempts, with what backoff or timeout, before giving up?
    why: Long retries hold up the caller.
    assumption: The existing retry policy is used, or else three attempts with backoff.
  - id: retry_final
    unless: [fallback, dead letter]
    gap: choice
    header: Giving up
    text: What should happen when it still fails?
    why: It decides whether work is lost.
    options:
      - { label: Report the error, description: The caller decides., recommended: true }
      - { label: Queue for later, description: Needs storage. }
      - { label: Use a fallback, description: Cached or default data. }
    assumption: The failure is reported to the caller and logged.
