id: surveys
terms: [survey, questionnaire, nps, user feedback, customer feedback, feedback widget]
aims: [add, change]
examples:
  - Ask customers how satisfied they are
  - Collect opinions from our users
  - Run a quick poll
  - Find out why people cancel
questions:
  - id: survey_ask
    gap: outcome
    importance: required
    header: Questions
    text: What should be asked, and as a rating, multiple choice or free text?
    why: Free text is harder to summarise.
    assumption: One rating is asked for, with an optional comment.
  - id: survey_when
    gap: choice
    header: Asked when
    text: Who is asked, when and how often, and in the app or by email?
    why: Timing decides who answers.
    assumption: Each user is asked once, in the app.
  - id: survey_results
    unless: [anonymous]
    gap: boundary
    header: Responses
    text: Are responses anonymous or tied to a user, and who sees the results?
    why: It affects honesty and follow-up.
    assumption: Responses are tied to the user, and only admins see them.
