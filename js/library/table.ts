// What a comparison takes and gives, and its words, for the lab and the command.

import type * as api from "./rearrange.d.ts";

export const ALGORITHMS: Record<api.Algorithm, string> = {
  bfs: "Breadth-first",
  dfs: "Depth-first",
  ids: "Iterative deepening",
  bidirectional: "Bidirectional",
  greedy: "Greedy",
  astar: "A*",
  idastar: "IDA*",
};

export const HEURISTICS: Record<api.HeuristicName, string> = {
  misplaced: "Misplaced tiles",
  manhattan: "Manhattan",
  "linear-conflict": "Linear conflict",
  "pattern-database": "Pattern database",
};

const MOST_LENGTH = 200;

export interface Contender {
  algorithm: api.Algorithm;
  heuristic?: api.HeuristicName;
}

export interface Comparison extends Omit<api.GenerateOptions, "length"> {
  contenders: Contender[];
  lengths: number[];
  maxNodes?: number | undefined;
}

/** Means over the boards, or nothing if a search met its limit. */
export type Cell = { generated: number; branchingFactor: number } | undefined;

export interface Row {
  length: number;
  boards: number;
  cells: Cell[];
}

/** Says whether an algorithm uses a heuristic. */
export function isInformed(algorithm: string): boolean {
  return ["greedy", "astar", "idastar"].includes(algorithm);
}

/** Pairs each algorithm with each heuristic, if it uses one. */
export function pairUp(
  algorithms: api.Algorithm[],
  heuristics: api.HeuristicName[],
): Contender[] {
  return algorithms.flatMap((algorithm): Contender[] =>
    isInformed(algorithm)
      ? heuristics.map((heuristic) => ({ algorithm, heuristic }))
      : [{ algorithm }],
  );
}

/** Names a contender. */
export function nameOf({ algorithm, heuristic }: Contender): string {
  const name = ALGORITHMS[algorithm];
  return heuristic ? `${name} (${HEURISTICS[heuristic]})` : name;
}

/** Reads `2-24`, `12` or `4, 8, 12`, or throws a `RangeError`. */
export function readLengths(text: string): number[] {
  const parts = text
    .trim()
    .replace(/\s*(-|–|to|\.\.)\s*/g, "-")
    .split(/[\s,;]+/);
  const lengths = parts.flatMap((part) => {
    const [, low, high = low] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
    const [first, last] = [Number(low), Number(high)];
    if (!(first >= 1 && first <= last && last <= MOST_LENGTH)) {
      throw new RangeError(
        `Use lengths from 1 to ${MOST_LENGTH}, such as 2-24 or 4,8,12.`,
      );
    }
    return Array.from({ length: last - first + 1 }, (_, at) => first + at);
  });
  return [...new Set(lengths)].sort((a, b) => a - b);
}

/** Lists the table's column names, for a file. None needs quotes in CSV. */
export function headerOf(contenders: Contender[]): string[] {
  const pair = (name: string) => [
    `${name} generated`,
    `${name} branching factor`,
  ];
  return ["length", "boards", ...contenders.map(nameOf).flatMap(pair)];
}

/** Lists a row's figures under those names. */
export function figuresOf({ length, boards, cells }: Row): string[] {
  const pair = (cell: Cell) =>
    cell
      ? [cell.generated.toFixed(1), cell.branchingFactor.toFixed(2)]
      : ["", ""];
  return [`${length}`, `${boards}`, ...cells.flatMap(pair)];
}
