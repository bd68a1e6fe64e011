//! Values of a spec as Rust expressions.

use super::{Emitter, hook, put, row_name, row_reference};
use crate::Result;
use crate::model::Slot;
use crate::names::{identifier, screaming};
use crate::spec::{Record, Value};

/// How accessors and builders see an attribute slot.
pub struct Access {
    pub codec: String,
    pub value_type: String,
}

impl Access {
    pub fn of(slot: Slot<'_>) -> Self {
        let record =
            std::iter::successors(Some(slot.constraint()), |record| record.record("codecOf"))
                .last()
                .unwrap_or(slot.record);
        let (name, text) =
            (&*record.name, |field| record.text(field).unwrap_or_default().to_owned());
        match () {
            _ if record.is("Enum") => Self {
                codec: format!("{name}Attr"),
                value_type: record.text("rustType").unwrap_or(name).into(),
            },
            _ if record.is("AttrDef") => Self { codec: name.into(), value_type: name.into() },
            _ => Self { codec: text("codec"), value_type: text("valueType") },
        }
    }

    /// The type that an accessor returns, and its code, given that for the context and the slot.
    pub fn read(slot: Slot<'_>, ctx: &str, row: &str, stored: &str) -> (String, String) {
        let Self { codec, value_type } = Self::of(slot);
        match slot.presence() {
            _ if slot.is_unit() => ("bool".into(), format!("{stored}.is_some()")),
            "Optional" => (
                format!("Option<{value_type}>"),
                format!("defs::codec::optional::<{codec}>({ctx}, {stored})"),
            ),
            _ => (value_type, format!("defs::codec::required::<{codec}>({ctx}, &{row}, {stored})")),
        }
    }

    /// The type of a parameter for the slot, and the code that makes an `Option<Attr>` of it.
    pub fn write(slot: Slot<'_>, ctx: &str, name: &str) -> (String, String) {
        let Self { codec, value_type } = Self::of(slot);
        let encode = format!("<{codec} as defs::codec::Codec>::encode");
        match slot.presence() {
            _ if slot.is_unit() => ("bool".into(), format!("{name}.then_some(ir::Attr::UNIT)")),
            "Optional" => {
                (format!("Option<{value_type}>"), format!("{name}.map(|it| {encode}({ctx}, it))"))
            }
            _ => (value_type, format!("Some({encode}({ctx}, {name}))")),
        }
    }
}

impl Emitter {
    fn expression(&mut self, value: &Value, owner: &Record) -> Result<String> {
        let record = match value {
            Value::Unset => return Ok("None".into()),
            Value::Bit(bit) => return Ok(bit.to_string()),
            Value::Int(value) => return Ok(value.to_string()),
            Value::Text(text) => return Ok(format!("{text:?}")),
            Value::List(items) => return Ok(format!("&[{}]", self.expressions(items, owner)?)),
            Value::Dag(_) => return Err(owner.place.error("a dag has no form in Rust")),
            Value::Record(record) => record,
        };
        self.record_expression(record)
    }

    fn expressions(&mut self, values: &[Value], owner: &Record) -> Result<String> {
        Ok(values
            .iter()
            .map(|value| self.expression(value, owner))
            .collect::<Result<Vec<_>>>()?
            .join(", "))
    }

    fn record_expression(&mut self, record: &Record) -> Result<String> {
        if let Some(path) = record.text("rustPath") {
            let arguments = self.expressions(record.list("rustArgs"), record)?;
            return Ok(if arguments.is_empty() {
                path.into()
            } else {
                format!("{path}({arguments})")
            });
        }
        if let Some(path) = record.text("rustStruct") {
            let fields = record.fields.iter().filter(|field| &*field.name != "rustStruct");
            let fields = fields.map(|field| {
                Ok(format!(
                    "{}: {}",
                    identifier(&field.name),
                    self.expression(&field.value, record)?
                ))
            });
            return Ok(format!(
                "{} {{ {} }}",
                hook(path),
                fields.collect::<Result<Vec<_>>>()?.join(", ")
            ));
        }
        match record.text("rustHook") {
            Some(path) => Ok(hook(path)),
            None if ["Op", "Enum", "Parametric"].iter().any(|class| record.is(class)) => {
                Ok(row_reference(record))
            }
            None => self.constraint(record.record("rustConstraint").unwrap_or(record)),
        }
    }

