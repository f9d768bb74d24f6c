# What comes of one attempt at a model call. Every driver and store runs these, in both languages.
#
# The model reports one piece of text twice, then `returns` a value or `throws` an error with those fields.
# `repeat` makes the returned text or the error's message that many times as long. With `display_fails`,
# `on_progress` throws. In `expect`, `wait_ms` is the backoff, `error` is the audit's entry, `shown` counts the
# pieces that the display got, and `thrown` is what reached the host. The rest is the conversation's situation.

shared:
  whys: &whys |-
    5 Whys:
    1. The cart loads every product.
    2. The query has no limit.
    3. Paging was never added.
    4. Carts used to be small.
    5. Wholesale came later.
  failed: &failed {status: done, outcome: {type: failed}}

cases:
  - name: text is the reply
    returns: *whys
    expect: {outcome: {type: ready}, shown: 2, thrown: null}

  - name: a stop reason is passed on
    returns: {text: *whys, stop: refusal}
    expect: {outcome: {type: failed}, error: {$contains: refused}}

  - name: a reply past the size limit is a final failure
    returns: x
    repeat: 2000000
    expect: {outcome: {type: failed}, error: {$contains: too large}}

  - name: an error past the size limit is one too
    throws: {}
    repeat: 200000
    expect: {outcome: {type: failed}, error: {$contains: too large}}

  - name: what is no reply is the host's fault
    returns: {text: *whys, stop: 3}
    expect: {status: calling_model, thrown: {$contains: must return}}

  - name: a display that fails loses no reply, and is not called again
    returns: *whys
    display_fails: true
    expect: {outcome: {type: ready}, shown: 1, thrown: The display broke}

  - name: an error with no status may pass
    throws: {}
    expect: {wait_ms: 1000, error: {$contains: Not now, $lacks: (}}

  - name: a 401 is final
    throws: {status: 401}
    expect: *failed

  - name: the status may be in the response
    throws: {response: {status: 403}}
    expect: *failed

  - name: the status may be in the cause
    throws: {cause: {response: {status: 401}}}
    expect: *failed

  - name: a stream that breaks off after its 200 is tried again
    throws: {status: 200}
    expect: {wait_ms: 1000}

  - name: a status that is not HTTP's says nothing
    throws: {status: 1}
    expect: {wait_ms: 1000}

  - name: a 429 for want of credit is final
    throws: {status: 429, code: insufficient_quota}
    expect: {outcome: {type: failed}, error: {$contains: "Not now (429, insufficient_quota)"}}

  - name: without a status, the provider's code decides
    throws: {code: null, type: invalid_request_error}
    expect: *failed

  - name: the host may call a failure transient
    throws: {status: 400, transient: true}
    expect: {wait_ms: 1000}

  - name: the host may call a failure final
    throws: {status: 503, transient: false}
    expect: *failed

  - name: the host's own wait comes first, rounded up
    throws: {retry_after_ms: 4000.5, headers: {retry-after: "9"}}
    expect: {wait_ms: 4001}

  - name: Retry-After holds seconds, in any letter case
    throws: {status: 429, headers: {Retry-After: 7}}
    expect: {wait_ms: 7000}

  - name: milliseconds come before seconds
    throws: {headers: {retry-after-ms: "2500", retry-after: "3"}}
    expect: {wait_ms: 2500}

  - name: the headers may be in the response
    throws: {response: {status: 503, headers: {retry-after: "9"}}}
    expect: {wait_ms: 9000}

  - name: an empty response doesn't hide the headers
    throws: {response: null, headers: {retry-after: "9"}}
    expect: {wait_ms: 9000}

  - name: a wait that can't be read is ignored
    throws: {retry_after_ms: -5, headers: {retry-after-ms: inf, retry-after: soon}}
    expect: {wait_ms: 1000}

  - name: a wait beyond all clocks is ignored
    throws: {headers: {retry-after: "1e300"}}
    expect: {wait_ms: 1000}

  - name: a date in the past is ignored
    throws: {headers: {retry-after: "Thu, 01 Jan 2015 00:00:00 GMT"}}
    expect: {wait_ms: 1000}
