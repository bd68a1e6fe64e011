//! Evaluating a spec. Everything is evaluated at once, in order, so a name must come before its use.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::syntax::{Assignment, Expr, Item, NESTING, Parent, Template, parse};
use super::{Field, Place, Record, Spec, Value};
use crate::{PRELUDE, Result};

const PRELUDE_NAME: &str = "<prelude>";
/// Bounds the work that classes which use each other can cause.
const MOST_STEPS: usize = 20_000_000;

type Bindings = Vec<(Rc<str>, Value)>;

#[derive(Default)]
struct Evaluator {
    classes: HashMap<Rc<str>, Rc<Template>>,
    globals: HashMap<Rc<str>, Value>,
    defs: Vec<Rc<Record>>,
    files: Vec<PathBuf>,
    depth: usize,
    steps: usize,
}

/// Reads the spec at `path`, or `text` in its place, and all that it includes.
pub fn load(path: &Path, text: Option<&str>) -> Result<Spec> {
    let mut evaluator = Evaluator::default();
    evaluator.items(&parse(PRELUDE_NAME, PRELUDE)?, path, &[])?;
    evaluator.defs.clear();
    evaluator.file(path, text, &Place { file: path.to_string_lossy().into(), line: 0 })?;
    Ok(Spec { defs: evaluator.defs, files: evaluator.files })
}

impl Evaluator {
    fn file(&mut self, path: &Path, text: Option<&str>, from: &Place) -> Result<()> {
        let identity = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.into());
        if self.files.iter().any(|known| identity(known) == identity(path)) {
            return Ok(());
        }
        self.files.push(path.into());
        let read = || {
            std::fs::read_to_string(path)
                .map_err(|error| from.error(format!("cannot read {}: {error}", path.display())))
        };
        let text = text.map_or_else(read, |text| Ok(text.to_owned()))?;
        self.items(&parse(&path.to_string_lossy(), &text)?, path, &[])
    }

    fn items(&mut self, items: &[Item], path: &Path, lets: &[&Assignment]) -> Result<()> {
        for item in items {
            match item {
                Item::Include(name, place) => {
                    self.file(&path.with_file_name(&**name), None, place)?
                }
                Item::Let(more, items) => {
                    self.items(items, path, &Vec::from_iter(lets.iter().copied().chain(more)))?
                }
                Item::Class(class) => {
                    if self.classes.insert(class.name.clone(), class.clone()).is_some() {
                        return Err(class
                            .place
                            .error(format!("the class '{}' is defined twice", class.name)));
                    }
                }
                Item::Defvar(Assignment { name, value, place, .. }) => {
                    let value = self.eval(value, &Vec::new(), &blank("".into(), place))?;
                    self.globals.insert(name.clone(), value);
                }
                Item::Extend(names, more) => {
                    names.iter().try_for_each(|name| self.extend(name, more, lets))?
                }
                Item::Def(def) => {
                    if self.defs.iter().any(|other| other.name == def.name) {
                        return Err(def.place.error(format!("'{}' is defined twice", def.name)));
                    }
                    let mut record = blank(def.name.clone(), &def.place);
                    self.apply(def, &Vec::new(), lets, &mut record)?;
                    self.defs.push(Rc::new(record));
                    // An operation may be called `Branch` or `Symbol` and still have that trait.
                    let record = self.defs[self.defs.len() - 1].clone();
                    if !record.is("Op") || !self.globals.contains_key(&def.name) {
                        self.globals.insert(def.name.clone(), Value::Record(record));
                    }
                }
            }
        }
        Ok(())
    }

    fn extend(&mut self, name: &str, more: &Template, lets: &[&Assignment]) -> Result<()> {
        let index = (self.defs.iter().position(|def| &*def.name == name))
            .ok_or_else(|| more.place.error(format!("there is no def '{name}' to extend")))?;
        let mut record = Record::clone(&self.defs[index]);
        self.apply(more, &Vec::new(), lets, &mut record)?;
        let earlier = std::mem::replace(&mut self.defs[index], Rc::new(record));
        if let Some(Value::Record(global)) = self.globals.get_mut(name)
            && Rc::ptr_eq(global, &earlier)
        {
            *global = self.defs[index].clone();
        }
        Ok(())
    }

    /// Gives `record` the parents and the fields of `template`.
    fn apply(
        &mut self,
        template: &Template,
        bindings: &Bindings,
        lets: &[&Assignment],
        record: &mut Record,
    ) -> Result<()> {
        for parent in &template.parents {
            let arguments = self.eval_all(&parent.arguments, bindings, record)?;
            self.inherit(parent, arguments, record)?;
        }
        for Assignment { name, value, is_let, place } in lets.iter().copied().chain(&template.body)
        {
            let value = self.eval(value, bindings, record)?;
            let field = Field { name: name.clone(), value, place: blame(place, record).clone() };
            match record.fields.iter_mut().find(|field| field.name == *name) {
                Some(existing) => *existing = field,
                None if *is_let => {
                    return Err(place.error(format!("there is no field '{name}' to set")));
                }
                None => record.fields.push(field),
            }
        }
        Ok(())
    }

    fn inherit(
        &mut self,
        parent: &Parent,
        arguments: Vec<Value>,
        record: &mut Record,
    ) -> Result<()> {
        let place = blame(&parent.place, record).clone();
        let class = self
            .classes
            .get(&parent.class)
            .cloned()
            .ok_or_else(|| place.error(format!("there is no class '{}'", parent.class)))?;
        let miscount = || {
            place.error(format!("'{}' takes {} argument(s)", class.name, class.parameters.len()))
        };
        if arguments.len() > class.parameters.len() {
            return Err(miscount());
        }
        self.depth += 1;
        if self.depth > NESTING {
            return Err(place.error("classes use each other too deeply"));
        }
        let (mut bindings, mut given) = (Bindings::new(), arguments.into_iter());
        for (name, default) in &class.parameters {
            let value = given.next().map_or_else(
                || self.eval(default.as_ref().ok_or_else(miscount)?, &bindings, record),
                Ok,
            )?;
            bindings.push((name.clone(), value));
        }
        self.apply(&class, &bindings, &[], record)?;
        record.classes.push(class.name.clone());
        self.depth -= 1;
        Ok(())
    }

    fn eval_all(
        &mut self,
        all: &[Expr],
        bindings: &Bindings,
        record: &Record,
    ) -> Result<Vec<Value>> {
        all.iter().map(|each| self.eval(each, bindings, record)).collect()
    }

    fn eval(&mut self, expr: &Expr, bindings: &Bindings, record: &Record) -> Result<Value> {
        self.steps += 1;
        if self.steps > MOST_STEPS {
            return Err(record
                .place
                .error(format!("this spec takes more than {MOST_STEPS} steps to evaluate")));
        }
        match expr {
            Expr::Literal(value) => Ok(value.clone()),
            Expr::Name(name, _) if &**name == "NAME" => Ok(Value::Text(record.name.clone())),
            Expr::Name(name, place) => {
                (bindings.iter().rev().find(|(bound, _)| bound == name).map(|(_, value)| value))
                    .or_else(|| record.field(name).map(|field| &field.value))
                    .or_else(|| self.globals.get(name))
                    .cloned()
                    .ok_or_else(|| place.error(format!("'{name}' is not defined")))
            }
            Expr::List(items) => Ok(Value::List(self.eval_all(items, bindings, record)?.into())),
            Expr::Dag(arguments) => {
                let evaluated = arguments
                    .iter()
                    .map(|(value, name)| Ok((self.eval(value, bindings, record)?, name.clone())));
                evaluated.collect::<Result<_>>().map(Value::Dag)
            }
            Expr::Instance(parent) => {
                let mut instance = blank("".into(), blame(&parent.place, record));
                let arguments = self.eval_all(&parent.arguments, bindings, record)?;
                self.inherit(parent, arguments, &mut instance)
                    .map(|()| Value::Record(Rc::new(instance)))
            }
            Expr::Field(owner, name, place) => match self.eval(owner, bindings, record)? {
                Value::Record(ref owner) if let Some(field) = owner.field(name) => {
                    Ok(field.value.clone())
                }
                _ => Err(blame(place, record)
                    .error(format!("expected a record with the field '{name}'"))),
            },
            Expr::Operator(name, arguments, place) => match (&**name, &arguments[..]) {
                ("if", [condition, then, otherwise]) => {
                    let chosen = if self.eval(condition, bindings, record)?.is_true() {
                        then
                    } else {
                        otherwise
                    };
                    self.eval(chosen, bindings, record)
                }
                ("foreach", [Expr::Name(variable, _), list, each])
                    if let Value::List(items) = self.eval(list, bindings, record)? =>
                {
                    let with = |item: &Value| {
                        bindings.iter().cloned().chain([(variable.clone(), item.clone())]).collect()
                    };
                    items
                        .iter()
                        .map(|item| self.eval(each, &with(item), record))
                        .collect::<Result<_>>()
                        .map(Value::List)
                }
                _ => {
                    let value = operate(name, &self.eval_all(arguments, bindings, record)?);
                    self.steps += value.as_ref().map_or(0, size);
                    value.ok_or_else(|| {
                        blame(place, record)
                            .error(format!("'!{name}' does not apply to these values"))
                    })
                }
            },
        }
    }
}

