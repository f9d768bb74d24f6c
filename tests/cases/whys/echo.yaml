cases:
  - name: a backlog item is no request
    start:
      flow: whys
      opening:
        text: |-
          # Page the cart

          _Backlog item written by Clarigate, not a new request._
      id: c
      now: 1000
    expect: {outcome: {type: cancelled, proceed: false}}

  - name: nor is a brief
    start:
      flow: whys
      opening:
        text: |-
          # Speed up the cart

          Kind: bug fix. Priority: high.

          ## Request

          > Speed up the cart
      id: c
      now: 1000
    expect: {outcome: {type: cancelled, proceed: false}}

  - name: nor a question message, escaped and under the host's title
    start:
      flow: whys
      opening: {title: New message in the platform team channel, text: This request can&#39;t be started yet.}
      id: c
      now: 1000
    expect: {outcome: {type: cancelled, proceed: false}}

  - name: nor a form's summary
    start:
      flow: whys
      opening:
        text: |-
          Here is the new service as it stands:
          - Port: 80
          Shall I go ahead? Say yes, tell me what to change, or cancel.
      id: c
      now: 1000
    expect: {outcome: {type: cancelled, proceed: false}}

  - name: nor one in the team's own words
    config: {messages: {summary: "Voici {} :", confirm: "On y va ? Oui ou non."}}
    start:
      flow: whys
      opening:
        text: |-
          Voici le service :
          - Port: 80
          On y va ? Oui ou non.
      id: c
      now: 1000
    expect: {outcome: {type: cancelled, proceed: false}}

  - name: nor a form's questions
    start:
      flow: whys
      opening:
        text: |-
          A few details for the new service:
          1. Which port?
      id: c
      now: 1000
    expect: {outcome: {type: cancelled, proceed: false}}

  - name: a person may open with a form's words
    start:
      flow: whys
      opening:
        text: |-
          A few details for the cart bug:
          The cart takes 9 s to open
      id: c
      now: 1000
    expect: {status: calling_model}

  - name: or give a kind and a priority
    start:
      flow: whys
      opening:
        text: |-
          Kind: bug fix. Priority: high.
          The cart takes 9 s to open
      id: c
      now: 1000
    expect: {status: calling_model}

  - name: clarify takes a brief, since work on one may need questions
    config: {analyst: intake}
    start:
      flow: clarify
      opening:
        text: |-
          # Speed up the cart

          Kind: bug fix. Priority: high.

          ## Request

          > Speed up the cart
      id: c
      now: 1000
    expect: {status: calling_model}
