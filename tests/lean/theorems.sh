#!/bin/sh
# Usage: theorems.sh [large]
# Confirms the statement of each theorem, and the axioms that `#print axioms` gives for it. It needs lake on PATH, and
# the theorems built.
set -eu
cd "$(dirname "$0")/../../lean"

# confirm MODULE THEOREM STATEMENT [USER]: besides Lean's three axioms it has just that of USER's native_decide.
confirm() {
  printed=$(printf 'import %s\nopen %s in\nexample : %s := %s\n#print axioms %s\n' "$1" "${2%%.*}" "$3" "$2" "$2" |
    lake env lean --stdin) || { echo "$printed" >&2 && exit 1; }
  echo "$printed"
  others=$(echo "$printed" | tr -d '\n ' | sed 's/.*\[//; s/\]//' | tr ',' '\n' |
    sed -E '/^(propext|Classical\.choice|Quot\.sound)$/d; s/\.ax_[0-9_]*$//')
  [ "$others" = "${4:+$4._native.native_decide}" ] || { echo "$2 rests on other axioms than it should" >&2 && exit 1; }
}

confirm Quarto Quarto.second_player_wins '(board 2).SecondWins []'
confirm Results Claiming.galvin '(inARow 4 (box [4, 4])).Drawn'
confirm Results Claiming.seven_cubed '(inARow 7 (box [7, 7, 7])).Drawn'
confirm Results Claiming.eight_in_a_row '(inARow 8 plane).BreakerWins'
[ -n "${1:-}" ] || exit 0

confirm Quarto.Cube Quarto.second_player_wins_cube '(board 3).SecondWins []' Quarto.cube_passes
confirm Results.Large Claiming.qubic '(inARow 4 (box [4, 4, 4])).FirstWins' Claiming.qubic
confirm Results.Large Claiming.six_cubed '(inARow 6 (box [6, 6, 6])).Drawn' Claiming.six_cubed
confirm Results.Large Claiming.eight_eight_five '(inARow 5 (box [8, 8])).Drawn' Claiming.eight_eight_five
confirm Results.Large Claiming.five_in_a_row '(inARow 5 plane).MakerWins' Claiming.five_in_a_row
confirm Results.Large Quarto.twist_is_drawn '(board 2).TwistDrawn' Quarto.twist_is_drawn
