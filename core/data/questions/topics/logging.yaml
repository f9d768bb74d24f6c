id: logging
terms: [logging, logger, audit log, audit trail, add logs, more logs, better logs, the logs, log file, error log, activity log, log every, log all, debug log]
aims: [add, improve]
examples:
  - Write structured logs with levels
  - Record who changed what
  - Replace print statements
  - More verbose debug output
questions:
  - id: log_purpose
    unless: [audit, debug]
    gap: outcome
    importance: required
    header: Purpose
    text: What should the logs help you find out?
    why: It decides what is recorded.
    type: checkbox
    options:
      - { label: Why something failed, description: Errors with their context., recommended: true }
      - { label: Who did what, description: An audit trail. }
      - { label: What is slow, description: Timings of requests and jobs. }
    assumption: Errors and each request's outcome are logged, without secrets or personal data.
  - id: log_where
    unless: [$file, to the, in the, for the]
    gap: target
    header: Which part
    text: Which events should be logged, at what level, and what sensitive data must be left out?
    why: Logging everything buries what matters.
    assumption: Logging is added at entry points and calls to outside services.
  - id: log_output
    unless: [json, structured, stdout, file, datadog, splunk]
    gap: choice
    header: Output
    text: Where are the logs read, and as plain text or structured JSON?
    why: It sets the format.
    options:
      - { label: A terminal, description: Readable lines., recommended: true }
      - { label: A log service, description: One JSON object a line. }
      - { label: Files, description: Rotated on disk. }
    assumption: Logs go through the project's existing logger, or else to standard output.
  - id: log_keep
    when: [audit]
    gap: measure
    header: Retention
    text: Who may read the log, and for how many days or years is it retained?
    why: Compliance rules often set both.
    assumption: Only admins read it, and nothing is purged.
