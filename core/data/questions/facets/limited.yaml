id: limited
terms: [limit, cap, restrict, maximum, at most, no more than, too many, allowance, ceiling]
aims: [add, change]
examples:
  - Limit how many projects a free account has
  - Cap daily spending
  - Stop people from posting too much
  - Put a maximum on attachment size
  - Restrict the number of guests
  - Only allow a few devices at once
  - Give each team a usage allowance
questions:
  - id: limited_amount
    unless: [$figure, $condition]
    gap: measure
    importance: required
    header: Limit
    text: Is the limit per user, per team or per plan, and how many per day or month?
    why: Too low a limit blocks real use.
    assumption: The limit is per user, set in config, and above normal use.
  - id: limited_reached
    unless: [reject, block, warn, queue]
    gap: choice
    header: At the limit
    text: "What happens when the limit is reached: block, warn, or queue the extra?"
    why: This is what people will see.
    options:
      - { label: Block, description: With a clear message., recommended: true }
      - { label: Warn only, description: The action goes through. }
      - { label: Queue, description: Waits until there is room. }
      - { label: Offer an upgrade, description: Needs paid plans. }
    assumption: The action is blocked, with a message that names the limit.
  - id: limited_exempt
    unless: [exempt, except]
    gap: boundary
    header: Exceptions
    text: Is anyone exempt, such as admins, paid plans or existing users?
    why: A new limit can lock people out.
    assumption: Nobody is exempt, and those over it keep what they have.
