apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata:
  name: assay
spec:
  kafka:
    listeners:
      - name: tls
        port: 9093
        type: internal
        tls: true
        authentication: {type: scram-sha-512}
    authorization: {type: simple}
    config:
      auto.create.topics.enable: false
      default.replication.factor: 3
      min.insync.replicas: 2
      offsets.topic.replication.factor: 3
      transaction.state.log.replication.factor: 3
      transaction.state.log.min.isr: 2
  entityOperator:
    topicOperator: {}
    userOperator: {}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata:
  name: nodes
  labels: {strimzi.io/cluster: assay}
spec:
  replicas: 3
  roles: [controller, broker]
  storage: {type: persistent-claim, size: 100Gi, deleteClaim: false}
  resources:
    requests: {cpu: 500m, memory: 3Gi}
    limits: {memory: 3Gi}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: assay-to-kafka
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: assay}
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector:
            matchLabels: {strimzi.io/cluster: assay}
      ports: [{port: 9093}]
