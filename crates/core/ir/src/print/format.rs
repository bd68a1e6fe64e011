//! The engine that writes what a format describes.

use super::attrs::TypeShown;
use super::{Printer, RegionStyle};
use crate::context::Node;
use crate::defs::{
    Anchor, Arity, AttrCheck, AttrConstraint, AttrSlot, AttrStyle, Directive, EnumStorage,
};
use crate::{Attr, AttrKind, Op, Parametric};

/// What a format is about: an operation, or the parameters of a type or attribute.
#[derive(Clone, Copy)]
struct Subject<'a> {
    slots: &'static [AttrSlot],
    attrs: &'a [Option<Attr>],
    op: Option<Op>,
}

impl Subject<'_> {
    fn stored(&self, slot: u8) -> Option<Attr> {
        *self.attrs.get(usize::from(slot))?
    }

    fn op(&self) -> Op {
        self.op.expect("only an operation's format has this directive")
    }
}

/// Whether a case such as `8k` would not be read as a keyword.
fn is_numeral(keyword: Option<&str>) -> bool {
    keyword.is_some_and(|word| word.starts_with(|first: char| first.is_ascii_digit()))
}

impl Printer<'_> {
    #[inline]
    pub(super) fn op_format(&mut self, op: Op, format: &[Directive]) {
        let body = self.body;
        self.format(
            format,
            &Subject { slots: body.def(op).attrs, attrs: body.inherent_attrs(op), op: Some(op) },
        );
    }

    pub(super) fn params_format(&mut self, parametric: &Parametric, format: &[Directive]) {
        self.format(
            format,
            &Subject { slots: parametric.def.params, attrs: &parametric.params, op: None },
        );
    }

    fn format(&mut self, format: &[Directive], subject: &Subject<'_>) {
        let body = self.body;
        for directive in format {
            match *directive {
                Directive::Space => self.out.push(b' '),
                Directive::Newline => self.newline(),
                Directive::Literal(token) => self.text(token),
                Directive::Operand(slot) => {
                    self.list(body.operand_group(subject.op(), slot.into()), Self::value)
                }
                Directive::Operands => self.list(body.own_operands(subject.op()), Self::value),
                Directive::Attr(slot, style) => self.slot(subject, slot, style),
                Directive::Struct(slots) => {
                    let shown: Vec<u8> = slots
                        .iter()
                        .copied()
                        .filter(|&slot| self.is_present(subject, Anchor::Attr(slot)))
                        .collect();
                    self.list(shown, |p, slot| {
                        p.text(subject.slots[usize::from(slot)].name);
                        p.text(" = ");
                        p.slot(subject, slot, AttrStyle::Stripped);
                    });
                }
                Directive::Region(slot) => {
                    let op = subject.op();
                    self.list(self.region_span(op, slot), |p, index| {
                        p.region(op, index, RegionStyle::Custom)
                    });
                }
                Directive::Successor(slot) => {
                    self.list(body.edge_group(subject.op(), slot.into()), Self::successor)
                }
                Directive::Type(which) => self.list(body.types_of(subject.op(), which), Self::ty),
                Directive::FunctionalType(inputs, results) => {
                    self.function_type(
                        body.types_of(subject.op(), inputs),
                        body.types_of(subject.op(), results),
                    );
                }
                Directive::AttrDict(style) => self.attr_dict(subject.op(), style, &[]),
                Directive::Optional(anchor, then, otherwise) => {
                    let chosen = if self.is_present(subject, anchor) { then } else { otherwise };
                    if !chosen.is_empty() {
                        self.format(chosen, subject);
                    }
                }
                Directive::AnyOrder(groups) => self.format(groups, subject),
                Directive::Custom(_, print) => print(subject.op(), self),
            }
        }
    }

    fn region_span(&self, op: Op, slot: u8) -> std::ops::Range<usize> {
        let arities = self.body.def(op).regions.iter().map(|slot| slot.arity);
        Arity::span(arities, slot.into(), self.body.all_regions(op).1.len())
    }

    #[inline]
    fn is_present(&self, subject: &Subject<'_>, anchor: Anchor) -> bool {
        match anchor {
            Anchor::Attr(slot) => subject
                .stored(slot)
                .is_some_and(|attr| !subject.slots[usize::from(slot)].is_default(self.ctx, attr)),
            Anchor::Values(which) => self.body.types_of(subject.op(), which).next().is_some(),
            Anchor::Region(slot) => {
                let (holder, regions) = self.body.all_regions(subject.op());
                regions[self.region_span(subject.op(), slot)]
                    .iter()
                    .any(|&region| holder.first_block(region).is_some())
            }
        }
    }

    fn slot(&mut self, subject: &Subject<'_>, index: u8, style: AttrStyle) {
        let slot = &subject.slots[usize::from(index)];
        if let Some(attr) = subject.stored(index).or_else(|| slot.default(self.ctx)) {
            self.styled_attr(attr, slot.constraint, style);
        }
    }

    /// Writes an attribute as a format does one with this constraint.
    pub fn styled_attr(&mut self, attr: Attr, constraint: &AttrConstraint, style: AttrStyle) {
        let ctx = self.ctx;
        match (constraint.base(), &ctx[attr]) {
            (AttrCheck::Unit, _) => {}
            _ if style == AttrStyle::Qualified => self.attr(attr),
            (AttrCheck::Enum(def), _) if let Some(value) = def.read(ctx, attr) => {
                let (open, close) = match (style, &def.storage) {
                    (AttrStyle::Quoted, _) => ("\"", "\""),
                    (AttrStyle::Bare, _) if is_numeral(def.keyword(value)) => ("\"", "\""),
                    (AttrStyle::Stripped, EnumStorage::Bracketed(_)) => ("<", ">"),
                    _ => ("", ""),
                };
                self.bracketed(open, close, [value], |p, value| p.enum_value(def, value));
            }
            (AttrCheck::Number(wanted), _) if wanted.only_type(ctx).is_some() => {
                self.attr_without_type(attr)
            }
            (AttrCheck::String, _) => self.attr_without_type(attr),
            (AttrCheck::SymbolName, _) => self.symbol_name(attr),
            (AttrCheck::Dialect(_), AttrKind::Dialect(_))
                if !self.stands_in_for(Node::Attr(attr)) =>
            {
                self.attr_params(attr)
            }
            (AttrCheck::Dialect(_), AttrKind::Dialect(_)) => {}
            (AttrCheck::DenseArray(_), AttrKind::DenseArray(element, values)) => {
                let (open, close) = if style == AttrStyle::Bare { ("", "") } else { ("[", "]") };
                self.bracketed(open, close, values, |p, &value| {
                    p.dense_array_item(*element, value)
                });
            }
            (AttrCheck::Array(each), AttrKind::Array(items)) if style == AttrStyle::Bare => {
                self.list(items, |p, &item| p.styled_attr(item, each, style));
            }
            _ => self.attr_with(attr, TypeShown::Always),
        }
    }
}
