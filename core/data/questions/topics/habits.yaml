id: habits
terms: [habit tracker, habit, workout, fitness tracker, calorie, mood tracker]
aims: [add, change]
examples:
  - Log my exercise each day
  - Keep up with daily routines
  - Record meals and weight
  - See progress toward personal goals
questions:
  - id: habit_log
    gap: outcome
    importance: required
    header: Recorded
    text: "What is recorded each time: a simple check-off, or amounts such as reps or minutes?"
    why: It sets the data model.
    assumption: Each entry is a dated check-off with an optional amount.
  - id: habit_progress
    gap: choice
    header: Progress
    text: "How is progress shown: streaks, charts or goals, and what does a missed day do?"
    why: The rules affect motivation.
    assumption: A history and a streak are shown, and a missed day resets the streak.
  - id: habit_store
    unless: [local storage]
    gap: choice
    header: Saved where
    text: Is the data kept on one device, or synced through an account?
    why: Health data is sensitive.
    assumption: The project's store is used, or else the device.
