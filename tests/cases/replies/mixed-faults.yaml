cases:
  - name: reasoning, then JSON with comments and a percentage
    call: parse_intake
    args:
      reply: |-
        <think>Looks like {"detected_scope": "testing"}? No.</think>{
          "requestId": "R-1", // from the header
          "detectedScope": "Bug Fix",
          "confidence": "80%", /* a guess */
          "keywords": ["csv",],
        }
    expect: {ok: true, value: {request_id: R-1, detected_scope: bug_fix, confidence: 0.8, keywords: [csv]}}

  - name: a Python dict with an apostrophe
    call: parse_clarified
    args:
      reply: >-
        Result: {'request_id': 'R-2', 'clarified_requirements': 'Keep the user's draft', 'scope_confirmed': True,
        'refined_scope': None}
    expect:
      ok: true
      value: {clarified_requirements: Keep the user's draft, scope_confirmed: true, refined_scope: null}

  - name: JSON with inner quotes and a Windows path
    call: parse_intake
    args:
      reply: "\
        ```json\n\
        {\"request_id\": \"R-3\", \"original_request\": \"Clicking \"Save\", \"Close\" or \"Undo\" empties \
        C:\\temp\\notes.txt\", \"detected_scope\": \"bugfix\"}\n\
        ```"
    expect: {ok: true, value: {original_request: 'Clicking "Save", "Close" or "Undo" empties C:\temp\notes.txt'}}

  - name: JSON with raw line breaks and a missing comma
    call: parse_clarified
    args:
      reply: |-
        {
        "clarified_requirements": "Add an export.
        Use UTF-8."
        "ready_for_analysis": "yes"
        }
        Hope that helps!
    expect:
      ok: true
      value:
        clarified_requirements: |-
          Add an export.
          Use UTF-8.
        ready_for_analysis: true

  - name: JSON with JSON inside a string
    call: parse_clarified
    args: {reply: '{"clarified_requirements": "Answer with {"status": "ok"} when healthy.", "scope_confirmed": true,}'}
    expect:
      ok: true
      value: {clarified_requirements: 'Answer with {"status": "ok"} when healthy.', scope_confirmed: true}

  - name: JSON in curly quotes under a wrapper
    call: parse_intake
    args: {reply: "{“intake”: {“request_id”: “R-6”, “detected_scope”: “testing”, “keywords”: [“a, b”, “c”]}}"}
    expect: {ok: true, value: {request_id: R-6, keywords: ["a, b", c]}}

  - name: bold labels in a Markdown list
    call: parse_intake
    args:
      reply: |-
        ## Intake

        - **Request ID:** R-7
        - **Detected Scope:** Documentation
        - **Priority**: Low
        - **Keywords:** readme, install
    expect:
      ok: true
      value: {request_id: R-7, detected_scope: documentation, priority: low, keywords: [readme, install]}

  - name: a wrapper with tabs, a hash and a colon
    call: parse_intake
    args:
      reply: "\
        ```yaml\n\
        intake:\n\
        \trequest_id: R-8\n\
        \toriginal_request: Error: see #12\n\
        \tdetected_scope: bug_fix\n\
        \tinitial_questions:\n\
        \t\t- question: Since when: today?\n\
        \t\t\tpriority: Blocking\n\
        ```"
    expect:
      ok: true
      value:
        original_request: "Error: see #12"
        initial_questions: [{question: "Since when: today?", priority: blocking}]

  - name: a bare template, then the bare record
    call: parse_intake
    args:
      reply: |-
        Format:
        request_id: <id>
        detected_scope: bug_fix | testing | unclear

        Answer:
        request_id: R-9
        detected_scope: Testing
        priority: high

        Note: I assumed unit tests.
    expect: {ok: true, value: {request_id: R-9, detected_scope: testing, priority: high}}

  - name: an unindented block with a fence and a label in it
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        request_id: R-10
        clarified_requirements: |
        The probe runs:
        ```sh
        status: ok
        ```
        Note: it needs no login.
        - keep it fast
        scope_confirmed: Yes
        ```
    expect:
      ok: true
      value:
        clarified_requirements: |
          The probe runs:
          ```sh
          status: ok
          ```
          Note: it needs no login.
          - keep it fast
        scope_confirmed: true

  - name: a sign-off inside the fence after a block, with CRLF
    call: parse_clarified
    args:
      reply: "\
        ```yaml\r\n\
        scopeConfirmed: true\r\n\
        clarifiedRequirements: |\r\n\
        \  Cap uploads at 5 MB.\r\n\r\n\
        Tell me if anything is missing.\r\n\
        ```"
    expect: {ok: true, value: {clarified_requirements: "Cap uploads at 5 MB.\n", scope_confirmed: true}}

  - name: a field swallowed by a block
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        clarified_requirements: |
          Cap uploads.
          remaining_questions:
            - question: At what size?
              priority: blocking
        ```
    expect: {ok: false, problems: {$contains: {code: missing}}}

  - name: a question priority that lost its indent
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        initial_questions:
          - question: Which page?
        priority: blocking
        ```
    expect: {ok: false, problems: {$contains: {code: invalid}}}

  - name: keys that line up with the dash
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        initial_questions:
          - question: Which page?
          priority: blocking
          - question: Is #7 related?
          priority: optional
         keywords: [ui]
        ```
    expect:
      ok: true
      value:
        initial_questions:
          - {question: "Which page?", priority: blocking}
          - {question: "Is #7 related?", priority: optional}
        keywords: [ui]

  - name: list items that drift
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        keywords:
          - cache
            - ttl
         - 3.10
        ```
    expect: {ok: true, value: {keywords: [cache, ttl, "3.10"]}}

  - name: questions as plain text under another key
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        questions:
          * Which format: CSV or PDF?
          * Who gets it?
        ```
    expect:
      ok: true
      value:
        initial_questions:
          - {question: "Which format: CSV or PDF?", priority: optional}
          - {question: "Who gets it?", priority: optional}

  - name: a key that may be the questions
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        questions_for_the_user:
          - Which page?
        ```
    expect: {ok: false, problems: {$contains: {code: missing}}}

  - name: a slip in a key, and a remark after a name
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix (it used to work)
        prioirty: high - customers are blocked
        confidence: 8/10
        ```
    expect: {ok: true, value: {detected_scope: bug_fix, priority: high, confidence: 0.8}}

  - name: a scope that names two kinds
    call: parse_intake
    args:
      reply: |-
        ```yaml
        requestId: R-1
        detected_scope: bug_fix, or perhaps refactoring
        ```
    expect: {ok: false, problems: {$contains: {code: invalid}}}

  - name: a correction after the record
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        priority: low
        ```
        On second thought:
        ```yaml
        priority: critical
        ```
    expect: {ok: false, problems: {$contains: {code: conflict}}}

  - name: an explanation after the record
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        priority: high
        ```

        **Why:**
        - **Priority**: high because checkout is down
        - The logs agree.
    expect: {ok: true, value: {priority: high}}

  - name: a second copy that is cut off and differs
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        initial_questions: []
        ```
        Corrected:
        ```yaml
        request_id: R-1
        detected_scope: testing
        prior
    expect: {ok: false, problems: {$contains: {code: conflict}}}

  - name: cut in a keyword after the questions
    call: parse_intake
    args:
      reply: |-
        Sure!
        ```yaml
        request_id: “R-1”
        detected_scope: bug_fix
        initial_questions:
          - question: Which host: a or b?
            priority: blocking
        keywords:
          - "dns"
          - "time
    expect:
      ok: true
      value: {initial_questions: [{question: "Which host: a or b?", priority: blocking}], keywords: [dns]}

  - name: cut in a question priority
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        initial_questions:
          - question: Which host?
            priority: block
    expect: {ok: false, problems: {$contains: {code: truncated}}}

  - name: cut before a question priority
    call: parse_intake
    args:
      reply: |
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        initial_questions:
          - question: "Which host?"
    expect: {ok: false, problems: {$contains: {code: truncated}}}

  - name: cut after the key of the questions
    call: parse_intake
    args:
      reply: |-
        <think>ok</think>
        request_id: R-1
        detected_scope: bug_fix
        initial_questions:
    expect: {ok: false, problems: {$contains: {code: truncated}}}

  - name: cut in the priority
    call: parse_intake
    args: {reply: '{"request_id": "R-1", "detected_scope": "bug_fix", "initial_questions": [], "priority": "cri'}
    expect: {ok: false, problems: {$contains: {code: truncated}}}

  - name: a bare reply cut in a sentence
    call: parse_clarified
    args:
      reply: |-
        scope_confirmed: true
        remaining_questions: []
        clarified_requirements: Delete all drafts except the
    expect: {ok: false, problems: {$contains: {code: truncated}}}

  - name: cut JSON between two questions
    call: parse_intake
    args:
      reply: >-
        {"request_id": "R-1", "detected_scope": "unclear", "initial_questions": [{"question": "Where?",
        "priority": "blocking"},
    expect: {ok: false, problems: {$contains: {code: truncated}}}

  - name: commas after plain and curly values
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1,
        original_request: Sort by date, newest first,
        detected_scope: “feature”,
        keywords: [sort, no],
        confidence: 0.7
        ```
    expect: {ok: true, value: {request_id: R-1, original_request: "Sort by date, newest first", keywords: [sort, "no"]}}

  - name: quoted words at both ends, and a comment
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        original_request: "Save" should read "Send"
        initial_questions:
          - question: "Also the "Save all" button?"  # maybe
            priority: optional
        ```
    expect:
      ok: true
      value:
        original_request: '"Save" should read "Send"'
        initial_questions: [{question: 'Also the "Save all" button?', priority: optional}]

  - name: paths beside true escapes
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        clarified_requirements: "Read C:\Program Files\tool\app.ini first.\nThen match \d+ in \"name\"."
        refined_components:
          name: setup
          files: "src\new.py"
        ```
    expect:
      ok: true
      value:
        clarified_requirements: |-
          Read C:\Program Files\tool\app.ini first.
          Then match \d+ in "name".
        refined_components: [{name: setup, files_likely_affected: [src\new.py]}]

  - name: answers that look like YAML
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        clarified_requirements: !important must win.
        answered_questions:
          - question: Which tag?
            answer: [beta]
            question: Which variable?
            answer: {name}
            question: Any limit?
            answer: None
            question: How many?
            answer: > 100 rows
        ```
    expect:
      ok: true
      value:
        clarified_requirements: "!important must win."
        answered_questions: [{answer: "[beta]"}, {answer: "{name}"}, {answer: None}, {answer: "> 100 rows"}]

  - name: a hash that stands for a number, and one that is a comment
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        original_request: Show the # of open orders
        initial_questions:
          - question: Per day? # worth asking
            priority: optional
        ```
    expect:
      ok: true
      value:
        original_request: "Show the # of open orders"
        initial_questions: [{question: "Per day?", priority: optional}]

  - name: a hash that may be either
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        original_request: Show order # beside each row
        ```
    expect: {ok: false, problems: {$contains: {code: syntax}}}

  - name: a wrapped line without its indent, in an unclosed fence
    call: parse_intake
    args:
      reply: |-
        Here it is: ```yaml
        request_id: R-1
        original_request: The export stops after
        the first page
        detected_scope: BUG_FIX
    expect: {ok: true, value: {original_request: The export stops after the first page, detected_scope: bug_fix}}

  - name: a paragraph that may belong to the requirements
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        clarified_requirements: Add an export.

        It must also run nightly.
        scope_confirmed: true
        ```
    expect: {ok: false, problems: {$contains: {code: syntax}}}

  - name: a whole record on one fenced line
    call: parse_intake
    args: {reply: '```json {"request_id": "R-1", "detected_scope": "docs", "keywords": "faq"}```'}
    expect: {ok: true, value: {detected_scope: documentation, keywords: [faq]}}

  - name: a fence closed on the last line, with escaped underscores
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request\_id: R-1
        original\_request: "user\_id is null"
        detected\_scope: bug\_fix
        priority: high```
        Done.
    expect: {ok: true, value: {original_request: user_id is null, priority: high}}

  - name: a request that quotes reasoning and a fence
    call: parse_intake
    args:
      reply: |-
        <think>
        They mention </think> in the text.
        </think>
        ```yaml
        Request-ID: R-1
        detected_scope: bug_fix
        original_request: |
          It prints:
          ```
          <think>
          </think>
          ```
        ```
    expect:
      ok: true
      value:
        original_request: |
          It prints:
          ```
          <think>
          </think>
          ```

  - name: a missing closing quote, and none for a list
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: "R-1"
        original_request: "Add retries
        detected_scope: "feature_addition"
        initial_questions: None
        keywords: N/A
        ```
    expect: {ok: true, value: {original_request: Add retries, initial_questions: [], keywords: []}}

  - name: two options under keys
    call: parse_intake
    args:
      reply: |-
        ```yaml
        option_a:
          request_id: R-1
          detected_scope: bug_fix
        option_b:
          request_id: R-1
          detected_scope: testing
        ```
    expect: {ok: false, problems: {$contains: {code: conflict}}}

  - name: a JSON list of one record, in prose
    call: parse_intake
    args:
      reply: |-
        Output:
        [
          {"request_id": "R-1", "detected_scope": "refactor", "confidence": "high (0.9)"}
        ]
        Thanks.
    expect: {ok: true, value: {detected_scope: refactoring, confidence: 0.9}}

  - name: a template with a plausible id is still a template
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        request_id: R-1
        clarified_requirements: [Describe the requirements here]
        scope_confirmed: true
        ```
    expect: {ok: false, problems: {$contains: {code: placeholder}}}

  - name: a remark between the fields
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix

        The following is less certain.

        priority: low
        confidence: 60 %
        ```
    expect: {ok: true, value: {priority: low, confidence: 0.6}}

  - name: a field without its colon
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        priority = high
        keywords: [a]
        ```
    expect: {ok: false, problems: {$contains: {code: syntax}}}

  - name: a fence in a quoted value of several lines
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        clarified_requirements: "Run this:

          ```

          make

          ```"
        scope_confirmed: on
        ```
    expect:
      ok: true
      value:
        clarified_requirements: |-
          Run this:
          ```
          make
          ```
        scope_confirmed: true

  - name: a closing remark right after a question
    call: parse_intake
    args:
      reply: |-
        request_id: R-1
        detected_scope: bug_fix
        initial_questions:
        - question: Which page?
          priority: blocking
          context: Sets the scope
        Let me know if you need more.
    expect:
      ok: true
      value: {initial_questions: [{question: "Which page?", priority: blocking, context: Sets the scope}]}

  - name: text that goes on after its closing quote
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        original_request: "Fix login"
          and logout too
        ```
    expect: {ok: false, problems: {$contains: {code: syntax}}}

  - name: a remark that splits a list
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        keywords:
          - a
        and also
          - b
        ```
    expect: {ok: false, problems: {$contains: {code: syntax}}}

  - name: bulleted remarks after a bare list
    call: parse_intake
    args:
      reply: |-
        request_id: R-1
        detected_scope: bug_fix
        keywords:
        - a

        - I assumed that the page is public.
    expect: {ok: false, problems: {$contains: {code: syntax}}}

  - name: questions in a block of their own
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix

        ```
        Questions:
        ```yaml
        - question: Where?
          priority: blocking
        ```
    expect: {ok: false, problems: {$contains: {code: syntax}}}

  - name: a question called blocking under another key
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        initial_questions:
          - question: Where?
            type: blocking
        ```
    expect: {ok: false, problems: {$contains: {code: missing}}}

  - name: components on one line
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        detected_components: billing, api
        ```
    expect: {ok: false, problems: {$contains: {code: invalid}}}

  - name: an unindented block with a line like a key
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        clarified_requirements: |
        Poll the queue.
        timeout: 30 seconds at most
        scope_confirmed: true
        ```
    expect: {ok: false, problems: {$contains: {code: syntax}}}

  - name: an unindented last line that may be a sign-off
    call: parse_clarified
    args:
      reply: |-
        clarified_requirements: |
          Poll the queue.
        Let me know if this works.
    expect: {ok: false, problems: {$contains: {code: syntax}}}

  - name: an unindented fence in the last block
    call: parse_clarified
    args:
      reply: |-
        ```yaml
        clarified_requirements: |
          Call this.
        ```
        curl x
        ```
          It returns 200.
        ```
    expect:
      ok: true
      value:
        clarified_requirements: |
          Call this.
          ```
          curl x
          ```
          It returns 200.

  - name: a bare reply cut in a word
    call: parse_clarified
    args:
      reply: |-
        scope_confirmed: true
        clarified_requirements: |
          Delete accounts closed last ye
    expect: {ok: false, problems: {$contains: {code: syntax}}}

  - name: reasoning that opens late and never ends
    call: parse_intake
    args:
      reply: |-
        Okay. <think>
        ```yaml
        request_id: R-1
        detected_scope: bug_fix

        ```
        Hmm, no
    expect: {ok: false, problems: {$contains: {code: truncated}}}

  - name: reasoning that ends on a line of prose
    call: parse_intake
    args:
      reply: |-
        ```yaml
        request_id: R-1
        detected_scope: testing
        ```
        no, it is a bug</think>
        ```yaml
        request_id: R-1
        detected_scope: bug_fix
        original_request: """Fix it"""
        ```
    expect: {ok: true, value: {detected_scope: bug_fix, original_request: Fix it}}
