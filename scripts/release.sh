# Guards what the last release offered; see tests/release. Sourced by ./dev.

# Builds what the guards read, and tells them where it is.
build_surfaces() {
  local target_dir=${CARGO_TARGET_DIR:-$PWD/target}
  build_npm_package
  use_venv
  build_for_tests --quiet
  RUSTDOC=$PWD/tests/release/rustdoc cargo doc --quiet --locked --no-deps --package clarigate --features schema
  export CLARIGATE_TEST_COMMAND=$target_dir/debug/clarigate
  export CLARIGATE_TEST_RUSTDOC=$target_dir/doc/clarigate.json
}

test_release() {
  build_surfaces
  pytest --quiet tests/release
}

record_release() {
  test_release
  python tests/release/record.py
}
