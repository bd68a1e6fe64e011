//! The top level of a file: operations, aliases and resources.

use std::ops::Range;
use std::sync::atomic::AtomicUsize;
use std::sync::{Mutex, OnceLock, PoisonError, RwLock};

use hashbrown::{DefaultHashBuilder, HashMap};

use super::skim::LongString;
use super::{ParsedOp, Parser};
use crate::context::Node;
use crate::{
    Attr, AttrKind, Body, Buffer, Context, Diagnostic, LocKind, Module, OpState, OpView,
    ResourceId, Result, Source, SourceId, Type, builtin,
};

/// How to read a file.
#[derive(Clone, Copy, Default)]
pub struct ParseOptions {
    /// Require exactly one top-level operation, rather than put them all in a `builtin.module`.
    pub no_implicit_module: bool,
}

type ByName<T> = HashMap<smallvec::SmallVec<[u8; 16]>, T>;

/// What all the parsers of one file share.
pub(super) struct File {
    pub ctx: Context,
    pub buffer: Buffer,
    pub source: SourceId,
    pub hasher: DefaultHashBuilder,
    /// By name with its prefix: where it is defined, and what it stands for.
    aliases: RwLock<ByName<(Range<usize>, Node)>>,
    /// Where each attribute alias is defined. Built when a location first refers forwards.
    alias_offsets: OnceLock<ByName<usize>>,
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
            hasher: DefaultHashBuilder::default(),
            aliases: RwLock::default(),
            alias_offsets: OnceLock::new(),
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

    fn alias(&self, name: &[u8]) -> Option<(Range<usize>, Node)> {
        self.aliases.read().unwrap_or_else(PoisonError::into_inner).get(name).cloned()
    }
}

/// Reads MLIR text, without verifying it.
pub fn file(ctx: &Context, source: Source, options: ParseOptions) -> Result<Module> {
    let start = LocKind::File { file: ctx.string(&source.name), start: (0, 0), end: (0, 0) };
    let file = File::new(ctx, source.into_text());
    let mut parser = Parser::new(&file, 0, 0);
    let mut body = parser.in_body(Body::new(ctx), Parser::top_level)?;
    let ops: Vec<_> = body.top_ops().take(2).collect();
    match ops[..] {
        [op] if options.no_implicit_module || body.is::<builtin::Module>(op) => {
            body.detach(op);
            Ok(Module { holder: body, op })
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
                OpState { inner: Some(Box::new(body)), ..OpState::new(builtin::Module::DEF, loc) },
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
                b'#' | b'!' => self.alias_definition().map(drop)?,
                _ if self.at("{-#") => self.metadata()?,
                _ => self.op(block, &mut parsed)?,
            }
        }
        self.check_blocks_defined()
    }

    fn alias_definition(&mut self) -> Result<Node> {
        let (start, prefix) = (self.at, self.peek());
        if self.prefixed_name(prefix, "an alias")?.contains(&b'.') {
            return Err(
                self.error_at(start, "a name with a '.' is a dialect's, and cannot be an alias")
            );
        }
        let name = &self.text[start..self.previous_end];
        if let Some((text, node)) = self.file.alias(name) {
            if text.start != start {
                let name = name.escape_ascii();
                return Err(self.error_at(start, format!("the alias '{name}' is defined twice")));
            }
            // A location has used it ahead of its definition.
            self.advance_to(text.end);
            return Ok(node);
        }
        self.expect("=")?;
        let node = match prefix {
            b'!' => Node::Type(self.ty()?),
            // Not through `attr`, which would make the printer look for locations used as values.
            _ if let Some(loc) = self.optional_loc()? => Node::Attr(loc),
            _ => Node::Attr(self.attr()?),
        };
        self.ctx()
            .check_extent(node)
            .map_err(|why| self.error_at(start, format!("this alias {why}")))?;
        let mut aliases = self.file.aliases.write().unwrap_or_else(PoisonError::into_inner);
        aliases.insert(name.into(), (start..self.previous_end, node));
        Ok(node)
    }

    fn undefined_alias(&self, start: usize, end: usize) -> Diagnostic {
        self.error_at(
            start,
            format!("the alias '{}' is not defined", self.text[start..end].escape_ascii()),
        )
    }

    /// What the alias between these offsets stands for. It must have been defined earlier.
    pub(super) fn alias(&self, start: usize, end: usize) -> Result<Node> {
        let known = self.file.alias(&self.text[start..end]).filter(|(text, _)| text.start < start);
        let (_, node) = known.ok_or_else(|| self.undefined_alias(start, end))?;
        self.ctx().note_survey(
            matches!(node, Node::Attr(attr) if matches!(self.ctx()[attr], AttrKind::Loc(_))),
        );
        Ok(node)
    }

    /// Reads an attribute in a location, where an alias may be one that is defined further on.
    pub(super) fn location_alias(&mut self) -> Result<Attr> {
        let (start, end) = (self.at, self.name_end(self.at + 1, b'-'));
        let name = &self.text[start..end];
        if name.contains(&b'.') || self.byte_at(end) == b'<' {
            return self.attr();
        }
        let node = match self.file.alias(name) {
            Some((_, node)) => node,
            None => {
                let offsets = self.file.alias_offsets.get_or_init(|| self.find_aliases());
                let offset = *offsets.get(name).ok_or_else(|| self.undefined_alias(start, end))?;
                self.nested(|p| {
                    p.lookahead(|p| {
                        p.advance_to(offset);
                        p.alias_definition()
                    })
                })?
            }
        };
        self.advance_to(end);
        let Node::Attr(attr) = node else { unreachable!("an alias's name includes its prefix") };
        Ok(attr)
    }

    fn find_aliases(&self) -> ByName<usize> {
        let mut offsets = HashMap::new();
        self.skim(0, *b"##", |at| {
            let end = self.name_end(at + 1, b'-');
            if self.byte_at(self.run_end(end, |byte| byte.is_ascii_whitespace())) == b'=' {
                offsets.entry(self.text[at..end].into()).or_insert(at);
            }
            None::<()>
        });
        offsets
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
