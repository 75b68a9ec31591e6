# Temporal, its Web UI and a worker. docs/operating.md has the details.
#
#   docker compose up --build                                 on SQLite
#   docker compose --profile postgres up --build worker-pg    on PostgreSQL
#
# Both use ports 7233 and 8233, so run one or the other. Temporal has no login here: keep its
# ports on 127.0.0.1.
name: bulletproof

x-worker: &worker
  build: .
  init: true
  restart: unless-stopped
  env_file:
    - path: .env
      required: false
  # In a container `localhost` is the container. This name reaches a model server on the host.
  extra_hosts: ["host.docker.internal:host-gateway"]
  # Longer than the longest model time-out, so that a call in flight is finished.
  stop_grace_period: 1830s

x-worker-environment: &worker-environment
  BULLETPROOF_HOME: /home/bulletproof/data
  BULLETPROOF_LOG_FORMAT: json
  BULLETPROOF_METRICS_ADDRESS: 0.0.0.0:9464

x-health: &health
  interval: 3s
  timeout: 5s
  retries: 40

x-setup: &setup
  profiles: [postgres]
  image: temporalio/admin-tools:1.31.0
  entrypoint: [sh, /deploy/prepare-temporal.sh]
  volumes: ["./deploy:/deploy:ro"]
  environment:
    SQL_PASSWORD: &password ${POSTGRES_PASSWORD:-temporal}
    TEMPORAL_ADDRESS: temporal-pg:7233

services:
  temporal:
    image: temporalio/temporal:1.9.1
    restart: unless-stopped
    command:
      - server
      - start-dev
      - --ip=0.0.0.0
      - --db-filename=/home/temporal/temporal.db
      - --sqlite-pragma=journal_mode=WAL
      - --dynamic-config-value=history.timerProcessorMaxTimeShift="10ms"
      - --dynamic-config-value=history.workflowIdReuseMinimalInterval="0s"
      - --dynamic-config-value=history.transferProcessorMaxPollRPS=1000
      - --dynamic-config-value=history.timerProcessorMaxPollRPS=1000
      - --dynamic-config-value=history.transferProcessorEnsureCloseBeforeDelete=false
      - --dynamic-config-value=matching.numTaskqueueReadPartitions=1
      - --dynamic-config-value=matching.numTaskqueueWritePartitions=1
    environment:
      TEMPORAL_VERSION_CHECK_DISABLED: "1"
    ports: ["127.0.0.1:7233:7233", "127.0.0.1:8233:8233"]
    volumes: ["sqlite:/home/temporal"]
    healthcheck:
      <<: *health
      test: [CMD, temporal, operator, cluster, health]

  # The development server drops a closed run after a day unless it is told otherwise.
  retention:
    image: temporalio/temporal:1.9.1
    restart: on-failure
    command: [operator, namespace, update, --namespace=default, --retention=30d]
    environment:
      TEMPORAL_ADDRESS: temporal:7233
    depends_on:
      temporal: { condition: service_healthy }

  worker:
    <<: *worker
    environment:
      <<: *worker-environment
      TEMPORAL_ADDRESS: temporal:7233
    depends_on:
      retention: { condition: service_completed_successfully }

  password:
    <<: *setup
    command: [password]

  postgres:
    profiles: [postgres]
    image: postgres:16
    restart: unless-stopped
    environment:
      POSTGRES_USER: temporal
      POSTGRES_PASSWORD: *password
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      <<: *health
      # Over TCP: while it sets itself up, the image runs a server on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=temporal]
    depends_on:
      password: { condition: service_completed_successfully }

  schema:
    <<: *setup
    command: [schema]
    depends_on:
      postgres: { condition: service_healthy }

  temporal-pg:
    profiles: [postgres]
    image: temporalio/server:1.31.0
    restart: unless-stopped
    environment:
      DB: postgres12
      DB_PORT: "5432"
      POSTGRES_SEEDS: postgres
      POSTGRES_USER: temporal
      POSTGRES_PWD: *password
      BIND_ON_IP: 0.0.0.0
      # Fixed for the life of the database.
      NUM_HISTORY_SHARDS: "64"
      DYNAMIC_CONFIG_FILE_PATH: /deploy/dynamic-config.yaml
      TEMPORAL_VERSION_CHECK_DISABLED: "1"
    ports: ["127.0.0.1:7233:7233"]
    volumes: ["./deploy:/deploy:ro"]
    healthcheck:
      <<: *health
      test: [CMD, nc, -z, 127.0.0.1, "7233"]
    depends_on:
      schema: { condition: service_completed_successfully }

  namespace:
    <<: *setup
    command: [namespace]
    depends_on:
      temporal-pg: { condition: service_healthy }

  ui-pg:
    profiles: [postgres]
    image: temporalio/ui:2.49.1
    restart: unless-stopped
    environment:
      TEMPORAL_ADDRESS: temporal-pg:7233
    ports: ["127.0.0.1:8233:8080"]
    depends_on:
      temporal-pg: { condition: service_healthy }

  worker-pg:
    <<: *worker
    profiles: [postgres]
    environment:
      <<: *worker-environment
      TEMPORAL_ADDRESS: temporal-pg:7233
    deploy:
      replicas: 2
    depends_on:
      namespace: { condition: service_completed_successfully }
      ui-pg: { condition: service_started }

volumes:
  sqlite:
  postgres:
