// The page's fields, and helpers for drawing and saving.

import { byId, make } from "../playground/page.ts";

export { byId, make };

/** Finds an input, a text area or a select. */
export function field(id: string): HTMLInputElement {
  return byId<HTMLInputElement>(id);
}

/** Reads a field's whole number, or throws with the field's label. */
export function wholeIn(id: string, low: number, high: number): number {
  const { value, labels } = field(id);
  const number = /^\s*\d+\s*$/.test(value) ? Number(value) : Number.NaN;
  if (number >= low && number <= high) return number;
  const range = `from ${low} to ${high.toLocaleString("en")}`;
  throw new RangeError(
    `“${labels?.[0]?.textContent}” must be a whole number ${range}.`,
  );
}

/** Reads a select of sizes, which give columns first. */
export function sizeIn(id: string): { rows: number; columns: number } {
  const [columns, rows] = field(id).value.split("x").map(Number);
  return { rows, columns };
}

/** Lists the boxes of a group of ticks. */
export function ticks(id: string): HTMLInputElement[] {
  return [...byId(id).querySelectorAll("input")];
}

/** Lists the values that are ticked in a group. */
export function ticked<Name extends string>(id: string): Name[] {
  return ticks(id).flatMap((box) => (box.checked ? [box.value as Name] : []));
}

/** Makes an SVG element. */
export function shape(
  tag: string,
  attributes: Record<string, string | number> = {},
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, `${value}`);
  }
  element.append(...children);
  return element;
}

/** Writes a number for people: with commas, and at most two decimals. */
export function figure(number: number): string {
  return number.toLocaleString("en", { maximumFractionDigits: 2 });
}

/** Writes a count with its noun. */
export function count(number: number, noun: string): string {
  return `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;
}

/** Offers a file to download. */
export function save(download: string, type: string, pieces: string[]): void {
  const href = URL.createObjectURL(new Blob(pieces, { type }));
  Object.assign(make("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
