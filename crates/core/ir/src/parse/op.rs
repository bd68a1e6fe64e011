//! Operations, in generic and in custom form.

use super::cursor::ascii;
use super::{ParsedOp, Parser, ValueName};
use crate::defs::UNREGISTERED;
use crate::{Block, Body, Diagnostic, Op, OpDef, OpState, Result, suggest};

impl<'s> Parser<'s> {
    /// Reads an operation onto the end of `block`.
    #[inline]
    pub(super) fn op(&mut self, block: Block, parsed: &mut ParsedOp) -> Result {
        let start = self.at;
        parsed.reset();
        if self.peek() == b'%' {
            self.result_names(&mut parsed.result_names)?;
        }
        let name_start = self.at;
        parsed.state.loc = self.loc();
        let read =
            if self.peek() == b'"' { self.generic_op(parsed) } else { self.custom_op(parsed) };
        match read.and_then(|()| self.optional_loc()) {
            Ok(None) => {}
            Ok(Some(stated)) => parsed.state.loc = self.loc_at(name_start).with_stated(stated),
            Err(error) => return Err(self.earliest_error(error, parsed)),
        }
        let op = self.frame.body.append(block, &mut parsed.state);
        if let Some(deferred) = parsed.deferred.take() {
            self.defer(op, deferred);
        }
        self.name_results(op, start, &parsed.result_names)
    }

    #[inline]
    fn result_names(&mut self, names: &mut Vec<(ValueName, u32)>) -> Result {
        loop {
            let name = self.new_value_name()?;
            let count = if self.eat(":") { self.integer::<u32>()? } else { 1 };
            if count == 0 {
                return Err(self.error_at(name.start, "a name stands for at least one result"));
            }
            names.push((name, count));
            if !self.eat(",") {
                return self.expect("=");
            }
        }
    }

    /// Reads an operation in generic form, without names for its results, as part of another.
    pub fn wrapped_op(&mut self) -> Result<OpState> {
        let mut parsed = ParsedOp::default();
        parsed.state.loc = self.loc();
        self.generic_op(&mut parsed)?;
        if parsed.region_count > 0 {
            return Err(Diagnostic::error(parsed.state.loc, "this operation cannot have regions"));
        }
        Ok(parsed.state)
    }

    /// A mistake inside a skipped region explains `error` better than `error` does.
    #[cold]
    fn earliest_error(&mut self, error: Diagnostic, parsed: &mut ParsedOp) -> Diagnostic {
        let mut body = Box::new(Body::new(self.ctx()));
        body.add_root();
        parsed.deferred.take().and_then(|each| self.read_one(each, body).err()).unwrap_or(error)
    }

    #[inline]
    fn name_results(&mut self, op: Op, start: usize, names: &[(ValueName, u32)]) -> Result {
        let results = self.frame.body.results(op);
        let named: usize = names.iter().map(|&(_, count)| count as usize).sum();
        if named != results.len() && named != 0 {
            return Err(self.error_at(
                start,
                format!("{named} result(s) are named, but the operation has {}", results.len()),
            ));
        }
        let mut first = 0;
        for &(name, count) in names {
            self.define(name, self.frame.body.result(op, first as usize), count)?;
            first += count;
        }
        Ok(())
    }

    #[inline]
    fn custom_op(&mut self, op: &mut ParsedOp) -> Result {
        let (start, word) = (self.at, self.peek_word());
        let def = match self.known_ops.get(self.spelling(start, word.len())) {
            Some(&mut (def, default))
                if default.is_none_or(|default| default == self.default_dialect) =>
            {
                def
            }
            _ => self.look_up_custom(word)?,
        };
        self.advance_to(start + word.len());
        let format = def.format.ok_or_else(|| {
            self.error_at(start, format!("'{}' has only the generic form", def.name))
        })?;
        (op.state.def, op.slots) = (def, def.attrs);
        self.format(format, op)?;
        self.finish_custom(op)
    }

