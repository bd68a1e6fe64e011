//! Dense, sparse and resource constants.

use std::convert::Infallible;

use super::Printer;
use crate::{Attr, AttrKind, Blob, Elements, Type};

impl Printer<'_> {
    /// Writes a constant without its type.
    pub(super) fn elements(&mut self, attr: Attr) {
        let ctx = self.ctx;
        match ctx[attr] {
            AttrKind::DenseResource(_, id) => {
                let name =
                    self.tables.resources.get(&id).map_or(&*ctx.resource(id).name, String::as_str);
                self.bracketed("dense_resource<", ">", [name.as_bytes()], Self::keyword_or_string);
            }
            AttrKind::Sparse(_, indices, values)
                if !self.is_elided(indices) && !self.is_elided(values) =>
            {
                let is_empty = indices.as_elements(ctx).is_some_and(|indices| indices.count == 0);
                let parts = [(indices, false), (values, true)].into_iter().filter(|_| !is_empty);
                self.bracketed("sparse<", ">", parts, |p, (part, allow_hex)| {
                    p.dense_contents(part, allow_hex)
                });
            }
            AttrKind::Dense(..) | AttrKind::DenseStrings(..) if !self.is_elided(attr) => {
                self.bracketed("dense<", ">", [attr], |p, attr| p.dense_contents(attr, true));
            }
            _ => self.text("dense_resource<__elided__>"),
        }
    }

    fn is_elided(&self, dense: Attr) -> bool {
        let stored = match &self.ctx[dense] {
            AttrKind::DenseStrings(_, strings) => strings.len() as u64,
            _ => {
                dense.as_elements(self.ctx).map_or(0, |it| if it.is_splat() { 0 } else { it.count })
            }
        };
        self.options.elide_elements_above.is_some_and(|limit| stored > limit.max(1))
    }

    fn dense_contents(&mut self, attr: Attr, allow_hex: bool) {
        let ctx = self.ctx;
        if let AttrKind::DenseStrings(ty, strings) = &ctx[attr] {
            return self
                .nested_lists(*ty, strings.len(), |p, index| p.attr_without_type(strings[index]));
        }
        let Some(elements @ Elements { ty, element, count, stride, blob, .. }) =
            attr.as_elements(ctx)
        else {
            return;
        };
        if allow_hex
            && !elements.is_splat()
            && self.options.hex_elements_above.is_some_and(|limit| count > limit)
        {
            self.text("\"0x");
            if element.bit_width(ctx) == Some(1) {
                let pack = |bits: &[u8]| bits.iter().rev().fold(0, |byte, bit| byte << 1 | bit & 1);
                self.hex(&Vec::from_iter(blob.bytes().chunks(8).map(pack)));
            } else {
                self.hex_blob(blob);
            }
            return self.text("\"");
        }
        let bytes = blob.bytes();
        self.nested_lists(ty, if elements.is_splat() { 1 } else { count as usize }, |p, index| {
            p.number(&AttrKind::from_bytes(ctx, element, &bytes[index * stride..][..stride]));
        });
    }

    /// Writes `count` items in brackets that follow the shape of `ty`; a single one has none.
    fn nested_lists(&mut self, ty: Type, count: usize, mut item: impl FnMut(&mut Self, usize)) {
        let shape = if count == 1 { &[] } else { ty.shape(self.ctx).unwrap_or_default() };
        let lists_ending_before = |index: usize| {
            let sizes = shape.iter().rev().scan(1, |size, &dim| {
                *size *= dim as usize;
                Some(*size)
            });
            sizes.take_while(|&size| index.is_multiple_of(size)).count()
        };
        for index in 0..count {
            self.text(if index > 0 { ", " } else { "" });
            self.out.resize(self.out.len() + lists_ending_before(index), b'[');
            item(self, index);
            self.out.resize(self.out.len() + lists_ending_before(index + 1), b']');
            self.flush_if_full();
        }
    }

    pub(super) fn hex(&mut self, bytes: &[u8]) {
        let start = self.out.len();
        self.out.resize(start + 2 * bytes.len(), 0);
        const_hex::encode_to_slice_upper(bytes, &mut self.out[start..])
            .expect("there is room for it");
    }

    pub(super) fn hex_blob(&mut self, blob: &Blob) {
        let Ok(()) = blob.try_for_each_chunk(1, |chunk| {
            self.hex(chunk);
            self.flush_if_full();
            Ok::<(), Infallible>(())
        });
    }
}
