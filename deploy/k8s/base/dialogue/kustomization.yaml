apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../service]
components: [../database]
nameSuffix: -dialogue
labels:
  - pairs: {app.kubernetes.io/component: dialogue}
    includeSelectors: true
patches:
  - patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: assay}
      spec:
        template:
          spec:
            containers:
              - name: service
                image: assay/assay-dialogue-service:0.1.0
                resources:
                  requests: {cpu: 250m, memory: 448Mi}
                  limits: {memory: 1536Mi}
                env:
                  - name: KAFKA_SASL_JAAS_CONFIG
                    valueFrom:
                      secretKeyRef: {name: assay-dialogue, key: sasl.jaas.config}
