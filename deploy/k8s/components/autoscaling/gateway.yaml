# The gateway acknowledges a request on receipt, so its backlog is the calls that it holds, and never shows as lag.
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: assay-gateway
spec:
  scaleTargetRef: {name: assay-gateway}
  minReplicaCount: 2
  maxReplicaCount: 8
  triggers:
    - type: prometheus
      metadata:
        serverAddress: http://prometheus-operated.monitoring.svc:9090
        query: sum(assay_gateway_calls_held{namespace="assay"})
        threshold: "400"
