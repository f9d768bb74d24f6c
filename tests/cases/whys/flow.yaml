shared:
  wait_on_failure: &wait_on_failure {on_model_failure: wait}
  two_whys: &two_whys |
    5 Whys:
    1. The cart loads every product.
    2. The query has no limit.
  try_again: &try_again {flow: whys, opening: {text: try again}, id: c, now: 1000}
  slow_cart: &slow_cart {flow: whys, opening: {text: The cart takes 9 s to open}, id: c, now: 1000}
  slow_cart_since_monday: &slow_cart_since_monday
    flow: whys
    opening:
      text: |-
        The cart takes 9 s to open
        Since Monday.
    id: c
    now: 1000
  five_whys: &five_whys |
    5 Whys:
    1. The cart loads every product.
    2. The query has no limit.
    3. Paging was never added.
    4. Carts used to be small.
    5. Wholesale came later.

cases:
  - name: five whys make a backlog item, titled by the first line
    start:
      flow: whys
      opening:
        text: |-
          The cart takes 9 s to open
          Since Monday.
        declared_type: defect
      id: c
      now: 1000
    expect: {status: calling_model, effect: {type: call_model, artifact: whys}}
    steps:
      - event: {type: model_reply, text: *five_whys}
        expect:
          status: done
          outcome:
            type: ready
            proceed: true
            warnings: []
            whys: {title: The cart takes 9 s to open, classification: defect, whys: {$length: 5}}
            backlog_item: {$contains: Wholesale came later.}

  - name: a deeper retry is kept, and loses no field
    start:
      flow: whys
      opening:
        text: |-
          The cart takes 9 s to open
          Since Monday.
        declared_type: defect
      id: c
      now: 1000
    steps:
      - event:
          type: model_reply
          text: |-
            Title: Page the cart
            Classification: feature - new
            5 Whys:
            1. The cart loads every product.
            2. The query has no limit.
            3. Paging was never added.
            Root Need: A quick cart.
        expect:
          status: calling_model
          effect: {type: call_model, artifact: whys, prompt: {text: {$contains: "3 of 5"}}}
          counts: {parse_retries: 1}
      - event: {type: model_reply, text: *five_whys}
        expect:
          status: done
          outcome:
            type: ready
            proceed: true
            whys: {title: Page the cart, classification: feature, root_need: A quick cart., whys: {$length: 5}}

  - name: a retry that is no deeper is dropped, and depth blocks nothing
    start: *slow_cart_since_monday
    steps:
      - event:
          type: model_reply
          text: |
            Title: First
            5 Whys:
            1. The cart loads every product.
            2. The query has no limit.
            3. Paging was never added.
      - event:
          type: model_reply
          text: |
            Title: Second
            5 Whys:
            1. The cart loads every product.
            2. The query has no limit.
            3. Paging was never added.
        expect:
          status: done
          outcome: {type: ready, proceed: true, warnings: [{$contains: "3 of 5"}], whys: {title: First}}

  - name: an unreadable retry loses nothing
    start: *slow_cart_since_monday
    steps:
      - event: {type: model_reply, text: *two_whys}
      - event: {type: model_reply, text: ""}
        expect: {status: done, outcome: {type: ready, proceed: true, whys: {whys: {$length: 2}}}}

  - name: nor does a failed one
    config: *wait_on_failure
    start: *slow_cart_since_monday
    steps:
      - event: {type: model_reply, text: *two_whys}
      - event: {type: model_failure, error: overloaded, status: 400}
        expect: {status: done, outcome: {type: ready, proceed: true, whys: {whys: {$length: 2}}}}

  - name: a request with no content gets questions first
    start: *try_again
    expect: {status: asking}
    steps:
      - event: {type: retry}
        expect: {disposition: refused, status: asking}
      - event: {type: message, text: the cart page hangs after adding a coupon}
        expect: {status: calling_model, effect: {type: call_model, artifact: whys, prompt: {text: {$contains: coupon}}}}
      - event: {type: model_reply, text: *five_whys}
        expect: {status: done, outcome: {type: ready, proceed: true, backlog_item: {$contains: coupon}}}

  - name: answers with no content leave it unresolved
    start: *try_again
    steps:
      - event: {type: message, text: no idea}
        expect: {status: done, outcome: {type: unresolved, proceed: false, backlog_item: null}}

  - name: a low clarity gets questions, not a retry
    start: *slow_cart_since_monday
    steps:
      - event:
          type: model_reply
          text: |
            Clarity: 2/5
            5 Whys:
            1. The cart loads every product.
            2. The query has no limit.
        expect: {status: asking, counts: {parse_retries: 0}}
      - event: {type: skip}
        expect: {status: done, outcome: {type: skipped, proceed: true, whys: {whys: {$length: 2}}}}

  - name: a low clarity in the retry does too
    start: *slow_cart_since_monday
    steps:
      - event: {type: model_reply, text: *two_whys}
      - event:
          type: model_reply
          text: |
            Clarity: 1
            5 Whys:
            1. The cart loads every product.
            2. The query has no limit.
            3. Paging was never added.
            4. Carts used to be small.
            5. Wholesale came later.
        expect: {status: asking}

  - name: silence stops it
    start: *try_again
    steps:
      - event: {type: delivered}
      - event: {type: tick}
        now: 172800000
        expect: {status: done, outcome: {type: timed_out, proceed: false}}

  - name: it has no fallback, and keeps the request
    start: *slow_cart_since_monday
    steps:
      - event: {type: model_failure, error: overloaded, status: 401}
        expect:
          status: done
          outcome:
            type: failed
            proceed: false
            request: |-
              The cart takes 9 s to open
              Since Monday.
            backlog_item: null

  - name: it can wait for the model
    config: *wait_on_failure
    start: *slow_cart_since_monday
    steps:
      - event: {type: model_failure, error: overloaded, status: 401}
        expect: {status: paused}
      - event: {type: retry}
        expect: {status: calling_model, effect: {type: call_model, artifact: whys}}
      - event: {type: cancel}
        expect: {status: done, outcome: {type: cancelled, proceed: false}}

  - name: Clarigate's own notice is no request
    start:
      flow: whys
      opening: {text: "> bot: This request can’t be started yet. \"it\" doesn't say what it refers to."}
      id: c
      now: 1000
    expect: {status: done, outcome: {type: cancelled, proceed: false, warnings: [{$contains: Clarigate}]}}
    steps: []

  - name: feedback with no content does not get past the questions
    start: {flow: whys, opening: {text: try again, feedback: try again}, id: c, now: 1000}
    expect: {status: asking}

  - name: nor does an empty answer
    start: *try_again
    steps:
      - event: {type: message, text: that one}
        expect: {status: asking}
      - event: {type: message, text: that one}
      - event: {type: message, text: that one}
        expect: {outcome: {type: unresolved}}

  - name: a retry's guidance reaches the model
    config: *wait_on_failure
    start: *slow_cart
    steps:
      - event: {type: model_failure, error: "no", status: 401}
      - event: {type: retry, guidance: only wholesale carts}
        expect: {effect: {prompt: {text: {$contains: only wholesale carts}}}}

  - name: a skip of other questions is stale
    start: *try_again
    steps:
      - event: {type: skip, in_reply_to: "c:0"}
        expect: {disposition: stale, status: asking}

  - name: six whys need no warning
    start: *slow_cart
    steps:
      - event:
          type: model_reply
          text: |
            5 Whys:
            1. The cart loads every product.
            2. The query has no limit.
            3. Paging was never added.
            4. Carts used to be small.
            5. Wholesale came later.
            6. Sales asked for it.
        expect: {outcome: {type: ready, warnings: []}}

  - name: an unreadable retry is logged and stays available
    start: *slow_cart
    steps:
      - event: {type: model_reply, text: *two_whys}
      - event: {type: model_reply, text: Lovely weather.}
        expect: {raw_reply: Lovely weather., audit: [{event: error}, {event: completed}]}
