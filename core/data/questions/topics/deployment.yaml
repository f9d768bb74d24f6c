id: deployment
terms: [deployment, deploy, hosting, docker, dockerize, containerize, kubernetes]
aims: [add]
examples:
  - Put the site online
  - Ship to production on AWS
  - Set up a staging environment
  - Host it on Vercel or a VPS
questions:
  - id: deploy_where
    role: hosting
    if_used: skip
    unless: [aws, gcp, azure, vercel, netlify, heroku, kubernetes, k8s, vps, locally]
    gap: choice
    importance: required
    header: Runs on
    text: Where will it run?
    why: The platform decides the packaging and config.
    options:
      - { label: Any container host, description: One portable image., recommended: true }
      - { label: A managed platform, description: Such as Vercel or Heroku. }
      - { label: Kubernetes, description: Needs manifests and a cluster. }
      - { label: Developers' machines, description: For local work only. }
    assumption: The project's existing host is targeted, or else any container host, and nothing is deployed.
  - id: deploy_dependencies
    header: Services
    text: Which other services does it need beside it?
    why: They have to be provided and connected.
    type: checkbox
    options:
      - { label: A database, description: Such as Postgres. }
      - { label: A cache or queue, description: Such as Redis. }
      - { label: A reverse proxy, description: Such as nginx. }
      - { label: None, description: It runs alone. }
    assumption: Services are set up separately, and reached through the existing config, or else environment variables.
  - id: deploy_trigger
    unless: [docker, dockerize, containerize, on merge, manual]
    gap: outcome
    header: Releases
    text: "What should start a release to staging or production: every merge, a tag, or a manual approval?"
    why: Automatic releases need tests that you trust.
    assumption: Releases start as they do now, or else by hand.
