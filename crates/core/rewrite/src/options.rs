//! The options of a pass, as written in `{a=1 b}`.

use std::str::FromStr;

use spirelle_ir::suggest;

use crate::PassDef;

/// The options given to one pass.
pub struct PassOptions<'a> {
    given: Vec<(&'a str, Option<&'a str>)>,
    /// Every pass that can be named, for an option that is itself a pipeline.
    pub registry: &'a [&'static PassDef],
}

/// Splits `text` wherever `is_separator` holds outside brackets and quotes.
pub(crate) fn split(text: &str, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = &str> {
    let (mut depth, mut quote) = (0_i32, None);
    let parts = text.split(move |letter: char| {
        match letter {
            _ if quote.is_some() => quote = quote.filter(|&open| open != letter),
            '"' | '\'' => quote = Some(letter),
            '(' | '{' => depth += 1,
            ')' | '}' => depth -= 1,
            _ => return depth == 0 && is_separator(letter),
        }
        false
    });
    parts.map(str::trim).filter(|part| !part.is_empty())
}

fn unwrapped(value: &str) -> &str {
    let inside = |(open, close)| value.strip_prefix(open)?.strip_suffix(close);
    [('"', '"'), ('\'', '\''), ('{', '}')].into_iter().find_map(inside).unwrap_or(value)
}

impl<'a> PassOptions<'a> {
    /// Reads the options of `pass` from `text`.
    pub fn parse(
        pass: &PassDef,
        text: &'a str,
        registry: &'a [&'static PassDef],
    ) -> Result<Self, String> {
        let pair = |option: &'a str| {
            option
                .split_once('=')
                .map_or((option, None), |(name, value)| (name, Some(unwrapped(value))))
        };
        let given: Vec<_> = split(text, char::is_whitespace).map(pair).collect();
        let known = || pass.options.iter().map(|(name, _)| *name);
        match given.iter().find(|(name, _)| !known().any(|it| it == *name)) {
            Some((name, _)) => {
                Err(format!("there is no option '{name}'{}", suggest(name, known())))
            }
            None => Ok(Self { given, registry }),
        }
    }

    /// The text of an option; `true` if it was given without one.
    pub fn text(&self, name: &str) -> Option<&'a str> {
        self.given
            .iter()
            .rev()
            .find(|(own, _)| *own == name)
            .map(|(_, value)| value.unwrap_or("true"))
    }

    /// The value of an option, or `default`.
    pub fn get<T: FromStr>(&self, name: &str, default: T) -> Result<T, String> {
        self.text(name).map_or(Ok(default), |text| {
            text.parse().map_err(|_| format!("'{text}' is not a value of the option '{name}'"))
        })
    }

    /// The value of an option that is on or off, or `default`.
    pub fn flag(&self, name: &str, default: bool) -> Result<bool, String> {
        match self.text(name) {
            Some("1" | "True" | "TRUE") => Ok(true),
            Some("0" | "False" | "FALSE") => Ok(false),
            _ => self.get(name, default),
        }
    }

    /// The items of an option that is a list with commas, which may be given several times.
    pub fn list(&self, name: &str) -> Vec<&'a str> {
        let values =
            self.given.iter().filter(|(own, _)| *own == name).filter_map(|(_, value)| *value);
        values.flat_map(|value| split(value, |letter| letter == ',')).map(unwrapped).collect()
    }
}
