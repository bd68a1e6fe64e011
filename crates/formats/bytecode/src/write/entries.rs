//! Attributes and types. Those of the builtin dialect that hold data, or can hold others, are
//! encoded; the rest are stored as their text, which every release reads.

use num_bigint::BigInt;
use spirelle_ir::print::{PrintOptions, Printable};
use spirelle_ir::{Attr, AttrKind, Container, Elements, LocKind, Shaped, Type, TypeKind};

use super::{AttrEntry, BUILTIN, Bytes, Tables};
use crate::codes::{self, attr, ty};

/// The sizes and the data of one table.
#[derive(Default)]
struct Table {
    count: usize,
    sizes: Bytes,
    data: Bytes,
}

impl Table {
    fn end_entry(&mut self, start: usize, is_encoded: bool) {
        self.sizes.flagged(self.data.len() - start, is_encoded);
        self.count += 1;
    }
}

impl<'m> Tables<'m> {
    /// The two sections for all that has been mentioned, and all that it mentions in turn.
    pub(super) fn entries(&mut self) -> (Bytes, Bytes) {
        let (mut attrs, mut types) = (Table::default(), Table::default());
        loop {
            match (self.attrs.items.get(attrs.count), self.types.items.get(types.count)) {
                (Some(&AttrEntry::Attr(next)), _) => {
                    self.entry(&mut attrs, next, Self::encode_attr)
                }
                (Some(&AttrEntry::Point(file, start)), _) => {
                    let (kind, before) =
                        (LocKind::File { file, start, end: start }, attrs.data.len());
                    self.encode_location(&mut attrs.data, &kind);
                    attrs.end_entry(before, true);
                }
                (None, Some(&next)) => self.entry(&mut types, next, Self::encode_type),
                (None, None) => break,
            }
        }
        let (mut sizes, mut data) = (Bytes::default(), Bytes::default());
        sizes.count(attrs.count);
        sizes.count(types.count);
        for table in [attrs, types].into_iter().filter(|table| table.count > 0) {
            sizes.count(BUILTIN);
            sizes.count(table.count);
            sizes.append(table.sizes);
            data.append(table.data);
        }
        (sizes, data)
    }

    /// `encode` writes nothing for an item that is to be stored as text.
    fn entry<T: Printable>(
        &mut self,
        table: &mut Table,
        item: T,
        encode: fn(&mut Self, &mut Bytes, T),
    ) {
        let start = table.data.len();
        encode(self, &mut table.data, item);
        let is_encoded = table.data.len() > start;
        if !is_encoded {
            table.data.raw(self.ctx.to_text(item, &PrintOptions::default()).as_bytes());
            table.data.raw(&[0]);
        }
        table.end_entry(start, is_encoded);
    }

    fn coded(&mut self, out: &mut Bytes, code: u64, ty: Option<Type>, attrs: &[Attr]) {
        out.number(code);
        ty.into_iter().for_each(|ty| self.ty(out, ty));
        attrs.iter().for_each(|&attr| self.attr(out, attr));
    }

    fn attr_list(&mut self, out: &mut Bytes, attrs: &[Attr]) {
        out.list(attrs, |out, &attr| self.attr(out, attr));
    }

    fn type_list(&mut self, out: &mut Bytes, types: &[Type]) {
        out.list(types, |out, &ty| self.ty(out, ty));
    }

    fn encode_attr(&mut self, out: &mut Bytes, whole: Attr) {
        let ctx = self.ctx;
        match &ctx[whole] {
            AttrKind::Unit => out.number(attr::UNIT),
            AttrKind::Type(ty) => self.coded(out, attr::TYPE, Some(*ty), &[]),
            AttrKind::Distinct(_, inner) => self.coded(out, attr::DISTINCT, None, &[*inner]),
            AttrKind::Loc(kind) => self.encode_location(out, kind),
            AttrKind::Int(ty, _) | AttrKind::BigInt(ty, _) | AttrKind::Float(ty, _) => {
                let float = whole.as_float_bits(ctx).map(|(_, bits)| BigInt::from(bits));
                self.coded(
                    out,
                    if float.is_some() { attr::FLOAT } else { attr::INT },
                    Some(*ty),
                    &[],
                );
                let value = float.or_else(|| whole.as_big_int(ctx)).unwrap_or_default();
                number(out, value, ty.bit_width(ctx).unwrap_or_default());
            }
            AttrKind::String(_) | AttrKind::Bytes(_, None) => {
                out.number(attr::STRING);
                self.string(out, whole.as_bytes(ctx).unwrap_or_default());
            }
            AttrKind::Array(items) => {
                out.number(attr::ARRAY);
                self.attr_list(out, items);
            }
            AttrKind::Dict(entries) => {
                out.number(attr::DICT);
                out.list(entries, |out, entry| {
                    self.attr(out, entry.name);
                    self.attr(out, entry.value);
                });
            }
            AttrKind::SymbolRef(root, nested) if nested.is_empty() => {
                self.coded(out, attr::FLAT_SYMBOL_REF, None, &[*root]);
            }
            AttrKind::DenseArray(element, values) => {
                let size = element.element_bytes(ctx).unwrap_or_default();
                let mask = if *element == Type::I1 { 1 } else { -1 };
                self.coded(out, attr::DENSE_ARRAY, Some(*element), &[]);
                out.count(values.len());
                out.count(values.len() * size);
                values.iter().for_each(|value| out.raw(&(value & mask).to_le_bytes()[..size]));
            }
            AttrKind::Dense(ty, blob) => {
                self.coded(out, attr::DENSE, Some(*ty), &[]);
                let bits = whole
                    .as_elements(ctx)
                    .filter(|it| it.element.bit_width(ctx) == Some(1))
                    .map(packed);
                let blob = bits.map_or_else(|| blob.clone(), Into::into);
                out.count(blob.len());
                out.blob(&blob);
            }
            AttrKind::DenseResource(ty, id) => {
                self.coded(out, attr::DENSE_RESOURCE, Some(*ty), &[]);
                out.count(self.resources.of(*id));
            }
            _ => {}
        }
    }

