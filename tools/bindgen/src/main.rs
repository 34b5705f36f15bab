//! The `wasm-bindgen` command, with only the flags that the Makefile uses.
//!
//! The whole command's crate also compiles a web server and an HTTP client.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use pico_args::Arguments;
use wasm_bindgen_cli_support::Bindgen;

/// Writes a module's JavaScript glue, as the whole command would.
fn main() -> Result<()> {
    let mut flags = Arguments::from_env();
    if flags.contains("--version") {
        println!("wasm-bindgen {}", wasm_bindgen_shared::version());
        return Ok(());
    }
    let target: String = flags.value_from_str("--target")?;
    ensure!(target == "web", "the only target is web");
    let folder: PathBuf = flags.value_from_str("--out-dir")?;
    let mut bindgen = Bindgen::new();
    bindgen
        .web(true)?
        .typescript(true)
        .omit_default_module_path(flags.contains("--omit-default-module-path"))
        .remove_producers_section(flags.contains("--remove-producers-section"))
        .input_path(flags.free_from_str::<PathBuf>()?);
    let unknown = flags.finish();
    ensure!(unknown.is_empty(), "unknown arguments: {unknown:?}");
    bindgen.generate(folder)
}
