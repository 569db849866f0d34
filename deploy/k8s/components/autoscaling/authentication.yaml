apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata:
  name: assay-scaler
spec:
  configMapTargetRef:
    - {parameter: sasl, name: assay-scaler, key: sasl}
    - {parameter: tls, name: assay-scaler, key: tls}
    - {parameter: username, name: assay-scaler, key: username}
  secretTargetRef:
    - {parameter: password, name: assay-scaler, key: password}
    - {parameter: ca, name: assay-cluster-ca-cert, key: ca.crt}
