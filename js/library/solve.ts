import { decode } from "../embedded.ts";
import { type Listeners, SolverClient } from "../solver/client.ts";
import type { Platform } from "../solver/protocol.ts";
import { checkFunction, readOptions } from "./checks.ts";
import { readBoard, readGoal, unpack } from "./puzzle.ts";
import type * as api from "./rearrange.d.ts";

/** Makes `solve` for a platform. */
export function makeSolve(platform: Platform): typeof api.solve {
  const compile = () => WebAssembly.compile(decode(SOLVER_WASM));
  const client = new SolverClient(platform, compile);
  return async function solve(board, options) {
    const tiles = readBoard(board, "board");
    const {
      goal,
      timeLimitMs = 5000,
      signal,
      onProgress,
    } = readOptions(options);
    const target = readGoal(goal);
    const listeners = { signal, onProgress };
    checkLimit(timeLimitMs);
    checkListeners(listeners);
    const question = {
      board: tiles.get().pack(),
      goal: tiles.get().reachable_goal(target),
      limitMs: timeLimitMs,
    };
    const { moves, length, optimal, lowerBound } = await client.ask(
      question,
      listeners,
    );
    const notation = tiles.get().notation(moves);
    return { moves: unpack(moves), length, notation, optimal, lowerBound };
  };
}

/** Throws unless a value is a time limit. */
function checkLimit(limit: unknown): asserts limit is number {
  if (typeof limit !== "number") {
    throw new TypeError("timeLimitMs must be a number");
  }
  if (!(limit >= 0)) throw new RangeError("timeLimitMs must be 0 or more");
}

/** Throws unless the signal and the callback are what they should be. */
function checkListeners(
  options: Record<string, unknown>,
): asserts options is Record<string, unknown> & Listeners {
  const { signal, onProgress } = options;
  if (signal !== undefined && !(signal instanceof AbortSignal)) {
    throw new TypeError("signal must be an AbortSignal");
  }
  if (onProgress !== undefined) checkFunction(onProgress, "onProgress");
}
