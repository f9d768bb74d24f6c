# A throwaway PostgreSQL server for the tests. Sourced after tools.sh.

# Starts one on a private socket, exports its URL, and stops it when the shell exits.
start_postgres() {
  # A socket's path must be short, which $TMPDIR is not everywhere.
  postgres_home=$(mktemp -d /tmp/clarigate-postgres.XXXXXX)
  trap stop_postgres EXIT
  ((EUID != 0)) || chown nobody "$postgres_home"
  postgres_bin=$(find_postgres) || install_postgres
  as_server "$postgres_bin/initdb" --pgdata data --username test --auth trust \
    --encoding UTF8 --no-locale --no-sync >/dev/null
  as_server "$postgres_bin/pg_ctl" start --pgdata data --log log --wait --silent \
    --options "-c listen_addresses='' -c fsync=off -k $postgres_home" ||
    die "PostgreSQL did not start: $(cat "$postgres_home/log")"
  export CLARIGATE_TEST_POSTGRES="postgresql://test@${postgres_home//\//%2F}:5432"
}

stop_postgres() {
  if [[ -f $postgres_home/data/postmaster.pid ]]; then
    as_server "$postgres_bin/pg_ctl" stop --pgdata data --mode immediate --silent
  fi
  rm -rf "$postgres_home"
}

find_postgres() {
  local initdb
  for initdb in "$(command -v initdb)" /usr/lib/postgresql/*/bin/initdb; do
    if as_server "$initdb" --version &>/dev/null && [[ -x ${initdb%/*}/pg_ctl ]]; then
      echo "${initdb%/*}"
      return
    fi
  done
  return 1
}

# The packages are cached, but installed beside the data: root's cache is closed to other users.
install_postgres() {
  has micromamba || die "PostgreSQL's server or micromamba is needed"
  say "Installing conda-forge's PostgreSQL, cached in $cache/conda"
  micromamba create --quiet --yes --root-prefix "$cache/conda" --prefix "$postgres_home/conda" \
    --channel conda-forge postgresql
  postgres_bin="$postgres_home/conda/bin"
}

# PostgreSQL refuses to run as root.
as_server() (
  cd "$postgres_home"
  export PGPORT=5432
  if ((EUID == 0)); then runuser -u nobody -- "$@"; else "$@"; fi
)
