# Written by deploy/generate. Do not edit.
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: assay-market
  labels: {strimzi.io/cluster: assay}
spec:
  authentication: {type: scram-sha-512}
  authorization:
    type: simple
    acls:
      - {operations: [Write], resource: {type: topic, name: assay.dead-letters, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.heartbeats, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.audit, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.market.bars, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.market.news, patternType: literal}}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: assay-persona
  labels: {strimzi.io/cluster: assay}
spec:
  authentication: {type: scram-sha-512}
  authorization:
    type: simple
    acls:
      - {operations: [Read], resource: {type: topic, name: assay.corpus.requests.persona, patternType: literal}}
      - {operations: [Read], resource: {type: group, name: assay.persona-, patternType: prefix}}
      - {operations: [Write], resource: {type: topic, name: assay.personas, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.items, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.dead-letters, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.heartbeats, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.audit, patternType: literal}}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: assay-dialogue
  labels: {strimzi.io/cluster: assay}
spec:
  authentication: {type: scram-sha-512}
  authorization:
    type: simple
    acls:
      - {operations: [Read], resource: {type: topic, name: assay.corpus.requests.dialogue, patternType: literal}}
      - {operations: [Read], resource: {type: topic, name: assay.personas, patternType: literal}}
      - {operations: [Read], resource: {type: topic, name: assay.build.allowances, patternType: literal}}
      - {operations: [Read], resource: {type: topic, name: assay.build.ends, patternType: literal}}
      - {operations: [Read], resource: {type: topic, name: assay.inference.results.dialogue, patternType: literal}}
      - {operations: [Read], resource: {type: group, name: assay.dialogue-, patternType: prefix}}
      - {operations: [Write], resource: {type: topic, name: assay.items, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.build.spending, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.inference.requests, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.inference.withdrawals, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.dead-letters, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.heartbeats, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.audit, patternType: literal}}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: assay-gateway
  labels: {strimzi.io/cluster: assay}
spec:
  authentication: {type: scram-sha-512}
  authorization:
    type: simple
    acls:
      - {operations: [Read], resource: {type: topic, name: assay.inference.requests, patternType: literal}}
      - {operations: [Read], resource: {type: topic, name: assay.inference.withdrawals, patternType: literal}}
      - {operations: [Read], resource: {type: topic, name: assay.deletions, patternType: literal}}
      - {operations: [Read], resource: {type: group, name: assay.gateway-, patternType: prefix}}
      - {operations: [Write], resource: {type: topic, name: assay.inference.results.run, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.inference.results.dialogue, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.dead-letters, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.heartbeats, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.audit, patternType: literal}}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: assay-run
  labels: {strimzi.io/cluster: assay}
spec:
  authentication: {type: scram-sha-512}
  authorization:
    type: simple
    acls:
      - {operations: [Read], resource: {type: topic, name: assay.items, patternType: literal}}
      - {operations: [Read], resource: {type: topic, name: assay.build.spending, patternType: literal}}
      - {operations: [Read], resource: {type: topic, name: assay.inference.results.run, patternType: literal}}
      - {operations: [Read], resource: {type: topic, name: assay.dead-letters, patternType: literal}}
      - {operations: [Read], resource: {type: topic, name: assay.heartbeats, patternType: literal}}
      - {operations: [Read], resource: {type: topic, name: assay.audit, patternType: literal}}
      - {operations: [Read], resource: {type: topic, name: assay.scores, patternType: literal}}
      - {operations: [Read], resource: {type: topic, name: assay.metrics, patternType: literal}}
      - {operations: [Read], resource: {type: topic, name: assay.runs, patternType: literal}}
      - {operations: [Read], resource: {type: topic, name: assay.alerts, patternType: literal}}
      - {operations: [Read], resource: {type: topic, name: assay.market.bars, patternType: literal}}
      - {operations: [Read], resource: {type: topic, name: assay.market.news, patternType: literal}}
      - {operations: [Read], resource: {type: group, name: assay.run-, patternType: prefix}}
      - {operations: [Write], resource: {type: topic, name: assay.corpus.requests.persona, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.corpus.requests.dialogue, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.personas, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.items, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.build.allowances, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.build.spending, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.build.ends, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.inference.requests, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.inference.withdrawals, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.inference.results.run, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.inference.results.dialogue, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.answers, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.totals, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.schedule.reports, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.deletions, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.dead-letters, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.heartbeats, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.audit, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.scores, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.metrics, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.runs, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.market.bars, patternType: literal}}
      - {operations: [Describe], resource: {type: group, name: assay., patternType: prefix}}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: assay-scoring
  labels: {strimzi.io/cluster: assay}
