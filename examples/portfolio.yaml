# Four windows of 15 days in synthetic markets, with and without costs. It needs no model, key or data.
# To test a model, add its name from your models file to the subjects.
name: example-portfolio
suite: portfolio
generate: {seed: 7, windows: 4, steps: 15}
subjects: [baseline/momentum]
variants:
  - {name: default}
  - {name: free, costs: false}
