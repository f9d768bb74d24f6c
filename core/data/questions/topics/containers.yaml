id: containers
terms: [dockerfile, docker compose, docker image, devcontainer, dev container, helm chart, container image, podman]
aims: [add, change, improve]
examples:
  - Run the whole stack with one command
  - Package the service in a container
  - Reproducible development environment in Docker
  - Write Kubernetes manifests
questions:
  - id: image_purpose
    unless: [production, development, devcontainer]
    gap: choice
    importance: required
    header: Used for
    text: Is it for local development, production or both?
    why: One wants live reload, the other small images.
    options:
      - { label: Development, description: Source mounted., recommended: true }
      - { label: Production, description: Small and non-root. }
      - { label: Both, description: Separate build stages. }
    assumption: It is for local development.
  - id: image_services
    gap: boundary
    header: Services
    text: Which services belong in it besides the app, such as a database, and what must persist in a volume?
    why: They need networks and volumes.
    assumption: The services that the project already uses are included, with data in volumes.
  - id: image_platform
    unless: [arm64, amd64, gpu]
    gap: choice
    header: Platform
    text: Where must the image run, and does it need ARM or a GPU?
    why: It decides the base image.
    assumption: It is built for the present machine, and pushed nowhere.
