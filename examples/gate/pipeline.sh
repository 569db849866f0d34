#!/bin/sh
# One step of a CI pipeline: runs a spec until it is clear how it stands against the approved run of the same name.
#   pipeline.sh SPEC.yaml [OPTIONS OF assay gate]
# It exits as the gate does: 0 go, 3 no-go, 4 inconclusive. The reports go to gate.xml and gate.md.
set -eu
spec=$1
shift

exec "${ASSAY:-./assay}" run "$spec" --gate --yes --timeout 2h --junit gate.xml --markdown gate.md "$@"
