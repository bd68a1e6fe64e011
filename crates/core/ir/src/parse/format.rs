//! The engine that reads what a format describes.

use smallvec::SmallVec;

use super::{ParsedOp, Parser, ValueName};
use crate::defs::{Arity, AttrCheck, AttrConstraint, AttrStyle, DictStyle, Directive, Slot, Types};
use crate::{Attr, Result, Traits, Type, ValueList, suggest};

impl Parser<'_> {
    pub(super) fn format(&mut self, format: &[Directive], op: &mut ParsedOp) -> Result {
        let def = op.state.def;
        for directive in format {
            match *directive {
                Directive::Space | Directive::Newline => {}
                Directive::Literal(token) => self.expect(token)?,
                Directive::Operand(slot) => {
                    self.value_names(def.operands[usize::from(slot)].arity, |name| {
                        op.push_operand(slot, name)
                    })?;
                }
                Directive::Operands => {
                    let mut names = Vec::new();
                    self.value_names(Arity::Variadic, |name| names.push(name))?;
                    op.push_all_operands(&names);
                }
                Directive::Attr(slot, style) => self.slot(op, slot, style)?,
                Directive::Struct(slots) => self.named_slots(op, slots)?,
                Directive::Region(slot) => {
                    self.repeat(def.regions[usize::from(slot)].arity, "{", |p| {
                        p.region(op, Vec::new())
                    })?
                }
                Directive::Successor(slot) => {
                    self.repeat(def.successors[usize::from(slot)].arity, "^", |p| p.successor(op))?
                }
                Directive::Type(which) => self.types(which, op)?,
                Directive::FunctionalType(inputs, results) => {
                    let (start, (input_types, result_types)) = (self.at, self.function_type()?);
                    if !op.push_types(inputs, &input_types)
                        || !op.push_types(results, &result_types)
                    {
                        return Err(self.error_at(
                            start,
                            format!(
                                "these are more types than '{}' has operands or results",
                                def.name
                            ),
                        ));
                    }
                }
                Directive::AttrDict(style) => self.attr_dict(op, style)?,
                Directive::Optional(_, then, otherwise) => {
                    let chosen = if self.at_group(then, op) { then } else { otherwise };
                    if !chosen.is_empty() {
                        self.format(chosen, op)?;
                    }
                }
                Directive::AnyOrder(groups) => self.any_order(groups, op)?,
                Directive::Custom(parse, _) => parse(self, op)?,
            }
        }
        Ok(())
    }

    /// Reads as many items as `arity` allows. Each starts with `first`, and commas separate them.
    #[inline(always)]
    fn repeat(
        &mut self,
        arity: Arity,
        first: &str,
        mut item: impl FnMut(&mut Self) -> Result,
    ) -> Result {
        let mut is_next = arity == Arity::One || self.at(first);
        while is_next {
            item(self)?;
            is_next = arity == Arity::Variadic && self.lookahead(|p| p.eat(",") && p.at(first));
            if is_next {
                self.expect(",")?;
            }
        }
        Ok(())
    }

    /// Reads as many value names as `arity` allows. It stops before a comma that no name follows.
    #[inline(always)]
    pub fn value_names(&mut self, arity: Arity, mut each: impl FnMut(ValueName)) -> Result {
        self.repeat(
            arity,
            "%",
            #[inline(always)]
            |p| p.value_name().map(&mut each),
        )
    }

    /// Reads the next successor of `op`: `^name` or `^name(%a : i32)`.
    pub fn successor(&mut self, op: &mut ParsedOp) -> Result {
        let block = self.block_name()?;
        let mut values = ValueList::new();
        if op.state.def.has(Traits::BRANCH) && self.eat("(") && !self.eat(")") {
            values = self.typed_values()?;
            self.expect(")")?;
        }
        op.state.add_successor(block, values);
        Ok(())
    }

    #[inline]
    fn types(&mut self, which: Types, op: &mut ParsedOp) -> Result {
        let (start, def) = (self.at, op.state.def);
        let arity = match which {
            Types::Of(Slot::Operand(slot)) => def.operands[usize::from(slot)].arity,
            Types::Of(Slot::Result(slot)) => def.results[usize::from(slot)].arity,
            _ => Arity::Variadic,
        };
        if let (Types::Of(slot), Arity::One) = (which, arity) {
            return self.ty().map(|ty| op.push_type(slot, ty));
        }
        let mut types = SmallVec::<[Type; 8]>::new();
        if self.at_type() {
            types.push(self.ty()?);
            while arity == Arity::Variadic && self.eat(",") {
                types.push(self.ty()?);
            }
        }
        if op.push_types(which, &types) {
            Ok(())
        } else {
            Err(self.error_at(start, format!("these are too many types for '{}'", def.name)))
        }
    }

    /// Reads the attribute dictionary of `op`, if there is one.
    #[inline]
    pub fn attr_dict(&mut self, op: &mut ParsedOp, style: DictStyle) -> Result {
        let is_present =
            if style == DictStyle::Keyword { self.eat("attributes") } else { self.at("{") };
        if is_present { self.attr_dict_entries(op) } else { Ok(()) }
    }

    pub(super) fn attr_dict_entries(&mut self, op: &mut ParsedOp) -> Result {
        let (start, state, mut repeated) = (self.at, &mut op.state, None);
        let slots = if state.def.is_registered() { op.slots } else { &[] };
        let others = self.dict_entries(slots, &mut |index, value| {
            repeated = repeated.or(state
                .inherent(index)
                .filter(|&earlier| earlier != value)
                .map(|_| slots[index].name));
            state.set_inherent(index, Some(value));
        })?;
        if let Some(name) = repeated {
            return Err(self.error_at(start, format!("the attribute '{name}' is given twice")));
        }
        if !others.is_empty() {
            state.add_attrs(self.ctx(), others);
        }
        Ok(())
    }

    fn slot(&mut self, op: &mut ParsedOp, slot: u8, style: AttrStyle) -> Result {
        let value = self.styled_attr(op.slots[usize::from(slot)].constraint, style)?;
        op.state.set_inherent(slot.into(), Some(value));
        Ok(())
    }

    /// Reads an attribute as a format writes one with this constraint.
    pub fn styled_attr(&mut self, constraint: &AttrConstraint, style: AttrStyle) -> Result<Attr> {
        let ctx = self.ctx();
        match *constraint.base() {
            AttrCheck::Unit => Ok(Attr::UNIT),
            _ if style == AttrStyle::Qualified || self.peek() == b'#' => self.attr(),
            AttrCheck::Enum(def) if self.at_number() && def.attr_name().is_none() => self.attr(),
            AttrCheck::Enum(def) => self.enum_attr(def),
            AttrCheck::Number(wanted) => self.attr_of_type(wanted.only_type(ctx)),
            AttrCheck::String => self.string(),
            AttrCheck::SymbolName => self.symbol_name(),
            AttrCheck::Type(_) => self.ty().map(|ty| ctx.type_attr(ty)),
            AttrCheck::Dialect(def) => self.nested(|p| p.attr_params(def)),
            AttrCheck::DenseArray(element) if style == AttrStyle::Bare => {
                let mut values = Vec::new();
                self.separated(|p| p.dense_array_item(element).map(|value| values.push(value)))?;
                Ok(ctx.dense_array(element, &values))
            }
            AttrCheck::DenseArray(element) if self.peek() == b'[' => {
                self.dense_array_items(element, "[", "]")
            }
            AttrCheck::Array(each) if style == AttrStyle::Bare => {
                let mut items = Vec::new();
                if self.at_styled_attr(each, style) {
                    self.separated(|p| p.styled_attr(each, style).map(|item| items.push(item)))?;
                }
                Ok(ctx.array(items))
            }
            _ => self.attr(),
        }
    }

    fn at_styled_attr(&mut self, constraint: &AttrConstraint, style: AttrStyle) -> bool {
        match *constraint.base() {
            _ if style == AttrStyle::Qualified => self.at_attr(),
            AttrCheck::Enum(def) => self.at_enum(def),
            AttrCheck::Number(_) => self.at_number() || self.at("true") || self.at("false"),
            AttrCheck::String => self.at("\""),
            AttrCheck::SymbolName | AttrCheck::FlatSymbolRef | AttrCheck::SymbolRef => self.at("@"),
            AttrCheck::Type(_) => self.at_type(),
            AttrCheck::Dialect(_) => self.at("<") || self.at("#"),
            AttrCheck::Array(each) if style == AttrStyle::Bare => self.at_styled_attr(each, style),
            AttrCheck::DenseArray(_) if style == AttrStyle::Bare => self.at_number(),
            AttrCheck::Array(_) | AttrCheck::DenseArray(_) => self.at("["),
            _ => self.at_attr(),
        }
    }

    /// Whether the text goes on as `group` starts.
    #[inline]
    fn at_group(&mut self, group: &[Directive], op: &ParsedOp) -> bool {
        match group
            .iter()
            .find(|directive| !matches!(directive, Directive::Space | Directive::Newline))
        {
            Some(Directive::Literal(token)) => self.at(token),
            Some(Directive::Operand(_) | Directive::Operands) => self.at("%"),
            Some(Directive::Region(_)) => self.at("{"),
            Some(Directive::Successor(_)) => self.at("^"),
            Some(Directive::Type(_)) => self.at_type(),
            Some(&Directive::Attr(slot, style)) => {
                self.at_styled_attr(op.slots[usize::from(slot)].constraint, style)
            }
            _ => false,
        }
    }

    fn any_order(&mut self, groups: &[Directive], op: &mut ParsedOp) -> Result {
        let mut left: SmallVec<[&[Directive]; 8]> = groups
            .iter()
            .filter_map(|group| {
                if let Directive::Optional(_, then, _) = group { Some(*then) } else { None }
            })
            .collect();
        while let Some(index) = left.iter().position(|group| self.at_group(group, op)) {
            self.format(left.remove(index), op)?;
        }
        Ok(())
    }

    fn named_slots(&mut self, op: &mut ParsedOp, slots: &[u8]) -> Result {
        if self.peek_keyword().is_none() {
            return Ok(());
        }
        let all = op.slots;
        self.separated(|p| {
            let (start, name) = (p.at, p.keyword()?);
            let Some(&slot) = slots.iter().find(|&&slot| all[usize::from(slot)].name == name)
            else {
                let hint = suggest(name, slots.iter().map(|&slot| all[usize::from(slot)].name));
                return Err(p.error_at(start, format!("there is no parameter '{name}'{hint}")));
            };
            if op.state.inherent(slot.into()).is_some() {
                return Err(p.error_at(start, format!("the parameter '{name}' is given twice")));
            }
            p.expect("=")?;
            p.slot(op, slot, AttrStyle::Stripped)
        })
    }
}
