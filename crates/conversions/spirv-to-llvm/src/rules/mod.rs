//! What each instruction becomes. Each file has a table of rules.

/// A table of rules, each `Op | Op (operands) => what it computes`. `(..)` takes any operands.
macro_rules! rules {
    (|$site:ident| $($($op:ident)|+ ($($operands:tt)*) => $body:expr,)*) => {
        &[$((
            &[$(<spirelle_spirv::$op as spirelle_ir::OpView>::DEF),+],
            |$site| {
                rules!(@take $site ($($operands)*));
                Ok($crate::rules::Made::made($body))
            },
        )),*]
    };
    (@take $site:ident (..)) => {};
    (@take $site:ident ($($name:pat),*)) => {
        let [$($name),*] = $site.operands[..] else {
            return Err($site.error("has the wrong number of operands"));
        };
    };
}

mod arithmetic;
mod atomics;
mod casts;
mod composites;
mod glsl;
mod groups;
mod math;
mod matrices;
mod memory;
mod opencl;
mod printf;
mod structure;

use std::ops::Deref;
use std::sync::LazyLock;

use hashbrown::HashMap;
use spirelle_ir::{Attr, Diagnostic, Op, OpDef, Result, Type, Value};

use crate::code::Code;
use crate::emit::{Term, Terms};

pub use groups::BARRIER;

pub type Rule = for<'e> fn(&Site<'e>) -> Result<Option<Term<'e>>>;
type Rules = &'static [(&'static [&'static OpDef], Rule)];

/// What a rule's expression can be.
trait Made<'e> {
    fn made(self) -> Option<Term<'e>>;
}

impl<'e> Made<'e> for () {
    fn made(self) -> Option<Term<'e>> {
        None
    }
}

impl<'e> Made<'e> for Term<'e> {
    fn made(self) -> Option<Term<'e>> {
        Some(self)
    }
}

impl<'e> Made<'e> for Option<Term<'e>> {
    fn made(self) -> Self {
        self
    }
}

/// The rule for an operation. Some need an OpenCL runtime, which a hosted module lacks.
pub fn rule_for(def: &'static OpDef, is_hosted: bool) -> Option<Rule> {
    fn key(def: &OpDef) -> usize {
        std::ptr::from_ref(def).addr()
    }
    static ALL: LazyLock<HashMap<usize, (Rule, bool)>> = LazyLock::new(|| {
        let anywhere = [
            arithmetic::RULES,
            atomics::RULES,
            casts::RULES,
            composites::RULES,
            glsl::RULES,
            groups::BARRIERS,
            matrices::RULES,
            memory::RULES,
            opencl::RULES,
            printf::RULES,
            structure::RULES,
        ];
        let tables =
            anywhere.map(|table| (table, true)).into_iter().chain([(groups::REDUCTIONS, false)]);
        let rows = tables.flat_map(|(table, on_cpu)| table.iter().map(move |row| (row, on_cpu)));
        rows.flat_map(|((defs, rule), on_cpu)| {
            defs.iter().map(move |def| (key(def), (*rule, on_cpu)))
        })
        .collect()
    });
    ALL.get(&key(def)).filter(|(_, on_cpu)| *on_cpu || !is_hosted).map(|(rule, _)| *rule)
}

/// An operation that is being converted.
pub struct Site<'e> {
    pub code: Code<'e>,
    pub op: Op,
    /// What stands for its operands.
    pub operands: Terms<'e>,
    /// What its result type becomes, or `none`.
    pub ty: Type,
}

impl<'e> Deref for Site<'e> {
    type Target = Code<'e>;

    fn deref(&self) -> &Code<'e> {
        &self.code
    }
}

impl Site<'_> {
    fn error(&self, message: impl std::fmt::Display) -> Diagnostic {
        self.with(|b| b.error(self.op, message))
    }

    fn require(&self, holds: bool, message: &str) -> Result {
        if holds { Ok(()) } else { Err(self.error(message)) }
    }

    fn def(&self) -> &'static OpDef {
        self.with(|b| b.def(self.op))
    }

    fn attr(&self, name: &str) -> Option<Attr> {
        self.with(|b| b.attr(self.op, name))
    }

    /// The number in an attribute that is one, or is a case of an enumeration.
    fn number(&self, name: &str) -> Option<u64> {
        self.attr(name).and_then(|attr| match self.ctx[attr] {
            spirelle_ir::AttrKind::Enum(_, case) => Some(case.into()),
            _ => attr.as_bits(self.ctx),
        })
    }

    /// Its first attribute, which the verifier has seen to be there.
    fn subject(&self) -> Attr {
        self.with(|b| b.inherent(self.op, 0)).unwrap_or(Attr::UNIT)
    }

    /// The operand at `index` as it is in the source, and its type there.
    fn source(&self, index: usize) -> (Value, Type) {
        self.with(|b| (b.operand(self.op, index), b.ty(b.operand(self.op, index))))
    }

    /// The result type as it is in the source.
    fn source_result(&self) -> Type {
        self.with(|b| b.results(self.op).types(b).next()).unwrap_or(Type::NONE)
    }

    /// The number of lanes in the result, of which a scalar has one.
    fn lane_count(&self) -> usize {
        spirelle_llvm::lanes(self.ctx, self.ty).map_or(1, |(count, _)| count as usize)
    }
}
