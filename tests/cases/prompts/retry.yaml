cases:
  - name: a host's own format
    config: {prompts: {retry: "{{request}}|{{reply}}|{{problems}}|{{format}}"}}
    call: retry_prompt
    args:
      input: {request: fix it}
      reply: |-
        <think>hm</think>
        size: huge
      problems: [{code: invalid, path: size, message: "it must be S, M or L"}]
      format: "size: S|M|L"
    expect: |-
      <request>
      fix it
      </request>|<reply>
      size: huge
      </reply>|<problems>
      - size: it must be S, M or L
      </problems>|size: S|M|L

  - name: the built-in text ends in the format
    call: retry_prompt
    args:
      input: {request: fix it}
      reply: |-
        <think>hm</think>
        size: huge
      problems: [{code: invalid, path: size, message: "it must be S, M or L"}]
      format: "size: S|M|L"
    expect: {$contains: "\n\nsize: S|M|L"}

  - name: a failure's prompt has the request
    call: parse_intake
    args:
      reply: |-
        request_id: R1
        detected_scope: purple
      request: fix it
    expect:
      ok: false
      retry_prompt:
        $contains: |-
          <request>
          fix it
          </request>

  - name: a failure's prompt has the reply
    call: parse_intake
    args:
      reply: |-
        request_id: R1
        detected_scope: purple
      request: fix it
    expect:
      ok: false
      retry_prompt:
        $contains: |-
          <reply>
          request_id: R1
          detected_scope: purple
          </reply>

  - name: a failure's prompt has the place
    call: parse_intake
    args:
      reply: |-
        request_id: R1
        detected_scope: purple
      request: fix it
    expect: {ok: false, retry_prompt: {$contains: "<problems>\n- detected_scope: "}}

  - name: a failure's prompt has the format
    call: parse_intake
    args:
      reply: |-
        request_id: R1
        detected_scope: purple
      request: fix it
    expect: {ok: false, retry_prompt: {$contains: '"estimated_complexity"'}}

  - name: a credential in a reply is not sent back
    call: parse_intake
    args: {reply: Log in with pwd=fake-pw-1}
    expect: {ok: false, retry_prompt: {$lacks: fake-pw-1}}

  - name: a cut-off reply
    call: parse_clarified
    args: {reply: "clarified_requirements: Add", stop: max_tokens}
    expect: {ok: false, retry_prompt: {$contains: token limit}}

  - name: a good reply needs no retry
    call: parse_outcome
    args: {reply: '{"type": "SKIP_CLARIFICATION", "reason": "It is clear."}'}
    expect: {ok: true, retry_prompt: null}

  - name: too few whys
    call: parse_whys
    args:
      reply: |-
        Title: Export
        5 Whys:
        1. Why export? Because finance retypes the totals.
        2. Why retype? Because the report is a picture.
        3. Why a picture? Because the chart library draws it.
        Root Need: Reusable numbers
    expect: {ok: true, retry_prompt: {$contains: "3 of 5 whys"}}