spec:
  authentication: {type: scram-sha-512}
  authorization:
    type: simple
    acls:
      - {operations: [Read], resource: {type: topic, name: assay.answers, patternType: literal}}
      - {operations: [Read], resource: {type: topic, name: assay.totals, patternType: literal}}
      - {operations: [Read], resource: {type: topic, name: assay.schedule.reports, patternType: literal}}
      - {operations: [Read], resource: {type: topic, name: assay.deletions, patternType: literal}}
      - {operations: [Read], resource: {type: group, name: assay.scoring-, patternType: prefix}}
      - {operations: [Write], resource: {type: topic, name: assay.dead-letters, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.heartbeats, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.audit, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.scores, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.metrics, patternType: literal}}
      - {operations: [Write], resource: {type: topic, name: assay.alerts, patternType: literal}}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: assay-subscriber
  labels: {strimzi.io/cluster: assay}
spec:
  authentication: {type: scram-sha-512}
  authorization:
    type: simple
    acls:
      - {operations: [Read], resource: {type: topic, name: assay.scores, patternType: literal}}
      - {operations: [Read], resource: {type: topic, name: assay.metrics, patternType: literal}}
      - {operations: [Read], resource: {type: topic, name: assay.runs, patternType: literal}}
      - {operations: [Read], resource: {type: topic, name: assay.alerts, patternType: literal}}
      - {operations: [Read], resource: {type: topic, name: assay.market.bars, patternType: literal}}
      - {operations: [Read], resource: {type: topic, name: assay.market.news, patternType: literal}}
      - {operations: [Read], resource: {type: group, name: assay.subscriber-, patternType: prefix}}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: assay-scaler
  labels: {strimzi.io/cluster: assay}
spec:
  authentication: {type: scram-sha-512}
  authorization:
    type: simple
    acls:
      - {operations: [Describe], resource: {type: topic, name: assay.corpus.requests.persona, patternType: literal}}
      - {operations: [Describe], resource: {type: topic, name: assay.corpus.requests.dialogue, patternType: literal}}
      - {operations: [Describe], resource: {type: topic, name: assay.personas, patternType: literal}}
      - {operations: [Describe], resource: {type: topic, name: assay.items, patternType: literal}}
      - {operations: [Describe], resource: {type: topic, name: assay.build.allowances, patternType: literal}}
      - {operations: [Describe], resource: {type: topic, name: assay.build.spending, patternType: literal}}
      - {operations: [Describe], resource: {type: topic, name: assay.build.ends, patternType: literal}}
      - {operations: [Describe], resource: {type: topic, name: assay.inference.requests, patternType: literal}}
      - {operations: [Describe], resource: {type: topic, name: assay.inference.withdrawals, patternType: literal}}
      - {operations: [Describe], resource: {type: topic, name: assay.inference.results.run, patternType: literal}}
      - {operations: [Describe], resource: {type: topic, name: assay.inference.results.dialogue, patternType: literal}}
      - {operations: [Describe], resource: {type: topic, name: assay.answers, patternType: literal}}
      - {operations: [Describe], resource: {type: topic, name: assay.totals, patternType: literal}}
      - {operations: [Describe], resource: {type: topic, name: assay.schedule.reports, patternType: literal}}
      - {operations: [Describe], resource: {type: topic, name: assay.deletions, patternType: literal}}
      - {operations: [Describe], resource: {type: topic, name: assay.dead-letters, patternType: literal}}
      - {operations: [Describe], resource: {type: topic, name: assay.heartbeats, patternType: literal}}
      - {operations: [Describe], resource: {type: topic, name: assay.audit, patternType: literal}}
      - {operations: [Describe], resource: {type: topic, name: assay.scores, patternType: literal}}
      - {operations: [Describe], resource: {type: topic, name: assay.metrics, patternType: literal}}
      - {operations: [Describe], resource: {type: topic, name: assay.market.bars, patternType: literal}}
      - {operations: [Describe], resource: {type: group, name: assay., patternType: prefix}}
