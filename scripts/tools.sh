# Finds the build tools, and installs those that are missing into .dev/ or the user's cache.
# Sourced from the repository's root.

cache="${XDG_CACHE_HOME:-$HOME/.cache}/clarigate"
venv="$PWD/.dev/venv"
wasm_target=wasm32-unknown-unknown
conda_rust=1.96.0

say() { printf '==> %s\n' "$*" >&2; }
die() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null; }

# Runs the command after STAMP and FILE, unless FILE is as it was when that last succeeded.
when_changed() {
  local stamp=$1 file=$2
  shift 2
  cmp -s "$file" "$stamp" && return
  "$@"
  cp "$file" "$stamp"
}

use_npm_packages() {
  has npm || die "Node.js 20 or later is needed"
  when_changed node_modules/.installed package-lock.json npm ci --ignore-scripts
}

# Its native module can take minutes to build and `npm ci` removes it, so a copy is kept.
# CI builds it unoptimised, which is several times quicker.
use_better_sqlite3() {
  local module=node_modules/better-sqlite3/build/Release/better_sqlite3.node kept
  kept=$cache/better-sqlite3-$(node -p '[require("better-sqlite3/package.json").version,
    process.versions.modules, process.arch].join("-")')${CI:+-unoptimised}.node
  if [[ -f $kept ]]; then
    mkdir -p "${module%/*}" && cp "$kept" "$module"
  else
    say "Building better-sqlite3"
    CFLAGS="${CFLAGS:-} ${CI:+-O0}" CXXFLAGS="${CXXFLAGS:-} ${CI:+-O0}" JOBS=max npm rebuild better-sqlite3
    mkdir -p "$cache" && cp "$module" "$kept"
  fi
}

use_venv() {
  local bin=$venv/bin
  has python3 || die "Python 3 is needed"
  # The release workflow builds on Windows too.
  [[ ${OS:-} != Windows_NT ]] || bin=$venv/Scripts
  [[ -x $bin/pip ]] || python3 -m venv "$venv"
  export VIRTUAL_ENV="$venv" PATH="$bin:$PATH"
  when_changed "$venv/.installed" bindings-py/requirements-dev.txt \
    pip install --quiet --disable-pip-version-check -r bindings-py/requirements-dev.txt
}

# A tool's lock file keeps out dependencies that need a newer Rust, but a mirror may lack a version that it names.
install_crate() {
  cargo install --quiet --locked "$@" || {
    say "Trying again with the newest dependencies"
    cargo install --quiet "$@"
  }
}

# The command must have exactly the version of the crate.
use_wasm_bindgen() {
  local version root
  version=$(awk -F '"' '$0 ~ /^name = "wasm-bindgen"/ { getline; print $2 }' Cargo.lock)
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version" ]] && return
  root="$cache/wasm-bindgen-$version"
  if [[ ! -x $root/bin/wasm-bindgen ]]; then
    say "Installing wasm-bindgen $version into $root"
    # Optimising it would take minutes, and save seconds in each build.
    CARGO_PROFILE_DEV_DEBUG=false install_crate --debug wasm-bindgen-cli --version "$version" \
      --bin wasm-bindgen --root "$root"
  fi
  PATH="$root/bin:$PATH"
}

# cargo-about does the same job, but takes several more minutes to build or to run.
use_bundle_licenses() {
  local version=5.0.0 root
  root="$cache/cargo-bundle-licenses-$version"
  if [[ ! -x $root/bin/cargo-bundle-licenses ]]; then
    say "Installing cargo-bundle-licenses $version into $root"
    CARGO_PROFILE_DEV_DEBUG=false install_crate --debug cargo-bundle-licenses --version "$version" --root "$root"
  fi
  PATH="$root/bin:$PATH"
}

# actionlint gives a workflow's scripts to ShellCheck, if it finds that.
use_actionlint() {
  local version=1.7.12 root
  root="$cache/actionlint-$version"
  if [[ ! -x $root/bin/actionlint ]]; then
    has actionlint && return
    has micromamba || die "actionlint or micromamba is needed"
    say "Installing conda-forge's actionlint into $root"
    micromamba create --quiet --yes --prefix "$root" --channel conda-forge "actionlint=$version" shellcheck
  fi
  PATH="$root/bin:$PATH"
}

use_rust_target() {
  [[ -d $(rustc --print sysroot)/lib/rustlib/$1 ]] || rustup target add "$1" ||
    die "Rust's $1 target is needed"
}

use_wasm_target() {
  [[ -d $(rustc --print sysroot)/lib/rustlib/$wasm_target ]] && return
  local root="$cache/rust-$conda_rust"
  if [[ ! -d $root/lib/rustlib/$wasm_target ]]; then
    say "Installing Rust's $wasm_target target"
    has rustup && rustup target add "$wasm_target" && return
    has micromamba || die "can't install the $wasm_target target: it needs rustup or micromamba"
    say "Using conda-forge's Rust $conda_rust for it, in $root"
    micromamba create --quiet --yes --prefix "$root" --channel conda-forge \
      "rust=$conda_rust" "rust-std-$wasm_target=$conda_rust"
  fi
  PATH="$root/bin:$PATH"
}

# Exports CHROMIUM, the browser that the tests drive. Set it to choose another.
use_chromium() {
  CHROMIUM=${CHROMIUM:-$(find_chromium || true)}
  if [[ -z $CHROMIUM ]]; then
    say "Installing Chromium"
    if ((EUID == 0)) && has apt-get && apt-get update -qq &&
      DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium fonts-noto-color-emoji &&
      CHROMIUM=$(find_chromium); then
      say "Using $CHROMIUM"
    else
      node_modules/.bin/playwright-core install --no-shell chromium ||
        die "Chromium is needed: install it, or set CHROMIUM to its path"
      CHROMIUM=$(find_chromium)
    fi
  fi
  export CHROMIUM
}

# Exports FIREFOX, the second browser that the element is tested in. Set it to choose another.
use_firefox() {
  if [[ -z ${FIREFOX:-} ]] && ! find_firefox >/dev/null; then
    say "Installing Firefox"
    ((EUID == 0)) && has apt-get && apt-get update -qq &&
      DEBIAN_FRONTEND=noninteractive apt-get install -y -qq firefox-esr ||
      die "Firefox is needed: install it, or set FIREFOX to its path"
  fi
  FIREFOX=${FIREFOX:-$(find_firefox)}
  export FIREFOX
}

find_firefox() {
  command -v firefox-esr || command -v firefox || command -v /Applications/Firefox.app/Contents/MacOS/firefox
}

find_chromium() {
  local name
  for name in chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
    "$(node -p 'require("playwright-core").chromium.executablePath()')"; do
    "$name" --version &>/dev/null && command -v "$name" && return
  done
  return 1
}
