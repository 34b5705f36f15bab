// The deque and the arrangements in Node, beside denque and js-combinatorics.

import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import Denque from "denque";
import { Permutation } from "js-combinatorics";
import { arrangements, makeCard, makeDeque } from "rearrange";
import { quantile, random, report } from "./support.js";

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");
const items = (length) => Array.from({ length }, (_, id) => ({ id }));
const CALLS = Uint8Array.from({ length: 1e6 }, () => random(10));

for (const millions of [1, 2, 3]) {
  report(
    `memory after ${millions} million decks`,
    (await afterDecks(1e6)) / 1e6,
    "MB",
    "flat",
  );
}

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

/** Makes and drops decks, and gives the memory in use after. */
async function afterDecks(count) {
  for (let made = 0; made < count; made++) {
    makeDeque(makeCard.fullSet);
    if (made % 1000 === 0) await new Promise(setImmediate);
  }
  collect();
  await new Promise((done) => setTimeout(done, 200));
  collect();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}
