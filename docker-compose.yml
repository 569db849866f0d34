# The six services and their servers on one machine. See docs/operations/install.md.
name: assay

x-settings: &settings
  QUARKUS_HTTP_HOST: 0.0.0.0
  KAFKA_BOOTSTRAP_SERVERS: kafka:9092
  ASSAY_AUTH_TOKENS_FILE: /etc/assay/tokens.yaml
  ASSAY_AUTH_SERVICE_TOKEN: ${ASSAY_SERVICE_TOKEN:?run deploy/compose/secrets > .env}
  ASSAY_MODELS_FILE: /etc/assay/models.yaml
  ASSAY_URLS_MARKET: http://market:8600
  ASSAY_URLS_PERSONA: http://persona:8600
  ASSAY_URLS_DIALOGUE: http://dialogue:8600
  ASSAY_URLS_GATEWAY: http://gateway:8600
  ASSAY_URLS_RUN: http://run:8600
  ASSAY_URLS_SCORING: http://scoring:8600

x-service: &service
  environment:
    <<: *settings
    ASSAY_DB_URL: postgresql://postgres:5432/assay
    ASSAY_DB_USER: assay
    ASSAY_DB_PASSWORD: ${ASSAY_DB_PASSWORD:?}
  configs:
    - {source: tokens, target: /etc/assay/tokens.yaml}
    - {source: models, target: /etc/assay/models.yaml}
  depends_on:
    kafka: {condition: service_healthy}
    postgres: {condition: service_healthy}
  # The images have bash, and no curl.
  healthcheck:
    test:
      - CMD
      - bash
      - -c
      - >-
        exec 3<>/dev/tcp/127.0.0.1/8600 &&
        printf 'GET /q/health/ready HTTP/1.0\r\nHost: localhost\r\n\r\n' >&3 &&
        read -r _ status _ <&3 && [ "$$status" = 200 ]
    interval: 5s
    start_period: 5m
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  mem_limit: 1536m
  stop_grace_period: 60s
  restart: unless-stopped

