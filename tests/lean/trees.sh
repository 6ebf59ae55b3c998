#!/bin/sh
# Usage: [MUTANTS=N] trees.sh BIN
# Runs pairproof-lean on Quarto's trees, plays and books, on forgeries beside the refusal that each must get, and on
# seeded mutants, about which it must agree with pairproof-check.
set -eu
# shellcheck source=tests/lean/expect.sh
. "$(dirname "$0")/expect.sh"
certificates=$source/certificates
mkdir sound

echo "The certificates that are shipped"
expect 'all of them' 0 "$certificates"
never_says '^not checked'
says '^proved wins-by-move = 14: the second player wins every play on or before move 14'
says '^proved never-draws = false: some play against the strategy ends in a draw'
says '^proved win-rate-at-least = 9999/10000'
says '^proved safe-by-induction = true'
says '^proved analysis'
says '^  The first player hands over a piece'
says '^proved drawn = true: neither player can force a win'

echo "Forged trees"
original=$certificates/quarto-appendix/never-loses.cert
both 'a tree on its own' 0 "$original"
forged 'no empty board' '/^at \.*$/d' 'the starting position is missing'
forged 'a missing branch' '/^at 01\.*$/d' 'forged.cert:14: missing branch: no answer to a'
forged 'a position twice' '/^at 01\.*$/p' 'listed already'
forged 'a false symmetry' 's/^symmetry cells r1c1 r3c1/symmetry cells r3c1 r1c1/' 'forged.cert:7: false symmetry'
forged 'a draw in the tree' 's/never-loses/never-draws/' 'broken by a draw'
forged 'the tree of another game' 's/^game.*/& torus/; /^symmetry cells/d' 'no play reaches'
original=$certificates/quarto-main/wins-by-move.cert
forged 'a late win' 's/wins-by-move 14/wins-by-move 13/' 'broken by a late win'
original=$certificates/quarto-appendix/win-rate-at-least.cert
forged 'a rate just too high' 's|9999/10000|564470/564480|' 'the exact rate is 564469/564480'
forged 'a rate called too high' 's/verdict holds/verdict fails/' 'the exact rate is 564469/564480'
sed 's|9999/10000|564469/564480|' "$original" >exact.cert
both 'the exact rate' 0 exact.cert
original=$certificates/quarto-cases/case-4.cert
both 'a step on its own' 0 "$original"
says '^proved case-4: '
never_says '^proved case-4a\|^proved analysis'
says 'Step case-4a, a child of case-4, is not checked by this certificate'
forged 'a dropped subcase' '/^step case-4b/,+3d' "the step's board and children"
forged 'fewer lines' 's/^by row-1 row-2 row-3 row-4/by/' 'missing branch\|broken by a draw'

echo "Counterexamples"
for name in appendix-rate-too-high appendix-squares cases-impossible-board cases-missing-family cases-wrong-reason \
  crossed-pieces induction-fails theorem-too-early twist-on-a-torus; do
  prove 1 --engine tree "$source/tests/controls/$name.toml"
  refuting=$(grep -l '^verdict fails' "evidence/$name"/*.cert | head -n 1)
  expect "$name" 1 "$refuting"
  says '^refuted '
  both "$name, whose evidence is sound" 0 "$refuting"
  case $name in appendix-rate-too-high | twist-on-a-torus) ;; *) cp "$refuting" "sound/$name.cert" ;; esac
done
original=$certificates/quarto-appendix/never-draws.cert
forged 'a draw called a loss' 's/never-draws/never-loses/' 'does not break the claim'
forged 'an unfinished play' 's| / r4c4 a.bc.d$||' "stops before the strategy's reply"
original=sound/induction-fails.cert
forged 'an empty cell taken back' 's/^position .*/position/' 'has no winning move'

echo "The twist"
for variant in '' no-diagonals squares; do
  for claim in first-player-wins second-player-wins drawn; do
    name=twist-$variant-$claim
    printf 'game = "quarto twist 2x2 %s"\nclaims.%s = true\n' "$variant" "$claim" >"$name.toml"
    prove "$([ $claim = second-player-wins ] && echo 0 || echo 1)" "$name.toml"
    both "$name" 0 "evidence/$name"
    cp "evidence/$name/$claim.cert" "sound/$name.cert"
  done
done
original=sound/twist--second-player-wins.cert
forged 'a piece that wins at once' 's/^end/at 0 r1c1,1\n&/' 'move 1 of this line is not one that a book can have here'
forged "the other player's book" 's/book second/book first/' 'do not show the verdict'
forged 'a win for the loser' 's/second/first/' 'cannot force a win'
forged 'a draw for the loser' 's/verdict holds/verdict fails/; s/book second wins/book first never-loses/' \
  'cannot avoid a loss'
original=$certificates/quarto-twist/drawn.cert
forged 'a book for another variant' 's/ twist/& squares/' 'false symmetry'
forged 'half of a draw' '/^book second/,/^end/{/^end/!d}' 'do not show the verdict'

cp "$certificates"/quarto-appendix/*.cert "$certificates/quarto-cases/case-4a.cert" sound
cp "$source/tests/formats/2/up-to/cover.cert" sound
for file in "$source"/tests/formats/1/small/*.cert; do cp "$file" "sound/small-${file##*/}"; done
agree_on_mutants 15
conclude
