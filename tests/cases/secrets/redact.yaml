cases:
  - name: one value gets one placeholder
    call: redact
    args: {text: "PASSWORD=fake-pw-1 db://app:fake-pw-1@db, API key: not-a-real-key-0000"}
    expect:
      text: "PASSWORD=[REDACTED_PASSWORD_1] db://app:[REDACTED_PASSWORD_1]@db, API key: [REDACTED_API_KEY_2]"
      secrets:
        - {kind: password, placeholder: "[REDACTED_PASSWORD_1]"}
        - {kind: api_key, placeholder: "[REDACTED_API_KEY_2]"}

  - name: prose about passwords stays
    call: redact
    args: {text: "password: must be 12 characters"}
    expect: {text: "password: must be 12 characters", secrets: []}

  - name: redact works with the setting off
    config: {redact: false}
    call: redact
    args: {text: PASSWORD=fake-pw-1}
    expect: {$lacks: fake-pw-1}

  - name: findings quote no credential
    call: assess
    args: {text: add stuff PASSWORD=fake-pw-1}
    expect: {$lacks: fake-pw-1}

  - name: questions quote no credential
    config: {threshold: 0.01}
    call: questions
    args: {text: "make db://app:fake-pw-1@db faster"}
    expect: {$lacks: {text: {$contains: fake-pw-1}}}

  - name: facts hold no credential
    call: extract_facts
    args: {text: "See https://app:fake-pw-1@example.com/a"}
    expect: {references: ["https://app:[REDACTED_PASSWORD_1]@example.com/a"]}

  - name: refine redacts the title, text and answers
    call: refine
    args:
      request: {title: pwd=fake-pw-1, text: "make it faster, pwd=fake-pw-1"}
      answers: {acceptance: [pwd=fake-pw-1 signs in], pwd=fake-pw-1: a}
    expect: {$lacks: fake-pw-1}

  - name: refine warns
    call: refine
    args: {request: {text: make it faster}, answers: {acceptance: pwd=fake-pw-1 signs in}}
    expect: {warnings: [{$contains: Credentials were replaced}], markdown: {$contains: "**Warning:** Credentials"}}

  - name: lookalikes of logins stay
    call: redact
    args:
      text: docker run -u node:node app; curl -u me:$PASS x; login <password> again; sign in with password managers
    expect:
      text: docker run -u node:node app; curl -u me:$PASS x; login <password> again; sign in with password managers
      secrets: []

  - name: a session cookie and a URL's signature go
    call: redact
    args:
      text: |-
        GET /a.pdf?sp=r&sig=fake0sig1fake2sig3%3D
        Cookie: theme=dark; who=fake0who1fake2who3
    expect:
      text: |-
        GET /a.pdf?sp=r&sig=[REDACTED_SECRET_1]
        Cookie: theme=dark; who=[REDACTED_TOKEN_2]
