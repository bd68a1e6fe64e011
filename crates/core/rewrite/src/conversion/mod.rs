//! Dialect conversion: one pass over a body, definitions before uses, with nothing rolled back.

mod casts;
mod order;

use std::ops::{Deref, DerefMut, Range};

use hashbrown::HashMap;
use smallvec::{SmallVec, smallvec};
use spirelle_ir::builtin::UnrealizedConversionCast;
use spirelle_ir::{
    Block, Builder, Context, Diagnostic, Loc, Op, OpHandle, Position, Result, Scope, Type, Value,
    ValueList,
};

use crate::PassCx;

/// A few types, held inline.
pub type TypeList = SmallVec<[Type; 2]>;

/// Says what each type becomes. A closure from a type to an optional type is one.
pub trait TypeConverter {
    /// The types that stand for `ty`, which may be just itself; `None` if it has no form.
    fn convert(&self, ty: Type) -> Option<TypeList>;

    /// Why `ty` has no form, or what would give it one.
    fn advice(&self, _: Type) -> Option<&'static str> {
        None
    }

    /// The error at `loc` for a type that has no form.
    fn refuse(&self, ctx: &Context, ty: Type, loc: Loc) -> Diagnostic {
        let advice = self.advice(ty).map(|advice| format!(": {advice}")).unwrap_or_default();
        Diagnostic::error(
            loc,
            format!("the type {} has no form in the target{advice}", ctx.show(ty)),
        )
    }
}

impl<F: Fn(Type) -> Option<Type>> TypeConverter for F {
    fn convert(&self, ty: Type) -> Option<TypeList> {
        self(ty).map(|ty| smallvec![ty])
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Pending,
    Kept,
    Replaced,
}

/// Converts the operations of one body. It dereferences to a builder, which stands just before the
/// operation being converted.
///
/// Replaced operations stay in place until the end, so a rule always reads the source as it was,
/// with its old types, and asks [`Converter::value`] for what stands for an operand now. Where
/// converted and unconverted operations meet, a `builtin.unrealized_conversion_cast` joins them.
/// Nested bodies are not entered: give each its own converter with [`PassCx::for_each_nested`].
///
/// ```
/// use spirelle_ir::{Context, Module, OpState, Type};
/// use spirelle_rewrite::{Converter, PassCx, Pipeline};
///
/// fn lower(cx: &mut PassCx<'_>) -> spirelle_ir::Result {
///     let types = |ty| Some(if ty == Type::INDEX { Type::I32 } else { ty });
///     Converter::new(cx, &types).run(|op, c| {
///         if c.op_name(op) == "old.step" {
///             let mut step = OpState::unregistered(c.ctx(), "new.step", c.location);
///             step.operands = c.values(c.operands(op).to_list())?;
///             step.result_types.push(c.convert_type(c.ty(c.result(op, 0)))?);
///             let step = c.insert(step);
///             c.replace(op, c.results(step));
///         }
///         Ok(())
///     })
/// }
///
/// let ctx = Context::builder().allow_unregistered(true).build();
/// let text = r#"%0 = "old.step"() : () -> index
///               %1 = "old.step"(%0) : (index) -> index
///               "other.use"(%1) : (index) -> ()"#;
/// let mut module = Module::parse_str(&ctx, text)?;
/// Pipeline::new().with("lower", lower).run(&mut module).map_err(|error| ctx.report(error))?;
/// assert_eq!(module.to_string(), r#"module {
///   %0 = "new.step"() : () -> i32
///   %1 = "new.step"(%0) : (i32) -> i32
///   %2 = unrealized_conversion_cast %1 : i32 to index
///   "other.use"(%2) : (index) -> ()
/// }
/// "#);
/// # Ok::<(), spirelle_ir::Report>(())
/// ```
pub struct Converter<'a> {
    builder: Builder<'a>,
    owner: (&'a Scope<'a>, Op),
    types: &'a dyn TypeConverter,
    known_types: HashMap<Type, TypeList>,
    /// By value, the part of `stand_ins` that stands for it.
    mapped: Vec<Option<Range<u32>>>,
    stand_ins: Vec<Value>,
    /// By operation, for those that were there at the start.
    fates: Vec<Fate>,
    /// By block, whether its arguments have been converted.
    converted_blocks: Vec<bool>,
    /// The blocks whose arguments changed, with a placeholder for each that is gone.
    retyped_blocks: Vec<(Block, ValueList)>,
    replaced: Vec<Op>,
    casts: Vec<Op>,
}

impl<'a> Converter<'a> {
    /// Prepares to convert the body of `cx`.
    pub fn new(cx: &'a mut PassCx<'_>, types: &'a dyn TypeConverter) -> Self {
        cx.body.reserve(0);
        let start = cx.body.entry().unwrap_or_else(|| cx.body.create_block());
        let (position, location) = (Position::start(cx.body, start), cx.op().body.loc(cx.owner.1));
        Self {
            fates: vec![Fate::Pending; cx.body.op_capacity()],
            mapped: vec![None; cx.body.value_capacity()],
            stand_ins: Vec::with_capacity(cx.body.value_capacity()),
            builder: Builder::new(cx.ctx, cx.body, position, location),
            owner: cx.owner,
            types,
            known_types: HashMap::new(),
            converted_blocks: Vec::new(),
            retyped_blocks: Vec::new(),
            replaced: Vec::new(),
            casts: Vec::new(),
        }
    }

