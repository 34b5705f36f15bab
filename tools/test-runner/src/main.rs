//! The runner that `cargo test` needs for WebAssembly tests.

use wasm_bindgen_cli::wasm_bindgen_test_runner::run_cli_with_args;

/// Runs a test module in a browser.
fn main() -> anyhow::Result<()> {
    run_cli_with_args(std::env::args_os())
}
