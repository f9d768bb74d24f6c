id: expiring
terms: [expire, expiry, expiration, expiring, ttl, time limited, temporary, lapse, valid for, retention, inactivity, self destruct, log people out, log users out, sign people out, sign users out, auto logout, session timeout, stay logged in, logged in longer]
aims: [add, change]
examples:
  - Invitations should expire
  - Make download links temporary
  - Sign people out after being idle
  - Points lapse if they go unused
  - Release a hold when time runs out
  - Messages that disappear after a while
  - Offers are valid for a limited time only
questions:
  - id: expiry_after
    unless: [$figure, $condition]
    gap: measure
    importance: required
    header: Lifetime
    text: How many hours or days until it expires, counted from creation or from the last activity?
    why: Counting from last use keeps active ones alive.
    assumption: The lifetime is set in config, and counts from creation unless it is about inactivity.
  - id: expiry_then
    unless: [delete, archive, sign out, log out, out, logout, logged, session]
    gap: choice
    header: On expiry
    text: What happens to it when it expires?
    why: Deleted things can't be renewed.
    options:
      - { label: Disabled but renewable, description: The record stays., recommended: true }
      - { label: Disabled for good, description: A new one is needed. }
      - { label: Deleted, description: Removed by a job. }
    assumption: It stops working but is kept, and can be renewed.
  - id: expiry_warning
    unless: [warn, remind, notify, $condition]
    gap: boundary
    header: Warning
    text: Should people be warned or reminded beforehand?
    why: Old ones could all expire at once.
    assumption: No warning is sent, and existing ones count from the release date.