    /// A reference to the static for a type or attribute constraint. Equal ones share it.
    pub(super) fn constraint(&mut self, record: &Record) -> Result<String> {
        let sort =
            ["Type", "Attr"].into_iter().find(|sort| record.is(&format!("{sort}Constraint")));
        let sort = sort.ok_or_else(|| record.place.error("this record has no form in Rust"))?;
        let check = match record.record("base") {
            Some(base) => return self.constraint(base),
            None if record.is("Enum") => format!("defs::AttrCheck::Enum(&{})", row_name(record)),
            None if record.is("Parametric") => {
                format!("defs::{sort}Check::Dialect(&{})", row_name(record))
            }
            None => self.expression(record.get("check"), record)?,
        };
        let mut summary = record.need_text("summary")?.to_owned();
        if record.is("Parametric") {
            let dialect = record
                .record("dialect")
                .and_then(|dialect| dialect.text("name"))
                .unwrap_or_default();
            summary = format!(
                "a {}{dialect}.{}",
                if sort == "Type" { '!' } else { '#' },
                record.need_text("mnemonic")?
            );
        }
        let initializer = format!(
            "defs::{sort}Constraint = defs::{sort}Constraint {{ summary: {summary:?}, check: {check} }}"
        );
        let name = self.constraint_names.entry(initializer).or_insert_with_key(|initializer| {
            let words =
                if record.name.is_empty() { screaming(&summary) } else { screaming(&record.name) };
            let words = Vec::from_iter(
                words.split('_').filter(|word| !matches!(*word, "" | "A" | "AN")).take(8),
            )
            .join("_");
            let mut names = (1..).map(|count| {
                if count == 1 { format!("IS_{words}") } else { format!("IS_{words}_{count}") }
            });
            let name = names
                .find(|name| !self.constraints.contains(&format!("static {name}:")))
                .unwrap_or_default();
            put!(self.constraints, "static {name}: {initializer};");
            name
        });
        Ok(format!("&{name}"))
    }

    pub(super) fn attr_slot(&mut self, slot: Slot<'_>) -> Result<String> {
        let constraint = slot.constraint();
        let default = match slot.record.get("defaultValue") {
            Value::Unset => String::new(),
            Value::Text(keyword) if constraint.is("Enum") => {
                let cases = constraint.records("cases", "Case")?;
                let case = cases.iter().find(|case| case.text("keyword") == Some(keyword));
                let case = case.ok_or_else(|| {
                    slot.record
                        .place
                        .error(format!("'{keyword}' is not a case of {}", constraint.name))
                })?;
                format!("(defs::DefaultValue::Int({}))", case.int("value")?)
            }
            Value::Text(text) => format!("(defs::DefaultValue::Text({text:?}))"),
            Value::Int(value) => format!("(defs::DefaultValue::Int({value}))"),
            Value::Bit(bit) => format!("(defs::DefaultValue::Int({}))", u8::from(*bit)),
            _ => return Err(slot.record.place.error("a default is an integer, a bit or a string")),
        };
        let (name, constraint, presence) =
            (slot.name, self.constraint(constraint)?, slot.presence());
        Ok(format!(
            "defs::AttrSlot {{ name: {name:?}, constraint: {constraint}, presence: defs::Presence::{presence}{default} }}"
        ))
    }

    /// The interfaces among `traits`.
    pub(super) fn interfaces(&mut self, traits: &[&Record]) -> Result<Vec<String>> {
        let interfaces = traits
            .iter()
            .filter(|each| each.is("Hook") || each.is("RustStruct") || each.is("Rust"));
        interfaces.map(|each| Ok(format!("&{}", self.record_expression(each)?))).collect()
    }
}
