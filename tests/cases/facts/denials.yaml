cases:
  - name: a denied comparison is turned round
    call: extract_facts
    args:
      text: >-
        It must not take longer than 2 s. The pool should never have fewer than 2 connections. It can't be over 5
        MB. No query may exceed 30 ms. Anything above 9 s is too slow.
    expect:
      limits: ["at most 2 s", "at least 2 connections", "at most 5 MB", "at most 30 ms", "at most 9 s"]

  - name: a waived limit is none
    call: extract_facts
    args:
      text: >-
        It doesn't need to be under 200ms. Forget the 3 s limit. Drop the 5 MB cap. Not at most 5 rows but at least
        8 rows.
    expect:
      limits: ["at least 8 rows"]

  - name: a negation ends with its clause
    call: extract_facts
    args:
      text: "It doesn't need a cache, but it needs to be under 200ms. Migrate without downtime in under 5 minutes."
    expect:
      limits: ["under 200ms", "under 5 minutes"]

  - name: a complaint is no limit
    call: extract_facts
    args:
      text: >-
        Currently, it's over 4 s. Search takes more than 6 seconds and must be under 1 s. It can't handle more than
        100 users. The bundle is 4 MB, get it below 2 MB.
    expect:
      limits: ["under 1 s", "below 2 MB"]

  - name: files not to touch have their own list
    call: extract_facts
    args:
      text: >-
        Fix src/tax.ts without changing db/schema.sql. Don't touch a.ts, b.ts or c.ts. Edit d.ts, src/e.ts is off
        limits. Leave f.ts alone. g.ts must not be modified.
    expect:
      files: ["src/tax.ts", "d.ts"]
      files_not_to_touch: ["db/schema.sql", "a.ts", "b.ts", "c.ts", "src/e.ts", "f.ts", "g.ts"]

  - name: a negation near a file need not protect it
    call: extract_facts
    args:
      text: >-
        Don't forget to update a.ts. b.ts must not throw. Don't touch anything except c.ts. d.ts doesn't save. Don't
        swallow errors in src/e.ts.
    expect:
      files: ["a.ts", "b.ts", "c.ts", "d.ts", "src/e.ts"]
      files_not_to_touch: []

  - name: what is ruled out is in neither list
    call: extract_facts
    args:
      text: "src/db.ts is not the problem. a.ts is fine. Don't call /api/old."
    expect:
      files: []
      files_not_to_touch: []
      endpoints: []
      constraints: ["src/db.ts is not the problem", "a.ts is fine", "Don't call /api/old"]

  - name: what is forbidden is a constraint
    call: extract_facts
    args:
      text: >-
        Add payments, but not with Stripe. Don't touch the API. No new dependencies please. Admins only, and never
        by email.
    expect:
      constraints: ["not with Stripe", "Don't touch the API", "No new dependencies", "never by email"]

  - name: a symptom or a doubt is no constraint
    call: extract_facts
    args:
      text: >-
        It doesn't save. No email is sent. It works in Chrome but not in Safari. It crashes without an error. It's
        not saving. Never loads. It is out of memory. Not sure. No. Don't know yet. No more than 3 retries.
    expect:
      constraints: []

  - name: lists of what to leave
    call: extract_facts
    args:
      text: "Do not touch:\n- `a.ts`\n\n## Out of scope\n- Refunds"
    expect:
      files: []
      files_not_to_touch: ["a.ts"]
      constraints: ["Do not touch: a.ts", "Out of scope: Refunds"]

  - name: an answer protects a file that the request named
    config: {replace_questions: true, questions: [{id: where, text: "Where?"}]}
    call: refine
    args: {request: {text: speed up a.ts and b.ts}, answers: {where: "Don't touch b.ts"}}
    expect:
      files: [{text: a.ts}]
      files_not_to_touch: [{text: b.ts}]
      constraints: [{text: "Don't touch b.ts"}]

  - name: a pronoun stands for the file before it
    call: extract_facts
    args: {text: "a.ts is generated, so don't edit it. Fix b.ts, but don't rename it. The bug isn't in c.ts."}
    expect: {files: [b.ts], files_not_to_touch: [a.ts]}

  - name: what happens or is put up with is no limit
    call: extract_facts
    args: {text: "The job runs for over 3 hours. It's fine if it takes over 2 s. Support over 500 users."}
    expect: {limits: [over 500 users]}

  - name: a condition sets a limit, and a measurement sets none
    call: extract_facts
    args:
      text: I don't mind how as long as it's under 3 s. Last night's backup ran for over 7 hours.
    expect:
      limits: ["under 3 s"]

  - name: what never happens is a symptom, and no constraint
    call: extract_facts
    args: {text: It stops at 80% and never finishes. Never delete the source file.}
    expect:
      constraints: [Never delete the source file]
