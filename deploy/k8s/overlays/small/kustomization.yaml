# One of everything, for a team's trial. It needs Strimzi and CloudNativePG, and neither KEDA nor Prometheus.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: assay
resources:
  - ../../base
components:
  - ../../components/kafka
  - ../../components/postgres
  - ../../components/redis
patches:
  - path: servers.yaml
