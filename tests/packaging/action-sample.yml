# Never run. `./dev lint workflows` has actionlint check action.yml through it.
on:
  issues:
    types: [opened, edited, reopened]
  issue_comment:

permissions:
  contents: read
  issues: write

jobs:
  clarigate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - id: clarigate
        uses: ./
        with:
          token: ${{ github.token }}
          login: my-app[bot]
          label: needs-info
          ready-label: ready
          label-passed: true
          config: clarigate.yaml
          model-command: claude -p
          dry-run: true
      - if: steps.clarigate.outputs.status == 'ready' && steps.clarigate.outputs.changed == 'true'
        env:
          BRIEF: ${{ steps.clarigate.outputs.brief }}
        run: printf '%s\n' "$BRIEF" > brief.md
