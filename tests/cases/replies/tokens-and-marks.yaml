# Chat templates' tokens, lists with other marks than dashes, and YAML's rarer forms. The replies are model-written.
cases:
  - name: harmony channels 1
    call: parse_intake
    args:
      reply: "<|channel|>analysis<|message|>Sort it.<|end|><|start|>assistant<|channel|>final<|message|>prio\
        rity: critical\ndetected_scope: bug_fix\n"
      request_id: R1
    expect:
      ok: true
      value: {priority: critical, detected_scope: bug_fix}

  - name: harmony channels 3
    call: parse_intake
    args:
      reply: "<|channel|>analysis<|message|>Perhaps {\"detected_scope\":\"refactoring\"}, but wait"
      request_id: R1
    expect:
      {ok: false}

  - name: harmony channels 5
    call: parse_intake
    args:
      reply: "<|channel|>analysis<|message|>A draft:\ndetected_scope: testing\npriority: low\nNo, it is a fa\
        ult.<|end|><|start|>assistant<|channel|>final<|message|>detected_scope: bug_fix\npriority: high\
        \n<|return|>"
      request_id: R1
    expect:
      ok: true
      value: {detected_scope: bug_fix, priority: high}

  - name: harmony channels, a near miss 1
    call: parse_intake
    args:
      reply: "<|channel|>analysis<|message|>Sort it.<|end|><|start|>assistant<|channel|>final<|message|>{\"d\
        etected_scope\":\"bug_fix\"}<|return|>"
      request_id: R1
    expect:
      ok: true
      value: {detected_scope: bug_fix}

  - name: stop token 1
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\nkeywords:\n  - csv<|im_end|>"
      request_id: R1
    expect:
      ok: true
      value:
        keywords: [csv]

  - name: stop token 3
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\nkeywords:\n  - csv<|eot_id|>"
      request_id: R1
    expect:
      ok: true
      value:
        keywords: [csv]

  - name: stop token 5
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\nkeywords:\n  - csv<end_of_turn>"
      request_id: R1
    expect:
      ok: true
      value:
        keywords: [csv]

  - name: stop token 7
    call: parse_clarified
    args:
      reply: "clarified_requirements: Keep the last row in the export.<|eot_id|>"
      request_id: R1
    expect:
      ok: true
      value: {clarified_requirements: Keep the last row in the export.}

  - name: stop token, a near miss 1
    call: parse_intake
    args:
      reply: "{\"detected_scope\":\"bug_fix\",\"keywords\":[\"csv\"]}<|im_end|>"
      request_id: R1
    expect:
      ok: true
      value:
        keywords: [csv]

  - name: tool call tags 1
    call: parse_intake
    args:
      reply: "<tool_call>\n<function=intake>\n<parameter=detected_scope>\nbug_fix\n</parameter>\n</function>\
        \n</tool_call>"
      request_id: R1
    expect:
      ok: true
      value: {detected_scope: bug_fix}

  - name: tool call tags 3
    call: parse_intake
    args:
      reply: "<answer>detected_scope: bug_fix\nkeywords:\n  - csv</answer>"
      request_id: R1
    expect:
      ok: true
      value:
        detected_scope: bug_fix
        keywords: [csv]

  - name: tool call tags 5
    call: parse_clarified
    args:
      reply: "<tool_call>\nclarified_requirements: Keep the last row in the export.</tool_call>"
      request_id: R1
    expect:
      ok: true
      value: {clarified_requirements: Keep the last row in the export.}

  - name: tool call tags, a near miss 1
    call: parse_intake
    args:
      reply: "<tool_call>\n{\"name\":\"intake\",\"arguments\":{\"detected_scope\":\"bug_fix\"}}\n</tool_call>"
      request_id: R1
    expect:
      ok: true
      value: {detected_scope: bug_fix}

  - name: yaml nested list 1
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\nzz:\n  - # none\n  - - one\n    - two\n"
      request_id: R1
    expect:
      ok: true
      value:
        extra:
          zz:
          - null
          - [one, two]

  - name: yaml nested list 3
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\nrows:\n- # empty\n- - a\n  - b\n- c\n"
      request_id: R1
    expect:
      ok: true
      value:
        extra:
          rows:
          - null
          - [a, b]
          - c

  - name: yaml nested list 5
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\nplan:\n  steps:\n    - # skip\n    - - build\n      - test\n"
      request_id: R1
    expect:
      ok: true
      value:
        extra:
          plan:
            steps:
            - null
            - [build, test]

  - name: yaml nested list, a near miss 1
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\nrows:\n  - - a\n    - b\n  - - c\n"
      request_id: R1
    expect:
      ok: true
      value:
        extra:
          rows:
          - [a, b]
          - [c]

  - name: yaml empty string 1
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\nzz: |\nyy: 1\n"
      request_id: R1
    expect:
      ok: true
      value:
        extra: {zz: '', yy: 1}

  - name: yaml empty string 3
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\nnotes: >-\nowner: kim\n"
      request_id: R1
    expect:
      ok: true
      value:
        extra: {notes: '', owner: kim}

  - name: yaml empty string, a near miss 1
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\nnotes: \"\"\nowner:\nyy: 1\n"
      request_id: R1
    expect:
      ok: true
      value:
        extra: {notes: '', owner: null, yy: 1}

  - name: yaml key properties 1
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\nzz:\n  ? a # note\n  : b\n"
      request_id: R1
    expect:
      ok: true
      value:
        extra:
          zz: {a: b}

  - name: yaml key properties 3
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\nzz:\n  ? a\n  ? b # note\n"
      request_id: R1
    expect:
      ok: true
      value:
        extra:
          zz: {a: null, b: null}

  - name: yaml key properties 5
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\nowners:\n  - &first lead: kim\n"
      request_id: R1
    expect:
      ok: true
      value:
        extra:
          owners:
          - {lead: kim}

  - name: yaml key properties, a near miss 1
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\nzz:\n  a: &k b\n  c: *k\n"
      request_id: R1
    expect:
      ok: true
      value:
        extra:
          zz: {a: b, c: b}

  - name: yaml block before a key 1
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\nzz:\n  a: |\n    x\n  two words: [ # k\n    ] # c\n"
      request_id: R1
    expect:
      ok: true
      value:
        extra:
          zz:
            a: 'x
      
              '
            two words: []

  - name: yaml block before a key 3
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\nplan:\n  note: >\n    Check Safari.\n  likely files: [ # a guess\
        \n    a.ts, b.ts\n    ] # end\n"
      request_id: R1
    expect:
      ok: true
      value:
        extra:
          plan:
            note: 'Check Safari.
      
              '
            likely files: [a.ts, b.ts]

  - name: yaml block before a key 5
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\nplan:\n  - note: |\n      Check Safari.\n    next steps: [ # in order\
        \n      build\n      ] # end\n"
      request_id: R1
    expect:
      ok: true
      value:
        extra:
          plan:
          - note: 'Check Safari.
      
              '
            next steps: [build]

  - name: yaml block before a key, a near miss 1
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\nzz:\n  a: |\n    x\n  two words: [1]\n"
      request_id: R1
    expect:
      ok: true
      value:
        extra:
          zz:
            a: 'x
      
              '
            two words: [1]

  - name: numbered questions 1
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\ninitial_questions:\n1. Which Safari version?\n"
      request_id: R1
    expect:
      ok: true
      value:
        initial_questions:
        - {question: 'Which Safari version?'}

  - name: numbered questions 3
    call: parse_clarified
    args:
      reply: "clarified_requirements: Fix the sign-in on Safari.\nremaining_questions:\n1. Which Safari vers\
        ion?\n"
      request_id: R1
    expect:
      ok: true
      value:
        remaining_questions:
        - {question: 'Which Safari version?'}

  - name: numbered questions 5
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\n**Questions:**\n1. Which Safari version?\n2. Does it happen in a priv\
        ate window?\n"
      request_id: R1
    expect:
      ok: true
      value:
        initial_questions:
        - {question: 'Which Safari version?'}
        - {question: 'Does it happen in a private window?'}

  - name: numbered questions 7
    call: parse_intake
    args:
      reply: "```yaml\ndetected_scope: bug_fix\ninitial_questions:\n1. Which Safari version?\n```\n"
      request_id: R1
    expect:
      ok: true
      value:
        initial_questions:
        - {question: 'Which Safari version?'}

  - name: numbered questions, a near miss 1
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\ninitial_questions:\n- Which Safari version?\n- Does it happen in a pr\
        ivate window?\n"
      request_id: R1
    expect:
      ok: true
      value:
        initial_questions:
        - {question: 'Which Safari version?'}
        - {question: 'Does it happen in a private window?'}

  - name: other bullets 1
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\nkeywords:\n+ csv\n+ export\n"
      request_id: R1
    expect:
      ok: true
      value:
        keywords: [csv, export]

  - name: other bullets 3
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\nkeywords:\n  + csv\n  + export\n"
      request_id: R1
    expect:
      ok: true
      value:
        keywords: [csv, export]

  - name: other bullets 5
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\nkeywords:\n    + csv\n    + export\npriority: high\n"
      request_id: R1
    expect:
      ok: true
      value:
        keywords: [csv, export]

  - name: other bullets 7
    call: parse_clarified
    args:
      reply: "clarified_requirements: Fix the sign-in on Safari.\nkeywords:\n  • safari\n  • login\n"
      request_id: R1
    expect:
      ok: true
      value:
        keywords: [safari, login]

  - name: other bullets, a near miss 1
    call: parse_intake
    args:
      reply: "Here is the record.\ndetected_scope: bug_fix\nkeywords:\n  • csv\n  • export\n"
      request_id: R1
    expect:
      ok: true
      value:
        keywords: [csv, export]

  - name: whole reply with no last line break 1
    call: parse_intake
    args:
      reply: "detected_scope: feature"
      request_id: R1
    expect:
      ok: true
      value: {detected_scope: feature_addition}

  - name: whole reply with no last line break 3
    call: parse_intake
    args:
      reply: "Here is the record.\n\npriority: low\nkeywords: [csv]\ndetected_scope: feature"
      request_id: R1
    expect:
      ok: true
      value: {detected_scope: feature_addition}

  - name: whole reply with no last line break 5
    call: parse_intake
    args:
      reply: "priority: low\ndetected_scope: refactor"
      request_id: R1
    expect:
      ok: true
      value: {detected_scope: refactoring}

  - name: whole reply with no last line break 7
    call: parse_intake
    args:
      reply: "priority: low\ndetected_scope: doc"
      request_id: R1
    expect:
      ok: true
      value: {detected_scope: documentation}

  - name: whole reply with no last line break, a near miss 1
    call: parse_intake
    args:
      reply: "priority: high\ndetected_scope: feature"
      request_id: R1
      stop: max_tokens
    expect:
      {ok: false}

  - name: stop reason eos 1
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\n"
      request_id: R1
      stop: eos
    expect:
      ok: true
      value: {detected_scope: bug_fix}

  - name: stop reason eos 3
    call: parse_intake
    args:
      reply: "```yaml\ndetected_scope: bug_fix\n```"
      request_id: R1
      stop: EOS
    expect:
      ok: true
      value: {detected_scope: bug_fix}

  - name: stop reason eos 5
    call: parse_outcome
    args:
      reply: "{\"type\":\"SKIP_CLARIFICATION\",\"reason\":\"It names the file and the fault.\"}"
      stop: eos
    expect:
      ok: true
      value: {type: SKIP_CLARIFICATION}

  - name: stop reason eos, a near miss 1
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\nkeywords:\n  - csv\n"
      request_id: R1
      stop: length
    expect:
      {ok: false}

  - name: nesting of 32 levels
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\nzz: [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]"
      request_id: R1
    expect: {ok: true}

  - name: nesting of 33 levels
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\nzz: [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]"
      request_id: R1
    expect: {ok: false}

  - name: a question with no dash and no indent
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\ninitial_questions:\nWhich Safari version?\n"
      request_id: R1
    expect: {ok: false}

  - name: questions in a table
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\ninitial_questions:\n\n| question |\n|---|\n| Which? |\n"
      request_id: R1
    expect: {ok: false}

  - name: questions with labels
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\ninitial_questions:\nQ1: Which version?\n"
      request_id: R1
    expect: {ok: false}

  - name: questions in a fence after their key
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\ninitial_questions:\n```\n- Which version?\n```\n"
      request_id: R1
    expect: {ok: false}

  - name: a reply that ends inside [THINK]
    call: parse_intake
    args:
      reply: "[THINK]\ndetected_scope: testing\n"
      request_id: R1
    expect: {ok: false}

  - name: a tool call that is cut off
    call: parse_intake
    args:
      reply: "<function=intake>\n<parameter=detected_scope>bug_fix</parameter>\n"
      request_id: R1
    expect: {ok: false}

  - name: a draft in [THINK]
    call: parse_intake
    args:
      reply: "[THINK]detected_scope: testing\npriority: low[/THINK]detected_scope: bug_fix"
      request_id: R1
    expect: {value: {detected_scope: bug_fix, priority: medium}}

  - name: rare YAML under an unknown key, after prose
    call: parse_intake
    args:
      reply: "Here it is.\ndetected_scope: bug_fix\nzz:\n  ? a\n  : - &x b\n    - *x\nkeywords: [c]\n"
      request_id: R1
    expect: {value: {extra: {zz: {a: [b, b]}}, keywords: [c]}}

  - name: a key that is not text, after prose
    call: parse_intake
    args:
      reply: "Here it is.\ndetected_scope: bug_fix\nzz:\n  [a, b]: c\n"
      request_id: R1
    expect: {ok: false}

  - name: a comment that is set apart under an unknown key
    call: parse_intake
    args:
      reply: "detected_scope: bug_fix\nzz: d\t#note\nyy: fix #42\n"
      request_id: R1
    expect: {value: {extra: {zz: d, yy: "fix #42"}}}

  - name: a quote that is left open swallows no field
    call: parse_intake
    args:
      reply: '{"original_request": "Fix it, "detected_scope": "bug_fix", "priority": "low"}'
      request_id: R1
    expect: {ok: false}

  - name: options as plain texts need no repair
    call: parse_outcome
    args:
      reply: '{"type": "QUESTIONS_FOR_USER", "questions": [{"question": "Where?", "options": ["iOS"]}]}'
      strict: true
    expect: {value: {questions: [{options: [{label: iOS}]}]}}

  - name: whys under numbered keys
    call: parse_whys
    args:
      reply: '{"title": "Prune logs", "whys": {"why_1": "Uploads fail.", "why_2": "The disk is full."}}'
      stop: stop
    expect: {value: {whys: [{answer: Uploads fail.}, {answer: The disk is full.}]}}

  - name: a range is no rating
    call: parse_whys
    args:
      reply: "Title: Prune logs\nClarity: 3-4\n5 Whys:\n1. Uploads fail.\n"
      stop: stop
    expect: {value: {clarity: null}}

  - name: a dash in place of a label's colon
    call: parse_whys
    args:
      reply: "Title - Prune logs\n5 Whys:\n1. Uploads fail.\n"
      stop: stop
    expect: {value: {title: Prune logs}}
