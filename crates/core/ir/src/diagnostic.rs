//! Errors as values, before their locations are looked up.

use crate::Loc;

/// The result of anything that can find fault with its input.
pub type Result<T = (), E = Diagnostic> = std::result::Result<T, E>;

/// How much a message matters.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Severity {
    /// The work cannot go on.
    Error,
    /// More about the error before it.
    Note,
}

/// One or more errors with their notes. [`Context::report`](crate::Context::report) turns it into
/// text.
#[derive(Clone, Debug)]
#[allow(clippy::box_collection, reason = "one pointer keeps every `Result` in a register")]
pub struct Diagnostic(pub(crate) Box<Vec<(Severity, Loc, String)>>);

impl Diagnostic {
    /// An error at `loc`.
    #[cold]
    pub fn error(loc: Loc, message: impl Into<String>) -> Self {
        Self(Box::new(vec![(Severity::Error, loc, message.into())]))
    }

    /// Adds a note to the last error. Its location may be [`Loc::UNKNOWN`].
    pub fn with_note(mut self, loc: Loc, message: impl Into<String>) -> Self {
        self.0.push((Severity::Note, loc, message.into()));
        self
    }

    /// All of `errors` as one, or `Ok` if there are none.
    pub fn join(errors: impl IntoIterator<Item = Self>) -> Result {
        let entries: Vec<_> = errors.into_iter().flat_map(|error| *error.0).collect();
        if entries.is_empty() { Ok(()) } else { Err(Self(Box::new(entries))) }
    }

    /// The location of the first error.
    pub fn loc(&self) -> Loc {
        self.0[0].1
    }

    /// The text of the first error.
    pub fn message(&self) -> &str {
        &self.0[0].2
    }
}

/// The end of a message about a mistyped name: `; did you mean 'x'?`, or nothing if none is near.
pub fn suggest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    let within = (typed.len() / 3).max(2);
    let comparable =
        candidates.into_iter().filter(|name| name.len().abs_diff(typed.len()) <= within);
    let scored = comparable.map(|name| (strsim::osa_distance(typed, name), name));
    match scored.min() {
        Some((distance, name)) if distance <= within => format!("; did you mean '{name}'?"),
        _ => String::new(),
    }
}

/// Returns an error at an operation unless a condition holds.
///
/// `ensure!(body, op, count == 2, "takes 2 operands, not {count}")`
#[macro_export]
macro_rules! ensure {
    ($body:expr, $op:expr, $condition:expr, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($body.error($op, format!($($message)+)));
        }
    };
}

/// Why a module could not be written in some format.
#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    /// The format cannot hold it.
    #[error("{}", .0.message())]
    Invalid(Diagnostic),
    /// The output failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

impl From<Diagnostic> for WriteError {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Invalid(diagnostic)
    }
}
