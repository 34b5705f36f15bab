// What crosses between a page or program and the solver's workers.

import type { Metric, Progress } from "../library/rearrange.d.ts";
import type { Spawn } from "../threads/thread.ts";

export interface Question extends Knowledge {
  /** Each as its number of columns, then its cells in reading order. */
  board: Uint16Array;
  goal: Uint16Array;
  /** Whether a push of several tiles counts as one move. */
  isMulti?: boolean;
  limitMs: number;
  /** Whether anybody listens to its progress. */
  isWatched?: boolean;
}

/** A solution to beat, and a length that is proved to be a lower bound. */
export interface Knowledge {
  known?: Uint16Array;
  floor?: number;
}

export interface Answer extends Progress {
  /** Each move as its tile times 4, plus 0 to 3 for U, D, L, R. */
  moves: Uint16Array;
  optimal: boolean;
}

/** The 15-puzzle's strong tables of one metric, as bytes and a checksum, where they are ready. */
export type Tables = ([Uint8Array, number] | undefined)[];

/** The same, or in Node with the bytes left at the start of a file. */
export type Lent = (
  | [Uint8Array | { path: string; length: number }, number]
  | undefined
)[];

export type Request =
  | { kind: "start"; module: WebAssembly.Module; borrows: boolean }
  | { kind: "solve"; id: number; question: Question }
  | { kind: "cancel"; id: number }
  /** Asks for half of the worker's calls back. */
  | { kind: "shed" }
  /** Asks for copies of the worker's PDBs. */
  | { kind: "lend"; metric: Metric }
  /** Asks for the same, once it has built them. */
  | { kind: "build"; metric: Metric }
  | { kind: "tables"; metric: Metric; tables: Lent }
  /** Has no bytes if they did not load. */
  | { kind: "weights"; name: string; bytes: Uint8Array | undefined };

/** What a worker says about its calls. */
export type News =
  | { kind: "progress"; id: number; progress: Progress }
  | { kind: "answer"; id: number; answer: Answer; memoryBytes: number }
  | { kind: "refusal"; id: number; message: string }
  | { kind: "shed"; calls: [id: number, Knowledge][] };

export type Reply =
  | News
  | { kind: "ready" }
  | { kind: "want"; name: string; isRetry: boolean }
  | { kind: "borrow"; metric: Metric; isRetry: boolean }
  | { kind: "tables"; metric: Metric; tables: Tables };

/** What differs between Node, a page and a bundle. */
export interface Platform {
  spawn: Spawn;
  countCores(): number;
  /** Takes the place of the pool's own limit. */
  mostWorkers?: number;
  /** Gives the PDBs from a store outside the workers, which may need a build. */
  loadTables?(
    metric: Metric,
    build: () => Promise<Tables>,
    isDamaged: boolean,
    onDelay: () => void,
  ): Promise<Lent>;
  /** Loads the network with a name such as `5x5`. */
  loadWeights(name: string): Promise<Uint8Array>;
}

export const METRICS: Metric[] = ["single", "multi"];

/** Names a stored table, in a browser's database or in a folder. */
export function tableName(metric: Metric, part: number | "json"): string {
  return `fifteen${metric === "multi" ? "-multi" : ""}.${part}`;
}
