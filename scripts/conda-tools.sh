#!/bin/sh
# Usage: conda-tools.sh PREFIX PACKAGE...
# Installs packages that Debian 12 lacks into PREFIX, from conda-forge, unless that has been done.
set -eu
prefix=$1
shift
[ "$(cat "$prefix/.complete" 2>/dev/null)" != "$*" ] || exit 0
if ! command -v micromamba >/dev/null; then
  echo "micromamba is needed to install from conda-forge: $*" >&2
  exit 1
fi
echo "Installing from conda-forge into $prefix: $*" >&2
rm -rf "$prefix"
micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@"
echo "$*" >"$prefix/.complete"
