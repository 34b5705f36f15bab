import { stringify } from "csv-stringify/sync";

/** Such a cell is no formula, and needs no quotes under any separator. */
const PLAIN = /^(\w[\w ./]*)?$/;

/** Writes a row of CSV, in which no cell is a formula. A plain number is none. */
export function csvRow(cells: string[], delimiter = ","): string {
  const cell = (text: string) =>
    PLAIN.test(text)
      ? text
      : stringify([[text]], {
          delimiter,
          eof: false,
          escape_formulas: !/^[-+]\d+([.,]\d+)?%?$/.test(text),
        });
  return `${cells.map(cell).join(delimiter)}\n`;
}
