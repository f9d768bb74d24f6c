cases:
  - name: a config with a BOM, CRLF and blank lines
    config: "\
      \ufeff\r\n\
      replace_questions: true\r\n\r\n\
      questions:\r\n\r\n\
      \  - id: where\r\n\r\n\
      \    text: |\r\n\r\n\
      \      Which café?\r\n\r\n\
      \    gap: target\r\n\r\n\
      \    importance: required\r\n\r\n"
    call: questions
    args: {text: make it faster}
    expect: [{id: where, text: {$contains: "Which café?"}, importance: required}]

  - name: a config with CR and capitals in its values
    config: "\
      replace_questions: TRUE\r\
      questions:\r\
      \  - id: where\r\
      \    text: |\r\
      \      Which café?\r\
      \    gap: TARGET\r\
      \    importance: Required\r"
    call: questions
    args: {text: make it faster}
    expect: [{id: where, text: {$contains: "Which café?"}, importance: required}]

  - name: a template with CRLF and a BOM of its own
    config: {prompts: {whys: "\ufeffAsk why.\r\n\r\n{{context}}\r\n\r\n{{request}}\r\n"}}
    call: prompt
    args: {artifact: whys, input: {request: a}}
    expect:
      text:
        $contains: |-
          Ask why.

          <request
        $lacks: "\ufeff"

  - name: a template with CR
    config: {prompts: {whys: "Ask why.\r\r{{context}}\r\r{{request}}"}}
    call: prompt
    args: {artifact: whys, input: {request: a}}
    expect:
      text:
        $contains: |-
          Ask why.

          <request

  - name: a fence is named
    config: |
      ```yaml
      threshold: 0.5
      ```
    call: assess
    args: {text: a}
    error: {kind: invalid_config, message: line 1 is a Markdown fence}

  - name: a fence after a sentence is named
    config: "Here it is:\r\n\r\n~~~\r\nthreshold: 0.5\r\n~~~"
    call: assess
    args: {text: a}
    error: {kind: invalid_config, message: line 3 is a Markdown fence}

  - name: a tab is named
    config: "terms:\n\tvague: [snazzy]\n"
    call: assess
    args: {text: a}
    error: {kind: invalid_config, message: line 2 is indented with a tab}

  - name: a no-break space in the indent is named
    config: "terms:\n\u00a0\u00a0vague: [snazzy]\n"
    call: assess
    args: {text: a}
    error: {kind: invalid_config, message: line 2 has a no-break space}

  - name: a no-break space after a colon is named
    config: "threshold:\u00a00.5\n"
    call: assess
    args: {text: a}
    error: {kind: invalid_config, message: line 1 has a no-break space}

  - name: the same characters inside a template are not blamed
    config: "\
      prompts:\n\
      \  whys: |\n\
      \    ```\n\
      \    \t{{request}}\n\
      \    a:\u00a0b\n\
      \    ```\n\
      treshold: 0.5"
    call: assess
    args: {text: a}
    error: {kind: invalid_config, message: treshold}

  - name: UTF-16 that was read as UTF-8 is named
    config: "\ufffd\ufffda\u0000:\u0000 \u00001\u0000"
    call: assess
    args: {text: a}
    error: {kind: invalid_config, message: UTF-16}

  - name: a BOM that was read as Windows-1252 is named
    config: "ï»¿threshold: 0.5"
    call: assess
    args: {text: a}
    error: {kind: invalid_config, message: read the file as UTF-8}

  - name: a path in place of the text is named
    config: clarigate.yaml
    call: assess
    args: {text: a}
    error: {kind: invalid_config, message: "expected YAML with `key: value` lines, found `clarigate.yaml`"}

  - name: a form with a BOM, CRLF and capitals in a type
    call: form_schema
    args:
      form: "\
        \ufeffname: a\r\n\r\n\
        slots:\r\n\
        \  - name: seats\r\n\
        \    type: Number\r\n"
    expect: {properties: {seats: {type: number}}}

  - name: a form's fence is named
    call: form_schema
    args:
      form: |-
        ```
        name: a
        slots: [{name: b}]
        ```
    error: {kind: invalid_argument, message: line 1 is a Markdown fence}

  - name: a form's no-break space is named
    call: form_schema
    args: {form: "name: a\nslots:\n- name: b\n\u00a0\u00a0ask: Why?\n"}
    error: {kind: invalid_argument, message: line 4 has a no-break space}

  - name: a default in another letter case is named
    call: form_schema
    args:
      form: |-
        name: a
        slots: [{name: b, type: choice, options: [eu, us], default: EU}]
    error: {kind: invalid_argument, message: "one of its options, in the same letter case"}
