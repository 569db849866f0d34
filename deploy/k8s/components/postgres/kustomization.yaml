# PostgreSQL under CloudNativePG, which makes the Secrets assay-db-app and assay-db-ca.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - postgres.yaml
configMapGenerator:
  - name: assay-settings
    behavior: merge
    literals: ["ASSAY_DB_URL=postgresql://assay-db-rw:5432/assay"]
