//! Each input that once made a target panic, hang or run away with memory.

use std::fs;
use std::path::Path;

#[test]
fn earlier_finds_are_handled() {
    for folder in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("inputs")).unwrap() {
        let folder = folder.unwrap();
        let mut targets = spirelle_fuzz::TARGETS.into_iter();
        let (_, run) = targets.find(|(name, _)| folder.file_name() == *name).unwrap();
        for input in fs::read_dir(folder.path()).unwrap() {
            let path = input.unwrap().path();
            println!("{}", path.display());
            run(&fs::read(path).unwrap());
        }
    }
}
