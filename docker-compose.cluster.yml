# Three game servers as one, on http://localhost:8080. Settings, REPLICAS too, go in .env.
# Its database is that of docker-compose.yml, so stop the one before starting the other.
services:
  balancer:
    image: haproxy:3.2
    restart: unless-stopped
    ports:
      - "${PORT:-8080}:8080"
    # Not `default`: the balancer must reach the nodes from the private network, the only one that they trust.
    networks: [public, private]
    environment:
      # What stands in front of the balancer: addresses or ranges, with spaces between.
      OUTER_PROXY: ${LIANLIANKAN_TRUSTED_PROXY:-127.0.0.1}
    configs:
      - source: balancer
        target: /usr/local/etc/haproxy/haproxy.cfg
    depends_on:
      game:
        condition: service_healthy

  game:
    build: .
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    # Longer than the server waits for the database when it is stopped.
    stop_grace_period: 1m
    deploy:
      replicas: ${REPLICAS:-3}
    # `default` leads to the database's TCP port, and out to a sign-on provider.
    networks: [default, private]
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
      LIANLIANKAN_NATS_URL: ${LIANLIANKAN_NATS_URL:-nats://nats:4222}
      LIANLIANKAN_TRUSTED_PROXY: &private-subnet ${PRIVATE_SUBNET:-10.254.213.0/24}
    depends_on:
      database:
        condition: service_healthy
      nats:
        condition: service_healthy

  database:
    extends:
      file: docker-compose.yml
      service: database

  # It stores nothing. The Alpine variant has the wget that the health check needs.
  nats:
    image: nats:2.11-alpine
    command: [nats-server, --http_port, "8222"]
    restart: unless-stopped
    networks: [private]
    healthcheck:
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:8222/healthz"]
      interval: 2s
      timeout: 3s
      retries: 30

networks:
  public:
  # Any user of the host can reach an ordinary Docker network, even an internal one. The host has no address in this
  # network, so its users can neither talk to NATS nor pose as the balancer.
  private:
    internal: true
    driver_opts:
      com.docker.network.bridge.inhibit_ipv4: "true"
    ipam:
      config:
        - subnet: *private-subnet

volumes:
  database:
  empty:
  socket:

configs:
  balancer:
    content: |
      resolvers docker
        parse-resolv-conf
        hold valid 1s

      defaults
        mode http
        timeout connect 2s
        # /readyz can wait 2 s for the database.
        timeout check 3s
        timeout http-request 10s
        timeout client 60s
        # A node that runs answers every request within 5 s.
        timeout server 6s
        # For websockets. Above the game's --heartbeat-ms.
        timeout tunnel 60s
        retries 2
        retry-on conn-failure empty-response response-timeout
        option redispatch 1

      listen game
        bind :8080
        balance roundrobin
        # Only a read is safe to send twice.
        http-request disable-l7-retry unless METH_GET
        # A node is told one address. With more, it would take a client on a private network for a proxy.
        acl from_proxy src "$${OUTER_PROXY[*]}"
        http-request set-var(txn.client) src
        http-request set-var(txn.client) req.hdr_ip(X-Forwarded-For,-1) if from_proxy
        http-request set-header X-Forwarded-For %[var(txn.client)]
        option httpchk GET /readyz
        default-server check inter 1s fall 2 rise 1 on-marked-down shutdown-sessions
        server-template game 16 game:8080 resolvers docker resolve-prefer ipv4 init-addr none
