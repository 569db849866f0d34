apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: assay-to-issuer
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: assay}
  policyTypes: [Egress]
  egress:
    - ports: [{port: 443}]
