id: deployment
terms: [deployment, deploy, hosting, docker, dockerize, containerize, kubernetes]
aims: [add]
questions:
  - id: deploy_where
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
    assumption: A container image is built that runs on any host, and nothing is deployed.
  - id: deploy_dependencies
    header: Services
    text: Which databases, queues or other services does it need beside it?
    why: They have to be provided and connected.
    assumption: Services are reached through environment variables and set up separately.
  - id: deploy_trigger
    unless: [docker, dockerize, containerize, on merge, manual]
    gap: outcome
    header: Releases
    text: What should start a release?
    why: Automatic releases need tests that you trust.
    assumption: Releases are started by hand.
