apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../service]
components: [../database]
nameSuffix: -persona
labels:
  - pairs: {app.kubernetes.io/component: persona}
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
                image: assay/assay-persona-service:0.1.0
                resources:
                  requests: {cpu: 200m, memory: 448Mi}
                  limits: {memory: 1536Mi}
                env:
                  - name: KAFKA_SASL_JAAS_CONFIG
                    valueFrom:
                      secretKeyRef: {name: assay-persona, key: sasl.jaas.config}
