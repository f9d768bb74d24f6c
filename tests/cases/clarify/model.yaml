shared:
  intake_analyst: &intake_analyst {analyst: intake}
  wait_on_failure: &wait_on_failure {analyst: intake, on_model_failure: wait}
  add_json_flag: &add_json_flag
    flow: clarify
    opening: {text: Add a --json flag to the list command that prints one object per line}
    id: c
    now: 1000
  blocking_reply: &blocking_reply >-
    {"request_id": "x", "detected_scope": "feature_addition", "priority": "high", "keywords": ["list"],
    "initial_questions": [{"question": "Which fields?", "priority": "blocking"}, {"question": "Any colour?",
    "priority": "optional"}]}

cases:
  - name: transient failures back off, three attempts in all
    config: *intake_analyst
    start: *add_json_flag
    steps:
      - event: {type: model_failure, error: overloaded, status: 503}
        expect: {status: backing_off, effect: null, deadline: 2000}
      - event: {type: tick}
        now: 2000
        expect: {effect: {id: "c:2"}, counts: {transport_retries: 1}}
      - event: {type: model_failure, error: overloaded}
        expect: {deadline: 4000}
      - event: {type: tick}
        now: 4000
      - event: {type: model_failure, error: overloaded}
        expect:
          status: done
          outcome: {type: ready, proceed: true, warnings: [{$contains: built-in analyst}]}
          counts: {transport_retries: 2, parse_retries: 0}

  - name: a retry-after is honoured
    config: *intake_analyst
    start: *add_json_flag
    steps:
      - event: {type: model_failure, error: overloaded, status: 429, retry_after_ms: 30000}
        expect: {deadline: 31000}
      - event: {type: tick}
        now: 30999
        expect: {disposition: stale}

  - name: a permanent failure falls back at once
    config: *intake_analyst
    start: {flow: clarify, opening: {text: make it faster}, id: c, now: 1000}
    steps:
      - event: {type: model_failure, error: overloaded, status: 401}
        expect: {status: asking, questions: {$contains: {gap: measure}}}

  - name: a slow attempt times out, and its reply is stale
    config: *intake_analyst
    start: *add_json_flag
    steps:
      - event: {type: tick}
        now: 121000
        expect: {status: backing_off, audit: [{event: error}]}
      - event: {type: tick}
        now: 122000
      - event: {type: model_reply, text: *blocking_reply, in_reply_to: "c:1"}
        expect: {disposition: stale, effect: {id: "c:2"}}

  - name: an unreadable reply gets a retry prompt
    config: *intake_analyst
    start: *add_json_flag
    steps:
      - event: {type: model_reply, text: Nice weather.}
        expect:
          status: calling_model
          effect: {type: call_model, artifact: intake, prompt: {text: {$contains: Nice weather.}}}
          raw_reply: Nice weather.
          counts: {parse_retries: 1, transport_retries: 0}
      - event: {type: model_reply, text: *blocking_reply}
        expect: {status: asking, raw_reply: null}

  - name: unreadable replies run out, and stay available
    config: *intake_analyst
    start: *add_json_flag
    steps:
      - event: {type: model_reply, text: a}
      - event: {type: model_reply, text: b}
      - event: {type: model_reply, text: Nice weather.}
        expect: {status: done, outcome: {type: ready, proceed: true}, raw_reply: Nice weather.}

  - name: a truncated reply is not taken
    config: *intake_analyst
    start: *add_json_flag
    steps:
      - event: {type: model_reply, text: *blocking_reply, stop: max_tokens}
        expect: {status: calling_model, effect: {type: call_model, artifact: intake, cut_offs: 1}}

  - name: cut-off replies are counted across a backoff, also those that were all thinking
    config: {analyst: intake, parse_retries: 3}
    start: *add_json_flag
    steps:
      - event: {type: model_reply, text: "", stop: max_tokens}
        expect: {effect: {cut_offs: 1}}
      - event: {type: model_reply, text: Nice weather., stop: end_turn}
        expect: {effect: {cut_offs: 1}}
      - event: {type: model_failure, error: overloaded}
      - event: {type: tick}
        now: 100000
        expect: {effect: {cut_offs: 1}}
      - event: {type: model_reply, text: *blocking_reply, stop: model_length}
        now: 100000
        expect: {effect: {cut_offs: 2}}

  - name: a compatible server's word for the end is understood
    config: *intake_analyst
    start: *add_json_flag
    steps:
      - event: {type: model_reply, text: *blocking_reply, stop: eos}
        expect: {status: asking}

  - name: a stream that breaks off is tried again, unless its error is one that lasts
    config: *intake_analyst
    start: *add_json_flag
    steps:
      - event: {type: model_failure, error: overloaded_error, status: 200}
        expect: {status: backing_off}
      - event: {type: tick}
        now: 100000
      - event: {type: model_failure, error: "invalid_request_error: the prompt is too long", status: 200}
        now: 100000
        expect: {status: done}

  - name: an account without credit is not tried again
    config: *intake_analyst
    start: *add_json_flag
    steps:
      - event: {type: model_failure, error: Check your plan (insufficient_quota), status: 429}
        expect: {status: done, counts: {transport_retries: 0}}

  - name: a refusal is not retried
    config: *intake_analyst
    start: *add_json_flag
    steps:
      - event: {type: model_reply, text: No., stop: refusal}
        expect: {status: done, outcome: {type: ready, proceed: true, warnings: [{$contains: refused}]}}

  - name: a failure while refining keeps the answers
    config: *intake_analyst
    start: *add_json_flag
    steps:
      - event: {type: model_reply, text: *blocking_reply}
      - event: {type: answers, answers: {q1: id and name}}
      - event: {type: model_failure, error: overloaded, status: 400}
        expect: {status: done, outcome: {type: ready, proceed: true, brief: {markdown: {$contains: id and name}}}}

  - name: wait pauses for a retry
    config: *wait_on_failure
    start: *add_json_flag
    steps:
      - event: {type: model_failure, error: overloaded, status: 401}
        expect:
          status: paused
          effect: {type: notify}
          outcome: null
          pause: {reason: model_failure, result: {proceed: false}}
      - event: {type: delivered}
        expect: {deadline: null}
      - event: {type: retry}
        expect: {status: calling_model, effect: {type: call_model, artifact: intake}}

  - name: or a skip
    config: *wait_on_failure
    start: {flow: clarify, opening: {text: make it faster}, id: c, now: 1000}
    steps:
      - event: {type: model_failure, error: overloaded, status: 401}
      - event: {type: skip}
        expect:
          status: done
          outcome: {type: skipped, proceed: true, brief: {assumptions: {$contains: {basis: assumed}}}}

  - name: cancel works during a call
    config: *intake_analyst
    start: *add_json_flag
    steps:
      - event: {type: cancel}
        expect: {status: done, outcome: {type: cancelled, proceed: false}}
      - event: {type: model_reply, text: *blocking_reply}
        expect: {disposition: stale}

  - name: cancel works while backing off
    config: *intake_analyst
    start: *add_json_flag
    steps:
      - event: {type: model_failure, error: overloaded}
      - event: {type: cancel}
        expect: {status: done, outcome: {type: cancelled, proceed: false}, deadline: null}

  - name: a delivery report does not close a call
    config: *intake_analyst
    start: *add_json_flag
    steps:
      - event: {type: delivered}
        expect: {disposition: stale, status: calling_model, effect: {type: call_model, artifact: intake}}

  - name: resume is refused when nothing is paused
    config: *intake_analyst
    start: *add_json_flag
    steps:
      - event: {type: resume}
        expect: {disposition: refused}

  - name: a provider's error reaches the host and not the brief
    config: *intake_analyst
    start: *add_json_flag
    steps:
      - event: {type: model_failure, error: tenant acme, status: 401}
        expect: {outcome: {warnings: [{$contains: tenant acme}], brief: {markdown: {$lacks: acme}}}}

  - name: nor the person
    config: *wait_on_failure
    start: *add_json_flag
    steps:
      - event: {type: model_failure, error: tenant acme, status: 401}
        expect: {status: paused, message: {$lacks: acme}}

  - name: a backoff is a minute at most
    config: {analyst: intake, model_attempts: 9}
    start: *add_json_flag
    steps:
      - event: {type: model_failure, error: busy}
      - event: {type: tick}
        now: 200000
      - event: {type: model_failure, error: busy}
      - event: {type: tick}
        now: 300000
      - event: {type: model_failure, error: busy}
      - event: {type: tick}
        now: 400000
      - event: {type: model_failure, error: busy}
      - event: {type: tick}
        now: 500000
      - event: {type: model_failure, error: busy}
      - event: {type: tick}
        now: 600000
      - event: {type: model_failure, error: busy}
      - event: {type: tick}
        now: 700000
      - event: {type: model_failure, error: busy}
        expect: {deadline: 760000}