    /// Offers each operation to `rule`, which replaces it, leaves it, or refuses it with an error.
    /// An operation comes before those inside it, and new operations are not offered.
    pub fn run(mut self, mut rule: impl FnMut(Op, &mut Self) -> Result) -> Result {
        for op in order::definitions_first(&self) {
            if self.fates[op.index()] != Fate::Pending || !self.is_live(op) {
                continue;
            }
            self.fates[op.index()] = Fate::Kept;
            (self.position, self.location) = (Position::Before(op), self.loc(op));
            rule(op, &mut self)?;
            // A cast that an earlier conversion left may turn out to undo a new one.
            if self.is::<UnrealizedConversionCast>(op) {
                self.casts.push(op);
            }
        }
        self.finish()
    }

    /// The context. It does not borrow the converter.
    pub fn ctx(&self) -> &'a Context {
        self.builder.ctx()
    }

    /// The body together with those around it, for looking up symbols.
    pub fn scope(&self) -> Scope<'_> {
        Scope { body: self, owner: Some(self.owner) }
    }

    /// The types that stand for `ty`. If it has no form, the error is at the builder's location.
    pub fn convert_types(&mut self, ty: Type) -> Result<&[Type]> {
        if !self.known_types.contains_key(&ty) {
            let types = self.types.convert(ty).ok_or_else(|| self.no_form(ty))?;
            self.known_types.insert(ty, types);
        }
        Ok(&self.known_types[&ty])
    }

    /// The one type that stands for `ty`.
    pub fn convert_type(&mut self, ty: Type) -> Result<Type> {
        match *self.convert_types(ty)? {
            [only] => Ok(only),
            _ => Err(self.no_form(ty)),
        }
    }

    /// The error, at the builder's location, for a type that has no form.
    #[cold]
    pub fn no_form(&self, ty: Type) -> Diagnostic {
        self.types.refuse(self.ctx(), ty, self.location)
    }

    /// The values that stand for `old`.
    pub fn parts(&mut self, old: Value) -> Result<&[Value]> {
        if self.stand_in_range(old).is_none() {
            let types = TypeList::from_slice(self.convert_types(self.ty(old))?);
            let parts = self.bring_across(old, &types);
            self.map(old, parts);
        }
        Ok(&self.stand_ins[self.stand_in_range(old).unwrap_or_default()])
    }

    /// The one value that stands for `old`.
    pub fn value(&mut self, old: Value) -> Result<Value> {
        match *self.parts(old)? {
            [only] => Ok(only),
            _ => Err(self.no_form(self.ty(old))),
        }
    }

    /// The values that stand for each of `old`, in one list.
    pub fn values(&mut self, old: impl IntoIterator<Item = Value>) -> Result<ValueList> {
        let mut all = ValueList::new();
        for value in old {
            all.extend_from_slice(self.parts(value)?);
        }
        Ok(all)
    }

    /// Makes `parts` stand for `old`, a result of an operation that is then [erased](Self::erase).
    pub fn map(&mut self, old: Value, parts: impl IntoIterator<Item = Value>) {
        let start = self.stand_ins.len() as u32;
        self.stand_ins.extend(parts);
        if self.mapped.len() <= old.index() {
            self.mapped.resize(self.value_capacity(), None);
        }
        self.mapped[old.index()] = Some(start..self.stand_ins.len() as u32);
    }

    fn stand_in_range(&self, old: Value) -> Option<Range<usize>> {
        let range = self.mapped.get(old.index())?.as_ref()?;
        Some(range.start as usize..range.end as usize)
    }

    /// Makes one of `values` stand for each result of `op`, and [erases](Self::erase) it.
    pub fn replace(&mut self, op: impl OpHandle, values: impl IntoIterator<Item = Value>) {
        let mut values = values.into_iter();
        for result in self.results(op.op()) {
            self.map(result, [values.next().expect("too few values to replace the results")]);
        }
        self.erase(op);
    }

    /// Erases `op` at the end, with whatever is in it now. It is the operation being converted, or
    /// a later one. Each result that is still used then must have been [mapped](Self::map).
    pub fn erase(&mut self, op: impl OpHandle) {
        for inside in self.builder.walk_from(op.op()) {
            if let Some(fate) = self.fates.get_mut(inside.index()) {
                *fate = Fate::Replaced;
            }
        }
        self.replaced.push(op.op());
    }

    /// Converts the types of the arguments of `block`, unless that has been done. Call it for the
    /// entry block before [`Converter::run`], and for each target of a branch that is converted.
    /// Branches to it that stay unconverted get converted values to pass.
    pub fn convert_arguments(&mut self, block: Block) -> Result {
        self.converted_blocks.resize(self.block_capacity(), false);
        if std::mem::replace(&mut self.converted_blocks[block.index()], true) {
            return Ok(());
        }
        let (mut order, mut retired) = (ValueList::new(), ValueList::new());
        for argument in ValueList::from_slice(self.arguments(block)) {
            let (ty, loc) = (self.ty(argument), self.value_loc(argument));
            let types = TypeList::from_slice(self.convert_types(ty)?);
            if *types == [ty] {
                order.push(argument);
                continue;
            }
            let (old, first) = (self.placeholder(ty), order.len());
            self.replace_uses(argument, old);
            order.extend(types.into_iter().map(|ty| self.add_argument(block, ty, loc)));
            self.map(old, order[first..].iter().copied());
            retired.push(old);
        }
        if !retired.is_empty() {
            self.arrange_arguments(block, &order);
            self.retyped_blocks.push((block, retired));
        }
        Ok(())
    }

    fn fate(&self, op: Op) -> Option<Fate> {
        self.fates.get(op.index()).copied()
    }

    fn builder_at(&mut self, position: Position, location: Loc) -> Builder<'_> {
        let ctx = self.ctx();
        Builder::new(ctx, &mut self.builder, position, location)
    }
}

impl<'a> Deref for Converter<'a> {
    type Target = Builder<'a>;

    #[inline]
    fn deref(&self) -> &Builder<'a> {
        &self.builder
    }
}

impl DerefMut for Converter<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.builder
    }
}
