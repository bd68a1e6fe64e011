//! A flatbuffer as JSON, by a schema that is read at run time.
//!
//! The schema may have enumerations, unions and tables, of integers, strings and vectors.

use std::collections::HashMap;
use std::io::{self, Write};

use crate::{Damaged, Field, Table, Vector};

/// How deep tables may nest.
const NESTING: usize = 64;

/// Why a flatbuffer could not be written as JSON.
#[derive(Debug, thiserror::Error)]
pub enum JsonError {
    /// The schema cannot be read, or lacks something.
    #[error("the schema {0}")]
    Schema(String),
    /// The data is not what the schema describes.
    #[error("the data does not fit the schema")]
    Mismatch(#[from] Damaged),
    /// The output failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

type Result<T = (), E = JsonError> = std::result::Result<T, E>;

enum Definition<'s> {
    /// Its integer type, and its cases. A union's cases are the names of tables.
    Cases { integer: &'s str, is_union: bool, cases: Vec<(&'s str, i128)> },
    /// The name and type of each field.
    Table(Vec<(&'s str, &'s str)>),
}

struct Schema<'s> {
    definitions: HashMap<&'s str, Definition<'s>>,
}

/// What stands before an attribute or a default value.
fn plain(text: &str) -> &str {
    text.split(['(', '=']).next().unwrap_or_default().trim()
}

fn definition<'s>(kind: &str, integer: &'s str, members: &'s str) -> Option<Definition<'s>> {
    let items = |separator| members.split(separator).map(str::trim).filter(|item| !item.is_empty());
    if kind == "table" {
        let field = |item: &'s str| item.split_once(':').map(|(name, ty)| (name.trim(), plain(ty)));
        return items(';').map(field).collect::<Option<_>>().map(Definition::Table);
    }
    let (is_union, mut cases) = (kind == "union", Vec::<(&str, i128)>::new());
    for item in items(',') {
        let next = cases.last().map_or(is_union.into(), |last| last.1.saturating_add(1));
        let value =
            item.split_once('=').map_or(Some(next), |(_, value)| value.trim().parse().ok())?;
        cases.push((plain(item), value));
    }
    (is_union || kind == "enum").then_some(Definition::Cases {
        integer: if is_union { "ubyte" } else { integer },
        is_union,
        cases,
    })
}

/// Writes `data`, a flatbuffer of the root type of `schema`, as `flatc --json --strict-json` does.
pub fn write_json(schema: &str, data: &[u8], out: &mut dyn Write) -> Result {
    let lines = schema.trim_start_matches('\u{FEFF}').lines();
    let text = Vec::from_iter(lines.filter_map(|line| line.split("//").next())).join("\n");
    let mut definitions = HashMap::new();
    for (head, members) in text.split('}').filter_map(|block| block.split_once('{')) {
        let head = plain(head.rsplit(';').next().unwrap_or_default());
        let mut words = head
            .split(|letter: char| letter == ':' || letter.is_whitespace())
            .filter(|word| !word.is_empty());
        let [kind, name, integer] = [(); 3].map(|()| words.next().unwrap_or_default());
        let read = definition(kind, integer, members);
        definitions.insert(
            name,
            read.ok_or_else(|| JsonError::Schema(format!("cannot be read at '{head}'")))?,
        );
    }
    let root = text.split_once("root_type").and_then(|(_, rest)| rest.split(';').next());
    let root = root.ok_or_else(|| JsonError::Schema("has no root_type".into()))?;
    Schema { definitions }.value(root.trim(), data, 0, 0, out)?;
    Ok(writeln!(out)?)
}

/// The size of an integer type, and whether it is signed.
fn integer_layout(ty: &str) -> Option<(usize, bool)> {
    let size = match ty.strip_prefix('u').unwrap_or(ty) {
        "bool" | "byte" | "int8" => 1,
        "short" | "int16" => 2,
        "int" | "int32" => 4,
        "long" | "int64" => 8,
        _ => return None,
    };
    Some((size, !ty.starts_with('u')))
}

