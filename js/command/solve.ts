// `rearrange solve`.

import type {
  By,
  Metric,
  Puzzle,
  SearchOptions,
} from "../library/rearrange.d.ts";
import { solveOn } from "../library/solve.ts";
import { type Format, makeFormat, type Outcome } from "./formats.ts";
import { unreadable } from "./input.ts";
import { complain, print, USAGE, withProgress } from "./output.ts";
import {
  type Options as FileOptions,
  openFile,
  openText,
  type Problem,
  type Source,
} from "./problems.ts";
import { searchOne } from "./textbook.ts";
import { keepMemoryFlat, type WorkerOptions, Workers } from "./workers.ts";

interface Options
  extends WorkerOptions,
    FileOptions,
    Pick<SearchOptions, "algorithm" | "heuristic" | "weight" | "maxNodes"> {
  board?: string[];
  by?: By;
  metric?: Metric;
  format: Format;
}

/** Solves each board, and reports those that it cannot. */
export async function solve(files: string[], options: Options): Promise<void> {
  keepMemoryFlat();
  const { algorithm, heuristic, weight, maxNodes, timeLimit, by } = options;
  const textbook = { algorithm, heuristic, weight, maxNodes };
  const isTextbook = Object.values(textbook).some(
    (value) => value !== undefined,
  );
  const { metric } = options;
  if (isTextbook && metric === "multi")
    throw new RangeError(
      "The textbook searches count single tiles: leave --metric out.",
    );
  // Textbook searches run on this thread, so they take turns.
  const workers = new Workers(isTextbook ? { jobs: 1, timeLimit: 0 } : options);
  const solveOne = (board: Puzzle, goal: string | undefined) => {
    if (isTextbook)
      return searchOne(board, { ...textbook, goal }, timeLimit, by);
    const timeLimitMs = workers.limitMs(board);
    return solveOn(workers.client, board, { goal, metric, timeLimitMs, by });
  };
  const attempt = async ({
    place,
    board,
    ...given
  }: Problem): Promise<Outcome> => {
    if (typeof board === "string")
      return { ...given, error: `${place}: ${board}` };
    try {
      return { ...given, board, solution: await solveOne(board, given.goal) };
    } catch (error) {
      const { name, message } = error as Error;
      const isUnsolvable = name === "UnsolvableError";
      return { ...given, board, error: `${place}: ${message}`, isUnsolvable };
    }
  };
  const sources = await openAll(files, options);
  const format = makeFormat(options.format, isTextbook, sources);
  const total = sources.reduce((sum, { count = -Infinity }) => sum + count, 0);
  const work = async (show: (done: number, total: number) => void) => {
    let done = 0;
    const take = async (outcome: Outcome, source: Source) => {
      if ("error" in outcome) complain(outcome.error);
      await print(format.write(outcome, source));
      show(++done, Math.max(0, total));
    };
    await workers.inOrder(
      problemsOf(sources),
      async ({ source, ...problem }) =>
        [await attempt(problem), source] as const,
      (result) => take(...result),
    );
  };
  if (sources.length > 0) await print(format.heading);
  await withProgress(
    "boards",
    work,
    !(files.includes("-") && process.stdin.isTTY),
  );
}

/** Surveys `--board` and the files, and reports those that cannot be read. */
async function openAll(files: string[], options: Options): Promise<Source[]> {
  const sources: Source[] = [];
  if (options.board) {
    const text = options.board.join("\n\n");
    sources.push(await openText("--board", text, options));
  }
  for (const file of files) {
    try {
      sources.push(await openFile(file, options));
    } catch (error) {
      complain(unreadable(file, error), USAGE);
    }
  }
  return sources;
}

/** Lists the problems of all the sources. */
async function* problemsOf(
  sources: Source[],
): AsyncGenerator<Problem & { source: Source }> {
  for (const source of sources) {
    try {
      for await (const problem of source.problems) yield { ...problem, source };
    } catch (error) {
      complain(unreadable(source.name, error), USAGE);
    }
  }
}
