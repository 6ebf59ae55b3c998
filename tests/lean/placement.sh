#!/bin/sh
# Usage: [MUTANTS=N] placement.sh BIN
# Runs pairproof-lean on the books, trees and plays of placement games with every rule, and on seeded mutants of them,
# about which it must agree with pairproof-check.
set -eu
# shellcheck source=tests/lean/expect.sh
. "$(dirname "$0")/expect.sh"
mkdir sound

# decided NAME GAME LINE...: both programs accept the evidence for that statement file, whatever its verdicts.
decided() {
  name=$1
  printf 'game = "%s"\n' "$2" >"$name.toml"
  shift 2
  printf '%s\n' "$@" >>"$name.toml"
  "$bin/pairproof" prove -q -j 1 -o evidence "$name.toml" >out 2>&1 || [ $? = 1 ] || { cat out && exit 1; } >&2
  both "$name" 0 "evidence/$name"
  never_says '^not checked'
  for file in "evidence/$name"/*.cert; do cp "$file" "sound/$name-${file##*/}"; done
}

solved() { decided "$1" "$2" claims.first-player-wins=true claims.drawn=true; }

# by_rules NAME KEY...: the same for a file of rules.
by_rules() {
  name=$1
  shift
  printf '%s\n' "$@" >"$name-rules.toml"
  solved "$name" "$name-rules.toml"
}

echo "Books"
solved domineering 'domineering 3x4'
says '^  All pieces are of one kind\.'
says '^  The moves of the first player: r1c1 r2c1 / '
says '^  If the second player has no legal move, the first player wins\.'
solved connect 'connect4 3x4'
says 'r1c1 (once r2c1 is filled)'
solved misere 'misere 3x3'
says '^  If the first player fills such a line, the second player wins\.'
says '^proved drawn = true'
solved avoid 'avoid 3,3,3'
solved wild 'wild 3x3'
says '^proved first-player-wins = true'
solved notakto 'notakto 3x3'
by_rules biased 'board = "3,3,3"' 'ends = "first-owns"' 'completing = "first"' 'stuck = "second"' 'turns = [1, 2]'
says '^  A turn of the first player is 1 move, and one of the second 2\.'
by_rules differing 'board = "2,3,3"' 'kinds = ["A", "B"]' 'copies = 1' 'covers = ["XX", "X"]' \
  'ends = "all-kinds-differ"' 'forbid = "opposing"' 'stuck = "loses"'
says '^  kinds: A B$'
says '^  The moves of the first player: A on r1c1 r1c2 / B on r1c1 r1c2 / '
says '^  Each player has 1 piece of each kind\.'
by_rules col 'board = "2,3,2"' 'forbid = "own"' 'stuck = "wins"'
by_rules torus 'board = "tictactoe 3x3 k=1 torus"' 'covers = "XX/X."' 'stuck = "loses"'

echo "Mirror strategies"
decided opened 'cram 3x4' 'strategy = { opening = "r2c2 r2c3", cells = "half-turn" }' claims.never-loses=true \
  claims.wins-by-move=5
says '^proved never-loses = true'
says 'opens with r2c2 r2c3'
decided broken 'cram 2x4' 'strategy.cells = "mirror"' claims.never-loses=true
says '^refuted never-loses = true: the opponent can beat the strategy, or make it break down'
decided kinds 'wild 2x4 k=3' 'strategy = { cells = "half-turn", pieces = "(X O)" }' claims.never-loses=true \
  claims.never-draws=true
for name in placement placement-listed; do both "the sample $name" 0 "$source/tests/formats/2/$name"; done

original=sound/opened-never-loses.cert
forged 'a lost position' '0,/^at 0 /{/^at 0 /d}; /^at [1-9]/d' 'missing branch'
forged 'another opening' 's/^opening .*/opening r1c1,r1c2/; /^symmetry/d; /^at /d' 'missing branch\|is broken'
original=sound/misere-drawn.cert
forged 'a draw called a win' 's/book first never-loses/book first wins/' 'cannot force a win'

echo "Rules without a tree"
sed '/^symmetry/d; /^at /d; s/^verdict holds$/&\nmirror/' sound/opened-never-loses.cert >rule.cert
expect 'a mirror without a tree' 3 rule.cert
says 'only pairproof-check knows'
prove 0 "$source/proofs/families/cram-even.toml"
expect 'a theorem for every n' 3 evidence/cram-even
says 'only pairproof-check knows'

agree_on_mutants 20
conclude
