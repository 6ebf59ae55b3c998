#!/bin/sh
# Usage: install.sh BUILD
# Uses pairproof from outside the checkout: from an installed tree that has been moved, from the .deb, from
# the source tarball, and from a clone. BUILD holds the packages.
set -eu
build=$(cd "$1" && pwd)
source=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

proves_the_papers() {
  "$1/bin/pairproof" prove --papers -q -o evidence | grep '^37 proved'
  "$1/bin/pairproof-check" evidence -q
  rm -r evidence
}

has_the_notices() {
  for library in bliss boost cadical fmt nlohmann_json tomlplusplus; do
    grep -rqiE 'copyright|licen[cs]e' "$1/share/doc/pairproof/licences/$library"
  done
  grep -rq 'Armin Biere' "$1/share/doc/pairproof/licences/cadical"
}

# Whether this version of bliss meets every bound that the .deb sets on it.
admits_bliss() {
  dpkg-deb --field "$build"/pairproof_*.deb Depends | tr ',' '\n' |
    sed -n 's/^ *libbliss[^ ]* (\(.*\))$/\1/p' >bounds
  while read -r relation bound; do
    dpkg --compare-versions "$1" "$relation" "$bound" || return 1
  done <bounds
}

echo "An installed tree, moved"
cmake --install "$build" --prefix "$work/first" >/dev/null
mv first 'moved é'
proves_the_papers 'moved é'
test -f 'moved é/share/man/man1/pairproof-check.1'
has_the_notices 'moved é'

echo "The .deb"
dpkg-deb --extract "$build"/pairproof_*.deb deb
for library in libbliss libboost-program-options libfmt libtomlplusplus; do
  dpkg-deb --field "$build"/pairproof_*.deb Depends | grep -q "$library"
done
built_with=$(dpkg-query --show --showformat '${source:Upstream-Version}' libbliss-dev)
admits_bliss "$built_with-1"
admits_bliss "$built_with-99"
for other in 0.72 0.73 0.73.1 0.77 0.78; do
  if [ "$other" != "${built_with%%+*}" ] && admits_bliss "$other-1"; then
    echo "The .deb was built with bliss $built_with, and admits $other" >&2
    exit 1
  fi
done
proves_the_papers deb/usr
has_the_notices deb/usr

echo "The source tarball"
tar -xzf "$build"/pairproof-*.tar.gz
mv pairproof-* tarball
test ! -e tarball/build
test ! -e tarball/lean/.lake
export CMAKE_FLAGS=-DCMAKE_CXX_FLAGS_RELEASE=-O0 # it builds sooner
make -C tarball -f Makefile.proofs >log 2>&1 || { cat log; exit 1; }
grep '^Every claim' log
grep -q '^Compiling' log
grep -q '^Proving' log
for paper in tarball/proofs/*.toml; do
  grep -qE "^${paper#tarball/} +[1-9][0-9]* +proved " log
done

echo "A second run"
touch first-run
make -C tarball -f Makefile.proofs >log 2>&1 || { cat log; exit 1; }
remade=$(find tarball/build/bin tarball/build/evidence -type f -newer first-run)
if grep -E '^(Compiling|Proving)' log || [ -n "$remade" ]; then
  echo "A second run redid work: $remade" >&2
  exit 1
fi

# Usage: fails_with VERDICT STEM DETAIL
fails_with() {
  if make -C tarball -f Makefile.proofs >log 2>&1 || ! grep -qE "^proofs/$2.toml +[-0-9]+ +$1 " log ||
    ! grep -qF "$3" log; then
    cat log
    echo "make should have failed, with the verdict $1 on $2" >&2
    exit 1
  fi
}

echo "Failures"
mv tarball/build/evidence/quarto-main/wins-by-move.cert .
fails_with REJECTED quarto-main wins-by-move.cert
mv wins-by-move.cert tarball/build/evidence/quarto-main
sed 's/^wins-by-move = 14/wins-by-move = 12/' "$source/proofs/quarto-main.toml" >tarball/proofs/quarto-main.toml
fails_with REFUTED quarto-main '1 refuted'
fails_with REFUTED quarto-main '1 refuted' # and not only the first time
cp "$source/proofs/quarto-main.toml" tarball/proofs
echo 'not TOML' >>tarball/proofs/tictactoe-4x4.toml # its earlier evidence is still there, and valid
fails_with FAILED tictactoe-4x4 tictactoe-4x4.toml:
cp "$source/proofs/tictactoe-4x4.toml" tarball/proofs
make -C tarball -f Makefile.proofs >log 2>&1 || { cat log; exit 1; }

# A clone builds as the tarball does if it has the same files.
if [ -d "$source/.git" ] && [ -z "$(git -C "$source" status --porcelain)" ]; then
  echo "A clone"
  git clone --quiet "file://$source" clone
  diff -r -x .git -x build clone tarball
fi
