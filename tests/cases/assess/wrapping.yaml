cases:
  - name: an unfilled form says nothing
    call: assess
    args:
      text: |-
        ### What happened?

        login is broken

        ### Steps to reproduce

        _No response_

        ### Screenshots

        _No response_
    expect: {should_clarify: true, findings: [{rule: no_symptom}]}

  - name: a span indexes the text as it was sent
    call: assess
    args: {text: "{color:red}login is broken{color}"}
    expect: {findings: [{rule: no_symptom, span: {start: 20, end: 26}}]}

  - name: a picture in the text is an attachment
    call: assess
    args: {text: "make the header look like this screenshot [Image #1]"}
    expect: {should_clarify: false}

  - name: body is another name for text
    call: assess_many
    args: {requests: [{body: make it faster}, {title: Bug, body: Bump serde to 1.0.200}]}
    expect: [{should_clarify: true}, {should_clarify: false}]

  - name: the brief keeps the whole text, and takes its title and facts from the sender's words
    call: refine
    args:
      request:
        text: |-
          h2. Summary
          Add a CSV export to {{src/report.ts}}
          h2. Acceptance Criteria
          # Loads quickly
          h2. Notes
          Kim asked for it.
          h2. Dependencies
          _No response_
      answers: {}
    expect:
      title: Add a CSV export to `src/report.ts`
      request: {$contains: _No response_}
      files: [{text: src/report.ts}]
      acceptance_criteria: [{text: Loads quickly}]
      dependencies: []
