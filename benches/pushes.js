// The multi-tile metric and the largest learned boards in Chromium, beside a native peer.

import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { manhattan, timeSolves, withLibrary } from "./solving.js";
import { mean, randomBoard, report, sum } from "./support.js";

const { BOARDS, PEER } = process.env;
const lines = BOARDS
  ? readFileSync(BOARDS, "utf8").trim().split("\n")
  : Array.from({ length: 50 }, () => randomBoard(4));
const boards = lines.map((line) => line.split("\t")[0]);
const lengthOf = (results) => sum(results.map(({ length }) => length));

const cold = [];
for (const board of boards.slice(0, 8)) {
  cold.push(
    ...(await withLibrary((page) => timeSolves(page, [board], 1000, "multi"))),
  );
}
await withLibrary(async (page) => {
  const proved = await warm(page);
  const shortest = lengthOf(proved.slice(0, cold.length));
  report(
    "4x4 in 1 s from cold, over the shortest",
    lengthOf(cold) / shortest,
    "x",
    "at most 1.03",
  );
  await large(page);
  const bytes = await page.evaluate(() => Math.max(...memories));
  report(
    "a worker's WebAssembly memory after all that",
    bytes / 1e6,
    "MB",
    "at most 200",
  );
});

/** Earns the large tables, times their build, and then proves every board. */
async function warm(page) {
  const start = performance.now();
  // Ten searches earn them, but an easy board does not count.
  await timeSolves(
    page,
    Array.from({ length: 20 }, () => randomBoard(4)),
    400,
    "multi",
  );
  const earned = performance.now();
  while (!(await page.evaluate(hasTables))) {
    if (performance.now() - earned > 90_000)
      throw new Error("The tables were not stored.");
    await page.waitForTimeout(200);
  }
  const buildMs = performance.now() - earned;
  report(
    `building the tables, after ${Math.round(earned - start)} ms of use`,
    buildMs / 1000,
    "s",
  );
  const results = await timeSolves(page, boards, Infinity, "multi");
  for (const [at, { length }] of results.entries()) {
    const known = lines[at].split("\t")[1];
    if (known && Number(known) !== length)
      throw new Error(`${boards[at]} got ${length}`);
  }
  const ours = mean(results.map(({ ms }) => ms));
  report(`warm: mean of ${boards.length} proofs`, ours, "ms");
  if (PEER) {
    const output = `${execSync(`${PEER} multi`, { input: boards.join("\n") })}`;
    const [setup, ...times] = output
      .trim()
      .split("\n")
      .map((line) => Number(line.split("\t")[1]));
    report("  speed over the peer's", mean(times) / ours, "x", "at least 4");
    report("  the build, over the peer's", buildMs / setup, "x", "at most 0.1");
  }
  return results;
}

/** Measures what one second gives on boards that are too large to prove. */
async function large(page) {
  const some = (side) => Array.from({ length: 12 }, () => randomBoard(side));
  const fives = some(5);
  const single = sum(
    (await timeSolves(page, fives, 1000)).map(({ pushes }) => pushes),
  );
  const multi = lengthOf(await timeSolves(page, fives, 1000, "multi"));
  report(
    "5x5 in 1 s, over the pushes of the single-tile answer",
    multi / single,
    "x",
    "at most 0.88",
  );
  for (const [side, most] of [
    [8, 1.48],
    [9, 1.56],
    [10, 1.62],
  ]) {
    const texts = some(side);
    const ratio =
      lengthOf(await timeSolves(page, texts, 1000)) / sum(texts.map(manhattan));
    report(
      `single-tile ${side}x${side} in 1 s, over the Manhattan bound`,
      ratio,
      "x",
      `at most ${most}`,
    );
  }
}

/** In the page: says whether the worker has stored the tables. */
async function hasTables() {
  const done = (request) =>
    new Promise((resolve) =>
      request.addEventListener("success", () => resolve(request.result)),
    );
  const database = await done(indexedDB.open("rearrange"));
  const keys = await done(
    database.transaction("tables").objectStore("tables").getAllKeys(),
  );
  database.close();
  return keys.includes("fifteen-multi.2");
}
