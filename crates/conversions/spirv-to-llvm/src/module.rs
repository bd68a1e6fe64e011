//! Converts modules, and what stands directly in them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

use hashbrown::HashSet;
use spirelle_ir::function::{Signature, attr_array};
use spirelle_ir::{
    Attr, Body, Builder, Context, Loc, Op, OpHandle, OpView, Position, Result, Traits, Type,
    builtin,
};
use spirelle_llvm::{self as llvm, Linkage};
use spirelle_rewrite::PassCx;
use spirelle_spirv::{self as spirv, FunctionControl, LinkageType, StorageClass};

use crate::code::{Code, Lowering, no_form};
use crate::emit::{Emitter, Term};
use crate::flatten::is_remark;
use crate::function::{convert_body, refusal};
use crate::known::Known;
use crate::rules::rule_for;
use crate::symbols::{Role, Symbols, Target, linkage, size_name};

/// The slots of the table of variables that each function reads.
pub type UsedSlots = BTreeMap<usize, BTreeSet<u32>>;

/// Converts the symbol table `cx.body`, and those in it.
pub fn convert_table(cx: &mut PassCx<'_>, has_address_spaces: bool) -> Result {
    let is_table = |body: &Body, op| body.has(op, Traits::SYMBOL_TABLE);
    cx.for_each_nested(is_table, &|cx: &mut PassCx<'_>| convert_table(cx, has_address_spaces))?;
    let modules = Vec::from_iter(cx.body.walk().filter(|&op| cx.body.is::<spirv::Module>(op)));
    modules.into_iter().for_each(|module| unwrap_module(cx.ctx, cx.body, module));

    let owner = cx.op();
    let symbols =
        Symbols::new(cx.body, owner.cast().map(|it| (owner.body, it)), has_address_spaces);
    convert_functions(cx, &symbols)?;
    add_execution_modes(cx, &symbols)?;
    convert_symbols(cx, &symbols)?;
    convert_body(cx, &symbols)?;
    add_imports(cx, symbols);
    Ok(())
}

/// Turns a `spirv.module` whose contents are converted into a builtin one.
pub fn unwrap_module(ctx: &Context, body: &mut Body, module: Op) {
    let b = &mut Builder::before(ctx, body, module);
    let mut state = b.state(builtin::Module::DEF);
    state.set_attr(ctx, "sym_name", b.symbol_name(module));
    state.inner = b.take_inner(module);
    b.position = Position::after(b, module);
    b.erase(module);
    b.insert(state);
}

/// Converts the body of everything isolated but symbol tables, side by side.
pub fn convert_functions(cx: &mut PassCx<'_>, symbols: &Symbols) -> Result<UsedSlots> {
    let used = Mutex::new(UsedSlots::new());
    let convert = |cx: &mut PassCx<'_>| {
        if !cx.op().body.is::<spirv::Func>(cx.owner.1) {
            convert_functions(cx, symbols)?;
        }
        let slots = convert_body(cx, symbols)?;
        if !slots.is_empty() {
            used.lock().unwrap_or_else(|it| it.into_inner()).insert(cx.owner.1.index(), slots);
        }
        Ok(())
    };
    if let Err(error) = cx.for_each_nested(|body, op| !body.has(op, Traits::SYMBOL_TABLE), &convert)
    {
        // An image, say, first fails as a type. The instruction that uses it tells the user more.
        let found = first_without_rule(cx.body, symbols.is_hosted);
        return Err(found.map_or(error, |(body, op)| refusal(body, op, symbols.is_hosted)));
    }
    Ok(used.into_inner().unwrap_or_else(|it| it.into_inner()))
}

/// The first instruction in the functions of `module` that cannot be converted.
pub fn first_without_rule(module: &Body, is_hosted: bool) -> Option<(&Body, Op)> {
    // These are taken apart beforehand, or only prepare for an instruction that says more.
    let passed_over =
        [spirv::IdOf::DEF, spirv::Merge::DEF, spirv::Yield::DEF, spirv::SampledImage::DEF];
    let lacks_rule = |&(body, op): &(&Body, Op)| {
        let def = body.def(op);
        let is_structural =
            def.has(Traits::BRANCH) || !def.regions.is_empty() || passed_over.contains(&def);
        def.dialect == &spirv::DIALECT
            && !is_structural
            && !is_remark(body, op)
            && rule_for(def, is_hosted).is_none()
    };
    let functions = module.top_ops().filter(|&op| module.is::<spirv::Func>(op));
    functions.filter_map(|op| module.inner(op)).flat_map(Body::walk_deep).find(lacks_rule)
}

