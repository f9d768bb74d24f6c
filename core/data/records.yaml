# The schemas by which a model's reply is read as one of our own records.
# They are more lenient than those in prompts/, and have keywords of their own:
#
# x-text      What a text holds: a `TextKind`. The default is prose.
# x-aliases   Other keys for a field, read when the field itself is absent. Any case and separators match.
# x-stems     A key with one of these in it may or may not be the field, so the reply is refused.
# x-synonyms  Other words for each value of an enum.
# x-lenient   An invalid value is left out with a warning.
# x-vital     A reply that is cut off is usable only if it has this list whole.

shared:
  - &prose {type: string}
  - &name {type: string, x-text: name}
  - &verbatim {type: string, x-text: verbatim}
  - &request_id {type: string, x-text: id, x-aliases: [id, req_id]}
  - &request {type: string, x-text: request, x-aliases: [raw_request, request, user_request], x-stems: [original]}
  - &scope
    enum: [bug_fix, feature_addition, refactoring, documentation, testing, unclear]
    x-synonyms:
      bug_fix: [bug, fix, defect, bug_fixes, bug_fixing]
      feature_addition: [feature, new_feature, feature_request, enhancement]
      refactoring: [refactor]
      documentation: [docs, doc]
      testing: [test, tests]
      unclear: [unknown]
  - &priority
    enum: [low, medium, high, critical]
    default: medium
    x-lenient: true
    x-aliases: [priority_level]
    x-stems: &priority_stems [priorit, urgen, severity, importance, blocking, required]
  - &confidence
    {type: number, minimum: 0, maximum: 1, x-lenient: true,
     x-aliases: [confidence_score, confidence_level], x-stems: [confiden, certainty]}
  - &keywords {type: array, items: *name, x-aliases: [key_terms], x-stems: [keyword, tags]}
  - &component {type: string, x-text: name, x-aliases: [component, component_name]}
  - &question {type: string, x-text: statement, x-aliases: [text, q]}
  - &question_priority
    enum: [blocking, optional]
    default: optional
    x-aliases: [priority_level]
    x-stems: *priority_stems
    x-synonyms: &question_priorities
      blocking: [blocker, required, mandatory, essential, critical, high, medium]
      optional: [low, important, nice_to_know, nice_to_have, non_blocking]
  - &options
    x-lenient: true
    x-aliases: [choices]
    items:
      required: [label]
      properties: {label: *name, description: *prose, recommended: {type: boolean}}

intake:
  required: [detected_scope]
  properties:
    request_id: *request_id
    original_request: *request
    detected_scope: {allOf: [*scope], x-aliases: [scope]}
    priority: *priority
    confidence: *confidence
    initial_questions:
      x-vital: true
      x-aliases: [questions, clarifying_questions, clarification_questions, open_questions]
      x-stems: [question, clarif]
      items:
        required: [question]
        properties:
          question: *question
          priority: *question_priority
          context: {type: string, x-aliases: [reason, why, rationale]}
          options: *options
    detected_components:
      x-aliases: [components, affected_components]
      x-stems: [component]
      items:
        required: [name]
        properties: {name: *component, confidence: *confidence}
    keywords: *keywords
    estimated_complexity:
      enum: [low, medium, high]
      x-synonyms: {low: [trivial, small], high: [large]}
      x-lenient: true
      x-aliases: [complexity]
      x-stems: [complex]

