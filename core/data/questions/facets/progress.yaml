id: progress
terms: [progress bar, progress indicator, loading state, cancel button, interrupt, abort, long running, in the background, streaming output, pause and resume]
aims: [add, change]
examples:
  - Let users cancel a running task
  - Show progress while it works
  - Stop and resume a long job
  - Stream the output as it arrives
questions:
  - id: run_feedback
    gap: outcome
    header: Progress
    text: While it runs, should people see a spinner, a percentage or streaming live output?
    why: Percentages need a known total.
    assumption: A spinner and the current step are shown.
  - id: run_stop
    gap: choice
    header: Interrupted
    text: When it is cancelled or interrupted, is partial work kept to resume, or rolled back?
    why: Half-done work can corrupt data.
    assumption: It stops at a safe point and keeps finished work.
