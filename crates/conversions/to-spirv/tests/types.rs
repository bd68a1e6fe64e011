//! What types become on each target.

use insta::assert_snapshot;
use spirelle_rewrite::TypeConverter;
use spirelle_spirv::{Capability, ClientApi, TargetEnvAttr, VceAttr, Version};
use spirelle_testing::Harness;
use spirelle_to_spirv::{Options, Types};

const TYPES: &str = "i1, si8, i13, ui16, i40, i64, i65, index, f16, bf16, f64, f8E5M2, vector<1xi8>, \
    vector<3xi64>, vector<8xf32>, vector<[2]xf32>, tensor<2x3xi16>, tensor<?xf32>, complex<f16>, \
    memref<9xi8, #spirv.storage_class<StorageBuffer>>, memref<4xf32>, \
    memref<2xvector<3xf32>, #spirv.storage_class<StorageBuffer>>, \
    memref<3x3xf32, strided<[4, 3], offset: 1>, #spirv.storage_class<Workgroup>>";

fn table(capabilities: &[Capability]) -> String {
    let module = Harness::new(&[&spirelle_spirv::DIALECT])
        .parse(&format!("%0:23 = \"some.op\"() : () -> ({TYPES})"));
    let (ctx, body) = (module.ctx(), module.body());
    let target = TargetEnvAttr::new(
        ctx,
        VceAttr::new(ctx, Version::V1_5, capabilities, &[]),
        ClientApi::Vulkan,
    );
    let types = Types::new(
        ctx,
        target,
        Options { emulate_i64: true, emulate_odd_widths: true, ..Options::default() },
    );
    let row = |ty| {
        let parts = types
            .convert(ty)
            .map(|parts| Vec::from_iter(parts.iter().map(|&it| ctx.show(it))).join(", "));
        format!("{} => {}\n", ctx.show(ty), parts.unwrap_or("no form".into()))
    };
    body.results(body.top_ops().next().unwrap()).types(body).map(row).collect()
}

#[test]
fn with_only_32_bits() {
    assert_snapshot!(table(&[Capability::Shader]));
}

#[test]
fn with_every_width() {
    use Capability::*;
    assert_snapshot!(table(&[
        Shader,
        Int8,
        Int16,
        Int64,
        Float16,
        Float64,
        StorageBuffer8BitAccess
    ]));
}
