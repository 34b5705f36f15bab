// Worksheet: boards of one length to print, and their answers on a page apart.

import { library } from "../library/globals.ts";
import type { Puzzle } from "../library/rearrange.d.ts";
import { renderBoardPicture } from "./board.ts";
import { byId, count, field, make, sizeIn, wholeIn } from "./page.ts";

const MOST_BOARDS = 200;
const MOST_LENGTH = 80;
/** The hole goes the other way than the tile. */
const HOLE_WAYS = { U: "down", D: "up", L: "right", R: "left" };

let work = new AbortController();

/** Makes the section's buttons work. */
export function attachWorksheet(): void {
  byId("sheet-fields").addEventListener("input", clearWorksheet);
  byId("print").onclick = () => print();
  byId("make-sheet").onclick = async () => {
    work.abort();
    work = new AbortController();
    const { signal } = work;
    render([], "Making the boards…", "");
    try {
      render(
        await pages(signal),
        "The answers print on a page of their own.",
        "",
      );
    } catch (error) {
      if (!signal.aborted) render([], "", (error as Error).message);
    }
  };
}

/** Takes away a sheet that the fields no longer describe. */
export function clearWorksheet(): void {
  work.abort();
  render([], "", "");
}

/** Makes the sheet and its answers. */
async function pages(signal: AbortSignal): Promise<HTMLElement[]> {
  const [size, goal] = [sizeIn("sheet-size"), field("sheet-goal").value];
  const length = wholeIn("sheet-length", 1, MOST_LENGTH);
  const wanted = wholeIn("sheet-count", 1, MOST_BOARDS);
  const seed = wholeIn("seed", 0, Number.MAX_SAFE_INTEGER);
  const boards = await library.generate({
    ...size,
    goal,
    length,
    count: wanted,
    seed,
    signal,
  });
  const [target] = await library.generate({ ...size, goal, length: 0 });
  const answers = [];
  for (const board of boards) answers.push(await answer(board, goal, signal));
  signal.throwIfAborted();
  const about = `Each needs ${count(length, "move")}, and no fewer (seed ${seed}).`;
  const task = `Slide tiles into the hole until each board is the goal, and write down the tiles that you move. ${about}`;
  return [
    paper("Sliding puzzles", task, target, boards, []),
    paper(
      "Answers",
      `${about} Other answers may be as short.`,
      target,
      boards,
      answers,
    ),
  ];
}

/** Words a shortest solution, and the two usual estimates of its length. */
async function answer(
  board: Puzzle,
  goal: string,
  signal: AbortSignal,
): Promise<string[]> {
  const { moves } = await library.solve(board, {
    goal,
    signal,
    timeLimitMs: Infinity,
  });
  const [misplaced, manhattan] = (["misplaced", "manhattan"] as const).map(
    (heuristic) => {
      const [first] = library.search.steps(board, { goal, heuristic });
      return first.h;
    },
  );
  return [
    `Tiles: ${moves.map((move) => move.tile).join(" ")}`,
    `The hole goes: ${moves.map((move) => HOLE_WAYS[move.direction]).join(", ")}`,
    `Misplaced tiles: ${misplaced}. Manhattan distance: ${manhattan}.`,
  ];
}

/** Makes a page of numbered boards, with any lines beside each. */
function paper(
  title: string,
  task: string,
  goal: Puzzle,
  boards: Puzzle[],
  notes: string[][],
): HTMLElement {
  const [page, header, words, target, list] = [
    "article",
    "header",
    "div",
    "figure",
    "ol",
  ].map((tag) => make(tag));
  words.append(make("h3", "", title), make("p", "", task));
  target.append(
    renderBoardPicture(`${goal}`),
    make("figcaption", "", "The goal"),
  );
  header.append(words, target);
  for (const [at, board] of boards.entries()) {
    const [row, lines] = [make("li"), make("div")];
    lines.append(...(notes[at] ?? []).map((line) => make("p", "", line)));
    row.append(
      make("strong", "", `${at + 1}.`),
      renderBoardPicture(`${board}`),
      lines,
    );
    list.append(row);
  }
  page.className = "paper";
  page.append(header, list);
  return page;
}

/** Shows some pages, or says why there are none. */
function render(papers: HTMLElement[], news: string, fault: string): void {
  byId("sheet").replaceChildren(...papers);
  byId("sheet-news").textContent = news;
  byId("sheet-fault").textContent = fault;
  byId("print").hidden = papers.length === 0;
}