/// Replaces functions and variables, and erases what only describes the module.
pub fn convert_symbols(cx: &mut PassCx<'_>, symbols: &Symbols) -> Result {
    let (ctx, body) = (cx.ctx, &mut *cx.body);
    let mut spent = Vec::new();
    for op in Vec::from_iter(body.top_ops().filter(|&op| body.def(op).dialect == &spirv::DIALECT)) {
        let (def, lowering) = (body.def(op), Lowering::new(ctx, symbols, op.index()));
        let is_description = def.interface::<spirv::grammar::Section>().is_some()
            || def == spirv::AnnotateType::DEF
            || def.has(Traits::SYMBOL) && body.inner(op).is_none();
        match symbols.target_of(body, op) {
            Some(target) if def == spirv::Func::DEF => {
                convert_signature(ctx, body, &lowering, target)?
            }
            Some(target) if target.role == Role::Plain => {
                convert_variable(ctx, body, &lowering, target)?
            }
            _ if is_description || is_remark(body, op) => spent.push(op),
            _ => {}
        }
    }
    // What is left of the dialect here is computed, and goes the way of a function's operations.
    spent.retain(|&op| !body.results(op).any(|result| body.is_used(result)));
    body.erase_all(&spent);
    Ok(())
}

fn convert_signature(
    ctx: &Context,
    body: &mut Body,
    lowering: &Lowering<'_>,
    target: Target,
) -> Result {
    let (op, control) = (target.op, spirv::Func::wrap(target.op).function_control(body));
    let signature = Signature::of(body, op).ok_or_else(|| body.error(op, "has no signature"))?;
    let convert = |&ty: &Type| {
        lowering
            .forms
            .value_type(ty)
            .ok_or_else(|| body.error(op, format!("cannot be converted: {}", no_form(ctx, ty))))
    };
    let mut inputs = signature.inputs.iter().map(convert).collect::<Result<Vec<_>>>()?;
    let (own, result) = (inputs.len(), signature.results.first().map(convert).transpose()?);
    if let Role::Hosted { can_wait } = target.role {
        inputs.resize(own + 1 + usize::from(can_wait), llvm::PointerType::plain(ctx));
    }
    let is_once = linkage(body, op).is_some_and(|(_, kind)| kind == LinkageType::LinkOnceODR);
    let inner = body.take_inner(op);
    let is_defined = inner.as_ref().is_some_and(|it| it.entry().is_some());

    let b = &mut Builder::before(ctx, body, op);
    b.position = Position::after(b, op);
    b.erase(op);
    let ty = llvm::FuncType::new(ctx, inputs.iter().copied(), result, false).0;
    let new = llvm::Func::build(b, target.name.as_symbol(ctx).unwrap_or_default(), ty);
    inner.into_iter().for_each(|inner| b.set_inner(new.op(), inner));
    let is_inlined = control.contains(FunctionControl::INLINE);
    new.set_always_inline(b, is_inlined);
    new.set_no_inline(b, control.contains(FunctionControl::DONT_INLINE) && !is_inlined);
    if let Role::Hosted { .. } = target.role {
        // The table is written only between calls, so its loads can be hoisted and merged.
        let table =
            ctx.dict(["llvm.noalias", "llvm.readonly"].map(|name| ctx.named(name, Attr::UNIT)));
        let each =
            (0..inputs.len()).map(|index| if index == own { table } else { Attr::EMPTY_DICT });
        b.set_attr(new.op(), "arg_attrs", attr_array(ctx, each));
        new.set_linkage(b, Linkage::Internal);
        return Ok(());
    }
    let promises = [(FunctionControl::CONST, "readnone"), (FunctionControl::PURE, "readonly")];
    let promise = promises.into_iter().find(|&(flag, _)| control.contains(flag));
    b.set_attr(new.op(), "passthrough", promise.map(|(_, word)| ctx.array([ctx.string(word)])));
    if is_once && is_defined {
        new.set_linkage(b, Linkage::LinkonceOdr);
    }
    Ok(())
}

