# Written by deploy/generate. Do not edit.
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: assay-persona
spec:
  scaleTargetRef: {name: assay-persona}
  minReplicaCount: 2
  maxReplicaCount: 4
  triggers:
    - type: kafka
      authenticationRef: {name: assay-scaler}
      metadata:
        bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS
        version: 2.8.0
        topic: assay.corpus.requests.persona
        consumerGroup: assay.persona-requests
        offsetResetPolicy: earliest
        lagThreshold: "8"
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: assay-dialogue
spec:
  scaleTargetRef: {name: assay-dialogue}
  minReplicaCount: 2
  maxReplicaCount: 4
  triggers:
    - type: kafka
      authenticationRef: {name: assay-scaler}
      metadata:
        bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS
        version: 2.8.0
        topic: assay.build.allowances
        consumerGroup: assay.dialogue-allowances
        offsetResetPolicy: earliest
        lagThreshold: "250"
    - type: kafka
      authenticationRef: {name: assay-scaler}
      metadata:
        bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS
        version: 2.8.0
        topic: assay.build.ends
        consumerGroup: assay.dialogue-ends
        offsetResetPolicy: earliest
        lagThreshold: "250"
    - type: kafka
      authenticationRef: {name: assay-scaler}
      metadata:
        bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS
        version: 2.8.0
        topic: assay.personas
        consumerGroup: assay.dialogue-personas
        offsetResetPolicy: earliest
        lagThreshold: "8"
    - type: kafka
      authenticationRef: {name: assay-scaler}
      metadata:
        bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS
        version: 2.8.0
        topic: assay.corpus.requests.dialogue
        consumerGroup: assay.dialogue-requests
        offsetResetPolicy: earliest
        lagThreshold: "8"
    - type: kafka
      authenticationRef: {name: assay-scaler}
      metadata:
        bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS
        version: 2.8.0
        topic: assay.inference.results.dialogue
        consumerGroup: assay.dialogue-results
        offsetResetPolicy: earliest
        lagThreshold: "250"
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: assay-run
spec:
  scaleTargetRef: {name: assay-run}
  minReplicaCount: 2
  maxReplicaCount: 4
  triggers:
    - type: kafka
      authenticationRef: {name: assay-scaler}
      metadata:
        bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS
        version: 2.8.0
        topic: assay.audit
        consumerGroup: assay.run-audit
        offsetResetPolicy: earliest
        lagThreshold: "250"
    - type: kafka
      authenticationRef: {name: assay-scaler}
      metadata:
        bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS
        version: 2.8.0
        topic: assay.dead-letters
        consumerGroup: assay.run-dead-letters
        offsetResetPolicy: earliest
        lagThreshold: "250"
    - type: kafka
      authenticationRef: {name: assay-scaler}
      metadata:
        bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS
        version: 2.8.0
        topic: assay.items
        consumerGroup: assay.run-items
        offsetResetPolicy: earliest
        lagThreshold: "8"
    - type: kafka
      authenticationRef: {name: assay-scaler}
      metadata:
        bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS
        version: 2.8.0
        topic: assay.metrics
        consumerGroup: assay.run-metrics
        offsetResetPolicy: earliest
        lagThreshold: "250"
    - type: kafka
      authenticationRef: {name: assay-scaler}
      metadata:
        bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS
        version: 2.8.0
        topic: assay.inference.results.run
        consumerGroup: assay.run-results
        offsetResetPolicy: earliest
        lagThreshold: "250"
    - type: kafka
      authenticationRef: {name: assay-scaler}
      metadata:
        bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS
        version: 2.8.0
        topic: assay.scores
        consumerGroup: assay.run-scores
        offsetResetPolicy: earliest
        lagThreshold: "250"
    - type: kafka
      authenticationRef: {name: assay-scaler}
      metadata:
        bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS
        version: 2.8.0
        topic: assay.build.spending
        consumerGroup: assay.run-spending
        offsetResetPolicy: earliest
        lagThreshold: "250"
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: assay-scoring
spec:
  scaleTargetRef: {name: assay-scoring}
  minReplicaCount: 2
  maxReplicaCount: 4
  triggers:
    - type: kafka
      authenticationRef: {name: assay-scaler}
      metadata:
        bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS
        version: 2.8.0
        topic: assay.answers
        consumerGroup: assay.scoring-answers
        offsetResetPolicy: earliest
        lagThreshold: "250"
    - type: kafka
      authenticationRef: {name: assay-scaler}
      metadata:
        bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS
        version: 2.8.0
        topic: assay.deletions
        consumerGroup: assay.scoring-deletions
        offsetResetPolicy: earliest
        lagThreshold: "250"
    - type: kafka
      authenticationRef: {name: assay-scaler}
      metadata:
        bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS
        version: 2.8.0
        topic: assay.schedule.reports
        consumerGroup: assay.scoring-schedules
        offsetResetPolicy: earliest
        lagThreshold: "250"
    - type: kafka
      authenticationRef: {name: assay-scaler}
      metadata:
        bootstrapServersFromEnv: KAFKA_BOOTSTRAP_SERVERS
        version: 2.8.0
        topic: assay.totals
        consumerGroup: assay.scoring-totals
        offsetResetPolicy: earliest
        lagThreshold: "250"
