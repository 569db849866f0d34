# Conv-FinRe with ten simulated investors, each in a synthetic market. It needs no model, key or data.
# To test a model, add its name from your models file to the subjects.
name: example-convfinre
suite: convfinre
generate: {seed: 7, personas: 10}
subjects: [baseline/momentum, baseline/repeat-last-then-momentum]
variants:
  - {name: default}
  - {name: blind, history: false}
