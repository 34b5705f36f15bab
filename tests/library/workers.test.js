// The pool of workers, each case in a process that is told how many cores it has.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { transformSync } from "esbuild";

/** Runs a script that has the package's names, `workers` and a few helpers. */
function run(cores, script) {
  const prelude = `import assert from "node:assert/strict";
    import { syncBuiltinESMExports } from "node:module";
    import os from "node:os";
    os.availableParallelism = () => ${cores};
    syncBuiltinESMExports();
    const { makePuzzle, solve } = await import("rearrange");
    const workers = [];
    process.on("worker", (worker) => {
      worker.heard = [];
      workers.push(worker.on("message", (reply) => worker.heard.push(reply)));
    });
    const heard = (worker, kind) => worker?.heard.filter((reply) => reply.kind === kind) ?? [];
    const isAtWork = (at) => heard(workers[at], "progress").length > 0;
    const until = async (condition) => {
      while (!condition()) await new Promise((wake) => setTimeout(wake, 10));
    };
    const stop = new AbortController();
    const big = makePuzzle({ rows: 8, columns: 8 }).scramble();
    const endless = (board = big, onProgress = () => {}) =>
      solve(board, { timeLimitMs: Infinity, signal: stop.signal, onProgress }).catch((reason) => reason);`;
  const flags = ["--input-type=module", "-e", prelude + script];
  return `${execFileSync(process.execPath, flags, { timeout: 120_000 })}`.trim();
}

/** Imports the scheduler, to run it on a clock that the test moves. */
function importTurns() {
  const source = readFileSync("js/solver/turns.ts", "utf8");
  const { code } = transformSync(source, { loader: "ts" });
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

/** Runs tasks in slices of one tick, and gives each with its slices and its end. */
async function simulate(specs, ticks) {
  const { turns } = await importTurns();
  const all = specs.map((spec, id) => ({
    ...{ id, squares: 16, deadline: Infinity, needs: Infinity, comes: 0 },
    ...{ spentMs: 0, servedAt: spec.comes ?? 0, had: 0, ...spec },
  }));
  const tasks = new Map();
  let now = 0;
  for (const line = turns(tasks, () => now); now < ticks; now++) {
    for (const task of all) if (task.comes === now) tasks.set(task.id, task);
    const task = line.next().value;
    if (task && (now >= task.deadline || ++task.had === task.needs)) {
      task.end = now;
      tasks.delete(task.id);
    }
  }
  return all;
}

test("the oldest proofs finish first, so overload loses only the last", async () => {
  const tasks = await simulate(Array(100).fill({ needs: 50 }), 2500);
  assert.ok(tasks.slice(0, 40).every((task) => task.end));
});

test("a short task passes endless ones, and none of those starves", async () => {
  for (const squares of [16, 25]) {
    const specs = [...Array(20).fill({ squares }), { needs: 5, comes: 3 }];
    const tasks = await simulate(specs, 300);
    assert.ok(tasks.at(-1).end < 70);
    assert.ok(tasks.every((task) => task.had > 0));
  }
});

test("big boards share alike, and so do proofs that have run long", async () => {
  for (const spec of [{ squares: 25, spentMs: 30 }, { spentMs: 1000 }]) {
    const tasks = await simulate(Array(5).fill(spec), 500);
    assert.deepEqual(
      tasks.map((task) => task.had),
      Array(5).fill(100),
    );
  }
});

test("a task at the back is answered when its limit is up", async () => {
  const specs = Array.from({ length: 200 }, (_, at) =>
    at === 100 ? { deadline: 55 } : {},
  );
  assert.ok((await simulate(specs, 100))[100].end <= 65);
});

test("one caller at a time has one worker, even one who aborts and asks again", () => {
  const script = `for (let call = 0; call < 3; call++) {
      await solve(big, { timeLimitMs: 60 });
      await solve(big, { signal: AbortSignal.timeout(60) }).catch(() => {});
    }
    console.log(workers.length);`;
  assert.equal(run(8, script), "1");
});

for (const [cores, most] of [
  [1, 1],
  [2, 2],
  [64, 4],
]) {
  test(`with ${cores} cores, overlapping calls spread over ${most}, and short ones pass`, () => {
    const script = `const calls = Array.from({ length: 9 }, () => endless());
      await until(() => isAtWork(${most - 1}));
      const short = await solve("6 4 7/8 5 0/3 2 1", { timeLimitMs: Infinity });
      const limited = await solve(big, { timeLimitMs: 200 });
      assert.ok(makePuzzle(big).apply(limited.notation).isSolved());
      stop.abort("enough");
      assert.deepEqual(await Promise.all(calls), Array(9).fill("enough"));
      console.log(workers.length, short.length);`;
    assert.equal(run(cores, script), `${most} 31`);
  });
}

test("a call that changes workers keeps its progress, and an idle spare ends", () => {
  const script = `const gaps = [];
    endless();
    endless(big, ({ length, lowerBound }) => gaps.push(length - lowerBound));
    await until(() => isAtWork(1));
    stop.abort();
    assert.ok(gaps.every((gap, at) => at === 0 || gap < gaps[at - 1]));
    const [[, { known }]] = heard(workers[0], "shed")[0].calls;
    assert.ok(heard(workers[1], "progress")[0].progress.length <= (known?.length ?? Infinity));
    await until(() => workers[1].threadId === -1);
    console.log((await solve("1 2/0 3")).notation, workers.length);`;
  assert.equal(run(2, script), "L 2");
});

for (const broken of [0, 1]) {
  test(`a crash of worker ${broken} fails only its own call`, () => {
    const script = `const calls = [endless(), endless()];
      await until(() => isAtWork(1));
      workers[${broken}].emit("error", "crash");
      const { notation } = await solve("1 2/0 3");
      stop.abort("enough");
      console.log(notation, ...(await Promise.all(calls)));`;
    const expected = broken ? "L enough crash" : "L crash enough";
    assert.equal(run(2, script), expected);
  });
}

test("a spare worker gets the main one's large tables", () => {
  const script = `const hard = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";
    const sumsOf = async (worker) => {
      const count = heard(worker, "tables").length;
      worker.postMessage({ kind: "lend", metric: "single" });
      await until(() => heard(worker, "tables").length > count);
      const sums = worker.heard.findLast((reply) => reply.tables).tables.map((table) => table?.[1]);
      worker.heard = [];
      return sums;
    };
    let sums = [undefined];
    // One call must search long enough to earn them, however slow the machine.
    for (let timeLimitMs = 2000; !sums.every(Boolean); timeLimitMs *= 2) {
      await solve(hard, { timeLimitMs });
      sums = await sumsOf(workers[0]);
    }
    endless();
    endless(hard);
    await until(() => heard(workers[0], "tables").length > 0);
    assert.deepEqual(await sumsOf(workers[1]), sums);
    stop.abort();
    console.log(workers.length);`;
  assert.equal(run(2, script), "2");
});
