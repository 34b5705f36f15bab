// Reads a spreadsheet's CSV of answers, however it was saved.

import { parse } from "csv-parse/sync";
import { nameOf, textOf, unreadable } from "./input.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const MOST_CHARACTERS = 50_000_000;
/** The header may follow so many rows of titles. */
const MOST_TITLE_ROWS = 100;

export interface Sheet {
  delimiter: string;
  /** Whether it began with a byte-order mark, which Excel needs back. */
  hasMark: boolean;
  header: string[];
  /** Without those that are empty. */
  rows: { line: number; cells: string[] }[];
}

/** Reads the rows under the columns `board` and `moves`, or throws why not. */
export async function readSheet(file: string): Promise<Sheet> {
  const whole = await readText(file);
  const hasMark = whole.startsWith("\ufeff");
  const text = whole.slice(Number(hasMark)).replace(/\r\n?/g, "\n");
  const titles = text.split("\n", MOST_TITLE_ROWS);
  for (const [skipped, line] of titles.entries()) {
    const delimiter = DELIMITERS.find((one) => isHeader(line, one));
    if (!delimiter) continue;
    const start =
      titles.slice(0, skipped).join("\n").length + Math.sign(skipped);
    try {
      // Blank lines stand in for the titles, to keep the line numbers.
      const body = "\n".repeat(skipped) + text.slice(start);
      const [{ cells: header }, ...rows] = readRows(body, delimiter);
      return { delimiter, hasMark, header, rows };
    } catch (error) {
      throw new RangeError(`${nameOf(file)}: ${(error as Error).message}`);
    }
  }
  throw new RangeError(
    `${nameOf(file)} needs a header row with the columns "board" and "moves".`,
  );
}

/** Lists where a header has a name, in either case. */
export function columnsNamed(header: string[], name: string): number[] {
  const isIt = (cell: string) => cell.trim().toLowerCase() === name;
  return header.flatMap((cell, at) => (isIt(cell) ? [at] : []));
}

/** Reads a whole file. Its cells are written back, so no byte may be guessed. */
async function readText(file: string): Promise<string> {
  let text = "";
  try {
    for await (const piece of textOf(file, { fatal: true, ignoreBOM: true })) {
      text += piece;
      if (text.length > MOST_CHARACTERS) break;
    }
  } catch (error) {
    throw new RangeError(
      error instanceof TypeError
        ? `${nameOf(file)} is not UTF-8 text: save it as "CSV UTF-8".`
        : unreadable(file, error),
    );
  }
  if (text.length <= MOST_CHARACTERS) return text;
  throw new RangeError(`${nameOf(file)} has over 50 million characters.`);
}

/** Says whether a line names both columns. */
function isHeader(line: string, delimiter: string): boolean {
  const cells = line.replaceAll('"', "").split(delimiter);
  return ["board", "moves"].every(
    (name) => columnsNamed(cells, name).length > 0,
  );
}

/** Parses the rows that have anything in them, each with its first line. */
function readRows(text: string, delimiter: string): Sheet["rows"] {
  const rows: Sheet["rows"] = [];
  let read = 0;
  try {
    parse(text, {
      delimiter,
      ltrim: delimiter !== "\t",
      relax_column_count: true,
      relax_quotes: true,
      on_record: (cells: string[], { lines }) => {
        read = lines;
        const line = lines - cells.join("").split("\n").length + 1;
        if (cells.some((cell) => cell.trim())) rows.push({ line, cells });
        return null;
      },
    });
  } catch {
    const line = read + 1;
    throw new Error(
      `line ${line} opens a quote that is never closed: close it, or remove it.`,
    );
  }
  return rows;
}
