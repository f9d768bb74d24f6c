id: auth
terms: [auth, authentication, login, log in, sign in, signin, sign up, signup, sso, single sign on, oauth, oauth2,
  oidc, saml, user account, registration, login page]
aims: [add]
questions:
  - id: auth_method
    unless: [oauth, oauth2, oidc, openid, sso, single sign on, saml, social, google, github, apple, microsoft,
      password, magic link, passwordless, passkey, ldap, api key, jwt, auth0, clerk, firebase, cognito, okta]
    gap: choice
    importance: required
    header: Method
    text: Which sign-in method should people use?
    why: It decides the data model, the screens and the security work.
    options:
      - { label: Email and password, description: Needs no third party but needs a reset flow., recommended: true }
      - { label: OAuth, description: Sign in with an account such as Google or GitHub. }
      - { label: Magic link, description: A one-time link by email and no password. }
      - { label: Company SSO, description: SAML or OIDC through an employer. }
    assumption: People sign in with an email address and a password.
  - id: auth_providers
    when: [oauth, oauth2, oidc, openid, social, sso, single sign on, saml]
    unless: [google, github, apple, microsoft, facebook, okta, auth0, entra, keycloak, gitlab]
    gap: choice
    importance: required
    header: Providers
    text: Which providers should people be able to sign in with?
    why: Each needs its own registration and keys.
    type: checkbox
    options:
      - { label: Google, description: Most people have an account., recommended: true }
      - { label: GitHub, description: Suits developer tools. }
      - { label: Microsoft, description: Suits company accounts. }
      - { label: Okta, description: Suits company-wide single sign-on. }
    assumption: Google is the only sign-in provider at first.
  - id: auth_scope
    unless: [to the, for the, on the, $file]
    gap: boundary
    importance: required
    header: Protects
    text: What should need a sign-in?
    why: Every protected route has to be checked and tested.
    options:
      - { label: The whole app, description: All but the landing and sign-in pages., recommended: true }
      - { label: Only changes, description: Anyone can read. }
      - { label: Only admin pages, description: The rest stays public. }
    assumption: Everything but the landing and sign-in pages needs a sign-in.
  - id: auth_accounts
    unless: [invite, invitation, sign up, signup, registration]
    gap: outcome
    header: Accounts
    text: Who can get an account?
    why: Open sign-up needs verification and abuse controls.
    options:
      - { label: Anyone, description: Open sign-up with a verified email., recommended: true }
      - { label: By invitation, description: An admin adds people. }
      - { label: One organisation, description: Only addresses of your domain. }
    assumption: Anyone can sign up, and existing accounts keep working.
  - id: auth_session
    unless: [jwt, session, cookie, token]
    gap: choice
    header: Sessions
    text: How should people stay signed in?
    why: Browsers and API clients need different things.
    options:
      - { label: Session cookies, description: Simple and easy to revoke., recommended: true }
      - { label: Bearer tokens, description: For mobile apps and API clients. }
    assumption: Sessions are kept in secure, HTTP-only cookies.
  - id: symptom
    aims: [fix]
    when: [$symptom]
    unless: [$evidence]
    gap: symptom
    importance: required
    header: What happens
    text: "What happens when someone tries: an error, a redirect loop, or being signed out? Paste any message, but no passwords or tokens."
    why: Each points to a different part of the sign-in flow.
    assumption: The agent fixes only a sign-in fault that it can reproduce.
  - id: auth_affected
    aims: [fix]
    unless: [everyone, all users, nobody, some users, new users]
    gap: symptom
    header: Who
    text: Who is affected?
    why: It tells a broken flow from bad account data.
    options:
      - { label: Everyone, description: No account works. }
      - { label: Some accounts, description: Others are fine. }
      - { label: Only new accounts, description: Older ones are fine. }
    assumption: Every account is affected.
