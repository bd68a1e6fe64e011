//! Types.

use super::attrs::TypeShown;
use super::{PIECE, Printer, append_piece};
use crate::context::Node;
use crate::defs::ParametricSyntax;
use crate::parse::cursor::continues_word;
use crate::{Container, DYNAMIC, Shaped, Signedness, Type, TypeKind, parallel};

impl Printer<'_> {
    /// Writes a type.
    #[inline]
    pub fn ty(&mut self, ty: Type) {
        match self.known_types.get(&ty) {
            Some(known) if self.open_types.is_empty() => {
                append_piece(&mut self.out, &self.type_text, known.clone())
            }
            _ => self.new_type(ty),
        }
    }

    #[inline(never)]
    fn new_type(&mut self, ty: Type) {
        // With no sink nothing is flushed, so the text stays in `out` to be remembered.
        let (start, sink) = (self.out.len(), self.sink.take());
        if !self.stands_in_for(Node::Type(ty)) {
            parallel::nest(|| self.type_itself(ty));
        }
        self.sink = sink;
        if self.open_types.is_empty() && self.out.len() - start < 1024 {
            let known = self.type_text.len();
            self.type_text.extend_from_slice(&self.out[start..]);
            self.known_types.insert(ty, known..self.type_text.len());
            self.type_text.resize(self.type_text.len().max(known + PIECE), 0);
        }
    }

    pub(super) fn type_itself(&mut self, ty: Type) {
        match &self.ctx[ty] {
            TypeKind::Int(width, sign) => {
                self.text(match sign {
                    Signedness::Signless => "i",
                    Signedness::Signed => "si",
                    Signedness::Unsigned => "ui",
                });
                self.integer(*width);
            }
            TypeKind::Index => self.text("index"),
            TypeKind::Float(kind) => self.text(kind.name()),
            TypeKind::None => self.text("none"),
            TypeKind::Complex(part) => self.bracketed("complex<", ">", [*part], Self::ty),
            TypeKind::Tuple(types) => {
                self.bracketed("tuple<", ">", types.iter().copied(), Self::ty)
            }
            TypeKind::Function(inputs, results) => {
                self.function_type(inputs.iter().copied(), results.iter().copied())
            }
            TypeKind::Opaque(dialect, text) => self.dialect_symbol("!", dialect, |p| p.text(text)),
            TypeKind::Shaped(shaped) if ty.def(self.ctx).is_none() => self.shaped(shaped),
            TypeKind::Shaped(_) | TypeKind::Dialect(_) => {
                let name = ty.def(self.ctx).map_or("", |def| def.name);
                self.named_symbol("!", name, |p| p.type_params(ty));
            }
        }
    }

    /// Writes what follows the name of a dialect's type.
    pub fn type_params(&mut self, ty: Type) {
        match (&self.ctx[ty], ty.def(self.ctx).map(|def| &def.syntax)) {
            (_, Some(ParametricSyntax::CustomType(_, print))) => print(ty, self),
            (TypeKind::Dialect(parametric), Some(ParametricSyntax::Format(format))) => {
                self.params_format(parametric, format)
            }
            (TypeKind::Shaped(shaped), _) => self.shaped(shaped),
            _ => {}
        }
    }

    /// Writes the contents of the recursive type `ty`, unless this is already inside them.
    pub fn type_contents(&mut self, ty: Type, write: impl FnOnce(&mut Self)) {
        if !self.open_types.contains(&ty) {
            self.open_types.push(ty);
            write(self);
            self.open_types.pop();
        }
    }

    /// Writes `!dialect.mnemonic` and then `params`.
    pub(super) fn named_symbol(
        &mut self,
        prefix: &str,
        name: &str,
        params: impl FnOnce(&mut Self),
    ) {
        let (dialect, mnemonic) = name.split_once('.').unwrap_or((name, ""));
        self.dialect_symbol(prefix, dialect, |p| {
            p.text(mnemonic);
            params(p);
        });
    }

    /// Writes `!dialect.text`, or `!dialect<text>` if the text is not a name and one `<...>`.
    pub(super) fn dialect_symbol(
        &mut self,
        prefix: &str,
        dialect: &str,
        write: impl FnOnce(&mut Self),
    ) {
        let sink = self.sink.take();
        self.text(prefix);
        self.text(dialect);
        let dot = self.out.len();
        self.text(".");
        write(self);
        let text = &self.out[dot + 1..];
        let rest =
            &text[text.iter().take_while(|&&byte| continues_word(byte) && byte != b'$').count()..];
        if !text.first().is_some_and(u8::is_ascii_alphabetic)
            || !matches!(rest, [] | [b'<', .., b'>'])
        {
            self.out[dot] = b'<';
            self.text(">");
        }
        self.sink = sink;
    }

    /// Writes `(inputs) -> results`.
    pub fn function_type(
        &mut self,
        inputs: impl Iterator<Item = Type>,
        results: impl Iterator<Item = Type> + Clone,
    ) {
        self.bracketed("(", ") -> ", inputs, Self::ty);
        let mut probe = results.clone();
        match (probe.next(), probe.next()) {
            (Some(only), None) if only.as_function(self.ctx).is_none() => self.ty(only),
            _ => self.bracketed("(", ")", results, Self::ty),
        }
    }

    /// Writes a size, or `?`.
    pub fn dimension(&mut self, size: i64) {
        if size == DYNAMIC { self.text("?") } else { self.integer(size) }
    }

    fn shaped(&mut self, shaped: &Shaped) {
        let (open, scalable, first, space) = match shaped.container {
            Container::Vector { scalable } => ("vector<", scalable, None, None),
            Container::Tensor { encoding } => ("tensor<", 0, encoding, None),
            Container::MemRef { layout, space } => ("memref<", 0, layout, space),
            Container::Dialect(_) => ("<", 0, None, None),
        };
        self.text(open);
        if shaped.shape.is_none() {
            self.text("*x");
        }
        for (&size, axis) in shaped.shape.iter().flatten().zip(0..) {
            let is_scalable = scalable.unbounded_shr(axis) & 1 == 1;
            self.bracketed(
                if is_scalable { "[" } else { "" },
                if is_scalable { "]x" } else { "x" },
                [size],
                Self::dimension,
            );
        }
        self.ty(shaped.element);
        for (attr, shown) in [(first, TypeShown::Always), (space, TypeShown::UnlessDefault)] {
            attr.into_iter().for_each(|attr| {
                self.bracketed(", ", "", [attr], |p, attr| p.attr_with(attr, shown))
            });
        }
        self.text(">");
    }
}
