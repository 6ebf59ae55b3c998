#!/bin/sh
# Installs the missing Debian packages of each named group. On another system it only names them.
# A package that releases name differently is written as NAME|OTHER_NAME, and the first that apt has is taken.
set -eu

wanted=
for group in "$@"; do
  case $group in
    build)
      some="g++ make cmake libcatch2-dev|catch2 libcadical-dev libboost-dev libboost-program-options-dev
        libbliss-dev libgmp-dev libfmt-dev libtomlplusplus-dev nlohmann-json3-dev graphviz" ;;
    test) some="libxml2-utils parallel time xz-utils python3 python3-networkx nauty zsh" ;;
    browser) some="chromium firefox-esr poppler-utils python3" ;;
    latex) some="texlive-latex-base texlive-pictures poppler-utils" ;;
    lint) some="clang-format clang-tidy eslint shellcheck" ;;
    32-bit) some="g++-multilib" ;;
    bench) some="python3 cadical time" ;;
    cache) some="ccache" ;;
    clang) some="clang libclang-rt-dev" ;;
    package) some="dpkg-dev file git python3-networkx python3-pip python3-setuptools python3-wheel python3-venv" ;;
    *) echo "$0: there is no group $group" >&2; exit 2 ;;
  esac
  for package in $some; do wanted="$wanted $package"; done
done

if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
  echo "This is not Debian, so nothing is installed. The equivalents of these are needed:$wanted" >&2
  exit 0
fi

names_of() { echo "$1" | tr '|' '\n'; }

is_installed() {
  for name in $(names_of "$1"); do
    if dpkg-query -W -f '${Status}\n' "$name" 2>/dev/null | grep -q ' installed$'; then return 0; fi
  done
  return 1
}

# The name to ask apt for. If it has none of them, its complaint will be about the last.
name_here() {
  for name in $(names_of "$1"); do
    if LC_ALL=C apt-cache policy "$name" | grep -q 'Candidate: [0-9]'; then break; fi
  done
  echo "$name"
}

missing=
for package in $wanted; do
  is_installed "$package" || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

missing_names() { for package in $missing; do printf ' %s' "$(name_here "$package")"; done; }

as_root=
if [ "$(id -u)" -ne 0 ]; then
  if ! command -v sudo >/dev/null; then
    echo "Packages are missing. As root, run: apt-get install$(missing_names)" >&2
    exit 1
  fi
  as_root=sudo
fi
$as_root apt-get update -qq
names=$(missing_names)
echo "Installing the missing Debian packages:$names" >&2
# shellcheck disable=SC2086 # a list of words
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $names
