//! The spec language: a subset of TableGen, read into records.

mod eval;
mod lex;
mod syntax;

use std::path::PathBuf;
use std::rc::Rc;

pub use eval::load;

use crate::{Error, Result};

/// The named records of a spec, in order.
pub struct Spec {
    pub defs: Vec<Rc<Record>>,
    pub files: Vec<PathBuf>,
}

#[derive(Clone)]
pub struct Place {
    pub file: Rc<str>,
    pub line: usize,
}

impl Place {
    pub fn error(&self, message: impl Into<String>) -> Error {
        Error { file: self.file.to_string(), line: self.line, message: message.into() }
    }
}

#[derive(Clone)]
pub enum Value {
    Unset,
    Bit(bool),
    Int(i64),
    Text(Rc<str>),
    List(Rc<[Value]>),
    /// The arguments of `(operator value:$name, ...)`.
    Dag(Rc<[(Value, Rc<str>)]>),
    Record(Rc<Record>),
}

#[derive(Clone)]
pub struct Field {
    pub name: Rc<str>,
    pub value: Value,
    /// Where it was last set, or the record's place if that was in the prelude.
    pub place: Place,
}

#[derive(Clone)]
pub struct Record {
    /// Empty if it is anonymous.
    pub name: Rc<str>,
    pub classes: Vec<Rc<str>>,
    pub fields: Vec<Field>,
    pub place: Place,
}

impl Record {
    pub fn is(&self, class: &str) -> bool {
        self.classes.iter().any(|own| &**own == class)
    }

    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| &*field.name == name)
    }

    /// The value of a field, which is `Unset` if there is no such field.
    pub fn get(&self, name: &str) -> &Value {
        self.field(name).map_or(&Value::Unset, |field| &field.value)
    }

    pub fn error_in(&self, field: &str, message: impl Into<String>) -> Error {
        self.field(field).map_or(&self.place, |field| &field.place).error(message)
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        if let Value::Text(text) = self.get(name) { Some(text) } else { None }
    }

    pub fn need_text(&self, name: &str) -> Result<&str> {
        self.text(name).ok_or_else(|| self.error_in(name, format!("'{name}' must be a string")))
    }

    pub fn int(&self, name: &str) -> Result<i64> {
        if let Value::Int(value) = self.get(name) {
            Ok(*value)
        } else {
            Err(self.error_in(name, format!("'{name}' must be an integer")))
        }
    }

    pub fn bit(&self, name: &str) -> bool {
        self.get(name).is_true()
    }

    pub fn record(&self, name: &str) -> Option<&Record> {
        if let Value::Record(record) = self.get(name) { Some(record) } else { None }
    }

    pub fn list(&self, name: &str) -> &[Value] {
        if let Value::List(items) = self.get(name) { items } else { &[] }
    }

    pub fn texts(&self, name: &str) -> impl Iterator<Item = &str> {
        self.list(name)
            .iter()
            .filter_map(|item| if let Value::Text(text) = item { Some(&**text) } else { None })
    }

    /// The items of a list, which must all be of `class`.
    pub fn records(&self, name: &str, class: &str) -> Result<Vec<&Record>> {
        self.list(name).iter().map(|item| self.expect_class(name, item, &[class])).collect()
    }

    /// The names and records of a dag, which must each be of one of `classes`.
    pub fn named_records(&self, name: &str, classes: &[&str]) -> Result<Vec<(&str, &Record)>> {
        let Value::Dag(arguments) = self.get(name) else {
            return Err(self.error_in(name, format!("'{name}' must be a dag")));
        };
        arguments
            .iter()
            .map(|(value, label)| Ok((&**label, self.expect_class(name, value, classes)?)))
            .collect()
    }

    fn expect_class<'v>(
        &self,
        field: &str,
        value: &'v Value,
        classes: &[&str],
    ) -> Result<&'v Record> {
        match value {
            Value::Record(record) if classes.iter().any(|class| record.is(class)) => Ok(record),
            _ => Err(self.error_in(
                field,
                format!("each item of '{field}' must be a {}", classes.join(" or ")),
            )),
        }
    }
}

impl Value {
    pub fn is_true(&self) -> bool {
        matches!(self, Self::Bit(true) | Self::Int(1..))
    }
}
