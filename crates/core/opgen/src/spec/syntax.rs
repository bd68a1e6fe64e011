//! The grammar of a spec. Declared types are read and then ignored: values are checked when used.

use std::rc::Rc;

use super::lex::{Token, tokens};
use super::{Place, Value};
use crate::Result;

/// How deep values, and classes that use each other, may nest.
pub const NESTING: usize = 100;

pub enum Expr {
    Literal(Value),
    Name(Rc<str>, Place),
    List(Vec<Expr>),
    Dag(Vec<(Expr, Rc<str>)>),
    Instance(Parent),
    Field(Box<Expr>, Rc<str>, Place),
    /// `!name(arguments)`; `a # b` is `!paste(a, b)`.
    Operator(Rc<str>, Vec<Expr>, Place),
}

pub struct Parent {
    pub class: Rc<str>,
    pub arguments: Vec<Expr>,
    pub place: Place,
}

pub struct Assignment {
    pub name: Rc<str>,
    pub value: Expr,
    /// `let` changes a field that exists; anything else declares one.
    pub is_let: bool,
    pub place: Place,
}

/// A `class` or a `def`.
pub struct Template {
    pub name: Rc<str>,
    pub parameters: Vec<(Rc<str>, Option<Expr>)>,
    pub parents: Vec<Parent>,
    pub body: Vec<Assignment>,
    pub place: Place,
}

pub enum Item {
    Include(Rc<str>, Place),
    Class(Rc<Template>),
    Def(Template),
    /// Adds parents and fields to the earlier `def`s with these names.
    Extend(Vec<Rc<str>>, Template),
    Defvar(Assignment),
    Let(Vec<Assignment>, Vec<Item>),
}

struct Parser {
    file: Rc<str>,
    tokens: Vec<(Token, usize)>,
    at: usize,
    depth: usize,
}

pub fn parse(file: &str, text: &str) -> Result<Vec<Item>> {
    let file: Rc<str> = file.into();
    let mut parser = Parser { tokens: tokens(&file, text)?, file, at: 0, depth: 0 };
    let mut items = Vec::new();
    while *parser.peek() != Token::End {
        items.push(parser.item()?);
    }
    Ok(items)
}

impl Parser {
    fn peek(&self) -> &Token {
        &self.tokens[self.at].0
    }

    fn next(&mut self) -> Token {
        let token = self.peek().clone();
        self.at += usize::from(token != Token::End);
        token
    }

    fn place(&self) -> Place {
        Place { file: self.file.clone(), line: self.tokens[self.at].1 }
    }

    fn eat(&mut self, punct: char) -> bool {
        let is_next = *self.peek() == Token::Punct(punct);
        self.at += usize::from(is_next);
        is_next
    }

    fn expect(&mut self, punct: char) -> Result<()> {
        let line = self.tokens[self.at.saturating_sub(1)].1;
        if self.eat(punct) {
            Ok(())
        } else {
            Err(Place { line, ..self.place() }.error(format!("expected '{punct}'")))
        }
    }

    fn word(&mut self) -> Result<Rc<str>> {
        let place = self.place();
        if let Token::Word(word) = self.next() {
            Ok(word)
        } else {
            Err(place.error("expected a name"))
        }
    }

    fn nested<T>(&mut self, level: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.depth += 1;
        let result = if self.depth > NESTING {
            Err(self.place().error("this is nested too deeply"))
        } else {
            level(self)
        };
        self.depth -= 1;
        result
    }

