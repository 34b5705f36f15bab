// Defines `<rearrange-puzzle>`, wherever there is a DOM (docs/element.md).

import { Session } from "./session.ts";

const NAME = "rearrange-puzzle";

if (globalThis.customElements && !customElements.get(NAME)) define();

/** Defines the element. A server has no `HTMLElement` to extend. */
function define(): void {
  class RearrangePuzzle extends HTMLElement {
    static observedAttributes = [
      "src",
      "rows",
      "columns",
      "holes",
      "board",
      "goal",
      "numbers",
    ];
    readonly #session = new Session(this);

    /** Gives the board as text. */
    get board(): string {
      return this.#session.puzzle().text();
    }

    /** Starts a game on a board, or without one on a scramble. */
    set board(text: string | null | undefined) {
      if (text === null || text === undefined) this.removeAttribute("board");
      else this.setAttribute("board", text);
    }

    /** Starts afresh on a random board. */
    scramble(): void {
      this.#session.scramble();
    }

    /** Slides a tile, and says whether it moved. */
    move(tile: number): boolean {
      const isTile = Number.isInteger(tile) && tile > 0 && tile < 2 ** 16;
      const hasMoved = isTile && this.#session.puzzle().slide(tile);
      this.#session.announce();
      return hasMoved;
    }

    /** Starts, and takes over a `board` that was set before the definition. */
    connectedCallback(): void {
      const early = Object.getOwnPropertyDescriptor(this, "board");
      if (early && Reflect.deleteProperty(this, "board"))
        this.board = early.value;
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
  customElements.define(NAME, RearrangePuzzle);
}
