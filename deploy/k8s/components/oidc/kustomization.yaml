# Lets every service fetch an OIDC issuer's keys. Your overlay sets ASSAY_AUTH_OIDC_ISSUER.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - network.yaml
