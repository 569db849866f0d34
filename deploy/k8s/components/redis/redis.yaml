apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: assay-redis
spec:
  serviceName: assay-redis
  selector:
    matchLabels: {app.kubernetes.io/name: assay-redis}
  template:
    metadata:
      labels: {app.kubernetes.io/name: assay-redis}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 999
        fsGroup: 999
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: redis
          image: redis:7.2
          command: [redis-server, --dir, /data, --appendonly, "yes", --save, ""]
          args: [--requirepass, $(REDISCLI_AUTH), --maxmemory, 512mb, --maxmemory-policy, volatile-lru]
          env:
            - name: REDISCLI_AUTH
              valueFrom:
                secretKeyRef: {name: assay-redis, key: password}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          ports:
            - {name: redis, containerPort: 6379}
          readinessProbe:
            exec:
              command: [sh, -c, redis-cli ping | grep -q PONG]
            timeoutSeconds: 5
          livenessProbe:
            tcpSocket: {port: redis}
          # Twice maxmemory, since rewriting the log forks the process.
          resources:
            requests: {cpu: 100m, memory: 640Mi}
            limits: {memory: 1280Mi}
          volumeMounts:
            - {name: data, mountPath: /data}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 4Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: assay-redis
spec:
  selector: {app.kubernetes.io/name: assay-redis}
  ports:
    - {name: redis, port: 6379, targetPort: redis}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: assay-redis
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: assay-redis}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: assay, app.kubernetes.io/component: gateway}
      ports: [{port: redis}]
