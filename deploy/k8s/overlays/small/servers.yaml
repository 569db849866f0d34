apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata: {name: assay}
spec:
  kafka:
    config:
      default.replication.factor: 1
      min.insync.replicas: 1
      offsets.topic.replication.factor: 1
      transaction.state.log.replication.factor: 1
      transaction.state.log.min.isr: 1
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata: {name: nodes}
spec:
  replicas: 1
  storage: {size: 20Gi}
  resources:
    requests: {cpu: 200m, memory: 1536Mi}
    limits: {memory: 1536Mi}
---
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: assay-db}
spec:
  instances: 1
  # It would keep the only instance's node from being drained.
  enablePDB: false
  postgresql:
    synchronous: null
    parameters: {max_connections: "250", shared_buffers: 256MB}
  storage: {size: 20Gi}
  resources:
    requests: {cpu: 200m, memory: 1Gi}
    limits: {memory: 1536Mi}
