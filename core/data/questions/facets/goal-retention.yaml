id: goal-retention
terms: [churn, user retention, customer retention, improve retention, engagement, come back, coming back, stickier, win back, users leaving, active users, more engaging]
aims: [improve, change, add, fix]
examples:
  - Reduce churn
  - Users try it once and never return
  - Keep subscribers from cancelling
  - Get people to open the app more often
  - Improve engagement
  - Win back customers who went quiet
  - Make the product stickier
questions:
  - id: churn_cause
    gap: symptom
    importance: required
    header: Why they go
    text: Is it new users or long-time customers who leave, and do surveys or analytics say why?
    why: Early and late leavers need different fixes.
    assumption: The agent looks for where use drops, and reports before building.
  - id: churn_lever
    unless: [onboarding, reminder, discount, streak, email]
    gap: choice
    header: Lever
    text: What should be tried first?
    why: These are four separate projects.
    options:
      - { label: Better onboarding, description: For new users., recommended: true }
      - { label: Email reminders, description: For those drifting away. }
      - { label: Rewards, description: For coming back. }
      - { label: A discount or pause, description: Offered on cancelling. }
    assumption: Onboarding is looked at first, and no messages or discounts go out.
  - id: churn_number
    unless: [$figure]
    gap: measure
    header: Target
    text: Which number should move, such as monthly churn or weekly active users, and from what to what?
    why: It tells whether the change worked.
    assumption: The share still active after 30 days is measured before and after.
