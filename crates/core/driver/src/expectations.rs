//! `--verify-diagnostics`: comparing messages with the `expected-error` comments of the input.

use regex_lite::Regex;
use spirelle_ir::{Message, Report, Severity, Source};

struct Expectation {
    /// The line of the comment.
    written_at: usize,
    kind: String,
    /// The line that the message must name; none if it must have no location.
    line: Option<usize>,
    text: String,
    pattern: Option<Regex>,
}

impl Expectation {
    fn matches(&self, message: &Message) -> bool {
        self.kind == kind(message)
            && self.line == message.line_column.map(|(line, _)| line)
            && self.pattern.as_ref().is_some_and(|pattern| pattern.is_match(&message.text))
    }
}

fn kind(message: &Message) -> &'static str {
    if message.severity == Severity::Error { "error" } else { "note" }
}

/// With `-re`, the parts of the text in double braces are regular expressions.
fn pattern(text: &str, has_regexes: bool) -> Option<Regex> {
    let (mut pattern, mut rest) = (String::new(), text);
    while let Some((plain, after)) = rest.split_once("{{").filter(|_| has_regexes) {
        let (regex, after) = after.split_once("}}")?;
        pattern += &format!("{}(?:{regex})", regex_lite::escape(plain));
        rest = after;
    }
    Regex::new(&(pattern + &regex_lite::escape(rest))).ok()
}

fn expectations(source: &Source) -> Vec<Expectation> {
    let comment = r"expected-(error|note|remark|warning)(-re)? *(?:@(\S+?))? *\{\{(.*)\}\}\s*$";
    let comment = Regex::new(comment).expect("the pattern is valid");
    let text = String::from_utf8_lossy(&source.buffer);
    let found = Vec::from_iter(text.lines().map(|line| comment.captures(line)));
    let is_code = |index: &usize| found[*index].is_none();
    let expectation = |(index, parts): (usize, &Option<regex_lite::Captures<'_>>)| {
        let parts = parts.as_ref()?;
        let target = match parts.get(3).map_or("+0", |place| place.as_str()) {
            "above" => (0..index).rfind(is_code),
            "below" => (index..found.len()).find(is_code),
            offset => offset.parse().ok().and_then(|offset| index.checked_add_signed(offset)),
        };
        Some(Expectation {
            written_at: index + source.first_line,
            kind: parts[1].into(),
            line: target.map(|index| index + source.first_line),
            text: parts[4].into(),
            pattern: pattern(&parts[4], parts.get(2).is_some()),
        })
    };
    found.iter().enumerate().filter_map(expectation).collect()
}

/// An error for each message that `source` does not expect, and for each that it expects in vain.
pub fn mismatches(source: &Source, messages: Vec<Message>) -> Vec<Message> {
    let (mut unmet, mut errors) = (expectations(source), Vec::new());
    for message in messages {
        match unmet.iter().position(|expectation| expectation.matches(&message)) {
            Some(index) => drop(unmet.remove(index)),
            None => {
                let text = format!("no comment expects this {}: {}", kind(&message), message.text);
                errors.push(Message { severity: Severity::Error, text, ..message });
            }
        }
    }
    for Expectation { written_at, kind, text, .. } in unmet {
        let report = Report::general(Some(&source.name), format!("no {kind} says \"{text}\""));
        let place = |message| Message { line_column: Some((written_at, 1)), ..message };
        errors.extend(report.messages.into_iter().map(place));
    }
    errors
}
