//! The C declarations of a module's entry points, or of a library's functions.

use hashbrown::HashSet;
use spirelle_ir::function::Signature;
use spirelle_ir::{Attr, Body, Context, OpHandle, OpView, Signedness, Type};
use spirelle_llvm::{Func, Linkage, PointerType};

use super::interface::{Entry, Kind, Parameter, Passing, Variable, identifier};

/// The bytes of stack from which a caller is told of them.
const NOTABLE_STACK: u64 = 16 << 10;

pub fn of_entries(ctx: &Context, entries: &[Entry], variables: &[Variable]) -> String {
    let about = "Each function runs `count` workgroups from number `first`, where\n \
                 * x counts fastest. Threads may run different ranges of one grid at once.";
    let declarations = entries.iter().map(|entry| declaration(ctx, entry, variables));
    file(about, include_str!("types.h"), &String::from_iter(declarations))
}

/// `module` holds the converted library. `private` has the names that its source keeps to itself.
pub fn of_library(module: &Body, private: &HashSet<Attr>) -> String {
    let functions = module.walk_deep().filter_map(|(body, op)| Some((body, Func::cast(body, op)?)));
    let is_exported = |&(body, function): &(&Body, Func)| {
        body.inner(function.op()).is_some_and(|inner| inner.entry().is_some())
            && !matches!(function.linkage(body), Linkage::Internal | Linkage::Private)
            && body.symbol_name(function.op()).is_some_and(|name| !private.contains(&name))
    };
    let declarations = functions.filter(is_exported).map(|(body, function)| {
        prototype(body, function).unwrap_or_else(|| {
            format!(
                "/* {} has a name or a type that C lacks. */\n",
                identifier(function.sym_name(body))
            )
        })
    });
    file("These are the functions of a library.", "", &String::from_iter(declarations))
}

fn file(about: &str, types: &str, declarations: &str) -> String {
    format!(
        "/* Written by spirelle. {about} */\n\n\
         #include <stdint.h>\n\n{types}\n#ifdef __cplusplus\nextern \"C\" {{\n#endif\n{declarations}\n\
         #ifdef __cplusplus\n}}\n#endif\n"
    )
}

fn prototype(body: &Body, function: Func) -> Option<String> {
    let (ctx, name) = (body.ctx(), function.sym_name(body));
    (identifier(name) == name && name.starts_with(|it: char| !it.is_ascii_digit())).then_some(())?;
    let Signature { inputs, results } = Signature::of(body, function.op())?;
    // C may count on a narrower result being extended, which these functions do not promise.
    let is_whole = |&ty: &Type| ty.bit_width(ctx).is_none_or(|bits| bits >= 32);
    let result = match results.first() {
        Some(ty) => c_type(ctx, *ty).filter(|_| is_whole(ty))?,
        None => "void ".into(),
    };
    let input = |(index, &ty)| Some(format!("{}arg{index}", c_type(ctx, ty)?));
    let inputs: Vec<String> = inputs.iter().enumerate().map(input).collect::<Option<_>>()?;
    let inputs = if inputs.is_empty() { "void".into() } else { inputs.join(", ") };
    Some(format!("{result}{name}({inputs});\n"))
}

/// What stands before a name of this type in C, if C has it.
fn c_type(ctx: &Context, ty: Type) -> Option<String> {
    match ty.as_int(ctx) {
        Some((width @ (8 | 16 | 32 | 64), Signedness::Signed)) => Some(format!("int{width}_t ")),
        Some((width @ (8 | 16 | 32 | 64), _)) => Some(format!("uint{width}_t ")),
        _ if ty == Type::F32 => Some("float ".into()),
        _ if ty == Type::F64 => Some("double ".into()),
        _ => PointerType::cast(ctx, ty).map(|_| "void *".into()),
    }
}

fn declaration(ctx: &Context, entry: &Entry, variables: &[Variable]) -> String {
    let mut notes = vec![match entry.local_size {
        Some([x, y, z]) => format!("Workgroups of {x} x {y} x {z} invocations."),
        None => "Workgroups have the grid's local_size.".into(),
    }];
    if entry.stack_bytes >= NOTABLE_STACK {
        notes.push(format!(
            "Its variables take {} KiB of the caller's stack.",
            entry.stack_bytes.div_ceil(1024)
        ));
    }
    let mut used = Vec::from_iter(entry.slots.iter().map(|&slot| &variables[slot as usize]));
    used.sort_by_key(|it| {
        if let Kind::Buffer { set, binding, .. } = it.kind { (set, binding) } else { (u32::MAX, 0) }
    });
    notes.extend(used.iter().filter_map(|variable| {
        let name = identifier(&variable.name);
        match variable.kind {
            Kind::Buffer { set, binding, count } => Some(format!(
                "Set {set}, binding {binding}: {name}{}",
                count.map_or("", |_| ", an array")
            )),
            Kind::PushConstants => Some(format!("Push constants: {name}")),
            _ => None,
        }
    }));
    let mut parameters =
        vec!["const spirelle_grid *grid, uint64_t first, uint64_t count".to_owned()];
    if entry.has_bindings {
        parameters.push(
            "const spirelle_buffer *buffers, uint64_t buffer_count, const void *push_constants"
                .into(),
        );
    }
    parameters
        .extend(entry.parameters.iter().enumerate().map(|(index, it)| parameter(ctx, index, it)));
    format!(
        "\n/* {} */\nint {}(\n    {});\n",
        notes.join("\n * "),
        entry.symbol,
        parameters.join(",\n    ")
    )
}

/// The module's own name for it is only a comment, since it may be a keyword or a macro.
fn parameter(ctx: &Context, index: usize, parameter: &Parameter) -> String {
    let ty = match parameter.passing {
        Passing::LocalBytes => "uint64_t local_bytes_of_".into(),
        Passing::Copied | Passing::Indirect => "const void *".into(),
        Passing::Direct => c_type(ctx, parameter.ty).unwrap_or_else(|| "void *".to_owned()),
    };
    let name = parameter.name.as_ref().map(|name| format!(" /* {} */", identifier(name)));
    format!("{ty}arg{index}{}", name.unwrap_or_default())
}
