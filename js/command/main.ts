// The command's arguments and help (docs/command.md).

import { constants } from "node:os";
import { Command } from "commander";
import { version } from "../../package.json";
import { ALGORITHMS, HEURISTICS } from "../library/table.ts";
import * as read from "./arguments.ts";
import { readGoalOption } from "./goal.ts";
import * as option from "./options.ts";
import { complain, endOutput, printTo, USAGE } from "./output.ts";

const [algorithms, heuristics] = [ALGORITHMS, HEURISTICS].map(Object.keys);

const program = new Command("rearrange")
  .summary("Solves, sets and marks sliding puzzles.")
  .description(
    "Solves, sets and marks sliding puzzles. With no command, it serves the game's pages on 127.0.0.1 (PORT=8000).",
  )
  .version(version)
  .showHelpAfterError("(add --help for the options, and examples)")
  .exitOverride(({ exitCode }) => process.exit(exitCode && USAGE));
withExamples(program, [
  'solve --board "1 2 3/4 0 6/7 5 8"',
  "generate --size 3x3 --length 12 --count 30 --seed 1",
  "check answers.csv --output marked.csv",
  "grade boards.txt --each submissions -- python3 solver.py",
]).addHelpText(
  "after",
  "\nExit status: 0 if all went well, 1 if a board was bad or unsolvable, 2 for bad usage.",
);

const solve = program
  .command("solve")
  .description("solve every board of some files")
  .argument("[files...]", "board text, or - for standard input")
  .option("--board <text>", "a board, in place of a file", read.repeated)
  .addOption(option.goal("; or last, for each file's last board"))
  .addOption(option.column())
  .addOption(
    option.choice(
      "--metric <name>",
      "multi counts a push of several tiles as one move",
      ["single", "multi"],
    ),
  )
  .addOption(option.timeLimit())
  .addOption(option.jobs())
  .addOption(option.by("write directions as the way that this goes"))
  .addOption(option.format(["text", "csv", "json", "princeton"]))
  .addOption(
    option.choice(
      "--algorithm <name>",
      "search as the textbooks do, and count nodes",
      algorithms,
    ),
  )
  .addOption(
    option.choice(
      "--heuristic <name>",
      "for that search (default: manhattan)",
      heuristics,
    ),
  )
  .option("--weight <factor>", "multiplies the heuristic", read.factor)
  .addOption(option.maxNodes())
  .action(async (files, options, command: Command) => {
    if (files.length === 0 && !options.board) {
      command.error("error: name a file, - for standard input, or --board");
    }
    await (await import("./solve.ts")).solve(files, options);
  });
withExamples(solve, [
  "solve boards.txt more.txt",
  'solve --board "1 2/0 3" --by hole',
  "solve --goal spiral --algorithm astar --heuristic misplaced puzzle.txt",
  "solve --goal last --format princeton start-and-goal.txt",
  "generate --size 4x4 --count 100 | rearrange solve - --format csv",
]);

const generate = program
  .command("generate")
  .description("print different boards, one a line")
  .addOption(option.size())
  .option("--holes <count>", "how many holes (default: 1)", read.whole)
  .addOption(option.goal())
  .option(
    "--length <moves>",
    "of each shortest solution, or a range such as 4-24 (default: random boards)",
    read.oneOrMoreLengths,
  )
  .option("--count <boards>", "how many boards", read.whole, 1)
  .option(
    "--unsolvable <boards>",
    "add so many that have no solution",
    read.whole,
  )
  .addOption(option.seed())
  .action(async (options) => (await import("./generate.ts")).generate(options));
withExamples(generate, [
  "generate --size 3x3 --length 12 --count 30 --seed 1",
  "generate --length 4-24 --count 20 --unsolvable 2 --seed 1 --output boards.txt",
  "generate --size 4x3 --goal spiral",
]);

const check = program
  .command("check")
  .description("mark a CSV with the columns board and moves")
  .argument("<file>", "the CSV, or - for standard input")
  .addOption(option.goal())
  .addOption(option.column())
  .addOption(option.by("read directions only as the way that this goes"))
  .addOption(option.timeLimit())
  .addOption(option.jobs())
  .action(async (file, options) =>
    (await import("./check.ts")).check(file, options),
  );
withExamples(check, [
  "check answers.csv --output marked.csv",
  "check --goal hole-first --by hole answers.csv",
]);

