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
    /// The variables for the arguments of each block.
    by_block: HashMap<Block, ValueList>,
}

impl Variables {
    /// Moves the function's own variables to its start, where they dominate every use.
    pub fn new(b: &mut Builder<'_>) -> Self {
        let entry = b.entry().expect("the function has a body");
        let mut variables = Self { entry, last: None, made: 0, by_block: HashMap::new() };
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

    /// Stores what `edge`, the only one of its branch, was to pass to `block`.
    pub fn store_arguments(&mut self, b: &mut Builder<'_>, edge: Edge, block: Block) {
        let values = b.edge_arguments(edge).to_list();
        if values.is_empty() {
            return;
        }
        if !self.by_block.contains_key(&block) {
            let variables = values.iter().map(|&value| self.add(b, b.ty(value))).collect();
            self.by_block.insert(block, variables);
        }
        for (&variable, value) in self.by_block[&block].iter().zip(values) {
            Store::build(&mut b.at(Position::Before(edge.op)), variable, value);
        }
        b.set_edge_arguments(edge, &[]);
    }

    /// Loads what has been stored for `block`. Later stores for it go to new variables.
    pub fn load_arguments(&mut self, b: &mut Builder<'_>, block: Block) -> ValueList {
        let variables = self.by_block.remove(&block).unwrap_or_default();
        variables.into_iter().map(|variable| Load::build(b, variable).value(b)).collect()
    }
}
