// The solver in Chromium, on one worker, beside a peer that runs natively.

import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { makePuzzle } from "rearrange";
import {
  inNewProfile,
  mean,
  quantile,
  randomBoard,
  report,
  sum,
  watchFrames,
} from "./support.js";

const { BOARDS, PEER } = process.env;
const boards = BOARDS
  ? readBoards(BOARDS)
  : Array.from({ length: 200 }, () => ({ board: randomBoard(4) }));
const peer = PEER ? runPeer(PEER) : undefined;

const cold = [];
for (const { board } of boards.slice(0, 7)) {
  cold.push(
    await withLibrary(async (page) => (await timeSolves(page, [board]))[0].ms),
  );
}
report(
  "cold, in a new profile: median of the first boards",
  quantile(cold, 0.5),
  "ms",
);
if (peer) {
  const theirs = peer.setup + quantile(peer.times.slice(0, 7), 0.5);
  report(
    "  over the peer's set-up and solve",
    quantile(cold, 0.5) / theirs,
    "x",
    "at most 5",
  );
}

await withLibrary(async (page) => {
  await warm(page);
  await unproved(page);
  await responsiveness(page);
  await churn(page);
  report(
    "the worker's WebAssembly memory after all that",
    (await page.evaluate(() => memoryBytes)) / 1e6,
    "MB",
    "at most 128",
  );
});
const download = ["solver.js", "solver.wasm"].map(
  (name) => gzipSync(readFileSync(`site/www/pkg/${name}`)).length,
);
report("download, gzipped", sum(download) / 1000, "KB", "at most 3000");

/** Times every board, from 10 s after the profile's first solve. */
async function warm(page) {
  await timeSolves(page, [randomBoard(4)]);
  await page.waitForTimeout(10_000);
  const results = await timeSolves(
    page,
    boards.map(({ board }) => board),
  );
  results.forEach(({ length }, at) => {
    const known = boards[at].length ?? peer?.lengths[at] ?? length;
    if (length !== known)
      throw new Error(`${boards[at].board}: ${length} moves, not ${known}`);
  });
  const ours = mean(results.map((result) => result.ms));
  report(
    `warm: mean of ${boards.length} boards, ${sum(results.map((r) => r.length))} moves in all`,
    ours,
    "ms",
  );
  if (peer) {
    report("  the peer", mean(peer.times), "ms");
    report("  speed-up", mean(peer.times) / ours, "x", "at least 6");
  }
}

/** Measures the lengths that one second gives on boards too big to prove. */
async function unproved(page) {
  for (const [side, count, aim] of [
    [5, 20, "at most 1.6"],
    [10, 10, "at most 2.1"],
    [32, 2, ""],
  ]) {
    const drawn = Array.from({ length: count }, () => randomBoard(side));
    const results = await timeSolves(page, drawn, 1000);
    const ratios = results.map(
      ({ length }, at) => length / manhattan(drawn[at]),
    );
    report(
      `${side}x${side} in 1 s: length over the Manhattan bound`,
      mean(ratios),
      "x",
      aim,
    );
  }
}

/** Watches the page's thread during a search, and times an abort. */
async function responsiveness(page) {
  await watchFrames(page);
  await timeSolves(page, [randomBoard(32), randomBoard(5)], 8000);
  report(
    "longest task on the page (0 is none over 50 ms)",
    await page.evaluate(() => Math.max(...longTasks)),
    "ms",
    "at most 50",
  );
  const abortMs = await page.evaluate(async (board) => {
    await solve(board, { signal: AbortSignal.timeout(2000) }).catch(() => {});
    const start = performance.now();
    await solve("1 2/0 3");
    return performance.now() - start;
  }, randomBoard(10));
  report(
    "from an abort until the worker answers again",
    abortMs,
    "ms",
    "at most 200",
  );
}

/** Has the solver build, evict and rebuild large pattern databases, on boards it cannot finish. */
async function churn(page) {
  const reversed = "0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1";
  await timeSolves(
    page,
    [
      "0 15/14 13/12 11/10 9/8 7/6 5/4 3/2 1",
      reversed.replace("15", "0"),
      reversed,
    ],
    6000,
  );
}

/** Runs a task on a page that has the library, and notes the worker's memory. */
function withLibrary(task) {
  return inNewProfile("index.html", async (page) => {
    await page.evaluate(() => {
      window.Worker = class extends Worker {
        constructor(url) {
          super(url);
          this.addEventListener("message", ({ data }) => {
            window.memoryBytes = data.memoryBytes ?? window.memoryBytes;
          });
        }
      };
    });
    await page.addScriptTag({ url: "www/pkg/rearrange.js" });
    return task(page);
  });
}

/** Solves boards one after another, replays each solution, and gives the times. */
function timeSolves(page, texts, timeLimitMs = Infinity) {
  return page.evaluate(
    async ([texts, timeLimitMs]) => {
      const results = [];
      for (const text of texts) {
        const start = performance.now();
        const { length, notation } = await solve(text, { timeLimitMs });
        results.push({ length, ms: performance.now() - start });
        await new Promise((done) => setTimeout(done));
        if (!makePuzzle(text).apply(notation).isSolved())
          throw new Error(`${text} is not solved`);
      }
      return results;
    },
    [texts, timeLimitMs],
  );
}

/** Reads lines of a board, and perhaps a tab and its length. */
function readBoards(file) {
  const lines = readFileSync(file, "utf8").trim().split(/\r?\n/);
  return lines
    .map((line) => line.split("\t"))
    .map(([board, length]) => ({ board, length: length && Number(length) }));
}

/** Feeds the boards to a command, which prints its set-up time and a line for each. */
function runPeer(command) {
  const input = boards.map(({ board }) => `${board}\n`).join("");
  const lines = `${execSync(command, { input })}`.trim().split("\n");
  const [[, setup], ...rows] = lines.map((line) =>
    line.split("\t").map(Number),
  );
  return {
    setup,
    lengths: rows.map((row) => row[0]),
    times: rows.map((row) => row[1]),
  };
}

/** Sums the tiles' distances from home on a square board. */
function manhattan(board) {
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
