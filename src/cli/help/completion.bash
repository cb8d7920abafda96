# shellcheck shell=bash

_hence_techniques() {
  "${COMP_WORDS[0]}" learn 2>/dev/null |
    sed -n 's/^- \([a-z0-9-]*\) (.*/\1/p; s/^[A-Z].* (\([a-z-]*\))$/\1/p'
}

# What the word at the cursor is called in the help: the value of the option before it, or else the
# first operand.
_hence_wanted() {
  local usage=$1 before=${COMP_WORDS[COMP_CWORD - 1]}
  [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}
  if [[ $before == -* && $usage =~ \ "$before"=([^ ]+) ]]; then
    echo "${BASH_REMATCH[1]}"
  elif ((COMP_CWORD == 2)); then
    echo "${usage%% *}"
  fi
}

# With nothing to offer, bash falls back on the names of files.
_hence() {
  local word=${COMP_WORDS[COMP_CWORD]} usage choices='' done_part=''
  usage=$(_hence_usage "${COMP_WORDS[1]}")
  if ((COMP_CWORD == 1)); then
    choices=$(_hence_usage '')
  elif [[ $word == -* ]]; then
    choices="$(grep -o -- '--[a-z-]*' <<<"$usage") --help"
  else
    case $(_hence_wanted "$usage") in
    *COMMAND*) choices=$(_hence_usage '') ;;
    *TECHNIQUE* | NAME | NAMES)
      choices=$(_hence_techniques)
      done_part=${word%"${word##*,}"}
      ;;
    esac
  fi
  mapfile -t COMPREPLY < <(compgen -P "$done_part" -W "$choices" -- "${word#"$done_part"}")
}

complete -o default -F _hence hence
