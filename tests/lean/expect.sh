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

conclude() {
  echo "$runs runs of pairproof-lean, $failures failures"
  [ "$failures" = 0 ]
}
