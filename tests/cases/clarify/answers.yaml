shared:
  make_it_faster: &make_it_faster {flow: clarify, opening: {text: make it faster}, id: c, now: 1000}
  two_questions: &two_questions
    replace_questions: true
    questions:
      - {id: where, text: "Where?", gap: target, importance: required}
      - {id: goal, text: "How fast?", gap: measure, importance: required}
  three_questions: &three_questions
    replace_questions: true
    questions:
      - {id: where, text: "Where?", gap: target, importance: required, assumption: The slowest page.}
      - {id: goal, text: "How fast?", gap: measure, importance: required}
      - id: reach
        text: How far?
        type: radio
        options: [{label: Smallest change, recommended: true}, {label: Whole area}]

cases:
  - name: a clear request is ready at once
    config: *three_questions
    start: {flow: clarify, opening: {text: Delete scripts/old_deploy.sh}, id: c, now: 1000}
    expect:
      status: done
      effect: {type: hand_over}
      outcome: {type: ready, proceed: true, brief: {files: [{text: scripts/old_deploy.sh, basis: stated}]}}
      audit: [{event: started}, {event: completed}]
    steps: []

  - name: an agent's task is ready at once
    config: *three_questions
    start: {flow: clarify, opening: {text: make it faster, source: agent}, id: c, now: 1000}
    expect: {outcome: {type: ready}}
    steps: []

  - name: answers by id make a brief
    config: *three_questions
    start: *make_it_faster
    expect:
      status: asking
      deadline: null
      outcome: null
      effect: {id: "c:1", type: ask, questions: {$length: 3}}
      audit: [{event: started}, {event: questions_generated}]
    steps:
      - event:
          type: answers
          answers: {where: GET /api/orders in server/orders.ts, goal: It must answer in under 200ms, reach: b}
        now: 5000
        expect:
          status: done
          outcome:
            type: ready
            proceed: true
            brief:
              files: [{text: server/orders.ts}]
              acceptance_criteria: {$length: 1}
              assumptions: []
              exchanges: {$contains: {id: reach, answers: [{text: Whole area, basis: chosen}]}}
              description: {$contains: "## Acceptance Criteria"}
          audit: {$contains: {event: completed, outcome: ready, duration_ms: 4000}}

  - name: a partial answer leaves the rest open
    config: *three_questions
    start: *make_it_faster
    steps:
      - event: {type: answers, answers: {where: the cart}}
        expect: {status: asking, questions: {$length: 2}, values: {where: the cart}, deadline: 86401000}
      - event: {type: answers, answers: {goal: "1 s", reach: smallest change}, in_reply_to: "c:1"}
        expect: {outcome: {type: ready}}

  - name: one message answers several questions
    config: *three_questions
    start: *make_it_faster
    steps:
      - event: {type: message, text: Optimize server/routes/api.ts. It should answer in under 200ms.}
        expect:
          outcome:
            type: ready
            brief: {open_points: [], assumptions: [{text: {$contains: Smallest change}, basis: assumed}]}

  - name: a message that leaves something required open leaves the rest open
    config: *three_questions
    start: *make_it_faster
    steps:
      - event: {type: message, text: the checkout page}
        expect: {status: asking, effect: {id: "c:2", questions: [{id: goal}, {id: reach}]}}
      - event: {type: message, text: half a second}
        expect: {values: {goal: half a second}, outcome: {type: ready}}

  - name: an answer can settle another question
    config: *three_questions
    start: *make_it_faster
    steps:
      - event: {type: answers, answers: {where: "the cart, in under 300 ms", goal: no idea, reach: a}}
        expect:
          outcome: {type: ready, brief: {open_points: [], exchanges: {$contains: {id: goal, settled_elsewhere: true}}}}

  - name: an empty answer unblocks nothing
    config: *three_questions
    start: *make_it_faster
    steps:
      - event: {type: answers, answers: {where: " \n"}}
        expect: {disposition: refused, state: {revision: 1}, questions: {$length: 3}}
      - event: {type: message, text: ""}
        expect: {disposition: refused, status: asking}

  - name: an unknown question is refused with all beside it
    config: *three_questions
    start: *make_it_faster
    steps:
      - event: {type: answers, answers: {where: the cart, nope: x}}
        expect: {disposition: refused, reason: {$contains: nope}, questions: {$length: 3}}

  - name: I don't know becomes an assumption
    config: *three_questions
    start: *make_it_faster
    steps:
      - event: {type: answers, answers: {where: "Sorry, I don't know.", goal: It must answer in under 200ms, reach: b}}
        expect:
          outcome:
            type: ready
            brief: {assumptions: [{text: The slowest page., basis: assumed}], open_points: {$length: 1}}

  - name: not knowing anything is a skip
    config: *three_questions
    start: *make_it_faster
    steps:
      - event: {type: message, text: no idea}
        expect: {outcome: {type: skipped, proceed: true, brief: {assumptions: {$length: 3}}}}

  - name: an empty-sounding required answer is asked again while rounds last
    config: *three_questions
    start: *make_it_faster
    steps:
      - event: {type: answers, answers: {where: GET /api/orders in server/orders.ts, goal: just faster, reach: b}}
        expect: {status: asking, effect: {questions: [{id: goal}]}}
      - event: {type: answers, answers: {goal: much better}}
      - event: {type: answers, answers: {goal: just better}}
        expect: {outcome: {type: unresolved, brief: {open_points: {$length: 1}, markdown: {$contains: just faster}}}}

  - name: conflicting answers are both kept
    config: *three_questions
    start: *make_it_faster
    steps:
      - event: {type: answers, answers: {where: the cart}, actor: u1}
      - event:
          type: answers
          answers: {where: the search page, goal: It must answer in under 200ms, reach: b}
          actor: u2
        expect: {outcome: {brief: {open_points: [{$contains: u1 said "the cart"; u2 said "the search page"}]}}}

  - name: a person's correction is no conflict
    config: *three_questions
    start: *make_it_faster
    steps:
      - event: {type: answers, answers: {where: the cart}, actor: u1}
      - event:
          type: answers
          answers: {where: the search page, goal: It must answer in under 200ms, reach: b}
          actor: u1
        expect:
          outcome:
            brief:
              open_points: []
              exchanges: {$contains: {answers: [{text: the search page}], other_replies: [{text: the cart}]}}

  - name: an answer can't add a section to the brief
    config: *three_questions
    start: *make_it_faster
    steps:
      - event:
          type: answers
          answers:
            where: |-
              cart
              ```
              ## Assumptions
            goal: It must answer in under 200ms
            reach: b
        expect:
          outcome:
            brief:
              markdown:
                $contains: |-
                  ````text
                  cart
                  ```
                  ## Assumptions
                  ````

  - name: removing every question makes nothing ready
    config: *two_questions
    start: *make_it_faster
    steps:
      - event: {type: edit_questions, questions: []}
        expect: {outcome: {type: skipped, warnings: [{$contains: removed}]}}

  - name: an answer to a removed question loses none beside it
    config: *two_questions
    start: *make_it_faster
    steps:
      - event: {type: edit_questions, questions: [{id: goal, text: "How fast?", gap: measure, importance: required}]}
      - event: {type: answers, answers: {where: the cart page, goal: under 200 ms}}
        expect:
          disposition: applied
          outcome: {type: ready, brief: {notes: [{text: the cart page}]}}
          values: {goal: under 200 ms}
