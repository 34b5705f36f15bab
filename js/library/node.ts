// The package's entry for Node.

import { countCores, spawn } from "../solver/spawn-node.ts";
import { makeSolve } from "./solve.ts";

export { arrangements } from "./arrangements.ts";
export { makeCard } from "./card.ts";
export { makeDeque } from "./deque.ts";
export { makePuzzle } from "./puzzle.ts";
export const solve = makeSolve({ spawn, countCores });
