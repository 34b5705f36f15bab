// `rearrange solve --algorithm`.

import { readBoard } from "../library/puzzle.ts";
import type * as api from "../library/rearrange.d.ts";
import { search } from "../library/search.ts";
import type { Found } from "./formats.ts";

/** The longest wait that a timer can hold. */
const MOST_MS = 2 ** 31 - 1;
/** The library's limit, unless one is given. */
const MOST_NODES = 5_000_000;
const NO_MEMORY =
  "The search ran out of memory: use --algorithm idastar, which needs hardly any, or a stronger heuristic.";

/** Solves a board by a textbook search, or throws if that gives up. */
export async function searchOne(
  board: api.Puzzle,
  options: api.SearchOptions,
  seconds = Infinity,
  by?: api.By,
): Promise<Found> {
  const ms = Math.ceil(seconds * 1000);
  const signal = ms > MOST_MS ? undefined : AbortSignal.timeout(ms);
  const result = await search(board, { ...options, signal }).catch((error) => {
    // WebAssembly traps where the system refuses it more memory.
    if (error instanceof WebAssembly.RuntimeError) throw new Error(NO_MEMORY);
    throw error === signal?.reason
      ? new Error(`The search found no solution in ${seconds} s.`)
      : error;
  });
  const {
    solved,
    moves,
    optimal,
    expanded,
    generated,
    maxFrontier,
    branchingFactor,
  } = result;
  const counts = { expanded, generated, maxFrontier, branchingFactor };
  // Only its memory stops a search before its limit of nodes.
  if (!solved && generated < (options.maxNodes ?? MOST_NODES))
    throw new Error(NO_MEMORY);
  if (!solved) {
    throw new Error(
      `The search gave up after ${counts.generated} nodes: raise --max-nodes, or use a stronger heuristic.`,
    );
  }
  const codes = Uint16Array.from(
    moves,
    (move) => move.tile * 4 + "UDLR".indexOf(move.direction),
  );
  const notation = readBoard(board, "board").get().notation(codes, by);
  return { moves, length: moves.length, optimal, notation, counts };
}
