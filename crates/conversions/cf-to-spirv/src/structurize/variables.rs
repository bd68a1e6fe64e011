//! The variables that carry values where SSA cannot. Unlike block arguments, they cost nothing for
//! each construct that they pass through.

use hashbrown::HashMap;
use spirelle_ir::{Block, Builder, Context, Edge, Op, Position, Type, Value, ValueList};
use spirelle_spirv::types::{is_composite, is_scalar};
use spirelle_spirv::{Load, PointerType, StorageClass, Store, Variable};

/// Whether a variable, or an argument of a block, may have this type.
pub fn is_storable(ctx: &Context, ty: Type) -> bool {
    use StorageClass::*;
    match PointerType::cast(ctx, ty).map(|pointer| pointer.storage_class(ctx)) {
        Some(class) => matches!(class, PhysicalStorageBuffer | CrossWorkgroup | Generic),
        None => is_scalar(ty, ctx) || is_composite(ty, ctx),
    }
}

pub struct Variables {
    entry: Block,
    /// The last variable at the start of the entry block.
    last: Option<Op>,
    made: usize,
    by_value: HashMap<Value, Value>,
}

impl Variables {
    /// Moves the function's own variables to its start, where they dominate every use.
    pub fn new(b: &mut Builder<'_>) -> Self {
        let entry = b.entry().expect("the function has a body");
        let mut variables = Self { entry, last: None, made: 0, by_value: HashMap::new() };
        for op in Vec::from_iter(b.top_ops().filter(|&op| b.is::<Variable>(op))) {
            if let Some(&initial) = b.operands(op).to_list().first() {
                let pointer = b.result(op, 0);
                b.position = Position::after(b, op);
                Store::build(b, pointer, initial);
                b.set_operand_group(op, 0, &[]);
            }
            let position = variables.next_position(b);
            b.place(op, position);
            variables.last = Some(op);
        }
        variables
    }

    fn next_position(&self, b: &Builder<'_>) -> Position {
        self.last.map_or_else(|| Position::start(b, self.entry), |last| Position::after(b, last))
    }

    /// Whether any variable has been made.
    pub fn is_used(&self) -> bool {
        self.made > 0
    }

    pub fn add(&mut self, b: &mut Builder<'_>, ty: Type) -> Value {
        let (class, position) = (StorageClass::Function, self.next_position(b));
        let pointer = PointerType::new(b.ctx(), ty, class).0;
        let variable = Variable::build(&mut b.at(position), class, None, pointer).pointer(b);
        (self.last, self.made) = (b.defining_op(variable), self.made + 1);
        variable
    }

    fn of_argument(&mut self, b: &mut Builder<'_>, argument: Value) -> Value {
        if !self.by_value.contains_key(&argument) {
            let variable = self.add(b, b.ty(argument));
            self.by_value.insert(argument, variable);
        }
        self.by_value[&argument]
    }

    /// Stores what `edge`, the only one of its branch, was to pass to `block`.
    pub fn store_arguments(&mut self, b: &mut Builder<'_>, edge: Edge, block: Block) {
        for (at, value) in b.edge_arguments(edge).to_list().into_iter().enumerate() {
            let variable = self.of_argument(b, b.arguments(block)[at]);
            Store::build(&mut b.at(Position::Before(edge.op)), variable, value);
        }
        b.set_edge_arguments(edge, &[]);
    }

    /// Loads what was stored for the arguments of `block`.
    pub fn load_arguments(&mut self, b: &mut Builder<'_>, block: Block) -> ValueList {
        let arguments = ValueList::from(b.arguments(block));
        let load = |argument| {
            let variable = self.of_argument(b, argument);
            Load::build(b, variable).value(b)
        };
        arguments.into_iter().map(load).collect()
    }
}
