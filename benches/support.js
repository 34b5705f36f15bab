// What the benchmarks share: seeded boards, statistics, and fresh profiles.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { chromium } from "playwright-core";
import { makePuzzle } from "rearrange";
import { siteServer } from "../bin/site.js";
import { chromiumOptions, listen } from "../scripts/browser.js";

const site = await listen(siteServer(resolve("site")));
let seed = 15;

/** Prints a figure. */
export function report(name, value, unit, aim = "") {
  const digits = Number.isInteger(value) ? 0 : value < 10 ? 2 : 1;
  console.log(
    `  ${name.padEnd(54)}${value.toFixed(digits).padStart(9)} ${unit.padEnd(5)} ${aim}`.trimEnd(),
  );
}

/** Runs a task on a page in a new profile on disk. */
export async function inNewProfile(path, task, options = {}) {
  const folder = mkdtempSync(join(tmpdir(), "rearrange-"));
  const viewport = { width: 1440, height: 900 };
  const context = await chromium.launchPersistentContext(folder, {
    ...chromiumOptions(),
    viewport,
    ...options,
  });
  try {
    const page = await context.newPage();
    // A browser that has just started is busy with itself for a while.
    await page.waitForTimeout(2000);
    await page.goto(site + path);
    if (path.startsWith("game"))
      await page.waitForFunction(() => window.moveImage);
    return await task(page);
  } finally {
    await context.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Starts a game on a board. */
export function setBoard(page, board) {
  return page.evaluate((rows) => {
    window.TileArray = rows;
    loadImagesFromArray();
  }, makePuzzle(board).rows());
}

/** Draws a random solvable square board, the same ones on every run. */
export function randomBoard(side) {
  const cells = [];
  for (let tile = 0; tile < side * side; tile++)
    cells.splice(random(tile + 1), 0, tile);
  const puzzle = makePuzzle(cells.join(" "));
  return puzzle.isSolvable() ? `${puzzle}` : randomBoard(side);
}

/** Draws a whole number below a limit. */
export function random(limit) {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}

/** Gives the sum. */
export const sum = (values) => values.reduce((a, b) => a + b, 0);

/** Gives the mean. */
export const mean = (values) => sum(values) / values.length;

/** Gives the value that a share of the values are below. */
export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/** Starts to note the gaps between frames, and the long tasks. */
export function watchFrames(page) {
  return page.evaluate(() => {
    Object.assign(window, { gaps: [], longTasks: [0] });
    new PerformanceObserver((list) =>
      longTasks.push(...list.getEntries().map((task) => task.duration)),
    ).observe({ type: "longtask" });
    let last;
    const frame = (now) => {
      if (last) gaps.push(now - last);
      last = now;
      requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  });
}

/** Times moves round the last corner: the script alone, and until painted. */
export function timeMoves(page, count) {
  return page.evaluate(async (count) => {
    const [row, column] = [TileArray.length - 1, TileArray[0].length - 1];
    const round = [
      [row - 1, column],
      [row - 1, column - 1],
      [row, column - 1],
      [row, column],
    ];
    const painted = () =>
      new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const [script, shown] = [[], []];
    for (let move = 0; move < count; move++) {
      await new Promise((done) => setTimeout(done, 150));
      const start = performance.now();
      if (!moveImage(...round[move % 4]))
        throw new Error("The hole is not in the corner.");
      script.push(performance.now() - start);
      await painted();
      shown.push(performance.now() - start);
    }
    return { script, shown };
  }, count);
}

/** Makes a file of so many results of 81 moves. */
export function resultsFile(length) {
  const game = {
    board: "1 2 3/4 5 6/7 0 8",
    moves: `${"R L ".repeat(40)}L`,
    times: [...Array(81).keys()].map((move) => move * 60),
  };
  const results = Array.from({ length }, (_, date) => ({
    id: `r${date}`,
    date,
    ms: 5000 + random(9000),
    ...game,
  }));
  return JSON.stringify({ format: "rearrange-results", version: 1, results });
}
