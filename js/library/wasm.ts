// The library's WebAssembly, ready before any other module of it runs.

import { initSync } from "../../target/glue/library.js";
import { decode } from "../embedded.ts";

initSync({ module: decode(LIBRARY_WASM) });

export * from "../../target/glue/library.js";
