#!/bin/sh
# One step of a CI pipeline: runs a spec, and holds the run against the approved one of the same name.
#   pipeline.sh SPEC.yaml [OPTIONS OF assay gate]
# It exits as the gate does: 0 go, 3 no-go, 4 inconclusive. The reports go to gate.xml and gate.md.
set -eu

assay=${ASSAY:-./assay}
spec=$1
shift

# By id and not as NAME@latest, which another pipeline may have moved on.
run=$("$assay" run "$spec" --detach)
"$assay" wait "$run" --timeout 2h
"$assay" gate "$run" --junit gate.xml --markdown gate.md "$@"
