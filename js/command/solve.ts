// `rearrange solve`.

import { stat } from "node:fs/promises";
import { setFlagsFromString } from "node:v8";
import type {
  By,
  GoalInput,
  Puzzle,
  SearchOptions,
} from "../library/rearrange.d.ts";
import { solveOn } from "../library/solve.ts";
import { type Format, makeFormat, type Outcome } from "./formats.ts";
import {
  type Entry,
  entries,
  nameOf,
  type Text,
  textOf,
  unreadable,
} from "./input.ts";
import { complain, print, USAGE, withProgress } from "./output.ts";
import { searchOne } from "./textbook.ts";
import { type WorkerOptions, Workers } from "./workers.ts";

interface Options
  extends WorkerOptions,
    Pick<SearchOptions, "algorithm" | "heuristic" | "weight" | "maxNodes"> {
  board?: string[];
  goal?: string;
  by?: By;
  format: Format;
}

type EntryWithGoal = Entry & { goal?: GoalInput | undefined };

/** Solves each board, and reports those that it cannot. */
export async function solve(files: string[], options: Options): Promise<void> {
  // Left alone, V8 lets garbage pile up the longer a run lasts.
  setFlagsFromString("--optimize-for-size");
  const { algorithm, heuristic, weight, maxNodes, timeLimit, by } = options;
  const textbook = { algorithm, heuristic, weight, maxNodes };
  const isTextbook = Object.values(textbook).some(
    (value) => value !== undefined,
  );
  // Textbook searches run on this thread, so they take turns.
  const workers = new Workers(isTextbook ? { jobs: 1, timeLimit: 0 } : options);
  const format = await makeFormat(options.format, isTextbook);
  const solveOne = (board: Puzzle, goal: EntryWithGoal["goal"]) => {
    if (isTextbook)
      return searchOne(board, { ...textbook, goal }, timeLimit, by);
    const timeLimitMs = workers.limitMs(board);
    return solveOn(workers.client, board, { goal, timeLimitMs }, by);
  };
  const attempt = async ({
    place,
    board,
    goal,
  }: EntryWithGoal): Promise<Outcome> => {
    if (typeof board === "string") return { error: `${place}: ${board}` };
    try {
      return { board, solution: await solveOne(board, goal) };
    } catch (error) {
      const { name, message } = error as Error;
      const isUnsolvable = name === "UnsolvableError";
      return { board, error: `${place}: ${message}`, isUnsolvable };
    }
  };
  await print(format.heading);
  const isTyped = files.includes("-") && process.stdin.isTTY;
  const work = (show: (done: number, total: number) => void) => {
    let [done, total] = [0, 0];
    if (process.stderr.isTTY) {
      void countBoards(files).then((count) => {
        total = count - (options.goal === "last" ? files.length : 0);
      });
    }
    return workers.inOrder(
      allProblems(files, options),
      attempt,
      async (outcome) => {
        if ("error" in outcome) complain(outcome.error);
        await print(format.write(outcome));
        show(++done, done > total ? 0 : total);
      },
    );
  };
  await withProgress("boards", work, !isTyped);
}

/** Counts the files' boards, unless one of them can be read only once. */
async function countBoards(files: string[]): Promise<number> {
  let count = 0;
  try {
    for (const file of files) {
      if (file === "-" || !(await stat(file)).isFile()) return 0;
      for await (const _ of entries(file, textOf(file))) count++;
    }
  } catch {
    // The pass that solves reports the file.
  }
  return count;
}

/** Lists the problems of `--board` and of the files. */
async function* allProblems(
  files: string[],
  { board = [], goal }: Options,
): AsyncGenerator<EntryWithGoal> {
  if (board.length > 0) {
    yield* problems("--board", () => [board.join("\n\n")], goal);
  }
  for (const file of files) {
    try {
      let open = (): Text => textOf(file);
      // The last board takes a pass of its own, and a pipe can be read only once.
      if (goal === "last" && (file === "-" || !(await stat(file)).isFile())) {
        const pieces: string[] = [];
        for await (const piece of open()) pieces.push(piece);
        open = () => pieces;
      }
      yield* problems(nameOf(file), open, goal);
    } catch (error) {
      complain(unreadable(file, error), USAGE);
    }
  }
}

/** Lists one text's problems, or a fault if it has none. */
async function* problems(
  name: string,
  open: () => Text,
  given: string | undefined,
): AsyncGenerator<EntryWithGoal> {
  let [goal, left]: [EntryWithGoal["goal"], number] = [given, Infinity];
  if (given === "last") {
    let last: Entry | undefined;
    left = -1;
    for await (last of entries(name, open())) left++;
    if (last && typeof last.board === "string") return yield last;
    if (left === 0) {
      const board =
        "--goal last needs a board before the goal, but there is only one.";
      return yield { place: name, board };
    }
    goal = last?.board;
  }
  let isEmpty = true;
  for await (const entry of entries(name, open())) {
    isEmpty = false;
    if (left-- > 0) yield { ...entry, goal };
  }
  if (isEmpty) yield { place: name, board: "There is no board here." };
}
