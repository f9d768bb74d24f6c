cases:
  - name: missing fields take their defaults
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix

        ```
    expect:
      ok: true
      value:
        priority: medium
        confidence: null
        initial_questions: []
        detected_components: []
        keywords: []
        original_request: null
      repairs: []
      warnings: []

  - name: an invalid priority is medium, with a warning
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        priority: whenever
        ```
    expect: {ok: true, value: {priority: medium}, warnings: [{code: invalid, path: priority}]}

  - name: a confidence out of an unknown scale is null
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        confidence: 8
        ```
    expect: {ok: true, value: {confidence: null}, warnings: [{code: invalid, path: confidence}]}

  - name: an invalid scope is an error
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: chore
        ```
    expect: {ok: false, problems: {$contains: {code: invalid}}}

  - name: the id is required
    call: parse_intake
    args:
      reply: |-
        ```yaml
        detected_scope: testing
        ```
    expect: {ok: false, problems: {$contains: {code: missing}}}

  - name: unclear with no questions is a warning
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: unclear
        ```
    expect: {ok: true, value: {detected_scope: unclear}, warnings: [{code: no_questions, path: initial_questions}]}

  - name: unknown fields are kept
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        owner: {team: web, size: 3, python: 3.10}
        detected_components:
          - name: api
            layer: http
        ```
    expect:
      ok: true
      value: {extra: {owner: {team: web, size: 3, python: "3.10"}, "detected_components[0].layer": http}}

  - name: the older form
    call: parse_intake
    args:
      reply: |-
        ```yaml
        schema: spec.intake.v1
        request_id: R-1
        raw_request: Add tags
        detected_type: feature
        detected_scope: small
        initial_questions:
          - {question: Who edits them?, priority: blocking}
          - {question: Colours?, priority: important}
          - {question: Icons?, priority: nice_to_know}
        ```
    expect:
      ok: true
      value:
        original_request: Add tags
        detected_scope: feature_addition
        estimated_complexity: low
        initial_questions:
          - {question: "Who edits them?", priority: blocking}
          - {question: "Colours?", priority: optional}
          - {question: "Icons?", priority: optional}
      repairs: {$contains: {code: older_form}}

  - name: a size without a kind is no scope
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: large
        ```
    expect: {ok: false, problems: {$contains: {code: invalid}}}

  - name: the caller's request and id win
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        original_request: Something # else here
        ```
      request: "{request}"
      request_id: T-9
    expect: {ok: true, value: {request_id: T-9, original_request: "{request}"}}

  - name: the caller's id fills in
    call: parse_intake
    args:
      reply: |-
        ```yaml
        detected_scope: testing
        ```
      request_id: T-9
    expect: {ok: true, value: {request_id: T-9}}

  - name: the caller's id doesn't rescue a template
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: "{request_id}"
        detected_scope: testing
        ```
      request_id: T-9
    expect: {ok: false, problems: {$contains: {code: placeholder}}}

  - name: a request may look like a placeholder
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        original_request: "<title>"
        ```
    expect: {ok: true, value: {original_request: "<title>"}}

  - name: a truncated stop is reported
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix

        ```
      stop: max_tokens
    expect: {ok: false, problems: {$contains: {code: truncated}}}

  - name: a refusal is reported
    call: parse_clarified
    args: {reply: No., stop: content-filter}
    expect: {ok: false, problems: {$contains: {code: refused}}}

  - name: an unknown stop is not complete
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix

        ```
      stop: surprise
    expect: {ok: false, problems: {$contains: {code: unfinished}}}

  - name: a complete stop vouches for the last word
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        keywords:
          - time
      stop: end_turn
    expect: {ok: true, value: {keywords: [time]}}

  - name: strict accepts a clean reply
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        priority: low  # can wait
        ```
      strict: true
    expect: {ok: true, value: {priority: low}}

  - name: strict refuses a repair
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        original_request: Fix #42
        ```
      strict: true
    expect: {ok: false, problems: {$contains: {code: quoting}}}

  - name: aliases are followed
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        keywords: &words [a, b]
        topics: *words
        ```
    expect: {ok: true, value: {extra: {topics: [a, b]}}}

  - name: deep nesting is refused
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        notes: [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]
        ```
    expect: {ok: false, problems: {$contains: {code: too_complex}}}

  - name: aliases that multiply are refused
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        a0: &a0 [x, x]
        a1: &a1 [*a0, *a0, *a0, *a0, *a0, *a0]
        a2: &a2 [*a1, *a1, *a1, *a1, *a1, *a1]
        a3: &a3 [*a2, *a2, *a2, *a2, *a2, *a2]
        a4: &a4 [*a3, *a3, *a3, *a3, *a3, *a3]
        a5: &a5 [*a4, *a4, *a4, *a4, *a4, *a4]
        a6: &a6 [*a5, *a5, *a5, *a5, *a5, *a5]
        a7: &a7 [*a6, *a6, *a6, *a6, *a6, *a6]
        a8: &a8 [*a7, *a7, *a7, *a7, *a7, *a7]

        ```
    expect: {ok: false, problems: {$contains: {code: too_complex}}}

  - name: missing flags are false
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        clarified_requirements: Add tags.
        ```
    expect: {ok: true, value: {request_id: null, scope_confirmed: false, ready_for_analysis: false, priority: medium}}

  - name: empty requirements are an error
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        clarified_requirements: " "
        scope_confirmed: true
        ```
    expect: {ok: false, problems: {$contains: {code: missing}}}

  - name: ready with a blocking question is a warning
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        clarified_requirements: Add tags.
        remaining_questions:
          - question: Who edits them?
            priority: blocking
        ready_for_analysis: true
        ```
    expect:
      ok: true
      value: {ready_for_analysis: true}
      warnings: [{code: blocking_question, path: ready_for_analysis}]
