id: teams
terms: [team account, invitation, organization, organisation, team member, team workspace, invite coworkers, invite colleagues, invite teammates, invite users, invite people, for teams]
aims: [add, change]
examples:
  - Invite colleagues to my account
  - Several people from one company work together
  - Add or remove workspace members
  - Shared household or group accounts
questions:
  - id: team_roles
    gap: choice
    importance: required
    header: Roles
    text: Which roles does a team have, and who can invite or remove members?
    why: Every action needs a permission.
    assumption: Owners manage membership, and members use the team's data.
  - id: team_join
    unless: [invite link, by email]
    gap: choice
    header: Joining
    text: "How do people join: by email invitation, shared link or company domain?"
    why: Links can be forwarded.
    options:
      - { label: Email invitation, description: For one person., recommended: true }
      - { label: Shared link, description: Anyone who has it. }
      - { label: Company domain, description: Joins automatically. }
    assumption: People join by an email invitation that expires in seven days.
  - id: team_data
    gap: boundary
    header: Ownership
    text: Can someone belong to several teams, and who keeps their data when they leave?
    why: Ownership touches every query.
    assumption: People can join several teams, and data stays with the team.
