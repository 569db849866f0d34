# Replicated servers, each stage scaled alone, and monitoring. It needs Strimzi, CloudNativePG, KEDA and the
# Prometheus operator.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: assay
resources:
  - ../../base
  - monitors.yaml
components:
  - ../../components/kafka
  - ../../components/postgres
  - ../../components/redis
  - ../../components/autoscaling
  - ../../components/monitoring
