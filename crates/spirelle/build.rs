//! Links the executables at a fixed address on Linux. Their tables hold 30,000 pointers, and
//! relocating those is a quarter of the page faults of a small run.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is = |name: &str, value: &str| std::env::var(name).is_ok_and(|found| found == value);
    if is("CARGO_CFG_TARGET_OS", "linux") && is("CARGO_CFG_TARGET_ENV", "gnu") {
        // A static executable is linked with another flag, which this one does not override.
        if !std::env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|all| all.contains("crt-static")) {
            println!("cargo::rustc-link-arg-bins=-no-pie");
        }
    }
}
