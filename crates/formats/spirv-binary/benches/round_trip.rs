//! Times words to IR to words, beside rspirv's load and assemble, and beside `spirv-opt` if that is
//! on the path. Each argument is a `.spv` file, or a folder of them that is timed as a whole.

use std::hint::black_box;
use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use rspirv::binary::Assemble;
use spirelle_ir::Context;
use spirelle_spirv_binary::{Binary, read_words};

#[global_allocator]
static ALLOCATOR: spirelle_driver::Allocator = spirelle_driver::Allocator;

/// The least milliseconds of several runs, unless one fails.
fn best(runs: usize, mut job: impl FnMut() -> bool) -> Option<f64> {
    (0..runs).try_fold(f64::MAX, |best, _| {
        let start = Instant::now();
        job().then(|| best.min(start.elapsed().as_secs_f64() * 1000.0))
    })
}

fn ours(ctx: &Context, words: &[u32], verifies: bool) -> bool {
    let Ok(module) = read_words(ctx, "bench", words) else { return false };
    (!verifies || module.verify().is_ok())
        && Binary::of(&module).map(|it| black_box(it.to_words())).is_ok()
}

fn theirs(words: &[u32]) -> bool {
    rspirv::dr::load_words(words).map(|module| black_box(module.assemble())).is_ok()
}

fn main() -> std::io::Result<()> {
    println!("milliseconds         files   rspirv  spirv-opt     ours  verified  one thread");
    for path in env::args().skip(1).filter(|it| !it.starts_with("--")).map(PathBuf::from) {
        let files = match path.is_dir() {
            true => {
                fs::read_dir(&path)?.map(|it| Ok(it?.path())).collect::<std::io::Result<_>>()?
            }
            false => vec![path.clone()],
        };
        let mut modules = Vec::new();
        for file in files {
            let words = Vec::from_iter(
                fs::read(&file)?.as_chunks().0.iter().map(|&it| u32::from_le_bytes(it)),
            );
            modules.extend(theirs(&words).then_some((file, words)));
        }
        let time_ours = |is_threaded, verifies| {
            let context = || {
                Context::builder()
                    .dialects(&[&spirelle_spirv::DIALECT])
                    .threaded(is_threaded)
                    .build()
            };
            best(15, || modules.iter().all(|(_, words)| ours(&context(), words, verifies)))
        };
        let optimizes = |(file, _): &(PathBuf, _)| {
            let done =
                Command::new("spirv-opt").arg(file).args(["--skip-validation", "-o", "-"]).output();
            done.is_ok_and(|it| it.status.success())
        };
        let times = [
            best(15, || modules.iter().all(|(_, words)| theirs(words))),
            best(3, || modules.iter().all(optimizes)),
            time_ours(true, false),
            time_ours(true, true),
            time_ours(false, false),
        ];
        let [a, b, c, d, e] = times.map(|time| time.map_or("-".into(), |it| format!("{it:.1}")));
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        println!("{name:20.20}{:6}{a:>9}{b:>11}{c:>9}{d:>10}{e:>12}", modules.len());
    }
    Ok(())
}
