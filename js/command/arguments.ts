// Reads the options' values.

import { InvalidArgumentError } from "commander";
import { readLengths } from "../library/table.ts";

export interface Size {
  rows: number;
  columns: number;
}

/** Reads a whole number. */
export function whole(text: string): number {
  return /^\d{1,16}$/.test(text) ? Number(text) : refuse("Use a whole number.");
}

/** Reads a whole number above 0. */
export function positive(text: string): number {
  return whole(text) || refuse("Use 1 or more.");
}

/** Reads seconds, which may be a fraction or `Infinity`. */
export function seconds(text: string): number {
  const value = text.trim() ? Number(text) : Number.NaN;
  return value >= 0 ? value : refuse("Use a number of seconds, such as 0.5.");
}

/** Reads a finite number, 0 or more. */
export function factor(text: string): number {
  return /^\d{1,9}(\.\d+)?$/.test(text)
    ? Number(text)
    : refuse("Use a number, such as 1.5.");
}

/** Reads a range or a list of lengths. */
export function lengths(text: string): number[] {
  try {
    return readLengths(text);
  } catch (error) {
    return refuse((error as Error).message);
  }
}

/** Reads `4x3`, or one side of a square. */
export function size(text: string): Size {
  const [, columns, rows = columns] = /^(\d+)(?:[x×](\d+))?$/i.exec(text) ?? [];
  if (!columns) refuse("Use columns, then rows, such as 4x3.");
  return { rows: Number(rows), columns: Number(columns) };
}

/** Reads one length of any size, or several. */
export function oneOrMoreLengths(text: string): number[] {
  return /^\d+$/.test(text) ? [whole(text)] : lengths(text);
}

/** Makes a reader of one of some names, in either case. */
export function oneOf(names: readonly string[]): (text: string) => string {
  return (text) =>
    names.find((name) => name === text.toLowerCase()) ??
    refuse(`Use one of ${names.join(", ")}.`);
}

/** Makes a reader of several such names, with commas or by repeating the option. */
export function someOf(names: readonly string[]) {
  return (text: string, earlier: string[] = []): string[] => [
    ...new Set([
      ...earlier,
      ...text
        .trim()
        .split(/[\s,]+/)
        .map(oneOf(names)),
    ]),
  ];
}

/** Gathers the values of an option that may be repeated. */
export function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

/** Throws what the argument parser reports as bad usage. */
function refuse(advice: string): never {
  throw new InvalidArgumentError(advice);
}
