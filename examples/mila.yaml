# MILA with twelve synthetic investors over six weeks. It needs no model, key or data.
# To test a model, add its name from your models file to the subjects.
name: example-mila
suite: mila
generate: {seed: 7, personas: 12, days: 30}
subjects: [baseline/persistence]
variants:
  - {name: default}
  - {name: no-recent-trades, withhold: recent-trades}
