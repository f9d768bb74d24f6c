shared:
  intake_analyst: &intake_analyst {analyst: intake}
  request: &request Add a --json flag to the list command that prints one object per line
  clarified_reply: &clarified_reply >-
    {"clarified_requirements": "Print one JSON object a line.", "ready_for_analysis": true, "remaining_questions": []}
  add_json_flag: &add_json_flag {flow: clarify, opening: {text: *request}, id: c, now: 1000}
  blocking_reply: &blocking_reply >-
    {"request_id": "x", "detected_scope": "feature_addition", "priority": "high", "keywords": ["list"],
    "initial_questions": [{"question": "Which fields?", "priority": "blocking"}, {"question": "Any colour?",
    "priority": "optional"}]}

cases:
  - name: with no blocking question there is no second call
    config: *intake_analyst
    start: {flow: clarify, opening: {text: *request, context: A Go tool}, id: c, now: 1000}
    expect:
      status: calling_model
      effect: {type: call_model, artifact: intake, prompt: {text: {$contains: A Go tool}}, timeout_ms: 120000}
      deadline: 121000
    steps:
      - event:
          type: model_reply
          text: >-
            {"request_id": "x", "detected_scope": "feature_addition", "priority": "high", "keywords": ["list"],
            "initial_questions": [{"question": "Any colour?", "priority": "optional"}]}
        expect:
          status: done
          outcome:
            type: ready
            proceed: true
            intake: {request_id: REQ-19700101000001-12b48da898121c96, original_request: *request}
            clarified: {clarified_requirements: *request, ready_for_analysis: true, priority: high}

  - name: blocking questions are asked, then a model refines
    config: *intake_analyst
    start: *add_json_flag
    steps:
      - event: {type: model_reply, text: *blocking_reply}
        expect:
          status: asking
          phase: waiting
          deadline: null
          questions: [{id: q1, text: "Which fields?", importance: required}]
      - event: {type: answers, answers: {q1: id and name}}
        expect:
          status: calling_model
          effect: {type: call_model, artifact: clarify, prompt: {text: {$contains: id and name}}}
          phase: refining
      - event:
          type: model_reply
          text: >-
            {"clarified_requirements": "Print one JSON object a line.", "ready_for_analysis": false,
            "remaining_questions": []}
        expect:
          status: done
          outcome:
            type: ready
            proceed: true
            intake: {keywords: [list]}
            clarified: {ready_for_analysis: true, priority: high}
            brief: {requirements: Print one JSON object a line., markdown: {$contains: id and name}}
          counts: {rounds: 1, parse_retries: 0, transport_retries: 0}

  - name: answers given up front stand in for asking
    config: *intake_analyst
    start: {flow: clarify, opening: {text: *request, answers: {"Which fields?": id and name}}, id: c, now: 1000}
    steps:
      - event: {type: model_reply, text: *blocking_reply}
        expect:
          status: calling_model
          effect: {type: call_model, artifact: clarify, prompt: {text: {$contains: id and name}}}
      - event: {type: model_reply, text: *clarified_reply}
        expect: {status: done, outcome: {type: ready, proceed: true}, values: {q1: id and name}, counts: {rounds: 0}}

  - name: feedback that leaves a question open leads to asking it
    config: *intake_analyst
    start: {flow: clarify, opening: {text: *request, feedback: sort by date}, id: c, now: 1000}
    steps:
      - event: {type: model_reply, text: *blocking_reply}
        expect:
          status: calling_model
          effect: {type: call_model, artifact: clarify, prompt: {text: {$contains: sort by date}}}
      - event:
          type: model_reply
          text: >-
            {"clarified_requirements": "Print one JSON object a line.", "ready_for_analysis": true,
            "remaining_questions": [{"question": "Which fields?", "priority": "blocking"}]}
        expect: {status: asking, questions: [{id: q1}]}

  - name: feedback that covers the questions is enough
    config: *intake_analyst
    start: {flow: clarify, opening: {text: *request, feedback: print id and name}, id: c, now: 1000}
    steps:
      - event: {type: model_reply, text: *blocking_reply}
      - event: {type: model_reply, text: *clarified_reply}
        expect: {status: done, outcome: {type: ready, proceed: true, brief: {assumptions: []}}}

  - name: three rounds at most, whatever the model says of readiness
    config: *intake_analyst
    start: *add_json_flag
    steps:
      - event: {type: model_reply, text: *blocking_reply}
      - event: {type: answers, answers: {q1: id and name}}
      - event:
          type: model_reply
          text: >-
            {"clarified_requirements": "Print one JSON object a line.", "ready_for_analysis": true,
            "remaining_questions": [{"question": "Which order?", "priority": "blocking"}]}
        expect: {questions: [{text: "Which order?"}]}
      - event: {type: answers, answers: {q2: by date}}
      - event:
          type: model_reply
          text: >-
            {"clarified_requirements": "Print one JSON object a line.", "ready_for_analysis": true,
            "remaining_questions": [{"question": "Which encoding?", "priority": "blocking"}]}
      - event: {type: answers, answers: {q3: UTF-8}}
      - event:
          type: model_reply
          text: >-
            {"clarified_requirements": "Print one JSON object a line.", "ready_for_analysis": true,
            "remaining_questions": [{"question": "Which separator?", "priority": "blocking"}]}
        expect:
          status: done
          outcome:
            type: unresolved
            proceed: false
            clarified: {ready_for_analysis: false, remaining_questions: {$length: 1}}
          counts: {rounds: 3}

  - name: an answered question is not asked twice
    config: *intake_analyst
    start: *add_json_flag
    steps:
      - event: {type: model_reply, text: *blocking_reply}
      - event: {type: answers, answers: {q1: id and name}}
      - event:
          type: model_reply
          text: >-
            {"clarified_requirements": "Print one JSON object a line.", "ready_for_analysis": true,
            "remaining_questions": [{"question": "which fields", "priority": "blocking"}]}
        expect: {status: done, outcome: {type: ready, proceed: true, clarified: {remaining_questions: []}}}

  - name: an unanswered one is not either
    config: *intake_analyst
    start: *add_json_flag
    steps:
      - event: {type: model_reply, text: *blocking_reply}
      - event: {type: answers, answers: {q1: no idea}}
      - event:
          type: model_reply
          text: >-
            {"clarified_requirements": "Print one JSON object a line.", "ready_for_analysis": true,
            "remaining_questions": [{"question": "Which fields?", "priority": "blocking"}]}
        expect: {status: done, outcome: {type: unresolved, proceed: false}}

  - name: a vague request falls back on the built-in questions
    config: *intake_analyst
    start: {flow: clarify, opening: {text: make it faster}, id: c, now: 1000}
    steps:
      - event:
          type: model_reply
          text: >-
            {"request_id": "x", "detected_scope": "feature_addition", "priority": "high", "keywords": ["list"],
            "initial_questions": [{"question": "Any colour?", "priority": "optional"}]}
        expect: {status: asking, questions: {$contains: {gap: measure}}}

  - name: so does an unclear scope
    config: *intake_analyst
    start: *add_json_flag
    steps:
      - event:
          type: model_reply
          text: >-
            {"request_id": "x", "detected_scope": "unclear", "priority": "high", "keywords": ["list"],
            "initial_questions": []}
        expect: {status: asking}

  - name: a timeout stops
    config: *intake_analyst
    start: *add_json_flag
    steps:
      - event: {type: model_reply, text: *blocking_reply}
      - event: {type: delivered}
      - event: {type: tick}
        now: 172800000
        expect: {status: done, outcome: {type: timed_out, proceed: false}}

  - name: a message during a call is queued
    config: *intake_analyst
    start: *add_json_flag
    steps:
      - event: {type: message, text: keep the header row}
        expect: {status: calling_model, effect: {type: call_model, artifact: intake}, audit: [{event: message_queued}]}
      - event: {type: model_reply, text: *blocking_reply}
        expect: {status: asking}
      - event: {type: answers, answers: {q1: id}}
        expect:
          status: calling_model
          effect: {type: call_model, artifact: clarify, prompt: {text: {$contains: keep the header row}}}
      - event: {type: message, text: and sort by date}
      - event: {type: model_reply, text: *clarified_reply}
        expect:
          status: calling_model
          effect: {type: call_model, artifact: clarify, prompt: {text: {$contains: and sort by date}}}
      - event: {type: model_reply, text: *clarified_reply}
        expect: {status: done, outcome: {type: ready, proceed: true, brief: {notes: {$length: 2}}}}

  - name: an agent's task calls no model
    config: *intake_analyst
    start: {flow: clarify, opening: {text: make it faster, source: agent}, id: c, now: 1000}
    expect: {status: done, outcome: {type: ready, proceed: true}}
    steps: []

  - name: the stage can be turned off
    config: {analyst: intake, stages: {clarify: {enabled: false}}}
    start: *add_json_flag
    steps:
      - event: {type: model_reply, text: *blocking_reply}
        expect:
          status: done
          outcome: {type: skipped, proceed: true, intake: {priority: high}, brief: {assumptions: {$length: 1}}}

  - name: the second call can be forced
    config: {analyst: intake, stages: {clarify: {auto_skip_if_no_blocking_questions: false}}}
    start: *add_json_flag
    steps:
      - event:
          type: model_reply
          text: >-
            {"request_id": "x", "detected_scope": "feature_addition", "priority": "high", "keywords": ["list"],
            "initial_questions": []}
        expect: {status: calling_model, effect: {type: call_model, artifact: clarify}}

  - name: the stage's settings count
    config: {analyst: intake, stages: {clarify: {max_iterations: 1, escalation_mode: file, timeout_seconds: 60}}}
    start: *add_json_flag
    steps:
      - event: {type: model_reply, text: *blocking_reply}
        expect: {effect: {escalation_mode: file}}
      - event: {type: delivered}
        expect: {deadline: 61000}
      - event: {type: answers, answers: {q1: id}}
      - event:
          type: model_reply
          text: >-
            {"clarified_requirements": "Print one JSON object a line.", "ready_for_analysis": true,
            "remaining_questions": [{"question": "Which order?", "priority": "blocking"}]}
        expect: {status: done, outcome: {type: unresolved, proceed: false}}

  - name: an unknown stage key is named
    config: {stages: {clarify: {max_iteration: 1}}}
    call: assess
    args: {text: x}
    error: {kind: invalid_config, message: max_iteration}

  - name: a blocking question that nobody saw is asked, though the model drops it
    config: *intake_analyst
    start: {flow: clarify, opening: {text: *request, answers: {"Which fields?": id and name}}, id: c, now: 1000}
    steps:
      - event:
          type: model_reply
          text: |-
            detected_scope: feature_addition
            initial_questions:
              - question: Which fields?
                priority: blocking
              - question: In what order?
                priority: blocking
      - event:
          type: model_reply
          text: |-
            clarified_requirements: Print JSON lines.
            remaining_questions: []
            ready_for_analysis: true
        expect: {status: asking, questions: [{text: "In what order?"}]}

  - name: its questions may carry options, and faulty ones cost only themselves
    start: {flow: clarify, opening: {text: add export, analyst: intake}, id: c, now: 1000}
    steps:
      - event:
          type: model_reply
          text: |-
            {"detected_scope": "feature_addition", "initial_questions": [
              {"question": "In which format?", "priority": "blocking",
               "options": [{"label": "CSV", "recommended": true}, {"label": "Excel", "recommended": true}, "csv"]},
              {"question": "Who may export?", "priority": "blocking", "options": [{"description": "Admins"}]}]}
        expect:
          questions:
            - {type: radio, options: [{label: CSV, recommended: true}, {label: Excel, recommended: false}]}
            - {type: text, options: []}
      - event: {type: message, text: 1b}
        expect: {values: {q1: Excel}}
