# Your own Kafka, PostgreSQL and Redis, over TLS. You make the topics (kafka-setup.sh) and the Secrets that the
# operators would: see docs/operations/install.md. It needs KEDA and the Prometheus operator.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: assay
resources:
  - ../../base
  - network.yaml
components:
  - ../../components/autoscaling
  - ../../components/monitoring
configMapGenerator:
  - name: assay-settings
    behavior: merge
    literals:
      - KAFKA_BOOTSTRAP_SERVERS=kafka.example.com:9093
      - ASSAY_DB_URL=postgresql://postgres.example.com:5432/assay
      - QUARKUS_REDIS_HOSTS=rediss://redis.example.com:6380?user=default
      - ASSAY_REDIS_CA=/etc/assay/redis/ca.crt
patches:
  - patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: assay-gateway}
      spec:
        template:
          spec:
            containers:
              - name: service
                volumeMounts:
                  - {name: redis-ca, mountPath: /etc/assay/redis, readOnly: true}
            volumes:
              - name: redis-ca
                secret:
                  secretName: assay-redis
                  items: [{key: ca.crt, path: ca.crt}]
