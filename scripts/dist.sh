# Builds the files that a release publishes; see docs/releasing.md. Sourced by ./dev.

dist=${DIST:-$PWD/.dev/dist}
version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml)

# Sets `target` to the system that BUILD_FOR names, or to this one.
use_build_target() {
  target=${BUILD_FOR:-$(rustc -vV | sed -n 's/^host: //p')}
  use_rust_target "$target"
}

# Writes into FOLDER the licences of all that is compiled into the crate in the folder CRATE.
write_notices() {
  local crate=$1 folder=$2 standard_library
  local no_file="The crate has no licence file. It is under the standard text of this licence, as given for other crates here."
  use_bundle_licenses
  (cd "$crate" && RUST_LOG=error cargo-bundle-licenses --format yaml --prefer MIT) |
    sed "s/text: NOT FOUND$/text: $no_file/" >"$folder/LICENSE-THIRD-PARTY.yml"
  if grep -q "package_name: ring$" "$folder/LICENSE-THIRD-PARTY.yml"; then
    ring_licences >"$folder/LICENSE-THIRD-PARTY-RING.txt"
  fi
  standard_library=$(rustc --print sysroot)/share/doc/rust/COPYRIGHT-library.html
  if [[ -f $standard_library ]]; then
    cp "$standard_library" "$folder/LICENSE-THIRD-PARTY-RUST.html"
  else
    say "This Rust has no notice for its standard library, so the package has none either"
  fi
}

# The licence file that the tool finds in ring only points to these.
ring_licences() {
  cargo metadata --locked --format-version 1 | python -X utf8 -c '
import json, pathlib, sys
[manifest] = [it["manifest_path"] for it in json.load(sys.stdin)["packages"] if it["name"] == "ring"]
for file in sorted(pathlib.Path(manifest).parent.rglob("LICENSE*")):
    print(f"{file.relative_to(pathlib.Path(manifest).parent).as_posix()}:", file.read_text(), sep="\n\n")
'
}

# Sets `staged` to a new folder NAME, which holds our licences and the notices for CRATE.
stage() {
  local name=$1 crate=$2
  staged=$PWD/.dev/staged/$name
  rm -rf "$staged"
  mkdir -p "$staged" "$dist"
  cp LICENSE-* "$staged"
  write_notices "$crate" "$staged"
}

compress_staged() {
  local name=${staged##*/}
  case $name in
    *-windows-*) python -m zipfile --create "$dist/$name.zip" "$staged" ;;
    *) tar -czf "$dist/$name.tar.gz" -C "$staged/.." "$name" ;;
  esac
}

build_cli() {
  cargo install --locked --force --no-track --path cli --root "$dist"
}

# The checkout's package.json has a script that builds the package when npm installs it from git.
# npm warns about such a script even in a tarball, so a copy without it is packed.
build_js() {
  build_npm_package
  stage npm bindings-js
  mkdir "$staged/bindings-js"
  cp -R bindings-js/dist "$staged/bindings-js"
  cp package.json bindings-js/README.md "$staged"
  cd "$staged"
  npm pkg delete scripts devDependencies
  npm pack --loglevel warn --pack-destination "$dist"
}

# On Linux, Zig links against an old C library, so that the wheel runs on systems older than this one.
build_python() {
  local portable=()
  use_venv
  use_build_target
  case $target in
    *-linux-gnu) portable=(--zig --compatibility manylinux2014) ;;
    *-linux-musl) portable=(--zig --compatibility musllinux_1_2) ;;
  esac
  trap 'rm -f bindings-py/LICENSE-THIRD-PARTY*' EXIT
  write_notices bindings-py bindings-py
  maturin build --locked --release --strip --manifest-path bindings-py/Cargo.toml --out "$dist" \
    --target "$target" ${portable[@]+"${portable[@]}"}
}

build_sdist() {
  use_venv
  maturin sdist --manifest-path bindings-py/Cargo.toml --out "$dist"
}

# The command for other computers, which needs nothing beside it.
build_archive() {
  local flags=(--locked --release --package clarigate-cli --config profile.release.strip=true) suffix=
  use_venv
  use_build_target
  case $target in
    *-linux-gnu) cargo-zigbuild build "${flags[@]}" --target "$target.2.17" ;;
    *-linux-musl) cargo-zigbuild build "${flags[@]}" --target "$target" ;;
    *-windows-msvc) RUSTFLAGS="-C target-feature=+crt-static" cargo build "${flags[@]}" --target "$target" ;;
    *) cargo build "${flags[@]}" --target "$target" ;;
  esac
  [[ $target != *-windows-* ]] || suffix=.exe
  stage "clarigate-$version-$target" cli
  cp "${CARGO_TARGET_DIR:-target}/$target/release/clarigate$suffix" cli/README.md "$staged"
  if [[ $target == *-linux-musl ]]; then
    cp "$venv"/lib/python*/site-packages/ziglang/lib/libc/musl/COPYRIGHT "$staged/LICENSE-THIRD-PARTY-MUSL.txt"
  fi
  compress_staged
}

compile_component() {
  mkdir -p "$dist"
  (use_wasm_target && cargo build --locked --package clarigate-wit --target "$wasm_target" --profile wasm)
  cargo run --quiet --locked --package xtask --features wit-component --bin component -- \
    "${CARGO_TARGET_DIR:-target}/$wasm_target/wasm/clarigate_wit.wasm" "$dist/clarigate.wasm"
}

build_component() {
  compile_component
  stage "clarigate-$version-component" bindings-wit
  cp "$dist/clarigate.wasm" bindings-wit/wit/clarigate.wit "$staged"
  compress_staged
}

# Compiles the command for Windows and macOS, with Zig in place of their own C tools.
cross_compile() {
  export CARGO_PROFILE_DEV_DEBUG=false
  use_venv
  use_rust_target x86_64-pc-windows-gnu
  cargo-zigbuild build --locked --package clarigate-cli --target x86_64-pc-windows-gnu
  # Linking the program would need Apple's SDK.
  use_rust_target aarch64-apple-darwin
  cargo-zigbuild build --locked --package clarigate-cli --target aarch64-apple-darwin --lib
}
