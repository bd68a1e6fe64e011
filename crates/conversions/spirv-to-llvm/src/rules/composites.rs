//! Building composites and taking them apart.

use smallvec::SmallVec;
use spirelle_ir::{Result, Type};
use spirelle_llvm as llvm;

use super::{Rules, Site};
use crate::emit::Term;

pub static RULES: Rules = rules! { |s|
    CompositeExtract (whole) => whole.part(&literals(s)),
    CompositeInsert (part, whole) => whole.with(&literals(s), part),
    CompositeConstruct (..) => match s.ty.is_vector(s.ctx) {
        true => s.compose(s.ty, s.operands.iter().flat_map(|part| part.lanes())),
        false => s.compose(s.ty, s.operands.iter().copied()),
    },
    ExtCompositeConstructReplicate (each) => {
        let count = s.form(s.source_result(), Default::default())?.part_count();
        s.spend(count)?;
        s.compose(s.ty, (0..count).map(|_| each))
    },
    CopyLogical (whole) => retype(s, whole, s.ty)?,
    // An index out of range gives some value in SPIR-V, and poison in LLVM.
    VectorExtractDynamic (vector, index) => vector.lane(index).unary::<llvm::Freeze>(),
    VectorInsertDynamic (vector, lane, index) => {
        vector.with_lane(index, lane).unary::<llvm::Freeze>()
    },
    VectorShuffle (first, second) => shuffle(s, first, second),
};

fn literals(s: &Site<'_>) -> SmallVec<[i64; 4]> {
    let list = s.subject().as_array(s.ctx).unwrap_or_default();
    list.iter().filter_map(|it| it.as_i64(s.ctx)).collect()
}

fn shuffle<'e>(s: &Site<'e>, first: Term<'e>, second: Term<'e>) -> Term<'e> {
    // -1 picks an undefined lane, which on a CPU must not be poison.
    let mask = Vec::from_iter(
        literals(s).into_iter().map(|at| if s.is_hosted() { at.max(0) } else { at }),
    );
    if first.ty == second.ty && !mask.is_empty() {
        return first.shuffle(second, &mask);
    }
    let count = first.lane_count().unwrap_or(0) as i64;
    let picked = mask.into_iter().zip(0..).filter(|&(from, _)| from >= 0);
    picked.fold(s.make::<llvm::Poison>(&[], s.ty), |all, (from, to)| {
        let to = s.i32(to);
        all.with_lane(
            to,
            if from < count { first.part(&[from]) } else { second.part(&[from - count]) },
        )
    })
}

/// `whole` as the type `ty`, which differs from its own at most in which structs are packed.
fn retype<'e>(s: &Site<'e>, whole: Term<'e>, ty: Type) -> Result<Term<'e>> {
    let Some(count) = llvm::part_count(s.ctx, ty).filter(|_| whole.ty != ty) else {
        return Ok(whole);
    };
    s.require(llvm::part_count(s.ctx, whole.ty) == Some(count), "needs types with the same parts")?;
    s.spend(count)?;
    let part = |at| retype(s, whole.part(&[at]), llvm::part_type(s.ctx, ty, &[at]).unwrap_or(ty));
    Ok(s.compose(ty, (0..count as i64).map(part).collect::<Result<Vec<_>>>()?))
}
