#!/bin/sh
# Usage: [MUTANTS=N] lines.sh BIN
# Runs pairproof-lean on evidence about games of lines, on forgeries beside the refusal that each must get, and on
# seeded mutants, about which it must agree with pairproof-check.
set -eu
# shellcheck source=tests/lean/expect.sh
. "$(dirname "$0")/expect.sh"
galvin=$source/certificates/tictactoe-4x4
mkdir sound

# genuine NAME STATEMENT CLAIM VERDICT BODY: writes sound/NAME.cert, which later forgeries start from. A semicolon
# ends a line.
genuine() {
  original=sound/$1.cert
  echo "pairproof certificate 3;game $2;claim $3 true;verdict $4;$5;end" | tr ';' '\n' >"$original"
  both "the sample $1" 0 "$original"
}

# found NAME GAME CLAIM: pairproof proves it, and so does the certificate that it writes.
found() {
  printf 'game = "%s"\n[claims]\n%s\n' "$2" "$3" >"$1.toml"
  prove 0 "$1.toml"
  expect "$2: $3" 0 "evidence/$1"
  says "^proved $3"
  cp "evidence/$1"/*.cert "sound/$1.cert"
}

echo "Published results"
expect "Galvin's note" 0 "$galvin"
says '^Game: the board 4x4, with 16 cells. A line is 4 cells in a row'
says '^Diagram 3: the moves, with X first, are \[r2c3 r2c2\], and the pairs are \[r1c1 r1c2 / '
says '^proved blocks-every-line = true: the diagrams answer'
says '^proved has-pairing = false: no disjoint pairs'
says '^proved drawn = true: neither player'
expect "Beck's proof" 0 "$source/certificates/tictactoe-beck"
says '^proved erdos-selfridge = true'
cp "$source"/certificates/tictactoe-beck/*.cert "$galvin"/*.cert "$source"/lean/Results/evidence/*.cert sound

for name in seven-cubed eight-by-blocks nine-by-pairs loser-t5 winner-l4; do
  prove 0 "$source/proofs/classics/$name.toml"
  expect "$name" 0 "evidence/$name"
  never_says '^not checked'
done
says 'one of these shapes: .*XXX/X\.\.'
cp evidence/eight-by-blocks/blocks-every-line.cert sound/blocks.cert
cp evidence/nine-by-pairs/has-pairing.cert sound/tile.cert

found first-wins 4,4,3 'first-player-wins = true'
found not-drawn 3^3 'drawn = false'
found threats 5,5,4 'drawn = true'
found breaker 6,6,5 'breaker-wins = true'
found maker 5,5,4 'breaker-wins = false'
found paired 5,5,5 'has-pairing = true'
found torus '4,4,3 torus' 'first-player-wins = true'
says '^  line: r1c4 r1c1 r1c2$'
found window 'plane k=4' 'breaker-wins = false'
found hexagonal 'plane k=7 hexagonal' 'breaker-wins = true'
says 'one of these shapes: XXXXXXX X/X/X/X/X/X/X X\.*/\.X'

echo "Forged strategies for Breaker"
three='sets;cells a b c d;line a b c;line b c d;line a c d'
genuine tree "$three" breaker-wins holds \
  'node 1 XXOX;pairs;node 2 ..XO;pairs a b;node 3 ....;answer 1 to a b d;move c;answer 2 to c;move d;start 3'
says '^  line: b c d$'
forged 'a missing opening' '/^answer 2/,+1d' 'node 3 is not won'
forged 'a leaf of another position' 's/answer 2 to c/answer 1 to c/' 'node 3 is not won'
forged 'a leaf with too few X' 's/node 2 ..XO/node 2 ...O/' 'node 3 is not won'
forged 'a reply on the opening' 's/to a b d/to a b c d/' 'node 3 is not won'
forged 'a start that is not the empty board' 's/start 3/start 1/' 'the start is not won'
forged 'a circle' 's/answer 2 to c/answer 3 to c/' 'number 3 is not defined above'
forged 'a false symmetry' 's/^node 1/symmetry c b a d\n&/' 'symmetry 1 is false'
forged 'a map that is no permutation' 's/^node 1/symmetry a a c d\n&/' 'each cell once'
forged 'a line that X owns' 's/XXOX/XXXO/' 'node 1 is not won'
forged 'the other verdict' 's/verdict holds/verdict fails/' 'node 1 is not won'
forged 'a retired rule' 's/^pairs a b/set a b/' 'pairproof upgrade' 2
forged 'a lost end' '/^end/d' "starts with 'end'"

genuine potential "$three" breaker-wins holds 'node 1 potential;start 1'
forged 'a potential of one half' 's/^line a c d/&\nline a b d/' 'the start is not won'

genuine leaf 'sets;cells a b c d;line a b;line c d' breaker-wins holds 'node 1 pairs ppqq;start 1'
forged 'crossed pairs' 's/ppqq/pqpq/' 'the start is not won'
forged 'a label on four cells' 's/ppqq/pppp/' 'exactly twice'

genuine rest 'sets;cells a b c d;line a b;line c d' breaker-wins holds \
  'node 1 OO..;pairs c d;node 2 ....;pairs a b;then 1;start 2'
forged 'a rest that counts on the cells of a pair' 's/^line c d/&\nline a c/' 'node 2 is not won'

genuine sum 'sets;cells a b c d e f;line a b c f;line a d e' breaker-wins holds \
  'block 1 2 3 / 1 4 5;node 1 X....;pairs 2 3 / 4 5;start 1;node 1 ......;pairs;part 1 a b c d e;start 1'
forged 'a set that is on no line' 's/part 1 a b c d e/part 1 a b c d f/' 'node 1 is not won'
forged 'a part with a cell twice' 's/part 1 a b c/part 1 a b b/' 'node 1 is not won'
forged 'a part on a pair' 's/^pairs$/pairs e f/' 'node 1 is not won'
forged 'a part on a stone' 's/node 1 \.\.\.\.\.\./node 1 ...X../' 'node 1 is not won'
forged 'a block that X wins' 's|^block.*|& / 1 2|' 'block 1: node 1 is not won'
forged 'a block that is its own reason' 's|^pairs 2 3.*|pairs\npart 1 1 2 3 4 5|' 'number 1 is not defined above'

echo "Forged strategies for Maker, and in the ordinary game"
fork='sets;cells a b c;line a b;line a c'
genuine fork "$fork" breaker-wins fails \
  'node 1 X.O;move b;node 2 XO.;move c;node 3 ...;move a;answer 1 to c;answer 2 to b;start 3'
forged 'no reply' '/^answer/d' 'node 3 is not won'
forged 'a cell that O has taken' 's/answer 2 to b/answer 1 to b/' 'node 3 is not won'
forged 'a stone that X has not played' 's/start 3/start 1/' 'the start is not won'
forged 'a win without a line' 's/node 1 X.O/node 1 O../' 'node 1 is not won'
forged "a leaf of O's" 's/^start 3/node 4 potential\nstart 4/' 'no win for X'

genuine run "$fork" first-player-wins holds 'node 1 threats a b c;start 1'
forged 'a move that is not forced' 's/threats a b c/threats b c a/' 'the start is not won'
forged 'a run without a win' 's/threats a b c/threats a b/' 'the start is not won'
forged 'a run on a stone' 's/threats a b c/threats a b b/' 'the start is not won'
forged 'a win said to be a draw' 's/first-player-wins/drawn/; s/^node/race\n&/' 'the start is not won'

original=sound/three-by-three-maker.cert
forged "Maker's win said to be one in the ordinary game" \
  's/breaker-wins false/first-player-wins true/; s/fails/holds/' 'is not won'
original=sound/three-by-three-drawn.cert
forged "a draw said to be Breaker's win" 's/claim drawn/claim breaker-wins/; /^race/d' 'is not won'

echo "Forged strategies from other starts"
genuine stones 'sets;cells a b c d;line a b d;line a c d;maker d' breaker-wins fails 'node 1 threats a b c;start 1'
says 'X starts with stones on \[d\], O on \[\], and X moves first'
forged 'a stone that is not there' '/^maker/d' 'the start is not won'
forged 'a stone of O' 's/^maker d/&\nbreaker c/' 'the start is not won'
forged "O's first move skipped" 's/^maker d/&\nfirst breaker/' 'the start is not won'
forged 'two stones on one cell' 's/^maker d/&\nbreaker d/' 'a cell is there twice'

genuine opening "$fork;first breaker" breaker-wins holds 'node 1 O..;pairs;start 1;move a'
forged 'a pass' '/^move/d' 'the start is not won'
forged 'a move out of turn' '/^first/d' "starts with 'end'"

genuine second 'sets;cells a b c;line a b;line a c;maker a;first breaker' first-player-wins holds \
  'node 1 XO.;move c;node 2 X.O;move b;start;answer 1 to b;answer 2 to c'
forged 'a first move of O without an answer' '/^answer/d' 'the start is not won'

genuine swapped "$fork;first breaker" drawn fails 'swapped;node 1 threats a b c;start 1'
forged "O's win taken for X's" '/^swapped/d' 'the start is not won'

genuine stops 'sets;cells a b c d;line a b c;line b c d;maker a' drawn holds \
  'node 1 pairs .pp.;start 1;swapped;node 1 pairs .qq.;start 1'
forged 'a draw in which nobody stops O' '/^swapped/,/^start/d' "starts with 'swapped'"
forged 'a draw in which X fails to stop O' 's/\.qq\./q..q/' 'the start is not won'

echo "Forged pairings, counts, diagrams and sets"
genuine pairs 'sets;cells a b c d e;line a b c;line c d e' has-pairing holds 'pairs a b / c d'
forged 'overlapping pairs' 's/pairs a b/pairs a c/' 'in two pairs'
forged 'an open line' 's| / c d||' 'some line contains no pair'

original=sound/erdos-selfridge.cert
forged 'lines that weigh too much' 's/4x4 k=4/3x3 k=3/' 'the weights give the other verdict'

original=sound/has-pairing.cert
forged 'enough supply' 's/supply 1 r1c1/supply 5 r1c1/' 'the supply is enough'
forged 'too much demand' 's/demand 2 r1c1 r1c2/demand 3 r1c1 r1c2/' 'serve more than they supply'
forged 'a line counted twice' '/^demand 2 r4c1/p' 'listed twice'
forged 'the demand of no line' 's/^\(demand 2 r4c1 r4c2 r4c3\) r4c4/\1/' 'not the cells of a line'

original=sound/blocks-every-line.cert
forged 'no symmetries' '/^symmetry/d' 'do not answer the start'
forged 'a false symmetry' 's/^symmetry r1c4 r1c3/symmetry r1c3 r1c4/' 'false symmetry'
forged 'an open line' 's| / r4c1 r4c2||' 'do not answer the start'
forged 'a missing opening' '/^diagram r1c2/,+1d' 'do not answer the start'

genuine sets 'sets;cells a b c d e f;line a b c f;line a d e;set a b c;set a d e' blocks-every-line holds \
  'node 1 X.....;pairs b c / d e;start 1'
says 'each of these sets: a b c / a d e$'
forged 'a set that is on no line' 's/set a d e/& f/' 'some line contains no set'
forged 'sets that X wins' 's/set a b c/set a b/; s/set a d e/set a d/' 'node 1 is not won'

echo "Forged tilings and windows"
genuine bricks 'plane shape=XX/XX' has-pairing holds 'periods 1 1 0 2;set r1c1 r1c2;node 1 ..;pairs r1c1 r1c2;start 1'
forged 'stacked bricks' 's/periods 1 1/periods 1 0/' 'some line contains no set'
forged 'bricks that overlap' 's/periods 1 1 0 2/periods 1 0 0 1/' 'shift one cell of the sets onto another'
forged 'periods on one line' 's/periods 1 1 0 2/periods 1 1 2 2/' 'not independent'
forged 'vast periods' 's/periods 1 1 0 2/periods 1000000 0 0 1000000/' 'some line contains no set'
forged 'a smaller shape' 's|XX/XX|XX/X.|' 'some line contains no set'
original=sound/tile.cert
forged 'a stated tiling that the evidence does not use' '3s/^periods.*/periods 1 0 2 0/' 'not independent'
original=sound/eight-in-a-row.cert
forged 'a tiling for 8, for 7' 's/k=8/k=7/' 'some line contains no set'
forged 'blocks said to be pairs' 's/breaker-wins/has-pairing/' 'not disjoint pairs'
original=sound/window.cert
forged 'a window for 4, for 5' 's/k=4/k=5/' 'is not won'
forged 'a window said to refute a draw' 's/breaker-wins/drawn/' 'does not show this verdict'

echo "Folders, and claims that are beyond the program"
copy "$galvin" && rm copy/drawn.cert
expect 'a lost certificate' 1 copy
blames 'copy/drawn.cert: is missing'
copy "$galvin" && cp copy/blocks-every-line.cert copy/drawn.cert
expect 'the certificate of another claim' 1 copy
blames 'copy/drawn.cert: this certificate is of another statement'
copy "$galvin" && : >copy/drawn.cnf
expect 'a formula beside a certificate' 1 copy
blames 'copy/drawn.cnf: does not belong'
copy "$galvin" && sed -i 's/^claim drawn true/claim drawn false/' copy/statement.txt copy/drawn.cert
expect 'a refuted claim' 1 copy
says '^refuted drawn = false: neither player'
expect 'sound evidence against it' 0 --allow-refuted copy
expect 'another claim than that' 0 --claim has-pairing copy
expect 'a certificate that is not picked' 2 --claim has-pairing copy/drawn.cert

for edit in 's/^claim/moves 3\n&/' 's/^claim/o-lines none\n&/' 's/^claim/openings b\n&/' 's/^claim/times 1\n&/' \
  's/^claim/maker a b\n&/'; do
  sed "$edit" sound/run.cert >forged.cert
  expect "the rule $edit" 3 forged.cert
  blames 'beyond this program: first-player-wins'
  never_says '^proved'
done

echo "Graphs, and further questions"
# Usage: asked CODE OPTION OF find...
asked() {
  asked_code=$1
  shift
  rm -rf asked
  "$bin/pairproof" find -q -o asked "$@" >/dev/null
  expect "find $*" "$asked_code" --claim breaker-wins asked
}
asked 0 --game 3,4,3 --breaker 'r2c2 r2c3' --maker r1c4 --first breaker --fewest
says 'X starts with stones on \[r1c4\], O on \[r2c2 r2c3\], and O moves first'
expect 'the fewest stones' 3 asked
blames 'beyond this program: fewest-stones'
asked 3 --game 3,3,3 --bias 1:2
asked 3 --game 'domination on P4'
rm -rf asked
"$bin/pairproof" find -q -o asked --game 'col on P4' >/dev/null
expect 'a placement game on a graph' 3 asked
never_says '^proved'

agree_on_mutants 40
conclude
