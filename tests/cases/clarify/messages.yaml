shared:
  make_it_faster: &make_it_faster {flow: clarify, opening: {text: make it faster}, id: c, now: 1000}
  three_questions: &three_questions
    replace_questions: true
    questions:
      - {id: where, text: "Where?", gap: target, importance: required}
      - {id: goal, text: "How fast?", gap: measure, importance: required}
      - {id: steps, text: "How can it be seen?", gap: symptom, importance: required}
  four_questions: &four_questions
    replace_questions: true
    questions:
      - {id: where, text: "Where?", gap: target, importance: required}
      - {id: goal, text: "How fast?", gap: measure, importance: required}
      - {id: steps, text: "How can it be seen?", gap: symptom, importance: required}
      - id: who
        text: For whom?
        gap: boundary
        importance: required
        type: radio
        options: [{label: Guests}, {label: Staff}]

cases:
  - name: typing resume ends a review
    config: {pause: auto}
    start: *make_it_faster
    steps:
      - event: {type: message, text: GET /api/orders must answer in under 200ms}
        expect: {status: paused}
      - event: {type: message, text: Resume.}
        expect: {outcome: {proceed: true, brief: {notes: []}}}

  - name: typing retry calls a failed model again
    config: {analyst: intake, on_model_failure: wait}
    start: *make_it_faster
    steps:
      - event: {type: model_failure, error: no key, status: 401}
        expect: {status: paused}
      - event: {type: message, text: retry}
        expect: {status: calling_model}

  - name: a typed option is an answer, even if it reads like a command
    config:
      replace_questions: true
      questions:
        - {id: twins, text: "What of duplicates?", type: radio, options: [{label: Skip them}, {label: Update them}]}
        - {id: jobs, text: "What of a running job?", type: radio, options: [{label: Abort}, {label: Finish}]}
        - {id: goal, text: "How fast?", importance: required}
    start: *make_it_faster
    steps:
      - event: {type: message, text: skip them.}
        expect: {status: asking, values: {twins: Skip them}}
      - event: {type: message, text: Abort}
        expect: {status: asking, values: {jobs: Abort}}
      - event: {type: message, text: abort}
        expect: {outcome: {type: cancelled}}

  - name: a person's own numbered steps replace no answers
    config: *three_questions
    start: *make_it_faster
    steps:
      - event: {type: answers, answers: {where: the cart, goal: "1 s"}}
      - event:
          type: message
          text: |-
            1. open the cart
            2. click pay
        expect:
          values:
            where: the cart
            goal: "1 s"
            steps: |-
              1. open the cart
              2. click pay

  - name: a list under a line about steps is one answer, not an answer for each number
    config: *three_questions
    start: *make_it_faster
    steps:
      - event:
          type: message
          text: |-
            Steps
            1. open the cart
            2. click pay
        expect: {values: {steps: {$contains: "1. open the cart\n2. click pay"}}}

  - name: an empty list is no answer
    config: *three_questions
    start: *make_it_faster
    steps:
      - event:
          type: message
          text: |-
            1.
            2.
            3.
        expect: {disposition: refused, questions: {$length: 3}}

  - name: a promise to answer later settles nothing
    config: *three_questions
    start: *make_it_faster
    steps:
      - event: {type: message, text: let me check with support and get back to you}
        expect: {status: asking, deadline: null, questions: {$length: 3}}

  - name: a reply to an earlier round is no answer to the open question
    config: *three_questions
    start: *make_it_faster
    steps:
      - event: {type: answers, answers: {where: the cart page, goal: faster, steps: add a coupon}}
        expect: {effect: {id: "c:2", questions: [{id: goal}]}}
      - event: {type: message, text: also the search page, in_reply_to: "c:1"}
        expect: {status: asking, questions: [{id: goal}]}
      - event: {type: skip, in_reply_to: "c:1"}
        expect: {disposition: stale}

  - name: a skip keeps what an answer gave in passing
    config: *three_questions
    start: *make_it_faster
    steps:
      - event: {type: answers, answers: {where: "GET /orders, under 200 ms"}}
      - event: {type: skip}
        expect: {outcome: {brief: {assumptions: {$length: 1}}}}

  - name: a typed cancel wins over a deadline that nobody has acted on
    config: *three_questions
    start: *make_it_faster
    steps:
      - event: {type: delivered}
      - event: {type: message, text: cancel}
        now: 172800000
        expect: {outcome: {type: cancelled}}

  - name: a repeated delivery report does not close the hand-over
    config: *three_questions
    start: *make_it_faster
    steps:
      - event: {type: delivered}
      - event: {type: delivered}
        now: 172800000
        expect: {disposition: stale, effect: {type: hand_over}}

  - name: a cancelled conversation is not taken further
    config: *three_questions
    start: *make_it_faster
    steps:
      - event: {type: cancel}
      - again: {text: ""}
        error: {kind: invalid_argument, message: cancelled}

  - name: another round counts the late answers
    config: *three_questions
    start: *make_it_faster
    steps:
      - event: {type: skip}
      - event: {type: answers, answers: {where: the cart}}
      - again: {text: ""}
        expect: {questions: {$length: 2}, values: {where: the cart}}

  - name: not knowing, said of an earlier round, closes no open question
    config:
      replace_questions: true
      questions:
        - {id: where, text: "Where?", gap: target, importance: required}
        - {id: goal, text: "How fast?", gap: measure, importance: required}
    start: *make_it_faster
    steps:
      - event: {type: answers, answers: {where: the cart page, goal: faster}}
      - event: {type: message, text: no idea, in_reply_to: "c:1"}
        expect: {status: asking, questions: [{id: goal}]}

  - name: numbers on one line may pass over an answered question
    config: *four_questions
    start: *make_it_faster
    steps:
      - event: {type: answers, answers: {steps: open the cart}}
      - event: {type: message, text: "1. the cart 2. one second 4. a"}
        expect: {values: {where: the cart, goal: one second, steps: open the cart, who: Guests}}

  - name: numbers on one line don't pass over an open question
    config: *four_questions
    start: *make_it_faster
    steps:
      - event: {type: message, text: "1. the cart 2. seconds, at most 4. Thanks"}
        expect: {values: {goal: "seconds, at most 4. Thanks"}, questions: [{id: steps}, {id: who}]}
