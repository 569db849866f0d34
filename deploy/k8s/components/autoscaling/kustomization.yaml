# KEDA: each stage by its own backlog. See docs/operations/scaling.md.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - lag.yaml
  - gateway.yaml
  - authentication.yaml
# KEDA takes a SCRAM user's name only from a Secret or a ConfigMap, and Strimzi's Secret lacks it.
configMapGenerator:
  - name: assay-scaler
    literals: [username=assay-scaler, sasl=scram_sha512, tls=enable]
    options: {disableNameSuffixHash: true}
# It reads no topic, so it has no backlog.
replicas:
  - {name: assay-market, count: 2}
