# shellcheck shell=sh
# What the tests of pairproof-lean share. It is sourced with the folder of the programs in $1, and ends in an empty
# folder that is removed on exit.
bin=$(cd "${1:?give the folder of the programs}" && pwd)
source=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit
runs=0
failures=0

complain() {
  failures=$((failures + 1))
  echo "FAILED: $title: $1" >&2
  tail -n 6 out err >&2
}

# expect TITLE CODE ARGUMENT...: the program exits with CODE, and its last line agrees.
expect() {
  title=$1 wanted=$2 code=0
  shift 2
  runs=$((runs + 1))
  timeout 300 "$bin/pairproof-lean" "$@" >out 2>err || code=$?
  [ "$code" = "$wanted" ] || complain "exit $code, not $wanted"
  verdict='s NOT VERIFIED'
  [ "$wanted" != 0 ] || verdict='s VERIFIED'
  [ "$(tail -n 1 out)" = "$verdict" ] || complain "the last line is not '$verdict'"
}

says() { grep -q -- "$1" out || complain "no '$1' in the output"; }
never_says() { ! grep -q -- "$1" out || complain "'$1' is in the output"; }
blames() { grep -q -- "$1" err || complain "no '$1' in the error"; }
is_quiet() { [ "$(wc -l <out)" = 1 ] || complain 'more than one line'; }
is_ascii() { ! LC_ALL=C grep -q '[^ -~]' out err || complain 'a character that is not printable ASCII'; }

# prove CODE ARGUMENT...: pairproof makes evidence/<stem> for each file, and exits with CODE.
prove() {
  wanted=$1 code=0
  shift
  timeout 300 "$bin/pairproof" prove -q -j 1 -o evidence "$@" >out 2>&1 || code=$?
  [ "$code" = "$wanted" ] || { cat out && echo "pairproof prove $*: exit $code, not $wanted" && exit 1; } >&2
}

# A fresh copy of a folder, called "copy", to spoil.
copy() { rm -rf copy && cp -R "$1" copy; }
# The same for a frozen sample.
sample() { copy "$source/tests/formats/$1"; }
halve() { truncate -s "$(($(wc -c <"$1") / 2))" "$1"; }

# both TITLE CODE FILE: each of the two programs exits with CODE.
both() {
  expect "$1" "$2" --allow-refuted "$3"
  code=0
  "$bin/pairproof-check" --allow-refuted "$3" >theirs 2>&1 || code=$?
  [ "$code" = "$2" ] || complain "pairproof-check exits with $code, not $2"
}

# forged DEFECT EDIT CAUSE [CODE]: after this edit of the original by sed, both programs refuse it.
forged() {
  sed "$2" "$original" >forged.cert
  both "$1" "${4:-1}" forged.cert
  blames "$3"
  never_says '^proved\|^refuted'
}

# agree_on_mutants COUNT: the two programs agree on that many seeded mutants of each file in sound/.
agree_on_mutants() {
  echo "Mutants"
  mkdir mutants
  seed=0 accepted=0 refused=0
  for original in sound/*.cert; do
    seed=$((seed + 1))
    awk -v seed=$seed -v count="${MUTANTS:-$1}" -v stem="mutants/$(basename "$original" .cert)" \
      -f "$source/tests/lean/mutants.awk" "$original"
  done
  for title in mutants/*.cert; do
    ours=0 theirs=0
    "$bin/pairproof-lean" -q --allow-refuted "$title" >out 2>err || ours=$?
    "$bin/pairproof-check" -q --allow-refuted "$title" >>out 2>>err || theirs=$?
    case $ours/$theirs in
      0/0) accepted=$((accepted + 1)) ;;
      # Of two defects, such as a wrong node and a retired rule, each program may meet another first.
      [12]/[12] | 3/3) refused=$((refused + 1)) ;;
      3/*) grep -q 'only pairproof-check knows' err || complain "exit 3, but $theirs from pairproof-check" ;;
      *) complain "exit $ours, but $theirs from pairproof-check" ;;
    esac
  done
  echo "Both programs accept $accepted mutants, and refuse $refused"
  title=mutants
  [ "$accepted" -gt 0 ] || complain 'none is accepted'
  [ "$refused" -gt "$accepted" ] || complain 'too few are refused'
}

conclude() {
  echo "$runs runs of pairproof-lean, $failures failures"
  [ "$failures" = 0 ]
}
