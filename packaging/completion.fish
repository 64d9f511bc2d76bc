# Fish completion for unstuck. Every word comes from the program's own help and lists.

function __unstuck_choices
    set -l words (commandline -opc)
    set -l program $words[1]
    if test (count $words) -eq 1
        printf '%s\n' --help --version
        $program --help --lang en | awk '/^Subcommands/ {on = 1; next} !NF {on = 0} on {print $1}'
    else if string match -q -- '-*' (commandline -ct)
        $program $words[2] --help 2>/dev/null | awk '/^  -/ {gsub(",", "\n", $1); print $1}'
    else if test $words[-1] = --family
        $program gen $words[3] --list 2>/dev/null | awk '{print $1}'
    else if string match -q -- '--*' $words[-1]
        $program $words[2] --help 2>/dev/null |
            awk -v option=$words[-1] '$1 == option && $2 ~ /\|/ {print $2}' | tr '|' '\n' | grep '^[a-z]'
    else if test (count $words) -eq 2
        $program show 2>/dev/null | awk '{print $1}'
    end
end

complete -c unstuck -a '(__unstuck_choices)'
