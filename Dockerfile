FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked --bin lianliankan

FROM debian:bookworm-slim
# The base image's time zone data can be months old.
RUN apt-get update && apt-get install --yes --no-install-recommends tzdata && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --create-home --home-dir /data lianliankan
# For TLS to NATS and PostgreSQL. The slim image has no root certificates.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /src/target/release/lianliankan /usr/local/bin/
# Numeric, so that an orchestrator can tell that it is not root.
USER 10001
# Without a database URL, the SQLite file is created here.
WORKDIR /data
# A new volume takes its owner from the folder, which `useradd` has given to the game.
VOLUME /data
ENV LIANLIANKAN_LISTEN=0.0.0.0:8080
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=6s --start-period=30s CMD ["lianliankan", "healthcheck"]
ENTRYPOINT ["lianliankan"]
