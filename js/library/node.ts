// The package's entry for Node.

import { platform } from "../solver/node-platform.ts";
import { makeSolving } from "./solving.ts";

export * from "./names.ts";
export const { solve, generate, checkSolution } = makeSolving(platform);
