# What a run of the custom suite must meet:
#   ./assay run SPEC.yaml --gate --policy examples/gate/policy.yaml
maxErrors: 0.02
checks:
  - {metric: accuracy, margin: 0.02}    # no more than two points below the approved run
  - {metric: accuracy, floor: 0.7}      # and at least 70%, whatever that run had
