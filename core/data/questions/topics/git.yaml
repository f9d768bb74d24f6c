id: git
terms: [git workflow, branching strategy, git hook, worktree, rebase, merge conflict, commit history, branch protection]
aims: [add, change, improve, tidy, fix]
examples:
  - Bring this branch up to date with main
  - Squash and tidy my commits
  - Automate opening pull requests
  - Set rules for branches and merging
questions:
  - id: git_branches
    gap: target
    importance: required
    header: Branches
    text: Which branches are involved, and where should the work end up?
    why: The wrong base brings in unrelated changes.
    assumption: Work stays on a branch off the default one.
  - id: git_history
    unless: [rebase, squash]
    gap: choice
    header: History
    text: Should changes be merged, rebased or squashed?
    why: Rewriting shared history disrupts others.
    assumption: The repository's convention is followed, and pushed history is not rewritten.
  - id: git_push
    unless: [push, pull request]
    gap: boundary
    header: Pushing
    text: Should it stop at local commits, or also push and open a pull request?
    why: Pushed work is seen by others.
    options:
      - { label: Local commits, description: You review first., recommended: true }
      - { label: Open a pull request, description: Pushes the branch. }
      - { label: Merge it, description: Once checks pass. }
    assumption: Nothing is pushed.
