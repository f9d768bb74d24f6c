#!/usr/bin/env bash
# Builds the npm package into bindings-js/dist. npm runs this when it installs from a git URL.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/tools.sh

has cargo || die "Rust is needed to build clarigate from source"
use_wasm_bindgen
use_wasm_target

target_dir="${CARGO_TARGET_DIR:-target}"

# Builds the module NAME, with any further arguments for cargo, into bindings-js/wasm.
build_module() {
  local name=$1
  shift
  cargo build --locked --package clarigate-js --target "$wasm_target" --profile wasm \
    --target-dir "$target_dir" "$@"
  wasm-bindgen "$target_dir/$wasm_target/wasm/clarigate_js.wasm" \
    --out-dir bindings-js/wasm --out-name "$name" --target web \
    --omit-default-module-path --remove-name-section --remove-producers-section
}

rm -rf bindings-js/wasm bindings-js/dist
build_module assess --no-default-features
build_module full
node_modules/.bin/tsc --project bindings-js
node bindings-js/scripts/bundle.mjs
