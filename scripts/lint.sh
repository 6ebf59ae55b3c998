#!/bin/sh
# Usage: lint.sh BUILD JOBS
# Runs every linter that is there, and then fails if one was missing.
set -eu
build=$1 jobs=$2

# Debian 12 lacks some linters. One that is not on PATH comes from conda-forge, where micromamba can fetch it.
tools=$(cd "$build" && pwd)/lint-tools
PATH=$PATH:$tools/bin
for tool in actionlint biome ruff mypy; do
  if ! command -v "$tool" >/dev/null && command -v micromamba >/dev/null; then
    scripts/conda-tools.sh "$tools" actionlint biome ruff mypy || true # what stays missing is reported below
    break
  fi
done

missing=
# Usage: have LINTER HOW_TO_GET_IT
have() {
  if command -v "$1" >/dev/null; then
    echo "$1"
  else
    missing=$(printf '%s\n  %-13s %s' "$missing" "$1" "$2")
    return 1
  fi
}

if have clang-format "apt-get install clang-format"; then
  find app checker encoder tests -name '*.[ch]pp' -print0 | xargs -0 clang-format --dry-run --Werror
fi

if have shellcheck "apt-get install shellcheck"; then
  find scripts tests examples -name '*.sh' -print0 | xargs -0 shellcheck .ci/run cmake/prerm completion/*.bash
fi

if have eslint "apt-get install eslint"; then
  # A Node.js that is not Debian's does not look for Debian's modules by itself.
  NODE_PATH=/usr/share/nodejs eslint --format unix --max-warnings 0 app encoder tests/browser web
fi

# The page orders its styles by subject, and [hidden] must outweigh every other rule.
if have biome "install micromamba"; then
  biome lint --error-on-warnings --skip style/noDescendingSpecificity --skip complexity/noImportantStyles \
    app/report/*.css web/*.css
fi

echo "layers"
scripts/layers.sh

# The checker must compile where sizes have 32 bits, as in WebAssembly. Only x86-64 has this option of g++.
if [ "$(uname -m)" = x86_64 ]; then
  if echo '#include <string>' | g++ -m32 -fsyntax-only -x c++ - 2>/dev/null; then
    echo "32 bits"
    find checker -name '*.cpp' | sort | sed 's/.*/#include "&"/' |
      g++ -m32 -std=c++20 -pedantic-errors -Werror=narrowing -Werror=overflow -I. -fsyntax-only -x c++ -
  else
    missing=$(printf '%s\n  %-13s %s' "$missing" "g++ -m32" "apt-get install g++-multilib")
  fi
fi

if have actionlint "go install github.com/rhysd/actionlint/cmd/actionlint@latest, or install micromamba"; then
  actionlint .github/workflows/*.yml examples/.github/workflows/*.yml
fi

if have ruff "pipx install ruff, or install micromamba"; then
  ruff check --no-cache --line-length 112 bench python scripts tests
  ruff format --no-cache --line-length 112 --check bench python scripts tests
fi

if have mypy "apt-get install mypy, or install micromamba"; then
  mypy --strict --cache-dir "$build/mypy" bench/*.py scripts/*.py tests/browser/*.py python/pairproof
fi

if have clang-tidy "apt-get install clang-tidy"; then
  # Unit by unit, as the compiler sees them: most of its time goes on the headers of libraries too.
  sed -n 's/^ *"file": "\(.*\)",*$/\1/p' "$build/compile_commands.json" | sort -u | tr '\n' '\0' |
    xargs -0 -n 1 -P "$jobs" clang-tidy -p "$build" --config-file=.clang-tidy --quiet \
      --extra-arg=-fno-caret-diagnostics --extra-arg=-Wno-unknown-warning-option
  grep -q /tests/ "$build/compile_commands.json" || missing=$(printf '%s\n  %s' "$missing" "Catch2, for the tests")
fi

if [ -n "$missing" ]; then
  echo "These linters are not on PATH, and did not run. The others passed. To get them:$missing" >&2
  exit 1
fi
