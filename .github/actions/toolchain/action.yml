name: Toolchain
description: Installs the Rust, Python and Node.js that Clarigate is tested with

runs:
  using: composite
  steps:
    # A newer Rust brings new lints, and another format for the JSON that the release guard reads.
    - shell: bash
      run: |
        rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt --no-self-update
        rustup default 1.95
    - uses: actions/setup-python@v6
      with:
        python-version: "3.11"
    - uses: actions/setup-node@v6
      with:
        node-version: 20
        package-manager-cache: false
    - shell: bash
      run: npm install --global npm@11
