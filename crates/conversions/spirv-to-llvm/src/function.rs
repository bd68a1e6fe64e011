//! Converts the operations of one body.

use std::collections::BTreeSet;

use spirelle_ir::defs::AttrSite;
use spirelle_ir::function::attrs_at;
use spirelle_ir::{
    Attr, Body, Builder, Diagnostic, Op, OpView, Position, Result, Traits, Type, Value,
};
use spirelle_llvm as llvm;
use spirelle_rewrite::{Converter, PassCx};
use spirelle_spirv as spirv;

use crate::code::{Code, Lowering, no_form};
use crate::emit::{Emitter, Terms};
use crate::flatten::flatten;
use crate::rules::{Site, rule_for};
use crate::symbols::{Role, Symbols};

/// Converts `cx.body`, and returns the slots of the table of variables that it reads.
pub fn convert_body(cx: &mut PassCx<'_>, symbols: &Symbols) -> Result<BTreeSet<u32>> {
    let (ctx, owner) = (cx.ctx, cx.op());
    let Some(entry) = cx.body.entry() else { return Ok(BTreeSet::new()) };
    let mut lowering = Lowering::new(ctx, symbols, owner.op.index());
    let is_function = owner.body.is::<spirv::Func>(owner.op);
    for (index, argument) in cx.body.arguments(entry).to_vec().into_iter().enumerate() {
        if is_function && is_by_value(owner.body, owner.op, index) {
            let (start, loc) = (Position::start(cx.body, entry), cx.body.value_loc(argument));
            copy_argument(&mut Builder::new(ctx, cx.body, start, loc), argument);
        }
    }
    flatten(ctx, cx.body, &symbols.constants);
    let role = symbols.target_of(owner.body, owner.op).map(|it| it.role);
    if let Some(Role::Hosted { can_wait }) = role {
        lowering.table = Some(add_prologue(cx, can_wait));
    }
    let blocks = Vec::from_iter(cx.body.blocks(cx.body.roots()[0]).filter(|_| is_function));
    let mut converter = Converter::new(cx, &lowering.forms);
    blocks.into_iter().try_for_each(|block| converter.convert_arguments(block))?;
    converter.run(|op, c| convert_op(op, c, &lowering))?;
    cx.body.compact();
    Ok(lowering.used_slots.take())
}

/// Adds the arguments of a hosted function and a block for what is hoisted. Returns the table.
fn add_prologue(cx: &mut PassCx<'_>, can_wait: bool) -> Value {
    let (ctx, loc) = (cx.ctx, cx.op().body.loc(cx.owner.1));
    let entry = cx.body.entry().expect("the function is defined");
    let start = cx.body.split_block(cx.body.first_op(entry).expect("a block has a terminator"));
    llvm::Br::build(&mut Builder::new(ctx, cx.body, Position::End(entry), loc), (start, &[]));
    let mut add = || cx.body.add_argument(entry, llvm::PointerType::plain(ctx), loc);
    (add(), can_wait.then(add)).0
}

/// Whether the function gets a copy of what its argument at `index` points to.
pub fn is_by_value(body: &Body, function: Op, index: usize) -> bool {
    let ctx = body.ctx();
    let attr =
        attrs_at(body, function, AttrSite::Argument(index)).entry(ctx, "spirv.func_param_attr");
    let def = spirv::FunctionParameterAttributeAttr::DEF;
    let is_it = |&attr: &Attr| def.read(ctx, attr) == def.value("ByVal");
    attr.is_some_and(|attr| {
        is_it(&attr) || attr.as_array(ctx).is_some_and(|all| all.iter().any(is_it))
    })
}

fn copy_argument(b: &mut Builder<'_>, argument: Value) {
    let ty = b.ty(argument);
    let class = spirv::StorageClassAttr::get(b.ctx(), spirv::StorageClass::Function);
    let copy = b.emit(spirv::Variable::DEF, &[], ty);
    b.defining_op(copy).into_iter().for_each(|variable| b.set_inherent(variable, 0, Some(class)));
    b.replace_uses(argument, copy);
    spirv::CopyMemory::build(b, copy, argument);
}

fn convert_op(op: Op, c: &mut Converter<'_>, lowering: &Lowering<'_>) -> Result {
    let def = c.def(op);
    if def.dialect != &spirv::DIALECT {
        return Ok(());
    }
    if def.has(Traits::BRANCH) {
        return convert_branch(op, c);
    }
    let rule = rule_for(def, lowering.symbols.is_hosted)
        .ok_or_else(|| refusal(c, op, lowering.symbols.is_hosted))?;
    let (ctx, result) = (c.ctx(), c.results(op).next());
    let ty = match result.map(|result| (c.ty(result), c.is_used(result))) {
        None | Some((Type::NONE, false)) => Type::NONE,
        Some((ty, _)) => lowering
            .forms
            .value_type(ty)
            .ok_or_else(|| c.error(op, format!("cannot be converted: {}", no_form(ctx, ty))))?,
    };
    let operands = c.values(c.operands(op).to_list())?;
    let e = Emitter::new(c.at(Position::Before(op)));
    let operands = Terms::from_iter(operands.into_iter().map(|value| e.term(value)));
    let site = Site { code: Code { e: &e, f: lowering }, op, operands, ty };
    let made = rule(&site)?.map(|term| (term.value, term.ty));
    drop(site);
    match (result, made) {
        (Some(old), Some((new, found))) if found == ty => c.map(old, [new]),
        _ if ty == Type::NONE => {}
        _ => return Err(c.error(op, "has operands that do not give its result type")),
    }
    c.erase(op);
    Ok(())
}

/// The error for an operation that has no rule.
pub fn refusal(body: &Body, op: Op, is_hosted: bool) -> Diagnostic {
    let what = if is_hosted { "cannot be run on a CPU" } else { "cannot be converted to LLVM" };
    match spirv::RawInstruction::cast(body, op) {
        Some(raw) => body
            .error(op, format!("{what}: it is '{}' with computed operands", raw.operation(body))),
        None => body.error(op, what),
    }
}

fn convert_branch(op: Op, c: &mut Converter<'_>) -> Result {
    let (ctx, def) = (c.ctx(), c.def(op));
    let mut state = c.state(match def {
        _ if def == spirv::Branch::DEF => llvm::Br::DEF,
        _ if def == spirv::Switch::DEF => llvm::Switch::DEF,
        _ => llvm::CondBr::DEF,
    });
    state.operands = c.values(c.own_operands(op).to_list())?;
    for edge in c.edges(op) {
        let target = c.target(edge);
        c.convert_arguments(target)?;
        state.add_successor(target, c.values(c.edge_arguments(edge).to_list())?);
    }
    let stated = c.inherent(op, 0);
    let weights = stated.and_then(|it| it.as_array(ctx)).map(|weights| {
        ctx.dense_array(Type::I32, &Vec::from_iter(weights.iter().filter_map(|it| it.as_i64(ctx))))
    });
    let cases = || {
        let literals = stated?.as_elements(ctx)?;
        let ty = literals.ty.with_element(ctx, c.ty(*state.operands.first()?));
        ctx.dense_ints(ty, literals.ints())
    };
    let first = weights.or_else(cases);
    state.attrs.extend(first.map(Some));
    c.insert(state);
    c.erase(op);
    Ok(())
}
