//! The table row of an operation.

use std::any::Any;
use std::ops::Range;

use smallvec::SmallVec;

use super::{
    AttrCheck, AttrConstraint, AttrSlot, DialectDef, Directive, Interface, Presence, TypeCheck,
    TypeConstraint, find_interface,
};
use crate::{Attr, Body, Context, Op, Result, Scope, Type, Value, builtin};

bitflags::bitflags! {
    /// Facts about an operation that the verifier checks and general passes rely on.
    #[derive(Clone, Copy, PartialEq, Eq, Debug)]
    pub struct Traits: u64 {
        /// Ends a block.
        const TERMINATOR = 1;
        /// Passes values to the arguments of each successor.
        const BRANCH = 1 << 1;
        /// Hands its operands to the operation around it.
        const RETURN_LIKE = 1 << 2;
        /// Its successors are references, not edges: they keep a block alive and unmerged, but
        /// control does not flow along them. It need not be a terminator.
        const REFERENCES_BLOCKS = 1 << 3;
        /// Its regions use no value from outside, and live in a [`Body`] of their own.
        const ISOLATED_FROM_ABOVE = 1 << 4;
        /// The symbols directly inside it have distinct names. It must be isolated.
        const SYMBOL_TABLE = 1 << 5;
        /// Defines the symbol `sym_name`.
        const SYMBOL = 1 << 6;
        /// Has a `function_type`, optional `arg_attrs` and `res_attrs`, and one region.
        const FUNCTION_LIKE = 1 << 7;
        /// Calls the symbol in its first attribute with its operands.
        const CALL_LIKE = 1 << 8;
        /// Its blocks need no terminator.
        const NO_TERMINATOR = 1 << 9;
        /// Each of its regions has at most one block.
        const SINGLE_BLOCK = 1 << 10;
        /// Its entry blocks have no arguments.
        const NO_REGION_ARGUMENTS = 1 << 11;
        /// In its regions a value may be used before it is defined.
        const GRAPH_REGIONS = 1 << 12;
        /// Touches no memory and has no other effect.
        const NO_EFFECT = 1 << 13;
        /// At most reads memory, so it can go if unused.
        const READS_ONLY = 1 << 14;
        /// Only allocates, so it can go if unused, but two of them differ.
        const ALLOCATES_ONLY = 1 << 15;
        /// Has just the effects of the operations inside it.
        const RECURSIVE_EFFECTS = 1 << 16;
        /// Is safe to run even where the program would not have.
        const SPECULATABLE = 1 << 17;
        /// Must not be moved to, or replaced by an operation of, another block; nor must what is in
        /// its regions leave them. A terminator with it keeps its block, even an unreachable one.
        const STAYS_IN_BLOCK = 1 << 18;
        /// Yields its first attribute or, if it has none, what it folds to.
        const CONSTANT_LIKE = 1 << 19;
        /// The order of its operands does not matter.
        const COMMUTATIVE = 1 << 20;
        /// `f(f(x))` or `f(x, x)` is `f(x)` or `x`.
        const IDEMPOTENT = 1 << 21;
        /// `f(f(x))` is `x`.
        const INVOLUTION = 1 << 22;
        /// Operands and results have one type, up to unknown dimensions.
        const SAME_OPERANDS_AND_RESULT_TYPE = 1 << 23;
        /// Operands and results have compatible shapes.
        const SAME_OPERANDS_AND_RESULT_SHAPE = 1 << 24;
        /// Operands and results have one element type.
        const SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE = 1 << 25;
        /// Operands have one element type.
        const SAME_OPERANDS_ELEMENT_TYPE = 1 << 26;
        /// Operands have one type.
        const SAME_TYPE_OPERANDS = 1 << 27;
        /// Ranked operands and results have one rank.
        const SAME_OPERANDS_AND_RESULT_RANK = 1 << 28;
        /// Applies to each element of vectors or tensors of one shape; operands may be scalars.
        const ELEMENTWISE = 1 << 29;
        /// The generic form shows `operandSegmentSizes`.
        const OPERAND_SEGMENTS = 1 << 30;
        /// The order of the blocks in its regions has a meaning, so general passes neither erase
        /// nor merge them, even where control cannot reach one.
        const KEEPS_BLOCKS = 1 << 31;
        /// Its custom form is read, but it is written in generic form.
        const PRINTS_GENERIC = 1 << 32;
        /// In generic form and in bytecode, its last operand slot follows the values that it
        /// passes to successors.
        const LAST_OPERANDS_AFTER_EDGES = 1 << 33;
    }
}

/// How many things a slot holds.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Arity {
    /// Exactly one.
    One,
    /// None or one.
    Optional,
    /// Any number.
    Variadic,
}

impl Arity {
    /// Whether a slot may hold `count` things.
    pub fn allows(self, count: usize) -> bool {
        count == 1 || self == Self::Variadic || self == Self::Optional && count == 0
    }

