#!/bin/sh
# Usage: lean-build.sh PROJECT [large]
# Builds every module of a Lake project, even one that nothing imports, and fails on a warning, a sorry or a new
# axiom. The large theorems are left out unless they are asked for. It needs lake on PATH.
set -eu
cd "${1:?usage: lean-build.sh PROJECT [large]}"

left_out='Audit|Quarto.Cube|Results.Large'
[ "${2:-}" != large ] || left_out=Audit
modules=$(find . -name .lake -prune -o -name '*.lean' -print | sed 's|^\./||; s/\.lean$//; s|/|.|g' |
  grep -v -x -E "$left_out" | sort)

# shellcheck disable=SC2086 # a list of words
lake build --quiet --wfail $modules
# shellcheck disable=SC2086
lake env lean -DwarningAsError=true --run Audit.lean $modules
