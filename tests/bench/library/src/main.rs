//! Each library builds a block of additions, walks it, turns each addition into a subtraction, and
//! erases them all. The table has the best of five runs, in nanoseconds for each operation.

mod with_pliron;
mod with_spirelle;

use std::time::Instant;

const OPERATIONS: usize = 1_000_000;
const STEPS: [&str; 4] = ["build", "walk", "rewrite", "erase"];

/// Runs the steps on this many operations, and calls the function before the first and after each.
type Steps = fn(usize, &mut dyn FnMut());

fn best_times(steps: Steps) -> [f64; 4] {
    let mut best = [f64::MAX; 4];
    for _ in 0..5 {
        let mut laps = Vec::new();
        steps(OPERATIONS, &mut || laps.push(Instant::now()));
        for (best, lap) in best.iter_mut().zip(laps.windows(2)) {
            *best = best.min((lap[1] - lap[0]).as_nanos() as f64 / OPERATIONS as f64);
        }
    }
    best
}

fn main() {
    let (ours, peer) = (best_times(with_spirelle::steps), best_times(with_pliron::steps));
    println!("step      pliron ns  ours ns   speed");
    for ((step, ours), peer) in STEPS.into_iter().zip(ours).zip(peer) {
        println!("{step:10}{peer:9.1}{ours:9.1}{:7.1}x", peer / ours);
    }
}
