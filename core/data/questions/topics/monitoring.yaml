id: monitoring
terms: [monitoring, observability, alerting, tracing, error tracking, health check, monitor our, monitor the, add metrics, prometheus, uptime]
aims: [add, improve]
examples:
  - Know when the site goes down
  - Set up Prometheus and Grafana
  - Report crashes to Sentry
  - Watch uptime and latency
questions:
  - id: monitor_what
    unless: [uptime, latency, error, health]
    gap: outcome
    importance: required
    header: Watch for
    text: Which metrics do you need to find out about first?
    why: Each needs different instruments.
    type: checkbox
    options:
      - { label: Errors, description: Exceptions and failed requests., recommended: true }
      - { label: Downtime, description: Whether the service answers. }
      - { label: Slowness, description: Response times. }
      - { label: Resource use, description: Memory and CPU and queues. }
    assumption: Error rates and response times are recorded.
  - id: monitor_tool
    role: monitoring
    unless: [prometheus, grafana, datadog, sentry, opentelemetry, new relic, cloudwatch, health check]
    gap: choice
    importance: required
    header: Tool
    text: Which tool should receive the data?
    why: It decides the library and the cost.
    options:
      - { label: OpenTelemetry, description: Works with most backends., recommended: true }
      - { label: Prometheus, description: Self-hosted metrics. }
      - { label: Sentry, description: Errors with stack traces. }
      - { label: Datadog, description: Hosted and all in one. }
    assumption: The project's existing monitoring tool is used, or else OpenTelemetry.
  - id: monitor_alerts
    gap: boundary
    header: Alerts
    text: Should alerts go by email, Slack or pager, and past what threshold?
    why: Noisy alerts get ignored.
    assumption: No alerts are set up yet.
