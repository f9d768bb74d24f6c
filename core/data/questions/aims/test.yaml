id: test
aims: [test]
questions:
  - id: target
    unless: [$subject, $file, $reference, $detail]
    gap: target
    importance: required
    header: What to test
    text: Which code or behaviour should the tests cover first?
    why: Tests pay off most where a fault would hurt.
    assumption: The agent tests the most important code that has no tests.
  - id: test_cases
    unless: [$expectation]
    gap: outcome
    header: Cases
    text: Which cases matter most[ for {subject}]? Name any that have gone wrong before.
    why: Tests of the easy path alone catch little.
    type: checkbox
    options:
      - { label: The happy path, description: Ordinary use., recommended: true }
      - { label: Edge cases, description: Empty and extreme input., recommended: true }
      - { label: Errors, description: Failing dependencies., recommended: true }
      - { label: Regressions, description: Past bugs. }
    assumption: The tests cover the main path, bad input and one failure of each dependency.
  - id: test_level
    unless: [unit, integration, e2e, end to end, playwright, cypress, snapshot, load, smoke]
    gap: choice
    header: Test type
    text: Which kind of tests?
    why: They differ in speed, setup and what they catch.
    type: checkbox
    options:
      - { label: Unit tests, description: Fast and with dependencies faked., recommended: true }
      - { label: Integration tests, description: Against a real database or service. }
      - { label: End-to-end tests, description: Drive the product as a user would. }
    assumption: Unit tests are written with the project's existing framework.
  - id: measure
    when: [coverage]
    unless: [$figure]
    gap: measure
    importance: required
    header: Coverage
    text: What coverage should be reached, and of which code?
    why: It says when to stop.
    assumption: There is no coverage figure to reach, and the agent reports it before and after.
  - id: test_real
    when: [integration, e2e, end to end, api, service, database, agent, llm, ui]
    unless: [mock, real]
    gap: choice
    header: Runs against
    text: Should outside services be mocked or real, and must the tests run in CI?
    why: Real services are slow and need secrets.
    assumption: They are mocked, and the tests run with the others.
  - id: test_failures
    header: If one fails
    text: If a test uncovers a bug, what should happen?
    why: Fixing it widens the change.
    options:
      - { label: Report it, description: Mark the test as a known failure., recommended: true }
      - { label: Fix it too, description: Change the code in the same piece of work. }
    assumption: Bugs that the tests uncover are reported and not fixed.
