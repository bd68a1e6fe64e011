//! The reference page of a dialect.

use crate::Result;
use crate::model::{Dialect, Item, Kind};
use crate::spec::Record;

/// The summary and description of `record`, without the spec's indentation.
pub fn prose(record: &Record) -> Vec<String> {
    let summary = record.text("summary").filter(|text| !text.is_empty()).map(|text| {
        let first = text.chars().next().map_or(0, char::len_utf8);
        format!("{}{}.", text[..first].to_uppercase(), text[first..].trim_end_matches('.'))
    });
    let description =
        record.text("description").unwrap_or_default().trim_end().trim_start_matches('\n');
    let indent = description.len() - description.trim_start_matches(' ').len();
    let unindent =
        |line: &str| line[indent.min(line.len() - line.trim_start_matches(' ').len())..].to_owned();
    let gap = (summary.is_some() && !description.is_empty()).then(String::new);
    summary.into_iter().chain(gap).chain(description.lines().map(unindent)).collect()
}

pub fn emit(dialect: &Dialect<'_>) -> Result<String> {
    let mut page = format!(
        "# The `{}` dialect\n\n<!-- Generated from the dialect's spec. Do not edit. -->\n\n",
        dialect.name
    );
    page += &(prose(dialect.record).join("\n") + "\n");
    let is_type = |item: &&Item<'_>| item.record.is("TypeDef");
    let sections: [(_, _, Vec<_>); 3] = [
        ("Operations", "", dialect.ops.iter().collect()),
        ("Types", "!", dialect.parametrics.iter().filter(is_type).collect()),
        ("Attributes", "#", dialect.parametrics.iter().filter(|item| !is_type(item)).collect()),
    ];
    for (title, prefix, mut items) in sections.into_iter().filter(|(.., items)| !items.is_empty()) {
        page += &format!("\n## {title}\n");
        items.sort_by_key(|item| &item.full_name);
        page.extend(items.into_iter().map(|item| section(prefix, item)));
    }
    if !dialect.enums.is_empty() {
        page += "\n## Enumerations\n\n| Name | Cases |\n| --- | --- |\n";
    }
    for record in &dialect.enums {
        let cases = record.records("cases", "Case")?;
        let keywords: Vec<_> = cases.iter().filter_map(|case| case.text("keyword")).collect();
        page += &format!("| {} | `{}` |\n", record.name, keywords.join("`, `"));
    }
    Ok(page)
}

fn section(prefix: &str, item: &Item<'_>) -> String {
    let mut text =
        format!("\n### `{prefix}{}`\n\n{}\n", item.full_name, prose(item.record).join("\n"));
    if let Some(format) = item.record.text("assemblyFormat").filter(|format| !format.is_empty()) {
        text +=
            &format!("\n```text\n{}\n```\n", Vec::from_iter(format.split_whitespace()).join(" "));
    }
    if !item.slots.is_empty() {
        text += "\n| Name | Kind | Accepts |\n| --- | --- | --- |\n";
    }
    for (kind, slot) in &item.slots {
        let count = match (slot.arity(), slot.presence()) {
            ("One", "Required") => "",
            ("Variadic", _) => "variadic ",
            _ => "optional ",
        };
        let kind = if *kind == Kind::Attr {
            "attribute".into()
        } else {
            format!("{kind:?}").to_lowercase()
        };
        text += &format!(
            "| `{}` | {count}{kind} | {} |\n",
            slot.name,
            slot.record.text("summary").unwrap_or_default().replace('<', "\\<")
        );
    }
    let traits: Vec<&str> =
        item.traits.iter().map(|each| &*each.name).filter(|name| !name.is_empty()).collect();
    if !traits.is_empty() {
        text += &format!("\nTraits: {}.\n", traits.join(", "));
    }
    text
}
