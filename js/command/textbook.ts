// `rearrange solve --algorithm`.

import { readBoard } from "../library/puzzle.ts";
import type * as api from "../library/rearrange.d.ts";
import { search } from "../library/search.ts";
import type { Found } from "./formats.ts";

/** The longest wait that a timer can hold. */
const MOST_MS = 2 ** 31 - 1;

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
