// The solver in Chromium, beside a peer that runs natively.

import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { makePuzzle } from "rearrange";
import { manhattan, timeSolves, withLibrary } from "./solving.js";
import {
  mean,
  quantile,
  randomBoard,
  report,
  sum,
  watchFrames,
} from "./support.js";

const { BOARDS, PEER } = process.env;
const given = BOARDS
  ? readBoards(BOARDS)
  : Array.from({ length: 200 }, () => ({ board: randomBoard(4) }));
const isBig = ({ board }) => makePuzzle(board).rows().flat().length > 16;
const boards = given.filter((entry) => !isBig(entry));
const texts = boards.map(({ board }) => board);
const peer = PEER && boards.length > 0 ? runPeer(PEER) : undefined;

if (given.some(isBig)) {
  await withLibrary((page) => inOneSecond(page, given.filter(isBig)));
}
if (boards.length > 0) {
  await cold();
  await withLibrary(burst);
  await withLibrary(async (page) => {
    await overlap(page, await warm(page));
    await unproved(page);
    await responsiveness(page);
    await churn(page);
    await memory(page, "after all that");
  });
  downloads();
}

/** Sets the lengths that one second gives beside a file's. */
async function inOneSecond(page, entries) {
  const results = await timeSolves(
    page,
    entries.map(({ board }) => board),
    1000,
  );
  const ours = mean(results.map(({ length }) => length));
  report(
    `${entries.length} boards above 4x4, in 1 s: mean length`,
    ours,
    "moves",
  );
  if (entries.every(({ length }) => length)) {
    const theirs = mean(entries.map(({ length }) => length));
    report("  the file's", theirs, "moves");
    report("  over the file's", (100 * ours) / theirs, "%");
  }
  await memory(page, "after them");
}

/** Times the first boards, each in a new profile, as soon as its page has loaded. */
async function cold() {
  const times = [];
  for (const board of texts.slice(0, 7)) {
    const [{ ms }] = await withLibrary((page) => timeSolves(page, [board]), {
      isCached: false,
    });
    times.push(ms);
  }
  const ours = quantile(times, 0.5);
  report(
    "cold, as a first visit loads: median of the first boards",
    ours,
    "ms",
  );
  if (peer) {
    const theirs = peer.setup + quantile(peer.times.slice(0, 7), 0.5);
    report(
      "  over the peer's set-up and solve",
      ours / theirs,
      "x",
      "at most 1.5",
    );
  }
}

/** Asks for every board at once in a new profile, with the default limit. */
async function burst(page) {
  const { proved, ms } = await solveAtOnce(page);
  report(
    `cold: proved of ${boards.length} calls that overlap`,
    proved,
    "",
    "all",
  );
  report("  until the last answer", ms, "ms");
}

/** Asks for every board at once, and compares with the time for one after another. */
async function overlap(page, serialMs) {
  const rounds = Math.ceil(2000 / texts.length);
  const { ms } = await solveAtOnce(
    page,
    Infinity,
    Array(rounds).fill(texts).flat(),
  );
  const memories = await page.evaluate(() => window.memories);
  report(
    `warm, ${rounds * texts.length} calls that overlap: speed-up on ${memories.length} workers`,
    (rounds * serialMs) / ms,
    "x",
  );
  report("  their WebAssembly memory in all", sum(memories) / 1e6, "MB");
}

/** Reports the largest worker's WebAssembly memory. */
async function memory(page, when) {
  const bytes = await page.evaluate(() => Math.max(...memories));
  report(
    `a worker's WebAssembly memory ${when}`,
    bytes / 1e6,
    "MB",
    "at most 200",
  );
}

/** Reports what a hint downloads. */
function downloads() {
  const kilobytes = (name) =>
    gzipSync(readFileSync(`site/www/pkg/${name}`)).length / 1000;
  report(
    "download up to 4x4, gzipped",
    kilobytes("solver.wasm"),
    "KB",
    "at most 130",
  );
  for (const size of ["5x5", "6x6", "7x7", "8x8"]) {
    report(`  and for ${size}`, kilobytes(`weights/${size}.bin`), "KB");
  }
}

/** Solves every board in calls that overlap, and counts the proofs. */
function solveAtOnce(page, timeLimitMs, all = texts) {
  return page.evaluate(
    async ([texts, timeLimitMs]) => {
      const start = performance.now();
      const results = await Promise.all(
        texts.map((text) => solve(text, { timeLimitMs })),
      );
      const proved = results.filter((result) => result.optimal).length;
      return { proved, ms: performance.now() - start };
    },
    [all, timeLimitMs],
  );
}

/** Times every board, from 10 s after proofs that earn the large PDBs; gives the sum. */
async function warm(page) {
  await timeSolves(
    page,
    Array.from({ length: 20 }, () => randomBoard(4)),
  );
  await page.waitForTimeout(10_000);
  const results = await timeSolves(page, texts);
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
    report("  speed-up", mean(peer.times) / ours, "x", "at least 18");
  }
  return ours * boards.length;
}

/** Measures the lengths that one second gives on boards too big to prove. */
async function unproved(page) {
  for (const [side, count, aim] of [
    [5, 20, ""],
    [10, 10, "at most 1.72"],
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
