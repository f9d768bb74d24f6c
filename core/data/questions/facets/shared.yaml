id: shared
terms: [share, sharing, shareable, public link, give access, collaborate, collaborator, make public]
aims: [add, change]
examples:
  - Let users share a list with friends
  - Give a client access to one board
  - Make a playlist public
  - A link that others can open to see my results
  - Work on the same plan with colleagues
  - Family members should see each other's entries
  - Pass a saved view to a teammate
questions:
  - id: shared_with
    unless: [public, anyone with]
    gap: choice
    importance: required
    header: Shared with
    text: Who can it be shared with?
    why: Links can be passed on to anyone.
    options:
      - { label: Invited people, description: They must sign in., recommended: true }
      - { label: The whole team, description: Everyone in the workspace. }
      - { label: Anyone with the link, description: No account needed. }
    assumption: It is private until its owner invites someone.
  - id: shared_rights
    unless: [read only, view only, edit]
    gap: choice
    header: Rights
    text: Can the others only view it, or also comment and edit?
    why: Editing brings conflicts and roles.
    options:
      - { label: View only, description: The owner makes changes., recommended: true }
      - { label: View and comment, description: The content stays unchanged. }
      - { label: Edit, description: Needs conflict handling. }
    assumption: Others can only view it.
  - id: shared_revoke
    unless: [revoke, expire]
    gap: boundary
    header: Revoking
    text: Should access expire or need a password, or last until the owner revokes it?
    why: Forgotten shares stay open.
    assumption: Access lasts until the owner revokes it.