    /// Reads items with commas between them, up to and including `close`.
    fn list<T>(
        &mut self,
        close: char,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            items.push(item(self)?);
            if !self.eat(',') {
                return self.expect(close).map(|()| items);
            }
        }
        Ok(items)
    }

    fn item(&mut self) -> Result<Item> {
        let place = self.place();
        match &*self.word()? {
            "class" => Ok(Item::Class(Rc::new(self.template()?))),
            "def" => self.template().map(Item::Def),
            "extend" => {
                let mut names = Vec::new();
                while self.tokens.get(self.at + 1).is_some_and(|it| it.0 == Token::Punct(',')) {
                    names.push(self.word()?);
                    self.expect(',')?;
                }
                let template = self.template()?;
                names.push(template.name.clone());
                Ok(Item::Extend(names, template))
            }
            "defvar" => self
                .assignment(false)
                .and_then(|assignment| self.expect(';').map(|()| Item::Defvar(assignment))),
            "include" if let Token::Text(path) = self.next() => Ok(Item::Include(path, place)),
            "let" => {
                let mut assignments = vec![self.assignment(true)?];
                while self.eat(',') {
                    assignments.push(self.assignment(true)?);
                }
                if &*self.word()? != "in" {
                    return Err(place.error("expected 'in' after this 'let'"));
                }
                let (is_group, mut items) = (self.eat('{'), Vec::new());
                while if is_group { !self.eat('}') } else { items.is_empty() } {
                    items.push(self.nested(Self::item)?);
                }
                Ok(Item::Let(assignments, items))
            }
            _ => Err(place.error("expected class, def, extend, defvar, let or include \"file\"")),
        }
    }

    fn skip_type(&mut self) -> Result<()> {
        self.word()?;
        if self.eat('<') {
            self.nested(Self::skip_type).and_then(|()| self.expect('>'))
        } else {
            Ok(())
        }
    }

    fn assignment(&mut self, is_let: bool) -> Result<Assignment> {
        let (place, name) = (self.place(), self.word()?);
        let value = if self.eat('=') { self.value()? } else { Expr::Literal(Value::Unset) };
        Ok(Assignment { name, value, is_let, place })
    }

    fn template(&mut self) -> Result<Template> {
        let (place, name) = (self.place(), self.word()?);
        let mut template =
            Template { name, parameters: Vec::new(), parents: Vec::new(), body: Vec::new(), place };
        if self.eat('<') {
            template.parameters = self.list('>', |p| {
                p.skip_type()?;
                Ok((p.word()?, p.eat('=').then(|| p.value()).transpose()?))
            })?;
        }
        while self.eat(if template.parents.is_empty() { ':' } else { ',' }) {
            let (place, class) = (self.place(), self.word()?);
            let arguments = if self.eat('<') { self.list('>', Self::value)? } else { Vec::new() };
            template.parents.push(Parent { class, arguments, place });
        }
        if !self.eat('{') {
            return self.expect(';').map(|()| template);
        }
        while !self.eat('}') {
            let is_let = *self.peek() == Token::Word("let".into());
            self.skip_type()?;
            template.body.push(self.assignment(is_let)?);
            self.expect(';')?;
        }
        Ok(template)
    }

    fn value(&mut self) -> Result<Expr> {
        let place = self.place();
        let mut parts = vec![self.nested(Self::term)?];
        while self.eat('#') {
            parts.push(self.nested(Self::term)?);
        }
        Ok(if parts.len() == 1 {
            parts.remove(0)
        } else {
            Expr::Operator("paste".into(), parts, place)
        })
    }

    fn term(&mut self) -> Result<Expr> {
        let place = self.place();
        let term = match self.next() {
            Token::Int(value) => Expr::Literal(Value::Int(value)),
            Token::Text(text) => Expr::Literal(Value::Text(text)),
            Token::Word(word) if matches!(&*word, "true" | "false") => {
                Expr::Literal(Value::Bit(&*word == "true"))
            }
            Token::Word(class) if self.eat('<') => {
                Expr::Instance(Parent { class, arguments: self.list('>', Self::value)?, place })
            }
            Token::Word(name) => Expr::Name(name, place),
            Token::Punct('?') => Expr::Literal(Value::Unset),
            Token::Punct('[') => Expr::List(self.list(']', Self::value)?),
            Token::Punct('(') => {
                self.word().and_then(|_| self.list(')', Self::dag_argument)).map(Expr::Dag)?
            }
            Token::Punct('!') => {
                let name = self.word()?;
                self.expect('(')?;
                Expr::Operator(name, self.list(')', Self::value)?, place)
            }
            _ => return Err(place.error("expected a value")),
        };
        self.fields_of(term)
    }

    fn fields_of(&mut self, record: Expr) -> Result<Expr> {
        if !self.eat('.') {
            return Ok(record);
        }
        let field = Expr::Field(Box::new(record), self.word()?, self.place());
        self.nested(|p| p.fields_of(field))
    }

    fn dag_argument(&mut self) -> Result<(Expr, Rc<str>)> {
        let (place, value) = (self.place(), self.value()?);
        self.expect(':')?;
        if let Token::Label(name) = self.next() {
            Ok((value, name))
        } else {
            Err(place.error("expected a name, such as $input"))
        }
    }
}
