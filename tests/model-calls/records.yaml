# What `extract` does with a model's replies and errors. Each driver runs these, in both languages.
#
# The model plays its `script` in order: it `returns` a value, `throws` an error with those fields, or `hangs`.
# In `expect`, `calls` are the calls that it got, `parsed` is the result, and `thrown` is what reached the host.

schema: {required: [lines], properties: {lines: {type: integer}}}

shared:
  good: &good {returns: "lines: 7\n"}
  bad: &bad {returns: "lines: several\n"}

cases:
  - name: a good reply takes one call
    script: [*good]
    expect:
      parsed: {ok: true, value: {lines: 7}}
      calls: [{prompt: {$contains: Count the lines}, schema: {required: [lines]}, cut_offs: 0}]

  - name: a retry has the bad reply, and all that the first prompt had
    options: {context: A shop.}
    script: [*bad, *good]
    expect:
      parsed: {ok: true}
      calls: [{prompt: {$contains: A shop.}}, {prompt: {$contains: A shop., $lacks: Write the JSON for}}]

  - name: the last problems come back when the retries are spent
    config: {parse_retries: 1}
    script: [*bad, *bad]
    expect:
      parsed: {ok: false, problems: [{path: lines}]}
      calls: [{}, {prompt: {$contains: "lines: several"}}]

  - name: a reply that was cut off earns more tokens
    script: [{returns: {text: '{"lin', stop: max_tokens}}, *good]
    expect: {parsed: {ok: true}, calls: [{cut_offs: 0}, {cut_offs: 1}]}

  - name: a refusal is final
    script: [{returns: {text: "No.", stop: refusal}}]
    expect: {parsed: {problems: [{code: refused}]}, calls: {$length: 1}}

  - name: strict asks again for what it could have repaired
    options: {strict: true}
    script: [{returns: "Lines: 7\n"}, *good]
    expect: {parsed: {ok: true, repairs: []}, calls: {$length: 2}}

  - name: a failure that may pass is tried again
    script: [{throws: {status: 503}}, *good]
    expect: {parsed: {ok: true}, calls: {$length: 2}}

  - name: a final failure is thrown as it came
    script: [*bad, {throws: {status: 401}}]
    expect: {thrown: Not now, calls: {$length: 2}}

  - name: so is the failure of the last attempt
    config: {model_attempts: 1}
    script: [{throws: {status: 503}}]
    expect: {thrown: Not now, calls: {$length: 1}}

  - name: a model that hangs is left behind
    config: {model_attempts: 1, model_timeout_seconds: 1}
    script: [{hangs: true}]
    expect: {thrown: the model did not reply in time}

  - name: an unknown option is refused before any call
    options: {contxt: A shop.}
    script: []
    expect: {thrown: {$contains: contxt}, calls: []}
