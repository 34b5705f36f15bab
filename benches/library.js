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

const denque = rotationNs(new Denque(items(1e6)));
const open = rotationNs(makeDeque(items(1e6), { open: true }));
report("push(shift()), a million items: denque", denque, "ns");
report("  open deque", open, "ns");
report("  ratio", open / denque, "x", "at most 3");

const [small, large] = [1e3, 1e6].map((length) =>
  rotationNs(makeDeque(items(length))),
);
report("guarded deque, a thousand items", small, "ns");
report("  a million, over a thousand", large / small, "x", "at most 4");

const word = "abcdefghi";
const theirs = medianMs(3, () =>
  Array.from(new Permutation(word), (letters) => letters.join("")),
);
const ours = medianMs(7, () => arrangements(word));
report("nine letters as strings: js-combinatorics", theirs, "ms");
report("  arrangements", ours, "ms");
report("  speed-up", theirs / ours, "x", "at least 10");

const [early, late] = [await afterDecks(2e5), await afterDecks(8e5)];
report(
  "memory growth from 200,000 decks to a million",
  (late - early) / 1e6,
  "MB",
  "flat",
);

/** Gives the median time of some runs. */
function medianMs(runs, task) {
  const times = Array.from({ length: runs }, () => {
    collect();
    const start = performance.now();
    task();
    return performance.now() - start;
  });
  return quantile(times, 0.5);
}

/** Times one `push(shift())`, in a loop of its own so that no call site is shared. */
function rotationNs(deque) {
  const loop = new Function(
    "deque",
    `for (let i = 0; i < 3e6; i++) deque.push(deque.shift()); // ${Math.random()}`,
  );
  return medianMs(7, () => loop(deque)) / 3;
}

/** Makes and drops decks, and gives the memory in use after. */
async function afterDecks(count) {
  for (let made = 0; made < count; made++) {
    makeDeque(makeCard.fullSet);
    if (made % 1000 === 0) await new Promise(setImmediate);
  }
  collect();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}
