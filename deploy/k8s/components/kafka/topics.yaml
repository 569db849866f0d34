# Written by deploy/generate. Do not edit.
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: assay.corpus.requests.persona
  labels: {strimzi.io/cluster: assay}
spec:
  partitions: 12
  config: {retention.ms: "3600000", segment.ms: "600000"}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: assay.corpus.requests.dialogue
  labels: {strimzi.io/cluster: assay}
spec:
  partitions: 12
  config: {retention.ms: "3600000", segment.ms: "600000"}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: assay.personas
  labels: {strimzi.io/cluster: assay}
spec:
  partitions: 12
  config: {retention.ms: "3600000", segment.ms: "600000"}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: assay.items
  labels: {strimzi.io/cluster: assay}
spec:
  partitions: 12
  config: {retention.ms: "3600000", segment.ms: "600000"}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: assay.build.allowances
  labels: {strimzi.io/cluster: assay}
spec:
  partitions: 3
  config: {retention.ms: "604800000", segment.ms: "100800000"}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: assay.build.spending
  labels: {strimzi.io/cluster: assay}
spec:
  partitions: 3
  config: {retention.ms: "604800000", segment.ms: "100800000"}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: assay.build.ends
  labels: {strimzi.io/cluster: assay}
spec:
  partitions: 3
  config: {retention.ms: "604800000", segment.ms: "100800000"}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: assay.inference.requests
  labels: {strimzi.io/cluster: assay}
spec:
  partitions: 12
  config: {retention.ms: "3600000", segment.ms: "600000"}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: assay.inference.withdrawals
  labels: {strimzi.io/cluster: assay}
spec:
  partitions: 3
  config: {retention.ms: "86400000", segment.ms: "14400000"}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: assay.inference.results.run
  labels: {strimzi.io/cluster: assay}
spec:
  partitions: 12
  config: {retention.ms: "86400000", segment.ms: "14400000"}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: assay.inference.results.dialogue
  labels: {strimzi.io/cluster: assay}
spec:
  partitions: 12
  config: {retention.ms: "86400000", segment.ms: "14400000"}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: assay.answers
  labels: {strimzi.io/cluster: assay}
spec:
  partitions: 12
  config: {retention.ms: "3600000", segment.ms: "600000"}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: assay.totals
  labels: {strimzi.io/cluster: assay}
spec:
  partitions: 3
  config: {retention.ms: "604800000", segment.ms: "100800000"}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: assay.schedule.reports
  labels: {strimzi.io/cluster: assay}
spec:
  partitions: 3
  config: {retention.ms: "2592000000", segment.ms: "432000000"}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: assay.deletions
  labels: {strimzi.io/cluster: assay}
spec:
  partitions: 3
  config: {retention.ms: "2592000000", segment.ms: "432000000"}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: assay.dead-letters
  labels: {strimzi.io/cluster: assay}
spec:
  partitions: 3
  config: {retention.ms: "86400000", segment.ms: "14400000"}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: assay.heartbeats
  labels: {strimzi.io/cluster: assay}
spec:
  partitions: 1
  config: {retention.ms: "86400000", segment.ms: "14400000"}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: assay.audit
  labels: {strimzi.io/cluster: assay}
spec:
  partitions: 3
  config: {retention.ms: "2592000000", segment.ms: "432000000"}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: assay.scores
  labels: {strimzi.io/cluster: assay}
spec:
  partitions: 12
  config: {retention.ms: "604800000", segment.ms: "100800000"}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: assay.metrics
  labels: {strimzi.io/cluster: assay}
spec:
  partitions: 3
  config: {retention.ms: "2592000000", segment.ms: "432000000"}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: assay.runs
  labels: {strimzi.io/cluster: assay}
spec:
  partitions: 3
  config: {retention.ms: "2592000000", segment.ms: "432000000"}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: assay.alerts
  labels: {strimzi.io/cluster: assay}
spec:
  partitions: 3
  config: {retention.ms: "7776000000", segment.ms: "1296000000"}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: assay.market.bars
  labels: {strimzi.io/cluster: assay}
spec:
  partitions: 6
  config: {retention.ms: "604800000", segment.ms: "100800000"}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaTopic
metadata:
  name: assay.market.news
  labels: {strimzi.io/cluster: assay}
spec:
  partitions: 6
  config: {retention.ms: "604800000", segment.ms: "100800000"}
