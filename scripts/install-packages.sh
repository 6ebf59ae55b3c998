#!/bin/sh
# Installs the missing Debian packages of each named group. On another system it only names them.
set -eu

wanted=
for group in "$@"; do
  case $group in
    build)
      some="g++ make cmake catch2 libcadical-dev libboost-dev libboost-program-options-dev libbliss-dev
        libgmp-dev libfmt-dev libtomlplusplus-dev nlohmann-json3-dev" ;;
    test) some="libxml2-utils parallel" ;;
    browser) some="chromium" ;;
    lint) some="clang-format clang-tidy shellcheck" ;;
    bench) some="python3 cadical time" ;;
    clang) some="clang libclang-rt-dev" ;;
    package) some="dpkg-dev file git" ;;
    *) echo "$0: there is no group $group" >&2; exit 2 ;;
  esac
  for package in $some; do wanted="$wanted $package"; done
done

if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
  echo "This is not Debian, so nothing is installed. The equivalents of these are needed:$wanted" >&2
  exit 0
fi

missing=
for package in $wanted; do
  dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q ' installed$' || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

as_root=
if [ "$(id -u)" -ne 0 ]; then
  if ! command -v sudo >/dev/null; then
    echo "Packages are missing. As root, run: apt-get install$missing" >&2
    exit 1
  fi
  as_root=sudo
fi
echo "Installing the missing Debian packages:$missing" >&2
$as_root apt-get update -qq
# shellcheck disable=SC2086 # a list of words
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $missing
