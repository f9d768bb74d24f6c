cases:
  - name: a number that ends an unclosed fence is kept with a warning
    call: parse_intake
    args:
      reply: |-
        Here:
        ```yml
        request_id: REQ-7
        detected_scope: bug_fix
        confidence: 0.8
    expect:
      ok: true
      value: {request_id: REQ-7, detected_scope: bug_fix, confidence: 0.8}
      warnings: [{code: truncated, path: confidence}]

  - name: a keyword that ends an unclosed fence is kept with a warning
    call: parse_intake
    args:
      reply: "\
        ```yaml\n\
        request_id: REQ-7\n\
        detected_scope: bug_fix\n\
        keywords:\n\
        \t- no\n\
        \t- 3.10"
    expect:
      ok: true
      value: {request_id: REQ-7, detected_scope: bug_fix, keywords: ["no", "3.10"]}
      warnings: [{code: truncated, path: "keywords[1]"}]

  - name: so is a lone keyword with a colon
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: REQ-7
        detected_scope: bug_fix
        keywords: TypeError: undefined
    expect:
      ok: true
      value: {request_id: REQ-7, detected_scope: bug_fix, keywords: ["TypeError: undefined"]}
      warnings: [{code: truncated, path: "keywords[0]"}]

  - name: so is an answer of yes or no
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        request_id: REQ-8
        clarified_requirements: Round up.
        answered_questions:
          - question: All?
            answer: No
    expect:
      ok: true
      value: {clarified_requirements: Round up., answered_questions: [{answer: "No"}]}
      warnings: [{code: truncated, path: "answered_questions[0].answer"}]

  - name: a comment shows that the last value of an unclosed fence is whole
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: REQ-7
        detected_scope: bug_fix
        original_request: Reopen #88 today  # from the user
    expect:
      ok: true
      value: {request_id: REQ-7, detected_scope: bug_fix, original_request: "Reopen #88 today"}
      warnings: []

  - name: one digit that ends an unclosed fence
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        confidence: 1
    expect: {ok: false}

  - name: half a keyword that ends an unclosed fence
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        keywords:
          - user_
    expect: {ok: false}

  - name: requirements that end an unclosed fence with no full stop
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        request_id: REQ-8
        clarified_requirements: Delete closed accounts older than thirty
    expect: {ok: false}

  - name: an unclosed second copy of the record
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: REQ-7
        detected_scope: bug_fix
        original_request: [iOS] Crash: see #4 [urgent]
        ```
        Final:
        ```yaml
        request_id: REQ-7
        detected_scope: bug_fix
        original_request: [iOS] Crash: see #4 [urgent]
    expect:
      ok: true
      value: {request_id: REQ-7, detected_scope: bug_fix, original_request: "[iOS] Crash: see #4 [urgent]"}

  - name: questions of high and low priority
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: REQ-7
        detected_scope: bug_fix
        initial_questions:
          - question: A?
            priority: high
          - question: B?
            priority: low
        ```
    expect:
      ok: true
      value:
        request_id: REQ-7
        detected_scope: bug_fix
        initial_questions: [{question: "A?", priority: blocking}, {question: "B?", priority: optional}]

  - name: a question of medium priority blocks
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        initial_questions:
          - question: Which page?
            priority: medium
        ```
    expect:
      ok: true
      value: {initial_questions: [{priority: blocking}]}
      repairs: [{code: spelling, path: "initial_questions[0].priority"}]

  - name: a comment with no space after an id
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: REQ-7 #id
        detected_scope: bug_fix #kind
        confidence: 0.8 #sure
        ```
    expect: {ok: true, value: {request_id: REQ-7, detected_scope: bug_fix, confidence: 0.8}}

  - name: a number sign that is part of an id
    call: parse_intake
    args:
      reply: |
        request_id: Issue #42
        detected_scope: bug_fix
    expect: {ok: true, value: {request_id: "Issue #42"}}

  - name: text about the number sign
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: REQ-7
        detected_scope: bug_fix
        original_request: The # sign breaks search
        priority: High
        ```
    expect:
      ok: true
      value: {request_id: REQ-7, detected_scope: bug_fix, original_request: "The # sign breaks search", priority: high}

  - name: comments after short answers
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        request_id: REQ-8
        clarified_requirements: Do it.
        answered_questions:
          - question: Colour?
            answer: #fff  # white
          - question: Version?
            answer: 3.10  # latest
          - question: All?
            answer: No # admins only
        ```
    expect:
      ok: true
      value: {clarified_requirements: Do it., answered_questions: [{answer: "#fff"}, {answer: "3.10"}, {answer: "No"}]}

  - name: a folder with a last backslash in JSON
    call: parse_intake
    args: {reply: '{"request_id": "REQ-7", "original_request": "Cannot write C:\temp\", "detected_scope": "bug_fix"}'}
    expect: {ok: true, value: {request_id: REQ-7, detected_scope: bug_fix, original_request: 'Cannot write C:\temp\'}}

  - name: requirements as a list
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        request_id: REQ-8
        clarified_requirements:
          - Add a button.
          - Log it: always.
        scope_confirmed: true
        ```
    expect:
      ok: true
      value:
        clarified_requirements: |-
          - Add a button.
          - Log it: always.

  - name: a list of requirements that is cut off
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        clarified_requirements:
          - Add a button.
          - Log each cli
    expect: {ok: false}

  - name: a line with a colon loses its indent under a wrapping key
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        result:
          request_id: REQ-8
          clarified_requirements: |
            Limit calls.
          Over the limit: status 429.
            It resets.
          scope_confirmed: true
        ```
    expect:
      ok: true
      value:
        clarified_requirements: |
          Limit calls.
          Over the limit: status 429.
          It resets.

  - name: labels in table rows
    call: parse_whys
    args:
      reply: |-
        | Field | Value |
        |---|---|
        | **Title** | Keep it |
        | Classification | defect - lost |
        | Root Need | Safety. |

        5 Whys:
        1. A is so.
        2. B is so.
    expect:
      ok: true
      value:
        title: Keep it
        classification: defect
        root_need: Safety.
        classification_reason: lost
        whys: [{answer: A is so.}, {answer: B is so.}]

  - name: a table in the description gives no title
    call: parse_whys
    args:
      reply: |-
        5 Whys:
        1. It is slow.
        2. It is big.

        Description:
        Add these columns.

        | Column | Type |
        |---|---|
        | Title | text |
    expect: {ok: true, value: {title: null}}

  - name: an answer that runs over two table rows
    call: parse_whys
    args:
      reply: |-
        Title: Keep the cart

        Classification: Defect — not a feature.

        5 Whys:
        | # | Why | Because |
        |--|--|--|
        | 1 | Why a? | It broke |
        |   |   | last week. |
        | 2 | Why b? | It is old. |

        Root Need: Keep the selection.

        Description: Merge carts.
        4. Do this.
        5. Do that.
    expect:
      ok: true
      value:
        title: Keep the cart
        classification: defect
        root_need: Keep the selection.
        whys: [{question: "Why a?", answer: It broke last week.}, {question: "Why b?", answer: It is old.}]

  - name: a wrapped line that starts with the next why's number
    call: parse_whys
    args:
      reply: |-
        Title: Keep the cart

        Classification: Defect — not a feature.

        5 Whys:
        1) It broke in version
        2. That renamed a column.
        2) It reads by position.
        3) Names were optional.

        Root Need: Keep the selection.

        Description: Merge carts.
        4. Do this.
        5. Do that.
    expect:
      ok: true
      value:
        title: Keep the cart
        classification: defect
        root_need: Keep the selection.
        whys:
          - {answer: It broke in version 2. That renamed a column.}
          - {answer: It reads by position.}
          - {answer: Names were optional.}

  - name: questions in a table
    call: parse_outcome
    args:
      reply: |-
        QUESTIONS_FOR_USER

        | # | Question | Options |
        |---|---|---|
        | 1 | Which format? | CSV, PDF |
        | 2 | Who may export? | Admins, Everyone |
    expect:
      ok: true
      value: {questions: [{text: "Which format?", options: [{label: CSV}, {label: PDF}]}, {text: "Who may export?"}]}

  - name: a table of questions that is cut off
    call: parse_outcome
    args:
      reply: |-
        QUESTIONS_FOR_USER

        | # | Question | Options |
        |---|---|---|
        | 1 | Which format? | CSV, PDF |
        | 2 | Who may export? | Admins, Ever
    expect: {ok: false}

  - name: questions with no dash between them
    call: parse_outcome
    args:
      reply: |-
        QUESTIONS_FOR_USER
        ```yaml
        questions:
          - question: A?
            header: X
            question: B?
            header: Y
        ```
    expect: {ok: true, value: {type: QUESTIONS_FOR_USER, questions: [{text: "A?"}, {text: "B?"}]}}

  - name: an echoed question slot before a skip
    call: parse_outcome
    args:
      reply: |-
        Format:
        QUESTIONS_FOR_USER
        1. <question>

        My answer:
        SKIP_CLARIFICATION
        Reason: Clear.
    expect: {ok: true, value: {type: SKIP_CLARIFICATION, questions: []}}

  - name: a marker and its reason in a fence, then an offer of help
    call: parse_outcome
    args:
      reply: |-
        ```markdown
        **SKIP_CLARIFICATION** — the request is clear.
        ```
        Anything else?
    expect: {ok: true, value: {type: SKIP_CLARIFICATION, questions: []}}

  - name: an offer of help after an echoed format is no question
    call: parse_outcome
    args:
      reply: |-
        ```markdown
        QUESTIONS_FOR_USER
        1. <question>
        2. <question>
        ```
        Anything else?
    expect: {ok: false}

  - name: a comma too many in JSON is a repair
    call: parse_outcome
    args: {reply: '{"type": "SKIP_CLARIFICATION", "reason": "It is clear.",}'}
    expect: {ok: true, repairs: [{code: syntax}]}

  - name: a closing tag in the value of a one-word key is text
    call: parse_outcome
    args:
      reply: |-
        type: SKIP_CLARIFICATION
        reason: "The log shows done</think>{ and the fix is named."
    expect: {ok: true, value: {reason: "The log shows done</think>{ and the fix is named."}, repairs: []}

  - name: so is an opening tag that ends such a value
    call: parse_outcome
    args:
      reply: |-
        SKIP_CLARIFICATION
        reason: It names the tag to hide. <think>
    expect: {ok: true, value: {reason: It names the tag to hide. <think>}, repairs: []}

  - name: a closing tag still ends prose that starts with a label
    call: parse_outcome
    args:
      reply: |-
        Conclusion: nothing is missing.</think>
        SKIP_CLARIFICATION
        Reason: It is clear.
    expect: {ok: true, value: {reason: It is clear.}, repairs: [{code: reasoning}]}

  - name: any white space may part a score from its reason
    call: parse_outcome
    args:
      reply: "\
        SKIP_CLARIFICATION\n\
        Reason: It is clear.\n\
        Score: 4\u2028- the page is named"
    expect: {ok: true, value: {assessment: {score: 4, reason: the page is named}}}

  - name: or a verdict from its reason
    call: parse_outcome
    args: {reply: "SKIP_CLARIFICATION\u00a0- It is clear."}
    expect: {ok: true, value: {reason: It is clear.}}

  - name: or a classification from its reason
    call: parse_whys
    args:
      reply: "\
        Title: Repair the export\n\
        Classification: defect\t- it broke\n\
        5 Whys:\n\
        1. Why does it fail? The file is locked."
    expect: {ok: true, value: {classification: defect, classification_reason: it broke}}

  - name: or a score from its scale
    call: parse_outcome
    args:
      reply: "\
        SKIP_CLARIFICATION\n\
        Reason: It is clear.\n\
        Score: 4\u00a0/ 5 - the page is named"
    expect: {ok: true, value: {assessment: {score: 4, reason: the page is named}}}
