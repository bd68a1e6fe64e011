//! The names of values and blocks within one body.

use hashbrown::HashMap;

use super::Parser;
use super::region::Batch;
use super::table::{Spelling, Table};
use crate::{Block, Body, Diagnostic, Result, Type, Value, ValueDef, ValueList};

/// `%name` or `%name#2`, before its type is known.
#[derive(Clone, Copy)]
pub struct ValueName {
    /// The offset of the `%`.
    pub(super) start: usize,
    pub(super) len: u32,
    pub(super) member: u32,
}

/// What a name means: this many consecutive results from `first` on, or one argument.
#[derive(Clone, Copy)]
pub(super) struct Binding {
    first: Value,
    count: u32,
}

#[derive(Default)]
pub(super) struct Names<'s> {
    pub values: Table<'s, Binding>,
    /// A placeholder, and the place of its first use, for each value that is not defined yet.
    forward: HashMap<(&'s [u8], u32), (Value, usize)>,
    /// The blocks of the current region, each with the place of its first use until it is defined.
    pub blocks: Table<'s, (Block, Option<usize>)>,
}

/// A body that is being read.
pub(super) struct Frame<'s> {
    pub body: Box<Body>,
    pub names: Names<'s>,
    /// Bodies of operations in this one, left to be read side by side once this one ends.
    pub deferred: Vec<Batch>,
}

impl<'s> Frame<'s> {
    pub fn new(body: Box<Body>, names: Names<'s>) -> Self {
        Self { body, names, deferred: Vec::new() }
    }
}

impl Names<'_> {
    pub fn clear(&mut self) {
        self.values.truncate(0);
        self.blocks.truncate(0);
        self.forward = HashMap::new();
    }
}

impl<'s> Parser<'s> {
    /// Reads `%name` or `%name#2`.
    #[inline(always)]
    pub fn value_name(&mut self) -> Result<ValueName> {
        let mut name = self.new_value_name()?;
        if self.peek() == b'#' && self.byte_at(self.at + 1).is_ascii_digit() {
            self.at += 1;
            name.member = self.integer()?;
        }
        Ok(name)
    }

    /// Reads the `%name` of a definition.
    #[inline(always)]
    pub fn new_value_name(&mut self) -> Result<ValueName> {
        let start = self.at;
        let len = self.prefixed_name(b'%', "a value, such as %name")?.len() as u32 + 1;
        Ok(ValueName { start, len, member: 0 })
    }

