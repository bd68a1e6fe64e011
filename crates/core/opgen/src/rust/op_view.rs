//! The typed view of an operation: its accessors and its builder.

use super::values::Access;
use super::{docs, put, row_name};
use crate::model::{Item, Kind, Slot};
use crate::names::{identifier, snake};

pub fn emit(op: &Item<'_>, out: &mut String) {
    let (name, row) = (&*op.record.name, row_name(op.record));
    put!(
        out,
        "\nir::op_view! {{\n{}    {name} = {row}\n}}\n\nimpl {name} {{",
        docs(&op.full_name, op.record, "    ")
    );
    builder(op, &row, out);
    for kind in [Kind::Operand, Kind::Attr, Kind::Result, Kind::Successor, Kind::Region] {
        op.of(kind)
            .enumerate()
            .for_each(|(index, slot)| accessor(op, &row, (kind, index), slot, out));
    }
    put!(out, "}}");
}

fn accessor(
    op: &Item<'_>,
    row: &str,
    (kind, index): (Kind, usize),
    slot: Slot<'_>,
    out: &mut String,
) {
    let is_fixed = op.of(kind).take(index + 1).all(|slot| slot.arity() == "One");
    let word = format!("{kind:?}").to_lowercase();
    let group = |one: &str, many: &str, group: String| match slot.arity() {
        "One" => (one.to_owned(), format!("{group}.next().expect(\"the operation is verified\")")),
        "Optional" => (format!("Option<{one}>"), format!("{group}.next()")),
        _ => (many.to_owned(), group),
    };
    let (ty, code) = match kind {
        Kind::Attr => Access::read(
            slot,
            "body.ctx()",
            &format!("{row}.attrs[{index}]"),
            &format!("body.inherent(self.op(), {index})"),
        ),
        Kind::Operand | Kind::Result if is_fixed => {
            ("ir::Value".into(), format!("body.{word}(self.op(), {index})"))
        }
        Kind::Operand => group(
            "ir::Value",
            "ir::Operands<'_>",
            format!("body.operand_group(self.op(), {index})"),
        ),
        Kind::Result => {
            group("ir::Value", "ir::Results", format!("body.result_group(self.op(), {index})"))
        }
        Kind::Successor => group(
            "ir::Edge",
            "impl ExactSizeIterator<Item = ir::Edge> + Clone + use<>",
            format!("body.edge_group(self.op(), {index})"),
        ),
        // An isolated operation's regions are the roots of its own body.
        Kind::Region if op.has_flag("ISOLATED_FROM_ABOVE") => return,
        Kind::Region if is_fixed => {
            ("ir::Region".into(), format!("body.regions(self.op())[{index}]"))
        }
        Kind::Region => ("&[ir::Region]".into(), format!("&body.regions(self.op())[{index}..]")),
    };
    let word = if kind == Kind::Attr { "attribute" } else { &word };
    put!(out, "    /// The {word} `{}`.", slot.name);
    put!(
        out,
        "    #[inline] pub fn {}(self, body: &ir::Body) -> {ty} {{ {code} }}",
        identifier(slot.name)
    );
    if kind == Kind::Attr {
        let (ty, value) = Access::write(slot, "body.ctx()", "value");
        put!(out, "    /// Sets the attribute `{}`.", slot.name);
        put!(
            out,
            "    #[inline] pub fn set_{}(self, body: &mut ir::Body, value: {ty}) {{ body.set_inherent(self.op(), {index}, {value}); }}",
            snake(slot.name)
        );
    }
}

/// Its parameters are the operands and required attributes, the successors, and the result types
/// unless they follow from those.
fn builder(op: &Item<'_>, row: &str, out: &mut String) {
    let is_given =
        |id: &(Kind, usize)| op.slot(*id).arity() == "One" && op.slot(*id).presence() == "Required";
    let given: Vec<_> = op.ids(Kind::Operand).chain(op.ids(Kind::Attr)).filter(is_given).collect();
    let infers =
        op.ids(Kind::Result).all(|id| op.slot(id).arity() == "One" && op.follows(id, &given));
    let (mut parameters, mut statements) = (Vec::new(), Vec::new());
    for &(kind, slot) in &op.slots {
        let name = if matches!(slot.name, "builder" | "state") {
            format!("{}_", slot.name)
        } else {
            identifier(slot.name)
        };
        let several = |item: &str| match slot.arity() {
            "One" => (item.to_owned(), format!("[{name}]")),
            "Optional" => (format!("Option<{item}>"), name.clone()),
            _ => (format!("&[{item}]"), format!("{name}.iter().copied()")),
        };
        let (ty, statement) = match kind {
            Kind::Operand => {
                (several("ir::Value").0, format!("state.add_operands({});", several("").1))
            }
            Kind::Result if !infers => {
                (several("ir::Type").0, format!("state.result_types.extend({});", several("").1))
            }
            Kind::Attr if slot.presence() == "Required" => {
                let (ty, value) = Access::write(slot, "builder.ctx()", &name);
                (
                    ty,
                    format!(
                        "state.set_inherent({}, {value});",
                        op.find(slot.name).map_or(0, |(_, index)| index)
                    ),
                )
            }
            Kind::Successor if op.has_flag("BRANCH") => (
                several("(ir::Block, &[ir::Value])").0,
                format!("state.add_branches({});", several("").1),
            ),
            Kind::Successor => {
                (several("ir::Block").0, format!("state.add_blocks({});", several("").1))
            }
            _ => continue,
        };
        parameters.push(format!(", {name}: {ty}"));
        statements.push(statement);
    }
    if infers && op.of(Kind::Result).next().is_some() {
        statements.push("state.infer_result_types(builder);".into());
    }
    let allowance = if parameters.len() > 6 { " #[allow(clippy::too_many_arguments)]" } else { "" };
    put!(out, "    /// Makes one at the builder's position.\n    #[inline]{allowance}");
    put!(out, "    pub fn build(builder: &mut ir::Builder<'_>{}) -> Self {{", parameters.concat());
    put!(
        out,
        "        let {}state = builder.state(&{row});",
        if statements.is_empty() { "" } else { "mut " }
    );
    statements.iter().for_each(|statement| put!(out, "        {statement}"));
    put!(out, "        Self::wrap(builder.insert(state))\n    }}");
}
