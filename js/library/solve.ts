import type { SolverClient } from "../solver/client.ts";
import { checkFunction, readKnown, readSignal } from "./checks.ts";
import { readBoard, readGoal, unpack } from "./puzzle.ts";
import type * as api from "./rearrange.d.ts";

/** Solves a board on a client's workers. */
export async function solveOn(
  client: SolverClient,
  board: unknown,
  options: unknown,
): Promise<api.Solution> {
  const tiles = readBoard(board, "board");
  const {
    by,
    goal,
    metric,
    timeLimitMs = 5000,
    signal,
    onProgress,
  } = readKnown(options, [
    "goal",
    "metric",
    "by",
    "timeLimitMs",
    "signal",
    "onProgress",
  ]);
  const target = readGoal(goal);
  const limitMs = readLimit(timeLimitMs);
  const listeners = {
    signal: readSignal(signal),
    onProgress: onProgress as api.SolveOptions["onProgress"],
  };
  if (onProgress !== undefined) checkFunction(onProgress, "onProgress");
  // A bad `by` is refused before the search, not after it.
  tiles.get().notation(new Uint16Array(), by);
  const question = {
    board: tiles.get().pack(),
    goal: tiles.get().reachable_goal(target),
    isMulti: tiles.get().is_multi(metric),
    limitMs,
  };
  const { moves, length, optimal, lowerBound } = await client.ask(
    question,
    listeners,
  );
  const notation = tiles.get().notation(moves, by);
  return { moves: unpack(moves), length, notation, optimal, lowerBound };
}

/** Throws unless a value is a time limit. */
function readLimit(limit: unknown): number {
  if (typeof limit !== "number") {
    throw new TypeError("timeLimitMs must be a number");
  }
  if (!(limit >= 0)) throw new RangeError("timeLimitMs must be 0 or more");
  return limit;
}
