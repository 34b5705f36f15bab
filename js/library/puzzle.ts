import { Pooled } from "./pool.ts";
import type * as api from "./rearrange.d.ts";
import { Tiles } from "./wasm.ts";

type PooledTiles = Pooled<Tiles, Uint16Array>;

class Puzzle implements api.Puzzle {
  readonly #tiles: PooledTiles;

  /** Reads a board. */
  constructor(board: unknown) {
    this.#tiles = readBoard(board, "board");
  }

  /** Makes a new array of rows. */
  rows(): number[][] {
    return this.#tiles.get().rows();
  }

  /** Writes clean board text. */
  toString(): string {
    return this.#tiles.get().text();
  }

  /** Says whether the board is a goal. */
  isSolved(goal?: api.GoalInput): boolean {
    const target = readGoalIfAny(goal);
    return this.#tiles.get().is_solved(target);
  }

  /** Says whether moves lead to a goal. */
  isSolvable(goal?: api.GoalInput): boolean {
    const target = readGoalIfAny(goal);
    return this.#tiles.get().is_solvable(target);
  }

  /** Slides one tile. */
  move(tile: number, direction?: api.Direction): boolean {
    return this.#tiles.get().slide(tile, direction);
  }

  /** Plays all of some notation, or none. */
  apply(notation: string): this {
    this.#tiles.get().apply(notation);
    return this;
  }

  /** Makes random moves. */
  shuffle(steps: number): api.Move[] {
    return unpack(this.#tiles.get().shuffle(steps));
  }

  /** Becomes a random solvable board. */
  scramble(): this {
    this.#tiles.get().scramble();
    return this;
  }

  /** Shows the board in Node's console. */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `Puzzle(${this})`;
  }
}

/** Makes a puzzle. */
export function makePuzzle(board: api.BoardInput): api.Puzzle {
  return new Puzzle(board);
}

/** Reads a board in any of its forms, from the argument of a name. */
export function readBoard(board: unknown, name: string): PooledTiles {
  return new Pooled(readTiles(board, name), Tiles.unpack);
}

/** Readies a goal for Rust, which tells a name from board text. */
export function readGoal(goal: unknown): string | Uint16Array | undefined {
  if (goal === undefined || typeof goal === "string") return goal;
  return readBoard(goal, "goal").get().pack();
}

/** The same, but passes over what a callback may get, such as an event. */
function readGoalIfAny(goal: unknown): string | Uint16Array | undefined {
  const isGoal =
    typeof goal === "string" || Array.isArray(goal) || hasSize(goal);
  return isGoal ? readGoal(goal) : undefined;
}

/** Hands a board to the reader for its form. */
function readTiles(board: unknown, name: string): Tiles {
  if (typeof board === "string" || board instanceof Puzzle) {
    return Tiles.from_text(`${board}`);
  }
  if (Array.isArray(board)) return Tiles.from_rows(board);
  if (hasSize(board)) {
    const { rows, columns, holes = 1 } = board;
    return Tiles.solved(rows, columns, holes);
  }
  throw new TypeError(
    `${name} must be board text, an array of rows, a puzzle or { rows, columns }`,
  );
}

/** Says whether a value has rows or columns, as a size and a puzzle do. */
function hasSize(value: unknown): value is Record<string, unknown> {
  return (
    typeof value === "object" &&
    value !== null &&
    ("rows" in value || "columns" in value)
  );
}

/** Makes move objects of the numbers that Rust packs them into. */
export function unpack(codes: Uint16Array): api.Move[] {
  return Array.from(codes, (code) => ({
    tile: code >> 2,
    direction: "UDLR"[code & 3] as api.Direction,
  }));
}
