# A tag builds and publishes everything. Started by hand, it only builds. See docs/releasing.md.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  REPOSITORY_URL: ${{ github.server_url }}/${{ github.repository }}

jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Check that the tag names the version
        if: github.event_name == 'push'
        run: |
          tag=v$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml)
          if [ "$GITHUB_REF_NAME" != "$tag" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml calls for $tag."
            exit 1
          fi

  test:
    needs: version
    uses: ./.github/workflows/ci.yml

  native:
    needs: version
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-latest }
          - { target: x86_64-unknown-linux-musl, runner: ubuntu-latest }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-24.04-arm }
          - { target: aarch64-unknown-linux-musl, runner: ubuntu-24.04-arm }
          - { target: aarch64-apple-darwin, runner: macos-latest }
          # Cross-compiled on Arm, so nothing tries it.
          - { target: x86_64-apple-darwin, runner: macos-latest, untried: true }
          - { target: x86_64-pc-windows-msvc, runner: windows-latest }
    runs-on: ${{ matrix.runner }}
    env:
      BUILD_FOR: ${{ matrix.target }}
    steps:
      # The packages' licence files are links, and the core's data files must keep their line ends.
      - run: git config --global core.symlinks true && git config --global core.autocrlf false
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/toolchain
      - run: python scripts/manifests.py add-url "$REPOSITORY_URL"
      - run: ./dev build python archive

      - name: Try the command
        if: ${{ !matrix.untried }}
        run: |
          cd .dev/staged/clarigate-*
          ./clarigate check --json "make it faster" | grep '"is_vague":true'
      - name: Try the wheel
        if: ${{ !matrix.untried }}
        run: |
          try='pip install .dev/dist/*.whl && python -c "import clarigate" && clarigate check "make it faster"'
          if [[ $BUILD_FOR == *-musl ]]; then
            docker run --rm --volume "$PWD:/work" --workdir /work python:3.11-alpine sh -c "$try"
          else
            bash -c "$try"
          fi

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: .dev/dist/clarigate-*
          include-hidden-files: true
          if-no-files-found: error

  portable:
    needs: version
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/toolchain
      - run: python scripts/manifests.py add-url "$REPOSITORY_URL"
      - run: ./dev build js component sdist
      - run: cargo package --locked --allow-dirty --package clarigate --package clarigate-cli
      - uses: actions/upload-artifact@v7
        with:
          name: portable
          path: .dev/dist/clarigate-*
          include-hidden-files: true
          if-no-files-found: error

  # Each registry has a job of its own, so that one that fails can be run again alone.
  pypi:
    if: github.event_name == 'push'
    needs: [test, native, portable]
    runs-on: ubuntu-latest
    environment: release
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: built
          merge-multiple: true
      - run: mkdir dist && mv built/*.whl "built/clarigate-${GITHUB_REF_NAME#v}.tar.gz" dist
      - uses: pypa/gh-action-pypi-publish@release/v1
        with:
          skip-existing: true

  npm:
    if: github.event_name == 'push'
    needs: [test, native, portable]
    runs-on: ubuntu-latest
    environment: release
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: portable
      # Trusted publishing needs Node.js 22.14 and npm 11.5.1, or later.
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm publish --provenance --access public ./clarigate-*.tgz

  crates:
    if: github.event_name == 'push'
    needs: [test, native, portable]
    runs-on: ubuntu-latest
    environment: release
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: python3 scripts/manifests.py add-url "$REPOSITORY_URL"
      - id: auth
        uses: rust-lang/crates-io-auth-action@v1
      # `portable` has compiled both packages, so no dependency's build script need see the token.
      - run: cargo publish --locked --allow-dirty --no-verify --package clarigate --package clarigate-cli
        env:
          CARGO_REGISTRY_TOKEN: ${{ steps.auth.outputs.token }}

  github:
    if: github.event_name == 'push'
    needs: [test, native, portable]
    runs-on: ubuntu-latest
    environment: release
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: |
          sha256sum clarigate-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes clarigate-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