clarify:
  required: [clarified_requirements]
  properties:
    request_id: *request_id
    original_request: *request
    clarified_requirements: {type: string, x-text: statements, x-aliases: [requirements]}
    scope_confirmed: {type: boolean, default: false, x-stems: [confirm]}
    answered_questions:
      x-aliases: [answers, questions_answered]
      x-stems: [answer, questions]
      items:
        required: [question]
        properties:
          question: *question
          answer: {type: string, x-text: answer, x-aliases: [response, a], x-stems: [answer, reply]}
          incorporated: {type: boolean, default: false, x-stems: [incorporat]}
    remaining_questions:
      x-vital: true
      x-aliases: [open_questions, unanswered_questions, outstanding_questions]
      x-stems: [question, remaining]
      items:
        required: [question]
        properties:
          question: *question
          priority: *question_priority
          reason: {type: string, x-aliases: [context, why, rationale]}
    refined_scope: {allOf: [*scope], x-aliases: [scope, detected_scope]}
    refined_components:
      x-aliases: [components, affected_components, detected_components]
      x-stems: [component]
      items:
        required: [name]
        properties:
          name: *component
          files_likely_affected:
            items: {type: string, x-text: path}
            x-aliases: [files, affected_files, files_affected, likely_files]
            x-stems: [file, path]
    ready_for_analysis: {type: boolean, default: false, x-aliases: [ready], x-stems: [ready]}
    priority: *priority
    keywords: *keywords

questions:
  properties:
    reading: *prose
    ask: {type: boolean}
    questions:
      x-vital: true
      items:
        required: [question]
        properties:
          question: *question
          header: *prose
          gap: {enum: [reference, target, outcome, symptom, measure, choice, boundary], x-lenient: true}
          priority:
            {enum: [blocking, optional], x-synonyms: *question_priorities, x-stems: *priority_stems, x-lenient: true}
          why: *prose
          multiple: {type: boolean}
          options: *options
          reason: {type: string, x-aliases: [context, rationale]}
          assumption: *prose

draft:
  required: [criteria]
  properties:
    title: *prose
    criteria: {items: *prose, x-vital: true, x-aliases: [acceptance_criteria]}
    covered: {items: *name}

# The rules for labelled text apply to these two as well, so their values stay as they are written.
whys:
  properties:
    title: {allOf: [*verbatim], x-aliases: [headline, subject]}
    classification: {x-aliases: [type, category, class, kind]}
    classification_reason: {allOf: [*verbatim], x-aliases: [reason, rationale, justification, reasoning]}
    clarity: {x-aliases: [clarity_score, clarity_rating, clarity_level]}
    whys:
      x-vital: true
      x-aliases: [five_whys, 5_whys, why_chain, whys_analysis, five_whys_analysis, 5_whys_analysis, analysis]
      items:
        anyOf:
          - properties:
              question: {type: string, x-text: sentence, x-aliases: [q, why]}
              answer: {type: string, x-text: sentence, x-aliases: [a, because, reason, cause, response]}
          - {type: string, x-text: sentence}
    root_need: {allOf: [*verbatim], x-aliases: [root_cause, underlying_need, core_need]}
    description: {allOf: [*verbatim], x-aliases: [summary, details]}

outcome:
  properties:
    type: *verbatim
    reason: &reason {allOf: [*verbatim], x-aliases: [rationale, justification, reasoning, explanation]}
    assessment:
      x-aliases: [score, clarity, clarity_score, clarity_assessment]
      anyOf:
        - properties:
            score: {allOf: [*verbatim], x-aliases: [clarity, clarity_score]}
            reason: *reason
        - *verbatim
    questions:
      x-vital: true
      x-aliases: [questions_for_user, clarifying_questions, clarification_questions, open_questions]
      items:
        required: [question]
        properties:
          question: {type: string, x-text: sentence, x-aliases: [text, question_text, prompt, q]}
          header: {allOf: [*verbatim], x-aliases: [topic, category, label]}
          why: {allOf: [*verbatim], x-aliases: [context, reason, why_it_matters, rationale]}
          questionType: {allOf: [*verbatim], x-aliases: [type]}
          allowOther: {type: boolean, x-lenient: true}
          multiSelect: {type: boolean, x-lenient: true}
          options:
            x-aliases: [choices, possible_answers, suggested_answers]
            items:
              required: [label]
              properties:
                label: {allOf: [*verbatim], x-aliases: [name, text, title, option]}
                description: *verbatim
                recommended: {type: boolean, x-lenient: true}
