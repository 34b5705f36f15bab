/** One of the 52 playing cards. */
export interface Card {
  /** From 0 to 51. */
  readonly id: number;
  /** From 1 (Ace) to 13 (King). */
  rank(): number;
  /** From 1 to 4: Hearts, Diamonds, Spades, Clubs. */
  suit(): number;
  color(): "red" | "black";
  /** Such as "Two of Diamonds". */
  name(): string;
}

export declare const makeCard: {
  /** Makes a card, or gives `null` unless `id` is an integer from 0 to 51. */
  (id: number): Card | null;
  readonly rank: (this: Card) => number;
  readonly suit: (this: Card) => number;
  readonly color: (this: Card) => "red" | "black";
  readonly cardName: (this: Card) => string;
  /** Says whether this factory made the value. */
  readonly isCard: (value: unknown) => value is Card;
  /** The 52 cards in id order. */
  readonly fullSet: readonly Card[];
};

/** A pile of values, which iterates from bottom to top. */
export interface Deque<T> extends Iterable<T> {
  length(): number;
  top(): T | undefined;
  bottom(): T | undefined;
  /** Removes the top item. */
  pop(): T | undefined;
  /** Removes the bottom item. */
  shift(): T | undefined;
  /** Adds on top; gives the new length, or `false` if the guard refuses. */
  push(value: T): number | false;
  /** Adds below; gives the new length, or `false` if the guard refuses. */
  unshift(value: T): number | false;
  /** Swaps the halves: `1 2 3 4 5` becomes `4 5 1 2 3`. */
  cut(): this;
  /** Sorts stably; a positive result puts `a` above `b`. */
  sort(compare?: (a: T, b: T) => number): this;
  /** Converts each item, bottom to top, into a new array. */
  map<U>(convert: (value: T) => U): U[];
  /** Shuffles without bias. */
  shuffle(): this;
  /** Sorts by a coin toss, which is biased. */
  naiveShuffle(): this;
  /** The items, bottom first, for `JSON.stringify`. */
  toJSON(): T[];
  [Symbol.iterator](): IterableIterator<T>;
}

export interface DequeOptions {
  /** Lets `push` and `unshift` add values that the deque never gave out. */
  open?: boolean | undefined;
}

export declare const makeDeque: {
  /** Copies values into a new deque, the first at the bottom. */
  <T = unknown>(values?: Iterable<T>, options?: DequeOptions): Deque<T>;
  readonly arrLength: Deque<unknown>["length"];
} & Readonly<
  Omit<Deque<unknown>, "length" | "toJSON" | typeof Symbol.iterator>
>;

export interface ArrangementOptions {
  /** Lists each different ordering once. */
  distinct?: boolean | undefined;
}

export declare const arrangements: {
  /** Lists every ordering of a string's letters. */
  (word: string, options?: ArrangementOptions): string[];
  /** Lists every ordering of an array's items. */
  <T>(word: readonly T[], options?: ArrangementOptions): T[][];
  /** Lists the same orderings lazily. */
  iter(word: string, options?: ArrangementOptions): IterableIterator<string>;
  iter<T>(
    word: readonly T[],
    options?: ArrangementOptions,
  ): IterableIterator<T[]>;
  /** Counts the orderings exactly. */
  count(
    word: string | readonly unknown[],
    options?: ArrangementOptions,
  ): bigint;
  /** Gives item `n` of the plain list, from 0. */
  nth(word: string, n: number | bigint): string;
  nth<T>(word: readonly T[], n: number | bigint): T[];
  /** Gives an ordering's first index in the plain list, or `-1n`. */
  indexOf(word: string, ordering: string): bigint;
  indexOf<T>(word: readonly T[], ordering: readonly T[]): bigint;
  /** Inserts a letter at each position of a word: the step that defines the order. */
  insertEverywhere(letter: string, word: string): string[];
  insertEverywhere<T>(letter: T, word: readonly T[]): T[][];
};

