// The textbooks' table: algorithms side by side, on boards of each length.

import type { SolverClient } from "../solver/client.ts";
import { generateOn } from "./generate.ts";
import { pacer } from "./pace.ts";
import type * as api from "./rearrange.d.ts";
import { search } from "./search.ts";
import type { Cell, Comparison, Row } from "./table.ts";

interface Listeners {
  onProgress: (share: number) => void;
  /** Gets the greatest length that there is, if the lengths go beyond it. */
  onLongest: (longest: number) => void;
}

/** Gives a row for each length as it is done. */
export async function* compareOn(
  client: SolverClient,
  { contenders, lengths, maxNodes, ...boards }: Comparison,
  { onProgress, onLongest }: Listeners,
): AsyncGenerator<Row> {
  const { goal, signal } = boards;
  const [pause, beaten] = [pacer(signal), new Set<number>()];
  for (const [row, length] of lengths.entries()) {
    const puzzles = await generateOn(
      client,
      { ...boards, length },
      { takesFewer: true },
    ).catch((error: RangeError & { longest?: number }) => {
      if (row === 0 || error.longest === undefined) throw error;
      onLongest(error.longest);
    });
    if (!puzzles) return;
    const cells: Cell[] = [];
    for (const [column, contender] of contenders.entries()) {
      const results: api.SearchResult[] = [];
      // One that has met its limit would only meet it again.
      for (const puzzle of puzzles) {
        if (beaten.has(column)) break;
        const result = await search(puzzle, {
          ...contender,
          maxNodes,
          goal,
          signal,
        });
        if (!result.solved) beaten.add(column);
        results.push({ ...result, moves: [], notation: "" });
        const done =
          (column + results.length / puzzles.length) / contenders.length;
        onProgress((row + done) / lengths.length);
        await pause();
      }
      cells.push(beaten.has(column) ? undefined : means(results));
    }
    yield { length, boards: puzzles.length, cells };
  }
}

/** Averages the figures of the table. */
function means(results: api.SearchResult[]): Cell {
  const mean = (name: "generated" | "branchingFactor") =>
    results.reduce((sum, result) => sum + (result[name] ?? 0), 0) /
    results.length;
  return {
    generated: mean("generated"),
    branchingFactor: mean("branchingFactor"),
  };
}
