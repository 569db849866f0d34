# Written by deploy/generate. Do not edit.
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: assay
spec:
  # What to do for each alert: docs/operations/monitoring.md, under its name.
  groups:
    - name: assay
      rules:
        - alert: AssayStatusMissing
          expr: absent(assay_stage_replicas)
          for: 5m
          labels:
            severity: critical
          annotations:
            summary: "run-service is down or is not scraped, so no stage is being watched"
            runbook: docs/operations/monitoring.md#assaystatusmissing
        - alert: AssayStageDown
          expr: max by (namespace, stage) (assay_stage_replicas) == 0
          for: 3m
          labels:
            severity: critical
          annotations:
            summary: "{{ $labels.stage }} has no replica"
            runbook: docs/operations/monitoring.md#assaystagedown
        - alert: AssayReplicaTroubled
          expr: assay_troubles > 0
          for: 5m
          labels:
            severity: warning
          annotations:
            summary: "Something keeps failing in {{ $labels.instance }}"
            runbook: docs/operations/monitoring.md#assayreplicatroubled
        - alert: AssayBacklogStuck
          expr: |
            max by (namespace, topic) (assay_stage_backlog) > 0
            unless on (namespace, topic) sum by (namespace, topic) (rate(assay_records_handled_total[5m])) > 0
          for: 10m
          labels:
            severity: critical
          annotations:
            summary: "Records wait on {{ $labels.topic }}, and none is being handled"
            runbook: docs/operations/monitoring.md#assaybacklogstuck
        - alert: AssayBacklogHigh
          expr: max by (namespace, stage, topic) (assay_stage_backlog) > 10000
          for: 15m
          labels:
            severity: warning
          annotations:
            summary: "{{ $labels.stage }} is {{ $value | humanize }} records behind on {{ $labels.topic }}"
            runbook: docs/operations/monitoring.md#assaybackloghigh
        - alert: AssayDeadLetters
          expr: max by (namespace) (assay_dead_letters_waiting) > 0
          for: 5m
          labels:
            severity: warning
          annotations:
            summary: "{{ $value }} records could not be handled"
            runbook: docs/operations/monitoring.md#assaydeadletters
        - alert: AssayModelDown
          expr: max by (namespace, model) (assay_gateway_model_down) > 0
          for: 10m
          labels:
            severity: warning
          annotations:
            summary: "The model {{ $labels.model }} does not answer, and its requests wait"
            runbook: docs/operations/monitoring.md#assaymodeldown
        - alert: AssayModelCallsFailing
          expr: |
            sum by (namespace, model) (rate(gen_ai_client_operation_duration_seconds_count{error_type!=""}[10m]))
              / sum by (namespace, model) (rate(gen_ai_client_operation_duration_seconds_count[10m])) > 0.2
          for: 15m
          labels:
            severity: warning
          annotations:
            summary: "{{ $value | humanizePercentage }} of the calls to {{ $labels.model }} fail"
            runbook: docs/operations/monitoring.md#assaymodelcallsfailing
        - alert: AssayTrialErrors
          expr: |
            sum by (namespace, suite) (rate(assay_trials_total{outcome="error"}[15m]))
              / sum by (namespace, suite) (rate(assay_trials_total[15m])) > 0.1
          for: 15m
          labels:
            severity: warning
          annotations:
            summary: "{{ $value | humanizePercentage }} of {{ $labels.suite }} trials end as errors"
            runbook: docs/operations/monitoring.md#assaytrialerrors
        - alert: AssayRunPaused
          expr: max by (namespace) (assay_runs{state="paused"}) > 0
          for: 1h
          labels:
            severity: info
          annotations:
            summary: "A run is paused and needs a person"
            runbook: docs/operations/monitoring.md#assayrunpaused
