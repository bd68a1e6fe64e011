//! `spirelle completions`. Each script reads the words to offer from `--help`, so it never goes stale.

use std::ffi::OsString;

use spirelle_driver::args::usage_error;
use spirelle_driver::files;
use spirelle_ir::Report;

const BASH: &str = r#"_spirelle() {
  local word=${COMP_WORDS[COMP_CWORD]} command=("${COMP_WORDS[@]:1:COMP_CWORD > 1}")
  if ((COMP_CWORD == 1)) || [[ $word == -* ]]; then
    COMPREPLY=($(compgen -W "$("$1" "${command[@]}" --help 2>/dev/null | awk '/^  [^ ]/ { print $1 }')" -- "$word"))
  fi
}
complete -o default -F _spirelle spirelle
"#;

const FISH: &str = r#"function __spirelle_words
    set -l words (commandline -opc)
    spirelle $words[2] --help 2>/dev/null | string replace -rf '^  (\S+)(?: [A-Z][A-Z=\dx:]*(?= ))? +(.*)' '$1\t$2'
end
complete -c spirelle -a '(__spirelle_words)'
"#;

const POWERSHELL: &str = r#"Register-ArgumentCompleter -Native -CommandName spirelle -ScriptBlock {
    param($word, $line)
    $command = @($line.CommandElements | Select-Object -Skip 1 -First 1 | ForEach-Object { "$_" } | Where-Object { $_ -ne $word })
    if (-not $command -or $word -like '-*') {
        (spirelle @command --help) -match '^  \S' -replace '^  (\S+).*', '$1' -like "$word*"
    }
}
"#;

const ZSH: &str = r#"_spirelle() {
  local -a command=(${words[2,CURRENT > 2 ? 2 : 1]})
  if ((CURRENT == 2)) || [[ $PREFIX == -* ]]; then
    compadd -- $($words[1] $command --help 2>/dev/null | awk '/^  [^ ]/ { print $1 }')
  else
    _files
  fi
}
compdef _spirelle spirelle
"#;

/// Runs `spirelle completions` with these arguments, which follow the command's name.
pub fn completions(arguments: impl IntoIterator<Item = OsString>) -> Result<(), Report> {
    const USAGE: &str = "Usage: spirelle completions bash|fish|powershell|zsh\n";
    files::print(match &*arguments.into_iter().next().unwrap_or_default().to_string_lossy() {
        "bash" => BASH,
        "fish" => FISH,
        "powershell" => POWERSHELL,
        "zsh" => ZSH,
        "--help" | "-h" => USAGE,
        _ => return Err(usage_error(format!("name a shell\n\n{USAGE}"))),
    })
}
