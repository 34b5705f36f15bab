// Keeps a heuristic's failures from passing through Rust, and names their board.

import type { HeuristicFunction } from "./rearrange.d.ts";

export class Guard {
  #failure: Error | undefined;

  /** Makes a function that gives NaN for a failure, and notes it. */
  wrap(heuristic: HeuristicFunction) {
    return (rows: number[][], board: string): number => {
      try {
        const estimate: unknown = heuristic(rows);
        if (Number.isFinite(estimate)) return estimate as number;
        this.#failure = new TypeError(
          `heuristic must return a finite number, but gave ${describe(estimate)} for the board ${board}`,
        );
      } catch (cause) {
        const what = cause instanceof Error ? cause.message : describe(cause);
        this.#failure = new Error(
          `heuristic threw on the board ${board}: ${what}`,
          { cause },
        );
      }
      return Number.NaN;
    };
  }

  /** Runs a call into Rust, and throws a noted failure in place of its error. */
  run<T>(task: () => T): T {
    try {
      return task();
    } catch (error) {
      throw this.#failure ?? error;
    }
  }
}

/** Names a value for a message, without running any of its code. */
function describe(value: unknown): string {
  if (value instanceof Promise) return "a promise";
  if (typeof value === "string") return JSON.stringify(value.slice(0, 60));
  if (typeof value === "bigint") return "a BigInt";
  return Object(value) === value ? "an object" : String(value);
}
