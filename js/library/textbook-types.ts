// Types for the plain objects that `crates/bindings/textbook` returns.

import type { HeuristicVerdict } from "./rearrange.d.ts";

/** What is found of a heuristic's estimates for all 3x3 boards. */
export interface Judgement {
  verdict: HeuristicVerdict;
  /** Of `estimate`, of `distance`, and of each built-in heuristic by its name. */
  means: Record<string, number>;
  /** Each pair that occurs, with the estimate rounded to a quarter. */
  plot: { distance: number; estimate: number; count: number }[];
}

/** A search's result, with its moves still packed. */
export interface Counts {
  moves: Uint16Array | undefined;
  optimal: boolean;
  expanded: number;
  generated: number;
  maxFrontier: number;
  branchingFactor: number | null;
}

/** A search node: a board, its cost so far and its estimate. */
export interface Seen {
  board: string;
  g: number;
  h: number;
  /** Whether it was reached from the goal. */
  isBackward: boolean;
}

/** A search node with its place in the tree. */
export interface TreeNode {
  node: Seen;
  parent: number | undefined;
  /** Which expansion took it, from 1. */
  turn: number | undefined;
  /** A dropped node is a child that was not kept, and a passed one left the frontier unexpanded. */
  role: "solution" | "current" | "expanded" | "frontier" | "dropped" | "passed";
}

/** The state of a search after some steps, as the lab renders it. */
export interface Snapshot {
  steps: number;
  isOver: boolean;
  counts: Counts;
  /** The limit on depth or on f. */
  bound: number | undefined;
  /** The frontier's size, and its first nodes. */
  waiting: number;
  frontier: Seen[];
  /** The node that was expanded last, then its children. */
  family: Seen[];
  tree: TreeNode[] | undefined;
  /** The nodes generated at each run of `barWidth` depths. */
  barWidth: number;
  bars: number[];
}