    /// Which of `total` things slot `index` holds, when at most one slot varies in size.
    #[inline]
    pub(crate) fn span(
        arities: impl ExactSizeIterator<Item = Self>,
        index: usize,
        total: usize,
    ) -> Range<usize> {
        let slots = arities.len();
        if total == slots {
            return index..index + 1;
        }
        let varying = arities.take(index + 1).position(|arity| arity != Self::One);
        let varying_len = (total + 1).saturating_sub(slots);
        let (start, len) = match varying {
            None => (index, 1),
            Some(varying) if varying == index => (index, varying_len),
            Some(_) => (index - 1 + varying_len, 1),
        };
        start.min(total)..total.min(start + len)
    }
}

/// A named operand or result, or a group of them.
pub struct ValueSlot {
    /// Its name.
    pub name: &'static str,
    /// The types that it accepts.
    pub constraint: &'static TypeConstraint,
    /// How many values it holds.
    pub arity: Arity,
}

/// A named region, or a group of them.
pub struct RegionSlot {
    /// Its name.
    pub name: &'static str,
    /// The fewest and the most blocks that it may have.
    pub blocks: (u32, u32),
    /// How many regions it holds.
    pub arity: Arity,
}

/// A named successor, or a group of them.
pub struct SuccessorSlot {
    /// Its name.
    pub name: &'static str,
    /// How many blocks it holds.
    pub arity: Arity,
    /// For a group, the property in which the generic form counts the values passed to each.
    pub counts_name: Option<&'static str>,
}

/// A slot that has a type.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Slot {
    /// The operand slot with this index.
    Operand(u8),
    /// The result slot with this index.
    Result(u8),
    /// The inherent attribute with this index.
    Attr(u8),
}

/// Says that one slot's type follows from another's. It is checked by the verifier, and lets
/// formats and builders leave that type out.
pub struct TypeRule {
    /// The slot that decides.
    pub from: Slot,
    /// The slot that follows.
    pub to: Slot,
    /// How it follows. Without this the types are equal, and either gives the other.
    pub derive: Option<fn(Type, &Context) -> Option<Type>>,
}

/// What a result folds to.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum FoldResult {
    /// A value that already exists.
    Value(Value),
    /// A constant.
    Attr(Attr),
}

/// What each result of an operation folds to. Make one with `value.into()` or `attr.into()`.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Folded(pub SmallVec<[FoldResult; 2]>);

impl From<Value> for Folded {
    fn from(value: Value) -> Self {
        Self(smallvec::smallvec![FoldResult::Value(value)])
    }
}

impl From<Attr> for Folded {
    fn from(attr: Attr) -> Self {
        Self(smallvec::smallvec![FoldResult::Attr(attr)])
    }
}

/// A hand-written check of an operation.
pub type Verifier = fn(Op, &Scope<'_>) -> Result;

/// Everything that is known about one kind of operation.
#[allow(clippy::type_complexity, reason = "a hook reads best as its signature")]
pub struct OpDef {
    /// The full name, such as `arith.addi`.
    pub name: &'static str,
    /// The dialect.
    pub dialect: &'static DialectDef,
    /// The traits.
    pub traits: Traits,
    /// The operands, apart from the values passed to successors, which follow them.
    pub operands: &'static [ValueSlot],
    /// The results.
    pub results: &'static [ValueSlot],
    /// The inherent attributes.
    pub attrs: &'static [AttrSlot],
    /// The regions.
    pub regions: &'static [RegionSlot],
    /// The successors.
    pub successors: &'static [SuccessorSlot],
    /// Relations between the types of slots.
    pub type_rules: &'static [TypeRule],
    /// Relations that formats and builders assume, but that need not hold.
    pub usual_types: &'static [TypeRule],
    /// The names of the operations that it may stand directly in; any, if empty.
    pub parents: &'static [&'static str],
    /// The terminator that its custom form may leave out.
    pub implicit_terminator: Option<&'static OpDef>,
    /// The dialect whose prefix may be left out in its regions.
    pub default_dialect: &'static str,
    /// The custom form. Without one, it is written in generic form.
    pub format: Option<&'static [Directive]>,
    /// Each says whether the custom form can show an operation. If not, it is in generic form.
    pub format_checks: &'static [fn(Op, &Body) -> bool],
    /// Bit `i` is set if the format shows attribute `i` outside the dictionary.
    pub attrs_in_format: u64,
    /// Run once every operation of this body and the bodies around it fits its table row.
    pub verifiers: &'static [Verifier],
    /// Run once everything inside the operation is verified too.
    pub region_verifiers: &'static [Verifier],
    /// Simplifies without making operations, given the value of each constant operand.
    pub fold: Option<fn(Op, &Body, &[Option<Attr>]) -> Option<Folded>>,
    /// Writes the name under which the result with this index is printed, if it has one.
    pub result_name: Option<fn(Op, &Body, usize, &mut String)>,
    /// The interfaces that it implements.
    pub interfaces: &'static [Interface],
}

