//! Global variables, and the evaluation of their initializers.

use spirelle_ir::parallel::nest;
use spirelle_ir::{Body, Context, Op, OpHandle, OpView, Type, Value};
use spirelle_llvm::{
    ExtractValue, GetElementPtr, Global, Index, InsertElement, InsertValue, Linkage, Return,
    UndefValue, ZeroValue,
};

use crate::attributes::Placement;
use crate::constants::{Literal, count_of};
use crate::rules::Alignment;
use crate::text::{AddressSpace, Clause, Quoted, Symbol, Text, put, when};

/// The most parts that evaluating one initializer may make.
const PARTS: u64 = 1 << 24;

pub fn write(text: &mut Text<'_>, body: &Body, op: Op) {
    let (ctx, global) = (text.ctx, Global::wrap(op));
    let (ty, initializer) =
        (global.global_type(body), body.inner(op).filter(|inner| inner.entry().is_some()));
    let is_declaration = initializer.is_none()
        && global.value(body).is_none()
        && matches!(global.linkage(body), Linkage::External | Linkage::ExternWeak);
    text.check_global(body, global, is_declaration);
    let is_external = is_declaration && global.linkage(body) == Linkage::External;
    put!(
        text,
        Symbol("@", body.symbol_name(op).unwrap_or(spirelle_ir::Attr::UNIT)),
        " =",
        when(is_external, " external"),
        Placement(body, op)
    );
    put!(text, when(global.thread_local_(body), " thread_local"));
    text.unnamed_address(body, op);
    put!(
        text,
        AddressSpace(global.addr_space(body) as u32),
        when(global.externally_initialized(body), " externally_initialized")
    );
    put!(
        text,
        if global.constant(body) { " constant " } else { " global " },
        ty,
        when(!is_declaration, " ")
    );
    match (initializer, global.value(body)) {
        (Some(inner), _) => {
            Evaluator { text, body: inner, values: vec![None; inner.value_capacity()], parts: 0 }
                .run()
        }
        (_, Some(value)) => put!(text, Literal::new(value, ty)),
        _ if is_declaration => {}
        _ if global.linkage(body) == Linkage::Common => {
            put!(text, Literal::new(ZeroValue::get(ctx).0, ty))
        }
        _ => put!(text, Literal::new(UndefValue::get(ctx).0, ty)),
    }
    put!(text, Clause(", section ", body.attr(op, "section").map(Quoted)));
    if let Some(comdat) = global.comdat(body) {
        put!(text, ", comdat(", Symbol("$", comdat), ")");
    }
    put!(text, Clause(", align ", global.alignment(body).map(Alignment)), "\n");
}

/// A value that is known while compiling.
#[derive(Clone)]
enum Known {
    Literal(Literal),
    Parts(Type, Vec<Known>),
    /// A constant expression that LLVM evaluates, such as an address with an offset.
    Expression(Type, Vec<u8>),
}

impl Known {
    fn ty(&self) -> Type {
        match *self {
            Self::Literal(Literal { ty, .. }) | Self::Parts(ty, _) | Self::Expression(ty, _) => ty,
        }
    }

    fn size(&self) -> u64 {
        match self {
            Self::Literal(_) => 1,
            Self::Parts(_, parts) => nest(|| parts.iter().map(Self::size).sum()),
            Self::Expression(_, bytes) => bytes.len() as u64,
        }
    }

    fn write(&self, text: &mut Text<'_>) {
        match self {
            Self::Literal(literal) => put!(text, *literal),
            Self::Parts(ty, parts) => nest(|| {
                text.aggregate(*ty, parts.len() as u64, |text, index| {
                    parts[index as usize].write_typed(text)
                })
            }),
            Self::Expression(_, bytes) => text.bytes.extend_from_slice(bytes),
        }
    }

    fn write_typed(&self, text: &mut Text<'_>) {
        put!(text, self.ty(), " ");
        self.write(text);
    }

