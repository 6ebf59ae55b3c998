#!/bin/sh
# Usage: verdicts.sh BIN JOBS STATEMENTS EVIDENCE LOGS STEM...
# Runs the checker on each EVIDENCE/STEM, and prints a table of what it said, after the details of any failure.
# Succeeds only if the checker accepts every folder as a proof of all that it states.
#
# Where `pairproof prove` has failed, its exit code is in LOGS/STEM.failed. The folder may then be left from an
# earlier statement, so it cannot count as a proof.
set -eu
bin=$1 jobs=$2 statements=$3 evidence=$4 logs=$5
shift 5
[ $# -gt 0 ] || { echo "There is no statement in $statements/." >&2; exit 1; }
mkdir -p "$logs"

exit_refuted=1 exit_unknown=3 # of pairproof

# Sets `results` and `verdict` for one stem.
judge() {
  results=- prover_exit=0 checker_exit=0 log=$logs/$1.check.log
  rm -f "$log"
  if [ -e "$logs/$1.failed" ]; then
    prover_exit=$(cat "$logs/$1.failed")
    case $prover_exit in
      "$exit_refuted") ;; # the checker is to confirm it
      "$exit_unknown") verdict=UNKNOWN; return ;;
      *) verdict=FAILED; return ;;
    esac
  fi
  "$bin/pairproof-check" "$evidence/$1" ${jobs:+-j "$jobs"} >"$log" 2>&1 || checker_exit=$?
  results=$(grep -acE '^(proved|REFUTED) ' "$log" || true)
  if grep -aq '^REFUTED ' "$log"; then
    verdict=REFUTED
  elif [ "$checker_exit" -ne 0 ] || [ "$(tail -n 1 "$log")" != "s VERIFIED" ]; then
    verdict=REJECTED
  elif [ "$prover_exit" -ne 0 ]; then
    verdict=FAILED
  else
    verdict=proved
  fi
}

# The prover explains a refutation better than the checker does.
show_details() {
  if [ -e "$logs/$1.failed" ]; then details=$logs/$1.prove.log; else details=$logs/$1.check.log; fi
  printf '\n%s:\n' "$details"
  cat "$details"
}

width=0
for stem in "$@"; do
  file=$statements/$stem.toml
  [ ${#file} -le "$width" ] || width=${#file}
done
row() { printf "%-${width}s  %7s  %-8s  %s\n" "$@"; }

echo "Checking the evidence"
table=$(row Statement Results Verdict Title)
failures=0
for stem in "$@"; do
  judge "$stem"
  if [ "$verdict" != proved ]; then
    failures=$((failures + 1))
    show_details "$stem"
  fi
  # A table has it in each of its rows.
  title=$(sed -n '2s/^title //p' "$evidence/$stem/statement.txt" "$evidence/$stem"/n*/statement.txt 2>/dev/null || true)
  table=$(printf '%s\n' "$table" && row "$statements/$stem.toml" "$results" "$verdict" "$title")
done

printf '\n%s\n\n' "$table"
if [ $failures -eq 0 ]; then
  echo "Every claim in $statements/ is proved."
else
  echo "NOT PROVED: $failures of the $# statements in $statements/. The details are above the table."
fi
echo "The evidence is in $evidence/, and the full logs are in $(dirname "$logs")/."
[ $failures -eq 0 ]
