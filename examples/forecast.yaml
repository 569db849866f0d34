# The next close of ten stocks on each of 20 days, in synthetic markets with news. It needs no model, key or data.
# To test a model, add its name from your models file to the subjects.
name: example-forecast
suite: forecast
generate: {seed: 7, steps: 20}
subjects: [baseline/last-close]
