shared:
  roles_and_size_limit: &roles_and_size_limit
    ok: true
    value: {type: QUESTIONS_FOR_USER, questions: [{text: "Which roles may export?"}, {text: "Is there a size limit?"}]}

cases:
  - name: a labelled marker in code, and a sign-off
    call: parse_outcome
    args:
      reply: |-
        **Verdict:** `QUESTIONS_FOR_USER`

        I need two things:

        1. Which roles may export?
        2. Is there a size limit?

        Once you answer, I can start.
    expect: *roles_and_size_limit

  - name: bold topics, lettered options and a reason
    call: parse_outcome
    args:
      reply: |-
        ### questions_for_user
        Reason: Storage is open.
        Score: 2/5 - little is named

        1. **Storage:** Where do drafts live?
           a) Browser (Recommended)
           b) Server - survives a new device
        2. **Expiry**
           How long are they
           kept?
           Options: a week, a month
    expect:
      ok: true
      value:
        type: QUESTIONS_FOR_USER
        reason: Storage is open.
        assessment: {score: 2, reason: little is named}
        questions:
          - text: Where do drafts live?
            header: Storage
            type: radio
            options: [{label: Browser, recommended: true}, {label: Server, description: survives a new device}]
          - {text: "How long are they kept?", options: [{label: a week}, {label: a month}], header: Expiry}

  - name: questions under headings, then assumptions
    call: parse_outcome
    args:
      reply: |-
        QUESTIONS_FOR_USER

        **Access**
        - Which roles may export?

        **Size**
        - Is there a size limit?

        Assumptions:
        - CSV is fine.
    expect: *roles_and_size_limit

  - name: bare lines, a repeat and a placeholder
    call: parse_outcome
    args:
      reply: |-
        QUESTIONS FOR USER
        Which roles may export?
        Is there a size limit?
        Which roles may export?
        <question>?
    expect: *roles_and_size_limit

  - name: a question on the marker's line
    call: parse_outcome
    args: {reply: "QUESTIONS_FOR_USER: Which roles may export?"}
    expect: {ok: true, value: {type: QUESTIONS_FOR_USER, questions: [{text: "Which roles may export?"}]}}

  - name: a denied marker
    call: parse_outcome
    args:
      reply: |-
        SKIP_CLARIFICATION: No ambiguity remains.
        QUESTIONS_FOR_USER: none
    expect: {ok: true, value: {type: SKIP_CLARIFICATION, reason: No ambiguity remains., questions: []}}

  - name: a supposed marker
    call: parse_outcome
    args:
      reply: |-
        If the request were clear, I would answer:

        SKIP_CLARIFICATION

        But it is not.
    expect: {ok: false, problems: {$contains: {code: not_found}}}

  - name: a marker that opens a sentence
    call: parse_outcome
    args:
      reply: |-
        SKIP_CLARIFICATION is not right here.
        I cannot return
        SKIP_CLARIFICATION
        because the format is open.
    expect: {ok: false, problems: {$contains: {code: not_found}}}

  - name: an echoed format before the verdict
    call: parse_outcome
    args:
      reply: |
        SKIP_CLARIFICATION
        Reason: <why>

        QUESTIONS_FOR_USER
        1. <question>

        My answer:

        QUESTIONS_FOR_USER
        1. Which roles may export?
        2. Is there a size limit?
    expect: *roles_and_size_limit

  - name: a skip that asks anyway
    call: parse_outcome
    args:
      reply: |
        SKIP_CLARIFICATION
        Reason: Mostly clear.

        1. Which roles may export?
        2. Is there a size limit?
    expect: {ok: false, problems: {$contains: {code: conflict}}}

  - name: a skip with findings
    call: parse_outcome
    args:
      reply: |-
        - Read export.py

        **SKIP_CLARIFICATION** — the format is named.

        - CSV
        - admins only
    expect: {ok: true, value: {type: SKIP_CLARIFICATION, reason: the format is named., questions: []}}

  - name: a list that is cut off
    call: parse_outcome
    args:
      reply: |-
        **QUESTIONS_FOR_USER**
        1. Which roles may export?
        2. Is there a size limit?
        3. Should archived it
    expect: {ok: false, problems: {$contains: {code: truncated}}}

  - name: the same list twice
    call: parse_outcome
    args:
      reply: |
        QUESTIONS_FOR_USER
        1. Which roles may export?
        2. Is there a size limit?

        QUESTIONS_FOR_USER
        1. Which roles may export?
        2. Is there a size limit?
    expect: *roles_and_size_limit

  - name: two different lists
    call: parse_outcome
    args:
      reply: |-
        QUESTIONS_FOR_USER
        1. Which roles may export?

        QUESTIONS_FOR_USER
        1. Is there a size limit?
    expect: {ok: false, problems: {$contains: {code: conflict}}}

  - name: more than eight questions
    call: parse_outcome
    args:
      reply: |
        QUESTIONS_FOR_USER
        1. Is step 1 needed?
        2. Is step 2 needed?
        3. Is step 3 needed?
        4. Is step 4 needed?
        5. Is step 5 needed?
        6. Is step 6 needed?
        7. Is step 7 needed?
        8. Is step 8 needed?
        9. Is step 9 needed?
        10. Is step 10 needed?
    expect:
      ok: true
      value:
        type: QUESTIONS_FOR_USER
        questions:
          - {text: "Is step 1 needed?"}
          - {text: "Is step 2 needed?"}
          - {text: "Is step 3 needed?"}
          - {text: "Is step 4 needed?"}
          - {text: "Is step 5 needed?"}
          - {text: "Is step 6 needed?"}
          - {text: "Is step 7 needed?"}
          - {text: "Is step 8 needed?"}
      warnings: {$contains: {code: too_many_questions}}

  - name: the schema's JSON
    call: parse_outcome
    args:
      reply: >-
        {"assessment": {"reason": "Roles are open.", "score": 2}, "type": "QUESTIONS_FOR_USER", "reason": "It matters.",
        "questions": [{"question": "Which roles may export?", "header": "Roles", "questionType": "checkbox",
        "options": [{"label": "Admins", "description": "Only they"}, {"label": "No", "description": ""}],
        "allowOther": false}]}
      strict: true
    expect:
      ok: true
      value:
        type: QUESTIONS_FOR_USER
        reason: It matters.
        assessment: {reason: Roles are open., score: 2}
        questions:
          - text: Which roles may export?
            options: [{label: Admins}, {label: "No"}]
            header: Roles
            type: checkbox
            allow_other: false

  - name: a marker and JSON that agree, in Python's spelling
    call: parse_outcome
    args:
      reply: "\
        QUESTIONS_FOR_USER\n\
        {'assessment': {'reason': 'Roles are open.', 'score': 2}, 'type': 'QUESTIONS_FOR_USER', 'reason': 'It \
        matters.', 'questions': [{'question': 'Which roles may export?', 'header': 'Roles', 'questionType': \
        'checkbox', 'options': [{'label': 'Admins', 'description': 'Only they'}, {'label': 'No', 'description': ''}], \
        'allowOther': False}]}"
    expect:
      ok: true
      value:
        type: QUESTIONS_FOR_USER
        questions:
          - text: Which roles may export?
            options: [{label: Admins}, {label: "No"}]
            header: Roles
            type: checkbox
            allow_other: false

  - name: a marker and JSON that disagree
    call: parse_outcome
    args:
      reply: "\
        SKIP_CLARIFICATION\n\
        ```json\n\
        {\"assessment\": {\"reason\": \"Roles are open.\", \"score\": 2}, \"type\": \"QUESTIONS_FOR_USER\", \
        \"reason\": \"It matters.\", \"questions\": [{\"question\": \"Which roles may export?\", \"header\": \
        \"Roles\", \"questionType\": \"checkbox\", \"options\": [{\"label\": \"Admins\", \"description\": \"Only \
        they\"}, {\"label\": \"No\", \"description\": \"\"}], \"allowOther\": false}]}\n\
        ```"
    expect: {ok: false, problems: {$contains: {code: conflict}}}

  - name: JSON that is cut off in the list
    call: parse_outcome
    args:
      reply: >-
        {"assessment": {"reason": "Roles are open.", "score": 2}, "type": "QUESTIONS_FOR_USER", "reason": "It matters.",
        "questions": [{"question": "Which roles may export?", "header": "Roles", "questionType": "checkbox",
        "options": [{"label": "Admins", "description": "Only they"},
    expect: {ok: false, problems: {$contains: {code: truncated}}}

  - name: a skip in JSON with questions
    call: parse_outcome
    args:
      reply: >-
        {"assessment": {"reason": "Roles are open.", "score": 2}, "type": "SKIP_CLARIFICATION", "reason": "It matters.",
        "questions": [{"question": "Which roles may export?", "header": "Roles", "questionType": "checkbox",
        "options": [{"label": "Admins", "description": "Only they"}, {"label": "No", "description": ""}],
        "allowOther": false}]}
    expect: {ok: false, problems: {$contains: {code: conflict}}}

  - name: a skip in JSON, with a score in words
    call: parse_outcome
    args:
      reply: "\
        Done.\n\
        {\"type\": \"skip_clarification\", \"reason\": \"Clear.\", \"assessment\": {\"score\": \"high\", \"reason\": \
        \"Named.\"}, \"questions\": [],}"
    expect:
      ok: true
      value: {type: SKIP_CLARIFICATION, reason: Clear., assessment: {score: null, reason: Named.}, questions: []}
      warnings: {$contains: {code: invalid}}

  - name: a marker and a JSON array
    call: parse_outcome
    args:
      reply: |-
        QUESTIONS_FOR_USER:
        ```json
        [
         {
          "question": "Which roles may export?"
         },
         {
          "question": "Is there a size limit?"
         }
        ]
        ```
        Thanks!
    expect: *roles_and_size_limit

  - name: a marker and strings on one line
    call: parse_outcome
    args: {reply: 'QUESTIONS_FOR_USER: ["Which roles may export?", "Is there a size limit?"]'}
    expect: *roles_and_size_limit

  - name: a marker and a YAML list
    call: parse_outcome
    args:
      reply: |-
        QUESTIONS_FOR_USER
        - question: Which roles may export?
          options:
            - Yes
            - No
        - question: Is #12 related?
    expect:
      ok: true
      value:
        type: QUESTIONS_FOR_USER
        questions:
          - {text: "Which roles may export?", options: [{label: "Yes"}, {label: "No"}]}
          - {text: "Is #12 related?"}

  - name: JSON with no verdict
    call: parse_outcome
    args: {reply: '{"questions": [], "reason": "Unsure."}'}
    expect: {ok: false, problems: {$contains: {code: not_found}}}

  - name: a config file quoted before the verdict
    call: parse_outcome
    args:
      reply: |-
        I found:
        ```json
        {"type": "module", "name": "shop"}
        ```
        SKIP_CLARIFICATION
        Reason: It is clear.
    expect: {ok: true, value: {type: SKIP_CLARIFICATION, reason: It is clear., questions: []}}

  - name: a marker inside a YAML reason
    call: parse_outcome
    args:
      reply: |-
        type: QUESTIONS_FOR_USER
        reason: SKIP_CLARIFICATION would be rash.
        questions:
          - Which roles may export?
    expect: {ok: true, value: {type: QUESTIONS_FOR_USER, questions: [{text: "Which roles may export?"}]}}

  - name: a question that leads into the list
    call: parse_outcome
    args:
      reply: |
        QUESTIONS_FOR_USER
        Could you answer these?
        1. Which roles may export?
        2. Is there a size limit?
    expect: *roles_and_size_limit

  - name: a fenced list and a sign-off
    call: parse_outcome
    args:
      reply: |-
        QUESTIONS_FOR_USER
        ```
        1. Which roles may export?
        2. Is there a size limit?
        ```
        Thanks.
    expect: *roles_and_size_limit

  - name: options at the level of their question
    call: parse_outcome
    args:
      reply: |-
        QUESTIONS_FOR_USER
        - Which roles may export?
        - Admins
        - Everyone
        - Is there a size limit?
    expect:
      ok: true
      value:
        type: QUESTIONS_FOR_USER
        questions:
          - {text: "Which roles may export?", options: [{label: Admins}, {label: Everyone}]}
          - {text: "Is there a size limit?"}

  - name: YAML that is cut off in a question
    call: parse_outcome
    args:
      reply: |-
        QUESTIONS_FOR_USER
        questions:
          - question: Which roles may export?
          - question: Is there a si
    expect: {ok: false, problems: {$contains: {code: truncated}}}

  - name: JSON that is cut off after its list
    call: parse_outcome
    args:
      reply: >-
        {"type": "QUESTIONS_FOR_USER", "questions": ["Which roles may export?", "Is there a size limit?"],
        "reason": "The roles are o
    expect:
      ok: true
      value:
        type: QUESTIONS_FOR_USER
        reason: null
        questions: [{text: "Which roles may export?"}, {text: "Is there a size limit?"}]
      warnings: {$contains: {code: truncated}}

  - name: echoed JSON before the verdict
    call: parse_outcome
    args:
      reply: "\
        ```json\n\
        {\"type\": \"SKIP_CLARIFICATION\", \"reason\": \"<why>\"}\n\
        ```\n\
        Mine:\n\
        ```json\n\
        {\"assessment\": {\"reason\": \"Roles are open.\", \"score\": 2}, \"type\": \"QUESTIONS_FOR_USER\", \
        \"reason\": \"It matters.\", \"questions\": [{\"question\": \"Which roles may export?\", \"header\": \
        \"Roles\", \"questionType\": \"checkbox\", \"options\": [{\"label\": \"Admins\", \"description\": \"Only \
        they\"}, {\"label\": \"No\", \"description\": \"\"}], \"allowOther\": false}]}\n\
        ```"
    expect:
      ok: true
      value:
        type: QUESTIONS_FOR_USER
        questions:
          - text: Which roles may export?
            options: [{label: Admins}, {label: "No"}]
            header: Roles
            type: checkbox
            allow_other: false

  - name: a marker among the options
    call: parse_outcome
    args:
      reply: |-
        My options:
        - Wait
        - SKIP_CLARIFICATION: start at once

        I need more time.
    expect: {ok: false, problems: {$contains: {code: not_found}}}

  - name: questions wrapped in a paragraph
    call: parse_outcome
    args:
      reply: |-
        QUESTIONS_FOR_USER
        Which roles may export? Also,
        is there a limit?
    expect: {ok: false, problems: {$contains: {code: shape}}}

  - name: the stop reason wins
    call: parse_outcome
    args:
      reply: |-
        SKIP_CLARIFICATION
        Reason: Clear.
      stop: refusal
    expect: {ok: false, problems: {$contains: {code: refused}}}

  - name: strict refuses a respelt marker
    call: parse_outcome
    args:
      reply: |-
        Skip clarification
        Reason: Clear.
      strict: true
    expect: {ok: false, problems: {$contains: {code: spelling}}}

  - name: a skip that offers more help
    call: parse_outcome
    args:
      reply: |-
        SKIP_CLARIFICATION
        Reason: Clear.

        Would you like me to start?
    expect: {ok: true, value: {type: SKIP_CLARIFICATION, reason: Clear., questions: []}}

  - name: an empty item and a sign-off
    call: parse_outcome
    args:
      reply: |-
        QUESTIONS_FOR_USER
        1.

        Let me know!
    expect: {ok: false, problems: {$contains: {code: truncated}}}
