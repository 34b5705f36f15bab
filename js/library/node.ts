// The package's entry for Node.

import { platform } from "../solver/node-platform.ts";
import { makeClient, makeSolving } from "./solving.ts";

export * from "./names.ts";
export const { solve, generate, checkSolution } = makeSolving(
  makeClient(platform),
);
