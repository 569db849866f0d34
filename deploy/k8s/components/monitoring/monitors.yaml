apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: assay
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: assay}
  podMetricsEndpoints:
    - port: http
      path: /q/metrics
      interval: 15s
      authorization:
        credentials: {name: assay-auth, key: metrics-token}
