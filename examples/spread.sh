#!/bin/sh
# Usage: spread.sh STATEMENT.toml DIR [OPTION OF GNU PARALLEL...]
# Proves each claim, step and subgame as a job of its own, in a table each claim of each row, and verifies the
# merged folder DIR/<stem>. The exit code is that of `pairproof prove`: 0 for proved, 1 for refuted, 2 for bad
# input, 3 for unknown, 4 for a failure.
#
# Without options the jobs run here. For machines that share this file system, add for instance
#   --sshlogin alpha,beta --workdir .
# Each run adds its evidence to the folder under a lock, so the order does not matter. If a job is killed,
# run this again: docs/commands.md says what is then kept.
set -eu
statement=$1 output=$2
shift 2
file=$(basename "$statement")
folder=$output/${file%.*}
log=$(mktemp)
trap 'rm -f "$log"' EXIT

# Not in the pipe, where a failure would go unnoticed and leave an earlier run's evidence to be verified.
names=$(pairproof prove "$statement" --list)
# GNU parallel exits with the number of jobs that failed, so their own codes are taken from its log.
printf '%s\n' "$names" |
  parallel --joblog "$log" --quote "$@" pairproof prove "$statement" --claim {} -o "$output" -j 1 -q || true
finished=$(awk -F '\t' 'NR > 1 && $7 ~ /^[01]$/ && $8 == 0' "$log" | wc -l)
if awk -F '\t' 'NR > 1 && $7 ~ /^[24]$/ { found = 1 } END { exit !found }' "$log"; then exit 4; fi
[ "$finished" -eq "$(printf '%s\n' "$names" | wc -l)" ] || { echo "Some jobs have no verdict." >&2; exit 3; }

verdict=0
pairproof-check "$folder" || verdict=$?
[ "$verdict" -eq 1 ] || exit "$verdict"
# A lost subgame leaves the claim open, unless the loser can force it. The folder is then not even sound.
pairproof-check "$folder" --allow-refuted -q >/dev/null 2>&1 || exit 3
exit 1
