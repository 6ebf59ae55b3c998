#!/bin/sh
# Usage: spread.sh STATEMENT.toml DIR [OPTION OF GNU PARALLEL...]
# Proves each claim and step as a job of its own, and verifies the merged folder DIR/<stem>.
#
# Without options the jobs run here. For machines that share this file system, add for instance
#   --sshlogin alpha,beta --workdir .
# Each run adds its evidence to the folder under a lock, so the order does not matter.
set -eu
statement=$1 output=$2
shift 2
folder=$output/$(basename "$statement" .toml)

pairproof prove "$statement" --list |
  parallel --quote "$@" pairproof prove "$statement" --claim {} -o "$output" -j 1 -q

# Another machine's formula is trusted only once this one has encoded the same bytes.
for formula in "$folder"/*.cnf; do
  [ -e "$formula" ] || continue
  pairproof encode "$statement" --claim "$(basename "$formula" .cnf)" | cmp - "$formula"
done
pairproof-check "$folder" --require-proved --trust-encoder