services:
  market:
    <<: *service
    image: ${ASSAY_IMAGES:-assay}/assay-market-feed-service:${ASSAY_TAG:-0.1.0}
    env_file: [{path: feed-keys.env, required: false}]

  persona:
    <<: *service
    image: ${ASSAY_IMAGES:-assay}/assay-persona-service:${ASSAY_TAG:-0.1.0}

  dialogue:
    <<: *service
    image: ${ASSAY_IMAGES:-assay}/assay-dialogue-service:${ASSAY_TAG:-0.1.0}

  gateway:
    <<: *service
    image: ${ASSAY_IMAGES:-assay}/assay-inference-gateway:${ASSAY_TAG:-0.1.0}
    env_file: [{path: model-keys.env, required: false}]
    environment:
      <<: *settings
      QUARKUS_REDIS_HOSTS: redis://redis:6379
      QUARKUS_REDIS_PASSWORD: ${ASSAY_REDIS_PASSWORD:?}
    # For a model that is served on this machine.
    extra_hosts: [host.docker.internal:host-gateway]
    depends_on:
      kafka: {condition: service_healthy}
      redis: {condition: service_healthy}

  run:
    <<: *service
    image: ${ASSAY_IMAGES:-assay}/assay-run-service:${ASSAY_TAG:-0.1.0}

  scoring:
    <<: *service
    image: ${ASSAY_IMAGES:-assay}/assay-scoring-service:${ASSAY_TAG:-0.1.0}
    env_file: [{path: webhook-keys.env, required: false}]

  proxy:
    image: nginxinc/nginx-unprivileged:1.28-alpine
    ports: ["127.0.0.1:${ASSAY_PORT:-8600}:8600"]
    volumes:
      - ./deploy/compose/nginx.conf:/etc/nginx/conf.d/default.conf:ro
      - ./deploy/compose/routes.map:/etc/nginx/routes.map:ro
    restart: unless-stopped

  cli:
    profiles: [cli]
    image: ${ASSAY_IMAGES:-assay}/assay-cli:${ASSAY_CLI_TAG:-0.1.0}
    environment:
      ASSAY_URL: http://proxy:8600
      ASSAY_TOKEN: ${ASSAY_TOKEN:?}
    volumes: [".:/work:ro"]

  kafka:
    image: apache/kafka:4.1.2
    # For subscribers on this machine. It asks for no password.
    ports: ["127.0.0.1:${ASSAY_KAFKA_PORT:-9094}:9094"]
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: INSIDE://:9092,CONTROLLER://localhost:9093,OUTSIDE://:9094
      KAFKA_ADVERTISED_LISTENERS: INSIDE://kafka:9092,OUTSIDE://127.0.0.1:${ASSAY_KAFKA_PORT:-9094}
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: INSIDE:PLAINTEXT,CONTROLLER:PLAINTEXT,OUTSIDE:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: INSIDE
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
    volumes: [kafka:/var/lib/kafka/data]
    healthcheck:
      test: [CMD, bash, -c, ": </dev/tcp/127.0.0.1/9092"]
      interval: 5s
      start_period: 2m
    restart: unless-stopped

  postgres:
    image: postgres:17
    command: [postgres, --max_connections=300, --autovacuum_naptime=10s]
    environment:
      POSTGRES_USER: assay
      POSTGRES_PASSWORD: ${ASSAY_DB_PASSWORD:?}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C
    volumes: [postgres:/var/lib/postgresql/data]
    shm_size: 256m
    # By TCP, which the image keeps closed while it initialises.
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=assay]
      interval: 5s
      start_period: 2m
    restart: unless-stopped

  redis:
    image: redis:7.2
    command: >-
      redis-server --requirepass ${ASSAY_REDIS_PASSWORD:?} --appendonly yes
      --maxmemory 512mb --maxmemory-policy volatile-lru
    environment:
      REDISCLI_AUTH: ${ASSAY_REDIS_PASSWORD:?}
    volumes: [redis:/data]
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
      start_period: 2m
    restart: unless-stopped

  prometheus:
    profiles: [monitoring]
    image: prom/prometheus:v3.5.0
    ports: ["127.0.0.1:9090:9090"]
    configs:
      - {source: prometheus-token, target: /etc/prometheus/token}
    volumes:
      - ./deploy/compose/prometheus.yaml:/etc/prometheus/prometheus.yml:ro
      - ./deploy/observability/rules.yaml:/etc/prometheus/rules.yaml:ro
      - prometheus:/prometheus
    restart: unless-stopped

  grafana:
    profiles: [monitoring]
    image: grafana/grafana:12.1.0
    ports: ["127.0.0.1:3000:3000"]
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?}
      GF_ANALYTICS_REPORTING_ENABLED: "false"
    configs:
      - {source: grafana-source, target: /etc/grafana/provisioning/datasources/assay.yaml}
      - {source: grafana-dashboards, target: /etc/grafana/provisioning/dashboards/assay.yaml}
    volumes:
      - ./deploy/observability/grafana-dashboard.json:/etc/grafana/dashboards/assay.json:ro
    restart: unless-stopped

configs:
  models:
    file: ${ASSAY_MODELS_FILE:-deploy/k8s/base/models.yaml}
  tokens:
    content: |
      tokens:
        - {name: admin, role: admin, token: "${ASSAY_TOKEN:?}"}
        - {name: prometheus, role: viewer, token: "${PROMETHEUS_TOKEN:?}"}
  prometheus-token:
    content: ${PROMETHEUS_TOKEN:?}
  grafana-source:
    content: |
      apiVersion: 1
      datasources:
        - {name: Prometheus, type: prometheus, access: proxy, url: "http://prometheus:9090", isDefault: true}
  grafana-dashboards:
    content: |
      apiVersion: 1
      providers:
        - {name: Assay, type: file, options: {path: /etc/grafana/dashboards}}

volumes:
  kafka:
  postgres:
  redis:
  prometheus:
