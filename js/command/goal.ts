// The option `--goal`, and the note that names a goal which nobody gave.

import { stat } from "node:fs/promises";
import { readStart } from "../classroom/text.ts";
import { packOwn } from "../library/generate.ts";
import { type Entry, openBoards } from "./boards.ts";
import { reading, textOf } from "./input.ts";
import { note } from "./output.ts";

let hasNamed = false;

/** Checks a goal's name or board, or else reads the board of a file. */
export async function readGoalOption(given: string): Promise<string> {
  try {
    packOwn(given);
    return given;
  } catch (error) {
    if (await stat(given).catch(() => false))
      return reading(given, () => goalIn(given));
    const cause = (error as Error).message.replace(/^goal: /, "");
    throw new RangeError(`--goal is no name, board or file. ${cause}`);
  }
}

/** Says, once, that the goal is the default one. */
export function noteAssumedGoal(): void {
  if (!hasNamed)
    note('The goal is "rows", with the hole last. --goal sets another.');
  hasNamed = true;
}

/** Finds a file's only board, or the only one that is labelled as the goal. */
async function goalIn(file: string): Promise<string> {
  const { entries } = openBoards(await readStart(textOf(file)), undefined);
  const [plain, labelled]: Entry[][] = [[], []];
  for await (const entry of entries) {
    const list = entry.isGoal ? labelled : plain;
    if (list.length < 2) list.push(entry);
  }
  const [goal, second] = labelled.length > 0 ? labelled : plain;
  if (!goal || second) {
    throw new RangeError('It must hold one board, or label one as "Goal:".');
  }
  if (typeof goal.board === "string") throw new RangeError(goal.board);
  return `${goal.board}`;
}
