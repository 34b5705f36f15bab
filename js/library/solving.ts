// The functions that need the solver's workers, which differ by platform.

import { unescapeBytes } from "../embedded.ts";
import { SolverClient } from "../solver/client.ts";
import type { Platform } from "../solver/protocol.ts";
import { checkOn } from "./check.ts";
import { generateOn } from "./generate.ts";
import type * as api from "./rearrange.d.ts";
import { solveOn } from "./solve.ts";

type Solving = Pick<typeof api, "solve" | "generate" | "checkSolution">;

/** Makes the functions, which share a client's workers. */
export function makeSolving(client: SolverClient): Solving {
  return {
    solve: (board, options) => solveOn(client, board, options),
    generate: (options) => generateOn(client, options),
    checkSolution: (board, moves, options) =>
      checkOn(client, board, moves, options),
  };
}

/** Makes a client of the embedded solver. */
export function makeClient(platform: Platform): SolverClient {
  const compile = () => WebAssembly.compile(unescapeBytes(SOLVER_WASM));
  return new SolverClient(platform, compile);
}