/** The way that a tile moves. */
export type Direction = "U" | "D" | "L" | "R";

export interface Move {
  tile: number;
  direction: Direction;
}

/** A sliding puzzle. Tiles count from 1, and 0 is a hole. */
export interface Puzzle {
  rows(): number[][];
  /** Such as "1 2 3/4 5 6/7 8 0". */
  toString(): string;
  /** Says whether the board is the goal: "rows" unless given. */
  isSolved(goal?: GoalInput): boolean;
  /** Says whether moves lead to the goal: "rows" unless given. */
  isSolvable(goal?: GoalInput): boolean;
  /** Slides a tile if it can go one way, or the given way; says if it did. */
  move(tile: number, direction?: Direction): boolean;
  /** Lists the legal moves. */
  moves(): Move[];
  /** Plays all of some moves, or none. */
  apply(moves: MovesInput, options?: ApplyOptions): this;
  /** Makes 0 to 1,000,000 random moves, and gives them. */
  shuffle(steps: number): Move[];
  /** Becomes a uniformly random solvable board that is not solved. */
  scramble(): this;
  /** The rows, for `JSON.stringify`. */
  toJSON(): number[][];
}

/** "U L2 D", "6U 3L", "Up, Left", "5 8", or an array of such terms or of moves. */
export type MovesInput = string | readonly (Move | string | number)[];

/** Whose way a direction names. */
export type By = "tile" | "hole";

export interface ApplyOptions {
  /** "tile" unless given. */
  by?: By | undefined;
}

/** Board text, rows, a puzzle to copy, or the size of a solved board. */
export type BoardInput =
  | string
  | readonly (readonly number[])[]
  | Puzzle
  | { rows: number; columns: number; holes?: number | undefined };

/** An order of the tiles. "snail" is another name for "spiral". */
export type GoalName = "rows" | "hole-first" | "snake" | "spiral" | "snail";

/** A name, or a board with the same size and tiles as the one in question. */
export type GoalInput =
  | GoalName
  // Plain `string` would hide the names from an editor's suggestions.
  | (string & {})
  | Exclude<BoardInput, string>;

/** Makes a puzzle, or throws an `Error` named `BoardError`. */
export declare function makePuzzle(board: BoardInput): Puzzle;

/** Reads every board of a text, or throws a `BoardError` with a `line`. */
export declare function readBoards(text: string): Puzzle[];

export interface Progress {
  /** No solution is shorter. */
  lowerBound: number;
  /** The length of the best solution so far. */
  length: number;
}

export interface Solution extends Progress {
  moves: Move[];
  notation: string;
  /** Whether the length is proved shortest. */
  optimal: boolean;
}

/** What counts as one move: one tile's slide, or a push of any run of tiles. */
export type Metric = "single" | "multi";

