shared:
  intake_analyst: &intake_analyst {analyst: intake}
  make_it_faster: &make_it_faster {flow: clarify, opening: {text: make it faster}, id: c, now: 1000}
  questions: &questions
    - {id: where, text: "Where?", gap: target, importance: required}
    - {id: goal, text: "How fast?", gap: measure, importance: required}
  blocking_reply: &blocking_reply |-
    detected_scope: feature_addition
    initial_questions:
      - question: Which fields?
        priority: blocking
      - question: In what order?
        priority: blocking
  two_questions: &two_questions {replace_questions: true, questions: *questions}

cases:
  - name: another round keeps the request and its answers, and asks only the rest
    config: *two_questions
    start: *make_it_faster
    steps:
      - event: {type: answers, answers: {where: the cart page}}
      - event: {type: skip}
      - again: {text: ""}
        expect: {status: asking, questions: [{id: goal}], values: {where: the cart page}}
      - event: {type: answers, answers: {goal: under 200 ms}}
        expect: {outcome: {type: ready, brief: {request: make it faster, assumptions: [], open_points: []}}}

  - name: the round count carries over
    config: {replace_questions: true, questions: *questions, max_rounds: 2}
    start: *make_it_faster
    steps:
      - event: {type: skip}
      - again: {text: ""}
        expect: {status: asking}
      - event: {type: skip}
      - again: {text: ""}
        expect: {outcome: {type: unresolved, proceed: false}}

  - name: a waiting conversation can't be taken further
    config: *two_questions
    start: *make_it_faster
    steps:
      - again: {text: ""}
        error: {kind: invalid_argument, message: finished}

  - name: an agent gets another round only by force
    config: *two_questions
    start: *make_it_faster
    steps:
      - event: {type: skip}
      - again: {text: "", source: agent}
        expect: {status: done}
      - again: {text: "", source: agent, force: true}
        expect: {status: asking}

  - name: a blocking question that timed out is asked again
    config: *intake_analyst
    start:
      flow: clarify
      opening: {text: Add a --json flag to the list command that prints one object per line}
      id: c
      now: 1000
    steps:
      - event: {type: model_reply, text: *blocking_reply}
      - event: {type: answers, answers: {q1: id and name}}
      - event: {type: tick}
        now: 172800000
        expect: {outcome: {type: timed_out, proceed: false}}
      - again: {text: ""}
      - event: {type: model_reply, text: *blocking_reply}
        expect: {status: asking, questions: [{id: q2}], counts: {rounds: 2}}

  - name: so it is for a reworded request, if the model still asks it
    config: *intake_analyst
    start:
      flow: clarify
      opening: {text: Add a --json flag to the list command that prints one object per line}
      id: c
      now: 1000
    steps:
      - event: {type: model_reply, text: *blocking_reply}
      - event: {type: skip}
      - again: {text: "Add a --json flag to the list command that prints one object per line, to stdout"}
      - event: {type: model_reply, text: *blocking_reply}
        expect: {status: asking, questions: [{id: q1}, {id: q2}]}

  - name: an agent's questions after a removed one still count as a round
    config: {analyst: agent, agents: [{id: a, name: Planner}], max_rounds: 1}
    start: {flow: clarify, opening: {text: add export}, id: c, now: 1000}
    steps:
      - event:
          type: model_reply
          text: |-
            QUESTIONS_FOR_USER
            1. Which format?
            2. Who may export?
      - event: {type: retry, keep_questions: false}
      - event: {type: skip}
      - again: {text: ""}
      - event:
          type: model_reply
          text: |-
            QUESTIONS_FOR_USER
            1. Which format?
            2. Who may export?
        expect: {outcome: {type: unresolved}}
