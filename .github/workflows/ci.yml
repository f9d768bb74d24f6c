name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/toolchain

      # ./dev installs Temporal and actionlint with it.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none

      # The runner has Chrome, Firefox and PostgreSQL already.
      - name: Install what needs root
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends fonts-noto-color-emoji iproute2 pgbouncer

      # The real Claude Agent SDK is tested in a namespace without a network.
      - name: Allow user namespaces
        run: sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0

      - uses: actions/cache@v5
        with:
          path: ~/.cache/clarigate
          key: tools-${{ runner.os }}-${{ hashFiles('scripts/*.sh', 'Cargo.lock', 'package-lock.json') }}

      - run: bash .ci/run
