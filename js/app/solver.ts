// The app's way to the solver, which is downloaded when it is first needed.
// `crates/app/src/browser/solver.rs` is the caller.

import type { Progress } from "../library/rearrange.d.ts";
import { SolverClient } from "../solver/client.ts";
import { platform } from "../solver/page-platform.ts";
import type { Answer } from "../solver/protocol.ts";
import { compile } from "./modules.ts";

/** Work that is under way in a worker. */
export interface Call<Outcome> {
  answer: Promise<Outcome>;
  cancel(): void;
}

let loading: Promise<SolverClient> | undefined;

/** Starts a search. Its time limit counts from when the solver has loaded. */
export function ask(
  board: Uint16Array,
  goal: Uint16Array,
  isMulti: boolean,
  limitMs: number,
  known: Uint16Array,
  floor: number,
  report?: (lowerBound: number, length: number) => void,
): Call<Answer> {
  const stop = new AbortController();
  const onProgress =
    report &&
    (({ lowerBound, length }: Progress) => report(lowerBound, length));
  const question = { board, goal, isMulti, limitMs, known, floor };
  const answer = loadSolver().then((solver) =>
    solver.ask(question, { signal: stop.signal, onProgress }),
  );
  return { answer, cancel: () => stop.abort() };
}

/** Loads the solver once, or again if that has failed. */
export function loadSolver(): Promise<SolverClient> {
  loading ??= compile("solver").then(
    (module) => new SolverClient(platform, async () => module),
    (error) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
}
