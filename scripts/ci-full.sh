#!/bin/sh
# Usage: ci-full.sh BUILD JOBS
# Runs the tests in the configurations that are too slow for every change.
set -eu
build=$1 jobs=$2

try() {
  folder=$build-$1
  shift
  make -f Makefile.proofs test check-certificates BUILD="$folder" JOBS="$jobs" CMAKE_FLAGS="-DPAIRPROOF_WERROR=ON $*"
}

mkdir -p "$build"
cadical=$(cd "$build" && pwd)/cadical-3
scripts/conda-tools.sh "$cadical" cadical=3.0.1
try clang-cadical-3 -DCMAKE_CXX_COMPILER=clang++ -DCADICAL_ROOT="$cadical"
try sanitized -DCMAKE_CXX_COMPILER=clang++ -DPAIRPROOF_SANITIZE=ON -DCMAKE_CXX_FLAGS_RELEASE=-O1
