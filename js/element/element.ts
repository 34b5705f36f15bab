// Defines `<rearrange-puzzle>`, wherever there is a DOM (docs/element.md).

import { Session, SIZES } from "./session.ts";
import { adoptStyles } from "./shadow.ts";

const NAME = "rearrange-puzzle";
const ATTRIBUTES = [
  "src",
  "rows",
  "columns",
  "holes",
  "board",
  "goal",
  "numbers",
];

if (globalThis.customElements && !customElements.get(NAME)) define();

/** Defines the element. A server has no `HTMLElement` to extend. */
function define(): void {
  class RearrangePuzzle extends HTMLElement {
    static observedAttributes = ATTRIBUTES;
    readonly #session = new Session(this);

    /** Gives the board as text. */
    get board(): string {
      return this.#session.puzzle().text();
    }

    /** Starts a game on a board, or without one on a scramble. */
    set board(text: string | null | undefined) {
      reflect(this, "board", text);
    }

    /** Starts afresh on a random board. */
    scramble(): void {
      this.#session.scramble();
    }

    /** Slides a tile, and says whether it moved. */
    move(tile: number): boolean {
      const hasMoved = this.#session.puzzle().slide(toTile(tile));
      this.#session.announce();
      return hasMoved;
    }

    /** Takes the last move back, and says whether there was one. */
    undo(): boolean {
      const hasMoved = this.#session.puzzle().undo();
      this.#session.announce();
      return hasMoved;
    }

    /** Points at a tile until the next move, and says whether the board has it. */
    highlight(tile?: number | null): boolean {
      return this.#session.puzzle().highlight(toTile(tile));
    }

    /** Starts, and takes over any property that was set before the definition. */
    connectedCallback(): void {
      for (const [name, value] of Object.entries(this)) {
        if (ATTRIBUTES.includes(name) && Reflect.deleteProperty(this, name))
          Reflect.set(this, name, value);
      }
      adoptStyles(this);
      this.#session.puzzle();
    }

    /** Frees the puzzle, unless the element is only being moved. */
    disconnectedCallback(): void {
      this.#session.settleSoon();
    }

    /** Notes a change. Those of one task take effect together. */
    attributeChangedCallback(name: string, old: unknown, value: unknown): void {
      if (old !== value || name === "board") this.#session.note(name);
    }
  }
  for (const name of ATTRIBUTES.filter((name) => name !== "board")) {
    Object.defineProperty(RearrangePuzzle.prototype, name, {
      configurable: true,
      get(this: HTMLElement) {
        const text = this.getAttribute(name);
        if (name === "numbers") return text !== null && text !== "false";
        return text !== null && SIZES.includes(name) ? Number(text) : text;
      },
      set(this: HTMLElement, value: unknown) {
        reflect(this, name, value);
      },
    });
  }
  customElements.define(NAME, RearrangePuzzle);
}

/** Writes a property's value into its attribute. No value, or `false`, removes it. */
function reflect(host: HTMLElement, name: string, value: unknown): void {
  if (value === null || value === undefined || value === false)
    host.removeAttribute(name);
  else host.setAttribute(name, value === true ? "" : String(value));
}

/** Gives a tile's number, or 0 for anything that cannot be one. */
function toTile(value: unknown): number {
  return Number.isInteger(value) && Number(value) > 0 && Number(value) < 2 ** 16
    ? Number(value)
    : 0;
}
