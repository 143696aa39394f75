# The game on http://localhost:8080, with PostgreSQL. Settings go in .env; see .env.example.
services:
  game:
    build: .
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    # Longer than the server waits for the database when it is stopped.
    stop_grace_period: 1m
    ports:
      - "${PORT:-8080}:8080"
    env_file:
      - path: .env
        required: false
    volumes:
      # This replaces the image's writable volume. With `nocopy` it belongs to root, so the game cannot write there.
      - empty:/data:nocopy
      - ./site:/data/site:ro
      - socket:/run/postgresql:ro
    environment:
      # PORT says where it is published.
      LIANLIANKAN_LISTEN: 0.0.0.0:8080
      LIANLIANKAN_DATABASE_URL: ${LIANLIANKAN_DATABASE_URL:-postgres:///lianliankan?host=/run/postgresql&user=lianliankan}
      # For a URL of your own. The socket needs no password.
      PGPASSWORD: ${POSTGRES_PASSWORD:-}
    depends_on:
      database:
        condition: service_healthy

  # The game connects through a Unix socket, in a volume that only these two services have. Any user of the host can
  # reach the TCP port, but a login there needs POSTGRES_PASSWORD. If that is not set, no password works.
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: lianliankan
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    # The image sets the password only in a new volume. This sets or removes it at every start, before the port opens.
    command:
      - bash
      - -ec
      - |
        POSTGRES_PASSWORD=replaced-below docker-ensure-initdb.sh
        password=NULL
        [[ -z $$POSTGRES_PASSWORD ]] || password="'$${POSTGRES_PASSWORD//\'/\'\'}'"
        gosu postgres postgres --single -j -c exit_on_error=on postgres >/dev/null \
          <<<"ALTER ROLE lianliankan PASSWORD $$password"
        exec gosu postgres postgres
    volumes:
      - database:/var/lib/postgresql/data
      - socket:/run/postgresql
    healthcheck:
      # Over TCP, because the server that runs during first-time set-up listens only on a Unix socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=lianliankan]
      interval: 2s
      timeout: 3s
      retries: 30

volumes:
  database:
  empty:
  socket:
