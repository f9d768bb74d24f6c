# Records of a host's own schema. The replies are model-written.

shared:
  review: &review
    type: object
    required: [title, verdict]
    properties:
      title: {type: string}
      verdict: {enum: [approve, request_changes]}
      python: {type: string}
      urgent: {type: boolean, default: false}
      lines: {type: array, items: {type: integer, minimum: 1}}

cases:
  - name: the schema types each value from its text, and fills in defaults
    call: parse_record
    args:
      schema: *review
      reply: |-
        Sure!
        title: fix #42
        Verdict: Request Changes
        python: 3.10
    expect:
      ok: true
      value: {title: "fix #42", verdict: request_changes, python: "3.10", urgent: false}
      repairs: {$contains: {code: spelling}}
      retry_prompt: null

  - name: loose JSON among prose
    call: parse_record
    args:
      schema: *review
      reply: "Here it is: {'title': 'Paging 🐢', 'verdict': 'approve', 'lines': ['7', 9,],} Anything else?"
    expect: {ok: true, value: {title: Paging 🐢, verdict: approve, lines: [7, 9]}}

  - name: a schema may be YAML text, and describe a list
    call: parse_record
    args:
      schema: "items: {type: string}"
      reply: |
        - No
        - 1.10
    expect: {ok: true, value: ["No", "1.10"]}

  - name: a key named as one of an object's own stays a key
    call: parse_record
    args:
      schema: {additionalProperties: {type: integer}}
      reply: '{"__proto__": 1, "constructor": 2}'
    expect: {ok: true, value: {__proto__: 1, constructor: 2}}

  - name: a problem has its path, and the retry prompt repeats the request
    call: parse_record
    args: {schema: *review, reply: '{"title": "Paging", "verdict": "approve", "lines": [3, 0]}', request: the diff}
    expect:
      ok: false
      problems: [{code: invalid, path: "lines[1]"}]
      retry_prompt: {$contains: "<request>\nthe diff\n"}

  - name: the stop reason tells of a cut
    call: parse_record
    args: {schema: *review, reply: "verdict: approve\ntitle: Pag", stop: max_tokens}
    expect: {ok: false, problems: {$contains: {code: truncated}}}

  - name: strict refuses what needs a repair
    call: parse_record
    args: {schema: *review, reply: "title: Paging\nverdict: Approve\n", strict: true}
    expect: {ok: false, problems: [{code: spelling}]}

  - name: a keyword that is not enforced is named
    call: parse_record
    args: {schema: {properties: {a: {not: {}}}}, reply: "a: 1"}
    error: {kind: invalid_argument, message: "#/properties/a: `not` is not supported"}

  - name: an unknown option is named
    call: parse_record
    args: {schema: *review, reply: "", request_id: R-1}
    error: {kind: invalid_argument, message: request_id}

  - name: the prompt describes each field, and keeps the schema
    call: prompt_record
    args: {schema: *review, input: {request: the diff}}
    expect:
      text: {$contains: '- "verdict": "approve" or "request_changes".'}
      schema: *review

  - name: the prompt takes a schema as text, and the options of the others
    call: prompt_record
    args: {schema: "items: {type: string}", input: {request: the diff, context: A shop.}}
    expect: {text: {$contains: A shop.}, schema: {items: {type: string}}}

  - name: a prompt needs the schema of an object or a list
    call: prompt_record
    args: {schema: {type: string}, input: {request: the diff}}
    error: {kind: invalid_argument, message: an object or a list}
