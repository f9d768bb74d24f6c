# Runs the targets in fuzz/. Sourced by dev.

use_cargo_fuzz() {
  has cargo-fuzz && return
  local version=0.13.2
  local root="$cache/cargo-fuzz-$version"
  if [[ ! -x $root/bin/cargo-fuzz ]]; then
    say "Installing cargo-fuzz $version into $root"
    install_crate --debug cargo-fuzz --version "$version" --root "$root"
  fi
  PATH="$root/bin:$PATH"
}

fuzz() {
  local targets=${1:-all} seconds=${2:-600} all target
  use_cargo_fuzz
  all=$(cargo fuzz list | xargs)
  [[ " all $all " == *" $targets "* ]] || die "can't fuzz '$targets': choose from all $all"
  [[ $seconds =~ ^[1-9][0-9]*$ ]] || die "'$seconds' is not a number of seconds"
  [[ $targets != all ]] || targets=$all
  for target in $targets; do
    say "fuzz $target"
    # The core has no unsafe code, and without a sanitizer stable Rust is enough.
    cargo fuzz run --sanitizer none --codegen-units 16 "$target" -- \
      -max_total_time="$seconds" -max_len=16384 -len_control=100 -timeout=10 -print_final_stats=1
  done
}
