//! Reading a grammar file.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::Value;

use crate::Result;

pub struct Grammar(Value);

pub fn text<'a>(item: &'a Value, key: &str) -> &'a str {
    item[key].as_str().unwrap_or_default()
}

pub fn list<'a>(item: &'a Value, key: &str) -> &'a [Value] {
    item[key].as_array().map_or(&[], Vec::as_slice)
}

pub fn texts<'a>(item: &'a Value, key: &str) -> Vec<&'a str> {
    list(item, key).iter().filter_map(Value::as_str).collect()
}

/// The number of an enumerant, which for a flag is hex text.
pub fn number(enumerant: &Value) -> u64 {
    let hex = || u64::from_str_radix(text(enumerant, "value").trim_start_matches("0x"), 16).ok();
    enumerant["value"].as_u64().or_else(hex).unwrap_or_default()
}

/// The first and last versions that have an instruction or enumerant, such as `V1_3`.
pub fn versions(item: &Value) -> [Option<String>; 2] {
    let unstated = if list(item, "extensions").is_empty() { "1.0" } else { "None" };
    [item["version"].as_str().unwrap_or(unstated), item["lastVersion"].as_str().unwrap_or("None")]
        .map(|version| (version != "None").then(|| format!("V{}", version.replace('.', "_"))))
}

/// Whether every module may use an instruction or enumerant.
pub fn needs_nothing(item: &Value) -> bool {
    versions(item) == [Some("V1_0".into()), None] && list(item, "capabilities").is_empty()
}

impl Grammar {
    pub fn read(path: &Path) -> Result<Self> {
        let text = std::fs::read_to_string(path)
            .map_err(|error| format!("cannot read {}: {error}", path.display()))?;
        Ok(Self(serde_json::from_str(&text)?))
    }

    pub fn instructions(&self) -> &[Value] {
        list(&self.0, "instructions")
    }

    pub fn enums(&self) -> impl Iterator<Item = &Value> {
        list(&self.0, "operand_kinds")
            .iter()
            .filter(|kind| text(kind, "category").ends_with("Enum"))
    }

    pub fn find_enum(&self, name: &str) -> Option<&Value> {
        self.enums().find(|kind| text(kind, "kind") == name)
    }

    /// Every extension that it mentions.
    pub fn extensions(&self) -> BTreeSet<String> {
        let enumerants = self.enums().flat_map(|kind| list(kind, "enumerants"));
        let items = self.instructions().iter().chain(enumerants);
        items.flat_map(|item| texts(item, "extensions")).map(Into::into).collect()
    }
}
