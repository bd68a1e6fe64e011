//! Canonicalization never changes a defined result: random programs are run before and after it,
//! by an interpreter that uses the machine's own arithmetic.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};
use spirelle_arith::{AddI, CmpF, CmpI, Constant, Overflow, OverflowAttr};
use spirelle_ir::{Body, Module, Op, OpView, Type, Value};
use spirelle_rewrite::{Greedy, Pipeline};
use spirelle_testing::Harness;

const TYPES: [&str; 10] = ["i1", "i3", "i8", "i17", "i32", "i63", "i64", "index", "f32", "f64"];
const INT_OPS: &str = "addi addi subi subi muli shli shrui shrsi divui divsi ceildivui ceildivsi \
    floordivsi remui remsi andi ori xori xori maxsi maxui minsi minui";
const FLOAT_OPS: &str = "addf subf mulf divf remf maximumf minimumf maxnumf minnumf";

fn width(ty: &str) -> u32 {
    ty[1..].parse().unwrap_or(64)
}

fn wrap(value: i128, width: u32) -> u64 {
    (value & ((1 << width) - 1)) as u64
}

fn signed(bits: u64, width: u32) -> i128 {
    i128::from(bits) << (128 - width) >> (128 - width)
}

fn real(bits: u64, width: u32) -> f64 {
    if width == 32 { f32::from_bits(bits as u32).into() } else { f64::from_bits(bits) }
}

/// Every NaN is the same here. An `f64` is wide enough that rounding twice does no harm.
fn float_bits(value: f64, width: u32) -> u64 {
    let value = if value.is_nan() { f64::NAN } else { value };
    if width == 32 { (value as f32).to_bits().into() } else { value.to_bits() }
}

