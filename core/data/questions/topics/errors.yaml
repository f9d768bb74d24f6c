id: errors
terms: [error handling, error message, exception handling, retry, retries, retry logic]
aims: [add, improve]
questions:
  - id: errors_case
    unless: [$file, $steps]
    gap: target
    importance: required
    header: Which errors
    text: Which failure is handled badly today? An example is enough.
    why: Catching everything hides bugs.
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
    text: Does anything rely on the present error codes or texts?
    why: Changing them can break callers silently.
    assumption: Error codes and response shapes stay as they are.
