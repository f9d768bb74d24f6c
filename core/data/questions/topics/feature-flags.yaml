id: feature-flags
terms: [feature flag, feature toggle, kill switch, gradual rollout, canary release, launchdarkly]
aims: [add, change]
examples:
  - Turn features on without deploying
  - Roll out to a percentage of users
  - Hide unfinished work behind a switch
  - Give beta testers early access
questions:
  - id: fflag_target
    unless: [percent, percentage, per user]
    gap: choice
    importance: required
    header: Targeting
    text: Is a flag on for everyone at once, for chosen users or for a percentage?
    why: Targeting needs stable user ids.
    options:
      - { label: Everyone at once, description: For each environment., recommended: true }
      - { label: Chosen users, description: By list or role. }
      - { label: A percentage, description: Gradual rollout. }
    assumption: A flag is on or off for a whole environment.
  - id: fflag_store
    role: flags
    if_used: skip
    unless: [launchdarkly, unleash, posthog]
    gap: choice
    header: Managed in
    text: "Where are flags changed: in config, an admin page or a flag service?"
    why: Config changes need a deploy.
    assumption: The project's existing flag system is used, or else its config.
