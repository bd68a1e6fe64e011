//! Where an operation came from.

use crate::context::Node;
use crate::input::Place;
use crate::{Attr, AttrKind, Context};

/// A position in an input, the location that the input states with `loc(...)`, or both.
/// Errors point at the position; the printer prefers what was stated.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
pub struct Loc {
    pub(crate) position: u32,
    pub(crate) stated: Option<Attr>,
}

/// What a location attribute is. Nested locations are attributes of this kind.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub enum LocKind {
    /// `unknown`
    Unknown,
    /// `"file":1:2 to 3:4`
    File {
        /// The file's name, a string.
        file: Attr,
        /// The first line and column.
        start: (u32, u32),
        /// The last line and column.
        end: (u32, u32),
    },
    /// `"name"(child)`: a string and a location.
    Name(Attr, Attr),
    /// `callsite(callee at caller)`
    CallSite(Attr, Attr),
    /// `fused<metadata>[locations]`
    Fused(Option<Attr>, Box<[Attr]>),
    /// A position too large to be held in a [`Loc`].
    Position(u64),
}

impl LocKind {
    pub(crate) fn visit_children(&self, visit: &mut dyn FnMut(Node)) {
        match self {
            Self::Unknown | Self::File { .. } | Self::Position(_) => {}
            Self::Name(_, child) => visit(Node::Attr(*child)),
            Self::CallSite(callee, caller) => {
                [callee, caller].iter().for_each(|&&loc| visit(Node::Attr(loc)))
            }
            Self::Fused(metadata, locs) => {
                metadata.iter().chain(locs).for_each(|&attr| visit(Node::Attr(attr)))
            }
        }
    }
}

impl Loc {
    /// No location at all.
    pub const UNKNOWN: Self = Self { position: 0, stated: None };

    /// The same position, with the location attribute `stated`.
    pub fn with_stated(self, stated: Attr) -> Self {
        Self { stated: Some(stated), ..self }
    }

    /// The location attribute that the input stated, if any.
    pub fn stated_in(self, ctx: &Context) -> Option<Attr> {
        self.stated.or_else(|| ctx.item_loc(self.position.into()))
    }

    /// The name in a stated location, such as the name of a model's tensor.
    pub fn name(self, ctx: &Context) -> Option<&str> {
        self.find(
            ctx,
            |kind| if let LocKind::Name(name, _) = kind { name.as_str(ctx) } else { None },
        )
    }

    /// The first thing that `pick` finds in the stated location, outermost first.
    pub(crate) fn find<'c, T>(
        self,
        ctx: &'c Context,
        pick: impl Fn(&'c LocKind) -> Option<T>,
    ) -> Option<T> {
        let mut pending = Vec::from_iter(self.stated_in(ctx));
        let mut seen = hashbrown::HashSet::new();
        while let Some(attr) = pending.pop() {
            let (AttrKind::Loc(kind), true) = (&ctx[attr], seen.insert(attr)) else { continue };
            if let Some(found) = pick(kind) {
                return Some(found);
            }
            match kind {
                LocKind::Name(_, inner) | LocKind::CallSite(inner, _) => pending.push(*inner),
                LocKind::Fused(_, locs) => pending.extend(locs.iter().rev()),
                _ => {}
            }
        }
        None
    }

    pub(crate) fn place(self, ctx: &Context) -> Option<Place> {
        ctx.place(self.position(ctx)?)
    }

    fn position(self, ctx: &Context) -> Option<u64> {
        let far = || {
            self.find(ctx, |kind| if let LocKind::Position(at) = kind { Some(*at) } else { None })
        };
        if self.position == 0 { far() } else { Some(self.position.into()) }
    }

    /// This location as an attribute: what was stated, else the file, line and column.
    pub fn to_attr(self, ctx: &Context) -> Attr {
        self.stated_or_implied(ctx).unwrap_or_else(|kind| ctx.intern_attr(AttrKind::Loc(kind)))
    }

    /// Like [`Loc::to_attr`], but a file, line and column that only the position implies are not
    /// made an attribute.
    pub fn stated_or_implied(self, ctx: &Context) -> Result<Attr, LocKind> {
        if let Some(stated) = self.stated_in(ctx)
            && !matches!(ctx[stated], AttrKind::Loc(LocKind::Position(_)))
        {
            return Ok(stated);
        }
        match self.position(ctx).and_then(|at| ctx.file_line_column(at)) {
            Some((file, start)) => Err(LocKind::File { file, start, end: start }),
            None => Ok(Attr::UNKNOWN_LOC),
        }
    }
}

impl Context {
    /// A stated location with no position.
    pub fn loc(&self, kind: LocKind) -> Loc {
        Loc::UNKNOWN.with_stated(self.intern_attr(AttrKind::Loc(kind)))
    }

    /// The location attribute `"name"`.
    pub fn name_loc(&self, name: &str) -> Attr {
        self.intern_attr(AttrKind::Loc(LocKind::Name(self.string(name), Attr::UNKNOWN_LOC)))
    }

    /// Joins location attributes, dropping unknown and repeated ones and flattening like ones.
    pub fn fused_loc(&self, metadata: Option<Attr>, locs: &[Attr]) -> Attr {
        let mut seen = hashbrown::HashSet::new();
        let flattened = locs.iter().flat_map(|loc| match &self[*loc] {
            AttrKind::Loc(LocKind::Fused(inner, parts)) if *inner == metadata => &parts[..],
            _ if *loc == Attr::UNKNOWN_LOC => &[],
            _ => std::slice::from_ref(loc),
        });
        let mut parts: Vec<Attr> = flattened.copied().filter(|&loc| seen.insert(loc)).collect();
        if parts.is_empty() {
            parts.push(Attr::UNKNOWN_LOC);
        }
        match (&parts[..], metadata) {
            (&[only], None) => only,
            _ => self.intern_attr(AttrKind::Loc(LocKind::Fused(metadata, parts.into()))),
        }
    }
}
