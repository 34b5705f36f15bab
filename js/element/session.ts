// Keeps one element's puzzle in step with its attributes, while it is in a page.

import { initSync, Puzzle } from "../../target/glue/element.js";
import { unescapeBytes } from "../embedded.ts";
import { setLanguage } from "../messages.ts";
import { Picture } from "./picture.ts";
import { buildShadow, type Shadow } from "./shadow.ts";

export const SIZES = ["rows", "columns", "holes"];

let isReady = false;

export class Session {
  readonly #host: HTMLElement;
  readonly #shadow: Shadow;
  readonly #picture: Picture;
  readonly #changed = new Set<string>();
  readonly #events: CustomEvent[] = [];
  #puzzle: Puzzle | undefined;
  /** The board as it stood when the puzzle was freed. */
  #left: string | undefined;
  /** Whether the size was set after the board, which then gives way. */
  #isSized = false;
  #isBad = false;

  /** Makes the shadow tree, and no puzzle yet. */
  constructor(host: HTMLElement) {
    this.#host = host;
    this.#shadow = buildShadow(host, () => this.scramble());
    this.#picture = new Picture((fault) => {
      if (fault) this.#emit("error", { message: fault });
      this.#paint();
    });
  }

  /** Gives the puzzle, up to date with the attributes. */
  puzzle(): Puzzle {
    const changed = new Set(this.#changed);
    const isFresh = !this.#puzzle;
    this.#changed.clear();
    this.#puzzle ??= this.#open();
    if (changed.has("board")) this.#isSized = false;
    else this.#isSized ||= SIZES.some((name) => changed.has(name));
    // A framework hands each position back, and that is no new game.
    if (!isFresh && this.#host.getAttribute("board") === this.#puzzle.text())
      changed.delete("board");
    const isNew = [...SIZES, "board", "goal"].some((name) => changed.has(name));
    if (isNew || isFresh)
      this.#start(this.#puzzle, isNew ? undefined : this.#left);
    if (changed.has("src") || isFresh)
      this.#picture.load(this.#host.getAttribute("src"));
    if (changed.size > 0 || isFresh) this.#paint();
    if (!this.#host.isConnected) this.settleSoon();
    return this.#puzzle;
  }

  /** Notes that an attribute has changed. */
  note(name: string): void {
    this.#changed.add(name);
    this.settleSoon();
  }

  /** Starts afresh on a random board. */
  scramble(): void {
    this.puzzle().scramble();
    this.#shadow.offerAgain(false);
  }

  /** After this task, follows the attributes, or frees all if out of the page. */
  settleSoon(): void {
    queueMicrotask(() => {
      if (this.#host.isConnected) return void this.puzzle();
      this.#left = this.#puzzle?.text() ?? this.#left;
      this.#picture.load(null);
      this.#puzzle?.free();
      this.#puzzle = undefined;
    });
  }

  /** Sends the events that wait. No listener may run inside a call to Rust. */
  announce(): void {
    for (const event of this.#events.splice(0)) this.#host.dispatchEvent(event);
  }

  /** Makes the puzzle. */
  #open(): Puzzle {
    if (!isReady) initSync({ module: unescapeBytes(ELEMENT_WASM) });
    if (!isReady) setLanguage("en", CATALOGUE);
    isReady = true;
    const { table, status } = this.#shadow;
    return new Puzzle(table, status, (tile, moves, ms, isSolved) => {
      this.#emit("move", { tile, moves, ms });
      if (isSolved) this.#emit("solved", { moves, ms });
      this.#shadow.offerAgain(isSolved);
    });
  }

  /** Starts a game, on the board that was left if there is one. */
  #start(puzzle: Puzzle, left: string | undefined): void {
    const [board, rows, columns, holes, goal] = ["board", ...SIZES, "goal"].map(
      (name) => this.#host.getAttribute(name),
    );
    const message = puzzle.start(
      left ?? (this.#isSized ? null : board),
      rows,
      columns,
      holes,
      goal,
    );
    this.#isBad = message !== undefined || (this.#isBad && left !== undefined);
    this.#shadow.offerAgain(false);
    if (message) this.#emit("error", { message });
  }

  /** Shows the picture, or numbers if anything is wrong. */
  #paint(): void {
    const { url, aspect } = this.#picture;
    const numbers = ![null, "false"].includes(
      this.#host.getAttribute("numbers"),
    );
    this.#puzzle?.set_look(this.#isBad ? null : url, aspect, numbers);
  }

  /** Has an event sent. An `error` stays put, or the window would take it for its own. */
  #emit(name: string, detail: object): void {
    const bubbles = name !== "error";
    this.#events.push(
      new CustomEvent(name, { detail, bubbles, composed: bubbles }),
    );
    queueMicrotask(() => this.announce());
  }
}
