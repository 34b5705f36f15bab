// The arrangements' WebAssembly, ready before any module that uses it runs.

import { initSync } from "../../../target/glue/words.js";
import { unescapeBytes } from "../../embedded.ts";

initSync({ module: unescapeBytes(WORDS_WASM) });

export * from "../../../target/glue/words.js";
