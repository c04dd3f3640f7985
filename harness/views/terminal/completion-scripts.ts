/** Each asks `kata __complete`, so a saved script stays right as commands and problems are added. */
export const COMPLETION_SCRIPTS: Record<string, string> = {
  bash: `_kata() {
  local choice
  COMPREPLY=()
  while IFS= read -r choice; do
    printf -v choice %q "$choice"
    COMPREPLY+=("\${choice//\\\\,/,}")
  done < <(kata __complete -- "\${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _kata kata
`,
  zsh: `_kata() {
  local -a choices
  choices=(\${(f)"$(kata __complete -- "\${(@Q)words[2,CURRENT]}" 2>/dev/null)"})
  if (( $#choices )); then compadd -a choices; else compset -P '--*='; _files; fi
}
compdef _kata kata
`,
  fish: `function __kata_complete
    set -l word (commandline -ct)
    set -l choices (kata __complete -- (commandline -opc)[2..] "$word" 2>/dev/null)
    if set -q choices[1]
        printf '%s\\n' $choices
    else
        __fish_complete_path "$word"
    end
end
complete -c kata -f -a '(__kata_complete)'
`,
};
