#compdef unstuck
# Zsh completion for unstuck. Every word comes from the program's own help and lists.

local program=${~words[1]} command=$words[2] previous=$words[CURRENT-1]
local -a choices
if ((CURRENT == 2)); then
    choices=(--help --version $($program --help --lang en | awk '/^Subcommands/ {on = 1; next} !NF {on = 0} on {print $1}'))
elif [[ $words[CURRENT] == -* ]]; then
    choices=($($program $command --help 2>/dev/null | awk '/^  -/ {gsub(",", " ", $1); print $1}'))
elif [[ $previous == --family ]]; then
    choices=($($program gen $words[3] --list 2>/dev/null | awk '{print $1}'))
elif [[ $previous == --* ]]; then
    choices=($($program $command --help 2>/dev/null |
        awk -v option=$previous '$1 == option && $2 ~ /\|/ {print $2}' | tr '|' '\n' | grep '^[a-z]'))
elif ((CURRENT == 3)); then
    choices=($($program show 2>/dev/null | awk '{print $1}'))
    _files
fi
compadd -a choices || _files
