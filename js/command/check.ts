// `rearrange check`.

import { checkOn } from "../library/check.ts";
import { makePuzzle } from "../library/puzzle.ts";
import type { By, Puzzle } from "../library/rearrange.d.ts";
import { csvRow } from "./csv.ts";
import { nameOf } from "./input.ts";
import { complain, print, withProgress } from "./output.ts";
import { columnsNamed, readSheet } from "./sheet.ts";
import { type WorkerOptions, Workers } from "./workers.ts";

const MARKS = ["solved", "length", "shortest", "problem"] as const;

interface Options extends WorkerOptions {
  goal?: string;
  by?: By;
}

interface Answer {
  line: number;
  cells: string[];
  board: Puzzle | string;
}

type Marks = Partial<Record<(typeof MARKS)[number], unknown>>;

/** Writes a sheet back with each answer's marks. */
export async function check(file: string, options: Options): Promise<void> {
  const { delimiter, hasMark, header, rows } = await readSheet(file);
  const [boardAt, movesAt] = ["board", "moves"].map((name) => {
    const [at, second] = columnsNamed(header, name);
    if (at !== undefined && second === undefined) return at;
    throw new RangeError(`${nameOf(file)} needs just one column "${name}".`);
  });
  const [goalAt] = columnsNamed(header, "goal");
  // A sheet that was marked before gets new marks in place of the old.
  const wasMarked = `${header.slice(-MARKS.length)}` === `${MARKS}`;
  const kept = header.slice(0, wasMarked ? -MARKS.length : undefined);
  const workers = new Workers(options);

  /** Lists the rows, each with its board or its fault. */
  function* answers(): Generator<Answer> {
    for (const { line, cells } of rows) {
      const [own, extra] = [
        cells.slice(0, header.length),
        cells.slice(header.length),
      ];
      const isRagged = extra.some((cell) => cell.trim());
      if (isRagged) own.push([own.pop(), ...extra].join(delimiter));
      // Moves in the last column may have separators of their own.
      const board =
        isRagged && movesAt < header.length - 1
          ? `The row has more cells than the header: put quotes round any cell with "${delimiter}" in it.`
          : readBoard(own[boardAt] ?? "");
      yield { line, cells: own, board };
    }
  }

  const mark = async ({ line, cells, board }: Answer) => {
    const fail = (problem: string): Marks => {
      complain(`${nameOf(file)}:${line}: ${problem}`);
      return { solved: false, problem };
    };
    const { goal = cells[goalAt]?.trim() || undefined, by } = options;
    const marks: Marks =
      typeof board === "string"
        ? fail(board)
        : await checkOn(workers.client, board, cells[movesAt] ?? "", {
            goal,
            by,
            timeLimitMs: workers.limitMs(board),
          }).catch((error: Error) => fail(error.message));
    const own = kept.map((_, at) => cells[at] ?? "");
    return [...own, ...MARKS.map((name) => `${marks[name] ?? ""}`)];
  };

  await print(
    (hasMark ? "\ufeff" : "") + csvRow([...kept, ...MARKS], delimiter),
  );
  await withProgress("answers", (show) => {
    let done = 0;
    return workers.inOrder(answers(), mark, (cells) => {
      show(++done, rows.length);
      return print(csvRow(cells, delimiter));
    });
  });
}

/** Reads a cell's board, or says why it is none. */
function readBoard(text: string): Puzzle | string {
  try {
    return makePuzzle(text);
  } catch (error) {
    return (error as Error).message;
  }
}
