id: add
aims: [add]
questions:
  - id: outcome
    unless: [$topic, $reference, $detail, $subject]
    gap: outcome
    importance: required
    header: Behaviour
    text: What should people see or be able to do once this is done? One example is enough.
    why: The same need can be met in very different ways.
    assumption: The smallest useful version is built.
  - id: outcome
    unless: [$topic, $reference, $detail]
    gap: outcome
    importance: required
    header: Behaviour
    text: How should [{subject}|it] work? One example of it in use is enough.
    why: A name alone can be built in very different ways.
    assumption: The smallest useful version[ of {subject}] is built.
  - id: outcome
    when: [$detail]
    unless: [$topic, $reference]
    gap: outcome
    importance: required
    header: Example
    text: What is one real case that [{subject}|it] must handle, and what should the result be?
    why: An example settles what a description leaves open.
    assumption: The smallest useful version[ of {subject}] is built.
  - id: target
    when: [$subject]
    unless: [$topic, $reference, $file, $product, screen, page, command, api, to the, on the, in the, to our, to my, $detail, implement, code, function, class, support, plugin, library, package, module]
    gap: target
    header: Where
    text: "Where should [{subject}|it] go: an existing screen, a new page, a command or the API?"
    why: It decides which code is extended.
    assumption: The addition goes beside the most similar existing feature.
  - id: add_who
    when: [let, allow, able to, ability to, customer, people, user]
    unless: [$topic, $reference, only, everyone, anyone, $detail]
    gap: boundary
    header: For whom
    text: Who is it for?
    why: It decides the permission checks.
    options:
      - { label: All users, description: No restriction. }
      - { label: Admins only, description: Checked by role. }
      - { label: Paying customers, description: Checked by plan. }
    assumption: It follows the permissions of the most similar feature.
  - id: boundary
    when: [$subject, $product]
    unless: [$topic, $reference]
    gap: boundary
    header: Leave out
    text: Is a minimal version enough at first, and what can wait?
    why: It keeps the first change small enough to review.
    assumption: Anything that the request doesn't name is left for later.
  - id: add_failure
    when: [api, service, server, load, automatically, connection, file, job, device, command, environment]
    unless: [$reference, $product, fallback, retry, fail, error, $topic]
    gap: boundary
    header: On failure
    text: What should happen if it fails?
    why: The unhappy path is often half of the work.
    options:
      - { label: Show an error, description: Nothing is changed., recommended: true }
      - { label: Retry, description: A few times. }
      - { label: Fall back on a default, description: And log a warning. }
    assumption: It fails with a clear error and changes nothing.
  - id: add_rollout
    when: [currently, instead, existing, option, automatically, behavior, behaviour, right now, at the moment, enable]
    unless: [$reference, $product, by default, opt in, $topic]
    gap: choice
    header: Default
    text: Does it replace the current behaviour for everyone, or is it opt-in through a setting or flag?
    why: Existing users notice a new default.
    assumption: Current behaviour stays the default.
  - id: add_build
    when: [implement, engine, algorithm, support, plugin]
    unless: [$topic, $reference, using, library, from scratch, create table]
    gap: choice
    header: Built on
    text: May it build on an existing library, or should it be written from scratch?
    why: A dependency is costly to swap later.
    assumption: The agent builds on what the project already uses.
  - id: add_shown
    gap: choice
    when: [ui, view, screen, display, show, render, visible]
    unless: [$topic, $reference, top, modal, sidebar, panel]
    header: Shown in
    text: Where should it appear?
    why: It decides the layout work.
    options:
      - { label: Inline, description: On the existing screen., recommended: true }
      - { label: In a modal, description: Over the page. }
      - { label: In a side panel, description: Beside the content. }
      - { label: On a separate page, description: With its own address. }
    assumption: It appears inline, beside the most similar feature.
  - id: add_default
    gap: choice
    when: [feature, support, should, mode, automatically]
    unless: [$topic, $reference, $product, by default, optional, opt in, code, write]
    header: Default
    text: Should it be on by default?
    why: Existing users notice a new default.
    options:
      - { label: Always on, description: No setting. }
      - { label: On with an opt-out, description: A toggle disables it. }
      - { label: Opt-in setting, description: Off until enabled. }
      - { label: Behind a feature flag, description: Rolled out gradually. }
    assumption: Current behaviour stays as it is, and the addition sits beside it.
