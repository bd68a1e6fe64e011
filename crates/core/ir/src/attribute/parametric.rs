//! The storage of dialects' own types and attributes.

use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use crate::context::Node;
use crate::defs::ParametricDef;
use crate::{Attr, Context, Type};

/// A type or attribute of a dialect: its definition, and an attribute for each parameter.
#[derive(Clone, Debug)]
pub struct Parametric {
    /// Which type or attribute it is.
    pub def: &'static ParametricDef,
    /// The parameters, in the order of the definition. One that has its default value is `None`.
    pub params: Box<[Option<Attr>]>,
    contents: OnceLock<Attr>,
}

impl Parametric {
    pub(crate) fn new(ctx: &Context, def: &'static ParametricDef, params: &[Option<Attr>]) -> Self {
        assert_eq!(params.len(), def.params.len(), "wrong number of parameters for {}", def.name);
        let params = def.params.iter().zip(params).map(|(slot, &param)| slot.normalize(ctx, param));
        Self { def, params: params.collect(), contents: OnceLock::new() }
    }

    /// The contents of a recursive type. Its parameters, such as a name, are its identity, and the
    /// contents are given once afterwards, so they can mention the type itself.
    pub fn contents(&self) -> Option<Attr> {
        self.contents.get().copied()
    }

    /// Gives a recursive type its contents. Returns false if it already has different ones.
    #[must_use]
    pub fn define(&self, contents: Attr) -> bool {
        *self.contents.get_or_init(|| contents) == contents
    }

    pub(crate) fn visit_children(&self, visit: &mut dyn FnMut(Node)) {
        self.params.iter().flatten().for_each(|&param| visit(Node::Attr(param)));
    }
}

impl PartialEq for Parametric {
    fn eq(&self, other: &Self) -> bool {
        self.def == other.def && self.params == other.params
    }
}

impl Eq for Parametric {}

impl Hash for Parametric {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.def, &self.params).hash(state);
    }
}

impl Parametric {
    fn check_params(&self, ctx: &Context) -> Result<(), String> {
        let mut slots = self.def.params.iter().zip(&self.params);
        slots.try_for_each(|(slot, &param)| slot.check(ctx, param))
    }
}

impl Type {
    /// Says what is wrong with a dialect's type that was read from input.
    pub fn verify(self, ctx: &Context) -> Result<(), String> {
        let Some(def) = self.def(ctx) else { return Ok(()) };
        (self.as_dialect(ctx).map_or(Ok(()), |it| it.check_params(ctx)))
            .and_then(|()| def.verify_type.map_or(Ok(()), |verify| verify(self, ctx)))
            .map_err(|why| format!("'!{}' {why}", def.name))
    }
}

impl Attr {
    /// Says what is wrong with a dialect's attribute that was read from input.
    pub fn verify(self, ctx: &Context) -> Result<(), String> {
        let Some(parametric) = self.as_dialect(ctx) else { return Ok(()) };
        (parametric.check_params(ctx))
            .and_then(|()| parametric.def.verify_attr.map_or(Ok(()), |verify| verify(self, ctx)))
            .map_err(|why| format!("'#{}' {why}", parametric.def.name))
    }
}
