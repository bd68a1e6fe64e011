//! Reading: first the tables at the top of a file, then the operations, which decode each type and
//! attribute when it is first needed.

mod affine;
mod attrs;
mod cursor;
mod early;
mod entries;
mod ops;
mod properties;
mod quant;
mod types;

use spirelle_ir::{Buffer, Context, Diagnostic, Module, Resource, ResourceId, Source};

use crate::codes::{self, section, version};
use cursor::{Cursor, Result};
use entries::Entries;

/// The latest version of the builtin and func dialects that is understood. Others have none.
const LATEST_DIALECT_VERSION: u64 = 1;

/// Reads a file of bytecode, without verifying it.
pub fn read(ctx: &Context, source: Source) -> spirelle_ir::Result<Module> {
    let module =
        File::new(ctx, &source.buffer).and_then(|file| ops::top_level(&file, &source.name));
    module.map_err(|fault| Diagnostic::error(ctx.whole_file(&source.name), fault))
}

/// The sections of a file, with the small ones read.
struct File<'f> {
    ctx: &'f Context,
    buffer: &'f Buffer,
    version: u64,
    /// Whether it departs from the format as [`early`] says.
    is_early: bool,
    sections: [Option<Cursor<'f>>; section::COUNT],
    strings: Vec<&'f [u8]>,
    dialects: Vec<&'f str>,
    /// Each operation's dialect and name, and whether its writer knew it.
    op_names: Vec<(&'f str, &'f str, bool)>,
    resources: Vec<ResourceId>,
    properties: Vec<Cursor<'f>>,
}

impl<'f> File<'f> {
    fn new(ctx: &'f Context, buffer: &'f Buffer) -> Result<Self> {
        let mut c = Cursor::new(buffer);
        if c.part(codes::MAGIC.len() as u64)?.rest() != codes::MAGIC {
            return Err("this is not MLIR bytecode".into());
        }
        let (version, producer) = (c.number()?, c.terminated()?);
        if version > version::LATEST {
            return Err(format!(
                "this is bytecode of version {version}, from '{}'; versions up to {} are read",
                producer.escape_ascii(),
                version::LATEST
            ));
        }
        let mut sections = [None; section::COUNT];
        while !c.is_at_end() {
            let (id, contents) = c.section()?;
            match sections.get_mut(usize::from(id)) {
                Some(slot @ None) => *slot = Some(contents),
                _ => return Err(contents.damaged("a section is unknown or repeated")),
            }
        }
        let mut file = Self {
            ctx,
            buffer,
            version,
            is_early: producer == early::PRODUCER,
            sections,
            strings: Vec::new(),
            dialects: Vec::new(),
            op_names: Vec::new(),
            resources: Vec::new(),
            properties: Vec::new(),
        };
        file.read_strings()?;
        file.read_dialects()?;
        if let Ok(sizes) = file.section(section::RESOURCE_SIZES) {
            file.read_resources(sizes)?;
        }
        if version >= version::PROPERTIES {
            file.properties = file.section(section::PROPERTIES)?.list(Cursor::sized_part)?;
        }
        Ok(file)
    }

    fn section(&self, id: u8) -> Result<Cursor<'f>> {
        let missing = || format!("the bytecode is cut short or damaged: it lacks section {id}");
        self.sections[usize::from(id)].ok_or_else(missing)
    }

    fn name(&self, c: &Cursor<'f>, index: u64) -> Result<&'f str> {
        c.text(c.look_up(&self.strings, index)?)
    }

    fn read_strings(&mut self) -> Result {
        let mut c = self.section(section::STRINGS)?;
        for size in c.list(Cursor::number)?.into_iter().rev() {
            let with_zero = c.part(size)?.rest();
            self.strings.push(&with_zero[..with_zero.len().saturating_sub(1)]);
        }
        c.expect_end()
    }

    fn read_dialects(&mut self) -> Result {
        let mut c = self.section(section::DIALECTS)?;
        self.dialects = c.list(|c| {
            let (name, has_version) =
                c.flagged_if(self.version >= version::DIALECT_VERSIONS, false)?;
            let name = self.name(c, name)?;
            if has_version
                && let mut version = c.section()?.1
                && self.ctx.dialect(name).is_some()
            {
                let latest =
                    if matches!(name, "builtin" | "func") { LATEST_DIALECT_VERSION } else { 0 };
                if version.number()? > latest {
                    return Err(format!(
                        "the bytecode has a newer version of the '{name}' dialect than is known; \
                         save the file as text"
                    ));
                }
            }
            Ok(name)
        })?;
        if self.version >= version::OPTIONAL_ARGUMENT_LOCATIONS {
            let _total = c.number()?;
        }
        while !c.is_at_end() {
            let dialect = *c.pick(&self.dialects)?;
            for _ in 0..c.count()? {
                let (name, was_known) = c.flagged_if(self.version >= version::PROPERTIES, false)?;
                self.op_names.push((dialect, self.name(&c, name)?, was_known));
            }
        }
        Ok(())
    }

    fn read_resources(&mut self, mut c: Cursor<'f>) -> Result {
        let mut data = self.section(section::RESOURCES)?;
        // These come first. They are settings of the tool that wrote the file, and are dropped.
        let mut external_groups = c.number()?;
        while !c.is_at_end() {
            let (_owner, is_external) = (c.number()?, external_groups > 0);
            external_groups -= u64::from(is_external);
            for _ in 0..c.count()? {
                let (name, mut value, kind) = (c.number()?, data.part(c.number()?)?, c.byte()?);
                if is_external {
                    continue;
                }
                let id = self.ctx.add_resource(self.name(&c, name)?);
                self.resources.push(id);
                if kind == codes::BLOB_RESOURCE && !value.is_at_end() {
                    let (alignment, size) = (Resource::alignment(value.small()?)?, value.number()?);
                    value.skip_padding(alignment)?;
                    let bytes = self.buffer.slice(value.part(size)?.range());
                    bytes.note_progress(bytes.len());
                    self.ctx.resource(id).contents.get_or_init(|| (alignment, bytes.into()));
                }
            }
        }
        Ok(())
    }
}
