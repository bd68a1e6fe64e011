//! The C declarations of a module's entry points.

use spirelle_ir::{Context, Signedness, Type};

use super::interface::{Entry, Kind, Parameter, Passing, Variable, identifier};

pub fn write(ctx: &Context, entries: &[Entry], variables: &[Variable]) -> String {
    let declarations =
        String::from_iter(entries.iter().map(|entry| declaration(ctx, entry, variables)));
    format!(
        "/* Written by spirelle. Each function runs `count` workgroups from number `first`, where\n \
         * x counts fastest. Threads may run different ranges of one grid at once. */\n\n\
         #include <stdint.h>\n\n{}\n#ifdef __cplusplus\nextern \"C\" {{\n#endif\n{declarations}\n\
         #ifdef __cplusplus\n}}\n#endif\n",
        include_str!("types.h")
    )
}

fn declaration(ctx: &Context, entry: &Entry, variables: &[Variable]) -> String {
    let mut notes = vec![match entry.local_size {
        Some([x, y, z]) => format!("Workgroups of {x} x {y} x {z} invocations."),
        None => "Workgroups have the grid's local_size.".into(),
    }];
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
    let ty = match (parameter.passing, parameter.ty.as_int(ctx)) {
        (Passing::LocalBytes, _) => "uint64_t local_bytes_of_".into(),
        (Passing::Copied | Passing::Indirect, _) => "const void *".into(),
        (_, Some((width, Signedness::Signed))) => format!("int{width}_t "),
        (_, Some((width, _))) => format!("uint{width}_t "),
        _ if parameter.ty == Type::F32 => "float ".into(),
        _ if parameter.ty == Type::F64 => "double ".into(),
        _ => "void *".to_owned(),
    };
    let name = parameter.name.as_ref().map(|name| format!(" /* {} */", identifier(name)));
    format!("{ty}arg{index}{}", name.unwrap_or_default())
}
