#!/bin/sh
# Makes, in the working folder, the evidence and the pages that page_test.py reads. The programs are on PATH.
set -eu
source=$(cd "$(dirname "$0")/../.." && pwd)

# Exit 1 is a refuted claim, which these pages are to show too.
run() { pairproof "$@" -q >/dev/null || [ $? -eq 1 ]; }
state() { printf 'game = "%s"\n%s\n' "$2" "$3" > "$1.toml"; }

run prove --papers -o papers
run prove -o faults "$source"/tests/controls/*.toml
run audit --game quarto --cells '1 1 2 2/3 3 4 4/5 5 6 6/7 7 8 8' --pieces 'flip d' -o faults/long-rate
run census --game 'quarto 2x2' -o faults/small
run census --game 'wild 2x4 k=3' -o faults/wild

mkdir large
printf '%s\n' 'Antananarivo WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW' 'Antananarivo Ouagadougou' \
  'Ouagadougou Llanfairpwllgwyngyll Ulaanbaatar' > large/names.txt
run prove "$source/proofs/large/quarto-8x8.toml" -o large
run find --game large/names.txt -o large/names
run find --game 'domination on petersen' -o large/petersen
run find --game 'tictactoe 3x3x3' -o large/cube

run find --game 5,5,4 -o games/five
run find --game 7,7,5 -o games/seven
run find --game 4,4,4 -o games/four
run find --game 3,3,3 --ordinary -o games/ordinary-draw
run find --game 5,5,4 --ordinary -o games/ordinary-five
run find --game 4,4,3 --ordinary -o games/ordinary-win
run find --game 4,4,3 --ordinary --moves 3 -o games/limit
run find --game 7^3 -o games/cube
run explain --game 4,5,4 -o games/rings
run explain --game 3,3,3 --ordinary -o games/short-draw
run find --game 'build K3 on K5' -o games/edges
run find --game 'hex 3x3' -o games/hex
printf '%s\n' 'r2c3 r1c3 r3c3' 'r1c1 r1c2 r1c3' 'r3c1 r3c2 r3c3' 'r1c1 r2c1 r3c1' > ring.txt
run find --game ring.txt -o games/ring
printf '#positions\na b c d e\n#blackwins\na b\n#whitewins\nc d\n' > sides.pg
state sides sides.pg 'claims.drawn = true'
state pairs 5,5,5 'claims.has-pairing = true'
state window 'plane k=3' 'claims.breaker-wins = false'
run prove -o games sides.toml pairs.toml window.toml "$source/proofs/tictactoe-4x4.toml" \
  "$source/proofs/classics/eight-by-blocks.toml" "$source/proofs/classics/nine-by-pairs.toml" \
  "$source/proofs/harary/l5-on-5x5.toml" "$source/proofs/harary/n5-on-6x6-with-6.toml" \
  "$source/tests/controls/galvin-missing-opening.toml"

# The solver would pair this board, so the pairs are replaced by a count.
state count 5,5,5 'claims.breaker-wins = true'
run prove count.toml -o games
sed -i -e '/^pairs /d' -e 's/^node 1 .*/node 1 potential/' games/count/breaker-wins.cert

run census --game quarto -o census
for folder in papers faults large census games/*; do run report "$folder" -o "${folder#games/}.html"; done