fn blank(name: Rc<str>, place: &Place) -> Record {
    Record { name, classes: Vec::new(), fields: Vec::new(), place: place.clone() }
}

/// Errors point at the user's spec, never into the prelude.
fn blame<'a>(place: &'a Place, record: &'a Record) -> &'a Place {
    if &*place.file == PRELUDE_NAME { &record.place } else { place }
}

fn size(value: &Value) -> usize {
    match value {
        Value::Text(text) => text.len() / 16,
        Value::List(items) => items.len(),
        Value::Dag(arguments) => arguments.len(),
        _ => 0,
    }
}

fn operate(name: &str, arguments: &[Value]) -> Option<Value> {
    fn text(value: &Value) -> Option<String> {
        match value {
            Value::Text(text) => Some(text.to_string()),
            Value::Int(value) => Some(value.to_string()),
            _ => None,
        }
    }
    let join = |items: &[Value], separator: &str| {
        Some(Value::Text(
            items.iter().map(text).collect::<Option<Vec<_>>>()?.join(separator).into(),
        ))
    };
    match (name, arguments) {
        ("paste" | "listconcat", [Value::List(_), ..]) => {
            let lists = arguments
                .iter()
                .map(|each| if let Value::List(items) = each { Some(&items[..]) } else { None });
            Some(Value::List(lists.collect::<Option<Vec<_>>>()?.concat().into()))
        }
        ("paste" | "con", [Value::Dag(_), ..]) => {
            let dags = arguments
                .iter()
                .map(|each| if let Value::Dag(items) = each { Some(&items[..]) } else { None });
            Some(Value::Dag(dags.collect::<Option<Vec<_>>>()?.concat().into()))
        }
        ("paste" | "strconcat", _) => join(arguments, ""),
        ("interleave", [Value::List(items), Value::Text(separator)]) => join(items, separator),
        ("empty", [Value::List(items)]) => Some(Value::Bit(items.is_empty())),
        ("empty", [Value::Text(text)]) => Some(Value::Bit(text.is_empty())),
        ("eq", [left, right]) => Some(Value::Bit(text(left)? == text(right)?)),
        _ => None,
    }
}
