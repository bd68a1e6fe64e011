//! Reading a graph.

use std::collections::BTreeMap;

use spirelle_ir::{Attr, Body, OpState, OpView, Result, Type, Value};
use spirelle_spirv::types::{part_at, part_count};
use spirelle_spirv::{ArmGraph, ArmGraphOutputs, CompositeConstruct, CompositeExtract};
use spirv::Op as Opcode;

use super::cursor::Cursor;
use super::emit::Emitter;
use super::index::Item;
use super::operands::unnamed;
use super::{Meaning, Reader};

impl Reader<'_> {
    pub(super) fn find_graph_notes(&mut self) {
        let notes = self
            .index
            .items
            .iter()
            .filter_map(|it| Some((self.described_graph(&self.at(it.at))?, it.at)));
        self.graph_notes = notes.collect();
        self.graph_notes.sort_unstable();
    }

    /// The offset of the graph with a value that this debug instruction names.
    pub(super) fn described_graph(&self, cursor: &Cursor<'_>) -> Option<u32> {
        let (Some(Opcode::ExtInst), [_, _, set, _, operands @ ..]) = (cursor.opcode(), cursor.rest)
        else {
            return None;
        };
        let Meaning::Import(name, _) = self.meaning(*set) else { return None };
        name.as_str(self.ctx).filter(|name| crate::describes_graphs(name))?;
        let local =
            operands.iter().find_map(|&id| self.index.definition(id).filter(|it| it.is_local))?;
        let owner =
            self.index.items.get(self.index.items.partition_point(|it| it.end <= local.at))?;
        (self.at(owner.at).opcode() == Some(Opcode::GraphARM)).then_some(owner.at)
    }

    pub(super) fn graph(&self, item: &Item) -> Result<OpState> {
        let (ctx, mut header) = (self.ctx, self.at(item.at));
        let (ty, id) = (self.ty(&mut header)?, header.word()?);
        let (inputs, results) =
            ty.as_function(ctx).ok_or_else(|| header.error("needs a graph type"))?;
        header.finish()?;
        let mut e = Emitter::new(self, Body::with_entry(ctx, inputs, header.loc()), Some(item));
        e.block = e.body.entry();
        // The outputs by their index, and by that of the element if they are set one at a time.
        let (mut input_ids, mut outputs) = (vec![0; inputs.len()], BTreeMap::new());
        for mut cursor in self.input.from(header.end).take_while(|it| it.at < item.end) {
            e.loc = cursor.loc();
            match cursor.opcode() {
                Some(Opcode::Line) => e.line = ctx.dict([self.line(cursor.at)?]),
                Some(Opcode::NoLine) => e.line = Attr::EMPTY_DICT,
                Some(Opcode::GraphInputARM) => {
                    self.graph_input(&mut e, &mut cursor, &mut input_ids)?
                }
                Some(Opcode::GraphSetOutputARM) => {
                    let value = cursor.word().and_then(|id| e.value(&cursor, id))?;
                    let index = self.position(&mut cursor)?;
                    let element = (!cursor.rest.is_empty())
                        .then(|| self.position(&mut cursor))
                        .transpose()?;
                    cursor.finish()?;
                    if index as usize >= results.len()
                        || outputs.insert((index, element), value).is_some()
                    {
                        return Err(cursor.error("sets an output that the graph lacks, or has set"));
                    }
                }
                _ => _ = e.instruction(cursor)?,
            }
        }
        let notes = &self.graph_notes[self.graph_notes.partition_point(|it| it.0 < item.at)..];
        e.line = Attr::EMPTY_DICT;
        for cursor in notes.iter().take_while(|it| it.0 == item.at).map(|it| self.at(it.1)) {
            e.loc = cursor.loc();
            e.instruction(cursor)?;
        }
        let last = self.at(item.end);
        let mut end = OpState::new(ArmGraphOutputs::DEF, last.loc());
        for (index, &ty) in (0..).zip(results) {
            let set = outputs.range((index, None)..(index + 1, None));
            let (elements, values): (Vec<_>, Vec<Value>) =
                set.map(|(key, &value)| (key.1, value)).unzip();
            let count = part_count(ty, ctx).filter(|&count| count == values.len() as u64);
            if elements == [None] {
                end.operands.push(values[0]);
            } else if count
                .is_some_and(|count| elements.into_iter().eq((0..count as u32).map(Some)))
            {
                let mut array = OpState::new(CompositeConstruct::DEF, last.loc());
                array.add_operands(values);
                array.result_types.push(ty);
                end.operands.push(e.add_value(&mut array));
            } else {
                return Err(last.error(format!("comes before all of output {index} is set once")));
            }
        }
        e.add(&mut end);
        let mut state = OpState::new(ArmGraph::DEF, header.loc());
        state.attrs.extend([None, Some(ctx.type_attr(ty)), self.argument_attrs(&input_ids)?]);
        state.inner = Some(Box::new(e.finish()?));
        self.describe_symbol(&mut state, item, id).map(|()| state)
    }

    /// Reads the id of a constant that is an index.
    fn position(&self, cursor: &mut Cursor<'_>) -> Result<u32> {
        let (ctx, id) = (self.ctx, cursor.word()?);
        let number =
            unnamed(ctx, self.attr_of(cursor, id)?).as_i64(ctx).and_then(|it| it.try_into().ok());
        number.ok_or_else(|| self.mismatch(cursor, id, "a constant index"))
    }

    fn graph_input(&self, e: &mut Emitter<'_>, cursor: &mut Cursor<'_>, ids: &mut [u32]) -> Result {
        let (ctx, ty, id) = (self.ctx, self.ty(cursor)?, cursor.word()?);
        let (index, mut elements) = (self.position(cursor)? as usize, Vec::new());
        while !cursor.rest.is_empty() {
            elements.push(ctx.int(Type::I32, self.position(cursor)?.into()));
        }
        let argument = e.block.and_then(|entry| e.body.arguments(entry).get(index).copied());
        let argument = argument.filter(|&it| part_at(e.body.ty(it), &elements, ctx) == Some(ty));
        let mut value =
            argument.ok_or_else(|| cursor.error("is not an input that the graph's type has"))?;
        if elements.is_empty() {
            ids[index] = id;
        } else {
            let mut state = OpState::new(CompositeExtract::DEF, e.loc);
            state.add_operands([value]);
            state.attrs.push(Some(ctx.array(elements)));
            state.result_types.push(ty);
            value = e.add_value(&mut state);
        }
        e.define(id, value);
        Ok(())
    }
}
