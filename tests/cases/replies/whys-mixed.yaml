shared:
  full_disk_whys: &full_disk_whys
    - {question: null, answer: Uploads fail.}
    - {question: null, answer: The disk is full.}
    - {question: null, answer: Logs are never pruned.}
  slow_page_whys: &slow_page_whys
    - {question: "Why is the page slow?", answer: It loads every order.}
    - {question: "Why every order?", answer: There is no paging.}
    - {question: "Why no paging?", answer: Shops were small.}
  slow_page_result: &slow_page_result {ok: true, value: {whys: *slow_page_whys}}

cases:
  - name: a fence, a greeting and a sign-off
    call: parse_whys
    args:
      reply: |-
        Sure!

        ```markdown
        **Title:** Prune logs
        **5 Whys:**
        1. Uploads fail.
        2. The disk is full.
        3. Logs are never pruned.
        **Root Need:** Uploads must work.
        **Description:** Rotate them.
        ```

        Anything else?
    expect:
      ok: true
      value: {title: Prune logs, root_need: Uploads must work., description: Rotate them., whys: *full_disk_whys}
      warnings: {$contains: {code: too_few_whys}}

  - name: a heading for each why, with answers in paragraphs
    call: parse_whys
    args:
      reply: |-
        # 5 Whys Analysis: Slow orders

        ## Title

        **Page the orders**

        ### Why 1: Why is the page slow?

        It loads every order.

        ### Why 2: Why every order?

        There is no paging.

        ### Why 3: Why no paging?

        Shops were small.

        ## Root Need

        Owners need quick lists.

        ## Next steps
        1. Add paging.
    expect: {ok: true, value: {title: Page the orders, root_need: Owners need quick lists., whys: *slow_page_whys}}

  - name: numbered labels with a nested list
    call: parse_whys
    args:
      reply: |-
        1. **Title**: Prune logs
        2. **Classification**: Bug (uploads used to work)
        3. **5 Whys**:
           1. Uploads fail.
           2. The disk is full.
           3. Logs are never pruned.
        4. **Root Need**: Uploads must work.
    expect:
      ok: true
      value:
        title: Prune logs
        classification: defect
        classification_reason: uploads used to work
        root_need: Uploads must work.
        whys: *full_disk_whys

  - name: bulleted labels with nested bullets
    call: parse_whys
    args:
      reply: |-
        - **Title:** Prune logs
        - **5 Whys:**
          - Uploads fail.
          - The disk is full.
          - Logs are never pruned.
        - **Root Need:** Uploads must work.
    expect: {ok: true, value: {title: Prune logs, root_need: Uploads must work., whys: *full_disk_whys}}

  - name: emoji, capitals and a clarity in words
    call: parse_whys
    args:
      reply: "\
        ## 📌 TITLE: Prune logs\r\n\
        🎯 **CLARITY:** 4 out of 5\r\n\
        ## 🔍 FIVE WHYS\r\n\
        1. Uploads fail.\n\
        2. The disk is full.\n\
        3. Logs are never pruned.\n\
        ## 💡 ROOT NEED\r\n\
        Uploads must work."
    expect: {ok: true, value: {title: Prune logs, clarity: 4, root_need: Uploads must work., whys: *full_disk_whys}}

  - name: Q and A lines without numbers, and a look-alike label
    call: parse_whys
    args:
      reply: |-
        5 Whys:
        Q: Why is the page slow?
        A: It loads every order.

        Q: Why every order?
        A: There is no paging.

        Q: Why no paging?
        A: Shops were small.

        Root Cause: Nobody planned for growth.
    expect:
      ok: true
      value: {root_need: Nobody planned for growth., whys: *slow_page_whys}
      repairs: {$contains: {code: spelling}}

  - name: numbered Q and A lines in bold
    call: parse_whys
    args:
      reply: |
        Title: Page the orders

        **Q1:** Why is the page slow?
        **A1:** It loads every order.
        **Q2:** Why every order?
        **A2:** There is no paging.
        **Q3:** Why no paging?
        **A3:** Shops were small.
    expect: *slow_page_result

  - name: bullets that take turns
    call: parse_whys
    args:
      reply: |-
        5 Whys:
        - Why is the page slow?
        - It loads every order.
        - Why every order?
        - There is no paging.
        - Why no paging?
        - Shops were small.
        Root Need: Quick lists.
    expect: *slow_page_result

  - name: a staircase of bullets
    call: parse_whys
    args:
      reply: |
        5 Whys:
        - Why is the page slow?
          - It loads every order.
            - Why every order?
              - There is no paging.
                - Why no paging?
                  - Shops were small.
    expect: *slow_page_result

  - name: an echoed template before the answer
    call: parse_whys
    args:
      reply: |-
        Title: <title>
        Classification: <defect, feature or question> - <the reason>
        5 Whys:
        1. Why <question>? Because <answer>
        Root Need: <need>
        Description: <what to do>

        Here it is filled in:

        ```
        Title: Prune logs
        5 Whys:
        1. Uploads fail.
        2. The disk is full.
        3. Logs are never pruned.
        Root Need: Uploads must work.
        Description: Rotate them.
        ```
    expect:
      ok: true
      value: {title: Prune logs, classification: null, description: Rotate them., whys: *full_disk_whys}

  - name: two drafts that disagree
    call: parse_whys
    args:
      reply: |
        Title: Prune logs
        5 Whys:
        1. Uploads fail.
        2. The disk is full.
        3. Logs are never pruned.
        Description: Rotate them.

        On second thought:

        Title: Buy a disk
        5 Whys:
        1. Uploads fail.
        2. The disk is full.
        3. Logs are never pruned.
    expect: {ok: false, problems: {$contains: {code: conflict}}}

  - name: two different lists
    call: parse_whys
    args:
      reply: |
        5 Whys:
        1. Uploads fail.
        2. The disk is full.
        3. Logs are never pruned.

        1. Why is the page slow? It loads every order.
        2. Why every order? There is no paging.
        3. Why no paging? Shops were small.
    expect: {ok: false, problems: {$contains: {code: conflict}}}

  - name: labels and code inside the description
    call: parse_whys
    args:
      reply: |-
        Title: Prune logs
        5 Whys:
        1. Uploads fail.
        2. The disk is full.
        3. Logs are never pruned.
        Description:
        The form shows:
        Title: required
        ```
        Root Need: x
        ```
    expect:
      ok: true
      value:
        title: Prune logs
        root_need: null
        description: |-
          The form shows:
          Title: required
          ```
          Root Need: x
          ```
        whys: *full_disk_whys

  - name: a why that is cut off
    call: parse_whys
    args:
      reply: |-
        **Title:** Prune logs
        **5 Whys:**
        1. Uploads fail.
        2. The disk is full.
        3. Logs are never pruned.
        4. Nobody owns the serv
    expect: {ok: true, value: {whys: *full_disk_whys}, warnings: {$contains: {code: truncated}}}

  - name: an answer that is cut off
    call: parse_whys
    args:
      reply: |-
        5 Whys:
        1) Why is the page slow? → It loads every order.
        2) Why every order? → There is no paging.
        3) Why no paging? → Shops were small.
        4) Why small? → Because the
    expect:
      ok: true
      value:
        whys:
          - {question: "Why is the page slow?", answer: It loads every order.}
          - {question: "Why every order?", answer: There is no paging.}
          - {question: "Why no paging?", answer: Shops were small.}
          - {question: "Why small?", answer: null}
      warnings: {$contains: {code: truncated}}

  - name: a root need that is cut off
    call: parse_whys
    args:
      reply: |-
        5 Whys:
        1. Uploads fail.
        2. The disk is full.
        3. Logs are never pruned.
        Root Need: People must be able to
    expect: {ok: true, value: {root_need: null, whys: *full_disk_whys}, warnings: {$contains: {code: truncated}}}

  - name: a description keeps its whole sentences
    call: parse_whys
    args:
      reply: |-
        5 Whys:
        1. Uploads fail.
        2. The disk is full.
        3. Logs are never pruned.
        Description: Rotate them. Then alert wh
    expect:
      ok: true
      value: {description: Rotate them., whys: *full_disk_whys}
      warnings: {$contains: {code: truncated}}

  - name: a complete reply needs no full stop
    call: parse_whys
    args:
      reply: |-
        5 Whys:
        1. Uploads fail.
        2. The disk is full.
        3. Logs are never pruned.
        Root Need: Working uploads
      stop: end_turn
    expect: {ok: true, value: {root_need: Working uploads, whys: *full_disk_whys}}

  - name: a terse writer is not cut off
    call: parse_whys
    args:
      reply: |-
        5 Whys:
        1. uploads fail
        2. disk full
        Root Need: working uploads
    expect:
      ok: true
      value:
        root_need: working uploads
        whys: [{question: null, answer: uploads fail}, {question: null, answer: disk full}]

  - name: the stop reason wins
    call: parse_whys
    args:
      reply: |
        5 Whys:
        1. Uploads fail.
        2. The disk is full.
        3. Logs are never pruned.
      stop: max_tokens
    expect: {ok: false, problems: {$contains: {code: truncated}}}

  - name: strict refuses a repeat
    call: parse_whys
    args:
      reply: |-
        5 Whys:
        1. Uploads fail.
        2. The disk is full.
        3. Logs are never pruned.
        4. Uploads fail.
      strict: true
    expect: {ok: false, problems: {$contains: {code: duplicate}}}

  - name: strict takes the format as asked
    call: parse_whys
    args:
      reply: |-
        Title: Page the orders
        Classification: defect - It is slow.
        Clarity: 4

        5 Whys:
        1. Why is the page slow? It loads every order.
        2. Why every order? There is no paging.
        3. Why no paging? Shops were small.

        Root Need: Quick lists.
        Description: Add paging.
      strict: true
    expect: {ok: true, value: {classification_reason: It is slow., clarity: 4, whys: *slow_page_whys}}

  - name: an open choice falls back on the declared type
    call: parse_whys
    args:
      reply: |
        Classification: defect or feature
        Clarity: 4/10
        5 Whys:
        1. Uploads fail.
        2. The disk is full.
        3. Logs are never pruned.
      declared_type: question
    expect:
      ok: true
      value: {classification: question, clarity: null, whys: *full_disk_whys}
      warnings: {$contains: {code: invalid}}

  - name: a denied classification is none
    call: parse_whys
    args:
      reply: |
        Classification: Not a defect, more of a wish.
        5 Whys:
        1. Uploads fail.
        2. The disk is full.
        3. Logs are never pruned.
    expect: {ok: true, value: {classification: null, whys: *full_disk_whys}}

  - name: a table with bold cells, a repeat and filler
    call: parse_whys
    args:
      reply: |-
        ### 5 Whys
        | Level | Question | Answer |
        |--|--|--|
        | **Why 1** | **Why is the page slow?** | It loads every order. |
        | **Why 2** | **Why every order?** | There is no paging. |
        | **Why 3** | **Why no paging?** | Shops were small. |
        | Why 4 | Why no paging? | Shops were small. |
        | Why 5 | N/A | - |

        Root Need: Quick lists.
    expect: *slow_page_result

  - name: a list on the label's line
    call: parse_whys
    args:
      reply: "\
        Title: Prune logs\n\
        5 Whys: 1. Uploads fail. 2. The disk is full. 3. Logs are never pruned. \n\
        Root Need: Uploads must work."
    expect: {ok: true, value: {whys: *full_disk_whys}}

  - name: an unlabelled list, then tasks that go on counting
    call: parse_whys
    args:
      reply: |-
        Title: Prune logs
        Classification: defect

        1. Uploads fail.
        2. The disk is full.
        3. Logs are never pruned.

        Follow-up tasks:
        4. Add rotation.
        5. Add an alert.
    expect: {ok: true, value: {classification: defect, whys: *full_disk_whys}}

  - name: question marks in code and quotes
    call: parse_whys
    args:
      reply: |-
        5 Whys:
        1. Why does `a ? b : c` fail? The parser is old.
        2. **Why is "Save?" shown twice?** Two hooks fire.
        3. Root cause: __init__ runs twice.
    expect:
      ok: true
      value:
        root_need: null
        whys:
          - {question: "Why does `a ? b : c` fail?", answer: The parser is old.}
          - {question: 'Why is "Save?" shown twice?', answer: Two hooks fire.}
          - {question: null, answer: "Root cause: __init__ runs twice."}

  - name: a refusal that asks why
    call: parse_whys
    args:
      reply: |-
        I can't analyse this yet. Please tell me:
        1. Why do you need it?
        2. What happens now?
    expect: {ok: false, problems: {$contains: {code: not_found}}}

  - name: a quoted analysis
    call: parse_whys
    args:
      reply: |-
        > **Title:** Prune logs
        >
        > **5 Whys:**
        > 1. Uploads fail.
        > 2. The disk is full.
        > 3. Logs are never pruned.
        >
        > **Root Need:** Uploads must work.
    expect: {ok: true, value: {title: Prune logs, root_need: Uploads must work., whys: *full_disk_whys}}

  - name: ordinals, an unanswered why and a trailing remark
    call: parse_whys
    args:
      reply: |-
        5 Whys:
        **First Why:** Why slow?
        *Answer:* No paging.

        **Second Why:** Why no paging?

        (The rest is unknown.)

        Root Need: Quick lists.
        Priority: high
    expect:
      ok: true
      value:
        root_need: Quick lists.
        whys: [{question: "Why slow?", answer: No paging.}, {question: "Why no paging?", answer: null}]

  - name: the schema's JSON
    call: parse_whys
    args:
      reply: >-
        {"title": "Fix #42: 3.10", "classification": "Defect", "classification_reason": "No", "clarity": 4,
        "whys": [{"question": "Why is the page slow?", "answer": "It loads every order."},
        {"question": "Why every order?", "answer": "There is no paging."}, {"question": "Why no paging?",
        "answer": "Shops were small."}], "root_need": "Quick lists.", "description": "Add paging.\nTitle: stays."}
      strict: true
    expect:
      ok: true
      value:
        classification: defect
        title: "Fix #42: 3.10"
        classification_reason: "No"
        clarity: 4
        root_need: Quick lists.
        description: |-
          Add paging.
          Title: stays.
        whys: *slow_page_whys

  - name: fenced JSON after reasoning, with a trailing comma
    call: parse_whys
    args:
      reply: |-
        <think>Title: no</think>
        Here:
        ```json
        {
          "title": "Fix #42: 3.10",
          "classification": "Defect",
          "classification_reason": "No",
          "clarity": 4,
          "whys": [
            {
              "question": "Why is the page slow?",
              "answer": "It loads every order."
            },
            {
              "question": "Why every order?",
              "answer": "There is no paging."
            },
            {
              "question": "Why no paging?",
              "answer": "Shops were small."
            }
          ],
          "root_need": "Quick lists.",
          "description": "Add paging.\nTitle: stays.",
        }
        ```
    expect:
      ok: true
      value:
        title: "Fix #42: 3.10"
        classification_reason: "No"
        clarity: 4
        root_need: Quick lists.
        description: |-
          Add paging.
          Title: stays.
        whys: *slow_page_whys

  - name: JSON that is cut off in the whys
    call: parse_whys
    args:
      reply: >-
        {"title": "Fix #42: 3.10", "classification": "Defect", "classification_reason": "No", "clarity": 4,
        "whys": [{"question": "Why is the page slow?", "answer": "It loads every order."}, {"question": "Why
    expect: {ok: false, problems: {$contains: {code: truncated}}}

  - name: YAML with whys as strings
    call: parse_whys
    args:
      reply: |-
        ```yaml
        title: Fix issue #42
        five_whys:
          - "Why is the page slow? It loads every order."
          - "Why every order? There is no paging."
          - "Why no paging? Shops were small."
        root_need: >
          Quick
          lists.
        ```
    expect: {ok: true, value: {title: "Fix issue #42", root_need: Quick lists., whys: *slow_page_whys}}

  - name: JSON in a description is text
    call: parse_whys
    args:
      reply: |-
        Title: Prune logs
        5 Whys:
        1. Uploads fail.
        2. The disk is full.
        3. Logs are never pruned.
        Description:
        Send this:
        ```json
        {"title": "x", "description": "y"}
        ```
    expect: {ok: true, value: {title: Prune logs, whys: *full_disk_whys}}

  - name: excuses in place of whys
    call: parse_whys
    args:
      reply: |-
        Title: Prune logs
        5 Whys:
        1. Uploads fail.
        2. The disk is full.
        3. Logs are never pruned.
        4. Same as 3.
        5. No further why is needed.
    expect: {ok: true, value: {whys: *full_disk_whys}, repairs: {$contains: {code: placeholder}}}

  - name: a list within an answer
    call: parse_whys
    args:
      reply: |-
        5 Whys:
        Why 1: Why slow?

        There are two causes:
        - size,
        - age.

        Why 2: Why big?
        No paging.
    expect:
      ok: true
      value:
        whys:
          - {question: "Why slow?", answer: "There are two causes: size, age."}
          - {question: "Why big?", answer: No paging.}

  - name: a refusal under the label
    call: parse_whys
    args:
      reply: |-
        5 Whys:
        I'm sorry, I can't do this.
        Please send more detail.
    expect: {ok: false, problems: {$contains: {code: not_found}}}

  - name: the whole analysis twice
    call: parse_whys
    args:
      reply: "\
        Title: Prune logs\n\
        5 Whys:\n\
        1. Uploads fail.\n\
        2. The disk is full.\n\
        3. Logs are never pruned.\n\
        Description: Rotate them.\n\n\
        Here it is again:\n\n\
        Title: Prune logs\n\
        5 Whys:\n\
        1. Uploads fail.\n\
        2. The disk is full.\n\
        3. Logs are never pruned.\n\
        Description: Rotate them.\n\n\
        Here it is again:\n\n"
    expect:
      ok: true
      value: {description: Rotate them., whys: *full_disk_whys}
      repairs: {$contains: {code: duplicate}}

  - name: JSON that is cut off after the whys
    call: parse_whys
    args:
      reply: >-
        {"title": "Fix #42: 3.10", "classification": "Defect", "classification_reason": "No", "clarity": 4,
        "whys": [{"question": "Why is the page slow?", "answer": "It loads every order."},
        {"question": "Why every order?", "answer": "There is no paging."}, {"question": "Why no paging?",
        "answer": "Shops were small."}], "root_need": "Quick lists.", "description": "Add paging.\nTit
    expect:
      ok: true
      value: {root_need: Quick lists., description: null, whys: *slow_page_whys}
      warnings: {$contains: {code: truncated}}

  - name: an echoed template and a sign-off
    call: parse_whys
    args:
      reply: |-
        Title: <title>
        5 Whys:
        1. <why>
        Description:
        <description>

        Anything else?
    expect: {ok: false, problems: {$contains: {code: not_found}}}
