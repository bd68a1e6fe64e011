//! The table row of an operation.

use super::{Emitter, field_list, hook, op_hook, option, put, row_name, slot_id};
use crate::model::{Item, Kind, Slot};
use crate::names::screaming;
use crate::{Result, format};

impl Emitter {
    pub(super) fn op_row(&mut self, op: &Item<'_>, out: &mut String) -> Result<()> {
        put!(out, "\npub(super) static {}: ir::OpDef = ir::OpDef {{", row_name(op.record));
        flags(op, out);
        for (name, kind) in [
            ("operands", Kind::Operand),
            ("results", Kind::Result),
            ("attrs", Kind::Attr),
            ("regions", Kind::Region),
            ("successors", Kind::Successor),
        ] {
            field_list(
                out,
                name,
                op.of(kind).map(|slot| self.slot(kind, slot)).collect::<Result<Vec<_>>>()?,
                false,
            );
        }
        for (field, is_usual) in [("type_rules", false), ("usual_types", true)] {
            let rules = op.type_rules.iter().filter(|rule| rule.is_usual == is_usual).map(|rule| {
                format!(
                    "defs::TypeRule {{ from: {}, to: {}, derive: {} }}",
                    slot_id(rule.from),
                    slot_id(rule.to),
                    option(rule.derive.map(hook))
                )
            });
            field_list(out, field, rules, false);
        }
        field_list(
            out,
            "parents",
            op.traits.iter().flat_map(|each| each.texts("parents")).map(|name| format!("{name:?}")),
            false,
        );
        if let Some(terminator) = op.trait_texts("terminator").next() {
            put!(out, "    implicit_terminator: Some(&{}_OP),", screaming(terminator));
        }
        if let Some(dialect) = op.record.text("defaultDialect") {
            put!(out, "    default_dialect: {dialect:?},");
        }
        syntax(op, out)?;
        self.hooks(op, out)?;
        put!(out, "    ..ir::OpDef::new({:?}, &DIALECT)\n}};", op.full_name);
        Ok(())
    }

    fn slot(&mut self, kind: Kind, slot: Slot<'_>) -> Result<String> {
        let (table, detail) = match kind {
            Kind::Attr => return self.attr_slot(slot),
            Kind::Operand | Kind::Result => {
                ("Value", format!("constraint: {}", self.constraint(slot.constraint())?))
            }
            Kind::Region => (
                "Region",
                format!(
                    "blocks: ({}, {:#x})",
                    slot.record.int("minBlocks")?,
                    slot.record.int("maxBlocks")?
                ),
            ),
            Kind::Successor => {
                ("Successor", format!("counts_name: {:?}", slot.record.text("countsName")))
            }
        };
        Ok(format!(
            "defs::{table}Slot {{ name: {:?}, {detail}, arity: defs::Arity::{} }}",
            slot.name,
            slot.arity()
        ))
    }

    fn hooks(&mut self, op: &Item<'_>, out: &mut String) -> Result<()> {
        let record = op.record;
        let method = |bit: &str, name: &str| {
            record.bit(bit).then(|| format!("Self::{}::{name}", record.name))
        };
        for (field, from_trait, own) in [
            ("verifiers", "verifier", method("hasVerifier", "verify")),
            ("region_verifiers", "regionVerifier", method("hasRegionVerifier", "verify_regions")),
        ] {
            field_list(
                out,
                field,
                op.trait_texts(from_trait).chain(own.as_deref()).map(|path| op_hook(path, "scope")),
                false,
            );
        }
        for (field, named, own, arguments) in [
            ("fold", "folder", method("hasFolder", "fold"), "body, operands"),
            (
                "result_name",
                "resultName",
                method("hasResultName", "result_name"),
                "body, index, name",
            ),
        ] {
            if let Some(path) = own.as_deref().or(record.text(named)) {
                put!(out, "    {field}: Some({}),", op_hook(path, arguments));
            }
        }
        let mut interfaces = self.interfaces(&op.traits)?;
        let own = method("hasCanonicalizer", "canonicalize");
        let patterns: Vec<_> =
            record.texts("patterns").chain(own.as_deref()).map(|path| op_hook(path, "m")).collect();
        if !patterns.is_empty() {
            interfaces
                .push(format!("&::spirelle_rewrite::Canonicalizer(&[{}])", patterns.join(", ")));
        }
        field_list(out, "interfaces", interfaces, false);
        Ok(())
    }
}

fn flags(op: &Item<'_>, out: &mut String) {
    let passing = if op.has_flag("BRANCH") { op.of(Kind::Successor).count() } else { 0 };
    let varying = op.of(Kind::Operand).filter(|slot| slot.arity() != "One").count() + passing;
    let mut flags: Vec<&str> =
        op.trait_texts("flag").chain((varying > 1).then_some("OPERAND_SEGMENTS")).collect();
    flags.sort_unstable();
    flags.dedup();
    if let Some((first, rest)) = flags.split_first() {
        put!(
            out,
            "    traits: ir::Traits::{first}{},",
            String::from_iter(rest.iter().map(|flag| format!(".union(ir::Traits::{flag})")))
        );
    }
}

fn syntax(op: &Item<'_>, out: &mut String) -> Result<()> {
    let custom = op
        .record
        .bit("hasCustomAssemblyFormat")
        .then(|| format!("custom<Self::{}>", op.record.name));
    let Some(text) = custom.as_deref().or(op.record.text("assemblyFormat")) else { return Ok(()) };
    let format = format::compile(op, text)?;
    put!(out, "    format: Some(&[{}]),", format.directives.join(", "));
    field_list(
        out,
        "format_checks",
        op.trait_texts("formatCheck").map(|path| op_hook(path, "body")),
        false,
    );
    if format.attrs_shown != 0 {
        put!(out, "    attrs_in_format: {:#b},", format.attrs_shown);
    }
    Ok(())
}
