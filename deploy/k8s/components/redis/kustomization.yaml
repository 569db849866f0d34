# One Redis for the gateway. Losing it may repeat calls, and loses no result.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - redis.yaml
configMapGenerator:
  - name: assay-settings
    behavior: merge
    literals: ["QUARKUS_REDIS_HOSTS=redis://assay-redis:6379"]
