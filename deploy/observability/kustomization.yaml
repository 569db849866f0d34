# The dashboard, under the label that Grafana's sidecar looks for. deploy/generate wraps rules.yaml.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
configMapGenerator:
  - name: assay-dashboard
    files: [assay.json=grafana-dashboard.json]
    options:
      disableNameSuffixHash: true
      labels: {grafana_dashboard: "1"}
