// The learned weights in Node, each case on its own copy of the module.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { BOARD, reachGuidedLength } from "./weights.js";

/** Runs a script in a folder with the module and its weights, and gives what it asked for. */
function run(t, script) {
  const cwd = mkdtempSync(join(tmpdir(), "rearrange-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  for (const name of readdirSync("www/pkg").filter((n) =>
    /\.mjs$|^weights$/.test(n),
  ))
    cpSync(`www/pkg/${name}`, join(cwd, name), { recursive: true });
  const source = `import assert from "node:assert/strict";
    import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    const reads = [];
    let read = fs.promises.readFile;
    const { makePuzzle, solve } = await import("./rearrange.node.mjs");
    fs.promises.readFile = (url) => {
      reads.push(url.pathname.split("/").pop());
      return read(url);
    };
    syncBuiltinESMExports();
    const board = "${BOARD}";
    const gain = () => (${reachGuidedLength})(solve, board);
    const solveUntil = async (board, condition) => {
      // A call that runs out of time at once asks for no weights, so the limit grows.
      for (let timeLimitMs = 100; ; timeLimitMs += 100) {
        const { notation } = await solve(board, { timeLimitMs });
        assert.ok(makePuzzle(board).apply(notation).isSolved());
        if (condition()) return;
      }
    };
    // A worker asks for any weights that it wants between its first two reports.
    const solvePastRequest = async (board) => {
      const stop = new AbortController();
      let reports = 0;
      const onProgress = () => ++reports === 2 && stop.abort("enough");
      const call = solve(board, { timeLimitMs: Infinity, signal: stop.signal, onProgress });
      await assert.rejects(call, (reason) => reason === "enough");
    };
    ${script};
    console.log(reads.join());`;
  const flags = ["--input-type=module", "-e", source];
  const options = { cwd, timeout: 120_000 };
  return `${execFileSync(process.execPath, flags, options)}`.trim();
}

test("small boards load no weights, and each big size its own, once", (t) => {
  const script = `await solve("6 4 7/8 5 0/3 2 1", { timeLimitMs: Infinity });
    await solve("13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2", { timeLimitMs: Infinity });
    assert.deepEqual(reads, []);
    for (const [at, side] of [5, 6, 7].entries()) {
      const big = makePuzzle({ rows: side, columns: side }).scramble();
      await solveUntil(big, () => reads.length > at);
      await solvePastRequest(big);
    }`;
  assert.equal(run(t, script), "5x5.bin,6x6.bin,7x7.bin");
});

test("the very first call gains by the weights", (t) => {
  assert.equal(run(t, "await gain()"), "5x5.bin");
});

for (const [what, bad] of Object.entries({
  "fail to load": 'Promise.reject(new Error("gone"))',
  "are cut short": "(await sound(url)).subarray(0, 999)",
  "are damaged": "(await sound(url)).fill(85, 5000, 5100)",
})) {
  test(`weights that ${what} cost no answer, and a later call loads them`, (t) => {
    const script = `const sound = read;
      read = async (url) => ${bad};
      await solveUntil(board, () => reads.length > 1);
      read = sound;
      reads.length = 0;
      await solveUntil(board, () => reads.length > 0);
      await gain()`;
    assert.equal(run(t, script), "5x5.bin");
  });
}

test("weights that never come hold up no call", (t) => {
  const script = `read = () => new Promise(() => {});
    await solveUntil(board, () => reads.length > 0);
    await solveUntil(board, () => true)`;
  assert.equal(run(t, script), "5x5.bin");
});
