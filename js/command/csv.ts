import { stringify } from "csv-stringify/sync";

/** Writes a row of CSV, in which no cell is a formula. A plain number is none. */
export function csvRow(cells: string[], delimiter = ","): string {
  const cell = (text: string) =>
    stringify([[text]], {
      delimiter,
      eof: false,
      escape_formulas: !/^[-+]\d+([.,]\d+)?%?$/.test(text),
    });
  return `${cells.map(cell).join(delimiter)}\n`;
}
