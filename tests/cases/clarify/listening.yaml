shared:
  start: &start {flow: clarify, opening: {text: make it faster, requester: kim}, id: c, now: 0}
  where: &where {id: where, text: "Which page is slow?", gap: target, importance: required}
  goal: &goal {id: goal, text: "How fast must it be?", gap: measure, importance: required}
  store: &store
    id: store
    text: Where should the cache live?
    why: It decides what must be hosted.
    gap: choice
    importance: required
    assumption: The cache lives in Redis.
    type: radio
    options:
      - {label: Redis, description: A shared server., recommended: true}
      - {label: Memcached}
      - {label: In-process memory}
  free: &free {replace_questions: true, questions: [*where, *goal]}
  mixed: &mixed {replace_questions: true, questions: [*where, *store]}
  choice: &choice {replace_questions: true, questions: [*store]}
  with_model: &with_model {analyst: intake}
  intake: &intake
    type: model_reply
    text: |-
      detected_scope: unclear
      initial_questions:
        - {question: "Which page is slow?", priority: blocking}
        - {question: "How fast must it be?", priority: blocking}

cases:
  - name: a plain answer goes to the question that it fits, and the next message says which
    config: *free
    start: *start
    steps:
      - event: {type: message, text: under 2 seconds}
        expect:
          values: {goal: under 2 seconds}
          questions: [{id: where}]
          message: {$contains: 'How fast must it be? "under 2 seconds"'}
          counts: {rounds: 1}

  - name: numbered answers may follow a greeting
    config: *free
    start: *start
    steps:
      - event: {type: message, text: "Hi, here you go.\n1. the cart\n2. under 1 s"}
        expect: {values: {where: the cart, goal: under 1 s}}

  - name: a day answers a question about when
    config: {replace_questions: true, questions: [{id: when, text: "By when?"}]}
    start: *start
    steps:
      - event: {type: message, text: next Friday}
        expect: {values: {when: next Friday}}

  - name: a hold is acknowledged once, records nothing and spends no round
    config: *free
    start: *start
    steps:
      - event: {type: message, text: "hang on, let me ask Dana"}
        expect: {effect: {id: "c:2", message: {$contains: No hurry}}, values: {$length: 0}, counts: {rounds: 1}}
      - event: {type: message, text: ok thanks}
        expect: {effect: {id: "c:2"}, counts: {rounds: 1, fruitless_replies: 2}}
      - event: {type: message, text: "1. the cart 2. under 1 s", in_reply_to: "c:1"}
        expect: {outcome: {type: ready, brief: {notes: []}}, counts: {fruitless_replies: 0}}

  - name: a question back gets the reason, the options and the recommendation
    config: *mixed
    start: *start
    steps:
      - event: {type: message, text: "what's the difference between the first two?"}
        expect: {values: {$length: 0}, counts: {rounds: 1}, message: {$contains: It decides what must be hosted.}}
      - event: {type: message, text: "2b, and why do you need the page?"}
        expect: {values: {store: Memcached}, message: {$contains: "this question: Which page is slow?"}}

  - name: agreeing to an explained recommendation takes it, for that question alone
    config: *mixed
    start: *start
    steps:
      - event: {type: message, text: "what's the difference between the first two?"}
      - event: {type: message, text: ok do that}
        expect: {values: {store: Redis}, questions: [{id: where}], message: {$contains: I will go with Redis.}}

  - name: a delegation after an explanation is about the explained question
    config: {replace_questions: true, questions: [*where, *goal]}
    start: *start
    steps:
      - event: {type: message, text: "why do you need the page?"}
      - event: {type: message, text: you decide}
        expect: {status: asking, questions: [{id: goal}]}

  - name: thanks for an explanation takes no recommendation
    config: *choice
    start: *start
    steps:
      - event: {type: message, text: "what's the difference between the first two?"}
      - event: {type: message, text: "ok great, thanks for that"}
        expect: {status: asking, values: {$length: 0}}

  - name: an agreement with a reservation takes no recommendation
    config: *choice
    start: *start
    steps:
      - event: {type: message, text: "what's the difference between the first two?"}
      - event: {type: message, text: "sounds good, but let me check with Dana"}
        expect: {status: asking, values: {$length: 0}}

  - name: an agreement under a question takes its recommendation, and is not stored as the answer
    config: *mixed
    start: *start
    steps:
      - event: {type: message, text: "sure, go with that", about: store}
        expect: {values: {store: Redis}, questions: [{id: where}]}

  - name: a withdrawal cancels
    config: *free
    start: *start
    steps:
      - event: {type: message, text: "actually never mind, we don't need this anymore"}
        expect: {outcome: {type: cancelled, proceed: false}}

  - name: a team's own word cancels, and another is asked about
    config: {replace_questions: true, questions: [*where], phrases: {cancel: [abbrechen]}}
    start: *start
    steps:
      - event: {type: message, text: "never mind, we don't need this anymore"}
        expect: {status: asking, message: {$contains: "Drop this request?"}}
      - event: {type: message, text: "no"}
        expect: {status: asking, values: {$length: 0}}
      - event: {type: message, text: abbrechen, about: where}
        expect: {outcome: {type: cancelled}}

  - name: a yes drops the request when that was asked
    config: *free
    start: *start
    steps:
      - event: {type: answers, answers: {where: "never mind, we don't need this anymore"}}
      - event: {type: message, text: "yes"}
        expect: {outcome: {type: cancelled}}

  - name: silence starts no work after a doubtful withdrawal
    config: *free
    start: *start
    steps:
      - event: {type: answers, answers: {where: "never mind, we don't need this anymore"}}
      - event: {type: delivered}
      - event: {type: tick}
        now: 86400000
        expect: {outcome: {type: timed_out, proceed: false}}

  - name: a hedged or refused withdrawal cancels nothing, and neither does going ahead
    config: *free
    start: *start
    steps:
      - event: {type: message, text: "don't cancel this"}
        expect: {status: asking, values: {$length: 0}}
      - event: {type: message, text: "maybe we don't need this"}
        expect: {message: {$contains: "Drop this request?"}}
      - event: {type: message, text: go ahead}
        expect: {status: asking, values: {$length: 0}}
      - event: {type: message, text: "1. never mind, forget it"}
        expect: {message: {$contains: "Drop this request?"}, values: {$length: 0}}
      - event: {type: message, text: "yes, drop it"}
        expect: {outcome: {type: cancelled}}

  - name: denying one's own answer opens its question again
    config: *mixed
    start: *start
    steps:
      - event: {type: message, text: Redis}
      - event: {type: message, text: "Redis? no way"}
        expect: {values: {$length: 0}, questions: [{id: where}, {id: store}]}
      - event: {type: message, text: the orders page}
      - event: {type: message, text: "no, not the orders page"}
        expect: {values: {$length: 0}, questions: [{id: where}, {id: store}]}

  - name: a denial beside a hold still counts
    config: *choice
    start: *start
    steps:
      - event: {type: message, text: "not Redis, I need to ask Dana which"}
        expect: {questions: [{options: {$lacks: {recommended: true}}}]}

  - name: a pick stores the label, however it is made
    config: *mixed
    start: *start
    steps:
      - event: {type: message, text: the last one}
        expect: {values: {store: In-process memory}, questions: [{id: where}]}
      - event: {type: message, text: "sorry, I meant memcahced"}
        expect: {values: {store: Memcached}, questions: [{id: where}]}
      - event: {type: answers, answers: {store: memory please}}
        expect: {values: {store: In-process memory}}

  - name: a delegation takes the recommendation, as assumed
    config: *choice
    start: *start
    steps:
      - event: {type: message, text: whatever you recommend}
        expect:
          values: {store: Redis}
          outcome:
            type: ready
            brief:
              assumptions: [{text: The cache lives in Redis., basis: assumed}]
              exchanges: [{answers: [{text: Redis, basis: assumed}]}]
              open_points: []

  - name: a correction replaces the answer, which stays on record
    config: *free
    start: *start
    steps:
      - event: {type: message, text: the orders page, actor: kim}
      - event: {type: message, text: "sorry, I meant the search page", actor: kim}
        expect: {values: {where: the search page}, questions: [{id: goal}], message: {$contains: I have changed}}
      - event: {type: message, text: under 1 s, actor: kim}
        expect: {outcome: {brief: {exchanges: {$contains: {other_replies: [{text: the orders page}]}}}}}
      - event: {type: message, text: "oops, I meant under 3 s", actor: kim}
        expect: {disposition: late, outcome: {brief: {open_points: [{$contains: under 3 s}]}}}

  - name: a denial is a constraint, and is neither recommended nor assumed
    config: *choice
    start: *start
    steps:
      - event: {type: message, text: just not the first one}
        expect: {questions: [{options: {$lacks: {recommended: true}}}], counts: {rounds: 1}}
      - event: {type: skip}
        expect:
          outcome: {brief: {constraints: [{text: Not Redis}], assumptions: [{text: {$lacks: Redis}}]}}

  - name: what the request rules out is not assumed
    config: {replace_questions: true, questions: [*store], threshold: 0.0001}
    start: {flow: clarify, opening: {text: "add caching, but not with Redis"}, id: c, now: 0}
    steps:
      - event: {type: skip}
        expect: {outcome: {brief: {assumptions: [{text: {$lacks: Redis}}]}}}

  - name: hollow replies end unresolved when the rounds run out
    config: *free
    start: *start
    steps:
      - event: {type: message, text: idk just better}
        expect: {counts: {rounds: 2}}
      - event: {type: message, text: just make it quick}
        expect: {counts: {rounds: 3}}
      - event: {type: message, text: the usual stuff}
        expect: {outcome: {type: unresolved, proceed: false}}

  - name: the same answer again settles no other question
    config: *free
    start: *start
    steps:
      - event: {type: message, text: the cart page}
      - event: {type: message, text: the cart page}
        expect: {questions: [{id: goal}], counts: {rounds: 2, fruitless_replies: 1}}

  - name: a message about one question answers that one, unless it corrects another
    config: *free
    start: *start
    steps:
      - event: {type: message, text: the orders page, about: where}
        expect: {effect: null, questions: [{id: goal}]}
      - event: {type: message, text: "sorry, I meant the search page", about: goal}
        expect: {values: {where: the search page}, questions: [{id: goal}]}
      - event: {type: message, text: the cart, about: nope}
        expect: {disposition: refused, reason: {$contains: nope}}

  - name: a model reads what the rules can't place, and only what it quotes counts
    config: *with_model
    start: *start
    steps:
      - event: *intake
      - event: {type: message, text: "yes"}
        expect: {status: calling_model, effect: {artifact: null, prompt: {text: {$contains: "q2: How fast"}}}}
      - event:
          type: model_reply
          text: '{"act": "answer", "answers": [{"question": "q1", "quote": "the cart", "option": ""}]}'
        expect: {status: asking, values: {$length: 0}, counts: {rounds: 2}}

  - name: a model can't skip the questions or cancel
    config: *with_model
    start: *start
    steps:
      - event: *intake
      - event: {type: message, text: "yes"}
      - event: {type: model_reply, text: '{"act": "skip", "answers": []}'}
        expect: {status: asking}
      - event: {type: message, text: "yes"}
      - event: {type: model_reply, text: '{"act": "delegate", "answers": []}'}
        expect: {status: asking}
      - event: {type: message, text: "yes"}
      - event: {type: model_reply, text: '{"act": "withdraw", "answers": []}'}
        expect: {status: asking, message: {$contains: "Drop this request?"}}

  - name: a person is asked again if the model can't read their message
    config: {analyst: intake, on_model_failure: wait}
    start: *start
    steps:
      - event: *intake
      - event: {type: message, text: "yes"}
      - event: {type: model_failure, error: no key, status: 401}
        expect: {status: asking, questions: {$length: 2}}

  - name: a time that comes again answers when something happens
    start: *start
    steps:
      - event: {type: message, text: On Monday mornings}
        expect: {values: {speed_when: On Monday mornings}}

  - name: the sender's own times answer nothing
    start: *start
    steps:
      - event: {type: message, text: "I'm away on Mondays, I'll get back to you"}
        expect: {values: {$length: 0}}

  - name: a question back may point at a question by its place
    config: {replace_questions: true, questions: [*where, *store, *goal]}
    start: *start
    steps:
      - event: {type: message, text: "why do you need the third?"}
        expect: {message: {$contains: "this question: How fast must it be?"}}
      - event: {type: message, text: "what is question 2 for?"}
        expect: {message: {$contains: It decides what must be hosted.}}

  - name: an answer may leave the rest to the recommendations
    config: *mixed
    start: *start
    steps:
      - event: {type: message, text: "1. the cart, the rest is up to you"}
        expect: {values: {where: the cart}, outcome: {proceed: true}}

  - name: a pick may leave the rest too
    config:
      replace_questions: true
      questions: [*store, {id: size, text: "How big may it grow?", importance: required, assumption: It stays small.}]
    start: *start
    steps:
      - event: {type: message, text: "1. b, the rest is up to you"}
        expect: {values: {store: Memcached}, outcome: {proceed: true}}

  - name: how long something has not happened is a measure
    start: {flow: clarify, opening: {text: delete old accounts}, id: c, now: 1000}
    steps:
      - event: {type: answers, answers: {condition: not 2 years}}
        expect: {values: {$length: 0}}
      - event: {type: answers, answers: {condition: not used in 90 days}}
        expect: {values: {condition: not used in 90 days}}

  - name: so is a message that says it
    start: {flow: clarify, opening: {text: delete old accounts}, id: c, now: 1000}
    steps:
      - event: {type: message, text: "I'm not in the office for 2 days, will answer later"}
        expect: {values: {$length: 0}}
      - event: {type: message, text: no activity in the last 12 months}
        expect: {values: {condition: no activity in the last 12 months}}

  - name: each clause of an answer goes to one question
    config:
      replace_questions: true
      questions:
        - {id: version, header: Version, importance: required, text: "Which version do you run?"}
        - {id: symptom, gap: symptom, importance: required, text: "What happens?"}
        - {id: who, gap: symptom, importance: required, text: "Who is affected?"}
    start: *start
    steps:
      - event: {type: message, text: "version 2.3. I get a 500"}
        expect: {status: asking, values: {$length: 2, version: {$contains: version 2.3}}}

  - name: a yes doesn't choose between two things
    config:
      replace_questions: true
      questions: [{id: colours, importance: required, text: "Is there a palette, or should one be made?"}]
    start: *start
    steps:
      - event: {type: message, text: "yes"}
        expect: {status: asking, values: {$length: 0}}

  - name: the first step of a person's own list is no greeting
    config:
      replace_questions: true
      questions:
        - {id: place, gap: target, importance: required, text: "Where is the fault?"}
        - {id: symptom, gap: symptom, importance: required, text: "What goes wrong?"}
    start: *start
    steps:
      - event: {type: answers, answers: {place: the timesheet page}}
      - event: {type: message, text: "1. copy last week\n2. edit Friday\n3. all the hours double"}
        expect: {values: {symptom: {$contains: copy last week}}}

  - name: an assumption doesn't bring up the option that was ruled out
    config:
      replace_questions: true
      questions:
        - id: style
          importance: required
          text: What kind of chart should it be?
          type: radio
          options: [{label: Line chart, recommended: true}, {label: Pie chart}]
          assumption: It is a line chart.
    start: *start
    steps:
      - event: {type: message, text: not a pie chart}
      - event: {type: skip}
        expect: {outcome: {brief: {assumptions: [{text: It is a line chart.}]}}}

  - name: an answer with a hold settles its question, and keeps the others open
    config: *mixed
    start: *start
    steps:
      - event: {type: message, text: "Memcached, and I'll find out which page later"}
        expect: {status: asking, values: {store: Memcached}, questions: [{id: where}]}

  - name: the last answer starts no work while the person says to wait
    config: *free
    start: *start
    steps:
      - event: {type: message, text: "the cart page"}
      - event: {type: message, text: "under 2s, but don't start until I confirm"}
        expect: {status: asking, questions: [{id: goal}], message: {$contains: No hurry}}
      - event: {type: message, text: "under 2s"}
        expect: {outcome: {type: ready}}

  - name: a denial before a question back is kept
    config: *choice
    start: *start
    steps:
      - event: {type: message, text: "no Redis please. What do the others cost?"}
        expect: {status: asking, questions: [{assumption: null}]}

  - name: a clause that withdraws is asked about, whatever the rest sounds like
    config: *free
    start: *start
    steps:
      - event: {type: message, text: "the orders page with the filters open, cancel"}
        expect: {status: asking, values: {$length: 0}}
      - event: {type: message, text: "yes"}
        expect: {outcome: {type: cancelled}}

  - name: of two options the preferred one is picked
    config: *choice
    start: *start
    steps:
      - event: {type: message, text: "memcached over redis"}
        expect: {values: {store: Memcached}}

  - name: the start of a label picks it
    config: *choice
    start: *start
    steps:
      - event: {type: message, text: "memcach"}
        expect: {values: {store: Memcached}}

  - name: another option than the earlier one corrects it
    config: *mixed
    start: *start
    steps:
      - event: {type: message, text: "Redis"}
      - event: {type: message, text: "clicked too fast, memcached"}
        expect: {values: {store: Memcached}, questions: [{id: where}]}

  - name: denying one's own answer and giving another corrects it
    config: *free
    start: *start
    steps:
      - event: {type: message, text: "the weekly report"}
      - event: {type: message, text: "not weekly, the monthly one"}
        expect: {values: {where: {$contains: monthly}}, questions: [{id: goal}]}

  - name: the recommended option can be ruled out as such
    config: *choice
    start: *start
    steps:
      - event: {type: message, text: "not the one you recommend"}
        expect: {values: {$length: 0}, questions: [{assumption: null}]}

  - name: the defaults are a delegation
    config: *choice
    start: *start
    steps:
      - event: {type: message, text: "just go with the defaults, we can tweak later"}
        expect: {outcome: {brief: {assumptions: [{text: The cache lives in Redis.}]}}}

  - name: an answer that is not on the list may follow a refusal of all that are
    config: *choice
    start: *start
    steps:
      - event: {type: message, text: "none of those, Valkey"}
        expect: {values: {store: Valkey}}

  - name: a figure with a letter picks no option that isn't there
    config: *free
    start: *start
    steps:
      - event: {type: message, text: "2d floor plan page"}
        expect: {values: {where: 2d floor plan page}}

  - name: a figure that is ruled out is no goal
    config: *free
    start: *start
    steps:
      - event: {type: message, text: "src/search.ts. It doesn't have to be under 100 ms"}
        expect: {status: asking, questions: [{id: goal}]}

  - name: a negation in a label doesn't rule the label out
    config:
      replace_questions: true
      questions:
        - id: since
          text: Did it work before?
          type: radio
          options: [{label: It broke recently}, {label: It never worked}]
    start: *start
    steps:
      - event: {type: message, text: never worked}
        expect: {values: {since: It never worked}}

  - name: repeating the request or the question answers nothing
    config:
      replace_questions: true
      questions: [{id: which, gap: target, importance: required, text: "Which languages do you need?"}]
    start: {flow: clarify, opening: {text: improve the translations}, id: c, now: 0}
    steps:
      - event: {type: message, text: the languages}
        expect: {status: asking, values: {$length: 0}}
      - event: {type: message, text: better translations}
        expect: {values: {$length: 0}}

  - name: a pasted error says what goes wrong, whatever its words
    config: {replace_questions: true, questions: [{id: fault, gap: symptom, text: "What goes wrong?"}]}
    start: *start
    steps:
      - event: {type: message, text: "getting this:\n```\nTimeoutError: please wait and try again later\n```"}
        expect: {values: {fault: {$contains: TimeoutError}}}

  - name: an answer goes to its question among several about the same fault
    start: {flow: clarify, opening: {text: the importer is broken}, id: c, now: 0}
    steps:
      - event: {type: message, text: it was fine until last week's release}
        expect: {values: {since: it was fine until last week's release}}
      - event: {type: message, text: "open the contacts page in firefox, pick a csv and click upload"}
        expect: {status: asking, values: {steps: {$contains: firefox}}, questions: [{id: symptom}]}

  - name: a go-ahead leaves the questions that aren't required to their assumptions
    config: {replace_questions: true, questions: [*where, {id: when, text: "When is it slow?"}]}
    start: *start
    steps:
      - event: {type: message, text: "1. the cart"}
      - event: {type: message, text: ok go ahead}
        expect: {outcome: {type: ready}, values: {$length: 1}}

  - name: the condition beside an answer reaches the brief
    config: *mixed
    start: *start
    steps:
      - event: {type: message, text: "Memcached. Don't run it until I confirm"}
      - event: {type: message, text: the cart page}
        expect: {outcome: {brief: {markdown: {$contains: "Don't run it until I confirm"}}}}

  - name: numbered steps are one answer, though as many questions are open
    start: {flow: clarify, opening: {text: the importer is broken}, id: c, now: 0}
    steps:
      - event: {type: message, text: "1. open the contacts page\n2. click import\n3. pick a csv and press upload"}
        expect: {values: {$length: 1, symptom: {$contains: click import}}}

  - name: a word from an option's description picks nothing in a later question
    start: *start
    steps:
      - event: {type: message, text: "it's the table"}
        expect: {values: {$length: 1, target: {$contains: table}}}

  - name: a bare no answers a closed question that has options
    config:
      replace_questions: true
      questions:
        - {id: api, text: "May the API change?", type: radio, options: [{label: Keep it}, {label: Free hand}]}
    start: *start
    steps:
      - event: {type: message, text: "no"}
        expect: {values: {api: "no"}}

  - name: an assumption never goes by what was ruled out
    config:
      replace_questions: true
      questions:
        - *where
        - {id: tool, text: "Which tool should count visits?", assumption: Google or a tool like it is used.}
    start: *start
    steps:
      - event: {type: answers, answers: {where: the cart. anything but google}}
      - event: {type: skip}
        expect: {outcome: {brief: {markdown: {$lacks: 'Go by "google"'}}}}

  - name: a person's own suggestion is no delegation
    config: *choice
    start: *start
    steps:
      - event: {type: message, text: "My suggestion: Valkey"}
        expect: {values: {store: {$contains: Valkey}}}

  - name: an option after a colon may be ruled out
    config: *choice
    start: *start
    steps:
      - event: {type: message, text: "Ruled out: Redis"}
        expect: {status: asking, values: {$length: 0}}

  - name: a dismissal ends with its object
    config: *choice
    start: *start
    steps:
      - event: {type: message, text: "skip the debate and use Redis"}
        expect: {values: {store: Redis}}

  - name: an answer that is taken back to be checked stays open
    config: *mixed
    start: *start
    steps:
      - event: {type: message, text: "Memcached, but let me check with Dana first"}
        expect: {values: {$length: 0}, message: {$contains: No hurry}}

  - name: a word for cancelling after an answer cancels nothing by itself
    config: *free
    start: *start
    steps:
      - event: {type: message, text: "the checkout page, cancel"}
        expect: {status: asking}

  - name: a value that the question suggests is an answer
    config: {replace_questions: true, questions: [{id: branch, text: "Which branch (main is the default)?"}]}
    start: *start
    steps:
      - event: {type: message, text: "1. main"}
        expect: {values: {branch: main}}

  - name: one clause may name the new answer and deny the old
    config: *free
    start: *start
    steps:
      - event: {type: answers, answers: {where: the Q2 forecast}}
      - event: {type: message, text: Q3 forecast not Q2}
        expect: {values: {$length: 1, where: Q3 forecast not Q2}}

  - name: saying that there is nothing to add answers no question
    start: *start
    steps:
      - event: {type: message, text: "1. the cart 2. under 1 s"}
      - event: {type: message, text: "ok, that's all"}
        expect: {outcome: {type: ready}, values: {$lacks: "that's all"}}
