// The lab's Watch section, which steps through one search and renders it.

import { Watch } from "../../target/glue/textbook.js";
import { library } from "../library/globals.ts";
import { pacer } from "../library/pace.ts";
import { readPair } from "../library/puzzle.ts";
import type { Algorithm } from "../library/rearrange.d.ts";
import { begin } from "../library/search.ts";
import { isInformed } from "../library/table.ts";
import type { Seen, Snapshot } from "../library/textbook-types.ts";
import { renderBoardPicture } from "./board.ts";
import { renderDepths } from "./depths.ts";
import { byId, field, figure, make } from "./page.ts";
import { describeStep, scores, shortScores } from "./sentence.ts";
import { TreeView } from "./tree.ts";

const MOST_SQUARES = 36;
/** About a millisecond of steps. */
const SLICE = 500;
/** A running search is drawn this often. */
const RENDER_INTERVAL_MS = 100;
/** The steps that each pace has taken after some seconds. */
const PACES: Record<string, (seconds: number) => number> = {
  slow: (seconds) => 1 + seconds,
  rising: (seconds) => 3 * 2 ** (seconds / 0.7) - 2,
  full: () => Infinity,
};

export class Watching {
  readonly #tree = new TreeView();
  #watch: Watch | undefined;
  #snapshot: Snapshot | undefined;
  /** The steps taken, and those that Step and Back have asked for. */
  #steps = 0;
  #wanted = 0;
  #work = new AbortController();
  #isRunning = false;
  /** The last board that the page itself has offered. */
  #offered = field("board").defaultValue;

  /** Makes the controls work. */
  constructor() {
    byId("step").onclick = () => this.#goTo(this.#from() + 1);
    byId("back").onclick = () => this.#goTo(this.#from() - 1);
    byId("new-board").onclick = () => this.#offerBoard();
    byId("reset").onclick = () => this.restart();
    byId("run").onclick = () =>
      this.#isRunning ? this.#goTo(this.#steps) : this.#run();
    byId("pace").onchange = () => this.#isRunning && this.#run();
    byId("watch-fields").addEventListener("change", () => this.restart());
    byId("watch-fields").addEventListener("keydown", (event) => {
      if (
        event.key !== "Enter" ||
        event.shiftKey ||
        event.target instanceof HTMLSelectElement
      )
        return;
      // Until the board is complete, Enter starts its next row.
      if (
        event.target === field("board") &&
        !isCompleteBoard(field("board").value)
      )
        return;
      event.preventDefault();
      byId("step").focus();
    });
    byId("board").addEventListener("input", fitBoard);
    for (const id of ["step", "run"]) {
      byId(id).addEventListener("click", () =>
        byId("canvas").scrollIntoView({ block: "nearest" }),
      );
    }
    new ResizeObserver(
      () =>
        this.#snapshot && !this.#snapshot.tree && renderDepths(this.#snapshot),
    ).observe(byId("canvas"));
  }

  /** Starts the search that the fields describe. */
  restart(): void {
    const { value } = field("board");
    // Only a board that nobody typed gives way to one that can reach the goal.
    if (
      value === this.#offered &&
      !library.makePuzzle(value).isSolvable(field("goal").value)
    ) {
      return void this.#offerBoard(1);
    }
    const isBlind = !isInformed(field("algorithm").value);
    field("heuristic").disabled = field("weight").disabled = isBlind;
    fitBoard();
    this.#tree.reset();
    this.#close();
    this.#goTo(0);
  }

