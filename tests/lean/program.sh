#!/bin/sh
# Usage: program.sh BIN
# Runs pairproof-lean on pairproof's evidence, and on copies with one defect each, beside the refusal that each
# must get.
set -eu
# shellcheck source=tests/lean/expect.sh
. "$(dirname "$0")/expect.sh"
cadical=$bin/pairproof-lean-cadical

# add_lrat FOLDER OPTION...: what prove --lrat does where pairproof has a recent CaDiCaL.
add_lrat() {
  folder=$1
  shift
  for cnf in "$folder"/never-*.cnf; do
    code=0
    timeout 300 "$cadical" --lrat -q "$@" "$cnf" "${cnf%.cnf}.lrat" >out || code=$?
    [ "$code" = 20 ] || { echo "$cadical did not refute $cnf" >&2 && exit 1; }
  done
}

prove 0 --engine sat "$source"/proofs/quarto-*.toml "$source"/tests/lean/statements/*.toml \
  "$source/tests/formats/2/statements/up-to.toml"
prove 1 --engine sat "$source"/tests/controls/cases-impossible-board.toml \
  "$source"/tests/controls/crossed-pieces.toml "$source"/tests/formats/2/statements/impossible.toml
"$bin/pairproof" prove -q -j 1 -o both "$source/proofs/quarto-main.toml" >out
main=evidence/quarto-main
# The theorem, with only its two formulas.
cp -R $main theorem && rm theorem/wins-by-move.* theorem/safe-by-induction.*
sed -i '/^claim wins-by-move/d; /^claim safe-by-induction/d' theorem/statement.txt

echo "The papers"
expect 'the theorem' 0 --claim never-loses --claim never-draws $main
says '^Game: Quarto with 16 cells and pieces, and 10 winning lines'
says '^    1 2 2 1$'
says "abcd abcd' / "
says '^proved never-loses = true'
says '^proved never-draws = true'
says '^proved second-player-wins'
says '^not checked wins-by-move = 14: --claim leaves it out'
says '^not checked safe-by-induction = true: --claim leaves it out'
says 'from CaDiCaL'

expect 'the twelve cases' 0 evidence/quarto-cases
says '^proved cover'
says '^proved case-12'
says '^proved analysis'
never_says '^not checked'
never_says 'second-player-wins'

expect 'the appendix' 0 evidence/quarto-appendix
says '^proved never-loses = true'
says '^proved never-draws = false'
says '^proved safe-by-induction = true'
never_says 'second-player-wins'

expect 'trees beside the formulas, as pairproof writes them by default' 0 both/quarto-main
says '^  evidence: a tree of 1390 positions; [0-9]* clauses'
says '^proved second-player-wins'
for extension in cert cnf; do
  copy both/quarto-main && rm copy/never-draws.$extension
  expect "a lost .$extension of those two" 1 copy
  blames "copy/never-draws.$extension: is missing"
done

expect 'steps by a tree and by a formula' 0 "$source/tests/formats/2/up-to"
says '^proved analysis'

echo "Other games and strategies"
for variant in squares torus up-to; do
  expect "$variant" 0 "evidence/$variant"
  says '^proved never-loses = true'
  says '^proved second-player-wins'
done
says '^proved analysis'

expect 'a theta that does more than flip and rename' 0 evidence/tangled-pieces
says '^proved never-draws = true'
never_says 'second-player-wins'

expect 'a step whose formula has the empty clause' 0 evidence/one-case
says '^proved cover'
says 'from its empty clause'
says '^proved analysis'

expect 'impossible steps' 0 --allow-refuted evidence/impossible
says '^proved case-1a: mirrored moves cannot fill its board'
says '^refuted case-possible: mirrored moves can fill its board'
says '^refuted analysis: a step fails'
expect 'a step that fails' 1 evidence/impossible
blames 'impossible/case-possible: is refuted'

echo "LRAT proofs"
cp -R theorem binary && add_lrat binary
cp -R theorem text && add_lrat text --no-binary
for kind in binary text; do
  expect "a $kind proof, and no solver" 0 --cadical "$work/no-solver" $kind
  says "from $kind/never-loses.lrat"
  says '^proved second-player-wins'

  copy $kind && halve copy/never-loses.lrat
  expect "a truncated $kind proof" 1 copy
  blames 'copy/never-loses.lrat: '
  never_says '^proved never-loses'
done

copy binary && cp binary/never-draws.lrat copy/never-loses.lrat
expect 'the proof of another formula' 1 copy
blames 'copy/never-loses.lrat: the proof does not refute'

copy text && echo '999999 0 1 0' >copy/never-loses.lrat
expect 'a bare empty clause' 1 copy
blames 'copy/never-loses.lrat: the proof does not refute'

echo "DRAT proofs"
cp -R theorem text-drat && cp -R theorem binary-drat
"$cadical" -q theorem/never-loses.cnf binary-drat/never-loses.drat >out || [ $? = 20 ]
for kind in text-drat binary-drat; do
  copy $kind && halve copy/never-loses.drat
  expect "half of a $kind proof" 1 copy
  blames 'copy/never-loses.drat: the proof ends without the empty clause or a conflict'
done

title='a proof without its last step'
grep -qx 0 text-drat/never-loses.drat || complain 'the text has no empty clause to drop'
sed -i '/^0$/,$d' text-drat/never-loses.drat
[ "$(tail -c 3 binary-drat/never-loses.drat | od -An -tx1)" = ' 00 61 00' ] || complain 'nor has the binary proof'
truncate -s -2 binary-drat/never-loses.drat
for kind in text-drat binary-drat; do
  expect "a $kind proof that ends in a conflict by propagation" 0 $kind
  says '^proved never-loses = true'

  copy $kind && truncate -s -2 copy/never-loses.drat
  expect "a $kind proof that is cut off within a step" 1 copy
  blames 'copy/never-loses.drat: the proof ends without'

  copy $kind && : >copy/never-loses.drat
  expect "an empty $kind proof" 1 copy
  blames 'copy/never-loses.drat: the proof ends without'
done

copy theorem && head -n 100 theorem/never-loses.drat >copy/never-loses.drat
expect 'a proof that is cut off between two steps' 1 copy
blames 'copy/never-loses.drat: the proof ends without'

echo "Formulas that are not the statement's"
copy binary
for extension in cnf drat lrat; do cp "binary/never-draws.$extension" "copy/never-loses.$extension"; done
expect 'a swapped formula, with its proof' 1 copy
blames 'copy/never-loses.cnf:[0-9]*: this clause is not in the formula'

copy $main && printf 'p cnf 1 2\n1 0\n-1 0\n' >copy/never-loses.cnf
expect 'a contradiction for a formula' 1 copy
blames 'copy/never-loses.cnf:2: this clause is not in the formula'

copy $main && printf 'p cnf 1 1\n0\n' >copy/never-loses.cnf
expect 'the empty clause for a formula' 1 copy
blames 'copy/never-loses.cnf:2: this clause is not in the formula'

copy $main && printf 'p cnf 1 0\n' >copy/never-loses.cnf
expect 'no clauses' 1 copy
blames 'copy/never-loses.cnf: the formula has a model'

copy $main && printf 'p cnf 1 1\n1 x 0\n' >copy/never-loses.cnf
expect 'a malformed formula' 2 copy
blames "copy/never-loses.cnf:2: 'x' is not a literal"

echo "Other statements"
copy $main && grep '^pieces' evidence/crossed-pieces/statement.txt >line
sed -i -e '/^pieces/{r line' -e 'd}' copy/statement.txt
expect 'a theta that loses' 1 copy
blames 'copy/never-loses.cnf:[0-9]*: '

copy $main && sed -i 's|^cells r1c1 r1c4 / r1c2 r1c3|cells r1c1 r1c3 / r1c2 r1c4|' copy/statement.txt
expect 'another f' 1 copy
blames 'copy/never-loses.cnf:[0-9]*: this clause is not in the formula'

copy $main && sed -i 's/^game quarto 4x4$/& no-diagonals/' copy/statement.txt
expect 'another game' 1 copy
blames 'copy/never-loses.cnf:[0-9]*: '

copy evidence/up-to && sed -i '/^up-to flips$/d' copy/statement.txt
expect 'children that do not count up to flips' 1 copy
blames 'copy/case-last.*cnf:[0-9]*: this clause is not in the formula'

copy $main && sed -i 's|^cells r1c1 r1c4|cells r1c1 r1c2|' copy/statement.txt
expect 'an f that is no pairing' 1 copy
blames 'copy/statement.txt:[0-9]*: the cell r1c2 must have exactly one partner'

copy evidence/impossible && sed -i 's/^verdict fails$/verdict holds/; s/^play .*/vacuous/' copy/case-possible.cert
expect 'a possible step called impossible' 1 copy
blames 'copy/statement.txt:[0-9]*: mirrored moves can fill its board'