    fn encode_location(&mut self, out: &mut Bytes, kind: &LocKind) {
        match *kind {
            LocKind::Unknown | LocKind::Position(_) => out.number(attr::UNKNOWN_LOC),
            LocKind::Name(name, inner) => self.coded(out, attr::NAME, None, &[name, inner]),
            LocKind::CallSite(callee, caller) => {
                self.coded(out, attr::CALL_SITE, None, &[callee, caller])
            }
            LocKind::File { file, start, end } if start == end => {
                self.coded(out, attr::FILE_POINT, None, &[file]);
                [start.0, start.1].into_iter().for_each(|part| out.number(part.into()));
            }
            LocKind::File { file, start, end } => {
                self.coded(out, attr::FILE_RANGE, None, &[file]);
                out.list([start.0, start.1, end.0, end.1], |out, part| out.number(part.into()));
            }
            LocKind::Fused(metadata, ref parts) => {
                out.number(metadata.map_or(attr::FUSED, |_| attr::FUSED_WITH_METADATA));
                self.attr_list(out, parts);
                metadata.into_iter().for_each(|metadata| self.attr(out, metadata));
            }
        }
    }

    fn encode_type(&mut self, out: &mut Bytes, whole: Type) {
        match &self.ctx[whole] {
            TypeKind::Index => out.number(ty::INDEX),
            TypeKind::Float(kind) => {
                codes::FLOATS
                    .iter()
                    .filter(|float| float.1 == *kind)
                    .for_each(|float| out.number(float.0));
            }
            TypeKind::Int(width, sign) => {
                let sign = codes::SIGNEDNESS.iter().position(|known| known == sign);
                out.number(ty::INT);
                out.count((*width as usize) << 2 | sign.unwrap_or_default());
            }
            TypeKind::Tuple(parts) => {
                out.number(ty::TUPLE);
                self.type_list(out, parts);
            }
            TypeKind::Function(inputs, results) => {
                out.number(ty::FUNCTION);
                self.type_list(out, inputs);
                self.type_list(out, results);
            }
            TypeKind::Shaped(Shaped {
                container: Container::Tensor { encoding },
                shape: Some(shape),
                element,
            }) => {
                let code = encoding.map_or(ty::TENSOR, |_| ty::TENSOR_WITH_ENCODING);
                self.coded(out, code, None, encoding.as_slice());
                out.list(shape, |out, &size| out.signed(size));
                self.ty(out, *element);
            }
            _ => {}
        }
    }
}

/// The low `width` bits of `value`.
fn number(out: &mut Bytes, value: BigInt, width: u32) {
    let bits: BigInt = value & ((BigInt::from(1) << width) - 1);
    let mut words = bits.to_u64_digits().1;
    words.resize(words.len().max(1), 0);
    match width {
        0..=8 => out.raw(&[words[0] as u8]),
        9..=64 => out.signed(words[0] as i64),
        _ => out.list(words, |out, word| out.signed(word as i64)),
    }
}

/// Truth values eight to a byte; for a splat, one byte that is all that value.
fn packed(elements: Elements<'_>) -> Vec<u8> {
    let flags = elements.blob.bytes();
    match *flags {
        [only] => vec![only * u8::MAX],
        _ => flags
            .chunks(8)
            .map(|byte| byte.iter().rev().fold(0, |all, bit| all << 1 | bit))
            .collect(),
    }
}
