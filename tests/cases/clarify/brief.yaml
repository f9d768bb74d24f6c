shared:
  two_questions: &two_questions
    replace_questions: true
    questions:
      - {id: where, text: "Where?", gap: target, importance: required}
      - {id: goal, text: "How fast?", gap: measure, importance: required}

cases:
  - name: case, a full stop and the order of ticks are no conflict
    config:
      replace_questions: true
      questions:
        - {id: where, text: "Where?", gap: target, importance: required}
        - {id: goal, text: "How fast?", gap: measure, importance: required}
        - id: parts
          text: Which parts?
          type: checkbox
          importance: required
          options: [{label: Cart}, {label: Search}]
    start: {flow: clarify, opening: {text: make it faster}, id: c, now: 1000}
    steps:
      - event: {type: answers, answers: {where: The cart page., parts: [Cart, Search]}, actor: a}
      - event: {type: answers, answers: {where: the cart page, parts: [Search, Cart]}, actor: b}
      - event: {type: answers, answers: {goal: under 200 ms}}
        expect: {outcome: {brief: {open_points: []}}}

  - name: code in backticks keeps its spelling
    call: refine
    args: {request: {text: The parser must return `Vec<Row>`}, answers: {}}
    expect: {markdown: {$contains: "# `` The parser must return `Vec<Row>` ``\n", $lacks: '\<'}}

  - name: an open fence does not swallow the description
    config: *two_questions
    start:
      flow: clarify
      opening:
        text: |-
          make it faster
          ````js
          ```
      id: c
      now: 1000
    steps:
      - event: {type: skip}
        expect: {outcome: {brief: {description: {$contains: "make it faster\n````js\n```\n````\n\n## "}}}}

  - name: an open comment does not hide the description
    config: *two_questions
    start:
      flow: clarify
      opening:
        text: |-
          make it faster
          <!-- note
      id: c
      now: 1000
    steps:
      - event: {type: skip}
        expect: {outcome: {brief: {description: {$contains: "make it faster\n<!-- note\n-->\n\n## "}}}}

  - name: closed blocks are left as they are
    config: *two_questions
    start:
      flow: clarify
      opening:
        text: |-
          make it faster
          ~~~
          <!--
          ~~~
          <!-- a
          ```
          -->
      id: c
      now: 1000
    steps:
      - event: {type: skip}
        expect:
          outcome: {brief: {description: {$contains: "make it faster\n~~~\n<!--\n~~~\n<!-- a\n```\n-->\n\n## "}}}

  - name: open HTML does not swallow the description
    config: *two_questions
    call: refine
    args: {request: {text: "make it faster\n<pre>\nlog", always_ask: true}, answers: {}}
    expect: {description: {$contains: "make it faster\n<pre>\nlog\n</pre>\n\n## "}}

  - name: nor does open PHP
    config: *two_questions
    call: refine
    args: {request: {text: "make it faster\n<?php\nslow();", always_ask: true}, answers: {}}
    expect: {description: {$contains: "<?php\nslow();\n?>\n\n## "}}

  - name: a request with an element that opens within a line is fenced
    config: *two_questions
    call: refine
    args: {request: {text: make the <textarea> faster, always_ask: true}, answers: {}}
    expect: {description: {$contains: "```text\nmake the <textarea> faster\n```\n\n## "}}

  - name: no text is reordered, in a message or in the brief
    config:
      replace_questions: true
      questions: [{id: where, text: "Wh\u202Eere?", options: [{label: "Ca\u2067rt"}, {label: Search}]}]
    start: {flow: clarify, opening: {text: "make \u202Eit faster", always_ask: true}, id: c, now: 1000}
    steps:
      - call: render_text
        expect: {$contains: "make it faster\n\n1. Where?\n   a) Cart"}
      - event: {type: answers, answers: {where: "the file \u202Egnp.ts"}}
        expect:
          outcome:
            brief:
              request: "make \u202Eit faster"
              description: {$contains: "> the file gnp.ts", $lacks: "\u202E"}
              markdown: {$contains: "> make it faster", $lacks: "\u202E"}
