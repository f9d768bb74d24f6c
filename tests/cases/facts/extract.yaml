cases:
  - name: a file, an endpoint and two criteria
    call: extract_facts
    args:
      text: >-
        Optimize the queries in server/routes/api.ts. Response time should be under 200ms. Tests: verify /api/ideas
        responds in <200ms.
    expect:
      files: [server/routes/api.ts]
      endpoints: ["/api/ideas"]
      limits: [under 200ms, "<200ms"]
      dependencies: []
      references: []
      acceptance_criteria: [Response time should be under 200ms, verify /api/ideas responds in <200ms]

  - name: files are whole, and lookalikes are left
    call: extract_facts
    args: {text: "Edit TaskForm.tsx, package.json and the Dockerfile (e.g. for Node.js), not user.name on example.com."}
    expect: {files: [TaskForm.tsx, package.json, Dockerfile]}

  - name: files in Markdown, without repeats
    call: extract_facts
    args:
      text: |-
        - `src/a.ts:12` and **.env**
        - [the form](app/(auth)/[id]/page.tsx), [docs](https://example.com/a.md)
        - src/a.ts, @lib/b.py, C:\app\Main.cs, `*.scss`
    expect:
      files: [src/a.ts, ".env", "app/(auth)/[id]/page.tsx", lib/b.py, 'C:\app\Main.cs', "*.scss"]
      references: ["https://example.com/a.md"]

  - name: pasted code names files and states nothing
    call: extract_facts
    args:
      text: |-
        ```
        # should retry for 5 seconds
        x = row.qty
        at run (src/job.js:4:2)
        cd /build/out
        ```
    expect: {endpoints: [], files: [src/job.js], limits: [], acceptance_criteria: []}

  - name: endpoints keep their method
    call: extract_facts
    args:
      text: "`POST /api/users/{id}`, GET /feed.xml and /api/users/{id}; delete /login. PUT https://example.com/v1/a"
    expect:
      endpoints: ["POST /api/users/{id}", GET /feed.xml, "/login", "PUT https://example.com/v1/a"]
      files: []
      references: []

  - name: limits keep their comparison and unit
    call: extract_facts
    args:
      text: >-
        At most 50 widgets per page, p95 <= 1.5 s, 10MB or less, between 2 and 5 seconds, 1,000 req/s, 99.9%, 500
        concurrent users, under $20.
    expect:
      limits:
        - At most 50 widgets per page
        - "<= 1.5 s"
        - "10MB or less"
        - between 2 and 5 seconds
        - "1,000 req/s"
        - "99.9%"
        - "500 concurrent users"
        - under $20

  - name: other figures are no limits
    call: extract_facts
    args:
      text: >-
        React 18 gives 404s on port 3000 since 3f78685 and v1.2.3, for 2FA, and 3's fine; moving between 2.6 and 3.4
        breaks
    expect: {limits: []}

  - name: references
    call: extract_facts
    args: {text: "See #12, ABC-7, org/repo#3, task 45 and task-9. Use UTF-8 and the colour #333. Run the task 3 times."}
    expect: {references: ["#12", ABC-7, org/repo#3, task 45, task-9]}

  - name: dependencies in prose
    call: extract_facts
    args:
      text: "This depends on the auth service and #12. Blocked by ABC-7. Start after #9 lands. It requires `redis`."
    expect: {dependencies: [the auth service, "#12", ABC-7, "#9 lands", redis]}

  - name: lookalikes of dependencies
    call: extract_facts
    args:
      text: >-
        It doesn't depend on Redis. It depends on what you find. The form requires an email. The price depends on the
        plan. Broken after #12. This requires the user to sign in.
    expect: {dependencies: []}

  - name: lists under headings
    call: extract_facts
    args:
      text: |-
        ## Acceptance Criteria
        - [ ] Rows sort by date. Newest is first.
        - It should be faster

        **Dependencies:**
        1. Redis 7

        Thanks a lot
        ## Notes
        - Seen on Monday
    expect: {dependencies: [Redis 7], acceptance_criteria: [Rows sort by date. Newest is first, It should be faster]}

  - name: a template's hints are skipped
    call: extract_facts
    args:
      text: |-
        ### Expected behavior
        <!-- You should say
        what must happen.
        -->
        The default value is shown.
    expect: {acceptance_criteria: [The default value is shown]}

  - name: a label on the same line
    call: extract_facts
    args:
      text: |-
        Done when: the export opens in Excel
        Dependencies: none
    expect: {dependencies: [], acceptance_criteria: [the export opens in Excel]}

  - name: criteria in prose
    call: extract_facts
    args:
      text: >-
        It should work offline. Make sure old links redirect, e.g. /a. Given a guest, when they pay, then a receipt is
        sent.
    expect:
      acceptance_criteria:
        - It should work offline
        - Make sure old links redirect, e.g. /a
        - Given a guest, when they pay, then a receipt is sent

  - name: wishes and musings are no criteria
    call: extract_facts
    args:
      text: >-
        It should be faster. The page must load quickly. Login should just work. Should it use a cache? Maybe we should
        drop Redis. Add a verify button to the form.
    expect: {acceptance_criteria: []}

  - name: a bracketed first folder stays whole
    call: extract_facts
    args: {text: "Edit (auth)/login.ts and [id]/page.tsx (see app/(shop)/cart.ts)"}
    expect: {files: ["(auth)/login.ts", "[id]/page.tsx", app/(shop)/cart.ts]}

  - name: today's figure is no limit
    call: extract_facts
    args: {text: From 4 s to under 500ms. The export takes 90 seconds. Keep logs from 7 to 30 days.}
    expect: {limits: [under 500ms, "7 to 30 days"]}

  - name: a spelled number is a limit after a comparison
    call: extract_facts
    args: {text: "Two files load in under two seconds, with no more than three retries"}
    expect: {limits: [under two seconds, no more than three retries]}
