# The tasks for examples/task-queue. Sourced by ./dev.

use_queue_packages() (
  cd examples/task-queue
  use_npm_packages
)

test_queue() {
  build_npm_package
  use_queue_packages
  (cd examples/task-queue && use_better_sqlite3)
  use_chromium
  start_postgres
  (cd examples/task-queue && node --import tsx --test --test-reporter=dot tests/*.test.mjs)
}

lint_queue() {
  use_queue_packages
  node_modules/.bin/tsc --project examples/task-queue
}

queue() {
  build_npm_package
  use_queue_packages
  cd examples/task-queue
  use_better_sqlite3
  exec node --import tsx src/main.ts
}
