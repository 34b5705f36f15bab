// The package's functions that need the solver, for Node.

import { platform } from "../solver/node-platform.ts";
import { makeClient, makeSolving } from "./solving.ts";

export const { solve, generate, checkSolution } = makeSolving(
  makeClient(platform),
);
