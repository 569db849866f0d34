apiVersion: apps/v1
kind: Deployment
metadata:
  name: assay
spec:
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    spec:
      automountServiceAccountToken: false
      # A Service's variables, such as ASSAY_RUN_PORT or KAFKA_PORT, would be read as settings.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 60
      securityContext:
        runAsNonRoot: true
        runAsUser: 1001
        runAsGroup: 1001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: assay}
      containers:
        - name: service
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          ports:
            - {name: http, containerPort: 8600}
          envFrom:
            - configMapRef: {name: assay-settings}
          env:
            - name: ASSAY_AUTH_SERVICE_TOKEN
              valueFrom:
                secretKeyRef: {name: assay-auth, key: service-token}
          # Until every node has taken the pod out of its Service.
          lifecycle:
            preStop:
              sleep: {seconds: 5}
          startupProbe:
            httpGet: {path: /q/health/started, port: http}
            periodSeconds: 2
            timeoutSeconds: 5
            failureThreshold: 300
          readinessProbe:
            httpGet: {path: /q/health/ready, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            httpGet: {path: /q/health/live, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            - {name: auth, mountPath: /etc/assay/auth, readOnly: true}
            - {name: models, mountPath: /etc/assay/models, readOnly: true}
            - {name: kafka-ca, mountPath: /etc/assay/kafka, readOnly: true}
      volumes:
        # Uploads wait here while they are read.
        - name: tmp
          emptyDir: {sizeLimit: 10Gi}
        - name: auth
          secret:
            secretName: assay-auth
            items: [{key: tokens.yaml, path: tokens.yaml}]
        # It names keys, and holds none.
        - name: models
          configMap: {name: assay-models}
        - name: kafka-ca
          secret:
            secretName: assay-cluster-ca-cert
            items: [{key: ca.crt, path: ca.crt}]
---
apiVersion: v1
kind: Service
metadata:
  name: assay
spec:
  ports:
    - {name: http, port: 8600, targetPort: http}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: assay
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: assay}
