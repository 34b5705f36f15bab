// Reads a table of boards as its text arrives, for the command and the lab alike.

import { unpackPuzzle } from "../library/puzzle.ts";
import type { Puzzle } from "../library/rearrange.d.ts";
import { Table } from "../library/wasm/puzzle.ts";
import type { Start } from "./text.ts";

export interface Row {
  line: number;
  cells: string[];
  /** A filler is empty, or a comment, or stands above the header. */
  kind: "filler" | "header" | "title" | "board" | "goal";
  /** The packed board, or why there is none. */
  board: Uint16Array | string;
}

export interface Sheet {
  delimiter: string;
  /** Each column's name, which is empty if the table has no header. */
  header: string[];
  boardColumns: number[];
  goalAt: number | undefined;
  neededAt: number | undefined;
  /** Every row, in batches. They can be read once. */
  batches: AsyncGenerator<Row[]>;
}

export interface Request {
  /** The name of a column that the table must have. */
  needed?: string;
  /** The user's choice of the board's column. */
  column?: string | undefined;
}

/** Finds a table's columns, or nothing if the text is plain board text. */
export function openSheet(
  { head, isWhole, text }: Start,
  { needed, column }: Request,
): Sheet | undefined {
  const table = Table.open(head, isWhole, needed, column);
  return (
    table && {
      delimiter: table.delimiter(),
      header: table.header(),
      boardColumns: [...table.board_columns()],
      goalAt: table.goal_column(),
      neededAt: table.needed_column(),
      batches: batchesOf(table, text),
    }
  );
}

/** Does the same for a table that must have some column. */
export function openSheetWith(
  start: Start,
  needed: string,
  column?: string,
): Sheet & { neededAt: number } {
  const sheet = openSheet(start, { needed, column });
  if (sheet?.neededAt !== undefined)
    return { ...sheet, neededAt: sheet.neededAt };
  throw new RangeError(`It needs a column "${needed}".`);
}

/** Gives a row's board, or its fault. */
export function boardOf({ board }: Pick<Row, "board">): Puzzle | string {
  return typeof board === "string" ? board : unpackPuzzle(board);
}

/** Gives the goal that a row has in the table's goal column, if any. */
export function goalOf({ goalAt }: Sheet, { cells }: Row): string | undefined {
  return (goalAt !== undefined && cells[goalAt]?.trim()) || undefined;
}

/** Lists where a header has a name, in either case. */
export function columnsNamed(header: string[], name: string): number[] {
  const isIt = (cell: string) => cell.trim().toLowerCase() === name;
  return header.flatMap((cell, at) => (isIt(cell) ? [at] : []));
}

/** Feeds a table its text, and gives the rows that each piece completes. */
async function* batchesOf(
  table: Table,
  text: AsyncIterable<string>,
): AsyncGenerator<Row[]> {
  const ready = () => {
    const rows: Row[] = [];
    for (let row = table.take(); row; row = table.take()) {
      const [line, cells, kind, board] = row;
      rows.push({ line, cells, kind, board });
    }
    return rows;
  };
  try {
    for await (const piece of text) {
      table.push(piece);
      yield ready();
    }
    table.push(undefined);
    yield ready();
  } finally {
    table.free();
  }
}
