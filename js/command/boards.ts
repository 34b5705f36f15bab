// Lists the boards of a text, whether that is a table or plain board text.

import { boardOf, goalOf, openSheet, type Sheet } from "../classroom/sheet.ts";
import type { Start } from "../classroom/text.ts";
import type { Puzzle } from "../library/rearrange.d.ts";
import { Reader } from "../library/wasm/puzzle.ts";

/** A board of the input, or why its text is none. */
export interface Entry {
  line: number;
  board: Puzzle | string;
  /** Whether its label makes it the goal. */
  isGoal: boolean;
  /** What a table's goal column says for it. */
  goal?: string | undefined;
  /** Its row's cells in a table's other columns. */
  others?: string[];
}

export interface Boards {
  /** The names of a table's other columns. */
  otherNames: string[];
  /** They can be read once. */
  entries: AsyncGenerator<Entry>;
}

/** Starts on a text. `onTitle` gets each row of a table that is only words. */
export function openBoards(
  start: Start,
  column: string | undefined,
  onTitle?: (line: number) => void,
): Boards {
  const sheet = openSheet(start, { column });
  if (!sheet) return { otherNames: [], entries: plainEntries(start.text) };
  const others = [...sheet.header.keys()].filter(
    (at) => !sheet.boardColumns.includes(at),
  );
  return {
    otherNames: others.map(
      (at) => sheet.header[at].trim() || `column ${at + 1}`,
    ),
    entries: rowEntries(sheet, others, onTitle),
  };
}

/** Lists the boards of a table. */
async function* rowEntries(
  sheet: Sheet,
  others: number[],
  onTitle?: (line: number) => void,
): AsyncGenerator<Entry> {
  for await (const batch of sheet.batches) {
    for (const row of batch) {
      if (row.kind === "title") onTitle?.(row.line);
      if (row.kind !== "board" && row.kind !== "goal") continue;
      yield {
        line: row.line,
        board: boardOf(row),
        isGoal: row.kind === "goal",
        goal: goalOf(sheet, row),
        others: others.map((at) => row.cells[at] ?? ""),
      };
    }
  }
}

/** Lists the boards of plain text as they arrive. */
async function* plainEntries(
  text: AsyncIterable<string>,
): AsyncGenerator<Entry> {
  const reader = new Reader();
  /** Lists the boards whose end is known. */
  function* ready(): Generator<Entry> {
    for (let found = reader.take(); found; found = reader.take()) {
      const [line, board, isGoal] = found;
      yield { line, board: boardOf({ board }), isGoal };
    }
  }
  try {
    for await (const piece of text) {
      reader.push(piece);
      yield* ready();
    }
    reader.push(undefined);
    yield* ready();
  } finally {
    reader.free();
  }
}