    #[cold]
    fn look_up_custom(&mut self, word: &'s [u8]) -> Result<&'static OpDef> {
        let default = (!word.contains(&b'.')).then_some(self.default_dialect);
        let name = match default {
            _ if word.is_empty() => return Err(self.expected("an operation")),
            Some(dialect) => format!("{dialect}.{}", ascii(word)),
            None => ascii(word).to_owned(),
        };
        let builtin =
            || default.and_then(|_| self.ctx().op_def(&format!("builtin.{}", ascii(word))));
        let def = self
            .ctx()
            .op_def(&name)
            .or_else(builtin)
            .ok_or_else(|| self.unknown_op(self.at, &name))?;
        let spelling = self.spelling(self.at, word.len());
        *self.known_ops.get_or_insert(spelling, || (def, default)) = (def, default);
        Ok(def)
    }

    fn unknown_op(&self, offset: usize, name: &str) -> Diagnostic {
        let namespace = name.split_once('.').map_or(name, |(namespace, _)| namespace);
        match self.ctx().dialect(namespace) {
            Some(dialect) => {
                let hint = suggest(name, dialect.ops.iter().map(|def| def.name));
                self.error_at(offset, format!("there is no operation '{name}'{hint}"))
            }
            None => self.unknown_dialect(offset, namespace),
        }
    }

    fn generic_def(&mut self, op: &mut ParsedOp) -> Result<&'static OpDef> {
        let (start, ctx, name) = (self.at, self.ctx(), self.string_bytes()?);
        // With its quotes, so that it is never taken for the name of a custom form.
        let spelling = self.spelling(start, self.previous_end - start);
        if let Some(&mut (def, _)) = self.known_ops.get(spelling) {
            return Ok(def);
        }
        let text =
            std::str::from_utf8(&name).ok().filter(|text| !text.is_empty() && !text.contains('\0'));
        let text = text.ok_or_else(|| {
            self.error_at(start, "an operation's name is text that is not empty and has no NUL")
        })?;
        if let Some(def) = ctx.op_def(text) {
            self.known_ops.insert(spelling, (def, None));
            return Ok(def);
        }
        if !ctx.allows_unregistered()
            || text.split_once('.').is_some_and(|(namespace, _)| ctx.dialect(namespace).is_some())
        {
            return Err(self.unknown_op(start, text));
        }
        op.state = OpState::unregistered(ctx, text, op.state.loc);
        Ok(&UNREGISTERED)
    }

    fn generic_op(&mut self, op: &mut ParsedOp) -> Result {
        let (start, def) = (self.at, self.generic_def(op)?);
        (op.state.def, op.slots, op.is_custom) = (def, def.attrs, false);
        self.list("(", ")", |p| p.value_name().map(|name| op.push_operand(0, name)))?;
        if self.eat("[") {
            self.separated(|p| p.block_name().map(|block| op.state.successors.push((block, 0))))?;
            self.expect("]")?;
        }
        if self.eat("<") {
            self.properties(op)?;
            self.expect(">")?;
        }
        if self.eat("(") {
            self.separated(|p| p.region(op, Vec::new()))?;
            self.expect(")")?;
        }
        if self.at("{") {
            self.attr_dict_entries(op)?;
        }
        self.expect(":")?;
        self.generic_signature(op)?;
        let outcome = op.state.settle_generic(self.ctx(), op.region_count);
        outcome.map_err(|why| self.error_at(start, format!("'{}' {why}", def.name)))
    }

    /// Properties that are not inherent attributes are kept as discardable ones, never dropped.
    fn properties(&mut self, op: &mut ParsedOp) -> Result {
        if op.state.def.is_registered() {
            return self.attr_dict_entries(op);
        }
        let properties = self.attr()?;
        op.state.set_inherent(1, Some(properties));
        Ok(())
    }
}
