id: fix
aims: [fix]
questions:
  - id: target
    unless: [$subject, $file, $reference, $evidence, $detail, when, $steps]
    gap: target
    importance: required
    header: Where
    text: Where does the problem show up[ in {subject}]? Name the page, command or endpoint.
    why: It tells where to start looking.
    assumption: The agent starts with the most recently changed code.
  - id: symptom
    when: [$symptom, $target, $outcome]
    unless: [$evidence, $expectation, $steps, $detail]
    gap: symptom
    importance: required
    header: What happens
    text: What exactly goes wrong[ with {subject}], and what did you expect? Paste any error message.
    why: One complaint can have many causes, and the symptom tells them apart.
    assumption: The agent fixes only a fault[ in {subject}] that it can reproduce, and reports it.
  - id: symptom
    when: [$symptom, $target]
    unless: [$evidence, $detail]
    gap: symptom
    importance: required
    header: What happens
    text: What happens now[ with {subject}]? Paste any error message.
    why: The symptom points to the cause.
    assumption: The agent fixes only a fault[ in {subject}] that it can reproduce, and reports it.
  - id: symptom
    when: [$detail]
    unless: [$evidence, error, exception]
    gap: symptom
    importance: required
    header: What happens
    text: Is there an error message, a log or a screenshot of it that you can paste?
    why: The symptom points to the cause.
    assumption: The agent fixes only a fault[ in {subject}] that it can reproduce, and reports it.
  - id: outcome
    when: [$evidence, $steps]
    unless: [$expectation]
    gap: outcome
    importance: required
    header: Expected
    text: What should happen instead?
    why: Hiding an error and fixing it can look alike.
    assumption: The right behaviour is what the docs and tests describe.
  - id: steps
    unless: [$steps]
    gap: symptom
    header: Steps
    text: How can it be reproduced? Give the steps or the input, and the version, system or browser.
    why: A fault that can't be reproduced can't be shown to be fixed.
    assumption: The fault shows up in ordinary use, with no special data.
  - id: since
    unless: [since, after, used to, stopped, anymore, no longer, regression, still, again, $reference, was working, worked, upgrading, sometimes, intermittent]
    header: Since when
    text: Did this work before?
    why: If it did, the cause is in what changed since.
    options:
      - { label: It broke recently, description: Say when or after which change if you know. }
      - { label: It never worked, description: The case was never handled. }
      - { label: It comes and goes, description: The same steps sometimes work. }
    assumption: It isn't known whether this ever worked, so the agent checks recent changes first.
  - id: environment
    unless: [production, prod, staging, locally, local, ci, $reference, $detail]
    header: Seen where
    text: Where have you seen it?
    why: A fault in one place only points to config or data.
    type: checkbox
    options:
      - { label: In production, description: Real users are affected. }
      - { label: In staging or CI, description: A shared test system. }
      - { label: On my machine, description: A local checkout. }
    assumption: The fault can be reproduced in a local checkout.
