#!/bin/sh
# Usage: forgeries.sh BIN
# Each certificate that the tests of pairproof-check forge must be refused by pairproof-lean too, unless it says that
# it does not read that kind.
set -eu
# shellcheck source=tests/lean/expect.sh
. "$(dirname "$0")/expect.sh"

mkdir forgeries
FORGERIES=$work/forgeries "$bin/../tests/pairproof-tests" '[checks]' >out 2>&1 || { cat out && exit 1; } >&2

refused=0 beyond=0
for title in forgeries/*.cert "$source"/tests/forgeries/*; do
  [ -e "$title" ] || complain 'there is no such forgery'
  code=0 runs=$((runs + 1))
  timeout 300 "$bin/pairproof-lean" --allow-refuted "$title" >out 2>err || code=$?
  never_says '^proved\|^refuted'
  case $code in [123]) ;; *) complain "exit $code for $(head -n 20 "$title")" ;; esac
  if grep -q 'only pairproof-check knows' out; then beyond=$((beyond + 1)); else refused=$((refused + 1)); fi
done
echo "pairproof-lean refuses $refused forgeries, and says that $beyond are beyond it"
title=forgeries
[ "$refused" -gt 250 ] || complain 'too few are refused'
conclude
