//! Checks that dependencies point one way: ir, rewrite, dialects, conversions and formats, spirelle.
//! Also checks that each of these crates has the metadata and the licences for a release.

use std::path::Path;

use serde_json::Value;

use crate::{Result, cargo};

/// Each layer's folder under `crates`, its height, and whether its crates may use each other.
const LAYERS: &[(&str, u8, bool)] = &[
    ("core/opgen", 0, false),
    ("core/ir", 0, false),
    ("core/rewrite", 1, false),
    ("core", 2, false),
    ("dialects", 3, false),
    ("conversions", 4, true),
    ("formats", 4, true),
    ("spirelle", 5, false),
];

fn may_depend(user: &Path, used: &Path) -> bool {
    let layer = |folder: &Path| LAYERS.iter().find(|(prefix, ..)| folder.starts_with(prefix));
    layer(user)
        .zip(layer(used))
        .is_some_and(|(user, used)| used.1 < user.1 || (user == used && user.2))
}

pub fn run(_: &[String]) -> Result {
    let output = cargo().args(["metadata", "--no-deps", "--format-version=1"]).output()?;
    let metadata: Value = serde_json::from_slice(&output.stdout)?;
    let crates = Path::new(metadata["workspace_root"].as_str().ok_or("no root")?).join("crates");
    let folder =
        |path: &Value| Some(Path::new(path.as_str()?).strip_prefix(&crates).ok()?.to_owned());
    let mut faults = Vec::new();
    for package in metadata["packages"].as_array().ok_or("no packages")? {
        let Some(user) = folder(&package["manifest_path"]) else { continue };
        for field in ["description", "license", "rust_version"] {
            if package[field].is_null() {
                faults.push(format!("{} has no {field}", package["name"]));
            }
        }
        for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
            if !crates.join(user.with_file_name(licence)).is_file() {
                faults.push(format!("{} has no link to {licence}", package["name"]));
            }
        }
        for dependency in package["dependencies"].as_array().into_iter().flatten() {
            let used = folder(&dependency["path"]).filter(|_| dependency["kind"] != "dev");
            if used.is_some_and(|used| !may_depend(&user, &used)) {
                faults.push(format!("{} may not use {}", package["name"], dependency["name"]));
            }
        }
    }
    if faults.is_empty() { Ok(()) } else { Err(faults.join("\n").into()) }
}

#[test]
fn dependencies_point_down() {
    let allows = |user: &str, used: &str| may_depend(user.as_ref(), used.as_ref());
    assert!(allows("dialects/cf", "core/rewrite"));
    assert!(allows("conversions/cf-to-spirv", "conversions/func-to-spirv"));
    assert!(!allows("dialects/cf", "dialects/arith"));
    assert!(!allows("core/ir", "core/rewrite"));
    assert!(!allows("formats/vgf", "conversions/tosa-to-spirv"));
}
