shared:
  speed: &speed
    replace_questions: true
    questions:
      - {id: target, header: Slow part, text: "What is slow? Name the page.", gap: target, importance: required}
      - id: measure
        header: How fast
        text: How fast must it be, and how long does it take now?
        gap: measure
        importance: required
      - {id: risks, header: Keep as is, text: "Is there anything that must stay as it is?"}
  export: &export
    replace_questions: true
    questions:
      - id: format
        header: Format
        text: Which format should the export have?
        gap: choice
        importance: required
        options: [{label: CSV, description: One row an order., recommended: true}, {label: PDF}]
      - {id: who, header: Access, text: "Who can export, and is it logged?", gap: boundary}
      - {id: api, header: Interfaces, text: "May public interfaces change?", gap: boundary}
      - {id: kept, header: Storage, text: "Is it downloaded, or stored?", gap: choice}
  fault: &fault
    replace_questions: true
    questions:
      - {id: symptom, header: What happens, text: "What goes wrong?", gap: symptom, importance: required}
      - {id: outcome, header: Expected, text: "What should happen instead?", gap: outcome}
  faster: &faster {text: make it faster}
  add_export: &add_export {text: "can you please add an export?", always_ask: true}

cases:
  - name: the spec comes first, and the words that it rests on last
    config: *speed
    call: refine
    args:
      request:
        text: make it faster
        project: {test_commands: [npm test], lint_commands: [npm run lint], rule_files: [AGENTS.md]}
      answers: {target: GET /api/orders, measure: under 200ms, risks: src/schema.ts}
    expect:
      verify_commands: [npm test, npm run lint]
      markdown: |
        # Make GET /api/orders faster: under 200ms

        Kind: bug fix. Priority: medium.

        The request and the answers follow in full, and outrank this summary. Nobody confirmed what is marked assumed.

        ## Decisions

        - Slow part: GET /api/orders (stated)

        ## Files Not to Touch

        - `src/schema.ts` (stated)

        ## Acceptance Criteria

        - GET /api/orders must be this fast: under 200ms (stated)

        ## How to Verify

        From the project's files:

        - Run `npm test`.
        - Run `npm run lint`.
        - Keep to the rules in `AGENTS.md`.

        ## Endpoints

        - `GET /api/orders` (stated)

        ## Request

        > make it faster

        ## Questions and Answers

        ### What is slow? Name the page.

        Answer (stated):

        > GET /api/orders

        ### How fast must it be, and how long does it take now?

        Answer (stated):

        > under 200ms

        ### Is there anything that must stay as it is?

        Answer (stated):

        > src/schema.ts

  - name: a request that passed does not read as checked
    call: refine
    args: {request: {text: Bump serde to 1.0.200}, answers: {}}
    expect:
      description: Bump serde to 1.0.200
      acceptance_criteria: []
      markdown: {$contains: nobody checked that the request is complete, $lacks: None}

  - name: today's figure is no goal
    config: *speed
    call: refine
    args: {request: *faster, answers: {target: the cart, measure: it takes 4 s now}}
    expect:
      title: Make the cart faster
      acceptance_criteria: [{text: {$contains: before and after}, basis: assumed}]

  - name: a criterion with no subject gets the place
    config: *speed
    call: refine
    args: {request: *faster, answers: {target: on the cart page, measure: should load in under 1 s}}
    expect: {acceptance_criteria: [{text: The cart page should load in under 1 s}]}

  - name: a place that is denied stays out of the title
    config: *speed
    call: refine
    args: {request: *faster, answers: {target: "not the cart, the search page", measure: under 1 s}}
    expect: {title: "Make it faster: under 1 s"}

  - name: the place for something is not the thing
    config:
      replace_questions: true
      questions:
        - {id: target, text: "Where should it go?", gap: target}
        - {id: outcome, text: "How should it work?", gap: outcome}
        - {id: life, header: Expiry, text: "How long until it expires?", gap: measure}
    call: refine
    args:
      request: {text: add it, always_ask: true}
      answers: {target: the settings page, outcome: one click makes a link, life: 30 days}
    expect:
      title: {$contains: Add it (the settings page)}
      acceptance_criteria:
        - {text: "It should work this way: one click makes a link"}
        - {text: "The result must meet this target (Expiry: 30 days)"}

  - name: a part that must stay is a constraint, and its file is not to be worked on
    config: *speed
    call: refine
    args: {request: *faster, answers: {risks: the response format of src/api.ts}}
    expect:
      constraints: [{text: "Keep as is: the response format of src/api.ts"}]
      files: []
      files_not_to_touch: []

  - name: answers in conflict decide nothing
    config: *speed
    start: {flow: clarify, opening: *faster, id: c, now: 1000}
    steps:
      - event: {type: answers, answers: {target: the cart}, actor: a}
      - event: {type: answers, answers: {target: the search page, measure: under 1 s, risks: nothing}, actor: b}
        expect:
          outcome:
            brief: {title: "Make it faster: under 1 s", decisions: [], constraints: [], open_points: {$length: 1}}

  - name: a decision is a sentence, or else has its header, or else its question
    config: *export
    call: refine
    args: {request: *add_export, answers: {format: a, who: finance staff, api: "no", kept: both}}
    expect:
      title: "Add an export: CSV"
      decisions:
        - {text: "The export should have this format: CSV. One row an order", basis: chosen}
        - {text: "Access: finance staff", basis: stated}
        - {text: Public interfaces may not change}
        - {text: "Is it downloaded, or stored? both"}
      acceptance_criteria:
        - {text: "The result agrees with what was decided (Format: CSV; Access: finance staff)", basis: stated}

  - name: a recommendation that was left to the agent is no decision
    config: *export
    call: refine
    args: {request: *add_export, answers: {format: you decide}}
    expect: {title: Add an export, decisions: [], acceptance_criteria: [{basis: assumed}]}

  - name: a fault is observed, and must be gone
    config: *fault
    call: refine
    args:
      request: {text: fix the login, always_ask: true}
      answers: {symptom: a blank page after submit, outcome: the dashboard opens}
    expect:
      title: "Fix the login: a blank page after submit"
      observations: [{text: "What happens: a blank page after submit"}]
      acceptance_criteria:
        - {text: "This should happen instead: the dashboard opens", basis: stated}
        - {text: The fault reported as "a blank page after submit" no longer occurs, basis: stated}

  - name: files that were only offered are assumed
    config: *speed
    call: refine
    args: {request: {text: make the cart faster, paths: [src/cart.ts, src/user.ts]}, answers: {}}
    expect: {files: [{text: src/cart.ts, basis: assumed}]}
