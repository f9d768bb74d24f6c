cases:
  - name: a question is not stopped
    call: assess
    args: {text: "why does this fail?"}
    expect: {should_clarify: false, kind: question}

  - name: an operation is not stopped
    call: assess
    args: {text: push it}
    expect: {should_clarify: false, kind: other}

  - name: a shell command is not stopped
    call: assess
    args: {text: git status}
    expect: {should_clarify: false, judged: true, kind: other}

  - name: a greeting is not stopped
    call: assess
    args: {text: hi there}
    expect: {should_clarify: false, judged: true, kind: other}

  - name: a polite question is a change
    call: assess
    args: {text: "can you add notifications?"}
    expect: {should_clarify: true, kind: feature_addition}

  - name: a file name is no goal
    call: assess
    args: {text: update src/api/client.ts}
    expect: {should_clarify: true, findings: {$contains: {rule: no_goal}}}

  - name: hedges in a log are evidence
    call: assess
    args:
      text: |-
        Saving a draft throws:
        ```
        Error: something went wrong, maybe try again later
          at save (draft.ts:41)
        ```
    expect: {should_clarify: false}

  - name: colour codes change nothing
    call: assess
    args: {text: "\u001b[1mmake it faster\u001b[0m"}
    expect: {should_clarify: true}

  - name: an editor's tags change nothing
    call: assess
    args: {text: "<p>make it <b>faster</b></p>"}
    expect: {should_clarify: true}

  - name: an outage is critical
    call: assess
    args: {text: "Production is down: POST /pay returns 500"}
    expect: {priority: critical}

  - name: urgency is high
    call: assess
    args: {text: "Urgent: raise the upload limit to 20 MB"}
    expect: {priority: high}

  - name: a denied urgency is low
    call: assess
    args: {text: "Not urgent, but rename Cart to Basket"}
    expect: {priority: low}

  - name: a noun is no priority
    call: assess
    args: {text: Inline the critical CSS in index.html}
    expect: {priority: medium}

  - name: praise is no finding
    call: assess
    args: {text: Great work on the release. Now make search faster}
    expect: {findings: {$lacks: {span: {start: 0}}}}

  - name: the usual is medium
    call: assess
    args: {text: Bump serde to 1.0.200}
    expect: {priority: medium}

  - name: tests with no scope are stopped
    call: assess
    args: {text: add some tests for payments}
    expect: {should_clarify: true, kind: testing}

  - name: a list of files is no goal
    call: assess
    args: {text: make the necessary changes in `api/routes.py` and `api/views.py`}
    expect: {should_clarify: true, findings: {$contains: {rule: no_goal}}}

  - name: a named limit is a measure
    call: assess
    args: {text: "Speed up GET /search: p95=200ms"}
    expect: {should_clarify: false}

  - name: a statement with an auxiliary is no question
    call: assess
    args: {text: we should improve the dashboard}
    expect: {should_clarify: true}