impl OpDef {
    /// A row with only a name, for filling in the rest of another.
    pub const fn new(name: &'static str, dialect: &'static DialectDef) -> Self {
        Self {
            name,
            dialect,
            traits: Traits::empty(),
            operands: &[],
            results: &[],
            attrs: &[],
            regions: &[],
            successors: &[],
            type_rules: &[],
            usual_types: &[],
            parents: &[],
            implicit_terminator: None,
            default_dialect: "",
            format: None,
            format_checks: &[],
            attrs_in_format: 0,
            verifiers: &[],
            region_verifiers: &[],
            fold: None,
            result_name: None,
            interfaces: &[],
        }
    }

    /// Whether it has any of `traits`.
    #[inline]
    pub fn has(&self, traits: Traits) -> bool {
        self.traits.intersects(traits)
    }

    /// Whether it belongs to a dialect that the context knows.
    #[inline]
    pub fn is_registered(&self) -> bool {
        *self != UNREGISTERED
    }

    /// The name without the dialect's.
    pub fn mnemonic(&self) -> &'static str {
        self.name.split_once('.').map_or(self.name, |(_, mnemonic)| mnemonic)
    }

    /// Its implementation of the interface `T`.
    #[inline]
    pub fn interface<T: Any>(&self) -> Option<&'static T> {
        find_interface(self.interfaces)
    }

    /// The position of the inherent attribute with this name.
    #[inline(always)]
    pub fn attr_index(&self, name: &str) -> Option<usize> {
        self.attrs.iter().position(|slot| slot.name == name)
    }

    /// The operand, result or attribute slot with this name. Panics if there is none.
    pub fn slot(&self, name: &str) -> Slot {
        let among = |slots: &[ValueSlot]| {
            slots.iter().position(|slot| slot.name == name).map(|at| at as u8)
        };
        (among(self.operands).map(Slot::Operand))
            .or_else(|| among(self.results).map(Slot::Result))
            .or_else(|| self.attr_index(name).map(|at| Slot::Attr(at as u8)))
            .unwrap_or_else(|| panic!("'{}' has nothing named '{name}'", self.name))
    }

    /// The name of a slot.
    pub fn slot_name(&self, slot: Slot) -> &'static str {
        match slot {
            Slot::Operand(index) => self.operands[usize::from(index)].name,
            Slot::Result(index) => self.results[usize::from(index)].name,
            Slot::Attr(index) => self.attrs[usize::from(index)].name,
        }
    }

    /// Whether several operand slots vary in size, so that each size has to be stored.
    #[inline]
    pub fn stores_segments(&self) -> bool {
        self.has(Traits::OPERAND_SEGMENTS)
            && self.operands.iter().filter(|slot| slot.arity != Arity::One).count() > 1
    }

    /// The type of `slot`, if it follows from the types that `known` has for other slots.
    pub(crate) fn infer_type(
        &self,
        ctx: &Context,
        slot: Slot,
        known: &impl Fn(Slot) -> Option<Type>,
    ) -> Option<Type> {
        let operands = || (0..self.operands.len() as u8).map(Slot::Operand);
        let results = || (0..self.results.len() as u8).map(Slot::Result);
        let same = if self.has(Traits::SAME_OPERANDS_AND_RESULT_TYPE) {
            results().chain(operands()).find_map(known)
        } else if self.has(Traits::SAME_TYPE_OPERANDS) && matches!(slot, Slot::Operand(_)) {
            operands().find_map(known)
        } else {
            None
        };
        let by_rule = |rule: &TypeRule| match rule.derive {
            Some(derive) if rule.to == slot => derive(known(rule.from)?, ctx),
            None if rule.to == slot => known(rule.from),
            None if rule.from == slot => known(rule.to),
            _ => None,
        };
        same.or_else(|| self.type_rules.iter().chain(self.usual_types).find_map(by_rule)).or_else(
            || match slot {
                Slot::Operand(index) => self.operands[usize::from(index)].constraint.only_type(ctx),
                Slot::Result(index) => self.results[usize::from(index)].constraint.only_type(ctx),
                Slot::Attr(_) => None,
            },
        )
    }
}

const ANY_VALUES: &[ValueSlot] = &[ValueSlot {
    name: "",
    constraint: &TypeConstraint { summary: "any type", check: TypeCheck::Any },
    arity: Arity::Variadic,
}];

const fn hidden_slot(name: &'static str) -> AttrSlot {
    const ANY: &AttrConstraint =
        &AttrConstraint { summary: "any attribute", check: AttrCheck::Any };
    AttrSlot { name, constraint: ANY, presence: Presence::Optional }
}

/// The row of every operation of an unknown dialect. Its two inherent attributes are the
/// operation's name and its properties.
pub static UNREGISTERED: OpDef = OpDef {
    operands: ANY_VALUES,
    results: ANY_VALUES,
    attrs: &[hidden_slot("\0name"), hidden_slot("\0properties")],
    regions: &[RegionSlot { name: "", blocks: (0, u32::MAX), arity: Arity::Variadic }],
    successors: &[SuccessorSlot { name: "", arity: Arity::Variadic, counts_name: None }],
    ..OpDef::new("(unregistered)", &builtin::DIALECT)
};

pub(crate) static ERASED: OpDef = OpDef::new("(erased)", &builtin::DIALECT);
