// The textbook searches. They run on the caller's thread, where a heuristic is.

import {
  Auditor,
  EstimateTable,
  initSync,
  Searcher,
} from "../../target/glue/textbook.js";
import { unescapeBytes } from "../embedded.ts";
import { checkFunction, readKnown, readSignal, withMembers } from "./checks.ts";
import { Guard } from "./guard.ts";
import { pacer } from "./pace.ts";
import { readBoard, readGoal, unpack } from "./puzzle.ts";
import type * as api from "./rearrange.d.ts";

const OPTIONS = [
  "algorithm",
  "heuristic",
  "weight",
  "maxNodes",
  "goal",
  "signal",
] as const;
/** About a millisecond of expansions, over the board's squares. */
const SLICE_SQUARES = 10_000;

let isReady = false;

/** Runs a search to its end, and gives way as it goes. */
async function run(
  board: api.BoardInput,
  options?: api.SearchOptions,
): Promise<api.SearchResult> {
  const { searcher, guard, signal, slice, result } = begin(board, options);
  const pause = pacer(signal);
  try {
    await pause();
    while (searcher.prepare()) await pause();
    while (guard.run(() => searcher.advance(slice))) await pause();
    return result();
  } finally {
    searcher.free();
  }
}

/** Iterates a search's expansions. Bad arguments throw at once. */
function steps(
  board: api.BoardInput,
  options?: api.SearchOptions,
): Generator<api.SearchStep, api.SearchResult> {
  const { searcher, guard, signal, result } = begin(board, options);
  return (function* () {
    try {
      for (;;) {
        signal?.throwIfAborted();
        const step = guard.run(() => searcher.step());
        if (!step) return result();
        yield step;
      }
    } finally {
      searcher.free();
    }
  })();
}

export const search: typeof api.search = withMembers(run, { steps });

/** Tries a heuristic on every 3x3 board. */
export async function checkHeuristic(
  heuristic: api.HeuristicFunction,
  options?: api.CheckHeuristicOptions,
): Promise<api.HeuristicVerdict> {
  checkFunction(heuristic, "heuristic");
  const { goal, signal } = readKnown(options, ["goal", "signal"]);
  const [target, pause] = [readGoal(goal), pacer(readSignal(signal))];
  const packed = readBoard({ rows: 3, columns: 3 }, "board").get().goal(target);
  start();
  const [auditor, guard] = [new Auditor(packed), new Guard()];
  const estimate = guard.wrap(heuristic);
  try {
    while (guard.run(() => auditor.advance(estimate))) await pause();
    return auditor.report();
  } finally {
    auditor.free();
  }
}

/** Lists every board that reaches a packed 3x3 goal. The caller frees the table. */
export function listBoards(goal: Uint16Array): EstimateTable {
  start();
  return new EstimateTable(goal);
}

/** Checks the arguments, and starts a search that the caller must free. */
export function begin(board: unknown, options: unknown) {
  const {
    algorithm,
    heuristic,
    weight = 1,
    maxNodes,
    ...rest
  } = readKnown(options, OPTIONS);
  const [tiles, signal] = [readBoard(board, "board"), readSignal(rest.signal)];
  const target = readGoal(rest.goal);
  const [packed, goal] = [
    tiles.get().pack(),
    tiles.get().reachable_goal(target),
  ];
  const [guard, isOwn] = [new Guard(), typeof heuristic === "function"];
  const estimate = isOwn
    ? guard.wrap(heuristic as api.HeuristicFunction)
    : heuristic;
  start();
  const searcher = new Searcher(
    packed,
    goal,
    algorithm,
    estimate,
    weight,
    maxNodes,
  );
  const result = (): api.SearchResult => {
    const { moves, ...counts } = searcher.report();
    return {
      solved: moves !== undefined,
      moves: moves ? unpack(moves) : [],
      length: moves?.length ?? null,
      notation: moves ? tiles.get().notation(moves, undefined) : "",
      ...counts,
    };
  };
  // The caller's function may take any time.
  const slice = isOwn ? 1 : Math.ceil(SLICE_SQUARES / packed.length);
  return { searcher, guard, signal, slice, result };
}

/** Starts the module, the first time that it is needed. */
function start(): void {
  if (!isReady) initSync({ module: unescapeBytes(TEXTBOOK_WASM) });
  isReady = true;
}
