// The page's elements, and the globals that `rearrange.js` has defined.

import type * as api from "../library/rearrange.d.ts";

export const { makeCard, makeDeque, arrangements } =
  globalThis as unknown as typeof api;

/** Finds the element with an id that the HTML is known to have. */
export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** Makes an element with a class and some text. */
export function make(tag: string, className = "", text = ""): HTMLElement {
  return Object.assign(document.createElement(tag), {
    className,
    textContent: text,
  });
}
