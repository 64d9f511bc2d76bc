# shellcheck shell=bash
# Bash completion for unstuck. Every word comes from the program's own help and lists.

_unstuck() {
    local program=${1/#\~/$HOME} current=$2 previous=$3 command=${COMP_WORDS[1]} words=
    if ((COMP_CWORD == 1)); then
        words="--help --version $("$program" --help --lang en | awk '/^Subcommands/ {on = 1; next} !NF {on = 0} on {print $1}')"
    elif [[ $current == -* ]]; then
        words=$("$program" "$command" --help 2>/dev/null | awk '/^  -/ {gsub(",", " ", $1); print $1}')
    elif [[ $previous == --family ]]; then
        words=$("$program" gen "${COMP_WORDS[2]}" --list 2>/dev/null | awk '{print $1}')
    elif [[ $previous == --* ]]; then
        words=$("$program" "$command" --help 2>/dev/null |
            awk -v option="$previous" '$1 == option && $2 ~ /\|/ {print $2}' | tr '|' '\n' | grep '^[a-z]')
    elif ((COMP_CWORD == 2)); then
        words=$("$program" show 2>/dev/null | awk '{print $1}')
    fi
    # With nothing to offer, bash falls back to file names.
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _unstuck unstuck