    #[inline]
    fn spelled(&self, name: ValueName) -> Spelling<'s> {
        self.spelling(name.start, name.len as usize)
    }

    /// Where the visible definition of `name` is.
    fn definition(&self, name: ValueName) -> usize {
        let (text, mut all) = (self.spelled(name).text, self.frame.names.values.entries().iter());
        let found = all.find(|(spelling, _)| spelling.text == text);
        found.map_or(name.start, |(it, _)| it.text.as_ptr().addr() - self.text.as_ptr().addr())
    }

    /// The value that `name` means. It must have the type `ty`.
    #[inline]
    pub fn resolve(&mut self, name: ValueName, ty: Type) -> Result<Value> {
        let value = match self.frame.names.values.get(self.spelled(name)) {
            Some(binding) if name.member == 0 => binding.first,
            Some(&mut binding) => self.member(name, binding)?,
            None => return self.forward_use(name, ty),
        };
        if self.frame.body.ty(value) != ty {
            return Err(self.type_conflict(name, ty, value, self.definition(name)));
        }
        Ok(value)
    }

    fn member(&self, name: ValueName, Binding { first, count }: Binding) -> Result<Value> {
        match self.frame.body.value_def(first) {
            ValueDef::Result(op, position) if name.member < count => {
                Ok(self.frame.body.result(op, position + name.member as usize))
            }
            _ => {
                let text = self.spelled(name).text.escape_ascii();
                Err(self.error_at(name.start, format!("'{text}' has no result #{}", name.member)))
            }
        }
    }

    #[inline(never)]
    fn forward_use(&mut self, name: ValueName, ty: Type) -> Result<Value> {
        let key = (self.spelled(name).text, name.member);
        let Frame { body, names, .. } = &mut self.frame;
        let (value, origin) =
            *names.forward.entry(key).or_insert_with(|| (body.placeholder(ty), name.start));
        if body.ty(value) == ty {
            Ok(value)
        } else {
            Err(self.type_conflict(name, ty, value, origin))
        }
    }

    #[cold]
    fn type_conflict(
        &self,
        name: ValueName,
        ty: Type,
        earlier: Value,
        origin: usize,
    ) -> Diagnostic {
        let message = format!(
            "'{}' has the type {} here, but {} elsewhere",
            self.spelled(name).text.escape_ascii(),
            self.ctx().show(ty),
            self.ctx().show(self.frame.body.ty(earlier))
        );
        self.error_at(name.start, message)
            .with_note(self.loc_at(origin), "the other type is from here")
    }

    /// Makes `name` mean `first`, and the results after it if `count` is more than one.
    #[inline]
    pub(super) fn define(&mut self, name: ValueName, first: Value, count: u32) -> Result {
        let (spelling, binding) = (self.spelled(name), Binding { first, count });
        if !self.frame.names.values.insert(spelling, binding) {
            return Err(self.defined_twice(name));
        }
        if self.frame.names.forward.is_empty() {
            Ok(())
        } else {
            self.settle_forward_uses(name, binding)
        }
    }

    #[cold]
    fn defined_twice(&self, name: ValueName) -> Diagnostic {
        let message = format!("'{}' is defined twice", self.spelled(name).text.escape_ascii());
        self.error_at(name.start, message)
            .with_note(self.loc_at(self.definition(name)), "it is first defined here")
    }

    #[inline(never)]
    fn settle_forward_uses(&mut self, name: ValueName, binding: Binding) -> Result {
        for member in 0..binding.count {
            let key = (self.spelled(name).text, member);
            let Some((placeholder, origin)) = self.frame.names.forward.remove(&key) else {
                continue;
            };
            let name = ValueName { member, ..name };
            let value = if member == 0 { binding.first } else { self.member(name, binding)? };
            let ty = self.frame.body.ty(value);
            if ty != self.frame.body.ty(placeholder) {
                return Err(self.type_conflict(name, ty, placeholder, origin));
            }
            self.frame.body.replace_uses(placeholder, value);
        }
        Ok(())
    }

    pub(super) fn check_values_defined(&self) -> Result {
        match self.frame.names.forward.iter().min_by_key(|(_, (_, at))| *at) {
            Some(((name, _), &(_, at))) => Err(self.error_at(
                at,
                format!("'{}' is not defined, or not visible here", name.escape_ascii()),
            )),
            None => Ok(()),
        }
    }

    pub(super) fn check_blocks_defined(&self) -> Result {
        let mut all = self.frame.names.blocks.entries().iter();
        match all.find_map(|(name, (_, used))| Some(((*used)?, name.text))) {
            Some((at, name)) => Err(self.error_at(
                at,
                format!("the block '^{}' is not defined in this region", name.escape_ascii()),
            )),
            None => Ok(()),
        }
    }

    /// Reads `^name`, a block that may be defined later.
    pub fn block_name(&mut self) -> Result<Block> {
        let (start, len) = (self.at, self.prefixed_name(b'^', "a block, such as ^name")?.len());
        Ok(self.block_entry(start, len).0)
    }

    /// The block whose name of `len` bytes follows the `^` at `start`. It is made on first sight.
    #[inline]
    pub(super) fn block_entry(&mut self, start: usize, len: usize) -> &mut (Block, Option<usize>) {
        let spelling = self.spelling(start + 1, len);
        let Frame { body, names, .. } = &mut self.frame;
        names.blocks.get_or_insert(spelling, || (body.create_block(), Some(start)))
    }

    /// Reads `%a, %b : i32, f32`.
    pub fn typed_values(&mut self) -> Result<ValueList> {
        let mut names = smallvec::SmallVec::<[ValueName; 4]>::new();
        self.separated(|p| p.value_name().map(|name| names.push(name)))?;
        let mut values = ValueList::new();
        for name in names {
            self.expect(if values.is_empty() { ":" } else { "," })?;
            let ty = self.ty()?;
            values.push(self.resolve(name, ty)?);
        }
        Ok(values)
    }
}
