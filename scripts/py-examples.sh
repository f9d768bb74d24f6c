# Tests and type checks for the Python examples. Sourced after tools.sh.

python_examples=(examples/slack-intake examples/orchestrators)
examples_venv="$PWD/.dev/examples-venv"

# They have an environment of their own, so that the package is tested without their libraries.
use_examples_venv() {
  [[ -x $examples_venv/bin/pip ]] || python3 -m venv "$examples_venv"
  cat examples/requirements-dev.txt examples/*/requirements.txt >"$examples_venv/.wanted"
  when_changed "$examples_venv/.installed" "$examples_venv/.wanted" \
    "$examples_venv/bin/pip" install --quiet --disable-pip-version-check -r examples/requirements-dev.txt
}

use_temporal() {
  has temporal && return
  local root="$cache/temporal"
  if [[ ! -x $root/bin/temporal ]]; then
    has micromamba || die "Temporal's command or micromamba is needed"
    say "Installing conda-forge's Temporal into $root"
    micromamba create --quiet --yes --prefix "$root" --channel conda-forge temporalio-cli
  fi
  PATH="$PATH:$root/bin"
}

test_examples() {
  develop_python_package
  test_python_examples
}

test_python_examples() {
  local example
  use_examples_venv
  use_temporal
  for example in "${python_examples[@]}"; do
    PYTHONPATH="$PWD/bindings-py/python" "$examples_venv/bin/python" -m pytest --quiet "$example"
  done
}

lint_python_examples() {
  local example
  use_examples_venv
  for example in "${python_examples[@]}"; do
    MYPYPATH=bindings-py/python mypy --config-file bindings-py/pyproject.toml --follow-imports silent \
      --python-executable "$examples_venv/bin/python" --cache-dir .dev/examples-mypy "$example"/*.py
  done
}
