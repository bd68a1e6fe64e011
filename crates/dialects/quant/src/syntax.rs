//! The text of quantized types.

use spirelle_ir::parse::Parser;
use spirelle_ir::print::Printer;
use spirelle_ir::{Result, Signedness, Type, TypeKind};

use crate::{AnyQuantized, Calibrated, Uniform, range_of};

/// Reads `<i8` or `<u8<1:255>`.
fn parse_storage(p: &mut Parser<'_>) -> Result<(Type, i64, i64)> {
    p.expect("<")?;
    let ctx = p.ctx();
    let storage = match p.peek_keyword().and_then(|word| word.strip_prefix('u')?.parse().ok()) {
        Some(width @ 1..=32) => {
            p.keyword().map(|_| ctx.intern_type(TypeKind::Int(width, Signedness::Unsigned)))?
        }
        _ => p.ty()?,
    };
    let (mut min, mut max) = range_of(ctx, storage).unwrap_or_default();
    if p.eat("<") {
        min = p.integer()?;
        p.expect(":")?;
        max = p.integer()?;
        p.expect(">")?;
    }
    Ok((storage, min, max))
}

fn print_storage(p: &mut Printer<'_>, storage: Type, min: i64, max: i64) {
    p.text(if storage.is_unsigned(p.ctx()) { "<u" } else { "<i" });
    p.integer(storage.bit_width(p.ctx()).unwrap_or_default());
    if range_of(p.ctx(), storage) != Some((min, max)) {
        p.text(&format!("<{min}:{max}>"));
    }
}

/// Reads `scale:zero_point`, or lists of them in braces, and returns the shape of those.
fn parse_table(p: &mut Parser<'_>, entries: &mut Vec<(f64, i64)>) -> Result<Vec<i64>> {
    if !p.at("{") {
        entries.push((p.float()?, if p.eat(":") { p.integer()? } else { 0 }));
        return Ok(Vec::new());
    }
    let rows = p.nested(|p| p.collect("{", "}", |p| parse_table(p, entries)))?;
    match rows.split_first() {
        Some((first, rest)) if rest.iter().all(|row| row == first) => {
            Ok([&[rows.len() as i64], &first[..]].concat())
        }
        _ => Err(p.error("these scales do not form a tensor")),
    }
}

impl Uniform {
    pub(crate) fn parse(p: &mut Parser<'_>) -> Result<Self> {
        let (ctx, (storage, min, max)) = (p.ctx(), parse_storage(p)?);
        p.expect(":")?;
        let (expressed, mut axes, mut blocks, mut entries) =
            (p.ty()?, Vec::new(), Vec::new(), Vec::new());
        if p.eat(":") {
            if p.at("{") {
                p.list("{", "}", |p| {
                    axes.push(p.integer()?);
                    p.expect(":").and_then(|()| p.integer()).map(|size| blocks.push(size))
                })?;
            } else {
                axes.push(p.integer()?);
            }
        }
        p.expect(",")?;
        let shape = parse_table(p, &mut entries)?;
        p.expect(">")?;
        let table = |element, bytes: fn(&(f64, i64)) -> [u8; 8]| {
            let data = Vec::from_iter(entries.iter().flat_map(bytes));
            ctx.dense(ctx.tensor_type(&shape, element), data).expect("each entry was read")
        };
        let scales = table(Type::F64, |entry| entry.0.to_le_bytes());
        let zero_points = table(Type::I64, |entry| entry.1.to_le_bytes());
        Ok(Self::get(ctx, storage, min, max, expressed, scales, zero_points, &axes, &blocks))
    }

    pub(crate) fn print(self, p: &mut Printer<'_>) {
        let ctx = p.ctx();
        print_storage(p, self.storage(ctx), self.min(ctx), self.max(ctx));
        p.text(":");
        p.ty(self.expressed(ctx));
        let (axes, blocks) = (self.axes(ctx), self.block_sizes(ctx));
        if blocks.is_empty() {
            axes.iter().for_each(|axis| p.text(&format!(":{axis}")));
        } else {
            p.bracketed(":{", "}", axes.iter().zip(blocks), |p, (axis, size)| {
                p.text(&format!("{axis}:{size}"))
            });
        }
        p.text(", ");
        if let Some((scales, zero_points)) =
            self.scales(ctx).as_elements(ctx).zip(self.zero_points(ctx).as_elements(ctx))
        {
            // How many entries a list holds at each depth, innermost first.
            let sizes = scales.ty.shape(ctx).unwrap_or_default().iter().rev();
            let spans = Vec::from_iter(sizes.scan(1, |span, size| {
                *span *= size;
                Some(*span)
            }));
            let lists_at = |index: i64| spans.iter().take_while(|&span| index % span == 0).count();
            for (index, (scale, zero_point)) in (0..).zip(scales.bits().zip(zero_points.ints())) {
                p.text(if index == 0 {
                    ""
                } else if blocks.is_empty() {
                    ","
                } else {
                    ", "
                });
                p.text(&"{".repeat(lists_at(index)));
                p.float(f64::from_bits(scale));
                if zero_point != 0 {
                    p.text(&format!(":{zero_point}"));
                }
                p.text(&"}".repeat(lists_at(index + 1)));
            }
        }
        p.text(">");
    }
}

impl AnyQuantized {
    pub(crate) fn parse(p: &mut Parser<'_>) -> Result<Self> {
        let (storage, min, max) = parse_storage(p)?;
        let expressed = if p.eat(":") { Some(p.ty()?) } else { None };
        p.expect(">").map(|()| Self::get(p.ctx(), storage, min, max, expressed))
    }

    pub(crate) fn print(self, p: &mut Printer<'_>) {
        let ctx = p.ctx();
        print_storage(p, self.storage(ctx), self.min(ctx), self.max(ctx));
        if let Some(expressed) = self.expressed(ctx) {
            p.text(":");
            p.ty(expressed);
        }
        p.text(">");
    }
}

impl Calibrated {
    pub(crate) fn parse(p: &mut Parser<'_>) -> Result<Self> {
        p.between("<", ">", |p| {
            let expressed = p.ty()?;
            let (min, _, max) =
                p.between("<", ">", |p| Ok((p.float()?, p.expect(":")?, p.float()?)))?;
            Ok(Self::get(p.ctx(), expressed, min, max))
        })
    }

    pub(crate) fn print(self, p: &mut Printer<'_>) {
        let ctx = p.ctx();
        p.text("<");
        p.ty(self.expressed(ctx));
        p.text("<");
        p.float(self.min(ctx));
        p.text(":");
        p.float(self.max(ctx));
        p.text(">>");
    }
}
