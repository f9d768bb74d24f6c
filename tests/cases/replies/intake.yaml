cases:
  - name: clean full
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: "REQ-20260102093000-0001"
        original_request: "Let customers download their invoices as PDF"
        detected_scope: "feature_addition"
        priority: "medium"
        confidence: 0.85

        initial_questions:
          - question: "Which invoice fields must the PDF show?"
            priority: "blocking"
            context: "Decides the page layout"
          - question: "Should old invoices be available too?"
            priority: "optional"
            context: "Affects the size of the backfill"

        detected_components:
          - name: "billing"
            confidence: 0.9
          - name: "customer_portal"
            confidence: 0.7

        keywords:
          - "invoice"
          - "pdf"
          - "download"

        estimated_complexity: "medium"
        ```
    expect:
      ok: true
      value:
        request_id: REQ-20260102093000-0001
        detected_scope: feature_addition
        original_request: Let customers download their invoices as PDF
        priority: medium
        confidence: 0.85
        initial_questions:
          - {question: "Which invoice fields must the PDF show?", priority: blocking, context: Decides the page layout}
          - question: Should old invoices be available too?
            priority: optional
            context: Affects the size of the backfill
        detected_components: [{name: billing, confidence: 0.9}, {name: customer_portal, confidence: 0.7}]
        keywords: [invoice, pdf, download]
        estimated_complexity: medium
      repairs: []

  - name: real comments after quotes
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: "REQ-103"
        original_request: "Reopen ticket #88 about slow search"  # copied from the user
        detected_scope: "bug_fix"  # or refactoring, documentation, testing, unclear
        priority: "high"  # low, medium, high, critical
        confidence: 0.8  # 0.0-1.0
        ```
    expect:
      ok: true
      value:
        request_id: REQ-103
        detected_scope: bug_fix
        original_request: "Reopen ticket #88 about slow search"
        priority: high
        confidence: 0.8
      repairs: []

  - name: real comments after plain
    call: parse_intake
    args:
      reply: |-
        ```yaml
        # Intake record
        request_id: REQ-104
        detected_scope: refactoring  # behaviour stays the same
        priority: low # nobody is blocked
        keywords:
          # most relevant first
          - scheduler  # named in the request
          - cleanup
        ```
    expect:
      ok: true
      value: {request_id: REQ-104, detected_scope: refactoring, priority: low, keywords: [scheduler, cleanup]}
      repairs: []

  - name: real single quote escape
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: 'REQ-106'
        original_request: 'The installer can''t write to C:\temp'
        detected_scope: 'bug_fix'
        ```
    expect:
      ok: true
      value: {request_id: REQ-106, detected_scope: bug_fix, original_request: "The installer can't write to C:\\temp"}
      repairs: []

  - name: think tag is content
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: "REQ-107"
        original_request: "Hide <think> and </think> tags in the “Answer” panel"
        detected_scope: "bug_fix"
        priority: "medium"
        ```
    expect:
      ok: true
      value:
        request_id: REQ-107
        detected_scope: bug_fix
        original_request: Hide <think> and </think> tags in the “Answer” panel
      repairs: []

  - name: backticks mid value
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: REQ-109
        detected_scope: bug_fix
        original_request: Calling `sync()` twice deletes the cache
        priority: critical
        ```
    expect:
      ok: true
      value:
        request_id: REQ-109
        detected_scope: bug_fix
        original_request: Calling `sync()` twice deletes the cache
        priority: critical

  - name: prose both sides
    call: parse_intake
    args:
      reply: |-
        I looked at the request. Here is the record:

        ```yaml
        request_id: "REQ-111"
        detected_scope: "documentation"
        priority: "low"
        keywords: ["readme", "setup"]
        ```

        Note: tell me if you want the priority raised.
    expect:
      ok: true
      value: {request_id: REQ-111, detected_scope: documentation, priority: low, keywords: [readme, setup]}

  - name: bare yaml
    call: parse_intake
    args:
      reply: |-
        request_id: REQ-113
        detected_scope: testing
        priority: medium
        keywords:
          - checkout
          - coverage
    expect:
      ok: true
      value: {request_id: REQ-113, detected_scope: testing, priority: medium, keywords: [checkout, coverage]}

  - name: bare yaml in prose
    call: parse_intake
    args:
      reply: |-
        Sure, I can help with that. My analysis follows.

        request_id: REQ-114
        detected_scope: bug_fix
        priority: high
        keywords:
          - upload
          - timeout

        Let me know whether anything should change.
    expect:
      ok: true
      value: {request_id: REQ-114, detected_scope: bug_fix, priority: high, keywords: [upload, timeout]}

  - name: unclosed fence
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: "REQ-115"
        detected_scope: "refactoring"
        priority: "low"
        estimated_complexity: "high"
    expect:
      ok: true
      value: {request_id: REQ-115, detected_scope: refactoring, priority: low, estimated_complexity: high}

  - name: yml fence
    call: parse_intake
    args:
      reply: |-
        Result:
        ```yml
        request_id: REQ-117
        detected_scope: bug_fix
        priority: critical
        ```
    expect: {ok: true, value: {request_id: REQ-117, detected_scope: bug_fix, priority: critical}}

  - name: tilde fence
    call: parse_intake
    args:
      reply: |-
        ~~~yaml
        request_id: REQ-118
        detected_scope: testing
        priority: low
        ~~~
    expect: {ok: true, value: {request_id: REQ-118, detected_scope: testing, priority: low}}

  - name: four backtick fence
    call: parse_intake
    args:
      reply: |-
        ````yaml
        request_id: REQ-119
        detected_scope: documentation
        priority: high
        ````
    expect: {ok: true, value: {request_id: REQ-119, detected_scope: documentation, priority: high}}

  - name: spaced uppercase fence
    call: parse_intake
    args:
      reply: |-
        ``` YAML
        request_id: REQ-120
        detected_scope: feature_addition
        priority: low
        ```
    expect: {ok: true, value: {request_id: REQ-120, detected_scope: feature_addition, priority: low}}

  - name: indented fence in list
    call: parse_intake
    args:
      reply: |-
        1. I read the request.
        2. I wrote the record:

           ```yaml
           request_id: REQ-121
           detected_scope: refactoring
           priority: high
           ```
    expect: {ok: true, value: {request_id: REQ-121, detected_scope: refactoring, priority: high}}

  - name: closing remark inside fence
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: "REQ-122"
        detected_scope: "bug_fix"
        priority: "high"

        This looks like a regression from the last release.
        ```
    expect: {ok: true, value: {request_id: REQ-122, detected_scope: bug_fix, priority: high}}

  - name: opening remark inside fence
    call: parse_intake
    args:
      reply: |-
        ```yaml
        Here is the intake record you asked for

        request_id: "REQ-123"
        detected_scope: "documentation"
        priority: "low"
        ```
    expect: {ok: true, value: {request_id: REQ-123, detected_scope: documentation, priority: low}}

  - name: nested fence in four backticks
    call: parse_intake
    args:
      reply: |-
        ````yaml
        request_id: "REQ-126"
        detected_scope: "bug_fix"
        original_request: |
          The import stops with:
          ```
          KeyError: sku
          ```
        priority: "high"
        ````
    expect:
      ok: true
      value:
        request_id: REQ-126
        detected_scope: bug_fix
        original_request: |
          The import stops with:
          ```
          KeyError: sku
          ```
        priority: high

  - name: think fenced draft
    call: parse_intake
    args:
      reply: |-
        <think>
        First attempt:
        ```yaml
        request_id: "REQ-127"
        detected_scope: "feature_addition"
        priority: "low"
        ```
        No, it used to work, so it is a bug.
        </think>

        ```yaml
        request_id: "REQ-127"
        detected_scope: "bug_fix"
        priority: "high"
        ```
    expect: {ok: true, value: {request_id: REQ-127, detected_scope: bug_fix, priority: high}}

  - name: think no opening tag
    call: parse_intake
    args:
      reply: |-
        Maybe something like
        ```yaml
        request_id: REQ-128
        detected_scope: unclear
        priority: medium
        ```
        but they clearly ask for tests.
        </think>
        request_id: REQ-128
        detected_scope: testing
        priority: low
    expect: {ok: true, value: {request_id: REQ-128, detected_scope: testing, priority: low}}

  - name: template then real
    call: parse_intake
    args:
      reply: |-
        The format you want is:
        ```yaml
        request_id: "{request_id}"
        original_request: "{request}"
        detected_scope: "feature_addition"
        priority: "medium"
        ```
        Filled in for this request:
        ```yaml
        request_id: "REQ-130"
        original_request: "Totals are off by one cent"
        detected_scope: "bug_fix"
        priority: "high"
        ```
    expect:
      ok: true
      value:
        request_id: REQ-130
        detected_scope: bug_fix
        original_request: Totals are off by one cent
        priority: high

  - name: unrelated yaml then real
    call: parse_intake
    args:
      reply: |-
        The user's config looks like this:
        ```yaml
        cache:
          ttl: 0
        ```
        A zero TTL explains the slowness. Intake record:
        ```yaml
        request_id: "REQ-131"
        detected_scope: "bug_fix"
        priority: "medium"
        ```
    expect: {ok: true, value: {request_id: REQ-131, detected_scope: bug_fix, priority: medium}}

  - name: real then unrelated yaml
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: "REQ-132"
        detected_scope: "feature_addition"
        priority: "high"
        ```
        Once it is built, a queue could be configured like this:
        ```yaml
        queue: mail
        priority: low
        ```
    expect: {ok: true, value: {request_id: REQ-132, detected_scope: feature_addition, priority: high}}

  - name: same block twice
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: REQ-133
        detected_scope: testing
        priority: low
        ```

        Final answer:

        ```yaml
        request_id: REQ-133
        detected_scope: testing
        priority: low
        ```
    expect: {ok: true, value: {request_id: REQ-133, detected_scope: testing, priority: low}}

  - name: same record yaml and json
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: REQ-134
        detected_scope: refactoring
        priority: high
        ```

        The same in JSON:

        ```json
        {"request_id": "REQ-134", "detected_scope": "refactoring", "priority": "high"}
        ```
    expect: {ok: true, value: {request_id: REQ-134, detected_scope: refactoring, priority: high}}

  - name: trailing document marker
    call: parse_intake
    args:
      reply: |-
        ```yaml
        ---
        request_id: REQ-135
        detected_scope: bug_fix
        priority: high
        ---
        ```
    expect: {ok: true, value: {request_id: REQ-135, detected_scope: bug_fix, priority: high}}

  - name: record then notes document
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: REQ-136
        detected_scope: documentation
        priority: low
        ---
        notes: The API guide was last updated two years ago
        ```
    expect: {ok: true, value: {request_id: REQ-136, detected_scope: documentation, priority: low}}

  - name: json fence
    call: parse_intake
    args:
      reply: |-
        ```json
        {
          "request_id": "REQ-137",
          "detected_scope": "feature_addition",
          "priority": "high",
          "confidence": 0.9,
          "initial_questions": [{"question": "Which currencies?", "priority": "blocking"}]
        }
        ```
    expect:
      ok: true
      value:
        request_id: REQ-137
        detected_scope: feature_addition
        priority: high
        confidence: 0.9
        initial_questions: [{question: "Which currencies?", priority: blocking}]

  - name: json trailing commas
    call: parse_intake
    args:
      reply: |-
        ```json
        {
          "request_id": "REQ-139",
          "detected_scope": "bug_fix",
          "keywords": ["login", "redirect",],
          "priority": "high",
        }
        ```
    expect:
      ok: true
      value: {request_id: REQ-139, detected_scope: bug_fix, keywords: [login, redirect], priority: high}

  - name: yaml lines end in commas
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: "REQ-140",
        detected_scope: "testing",
        confidence: 0.75,
        keywords:
          - "flaky",
          - "ci",
        ```
    expect: {ok: true, value: {request_id: REQ-140, detected_scope: testing, confidence: 0.75, keywords: [flaky, ci]}}

  - name: colon in request
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: REQ-141
        original_request: Checkout fails with error: card declined
        detected_scope: bug_fix
        priority: critical
        ```
    expect:
      ok: true
      value:
        request_id: REQ-141
        detected_scope: bug_fix
        original_request: "Checkout fails with error: card declined"
        priority: critical

  - name: colon in question
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: REQ-142
        detected_scope: feature_addition
        initial_questions:
          - question: Which format is wanted: CSV or Excel?
            priority: blocking
            context: Two options: each needs a different library
        ```
    expect:
      ok: true
      value:
        request_id: REQ-142
        detected_scope: feature_addition
        initial_questions:
          - question: "Which format is wanted: CSV or Excel?"
            priority: blocking
            context: "Two options: each needs a different library"

  - name: colon in keyword
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: REQ-143
        detected_scope: bug_fix
        keywords:
          - parser
          - TypeError: undefined
        ```
    expect:
      ok: true
      value: {request_id: REQ-143, detected_scope: bug_fix, keywords: [parser, "TypeError: undefined"]}

  - name: hash issue number
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: REQ-144
        original_request: Please fix issue #42 before the release
        detected_scope: bug_fix
        ```
    expect:
      ok: true
      value: {request_id: REQ-144, detected_scope: bug_fix, original_request: "Please fix issue #42 before the release"}

  - name: hash channel in question
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: REQ-145
        detected_scope: feature_addition
        initial_questions:
          - question: Should alerts go to #ops or to email?
            priority: blocking
        ```
    expect:
      ok: true
      value:
        request_id: REQ-145
        detected_scope: feature_addition
        initial_questions: [{question: "Should alerts go to #ops or to email?", priority: blocking}]

  - name: starts with backtick
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: REQ-147
        original_request: `make docs` hangs on a clean checkout
        detected_scope: bug_fix
        ```
    expect:
      ok: true
      value: {request_id: REQ-147, detected_scope: bug_fix, original_request: "`make docs` hangs on a clean checkout"}

  - name: starts with at
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: REQ-148
        detected_scope: refactoring
        detected_components:
          - name: @shop/cart
            confidence: 0.8
        ```
    expect:
      ok: true
      value:
        request_id: REQ-148
        detected_scope: refactoring
        detected_components: [{name: "@shop/cart", confidence: 0.8}]

  - name: starts with bracket
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: REQ-150
        original_request: [Android] App closes when the screen rotates
        detected_scope: bug_fix
        ```
    expect:
      ok: true
      value:
        request_id: REQ-150
        detected_scope: bug_fix
        original_request: "[Android] App closes when the screen rotates"

  - name: starts with ampersand
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: REQ-151
        original_request: &nbsp appears in product titles
        detected_scope: bug_fix
        ```
    expect:
      ok: true
      value: {request_id: REQ-151, detected_scope: bug_fix, original_request: "&nbsp appears in product titles"}

  - name: inner double quotes
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: "REQ-152"
        original_request: "Rename the "Submit" button to "Send""
        detected_scope: "feature_addition"
        ```
    expect:
      ok: true
      value:
        request_id: REQ-152
        detected_scope: feature_addition
        original_request: Rename the "Submit" button to "Send"

  - name: apostrophe in single quotes
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: 'REQ-153'
        original_request: 'The user's avatar doesn't load'
        detected_scope: 'bug_fix'
        ```
    expect:
      ok: true
      value: {request_id: REQ-153, detected_scope: bug_fix, original_request: The user's avatar doesn't load}

  - name: value starts with quoted word
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: REQ-154
        original_request: "Remember me" has no effect on Safari
        detected_scope: bug_fix
        ```
    expect:
      ok: true
      value: {request_id: REQ-154, detected_scope: bug_fix, original_request: '"Remember me" has no effect on Safari'}

  - name: windows path invalid escape
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: "REQ-155"
        original_request: "Setup cannot read C:\Users\Public\settings.ini"
        detected_scope: "bug_fix"
        ```
    expect:
      ok: true
      value:
        request_id: REQ-155
        detected_scope: bug_fix
        original_request: Setup cannot read C:\Users\Public\settings.ini

  - name: smart quotes as delimiters
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: “REQ-157”
        original_request: “Add a dark theme”
        detected_scope: “feature_addition”
        ```
    expect:
      ok: true
      value: {request_id: REQ-157, detected_scope: feature_addition, original_request: Add a dark theme}

  - name: smart closing quote only
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: "REQ-158"
        original_request: "Speed up the nightly report”
        detected_scope: "refactoring"
        priority: "low"
        ```
    expect:
      ok: true
      value:
        request_id: REQ-158
        detected_scope: refactoring
        original_request: Speed up the nightly report
        priority: low

  - name: norway keywords
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: REQ-159
        detected_scope: feature_addition
        keywords: [locale, sv, no, da, on, off]
        ```
    expect:
      ok: true
      value: {request_id: REQ-159, detected_scope: feature_addition, keywords: [locale, sv, "no", da, "on", "off"]}

  - name: version keywords
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: REQ-161
        detected_scope: refactoring
        keywords:
          - upgrade
          - 1.10
          - 404
        ```
    expect: {ok: true, value: {request_id: REQ-161, detected_scope: refactoring, keywords: [upgrade, "1.10", "404"]}}

  - name: tab indented list
    call: parse_intake
    args:
      reply: "\
        ```yaml\n\
        request_id: REQ-163\n\
        detected_scope: bug_fix\n\
        keywords:\n\
        \t- printing\n\
        \t- margins\n\
        ```"
    expect: {ok: true, value: {request_id: REQ-163, detected_scope: bug_fix, keywords: [printing, margins]}}

  - name: tab indented objects
    call: parse_intake
    args:
      reply: "\
        ```yaml\n\
        request_id: REQ-164\n\
        detected_scope: unclear\n\
        initial_questions:\n\
        \t- question: Which page is slow?\n\
        \t  priority: blocking\n\
        \t- question: Since when?\n\
        \t  priority: optional\n\
        ```"
    expect:
      ok: true
      value:
        request_id: REQ-164
        detected_scope: unclear
        initial_questions:
          - {question: "Which page is slow?", priority: blocking}
          - {question: "Since when?", priority: optional}

  - name: crlf
    call: parse_intake
    args:
      reply: "\
        Record below.\r\n\r\n\
        ```yaml\r\n\
        request_id: REQ-167\r\n\
        detected_scope: bug_fix\r\n\
        keywords:\r\n\
        \  - sorting\r\n\
        priority: high\r\n\
        ```\r\n"
    expect: {ok: true, value: {request_id: REQ-167, detected_scope: bug_fix, keywords: [sorting], priority: high}}

  - name: bom before fence
    call: parse_intake
    args:
      reply: "\
        \ufeff```yaml\n\
        request_id: REQ-169\n\
        detected_scope: testing\n\
        priority: high\n\
        ```"
    expect: {ok: true, value: {request_id: REQ-169, detected_scope: testing, priority: high}}

  - name: bom before first key
    call: parse_intake
    args:
      reply: "\
        \ufeffrequest_id: REQ-170\n\
        detected_scope: documentation\n\
        priority: low\n"
    expect: {ok: true, value: {request_id: REQ-170, detected_scope: documentation, priority: low}}

  - name: enum title case
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: REQ-171
        detected_scope: Bug Fix
        priority: High
        estimated_complexity: LOW
        ```
    expect: {ok: true, value: {request_id: REQ-171, detected_scope: bug_fix, priority: high, estimated_complexity: low}}

  - name: enum run together
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: "REQ-172"
        detected_scope: "bugfix"
        priority: "critical"
        ```
    expect: {ok: true, value: {request_id: REQ-172, detected_scope: bug_fix, priority: critical}}

  - name: confidence percent
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: REQ-174
        detected_scope: bug_fix
        confidence: 85%
        ```
    expect: {ok: true, value: {request_id: REQ-174, detected_scope: bug_fix, confidence: 0.85}}

  - name: confidence out of hundred
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: "REQ-175"
        detected_scope: "refactoring"
        confidence: 90
        detected_components:
          - name: "router"
            confidence: 70
        ```
    expect:
      ok: true
      value:
        request_id: REQ-175
        detected_scope: refactoring
        confidence: 0.9
        detected_components: [{name: router, confidence: 0.7}]

  - name: confidence word only
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: "REQ-176"
        detected_scope: "testing"
        confidence: "high"
        priority: "low"
        ```
    expect: {ok: true, value: {request_id: REQ-176, detected_scope: testing, priority: low, confidence: null}}

  - name: confidence number and word
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: REQ-177
        detected_scope: bug_fix
        confidence: 0.9 (high)
        ```
    expect: {ok: true, value: {request_id: REQ-177, detected_scope: bug_fix, confidence: 0.9}}

  - name: wrapper key
    call: parse_intake
    args:
      reply: |-
        ```yaml
        intake_record:
          request_id: REQ-178
          detected_scope: feature_addition
          priority: high
          keywords: [sso]
        ```
    expect: {ok: true, value: {request_id: REQ-178, detected_scope: feature_addition, priority: high, keywords: [sso]}}

  - name: camel case keys
    call: parse_intake
    args:
      reply: |-
        ```yaml
        requestId: REQ-180
        detectedScope: feature_addition
        initialQuestions:
          - question: Which map provider?
            priority: blocking
        estimatedComplexity: high
        ```
    expect:
      ok: true
      value:
        request_id: REQ-180
        detected_scope: feature_addition
        initial_questions: [{question: "Which map provider?", priority: blocking}]
        estimated_complexity: high

  - name: escaped underscores
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request\_id: REQ-182
        detected\_scope: bug\_fix
        estimated\_complexity: low
        ```
    expect: {ok: true, value: {request_id: REQ-182, detected_scope: bug_fix, estimated_complexity: low}}

  - name: escaped underscores json
    call: parse_intake
    args: {reply: '{"request\_id": "REQ-183", "detected\_scope": "feature\_addition", "priority": "low"}'}
    expect: {ok: true, value: {request_id: REQ-183, detected_scope: feature_addition, priority: low}}

  - name: one keyword not list
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: REQ-184
        detected_scope: bug_fix
        keywords: pagination
        ```
    expect: {ok: true, value: {request_id: REQ-184, detected_scope: bug_fix, keywords: [pagination]}}

  - name: one question not list
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: REQ-185
        detected_scope: unclear
        initial_questions:
          question: What should be faster?
          priority: blocking
        ```
    expect:
      ok: true
      value:
        request_id: REQ-185
        detected_scope: unclear
        initial_questions: [{question: "What should be faster?", priority: blocking}]

  - name: duplicate key same value
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: REQ-187
        priority: high
        detected_scope: bug_fix
        priority: "high"
        ```
    expect: {ok: true, value: {request_id: REQ-187, detected_scope: bug_fix, priority: high}}

  - name: duplicate keys from missing dash
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: REQ-188
        detected_scope: feature_addition
        initial_questions:
          - question: Which calendar service?
            priority: blocking
            question: Are reminders wanted?
            priority: optional
        ```
    expect:
      ok: true
      value:
        request_id: REQ-188
        detected_scope: feature_addition
        initial_questions:
          - {question: "Which calendar service?", priority: blocking}
          - {question: "Are reminders wanted?", priority: optional}

  - name: cut in last optional key
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: "REQ-189"
        detected_scope: "bug_fix"
        priority: "high"
        initial_questions: []
        keywords:
          - "deadlock"
          - "worker"
        estimated_compl
    expect:
      ok: true
      value:
        request_id: REQ-189
        detected_scope: bug_fix
        priority: high
        keywords: [deadlock, worker]
        estimated_complexity: null

  - name: json cut after last list
    call: parse_intake
    args:
      reply: "\
        ```json\n\
        {\"request_id\": \"REQ-190\", \"detected_scope\": \"testing\", \"priority\": \"low\", \"initial_questions\": \
        [], \"keywords\": [\"fixtures\", \"seed data\"], \"estim"
    expect:
      ok: true
      value:
        request_id: REQ-190
        detected_scope: testing
        priority: low
        keywords: [fixtures, seed data]
        estimated_complexity: null

  - name: refusal
    call: parse_intake
    args: {reply: "I'm sorry, but I can't help with this request."}
    expect: {ok: false, problems: {$contains: {code: not_found}}}

  - name: empty
    call: parse_intake
    args: {reply: ""}
    expect: {ok: false, problems: {$contains: {code: empty}}}

  - name: cut before scope
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: "REQ-191"
        original_request: "Make the dashboard load fas
    expect: {ok: false, problems: {$contains: {code: truncated}}}

  - name: cut inside think
    call: parse_intake
    args:
      reply: |-
        <think>
        A first guess:
        ```yaml
        request_id: REQ-192
        detected_scope: refactoring
        priority: low
        ```
        Hmm, that is wrong, because the user says
    expect: {ok: false, problems: {$contains: {code: truncated}}}

  - name: conflicting duplicate key
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: REQ-194
        detected_scope: bug_fix
        priority: high
        detected_scope: feature_addition
        ```
    expect: {ok: false, problems: {$contains: {code: conflict}}}

  - name: two alternative records
    call: parse_intake
    args:
      reply: |-
        It could be read in two ways.

        Option A:
        ```yaml
        request_id: REQ-195
        detected_scope: bug_fix
        priority: high
        ```

        Option B:
        ```yaml
        request_id: REQ-195
        detected_scope: refactoring
        priority: low
        ```
    expect: {ok: false, problems: {$contains: {code: conflict}}}

  - name: template echoed
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: "{request_id}"
        original_request: "{request}"
        detected_scope: "feature_addition"  # or bug_fix, refactoring, documentation, testing, unclear
        priority: "medium"
        initial_questions:
          - question: "..."
            priority: "optional"
        ```
    expect: {ok: false, problems: {$contains: {code: placeholder}}}

  - name: cut inside questions
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: "REQ-250"
        detected_scope: "feature_addition"
        priority: "high"
        initial_questions:
          - question: "Which payment prov
    expect: {ok: false, problems: {$contains: {code: truncated}}}
