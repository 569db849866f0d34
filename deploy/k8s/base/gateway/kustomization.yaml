apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../service]
nameSuffix: -gateway
labels:
  - pairs: {app.kubernetes.io/component: gateway}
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
                image: assay/assay-inference-gateway:0.1.0
                resources:
                  requests: {cpu: 150m, memory: 384Mi}
                  limits: {memory: 1536Mi}
                envFrom:
                  - secretRef: {name: assay-model-keys, optional: true}
                  - configMapRef: {name: assay-settings}
                env:
                  - name: KAFKA_SASL_JAAS_CONFIG
                    valueFrom:
                      secretKeyRef: {name: assay-gateway, key: sasl.jaas.config}
                  - name: QUARKUS_REDIS_PASSWORD
                    valueFrom:
                      secretKeyRef: {name: assay-redis, key: password}
