#!/bin/sh
# Usage: web.sh BUILD
# Compiles checker/ to WebAssembly, and writes it with web/ as the one file BUILD/web/pairproof-check.html.
# Emscripten comes from conda-forge into BUILD/web-tools, unless the variable EMXX names an em++.
set -eu
build=$(mkdir -p "${1:?usage: web.sh BUILD}/web" && cd "$1" && pwd)
cd "$(dirname "$0")/.."
parts=$build/web/parts
rm -rf "$parts" "$build/web/pairproof-check.html"
mkdir "$parts"

if [ -z "${EMXX:-}" ]; then
  if ! scripts/conda-tools.sh "$build/web-tools" emscripten=4.0.9; then
    echo "Or set EMXX to the em++ of Emscripten 4." >&2
    exit 1
  fi
  EMXX=$build/web-tools/bin/em++
  PATH=$build/web-tools/bin:$PATH
fi

echo "Compiling the checker to WebAssembly"
find checker -name '*.cpp' | sort | sed 's/.*/#include "&"/' >"$parts/checker.cpp"
"$EMXX" -std=c++20 -O2 -fwasm-exceptions -I. -c "$parts/checker.cpp" -o "$parts/checker.o"
# Above -O1 the link runs wasm-opt with options that conda-forge's refuses. A stack that overflows must stop the
# program, and not overwrite its data.
"$EMXX" -O1 -fwasm-exceptions "$parts/checker.o" -o "$parts/checker.js" -sSINGLE_FILE -sENVIRONMENT=worker \
  -sMODULARIZE -sEXPORT_NAME=createChecker -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=FS,callMain -sFORCE_FILESYSTEM \
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=8MB -sSTACK_OVERFLOW_CHECK=2 -sDYNAMIC_EXECUTION=0
if grep -qiE '</script|<!--' "$parts/checker.js"; then
  echo "$parts/checker.js cannot stand inside a script element" >&2
  exit 1
fi

root=$("$(dirname "$(command -v "$EMXX")")/em-config" EMSCRIPTEN_ROOT)
for notice in LICENSE "$root/LICENSE" "$root/system/lib/libc/musl/COPYRIGHT"; do
  sed 's/&/\&amp;/g; s/</\&lt;/g' "$notice"
done >"$parts/licences.txt"

cp web/*.js web/*.css "$parts"
while IFS= read -r line; do
  case $line in
    '@include '*) cat "$parts/${line#@include }" ;;
    *) printf '%s\n' "$line" ;;
  esac
done <web/page.html >"$parts/page.html"
mv "$parts/page.html" "$build/web/pairproof-check.html"
echo "Wrote $build/web/pairproof-check.html"
