// The options that several commands share.

import { Option } from "commander";
import * as read from "./arguments.ts";

/** Makes `--goal`. */
export function goal(more = ""): Option {
  const text = `rows (default), hole-first, snake, spiral, a board or a file${more}`;
  return new Option("--goal <goal>", text);
}

/** Makes `--column`. */
export function column(): Option {
  const text =
    "where a table has the board: a name, a number, or a range such as 2-10";
  return new Option("--column <column>", text);
}

/** Makes `--output`. */
export function output(): Option {
  return new Option("--output <file>", "write the results there, as UTF-8");
}

/** Makes `--by`. */
export function by(text: string): Option {
  return choice("--by <what>", text, ["tile", "hole"]);
}

/** Makes `--format`. */
export function format(names: string[]): Option {
  return choice("--format <name>", "how to print", names).default("text");
}

/** Makes an option that takes one of some names, in either case. */
export function choice(flags: string, text: string, names: string[]): Option {
  return new Option(flags, text).choices(names).argParser(read.oneOf(names));
}

/** Makes `--max-nodes`. */
export function maxNodes(): Option {
  const text = "where a textbook search gives up (default: 5000000)";
  return new Option("--max-nodes <count>", text).argParser(read.positive);
}

/** Makes `--time-limit`. */
export function timeLimit(
  text = "for each board (default: 60 up to 16 squares, else 5)",
): Option {
  return new Option("--time-limit <seconds>", text).argParser(read.seconds);
}

/** Makes `--jobs`. */
export function jobs(): Option {
  const text = "how many cores to use (default: all)";
  return new Option("--jobs <count>", text).argParser(read.positive);
}

/** Makes `--size`. */
export function size(): Option {
  const text = "columns, then rows, such as 4x3 (default: 3x3)";
  return new Option("--size <size>", text).argParser(read.size);
}

/** Makes `--seed`. */
export function seed(): Option {
  const text = "gives the same boards on every machine";
  return new Option("--seed <number>", text).argParser(read.whole);
}
