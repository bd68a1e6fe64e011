//! Compiling an `assemblyFormat` into directives, with MLIR's spacing worked out in advance.

use crate::model::{Item, Kind, SlotId};
use crate::rust::{op_hook, slot_id};
use crate::{Error, Result};

pub struct Format {
    /// Rust expressions.
    pub directives: Vec<String>,
    /// Bit `i` is set if attribute `i` is shown outside the dictionary.
    pub attrs_shown: u64,
}

struct Compiler<'a> {
    item: &'a Item<'a>,
    rest: &'a str,
    depth: usize,
    shown: Vec<SlotId>,
    typed: Vec<SlotId>,
    /// Whether hooks may show anything.
    is_open: bool,
    has_dict: bool,
    wants_space: bool,
    after_punctuation: bool,
    /// The anchor that was marked with `^`, and the one that the last element would be.
    anchor: Option<String>,
    candidate: Option<String>,
}

pub fn compile<'a>(item: &'a Item<'a>, format: &'a str) -> Result<Format> {
    let (shown, typed) = (Vec::new(), Vec::new());
    let mut compiler = Compiler {
        item,
        rest: format,
        depth: 0,
        shown,
        typed,
        is_open: false,
        has_dict: false,
        wants_space: true,
        after_punctuation: false,
        anchor: None,
        candidate: None,
    };
    let directives = compiler.sequence()?;
    if !compiler.rest.is_empty() {
        return Err(compiler.expected("an element"));
    }
    compiler.check_complete()?;
    let attrs = compiler.shown.iter().filter(|(kind, _)| *kind == Kind::Attr);
    Ok(Format { directives, attrs_shown: attrs.fold(0, |all, (_, index)| all | 1 << index) })
}

impl<'a> Compiler<'a> {
    fn error(&self, message: String) -> Error {
        self.item.record.error_in(
            "assemblyFormat",
            format!("in the format of '{}': {message}", self.item.full_name),
        )
    }

    fn expected(&self, what: &str) -> Error {
        self.error(format!(
            "expected {what} at '{}'",
            self.rest.chars().take(20).collect::<String>()
        ))
    }

