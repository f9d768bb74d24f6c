cases:
  - name: make it faster
    call: assess
    args: {text: make it faster}
    expect: {should_clarify: true, kind: bug_fix}

  - name: the app is slow
    call: assess
    args: {text: the app is slow}
    expect: {should_clarify: true, kind: bug_fix}

  - name: add authentication
    call: assess
    args: {text: add authentication}
    expect: {should_clarify: true, kind: feature_addition}

  - name: Add OAuth2 authentication
    call: assess
    args: {text: Add OAuth2 authentication}
    expect: {should_clarify: true, kind: feature_addition}

  - name: improve the UI
    call: assess
    args: {text: improve the UI}
    expect: {should_clarify: true}

  - name: make it better
    call: assess
    args: {text: make it better}
    expect: {should_clarify: true, kind: unclear}

  - name: fix the bug
    call: assess
    args: {text: fix the bug}
    expect: {should_clarify: true, kind: bug_fix}

  - name: try again
    call: assess
    args: {text: try again}
    expect: {should_clarify: true, kind: unclear}

  - name: Clean up the codebase
    call: assess
    args: {text: Clean up the codebase}
    expect: {should_clarify: true, kind: refactoring}

  - name: Improve test coverage
    call: assess
    args: {text: Improve test coverage}
    expect: {should_clarify: true, kind: testing}

  - name: maybe add some caching or something
    call: assess
    args: {text: maybe add some caching or something}
    expect: {should_clarify: true, kind: feature_addition}

  - name: The export is broken, please sort it out
    call: assess
    args: {text: "The export is broken, please sort it out"}
    expect: {should_clarify: true, kind: bug_fix}

  - name: We have been hearing from a lot of customers lately that the whole exp
    call: assess
    args:
      text: >-
        We have been hearing from a lot of customers lately that the whole experience just does not feel as modern or
        polished as it could, so it would be great if the team could find some time to make things nicer overall.
    expect: {should_clarify: true, kind: feature_addition}

  - name: "Optimize the SQL query behind /api/ideas in server/routes/api.ts: it t"
    call: assess
    args:
      text: >-
        Optimize the SQL query behind /api/ideas in server/routes/api.ts: it takes 850ms and must return in under 200ms.
        Add an index on ideas.created_at if needed.
    expect: {should_clarify: false}

  - name: Bump serde to 1.0.200
    call: assess
    args: {text: Bump serde to 1.0.200}
    expect: {should_clarify: false, kind: refactoring}

  - name: Delete scripts/old_deploy.sh
    call: assess
    args: {text: Delete scripts/old_deploy.sh}
    expect: {should_clarify: false, kind: refactoring}

  - name: Fix the typo 'recieve' in README.md
    call: assess
    args: {text: Fix the typo 'recieve' in README.md}
    expect: {should_clarify: false, kind: documentation}

  - name: Return 404 instead of 500 from GET /orders/:id when the order does not
    call: assess
    args: {text: "Return 404 instead of 500 from GET /orders/:id when the order does not exist"}
    expect: {should_clarify: false, kind: bug_fix}

  - name: Add a --json flag to the list command that prints one object per line
    call: assess
    args: {text: Add a --json flag to the list command that prints one object per line}
    expect: {should_clarify: false, kind: feature_addition}

  - name: Replace any with unknown in both src/db.ts and src/api.ts; tsc --noEmi
    call: assess
    args: {text: Replace any with unknown in both src/db.ts and src/api.ts; tsc --noEmit must pass}
    expect: {should_clarify: false, kind: refactoring}

  - name: The worker sometimes logs 'could not connect' because pool.ts reads DB
    call: assess
    args:
      text: >-
        The worker sometimes logs 'could not connect' because pool.ts reads DB_URL before dotenv loads; move the import
        to line 1
    expect: {should_clarify: false, kind: bug_fix}

  - name: Show the order date next to the order number on the receipt page
    call: assess
    args: {text: Show the order date next to the order number on the receipt page}
    expect: {should_clarify: false, kind: feature_addition}

  - name: Add a test that an expired token gets a 401
    call: assess
    args: {text: Add a test that an expired token gets a 401}
    expect: {should_clarify: false, kind: testing}

  - name: Maybe show a spinner on the Pay button until the charge call returns?
    call: assess
    args: {text: "Maybe show a spinner on the Pay button until the charge call returns?"}
    expect: {should_clarify: false, kind: feature_addition}
