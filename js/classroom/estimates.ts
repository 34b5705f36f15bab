// All 3x3 boards with their distances, and the judging of estimates for them.

import { pacer } from "../library/pace.ts";
import { readBoard, readGoal, unpackPuzzle } from "../library/puzzle.ts";
import type { GoalInput } from "../library/rearrange.d.ts";
import { listBoards } from "../library/search.ts";
import { HEURISTICS } from "../library/table.ts";
import type { Judgement } from "../library/textbook-types.ts";
import { columnsNamed, openSheetWith, type Row } from "./sheet.ts";
import type { Start } from "./text.ts";

/** A few milliseconds of boards. */
const SLICE = 2000;

export type EstimateTable = ReturnType<typeof listBoards>;

export interface Options {
  goal?: GoalInput | undefined;
  column?: string | undefined;
  signal?: AbortSignal;
}

/** Lists the boards that reach a 3x3 goal. The caller frees the table. */
export function tableFor(goal: GoalInput | undefined): EstimateTable {
  const solved = readBoard({ rows: 3, columns: 3 }, "board").get();
  return listBoards(solved.goal(readGoal(goal)));
}

/** Gives the lines `board,distance` of a table, some at a time. */
export function* linesOf(table: EstimateTable): Generator<string> {
  for (let first = 0; first < table.count(); first += SLICE) {
    yield table.lines(first, SLICE);
  }
}

/** Writes the CSV of every board's distance, in pieces. */
export function* distances(goal: GoalInput | undefined): Generator<string> {
  const table = tableFor(goal);
  try {
    yield "board,distance\n";
    yield* linesOf(table);
  } finally {
    table.free();
  }
}

/**
 * Judges a sheet with the columns `board` and `estimate`. Unless a goal is given,
 * it is the board whose `distance` is 0, or else Rows.
 */
export async function judgeSheet(
  start: Start,
  { goal, column, signal }: Options,
): Promise<Judgement & { goal: GoalInput | undefined }> {
  const sheet = openSheetWith(start, "estimate", column);
  const [distanceAt] = columnsNamed(sheet.header, "distance");
  const distanceOf = ({ cells }: Row) => readNumber(cells[distanceAt] ?? "");
  const pause = pacer(signal);
  // The rows wait for the goal, whose own row may be anywhere.
  const waiting: Row[] = [];
  let table: EstimateTable | undefined;
  const take = (table: EstimateTable, row: Row) => {
    const cell = row.cells[sheet.neededAt] ?? "";
    const [estimate, stated] = [readNumber(cell), distanceOf(row)];
    const fail = (message: string) => {
      throw new RangeError(`Line ${row.line}: ${message}`);
    };
    if (typeof row.board === "string") return fail(row.board);
    if (row.board.length !== 10) fail("The board must be 3x3.");
    if (Number.isNaN(estimate))
      fail(`The estimate ${quote(cell)} is no number.`);
    const distance = table.set(row.board, estimate);
    if (stated >= 0 && stated !== distance) {
      const name = `the goal "${goal ?? "rows"}"`;
      fail(`The distance ${stated} is not this board's to ${name}.`);
    }
  };
  try {
    for await (const batch of sheet.batches) {
      for (const row of batch.filter(({ kind }) => kind === "board")) {
        if (!goal && typeof row.board !== "string" && distanceOf(row) === 0) {
          goal = `${unpackPuzzle(row.board)}`;
        }
        if (goal || distanceAt === undefined) table ??= tableFor(goal);
        if (table) take(table, row);
        else if (waiting.push(row) > 362_880) table = tableFor(goal);
      }
      await pause();
    }
    table ??= tableFor(goal);
    for (const row of waiting) take(table, row);
    return { ...(await judge(table, signal)), goal };
  } finally {
    table?.free();
  }
}

/** Judges a table in which every board has its estimate. */
export async function judge(
  table: EstimateTable,
  signal?: AbortSignal,
): Promise<Judgement> {
  const pause = pacer(signal);
  table.check_whole();
  while (table.advance(SLICE)) await pause();
  return table.report();
}

/** Words a verdict, as one sentence for each property. */
export function describe({ verdict }: Judgement): string[] {
  const { admissible, consistent, counterexample: found } = verdict;
  const example = `It gives ${found?.estimate} for ${found?.board}`;
  const moves = `${found?.shortest} ${found?.shortest === 1 ? "move" : "moves"}`;
  return [
    admissible
      ? "Admissible: no estimate is above the true distance."
      : `Not admissible. ${example}, which needs only ${moves}.`,
    consistent
      ? "Consistent: no move lowers the estimate by more than 1."
      : admissible
        ? `Not consistent. ${example}, and one move lowers that by more than 1.`
        : "Not consistent, since it is not admissible.",
  ];
}

/** Lists the mean estimate among the built-in heuristics', lowest first. */
export function listMeans({ means }: Judgement): [string, string][] {
  const names = {
    ...HEURISTICS,
    estimate: "This heuristic",
    distance: "True distance",
  };
  return Object.entries(names)
    .sort(([a], [b]) => means[a] - means[b])
    .map(([key, name]) => [name, means[key].toFixed(2)]);
}

/** Reads a finite number, with a decimal point or comma, or else gives NaN. */
export function readNumber(text: string): number {
  const isNumber = /^\s*[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?\s*$/i.test(text);
  const number = isNumber ? Number(text.replace(",", ".")) : Number.NaN;
  return Number.isFinite(number) ? number : Number.NaN;
}

/** Quotes the start of some text. */
export function quote(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}
