//! Drawing operations as a Graphviz graph.

use std::fmt::Write;

use hashbrown::HashMap;
use spirelle_ir::{Block, Body, Diagnostic, Op, Result, ValueDef, parallel};

use super::simple;
use crate::{Pass, PassCx, PassDef};

pub(super) static DEF: PassDef = PassDef {
    options: &[
        ("max-label-len", "The most characters of one type or attribute (20)"),
        ("print-attrs", "Show attributes (true)"),
        ("print-control-flow-edges", "Join each operation to the next, and to its successors"),
        ("print-data-flow-edges", "Join each value to its uses (true)"),
        ("print-result-types", "Show the types of results (true)"),
    ],
    ..simple("view-op-graph", "Writes a Graphviz graph to standard error", |options| {
        let default = Graphviz::default();
        Ok(Box::new(Graphviz {
            max_label_len: options.get("max-label-len", default.max_label_len)?,
            attrs: options.flag("print-attrs", default.attrs)?,
            control_flow: options.flag("print-control-flow-edges", default.control_flow)?,
            data_flow: options.flag("print-data-flow-edges", default.data_flow)?,
            result_types: options.flag("print-result-types", default.result_types)?,
        }))
    })
};

/// What to draw. As a [`Pass`] it writes to standard error, which leaves the output for the IR.
#[derive(Clone, Copy)]
pub struct Graphviz {
    /// The most characters of one type or attribute.
    pub max_label_len: usize,
    /// Whether to show attributes.
    pub attrs: bool,
    /// Whether to join each operation to the next, and to its successors.
    pub control_flow: bool,
    /// Whether to join each value to its uses.
    pub data_flow: bool,
    /// Whether to show the types of results.
    pub result_types: bool,
}

impl Default for Graphviz {
    fn default() -> Self {
        Self {
            max_label_len: 20,
            attrs: true,
            control_flow: false,
            data_flow: true,
            result_types: true,
        }
    }
}

impl Pass for Graphviz {
    fn run(&self, cx: &mut PassCx<'_>) -> Result {
        let (own, text) = (cx.op(), self.draw(cx.body));
        std::io::Write::write_all(&mut std::io::stderr(), text.as_bytes()).map_err(|error| {
            Diagnostic::error(own.body.loc(own.op), format!("cannot write the graph: {error}"))
        })
    }
}

impl Graphviz {
    /// The graph of everything in `body`, in the DOT language.
    pub fn draw(&self, body: &Body) -> String {
        let mut drawing = Drawing {
            style: *self,
            nodes: "digraph G {\nnode [shape = box];\n".into(),
            edges: String::new(),
            numbers: HashMap::new(),
        };
        for block in body.roots().iter().flat_map(|&root| body.blocks(root)) {
            drawing.block(body, block);
        }
        drawing.nodes + &drawing.edges + "}\n"
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    Op(Op),
    Argument(Block, usize),
}

struct Drawing {
    style: Graphviz,
    nodes: String,
    /// These come last, since an edge would pull a node that it names into the open cluster.
    edges: String,
    numbers: HashMap<Node, usize>,
}

impl Drawing {
    fn number(&mut self, node: Node) -> usize {
        let next = self.numbers.len();
        *self.numbers.entry(node).or_insert(next)
    }

    fn node(&mut self, node: Node, shape: &str, lines: &[String]) {
        let label = lines.iter().map(|line| escaped(line)).collect::<Vec<_>>().join("\\n");
        let number = self.number(node);
        _ = writeln!(self.nodes, "v{number} [label = \"{label}\"{shape}];");
    }

    fn edge(&mut self, from: Node, to: Op, style: &str) {
        let (from, to) = (self.number(from), self.number(Node::Op(to)));
        _ = writeln!(self.edges, "v{from} -> v{to} [{style}];");
    }

    fn cluster(&mut self, inside: impl FnOnce(&mut Self) + Send) {
        let unique = self.nodes.len();
        _ = writeln!(self.nodes, "subgraph cluster_{unique} {{");
        parallel::nest(|| inside(self));
        self.nodes.push_str("}\n");
    }

    fn shortened(&self, text: String) -> String {
        match text.char_indices().nth(self.style.max_label_len) {
            Some((end, _)) => format!("{}...", &text[..end]),
            None => text,
        }
    }

    fn block(&mut self, body: &Body, block: Block) {
        self.cluster(|this| {
            for (index, &argument) in body.arguments(block).iter().enumerate() {
                let ty = this.shortened(body.ctx().show(body.ty(argument)));
                let label = format!("arg{index} : {ty}");
                this.node(Node::Argument(block, index), ", shape = ellipse", &[label]);
            }
            body.ops(block).for_each(|op| this.op(body, op));
        });
    }

    fn op(&mut self, body: &Body, op: Op) {
        let (ctx, (inner, regions)) = (body.ctx(), body.all_regions(op));
        let mut lines = vec![body.op_name(op).to_owned()];
        if self.style.result_types {
            lines.extend(body.results(op).types(body).map(|ty| self.shortened(ctx.show(ty))));
        }
        for entry in body.all_attrs(op).into_iter().filter(|_| self.style.attrs) {
            let name = String::from_utf8_lossy(entry.name.as_bytes(ctx).unwrap_or_default());
            lines.push(format!("{name}: {}", self.shortened(ctx.show(entry.value))));
        }
        if regions.is_empty() {
            self.node(Node::Op(op), "", &lines);
        } else {
            self.cluster(|this| {
                this.node(Node::Op(op), ", shape = plain", &lines);
                let blocks = regions.iter().flat_map(|&region| inner.blocks(region));
                blocks.for_each(|block| this.block(inner, block));
            });
        }
        for (index, operand) in body.operands(op).enumerate() {
            let from = match body.value_def(operand) {
                ValueDef::Result(from, _) if self.style.data_flow => Node::Op(from),
                ValueDef::Argument(block, at) if self.style.data_flow => Node::Argument(block, at),
                _ => continue,
            };
            self.edge(from, op, &format!("label = \"{index}\""));
        }
        if self.style.control_flow {
            let targets = body.successors(op).filter_map(|block| body.first_op(block));
            for next in body.next_op(op).into_iter().chain(targets) {
                self.edge(Node::Op(op), next, "style = dashed");
            }
        }
    }
}

/// `text` as it must stand in a quoted label to be shown as it is.
fn escaped(text: &str) -> String {
    let text = text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
    text.replace(char::is_control, " ")
}
