//! Converts functions of TOSA operators to the graphs of `SPV_ARM_graph`.
//!
//! Each function becomes a graph that is an entry point, in a `spirv.module` of its own.
//!
//! ```
//! use spirelle_ir::{Context, Module};
//! use spirelle_rewrite::Pipeline;
//! use spirelle_tosa_to_spirv::TosaToSpirv;
//!
//! let ctx = Context::new(&[&spirelle_func::DIALECT, &spirelle_spirv::DIALECT, &spirelle_tosa::DIALECT]);
//! let mut module = Module::parse_str(&ctx, "func.func @f(%x: tensor<4xf32>) -> tensor<4xf32> {
//!   %y = tosa.abs %x : (tensor<4xf32>) -> tensor<4xf32>
//!   return %y : tensor<4xf32>
//! }")?;
//! Pipeline::new().with("lower", TosaToSpirv::default()).run(&mut module).map_err(|error| ctx.report(error))?;
//! assert!(module.to_string().contains("spirv.Tosa.Abs"));
//! # Ok::<(), spirelle_ir::Report>(())
//! ```

mod constants;
mod function;
mod operators;
mod types;

use spirelle_func::Func;
use spirelle_ir::Result;
use spirelle_rewrite::{Pass, PassCx, PassDef, PassOptions};

pub use constants::{GRAPH_CONSTANT_ID, SMALL_TENSOR, constant_data, mark_graph_constants};
pub use function::{INTERFACE_VAR_ABI, default_target, stated_slot};
pub use operators::graph_operator;
pub use types::graph_type;

/// The passes of this conversion.
pub static PASSES: &[&PassDef] = &[
    &PassDef {
        name: "tosa-to-spirv-tosa",
        summary: "Converts each TOSA function to a SPIR-V graph",
        anchor: None,
        options: &[(CUSTOM_OPCODES, "DOMAIN:OPCODE, for each domain of tosa.custom to call")],
        create: |options| Ok(Box::new(TosaToSpirv::from_options(options)?)),
    },
    &PassDef {
        name: "tosa-to-spirv-tosa-mark-graph-constants",
        summary: "Numbers the large constants, whose data is given when a graph is built",
        anchor: Some("func.func"),
        options: &[],
        create: |_| Ok(Box::new(number_graph_constants)),
    },
];

fn number_graph_constants(cx: &mut PassCx<'_>) -> Result {
    let mut ids = 0..;
    mark_graph_constants(cx.body, |_, _| Ok(ids.next().unwrap_or_default()))
}

const CUSTOM_OPCODES: &str = "custom-op-domain-to-opcode";

/// The opcode with which the `tosa.custom` operators of a domain are called.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct CustomOpcode {
    /// Their `domain_name`.
    pub domain: String,
    /// The opcode of `spirv.ExperimentalML.Call`.
    pub opcode: u32,
}

impl std::str::FromStr for CustomOpcode {
    type Err = String;

    /// Reads `DOMAIN:OPCODE`. The domain may have colons of its own.
    fn from_str(text: &str) -> Result<Self, String> {
        let parts = text.rsplit_once(':').filter(|(domain, _)| !domain.is_empty());
        let parsed = parts.and_then(|(domain, opcode)| {
            Some(Self { domain: domain.into(), opcode: opcode.parse().ok()? })
        });
        parsed.ok_or_else(|| format!("'{text}' is not DOMAIN:OPCODE, such as com.example:7"))
    }
}

/// `--tosa-to-spirv-tosa`
#[derive(Clone, Default, Debug)]
pub struct TosaToSpirv {
    /// The domains of `tosa.custom` that become calls. Of two for one domain, the last counts.
    pub custom_opcodes: Vec<CustomOpcode>,
}

impl TosaToSpirv {
    fn from_options(options: &PassOptions<'_>) -> Result<Self, String> {
        let custom_opcodes = options.list(CUSTOM_OPCODES).into_iter().map(str::parse);
        Ok(Self { custom_opcodes: custom_opcodes.collect::<Result<_, _>>()? })
    }
}

impl Pass for TosaToSpirv {
    fn run(&self, cx: &mut PassCx<'_>) -> Result {
        let top = cx.op();
        if top.cast::<Func>().is_some() {
            return Err(top.body.error(top.op, "is converted by running the pass on its module"));
        }
        cx.for_each_body(&|cx: &mut PassCx<'_>| match cx.op().cast::<Func>() {
            Some(func) => operators::convert(cx, func, &self.custom_opcodes),
            None => function::make_graphs(cx),
        })
    }
}
