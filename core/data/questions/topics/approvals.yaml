id: approvals
terms: [approval, approver, approval workflow, sign off, leave request, approve, ok from, manager's ok]
aims: [add, change]
examples:
  - A manager must okay expenses
  - Require a second person before publishing
  - Staff ask for time off and the boss decides
  - Submit for review then accept or reject
  - Large orders need a manager's ok
  - A supervisor must agree before it goes out
questions:
  - id: approve_who
    gap: choice
    importance: required
    header: Approvers
    text: Who approves, such as a manager or an admin, and is one person enough?
    why: Chains need routing rules.
    options:
      - { label: One approver, description: Any with the role., recommended: true }
      - { label: In sequence, description: Such as manager then finance. }
      - { label: Several at once, description: All must agree. }
    assumption: Any one admin other than the requester approves.
  - id: approve_what
    gap: boundary
    header: Applies to
    text: Does everything need approval, or only cases above some threshold or amount?
    why: Too many approvals stall work.
    assumption: Every new submission needs approval.
  - id: approve_reject
    gap: outcome
    header: If refused
    text: What happens if nobody responds to a request?
    why: Requests must not get lost.
    options:
      - { label: It stays pending, description: Until somebody decides., recommended: true }
      - { label: A reminder, description: To the same approver. }
      - { label: It escalates, description: To the next approver. }
      - { label: It expires, description: Counts as rejected. }
    assumption: Rejections return with a reason for resubmission, and nothing is approved automatically.
