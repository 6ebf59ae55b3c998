#!/bin/sh
# Usage: verify-evidence.sh BIN STATEMENT.toml FOLDER [OPTION OF pairproof-check]...
# Succeeds if FOLDER proves all that it states. The checker cannot tell what a formula means, so each one is
# first encoded afresh and compared, and only then is the encoder trusted.
set -eu
bin=$1 statement=$2 folder=$3
shift 3

for formula in "$folder"/*.cnf; do
  [ -e "$formula" ] || continue
  "$bin/pairproof" encode "$statement" --claim "$(basename "$formula" .cnf)" | cmp - "$formula"
done
"$bin/pairproof-check" "$folder" --require-proved --trust-encoder "$@"
