//! Command lines in LLVM's style, where a long flag takes one dash or two.

use std::ffi::OsString;
use std::str::FromStr;

use spirelle_ir::{Report, suggest};

/// A flag that a command accepts.
#[derive(Clone, Copy)]
pub struct Flag {
    /// Its name, without dashes.
    pub name: &'static str,
    /// What its value is called in the help. If empty, a value can only be attached with `=`.
    pub value: &'static str,
    /// What it does.
    pub help: &'static str,
}

impl Flag {
    /// A flag that needs no value.
    pub const fn switch(name: &'static str, help: &'static str) -> Self {
        Self { name, value: "", help }
    }

    /// A flag with a value, after `=` or as the next argument.
    pub const fn with_value(name: &'static str, value: &'static str, help: &'static str) -> Self {
        Self { name, value, help }
    }
}

/// A parsed command line.
pub struct Args {
    /// Each flag in order, with its value.
    pub flags: Vec<(&'static str, Option<OsString>)>,
    /// The arguments that are not flags.
    pub positional: Vec<OsString>,
}

/// An error in the command line.
pub fn usage_error(message: impl Into<String>) -> Report {
    Report::general(None, message)
}

/// Answers `--version`.
pub fn print_version() -> Result<(), Report> {
    crate::files::print(concat!("spirelle ", env!("CARGO_PKG_VERSION"), "\n"))
}

impl Args {
    /// Reads `arguments`. For `--help` or `--version` it prints the answer, and returns `None`.
    pub fn parse(
        usage: &str,
        known: &[Flag],
        arguments: impl IntoIterator<Item = OsString>,
    ) -> Result<Option<Self>, Report> {
        let (mut args, mut arguments) =
            (Self { flags: Vec::new(), positional: Vec::new() }, arguments.into_iter());
        while let Some(argument) = arguments.next() {
            let Some(text) = argument
                .to_str()
                .and_then(|text| text.strip_prefix('-'))
                .filter(|text| !text.is_empty())
            else {
                args.positional.push(argument);
                continue;
            };
            let text = text.strip_prefix('-').unwrap_or(text);
            let (name, attached) = text
                .split_once('=')
                .map_or((text, None), |(name, value)| (name, Some(value.into())));
            match known.iter().find(|flag| flag.name == name) {
                Some(flag) if attached.is_some() || flag.value.is_empty() => {
                    args.flags.push((flag.name, attached))
                }
                Some(flag) => {
                    let value = arguments.next().ok_or_else(|| {
                        usage_error(format!("--{name} needs a value, {}", flag.value))
                    })?;
                    args.flags.push((flag.name, Some(value)));
                }
                None if text.is_empty() => args.positional.extend(arguments.by_ref()),
                None if matches!(name, "h" | "help") => {
                    return crate::files::print(&help(usage, known)).map(|()| None);
                }
                None if name == "version" => return print_version().map(|()| None),
                None => {
                    return Err(usage_error(format!(
                        "there is no flag '{name}'{}",
                        suggest(name, known.iter().map(|flag| flag.name))
                    )));
                }
            }
        }
        Ok(Some(args))
    }

    /// Every value given for a flag.
    pub fn values<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a OsString> {
        self.flags
            .iter()
            .filter(move |(own, _)| *own == name)
            .filter_map(|(_, value)| value.as_ref())
    }

    /// The last value given for a flag, converted.
    pub fn get<T: FromStr>(&self, name: &str) -> Result<Option<T>, Report> {
        let convert = |value: &OsString| {
            let parsed = value.to_str().and_then(|text| text.parse().ok());
            parsed.ok_or_else(|| {
                usage_error(format!("'{}' is not a value for --{name}", value.display()))
            })
        };
        self.values(name).last().map(convert).transpose()
    }

    /// Whether a switch is on: given, and not with `=0`, or `=false` in any case.
    pub fn has(&self, name: &str) -> bool {
        let last = self.flags.iter().rfind(|(own, _)| *own == name);
        last.is_some_and(|(_, value)| {
            value.as_ref().is_none_or(|value| !value.eq_ignore_ascii_case("false") && value != "0")
        })
    }
}

fn help(usage: &str, flags: &[Flag]) -> String {
    let line = |Flag { name, value, help }: &Flag| {
        format!(
            "  {:<44} {help}\n",
            format!("{}{name} {value}", if name.len() == 1 { "-" } else { "--" })
        )
    };
    format!("{usage}\n\nFlags take one dash or two.\n{}", String::from_iter(flags.iter().map(line)))
}
