#!/bin/sh
# Usage: copy-certificates.sh EVIDENCE TARGET STEM...
# Copies the part of the evidence that is the same with any solver.
set -eu
evidence=$1 target=$2
shift 2
for stem in "$@"; do
  mkdir -p "$target/$stem"
  cp "$evidence/$stem/statement.txt" "$evidence/$stem"/*.cert "$target/$stem"
done
