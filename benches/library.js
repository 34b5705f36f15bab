// The deque and the arrangements in Node, beside denque and js-combinatorics.

import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import Denque from "denque";
import { Permutation } from "js-combinatorics";
import { arrangements, makeCard, makeDeque } from "rearrange";
import { quantile, report } from "./support.js";

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");
const items = (length) => Array.from({ length }, (_, id) => ({ id }));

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
  [new Denque(items(1e6)), makeDeque(items(1e6), { open: true })].map(rotation),
);
report("push(shift()), a million items: denque", denque / 3, "ns");
report("  open deque", open / 3, "ns");
report("  ratio", open / denque, "x", "at most 3");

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
