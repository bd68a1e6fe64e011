//! Keeps the generated code and reference pages in step with the specs.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::Result;

pub fn run(arguments: &[String]) -> Result {
    let (checks, only): (Vec<_>, Vec<_>) =
        arguments.iter().partition(|argument| *argument == "--check");
    let mut dialects =
        vec![("builtin".to_owned(), PathBuf::from("crates/core/ir"), "src/builtin/generated")];
    for folder in entries(Path::new("crates/dialects")) {
        dialects.push((
            folder.file_name().unwrap_or_default().to_string_lossy().into(),
            folder,
            "src/generated",
        ));
    }
    let mut stale = Vec::new();
    for (name, folder, module) in
        dialects.iter().filter(|(name, ..)| only.is_empty() || only.contains(&name))
    {
        let generated = spirelle_opgen::generate(&folder.join(format!("spec/{name}.td")))?;
        let module = folder.join(module);
        // Whatever is in the module's folder and is not generated again has to go.
        let mut wanted: BTreeMap<_, _> = entries(&module).map(|path| (path, None)).collect();
        wanted.extend(
            generated.files().into_iter().map(|(file, code)| (module.join(file), Some(code))),
        );
        wanted.insert(format!("docs/dialects/{name}.md").into(), Some(generated.reference));
        stale.extend(
            wanted
                .into_iter()
                .filter(|(path, contents)| fs::read_to_string(path).ok() != *contents),
        );
    }
    if !checks.is_empty() && !stale.is_empty() {
        let paths: Vec<_> = stale.iter().map(|(path, _)| path.display().to_string()).collect();
        return Err(
            format!("out of date; run `cargo xtask codegen`:\n  {}", paths.join("\n  ")).into()
        );
    }
    for (path, contents) in stale {
        fs::create_dir_all(path.parent().unwrap_or(Path::new(".")))?;
        contents.map_or_else(|| fs::remove_file(&path), |contents| fs::write(&path, contents))?;
    }
    Ok(())
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