const grade = program
  .command("grade")
  .description("run a student's program on each board, and mark its answers")
  .usage("[options] <boards> -- <command...>")
  .argument("<boards>", "a file of boards")
  .argument(
    "<command...>",
    "gets the board on standard input; or {board} is its tiles with commas, and {file} a file of it",
  )
  .option("--each <folder>", "run it in every folder inside this one")
  .option("--feedback <folder>", "write a report for each student there")
  .addOption(option.goal("; or last, for the file's last board"))
  .addOption(option.column())
  .addOption(option.by("read directions only as the way that this goes"))
  .addOption(option.timeLimit("for each run").default(10))
  .addOption(option.jobs())
  .addOption(option.format(["text", "csv", "json", "gradescope"]))
  .action(async (file, command, options) =>
    (await import("./grade/index.ts")).grade(file, command, options),
  );
withExamples(grade, [
  "grade boards.txt -- python3 solver.py",
  "grade boards.txt --each submissions --feedback feedback -- java Solver.java {file}",
]);

const distances = program
  .command("distances")
  .description(
    "print all 181,440 3x3 boards with their shortest lengths, as CSV",
  )
  .addOption(option.goal())
  .action(async (options) =>
    (await import("./heuristic.ts")).distances(options),
  );
withExamples(distances, ["distances --output distances.csv"]);

const checkHeuristic = program
  .command("check-heuristic")
  .description("say whether a heuristic for 3x3 is admissible and consistent")
  .usage("[options] <file> | [options] -- <command...>")
  .argument(
    "<source...>",
    "a CSV with the columns board and estimate; or a program that prints a number for each line of nine",
  )
  .addOption(option.goal())
  .addOption(option.column())
  .addOption(
    option.timeLimit("for the program, on all the boards").default(600),
  )
  .addOption(option.format(["text", "json"]))
  .action(async (source: string[], options, command: Command) => {
    const { checkFile, checkProgram } = await import("./heuristic.ts");
    if (process.argv.includes("--")) return checkProgram(source, options);
    if (source.length > 1)
      command.error("error: name one file, or put -- before a command");
    return checkFile(source[0], options);
  });
withExamples(checkHeuristic, [
  "check-heuristic estimates.csv",
  "check-heuristic -- python3 heuristic.py",
]);

const compare = program
  .command("compare")
  .description("measure textbook searches on random boards of each length")
  .addOption(option.size())
  .option("--lengths <range>", "such as 2-24 (default) or 4,8,12", read.lengths)
  .option(
    "--count <boards>",
    "for each length, or all if there are fewer",
    read.positive,
    100,
  )
  .option(
    "--algorithm <names>",
    `some of ${algorithms.join(", ")} (default: bfs,astar)`,
    read.someOf(algorithms),
  )
  .option(
    "--heuristic <names>",
    `some of ${heuristics.join(", ")} (default: misplaced,manhattan)`,
    read.someOf(heuristics),
  )
  .addOption(option.goal())
  .addOption(option.seed().default(1))
  .addOption(option.maxNodes())
  .addOption(option.format(["text", "csv", "json"]))
  .action(async (options) => (await import("./compare.ts")).compare(options));
withExamples(compare, [
  "compare --size 3x3 --lengths 2-24 --count 100",
  "compare --algorithm astar,idastar --heuristic manhattan --format csv",
]);

for (const command of program.commands) command.addOption(option.output());
program.hook("preAction", (_, command) => prepare(command));
// Ending by `exit` lets drafts be removed, and students' programs be stopped.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}
await program.parseAsync().catch(report);
await endOutput().catch(report);

/** Reads the options that may name a file. */
async function prepare(command: Command): Promise<void> {
  const { goal, output } = command.opts<{ goal?: string; output?: string }>();
  if (goal !== undefined) {
    const isLast =
      goal.toLowerCase() === "last" && [solve, grade].includes(command);
    command.setOptionValue(
      "goal",
      isLast ? "last" : await readGoalOption(goal),
    );
  }
  // The other options go on to the library, which refuses any that it does not know.
  delete command.opts().output;
  if (output !== undefined && output !== "-") await printTo(output);
}

/** Reports a failure. The library's refusals of what was asked for are bad usage. */
function report(error: Error): void {
  complain(error.message, error instanceof RangeError ? USAGE : undefined);
}

/** Ends a command's help with examples. */
function withExamples(command: Command, examples: string[]): Command {
  const lines = examples.map((example) => `  rearrange ${example}`);
  return command.addHelpText("after", `\nExamples:\n${lines.join("\n")}`);
}
