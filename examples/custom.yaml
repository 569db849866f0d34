# Your own questions, from rows of id, input and target. Import them first:
#   ./assay import dataset examples/finance-questions.jsonl --name finance-questions
# baseline/oracle answers with the target, which checks the dataset and the scorer, and nothing else.
# To test a model, add its name from your models file to the subjects.
name: example-custom
suite: custom
generate: {dataset: finance-questions, scorer: exact}
subjects: [baseline/oracle]
