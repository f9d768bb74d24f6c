shared:
  make_it_faster: &make_it_faster {flow: clarify, opening: {text: make it faster}, id: c, now: 1000}
  two_questions: &two_questions
    replace_questions: true
    questions:
      - {id: where, text: "Where?", gap: target, importance: required}
      - {id: goal, text: "How fast?", gap: measure, importance: required}
  questions: &questions
    - {id: where, text: "Where?", gap: target, importance: required, assumption: The slowest page.}
    - {id: goal, text: "How fast?", gap: measure, importance: required}
    - id: reach
      text: How far?
      type: radio
      options: [{label: Smallest change, recommended: true}, {label: Whole area}]
  three_questions: &three_questions {replace_questions: true, questions: *questions}

cases:
  - name: the deadline starts at delivery
    config: *three_questions
    start: *make_it_faster
    steps:
      - event: {type: tick}
        now: 777600000
        expect: {disposition: stale, status: asking}
      - event: {type: delivery_failed, error: offline}
        expect: {effect: {id: "c:1"}, deadline: null, audit: [{event: delivery_failed, detail: offline}]}
      - event: {type: delivered, in_reply_to: "c:1"}
        expect: {effect: null, deadline: 864000000, questions: {$length: 3}}
      - event: {type: delivered, in_reply_to: "c:1"}
        now: 777600005
        expect: {disposition: stale, deadline: 864000000}

  - name: a report about another effect is stale
    config: *three_questions
    start: *make_it_faster
    steps:
      - event: {type: delivered, in_reply_to: "c:7"}
        expect: {disposition: stale, effect: {id: "c:1"}}

  - name: an event counts once
    config: *three_questions
    start: *make_it_faster
    steps:
      - event: {type: answers, answers: {where: the cart}, id: e1}
        expect: {state: {revision: 2}}
      - event: {type: answers, answers: {where: other}, id: e1}
        expect: {disposition: duplicate, state: {revision: 2}, audit: [], values: {where: the cart}}

  - name: a timeout proceeds with a warning
    config: *three_questions
    start: *make_it_faster
    steps:
      - event: {type: delivered}
      - event: {type: tick}
        now: 86400999
        expect: {disposition: stale}
      - event: {type: tick}
        now: 86401000
        expect:
          outcome: {type: timed_out, proceed: true, brief: {warnings: {$length: 1}, assumptions: {$length: 3}}}
          deadline: null
          audit: [{event: timed_out}, {event: completed}]

  - name: a timeout can stop
    config: {replace_questions: true, questions: *questions, on_timeout: stop, timeout_seconds: 60}
    start: *make_it_faster
    steps:
      - event: {type: delivered}
      - event: {type: tick}
        now: 61000
        expect: {outcome: {type: timed_out, proceed: false}}

  - name: a late answer is an addendum, with or without a tick
    config: *three_questions
    start: *make_it_faster
    steps:
      - event: {type: delivered}
      - event: {type: answers, answers: {where: the cart}, actor: u1}
        now: 172800000
        expect:
          disposition: late
          effect: {id: "c:2"}
          outcome: {type: timed_out, brief: {addenda: [{text: the cart, question: "Where?", actor: u1}]}}
      - event: {type: delivered}
        expect: {effect: null, deadline: null}
      - event: {type: message, text: and search}
        expect: {disposition: late, effect: null, outcome: {brief: {markdown: {$contains: and search}}}}

  - name: skip keeps the answers so far
    config: *three_questions
    start: *make_it_faster
    steps:
      - event: {type: answers, answers: {where: the cart}}
      - event: {type: skip}
        expect:
          outcome: {type: skipped, proceed: true, brief: {assumptions: {$length: 2}, markdown: {$contains: the cart}}}
          audit: [{event: skipped}, {event: completed}]
      - event: {type: cancel}
        expect: {disposition: stale, outcome: {type: skipped}}

  - name: cancel stops
    config: *three_questions
    start: *make_it_faster
    steps:
      - event: {type: cancel}
        expect: {outcome: {type: cancelled, proceed: false}, audit: [{event: cancelled}, {event: completed}]}

  - name: a cancel wins over a deadline that nobody has acted on
    config: *three_questions
    start: *make_it_faster
    steps:
      - event: {type: delivered}
      - event: {type: cancel}
        now: 172800000
        expect: {outcome: {type: cancelled}}

  - name: only a whole message cancels
    config: *three_questions
    start: *make_it_faster
    steps:
      - event: {type: message, text: the cancel button}
        expect: {status: asking}
      - event: {type: message, text: "Oh, never mind."}
        expect: {outcome: {type: cancelled}}

  - name: an unknown event field is named
    config: *three_questions
    start: *make_it_faster
    steps:
      - event: {type: skip, acter: u1}
        error: {kind: invalid_argument, message: acter}

  - name: a damaged state is named
    call: advance
    args: {state: {version: 1, id: c}, event: {type: tick}, now: 1}
    error: {kind: invalid_state, message: revision}

  - name: a newer state is named
    call: advance
    args: {state: {shape: new, version: 99}, event: {type: tick}, now: 1}
    error: {kind: unsupported_version, message: "99"}

  - name: refine keeps an answer whose question is gone
    config: *three_questions
    call: refine
    args: {request: {text: make it faster}, answers: {where: src/cart.ts, old: keep the cache}}
    expect: {files: [{text: src/cart.ts}], notes: [{text: keep the cache}], assumptions: {$length: 2}}

  - name: a correction to an earlier round does not deliver the next
    config: *two_questions
    start: *make_it_faster
    steps:
      - event: {type: answers, answers: {where: the cart page, goal: faster}}
      - event: {type: answers, answers: {where: the checkout page}}
        expect: {disposition: applied, deadline: null, effect: {id: "c:2"}}
      - event: {type: message, text: and the cart page too, in_reply_to: "c:1"}
        expect: {deadline: null, effect: {id: "c:2"}}

  - name: a long delivery error is cut short
    config: *two_questions
    start: *make_it_faster
    steps:
      - event:
          type: delivery_failed
          error: >-
            bad gateway bad gateway bad gateway bad gateway bad gateway bad gateway bad gateway bad gateway bad gateway
            bad gateway bad gateway bad gateway bad gateway bad gateway bad gateway bad gateway bad gateway bad gateway
            bad gateway bad gateway bad gateway bad gateway bad gateway bad gateway bad gateway bad gateway bad gateway
            bad gateway bad gateway bad gateway end
        expect: {audit: [{detail: {$lacks: end}}]}
