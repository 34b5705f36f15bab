//! Everything that knows of JavaScript. Each folder or file below that has a
//! feature of its own becomes one WebAssembly module.

mod convert;
#[cfg(feature = "wasm-page")]
mod page;

#[cfg(feature = "wasm-coach")]
mod coach;
#[cfg(feature = "wasm-game")]
mod game;
#[cfg(feature = "wasm-library")]
mod library;
#[cfg(feature = "wasm-solver")]
mod worker;

#[cfg(all(test, target_arch = "wasm32"))]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
