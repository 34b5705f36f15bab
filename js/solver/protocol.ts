// What crosses between a page or program and the solver's worker.

import type { Progress } from "../library/rearrange.d.ts";

export interface Question {
  /** Each as its number of columns, then its cells in reading order. */
  board: Uint16Array;
  goal: Uint16Array;
  limitMs: number;
  /** A solution to beat, and a length that is proved to be a lower bound. */
  known?: Uint16Array;
  floor?: number;
}

export interface Answer extends Progress {
  /** Each move as its tile times 4, plus 0 to 3 for U, D, L, R. */
  moves: Uint16Array;
  optimal: boolean;
}

export type Request =
  | { kind: "start"; module: WebAssembly.Module }
  | { kind: "solve"; id: number; question: Question }
  | { kind: "cancel"; id: number };

export type Reply =
  | { kind: "ready" }
  | { kind: "progress"; id: number; progress: Progress }
  | { kind: "answer"; id: number; answer: Answer; memoryBytes: number }
  | { kind: "refusal"; id: number; message: string };

/** A worker, as the client needs it on any platform. */
export interface Thread {
  post(request: Request): void;
  /** Says whether the worker should keep a process alive. */
  hold(busy: boolean): void;
  end(): void;
}

export type Spawn = (
  source: string,
  onReply: (reply: Reply) => void,
  onCrash: (error: Error) => void,
) => Thread;
