// `rearrange distances` and `rearrange check-heuristic`.

import * as estimates from "../classroom/estimates.ts";
import { readStart } from "../classroom/text.ts";
import type { Judgement } from "../library/textbook-types.ts";
import { noteAssumedGoal } from "./goal.ts";
import { reading, textOf } from "./input.ts";
import { print } from "./output.ts";
import { Family } from "./program.ts";

/** Room for a long number for each board. */
const MOST_OUTPUT_BYTES = 20_000_000;

interface Options {
  goal?: string;
  column?: string;
  timeLimit: number;
  format: "text" | "json";
}

/** Prints every 3x3 board with its distance. */
export async function distances({
  goal,
}: Pick<Options, "goal">): Promise<void> {
  if (!goal) noteAssumedGoal();
  for (const piece of estimates.distances(goal)) await print(piece);
}

/** Judges the estimates in a file. */
export async function checkFile(file: string, options: Options): Promise<void> {
  const judgement = await reading(file, async () =>
    estimates.judgeSheet(await readStart(textOf(file)), options),
  );
  if (!judgement.goal) noteAssumedGoal();
  await report(judgement, options);
}

/** Sends a program every board, and judges the numbers that come back. */
export async function checkProgram(
  command: string[],
  options: Options,
): Promise<void> {
  const { goal, timeLimit } = options;
  const [table, family] = [estimates.tableFor(goal), new Family()];
  if (!goal) noteAssumedGoal();
  const boards = [...estimates.linesOf(table)].join("").replace(/,\d+/g, "");
  const { stdout, stderr, stop, failure, isMissing } = await family.run({
    command,
    input: boards.replaceAll("/", " "),
    limitMs: 1000 * timeLimit,
    mostBytes: MOST_OUTPUT_BYTES,
  });
  family.end();
  if (isMissing)
    throw new RangeError(`There is no program "${command[0]}" to run.`);
  if (stop === "timeout")
    throw new Error(`The program was stopped after ${timeLimit} s.`);
  if (stop === "flood")
    throw new Error("The program was stopped for printing over 20 MB.");
  if (failure)
    throw new Error(
      `The program ${failure}. ${stderr.trim().split("\n").at(-1)}`,
    );
  const lines = stdout.split("\n").filter((line) => line.trim());
  for (const [at, line] of lines.entries()) {
    const estimate = estimates.readNumber(line);
    if (Number.isNaN(estimate)) {
      const printed = estimates.quote(line.trim());
      throw new Error(
        `The program's line ${at + 1} is ${printed}: print only a number for each board.`,
      );
    }
    table.set_at(at, estimate);
  }
  if (lines.length !== table.count()) {
    throw new Error(
      `The program printed ${lines.length} numbers for ${table.count()} boards: print one for each line, until the input ends.`,
    );
  }
  await report(await estimates.judge(table), options);
}

/** Prints the verdict, and the means. */
function report(judgement: Judgement, { format }: Options): Promise<void> {
  const { verdict, means } = judgement;
  if (format === "json")
    return print(`${JSON.stringify({ ...verdict, means })}\n`);
  const rows = estimates
    .listMeans(judgement)
    .map(([name, mean]) => `  ${name.padEnd(18)}${mean.padStart(6)}`);
  const lines = [
    ...estimates.describe(judgement),
    "Mean over all boards:",
    ...rows,
  ];
  return print(`${lines.join("\n")}\n`);
}
