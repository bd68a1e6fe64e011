//! The Rust code of a dialect.

mod enums;
mod op_row;
mod op_view;
mod parametric;
mod values;

use std::collections::HashMap;
use std::path::Path;

use crate::Result;
use crate::markdown::prose;
use crate::model::{Dialect, SlotId};
use crate::names::{screaming, snake};
use crate::spec::Record;

/// Stands for the module around the generated one, whose path differs from file to file.
const HOOKS: &str = "\u{1}";

/// Appends a formatted line to a string.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        let line = format!($($format)*);
        $out.push_str(&line);
        $out.push('\n');
    }};
}
use put;

#[derive(Default)]
struct Emitter {
    /// The name of the static for each distinct constraint, by its initializer.
    constraint_names: HashMap<String, String>,
    constraints: String,
}

/// The root module, and the name and code of a module for each file that defines operations.
pub fn emit(dialect: &Dialect<'_>) -> Result<(String, Vec<(String, String)>)> {
    let mut emitter = Emitter::default();
    let mut root = String::from(
        "#[allow(unused_imports)]\nuse spirelle_ir::{self as ir, OpHandle as _, defs, defs::Directive as D};\n",
    );
    emitter.dialect(dialect, &mut root)?;
    dialect.enums.iter().try_for_each(|record| enums::emit(dialect.name, record, &mut root))?;
    dialect.parametrics.iter().try_for_each(|item| emitter.parametric(item, &mut root))?;
    let mut parts: Vec<(String, String)> = Vec::new();
    for op in &dialect.ops {
        let name = format!(
            "{}_ops",
            snake(
                &Path::new(&*op.record.place.file)
                    .file_stem()
                    .unwrap_or_default()
                    .to_string_lossy()
            )
        );
        let index = parts.iter().position(|part| part.0 == name).unwrap_or_else(|| {
            parts.push((name, "use super::*;\n".into()));
            parts.len() - 1
        });
        op_view::emit(op, &mut parts[index].1);
        emitter.op_row(op, &mut parts[index].1)?;
    }
    parts.iter_mut().for_each(|(_, code)| *code = code.replace(HOOKS, "super::super"));
    Ok((
        format!("{root}\n{}", emitter.constraints).replace(HOOKS, "super").trim_end().to_owned()
            + "\n",
        parts,
    ))
}

impl Emitter {
    fn dialect(&mut self, dialect: &Dialect<'_>, out: &mut String) -> Result<()> {
        let record = dialect.record;
        let mut ops: Vec<_> = dialect.ops.iter().collect();
        ops.sort_by_key(|op| &op.full_name);
        let parametrics = |class| {
            dialect
                .parametrics
                .iter()
                .map(|item| item.record)
                .filter(move |record| record.is(class))
        };
        put!(out, "\n/// The `{}` dialect, to give to a context.", dialect.name);
        put!(
            out,
            "pub static DIALECT: ir::DialectDef = ir::DialectDef {{\n    name: {:?},",
            dialect.name
        );
        field_list(out, "ops", ops.iter().map(|op| row_reference(op.record)), true);
        field_list(out, "types", parametrics("TypeDef").map(row_reference), true);
        field_list(out, "attrs", parametrics("AttrDef").map(row_reference), true);
        field_list(out, "enums", dialect.enums.iter().copied().map(row_reference), true);
        put!(out, "    materialize: {},", option(record.text("materializer").map(hook)));
        put!(out, "    verify_attr: {},", option(record.text("attrVerifier").map(hook)));
        field_list(
            out,
            "interfaces",
            self.interfaces(&record.records("interfaces", "Trait")?)?,
            true,
        );
        put!(out, "}};");
        Ok(())
    }
}

/// The name of the static that holds the table row of a definition.
fn row_name(record: &Record) -> String {
    let kind = [("Op", "OP"), ("Enum", "ENUM")]
        .into_iter()
        .find(|(class, _)| record.is(class))
        .map_or("DEF", |(_, kind)| kind);
    format!("{}_{kind}", screaming(&record.name))
}

fn row_reference(record: &Record) -> String {
    format!("&{}", row_name(record))
}

pub fn hook(path: &str) -> String {
    match path.strip_prefix("Self::") {
        Some(item) => item.into(),
        None if path.starts_with("::") || path.starts_with("crate::") => path.into(),
        None => format!("{HOOKS}::{path}"),
    }
}

/// A closure that calls a hook with the operation, as a view or not, and then `arguments`.
pub fn op_hook(path: &str, arguments: &str) -> String {
    format!("|op, {arguments}| {}(ir::OpHandle::wrap(op), {arguments})", hook(path))
}

pub fn slot_id((kind, index): SlotId) -> String {
    format!("defs::Slot::{kind:?}({index})")
}

fn option(value: Option<String>) -> String {
    value.map_or("None".into(), |value| format!("Some({value})"))
}

/// Writes `name: &[items],` with an item on each line. An empty list is left out unless `always`.
fn field_list(out: &mut String, name: &str, items: impl IntoIterator<Item = String>, always: bool) {
    match &Vec::from_iter(items)[..] {
        [] if !always => {}
        few @ ([] | [_]) => put!(out, "    {name}: &[{}],", few.concat()),
        many => put!(out, "    {name}: &[\n        {},\n    ],", many.join(",\n        ")),
    }
}

/// Doc comments for `record`, after its name in the IR.
fn docs(name: &str, record: &Record, indent: &str) -> String {
    let mut lines = prose(record);
    match lines.first_mut() {
        Some(first) if record.is("Op") => *first = format!("`{name}`: {first}"),
        // The summary of anything else is worded for error messages.
        Some(first) => *first = format!("`{name}`"),
        None => lines.push(format!("`{name}`")),
    }
    lines.iter().map(|line| format!("{indent}/// {line}").trim_end().to_owned() + "\n").collect()
}
