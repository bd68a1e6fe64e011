//! Emulated numbers, against Rust's own.

use spirelle_ir::{FloatKind, Module};

use crate::machine::{Random, lowered, run};

/// A function of this signature and body, for a target with only 32-bit numbers and `f64`.
fn emulated(signature: &str, body: &str) -> Module {
    let options = "{emulate-i64 emulate-odd-widths strict-floats}";
    let target =
        "#spirv.target_env<#spirv.vce<v1.3, [Shader, Float64], []>, #spirv.resource_limits<>>";
    lowered(
        &format!("convert-arith-to-spirv{options}, convert-func-to-spirv{options}"),
        &format!(
            "module attributes {{spirv.target_env = {target}}} {{ func.func @f{signature} {{ {body} }} }}"
        ),
    )
}

fn words(width: u32, values: &[u64]) -> Vec<u32> {
    let both = values.iter().map(|&value| [value as u32, (value >> 32) as u32]);
    both.flat_map(|both| both.into_iter().take(width.div_ceil(32) as usize)).collect()
}

#[test]
fn division_and_shifts_are_exact_whatever_is_in_the_spare_bits() {
    type Exact = fn(i128, i128) -> i128;
    let rules: [(&str, Exact); 10] = [
        ("divui", |a, b| a / b),
        ("divsi", |a, b| a / b),
        ("remui", |a, b| a % b),
        ("remsi", |a, b| a % b),
        ("ceildivui", |a, b| (a + b - 1) / b),
        ("floordivsi", |a, b| (a * b.signum()).div_euclid(b.abs())),
        ("ceildivsi", |a, b| -(-a * b.signum()).div_euclid(b.abs())),
        ("shli", |a, b| a << b),
        ("shrui", |a, b| a >> b),
        ("shrsi", |a, b| a >> b),
    ];
    let mut random = Random(1);
    for (width, (name, exact)) in
        [7, 16, 32, 48, 64].into_iter().flat_map(|it| rules.map(|rule| (it, rule)))
    {
        let module = emulated(
            &format!("(%a: i{width}, %b: i{width}) -> i{width}"),
            &format!("%r = arith.{name} %a, %b : i{width} return %r : i{width}"),
        );
        let (spare, mask) = (128 - width, u64::MAX >> (64 - width));
        let read = |bits: u64| match name.ends_with("si") {
            true => i128::from(bits) << spare >> spare,
            false => i128::from(bits & mask),
        };
        for _ in 0..if width == 64 { 3000 } else { 300 } {
            let (a, mut b) = (random.runs(), random.runs());
            if name.starts_with("sh") {
                b = b & !mask | random.below(width as usize) as u64;
            } else if read(b) == 0 || (read(b) == -1 && read(a) == -1 << (width - 1)) {
                continue;
            }
            let got = run(&module, &words(width, &[a, b]));
            assert_eq!(
                got & mask,
                exact(read(a), read(b)) as u64 & mask,
                "{name} i{width} {a:#x} {b:#x}"
            );
        }
    }
}

/// The bits of `value` rounded to `kind`, found from its two neighbours.
fn rounded(value: f64, kind: FloatKind, mode: &str) -> u64 {
    let (size, read) = (value.abs(), |bits| kind.to_f64(bits));
    let nearest = kind.from_f64(size);
    let inward = nearest - u128::from(read(nearest) > size);
    let outward = inward + u128::from(read(inward) < size);
    let is_tie = read(outward) - size == size - read(inward);
    let bits = match (mode, value.is_sign_negative()) {
        ("toward_zero", _) | ("upward", true) | ("downward", false) => inward,
        ("upward" | "downward", _) => outward,
        ("to_nearest_away", _) if is_tie => outward,
        _ => nearest,
    };
    (bits | u128::from(value.is_sign_negative()) << (kind.width() - 1)) as u64
}

#[test]
fn floats_round_once_in_every_mode() {
    use FloatKind::{BF16, F16, F32, F64};
    let mut random = Random(2);
    for (from, to) in [(F32, F16), (F32, BF16), (F64, F16), (F64, BF16), (F64, F32)] {
        for mode in ["to_nearest_even", "to_nearest_away", "upward", "downward", "toward_zero"] {
            let (wide, narrow, source, bits) = (from.name(), to.name(), from.width(), to.width());
            let module = emulated(
                &format!("(%a: i{source}) -> i{bits}"),
                &format!(
                    "%x = arith.bitcast %a : i{source} to {wide}
                     %y = arith.truncf %x {mode} : {wide} to {narrow}
                     %r = arith.bitcast %y : {narrow} to i{bits} return %r : i{bits}"
                ),
            );
            let reach = if to == F16 { 30 } else { 155 };
            let random = (0..1000).map(|_| {
                let size = f64::from_bits(1023 << 52 | random.runs() >> 12);
                size * 2_f64.powi(random.below(2 * reach) as i32 - reach as i32)
                    * [1.0, -1.0][random.below(2)]
            });
            for value in
                [0.0, -0.0, f64::INFINITY, 65520.0, 5e-324, f64::MAX].into_iter().chain(random)
            {
                let input = from.from_f64(value);
                let got = run(&module, &words(source, &[input as u64]));
                assert_eq!(
                    got,
                    rounded(from.to_f64(input), to, mode),
                    "{value:e} {wide} to {narrow} {mode}"
                );
            }
            let nan = run(&module, &words(source, &[from.from_f64(f64::INFINITY) as u64 + 1]));
            assert!(to.to_f64(nan.into()).is_nan());
        }
    }
}

#[test]
fn every_f16_keeps_its_value() {
    let module = emulated(
        "(%a: i16) -> (f32, i16)",
        "%x = arith.bitcast %a : i16 to f16  %y = arith.extf %x : f16 to f32
         %b = arith.bitcast %x : f16 to i16  return %y, %b : f32, i16",
    );
    for bits in (0..=0xFFFF_u32).step_by(3) {
        let (got, wanted) =
            (run(&module, &[bits | 0xABCD_0000]), FloatKind::F16.to_f64(bits.into()) as f32);
        assert!(
            got as u32 == wanted.to_bits()
                || (wanted.is_nan() && f32::from_bits(got as u32).is_nan())
        );
        assert_eq!((got >> 32) as u32, bits);
    }
}

#[test]
fn wide_integers_round_once() {
    let convert = |ty| {
        emulated(
            &format!("(%a: i64) -> {ty}"),
            &format!("%r = arith.sitofp %a : i64 to {ty} return %r : {ty}"),
        )
    };
    let (single, mut random) = (convert("f32"), Random(3));
    for value in (0..2000).map(|_| random.runs()) {
        assert_eq!(run(&single, &words(64, &[value])) as u32, (value as i64 as f32).to_bits());
    }
    // Through `f32`, the last bit would be lost and the tie would go down.
    let just_above_a_tie = run(&convert("bf16"), &words(64, &[(1 << 40) + (1 << 32) + 1]));
    assert_eq!(f32::from_bits(just_above_a_tie as u32), ((1_u64 << 40) + (1 << 33)) as f32);
}
