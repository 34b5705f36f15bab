// The ways that `rearrange solve` prints.

import { makePuzzle } from "../library/puzzle.ts";
import type { Puzzle, SearchResult, Solution } from "../library/rearrange.d.ts";
import type { Problem, Source } from "./problems.ts";
import { solvedCsv } from "./solved-csv.ts";

export type Format = "text" | "csv" | "json" | "princeton";

const COUNTS = [
  "expanded",
  "generated",
  "maxFrontier",
  "branchingFactor",
] as const;

export interface Found extends Omit<Solution, "lowerBound"> {
  /** Only a textbook search has them. */
  counts?: Pick<SearchResult, (typeof COUNTS)[number]>;
}

export type Outcome = Pick<Problem, "goal" | "others"> &
  (
    | { board: Puzzle; solution: Found }
    | { board?: Puzzle; error: string; isUnsolvable?: boolean }
  );

interface Printer {
  heading: string;
  write(outcome: Outcome, source: Source): string;
}

/** Gives a format's printer. */
export function makeFormat(
  format: Format,
  hasCounts: boolean,
  sources: Source[],
): Printer {
  if (format !== "csv") {
    return { heading: "", write: { text, json, princeton }[format] };
  }
  const results = [
    "board",
    "length",
    "optimal",
    "notation",
    ...(hasCounts ? COUNTS : []),
    "error",
  ];
  const { heading, write } = solvedCsv(results, COUNTS, sources);
  return {
    heading,
    write: (outcome, source) => {
      const { board, goal, others = [] } = outcome;
      return write({ board, goal, ...fields(outcome) }, others, source);
    },
  };
}

/** Writes a line for a person. A fault is on standard error already. */
function text(outcome: Outcome): string {
  if ("error" in outcome) return "";
  const { length, optimal, notation, counts } = outcome.solution;
  const work = counts
    ? `; ${counts.expanded} expanded, ${counts.generated} generated`
    : "";
  const moves = `${length} ${length === 1 ? "move" : "moves"}`;
  const proof = optimal ? "shortest" : "not proved shortest";
  return `${outcome.board}: ${moves} (${proof}${work})${notation && `: ${notation}`}\n`;
}

/** Writes a line of JSON. */
function json(outcome: Outcome): string {
  return `${JSON.stringify(fields(outcome))}\n`;
}

/** Writes every board on the way, as Princeton's assignment does. */
function princeton(outcome: Outcome): string {
  if ("error" in outcome) {
    return outcome.isUnsolvable ? "No solution possible\n" : "";
  }
  const { length, optimal, moves } = outcome.solution;
  const board = makePuzzle(outcome.board);
  const heading = optimal
    ? `Minimum number of moves = ${length}`
    : `Number of moves = ${length} (not proved minimum)`;
  const steps = [
    block(board),
    ...moves.map((move, at) => {
      board.apply([move]);
      const isMidPush =
        length < moves.length && moves[at + 1]?.direction === move.direction;
      return isMidPush ? "" : block(board);
    }),
  ];
  return `${heading}\n${steps.join("")}`;
}

/** Writes a board's side, its aligned rows and a blank line. */
function block(board: Puzzle): string {
  const rows = board.rows();
  const sides = new Set([rows.length, rows[0].length]);
  const width = Math.max(2, `${Math.max(...rows.flat())}`.length);
  const line = (row: number[]) =>
    row.map((tile) => `${`${tile}`.padStart(width)} `).join("");
  return `${[[...sides].join(" "), ...rows.map(line)].join("\n")}\n\n`;
}

/** Picks what programs are given. */
function fields(outcome: Outcome): object {
  if ("error" in outcome) return { error: outcome.error };
  const { length, optimal, notation, counts } = outcome.solution;
  return { board: `${outcome.board}`, length, optimal, notation, ...counts };
}
