#!/bin/sh
# Usage: lint.sh BUILD JOBS
set -eu
build=$1 jobs=$2

sources() { find checker encoder tests -name "$1" -print0; }

echo "clang-format"
sources '*.[ch]pp' | xargs -0 clang-format --dry-run --Werror

echo "shellcheck"
find scripts tests examples -name '*.sh' -print0 | xargs -0 shellcheck .ci/run

echo "The checker includes only itself and the standard library, and the encoder none of it"
if grep -rnE '#include ("[^c]|<.*[./])' checker || grep -rn '#include "checker/' encoder; then exit 1; fi

echo "Within encoder/, a folder uses only those before it"
later="support board sat quarto pairing statement pipeline report interactive cli"
for folder in $later; do
  later=${later#*"$folder"}
  for other in $later; do
    if grep -rn "#include \"encoder/$other/" "encoder/$folder"; then exit 1; fi
  done
done

echo "actionlint, ruff and mypy"
tools=$(cd "$build" && pwd)/lint-tools
for tool in actionlint ruff mypy; do
  command -v "$tool" >/dev/null || scripts/conda-tools.sh "$tools" actionlint ruff mypy
done
PATH=$PATH:$tools/bin
actionlint .github/workflows/*.yml examples/.github/workflows/*.yml
ruff check --no-cache --line-length 112 bench scripts
ruff format --no-cache --line-length 112 --check bench scripts
mypy --strict --cache-dir "$build/mypy" bench/*.py scripts/*.py

echo "clang-tidy"
sources '*.cpp' | xargs -0 -n 1 -P "$jobs" clang-tidy -p "$build" --quiet --extra-arg=-fno-caret-diagnostics \
  --extra-arg=-Wno-unknown-warning-option
