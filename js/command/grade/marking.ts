// Runs one submission on each board, and gives each run its verdict.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Best, Task } from "../../classroom/marker.ts";
import { judge, withShortest } from "../../library/check.ts";
import type { By, Puzzle } from "../../library/rearrange.d.ts";
import { type Ending, Family } from "../program.ts";

/** Enough for a depth-first search's path of 100,000 moves, in words. */
const MOST_OUTPUT_BYTES = 2_000_000;

export const VERDICTS = [
  "shortest",
  "longer",
  "wrong",
  "timeout",
  "crashed",
] as const;

/** A board with its best known solution, or with none if it is unsolvable. */
export interface Case extends Task {
  best: Best | undefined;
}

export interface Mark {
  board: string;
  verdict: (typeof VERDICTS)[number];
  length: number | null;
  shortest: number | null;
  problem: string | null;
}

export interface Report {
  submission: string;
  /** Each with the start of what was printed, and the end of standard error. */
  marks: (Mark & Pick<Ending, "stdout" | "stderr">)[];
}

interface Settings {
  command: string[];
  by: By | undefined;
  timeLimit: number;
  /** Whether there are no other submissions. */
  isOnly: boolean;
  onRun: () => void;
}

/** Marks a folder's program. Its runs take turns, since it may write files there. */
export async function gradeSubmission(
  submission: string,
  cwd: string,
  cases: Case[],
  settings: Settings,
): Promise<Report> {
  const { timeLimit, isOnly, onRun } = settings;
  const [family, marks]: [Family, Report["marks"]] = [new Family(), []];
  const limits = { limitMs: 1000 * timeLimit, mostBytes: MOST_OUTPUT_BYTES };
  try {
    for (const task of cases) {
      const input = rowsOf(task.board);
      const ending = await withArguments(
        settings.command,
        task.board,
        (command) => family.run({ command, cwd, input, ...limits }),
      );
      const [program] = settings.command;
      // A program that is no file of the student's is the teacher's to install.
      if (ending.isMissing && (isOnly || !/[/\\]/.test(program))) {
        throw new RangeError(`There is no program "${program}" to run.`);
      }
      const shown = {
        stdout: ending.stdout.slice(0, 600),
        stderr: ending.stderr.slice(-1200),
      };
      marks.push({
        ...markRun(task, ending, settings),
        ...structuredClone(shown),
      });
      onRun();
    }
  } finally {
    family.end();
  }
  return { submission, marks };
}

/** Gives one run its verdict. */
function markRun(
  { board, goal, best }: Case,
  { stdout, stop, failure }: Ending,
  { by, timeLimit }: Settings,
): Mark {
  const shortest = best?.optimal ? best.length : null;
  const without = (verdict: Mark["verdict"], problem: string): Mark => ({
    board: `${board}`,
    verdict,
    length: null,
    shortest,
    problem,
  });
  if (stop === "timeout")
    return without("timeout", `The program was stopped after ${timeLimit} s.`);
  if (stop === "flood")
    return without("wrong", "The program was stopped for printing over 2 MB.");
  const { solved, length, ...rest } = withShortest(
    judge(board, stdout, goal, by),
    best,
  );
  // Many programs end with a status of 1 after saying that there is no solution.
  if (failure && (best || !solved))
    return without("crashed", `The program ${failure}.`);
  const verdict = !solved
    ? "wrong"
    : best && length > best.length
      ? "longer"
      : "shortest";
  const problem =
    verdict === "longer"
      ? `It takes ${length} moves, where ${best?.length} will do.`
      : rest.problem;
  return {
    board: `${board}`,
    verdict,
    length,
    shortest: rest.shortest,
    problem,
  };
}

/** Fills in `{board}` and `{file}`, and keeps that file for as long as a task runs. */
async function withArguments<T>(
  command: string[],
  board: Puzzle,
  task: (command: string[]) => Promise<T>,
): Promise<T> {
  const rows = board.rows();
  const filled = command.map((word) =>
    word.replaceAll("{board}", `${rows.flat()}`),
  );
  if (!command.some((word) => word.includes("{file}"))) return task(filled);
  const folder = mkdtempSync(join(tmpdir(), "rearrange-"));
  try {
    const [file, sides] = [
      join(folder, "board.txt"),
      new Set([rows.length, rows[0].length]),
    ];
    writeFileSync(file, `${[...sides].join(" ")}\n${rowsOf(board)}`);
    return await task(
      filled.map((word) => word.replaceAll("{file}", () => file)),
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Writes a board a row to a line. */
function rowsOf(board: Puzzle): string {
  return `${`${board}`.replaceAll("/", "\n")}\n`;
}
