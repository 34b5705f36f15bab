// The objects that `crates/bindings/textbook` makes.

/** A search's result, with its moves still packed. */
export interface Counts {
  moves: Uint16Array | undefined;
  optimal: boolean;
  expanded: number;
  generated: number;
  maxFrontier: number;
  branchingFactor: number | null;
}

export interface Seen {
  board: string;
  g: number;
  h: number;
  /** Whether it was reached from the goal. */
  isBackward: boolean;
}

export interface Branch {
  node: Seen;
  parent: number | undefined;
  /** Which expansion took it, from 1. */
  turn: number | undefined;
  /** A dropped node is a child that was not kept, and a passed one left the frontier unexpanded. */
  role: "solution" | "current" | "expanded" | "frontier" | "dropped" | "passed";
}

/** All that the lab shows of a search. */
export interface Scene {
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
  tree: Branch[] | undefined;
  /** The nodes generated at each run of `barWidth` depths. */
  barWidth: number;
  bars: number[];
}
