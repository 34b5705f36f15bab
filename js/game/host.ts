// What each of the page's modules imports, to reach the others and the solver.
// `crates/ui/src/seam.rs` and `solver.rs` say what the arguments mean.

import type { Progress } from "../library/rearrange.d.ts";
import type { PartName } from "./parts.ts";

/** A search, with its progress once it has begun. */
export interface Call extends Partial<Progress> {
  cancel(): void;
}

/** Hands a module a message after the present task, loading it if need be. */
export function post(name: PartName, bytes: Uint8Array, file: unknown): void {
  // The bytes are a view of the sender's memory.
  const message = bytes.slice();
  rearrangeLoader.withPart(name, (part) => part.receive(message, file));
}

/** Asks the solver, and replies once unless the call is cancelled first. */
export function ask(
  board: Uint16Array,
  goal: Uint16Array,
  limitMs: number,
  known: Uint16Array,
  floor: number,
  reply: (moves: Uint16Array | undefined, lowerBound: number) => void,
): Call {
  const stop = new AbortController();
  const call: Call = { cancel: () => stop.abort() };
  const listeners = {
    signal: stop.signal,
    onProgress: (progress: Progress) => Object.assign(call, progress),
  };
  rearrangeLoader
    .solver()
    .then((solver) =>
      solver.ask({ board, goal, limitMs, known, floor }, listeners),
    )
    .catch(() => undefined)
    .then((answer) => {
      if (!stop.signal.aborted) reply(answer?.moves, answer?.lowerBound ?? 0);
    });
  return call;
}

/** Says whether the site has a database, without making one. */
export async function hasDatabase(): Promise<boolean> {
  return (await indexedDB.databases()).length > 0;
}
