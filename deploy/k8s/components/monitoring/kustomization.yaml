# For the Prometheus operator, and for a Grafana that loads dashboards from labelled ConfigMaps.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - monitors.yaml
  - rules.yaml
  - ../../../observability
