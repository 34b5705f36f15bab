// Marks answers to boards, solvable or not, for `check`, `grade` and the lab.

import { judge, withShortest } from "../library/check.ts";
import type * as api from "../library/rearrange.d.ts";
import { solveOn } from "../library/solve.ts";
import type { SolverClient } from "../solver/client.ts";

/** A class shares a few boards, so this many solutions are remembered. */
const MOST_REMEMBERED = 1000;

export type Best = Pick<api.Solution, "length" | "lowerBound" | "optimal">;

export interface Task {
  board: api.Puzzle;
  goal?: api.GoalInput | undefined;
}

export class Marker {
  readonly #client: SolverClient;
  readonly #limitMs: (board: api.Puzzle) => number;
  readonly #known = new Map<string, Promise<Best>>();

  /** Takes the workers that find shortest lengths, and their time for a board. */
  constructor(client: SolverClient, limitMs: (board: api.Puzzle) => number) {
    [this.#client, this.#limitMs] = [client, limitMs];
  }

  /** Marks an answer. "No solution" is right for a board that has none. */
  async mark(task: Task, answer: string, by?: api.By): Promise<api.Verdict> {
    const verdict = judge(task.board, answer, task.goal, by);
    return withShortest(verdict, await this.best(task));
  }

  /** Finds the best that can be done, or nothing if the board is unsolvable. */
  best({ board, goal }: Task): Promise<Best> | undefined {
    if (!board.isSolvable(goal)) return undefined;
    const [key, timeLimitMs] = [`${board} to ${goal}`, this.#limitMs(board)];
    const best =
      this.#known.get(key) ??
      solveOn(this.#client, board, { goal, timeLimitMs }).then(
        ({ length, lowerBound, optimal }) => ({ length, lowerBound, optimal }),
      );
    if (this.#known.size === MOST_REMEMBERED) this.#known.clear();
    this.#known.set(key, best);
    return best;
  }
}
