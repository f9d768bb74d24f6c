id: permissions
terms: [permission, role, rbac, authorization, authorisation, access control]
aims: [add]
questions:
  - id: access_roles
    gap: outcome
    importance: required
    header: Roles
    text: Which roles are there, and what may each do?
    why: The table of roles and actions is the whole specification.
    assumption: "There are two roles: admins can do everything, and members manage only their own data."
  - id: access_level
    unless: [per team, per project, global]
    gap: choice
    header: Applies to
    text: What does a role apply to?
    why: It shapes the data model and every query.
    options:
      - { label: The whole app, description: One role a person., recommended: true }
      - { label: A team or project, description: A different role in each. }
      - { label: Single items, description: Shared one by one. }
    assumption: A person has one role across the whole app.
  - id: access_existing
    header: Old accounts
    text: Which role do existing users get?
    why: A wrong default locks people out or lets them in.
    assumption: Existing users get the lowest role that keeps their present access.
