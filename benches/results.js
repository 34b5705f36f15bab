// A hundred thousand results, and the review.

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
  resultsFile,
  setBoard,
  timeMoves,
  watchFrames,
} from "./support.js";

for (const task of [transfers, reviews, longReview])
  await inNewProfile("game.html", task);

/** Imports and exports 100,000 results, and watches the page's thread. */
async function transfers(page) {
  const folder = mkdtempSync(join(tmpdir(), "rearrange-"));
  writeFileSync(join(folder, "results.json"), resultsFile(100_000));
  await setBoard(page, "2 1 3/4 5 6/8 7 0");
  const none = await openSpeed(page, "#board [data-tile]");
  await page.click("details:has(#import) > summary");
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
  const many = await openSpeed(page);
  report(
    "Speed with 100,000 results: from the link to the list",
    many.open,
    "ms",
    "under 300",
  );
  report("  a whole page load", many.load, "ms");
  report(
    "  a move, over one with no results",
    many.move / none.move,
    "x",
    "about 1",
  );
}

/** Times the way into Speed from Classic, a load of Speed, and a move there. */
async function openSpeed(page, shown = "#results li") {
  const [opens, loads] = [[], []];
  for (let round = 0; round < 5; round++) {
    await page.click("[data-name=classic]");
    await page.reload();
    await page.waitForTimeout(1000);
    opens.push(await timeClick(page, "[data-name=speed]", shown));
    await page.reload({ waitUntil: "commit" });
    const seen = await page.waitForFunction(
      (shown) => document.querySelector(shown) && performance.now(),
      shown,
    );
    loads.push(await seen.jsonValue());
  }
  await setBoard(page, "2 1 3/4 5 6/8 7 0");
  const move = mean((await timeMoves(page, 60)).script);
  return { open: quantile(opens, 0.5), load: quantile(loads, 0.5), move };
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
