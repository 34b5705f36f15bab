// What the reader's worker is asked, and what it answers.

import type { Pixels } from "./types.d.ts";

export interface Request {
  module: WebAssembly.Module;
  /** A file is decoded in the worker, which only a browser can do. */
  image: Pixels | Blob;
  /** With `straighten`, the board between the options' corners is drawn, not read. */
  task: "scan" | "straighten";
  /** JSON, which `crates/bindings/scanner` checks. */
  options: string;
}

/** A reading as JSON, or a drawing as a JPEG. */
export type Outcome = string | Blob;

export type Reply =
  { outcome: Outcome } | { error: { name: string; message: string } };
