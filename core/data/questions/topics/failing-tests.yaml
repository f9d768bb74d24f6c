id: failing-tests
terms: [test, test suite, spec]
aims: [fix]
examples:
  - The suite is red
  - Get the specs passing again
  - Flaky tests fail at random
  - Assertions broke after the merge
questions:
  - id: target
    unless: [$file, $evidence]
    gap: target
    importance: required
    header: Which tests
    text: Which tests fail? Paste the output, or link to the run.
    why: The failure message usually names the cause.
    assumption: The agent runs the whole suite and works on what fails.
  - id: test_truth
    unless: [flaky, intermittent]
    gap: choice
    header: At fault
    text: Did the behaviour change on purpose?
    why: It decides whether the tests or the code are wrong.
    options:
      - { label: No, description: Fix the code and keep the tests., recommended: true }
      - { label: Yes, description: Update the tests to match. }
    assumption: The tests are right, and none is weakened or skipped.
  - id: environment
    unless: [ci, locally]
    header: Fails where
    text: Where do they fail?
    why: Failing in one place only points to timing or setup.
    options:
      - { label: Everywhere, description: On every machine. }
      - { label: Only in CI, description: They pass locally. }
      - { label: Only locally, description: They pass in CI. }
    assumption: The failures can be reproduced in a local checkout.
  - id: symptom
    when: [flaky, intermittent]
    unless: [$evidence, $figure]
    gap: symptom
    importance: required
    header: How often
    text: About how often do they fail, and do they pass when run alone?
    why: Passing alone points to shared state rather than timing.
    assumption: The agent repeats the tests to find the cause, and adds no retries.
