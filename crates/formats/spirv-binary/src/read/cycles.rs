//! Forward pointers let a type come before its parts, and contain itself.

use smallvec::SmallVec;
use spirelle_ir::{Result, limits};
use spirelle_rewrite::call_graph::strongly_connected;
use spirelle_spirv::grammar::Operand;
use spirv::Op as Opcode;

use super::{Reader, opcodes};

/// The most parts of all the recursive structures, as their text spells them out.
const SPELLED_PARTS: usize = 1 << 22;

type Parts = SmallVec<[usize; 2]>;

impl Reader<'_> {
    /// The globals in an order in which they can be read, and the structures that are recursive.
    pub(super) fn declaration_order(&self) -> Result<(Vec<usize>, Vec<usize>)> {
        let count = self.index.globals.len();
        if !self.index.has_forward_pointers {
            return Ok(((0..count).collect(), Vec::new()));
        }
        let parts = (0..count).map(|slot| self.parts_of(slot)).collect::<Result<Vec<_>>>()?;
        let cycles = strongly_connected(count, |slot| parts[slot].iter().copied());
        let mut recursive = Vec::from_iter(cycles.into_iter().filter(|it| it.len() > 1).flatten());
        recursive.retain(|&slot| self.opcode_of(slot) == Some(Opcode::TypeStruct));
        recursive.sort_unstable();
        self.check_spelling(&parts, &recursive)?;
        // A recursive structure can be mentioned before its members are known.
        let needed =
            |slot| if is_among(slot, &recursive) { &[][..] } else { &parts[slot] }.iter().copied();
        let order = strongly_connected(count, needed).concat();
        Ok((order, recursive))
    }

    fn opcode_of(&self, slot: usize) -> Option<Opcode> {
        self.at(self.index.globals[slot].0).opcode()
    }

    /// The globals that a type or a constant is made of.
    fn parts_of(&self, slot: usize) -> Result<Parts> {
        use Opcode::*;
        let mut cursor = self.at(self.index.globals[slot].0);
        let (words, row) = (cursor.rest, opcodes::regular_type(cursor.number));
        let ids: SmallVec<[u32; 16]> = match (cursor.opcode(), row) {
            (_, Some((_, row))) => {
                let is_id = |index| row.operands.get(index).is_none_or(|&it| it == Operand::Id);
                words[1..].iter().enumerate().filter(|it| is_id(it.0)).map(|it| *it.1).collect()
            }
            (Some(TypeStruct | TypeFunction), _) => {
                cursor.skip(1).take_continued(TypeStructContinuedINTEL)
            }
            (Some(TypeVector), _) => words[1..].iter().take(1).copied().collect(),
            (Some(ConstantComposite | ConstantCompositeReplicateEXT), _) => {
                words[..1].iter().chain(&words[2..]).copied().collect()
            }
            (Some(Constant | ConstantNull | ConstantTrue | ConstantFalse | Undef), _) => {
                words[..1].into()
            }
            _ => SmallVec::new(),
        };
        let mut parts = Parts::new();
        for id in ids {
            let part = self.definition(&cursor, id)?;
            if part.is_local
                || part.at >= cursor.at && self.at(part.at).opcode() != Some(TypePointer)
            {
                return Err(self.mismatch(&cursor, id, "a type or a constant"));
            }
            parts.push(part.slot as usize);
        }
        Ok(parts)
    }

    /// The text of a structure repeats all in it but those that it stands inside, so a few that
    /// all point to each other can take any amount of it.
    fn check_spelling(&self, parts: &[Parts], recursive: &[usize]) -> Result {
        let (mut is_open, mut spelled) = (vec![false; parts.len()], 0);
        for &root in recursive {
            let mut path = vec![(root, parts[root].iter())];
            is_open[root] = true;
            while let Some((slot, rest)) = path.last_mut() {
                spelled += 1;
                match rest.next() {
                    Some(&part) if is_open[part] => {}
                    Some(&part) => {
                        is_open[part] = is_among(part, recursive);
                        path.push((part, parts[part].iter()));
                    }
                    None => {
                        is_open[*slot] = false;
                        path.pop();
                    }
                }
                if spelled > SPELLED_PARTS || path.len() > limits::NESTING / 4 {
                    let why =
                        "recursive structures expand past the limit of 512 levels or 2^22 parts";
                    return Err(self.at(self.index.globals[root].0).error(why));
                }
            }
        }
        Ok(())
    }
}

fn is_among(slot: usize, sorted: &[usize]) -> bool {
    sorted.binary_search(&slot).is_ok()
}
