import { readKnown } from "./checks.ts";
import { Pool, Pooled } from "./pool.ts";
import type * as api from "./rearrange.d.ts";
import {
  read_boards,
  read_pair,
  reserve_for_puzzles,
  Tiles,
} from "./wasm/puzzle.ts";

const MOST_MOVES = 1_000_000;
const SIZE = ["rows", "columns", "holes"] as const;

const pool = new Pool(reserve_for_puzzles);

type PooledTiles = Pooled<Tiles, Uint16Array>;

/** A board from Rust, as no caller can make one. */
class Packed {
  readonly codes: Uint16Array;

  /** Takes the columns, then the cells. */
  constructor(codes: Uint16Array) {
    this.codes = codes;
  }
}

class Puzzle implements api.Puzzle {
  readonly #tiles: PooledTiles;

  /** Reads a board. */
  constructor(board: unknown) {
    this.#tiles = readBoard(board, "board");
  }

  /** Packs a value, if it is a puzzle. */
  static pack(value: object): Uint16Array | undefined {
    return #tiles in value ? value.#tiles.get().pack() : undefined;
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

  /** Lists the legal moves. */
  moves(): api.Move[] {
    return unpack(this.#tiles.get().moves());
  }

  /** Plays all of some moves, or none. As a callback, it ignores an index. */
  apply(moves: api.MovesInput, options?: api.ApplyOptions): this {
    const notation = readMoves(moves);
    const { by } = readKnown(typeof options === "number" ? {} : options, [
      "by",
    ]);
    this.#tiles.get().apply(notation, by);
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

  /** Gives `JSON.stringify` the rows. */
  toJSON(): number[][] {
    return this.rows();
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

/** Reads every board of a text. */
export function readBoards(text: string): api.Puzzle[] {
  if (typeof text !== "string") throw new TypeError("text must be a string");
  return read_boards(text).map(unpackPuzzle);
}

/** Reads one board, or a start and then its goal. */
export function readPair(text: string): api.Puzzle[] {
  return read_pair(text).map(unpackPuzzle);
}

/** Makes a puzzle of a packed board. */
export function unpackPuzzle(codes: Uint16Array): api.Puzzle {
  return new Puzzle(new Packed(codes));
}

/** Writes moves in any of their forms as notation. */
export function readMoves(moves: unknown): string {
  if (typeof moves === "string") return moves;
  if (!Array.isArray(moves)) {
    throw new TypeError("notation must be a string, or an array of moves");
  }
  if (moves.length > MOST_MOVES) {
    throw new RangeError("notation must have at most 1,000,000 moves");
  }
  const term = (move: Partial<api.Move> | string | number | null) =>
    typeof move === "object" && (move?.tile ?? move?.direction) !== undefined
      ? `${move?.tile ?? ""}${move?.direction ?? ""}`
      : String(move);
  return Array.from(moves, term).join(" ");
}

/** Reads a board in any of its forms, from the argument of a name. */
export function readBoard(board: unknown, name: string): PooledTiles {
  return new Pooled(pool, readTiles(board, name), Tiles.unpack);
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
  if (typeof board === "string") return Tiles.from_text(board);
  const copy = board instanceof Puzzle && Puzzle.pack(board);
  if (copy) return Tiles.unpack(copy);
  if (board instanceof Packed) return Tiles.unpack(board.codes);
  if (Array.isArray(board)) return Tiles.from_rows(board);
  if (hasSize(board)) {
    const { rows, columns, holes = 1 } = readKnown(board, SIZE);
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
