// Speed play: fast keys, many results, and the review.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { makePuzzle, solve } from "rearrange";
import {
  inNewProfile,
  mean,
  quantile,
  random,
  randomBoard,
  report,
  setBoard,
  timeMoves,
  watchFrames,
} from "./support.js";

for (const task of [fastKeys, manyResults, transfers, reviews, longReview])
  await inNewProfile("game.html", task);

/** Presses 30 keys a second for a minute. */
async function fastKeys(page) {
  await setBoard(page, "2 1 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
  await page.waitForTimeout(3000);
  await watchFrames(page);
  const [start, presses] = [performance.now(), []];
  for (let press = 0; press < 1800; press++) {
    await new Promise((done) =>
      setTimeout(done, start + (press * 1000) / 30 - performance.now()),
    );
    presses.push(page.keyboard.press("sdwa"[press % 4]));
  }
  await Promise.all(presses);
  report(
    "keys dropped, of 30 a second for a minute",
    1800 - (await page.textContent("#moves")),
    "",
    "none",
  );
  report(
    "  longest frame",
    await page.evaluate(() => Math.max(...gaps)),
    "ms",
    "at most 50",
  );
}

/** Compares the page with no results and with 10,000. */
async function manyResults(page) {
  await page.addInitScript(() => {
    Object.defineProperty(window, "loadImagesFromArray", {
      set: (value) =>
        Object.assign(window, { readyMs: performance.now(), load: value }),
      get: () => window.load,
    });
  });
  const measure = async () => {
    const loads = [];
    for (let load = 0; load < 11; load++) {
      await page.reload();
      loads.push(
        await (await page.waitForFunction(() => window.readyMs)).jsonValue(),
      );
      await page.waitForTimeout(200);
    }
    await setBoard(page, "2 1 3/4 5 6/8 7 0");
    return [quantile(loads, 0.5), mean((await timeMoves(page, 60)).script)];
  };
  await setBoard(page, "2 1 3/4 5 6/8 7 0");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const none = await measure();
  const buffer = Buffer.from(resultsFile(10_000));
  await page.setInputFiles("#import", {
    name: "results.json",
    mimeType: "application/json",
    buffer,
  });
  await page.getByText("Imported 10000").waitFor();
  const many = await measure();
  report(
    "10,000 results over none: the first playable board",
    many[0] / none[0],
    "x",
    "about 1",
  );
  report("  a move", many[1] / none[1], "x", "about 1");
  report(
    "  opening the results",
    await timeClick(page, "#speed-play summary", "#results li"),
    "ms",
    "at most 200",
  );
}

/** Imports and exports 100,000 results, and watches the page's thread. */
async function transfers(page) {
  const folder = mkdtempSync(join(tmpdir(), "rearrange-"));
  writeFileSync(join(folder, "results.json"), resultsFile(100_000));
  await setBoard(page, "2 1 3/4 5 6/8 7 0");
  await page.click("#speed-play summary");
  for (const [name, start, end] of [
    [
      "importing",
      () => page.setInputFiles("#import", join(folder, "results.json")),
      "Imported 100000",
    ],
    ["exporting", () => page.click("#export"), "Exported 100000"],
  ]) {
    await watchFrames(page);
    const began = performance.now();
    await start();
    await page.getByText(end).waitFor({ timeout: 300_000 });
    report(`${name} 100,000 results`, (performance.now() - began) / 1000, "s");
    await page.getByText("#100000").waitFor();
    report(
      "  longest task (0 is none over 50 ms)",
      await page.evaluate(() => Math.max(...longTasks)),
      "ms",
      "at most 200",
    );
  }
  rmSync(folder, { recursive: true });
}

/** Reviews a 3x3 game of 20,000 moves, and watches the page's thread. */
async function longReview(page) {
  const puzzle = makePuzzle({ rows: 3, columns: 3 });
  const tiles = [];
  while (tiles.length < 20_000) {
    const tile = 1 + random(8);
    if (!puzzle.move(tile)) continue;
    if (puzzle.isSolved()) puzzle.move(tile);
    else tiles.push(tile);
  }
  tiles.push(...(await solve(puzzle)).moves.map((move) => move.tile));
  await setBoard(page, { rows: 3, columns: 3 });
  await clickTiles(page, tiles);
  await watchFrames(page);
  const ms = await timeClick(page, "#open-review", "#review[data-shortest]");
  report("review of a 20,000-move 3x3 game", ms / 1000, "s");
  report(
    "  longest task (0 is none over 50 ms)",
    await page.evaluate(() => Math.max(...longTasks)),
    "ms",
    "at most 200",
  );
}

/** Makes a file of so many results of 81 moves. */
function resultsFile(length) {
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

/** Clicks tiles from a script. */
function clickTiles(page, tiles) {
  return page.evaluate((tiles) => {
    for (const tile of tiles)
      document.querySelector(`#board [data-tile="${tile}"]`).click();
  }, tiles);
}

/** Times reviews of wandering games, once the solver is warm. */
async function reviews(page) {
  await setBoard(page, randomBoard(4));
  await page.click("#hint");
  await page.waitForTimeout(10_000);
  for (const [side, length, aim] of [
    [4, 150, "at most 5000"],
    [3, 60, "at once"],
  ]) {
    const times = [];
    for (let round = 0; round < 10; round++) {
      const board = randomBoard(side);
      await setBoard(page, board);
      await clickTiles(page, await wander(board, length));
      times.push(
        await timeClick(page, "#open-review", "#review[data-shortest]"),
      );
      if (/not proved|At least/.test(await page.textContent("#review-summary")))
        throw new Error(`${board} is not proved`);
      await page.click("#review-close");
    }
    report(
      `review of a ${length}-move ${side}x${side} game: slowest of 10`,
      Math.max(...times),
      "ms",
      aim,
    );
  }
}

/** Lists the tiles of a game that spends its spare moves far from the goal, where proofs cost most. */
async function wander(board, length) {
  const [puzzle, tiles] = [makePuzzle(board), []];
  for (;;) {
    const { moves } = await solve(puzzle);
    if (tiles.length + moves.length >= length)
      return [...tiles, ...moves.map((move) => move.tile)];
    let tile;
    do tile = 1 + random(puzzle.rows().length ** 2 - 1);
    while (tile === tiles.at(-1) || !puzzle.move(tile));
    tiles.push(tile);
  }
}

/** Times from a click until a frame in which something exists. */
function timeClick(page, button, result) {
  return page.evaluate(
    async ([button, result]) => {
      const start = performance.now();
      document.querySelector(button).click();
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector(result));
      return performance.now() - start;
    },
    [button, result],
  );
}
