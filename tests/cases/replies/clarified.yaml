cases:
  - name: clean full
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        request_id: "REQ-102"
        clarified_requirements: |
          Add a download button to each invoice row.
          The PDF shows line items, tax and the total.

        scope_confirmed: true

        answered_questions:
          - question: "Which invoice fields must the PDF show?"
            answer: "Line items, tax and total"
            incorporated: true

        remaining_questions:
          - question: "Is a logo wanted?"
            priority: "optional"
            reason: "Cosmetic only"

        refined_scope: "feature_addition"
        refined_components:
          - name: "billing"
            files_likely_affected:
              - "src/billing/pdf.py"
              - "src/billing/views.py"

        ready_for_analysis: true
        ```
    expect:
      ok: true
      value:
        request_id: REQ-102
        clarified_requirements: |
          Add a download button to each invoice row.
          The PDF shows line items, tax and the total.
        scope_confirmed: true
        answered_questions:
          - question: Which invoice fields must the PDF show?
            answer: Line items, tax and total
            incorporated: true
        remaining_questions: [{question: "Is a logo wanted?", priority: optional, reason: Cosmetic only}]
        refined_scope: feature_addition
        refined_components: [{name: billing, files_likely_affected: [src/billing/pdf.py, src/billing/views.py]}]
        ready_for_analysis: true
      repairs: []

  - name: real escapes
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        request_id: "REQ-105"
        clarified_requirements: "Write logs to D:\\logs\\api.\nShow \"Disk full\" when a write fails."
        scope_confirmed: true
        ready_for_analysis: true
        ```
    expect:
      ok: true
      value:
        request_id: REQ-105
        clarified_requirements: |-
          Write logs to D:\logs\api.
          Show "Disk full" when a write fails.
        scope_confirmed: true
      repairs: []

  - name: yaml lookalikes in block
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        request_id: "REQ-108"
        priority: "high"
        clarified_requirements: |
          New job files start with this header:
          ---
          priority: low
          # do not edit
          ---
          Existing files stay as they are.
        scope_confirmed: true
        ready_for_analysis: true
        ```
    expect:
      ok: true
      value:
        request_id: REQ-108
        clarified_requirements: |
          New job files start with this header:
          ---
          priority: low
          # do not edit
          ---
          Existing files stay as they are.
        priority: high
        ready_for_analysis: true
      repairs: []

  - name: backticks in block
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        request_id: "REQ-110"
        clarified_requirements: |
          Rename the `--dry` flag to `--dry-run` and keep the old name as an alias.
        scope_confirmed: true
        ready_for_analysis: true
        ```
    expect:
      ok: true
      value:
        request_id: REQ-110
        clarified_requirements: "Rename the `--dry` flag to `--dry-run` and keep the old name as an alias.\n"
        scope_confirmed: true
        ready_for_analysis: true

  - name: signoff after block scalar
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        request_id: "REQ-112"
        scope_confirmed: true
        ready_for_analysis: true
        clarified_requirements: |
          Sessions expire after 30 idle minutes.
        ```

        Happy to refine this further.
    expect:
      ok: true
      value:
        request_id: REQ-112
        clarified_requirements: "Sessions expire after 30 idle minutes.\n"
        ready_for_analysis: true

  - name: unclosed fence after prose
    call: parse_clarified
    args:
      reply: |
        The answers settle everything.

        ```yaml
        request_id: "REQ-116"
        clarified_requirements: "Send a receipt by email after each refund."
        scope_confirmed: true
        remaining_questions: []
        ready_for_analysis: true
    expect:
      ok: true
      value:
        request_id: REQ-116
        clarified_requirements: Send a receipt by email after each refund.
        remaining_questions: []
        ready_for_analysis: true

  - name: nested fence
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        request_id: "REQ-124"
        clarified_requirements: |
          The health check must answer this call:
          ```sh
          curl localhost/health
          ```
          It returns 200 only when the database is reachable.
        scope_confirmed: true
        ready_for_analysis: true
        ```
    expect:
      ok: true
      value:
        request_id: REQ-124
        clarified_requirements: |
          The health check must answer this call:
          ```sh
          curl localhost/health
          ```
          It returns 200 only when the database is reachable.
        scope_confirmed: true
        ready_for_analysis: true

  - name: nested yaml fence ends bare reply
    call: parse_clarified
    args:
      reply: |-
        request_id: "REQ-125"
        scope_confirmed: true
        ready_for_analysis: true
        clarified_requirements: |
          Accept this new setting:
          ```yaml
          retries: 3
          ```
    expect:
      ok: true
      value:
        request_id: REQ-125
        clarified_requirements: |-
          Accept this new setting:
          ```yaml
          retries: 3
          ```
        ready_for_analysis: true

  - name: thinking bare draft
    call: parse_clarified
    args:
      reply: |-
        <thinking>
        request_id: REQ-129
        clarified_requirements: Export everything
        ready_for_analysis: true
        Wait, the date range was never answered.
        </thinking>
        ```yaml
        request_id: REQ-129
        clarified_requirements: Export orders for a date range that is still to be agreed.
        scope_confirmed: false
        ready_for_analysis: false
        ```
    expect:
      ok: true
      value:
        request_id: REQ-129
        clarified_requirements: Export orders for a date range that is still to be agreed.
        ready_for_analysis: false

  - name: json inline in prose
    call: parse_clarified
    args:
      reply: >-
        Here you go: {"request_id": "REQ-138", "clarified_requirements": "Replace {name} in the greeting.",
        "scope_confirmed": true, "ready_for_analysis": true} Anything else?
    expect:
      ok: true
      value:
        request_id: REQ-138
        clarified_requirements: Replace {name} in the greeting.
        scope_confirmed: true
        ready_for_analysis: true

  - name: hash colour is whole answer
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        request_id: REQ-146
        clarified_requirements: Change the banner to #1a73e8 on every page.
        scope_confirmed: true
        answered_questions:
          - question: Which colour?
            answer: #1a73e8
            incorporated: true
        ```
    expect:
      ok: true
      value:
        request_id: REQ-146
        clarified_requirements: "Change the banner to #1a73e8 on every page."
        answered_questions: [{question: "Which colour?", answer: "#1a73e8", incorporated: true}]

  - name: starts with star
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        request_id: REQ-149
        clarified_requirements: Add licence headers to all source files.
        scope_confirmed: true
        refined_components:
          - name: sources
            files_likely_affected:
              - *.py
              - **/*.ts
        ```
    expect:
      ok: true
      value:
        request_id: REQ-149
        clarified_requirements: Add licence headers to all source files.
        refined_components: [{name: sources, files_likely_affected: ["*.py", "**/*.ts"]}]

  - name: windows path valid escapes
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        request_id: "REQ-156"
        clarified_requirements: "Move the build scripts."
        scope_confirmed: true
        refined_components:
          - name: "build"
            files_likely_affected:
              - "C:\tools\new\build.bat"
              - "src\api\routes.py"
        ```
    expect:
      ok: true
      value:
        request_id: REQ-156
        clarified_requirements: Move the build scripts.
        refined_components: [{name: build, files_likely_affected: ['C:\tools\new\build.bat', src\api\routes.py]}]

  - name: norway answers
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        request_id: REQ-160
        clarified_requirements: Add two-step sign-in for admins only.
        scope_confirmed: yes
        answered_questions:
          - question: Is it needed for all users?
            answer: No
            incorporated: yes
          - question: Are backup codes wanted?
            answer: yes
            incorporated: true
        ready_for_analysis: no
        ```
    expect:
      ok: true
      value:
        request_id: REQ-160
        clarified_requirements: Add two-step sign-in for admins only.
        scope_confirmed: true
        ready_for_analysis: false
        answered_questions:
          - {question: "Is it needed for all users?", answer: "No", incorporated: true}
          - {question: "Are backup codes wanted?", answer: "yes", incorporated: true}

  - name: version time mode answers
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        request_id: REQ-162
        clarified_requirements: Run the backup script daily.
        scope_confirmed: true
        answered_questions:
          - question: Which Python version?
            answer: 3.10
          - question: At what time?
            answer: 22:30
          - question: Which file mode?
            answer: 0640
        ```
    expect:
      ok: true
      value:
        request_id: REQ-162
        clarified_requirements: Run the backup script daily.
        answered_questions:
          - {question: "Which Python version?", answer: "3.10"}
          - {question: "At what time?", answer: "22:30"}
          - {question: "Which file mode?", answer: "0640"}

  - name: block not indented
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        request_id: "REQ-165"
        clarified_requirements: |
        Archive projects that have been idle for a year.
        Owners get a warning one week before.
        scope_confirmed: true
        ready_for_analysis: true
        ```
    expect:
      ok: true
      value:
        request_id: REQ-165
        clarified_requirements: |
          Archive projects that have been idle for a year.
          Owners get a warning one week before.
        scope_confirmed: true
        ready_for_analysis: true

  - name: block loses indent
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        request_id: "REQ-166"
        clarified_requirements: |
          Limit each API key to 100 calls a minute.
        Calls over the limit get status 429.
          The limit resets every minute.
        scope_confirmed: true
        ```
    expect:
      ok: true
      value:
        request_id: REQ-166
        clarified_requirements: |
          Limit each API key to 100 calls a minute.
          Calls over the limit get status 429.
          The limit resets every minute.
        scope_confirmed: true

  - name: crlf block
    call: parse_clarified
    args:
      reply: "\
        ```yaml\r\n\
        request_id: REQ-168\r\n\
        clarified_requirements: |\r\n\
        \  Show the order date.\r\n\
        \  Use the local time zone.\r\n\
        scope_confirmed: true\r\n\
        ```"
    expect:
      ok: true
      value:
        request_id: REQ-168
        clarified_requirements: |
          Show the order date.
          Use the local time zone.
        scope_confirmed: true

  - name: enum capital blocking
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        request_id: REQ-173
        clarified_requirements: Add gift cards to checkout.
        scope_confirmed: false
        remaining_questions:
          - question: Do cards expire?
            priority: BLOCKING
        refined_scope: feature-addition
        ```
    expect:
      ok: true
      value:
        request_id: REQ-173
        clarified_requirements: Add gift cards to checkout.
        remaining_questions: [{question: "Do cards expire?", priority: blocking}]
        refined_scope: feature_addition

  - name: wrapper named like field
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        clarified_requirements:
          request_id: REQ-179
          clarified_requirements: Let admins reset a password.
          scope_confirmed: true
          ready_for_analysis: true
        ```
    expect:
      ok: true
      value:
        request_id: REQ-179
        clarified_requirements: Let admins reset a password.
        scope_confirmed: true
        ready_for_analysis: true

  - name: some keys restyled
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        request_id: REQ-181
        clarified_requirements: Add a cancel button to running jobs.
        Scope Confirmed: true
        remaining-questions:
          - question: Who may cancel a job?
            priority: blocking
        readyForAnalysis: false
        ```
    expect:
      ok: true
      value:
        request_id: REQ-181
        clarified_requirements: Add a cancel button to running jobs.
        scope_confirmed: true
        remaining_questions: [{question: "Who may cancel a job?", priority: blocking}]
        ready_for_analysis: false

  - name: one file not list
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        request_id: REQ-186
        clarified_requirements: Round totals half up.
        scope_confirmed: true
        refined_components:
          - name: pricing
            files_likely_affected: src/pricing/round.py
        ```
    expect:
      ok: true
      value:
        request_id: REQ-186
        clarified_requirements: Round totals half up.
        refined_components: [{name: pricing, files_likely_affected: [src/pricing/round.py]}]

  - name: refusal looks like mapping
    call: parse_clarified
    args:
      reply: |-
        Error: I cannot produce clarified requirements.
        Reason: no request was provided.
    expect: {ok: false, problems: {$contains: {code: not_found}}}

  - name: empty fence
    call: parse_clarified
    args:
      reply: |
        Here are the clarified requirements:

        ```yaml

        ```
    expect: {ok: false, problems: {$contains: {code: not_found}}}

  - name: cut mid requirements
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        request_id: "REQ-193"
        clarified_requirements: |
          Delete accounts that were closed last year, except those that
    expect: {ok: false, problems: {$contains: {code: truncated}}}

  - name: placeholders echoed
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        request_id: "<request id>"
        clarified_requirements: "<describe the requirements here>"
        scope_confirmed: true
        ready_for_analysis: true
        ```
    expect: {ok: false, problems: {$contains: {code: placeholder}}}
