//! `#name = attribute` and `!name = type`, and the uses of those names.

use std::ops::Range;
use std::sync::{PoisonError, RwLockWriteGuard};

use hashbrown::HashTable;

use super::Parser;
use crate::context::Node;
use crate::{Attr, AttrKind, Diagnostic, Result};

#[derive(Clone)]
struct Alias {
    /// Where its name, with the prefix, stands in its definition.
    name: Range<usize>,
    /// Once the definition has been read: where it ends, and what it stands for.
    meaning: Option<(usize, Node)>,
}

/// The aliases of a file.
#[derive(Default)]
pub(super) struct Aliases {
    all: Vec<Alias>,
    positions: HashTable<u32>,
    /// Whether the definitions that are further on have been looked for: of attributes, of types.
    has_looked_ahead: [bool; 2],
}

impl Parser<'_> {
    fn name_hash(&self, name: &Range<usize>) -> u64 {
        self.spelling(name.start, name.len()).hash(&self.file.hasher)
    }

    fn alias_position(&self, aliases: &Aliases, name: &Range<usize>) -> Option<usize> {
        let text = &self.text[name.clone()];
        let is_it = |&at: &u32| self.text[aliases.all[at as usize].name.clone()] == *text;
        aliases.positions.find(self.name_hash(name), is_it).map(|&at| at as usize)
    }

    /// The alias that is spelled as the text in `name` is, with its position.
    fn find_alias(&self, name: &Range<usize>) -> Option<(usize, Alias)> {
        let aliases = self.file.aliases.read().unwrap_or_else(PoisonError::into_inner);
        self.alias_position(&aliases, name).map(|at| (at, aliases.all[at].clone()))
    }

    fn aliases_mut(&self) -> RwLockWriteGuard<'_, Aliases> {
        self.file.aliases.write().unwrap_or_else(PoisonError::into_inner)
    }

    /// The position of the alias with this name, which is added if it is new.
    fn note_alias(&self, aliases: &mut Aliases, name: Range<usize>) -> usize {
        self.alias_position(aliases, &name).unwrap_or_else(|| {
            let Aliases { all, positions, .. } = aliases;
            let hash = |&at: &u32| self.name_hash(&all[at as usize].name);
            positions.insert_unique(self.name_hash(&name), all.len() as u32, hash);
            all.push(Alias { name, meaning: None });
            all.len() - 1
        })
    }

    pub(super) fn alias_definition(&mut self) -> Result {
        let (start, prefix) = (self.at, self.peek());
        if self.prefixed_name(prefix, "an alias")?.contains(&b'.') {
            let why = "a name with a '.' is a dialect's, and cannot be an alias";
            return Err(self.error_at(start, why));
        }
        let name = start..self.previous_end;
        let (position, known) = {
            let mut aliases = self.aliases_mut();
            let position = self.note_alias(&mut aliases, name.clone());
            (position, aliases.all[position].clone())
        };
        match known.meaning {
            None => self.define_alias(position, name).map(drop),
            // A location has used it ahead of its definition.
            Some((end, _)) if known.name == name => {
                self.advance_to(end);
                Ok(())
            }
            Some(_) => {
                let name = self.text[name].escape_ascii();
                Err(self.error_at(start, format!("the alias '{name}' is defined twice")))
            }
        }
    }

    /// Reads what follows `name` in its definition.
    fn define_alias(&mut self, position: usize, name: Range<usize>) -> Result<Node> {
        self.expect("=")?;
        let prefix = self.text[name.start];
        let node = match prefix {
            b'!' => Node::Type(self.ty()?),
            // Not through `attr`, which would make the printer look for locations used as values.
            _ if let Some(loc) = self.optional_loc()? => Node::Attr(loc),
            _ => Node::Attr(self.attr()?),
        };
        let too_large = |why| self.error_at(name.start, format!("this alias {why}"));
        self.ctx().check_extent(node).map_err(too_large)?;
        self.aliases_mut().all[position] = Alias { name, meaning: Some((self.previous_end, node)) };
        Ok(node)
    }

    fn undefined_alias(&self, name: Range<usize>) -> Diagnostic {
        let text = self.text[name.clone()].escape_ascii();
        self.error_at(name.start, format!("the alias '{text}' is not defined"))
    }

    /// What the alias between these offsets stands for. Its definition must stand before it.
    pub(super) fn alias(&mut self, start: usize, end: usize) -> Result<Node> {
        let name = start..end;
        let found = if self.definition_ahead > 0 {
            self.find_anywhere(&name)
        } else {
            self.find_alias(&name)
        };
        let node = match found.filter(|(_, alias)| alias.name.start < start) {
            Some((_, Alias { meaning: Some((_, node)), .. })) => node,
            Some((position, Alias { name, .. })) if name.start < self.definition_ahead => {
                self.define_ahead(position, name)?
            }
            _ => return Err(self.undefined_alias(name)),
        };
        self.ctx().note_survey(
            matches!(node, Node::Attr(attr) if matches!(self.ctx()[attr], AttrKind::Loc(_))),
        );
        Ok(node)
    }

    /// Reads an attribute in a location, where an alias may be one that is defined further on.
    pub(super) fn location_alias(&mut self) -> Result<Attr> {
        let name = self.at..self.suffix_end(self.at + 1);
        if self.text[name.clone()].contains(&b'.') || self.byte_at(name.end) == b'<' {
            return self.attr();
        }
        let found = self.find_anywhere(&name);
        let node = match found.ok_or_else(|| self.undefined_alias(name.clone()))? {
            (_, Alias { meaning: Some((_, node)), .. }) => node,
            (position, Alias { name, .. }) => self.define_ahead(position, name)?,
        };
        self.advance_to(name.end);
        let Node::Attr(attr) = node else { unreachable!("an alias's name includes its prefix") };
        Ok(attr)
    }

    /// Reads a definition before its turn.
    fn define_ahead(&mut self, position: usize, name: Range<usize>) -> Result<Node> {
        let outer = std::mem::replace(&mut self.definition_ahead, name.start);
        let (attrs, types) = (self.known_attrs.entries().len(), self.known_types.entries().len());
        let node = self.nested(|p| {
            p.lookahead(|p| {
                p.advance_to(name.end);
                p.define_alias(position, name)
            })
        });
        // The aliases that it uses may not be defined yet where reading goes on.
        self.known_attrs.truncate(attrs);
        self.known_types.truncate(types);
        self.definition_ahead = outer;
        node
    }

    /// Like [`Parser::find_alias`], even if the definition has not been reached.
    #[inline]
    fn find_anywhere(&self, name: &Range<usize>) -> Option<(usize, Alias)> {
        self.find_alias(name).or_else(|| {
            self.look_ahead_for_aliases(self.text[name.start]);
            self.find_alias(name)
        })
    }

    #[cold]
    fn look_ahead_for_aliases(&self, prefix: u8) {
        let mut aliases = self.aliases_mut();
        if std::mem::replace(&mut aliases.has_looked_ahead[usize::from(prefix == b'!')], true) {
            return;
        }
        self.skim(0, [prefix; 2], |at| {
            let end = self.suffix_end(at + 1);
            if self.byte_at(self.trivia_end(end)) == b'=' {
                self.note_alias(&mut aliases, at..end);
            }
            None::<()>
        });
    }
}
