#!/bin/sh
# Usage: spread.sh STATEMENT.toml DIR [OPTION OF GNU PARALLEL...]
# Proves each claim, step and subgame as a job of its own, and verifies the merged folder DIR/<stem>.
#
# Without options the jobs run here. For machines that share this file system, add for instance
#   --sshlogin alpha,beta --workdir .
# Each run adds its evidence to the folder under a lock, so the order does not matter. If a job is killed,
# run this again: docs/long-searches.md says what is then kept.
set -eu
statement=$1 output=$2
shift 2
file=$(basename "$statement")

# Not in the pipe, where a failure would go unnoticed and leave an earlier run's evidence to be verified.
names=$(pairproof prove "$statement" --list)
printf '%s\n' "$names" | parallel --quote "$@" pairproof prove "$statement" --claim {} -o "$output" -j 1 -q

pairproof-check "$output/${file%.*}" --require-proved
