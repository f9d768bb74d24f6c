id: jobs
terms: [background job, job queue, task queue, queue, cron, cron job, scheduler, worker, scheduled job,
  scheduled task]
aims: [add]
questions:
  - id: job_work
    gap: outcome
    importance: required
    header: The work
    text: What work should run in the background, and what starts it?
    why: A schedule and a queue are different tools.
    assumption: The slowest work done during a request moves to the background.
  - id: job_runner
    unless: [celery, sidekiq, bullmq, redis, sqs, rabbitmq, kafka, cron]
    gap: choice
    header: Runs on
    text: What should run the jobs?
    why: A broker is one more service to operate.
    options:
      - { label: The existing database, description: No new service., recommended: true }
      - { label: A Redis queue, description: For high volume. }
      - { label: System cron, description: For fixed schedules. }
    assumption: Jobs are queued in the existing database.
  - id: job_failure
    unless: [retry, retries]
    gap: outcome
    header: On failure
    text: Is it safe to run a failed job again?
    why: A retry can send or charge twice.
    assumption: Failed jobs are recorded and not retried.
