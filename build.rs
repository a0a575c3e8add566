//! Fingerprints the source of the rules, so that a recording knows whether it was made by these
//! ones, and has the crate rebuilt when the content that it embeds changes.

use std::{fs, io, path::Path};

use xxhash_rust::xxh3::Xxh3;

fn main() -> io::Result<()> {
    let mut hash = Xxh3::new();
    for folder in ["src/grid", "src/kernel", "src/game"] {
        println!("cargo::rerun-if-changed={folder}");
        add_folder(Path::new(folder), &mut hash)?;
    }
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rustc-env=WICKDEEP_RULES={:016x}", hash.digest());
    Ok(())
}

fn add_folder(folder: &Path, hash: &mut Xxh3) -> io::Result<()> {
    let mut paths = fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    for path in paths.iter().filter(|path| !path.ends_with("tests")) {
        if path.is_dir() {
            add_folder(path, hash)?;
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            hash.update(&fs::read(path)?);
        }
    }
    Ok(())
}
