//! The first pass: checks that the instructions fit the file, and notes where each id is defined,
//! named and decorated.

use spirelle_ir::Result;
use spirelle_spirv::Version;
use spirv::Op as Opcode;

use super::cursor::{Cursor, Input, opcode_name};
use super::opcodes;
use crate::HEADER_WORDS;
use crate::number_map::NumberMap;

#[derive(Clone, Copy, Default)]
pub struct Definition {
    /// The offset of its instruction, or zero.
    pub at: u32,
    /// Its position among the globals, or among the ids of its function.
    pub slot: u32,
    /// One more than the position of its last note, or zero.
    last_note: u32,
    pub is_local: bool,
}

impl Definition {
    pub fn has_notes(self) -> bool {
        self.last_note != 0
    }
}

/// A name or a decoration.
#[derive(Clone, Copy)]
pub struct Note {
    pub at: u32,
    /// The member that a group was applied to.
    pub member: Option<u32>,
    previous: u32,
}

/// An instruction outside the functions that is not a type, a constant or a note.
#[derive(Clone, Copy)]
pub struct Item {
    pub at: u32,
    /// The `OpLine` that it falls under.
    pub line: Option<u32>,
    /// For a function or a graph: the offset of its end, and how many ids and instructions it has.
    pub end: u32,
    pub ids: u32,
    pub instructions: u32,
    /// Where its own start and end among the index's outline.
    pub outline: (u32, u32),
}

pub struct Index {
    pub version: Version,
    definitions: NumberMap<Definition>,
    notes: Vec<Note>,
    /// The offset and id of each definition outside the functions, and of each function.
    pub globals: Vec<(u32, u32)>,
    pub items: Vec<Item>,
    /// The offsets of the parameters, labels and phis.
    pub outline: Vec<u32>,
    pub has_forward_pointers: bool,
    /// Whether some instruction needs two types that are alike to differ.
    pub copies_logically: bool,
}

impl Index {
    pub fn new(input: &Input<'_>) -> Result<Self> {
        let words = input.words;
        let Some(&[magic, version, _, bound, _]) = words.first_chunk::<HEADER_WORDS>() else {
            return Err(input.error(words.len(), "the binary is cut off inside its header"));
        };
        if magic != spirv::MAGIC_NUMBER || i32::try_from(words.len()).is_err() {
            return Err(input.error(0, "this is not a SPIR-V binary of fewer than 2^31 words"));
        }
        let [_, major, minor, _] = version.to_be_bytes();
        let version = Version::from_u32(minor.into()).filter(|_| major == 1).ok_or_else(|| {
            input.error(1, format!("the version is {major}.{minor}; the last known one is 1.6"))
        })?;
        let mut index = Self {
            version,
            definitions: NumberMap::filled(words.len().min(bound as usize)),
            notes: Vec::new(),
            globals: Vec::new(),
            items: Vec::new(),
            outline: Vec::new(),
            has_forward_pointers: false,
            copies_logically: false,
        };
        let groups = index.scan(input, bound)?;
        groups.into_iter().try_for_each(|at| index.apply_group(input, input.at(at)))?;
        for note in &index.notes {
            let cursor = input.at(note.at);
            if index.definition(cursor.rest[0]).is_none() {
                return Err(cursor.error(format!("%{} is not defined", cursor.rest[0])));
            }
        }
        Ok(index)
    }

