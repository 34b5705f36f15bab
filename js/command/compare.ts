// `rearrange compare`.

import { compareOn } from "../library/compare.ts";
import type * as api from "../library/rearrange.d.ts";
import * as table from "../library/table.ts";
import type { Size } from "./arguments.ts";
import { note, print, withProgress } from "./output.ts";
import { Workers } from "./workers.ts";

interface Options extends Partial<table.Comparison> {
  size?: Size;
  algorithm?: api.Algorithm[];
  heuristic?: api.HeuristicName[];
  format: "text" | "csv" | "json";
}

/** Prints the table, a row at a time. */
export async function compare({
  size,
  lengths = table.readLengths("2-24"),
  algorithm = ["bfs", "astar"],
  heuristic = ["misplaced", "manhattan"],
  format,
  ...rest
}: Options): Promise<void> {
  const contenders = table.pairUp(algorithm, heuristic);
  const write = { text, csv, json }[format];
  const wanted = { ...size, ...rest, lengths, contenders };
  await withProgress("per cent", async (show) => {
    const onProgress = (share: number) => show(Math.floor(100 * share), 100);
    for await (const row of compareOn(new Workers({}).client, wanted, {
      onProgress,
      onLongest: (most) => note(`No such board needs more than ${most} moves.`),
    })) {
      await print(write(row, contenders, row.length === lengths[0]));
    }
  });
}

/** Writes a row in aligned columns. */
function text(
  row: table.Row,
  contenders: table.Contender[],
  isFirst: boolean,
): string {
  const names = ["Length", "Boards", ...contenders.map(table.nameOf)];
  const line = (cells: string[]) =>
    `${cells.map((cell, at) => cell.padStart(Math.max(names[at].length, at < 2 ? 0 : 16))).join("  ")}\n`;
  const figures = row.cells.map((cell) =>
    cell
      ? `${Math.round(cell.generated).toLocaleString("en")} (${cell.branchingFactor.toFixed(2)})`
      : "over the limit",
  );
  const title = "Mean nodes generated (effective branching factor)\n";
  return (
    (isFirst ? title + line(names) : "") +
    line([`${row.length}`, `${row.boards}`, ...figures])
  );
}

/** Writes a row of CSV. */
function csv(
  row: table.Row,
  contenders: table.Contender[],
  isFirst: boolean,
): string {
  return `${isFirst ? `${table.headerOf(contenders)}\n` : ""}${table.figuresOf(row)}\n`;
}

/** Writes a line of JSON for each contender. */
function json(
  { cells, ...row }: table.Row,
  contenders: table.Contender[],
): string {
  const none = { generated: null, branchingFactor: null };
  const line = (contender: table.Contender, at: number) =>
    `${JSON.stringify({ ...row, ...contender, ...(cells[at] ?? none) })}\n`;
  return contenders.map(line).join("");
}
