#!/bin/sh
# Usage: large.sh BIN
# Runs pairproof-lean on the evidence for the boards of 64 cells, where never-draws breaks symmetries, and on
# the evidence that was found for the large theorems.
set -eu
bin=${1:?usage: large.sh BIN}
source=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

says() { grep -q -- "$1" "$work/out" || { cat "$work/out" && echo "pairproof-lean did not say '$1'" && exit 1; } >&2; }

"$bin/pairproof" prove -q -o "$work" "$source"/proofs/large/quarto-*.toml >/dev/null
"$bin/pairproof-lean" "$work/quarto-cube" >"$work/out"
says '^proved second-player-wins'
"$bin/pairproof-lean" --claim never-loses "$work/quarto-8x8" >"$work/out"
says '^proved never-loses = true'
says '^not checked never-draws = false'
"$bin/pairproof-lean" "$source/lean/.lake/evidence" >"$work/out"
says '^6 results checked, 0 not checked'
echo "pairproof-lean accepts the formulas of the cube and of the 8x8 board, and the large strategies"
