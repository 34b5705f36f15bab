// What the solver's benchmarks share: a page with the library, and checked calls.

import { makePuzzle } from "rearrange";
import { inNewProfile, sum } from "./support.js";

/** Runs a task on a page that has the library, and notes each worker's memory. */
export function withLibrary(task, { isCached = true } = {}) {
  return inNewProfile("index.html", async (page) => {
    await page.evaluate(() => {
      window.memories = [];
      window.Worker = class extends Worker {
        constructor(url) {
          super(url);
          const at = memories.push(0) - 1;
          this.addEventListener("message", ({ data }) => {
            memories[at] = data.memoryBytes ?? memories[at];
          });
        }
      };
    });
    await page.addScriptTag({ url: "www/pkg/rearrange.js" });
    if (isCached)
      await page.waitForFunction(() => navigator.serviceWorker.controller);
    return task(page);
  });
}

/** Solves boards one after another, replays each solution, and gives the times. */
export function timeSolves(
  page,
  texts,
  timeLimitMs = Infinity,
  metric = "single",
) {
  return page.evaluate(
    async ([texts, timeLimitMs, metric]) => {
      const results = [];
      for (const text of texts) {
        const start = performance.now();
        const { length, notation } = await solve(text, { timeLimitMs, metric });
        results.push({
          length,
          pushes: notation.split(" ").length,
          ms: performance.now() - start,
        });
        await new Promise((done) => setTimeout(done));
        if (!makePuzzle(text).apply(notation).isSolved())
          throw new Error(`${text} is not solved`);
      }
      return results;
    },
    [texts, timeLimitMs, metric],
  );
}

/** Sums the tiles' distances from home on a square board. */
export function manhattan(board) {
  const rows = makePuzzle(board).rows();
  const far = (tile, row, column) =>
    Math.abs(Math.floor((tile - 1) / rows.length) - row) +
    Math.abs(((tile - 1) % rows.length) - column);
  return sum(
    rows.flatMap((tiles, row) =>
      tiles.map((tile, column) => tile && far(tile, row, column)),
    ),
  );
}
