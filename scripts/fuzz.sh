#!/bin/sh
# Usage: fuzz.sh BUILD JOBS SECONDS
# Fuzzes each parser, starting from the samples in the repository. A finding is left in BUILD/findings.
set -eu
build=$1 jobs=$2 seconds=$3

cmake -S . -B "$build" --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++ -DPAIRPROOF_FUZZ=ON -DCMAKE_CXX_FLAGS_RELEASE=-O1
cmake --build "$build" -j "$jobs" --target fuzzers

seed() {
  mkdir -p "$build/corpus/$1" "$build/findings"
  find proofs tests certificates -type f -name "$2" -size -12k | while read -r file; do
    cp "$file" "$build/corpus/$1/$(cksum < "$file" | cut -d ' ' -f 1)"
  done
}
seed certificate '*.cert'
seed statement_file '*.toml'
seed game_file '*.pg'
seed game_file 'fano*'
seed game_file 'house.*'
seed diagrams '*.tex'
seed diagrams '*.diagram'
seed rules_file '*rules.toml'
seed refutation '*.seed'

printf '%s\n' certificate refutation statement_file game_file diagrams rules_file |
  xargs -P "$jobs" -I NAME env "$build/tests/fuzz/fuzz-NAME" "$build/corpus/NAME" -max_total_time="$seconds" \
    -timeout=30 -max_len=12000 -artifact_prefix="$build/findings/NAME-" -verbosity=0 -print_funcs=0 -print_final_stats=1