    /// The part at `position`. `made` counts the parts that had to be spelled out to reach it.
    fn part(&mut self, ctx: &Context, position: &[i64], made: &mut u64) -> Option<&mut Self> {
        position.iter().try_fold(self, |whole, &index| {
            if let Self::Literal(literal) = *whole {
                let count = count_of(ctx, literal.ty)?;
                *made = made.checked_add(count).filter(|&made| made <= PARTS)?;
                *whole = Self::Parts(
                    literal.ty,
                    (0..count)
                        .map(|index| Self::Literal(literal.part(ctx, index, count)))
                        .collect(),
                );
            }
            let Self::Parts(_, parts) = whole else { return None };
            parts.get_mut(index as usize)
        })
    }
}

struct Evaluator<'a, 'c> {
    text: &'a mut Text<'c>,
    body: &'a Body,
    values: Vec<Option<Known>>,
    parts: u64,
}

impl Evaluator<'_, '_> {
    fn run(mut self) {
        for op in self.body.top_ops() {
            self.text.loc = self.body.loc(op);
            if self.step(op).is_none() {
                let why = if self.parts > PARTS {
                    "makes too large an initializer"
                } else {
                    "cannot be evaluated in an initializer"
                };
                return self.text.fail(format!("'{}' {why}", self.body.op_name(op)));
            }
        }
    }

    fn take(&mut self, value: Value) -> Option<Known> {
        let known = &mut self.values[value.index()];
        if self.body.has_one_use(value) {
            return known.take();
        }
        self.parts += known.as_ref()?.size();
        known.as_ref().filter(|_| self.parts <= PARTS).cloned()
    }

    fn insert(&mut self, whole: Value, part: Value, position: &[i64]) -> Option<Known> {
        let (mut whole, part) = (self.take(whole)?, self.take(part)?);
        *whole.part(self.text.ctx, position, &mut self.parts)? = part;
        Some(whole)
    }

    fn step(&mut self, op: Op) -> Option<()> {
        let (body, ctx) = (self.body, self.text.ctx);
        if let Some(done) = Return::cast(body, op) {
            self.take(done.arg(body)?)?.write(self.text);
            return Some(());
        }
        let result = body.results(op).next()?;
        let known = if let Some(value) = body.constant(result) {
            Known::Literal(Literal::new(value, body.ty(result)))
        } else if let Some(insert) = InsertValue::cast(body, op) {
            self.insert(insert.container(body), insert.value(body), insert.position(body))?
        } else if let Some(insert) = InsertElement::cast(body, op) {
            self.insert(
                insert.vector(body),
                insert.value(body),
                &[body.constant(insert.position(body))?.as_i64(ctx)?],
            )?
        } else if let Some(extract) = ExtractValue::cast(body, op) {
            self.take(extract.container(body))?
                .part(ctx, extract.position(body), &mut self.parts)?
                .clone()
        } else {
            self.expression(op, body.ty(result))?
        };
        self.values[result.index()] = Some(known);
        Some(())
    }

    fn expression(&mut self, op: Op, ty: Type) -> Option<Known> {
        let (body, ctx, name) =
            (self.body, self.text.ctx, self.body.op_name(op).strip_prefix("llvm.")?);
        let is_cast = ["trunc", "bitcast", "addrspacecast", "inttoptr", "ptrtoint"].contains(&name);
        (is_cast || ["add", "sub", "xor", "getelementptr"].contains(&name)).then_some(())?;
        let address = GetElementPtr::cast(body, op);
        let operands: Vec<Index> = match address {
            Some(address) => [Index::Dynamic(address.base(body))]
                .into_iter()
                .chain(address.indices(body))
                .collect(),
            None => body.operands(op).map(Index::Dynamic).collect(),
        };
        let known = |operand| match operand {
            Index::Constant(number) => {
                Some(Known::Literal(Literal::new(ctx.int(Type::I32, number), Type::I32)))
            }
            Index::Dynamic(value) => self.take(value),
        };
        let operands = operands.into_iter().map(known).collect::<Option<Vec<_>>>()?;
        let bytes = self.text.aside(|text| {
            put!(
                text,
                name,
                " (",
                Clause("", address.map(|it| it.elem_type(body))),
                when(address.is_some(), ", ")
            );
            text.list(&operands, |text, operand| operand.write_typed(text));
            put!(text, Clause(" to ", is_cast.then_some(ty)), ")");
        });
        self.parts += bytes.len() as u64;
        (self.parts <= PARTS).then_some(Known::Expression(ty, bytes))
    }
}
