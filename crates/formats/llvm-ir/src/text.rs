//! The text of one function or global, and the words that everything is made of.

use std::collections::BTreeMap;

use hashbrown::{HashMap, HashSet};
use spirelle_ir::defs::EnumDef;
use spirelle_ir::parallel::nest;
use spirelle_ir::{Attr, Context, Diagnostic, FloatKind, Loc, Result, Signedness, Type, TypeKind};
use spirelle_llvm::{ArrayType, DIALECT, FuncType, PointerType, StructType, lanes};

/// Appends each of some [`Word`]s to a [`Text`].
macro_rules! put {
    ($text:expr, $($word:expr),+ $(,)?) => {{ $($crate::text::Word::put($word, $text);)+ }};
}
pub(crate) use put;

/// LLVM IR that is being written, with the definitions that it needs elsewhere in the file.
/// Writing cannot fail: the first fault is remembered, and reported by [`Text::finish`].
pub struct Text<'c> {
    pub ctx: &'c Context,
    pub bytes: Vec<u8>,
    pub structs: HashMap<Type, Vec<u8>>,
    /// The structs that have been checked for having a size.
    pub sized: HashSet<Type>,
    /// The declaration of each intrinsic, by name.
    pub intrinsics: BTreeMap<Vec<u8>, Vec<u8>>,
    /// The operation being written, for a fault.
    pub loc: Loc,
    fault: Option<(Loc, String)>,
}

impl<'c> Text<'c> {
    pub fn new(ctx: &'c Context) -> Self {
        Self {
            ctx,
            bytes: Vec::new(),
            structs: HashMap::new(),
            sized: HashSet::new(),
            intrinsics: BTreeMap::new(),
            loc: Loc::UNKNOWN,
            fault: None,
        }
    }

    #[cold]
    pub fn fail(&mut self, message: impl Into<String>) {
        self.fault.get_or_insert_with(|| (self.loc, message.into()));
    }

    pub fn has_failed(&self) -> bool {
        self.fault.is_some()
    }

    pub fn finish(mut self, symbol: Loc) -> Result<Self> {
        self.bytes.shrink_to_fit();
        match self.fault.take() {
            Some((loc, message)) => {
                Err(Diagnostic::error(if loc == Loc::UNKNOWN { symbol } else { loc }, message))
            }
            None => Ok(self),
        }
    }

    /// What `write` writes, apart from the rest.
    pub fn aside(&mut self, write: impl FnOnce(&mut Self)) -> Vec<u8> {
        let start = self.bytes.len();
        write(self);
        self.bytes.split_off(start)
    }

    pub fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        for (index, item) in items.into_iter().enumerate() {
            put!(self, if index == 0 { "" } else { ", " });
            write(self, item);
        }
    }

    pub fn quoted(&mut self, bytes: &[u8]) {
        self.bytes.push(b'"');
        for &byte in bytes {
            match byte {
                b' '..=b'~' if byte != b'"' && byte != b'\\' => self.bytes.push(byte),
                _ => put!(self, &*format!("\\{byte:02X}")),
            }
        }
        self.bytes.push(b'"');
    }

    pub fn name(&mut self, sigil: &str, name: &[u8]) {
        if name.is_empty() || name.contains(&0) {
            self.fail("a name in LLVM IR cannot be empty or hold a zero byte");
        }
        put!(self, sigil);
        let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"_.".contains(byte);
        match name.iter().all(is_plain) && !name.first().is_some_and(u8::is_ascii_digit) {
            true => self.bytes.extend_from_slice(name),
            false => self.quoted(name),
        }
    }

    /// Writes the members of a struct, or their values, in its brackets.
    pub fn braces(&mut self, record: StructType, write: impl FnOnce(&mut Self)) {
        let is_packed = record.is_packed(self.ctx);
        put!(self, if is_packed { "<{ " } else { "{ " });
        write(self);
        put!(self, if is_packed { " }>" } else { " }" });
    }

    fn struct_type(&mut self, record: StructType) {
        let ctx = self.ctx;
        let members = |text: &mut Self| match record.fields(ctx) {
            Some(_) => text
                .braces(record, |text| text.list(record.members(ctx), |text, ty| put!(text, ty))),
            None => put!(text, "opaque"),
        };
        let Some(name) = record.name(ctx) else { return members(self) };
        self.name("%", name.as_bytes());
        if !self.structs.contains_key(&record.0) {
            let definition = self.aside(|text| {
                text.name("%", name.as_bytes());
                put!(text, " = type ");
                members(text);
                put!(text, "\n");
            });
            self.structs.insert(record.0, definition);
        }
    }

    fn compound_type(&mut self, ty: Type) {
        let ctx = self.ctx;
        if let Some((count, is_scalable)) = lanes(ctx, ty) {
            put!(self, if is_scalable { "<vscale x " } else { "<" });
            self.unsigned("vector length", count.into(), 32);
            put!(self, " x ", ty.element(ctx), ">");
        } else if let Some(array) = ArrayType::cast(ctx, ty) {
            put!(self, "[", array.count(ctx), " x ", array.element(ctx), "]");
        } else if let Some(record) = StructType::cast(ctx, ty) {
            self.struct_type(record);
        } else if let Some(function) = FuncType::cast(ctx, ty) {
            put!(self, function.result(ctx), " (");
            self.list(function.inputs(ctx), |text, ty| put!(text, ty));
            put!(self, ellipsis(ctx, function), ")");
        } else if let Some(def) = ty.def(ctx).filter(|def| DIALECT.types.contains(def)) {
            put!(self, def.mnemonic());
        } else {
            self.fail(format!("the type {} has no form in LLVM IR", ctx.show(ty)));
        }
    }
}

