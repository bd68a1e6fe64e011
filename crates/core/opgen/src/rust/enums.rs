//! An enumeration: its table row, its Rust type and its codec.

use super::{field_list, option, put, row_name};
use crate::Result;
use crate::names::{camel, screaming};
use crate::spec::Record;

struct Case<'s> {
    keyword: &'s str,
    name: &'s str,
    value: u32,
}

pub fn emit(dialect: &str, record: &Record, out: &mut String) -> Result<()> {
    let (name, row, separator) = (&*record.name, row_name(record), record.text("separator"));
    let mut cases = Vec::new();
    for case in record.records("cases", "Case")? {
        let value = case
            .int("value")?
            .try_into()
            .map_err(|_| case.place.error("a case's value must fit in 32 bits"))?;
        let keyword = case.need_text("keyword")?;
        cases.push(Case { keyword, name: case.text("name").unwrap_or(keyword), value });
    }
    let attr_name = format!("{dialect}.{}", record.need_text("mnemonic")?);
    let storage = match record.need_text("storage")? {
        style @ ("bracketed" | "spaced") => format!("{}({attr_name:?})", camel(style)),
        width @ ("i32" | "i64") => format!("Int(ir::Type::{})", screaming(width)),
        _ => {
            return Err(record
                .error_in("storage", "storage is \"bracketed\", \"spaced\", \"i32\" or \"i64\""));
        }
    };
    let ty = record.text("rustType").unwrap_or(name);
    match (record.text("rustType"), separator) {
        (Some(_), _) => {}
        (None, Some(_)) => flags(name, &attr_name, &cases, out),
        (None, None) => plain(name, &attr_name, &cases, out),
    }
    let (from, to) =
        if separator.is_some() { ("from_bits", "it.bits()") } else { ("from_u32", "it as u32") };
    put!(out, "\nir::enum_codec! {{\n    /// Converts between [`{ty}`] and its attribute.");
    put!(out, "    {name}Attr({ty}) = {row}, {ty}::{from}, |it: {ty}| {to}\n}}");
    put!(out, "\nstatic {row}: defs::EnumDef = defs::EnumDef {{\n    name: {name:?},");
    field_list(
        out,
        "cases",
        cases.iter().map(|case| format!("({:?}, {})", case.keyword, case.value)),
        true,
    );
    put!(out, "    separator: {},", option(separator.map(|separator| format!("{separator:?}"))));
    put!(out, "    storage: defs::EnumStorage::{storage},\n}};");
    Ok(())
}

fn flags(name: &str, attr_name: &str, cases: &[Case<'_>], out: &mut String) {
    put!(out, "\ndefs::bitflags! {{\n    /// The flags of `{attr_name}`.");
    put!(
        out,
        "    #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]\n    pub struct {name}: u32 {{"
    );
    for Case { keyword, name, value } in cases {
        put!(out, "        /// `{keyword}`\n        const {} = {value:#x};", screaming(name));
    }
    put!(out, "    }}\n}}");
}

fn plain(name: &str, attr_name: &str, cases: &[Case<'_>], out: &mut String) {
    // A later case with the same value is only another spelling.
    let cases = cases
        .iter()
        .enumerate()
        .filter(|(index, case)| cases[..*index].iter().all(|other| other.value != case.value));
    put!(
        out,
        "\n/// The cases of `{attr_name}`.\n#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]\n#[repr(u32)]\npub enum {name} {{"
    );
    for (_, Case { keyword, name, value }) in cases.clone() {
        put!(out, "    /// `{keyword}`\n    {} = {value},", camel(name));
    }
    put!(
        out,
        "}}\n\nimpl {name} {{\n    /// The case with this value.\n    pub fn from_u32(value: u32) -> Option<Self> {{\n        match value {{"
    );
    for (_, Case { name, value, .. }) in cases {
        put!(out, "            {value} => Some(Self::{}),", camel(name));
    }
    put!(out, "            _ => None,\n        }}\n    }}\n}}");
}