struct Generator {
    rng: TestRng,
    lines: Vec<String>,
    values: Vec<(String, &'static str)>,
}

impl Generator {
    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.rng.next_u32() as usize % items.len()].clone()
    }

    fn word(&mut self, words: &'static str) -> &'static str {
        self.pick(&Vec::from_iter(words.split_whitespace()))
    }

    fn bits(&mut self, ty: &str) -> u64 {
        let (width, any) = (width(ty), self.rng.next_u64());
        if ty.starts_with('f') {
            let edges = [0.0, -0.0, 1.0, -1.0, 4.5, -4.5, 1e-42, 16777216.0, 3e38, f64::NAN];
            let others = [f64::INFINITY, -f64::INFINITY, real(any, width), any as i16 as f64];
            return float_bits(self.pick(&[&edges[..], &others].concat()), width);
        }
        let top = 1 << (width - 1);
        wrap(self.pick(&[0, 1, -1, 2, 5, -7, top, top - 1, any.into(), any.into()]), width)
    }

    fn define(&mut self, text: String, ty: &'static str) -> String {
        let name = format!("%v{}", self.lines.len());
        self.lines.push(format!("{name} = arith.{text}"));
        self.values.push((name.clone(), ty));
        name
    }

    fn operand(&mut self, ty: &'static str) -> String {
        let recent = self.values.iter().rev().filter(|it| it.1 == ty).take(3);
        let recent = Vec::from_iter(recent.map(|it| it.0.clone()));
        if !recent.is_empty() && self.pick(&[true, true, false]) {
            return self.pick(&recent);
        }
        let bits = self.bits(ty);
        let literal = match ty {
            "f32" | "f64" => format!("{bits:#X}"),
            _ => signed(bits, width(ty)).to_string(),
        };
        self.define(format!("constant {literal} : {ty}"), ty)
    }

    fn cast(&mut self, value: &str, from: &str, to: &'static str) {
        let grows = width(from) < width(to);
        let name = match (&from[..1], &to[..1]) {
            _ if from == to => return,
            ("i", "i") if from == "index" || to == "index" => self.word("index_cast index_castui"),
            _ if from == "index" || to == "index" => return,
            ("i", "i") if grows => self.word("extsi extui"),
            ("i", "i") => "trunci",
            ("f", "f") if grows => "extf",
            ("f", "f") => "truncf",
            ("i", _) => self.word("sitofp uitofp"),
            _ => self.word("fptosi fptoui"),
        };
        self.define(format!("{name} {value} : {from} to {to}"), to);
    }

    fn step(&mut self, types: &[&'static str]) {
        let ty = self.pick(types);
        let (a, b, is_float) = (self.operand(ty), self.operand(ty), ty.starts_with('f'));
        match (self.rng.next_u32() % 10, is_float) {
            (0 | 1, _) => {
                let to = self.pick(types);
                self.cast(&a, ty, to);
            }
            (2, false) => {
                let predicate = self.word("eq ne slt sle sgt sge ult ule ugt uge");
                self.define(format!("cmpi {predicate}, {a}, {b} : {ty}"), "i1");
            }
            (2 | 3, true) => {
                let predicate =
                    self.word("oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno");
                self.define(format!("cmpf {predicate}, {a}, {b} : {ty}"), "i1");
            }
            (3, false) => {
                let name = self.word("addui_extended mulsi_extended mului_extended");
                let (high, more) = if name.starts_with('a') { ("i1", ", i1") } else { (ty, "") };
                let id = format!("%v{}", self.lines.len());
                self.lines.push(format!("{id}:2 = arith.{name} {a}, {b} : {ty}{more}"));
                self.values.extend([(format!("{id}#0"), ty), (format!("{id}#1"), high)]);
            }
            (4, _) => {
                let condition = self.operand("i1");
                self.define(format!("select {condition}, {a}, {b} : {ty}"), ty);
            }
            (5, true) => _ = self.define(format!("negf {a} : {ty}"), ty),
            _ => {
                let name = self.word(if is_float { FLOAT_OPS } else { INT_OPS });
                let flags = match name {
                    "addi" | "subi" | "muli" => self.word("none none nsw nuw nsw,nuw"),
                    _ => "",
                };
                let flags = if flags.is_empty() { "".into() } else { format!("overflow<{flags}>") };
                self.define(format!("{name} {a}, {b} {flags} : {ty}"), ty);
            }
        }
    }
}

/// The bits of one result of `op`, or `None` where it is undefined or poison.
fn evaluate(body: &Body, op: Op, result: usize, operands: &[Option<u64>]) -> Option<u64> {
    let ctx = body.ctx();
    let bits_in = |value: Value| body.ty(value).bit_width(ctx).unwrap();
    let (name, out) = (body.def(op).mnemonic(), bits_in(body.result(op, result)));
    match name {
        "constant" => return Constant::cast(body, op)?.value(body).as_bits(ctx),
        "select" => return operands[if operands[0]? == 1 { 1 } else { 2 }],
        _ => {}
    }
    let (a, b, from) = (operands[0]?, (*operands.last()?)?, bits_in(body.operand(op, 0)));
    let (ua, ub, sa, sb) = (i128::from(a), i128::from(b), signed(a, from), signed(b, from));
    let (x, y) = (real(a, from), real(b, from));
    let fits_signed = |value: &i128| signed(wrap(*value, out), out) == *value;
    let fits_unsigned = |value: &i128| i128::from(wrap(*value, out)) == *value;
    let flags = body.inherent(op, 0).and_then(|it| OverflowAttr::read(ctx, it));
    let promises = |flag| flags.is_some_and(|flags: Overflow| flags.contains(flag));
    let wrapping = |compute: fn(i128, i128) -> i128| {
        let is_poison = promises(Overflow::NSW) && !fits_signed(&compute(sa, sb))
            || promises(Overflow::NUW) && !fits_unsigned(&compute(ua, ub));
        (!is_poison).then(|| compute(ua, ub))
    };
    let floor = |a: i128, b: i128| (a * b.signum()).checked_div_euclid(b.abs());
    let (count, float) = ((b < from.into()).then_some(b), |it| i128::from(float_bits(it, out)));
    let extreme = |is_max, skips_nan| match (x.is_nan(), y.is_nan()) {
        (false, false) => float(if x.total_cmp(&y).is_gt() == is_max { x } else { y }),
        (is_nan, _) => float(if is_nan == skips_nan { y } else { x }),
    };
    let convert = |it: i128| if out == 32 { float((it as f32).into()) } else { float(it as f64) };
    let exact = match (name, result) {
        ("addi", _) => wrapping(i128::wrapping_add)?,
        ("subi", _) => wrapping(i128::wrapping_sub)?,
        ("muli", _) => wrapping(i128::wrapping_mul)?,
        ("shli", _) => ua << count?,
        ("shrui", _) => ua >> count?,
        ("shrsi", _) => sa >> count?,
        ("divui", _) => ua.checked_div(ub)?,
        ("divsi", _) => sa.checked_div(sb).filter(fits_signed)?,
        ("ceildivui", _) => -floor(-ua, ub)?,
        ("ceildivsi", _) => floor(-sa, sb).map(|it| -it).filter(fits_signed)?,
        ("floordivsi", _) => floor(sa, sb).filter(fits_signed)?,
        ("remui", _) => ua.checked_rem(ub)?,
        ("remsi", _) => sa.checked_rem(sb)?,
        ("andi", _) => ua & ub,
        ("ori", _) => ua | ub,
        ("xori", _) => ua ^ ub,
        ("maxsi", _) => sa.max(sb),
        ("maxui", _) => ua.max(ub),
        ("minsi", _) => sa.min(sb),
        ("minui", _) => ua.min(ub),
        ("addui_extended", part) => (ua + ub) >> (from * part as u32),
        ("mulsi_extended", part) => (sa * sb) >> (from * part as u32),
        ("mului_extended", part) => ua.wrapping_mul(ub) >> (from * part as u32),
        ("extui" | "trunci" | "index_castui", _) => ua,
        ("extsi" | "index_cast", _) => sa,
        ("addf", _) => float(x + y),
        ("subf", _) => float(x - y),
        ("mulf", _) => float(x * y),
        ("divf", _) => float(x / y),
        ("remf", _) => float(x % y),
        ("negf", _) => float(-x),
        ("extf" | "truncf", _) => float(x),
        ("maximumf", _) => extreme(true, false),
        ("minimumf", _) => extreme(false, false),
        ("maxnumf", _) => extreme(true, true),
        ("minnumf", _) => extreme(false, true),
        ("sitofp", _) => convert(sa),
        ("uitofp", _) => convert(ua),
        ("fptosi", _) => Some(x as i128).filter(|it| !x.is_nan() && fits_signed(it))?,
        ("fptoui", _) => Some(x as i128).filter(|it| !x.is_nan() && fits_unsigned(it))?,
        ("cmpi", _) => {
            let name = format!("{:?}", CmpI::cast(body, op)?.predicate(body)).to_lowercase();
            if name.starts_with('s') { compare(&name, sa, sb) } else { compare(&name, ua, ub) }
        }
        ("cmpf", _) => {
            let name = format!("{:?}", CmpF::cast(body, op)?.predicate(body));
            if x.is_nan() || y.is_nan() {
                name.starts_with('U').into()
            } else {
                compare(&name, x, y)
            }
        }
        _ => panic!("{name} is not interpreted"),
    };
    Some(wrap(exact, out))
}

fn compare<T: PartialOrd>(predicate: &str, a: T, b: T) -> i128 {
    i128::from(match &predicate[predicate.len() - 2..] {
        "eq" => a == b,
        "ne" => a != b,
        "lt" => a < b,
        "le" => a <= b,
        "gt" => a > b,
        "ge" => a >= b,
        other => other == "rd",
    })
}

fn function(module: &Module) -> &Body {
    module.body().inner(module.body().top_ops().next().unwrap()).unwrap()
}

fn interpret(body: &Body, arguments: &[u64]) -> Vec<Option<u64>> {
    let names = body.arguments(body.entry().unwrap()).iter().copied();
    let mut values: HashMap<_, _> = names.zip(arguments.iter().copied().map(Some)).collect();
    let mut operands = Vec::new();
    for op in body.walk() {
        operands = body.operands(op).map(|operand| values[&operand]).collect();
        for (index, result) in body.results(op).enumerate() {
            let (bits, ty) = (evaluate(body, op, index, &operands), body.ty(result));
            let width = ty.bit_width(body.ctx()).unwrap();
            let is_float = ty == Type::F32 || ty == Type::F64;
            let plain = |bits| if is_float { float_bits(real(bits, width), width) } else { bits };
            values.insert(result, bits.map(plain));
        }
    }
    operands
}

/// Checks one program with this many arguments, and gives it with its results, canonicalized.
fn check(seed: u32, arguments: usize, steps: usize) -> (Module, Vec<Option<u64>>) {
    let seed = [seed.to_le_bytes(); 8].concat();
    let rng = TestRng::from_seed(RngAlgorithm::ChaCha, &seed);
    let mut g = Generator { rng, lines: Vec::new(), values: Vec::new() };
    let types = [g.pick(&TYPES), g.pick(&TYPES)];
    let parameters = Vec::from_iter((0..arguments).map(|at| (format!("%a{at}"), types[at % 2])));
    g.values.clone_from(&parameters);
    (0..steps).for_each(|_| g.step(&types));
    let results = Vec::from_iter(g.values.iter().rev().step_by(2).map(|it| (&*it.0, it.1)));
    let (names, result_types): (Vec<_>, Vec<_>) = results.into_iter().unzip();
    let text = format!(
        "func.func @f({}) -> ({types}) {{\n{}\nreturn {} : {types}\n}}",
        Vec::from_iter(parameters.iter().map(|(name, ty)| format!("{name}: {ty}"))).join(", "),
        g.lines.join("\n"),
        names.join(", "),
        types = result_types.join(", "),
    );
    let harness = Harness::new(&[&spirelle_arith::DIALECT, &spirelle_func::DIALECT]);
    let (before, mut after) = (harness.parse(&text), harness.parse(&text));
    Pipeline::new().with("canonicalize", Greedy::CANONICALIZE).run(&mut after).unwrap();
    let mut wanted = Vec::new();
    for _ in 0..=arguments * 2 {
        let inputs = Vec::from_iter(parameters.iter().map(|(_, ty)| g.bits(ty)));
        wanted = interpret(function(&before), &inputs);
        for (wanted, found) in wanted.iter().zip(interpret(function(&after), &inputs)) {
            assert!(wanted.is_none() || *wanted == found, "for {inputs:X?}\n{before}\n{after}");
        }
    }
    (after, wanted)
}

#[test]
fn rewritten_programs_compute_the_same() {
    let has_sum =
        |(after, _): &(Module, _)| function(after).walk().any(|op| function(after).is::<AddI>(op));
    assert!((0..2000).map(|seed| check(seed, 3, 12)).filter(has_sum).count() > 100);
}

#[test]
fn every_defined_operation_on_constants_folds() {
    for (after, wanted) in (0..4000).map(|seed| check(seed, 0, 1)) {
        let body = function(&after);
        let stays = |op| body.is::<Constant>(op) || body.results(op).is_empty();
        let may_round = body.walk().any(|op| body.def(op).mnemonic() == "truncf");
        assert!(wanted.contains(&None) || may_round || body.walk().all(stays), "{after}");
    }
}
