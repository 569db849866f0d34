apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../service]
components: [../database]
nameSuffix: -market
labels:
  - pairs: {app.kubernetes.io/component: market}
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
                image: assay/assay-market-feed-service:0.1.0
                resources:
                  requests: {cpu: 200m, memory: 448Mi}
                  limits: {memory: 1536Mi}
                envFrom:
                  - secretRef: {name: assay-feed-keys, optional: true}
                  - configMapRef: {name: assay-settings}
                env:
                  - name: KAFKA_SASL_JAAS_CONFIG
                    valueFrom:
                      secretKeyRef: {name: assay-market, key: sasl.jaas.config}
