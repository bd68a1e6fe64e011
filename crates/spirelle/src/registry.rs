//! Everything that the command line knows.

use spirelle_driver::{BinaryReader, Direction, Tool, Translation};

static TOSA_FILES: BinaryReader = BinaryReader {
    recognizes: spirelle_tosa_flatbuffer::is_tosa,
    read: spirelle_tosa_flatbuffer::read,
};

static TO_TOSA: Translation = Translation {
    name: "serialize-tosa",
    summary: "Writes a function of TOSA operators as a .tosa file, just as it is",
    direction: Direction::Export(spirelle_tosa_flatbuffer::write),
};

static BYTECODE: BinaryReader =
    BinaryReader { recognizes: spirelle_bytecode::is_bytecode, read: spirelle_bytecode::read };

static TO_LLVM_IR: Translation = Translation {
    name: "mlir-to-llvmir",
    summary: "Writes the llvm dialect as textual LLVM IR",
    direction: Direction::Export(spirelle_llvm_ir::write),
};

static SPIRV_FILES: BinaryReader =
    BinaryReader { recognizes: spirelle_spirv_binary::is_spirv, read: spirelle_spirv_binary::read };

static FROM_SPIRV: Translation = Translation {
    name: "deserialize-spirv",
    summary: "Reads a SPIR-V binary as a spirv.module",
    direction: Direction::Import(spirelle_spirv_binary::read),
};

static TO_SPIRV: Translation = Translation {
    name: "serialize-spirv",
    summary: "Writes a spirv.module as a SPIR-V binary",
    direction: Direction::Export(spirelle_spirv_binary::write),
};

/// A tool with every dialect, pass and format of spirelle.
pub fn tool(name: &'static str) -> Tool {
    Tool::new(name)
        .advisor(crate::advice::advice)
        .reader(&BYTECODE)
        .bytecode_writer(|module, out| Ok(spirelle_bytecode::write(module, out)?))
        .passes(spirelle_rewrite::PASSES)
        .dialect(&spirelle_arith::DIALECT)
        .passes(spirelle_arith_to_spirv::PASSES)
        .dialect(&spirelle_cf::DIALECT)
        .passes(spirelle_cf_to_spirv::PASSES)
        .dialect(&spirelle_func::DIALECT)
        .passes(spirelle_func_to_spirv::PASSES)
        .dialect(&spirelle_llvm::DIALECT)
        .translation(&TO_LLVM_IR)
        .passes(spirelle_spirv_to_llvm::PASSES)
        .dialect(&spirelle_quant::DIALECT)
        .dialect(&spirelle_spirv::DIALECT)
        .reader(&SPIRV_FILES)
        .translation(&FROM_SPIRV)
        .translation(&TO_SPIRV)
        .passes(spirelle_spirv::PASSES)
        .dialect(&spirelle_tosa::DIALECT)
        .passes(spirelle_tosa::PASSES)
        .passes(spirelle_tosa_to_spirv::PASSES)
        .reader(&TOSA_FILES)
        .translation(&TO_TOSA)
}
