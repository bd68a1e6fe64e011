//! Generates a dialect from its TableGen-like spec: table rows, typed views, builders, and a
//! reference page. The classes that a spec can use are in [`PRELUDE`].
//!
//! ```
//! let generated = spirelle_opgen::generate_from_text("toy.td", r#"
//!     def Toy : Dialect<"toy">;
//!     def Neg : Op<Toy, "neg", [Pure, SameOperandsAndResultType]> {
//!       let summary = "Flips the sign";
//!       let arguments = (ins F32:$input);
//!       let results = (outs F32:$output);
//!       let assemblyFormat = "$input attr-dict `:` type($input)";
//!     }
//! "#)?;
//! assert!(generated.single_file().contains("pub fn input("));
//! assert!(generated.reference.contains("### `toy.neg`"));
//! # Ok::<(), spirelle_opgen::Error>(())
//! ```

mod format;
mod markdown;
mod model;
pub mod names;
mod rust;
mod spec;

use std::path::{Path, PathBuf};

/// The classes and definitions that every spec starts with.
pub const PRELUDE: &str = include_str!("prelude.td");

/// A mistake in a spec.
#[derive(thiserror::Error)]
#[error("{file}:{line}: error: {message}")]
pub struct Error {
    /// The spec's file.
    pub file: String,
    /// The line, from 1; 0 if the file could not be read.
    pub line: usize,
    /// What is wrong.
    pub message: String,
}

/// Shows the text, so that a build script's `main` does.
impl std::fmt::Debug for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}

type Result<T> = std::result::Result<T, Error>;

/// All that is generated for one dialect.
pub struct Generated {
    /// The dialect's namespace.
    pub dialect: String,
    /// The reference page, in Markdown.
    pub reference: String,
    /// The files that were read.
    pub inputs: Vec<PathBuf>,
    root: String,
    /// A module for the operations of each spec file.
    parts: Vec<(String, String)>,
}

impl Generated {
    /// The Rust code as the files of a module's folder, by name.
    pub fn files(&self) -> Vec<(String, String)> {
        let header = "// Generated from the dialect's spec. Do not edit.\n\n";
        let declarations: String = self
            .parts
            .iter()
            .map(|(name, _)| format!("\nmod {name};\npub use {name}::*;\n"))
            .collect();
        let parts =
            self.parts.iter().map(|(name, code)| (format!("{name}.rs"), format!("{header}{code}")));
        parts.chain([("mod.rs".into(), format!("{header}{}{declarations}", self.root))]).collect()
    }

    /// The Rust code as the contents of one module.
    pub fn single_file(&self) -> String {
        let parts = self
            .parts
            .iter()
            .map(|(name, code)| format!("\nmod {name} {{\n{code}}}\npub use {name}::*;\n"));
        parts.fold(self.root.clone(), |all, part| all + &part)
    }
}

/// Generates the dialect in the spec at `path`.
pub fn generate(path: &Path) -> Result<Generated> {
    generate_from(spec::load(path, None)?)
}

/// Generates the dialect in `text`, as if that were the file `name`.
pub fn generate_from_text(name: &str, text: &str) -> Result<Generated> {
    generate_from(spec::load(Path::new(name), Some(text))?)
}

fn generate_from(spec: spec::Spec) -> Result<Generated> {
    let dialect = model::Dialect::new(&spec)?;
    let (root, parts) = rust::emit(&dialect)?;
    Ok(Generated {
        dialect: dialect.name.to_owned(),
        reference: markdown::emit(&dialect)?,
        inputs: spec.files.clone(),
        root,
        parts,
    })
}

/// For a build script: generates the spec at `path` into `$OUT_DIR`, where
/// `mod generated { include!(concat!(env!("OUT_DIR"), "/NAMESPACE.rs")); }` finds it.
pub fn build(path: impl AsRef<Path>) -> Result<()> {
    let generated = generate(path.as_ref())?;
    generated
        .inputs
        .iter()
        .for_each(|input| println!("cargo::rerun-if-changed={}", input.display()));
    let target = PathBuf::from(std::env::var_os("OUT_DIR").unwrap_or_default())
        .join(format!("{}.rs", generated.dialect));
    std::fs::write(&target, generated.single_file()).map_err(|error| Error {
        file: target.display().to_string(),
        line: 0,
        message: error.to_string(),
    })
}
