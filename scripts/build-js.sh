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

# Writes the module at PATH, and its glue, into FOLDER as NAME.
bind() {
  local path=$1 folder=$2 name=$3
  wasm-bindgen "$target_dir/$wasm_target/$path" \
    --out-dir "$folder" --out-name "$name" --target web \
    --omit-default-module-path --remove-name-section --remove-producers-section
}

build --profile wasm --package clarigate-js \
  --config "target.$wasm_target.rustflags = ['-C', 'target-feature=+simd128']"
# One at a time: built together, each would get the other's features of the core.
build --profile wasm-small --package clarigate-js
build --profile wasm-small --package clarigate-js-light

rm -rf bindings-js/wasm bindings-js/dist
bind wasm-small/clarigate_js_light.wasm bindings-js/wasm assess
bind wasm-small/clarigate_js.wasm bindings-js/wasm full
# Under the same name, so that it fits the same glue.
bind wasm/clarigate_js.wasm bindings-js/wasm/fast full
node_modules/.bin/tsc --project bindings-js
node bindings-js/scripts/bundle.mjs
