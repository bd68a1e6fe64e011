//! The named tensors and shapes of a graph: their types and their data.

use spirelle_flatbuffer::{Damaged, Table};
use spirelle_ir::{Attr, Blob, Builder, Container, DYNAMIC, Loc, OpHandle, Position, Type, Value};
use spirelle_tosa::{DType, Dims, MAX_SHAPE_LENGTH, ShapeType, Variable, index_tensor};

use super::{Reader, Result};
use crate::schema::{TYPES, shape, tensor};

/// About how much a tensor takes without its data, with its share of the operators.
const TABLE_BYTES: u32 = 256;

/// A tensor or a shape of one graph.
pub struct Named<'a> {
    pub name: &'a str,
    pub table: Table<'a>,
    pub ty: Type,
    /// The bytes that lie around its name and table, and that reading those may map.
    pub nearby: u32,
    pub variable: Option<&'a str>,
    /// The position of the operator that gives it.
    pub producer: Option<u32>,
    pub value: Option<Value>,
}

pub fn element_type(code: u32) -> Result<DType> {
    let row = TYPES.iter().find(|row| row.0 == code);
    Ok(row.ok_or_else(|| format!("there is no element type with the code {code}"))?.1)
}

impl<'a> Reader<'a> {
    pub(super) fn tensor(&mut self, table: Table<'a>, loc: Loc) -> Result<Named<'a>> {
        let (name, sizes): (&str, _) =
            (table.value(tensor::NAME)?, table.vector::<i32>(tensor::SHAPE)?);
        self.spend(name.len() + sizes.len())?;
        let nearby = TABLE_BYTES.saturating_add(table.vector::<u8>(tensor::DATA)?.len() as u32);
        self.file.note_progress(nearby as usize);
        if table.value::<u32>(tensor::BLOCK_SHAPE)? != 0 {
            return Err(format!(
                "the tensor '{name}' has a block-scaled type of TOSA 1.1, which is not supported"
            )
            .into());
        }
        let mut dims = Dims::new();
        for size in sizes {
            dims.push(match size? {
                -1 => DYNAMIC,
                size @ 0.. => size.into(),
                size => return Err(format!("the tensor '{name}' has the size {size}").into()),
            });
        }
        let element = element_type(table.value(tensor::TYPE)?)?.ty(self.ctx);
        let shape = (!table.value::<bool>(tensor::UNRANKED)?).then_some(&dims[..]);
        let ty = self.ctx.shaped_type(Container::Tensor { encoding: None }, shape, element);
        let mut named =
            Named { name, table, ty, nearby, variable: None, producer: None, value: None };
        if table.value(tensor::VARIABLE)? {
            let symbol = Some(table.value::<&str>(tensor::VARIABLE_NAME)?)
                .filter(|it| !it.is_empty())
                .unwrap_or(name);
            self.spend(symbol.len())?;
            named.variable = Some(symbol);
            if self.variables.insert(symbol) {
                self.declare(symbol, &named, &dims, loc)?;
            }
        }
        Ok(named)
    }

    fn declare(&mut self, symbol: &str, named: &Named<'a>, dims: &[i64], loc: Loc) -> Result {
        let ctx = self.ctx;
        let value =
            if self.bytes(named.table)?.is_empty() { None } else { Some(self.data(named)?) };
        let sizes = Dims::from_iter(dims.iter().map(|&size| size.max(-1)));
        let end = Position::End(self.globals.entry().expect("a module has a block"));
        let mut builder = Builder::new(ctx, self.globals, end, loc);
        let variable =
            Variable::build(&mut builder, symbol, index_tensor(ctx, &sizes), named.ty.element(ctx));
        builder.set_attr(variable.op(), "initial_value", value);
        Ok(())
    }

    pub(super) fn shape(&mut self, table: Table<'a>) -> Result<Named<'a>> {
        let (name, rank): (&str, u32) = (table.value(shape::NAME)?, table.value(shape::RANK)?);
        self.spend(name.len())?;
        if rank as usize > MAX_SHAPE_LENGTH {
            return Err(format!(
                "the shape '{name}' holds {rank} sizes, above the limit of {MAX_SHAPE_LENGTH}"
            )
            .into());
        }
        let ty = ShapeType::get(self.ctx, rank as i32).0;
        Ok(Named { name, table, ty, nearby: 0, variable: None, producer: None, value: None })
    }

    /// Where a tensor's data lies: in the flatbuffer or, in a large file, behind it.
    fn bytes(&self, table: Table<'a>) -> Result<std::ops::Range<usize>> {
        let (offset, size): (u64, u64) = (table.value(tensor::OFFSET)?, table.value(tensor::SIZE)?);
        match offset.checked_add(size) {
            _ if offset <= 1 => Ok(table.vector::<u8>(tensor::DATA)?.range()),
            Some(end) if end <= self.file.len() as u64 => Ok(offset as usize..end as usize),
            _ => Err(Damaged { at: self.file.len() }.into()),
        }
    }

    /// The contents of a constant tensor or shape.
    pub(super) fn data(&mut self, named: &Named<'a>) -> Result<Attr> {
        let (ctx, name) = (self.ctx, named.name);
        let (ty, stored, bits) = match ShapeType::cast(ctx, named.ty) {
            Some(shape) => (
                ctx.tensor_type(&[shape.rank(ctx).into()], Type::INDEX),
                named.table.vector::<u8>(shape::DATA)?.range(),
                64,
            ),
            None => {
                let row = TYPES.iter().find(|row| Some(row.1) == DType::of(ctx, named.ty));
                (named.ty, self.bytes(named.table)?, row.map_or(8, |row| row.2))
            }
        };
        let count = ty.as_shaped(ctx).and_then(|shaped| shaped.element_count());
        let count = count
            .ok_or_else(|| format!("the constant '{name}' has no fixed shape: {}", ctx.show(ty)))?;
        let wanted = count.saturating_mul(bits).div_ceil(8);
        // Writers pad the data, and ExecuTorch gives some zero points a value for each channel.
        if (stored.len() as u64) < wanted {
            return Err(format!(
                "the constant '{name}' of {} needs {wanted} bytes, but has {}",
                ctx.show(ty),
                stored.len()
            )
            .into());
        }
        let bytes = self.file.slice(stored.start..stored.start + wanted as usize);
        self.spend(bytes.len() / 16)?;
        let data: Blob = match ty.element(ctx).bit_width(ctx) {
            Some(4) => Vec::from_iter(
                bytes.iter().flat_map(|&byte| [byte & 15, byte >> 4]).take(count as usize),
            )
            .into(),
            _ => bytes.into(),
        };
        Ok(ctx.dense(ty, data).ok_or_else(|| {
            format!("the constant '{name}' is of {}, which is not supported", ctx.show(ty))
        })?)
    }
}
