//! A dialect as the generators see it, checked for mistakes.

use crate::spec::{Record, Spec};
use crate::{Error, Result};

pub struct Dialect<'s> {
    pub name: &'s str,
    pub record: &'s Record,
    pub enums: Vec<&'s Record>,
    pub parametrics: Vec<Item<'s>>,
    pub ops: Vec<Item<'s>>,
}

/// An operand, result, attribute, region or successor.
#[derive(Clone, Copy)]
pub struct Slot<'s> {
    pub name: &'s str,
    /// As written, with any `Variadic` or `OptionalAttr` around it.
    pub record: &'s Record,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Kind {
    Operand,
    Result,
    Attr,
    Region,
    Successor,
}

/// Which slot of an item.
pub type SlotId = (Kind, usize);

/// `to` has the type of `from`, or the one that a hook derives from it.
pub struct TypeRule<'s> {
    pub from: SlotId,
    pub to: SlotId,
    pub derive: Option<&'s str>,
    /// Whether it is only assumed, and not verified.
    pub is_usual: bool,
}

/// An operation, or a type or attribute, which has only attribute slots.
pub struct Item<'s> {
    pub record: &'s Record,
    /// With the dialect's prefix.
    pub full_name: String,
    /// In the order of declaration.
    pub slots: Vec<(Kind, Slot<'s>)>,
    /// With lists flattened.
    pub traits: Vec<&'s Record>,
    pub type_rules: Vec<TypeRule<'s>>,
}

impl<'s> Slot<'s> {
    /// Without `Variadic`, `OptionalAttr` and the like.
    pub fn constraint(self) -> &'s Record {
        std::iter::successors(Some(self.record), |record| record.record("base"))
            .last()
            .unwrap_or(self.record)
    }

    pub fn arity(self) -> &'s str {
        self.record.text("arity").unwrap_or("One")
    }

    pub fn presence(self) -> &'s str {
        self.record.text("presence").unwrap_or("Required")
    }

    pub fn is_unit(self) -> bool {
        &*self.record.name == "UnitAttr"
    }
}

impl<'s> Dialect<'s> {
    pub fn new(spec: &'s Spec) -> Result<Self> {
        let of = |class| spec.defs.iter().map(|def| &**def).filter(move |def| def.is(class));
        let file = spec.files.first().map(|file| file.display().to_string()).unwrap_or_default();
        let record = of("Dialect").next().ok_or(Error {
            file,
            line: 1,
            message: "this spec defines no Dialect".into(),
        })?;
        if let Some(second) = of("Dialect").nth(1) {
            return Err(second.place.error("a spec defines one Dialect"));
        }
        let name = record.need_text("name")?;
        let items = |class| of(class).map(|def| Item::new(name, def)).collect::<Result<Vec<_>>>();
        let dialect = Self {
            name,
            record,
            enums: of("Enum").collect(),
            parametrics: items("Parametric")?,
            ops: items("Op")?,
        };
        let mut seen = std::collections::HashSet::new();
        match dialect.ops.iter().find(|op| !seen.insert(&op.full_name)) {
            Some(again) => {
                Err(again.record.place.error(format!("'{}' is defined twice", again.full_name)))
            }
            None => Ok(dialect),
        }
    }
}

fn flatten<'s>(owner: &'s Record, field: &str, into: &mut Vec<&'s Record>) -> Result<()> {
    for each in owner.records(field, "Trait")? {
        into.push(each);
        flatten(each, "traits", into)?;
    }
    Ok(())
}

