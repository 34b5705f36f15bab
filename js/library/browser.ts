// The package's functions that need the solver, for a browser's bundle.

import { decode } from "../embedded.ts";
import { countCores, spawn } from "../threads/browser.ts";
import { makeClient, makeSolving } from "./solving.ts";

export const { solve, generate, checkSolution } = makeSolving(
  makeClient({
    spawn,
    countCores,
    loadWeights,
  }),
);

/** Imports weights, which a bundler makes into a chunk of their own. */
async function loadWeights(name: string): Promise<Uint8Array> {
  return decode((await WEIGHTS_MODULES[name]()).default);
}
