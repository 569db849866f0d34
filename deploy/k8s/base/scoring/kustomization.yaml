apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../service]
components: [../database]
nameSuffix: -scoring
labels:
  - pairs: {app.kubernetes.io/component: scoring}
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
                image: assay/assay-scoring-service:0.1.0
                resources:
                  requests: {cpu: 200m, memory: 448Mi}
                  limits: {memory: 1536Mi}
                envFrom:
                  - secretRef: {name: assay-webhook-keys, optional: true}
                  - configMapRef: {name: assay-settings}
                env:
                  - name: KAFKA_SASL_JAAS_CONFIG
                    valueFrom:
                      secretKeyRef: {name: assay-scoring, key: sasl.jaas.config}