# The formula of a vacuous step has no model, so its refutation would pass for a proof.
copy evidence/cases-impossible-board && rm copy/case-5.cert
cp copy/case-1.cnf copy/case-5.cnf && sed -i 's/^game /engine sat case-5\n&/' copy/statement.txt
expect 'a vacuous step' 1 copy
blames 'copy/statement.txt:[0-9]*: the step is vacuous'

echo "Statements that the checker refuses too"
# malformed EDIT CAUSE: after this edit of the statement by sed, neither program reads it.
malformed() {
  copy evidence/up-to && sed -i "$1" copy/statement.txt
  expect "the edit $1" 1 copy
  blames "copy/statement.txt.*$2"
  never_says '^Game'
  ! "$bin/pairproof-check" copy >out 2>err || complain 'pairproof-check accepts it'
}
malformed '1s/.$/9/' "expected 'pairproof statement N'"
malformed '1a engine fast never-loses' "expected 'tree' or 'sat'"
malformed '1a engine tree never-loses' 'has two engine lines'
malformed '1a engine tree case-2' 'has a choice of two proofs'
malformed 's/^game.*/& torus squares/' 'in that order'
malformed 's/^game.*/game quarto 3x3/' 'Quarto is played on'
malformed 's/^game.*/&\n&/' "starts with 'cells'"
malformed 's/^cells.*/& \/ r1c1 r1c2/' 'exactly one partner'
malformed 's/^cells r1c1/cells  r1c1/' 'a stray space'
malformed 's/^pieces ab /pieces ba /' 'there is no piece ba'
malformed 's/^claim never-loses true/&\nclaim never-loses false/' 'stated twice'
malformed 's/^claim never-loses true/claim never-loses yes/' "expected 'true' or 'false'"
malformed 's/^claim never-loses/claim always-wins/' 'Quarto has no claim'
malformed 's/^ignore b/ignore c/' 'there is no trait c'
malformed 's/^step cover/step case-0/' 'the cover is missing'
malformed 's/^step case-1/step case-..\/1/' 'without a slash'
malformed 's/^within cover/within case-1/' 'not within an earlier one'
malformed 's/^board a a x x/board a a a x/' 'two x or none'
malformed 's/^board a a x x/board ab a x x/' 'there is no piece ab'
malformed 's/^by row-1/by row-3/' 'there is no line row-3'
malformed 's/^end/&\nclaim wins-by-move 2/' "text after 'end'"
malformed '/^end/d' "starts with 'end'"

