//! The crate's own imports run one way, as the manual's page on the architecture says.

use std::fs;
use std::path::{Path, PathBuf};

/// From the top. A module may import only from the rows above its own.
const LAYERS: &[&[&str]] = &[
    &["names", "stored", "seed_text"],
    &["random"],
    &["odds", "digest"],
    &["model"],
    &["rules", "passage"],
    &["recipe"],
    &["floor"],
    &["canvas"],
    &["validate"],
    &["build", "view"],
    &["export", "error", "blueprint"],
    &["grid", "layout", "mission"],
    &["look"],
    &["design", "notes"],
    &["campaign", "remake"],
];

fn layer(module: &str) -> usize {
    let found = LAYERS.iter().position(|modules| modules.contains(&module));
    found.unwrap_or_else(|| panic!("`{module}` is in no layer; import by a module's own path"))
}

fn files(path: PathBuf) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(&path) else { return vec![path] };
    entries.flat_map(|entry| files(entry.unwrap().path())).collect()
}

#[test]
fn no_module_imports_from_a_layer_below_it_or_beside_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut imports, mut faults) = (0, Vec::new());
    for file in files(source.clone())
        .into_iter()
        .filter(|it| !it.ends_with("lib.rs") && !it.ends_with("tests.rs"))
    {
        let top = Path::new(file.strip_prefix(&source).unwrap().iter().next().unwrap());
        let module = top.file_stem().unwrap().to_str().unwrap();
        let text = fs::read_to_string(&file).unwrap();
        let code = text.lines().take_while(|line| *line != "mod tests {");
        for line in code.filter(|line| !line.trim_start().starts_with("//")) {
            for path in line.split("crate::").skip(1) {
                let used =
                    path.split(|it: char| !it.is_alphanumeric() && it != '_').next().unwrap();
                imports += 1;
                if used != module && layer(used) >= layer(module) {
                    faults.push(format!("{} imports {used}", file.display()));
                }
            }
        }
    }
    assert!(imports > 100 && faults.is_empty(), "{faults:#?}");
}
