name: Clarigate
description: Asks what a vague issue leaves open, reads the answers and writes a brief
branding: {icon: help-circle, color: blue}

inputs:
  token:
    description: The token that comments and labels. Labels set with the workflow's own start no other workflow.
    default: ${{ github.token }}
  login:
    description: The account that the token writes as, such as my-app[bot]. Only a GitHub App's token needs it.
  label:
    description: The label of an issue that waits for answers
    default: needs-info
  ready-label:
    description: The label that replaces it once work can start
    default: ready
  label-passed:
    description: Whether an issue that needs no questions gets the ready label too
    default: "false"
  config:
    description: The path of a config file in the checkout
  model-command:
    description: A program that reads a prompt and prints the reply
  dry-run:
    description: Whether to print what would change, and change nothing
    default: "false"

outputs:
  status:
    description: ignored, passed, asking, ready or cancelled
    value: ${{ steps.run.outputs.status }}
  changed:
    description: Whether this run brought the issue to that status
    value: ${{ steps.run.outputs.changed }}
  brief:
    description: The brief as Markdown, if the status is passed or ready
    value: ${{ steps.run.outputs.brief }}

runs:
  using: composite
  steps:
    # hashFiles sees only the workspace, and the action lies outside it.
    - id: source
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        hash=$(find Cargo.toml Cargo.lock cli core -type f | sort | xargs cat | git hash-object --stdin)
        echo "key=clarigate-$RUNNER_OS-$RUNNER_ARCH-${ImageOS:-}-$hash" >> "$GITHUB_OUTPUT"

    - id: cache
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/clarigate
        key: ${{ steps.source.outputs.key }}

    # From the action's folder, so that the checkout's own toolchain and Cargo settings don't apply.
    - if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        cargo install --locked --path cli --root "$RUNNER_TEMP/clarigate"

    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/clarigate
        key: ${{ steps.source.outputs.key }}

    # Inputs reach the shell as variables, never as a part of the script.
    - id: run
      shell: bash
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        LOGIN: ${{ inputs.login }}
        LABEL: ${{ inputs.label }}
        READY_LABEL: ${{ inputs.ready-label }}
        LABEL_PASSED: ${{ inputs.label-passed }}
        CONFIG: ${{ inputs.config }}
        MODEL_COMMAND: ${{ inputs.model-command }}
        DRY_RUN: ${{ inputs.dry-run }}
      run: |
        args=(--label="$LABEL" --ready-label="$READY_LABEL")
        if [ -n "$LOGIN" ]; then args+=(--login="$LOGIN"); fi
        if [ -n "$CONFIG" ]; then args+=(--config="$CONFIG"); fi
        if [ -n "$MODEL_COMMAND" ]; then args+=(--model-command="$MODEL_COMMAND"); fi
        if [ "$LABEL_PASSED" = true ]; then args+=(--label-passed); fi
        if [ "$DRY_RUN" = true ]; then args+=(--dry-run); fi
        "$RUNNER_TEMP/clarigate/bin/clarigate" github "${args[@]}"
