//! What all the IR of one compilation shares.

use std::any::Any;
use std::ops::Index;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, RwLock};

use crate::intern::{Extent, Interner};
use crate::{Attr, AttrKind, Blob, DialectDef, OpDef, Resource, Type, TypeKind, builtin, input};

/// The dialects, and the interned types and attributes. A clone is the same context.
///
/// Index it to look inside a handle: `ctx[ty]` is a [`TypeKind`], `ctx[attr]` an [`AttrKind`].
#[derive(Clone)]
pub struct Context(pub(crate) Arc<Shared>);

pub(crate) struct Shared {
    options: ContextBuilder,
    types: Interner<TypeKind>,
    pub attrs: Interner<AttrKind>,
    pub sources: RwLock<Vec<input::Entry>>,
    pub resources: boxcar::Vec<Resource>,
    pub distinct_count: AtomicU32,
    /// Whether anything exists that the printer has to find before it starts.
    needs_survey: AtomicBool,
}

/// Chooses the dialects and options of a [`Context`].
#[derive(Clone)]
pub struct ContextBuilder {
    dialects: Vec<&'static DialectDef>,
    allow_unregistered: bool,
    allow_foreign_attrs: bool,
    threaded: bool,
}

impl ContextBuilder {
    /// Adds dialects. The builtin dialect is always there.
    pub fn dialects(mut self, dialects: &[&'static DialectDef]) -> Self {
        for &dialect in dialects {
            if !self.dialects.contains(&dialect) {
                self.dialects.push(dialect);
            }
        }
        self
    }

    /// Whether operations, types and attributes of other dialects are carried along or refused.
    pub fn allow_unregistered(mut self, allow: bool) -> Self {
        self.allow_unregistered = allow;
        self
    }

    /// Carries along attributes and types of other dialects, even if their operations are refused.
    pub fn allow_foreign_attrs(mut self, allow: bool) -> Self {
        self.allow_foreign_attrs = allow;
        self
    }

    /// Whether large jobs use several threads, which is the default. Results are the same.
    pub fn threaded(mut self, threaded: bool) -> Self {
        self.threaded = threaded;
        self
    }

    /// Makes the context.
    pub fn build(self) -> Context {
        let ctx = Context(Arc::new(Shared {
            options: self,
            types: Interner::default(),
            attrs: Interner::default(),
            sources: RwLock::default(),
            resources: boxcar::Vec::new(),
            distinct_count: AtomicU32::new(0),
            needs_survey: AtomicBool::new(false),
        }));
        Type::intern_constants(&ctx);
        Attr::intern_constants(&ctx);
        ctx
    }
}

impl Context {
    /// A context with the given dialects and default options.
    pub fn new(dialects: &[&'static DialectDef]) -> Self {
        Self::builder().dialects(dialects).build()
    }

    /// Starts a context with only the builtin dialect.
    pub fn builder() -> ContextBuilder {
        ContextBuilder {
            dialects: vec![&builtin::DIALECT],
            allow_unregistered: false,
            allow_foreign_attrs: false,
            threaded: true,
        }
    }

    /// The dialects, builtin first.
    pub fn dialects(&self) -> &[&'static DialectDef] {
        &self.0.options.dialects
    }

    /// The dialect with this namespace.
    pub fn dialect(&self, name: &str) -> Option<&'static DialectDef> {
        self.dialects().iter().copied().find(|dialect| dialect.name == name)
    }

    /// The operation with this full name, such as `arith.addi`.
    pub fn op_def(&self, name: &str) -> Option<&'static OpDef> {
        self.dialect(name.split_once('.')?.0)?.op(name)
    }

