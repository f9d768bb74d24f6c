id: permissions
terms: [permission, role, rbac, authorization, authorisation, access control, who can see, only admins, restrict access, should see, can see]
aims: [add]
examples:
  - Only managers may edit
  - Restrict who can see what
  - Give guests read-only access
  - Owner, editor and viewer levels
  - Only managers should see salaries
  - Keep this visible to the right people only
  - Hide private records from other staff
questions:
  - id: access_roles
    gap: outcome
    importance: required
    header: Roles
    text: Which roles are there, such as admin, editor and viewer, and what may each see and do?
    why: The table of roles and actions is the whole specification.
    assumption: The project's existing roles are used, or else admins can do everything and members manage only their own data.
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
    assumption: Roles apply as they do now, or else across the whole app.
  - id: access_existing
    header: Old accounts
    text: Which role do existing users get, and is what they may not use hidden or disabled?
    why: A wrong default locks people out or lets them in.
    assumption: Existing users get the lowest role that keeps their present access.
