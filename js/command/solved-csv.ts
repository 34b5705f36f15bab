// `rearrange solve --format csv`: the results, then each table's other columns.

import { csvRow } from "../classroom/csv.ts";
import type { Source } from "./problems.ts";

/** A table with these columns is the command's own, whose old results can go. */
const OWN = ["length", "optimal", "notation"];

/** Makes the heading, and a writer of rows, for some columns of results. */
export function solvedCsv(
  results: string[],
  counts: readonly string[],
  sources: Source[],
) {
  const own = sources.some(({ hasGoals }) => hasGoals)
    ? [...results, "goal"]
    : results;
  const names = new Map(
    sources.map((source) => [
      source,
      carriedNames(source.otherNames, own, counts),
    ]),
  );
  const carried = [...names.values()]
    .flat()
    .filter((name) => name !== undefined);
  const columns = [...new Set([...own, ...carried])];
  const write = (
    fields: Record<string, unknown>,
    others: string[],
    source: Source,
  ) => {
    const cells = new Map(
      names.get(source)?.map((name, at) => [name, others[at]]),
    );
    const cell = (name: string) =>
      (own.includes(name) ? fields[name] : cells.get(name)) ?? "";
    return csvRow(columns.map((name) => `${cell(name)}`));
  };
  return { heading: csvRow(columns), write };
}

/** Gives a table's other columns names that are free, or none if they are to go. */
function carriedNames(
  names: string[],
  taken: string[],
  counts: readonly string[],
): (string | undefined)[] {
  const isOwnOutput = OWN.every((name) => names.includes(name));
  const stale = [...taken, ...counts];
  const used = new Set(taken.map((name) => name.toLowerCase()));
  return names.map((name) => {
    if (isOwnOutput && stale.includes(name)) return undefined;
    let free = name;
    while (used.has(free.toLowerCase())) free = `input ${free}`;
    used.add(free.toLowerCase());
    return free;
  });
}
