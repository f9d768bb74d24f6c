id: ci
terms: [ci, ci/cd, cicd, continuous integration, github action]
aims: [add]
examples:
  - Run tests on every pull request
  - Set up a build workflow
  - Automated checks before merging
  - Nightly Jenkins or GitLab pipeline
questions:
  - id: ci_steps
    unless: [lint, test]
    gap: outcome
    importance: required
    header: Steps
    text: "What should the pipeline do, and when: on every push, on pull requests or on a tag?"
    why: Deploying needs secrets and approvals; checking doesn't.
    type: checkbox
    options:
      - { label: Run tests, description: On every pull request., recommended: true }
      - { label: Lint and build, description: Catch errors before review., recommended: true }
      - { label: Publish releases, description: On a version tag. }
      - { label: Deploy, description: On a merge to the main branch. }
    assumption: Lint, tests and the build run on every pull request, and nothing is deployed.
  - id: ci_service
    role: ci
    if_used: skip
    unless: [github, gitlab, jenkins, circleci, azure]
    gap: choice
    header: Service
    text: Where should it run?
    why: Each has its own config format.
    options:
      - { label: GitHub Actions, description: If the code is on GitHub., recommended: true }
      - { label: GitLab CI, description: If the code is on GitLab. }
      - { label: Jenkins, description: On your own servers. }
    assumption: The project's existing CI is used, or else that of the repository's host.
  - id: ci_dependencies
    header: Needs
    text: Which services or secrets do the steps need? Give names, not values.
    why: Someone with access has to set them up.
    assumption: The pipeline needs no secrets or outside services.
  - id: symptom
    aims: [fix]
    unless: [$evidence]
    gap: symptom
    importance: required
    header: Failing job
    text: Which job fails, and what does its log say? Paste the end or link to the run.
    why: The log usually names the cause.
    assumption: The agent runs the pipeline's steps locally and fixes what fails.
  - id: ci_matrix
    unless: [linux, windows, macos]
    gap: boundary
    header: Platforms
    text: Which systems should it run on?
    why: Each platform adds time and cost.
    options:
      - { label: Linux only, description: Fastest and cheapest., recommended: true }
      - { label: A version matrix, description: Several runtimes on Linux. }
      - { label: Windows and macOS too, description: Slower and dearer. }
    assumption: It runs on Linux, and failures are reported.
