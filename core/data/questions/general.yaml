id: general
questions:
  - id: reference
    when: [$picture]
    gap: reference
    importance: required
    header: Picture
    text: No picture came with the request. Can you attach it, or say what it shows?
    why: Whoever picks this up has only the text.
    assumption: The picture is missing, so the agent works from the text alone.
  - id: reference
    when: [undo, revert, go back, put it back]
    unless: [$file, would be, add undo, undo support, undo feature, undo button, redo]
    gap: reference
    importance: required
    header: Undo
    text: Which change should be undone? Name the commit or the files, or say how it was before.
    why: Undoing the wrong change loses work.
    assumption: Only the latest change is undone, in a way that can be restored.
  - id: reference
    unless: [$detail]
    when: [continue, proceed, carry on, keep going, left off, try again, go ahead, next step]
    gap: reference
    importance: required
    header: Earlier work
    text: What was being worked on, and what is left to do? Paste the plan or link to it.
    why: Whoever picks this up can't see the earlier conversation.
    assumption: The work to go on with is the unfinished change on the current branch.
  - id: reference
    when: [the other one, the others]
    unless: [$file]
    gap: reference
    importance: required
    header: Same as
    text: Which earlier change should this follow, and where should it apply now?
    why: Both are in a conversation that didn't come with the request.
    assumption: The latest change is repeated on its closest counterpart.
  - id: reference
    unless: [$detail]
    when: [the same, same for, same thing, same here]
    gap: reference
    importance: required
    header: Same as
    text: Which earlier change should this follow? Name the commit or the files.
    why: The example to follow is in a conversation that didn't come with the request.
    assumption: The example to follow is the latest change in the repository.
  - id: reference
    aims: [fix]
    when: [still, again, same, didn't, earlier, before]
    gap: reference
    importance: required
    header: Earlier try
    text: Which problem is this[ with {subject}], and what has been tried so far?
    why: Whoever picks this up can't see the earlier attempts, and might repeat them.
    assumption: The problem is the one that the latest commits tried to fix.
  - id: reference
    gap: reference
    importance: required
    header: Refers to
    text: '[What does "{reference}" refer to? Name it, or paste the earlier message.|What does this follow on from? Paste the earlier message, or say what was proposed.]'
    why: Whoever picks this up can't see the earlier conversation.
    assumption: The request is about the latest change in the repository.
  - id: condition
    when: [$condition]
    gap: measure
    importance: required
    header: Condition
    text: '[How long is "{period}"? Give it in minutes, hours or days.|What counts as "{condition}"? Give the threshold, such as an amount, a count or a number of days.|What is the limit? Give the number, and what it is counted for.]'
    why: It decides who and what is affected, and the code can't tell.
    assumption: The number is a setting, and nothing is deleted or paid until somebody has set it.
  - id: target
    aims: [add, change, improve, tidy, speed, fix]
    when: [$target]
    unless: [$reference, $file, $topic, readme, changelog, $detail]
    gap: target
    importance: required
    header: Where
    text: "[Where is {subject}, or which one do you mean|Where should the change be made]? Name the page, file or command."
    why: It decides where the work happens.
    assumption: The agent picks the place that fits best, and says which.
  - id: outcome
    when: [$outcome]
    unless: [$topic]
    aims: [add, change, tidy, improve]
    gap: outcome
    importance: required
    header: Result
    text: What should be different[ about {subject}] when this is done? An example is enough.
    why: Without it, two people would build different things.
    assumption: The smallest change that fits the request is wanted.
  - id: choice
    when: [$choice]
    unless: [$topic, $reference]
    aims: [fix, speed, improve, tidy, test, document, change]
    gap: choice
    header: Approach
    text: Do you have an approach, library or service in mind[ for {subject}]?
    why: It is costly to swap later.
    assumption: The agent builds on what the project already uses.
  - id: boundary
    when: [$boundary]
    unless: [$topic]
    aims: [add, fix, improve, tidy, change]
    gap: boundary
    header: Scope
    text: How far should the change go?
    why: It decides how much there is to review.
    options:
      - { label: Smallest change, description: Touch only what is needed., recommended: true }
      - { label: Similar places too, description: Apply it wherever the same pattern appears. }
      - { label: Plan first, description: List the changes for approval before making them. }
    assumption: Only what the request needs is touched.
  - id: acceptance
    unless: [acceptance criteria, done when]
    importance: optional
    header: Done when
    text: How will you check that it is done?
    why: The answer becomes the acceptance criteria.
    assumption: The existing tests pass, and changed behaviour has a test.
  - id: risks
    unless: [don't change, do not change, don't touch, do not touch, without changing, without breaking, must not]
    importance: optional
    header: Keep as is
    text: Is there anything that must stay as it is?
    why: It keeps the work from breaking what others rely on.
    assumption: Public interfaces and stored data stay as they are.
  - id: testing
    aims: [add, fix, speed, improve, tidy, change]
    unless: [test]
    importance: optional
    header: Tests
    text: Which tests should come with the change?
    why: Tests can be half of the work.
    options:
      - { label: Unit tests, description: Cover the changed logic., recommended: true }
      - { label: End-to-end tests, description: Drive the whole flow as a user would. }
      - { label: No new tests, description: The existing ones must still pass. }
    assumption: Changed behaviour is tested in the project's usual way.
  - id: dependencies
    unless: [depends on, blocked by]
    importance: optional
    header: Depends on
    text: Does this wait on other work, a service or access to something?
    why: Work that starts too early has to be redone.
    assumption: Nothing else has to land first.
  - id: context
    unless: [because, so that]
    importance: optional
    header: Background
    text: What prompted this?
    why: The reason guides the small decisions.
    assumption: There is no background beyond the request.
  - id: activity
    aims: [add, change]
    importance: required
    when: [inactive user, inactive account, inactive member, inactive customer, dormant]
    header: Activity
    text: "What counts as being active: signing in, making a change, or any use at all?"
    why: Somebody who only reads can look inactive.
    assumption: Any use counts as activity.
