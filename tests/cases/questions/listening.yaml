shared:
  make_it_faster: &make_it_faster {flow: clarify, opening: {text: make it faster}, id: c, now: 0}

cases:
  - name: today's figure is no goal
    start: *make_it_faster
    steps:
      - event: {type: message, text: The cart page takes 5 s}
        expect: {status: asking, questions: {$contains: {id: measure}}}

  - name: a goal settles the measure
    start: *make_it_faster
    steps:
      - event: {type: message, text: The cart page takes 5 s and should take 1 s}
        expect: {status: done}

  - name: a named option settles its question
    start: {flow: clarify, opening: {text: add payments}, id: c, now: 0}
    steps:
      - event: {type: message, text: Subscriptions through Paddle}
        expect: {status: done}

  - name: an option that is ruled out settles nothing
    start: {flow: clarify, opening: {text: add payments}, id: c, now: 0}
    steps:
      - event: {type: message, text: "Subscriptions, but not with Stripe"}
        expect: {questions: {$contains: {id: pay_provider, options: {$lacks: {recommended: true}}}}}

  - name: a pointer is no answer to what is slow
    start: *make_it_faster
    steps:
      - event: {type: message, text: "1. that one 2. under 1 s 3. a 4. a"}
        expect: {status: asking, questions: [{id: target}]}
