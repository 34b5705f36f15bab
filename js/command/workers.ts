// Keeps the cores busy, and the results in the input's order.

import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import type { Puzzle } from "../library/rearrange.d.ts";
import { makeClient } from "../library/solving.ts";
import type { SolverClient } from "../solver/client.ts";
import { platform } from "../solver/node-platform.ts";
import { loadTables } from "./tables.ts";

/** So many results may wait behind a slow one. */
const MOST_WAITING = 500;
/** What one worker can carry. A board that may use all its time weighs this. */
const FULL_LOAD = 16;

export interface WorkerOptions {
  jobs?: number;
  timeLimit?: number;
}

export class Workers {
  readonly client: SolverClient;
  readonly #jobs: number;
  readonly #timeLimit: number | undefined;

  /** Starts no worker yet. More than the cores would only eat into time limits. */
  constructor({ jobs = Infinity, timeLimit }: WorkerOptions) {
    this.#jobs = Math.min(jobs, availableParallelism());
    this.#timeLimit = timeLimit;
    this.client = makeClient({
      ...platform,
      mostWorkers: this.#jobs,
      loadTables,
    });
  }

  /** Gives a board's time limit. */
  limitMs(board: Puzzle): number {
    return 1000 * (this.#timeLimit ?? (squares(board) <= 16 ? 60 : 5));
  }

  /** Runs a task on each item, some at once, and takes the results in order. */
  async inOrder<Item extends { board?: Puzzle | string }, Result>(
    items: AsyncIterable<Item> | Iterable<Item>,
    task: (item: Item) => Promise<Result>,
    take: (result: Result) => Promise<void>,
  ): Promise<void> {
    let [load, started, taken, wake] = [0, 0, 0, () => {}];
    let line = Promise.resolve();
    for await (const item of items) {
      const weight = this.#weigh(item.board ?? "");
      while (
        load + weight > FULL_LOAD * this.#jobs ||
        started - taken > MOST_WAITING
      ) {
        await new Promise<void>((done) => {
          wake = done;
        });
      }
      load += weight;
      started++;
      const result = task(item).finally(() => {
        load -= weight;
        wake();
      });
      line = line.then(async () => {
        await take(await result);
        taken++;
        wake();
      });
    }
    await line;
  }

  /** Lets quick boards queue at a worker, since a limit runs in a queue too. */
  #weigh(board: Puzzle | string): number {
    const count = typeof board === "string" ? 0 : squares(board);
    const isRoomy = (this.#timeLimit ?? Infinity) >= 30;
    if (count <= 9 && this.#timeLimit === undefined) return 1;
    return count <= 16 && isRoomy ? FULL_LOAD / 2 : FULL_LOAD;
  }
}

/** Counts a board's squares. */
function squares(board: Puzzle): number {
  return `${board}`.split(/[ /]/).length;
}

/** Has V8 collect early. Left alone, it lets garbage pile up the longer a run lasts. */
export function keepMemoryFlat(): void {
  setFlagsFromString("--optimize-for-size");
}
