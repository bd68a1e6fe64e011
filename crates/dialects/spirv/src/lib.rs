//! The SPIR-V dialect: every instruction, type and decoration of Khronos' grammar, with MLIR's
//! names and syntax for those that MLIR has.
//!
//! ```
//! use spirelle_ir::{Body, Builder, Context, Loc, Position, Type};
//! use spirelle_spirv::{Constant, IAdd, PointerType, StorageClass};
//!
//! let ctx = Context::new(&[&spirelle_spirv::DIALECT]);
//! let pointer = PointerType::new(&ctx, Type::I32, StorageClass::Function);
//! assert_eq!(ctx.show(pointer.0), "!spirv.ptr<i32, Function>");
//!
//! let mut body = Body::with_entry(&ctx, &[], Loc::UNKNOWN);
//! let end = Position::End(body.entry().unwrap());
//! let b = &mut Builder::new(&ctx, &mut body, end, Loc::UNKNOWN);
//! let one = Constant::int(b, Type::I32, 1);
//! let sum = IAdd::build(b, one, one).result(b);
//! assert_eq!(b.ty(sum), Type::I32);
//! ```

mod availability;
mod constant;
pub mod decoration;
mod fold;
#[rustfmt::skip]
mod generated;
pub mod grammar;
mod inline;
pub mod layout;
pub mod passes;
mod patterns;
mod syntax;
mod target;
pub mod types;
mod verify;

pub use availability::{Availability, Needs, Version, implied_capabilities};
pub use constant::{is_module_value, tosa_ints};
pub use generated::*;
pub use inline::is_construct;
pub use passes::PASSES;
pub use spirv::{
    AccessQualifier, AddressingModel, BuiltIn, Capability, CooperativeMatrixLayout,
    CooperativeMatrixUse, Decoration, Dim, ExecutionMode, ExecutionModel, FPFastMathMode,
    FPRoundingMode, FunctionControl, GroupOperation, ImageFormat, ImageOperands, LinkageType,
    LoopControl, MemoryAccess, MemoryModel, MemorySemantics, Scope, SelectionControl, StorageClass,
};
pub use target::{ENTRY_POINT_ABI, INTERFACE_VAR_ABI, TARGET_ENV, TargetEnv};
