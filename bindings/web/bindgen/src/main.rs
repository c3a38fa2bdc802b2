//! Writes the JavaScript that loads a wasm module, so that nobody has to install `wasm-bindgen`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use wasm_bindgen_cli_support::Bindgen;

/// In place of the generated types, which a program without the DOM's could not compile.
const LOADERS: &str = "\
export function initSync(options: { module: string | object }): unknown;
export default function load(options?: { module_or_path: string | object }): Promise<unknown>;
";

fn main() -> Result<()> {
    let [_, module, folder] = &Vec::from_iter(std::env::args_os())[..] else {
        bail!("usage: bindgen MODULE.wasm FOLDER");
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).typescript(true).omit_default_module_path(false);
    bindgen.demangle(false).remove_producers_section(true).web(true)?.generate(folder)?;

    let path = Path::new(folder).join(bindgen.stem()?).with_extension("d.ts");
    let types = fs::read_to_string(&path)?;
    let (exports, _) = types.split_once("export type InitInput").context("no loader's types")?;
    Ok(fs::write(path, [exports, LOADERS].concat())?)
}
