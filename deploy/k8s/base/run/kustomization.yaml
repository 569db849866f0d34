apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../service]
components: [../database]
nameSuffix: -run
labels:
  - pairs: {app.kubernetes.io/component: run}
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
                image: assay/assay-run-service:0.1.0
                resources:
                  requests: {cpu: 250m, memory: 576Mi}
                  limits: {memory: 1536Mi}
                env:
                  - name: KAFKA_SASL_JAAS_CONFIG
                    valueFrom:
                      secretKeyRef: {name: assay-run, key: sasl.jaas.config}
