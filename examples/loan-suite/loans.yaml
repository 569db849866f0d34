# The monthly payments of 120 made-up loans. It needs the jar that ./build makes: see docs/adding-a-suite.md.
# To test a model, add its name from your models file to the subjects.
name: example-loans
suite: loans
generate: {loans: 120, seed: 7}
subjects: [baseline/oracle]
