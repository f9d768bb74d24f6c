shared:
  one_agent: &one_agent {analyst: agent, agents: [{id: a, name: Planner}]}
  add_export: &add_export {flow: clarify, opening: {text: add export}, id: c, now: 1000}
  agents: &agents
    - {id: z, name: Zeta}
    - {id: b, name: beta, model: m, tools: [Read, "Bash(git log:*)"], disallowed_tools: [Write]}
    - {id: a, name: Alpha, active: false}
    - {id: r, name: Aardvark, type: review}
  four_agents: &four_agents {analyst: agent, agents: *agents}
  auto_pause: &auto_pause {analyst: agent, agents: *agents, pause: auto}
  zeta_by_default: &zeta_by_default {analyst: agent, agents: *agents, default_agent: z}

cases:
  - name: the first active planning agent by name explores
    config: *four_agents
    start: {flow: clarify, opening: {text: add export, repository: "/repo"}, id: c, now: 1000}
    expect:
      status: calling_model
      effect:
        type: call_model
        artifact: outcome
        repository: "/repo"
        agent: {id: b, tools: [Read, "Bash(git log:*)"], disallowed_tools: [Write]}
      phase: exploring
      audit: [{event: started}, {event: agent_loaded, agent_id: b, agent_name: beta}, {event: exploring}]
    steps: []

  - name: the default comes first, with read-only tools
    config: *zeta_by_default
    start: *add_export
    expect:
      status: calling_model
      effect: {type: call_model, artifact: outcome, agent: {id: z, tools: [Read, Grep, Glob], permission_mode: dontAsk}}
    steps: []

  - name: the given one comes before that
    config: *zeta_by_default
    start: {flow: clarify, opening: {text: add export, agent: r}, id: c, now: 1000}
    expect: {status: calling_model, effect: {type: call_model, artifact: outcome, agent: {id: r}}}
    steps: []

  - name: a deleted one falls back with a warning
    config: *zeta_by_default
    start: {flow: clarify, opening: {text: add export, agent: gone}, id: c, now: 1000}
    expect: {status: calling_model, effect: {type: call_model, artifact: outcome, agent: {id: z}}}
    steps:
      - event:
          type: model_reply
          text: |-
            SKIP_CLARIFICATION
            Reason: docs/export.md has it all.
        expect:
          status: done
          outcome: {type: ready, proceed: true, warnings: [{$contains: gone}], agent: {reason: {$contains: export.md}}}

  - name: with no agent it fails clearly
    call: start
    args: {flow: clarify, opening: {text: x, analyst: agent}, id: c, now: 1}
    error: {kind: invalid_config, message: planning agent}

  - name: it asks, and refines the answers
    config: *four_agents
    start: *add_export
    steps:
      - event:
          type: model_reply
          text: |-
            QUESTIONS_FOR_USER
            1. Which format?
            2. Who may export?
        expect: {questions: [{text: "Which format?"}, {text: "Who may export?"}]}
      - event: {type: message, text: "1. CSV 2. admins"}
        expect: {phase: refining, status: calling_model, effect: {type: call_model, artifact: clarify, agent: {id: b}}}
      - event:
          type: model_reply
          text: >-
            {"clarified_requirements": "Print one JSON object a line.", "ready_for_analysis": true,
            "remaining_questions": []}
        expect:
          status: done
          outcome: {type: ready, proceed: true}
          audit: {$contains: {event: completed, agent_name: beta, outcome: ready}}

  - name: unreadable output is asked for again
    config: *four_agents
    start: *add_export
    steps:
      - event: {type: model_reply, text: I looked around.}
        expect: {phase: generating_questions, raw_reply: I looked around.}

  - name: the person edits the questions
    config: *four_agents
    start: *add_export
    steps:
      - event:
          type: model_reply
          text: |-
            QUESTIONS_FOR_USER
            1. Which format?
            2. Who may export?
      - event: {type: edit_questions, questions: [{id: size, question: "How many rows?"}, {id: "", text: "By when?"}]}
        expect:
          effect: {id: "c:3", questions: [{id: size, text: "How many rows?"}, {id: q2}]}
          counts: {rounds: 1}
          audit: [{event: questions_edited}]
      - event: {type: edit_questions, questions: [{id: q2, text: "By which day?"}]}
      - event: {type: answers, answers: {size: "900"}}
        expect: {disposition: stale}
      - event: {type: edit_questions, questions: [{id: x, text: " "}]}
        expect: {disposition: refused}

  - name: a rerun keeps the questions
    config: *four_agents
    start: *add_export
    steps:
      - event:
          type: model_reply
          text: |-
            QUESTIONS_FOR_USER
            1. Which format?
            2. Who may export?
      - event: {type: retry, guidance: ask about limits}
        expect:
          status: calling_model
          effect: {type: call_model, artifact: outcome, prompt: {text: {$contains: ask about limits}}}
      - event:
          type: model_reply
          text: |-
            QUESTIONS_FOR_USER
            1. Which format?
            2. How many rows?
        expect:
          questions: [{text: "Which format?"}, {text: "Who may export?"}, {text: "How many rows?"}]
          counts: {rounds: 1}

  - name: or replaces them
    config: *four_agents
    start: *add_export
    steps:
      - event:
          type: model_reply
          text: |-
            QUESTIONS_FOR_USER
            1. Which format?
            2. Who may export?
      - event: {type: retry, keep_questions: false}
      - event:
          type: model_reply
          text: |-
            QUESTIONS_FOR_USER
            1. How many rows?
        expect: {questions: [{text: "How many rows?"}], counts: {rounds: 1}}

  - name: the person skips
    config: *four_agents
    start: *add_export
    steps:
      - event:
          type: model_reply
          text: |-
            QUESTIONS_FOR_USER
            1. Which format?
            2. Who may export?
      - event: {type: skip}
        expect: {status: done, outcome: {type: skipped, proceed: true, brief: {assumptions: {$length: 2}}}}

  - name: a timeout proceeds
    config: *four_agents
    start: *add_export
    steps:
      - event:
          type: model_reply
          text: |-
            QUESTIONS_FOR_USER
            1. Which format?
            2. Who may export?
      - event: {type: delivered}
      - event: {type: tick}
        now: 172800000
        expect: {status: done, outcome: {type: timed_out, proceed: true}}

  - name: "pause: auto waits for resume"
    config: *auto_pause
    start: *add_export
    steps:
      - event:
          type: model_reply
          text: |-
            SKIP_CLARIFICATION
            Reason: docs/export.md has it all.
        expect:
          status: paused
          outcome: null
          pause: {reason: review, result: {type: ready, proceed: false, brief: {request: add export}}}
      - event: {type: message, text: only CSV}
        expect: {status: paused}
      - event: {type: resume}
        expect:
          status: done
          outcome: {type: ready, proceed: true, brief: {notes: [{text: only CSV}]}}
          audit: [{event: resumed}, {event: completed}]

  - name: a paused result can be run again or cancelled
    config: *auto_pause
    start: *add_export
    steps:
      - event:
          type: model_reply
          text: |-
            SKIP_CLARIFICATION
            Reason: docs/export.md has it all.
      - event: {type: retry}
        expect: {status: calling_model, effect: {type: call_model, artifact: outcome}, pause: null}
      - event:
          type: model_reply
          text: |-
            SKIP_CLARIFICATION
            Reason: docs/export.md has it all.
      - event: {type: cancel}
        expect: {status: done, outcome: {type: cancelled, proceed: false}}

  - name: answers that come during a rerun are refined
    config: *one_agent
    start: *add_export
    steps:
      - event:
          type: model_reply
          text: |-
            QUESTIONS_FOR_USER
            1. Which format?
            2. Who may export?
      - event: {type: retry}
      - event: {type: answers, answers: {"Which format?": CSV, "Who may export?": admins}}
      - event:
          type: model_reply
          text: |-
            QUESTIONS_FOR_USER
            1. Which format?
            2. Who may export?
        expect: {status: calling_model, phase: refining}

  - name: a failed rerun stays in its round, and within the limit of questions
    config: {analyst: agent, agents: [{id: a, name: Planner}], max_rounds: 1}
    start: {flow: clarify, opening: {text: make it faster}, id: c, now: 1000}
    steps:
      - event:
          type: model_reply
          text: |-
            QUESTIONS_FOR_USER
            1. Which page?
            2. Which browser?
            3. Which account?
            4. Which region?
            5. Which release?
            6. Which device?
            7. Which network?
      - event: {type: retry}
      - event: {type: model_failure, error: "no", status: 401}
        expect: {status: asking, questions: {$length: 8}, counts: {rounds: 1}}

  - name: removing the last open question has the answers refined
    config: *one_agent
    start: *add_export
    steps:
      - event:
          type: model_reply
          text: |-
            QUESTIONS_FOR_USER
            1. Which format?
            2. Who may export?
      - event: {type: message, text: "1. CSV"}
      - event: {type: edit_questions, questions: []}
        expect: {status: calling_model, phase: refining}
