import type * as api from "./rearrange.d.ts";
import { Tiles } from "./wasm.ts";

/** Board text past its limit is refused, so no more than this need cross. */
const ENOUGH_TEXT = 2_000_002;

class Puzzle implements api.Puzzle {
  readonly #tiles: Tiles;

  /** Reads a board. */
  constructor(board: unknown) {
    this.#tiles = readBoard(board, "board");
  }

  /** Makes a new array of rows. */
  rows(): number[][] {
    return this.#tiles.rows();
  }

  /** Writes clean board text. */
  toString(): string {
    return this.#tiles.text();
  }

  /** Says whether the board is solved. */
  isSolved(): boolean {
    return this.#tiles.is_solved();
  }

  /** Says whether the board can be solved. */
  isSolvable(): boolean {
    return this.#tiles.is_solvable();
  }

  /** Slides one tile. */
  move(tile: number, direction?: api.Direction): boolean {
    return this.#tiles.slide(tile, direction);
  }

  /** Plays all of some notation, or none. */
  apply(notation: string): this {
    this.#tiles.apply(notation);
    return this;
  }

  /** Makes random moves. */
  shuffle(steps: number): api.Move[] {
    return unpack(this.#tiles.shuffle(steps));
  }

  /** Becomes a random solvable board. */
  scramble(): this {
    this.#tiles.scramble();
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
export function readBoard(board: unknown, name: string): Tiles {
  if (typeof board === "string" || board instanceof Puzzle) {
    return Tiles.from_text(`${board}`.slice(0, ENOUGH_TEXT));
  }
  if (Array.isArray(board)) return Tiles.from_rows(board);
  if (
    typeof board === "object" &&
    board !== null &&
    ("rows" in board || "columns" in board)
  ) {
    const { rows, columns, holes = 1 } = board as Record<string, unknown>;
    return Tiles.solved(rows, columns, holes);
  }
  throw new TypeError(
    `${name} must be board text, an array of rows, a puzzle or { rows, columns }`,
  );
}

/** Makes move objects of the numbers that Rust packs them into. */
export function unpack(codes: Uint16Array): api.Move[] {
  return Array.from(codes, (code) => ({
    tile: code >> 2,
    direction: "UDLR"[code & 3] as api.Direction,
  }));
}