export interface SolveOptions {
  /**
   * "single" unless given. With "multi", `length`, `lowerBound` and `optimal` count
   * pushes, and `moves` still lists single tiles. It needs a board with one hole.
   */
  metric?: Metric | undefined;
  /** Whose directions `notation` gives: the tile's unless given. */
  by?: By | undefined;
  /** 5000 unless given; `Infinity` waits for a proof. */
  timeLimitMs?: number | undefined;
  /** "rows" unless given. */
  goal?: GoalInput | undefined;
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** Solves a board in a worker, or rejects with an `UnsolvableError`. */
export declare function solve(
  board: BoardInput,
  options?: SolveOptions,
): Promise<Solution>;

export interface GenerateOptions {
  /** Each side is a goal board's, or else the other side, or else 3. */
  rows?: number | undefined;
  columns?: number | undefined;
  holes?: number | undefined;
  /** "rows" unless given. */
  goal?: GoalInput | undefined;
  /** The exact length of each board's shortest solution. */
  length?: number | undefined;
  /** 1 unless given. */
  count?: number | undefined;
  /** A whole number, which gives the same boards on every machine. */
  seed?: number | undefined;
  signal?: AbortSignal | undefined;
}

/** Makes different puzzles, or rejects with a `RangeError` that says why not. */
export declare function generate(options?: GenerateOptions): Promise<Puzzle[]>;

export interface CheckOptions {
  /** "rows" unless given. */
  goal?: GoalInput | undefined;
  /** Unless given, the tile's directions are tried, then the hole's. */
  by?: By | undefined;
  /** For the proof of `shortest`; 5000 unless given. */
  timeLimitMs?: number | undefined;
  signal?: AbortSignal | undefined;
}

export interface Verdict {
  solved: boolean;
  /** The moves that were given, legal or not. */
  length: number;
  /** `null` unless proved. */
  shortest: number | null;
  /** How the directions were read. */
  by: By;
  /** The first bad move, or where the moves end; `null` if they solve it. */
  problem: string | null;
}

/** Marks an answer. Only a bad or unsolvable board makes it reject. */
export declare function checkSolution(
  board: BoardInput,
  moves: MovesInput,
  options?: CheckOptions,
): Promise<Verdict>;

export type Algorithm =
  "bfs" | "dfs" | "ids" | "bidirectional" | "greedy" | "astar" | "idastar";

export type HeuristicName =
  "misplaced" | "manhattan" | "linear-conflict" | "pattern-database";

/** Estimates the moves that a board still needs. */
export type HeuristicFunction = (rows: number[][]) => number;

export interface SearchOptions {
  /** "astar" unless given. */
  algorithm?: Algorithm | undefined;
  /** "manhattan" unless given. Only "greedy", "astar" and "idastar" use it. */
  heuristic?: HeuristicName | HeuristicFunction | undefined;
  /** Multiplies the heuristic; 1 unless given. */
  weight?: number | undefined;
  /** The most nodes to generate; 5,000,000 unless given. */
  maxNodes?: number | undefined;
  /** "rows" unless given. */
  goal?: GoalInput | undefined;
  signal?: AbortSignal | undefined;
}

export interface SearchResult {
  /** False if the search stopped at its limit. */
  solved: boolean;
  moves: Move[];
  /** `null` unless solved. */
  length: number | null;
  notation: string;
  /** Whether the algorithm and a built-in heuristic guarantee the shortest. */
  optimal: boolean;
  /** The nodes whose children were generated. */
  expanded: number;
  /** Those children, repeats included. */
  generated: number;
  /** The most nodes that waited at once. */
  maxFrontier: number;
  /** The effective branching factor; `null` without a move. */
  branchingFactor: number | null;
}

/** One node's expansion. */
export interface SearchStep {
  board: string;
  g: number;
  /** Times the weight; 0 if the algorithm uses no heuristic. */
  h: number;
  /** The nodes that wait afterwards. */
  frontier: number;
}

export declare const search: {
  /** Runs an algorithm as the textbooks give it, and counts its work. */
  (board: BoardInput, options?: SearchOptions): Promise<SearchResult>;
  /** Iterates the same search, one expansion at a time. */
  steps(
    board: BoardInput,
    options?: SearchOptions,
  ): Generator<SearchStep, SearchResult>;
};

export interface CheckHeuristicOptions {
  /** "rows" unless given. */
  goal?: GoalInput | undefined;
  signal?: AbortSignal | undefined;
}

export interface HeuristicVerdict {
  admissible: boolean;
  consistent: boolean;
  /** The nearest board that it overestimates, or else that a move drops from. */
  counterexample: { board: string; estimate: number; shortest: number } | null;
}

/** Tries a heuristic on all 181,440 solvable 3x3 boards. */
export declare function checkHeuristic(
  heuristic: HeuristicFunction,
  options?: CheckHeuristicOptions,
): Promise<HeuristicVerdict>;