/// The body of an initializer that returns what `compute` makes.
fn initializer(
    ctx: &Context,
    lowering: &Lowering<'_>,
    loc: Loc,
    compute: impl for<'e> FnOnce(Code<'e>) -> Result<Term<'e>>,
) -> Result<Box<Body>> {
    let mut body = Body::with_entry(ctx, &[], loc);
    let end = Position::End(body.entry().expect("it was just made"));
    let e = Emitter::new(Builder::new(ctx, &mut body, end, loc));
    e.ret(Some(compute(Code { e: &e, f: lowering })?));
    Ok(body.into())
}

fn convert_variable(
    ctx: &Context,
    body: &mut Body,
    lowering: &Lowering<'_>,
    target: Target,
) -> Result {
    use StorageClass::{CrossWorkgroup, Input, Private, UniformConstant, Workgroup};
    let (op, variable) = (target.op, spirv::GlobalVariable::wrap(target.op));
    let pointer = spirv::PointerType(variable.r#type(body));
    let (class, pointee) = (pointer.storage_class(ctx), pointer.pointee(ctx));
    let (kind, stated, loc) =
        (linkage(body, op).map(|it| it.1), variable.initializer(body), body.loc(op));
    let location = variable.location(body).map(|at| ctx.int(Type::I32, at.into()));
    let alignment = body.attr(op, "alignment").and_then(|it| it.as_bits(ctx)).unwrap_or(0);

    let position = Position::after(body, op);
    body.erase(op);
    let e = Emitter::new(Builder::new(ctx, body, position, loc));
    let code = Code { e: &e, f: lowering };
    let form = code.form(pointee, Default::default())?;
    let is_zeroed = class == CrossWorkgroup && kind != Some(LinkageType::Import);
    let known = stated
        .map(|it| code.read_constant(it, pointee))
        .transpose()?
        .or(is_zeroed.then_some(Known::Null));
    let linkage = match kind {
        Some(LinkageType::LinkOnceODR) if known.is_some() => Linkage::LinkonceOdr,
        None if known.is_some() || matches!(class, Private | Workgroup) => Linkage::Private,
        _ => Linkage::External,
    };
    let (ty, needed) = form.storage(ctx);
    let (mut image, mut inner) = (None, None);
    match known.or((kind == Some(LinkageType::Export)).then_some(Known::Null)) {
        Some(Known::Null) => {
            inner =
                Some(initializer(ctx, lowering, loc, |code| Ok(code.make::<llvm::Zero>(&[], ty)))?)
        }
        Some(known) if form.is_exact => {
            inner = Some(initializer(ctx, lowering, loc, |code| code.materialize(&known, &form))?)
        }
        Some(known) => image = Some(code.image(&known, &form)?),
        None => {}
    }
    e.with(|b| {
        let global =
            llvm::Global::build(b, target.name.as_symbol(ctx).unwrap_or_default(), ty, linkage);
        global.set_constant(b, matches!(class, Input | UniformConstant));
        if let space @ 1.. = lowering.forms.address_space(class) {
            global.set_addr_space(b, space as _);
        }
        let alignment = if alignment > form.layout.align { alignment } else { needed };
        global.set_alignment(b, (alignment > 0).then_some(alignment as i64));
        global.set_value(b, image);
        b.set_attr(global.op(), "location", location);
        inner.into_iter().for_each(|inner| b.set_inner(global.op(), inner));
        if target.is_unsized {
            llvm::Global::build(b, &size_name(ctx, target), Type::I64, Linkage::External);
        }
    });
    Ok(())
}

/// The function, the mode and the numbers of an `OpExecutionMode` or `OpExecutionModeId`.
pub fn execution_mode(
    body: &Body,
    op: Op,
    symbols: &Symbols,
) -> Result<Option<(Attr, spirv::ExecutionMode, Vec<u32>)>> {
    let ctx = body.ctx();
    let parts = || {
        (body.is::<spirv::ExecutionModeOp>(op) || body.is::<spirv::ExecutionModeId>(op))
            .then_some(())?;
        let mode = spirv::ExecutionModeAttr::read(ctx, body.attr(op, "execution_mode")?)?;
        Some((body.attr(op, "fn")?, mode, body.attr(op, "values")?.as_array(ctx)?))
    };
    let Some((function, mode, ids)) = parts() else { return Ok(None) };
    // A type, as in `FPFastMathDefault`, stands as its width.
    let number = |&id: &Attr| match id.as_type(ctx) {
        Some(ty) => Ok(ty.bit_width(ctx).unwrap_or(0)),
        None => symbols.constants.number(ctx, id).map(|number| number as u32),
    };
    let numbers = ids.iter().map(number).collect::<Result<_, _>>();
    Ok(Some((
        function,
        mode,
        numbers.map_err(|why| body.error(op, format!("has an operand with no value: {why}")))?,
    )))
}

fn add_execution_modes(cx: &mut PassCx<'_>, symbols: &Symbols) -> Result {
    let (ctx, owner, body) = (cx.ctx, cx.op(), &mut *cx.body);
    let module = owner.body.symbol_name(owner.op).and_then(|name| name.as_str(ctx));
    let module = module.map(|name| format!("_{name}")).unwrap_or_default();
    let (lowering, mut names) = (Lowering::new(ctx, symbols, 0), HashSet::new());
    for op in Vec::from_iter(body.top_ops()) {
        let (Some((function, mode, numbers)), Some(entry)) =
            (execution_mode(body, op, symbols)?, body.entry())
        else {
            continue;
        };
        let function = function.as_symbol(ctx).unwrap_or_default();
        let mut name = format!("__spv_{module}_{function}_execution_mode_info_{}", mode as u32);
        if names.contains(&name) {
            name.extend(numbers.first().map(|first| format!("_{first}")));
        }
        if !names.insert(name.clone()) {
            continue;
        }
        let list = llvm::ArrayType::get(ctx, numbers.len() as i64, Type::I32).0;
        let fields = [Type::I32].into_iter().chain((!numbers.is_empty()).then_some(list));
        let (ty, loc) = (llvm::StructType::literal(ctx, fields, false).0, body.loc(op));
        let inner = initializer(ctx, &lowering, loc, |code| {
            let head = code.make::<llvm::Poison>(&[], ty).with(&[0], code.i32(mode as u32));
            Ok(numbers
                .iter()
                .zip(0..)
                .fold(head, |all, (&number, at)| all.with(&[1, at], code.i32(number))))
        })?;
        let start = Position::start(body, entry);
        let b = &mut Builder::new(ctx, body, start, loc);
        let global = llvm::Global::build(b, &name, ty, Linkage::External);
        global.set_constant(b, true);
        b.set_inner(global.op(), inner);
    }
    Ok(())
}

/// Adds the tables that the converted code reads and declares what it calls, before the first
/// function and the last callee first.
pub fn add_imports(cx: &mut PassCx<'_>, symbols: Symbols) {
    let (ctx, loc, body) = (cx.ctx, cx.op().body.loc(cx.owner.1), &mut *cx.body);
    let mut imports =
        Vec::from_iter(symbols.imports.into_inner().unwrap_or_else(|it| it.into_inner()));
    imports.retain(|(name, _)| body.symbol(ctx.string(name)).is_none());
    imports.sort_by_key(|(_, import)| std::cmp::Reverse(import.first_use));
    let first = body.top_ops().find(|&op| body.has(op, Traits::FUNCTION_LIKE));
    let Some(position) = first.map(Position::Before).or(body.entry().map(Position::End)) else {
        return;
    };
    let b = &mut Builder::new(ctx, body, position, loc);
    for (name, (value, ty)) in symbols.tables.into_inner().unwrap_or_else(|it| it.into_inner()) {
        let table = llvm::Global::build(b, &name, ty, Linkage::Private);
        table.set_constant(b, true);
        table.set_value(b, Some(value));
    }
    for (name, import) in imports {
        let function = llvm::Func::build(b, &name, import.ty);
        if import.is_spir {
            mark_spir(b, function.op());
        }
    }
}

/// Gives a function or a call the convention and attributes of OpenCL's built-ins.
pub fn mark_spir(body: &mut Body, op: Op) {
    let convention =
        llvm::CallingConventionAttr::get(body.ctx(), llvm::CallingConvention::SpirFunccc);
    body.set_attr(op, "CConv", Some(convention));
    for name in ["convergent", "no_unwind", "will_return"] {
        body.set_attr(op, name, Some(Attr::UNIT));
    }
}
