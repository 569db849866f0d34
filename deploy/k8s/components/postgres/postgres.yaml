apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata:
  name: assay-db
spec:
  instances: 3
  bootstrap:
    initdb: {database: assay, owner: assay, encoding: UTF8, localeCollate: C, localeCType: C}
  postgresql:
    # A commit is followed by its events, so a failover must not take it back.
    synchronous: {method: any, number: 1}
    parameters:
      # Enough for every service at its most replicas: see docs/operations/scaling.md.
      max_connections: "500"
      # Pending calls and the outbox turn over within seconds, and their dead rows slow each scan.
      autovacuum_naptime: 10s
      shared_buffers: 1GB
  storage: {size: 100Gi}
  resources:
    requests: {cpu: "1", memory: 4Gi}
    limits: {memory: 4Gi}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: assay-to-postgres
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: assay}
    matchExpressions:
      - {key: app.kubernetes.io/component, operator: NotIn, values: [gateway]}
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector:
            matchLabels: {cnpg.io/cluster: assay-db}
      ports: [{port: 5432}]
