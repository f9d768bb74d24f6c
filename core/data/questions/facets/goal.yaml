id: goal
terms: [fewer, reduce the number, increase the number, more efficient, more productive, save time, less time, boost, cut down on, trust, complain about, complaining about, more deliveries, should do more, more often]
aims: [add, change, improve]
examples:
  - We want fewer missed appointments
  - Staff should get more done each day
  - Help people finish more often
  - Increase adoption of the feature
  - Reduce mistakes, returns and complaints
  - Customers should be happier
questions:
  - id: goal_cause
    gap: symptom
    importance: required
    header: Cause
    text: What do you think causes it today, and is there data or user feedback that shows where?
    why: The cause decides what to build.
    assumption: The agent looks for the cause and reports before building.
  - id: goal_lever
    gap: choice
    header: Approach
    text: What may be tried?
    why: A goal can be reached in many ways.
    type: checkbox
    options:
      - { label: Reminders, description: By email or SMS. }
      - { label: Incentives, description: Rewards or fees. }
      - { label: Automation, description: Less work by hand. }
      - { label: A simpler flow, description: Fewer steps. }
    assumption: The smallest change to the present flow is tried.
  - id: goal_metric
    unless: [$figure]
    gap: measure
    header: Target
    text: Which metric shows success, and what are its baseline and target?
    why: It says when to stop.
    assumption: The metric is recorded before and after.
