// The textbook searches and the lab in Chromium, beside a published A*.

import aStar from "a-star";
import { generate, search } from "rearrange";
import { inNewProfile, quantile, report, watchFrames } from "./support.js";

await againstPeer();
await inNewProfile("lab.html", async (page) => {
  await page.waitForTimeout(3000);
  await wholePuzzle(page);
  await comparison(page);
});
await atTheLimit();

/** Times A* with Manhattan distance on the same boards, both in Node. */
async function againstPeer() {
  const boards = await generate({ length: 26, count: 100, seed: 1 });
  const ratios = [];
  for (let round = 0; round < 5; round++) {
    const start = performance.now();
    for (const board of boards) check((await search(board)).length);
    const middle = performance.now();
    for (const board of boards) check(peer(board.rows().flat()).cost);
    ratios.push((performance.now() - middle) / (middle - start));
  }
  report(
    "A* on 100 boards of length 26, over a-star's speed",
    quantile(ratios, 0.5),
    "x",
    "at least 20",
  );
}

/** Throws unless a length is the known one. */
function check(length) {
  if (length !== 26) throw new Error(`${length} moves, not 26`);
}

/** Solves a 3x3 with the `a-star` package. */
function peer(start) {
  const far = (a, b) =>
    Math.abs((a % 3) - (b % 3)) +
    Math.abs(Math.floor(a / 3) - Math.floor(b / 3));
  const heuristic = (cells) =>
    cells.reduce((sum, tile, at) => sum + (tile && far(at, tile - 1)), 0);
  const neighbor = (cells) => {
    const hole = cells.indexOf(0);
    return [hole - 3, hole + 3, hole - 1, hole + 1]
      .filter((at) => at >= 0 && at < 9 && far(at, hole) === 1)
      .map((at) => cells.with(hole, cells[at]).with(at, 0));
  };
  return aStar({
    start,
    heuristic,
    neighbor,
    isEnd: (cells) => heuristic(cells) === 0,
    distance: () => 1,
  });
}

/** Times breadth-first search from one of the two farthest boards. */
async function wholePuzzle(page) {
  const times = await page.evaluate(async () => {
    const times = [];
    for (let round = 0; round < 5; round++) {
      const start = performance.now();
      await search("8 6 7/2 5 4/3 0 1", { algorithm: "bfs" });
      times.push(performance.now() - start);
    }
    return times;
  });
  report(
    "breadth-first over all of 3x3, median of 5",
    quantile(times, 0.5),
    "ms",
    "under 200",
  );
  report("  the page's first", times[0], "ms");
}

/** Times the lab's default comparison, and watches the page's thread. */
async function comparison(page) {
  await watchFrames(page);
  const start = performance.now();
  await page.click("#compare");
  await page.getByText("Done:").waitFor({ timeout: 300_000 });
  report(
    "the default comparison",
    (performance.now() - start) / 1000,
    "s",
    "under 30",
  );
  report(
    "  longest task (0 is none over 50 ms)",
    await page.evaluate(() => Math.max(...longTasks)),
    "ms",
  );
}

/** Gives the memory that graph searches take on their way to the default limit. */
async function atTheLimit() {
  for (const rows of [4, 5, 32]) {
    const bytes = await inNewProfile("lab.html", async (page) => {
      await page.addInitScript(() => {
        window.memories = [];
        WebAssembly.Instance = class extends WebAssembly.Instance {
          constructor(...parts) {
            super(...parts);
            memories.push(this.exports.memory);
          }
        };
      });
      await page.reload();
      await watchFrames(page);
      return page.evaluate(async (rows) => {
        const [board] = await generate({ rows, seed: 1 });
        for (const algorithm of ["astar", "bfs", "dfs"])
          await search(board, { algorithm, heuristic: "misplaced" });
        return [
          Math.max(...memories.map((one) => one.buffer.byteLength)),
          Math.max(...longTasks),
        ];
      }, rows);
    });
    report(
      `${rows}x${rows} to maxNodes: WebAssembly memory`,
      bytes[0] / 1e6,
      "MB",
      "under 400",
    );
    report("  longest task", bytes[1], "ms");
  }
}
