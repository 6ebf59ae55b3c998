#!/bin/sh
# Usage: lean.sh BUILD JOBS [large|untested]
# Proves the theorems in lean/, puts pairproof-lean in BUILD/bin, and runs the controls, for which pairproof must
# be there too. Lean is the one on PATH, or else that of lean/lean-toolchain, from conda-forge, in BUILD/lean-tools.
# With `untested` it only builds, and needs no pairproof.
set -eu
build=$(cd "${1:?usage: lean.sh BUILD JOBS [large|untested]}" && pwd)
export LEAN_NUM_THREADS="${2:?usage: lean.sh BUILD JOBS [large|untested]}"
mode=${3:-}
large=${mode#untested}
cd "$(dirname "$0")/.."

version=$(sed 's/.*:v//' lean/lean-toolchain)
if ! command -v lake >/dev/null; then
  if ! scripts/conda-tools.sh "$build/lean-tools" "lean4=$version"; then
    echo "Or put lake and lean, of Lean $version, on PATH." >&2
    exit 1
  fi
  PATH=$build/lean-tools/bin:$PATH
fi
found=$(cd lean && lean --version)
case $found in
  *"version $version,"*) ;;
  *) echo "The proofs are written for Lean $version, and may fail with this $found" >&2 ;;
esac

if [ -n "$large" ]; then
  echo "Finding the evidence for the large theorems"
  "$build/bin/pairproof" prove -q -j "$LEAN_NUM_THREADS" -o lean/.lake/evidence lean/Results/qubic.toml \
    proofs/records/six-cubed.toml proofs/records/eight-eight-five.toml proofs/records/plane-five.toml
fi

echo "Proving the theorems in lean/, which takes a few minutes the first time"
rm -f "$build/bin/pairproof-lean" # one from an earlier run would not be vouched for by this one
scripts/lean-build.sh lean "$large"

echo "Compiling pairproof-lean"
(cd lean && lake build --quiet --wfail pairproof-lean)
[ "$mode" != untested ] || exit 0
cp lean/.lake/build/bin/pairproof-lean "$build/bin"
cadical=$(cd lean && lean --print-prefix)/bin/cadical
[ -x "$cadical" ] || cadical=$(command -v cadical) || { echo "Lean has no cadical, and PATH has none" >&2 && exit 1; }
ln -sf "$cadical" "$build/bin/pairproof-lean-cadical"

tests/lean/guards.sh
tests/lean/formulas.sh "$build/bin/pairproof"
tests/lean/program.sh "$build/bin"
tests/lean/lines.sh "$build/bin"
tests/lean/trees.sh "$build/bin"
tests/lean/placement.sh "$build/bin"
if [ -n "$large" ]; then
  tests/lean/formulas.sh "$build/bin/pairproof" cube
  tests/lean/large.sh "$build/bin"
fi
tests/lean/theorems.sh "$large"
