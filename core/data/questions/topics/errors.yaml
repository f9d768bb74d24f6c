id: errors
terms: [error handling, error message, exception handling]
aims: [add, improve]
examples:
  - Fail gracefully instead of crashing
  - Show something helpful when things go wrong
  - Stop swallowing exceptions
  - Pass failure details to the user
questions:
  - id: errors_case
    unless: [$file, $steps]
    gap: target
    importance: required
    header: Which errors
    text: Which failures are handled badly today? An example helps.
    why: Catching everything hides bugs.
    type: checkbox
    options:
      - { label: Invalid input, description: Bad or missing values., recommended: true }
      - { label: Network errors, description: Timeouts and outages., recommended: true }
      - { label: Crashes, description: Uncaught exceptions. }
      - { label: Silent failures, description: Nobody is told. }
    assumption: Failures of network calls and of user input are handled first.
  - id: errors_response
    unless: [retry, retries, message]
    gap: outcome
    importance: required
    header: On failure
    text: What should happen when it fails?
    why: It depends on whether trying again is safe.
    type: checkbox
    options:
      - { label: Show a clear message, description: Say what to do next., recommended: true }
      - { label: Retry automatically, description: For passing faults in repeatable calls. }
      - { label: Use a fallback, description: Go on with cached or default data. }
    assumption: The person gets a clear message, and the details are logged.
  - id: errors_contract
    gap: boundary
    header: Callers
    text: Are the errors for end users or for developers' logs, and must present codes and messages stay?
    why: Changing them can break callers silently.
    assumption: Error codes and response shapes stay as they are.
