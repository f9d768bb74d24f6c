id: scheduled
terms: [schedule, scheduled, recurring, repeating, periodic, periodically, regularly, daily, weekly, monthly, nightly, hourly, every day, every week, every night, every month, every hour, each week, each month]
aims: [add, change]
examples:
  - Run the clean-up every night
  - Let people schedule a post for later
  - Tasks that repeat each week
  - Issue invoices on the first of the month
  - Refresh the prices periodically
  - Publish at a chosen date and time
  - Check the feed at regular intervals
questions:
  - id: sched_when
    unless: [utc, time zone, timezone, daily, weekly, monthly, nightly, hourly, every]
    gap: measure
    importance: required
    header: Schedule
    text: Should it happen daily, weekly or monthly, and at what time?
    why: The same hour differs between users.
    assumption: Times follow the project's time zone, or else UTC, and repeats are daily unless stated.
  - id: sched_when
    when: [daily, weekly, monthly, nightly, every]
    gap: measure
    importance: required
    header: Schedule
    text: At what time should it happen, and in whose time zone?
    why: The same hour differs between users.
    assumption: Times follow the project's time zone, or else UTC, and repeats are daily unless stated.
  - id: sched_missed
    unless: [catch up, retry]
    gap: boundary
    header: Missed runs
    text: If one is missed or fails, should it run late or be skipped?
    why: Catching up can produce duplicates.
    options:
      - { label: Run late, description: Once and without duplicates., recommended: true }
      - { label: Skip it, description: Waits for the next. }
    assumption: A missed run happens once, as soon as possible.
  - id: sched_owner
    gap: choice
    unless: [script, code, job, let users, configurable, cron]
    header: Set by
    text: Who sets the schedule?
    why: Personal schedules need a settings screen.
    options:
      - { label: Fixed in config, description: Such as cron., recommended: true }
      - { label: An admin, description: One for everybody. }
      - { label: Each user, description: In their settings. }
    assumption: The schedule is fixed in config.
