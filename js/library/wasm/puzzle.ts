// The puzzles' WebAssembly, ready before any module that uses it runs.

import { initSync } from "../../../target/glue/puzzle.js";
import { unescapeBytes } from "../../embedded.ts";

initSync({ module: unescapeBytes(PUZZLE_WASM) });

export * from "../../../target/glue/puzzle.js";
