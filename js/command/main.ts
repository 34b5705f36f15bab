// The command's arguments and help (docs/command.md).

import { Command, Option } from "commander";
import { version } from "../../package.json";
import { ALGORITHMS, HEURISTICS } from "../library/table.ts";
import * as read from "./arguments.ts";
import { complain, USAGE } from "./output.ts";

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
  "check answers.csv > marked.csv",
]).addHelpText(
  "after",
  "\nExit status: 0 if all went well, 1 if a board was bad or unsolvable, 2 for bad usage.",
);

const solve = program
  .command("solve")
  .description("solve every board of some files")
  .argument("[files...]", "board text, or - for standard input")
  .option("--board <text>", "a board, in place of a file", read.repeated)
  .addOption(goal("; or last, for each file's last board", read.goalOrLast))
  .addOption(timeLimit())
  .addOption(jobs())
  .addOption(by("write directions as the way that this goes"))
  .addOption(format(["text", "csv", "json", "princeton"]))
  .addOption(
    choice(
      "--algorithm <name>",
      "search as the textbooks do, and count nodes",
      algorithms,
    ),
  )
  .addOption(
    choice(
      "--heuristic <name>",
      "for that search (default: manhattan)",
      heuristics,
    ),
  )
  .option("--weight <factor>", "multiplies the heuristic", read.factor)
  .addOption(maxNodes())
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
  .addOption(size())
  .option("--holes <count>", "how many holes (default: 1)", read.whole)
  .addOption(goal())
  .option(
    "--length <moves>",
    "the exact length of each shortest solution (default: random boards)",
    read.whole,
  )
  .option("--count <boards>", "how many boards", read.whole, 1)
  .addOption(seed())
  .action(async (options) => (await import("./generate.ts")).generate(options));
withExamples(generate, [
  "generate --size 3x3 --length 12 --count 30 --seed 1",
  "generate --size 4x3 --goal spiral",
]);

const check = program
  .command("check")
  .description("mark a CSV with the columns board and moves")
  .argument("<file>", "the CSV, or - for standard input")
  .addOption(goal())
  .addOption(by("read directions only as the way that this goes"))
  .addOption(timeLimit())
  .addOption(jobs())
  .action(async (file, options) =>
    (await import("./check.ts")).check(file, options),
  );
withExamples(check, [
  "check answers.csv > marked.csv",
  "check --goal hole-first --by hole answers.csv",
]);

const compare = program
  .command("compare")
  .description("measure textbook searches on random boards of each length")
  .addOption(size())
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
  .addOption(goal())
  .addOption(seed().default(1))
  .addOption(maxNodes())
  .addOption(format(["text", "csv", "json"]))
  .action(async (options) => (await import("./compare.ts")).compare(options));
withExamples(compare, [
  "compare --size 3x3 --lengths 2-24 --count 100",
  "compare --algorithm astar,idastar --heuristic manhattan --format csv",
]);

// The library's refusals of what was asked for are the user's to mend.
await program.parseAsync().catch((error: Error) => {
  const isUsage = error instanceof RangeError;
  complain(error.message, isUsage ? USAGE : undefined);
});

/** Ends a command's help with examples. */
function withExamples(command: Command, examples: string[]): Command {
  const lines = examples.map((example) => `  rearrange ${example}`);
  return command.addHelpText("after", `\nExamples:\n${lines.join("\n")}`);
}

/** Makes `--goal`. */
function goal(more = "", parse = read.goal): Option {
  const text = `rows (default), hole-first, snake, spiral, or a board${more}`;
  return new Option("--goal <goal>", text).argParser(parse);
}

/** Makes `--by`. */
function by(text: string): Option {
  return choice("--by <what>", text, ["tile", "hole"]);
}

/** Makes `--format`. */
function format(names: string[]): Option {
  return choice("--format <name>", "how to print", names).default("text");
}

/** Makes an option that takes one of some names, in either case. */
function choice(flags: string, text: string, names: string[]): Option {
  return new Option(flags, text).choices(names).argParser(read.oneOf(names));
}

/** Makes `--max-nodes`. */
function maxNodes(): Option {
  const text = "where a textbook search gives up (default: 5000000)";
  return new Option("--max-nodes <count>", text).argParser(read.positive);
}

/** Makes `--time-limit`. */
function timeLimit(): Option {
  const text = "for each board (default: 60 up to 16 squares, else 5)";
  return new Option("--time-limit <seconds>", text).argParser(read.seconds);
}

/** Makes `--jobs`. */
function jobs(): Option {
  const text = "how many cores to use (default: all)";
  return new Option("--jobs <count>", text).argParser(read.positive);
}

/** Makes `--size`. */
function size(): Option {
  const text = "columns, then rows, such as 4x3 (default: 3x3)";
  return new Option("--size <size>", text).argParser(read.size);
}

/** Makes `--seed`. */
function seed(): Option {
  const text = "gives the same boards on every machine";
  return new Option("--seed <number>", text).argParser(read.whole);
}
