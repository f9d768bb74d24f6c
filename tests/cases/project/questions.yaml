shared:
  shop: &shop
    libraries:
      - {name: JWT, role: auth}
      - {name: PayPal, role: payments}
      - {name: Memcached, role: cache}
      - {name: Sentry, role: monitoring}

cases:
  - name: with no project, the provider is asked for
    call: questions
    args: {text: Add payments}
    expect: {$contains: {id: pay_provider}}

  - name: what the project shows is not asked
    call: questions
    args: {text: Add payments, project: *shop}
    expect: {$lacks: pay_provider}

  - name: a request for a second one is asked which
    call: questions
    args: {text: Add a second payment provider, project: *shop, always_ask: true}
    expect: {$contains: {id: pay_provider}}

  - name: a request that rules the library out is asked which
    call: questions
    args: {text: "Add payments, but not with Braintree", always_ask: true,
      project: {libraries: [{name: Braintree, role: payments}]}}
    expect: {$contains: {id: pay_provider}}

  - name: what the project uses becomes the recommended option and the assumption
    call: questions
    args: {text: Add caching, project: *shop}
    expect:
      $contains:
        id: cache_store
        assumption: The work uses Memcached, which the project already has.
        options:
          - {label: Memcached, recommended: true}
          - {label: In memory, recommended: false}
          - {label: Redis}
          - {label: HTTP or CDN}

  - name: an option that names it is not repeated
    call: questions
    args: {text: Add monitoring, project: *shop}
    expect:
      $contains:
        id: monitor_tool
        options: [{label: Sentry, recommended: true}, {recommended: false}, {label: Prometheus}, {label: Datadog}]

  - name: auth where there is auth asks what is lacking
    call: questions
    args: {text: Add auth, project: *shop}
    expect:
      $contains:
        id: auth_lacking
        importance: required
        text: The project already has JWT. What is lacking in today's sign-in?

  - name: nor are cookies assumed there
    call: refine
    args: {request: {text: Add auth, project: *shop}, answers: {}}
    expect: {markdown: {$lacks: cookie}}

  - name: a named method is asked how it sits with the old one
    call: questions
    args: {text: Add Google sign in, project: *shop, always_ask: true}
    expect: {$contains: {id: auth_beside}}

  - name: a project without auth is asked for the method
    call: questions
    args: {text: Add auth, project: {frameworks: [Flask]}}
    expect: {$contains: {id: auth_method}}

  - name: a conversation keeps its project
    start: {flow: clarify, opening: {text: Add payments, project: *shop}, id: c, now: 1000}
    steps:
      - event: {type: skip}
        expect: {outcome: {brief: {markdown: {$contains: PayPal}}}}

  - name: a team's question needs a role to depend on it
    config: {question_packs: [{id: a, questions: [{id: b, text: "Which?", if_used: skip}]}]}
    call: questions
    args: {text: Add payments}
    error: {kind: invalid_config, message: needs a `role`}
