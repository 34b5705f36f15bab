// Which columns of a sheet hold its marks.

import { columnsNamed } from "./sheet.ts";

/** Each mark, with what its cells can hold. */
const FORMS = {
  solved: /^(\p{L}+)?$/u,
  length: /^(\d+([.,]0)?)?$/,
  shortest: /^(\d+([.,]0)?)?$/,
  problem: /^(\p{Lu}.*\s.*\.|".*\.)?$/su,
  by: /^(tile|hole)?$/,
};

export type Mark = keyof typeof FORMS;
export const MARKS = Object.keys(FORMS) as Mark[];

/**
 * Gives each mark's column: its old one if the sheet was marked before, or else a
 * new one at the end. `sample` is some of the sheet's rows of answers.
 *
 * A column holds old marks if it has a mark's name and such values, in a sheet that
 * has `solved`, `shortest` and one more like that. Of two such columns, the one that
 * is nearer to where it was written wins.
 */
export function markColumns(header: string[], sample: string[][]): number[] {
  const candidates = MARKS.map((mark) =>
    columnsNamed(header, mark).filter((at) =>
      sample.every((cells) => FORMS[mark].test(cells[at]?.trim() ?? "")),
    ),
  );
  const [solved, , shortest] = candidates;
  const found = candidates.filter((columns) => columns.length > 0).length;
  const wasMarked = solved.length > 0 && shortest.length > 0 && found > 2;
  const inOrder = solved.findLast((at) =>
    MARKS.slice(0, 4).every((mark, step) => header[at + step] === mark),
  );
  const anchor = inOrder ?? Math.max(...shortest) - 2;
  let end = header.length;
  return candidates.map((columns, step) => {
    // Marks that stand as they were written are ours, whatever was typed over them.
    if (inOrder !== undefined && header[inOrder + step] === MARKS[step]) {
      return inOrder + step;
    }
    const away = (at: number) => Math.abs(at - anchor - step);
    const [nearest] = columns.sort((a, b) => away(a) - away(b));
    return wasMarked && nearest !== undefined ? nearest : end++;
  });
}
