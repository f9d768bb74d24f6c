id: analytics
terms: [analytics, tracking, telemetry, track]
aims: [add]
questions:
  - id: track_goal
    gap: outcome
    importance: required
    header: To learn
    text: Which questions should the data answer?
    why: They decide which events are worth recording.
    assumption: Page views and the main action of the product are recorded.
  - id: track_tool
    unless: [google, ga4, posthog, plausible, mixpanel, amplitude, segment]
    gap: choice
    header: Tool
    text: Where should the events go?
    why: It decides who holds your users' data.
    options:
      - { label: Our own database, description: No third party., recommended: true }
      - { label: PostHog, description: Funnels and retention. }
      - { label: Google Analytics, description: Traffic and campaigns. }
    assumption: Events are stored in the project's own database.
  - id: track_consent
    unless: [consent, gdpr, anonymous]
    gap: boundary
    header: Consent
    text: May events be tied to a person?
    why: That usually needs their consent.
    assumption: Events are anonymous and set no cookies.
