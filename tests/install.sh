#!/bin/sh
# Usage: install.sh BUILD
# Uses pairproof from outside the checkout: from an installed tree that has been moved, from the .deb, from
# pip, from the source tarball, and from a clone. BUILD holds the packages.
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

# Usage: solves_in_python [VARIABLE=VALUE...] PYTHON
solves_in_python() {
  env -u PYTHONPATH "$@" -B -c '
import networkx, pairproof
answer = pairproof.find("domination", graph=networkx.petersen_graph(), fewest=True)
assert (answer.verdict, answer.stones) == ("breaker-wins", 4), answer
assert pairproof.check(answer).verified'
}

# Usage: has_the_python_package TREE
# A pairproof on PATH, which fails, must not be taken for that of the tree.
has_the_python_package() {
  mkdir -p other
  ln -sf /bin/false other/pairproof
  test -f "$1/lib/python3/dist-packages/pairproof/py.typed"
  solves_in_python PATH="$work/other:$PATH" PYTHONPATH="$work/$1/lib/python3/dist-packages" /usr/bin/python3
}

# Usage: has_the_completion TREE FOLDER_OF_ZSH
has_the_completion() {
  for program in pairproof pairproof-check; do
    bash -c '. "$1" && complete -p "$2"' bash "$1/share/bash-completion/completions/$program" $program >/dev/null
  done
  cmp "$1/share/zsh/$2/_pairproof" "$source/completion/_pairproof"
}

# Usage: installs_with_pip WHAT
installs_with_pip() {
  rm -rf venv
  /usr/bin/python3 -m venv --system-site-packages --without-pip venv
  venv/bin/python -m pip install --quiet --no-index --no-build-isolation --no-cache-dir --ignore-installed "$1"
  test -f venv/lib/python3*/site-packages/pairproof/py.typed
  PATH=/nowhere venv/bin/python -c 'import pairproof; pairproof.find("3,3,3")' 2>&1 | grep -q 'not on PATH'
  solves_in_python PATH="$work/moved é/bin:$PATH" venv/bin/python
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
has_the_python_package 'moved é'
has_the_completion 'moved é' site-functions

echo "The .deb"
dpkg-deb --extract "$build"/pairproof_*.deb deb
for library in graphviz libbliss libboost-program-options libfmt libtomlplusplus; do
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
has_the_python_package deb/usr
/usr/bin/python3 -c 'import sys; assert "/usr/lib/python3/dist-packages" in sys.path'
has_the_completion deb/usr vendor-completions

echo "pip"
mkdir repository
cp -r "$source/python" repository # since pip builds in the folder
git -C repository init --quiet
git -C repository add python/pyproject.toml python/pairproof
git -C repository -c user.name=test -c user.email=test@example.org commit --quiet --message 'The package'
installs_with_pip "git+file://$work/repository#subdirectory=python"
installs_with_pip ./repository/python

echo "The source tarball"
tar -xzf "$build"/pairproof-*.tar.gz
mv pairproof-* tarball
test ! -e tarball/build
test ! -e tarball/lean/.lake
if [ -n "${CCACHE_BASEDIR:-}" ]; then
  export CCACHE_BASEDIR="$work/tarball" # so that it finds what the checkout has compiled
else
  export CMAKE_FLAGS=-DCMAKE_CXX_FLAGS_RELEASE=-O0 # it builds sooner
fi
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