/// What follows the fixed arguments of a function.
pub fn ellipsis(ctx: &Context, function: FuncType) -> &'static str {
    match (function.is_variadic(ctx), function.parameters(ctx)) {
        (false, _) => "",
        (true, []) => "...",
        (true, _) => ", ...",
    }
}

/// LLVM's keyword for a case. MLIR puts `_` before those that C++ reserves.
pub fn keyword(def: &EnumDef, value: u32) -> &'static str {
    def.keyword(value).unwrap_or_default().trim_start_matches('_')
}

/// Something that [`put!`] can write.
pub trait Word {
    fn put(self, text: &mut Text<'_>);
}

impl Word for &str {
    #[inline]
    fn put(self, text: &mut Text<'_>) {
        text.bytes.extend_from_slice(self.as_bytes());
    }
}

macro_rules! integer_words {
    ($($integer:ty),*) => {$(
        impl Word for $integer {
            #[inline]
            fn put(self, text: &mut Text<'_>) {
                itoa::Buffer::new().format(self).put(text);
            }
        }
    )*};
}
integer_words!(u32, i32, u64, i64, usize);

impl Word for Type {
    fn put(self, text: &mut Text<'_>) {
        match text.ctx[self] {
            TypeKind::Int(width @ 1..=0x80_0000, Signedness::Signless) => put!(text, "i", width),
            TypeKind::Float(FloatKind::F16) => put!(text, "half"),
            TypeKind::Float(FloatKind::BF16) => put!(text, "bfloat"),
            TypeKind::Float(FloatKind::F32) => put!(text, "float"),
            TypeKind::Float(FloatKind::F64) => put!(text, "double"),
            TypeKind::Float(FloatKind::F80) => put!(text, "x86_fp80"),
            TypeKind::Float(FloatKind::F128) => put!(text, "fp128"),
            _ => match PointerType::cast(text.ctx, self) {
                Some(pointer) => put!(text, "ptr", AddressSpace(pointer.space(text.ctx))),
                None => nest(|| text.compound_type(self)),
            },
        }
    }
}

/// ` addrspace(1)`, or nothing for 0.
pub struct AddressSpace(pub u32);

impl Word for AddressSpace {
    fn put(self, text: &mut Text<'_>) {
        if self.0 != 0 {
            put!(text, " addrspace(");
            text.unsigned("address space", self.0.into(), 24);
            put!(text, ")");
        }
    }
}

/// A string attribute, in quotes.
pub struct Quoted(pub Attr);

impl Word for Quoted {
    fn put(self, text: &mut Text<'_>) {
        match self.0.as_bytes(text.ctx) {
            Some(bytes) => text.quoted(bytes),
            None => text.fail(format!("expected a string, not {}", text.ctx.show(self.0))),
        }
    }
}

/// A sigil, and the last name of a symbol reference or a bare name.
pub struct Symbol(pub &'static str, pub Attr);

impl Word for Symbol {
    fn put(self, text: &mut Text<'_>) {
        let name = match &text.ctx[self.1] {
            spirelle_ir::AttrKind::SymbolRef(root, nested) => *nested.last().unwrap_or(root),
            _ => self.1,
        };
        text.name(self.0, name.as_bytes(text.ctx).unwrap_or_default());
    }
}

/// Some words and then another, if there is that one.
pub struct Clause<W>(pub &'static str, pub Option<W>);

impl<W: Word> Word for Clause<W> {
    fn put(self, text: &mut Text<'_>) {
        if let Some(word) = self.1 {
            put!(text, self.0, word);
        }
    }
}

/// `words` if the condition holds.
pub fn when(condition: bool, words: &str) -> &str {
    if condition { words } else { "" }
}
