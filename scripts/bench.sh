# The benchmarks that docs/performance.md describes. Sourced by ./dev.

sample=.dev/bench/requests.jsonl

# REQUESTS names a JSON Lines file to take the requests from, in place of the model-written ones.
use_sample() {
  mkdir -p .dev/bench
  python3 bench/sample.py "${REQUESTS:-training/corpus/chat-backend.jsonl}" >"$sample"
}

bench_js() {
  build_npm_package >&2
  use_sample
  node_modules/.bin/esbuild bench/node.ts --bundle --platform=node --format=esm \
    --packages=external --log-level=warning --outfile=.dev/bench/node.mjs
  node .dev/bench/node.mjs "$sample"
}

bench_python() {
  develop_python_package --release >&2
  use_sample
  python bench/python.py "$sample"
}

bench_command() {
  cargo build --quiet --locked --release --package clarigate-cli
  use_sample
  python3 bench/command.py "${CARGO_TARGET_DIR:-target}/release/clarigate" "$sample"
}

bench_queue() {
  build_npm_package >&2
  use_queue_packages >&2
  cd examples/task-queue
  use_better_sqlite3 >&2
  node --import tsx bench/rate.ts
}

bench_scaling() {
  cargo bench --quiet --locked --package clarigate --bench scaling
}
