import type { SolverClient } from "../solver/client.ts";
import { readKnown, readSignal } from "./checks.ts";
import { pacer } from "./pace.ts";
import { readBoard, readGoal, unpackPuzzle } from "./puzzle.ts";
import type * as api from "./rearrange.d.ts";
import { Batch, Tiles } from "./wasm/puzzle.ts";

const OPTIONS = [
  "rows",
  "columns",
  "holes",
  "goal",
  "length",
  "count",
  "seed",
  "signal",
] as const;

type Options = Partial<Record<(typeof OPTIONS)[number], unknown>>;

export interface Wishes {
  /** Whether all the boards of a length will do, where they are fewer. */
  takesFewer?: boolean;
  isUnsolvable?: boolean;
}

/** Makes boards, and has a client's workers prove their lengths. */
export async function generateOn(
  client: SolverClient,
  options: unknown,
  wishes?: Wishes,
): Promise<api.Puzzle[]> {
  const boards = [];
  for await (const board of generateEach(client, options, wishes))
    boards.push(board);
  return boards;
}

/** Does the same, and gives each board as soon as it is made. */
export async function* generateEach(
  client: SolverClient,
  options: unknown,
  { takesFewer = false, isUnsolvable = false }: Wishes = {},
): AsyncGenerator<api.Puzzle> {
  const given = readKnown(options, OPTIONS);
  const { length, count = 1, seed } = given;
  const signal = readSignal(given.signal);
  const [goal, pause] = [packGoal(given), pacer(signal)];
  const batch = new Batch(goal, length, count, seed, takesFewer, isUnsolvable);
  try {
    for (let answer = 0; ; ) {
      await pause();
      const step = batch.advance(answer);
      yield* batch.take_fresh().map(unpackPuzzle);
      if (step === true) return;
      if (!step) continue;
      const question = { board: step, goal, limitMs: Infinity };
      answer = (await client.ask(question, { signal })).length;
    }
  } finally {
    batch.free();
  }
}

/** Packs the goal. What the size leaves out comes from a goal board, or is 3x3. */
function packGoal({ rows, columns, holes, goal }: Options): Uint16Array {
  const target = readGoal(goal);
  const own = typeof target === "string" ? packOwn(target) : target;
  const [across = 3, ...cells] = own ?? [];
  const size = {
    rows: rows ?? (own ? cells.length / across : (columns ?? 3)),
    columns: columns ?? (own ? across : (rows ?? 3)),
    holes: holes ?? (cells.filter((tile) => tile === 0).length || 1),
  };
  return readBoard(size, "options").get().goal(target);
}

/** Packs the board of a goal's text, unless that is a name. */
export function packOwn(text: string): Uint16Array | undefined {
  const tiles = Tiles.from_goal(text);
  const packed = tiles?.pack();
  tiles?.free();
  return packed;
}
