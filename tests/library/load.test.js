// Huge input and long loops, each in a process of its own with a small heap.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

/** Runs a script that has the package's names, `assert` and `wasmBytes`. */
function run(script) {
  const prelude = `import assert from "node:assert/strict";
    const memories = [];
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...all) {
        super(...all);
        memories.push(this.exports.memory);
      }
    };
    const wasmBytes = () => memories.reduce((sum, one) => sum + one.buffer.byteLength, 0);
    Object.assign(globalThis, await import("rearrange"));`;
  const flags = [
    "--max-old-space-size=64",
    "--expose-gc",
    "--input-type=module",
  ];
  return `${execFileSync(process.execPath, [...flags, "-e", prelude + script])}`;
}

test("input past a limit is refused before it is read or copied", () => {
  // The engine holds this text as a rope. Reading any of it takes 500 MB.
  const script = `const text = "ab".repeat(25e7);
    const sparse = new Array(2 ** 32 - 1);
    const puzzle = makePuzzle("1 2/0 3");
    const before = wasmBytes();
    for (const word of [text, sparse]) {
      const { insertEverywhere, ...others } = arrangements;
      for (const call of [arrangements, ...Object.values(others)])
        assert.throws(() => call(word, undefined), /RangeError: word/);
      assert.throws(() => insertEverywhere("a", word), /RangeError: word/);
    }
    assert.equal(arrangements.indexOf("ab", text), -1n);
    assert.equal(arrangements.indexOf([1, 2], sparse), -1n);
    for (const [call, error] of [
      [() => arrangements.nth("abc", 1n << 500_000_000n), /RangeError: n/],
      [() => arrangements.nth("abc", -1n << 500_000_000n), /RangeError: n/],
      [() => arrangements.insertEverywhere(text, "a"), /RangeError: letter/],
      [() => makeDeque(sparse), /RangeError: values/],
      [() => makeDeque(text, { open: true }), /RangeError: values/],
      [() => makePuzzle(text), /BoardError.*million/],
      [() => makePuzzle(sparse), /BoardError.*rows/],
      [() => makePuzzle([sparse, sparse]), /BoardError.*row 1/],
      [() => puzzle.apply(text), /RangeError: notation/],
      [() => puzzle.move(3, text), /RangeError: direction/],
      [() => puzzle.isSolved(text), /BoardError.*million/],
      [() => solve(text), /BoardError.*million/],
      [() => solve(puzzle, { goal: text }), /BoardError.*million/],
    ]) {
      await assert.rejects(async () => call(), error);
    }
    console.log(wasmBytes() - before);`;
  assert.ok(Number(run(script)) < 1e6);
});

for (const [turns, body] of [
  [10_000, "makeDeque(makeCard.fullSet).shuffle()"],
  [10_000, "kept.sort(() => 0).push(kept.shift())"],
  [20, "const q = makeDeque([], { open: true }); while (q.push(0) < 1e5);"],
  [10_000, "makePuzzle({ rows: 4, columns: 4 }).isSolvable('snake')"],
  [10_000, "arrangements.iter('abcdefgh').next()"],
  [5000, "solve('1 2/0 3', { signal }).catch(() => {})"],
]) {
  test(`a loop that never yields holds no more memory: ${body}`, () => {
    // A promise that is rejected stays on the heap until the program yields.
    const heap = body.startsWith("solve")
      ? 0
      : "process.memoryUsage().heapUsed";
    const script = `const kept = makeDeque([1, 2, 3]);
      const signal = AbortSignal.abort();
      const after = (turns) => {
        for (let turn = 0; turn < turns; turn++) { ${body} }
        gc();
        return wasmBytes() + ${heap};
      };
      const short = after(${turns});
      console.log(after(${4 * turns}) - short);`;
    const growth = Number(run(script));
    assert.ok(growth < 1e6, `${growth} bytes more`);
  });
}

test("many puzzles in use grow the memory in few goes", () => {
  const script = `const puzzles = Array.from({ length: 100_000 }, () => makePuzzle("1 2/0 3"));
    const sizes = new Set(puzzles.map((puzzle) => puzzle.move(3) && wasmBytes()));
    console.log(sizes.size);`;
  const growths = Number(run(script));
  assert.ok(growths < 20, `${growths} growths`);
});

test("a stack overflow in one deque or puzzle spares all others", () => {
  const script = `const kept = makeDeque([1, 2, 3]);
    for (const [victim, method] of [
      [makeDeque([1, 2, 3]), "shuffle"],
      [makePuzzle("1 2/0 3"), "scramble"],
    ]) {
      const forever = () => victim[method]() + forever();
      assert.throws(forever, RangeError);
    }
    for (let made = 0; made < 5000; made++) makePuzzle("1 2/0 3");
    console.log([...kept].join());`;
  assert.equal(run(script), "1,2,3\n");
});

test("aborted calls are not worked on, and can share a signal", () => {
  const script = `process.on("warning", assert.fail);
    let workerBytes;
    process.on("worker", (worker) => worker.on("message", (reply) => {
      workerBytes = reply.memoryBytes ?? workerBytes;
    }));
    const bytesAfterAborting = async (count) => {
      const stop = new AbortController();
      const calls = Array.from({ length: count }, () =>
        solve(board, { signal: stop.signal }).catch((reason) => reason));
      stop.abort("enough");
      assert.deepEqual(await Promise.all(calls), Array(count).fill("enough"));
      await solve("1 2/0 3");
      await new Promise(setImmediate);
      return workerBytes;
    };
    const board = makePuzzle({ rows: 32, columns: 32 }).scramble();
    await solve(board, { timeLimitMs: 0 });
    const none = await bytesAfterAborting(0);
    console.log(await bytesAfterAborting(200) - none);`;
  // Each job that the worker starts holds 0.5 MB. A few may beat the abort.
  const growth = Number(run(script));
  assert.ok(growth < 30e6, `${growth} bytes more`);
});
