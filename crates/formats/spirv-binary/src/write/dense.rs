//! Dense constants. SPIR-V spells one as a composite of composites of the ids of numbers, several
//! times its own size, so the composites are made only as the binary is written.

use hashbrown::HashMap;
use smallvec::SmallVec;
use spirelle_ir::{Attr, Elements, Result, Type};
use spirelle_spirv::types::{part_count, part_type};
use spirelle_spirv::{KhrCooperativeMatrixType, StructType};
use spirv::Op as Opcode;

use super::Writer;
use super::constants::ID_AT;
use super::words::{LONGEST, Part, append_continued};
use crate::number_map::NumberMap;

/// The words of a composite constant before its parts.
const PREFIX: usize = 3;

/// The ids of the numbers, by the id of their type and by their bits.
#[derive(Default)]
pub struct Scalars(HashMap<u32, NumberMap<u32>>);

impl Scalars {
    pub fn of_type(&mut self, ty: u32) -> &mut NumberMap<u32> {
        self.0.entry(ty).or_insert_with(|| NumberMap::new(1 << 16))
    }
}

/// The composites at one depth of a constant.
#[derive(Clone, Copy)]
struct Level {
    ty: u32,
    /// The parts in each.
    length: usize,
    /// How many there are.
    count: usize,
}

/// The composites of one constant. They have consecutive ids, and each follows its parts.
pub struct Rows<'a> {
    /// Where they go among the global declarations.
    pub position: usize,
    elements: Elements<'a>,
    scalar_type: u32,
    /// The outermost first.
    levels: SmallVec<[Level; 4]>,
    first_id: u32,
}

/// Passes the bits of the stored elements to `visit`, some at a time.
fn try_for_each_batch<E>(
    elements: Elements<'_>,
    mut visit: impl FnMut(&[u64]) -> Result<(), E>,
) -> Result<(), E> {
    let (stride, mut bits) = (elements.stride, Vec::new());
    elements.blob.try_for_each_chunk(stride, |chunk| {
        chunk.chunks(stride << 12).try_for_each(|bytes| {
            bits.clear();
            let number = |bytes: &[u8]| bytes.iter().rfold(0, |all, &it| all << 8 | u64::from(it));
            bits.extend(bytes.chunks_exact(stride).map(number));
            visit(&bits)
        })
    })
}

impl Rows<'_> {
    pub fn word_count(&self) -> usize {
        let words = |level: &Level| {
            let operands = PREFIX - 1 + level.length;
            level.count * (operands + operands.div_ceil(LONGEST - 1))
        };
        self.levels.iter().map(words).sum()
    }

    pub fn try_for_each_run<E>(
        &self,
        scalars: &Scalars,
        visit: &mut impl FnMut(&[u32]) -> Result<(), E>,
    ) -> Result<(), E> {
        let (numbers, mut next_id, mut out) =
            (&scalars.0[&self.scalar_type], self.first_id, Vec::new());
        let mut open = Vec::from_iter(self.levels.iter().map(|level| vec![level.ty, 0]));
        try_for_each_batch(self.elements, |batch| {
            for &bits in batch {
                let mut id = numbers.get(bits);
                for (row, level) in open.iter_mut().zip(&self.levels).rev() {
                    row.push(id);
                    if row.len() < PREFIX - 1 + level.length {
                        break;
                    }
                    (id, row[1], next_id) = (next_id, next_id, next_id + 1);
                    let continuation = Opcode::ConstantCompositeContinuedINTEL;
                    append_continued(&mut out, Opcode::ConstantComposite as u32, continuation, row);
                    row.truncate(PREFIX - 1);
                }
            }
            visit(&out).map(|()| out.clear())
        })
    }
}

impl<'a> Writer<'a> {
    /// Declares a constant of nested arrays, vectors, matrices or tensors.
    pub(super) fn dense(&mut self, ty: Type, value: Attr) -> Result<u32> {
        let ctx = self.ctx;
        let elements = value
            .as_elements(ctx)
            .ok_or_else(|| self.error("the contents of this constant are not in the file"))?;
        let (mut levels, mut scalar, mut count) = (SmallVec::<[Level; 4]>::new(), ty, 1_usize);
        while let Some(part) = part_type(scalar, 0, ctx) {
            let is_uniform = StructType::cast(ctx, scalar).is_none();
            let is_filled = KhrCooperativeMatrixType::cast(ctx, scalar).is_some();
            let length = part_count(scalar, ctx).or(is_filled.then_some(1)).filter(|_| is_uniform);
            let length = length.ok_or_else(|| self.misfit(ty, value))? as usize;
            levels.push(Level { ty: self.ty(scalar)?, length, count });
            (scalar, count) = (part, count.saturating_mul(length));
        }
        let is_alike = scalar
            .bit_width(ctx)
            .is_some_and(|width| Some(width) == elements.element.bit_width(ctx));
        if !is_alike || levels.is_empty() || count as u64 != elements.count {
            return Err(self.misfit(ty, value));
        }
        let longest = levels.iter().map(|level| PREFIX + level.length).max().unwrap_or(0);
        let splat = elements.bits().next().filter(|_| elements.is_splat());
        if longest > LONGEST && splat == Some(0) {
            let open = self.begin_constant(Opcode::ConstantNull, ty)?;
            return self.end_fresh(open, ID_AT);
        } else if longest > LONGEST {
            self.continuation(Opcode::ConstantComposite as u32, longest)?;
        }
        match splat {
            Some(bits) => self.splat(scalar, bits, &levels),
            None => self.rows(scalar, elements, levels),
        }
    }

    fn splat(&mut self, scalar: Type, bits: u64, levels: &[Level]) -> Result<u32> {
        levels.iter().try_rfold(self.scalar(scalar, bits)?, |part, level| {
            if level.length > 1 << 24 {
                return Err(self.error("a constant has at most 2^24 parts along one axis"));
            }
            let open = self.begin(Opcode::ConstantComposite as u32, &[level.ty, 0]);
            self.pending.extend(std::iter::repeat_n(part, level.length));
            self.end_fresh(open, ID_AT)
        })
    }

    fn rows(
        &mut self,
        scalar: Type,
        elements: Elements<'a>,
        levels: SmallVec<[Level; 4]>,
    ) -> Result<u32> {
        let (scalar_type, mut missing) = (self.ty(scalar)?, Vec::new());
        try_for_each_batch(elements, |batch| {
            let known = &*self.scalars.of_type(scalar_type);
            missing.extend(batch.iter().copied().filter(|&bits| known.get(bits) == 0));
            missing.drain(..).try_for_each(|bits| self.scalar(scalar, bits).map(drop))
        })?;
        let (first_id, count) = (self.bound, levels.iter().map(|level| level.count).sum::<usize>());
        let bound = i32::try_from(first_id as usize + count);
        self.bound = bound.map_err(|_| self.error("the constants need more than 2^31 ids"))? as u32;
        let globals = &mut self.parts[Part::Globals as usize];
        let rows = Rows { position: globals.len(), elements, scalar_type, levels, first_id };
        if rows.word_count() * size_of::<u32>() > size_of::<Rows<'_>>() {
            self.rows.push(rows);
        } else {
            // These words take less room than the note to write them later would.
            let Ok(()) = rows.try_for_each_run(&self.scalars, &mut |words| {
                globals.extend(words);
                Ok::<_, std::convert::Infallible>(())
            });
        }
        Ok(self.bound - 1)
    }
}
