# Kafka under Strimzi, with TLS, a SCRAM user for each service, and ACLs.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - kafka.yaml
  - topics.yaml
  - users.yaml
configMapGenerator:
  - name: assay-settings
    behavior: merge
    # With the namespace, because KEDA reads this too and runs elsewhere.
    literals: ["KAFKA_BOOTSTRAP_SERVERS=assay-kafka-bootstrap.assay.svc:9093"]