fn integer(ty: &str, data: &[u8], at: usize) -> Result<i128> {
    let (size, is_signed) =
        integer_layout(ty).ok_or_else(|| JsonError::Schema(format!("has no type '{ty}'")))?;
    let bytes = data.get(at..at + size).ok_or(Damaged { at })?;
    let sign = -i128::from(is_signed && bytes[size - 1] >= 0x80);
    Ok(bytes.iter().rev().fold(sign, |value, &byte| value << 8 | i128::from(byte)))
}

impl Schema<'_> {
    fn value(&self, ty: &str, data: &[u8], at: usize, depth: usize, out: &mut dyn Write) -> Result {
        if let Some(item) = ty.strip_prefix('[').and_then(|ty| ty.strip_suffix(']')) {
            return self.vector(item.trim(), data, at, depth, out);
        }
        match self.definitions.get(ty) {
            _ if depth > NESTING => return Err(Damaged { at }.into()),
            Some(Definition::Table(fields)) => {
                self.table(fields, Table::read(data, at)?, depth, out)?
            }
            Some(Definition::Cases { integer: ty, cases, .. }) => {
                let value = integer(ty, data, at)?;
                match cases.iter().find(|case| case.1 == value) {
                    Some((name, _)) => write!(out, "{}", serde_json::json!(name))?,
                    None => write!(out, "{value}")?,
                }
            }
            None if ty == "string" => {
                let text = String::from_utf8_lossy(Vector::<u8>::read(data, at)?.bytes());
                write!(out, "{}", serde_json::json!(text))?;
            }
            None if ty == "bool" => write!(out, "{}", bool::read(data, at)?)?,
            None => write!(out, "{}", integer(ty, data, at)?)?,
        }
        Ok(())
    }

    fn vector(
        &self,
        item: &str,
        data: &[u8],
        at: usize,
        depth: usize,
        out: &mut dyn Write,
    ) -> Result {
        let stored = match self.definitions.get(item) {
            Some(Definition::Cases { integer, .. }) => integer,
            _ => item,
        };
        let (size, range) = (
            integer_layout(stored).map_or(4, |layout| layout.0),
            Vector::<u8>::read(data, at)?.range(),
        );
        write!(out, "[")?;
        for index in 0..range.len() {
            write!(out, "{}", if index > 0 { ", " } else { "" })?;
            self.value(
                item,
                data,
                range.start + index * size,
                depth + usize::from(item.starts_with('[')),
                out,
            )?;
        }
        Ok(write!(out, "]")?)
    }

    fn table(
        &self,
        fields: &[(&str, &str)],
        table: Table<'_>,
        depth: usize,
        out: &mut dyn Write,
    ) -> Result {
        let (mut places, mut separator) =
            ((0..=u16::MAX).map(|position| table.place(position)), "");
        let mut entry = |name: &str, ty: &str, at: usize, out: &mut dyn Write| {
            let separator = std::mem::replace(&mut separator, ",");
            write!(
                out,
                "{separator}\n{:indent$}{}: ",
                "",
                serde_json::json!(name),
                indent = 2 * depth + 2
            )?;
            self.value(ty, table.data, at, depth + 1, out)
        };
        write!(out, "{{")?;
        for &(name, ty) in fields {
            let place = places.next().flatten();
            let Some(Definition::Cases { is_union: true, cases, .. }) = self.definitions.get(ty)
            else {
                place.map_or(Ok(()), |at| entry(name, ty, at, out))?;
                continue;
            };
            if let (Some(tag_at), Some(at)) = (place, places.next().flatten()) {
                let tag = u8::read(table.data, tag_at)?.into();
                let (member, _) = cases.iter().find(|case| case.1 == tag).ok_or(Damaged { at })?;
                entry(&format!("{name}_type"), ty, tag_at, out)?;
                entry(name, member, at, out)?;
            }
        }
        Ok(write!(out, "\n{:indent$}}}", "", indent = 2 * depth)?)
    }
}