    /// Returns the instructions that apply groups.
    fn scan(&mut self, input: &Input<'_>, bound: u32) -> Result<Vec<u32>> {
        use Opcode::*;
        let (mut at, mut line, mut groups) = (HEADER_WORDS, None, Vec::new());
        let mut function: Option<Item> = None;
        while let Some(&first) = input.words.get(at) {
            let (count, number) = ((first >> 16) as usize, first & 0xFFFF);
            if count == 0 || at + count > input.words.len() {
                let why =
                    if count == 0 { "has no length" } else { "runs past the end of the binary" };
                return Err(input.error(at, format!("{}: {why}", opcode_name(number))));
            }
            let mut cursor = input.at(at as u32);
            let results =
                opcodes::result_words(number).ok_or_else(|| cursor.error("is unknown"))?;
            at += count;
            if results > 0 {
                cursor.rest = cursor.rest.get(results - 1..).unwrap_or_default();
                let id = cursor.word()?;
                self.define(&cursor, id, bound, function.as_mut())?;
            }
            if let Some(open) = &mut function {
                (open.end, open.instructions) = (cursor.at, open.instructions + 1);
                self.copies_logically |= number == CopyLogical as u32;
                if [Label, Phi, FunctionParameter].map(|it| it as u32).contains(&number) {
                    self.outline.push(cursor.at);
                } else if number == FunctionEnd as u32 || number == GraphEndARM as u32 {
                    open.outline.1 = self.outline.len() as u32;
                    self.items.extend(function.take());
                    line = None;
                }
                continue;
            }
            let outline = (self.outline.len() as u32, 0);
            let item =
                Item { at: cursor.at, line, end: cursor.end, ids: 0, instructions: 0, outline };
            match cursor.opcode() {
                Some(Function | GraphARM) => function = Some(item),
                Some(Line) => line = Some(cursor.at),
                Some(NoLine) => line = None,
                Some(
                    Name | MemberName | Decorate | DecorateId | DecorateString | MemberDecorate
                    | MemberDecorateIdEXT | MemberDecorateString,
                ) => self.add_note(cursor.word()?, cursor.at, None),
                Some(GroupDecorate | GroupMemberDecorate) => groups.push(cursor.at),
                Some(TypeForwardPointer) => self.has_forward_pointers = true,
                Some(
                    Nop
                    | TypeStructContinuedINTEL
                    | ConstantCompositeContinuedINTEL
                    | SpecConstantCompositeContinuedINTEL,
                ) => {}
                _ if opcodes::is_type(number) => {}
                _ => self.items.push(item),
            }
        }
        function.map_or(Ok(groups), |open| Err(input.at(open.at).error("does not end")))
    }

    #[inline(always)]
    fn define(
        &mut self,
        cursor: &Cursor<'_>,
        id: u32,
        bound: u32,
        function: Option<&mut Item>,
    ) -> Result {
        if id == 0 || id >= bound {
            return Err(cursor.error(format!("%{id} is not between 0 and the bound, {bound}")));
        }
        let definition = self.definitions.entry(id.into());
        if definition.at != 0 {
            return Err(cursor.error(format!("%{id} is already defined at word {}", definition.at)));
        }
        (definition.at, definition.is_local) = (cursor.at, function.is_some());
        if let Some(function) = function {
            (definition.slot, function.ids) = (function.ids, function.ids + 1);
        } else {
            definition.slot = self.globals.len() as u32;
            self.globals.push((cursor.at, id));
        }
        Ok(())
    }

    fn add_note(&mut self, id: u32, at: u32, member: Option<u32>) {
        let last = &mut self.definitions.entry(id.into()).last_note;
        self.notes.push(Note { at, member, previous: *last });
        *last = self.notes.len() as u32;
    }

    fn apply_group(&mut self, input: &Input<'_>, mut cursor: Cursor<'_>) -> Result {
        let group = self.definition(cursor.word()?);
        let group = group.filter(|it| input.at(it.at).opcode() == Some(Opcode::DecorationGroup));
        let group = group.ok_or_else(|| cursor.error("needs a decoration group"))?;
        let notes = Vec::from_iter(self.notes(group));
        while !cursor.rest.is_empty() {
            let (target, has_members) =
                (cursor.word()?, cursor.number != Opcode::GroupDecorate as u32);
            let member = has_members.then(|| cursor.word()).transpose()?;
            if self.definition(target).is_none() {
                return Err(cursor.error(format!("%{target} is not defined")));
            } else if self.notes.len() + notes.len() > 16 * input.words.len() {
                return Err(
                    cursor.error("groups give over 16 decorations for each word of the binary")
                );
            }
            for note in
                notes.iter().rev().filter(|it| input.at(it.at).number != Opcode::Name as u32)
            {
                self.add_note(target, note.at, member);
            }
        }
        Ok(())
    }

    #[inline]
    pub fn definition(&self, id: u32) -> Option<Definition> {
        Some(self.definitions.get(id.into())).filter(|it| it.at != 0)
    }

    /// The names and decorations of an id, last first.
    pub fn notes(&self, definition: Definition) -> impl Iterator<Item = Note> {
        let get = |position: u32| Some(self.notes[position.checked_sub(1)? as usize]);
        std::iter::successors(get(definition.last_note), move |note| get(note.previous))
    }
}
