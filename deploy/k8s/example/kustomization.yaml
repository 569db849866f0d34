# Copy this folder, and put in your own values: see docs/operations/install.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: assay
resources:
  - ../overlays/small # or production, or existing
# Only with an OIDC issuer.
components:
  - ../components/oidc
configMapGenerator:
  - name: assay-models
    behavior: replace
    files: [models.yaml]
  - name: assay-settings
    behavior: merge
    literals:
      - ASSAY_GATEWAY_JOURNAL=6h # and any others of docs/operations/configuration.md
images:
  - {name: assay/assay-market-feed-service, newName: registry.example.com/team/assay-market-feed-service}
  - {name: assay/assay-persona-service, newName: registry.example.com/team/assay-persona-service}
  - {name: assay/assay-dialogue-service, newName: registry.example.com/team/assay-dialogue-service}
  - {name: assay/assay-inference-gateway, newName: registry.example.com/team/assay-inference-gateway}
  - {name: assay/assay-run-service, newName: registry.example.com/team/assay-run-service}
  - {name: assay/assay-scoring-service, newName: registry.example.com/team/assay-scoring-service}
patches:
  - target: {kind: Ingress}
    patch: |
      - {op: add, path: /spec/ingressClassName, value: nginx}
      - {op: replace, path: /spec/rules/0/host, value: evals.example.com}
      - {op: replace, path: /spec/tls/0/hosts/0, value: evals.example.com}
