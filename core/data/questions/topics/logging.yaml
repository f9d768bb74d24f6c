id: logging
terms: [logging, log, logger, audit log, audit trail]
aims: [add, improve]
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
    text: Which part is hardest to see into today?
    why: Logging everything buries what matters.
    assumption: Logging is added at entry points and calls to outside services.
  - id: log_output
    unless: [json, structured, stdout, file, datadog, splunk]
    gap: choice
    header: Output
    text: Where are the logs read?
    why: It sets the format.
    options:
      - { label: A terminal, description: Readable lines., recommended: true }
      - { label: A log service, description: One JSON object a line. }
      - { label: Files, description: Rotated on disk. }
    assumption: Logs go to standard output through the project's existing logger.
