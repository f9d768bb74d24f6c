cases:
  - name: skip clean
    call: parse_outcome
    args:
      reply: |-
        SKIP_CLARIFICATION
        Reason: The request names the page, the field and the rule.
    expect:
      ok: true
      value:
        type: SKIP_CLARIFICATION
        reason: The request names the page, the field and the rule.
        questions: []
        assessment: null
      warnings: []

  - name: questions clean
    call: parse_outcome
    args:
      reply: |-
        QUESTIONS_FOR_USER
        1. Which roles may export data?
        2. Should exports include archived items?
        3. Is there a size limit?
    expect:
      ok: true
      value:
        type: QUESTIONS_FOR_USER
        reason: null
        questions:
          - {text: "Which roles may export data?", options: []}
          - {text: "Should exports include archived items?", options: []}
          - {text: "Is there a size limit?", options: []}
        assessment: null
      warnings: []

  - name: bold skip
    call: parse_outcome
    args:
      reply: |-
        I read the relevant code.

        **SKIP_CLARIFICATION**

        The request is specific enough to plan.
    expect:
      ok: true
      value:
        type: SKIP_CLARIFICATION
        reason: The request is specific enough to plan.
        questions: []
        assessment: null
      warnings: []

  - name: heading with option bullets
    call: parse_outcome
    args:
      reply: |-
        ## QUESTIONS_FOR_USER:

        1. **Where should drafts be stored?**
           - In the browser
           - On the server
        2. **How long are they kept?**
           - One week
           - Until deleted
    expect:
      ok: true
      value:
        type: QUESTIONS_FOR_USER
        reason: null
        questions:
          - {text: "Where should drafts be stored?", options: [{label: In the browser}, {label: On the server}]}
          - {text: "How long are they kept?", options: [{label: One week}, {label: Until deleted}]}
        assessment: null
      warnings: []

  - name: skip mentioned then questions
    call: parse_outcome
    args:
      reply: |-
        I cannot return SKIP_CLARIFICATION because the audience is not stated.

        QUESTIONS_FOR_USER
        - Who will read the report?
        - How often is it needed?
    expect:
      ok: true
      value:
        type: QUESTIONS_FOR_USER
        reason: null
        questions: [{text: "Who will read the report?", options: []}, {text: "How often is it needed?", options: []}]
        assessment: null
      warnings: []

  - name: questions mentioned after skip
    call: parse_outcome
    args:
      reply: |-
        SKIP_CLARIFICATION

        Reason: Everything is specified, so no QUESTIONS_FOR_USER block is needed.
    expect:
      ok: true
      value:
        type: SKIP_CLARIFICATION
        reason: Everything is specified, so no QUESTIONS_FOR_USER block is needed.
        questions: []
        assessment: null
      warnings: []

  - name: json type field
    call: parse_outcome
    args:
      reply: |-
        ```json
        {"type": "QUESTIONS_FOR_USER",
         "assessment": {"score": 2, "reason": "The platform is not named."},
         "questions": [{"question": "Which platform?", "options": ["iOS", "Android", "Both"]}]}
        ```
    expect:
      ok: true
      value:
        type: QUESTIONS_FOR_USER
        reason: null
        questions: [{text: "Which platform?", options: [{label: iOS}, {label: Android}, {label: Both}]}]
        assessment: {score: 2, reason: The platform is not named.}
      warnings: []

  - name: marker then json trailing commas
    call: parse_outcome
    args:
      reply: |-
        QUESTIONS_FOR_USER:
        ```json
        {"questions": [
          {"question": "Which payment provider?", "options": ["The current one", "A new one",]},
          {"question": "Are refunds in scope?",},
        ]}
        ```
    expect:
      ok: true
      value:
        type: QUESTIONS_FOR_USER
        reason: null
        questions:
          - {text: "Which payment provider?", options: [{label: The current one}, {label: A new one}]}
          - {text: "Are refunds in scope?", options: []}
        assessment: null
      warnings: []

  - name: think says skip
    call: parse_outcome
    args:
      reply: |-
        <think>
        SKIP_CLARIFICATION
        No, wait. The retention period is missing.
        </think>
        QUESTIONS_FOR_USER
        1. How long should logs be kept?
    expect:
      ok: true
      value:
        type: QUESTIONS_FOR_USER
        reason: null
        questions: [{text: "How long should logs be kept?", options: []}]
        assessment: null
      warnings: []

  - name: escaped underscores
    call: parse_outcome
    args:
      reply: |-
        QUESTIONS\_FOR\_USER

        1) Which browsers must be supported?
        2) Is a fallback needed for the others?
    expect:
      ok: true
      value:
        type: QUESTIONS_FOR_USER
        reason: null
        questions:
          - {text: "Which browsers must be supported?", options: []}
          - {text: "Is a fallback needed for the others?", options: []}
        assessment: null
      warnings: []

  - name: marker spaced title case
    call: parse_outcome
    args:
      reply: |-
        Outcome: Skip Clarification
        Reason: The acceptance criteria are complete.
    expect:
      ok: true
      value: {type: SKIP_CLARIFICATION, reason: The acceptance criteria are complete., questions: [], assessment: null}
      warnings: []

  - name: marker lower case yaml
    call: parse_outcome
    args:
      reply: |-
        ```yaml
        type: questions_for_user
        questions:
          - question: Should ticket #12 be closed too?
          - question: Which is the default: on or off?
        ```
    expect:
      ok: true
      value:
        type: QUESTIONS_FOR_USER
        reason: null
        questions:
          - {text: "Should ticket #12 be closed too?", options: []}
          - {text: "Which is the default: on or off?", options: []}
        assessment: null
      warnings: []

  - name: both markers
    call: parse_outcome
    args:
      reply: |-
        SKIP_CLARIFICATION
        Reason: The request is clear.

        QUESTIONS_FOR_USER
        1. Which database is meant?
    expect: {ok: false, problems: {$contains: {code: conflict}}}

  - name: cut after marker
    call: parse_outcome
    args:
      reply: |-
        Several details are missing.

        QUESTIONS_FOR_USER
        1.
    expect: {ok: false, problems: {$contains: {code: truncated}}}

  - name: refusal names marker
    call: parse_outcome
    args: {reply: "I could not open the repository, so I am unable to say whether SKIP_CLARIFICATION applies."}
    expect: {ok: false, problems: {$contains: {code: not_found}}}