    fn eat(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(token).inspect(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, token: &str) -> Result<()> {
        if self.eat(token) { Ok(()) } else { Err(self.expected(&format!("'{token}'"))) }
    }

    fn take(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        let taken;
        (taken, self.rest) = self
            .rest
            .split_at(self.rest.find(|letter| !belongs(letter)).unwrap_or(self.rest.len()));
        taken
    }

    fn variable(&mut self) -> Result<SlotId> {
        self.expect("$")?;
        let name = self.take(|letter| letter.is_ascii_alphanumeric() || letter == '_');
        self.item.find(name).ok_or_else(|| self.error(format!("there is nothing named '{name}'")))
    }

    fn in_parentheses<T>(&mut self, inside: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.expect("(")?;
        let value = inside(self)?;
        self.expect(")").map(|()| value)
    }

    fn sequence(&mut self) -> Result<Vec<String>> {
        self.depth += 1;
        let mut directives = Vec::new();
        while self.depth < 32
            && !matches!(self.rest.trim_start().chars().next(), None | Some(')' | '|'))
        {
            self.element(&mut directives)?;
            if self.eat("^") {
                self.anchor = Some(self.candidate.take().ok_or_else(|| self.expected("no '^'"))?);
            }
        }
        self.depth -= 1;
        Ok(directives)
    }

    fn element(&mut self, out: &mut Vec<String>) -> Result<()> {
        self.candidate = None;
        if self.eat("`") {
            let text = self.take(|letter| letter != '`');
            self.expect("`")?;
            self.literal(text, out);
            return Ok(());
        }
        if self.rest.starts_with('(') {
            return self.optional_group().map(|group| out.push(group));
        }
        let word = self.take(|letter| letter.is_ascii_lowercase() || letter == '-');
        if !self.item.record.is("Op")
            && !matches!(word, "" | "qualified" | "bare" | "quoted" | "struct" | "params")
        {
            return Err(self.error(format!("'{word}' is only for operations")));
        }
        let directive = match word {
            "attr-dict" | "attr-dict-with-keyword" | "attr-dict-with-bare-enums" => {
                let style = [("keyword", "Keyword"), ("enums", "BareEnums")]
                    .into_iter()
                    .find(|(end, _)| word.ends_with(end));
                (self.has_dict, self.after_punctuation) = (true, false);
                out.push(format!(
                    "D::AttrDict(defs::DictStyle::{})",
                    style.map_or("Plain", |(_, style)| style)
                ));
                return Ok(());
            }
            "custom" => return self.custom().map(|custom| out.push(custom)),
            "oilist" => return self.in_parentheses(Self::any_order).map(|groups| out.push(groups)),
            "params" => return self.all_params(out),
            "" => self.variable().and_then(|id| self.show(id, "Stripped"))?,
            "qualified" if self.eat("(type") => self
                .in_parentheses(Self::types)
                .and_then(|it| self.expect(")").map(|()| format!("D::Type({it})")))?,
            "qualified" | "bare" | "quoted" => self
                .in_parentheses(Self::variable)
                .and_then(|id| self.show(id, &crate::names::camel(word)))?,
            "type" => format!("D::Type({})", self.in_parentheses(Self::types)?),
            "functional-type" => self.in_parentheses(|c| {
                let inputs = c.types()?;
                c.expect(",")?;
                Ok(format!("D::FunctionalType({inputs}, {})", c.types()?))
            })?,
            "operands" => {
                self.shown.extend(self.item.ids(Kind::Operand));
                self.candidate = Some("defs::Anchor::Values(defs::Types::Operands)".into());
                "D::Operands".into()
            }
            "struct" => self.in_parentheses(Self::named_params)?,
            _ => return Err(self.error(format!("there is no directive '{word}'"))),
        };
        let is_silent =
            word.is_empty() && self.shown.last().is_some_and(|&id| self.item.slot(id).is_unit());
        if !is_silent {
            self.space_before_value(out);
        }
        out.push(directive);
        Ok(())
    }

    fn space_before_value(&mut self, out: &mut Vec<String>) {
        if self.wants_space || !self.after_punctuation {
            out.push("D::Space".into());
        }
        (self.wants_space, self.after_punctuation) = (true, false);
    }

    fn literal(&mut self, text: &str, out: &mut Vec<String>) {
        match text {
            "" => (self.wants_space, self.after_punctuation) = (false, true),
            " " | "\n" | "\\n" => {
                out.push(if text == " " { "D::Space" } else { "D::Newline" }.into());
                (self.wants_space, self.after_punctuation) = (false, true);
            }
            _ => {
                let is_one_of = |letters: &str| text.len() == 1 && letters.contains(text);
                if self.wants_space
                    && !is_one_of(if self.after_punctuation { ">)}]," } else { "<>(){}[]," })
                {
                    out.push("D::Space".into());
                }
                out.push(format!("D::Literal({text:?})"));
                self.wants_space = !is_one_of("<({[");
                self.after_punctuation =
                    !text.starts_with(|first: char| first.is_alphabetic() || first == '_');
            }
        }
    }

    fn show(&mut self, id @ (kind, index): SlotId, style: &str) -> Result<String> {
        let name = self.item.slot(id).name;
        if self.shown.contains(&id) {
            return Err(self.error(format!("'{name}' is shown twice")));
        }
        self.shown.push(id);
        self.candidate = match kind {
            Kind::Operand => {
                Some(format!("defs::Anchor::Values(defs::Types::Of({}))", slot_id(id)))
            }
            Kind::Attr | Kind::Region => Some(format!("defs::Anchor::{kind:?}({index})")),
            Kind::Successor => None,
            Kind::Result => {
                return Err(self.error(format!("a result has only a type: write type(${name})")));
            }
        };
        Ok(if kind == Kind::Attr {
            format!("D::Attr({index}, defs::AttrStyle::{style})")
        } else {
            format!("D::{kind:?}({index})")
        })
    }

    fn types(&mut self) -> Result<String> {
        let all = [("operands", Kind::Operand), ("results", Kind::Result)]
            .into_iter()
            .find(|(word, _)| self.eat(word));
        let types = match all {
            Some((_, kind)) => {
                self.typed.extend(self.item.ids(kind));
                format!("defs::Types::{kind:?}s")
            }
            None => match self.variable()? {
                id @ (Kind::Operand | Kind::Result, _) => {
                    self.typed.push(id);
                    format!("defs::Types::Of({})", slot_id(id))
                }
                id => {
                    return Err(self.error(format!(
                        "'{}' is not an operand or a result",
                        self.item.slot(id).name
                    )));
                }
            },
        };
        self.candidate = Some(format!("defs::Anchor::Values({types})"));
        Ok(types)
    }

    fn optional_group(&mut self) -> Result<String> {
        let outer = self.anchor.take();
        let spacing = (self.wants_space, self.after_punctuation);
        let then = self.in_parentheses(Self::sequence)?.join(", ");
        let anchor = std::mem::replace(&mut self.anchor, outer)
            .ok_or_else(|| self.error("an optional group needs an anchor, marked '^'".into()))?;
        let mut otherwise = String::new();
        if self.eat(":") {
            (self.wants_space, self.after_punctuation) = spacing;
            otherwise = self.in_parentheses(Self::sequence)?.join(", ");
        }
        self.expect("?")?;
        Ok(format!("D::Optional({anchor}, &[{then}], &[{otherwise}])"))
    }

    fn any_order(&mut self) -> Result<String> {
        let mut groups = Vec::new();
        while groups.is_empty() || self.eat("|") {
            (self.wants_space, self.after_punctuation) = (true, false);
            let first_shown = self.shown.len();
            let then = self.sequence()?.join(", ");
            let anchor = match self.shown.get(first_shown) {
                Some(&id @ (Kind::Operand, _)) => {
                    format!("Values(defs::Types::Of({}))", slot_id(id))
                }
                Some((kind @ (Kind::Attr | Kind::Region), index)) => format!("{kind:?}({index})"),
                _ => return Err(self.error("each clause of an oilist must show something".into())),
            };
            groups.push(format!("D::Optional(defs::Anchor::{anchor}, &[{then}], &[])"));
        }
        Ok(format!("D::AnyOrder(&[{}])", groups.join(", ")))
    }

    /// `custom<path>` covers anything. `custom<path>(...)` covers what it lists.
    fn custom(&mut self) -> Result<String> {
        self.expect("<")?;
        let path = self.take(|letter| letter != '>');
        self.expect(">")?;
        let is_listed = self.rest.starts_with('(') && self.eat("(");
        self.is_open |= !is_listed;
        while is_listed && !self.eat(")") {
            if self.eat("type") {
                self.in_parentheses(Self::types)?;
            } else if self.eat("attr-dict") {
                self.has_dict = true;
            } else {
                self.variable().and_then(|id| self.show(id, ""))?;
            }
            self.eat(",");
        }
        (self.wants_space, self.after_punctuation) = (true, false);
        Ok(format!(
            "D::Custom({}, {})",
            crate::rust::hook(&format!("{path}::parse")),
            op_hook(&format!("{path}::print"), "p")
        ))
    }

    fn all_params(&mut self, out: &mut Vec<String>) -> Result<()> {
        for id in self.item.ids(Kind::Attr) {
            if id.1 > 0 {
                self.literal(",", out);
            }
            self.space_before_value(out);
            out.push(self.show(id, "Stripped")?);
        }
        Ok(())
    }

    fn named_params(&mut self) -> Result<String> {
        let mut ids = if self.eat("params") {
            self.item.ids(Kind::Attr).collect()
        } else {
            vec![self.variable()?]
        };
        while self.eat(",") {
            ids.push(self.variable()?);
        }
        self.shown.extend(&ids);
        Ok(format!("D::Struct(&{:?})", Vec::from_iter(ids.iter().map(|(_, index)| index))))
    }

    /// Whatever the format leaves out has to be recoverable.
    fn check_complete(&mut self) -> Result<()> {
        let item = self.item;
        if self.is_open {
            return Ok(());
        }
        if item.record.is("Op") && !self.has_dict {
            return Err(self.error("'attr-dict' is missing".into()));
        }
        let kinds: &[Kind] = if item.record.is("Op") {
            &[Kind::Operand, Kind::Region, Kind::Successor]
        } else {
            &[Kind::Attr]
        };
        if let Some(id) =
            kinds.iter().flat_map(|&kind| item.ids(kind)).find(|id| !self.shown.contains(id))
        {
            return Err(self.error(format!("'{}' is missing", item.slot(id).name)));
        }
        let values = || item.ids(Kind::Operand).chain(item.ids(Kind::Result));
        self.typed.extend(item.ids(Kind::Attr));
        for _ in 0..2 {
            let found: Vec<_> = values().filter(|&id| item.follows(id, &self.typed)).collect();
            self.typed.extend(found);
        }
        match values().find(|id| !self.typed.contains(id)).map(|id| item.slot(id).name) {
            Some(name) => Err(self.error(format!(
                "the type of '{name}' does not follow from the rest; add type(${name})"
            ))),
            None => Ok(()),
        }
    }
}
