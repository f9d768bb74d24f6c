id: courses
terms: [online course, lms, e learning, lesson, curriculum, learning platform]
aims: [add, change]
examples:
  - Teach students over the web
  - Training modules for new staff
  - Sell my video classes
  - Give a certificate on completion
questions:
  - id: course_content
    gap: outcome
    importance: required
    header: Lessons
    text: Are lessons video, text or exercises, and who creates them?
    why: It decides hosting and authoring tools.
    assumption: Admins write text lessons with embedded video.
  - id: course_progress
    gap: choice
    header: Progress
    text: Do lessons unlock in order or freely, and what counts as completing one?
    why: Progress is stored for each learner.
    assumption: Lessons are open in any order, and learners mark them done.
  - id: course_access
    unless: [free, paid]
    gap: choice
    header: Enrolment
    text: Is enrolment free, paid or assigned by a teacher?
    why: Paid access needs billing.
    assumption: Any signed-in user can enrol for free.
