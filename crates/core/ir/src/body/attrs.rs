//! The attributes of operations, and the symbols that they define.

use super::Body;
use super::arena::{NO_ATTRS, OpData};
use crate::defs::Presence;
use crate::{Attr, HandleMap, NamedAttr, Op, Traits};

impl Body {
    /// The inherent attributes of `op`, by position. It may be empty if none is set.
    #[inline]
    pub fn inherent_attrs(&self, op: Op) -> &[Option<Attr>] {
        let data = self.op_data(op);
        let start = self.attrs_start(data) as usize + 1;
        self.arena.attrs.get(start..start + data.def.attrs.len()).unwrap_or_default()
    }

    #[inline]
    fn attrs_start(&self, op: &OpData) -> u32 {
        if op.is_plain() { op.more } else { self.arena.extras[op.extra()].attrs }
    }

    /// The inherent attribute at `index`, as stored: one that has its default value is `None`.
    #[inline]
    pub fn inherent(&self, op: Op, index: usize) -> Option<Attr> {
        *self.inherent_attrs(op).get(index)?
    }

    /// The dictionary of the attributes that `op`'s definition does not name.
    #[inline]
    pub fn discardable(&self, op: Op) -> Attr {
        self.arena
            .attrs
            .get(self.attrs_start(self.op_data(op)) as usize)
            .copied()
            .flatten()
            .unwrap_or(Attr::EMPTY_DICT)
    }

    /// The inherent or discardable attribute with this name, or its default.
    #[inline(always)]
    pub fn attr(&self, op: Op, name: &str) -> Option<Attr> {
        // Inlined, the search compares with a constant and calls nothing.
        self.attr_at(op, self.def(op).attr_index(name), name)
    }

    fn attr_at(&self, op: Op, index: Option<usize>, name: &str) -> Option<Attr> {
        match index {
            Some(index) => {
                self.inherent(op, index).or_else(|| self.def(op).attrs[index].default(&self.ctx))
            }
            None if self.discardable(op) == Attr::EMPTY_DICT => None,
            None => self.discardable(op).entry(&self.ctx, name),
        }
    }

    /// The inherent attributes that the generic form shows, with their names.
    pub fn properties(&self, op: Op) -> impl Iterator<Item = (&'static str, Attr)> + '_ {
        let def = self.def(op);
        let slots = if def.is_registered() { def.attrs } else { &[] };
        slots.iter().enumerate().filter_map(move |(index, slot)| {
            let shown_default = || {
                matches!(slot.presence, Presence::Default(_)).then(|| slot.default(&self.ctx))?
            };
            Some((slot.name, self.inherent(op, index).or_else(shown_default)?))
        })
    }

    /// The inherent and discardable attributes together.
    pub fn all_attrs(&self, op: Op) -> Vec<NamedAttr> {
        let inherent = self.properties(op).map(|(name, value)| self.ctx.named(name, value));
        inherent
            .chain(self.discardable(op).as_dict(&self.ctx).unwrap_or_default().iter().copied())
            .collect()
    }

    /// Sets or clears the inherent attribute at `index`.
    pub fn set_inherent(&mut self, op: Op, index: usize, value: Option<Attr>) {
        let value = self.def(op).attrs[index].normalize(&self.ctx, value);
        self.store_attr(op, index + 1, value);
    }

    /// Replaces all the discardable attributes with a dictionary.
    pub fn set_discardable(&mut self, op: Op, dict: Attr) {
        self.store_attr(op, 0, Some(dict).filter(|&dict| dict != Attr::EMPTY_DICT));
    }

    /// Sets or clears the inherent or discardable attribute with this name.
    pub fn set_attr(&mut self, op: Op, name: &str, value: Option<Attr>) {
        match self.def(op).attr_index(name) {
            Some(index) => self.set_inherent(op, index, value),
            None => {
                self.set_discardable(op, self.discardable(op).with_entry(&self.ctx, name, value))
            }
        }
    }

    fn store_attr(&mut self, op: Op, offset: usize, value: Option<Attr>) {
        if self.attrs_start(self.op_data(op)) == NO_ATTRS {
            if value.is_none() {
                return;
            }
            let start = self.arena.attrs.len() as u32;
            match self.extra_mut(op) {
                Some(extra) => extra.attrs = start,
                None => self.op_data_mut(op).more = start,
            }
            self.arena.attrs.resize(self.arena.attrs.len() + 1 + self.def(op).attrs.len(), None);
        }
        let index = self.attrs_start(self.op_data(op)) as usize + offset;
        let slot = offset.checked_sub(1).map(|index| &self.def(op).attrs[index]);
        if slot.is_none_or(|slot| slot.name == "sym_name") {
            self.track_symbol(op, false);
            self.arena.attrs[index] = value;
            self.track_symbol(op, true);
        } else {
            self.arena.attrs[index] = value;
        }
        self.note_change(op.index);
    }

    /// The `sym_name` of `op`, a string attribute.
    pub fn symbol_name(&self, op: Op) -> Option<Attr> {
        self.attr(op, "sym_name").filter(|name| name.as_bytes(&self.ctx).is_some())
    }

    /// The operation directly in this body whose `sym_name` is the string attribute `name`.
    pub fn symbol(&self, name: Attr) -> Option<Op> {
        self.ops_by_name().get(&name).copied()
    }

    /// The operations directly in this body that have a name, with it.
    pub(crate) fn named_ops(&self) -> impl Iterator<Item = (Attr, Op)> + '_ {
        self.top_ops().filter_map(|op| Some((self.symbol_name(op)?, op)))
    }

    pub(crate) fn ops_by_name(&self) -> &HandleMap<Attr, Op> {
        self.symbols.get_or_init(|| {
            let mut table = Box::<HandleMap<_, _>>::default();
            table.reserve(self.top_ops().filter(|&op| self.has(op, Traits::SYMBOL)).count());
            self.named_ops().for_each(|(name, op)| _ = table.entry(name).or_insert(op));
            table
        })
    }

    /// Keeps the symbol table, if there is one, in step as `op` comes or goes.
    #[inline]
    pub(super) fn track_symbol(&mut self, op: Op, is_present: bool) {
        if self.symbols.get_mut().is_some() {
            self.update_symbols(op, is_present);
        }
    }

    #[inline(never)]
    fn update_symbols(&mut self, op: Op, is_present: bool) {
        if self.block_of(op).is_none() || self.parent_op(op).is_some() {
            return;
        }
        let (Some(name), Some(table)) = (self.symbol_name(op), self.symbols.get_mut()) else {
            return;
        };
        if is_present {
            table.entry(name).or_insert(op);
        } else if table.get(&name) == Some(&op) {
            table.remove(&name);
        }
    }
}
