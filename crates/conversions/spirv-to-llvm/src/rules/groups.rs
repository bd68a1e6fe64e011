//! Instructions in which invocations meet. They call the built-ins of an OpenCL runtime, but for
//! the barriers of a hosted module.

use spirelle_ir::{OpHandle, Result, Type};
use spirelle_llvm as llvm;
use spirelle_spirv::Scope;

use super::{Rules, Site, atomics};
use crate::emit::{Term, Terms};
use crate::module::mark_spir;

/// The callee that marks where a hosted function waits, until it is made resumable.
pub const BARRIER: &str = "spirelle.barrier";

pub static BARRIERS: Rules = rules! { |s|
    ControlBarrier () => barrier(s, "ControlBarrier", true)?,
    // Waiting for all to wait is one way to wait for all to arrive.
    IntelControlBarrierArrive () => barrier(s, "ControlBarrierArriveINTEL", false)?,
    IntelControlBarrierWait () => barrier(s, "ControlBarrierWaitINTEL", true)?,
};

pub static REDUCTIONS: Rules = rules! { |s|
    GroupIAdd | GroupFAdd | GroupSMin | GroupUMin | GroupFMin | GroupSMax | GroupUMax | GroupFMax
    | GroupNonUniformIAdd | GroupNonUniformFAdd | GroupNonUniformIMul | GroupNonUniformFMul
    | GroupNonUniformSMin | GroupNonUniformUMin | GroupNonUniformFMin
    | GroupNonUniformSMax | GroupNonUniformUMax | GroupNonUniformFMax
    | GroupNonUniformBitwiseAnd | GroupNonUniformBitwiseOr | GroupNonUniformBitwiseXor
    | GroupNonUniformLogicalAnd | GroupNonUniformLogicalOr | GroupNonUniformLogicalXor (..) => {
        built_in(s, s.def().mnemonic(), &["execution_scope", "group_operation"])?
    },
};

fn barrier(s: &Site<'_>, name: &str, waits: bool) -> Result {
    if !s.is_hosted() {
        return built_in(s, name, &["execution_scope", "memory_scope", "memory_semantics"])
            .map(drop);
    }
    let scope = s.number("execution_scope");
    let is_alone = scope == Some(Scope::Invocation as u64);
    s.require(
        is_alone || scope == Some(Scope::Workgroup as u64),
        "cannot be run on a CPU unless its scope is a workgroup",
    )?;
    atomics::fence(s);
    if waits && !is_alone {
        s.e.call(s.ctx.symbol_ref(BARRIER), &[], None);
    }
    Ok(())
}

/// Calls `__spirv_{name}` with the attributes `leading`, and then the operands.
fn built_in<'e>(s: &Site<'e>, name: &str, leading: &[&str]) -> Result<Option<Term<'e>>> {
    let mut mangled =
        format!("_Z{}__spirv_{name}{}", name.len() + "__spirv_".len(), "i".repeat(leading.len()));
    for operand in &s.operands {
        mangled.push_str(match operand.ty {
            Type::I1 => "b",
            Type::I8 => "c",
            Type::I16 => "t",
            Type::I32 => "j",
            Type::I64 => "m",
            Type::F16 => "Dh",
            Type::F32 => "f",
            Type::F64 => "d",
            _ => return Err(s.error("can only be converted to LLVM for scalars")),
        });
    }
    let numbers = leading.iter().map(|name| s.i32(s.number(name).unwrap_or(0) as u32));
    let arguments = Terms::from_iter(numbers.chain(s.operands.iter().copied()));
    let result = Some(s.ty).filter(|&ty| ty != Type::NONE);
    let ty = llvm::FuncType::new(s.ctx, arguments.iter().map(|it| it.ty), result, false);
    let call = s.e.call(s.import(&mangled, ty, true), &arguments, result);
    s.with(|b| mark_spir(b, call.op()));
    Ok(s.result_of(call))
}
