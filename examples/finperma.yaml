# FinPerMA with ten synthetic investors and template dialogues. It needs no model, key or data.
# To test a model, add its name from your models file to the subjects. Open questions also need roles: {judge: NAME}.
name: example-finperma
suite: finperma
generate: {seed: 7, personas: 10}
subjects: [baseline/last-mentioned]
variants:
  - {name: full, memory: full}
  - {name: none, memory: none}
  - {name: bm25, memory: bm25}
  - {name: hybrid, memory: hybrid}
