import { stringify } from "csv-stringify/sync";

/** Writes a row of CSV, in which no cell is a formula. */
export function csvRow(cells: string[], delimiter = ","): string {
  return stringify([cells], { delimiter, escape_formulas: true });
}