    /// The first implementation of the interface `T` among the dialects. It is how one dialect
    /// uses another's operations without depending on it.
    pub fn provider<T: Any>(&self) -> Option<&'static T> {
        self.dialects().iter().find_map(|dialect| dialect.interface())
    }

    /// See [`ContextBuilder::allow_unregistered`].
    pub fn allows_unregistered(&self) -> bool {
        self.0.options.allow_unregistered
    }

    /// See [`ContextBuilder::allow_foreign_attrs`].
    pub fn allows_foreign_attrs(&self) -> bool {
        self.0.options.allow_foreign_attrs || self.allows_unregistered()
    }

    /// See [`ContextBuilder::threaded`].
    pub fn is_threaded(&self) -> bool {
        self.0.options.threaded
    }

    /// The one type of this kind.
    pub fn intern_type(&self, kind: TypeKind) -> Type {
        Type::from_index(self.0.types.intern(kind, TypeKind::eq, |kind| {
            let mut extent = Extent::LEAF;
            kind.visit_children(&mut |child| extent.include(self.extent(child)));
            self.note_survey(kind.has_alias());
            (kind, extent)
        }))
    }

    /// The one attribute of this kind. Prefer the named constructors, which normalize values.
    pub fn intern_attr(&self, kind: AttrKind) -> Attr {
        match &kind {
            AttrKind::String(text) => self.string(text),
            AttrKind::Dense(ty, blob) if blob.is_sampled() => self.intern_large(*ty, blob),
            _ => Attr::from_index(self.0.attrs.intern(kind, AttrKind::eq, |it| self.new_attr(it))),
        }
    }

    #[inline]
    fn new_attr(&self, kind: AttrKind) -> (AttrKind, Extent) {
        let mut extent = Extent::LEAF;
        kind.visit_children(&mut |child| extent.include(self.extent(child)));
        self.note_survey(kind.needs_survey());
        (kind, extent)
    }

    /// Weights are hashed by a few samples, so that they need not be read. Only the first with
    /// those samples is filed under them: others, as mostly zero ones are, go by all their bytes.
    #[inline(never)]
    fn intern_large(&self, ty: Type, blob: &Blob) -> Attr {
        let (kind, attrs, mut is_new) = (AttrKind::Dense(ty, blob.clone()), &self.0.attrs, false);
        let is_alike = |known: &AttrKind, _: &AttrKind| match known {
            AttrKind::Dense(own, other) => *own == ty && blob.has_samples_of(other),
            _ => false,
        };
        let first = Attr::from_index(attrs.intern(kind.clone(), is_alike, |kind| {
            is_new = true;
            self.new_attr(kind)
        }));
        if is_new || self[first] == kind {
            return first;
        }
        let make = |_| self.new_attr(kind.clone());
        Attr::from_index(attrs.intern(blob, |known, _| *known == kind, make))
    }

    /// A string attribute. Names are these too.
    pub fn string(&self, text: &str) -> Attr {
        Attr::from_index(self.0.attrs.intern(
            text,
            |kind, text| matches!(kind, AttrKind::String(other) if **other == **text),
            |text| (AttrKind::String(text.into()), Extent::LEAF),
        ))
    }

    /// Says what is wrong if `attr`, which was read from input, nests too deep or would be too
    /// large with its shared parts written out.
    pub fn check_expansion(&self, attr: Attr) -> Result<(), String> {
        self.check_extent(Node::Attr(attr)).map_err(|why| format!("an attribute or type {why}"))
    }

    pub(crate) fn check_extent(&self, node: Node) -> Result<(), String> {
        let (extent, depth, size) =
            (self.extent(node), crate::limits::NESTING, crate::limits::EXPANSION);
        if extent.depth as usize > depth || extent.nodes > size {
            return Err(format!("expands past the limit of {depth} levels or {size} parts"));
        }
        Ok(())
    }

    pub(crate) fn extent(&self, node: Node) -> Extent {
        match node {
            Node::Type(ty) => self.0.types.get(ty.index()).1,
            Node::Attr(attr) => self.0.attrs.get(attr.index()).1,
        }
    }

    pub(crate) fn note_survey(&self, needed: bool) {
        if needed {
            self.0.needs_survey.store(true, Ordering::Relaxed);
        }
    }

    pub(crate) fn needs_survey(&self) -> bool {
        self.0.needs_survey.load(Ordering::Relaxed)
    }
}

/// A type or an attribute.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Node {
    Type(Type),
    Attr(Attr),
}

impl Index<Type> for Context {
    type Output = TypeKind;

    #[inline]
    fn index(&self, ty: Type) -> &TypeKind {
        &self.0.types.get(ty.index()).0
    }
}

impl Index<Attr> for Context {
    type Output = AttrKind;

    #[inline]
    fn index(&self, attr: Attr) -> &AttrKind {
        &self.0.attrs.get(attr.index()).0
    }
}

/// Declares a handle to an interned value, and the constants that every context starts with.
macro_rules! interned_handle {
    ($(#[$doc:meta])* $name:ident, $intern:ident, { $($(#[$each:meta])* $constant:ident = $kind:expr,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        pub struct $name(std::num::NonZeroU32);

        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Constant { $($constant,)* }

        impl $name {
            $($(#[$each])* pub const $constant: Self = Self::from_index(Constant::$constant as u32);)*

            pub(crate) const fn from_index(index: u32) -> Self {
                Self(std::num::NonZeroU32::MIN.saturating_add(index))
            }

            /// A small number for indexing side tables. It varies between runs: never order by it.
            #[inline]
            pub const fn index(self) -> usize {
                self.0.get() as usize - 1
            }

            pub(crate) fn intern_constants(ctx: &Context) {
                $(assert_eq!(ctx.$intern($kind), Self::$constant);)*
            }
        }
    };
}
pub(crate) use interned_handle;
