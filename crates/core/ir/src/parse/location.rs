//! `loc(...)`

use super::Parser;
use crate::{Attr, AttrKind, Loc, LocKind, Result};

impl Parser<'_> {
    /// Reads `loc(...)`, if it is next.
    #[inline(always)]
    pub fn optional_loc(&mut self) -> Result<Option<Attr>> {
        if self.at("loc") { self.stated_loc().map(Some) } else { Ok(None) }
    }

    #[inline(never)]
    fn stated_loc(&mut self) -> Result<Attr> {
        self.expect("loc")?;
        self.between("(", ")", Self::location)
    }

    /// The location of what started at `offset`, with the `loc(...)` that may be next.
    #[inline]
    pub(super) fn trailing_loc(&mut self, offset: usize) -> Result<Loc> {
        let loc = self.loc_at(offset);
        Ok(self.optional_loc()?.map_or(loc, |stated| loc.with_stated(stated)))
    }

    /// Reads the inside of `loc(...)`.
    pub(super) fn location(&mut self) -> Result<Attr> {
        let (start, ctx) = (self.at, self.ctx());
        let kind = match self.peek() {
            b'#' => {
                let attr = self.location_alias()?;
                let is_loc = matches!(ctx[attr], AttrKind::Loc(_));
                return if is_loc {
                    Ok(attr)
                } else {
                    Err(self.error_at(start, format!("{} is not a location", ctx.show(attr))))
                };
            }
            b'"' => self.named_location()?,
            _ if self.eat("unknown") => LocKind::Unknown,
            _ if self.eat("callsite") => self.nested(|p| {
                p.between("(", ")", |p| {
                    let callee = p.location()?;
                    p.expect("at")?;
                    Ok(LocKind::CallSite(callee, p.location()?))
                })
            })?,
            _ if self.eat("fused") => {
                return self.nested(|p| {
                    let metadata =
                        p.at("<").then(|| p.between("<", ">", Self::attr)).transpose()?;
                    Ok(ctx.fused_loc(metadata, &p.collect("[", "]", Self::location)?))
                });
            }
            _ => return Err(self.expected("a location")),
        };
        Ok(ctx.intern_attr(AttrKind::Loc(kind)))
    }

    fn named_location(&mut self) -> Result<LocKind> {
        let name = self.string()?;
        if !self.eat(":") {
            let child = self
                .at("(")
                .then(|| self.nested(|p| p.between("(", ")", Self::location)))
                .transpose()?;
            return Ok(LocKind::Name(name, child.unwrap_or(Attr::UNKNOWN_LOC)));
        }
        let start = (self.integer()?, if self.eat(":") { self.integer()? } else { 0 });
        let mut end = start;
        if self.eat("to") {
            if !self.at(":") {
                end.0 = self.integer()?;
            }
            self.expect(":")?;
            end.1 = self.integer()?;
        }
        Ok(LocKind::File { file: name, start, end })
    }
}
