// What the page's Rust asks of JavaScript. `src/web/page/host.rs` is its twin.

import { set_board } from "../../target/glue/game.js";
import * as database from "../database.ts";
import type { Answer } from "../solver/protocol.ts";
import { decodePicture } from "./decode.ts";
import { type Coach, loadPart, once } from "./parts.ts";

/** Each asker's open question. */
const questions = new Map<
  string,
  { stop: AbortController; progress: number[] }
>();

const loadSolver = once(async () => {
  const module = await loadPart("solver");
  return rearrangeParts.solver(module);
});

const loadCoach = once(async (): Promise<Coach> => {
  const module = await loadPart("coach");
  return rearrangeParts.coach(module, host);
});

export const host = {
  /** Asks the solver, in place of the asker's last question. */
  async solve(
    asker: string,
    board: Uint16Array,
    goal: Uint16Array,
    limitMs: number,
    known: Uint16Array,
    floor: number,
  ): Promise<Answer> {
    host.cancel(asker);
    const question = { stop: new AbortController(), progress: [] as number[] };
    questions.set(asker, question);
    return (await loadSolver()).ask(
      { board, goal, limitMs, known, floor },
      {
        signal: question.stop.signal,
        onProgress: ({ lowerBound, length }) => {
          question.progress = [lowerBound, length];
        },
      },
    );
  },

  /** Withdraws an asker's question. */
  cancel(asker: string): void {
    questions.get(asker)?.stop.abort();
  },

  /** Gives a question's lower bound and best length, once it has them. */
  progress(asker: string): number[] {
    return questions.get(asker)?.progress ?? [];
  },

  /** Passes a command from the game's module to the coach's. */
  async coach(command: string, argument: unknown): Promise<void> {
    await (await loadCoach())(command, argument);
  },

  /** Passes a board to play from the coach's module to the game's. */
  play: set_board,
  decode: decodePicture,
  keys: database.keys,
  values: database.values,
  put: database.put,
  delete: database.remove,
};

/** Loads every lazy part, after which the page needs no more files. */
export function loadEverything(): Promise<unknown> {
  return Promise.all([loadSolver(), loadCoach()]);
}
