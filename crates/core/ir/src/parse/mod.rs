//! Reading MLIR text.
//!
//! There is no separate lexer: a [`Parser`] is a cursor that always rests on the start of a token.
//! Dialects' hooks get one, and call the same methods as the format engine does.

mod affine;
mod attrs;
pub(crate) mod cursor;
mod dialects;
mod elements;
mod file;
mod format;
mod location;
mod names;
mod number;
mod op;
mod parsed;
mod region;
mod skim;
mod types;

use hashbrown::HashMap;

pub use file::{ParseOptions, attr, file, ty};
pub use names::ValueName;
pub use parsed::ParsedOp;
pub use region::RegionArgument;

use crate::{Context, OpDef, Type};

/// A place in a text, and the body that is being filled from it.
pub struct Parser<'s> {
    file: &'s file::File,
    text: &'s [u8],
    /// The start of the next token.
    at: usize,
    /// The end of the token before it.
    previous_end: usize,
    depth: usize,
    frame: names::Frame<'s>,
    /// Emptied name tables, whose memory the next body reuses.
    spare_names: Vec<names::Names<'s>>,
    default_dialect: &'static str,
    /// By spelling; one with no prefix holds only under the default dialect beside it.
    known_ops: HashMap<&'s [u8], (&'static OpDef, Option<&'static str>)>,
    known_types: HashMap<&'s [u8], Type>,
    /// The recursive types whose contents are being read.
    open_types: Vec<(Type, bool)>,
}

impl<'s> Parser<'s> {
    fn new(file: &'s file::File, start: usize, depth: usize) -> Self {
        let mut parser = Self {
            file,
            text: &file.buffer,
            at: 0,
            previous_end: 0,
            depth,
            frame: names::Frame::new(crate::Body::new(&file.ctx), names::Names::default()),
            spare_names: Vec::new(),
            default_dialect: "builtin",
            known_ops: HashMap::new(),
            known_types: HashMap::new(),
            open_types: Vec::new(),
        };
        parser.advance_to(start);
        parser
    }

    /// The context.
    #[inline]
    pub fn ctx(&self) -> &'s Context {
        &self.file.ctx
    }
}
