// Gives each board of a file its goal (docs/command.md).
//
// A goal may follow its boards, so a file is surveyed before it is worked through.
// A pipe can be read only once, so its survey covers just its start.

import { stat } from "node:fs/promises";
import { readStart, type Start } from "../classroom/text.ts";
import type { Puzzle } from "../library/rearrange.d.ts";
import { type Entry, openBoards } from "./boards.ts";
import { noteAssumedGoal } from "./goal.ts";
import { nameOf, textOf } from "./input.ts";
import { note } from "./output.ts";

/** A pipe that pauses so long is taken to be waiting for answers. */
const PATIENCE_MS = 300;

/** A board to solve, or why its text is none. */
export interface Problem {
  /** Its file and line. */
  place: string;
  board: Puzzle | string;
  goal?: string | undefined;
  /** Its row's cells in a table's other columns. */
  others?: string[] | undefined;
}

export interface Options {
  /** A name, board text or `last`. */
  goal?: string;
  column?: string;
}

/** A file that has been surveyed. */
export interface Source {
  name: string;
  /** The names of a table's other columns. */
  otherNames: string[];
  /** Whether it gives goals by their labels. */
  hasGoals: boolean;
  /** How many problems it has, unless it is still arriving. */
  count: number | undefined;
  problems: AsyncGenerator<Problem>;
}

/** What a first pass finds. */
interface Survey {
  /** The boards that are goals, each with its place among all the boards. */
  goals: (Entry & { index: number })[];
  count: number;
}

/** Surveys a file, or standard input for `-`. */
export async function openFile(
  file: string,
  options: Options,
): Promise<Source> {
  const name = nameOf(file);
  if (file !== "-" && (await stat(file)).isFile()) {
    return open(name, () => readStart(textOf(file)), options);
  }
  if (options.goal === "last") {
    const pieces: string[] = [];
    for await (const piece of textOf(file)) pieces.push(piece);
    return open(name, () => readStart(pieces), options);
  }
  const start = await readStart(textOf(file), PATIENCE_MS);
  if (start.isWhole) return openText(name, start.head, options);
  const head = { ...start, text: (await readStart([start.head])).text };
  const { otherNames, entries } = openBoards(head, options.column);
  // The head may end in the middle of a board.
  const { goals } = await survey(entries, false);
  const sure = goals.filter(({ board }) => typeof board !== "string");
  const problems = assign(
    name,
    async () => start,
    { goals: sure, count: Infinity },
    options,
  );
  return {
    name,
    otherNames,
    hasGoals: sure.length > 0,
    count: undefined,
    problems,
  };
}

/** Surveys some text. */
export function openText(
  name: string,
  text: string,
  options: Options,
): Promise<Source> {
  return open(name, () => readStart([text]), options);
}

/** Surveys a text that can be read twice. */
async function open(
  name: string,
  begin: () => Promise<Start>,
  options: Options,
): Promise<Source> {
  const { otherNames, entries } = openBoards(await begin(), options.column);
  const found = await survey(entries, options.goal === "last");
  // A board that stands alone is there to be solved, whatever its label.
  if (found.count === 1 && options.goal !== "last") found.goals = [];
  return {
    name,
    otherNames,
    hasGoals: found.goals.length > 0,
    count: found.count - found.goals.length,
    problems: assign(name, begin, found, options),
  };
}

/** Finds the goals: the boards that are labelled so, or else perhaps the last. */
async function survey(
  entries: AsyncIterable<Entry>,
  takesLast: boolean,
): Promise<Survey> {
  const goals: Survey["goals"] = [];
  let [count, last]: [number, Entry?] = [0];
  for await (last of entries) {
    if (last.isGoal) goals.push({ ...last, index: count });
    count++;
  }
  if (takesLast && last && goals.length === 0)
    goals.push({ ...last, index: count - 1 });
  return { goals, count };
}

/**
 * Lists the problems. With several goals, each belongs to the boards before it, or
 * to those after it if the text starts with a goal.
 */
async function* assign(
  name: string,
  begin: () => Promise<Start>,
  { goals, count }: Survey,
  { goal: option, column }: Options,
): AsyncGenerator<Problem> {
  const given = option === "last" ? undefined : option;
  const onTitle = (line: number) =>
    note(`${name}:${line}: The row has no board.`);
  const isOneGoal = new Set(goals.map(({ board }) => `${board}`)).size === 1;
  const lead = goals[0]?.index === 0 ? 1 : 0;
  let [index, passed, solved, isAssumed] = [-1, 0, 0, false];
  for await (const entry of openBoards(await begin(), column, onTitle)
    .entries) {
    const [place, { board, others }] = [`${name}:${entry.line}`, entry];
    if (goals[passed]?.index === ++index) {
      passed++;
      continue;
    }
    const labelled = isOneGoal ? goals[0] : goals[passed - lead];
    solved++;
    if (entry.isGoal && count === Infinity) {
      if (given || `${board}` === `${labelled?.board}`) continue;
      const late =
        "This goal came after its boards were begun: put it first, or use --goal.";
      return yield { place, board: late };
    }
    if (given || entry.goal) {
      yield { place, board, others, goal: given ?? entry.goal };
    } else if (goals.length === 0) {
      if (typeof board !== "string") noteAssumedGoal();
      isAssumed = true;
      yield { place, board, others };
    } else if (labelled && typeof labelled.board !== "string") {
      yield { place, board, others, goal: `${labelled.board}` };
    } else {
      const fault = labelled
        ? `Its goal, at line ${labelled.line}, is bad. ${labelled.board}`
        : "The boards before it have different goals, and no goal follows this one.";
      yield { place, others, board: fault };
    }
  }
  if (solved === 0) yield { place: name, board: lack(index + 1) };
  if (isAssumed && index === 1) {
    note(
      `${name} has just two boards. If the second is the goal, add --goal last.`,
    );
  }
}

/** Says why a text of so many boards has no problem in it. */
function lack(boards: number): string {
  if (boards === 0) return "There is no board here.";
  return boards === 1
    ? "--goal last needs a board before the goal, but there is only one."
    : "Every board here is labelled as a goal.";
}
