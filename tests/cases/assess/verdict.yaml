cases:
  - name: a stopped request is vague
    call: assess
    args: {text: make it faster}
    expect: {should_clarify: true, verdict: vague}

  - name: an exact request is clear, and is no bug report
    call: assess
    args: {text: Rename `getUser` to `fetchUser` in src/api/users.ts and update its callers}
    expect: {verdict: clear, missing: []}

  - name: a request that only a high threshold lets through is not clear
    call: assess
    config: {threshold: 1}
    args: {text: add payments}
    expect: {should_clarify: false, verdict: unsure}

  - name: a bypassed source is clear
    call: assess
    args: {text: make it faster, source: agent}
    expect: {judged: false, verdict: clear}

  - name: a greeting is clear
    call: assess
    args: {text: hi there}
    expect: {verdict: clear}

  - name: another language is unsure
    call: assess
    args: {text: "Bitte mach die Suche schneller, sie ist zu langsam"}
    expect: {judged: false, should_clarify: false, verdict: unsure}

  - name: another language is vague where it is asked about
    call: assess
    config: {on_unjudged: ask}
    args: {text: "Bitte mach die Suche schneller, sie ist zu langsam"}
    expect: {should_clarify: true, verdict: vague}

  - name: a bare complaint lacks both parts of a report
    call: assess
    args: {text: login is broken}
    expect: {missing: [steps, expected]}

  - name: a report that passes may still lack a part
    call: assess
    args:
      title: Cart total is wrong after removing an item
      text: |
        Steps to reproduce:
        1. Add two items to the cart
        2. Open /cart
        3. Click Remove on the first

        The total shows NaN.
    expect: {should_clarify: false, missing: [expected]}

  - name: a whole report lacks nothing
    call: assess
    args:
      title: Cart total is wrong after removing an item
      text: |
        Steps to reproduce:
        1. Add two items to the cart
        2. Open /cart
        3. Click Remove on the first

        The total shows NaN. It should show the price of the second item.
    expect: {missing: []}
