id: profiles
terms: [user profile, profile page, avatar, profile picture, bio]
aims: [add, change]
examples:
  - Give each member a page about themselves
  - Let people change their name and photo
  - A directory of our members
  - Edit my account details
questions:
  - id: profile_fields
    gap: outcome
    importance: required
    header: Fields
    text: Which fields does a profile have, such as name, bio and avatar, and which can its owner edit?
    why: Changing an email needs verification.
    assumption: Owners edit their name, photo and short bio.
  - id: profile_seen
    unless: [public, private]
    gap: choice
    header: Visibility
    text: "Who can see a profile: only its owner, signed-in users or anyone?"
    why: Personal details may be exposed.
    options:
      - { label: Only the owner, description: Private., recommended: true }
      - { label: Signed-in users, description: Other members. }
      - { label: Anyone, description: A public link. }
    assumption: Only its owner sees a profile.