copy evidence/up-to && truncate -s -1 copy/statement.txt
expect 'a statement that is cut off' 1 copy
blames 'cut off in the middle of a line'

echo "Lost and stray files"
copy $main && rm copy/never-loses.cnf
expect 'a lost formula' 1 copy
blames 'copy/never-loses.cnf: is missing'

copy $main && rm copy/never-loses.drat
expect 'a lost proof' 1 copy
blames 'copy/never-loses.drat: is missing'

copy $main && rm copy/statement.txt
expect 'a lost statement' 1 copy
blames 'has evidence but no statement.txt'

copy $main && cp copy/never-loses.cnf copy/stray.cnf
expect 'a stray formula' 1 copy
blames 'copy/stray.cnf: no claim accounts for this file'

copy both/quarto-main && cp "$source/certificates/quarto-appendix/never-loses.cert" copy
expect 'the certificate of another statement' 1 copy
blames 'copy/never-loses.cert: this certificate is of another statement'

copy evidence/up-to && rm copy/case-1.*
expect 'a lost step' 1 copy
blames 'copy/case-1.cnf: is missing'

copy evidence/impossible && rm copy/case-1a.cert
expect 'the lost certificate of an impossible step' 1 --allow-refuted copy
blames 'copy/case-1a.cert: is missing'

