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
      - ./site:/data/site:ro
    environment:
      # PORT says where it is published.
      LIANLIANKAN_LISTEN: 0.0.0.0:8080
      LIANLIANKAN_DATABASE_URL: ${LIANLIANKAN_DATABASE_URL:-postgres://lianliankan@database/lianliankan}
      # Outside the URL, it can hold any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:-lianliankan}
    depends_on:
      database:
        condition: service_healthy

  # Its port is not published, so only the game can reach it.
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: lianliankan
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-lianliankan}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that runs during first-time set-up listens only on a Unix socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=lianliankan]
      interval: 2s
      timeout: 3s
      retries: 30

volumes:
  database:
