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

# Puts PgBouncer before that server, in transaction mode, and exports its URL.
start_pgbouncer() {
  if ! has pgbouncer && ! install_pgbouncer; then
    [[ -z ${CI:-} ]] || die "PgBouncer or apt-get is needed"
    say "the stores are not tested behind PgBouncer: it is not installed"
    return
  fi
  echo '"test" ""' >"$postgres_home/pgbouncer.users"
  cat >"$postgres_home/pgbouncer.ini" <<INI
[databases]
* = host=$postgres_home port=5432
[pgbouncer]
unix_socket_dir = $postgres_home
listen_port = 6432
pool_mode = transaction
default_pool_size = 2
server_round_robin = 1
auth_type = trust
auth_file = pgbouncer.users
logfile = pgbouncer.log
pidfile = pgbouncer.pid
INI
  as_server env "LD_LIBRARY_PATH=${pgbouncer_libraries:-}" "$(command -v pgbouncer)" \
    --quiet --daemon pgbouncer.ini
  export CLARIGATE_TEST_PGBOUNCER="${CLARIGATE_TEST_POSTGRES%:*}:6432"
}

# Debian's package is only unpacked, since installing it would start a service.
install_pgbouncer() {
  local debs=$cache/pgbouncer root=$postgres_home/pgbouncer deb
  has apt-get || return
  if ! compgen -G "$debs/pgbouncer_*.deb" >/dev/null; then
    say "Fetching Debian's PgBouncer into $debs"
    mkdir -p "$debs/partial"
    ((EUID != 0)) || apt-get update -qq
    apt-get install -qq --download-only --reinstall --no-install-recommends -o Debug::NoLocking=1 \
      -o "Dir::Cache::Archives=$debs" pgbouncer || return
  fi
  for deb in "$debs"/*.deb; do dpkg --extract "$deb" "$root"; done
  pgbouncer_libraries=$(echo "$root"/usr/lib/*-linux-*)
  PATH="$PATH:$root/usr/sbin"
}

stop_postgres() {
  [[ ! -f $postgres_home/pgbouncer.pid ]] || kill "$(<"$postgres_home/pgbouncer.pid")" || true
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
