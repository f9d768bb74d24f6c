#!/usr/bin/env bash
# Builds the npm package into bindings-js/dist. npm runs this when it installs from a git URL.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/tools.sh

has cargo || die "Rust is needed to build clarigate from source"
use_wasm_bindgen
use_wasm_target

target_dir="${CARGO_TARGET_DIR:-target}"

build() {
  cargo build --locked --target "$wasm_target" --target-dir "$target_dir" "$@"
}

# Writes the module at PATH, and its glue, into bindings-js/wasm as NAME.
bind() {
  local name=$1 path=$2
  wasm-bindgen "$target_dir/$wasm_target/$path" \
    --out-dir bindings-js/wasm --out-name "$name" --target web \
    --omit-default-module-path --remove-name-section --remove-producers-section
}

build --profile wasm --package clarigate-js
build --profile wasm-small --package clarigate-js --package clarigate-js-light

rm -rf bindings-js/wasm bindings-js/dist
bind fast wasm/clarigate_js.wasm
bind full wasm-small/clarigate_js.wasm
bind assess wasm-small/clarigate_js_light.wasm
node_modules/.bin/tsc --project bindings-js
node bindings-js/scripts/bundle.mjs