  /** Puts in a board that is a few moves from the goal, of the size that was there. */
  async #offerBoard(seed?: number): Promise<void> {
    const goal = field("goal").value;
    const [board] = await library
      .generate({ ...sizeOf(field("board").value), goal, length: 8, seed })
      .catch(() => library.generate({ goal, length: 8, seed }));
    this.#offered = field("board").value = `${board}`;
    field("board").dispatchEvent(new Event("change", { bubbles: true }));
  }

  /** Gives the step that Step and Back count from. */
  #from(): number {
    return this.#isRunning ? this.#steps : this.#wanted;
  }

  /** Goes to a step. Searches are deterministic, so going back reruns from the start. */
  #goTo(step: number): void {
    this.#wanted = Math.max(0, step);
    if (this.#wanted < this.#steps) this.#close();
    void this.#do(false, async (watch, pause) => {
      while (this.#advance(watch, this.#wanted) && this.#steps < this.#wanted)
        await pause();
    });
  }

  /** Steps on at the chosen pace, from the start if the search is over. */
  #run(): void {
    if (this.#snapshot?.isOver) this.#close();
    const [pace, first, start] = [
      PACES[field("pace").value],
      this.#steps,
      performance.now(),
    ];
    void this.#do(true, async (watch, pause) => {
      for (let shown = start - RENDER_INTERVAL_MS; ; await pause()) {
        const due =
          first + Math.floor(pace((performance.now() - start) / 1000));
        if (!this.#advance(watch, due)) return;
        const isIdle = this.#steps >= due;
        if (performance.now() > shown + RENDER_INTERVAL_MS) {
          if (this.#steps !== this.#snapshot?.steps)
            this.#render(watch.snapshot());
          shown = performance.now();
        }
        if (isIdle) await new Promise((wake) => setTimeout(wake, 20));
      }
    });
  }

  /** Takes up to `SLICE` steps toward step `last`. Returns false once the search is over. */
  #advance(watch: Watch, last: number): boolean {
    const steps = watch.advance(
      Math.min(SLICE, Math.max(0, last - this.#steps)),
    );
    this.#steps = steps ?? this.#steps;
    return steps !== undefined;
  }

  /** Does a piece of work in place of any other, and shows where it ended. */
  async #do(
    isRunning: boolean,
    task: (watch: Watch, pause: () => unknown) => Promise<void>,
  ): Promise<void> {
    this.#work.abort();
    this.#work = new AbortController();
    const { signal } = this.#work;
    const pause = pacer(signal);
    this.#setRunning(isRunning);
    try {
      const watch = this.#watch ?? (await open(pause));
      if (signal.aborted && watch !== this.#watch) return watch.free();
      this.#watch = watch;
      await task(watch, pause);
      signal.throwIfAborted();
      this.#setRunning(false);
      this.#render(watch.snapshot());
    } catch (error) {
      if (!signal.aborted) this.#fail((error as Error).message);
    }
  }

  /** Frees the search. */
  #close(): void {
    this.#work.abort();
    this.#watch?.free();
    [this.#watch, this.#steps] = [undefined, 0];
  }

  /** Turns Run into Stop, or back. A screen reader hears only where it ends. */
  #setRunning(isRunning: boolean): void {
    this.#isRunning = isRunning;
    byId("run").textContent = isRunning ? "Stop" : "Run";
    byId("sentence").ariaBusy = `${isRunning}`;
  }

  /** Says why there is no search. */
  #fail(message: string): void {
    this.#setRunning(false);
    [this.#snapshot, this.#wanted] = [undefined, 0];
    byId("watch-fault").textContent = message;
    for (const id of ["sentence", "frontier"]) byId(id).replaceChildren();
    for (const id of ["expanded", "generated"]) byId(id).textContent = "0";
    byId("frontier-title").textContent = "Frontier";
    byId("tree-view").hidden = byId("depths").hidden = true;
  }

  /** Draws a snapshot. */
  #render(snapshot: Snapshot): void {
    const algorithm = field("algorithm").value as Algorithm;
    this.#snapshot = snapshot;
    this.#steps = this.#wanted = snapshot.steps;
    byId("watch-fault").textContent = "";
    byId("sentence").textContent = describeStep(snapshot, algorithm);
    byId("expanded").textContent = `${snapshot.counts.expanded}`;
    byId("generated").textContent = `${snapshot.counts.generated}`;
    byId("frontier-title").textContent =
      `Frontier: ${figure(snapshot.waiting)}, in order`;
    const listed = snapshot.frontier.slice(0, this.#isRunning ? 8 : undefined);
    byId("frontier").replaceChildren(
      ...listed.map((node) => renderFrontierItem(node, algorithm)),
    );
    byId("tree-view").hidden = !snapshot.tree;
    byId("depths").hidden = !!snapshot.tree;
    if (snapshot.tree)
      this.#tree.render(
        snapshot.tree.filter(
          ({ role }) => role !== "dropped" || !snapshot.isOver,
        ),
        ({ node }) => shortScores(node, algorithm),
      );
    else renderDepths(snapshot);
  }
}

/** Starts a search on the fields. Of two boards in the text, one is its goal. */
async function open(pause: () => unknown): Promise<Watch> {
  const boards = readPair(field("board").value);
  const [board, goal = field("goal").value] = boards;
  byId("own-goal").hidden = boards.length !== 2;
  if (board.rows().flat().length > MOST_SQUARES) {
    throw new RangeError(
      `The lab draws boards of up to ${MOST_SQUARES} squares.`,
    );
  }
  const [algorithm, heuristic] = [
    field("algorithm").value,
    field("heuristic").value,
  ];
  const typed = field("weight").value.replace(",", ".").trim();
  const weight = field("weight").disabled || !typed ? 1 : Number(typed);
  if (!(weight >= 0 && weight < Infinity))
    throw new RangeError("Weight must be a number from 0 up, such as 1.5.");
  const { searcher } = begin(board, {
    algorithm,
    heuristic,
    weight,
    goal,
  });
  try {
    while (searcher.prepare()) await pause();
  } catch (error) {
    searcher.free();
    throw error;
  }
  return new Watch(searcher);
}

/** Gives the size of the board in some text, if it has one that can be drawn. */
function sizeOf(text: string): { rows?: number; columns?: number } {
  try {
    const rows = readPair(text)[0].rows();
    return rows.flat().length > MOST_SQUARES
      ? {}
      : { rows: rows.length, columns: rows[0].length };
  } catch {
    return {};
  }
}

/** Says whether the text is a complete board, so that Enter need not add a row. */
function isCompleteBoard(text: string): boolean {
  try {
    const rows = library.readBoards(text).at(-1)?.rows() ?? [];
    return text.includes("/") || rows.length >= Math.max(3, rows[0].length);
  } catch {
    return false;
  }
}

/** Makes Board as high as its text, within reason. */
function fitBoard(): void {
  const lines = field("board").value.split("\n").length;
  field("board").setAttribute("rows", `${Math.min(lines, 4)}`);
}

/** Makes a frontier node's item. */
function renderFrontierItem(node: Seen, algorithm: Algorithm): HTMLElement {
  const [score, parts] = scores(node, algorithm);
  const [row, words] = [make("li", "frontier"), make("span")];
  words.append(
    make("strong", "", score),
    node.isBackward ? "from the goal" : parts,
  );
  row.append(renderBoardPicture(node.board), words);
  return row;
}
