// The cards' and deques' WebAssembly, ready before any module that uses it runs.

import { initSync } from "../../../target/glue/cards.js";
import { unescapeBytes } from "../../embedded.ts";

initSync({ module: unescapeBytes(CARDS_WASM) });

export * from "../../../target/glue/cards.js";
