//! The top level of a file: operations and resources.

use std::sync::atomic::AtomicUsize;
use std::sync::{Mutex, PoisonError, RwLock};

use hashbrown::HashMap;

use super::aliases::Aliases;
use super::skim::LongString;
use super::{ParsedOp, Parser};
use crate::{
    Attr, AttrKind, Body, Buffer, Context, Diagnostic, LocKind, Module, Neighbourly, OpState,
    OpView, ResourceId, Result, Source, SourceId, Type, builtin,
};

/// How to read a file.
#[derive(Clone, Copy, Default)]
pub struct ParseOptions {
    /// Require exactly one top-level operation, rather than put them all in a `builtin.module`.
    pub no_implicit_module: bool,
}

/// What all the parsers of one file share.
pub(super) struct File {
    pub ctx: Context,
    pub buffer: Buffer,
    pub source: SourceId,
    pub hasher: Neighbourly,
    pub aliases: RwLock<Aliases>,
    resources: Mutex<HashMap<Attr, ResourceId>>,
    pub distinct: Mutex<HashMap<u64, Attr>>,
    pub wide_element_bytes: AtomicUsize,
    pub long_strings: Mutex<HashMap<usize, LongString>>,
}

impl File {
    fn new(ctx: &Context, source: Source) -> Self {
        Self {
            ctx: ctx.clone(),
            buffer: source.buffer.clone(),
            source: ctx.add_text_source(source),
            hasher: Neighbourly::default(),
            aliases: RwLock::default(),
            resources: Mutex::default(),
            distinct: Mutex::default(),
            wide_element_bytes: AtomicUsize::new(0),
            long_strings: Mutex::default(),
        }
    }

    pub fn resource(&self, name: Attr) -> ResourceId {
        let mut known = self.resources.lock().unwrap_or_else(PoisonError::into_inner);
        *known
            .entry(name)
            .or_insert_with(|| self.ctx.add_resource(name.as_str(&self.ctx).unwrap_or_default()))
    }
}

/// Reads MLIR text, without verifying it.
pub fn file(ctx: &Context, source: Source, options: ParseOptions) -> Result<Module> {
    let start = LocKind::File { file: ctx.string(&source.name), start: (0, 0), end: (0, 0) };
    let file = File::new(ctx, source.into_text());
    let mut parser = Parser::new(&file, 0, 0);
    let mut body = parser.in_body(Body::new(ctx).into(), Parser::top_level)?;
    let ops: Vec<_> = body.top_ops().take(2).collect();
    match ops[..] {
        [op] if options.no_implicit_module || body.is::<builtin::Module>(op) => {
            body.detach(op);
            Ok(Module { holder: *body, op })
        }
        _ if options.no_implicit_module => {
            let loc = ops.last().map_or(parser.loc_at(0), |&op| body.loc(op));
            Err(Diagnostic::error(
                loc,
                "with no implicit module, a file holds exactly one top-level operation",
            ))
        }
        _ => {
            let loc = parser.loc_at(0).with_stated(ctx.intern_attr(AttrKind::Loc(start)));
            Ok(Module::from_state(
                ctx,
                OpState { inner: Some(body), ..OpState::new(builtin::Module::DEF, loc) },
            ))
        }
    }
}

fn whole<T>(
    ctx: &Context,
    text: &str,
    read: impl FnOnce(&mut Parser<'_>) -> Result<T>,
) -> Result<T> {
    let file = File::new(ctx, Source::new("<text>", text));
    let mut parser = Parser::new(&file, 0, 0);
    let value = read(&mut parser)?;
    if parser.is_at_end() { Ok(value) } else { Err(parser.expected("nothing more")) }
}

/// Reads a text that is one type.
pub fn ty(ctx: &Context, text: &str) -> Result<Type> {
    whole(ctx, text, |parser| parser.ty())
}

/// Reads a text that is one attribute.
pub fn attr(ctx: &Context, text: &str) -> Result<Attr> {
    whole(ctx, text, |parser| parser.attr())
}

impl Parser<'_> {
    fn top_level(&mut self) -> Result {
        let root = self.frame.body.add_root();
        let (block, mut parsed) = (self.frame.body.add_block(root), ParsedOp::default());
        while !self.is_at_end() {
            match self.peek() {
                b'#' | b'!' => self.alias_definition()?,
                _ if self.at("{-#") => self.metadata()?,
                _ => self.op(block, &mut parsed)?,
            }
        }
        self.check_blocks_defined()
    }

    /// Reads `{-# dialect_resources: { builtin: { name: "0x..." } } #-}`.
    fn metadata(&mut self) -> Result {
        self.list("{-#", "#-}", |p| {
            let (start, section) = (p.at, p.keyword()?);
            if !matches!(section, "dialect_resources" | "external_resources") {
                return Err(p.error_at(
                    start,
                    format!("'{section}' is not a section of a file's metadata"),
                ));
            }
            p.expect(":")?;
            p.list("{", "}", |p| {
                let owner = p.peek_keyword().ok_or_else(|| p.error("expected an owner's name"))?;
                p.expect(owner)?;
                p.expect(":")?;
                p.list("{", "}", |p| {
                    if section == "dialect_resources" && owner != "builtin" {
                        return Err(p.error(format!("the dialect '{owner}' has no resources")));
                    }
                    let name = p.keyword_or_string()?;
                    p.expect(":")?;
                    // External resources are settings of the tool that wrote the file.
                    if section == "external_resources" {
                        p.attr().map(drop)
                    } else {
                        p.resource_contents(name)
                    }
                })
            })
        })
    }

    fn resource_contents(&mut self, name: Attr) -> Result {
        let (start, blob) = (self.at, self.hex_string()?);
        let head = blob.slice(0..blob.len().min(4));
        let stated = head.bytes().first_chunk().map(|&bytes| u32::from_le_bytes(bytes));
        let stated = stated.ok_or_else(|| {
            self.error_at(start, "a resource starts with four bytes of alignment")
        })?;
        let alignment =
            crate::Resource::alignment(stated).map_err(|why| self.error_at(start, why))?;
        let contents = &self.ctx().resource(self.file.resource(name)).contents;
        contents
            .set((alignment, blob.slice(4..blob.len())))
            .map_err(|_| self.error_at(start, "this resource is defined twice"))
    }
}
