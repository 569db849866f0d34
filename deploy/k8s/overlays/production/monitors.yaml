apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: assay-db
spec:
  selector:
    matchLabels: {cnpg.io/cluster: assay-db}
  podMetricsEndpoints:
    - port: metrics
