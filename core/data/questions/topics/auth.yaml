id: auth
terms: [auth, authentication, login, log in, sign in, signin, sso, single sign on, oauth, oauth2, oidc, saml, user account, registration, login page, add sign up, add signup, user sign up, user signup, signup page, sign up page, signup flow, sign up flow]
aims: [add]
examples:
  - Let people create an account and sign in
  - Put the site behind a password
  - Continue with Google button
  - Only registered members should get in
questions:
  - id: auth_beside
    role: auth
    if_used: ask
    when: &methods [oauth, oauth2, oidc, openid, sso, single sign on, saml, social, google, github, apple, microsoft,
      magic link, passwordless, passkey, ldap, api key, another, second]
    gap: boundary
    importance: required
    header: Old sign-in
    text: Does the new method replace today's sign-in, or sit beside it?
    why: Existing accounts must keep a way in.
    options:
      - { label: Beside it, description: Both lead to one account., recommended: true }
      - { label: Replace it, description: Existing accounts move over. }
    assumption: Today's sign-in stays, and the new method leads to the same accounts.
  - id: auth_allowed
    role: auth
    if_used: ask
    when: [to the, for the, on the, $file]
    unless: *methods
    gap: boundary
    importance: required
    header: Allowed
    text: Should anyone who is signed in get through, or only some roles?
    why: Roles need a check beyond signing in.
    options:
      - { label: Anyone signed in, description: No check of roles., recommended: true }
      - { label: Only some roles, description: Say which. }
    assumption: Today's sign-in is reused, and anyone who is signed in gets through.
  - id: auth_lacking
    role: auth
    if_used: ask
    unless: [oauth, oauth2, oidc, openid, sso, single sign on, saml, social, google, github, apple, microsoft,
      magic link, passwordless, passkey, ldap, api key, another, second, to the, for the, on the, $file]
    gap: outcome
    importance: required
    header: Lacking
    text: What is lacking in today's sign-in?
    why: A second system would clash with the first.
    type: checkbox
    options:
      - { label: Unprotected routes, description: Say which. }
      - { label: Another sign-in method, description: Such as Google. }
      - { label: Roles and permissions, description: Who may do what. }
      - { label: Account flows, description: Sign-up or password reset. }
    assumption: Today's sign-in is kept, and the agent reports its gaps before adding to it.
  - id: auth_method
    role: auth
    if_used: skip
    unless: [oauth, oauth2, oidc, openid, sso, single sign on, saml, social, google, github, apple, microsoft,
      password, magic link, passwordless, passkey, ldap, api key, jwt, auth0, clerk, firebase, cognito, okta, $condition]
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
    assumption: The project's existing sign-in method is used, or else email and password.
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
    assumption: The project's existing sign-in providers are used, or else only Google.
  - id: auth_scope
    role: auth
    if_used: skip
    unless: [to the, for the, on the, $file, $condition]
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
    role: auth
    if_used: skip
    unless: [invite, invitation, sign up, signup, registration, $condition]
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
    role: auth
    if_used: skip
    unless: [jwt, session, cookie, token, another, second, $condition]
    gap: choice
    header: Sessions
    text: How should people stay signed in?
    why: Browsers and API clients need different things.
    options:
      - { label: Session cookies, description: Simple and easy to revoke., recommended: true }
      - { label: Bearer tokens, description: For mobile apps and API clients. }
    assumption: The project's existing sessions or tokens are used, or else secure, HTTP-only cookies.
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
