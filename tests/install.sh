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
  "$1/bin/pairproof" prove -q -o evidence | grep '^31 proved'
  "$1/bin/pairproof-check" evidence -q
  rm -r evidence
}

echo "An installed tree, moved"
cmake --install "$build" --prefix "$work/first" >/dev/null
mv first 'moved é'
proves_the_papers 'moved é'
test -f 'moved é/share/man/man1/pairproof-check.1'

echo "The .deb"
dpkg-deb --extract "$build"/pairproof_*.deb deb
for library in libbliss libboost-program-options libfmt libtomlplusplus; do
  dpkg-deb --field "$build"/pairproof_*.deb Depends | grep -q "$library"
done
proves_the_papers deb/usr

echo "The source tarball"
tar -xzf "$build"/pairproof-*.tar.gz
mv pairproof-* tarball
test ! -e tarball/build
export CMAKE_FLAGS=-DCMAKE_CXX_FLAGS_RELEASE=-O0 # it builds sooner
make -C tarball -f Makefile.proofs >log 2>&1 || { cat log; exit 1; }
tail -n 1 log
if make -C tarball -f Makefile.proofs | grep -E '^Proving|Building'; then
  echo "A second run redid work" >&2
  exit 1
fi

# A clone builds as the tarball does if it has the same files.
if [ -d "$source/.git" ] && [ -z "$(git -C "$source" status --porcelain)" ]; then
  echo "A clone"
  git clone --quiet "file://$source" clone
  diff -r -x .git -x build clone tarball
fi
