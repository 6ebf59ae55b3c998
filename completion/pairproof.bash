# Completion of pairproof and pairproof-check in bash. Commands, options and games are read from --help each
# time, so they are those of the program that will run. It does not need the package bash-completion.
# shellcheck shell=bash

# Usage: _pairproof_offer PREFIX <CHOICES
_pairproof_offer() {
  local choice
  while IFS= read -r choice; do
    if [[ $choice == "$1"* ]]; then COMPREPLY+=("$choice"); fi
  done
}

# Prints "OPTION VALUE" for each option in the help on standard input. A flag has no VALUE.
_pairproof_options() {
  awk -F '  +' '/^  -/ {
    count = split($2, words, /,? /)
    value = words[count] ~ /^-/ ? "" : words[count]
    for (i = 1; i <= count; ++i) if (words[i] ~ /^-/) print words[i], value
  }'
}

# Prints the examples of --game in the help on standard input.
_pairproof_games() {
  awk '/^  -/ { inside = $1 == "--game" } inside' | tr -s ' \n' ' ' | grep -o '"[^"]*"' | tr -d '"'
}

# Usage: _pairproof_claims PROGRAM
_pairproof_claims() {
  local word
  for word in "${COMP_WORDS[@]}"; do
    word=${word//[\\\'\"]/}
    if [[ $word == *.toml || $word == --papers ]]; then "$1" prove --list "${word/#\~/$HOME}" 2>/dev/null; fi
  done
}

# Usage: _pairproof_choices PROGRAM COMMAND OPTION
_pairproof_choices() {
  case "$2 $3" in
    *' --first') printf '%s\n' maker breaker ;;
    *' --engine') printf '%s\n' tree sat both ;;
    *' --as') printf '%s\n' X O first second ;;
    'audit --expect') printf '%s\n' always-wins can-be-drawn loses never-loses blocks-every-line fails ;;
    'find --expect') printf '%s\n' maker-wins breaker-wins first-wins first-cannot-win second-wins drawn ;;
    'prove --claim' | 'encode --claim') _pairproof_claims "$1" ;;
  esac
}

_pairproof() {
  local program=${1/#\~/$HOME} current=${2//\\/} option=$3 command='' help value
  COMPREPLY=()
  # Bash splits --option=value into three words.
  if [[ $option == = ]]; then option=${COMP_WORDS[COMP_CWORD - 2]}; fi
  if [[ $program != *-check ]] && ((COMP_CWORD > 1)); then command=${COMP_WORDS[1]}; fi
  help=$("$program" ${command:+"$command"} --help 2>/dev/null) || return 0
  value=$(_pairproof_options <<<"$help" | awk -v option="$option" '$1 == option { print $2 }')

  if [[ $option == --game ]]; then
    compopt -o filenames # which also quotes the spaces in a name
    _pairproof_offer "$current" < <(_pairproof_games <<<"$help")
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$current")
  elif [[ $value == FILE || $value == PATH || $value == DIR ]]; then
    compopt -o default
  elif [[ -n $value ]]; then
    _pairproof_offer "$current" < <(_pairproof_choices "$program" "$command" "$option")
  elif [[ $current == -* || ($help == *"Usage: pairproof $command --"*) ]]; then
    _pairproof_offer "$current" < <(_pairproof_options <<<"$help" | cut -d ' ' -f 1)
  elif [[ $help == *$'\nCommands:\n'* ]]; then
    _pairproof_offer "$current" < <(sed -n '/^Commands:/,/^$/s/^  \([^ ]*\).*/\1/p' <<<"$help")
  else
    compopt -o default
  fi
}

complete -F _pairproof pairproof pairproof-check
