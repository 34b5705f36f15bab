// Optimises a page's module for size: `shrink.js in.wasm out.wasm`.
//
// A panic in WebAssembly ends in a trap, and its message goes nowhere. So each
// way to panic becomes that trap, and the code that words it falls away.

import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

/** The standard library's functions that never return. */
const PANICS =
  /^(core|alloc)\[\w+\]::(panicking::|cell::panic_|\S*::(\w*_fail|\w*_failed|capacity_overflow|handle_error)$)/;

// The package's types lack this part of its API.
const { setBody } = Reflect.get(binaryen, "Function");

const [input, output] = process.argv.slice(2);
const module = binaryen.readBinary(readFileSync(input));
for (let index = 0; index < module.getNumFunctions(); index++) {
  const func = module.getFunctionByIndex(index);
  const { name, body } = binaryen.getFunctionInfo(func);
  if (body && PANICS.test(name)) setBody(func, module.unreachable());
}
binaryen.setOptimizeLevel(2);
binaryen.setShrinkLevel(2);
binaryen.setZeroFilledMemory(true);
module.optimize();
module.runPasses(["gufa", "flatten", "rereloop"]);
module.optimize();
module.optimize();
module.runPasses(["strip-debug", "strip-target-features"]);
if (!module.validate()) throw new Error(`${input} came out invalid.`);
writeFileSync(output, module.emitBinary());
