//! Conversion to and from rspirv's representation.

use rspirv::binary::{Assemble, Consumer, ParseAction, parse_words};
use rspirv::dr::{self, Instruction};
use spirelle_ir::{Context, Module, Result};
use spirv::Op as Opcode;

use crate::{Binary, read_words};

/// Reads one of rspirv's modules as a `spirv.module`, without verifying it.
pub fn from_rspirv(ctx: &Context, module: &dr::Module) -> Result<Module> {
    read_words(ctx, "<rspirv>", &module.assemble())
}

/// The one `spirv.module` that `module` is or holds, as rspirv has it. That has no place for a
/// graph, or for an instruction after the functions, so those are errors.
pub fn to_rspirv(module: &Module) -> Result<dr::Module> {
    let mut loader = Loader(dr::Module::new());
    match parse_words(Binary::of(module)?.to_words(), &mut loader) {
        Ok(()) => Ok(loader.0),
        Err(why) => Err(module.holder.error(module.op, format!("has no form in rspirv: {why}"))),
    }
}

/// rspirv's own loader refuses instructions that its modules can hold, such as
/// `OpExecutionModeId`. This one relies on the order in which the serializer writes.
struct Loader(dr::Module);

impl Loader {
    fn place(&mut self, instruction: Instruction) -> Option<()> {
        use Opcode::*;
        let (module, opcode) = (&mut self.0, instruction.class.opcode);
        let has_functions = !module.functions.is_empty();
        if let Some(function) = module.functions.last_mut().filter(|it| it.end.is_none()) {
            match opcode {
                FunctionParameter => function.parameters.push(instruction),
                Label => {
                    function.blocks.push(dr::Block { label: Some(instruction), ..dr::Block::new() })
                }
                FunctionEnd => function.end = Some(instruction),
                _ => function.blocks.last_mut()?.instructions.push(instruction),
            }
            return Some(());
        }
        let list = match opcode {
            Function => {
                module
                    .functions
                    .push(dr::Function { def: Some(instruction), ..dr::Function::new() });
                return Some(());
            }
            MemoryModel => return module.memory_model.replace(instruction).is_none().then_some(()),
            // The line of a function has no place either, but each instruction in it has its own.
            Line | NoLine if has_functions => return Some(()),
            GraphEntryPointARM | GraphARM => return None,
            _ if has_functions => return None,
            Capability | ConditionalCapabilityINTEL => &mut module.capabilities,
            Extension | ConditionalExtensionINTEL => &mut module.extensions,
            ExtInstImport => &mut module.ext_inst_imports,
            EntryPoint | ConditionalEntryPointINTEL | SamplerImageAddressingModeNV => {
                &mut module.entry_points
            }
            ExecutionMode | ExecutionModeId => &mut module.execution_modes,
            String | Source | SourceContinued | SourceExtension => &mut module.debug_string_source,
            Name | MemberName => &mut module.debug_names,
            ModuleProcessed => &mut module.debug_module_processed,
            _ if opcode.is_annotation() => &mut module.annotations,
            _ => &mut module.types_global_values,
        };
        list.push(instruction);
        Some(())
    }
}

impl Consumer for Loader {
    fn initialize(&mut self) -> ParseAction {
        ParseAction::Continue
    }

    fn finalize(&mut self) -> ParseAction {
        ParseAction::Continue
    }

    fn consume_header(&mut self, header: dr::ModuleHeader) -> ParseAction {
        self.0.header = Some(header);
        ParseAction::Continue
    }

    fn consume_instruction(&mut self, instruction: Instruction) -> ParseAction {
        let name = instruction.class.opname;
        match self.place(instruction) {
            Some(()) => ParseAction::Continue,
            None => ParseAction::Error(format!("there is no place for this Op{name}").into()),
        }
    }
}
