# Runs a spec every night on one frozen corpus of synthetic data; docs/schedules.md describes each key.
#   ./assay schedule apply examples/schedules/nightly.yaml
#   ./assay schedule fire advisor-nightly
# To watch a model, put its name from your models file among the subjects.
name: advisor-nightly
cron: "30 2 * * *"
zone: America/New_York
alerts:
  metrics: {undcg: 0.02, hr@1: 0.05}
spec:
  suite: convfinre
  generate: {personas: 10}
  subjects: [baseline/momentum]
  labels: {team: advice}
