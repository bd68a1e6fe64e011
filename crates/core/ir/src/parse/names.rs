//! The names of values and blocks within one body.

use hashbrown::HashMap;
use hashbrown::hash_map::Entry;

use super::Parser;
use super::region::Deferred;
use crate::{Block, Body, Op, Result, Type, Value, ValueList};

/// `%name` or `%name#2`, before its type is known.
#[derive(Clone, Copy)]
pub struct ValueName {
    /// The offset of the `%`.
    pub(super) start: usize,
    pub(super) len: u32,
    pub(super) member: u32,
}

#[derive(Clone, Copy)]
enum Binding {
    One(Value),
    /// This many results of an operation, from this position on.
    Group(Op, u32, u32),
}

#[derive(Default)]
pub(super) struct Names<'s> {
    /// What each name means, and where it is defined.
    values: HashMap<&'s [u8], (Binding, usize)>,
    /// The names in the order of their definitions, so that a region can take its own away.
    defined: Vec<&'s [u8]>,
    /// A placeholder, and the place of its first use, for each value that is not defined yet.
    forward: HashMap<(&'s [u8], u32), (Value, usize)>,
    /// The blocks of the current region, each with the place of its first use until it is defined.
    pub blocks: HashMap<&'s [u8], (Block, Option<usize>)>,
}

/// A body that is being read.
pub(super) struct Frame<'s> {
    pub body: Body,
    pub names: Names<'s>,
    /// Bodies of operations in this one, left to be read side by side once this one ends.
    pub deferred: Vec<(Op, Deferred)>,
}

impl<'s> Frame<'s> {
    pub fn new(body: Body, names: Names<'s>) -> Self {
        Self { body, names, deferred: Vec::new() }
    }
}

impl Names<'_> {
    pub fn clear(&mut self) {
        // Clearing costs as much as the capacity, which one huge body must not pass on to all.
        if self.values.capacity() > 8 * self.defined.len().max(256) {
            *self = Self::default();
        }
        self.values.clear();
        self.defined.clear();
        self.forward.clear();
        self.blocks.clear();
    }

    pub fn mark(&self) -> usize {
        self.defined.len()
    }

    /// Forgets the values defined since `mark`.
    pub fn forget_since(&mut self, mark: usize) {
        for name in self.defined.drain(mark..) {
            self.values.remove(name);
        }
    }
}

impl<'s> Parser<'s> {
    /// Reads `%name` or `%name#2`.
    #[inline]
    pub fn value_name(&mut self) -> Result<ValueName> {
        let mut name = self.new_value_name()?;
        if self.peek() == b'#' && self.byte_at(self.at + 1).is_ascii_digit() {
            self.at += 1;
            name.member = self.integer()?;
        }
        Ok(name)
    }

    /// Reads the `%name` of a definition.
    #[inline]
    pub fn new_value_name(&mut self) -> Result<ValueName> {
        let start = self.at;
        let len = self.prefixed_name(b'%', "a value, such as %name")?.len() as u32 + 1;
        Ok(ValueName { start, len, member: 0 })
    }

    #[inline]
    fn spelling(&self, name: ValueName) -> &'s [u8] {
        &self.text[name.start..name.start + name.len as usize]
    }

    /// The value that `name` means. It must have the type `ty`.
    #[inline]
    pub fn resolve(&mut self, name: ValueName, ty: Type) -> Result<Value> {
        let spelling = self.spelling(name);
        let Frame { body, names, .. } = &mut self.frame;
        let (value, origin) = match names.values.get(spelling) {
            Some(&(Binding::One(value), origin)) if name.member == 0 => (value, origin),
            Some(&(Binding::Group(op, first, count), origin)) if name.member < count => {
                (body.result(op, (first + name.member) as usize), origin)
            }
            Some(_) => {
                return Err(self.error_at(
                    name.start,
                    format!("'{}' has no result #{}", spelling.escape_ascii(), name.member),
                ));
            }
            None => *names
                .forward
                .entry((spelling, name.member))
                .or_insert_with(|| (body.placeholder(ty), name.start)),
        };
        self.check_type(name, ty, value, origin).map(|()| value)
    }

    #[inline]
    fn check_type(&self, name: ValueName, ty: Type, earlier: Value, origin: usize) -> Result {
        let (earlier, ctx) = (self.frame.body.ty(earlier), self.ctx());
        if earlier == ty {
            return Ok(());
        }
        let message = format!(
            "'{}' has the type {} here, but {} elsewhere",
            self.spelling(name).escape_ascii(),
            ctx.show(ty),
            ctx.show(earlier)
        );
        Err(self
            .error_at(name.start, message)
            .with_note(self.loc_at(origin), "the other type is from here"))
    }

    /// Makes `name` mean `value`.
    #[inline]
    pub(super) fn define(&mut self, name: ValueName, value: Value) -> Result {
        self.bind(name, Binding::One(value))?;
        self.settle_forward_uses(name, value)
    }

    /// Makes `name` mean `count` results of `op`, from `first` on.
    pub(super) fn define_group(
        &mut self,
        name: ValueName,
        op: Op,
        first: u32,
        count: u32,
    ) -> Result {
        self.bind(name, Binding::Group(op, first, count))?;
        let values = self.frame.body.results(op).slice(first as usize..(first + count) as usize);
        values.zip(0..).try_for_each(|(value, member)| {
            self.settle_forward_uses(ValueName { member, ..name }, value)
        })
    }

    #[inline]
    fn bind(&mut self, name: ValueName, binding: Binding) -> Result {
        let spelling = self.spelling(name);
        let earlier = match self.frame.names.values.entry(spelling) {
            Entry::Occupied(entry) => entry.get().1,
            Entry::Vacant(entry) => {
                entry.insert((binding, name.start));
                self.frame.names.defined.push(spelling);
                return Ok(());
            }
        };
        let error =
            self.error_at(name.start, format!("'{}' is defined twice", spelling.escape_ascii()));
        Err(error.with_note(self.loc_at(earlier), "it is first defined here"))
    }

    #[inline]
    fn settle_forward_uses(&mut self, name: ValueName, value: Value) -> Result {
        if self.frame.names.forward.is_empty() {
            return Ok(());
        }
        if let Some((placeholder, origin)) =
            self.frame.names.forward.remove(&(self.spelling(name), name.member))
        {
            self.check_type(name, self.frame.body.ty(value), placeholder, origin)?;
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
        match self
            .frame
            .names
            .blocks
            .iter()
            .filter_map(|(name, (_, used))| Some(((*used)?, name)))
            .min()
        {
            Some((at, name)) => Err(self.error_at(
                at,
                format!("the block '^{}' is not defined in this region", name.escape_ascii()),
            )),
            None => Ok(()),
        }
    }

    /// Reads `^name`, a block that may be defined later.
    pub fn block_name(&mut self) -> Result<Block> {
        let (start, name) = (self.at, self.prefixed_name(b'^', "a block, such as ^name")?);
        let Frame { body, names, .. } = &mut self.frame;
        Ok(names.blocks.entry(name).or_insert_with(|| (body.create_block(), Some(start))).0)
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
