#!/usr/bin/env bash
# Stands in for the script of this name in the postgres image. It sets up the data folder only if that is empty.
set -euo pipefail
[[ ! -s $PGDATA/PG_VERSION ]] || exit 0

# As in the image, a password is required, and is asked for over the network but not on the socket.
initdb --no-sync --encoding UTF8 --username "$POSTGRES_USER" --pwfile <(echo "${POSTGRES_PASSWORD:?}") \
  --auth-local trust --auth-host scram-sha-256
echo "listen_addresses = '127.0.0.1'
log_min_messages = fatal
unix_socket_directories = '$SOCKET_FOLDER'" >>"$PGDATA/postgresql.conf"
postgres --single postgres <<<"CREATE DATABASE $POSTGRES_USER"
