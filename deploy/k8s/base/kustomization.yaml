# The six services. An overlay adds their servers, or says where those are.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - market
  - persona
  - dialogue
  - gateway
  - run
  - scoring
  - ingress.yaml
  - network.yaml
  - namespace.yaml
labels:
  - pairs: {app.kubernetes.io/name: assay}
    includeSelectors: true
# A generated name ends in a hash of the content, so a change restarts the services.
configMapGenerator:
  - name: assay-settings
    envs: [settings.env]
  - name: assay-models
    files: [models.yaml]
