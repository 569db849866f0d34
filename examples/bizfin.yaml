# BizFinBench's eight offline tasks, on synthetic items in English and Chinese. It needs no model, key or data.
# To test a model, add its name from your models file to the subjects. These two lines then add chain of thought,
# and an analysis of its errors:
#   variants: [{name: zero-shot}, {name: cot, prompting: cot}]
#   roles: {judge: NAME}
name: example-bizfin
suite: bizfin
generate: {seed: 7, items: 20}
subjects: [baseline/constant]