copy evidence/crossed-pieces && cp $main/never-loses.cnf copy
expect 'a formula beside a certificate that denies it' 1 --allow-refuted copy
blames 'copy/never-loses.cnf: does not belong with the verdict'

echo "Headers"
for version in 1 2 3; do
  sample 1/small && sed -i "1s/.\$/$version/" copy/statement.txt copy/*.cert
  expect "a statement of format 1 with the header $version" 0 --claim never-draws --claim analysis copy
  says '^proved analysis'
done

echo "Refuted claims"
cp -R theorem refuted && sed -i 's/^claim never-draws true$/claim never-draws false/' refuted/statement.txt
expect 'the opposite claim' 1 refuted
says '^refuted never-draws = false'
blames 'refuted/never-draws: is refuted'
expect 'the opposite claim, quietly' 1 -q refuted
is_quiet
expect 'sound evidence against a claim' 0 --allow-refuted refuted
says '^refuted never-draws = false'
expect '--allow-refuted last' 0 --require-proved --allow-refuted refuted
expect '--require-proved last' 1 --allow-refuted --require-proved refuted
blames 'is refuted'
expect 'a refuted claim that is not picked' 0 --claim never-loses refuted

copy refuted && halve copy/never-draws.drat
expect 'unsound evidence against a claim' 1 --allow-refuted copy
blames 'copy/never-draws.drat: '

expect 'a play against a claim' 1 evidence/crossed-pieces
blames 'crossed-pieces/never-loses: is refuted'
expect 'a sound play' 0 --allow-refuted evidence/crossed-pieces
expect 'a refuted claim of another game' 1 --claim blocks-every-line "$source/tests/formats/2/open-line"
blames 'open-line/blocks-every-line: its evidence says that it is refuted'

echo "Claims that are beyond the program"
for options in --require-proved --allow-refuted -q; do
  expect "a census, with $options" 3 "$options" "$source/tests/formats/1/census"
  blames 'beyond this program: census\.'
done
is_quiet
blames 'census: not checked census: only pairproof-check knows this claim'

# beyond SAMPLE NAMES
beyond() {
  expect "the sample $1" 3 -q "$source/tests/formats/$1"
  blames "beyond this program: $2\\."
}
beyond 2/placement-census census
beyond 2/split 'after-r2c2-r1c1, after-r2c2-r1c2, cover, .*'
beyond 2/window has-pairing

rm -rf copy && mkdir copy
printf 'pairproof statement 3\ngame quarto 2x2\nclaim drawn true\nend\n' >copy/statement.txt
sed 's/ statement / certificate /; s/^end/verdict holds\n&/' copy/statement.txt >copy/drawn.cert
expect 'a book without the twist' 3 copy
blames 'beyond this program: drawn\.'

mkdir mixed && cp -R evidence/up-to "$source/certificates/tictactoe-4x4" mixed
sed -i '0,/^diagram/s//moves 9\n&/' mixed/tictactoe-4x4/*.cert mixed/tictactoe-4x4/statement.txt
expect 'another game beside Quarto' 3 mixed
says '^proved analysis'
says '^Statement: mixed/tictactoe-4x4'
says '^not checked drawn = true'

copy mixed && cp -R refuted copy/z
expect 'a refuted claim after one that is beyond the program' 1 copy
blames 'copy/z/never-draws: is refuted'
rm copy/z/never-loses.cnf
expect 'a defect after it' 1 --allow-refuted copy
blames 'copy/z/never-loses.cnf: is missing'

echo "Picking claims"
expect 'all steps' 0 --claim analysis mixed
says '^proved analysis'
says '^not checked never-loses = true: --claim leaves it out'
says '^not checked has-pairing = false: --claim leaves it out'
never_says '^proved never-loses'
expect 'one step, quietly' 0 -q --claim 'case-last row' mixed
is_quiet
for name in cover case-1 analysis 'drawn = true'; do blames "not checked $name: --claim leaves it out"; done
expect 'a picked claim that is beyond the program' 3 --claim never-loses --claim drawn mixed
blames 'beyond this program: drawn\.'
expect 'an unknown name' 2 --claim drawn --claim never-wins mixed
blames 'no statement has a claim or step called never-wins'
expect 'no analysis to pick' 2 --claim analysis theorem
blames 'called analysis'

copy theorem && rm copy/never-draws.*
expect 'a claim without evidence that is not picked' 0 --claim never-loses copy

echo "Nothing decided"
mkdir empty
expect 'an empty folder' 1 empty
blames 'there is no evidence here'
for name in 1/small 1/census 1/diagrams 2/placement-listed 2/split 2/window; do
  rm -rf copy && mkdir -p copy/undecided && cp -R theorem copy
  cp "$source/tests/formats/$name/statement.txt" copy/undecided
  expect "the statement of $name without evidence" 1 --allow-refuted copy
  blames 'copy/undecided/.*: is missing'

  sed -i -E '/^(claim|analysis|census|split) /,$d' copy/undecided/statement.txt
  echo end >>copy/undecided/statement.txt
  expect "the statement of $name without claims" 1 --allow-refuted --claim never-loses copy
  blames 'copy/undecided/statement.txt: the statement claims nothing'
done

sample 2/up-to && rm copy/cover.cert
expect 'a lost tree' 1 copy
blames 'copy/cover.cert: is missing'

echo "Links, and entries that are passed over"
for target in nowhere link; do
  copy theorem && ln -s $target copy/link
  expect "a link to $target" 1 copy
  blames 'copy/link: this link leads nowhere'
done

rm -rf copy && mkdir copy && ln -s ../theorem copy/linked && ln -s . copy/loop
expect 'a link to a folder, and a loop' 0 copy
says '^3 results checked'

copy theorem && echo junk >copy/._never-loses.cnf && ln -s nowhere copy/._link
cp -R refuted copy/._folder && cp -R refuted copy/.pairproof-set-aside && echo junk >copy/.pairproof-draft.cert
expect 'files of macOS, and of pairproof itself' 0 copy
never_says refuted
expect 'such a name for the root' 1 copy/.pairproof-set-aside
blames 'is refuted'

echo "Names that could mislead"
forged=$(printf 'a\ns VERIFIED\n\033[2K\342\200\213\342\200\256<U+41>')
shown='a<U+000A>s VERIFIED<U+000A><U+001B>\[2K<U+200B><U+202E><U+003C>U+41>'
rm -rf copy && mkdir copy && cp -R refuted "copy/$forged"
expect "a folder's name" 1 copy
says "^Statement: copy/$shown/statement.txt"
never_says '^s VERIFIED'
blames "copy/$shown/never-draws: is refuted"
is_ascii
expect "a folder's name, in what --claim skips" 0 -q --claim never-loses copy
blames "copy/$shown: not checked never-draws"
is_ascii
expect 'the name of a claim' 2 --claim "$forged" theorem
blames "called $shown"
is_ascii

# U+009B starts a terminal's escape, and U+0430 is the Cyrillic a.
copy evidence/up-to && name=$(printf 'case-1\342\200\213\302\233\320\260')
sed -i "s/case-1\$/$name/" copy/statement.txt
for extension in cnf drat; do mv "copy/case-1.$extension" "copy/$name.$extension"; done
expect 'the name of a step' 0 copy
says '^  Step case-1<U+200B><U+009B><U+0430>, a child'
says '^proved case-1<U+200B><U+009B><U+0430>: '
is_ascii

rm -rf copy && mkdir copy && cp -R theorem copy/théorème
expect 'a name with accents' 0 copy
says '^Statement: copy/théorème/statement.txt'

copy theorem && cp -R refuted "copy/$(printf 'a\377')"
expect 'a name that is not UTF-8' 2 copy
blames 'copy/a<U+FFFD>: this program cannot open a name that is not UTF-8'
is_ascii

echo "Usage"
expect 'quiet' 0 -q evidence/up-to
is_quiet
[ ! -s err ] || complain 'there is a message'
expect 'no name' 2 empty --claim
blames 'needs a name'
expect 'no folder' 2
blames 'give a folder'
expect 'two folders' 2 empty mixed
blames 'just one folder'
expect 'a missing folder' 2 nowhere
blames 'nowhere: is not a folder'
expect 'an unknown option' 2 --fast empty
blames 'there is no option --fast'
expect 'a missing solver' 4 --cadical "$work/no-solver" evidence/up-to
blames 'Name a CaDiCaL that writes LRAT'
title=help
"$bin/pairproof-lean" --help >out 2>err || complain 'it failed'
says '^Usage: pairproof-lean DIR'

conclude
