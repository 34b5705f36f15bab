// The library in Node: under load, and beside denque and js-combinatorics.

import assert from "node:assert/strict";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import Denque from "denque";
import { Permutation } from "js-combinatorics";
import {
  arrangements,
  makeCard,
  makeDeque,
  makePuzzle,
  solve,
} from "rearrange";
import { quantile, random, randomBoard, report } from "./support.js";

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");
const items = (length) => Array.from({ length }, (_, id) => ({ id }));
const CALLS = Uint8Array.from({ length: 1e6 }, () => random(10));

for (const [name, task] of [
  ["makeDeque(deck).shuffle()", () => makeDeque(makeCard.fullSet).shuffle()],
  ["makePuzzle(text)", () => makePuzzle("1 2 3/4 5 6/7 0 8")],
  ["arrangements.iter(word).next()", () => arrangements.iter("abcde").next()],
]) {
  const rounds = Array.from({ length: 10 }, () => withoutYielding(5e4, task));
  const [early, late] = [rounds[1], rounds[9]];
  report(`${name}, never yielding`, early.microseconds, "µs");
  report(
    "  at 500,000 calls, over at 100,000",
    late.microseconds / early.microseconds,
    "x",
    "flat",
  );
  report(
    "  memory gained in between",
    (late.bytes - early.bytes) / 1e6,
    "MB",
    "flat",
  );
}

const huge = "ab".repeat(25e6);
const [refusal] = race(5, [
  () => assert.throws(() => arrangements(huge), RangeError),
]);
report("refusing a word of 50 million letters", refusal, "ms");
report("a 2x2 after 200 aborted 32x32 solves", await afterAborts(200), "ms");

const [denque, open] = race(
  11,
  [new Denque(items(1e5)), makeDeque(items(1e5), { open: true })].map(mixture),
);
report("a mixed queue workload, a call: denque", denque, "ns");
report("  open deque", open, "ns");
report("  ratio", open / denque, "x");

const [small, large] = race(
  7,
  [1e3, 1e6].map((length) => rotation(makeDeque(items(length)))),
);
report("guarded deque, a thousand items", small / 3, "ns");
report("  a million, over a thousand", large / small, "x", "at most 4");

const word = "abcdefghi";
const [theirs, ours] = race(5, [
  () => Array.from(new Permutation(word), (letters) => letters.join("")),
  () => arrangements(word),
]);
report("nine letters as strings: js-combinatorics", theirs, "ms");
report("  arrangements", ours, "ms");
report("  speed-up", theirs / ours, "x", "at least 10");

/** Runs tasks in turn, so that noise hits all alike, and gives each median. */
function race(runs, tasks) {
  const time = (task) => {
    collect();
    const start = performance.now();
    task();
    return performance.now() - start;
  };
  const rounds = Array.from({ length: runs }, () => tasks.map(time));
  return tasks.map((_, at) =>
    quantile(
      rounds.map((round) => round[at]),
      0.5,
    ),
  );
}

/** Makes a task of a million random calls, with call sites of its own. */
function mixture(deque) {
  const [length, bottom] =
    deque instanceof Denque ? ["size", "peekFront"] : ["length", "bottom"];
  const source = `let seen = 0;
    for (const call of calls) {
      if (call < 3) deque.push(item);
      else if (call < 6) seen += deque.shift().id;
      else if (call === 6) deque.unshift(item);
      else if (call === 7) seen += deque.pop().id;
      else if (call === 8) seen += deque.${bottom}().id;
      else seen += deque.${length}();
    }
    return seen;`;
  const loop = new Function("deque", "calls", "item", source);
  return () => loop(deque, CALLS, { id: 0 });
}

/** Makes a task of three million `push(shift())`, with call sites of its own. */
function rotation(deque) {
  const source = "for (let i = 0; i < 3e6; i++) deque.push(deque.shift());";
  const loop = new Function("deque", `${source} // ${Math.random()}`);
  return () => loop(deque);
}

/** Repeats a task, and gives its processor time a call and the memory after. */
function withoutYielding(count, task) {
  const start = process.cpuUsage();
  for (let call = 0; call < count; call++) task();
  const { user, system } = process.cpuUsage(start);
  collect();
  const { heapUsed, external } = process.memoryUsage();
  return { microseconds: (user + system) / count, bytes: heapUsed + external };
}

/** Starts and aborts big solves on a running worker, and times a small one. */
async function afterAborts(count) {
  await solve("1 2/0 3");
  const [stop, board] = [new AbortController(), randomBoard(32)];
  const calls = Array.from({ length: count }, () =>
    solve(board, { signal: stop.signal }),
  );
  stop.abort();
  const start = performance.now();
  await Promise.allSettled(calls);
  await solve("1 2/0 3");
  return performance.now() - start;
}
