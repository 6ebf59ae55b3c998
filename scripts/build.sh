#!/usr/bin/env bash
# Usage: build.sh BUILD [OPTION OF cmake --build]...
# Builds, and shows a line for each fifth of the work in place of one for each file. Whatever else the build
# prints, such as a warning or an error, is shown in full. The whole output is added to BUILD/logs/build.log.
set -euo pipefail
build=$1
shift

readonly percent_between_lines=20
readonly step_of_make='^\[ *([0-9]+)%\] ' step_of_ninja='^\[([0-9]+)/([0-9]+)\] '
readonly chatter='^(Consolidate compiler generated|Scanning dependencies|ninja: no work)'

abridge() {
  local line percent due=0
  while IFS= read -r line || [[ -n $line ]]; do
    if [[ $line =~ $step_of_make ]]; then
      percent=${BASH_REMATCH[1]}
    elif [[ $line =~ $step_of_ninja ]]; then
      percent=$((100 * BASH_REMATCH[1] / BASH_REMATCH[2]))
    else
      [[ $line =~ $chatter ]] || printf '%s\n' "$line" >&2
      continue
    fi
    if [[ $line =~ Building|Linking ]] && ((percent >= due)); then
      echo "Compiling: $percent%"
      due=$((percent - percent % percent_between_lines + percent_between_lines))
    fi
  done
}

mkdir -p "$build/logs"
cmake --build "$build" "$@" 2>&1 | tee -a "$build/logs/build.log" | abridge
