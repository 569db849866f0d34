# For every service but the gateway.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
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
                env:
                  - name: ASSAY_DB_USER
                    valueFrom:
                      secretKeyRef: {name: assay-db-app, key: username}
                  - name: ASSAY_DB_PASSWORD
                    valueFrom:
                      secretKeyRef: {name: assay-db-app, key: password}
                volumeMounts:
                  - {name: db-ca, mountPath: /etc/assay/db, readOnly: true}
            volumes:
              # CloudNativePG keeps the CA's private key in this Secret too.
              - name: db-ca
                secret:
                  secretName: assay-db-ca
                  items: [{key: ca.crt, path: ca.crt}]
