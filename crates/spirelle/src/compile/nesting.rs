//! Some producers put their module in another.

use spirelle_ir::{Body, Module, Op, builtin};

/// Drops the modules around one that stands alone in them. It gets those of their attributes that
/// it lacks and that `inherits` accepts.
pub(super) fn unnest(module: &mut Module, inherits: impl Fn(&str) -> bool) {
    let ctx = &module.ctx().clone();
    while let Some(only) = lone_module(module.body()) {
        let (mut state, own) = (module.body().state_of(only), module.body().all_attrs(only));
        let outer = module.holder.all_attrs(module.op).into_iter();
        let inherited = outer.filter(|entry| entry.name.as_str(ctx).is_some_and(&inherits));
        state.add_attrs(ctx, inherited.chain(own));
        state.inner = module.body_mut().take_inner(only);
        *module = Module::from_state(ctx, state);
    }
}

fn lone_module(body: &Body) -> Option<Op> {
    let only = body.top_ops().next().filter(|&op| body.next_op(op).is_none())?;
    (body.is::<builtin::Module>(only) || body.is::<spirelle_spirv::Module>(only)).then_some(only)
}
