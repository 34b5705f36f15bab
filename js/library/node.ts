// The package's entry for Node.

import { readFile } from "node:fs/promises";
import { countCores, spawn } from "../solver/spawn-node.ts";
import { makeSolve } from "./solve.ts";

export * from "./names.ts";
export const solve = makeSolve({ spawn, countCores, loadWeights });

/** Reads weights from beside the module. */
async function loadWeights(side: number): Promise<Uint8Array> {
  return readFile(new URL(`weights/${side}x${side}.bin`, import.meta.url));
}
