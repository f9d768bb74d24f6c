id: jobs
terms: [background job, job queue, task queue, queue, cron, cron job, scheduler, worker, scheduled job,
  scheduled task]
aims: [add]
examples:
  - Process it in the background
  - Run a task every night
  - Move slow work out of the request
  - Set up Celery or Sidekiq workers
questions:
  - id: job_work
    gap: outcome
    importance: required
    header: The work
    text: What work should run in the background, and what starts it?
    why: A schedule and a queue are different tools.
    assumption: The slowest work done during a request moves to the background.
  - id: job_runner
    role: jobs
    if_used: skip
    unless: [celery, sidekiq, bullmq, redis, sqs, rabbitmq, kafka, cron]
    gap: choice
    header: Runs on
    text: What should run the jobs?
    why: A broker is one more service to operate.
    options:
      - { label: The existing database, description: No new service., recommended: true }
      - { label: A Redis queue, description: For high volume. }
      - { label: System cron, description: For fixed schedules. }
    assumption: The project's existing job runner is used, or else a queue in its database.
  - id: job_failure
    unless: [retry, retries]
    gap: outcome
    header: On failure
    text: When a job fails, should it be retried, and who is alerted if it keeps failing?
    why: A retry can send or charge twice.
    assumption: Failed jobs are recorded and not retried.
