//! A dialect's type or attribute: its table row and its typed view.

use super::values::Access;
use super::{Emitter, docs, field_list, option, put, row_name};
use crate::model::{Item, Kind};
use crate::names::identifier;
use crate::{Result, format};

impl Emitter {
    pub(super) fn parametric(&mut self, item: &Item<'_>, out: &mut String) -> Result<()> {
        let (record, name, row) = (item.record, &*item.record.name, row_name(item.record));
        let (sort, prefix, handle) =
            if record.is("TypeDef") { ("type", '!', "Type") } else { ("attr", '#', "Attr") };
        let docs = docs(&format!("{prefix}{}", item.full_name), record, "    ");
        put!(
            out,
            "\nir::parametric_view! {{\n{docs}    {sort} {name} = {row}\n}}\n\nimpl {name} {{"
        );
        if record.is("ShapedTypeDef") {
            shaped_view(&row, out);
        } else {
            view(item, sort, &row, out);
        }
        put!(
            out,
            "}}\n\nstatic {row}: defs::ParametricDef = defs::ParametricDef {{\n    name: {:?},",
            item.full_name
        );
        field_list(
            out,
            "params",
            item.of(Kind::Attr).map(|slot| self.attr_slot(slot)).collect::<Result<Vec<_>>>()?,
            true,
        );
        let syntax = match () {
            _ if record.is("ShapedTypeDef") => "Shaped".into(),
            _ if record.bit("hasCustomAssemblyFormat") => {
                format!(
                    "Custom{handle}(|p| {name}::parse(p).map(Into::into), |it, p| {name}(it).print(p))"
                )
            }
            _ => format!(
                "Format(&[{}])",
                format::compile(item, record.need_text("assemblyFormat")?)?.directives.join(", ")
            ),
        };
        put!(out, "    syntax: defs::ParametricSyntax::{syntax},");
        put!(out, "    alias: {},", option(record.text("alias").map(|alias| format!("{alias:?}"))));
        for each in ["type", "attr"] {
            let verify = (each == sort && record.bit("hasVerifier"))
                .then(|| format!("|it, ctx| {name}(it).verify(ctx)"));
            put!(out, "    verify_{each}: {},", option(verify));
        }
        field_list(out, "interfaces", self.interfaces(&item.traits)?, true);
        put!(out, "}};");
        Ok(())
    }
}

fn shaped_view(row: &str, out: &mut String) {
    put!(out, "    /// The type with this shape, if it has a rank, and these elements.");
    put!(
        out,
        "    pub fn get(ctx: &ir::Context, shape: Option<&[i64]>, element: ir::Type) -> Self {{"
    );
    put!(
        out,
        "        Self(ctx.shaped_type(ir::Container::Dialect(&{row}), shape, element))\n    }}"
    );
}

fn view(item: &Item<'_>, sort: &str, row: &str, out: &mut String) {
    let (mut parameters, mut values) = (String::new(), Vec::new());
    for slot in item.of(Kind::Attr) {
        let name = identifier(slot.name);
        let (ty, value) = Access::write(slot, "ctx", &name);
        parameters += &format!(", {name}: {ty}");
        values.push(value);
    }
    put!(out, "    /// The one with these parameters. They are not checked.");
    if values.len() > 6 {
        put!(out, "    #[allow(clippy::too_many_arguments)]");
    }
    put!(out, "    pub fn get(ctx: &ir::Context{parameters}) -> Self {{");
    put!(out, "        Self(ctx.dialect_{sort}(&{row}, &[{}]))\n    }}", values.join(", "));
    for (index, slot) in item.of(Kind::Attr).enumerate() {
        let stored = format!("self.0.as_dialect(ctx).and_then(|it| it.params[{index}])");
        let (ty, code) = Access::read(slot, "ctx", &format!("{row}.params[{index}]"), &stored);
        put!(out, "\n    /// The parameter `{}`.\n    #[inline]", slot.name);
        put!(
            out,
            "    pub fn {}(self, ctx: &ir::Context) -> {ty} {{\n        {code}\n    }}",
            identifier(slot.name)
        );
    }
}
