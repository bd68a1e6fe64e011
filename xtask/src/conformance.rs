//! Runs the checks against the peers, which `tests/install_peers.sh` installs.

use std::time::Instant;

use crate::{Result, python, release_binary};

/// Each check's name, then its script in `tests/conformance` and that script's arguments, with
/// `|` between them. `{spirelle}` is our command and `{data}` the folder of outside data.
const CHECKS: &[(&str, &str)] = &[
    // MLIR's own tests, apart from the cases in `tests/conformance/exceptions`.
    ("suite-core", "SUITE|core-syntax|func"),
    ("suite-llvm", "SUITE|llvm|llvm-passes|llvm-export|spirv-to-llvm"),
    ("suite-cf", "SUITE|cf|cf-passes"),
    ("suite-arith", "SUITE|arith|arith-passes"),
    ("suite-transforms", "SUITE|transforms"),
    ("shaders-graphs", "random_shaders.py|{spirelle}|--graphs|60"),
    ("shaders-operations", "random_shaders.py|{spirelle}|--operations|600"),
    ("shaders-on-cpu", "random_shaders.py|{spirelle}|--cpu|--graphs|20|--operations|600"),
    ("suite-shaders", "SUITE|func-to-spirv|cf-to-spirv|arith-to-spirv"),
    ("installs", "installs.py|--spirelle|{spirelle}"),
    ("completions", "completions.py|{spirelle}"),
    ("same-text", "same_text.py|BESIDE|--every=3|core-syntax|func|cf|arith"),
    ("bytecode", "bytecode.py|BESIDE|--every=3|core-syntax|cf|arith|tosa|spirv|llvm"),
    ("suite-spirv", "SUITE|spirv|spirv-binary|spirv-passes"),
    ("spirv-on-mesa", "spirv_on_mesa.py|{spirelle}"),
    ("suite-tosa", "SUITE|tosa|tosa-passes|tosa-validate"),
    // SPIR-V, run as native code.
    (
        "cpu-semantics",
        "run_semantics.py|--opt|{spirelle} opt|--translate|{spirelle} translate\
            |--compile|{spirelle} compile {in} -o {out}",
    ),
    ("cpu-shaders", "run_on_cpu.py|{spirelle}"),
    ("cpu-kernels", "run_kernels.py|{spirelle}"),
    ("cpu-from-c", "run_from_c.py|{spirelle}"),
    // Models, run on Vulkan and compared with TOSA's reference model.
    ("models", "run_models.py|--compile|{spirelle} compile {in} -o {out}|{data}/models"),
    (
        "models-own",
        "run_models.py|--compile|{spirelle} compile {in} -o {out}|--exclude|shaders/|tests/models",
    ),
    (
        "models-variants",
        "run_models.py|--compile|{spirelle} compile {in} --batch 1 -o {out}\
            |--same-as|{data}/models|{data}/model-variants",
    ),
    ("models-operators", "models.py|operators|--spirelle|{spirelle}|--data|{data}"),
    ("models-shaders", "models.py|shaders|--spirelle|{spirelle}|--data|{data}"),
    ("models-formats", "models.py|formats|--spirelle|{spirelle}|--data|{data}"),
    ("models-options", "models.py|options|--spirelle|{spirelle}|--data|{data}"),
];

const BESIDE: &str = "--spirelle|{spirelle}|--suite|{data}/conformance/mlir-suite";
const SUITE: &str = "run_mlir_suite.py|--opt|{spirelle} opt|--translate|{spirelle} translate\
    |--suite|{data}/conformance/mlir-suite|--exceptions|tests/conformance/exceptions\
    |--list-failures";

pub fn run(arguments: &[String]) -> Result {
    let [flag, data, prefixes @ ..] = arguments else { return Err("give --data FOLDER".into()) };
    let is_chosen =
        |name: &str| prefixes.is_empty() || prefixes.iter().any(|it| name.starts_with(it));
    let chosen = Vec::from_iter(CHECKS.iter().filter(|(name, _)| is_chosen(name)));
    if flag != "--data" || chosen.is_empty() {
        let names = Vec::from_iter(CHECKS.iter().map(|(name, _)| *name));
        return Err(format!("give --data FOLDER, then any of: {}", names.join(" ")).into());
    }
    let (spirelle, mut failed) = (release_binary()?, Vec::new());
    for (name, command) in chosen {
        let command = format!(
            "tests/conformance/{}",
            command.replace("SUITE", SUITE).replace("BESIDE", BESIDE)
        );
        let fill = |word: &str| word.replace("{spirelle}", &spirelle).replace("{data}", data);
        println!("== {name}");
        let start = Instant::now();
        if !python().args(command.split('|').map(fill)).status()?.success() {
            failed.push(*name);
        }
        println!("== {name} took {:.0?}\n", start.elapsed());
    }
    if failed.is_empty() { Ok(()) } else { Err(format!("failed: {}", failed.join(", ")).into()) }
}