impl<'s> Item<'s> {
    fn new(dialect: &str, record: &'s Record) -> Result<Self> {
        let full_name = format!("{dialect}.{}", record.need_text("mnemonic")?);
        let mut item = Self {
            record,
            full_name,
            slots: Vec::new(),
            traits: Vec::new(),
            type_rules: Vec::new(),
        };
        if record.is("Op") {
            item.add_slots("arguments", &["TypeConstraint", "AttrConstraint"], Kind::Operand)?;
            item.add_slots("successors", &["Successor"], Kind::Successor)?;
            item.add_slots("results", &["TypeConstraint"], Kind::Result)?;
            item.add_slots("regions", &["Region"], Kind::Region)?;
        } else {
            item.add_slots("parameters", &["AttrConstraint"], Kind::Attr)?;
        }
        flatten(record, if record.is("Op") { "traits" } else { "interfaces" }, &mut item.traits)?;
        for each in item.traits.clone() {
            let typed = |name| {
                item.find(name)
                    .filter(|(kind, _)| matches!(kind, Kind::Operand | Kind::Result | Kind::Attr))
            };
            let find = |name| {
                typed(name).ok_or_else(|| {
                    each.place.error(format!("'{}' has no value named '{name}'", item.full_name))
                })
            };
            let slots = each.texts("slots").map(find).collect::<Result<Vec<_>>>()?;
            // Every slot follows from the first, so any one that is written gives the rest.
            item.type_rules.extend(slots.iter().skip(1).map(|&to| TypeRule {
                from: slots[0],
                to,
                derive: each.text("derive"),
                is_usual: each.bit("isUsual"),
            }));
        }
        for kind in [Kind::Result, Kind::Region, Kind::Successor] {
            if item.of(kind).filter(|slot| slot.arity() != "One").count() > 1 {
                return Err(record
                    .place
                    .error(format!("at most one {kind:?} slot may vary in size")));
            }
        }
        if item.of(Kind::Attr).count() > 64 || item.slots.len() > 255 {
            return Err(record
                .place
                .error("there may be at most 64 attributes, and 255 slots in all"));
        }
        Ok(item)
    }

    fn add_slots(&mut self, field: &str, classes: &[&str], kind: Kind) -> Result<()> {
        for (name, record) in self.record.named_records(field, classes)? {
            if self.find(name).is_some() {
                return Err(self
                    .record
                    .error_in(field, format!("the name '{name}' is used twice")));
            }
            self.slots.push((
                if record.is("AttrConstraint") { Kind::Attr } else { kind },
                Slot { name, record },
            ));
        }
        Ok(())
    }

    pub fn of(&self, kind: Kind) -> impl Iterator<Item = Slot<'s>> + Clone + '_ {
        self.slots.iter().filter(move |(own, _)| *own == kind).map(|&(_, slot)| slot)
    }

    pub fn ids(&self, kind: Kind) -> impl Iterator<Item = SlotId> + use<> {
        (0..self.of(kind).count()).map(move |index| (kind, index))
    }

    pub fn find(&self, name: &str) -> Option<SlotId> {
        let &(kind, _) = self.slots.iter().find(|(_, slot)| slot.name == name)?;
        Some((kind, self.of(kind).position(|slot| slot.name == name)?))
    }

    pub fn slot(&self, (kind, index): SlotId) -> Slot<'s> {
        self.of(kind).nth(index).expect("an id comes from its item")
    }

    /// The value of `field` in each trait that has it.
    pub fn trait_texts(&self, field: &'s str) -> impl Iterator<Item = &'s str> + '_ {
        self.traits.iter().filter_map(move |each| each.text(field))
    }

    pub fn has_flag(&self, flag: &str) -> bool {
        self.trait_texts("flag").any(|own| own == flag)
    }

    /// Whether the type of `slot` follows in one step from those of `known`.
    pub fn follows(&self, slot: SlotId, known: &[SlotId]) -> bool {
        let knows = |kind| known.iter().any(|id| id.0 == kind);
        self.has_flag("SAME_OPERANDS_AND_RESULT_TYPE")
            && (knows(Kind::Operand) || knows(Kind::Result))
            || self.has_flag("SAME_TYPE_OPERANDS")
                && slot.0 == Kind::Operand
                && knows(Kind::Operand)
            || self.slot(slot).record.bit("isBuildable")
            || self.type_rules.iter().any(|rule| {
                rule.to == slot && known.contains(&rule.from)
                    || rule.derive.is_none() && rule.from == slot && known.contains(&rule.to)
            })
    }
}
