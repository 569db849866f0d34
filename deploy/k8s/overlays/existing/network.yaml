# The ports of Kafka and PostgreSQL, at any address. The gateway, which alone uses Redis, may go out already.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: assay-to-servers
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: assay}
  policyTypes: [Egress]
  egress:
    - ports: [{port: 9093}, {port: 5432}]
