//! The static tables that describe a dialect. `spirelle-opgen` writes them from a spec, and one
//! engine each parses, prints and verifies from them.

pub mod codec;
mod constraint;
mod dialect;
mod enums;
mod format;
mod op;
mod view;

use std::any::Any;

pub use constraint::{
    AttrCheck, AttrConstraint, AttrSlot, DefaultValue, Presence, TypeCheck, TypeConstraint, i1_like,
};
pub use dialect::{AttrSite, DialectDef, ParametricDef, ParametricSyntax};
pub use enums::{EnumDef, EnumStorage};
pub use format::{Anchor, AttrStyle, DictStyle, Directive, Types};
pub(crate) use op::ERASED;
pub use op::{
    Arity, FoldResult, Folded, OpDef, RegionSlot, Slot, SuccessorSlot, Traits, TypeRule,
    UNREGISTERED, ValueSlot, Verifier,
};
#[doc(hidden)]
pub use view::bitflags;
pub use view::{OpHandle, OpView};

/// An implementation of an interface: any static value, usually a struct of functions or of data.
/// Its Rust type is the interface's identity.
pub type Interface = &'static (dyn Any + Sync);

fn find_interface<T: Any>(interfaces: &[Interface]) -> Option<&'static T> {
    interfaces.iter().find_map(|&interface| (interface as &dyn Any).downcast_ref())
}

/// Makes a static table equal only to itself, and show as its name.
macro_rules! identified_by_address {
    ($table:ty) => {
        impl PartialEq for $table {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                std::ptr::eq(self, other)
            }
        }

        impl Eq for $table {}

        impl std::hash::Hash for $table {
            #[inline]
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                std::ptr::hash(self, state);
            }
        }

        impl std::fmt::Debug for $table {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.name)
            }
        }
    };
}

identified_by_address!(DialectDef);
identified_by_address!(EnumDef);
identified_by_address!(OpDef);
identified_by_address!(ParametricDef);
