id: monitoring
terms: [monitoring, monitor, observability, metric, alerting, tracing, error tracking, health check]
aims: [add, improve]
questions:
  - id: monitor_what
    unless: [uptime, latency, error, health]
    gap: outcome
    importance: required
    header: Watch for
    text: What do you need to find out about first?
    why: Each needs different instruments.
    type: checkbox
    options:
      - { label: Errors, description: Exceptions and failed requests., recommended: true }
      - { label: Downtime, description: Whether the service answers. }
      - { label: Slowness, description: Response times. }
      - { label: Resource use, description: Memory and CPU and queues. }
    assumption: Error rates and response times are recorded.
  - id: monitor_tool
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
    assumption: Data is emitted with OpenTelemetry, so that any backend can take it.
  - id: monitor_alerts
    gap: boundary
    header: Alerts
    text: Who should be alerted, and at what point?
    why: Noisy alerts get ignored.
    assumption: No alerts are set up yet.
