// Marks a sheet of answers, row by row, for `rearrange check` and the lab.

import type * as api from "../library/rearrange.d.ts";
import { csvRow } from "./csv.ts";
import { MARKS, type Mark, markColumns } from "./mark-columns.ts";
import type { Marker } from "./marker.ts";
import {
  boardOf,
  goalOf,
  openSheetWith,
  type Row,
  type Sheet,
} from "./sheet.ts";
import type { Start } from "./text.ts";

/** Old marks are told from a teacher's own columns by so many rows. */
const SAMPLE_ROWS = 200;

export type Marks = Partial<Pick<api.Verdict, Mark>>;

export interface Options {
  goal?: api.GoalInput | undefined;
  by?: api.By | undefined;
  column?: string | undefined;
}

/** A row of the sheet. Only an answer has a board, or a board's fault. */
export interface Entry {
  row: Row;
  board?: api.Puzzle | string;
}

export interface Marked {
  row: Row;
  marks?: Marks;
  /** Whether the row's board or goal is bad, which is the sheet's fault. */
  isBad?: boolean;
  /** Whether the row was marked toward a goal that nobody had named. */
  isGoalAssumed?: boolean;
}

export class AnswerSheet {
  readonly sheet: Sheet & { neededAt: number };
  /** What to write first. Excel needs its byte-order mark back. */
  readonly preamble: string;
  readonly #options: Options;
  #columns: number[] = [];

  /** Finds the columns, or throws why not. */
  constructor(start: Start, options: Options) {
    this.sheet = openSheetWith(start, "moves", options.column);
    this.preamble = start.head.startsWith("\ufeff") ? "\ufeff" : "";
    this.#options = options;
  }

  /** Lists every row. The first are held back until the marks' columns are known. */
  async *entries(): AsyncGenerator<Entry> {
    const held: Row[] = [];
    const release = () => {
      if (this.#columns.length === 0) {
        const answers = held.filter(({ kind }) => kind === "board");
        const sample = answers.map(({ cells }) => cells);
        this.#columns = markColumns(this.sheet.header, sample);
      }
      return held.splice(0).map((row) => this.#entryOf(row));
    };
    for await (const batch of this.sheet.batches) {
      for (const row of batch) held.push(row);
      if (this.#columns.length > 0 || held.length > SAMPLE_ROWS)
        yield* release();
    }
    yield* release();
  }

  /** Marks a row, if it is an answer. */
  async mark(marker: Marker, { row, board }: Entry): Promise<Marked> {
    const fail = (problem: string) => ({
      row,
      marks: { solved: false, problem },
      isBad: true,
    });
    if (board === undefined) return { row };
    if (typeof board === "string") return fail(board);
    const { goal = goalOf(this.sheet, row), by } = this.#options;
    const answer = row.cells[this.sheet.neededAt] ?? "";
    try {
      const marks = await marker.mark({ board, goal }, answer, by);
      return { row, marks, isGoalAssumed: goal === undefined };
    } catch (error) {
      return fail((error as Error).message);
    }
  }

  /** Writes a row back as CSV, with its marks. */
  write({ row, marks }: Marked): string {
    const { delimiter, header } = this.sheet;
    // Excel's hint of the separator must stand alone.
    if (row.line === 1 && row.cells[0] === "sep=") return `sep=${delimiter}\n`;
    const width = Math.max(header.length, ...this.#columns.map((at) => at + 1));
    const cells = [...row.cells];
    while (cells.length < width) cells.push("");
    if (row.kind === "header" || row.kind === "board") {
      for (const [step, at] of this.#columns.entries()) {
        const mark = MARKS[step];
        cells[at] = row.kind === "header" ? mark : `${marks?.[mark] ?? ""}`;
      }
    }
    return csvRow(cells, delimiter);
  }

  /** Gives a row its board. One with neither a board nor moves is no answer. */
  #entryOf(row: Row): Entry {
    const { boardColumns, neededAt } = this.sheet;
    const isAnswer =
      row.kind === "board" &&
      [...boardColumns, neededAt].some((at) => row.cells[at]?.trim());
    return isAnswer ? { row, board: boardOf(row) } : { row };
  }
}
