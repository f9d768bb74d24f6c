#!/usr/bin/env bash
# Builds the npm package into bindings-js/dist. npm runs this when it installs from a git URL.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/tools.sh

has cargo || die "Rust is needed to build clarigate from source"
use_wasm_bindgen
use_wasm_target

target_dir="${CARGO_TARGET_DIR:-target}"
cargo build --locked --package clarigate-js --target "$wasm_target" --profile wasm \
  --target-dir "$target_dir"

rm -rf bindings-js/wasm bindings-js/dist
wasm-bindgen "$target_dir/$wasm_target/wasm/clarigate_js.wasm" \
  --out-dir bindings-js/wasm --out-name clarigate --target web \
  --omit-default-module-path --remove-name-section --remove-producers-section
node_modules/.bin/tsc --project bindings-js
node bindings-js/scripts/bundle.mjs
