id: tasks
terms: [todo, to do list, todo list, kanban, task manager, task board, task list, project management]
aims: [add, change]
examples:
  - Build an app for things I need to get done
  - Cards that move between columns like Trello
  - Assign chores with due dates
  - Organise our work and deadlines
questions:
  - id: todo_who
    unless: [personal, team]
    gap: choice
    importance: required
    header: Used by
    text: Is it for one person, or shared by a team with assignees?
    why: Sharing needs accounts and a server.
    options:
      - { label: One person, description: No accounts., recommended: true }
      - { label: A team, description: Shared and assigned. }
    assumption: It is for one person, unless the project has teams.
  - id: todo_fields
    gap: outcome
    header: Task details
    text: "What does a task need beyond a title: due dates, priorities, subtasks or repeats?"
    why: Each adds screens and rules.
    assumption: A task has a title, a status and an optional due date.
  - id: todo_view
    unless: [kanban, board]
    gap: choice
    header: View
    text: Is it a simple checklist or a board, and with which statuses?
    why: Boards need columns and dragging.
    assumption: Existing statuses are kept, or else a list of open and done.
  - id: todo_store
    unless: [local storage, database, sqlite]
    gap: choice
    header: Saved where
    text: Are tasks saved locally, or synced through an account?
    why: Syncing needs a backend.
    assumption: The project's store is used, or else local storage.
