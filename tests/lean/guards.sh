#!/bin/sh
# Usage: guards.sh
# Builds a small project as lean/ is built, with one defect at a time, beside the refusal that each must get.
# It needs lake on PATH.
set -eu
source=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$source/lean"
cp lakefile.toml lake-manifest.json lean-toolchain Audit.lean "$work"
cd "$work"
mkdir Quarto
echo 'theorem sound : 1 + 1 = 2 := rfl' >Quarto.lean

# Usage: builds TEXT. Nothing imports the module that has the text.
builds() {
  printf '%b\n' "$1" >Quarto/Stray.lean
  "$source/scripts/lean-build.sh" . >log 2>&1
}

# Usage: refuses TEXT CAUSE
refuses() {
  if builds "$1" || ! grep -q -- "$2" log; then
    cat log >&2
    echo "The build should have failed with '$2' on: $1" >&2
    exit 1
  fi
}

builds 'theorem fine (p : Prop) : p ∨ ¬p := Classical.em p' || { cat log >&2 && exit 1; }
refuses 'theorem open_goal : False := sorry' 'declaration uses .sorry'
refuses 'set_option warn.sorry false in\ntheorem hushed : False := sorry' 'hushed rests on the axiom sorryAx'
refuses 'axiom unused : False' 'a new axiom, unused'
refuses 'theorem computed : 2 ^ 10 = 1024 := by native_decide' 'axiom.* computed._native'
refuses 'def constant (unused : Nat) := 0' 'unused'
refuses 'set_option warningAsError false\ndef constant (unused : Nat) := 0' '^warning: '
refuses 'def other := 1\n@[implemented_by other] def swapped := 0' 'swapped is compiled to other code'
refuses '@[extern "rand"] def foreign (_ : Unit) : UInt32 := 0' 'foreign is compiled to other code'
echo "The build refuses a sorry, a new axiom, native evaluation, a warning and code that stands in for a definition"
