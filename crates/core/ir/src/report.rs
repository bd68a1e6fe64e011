//! Errors with their locations looked up, ready to show.

use std::fmt;

use crate::input::Place;
use crate::{Context, Diagnostic, Loc, LocKind, Severity};

/// How many bytes of a long line are shown on each side of the error.
const EXCERPT_REACH: usize = 100;
const LONGEST_MESSAGE: usize = 2000;

/// Errors and their notes, sorted by position. It needs no context, so it can outlive one.
#[derive(Clone, thiserror::Error)]
#[error("{}", messages.iter().map(Message::to_string).collect::<Vec<_>>().join("\n"))]
pub struct Report {
    /// Each error, followed by its notes.
    pub messages: Vec<Message>,
}

/// Shows the text, so that `unwrap` and `fn main() -> Result` do.
impl fmt::Debug for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// One error or note.
#[derive(Clone, Debug)]
pub struct Message {
    /// Whether it is an error or a note.
    pub severity: Severity,
    /// The input's name.
    pub file: Option<String>,
    /// The line and column in a text, counted from 1.
    pub line_column: Option<(usize, usize)>,
    /// The place in a binary, such as `operator 3`, and the name that the input gives it.
    pub item: Option<String>,
    /// What is wrong.
    pub text: String,
    /// The source line, and under it a caret.
    pub excerpt: Option<String>,
}

impl Message {
    fn new(severity: Severity, mut text: String) -> Self {
        if text.len() > LONGEST_MESSAGE {
            text.replace_range(text.floor_char_boundary(LONGEST_MESSAGE).., "...");
        }
        Self { severity, file: None, line_column: None, item: None, text, excerpt: None }
    }
}

impl Report {
    /// An error about a whole file, or about nothing in particular.
    pub fn general(file: Option<&str>, text: impl Into<String>) -> Self {
        let message = Message::new(Severity::Error, text.into());
        Self { messages: vec![Message { file: file.map(str::to_owned), ..message }] }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.line_column) {
            (Some(file), Some((line, column))) => write!(f, "{file}:{line}:{column}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, _) => {}
        }
        f.write_str(if self.severity == Severity::Error { "error: " } else { "note: " })?;
        if let Some(item) = &self.item {
            write!(f, "{item}: ")?;
        }
        f.write_str(&self.text)?;
        self.excerpt.iter().try_for_each(|excerpt| write!(f, "\n{excerpt}"))
    }
}

fn excerpt(line: &[u8], column: usize) -> String {
    let line = line.trim_ascii_end();
    let at = (column - 1).min(line.len());
    let (start, end) = (at.saturating_sub(EXCERPT_REACH), line.len().min(at + EXCERPT_REACH));
    let show = |bytes: &[u8]| String::from_utf8_lossy(bytes).replace(char::is_control, " ");
    let dots = |is_cut: bool| if is_cut { "..." } else { "" };
    let before = format!("{}{}", dots(start > 0), show(&line[start..at]));
    let indent = " ".repeat(before.chars().count());
    format!("{before}{}{}\n{indent}^", show(&line[at..end]), dots(end < line.len()))
}

impl Context {
    /// Looks up the locations of `diagnostic`.
    pub fn report(&self, diagnostic: Diagnostic) -> Report {
        let mut errors: Vec<_> =
            diagnostic.0.chunk_by(|_, next| next.0 == Severity::Note).collect();
        errors.sort_by_key(|entries| entries[0].1.position);
        let resolve = |(severity, loc, text): &(Severity, Loc, String)| {
            self.locate(*loc, Message::new(*severity, text.clone()))
        };
        Report { messages: errors.into_iter().flatten().map(resolve).collect() }
    }

    fn locate(&self, loc: Loc, mut message: Message) -> Message {
        message.item = loc.name(self).map(|name| format!("{name:?}"));
        match loc.place(self) {
            Some(Place::Text { file, line, column, text }) => {
                message.file = Some(file.to_string());
                message.line_column = Some((line, column));
                message.excerpt = Some(excerpt(&text, column));
            }
            Some(Place::Item { file, unit: "", .. }) => message.file = Some(file.to_string()),
            Some(Place::Item { file, unit, index }) => {
                message.file = Some(file.to_string());
                let name = message.item.map(|name| format!(" ({name})")).unwrap_or_default();
                message.item = Some(format!("{unit} {index}{name}"));
            }
            None => {
                let stated = loc.find(self, |kind| match kind {
                    LocKind::File { file, start, .. } => Some((file.as_str(self)?, *start)),
                    _ => None,
                });
                message.file = stated.map(|(file, _)| file.to_owned());
                message.line_column =
                    stated.map(|(_, (line, column))| (line as usize, column as usize));
            }
        }
        message
    }
}
