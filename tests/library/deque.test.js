import assert from "node:assert/strict";
import { test } from "node:test";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { makeCard, makeDeque, makePuzzle } from "rearrange";

const VALUES = [0, -0, 1, 10, 9, NaN, undefined, null, "1", "a", 1n, {}, {}];
const value = fc.constantFrom(...VALUES);
const weight = (item) =>
  VALUES.findIndex((other) => Object.is(other, item)) % 4;

/** Adds to a model as the guard would allow, and gives what `push` should. */
function admit(model, method, item) {
  const at = model.out.findIndex((other) => [other].includes(item));
  if (at < 0 && !model.open) return false;
  model.out.splice(at, 1);
  return model.items[method](item);
}

/** Makes enough puzzles that every deque is packed away. */
function evictDeques() {
  for (let made = 0; made < 100; made++) makePuzzle({ rows: 32, columns: 32 });
}

/** Each does one thing to a deque and to its model of plain arrays. */
const OPERATIONS = [
  evictDeques,
  ...["pop", "shift"].map((method) => (deque, { items, out }) => {
    const removed = method === "pop" ? items.splice(-1) : items.splice(0, 1);
    assert.equal(deque[method](), removed[0]);
    out.push(...removed);
  }),
  ...["push", "unshift"].map((method) => (deque, model, item) => {
    assert.equal(deque[method](item), admit(model, method, item));
  }),
  (deque, { items }) => {
    assert.equal(deque.cut(), deque);
    items.push(...items.splice(0, Math.ceil(items.length / 2)));
  },
  (deque, { items }) => {
    deque.sort();
    items.sort();
  },
  (deque, { items }) => {
    deque.sort((a, b) => {
      assert.deepEqual([...deque], items, "a callback may read the deque");
      return (weight(a) - weight(b)) / 8 || NaN;
    });
    items.sort((a, b) => weight(a) - weight(b));
  },
  (deque, { items }, item) => {
    const sort = () => deque.sort(() => deque.unshift(item));
    if (items.filter((one) => one !== undefined).length > 1)
      assert.throws(sort, TypeError);
  },
  (deque, { items }) => {
    let left = items.length - 3;
    const sort = () =>
      deque.sort(() => (left-- > 0 ? 1 : assert.fail("thrown")));
    if (items.length > 1 && !items.includes(undefined))
      assert.throws(sort, /thrown/);
  },
  ...["sort", "shuffle", "naiveShuffle"].map((method) => (deque, model) => {
    let calls = 0;
    assert.equal(
      deque[method](() => (calls++ % 3) - 1),
      deque,
    );
    const tally = (items) =>
      VALUES.map((one) => items.filter((item) => Object.is(item, one)).length);
    assert.deepEqual(tally([...deque]), tally(model.items));
    model.items = [...deque];
  }),
  (deque, model) => {
    assert.deepEqual(
      deque.map((...all) => deque.shift() === deque || all),
      model.items.map((item) => [item]),
    );
    model.out.push(...model.items.splice(0));
  },
];

test("a deque acts like an array, whatever its callbacks do", () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(...OPERATIONS), value), {
    maxLength: 40,
    size: "max",
  });
  const start = fc.array(value, { maxLength: 40, size: "max" });
  const property = fc.property(
    start,
    fc.boolean(),
    steps,
    (items, open, steps) => {
      const deque = makeDeque(items, { open });
      const model = { items: [...items], out: [], open };
      for (const [operate, item] of steps) {
        operate(deque, model, item);
        assert.deepEqual([...deque], model.items);
        assert.equal(deque.length(), model.items.length);
        assert.equal(deque.bottom(), model.items[0]);
        assert.equal(deque.top(), model.items.at(-1));
      }
    },
  );
  fc.assert(property, { seed: 15, numRuns: 300 });
});

test("a sort survives a callback that has the deque packed away", () => {
  const deque = makeDeque([3, 1, 2, 9]);
  deque.pop();
  deque.sort((a, b) => {
    evictDeques();
    assert.deepEqual([...deque], [3, 1, 2]);
    return a - b;
  });
  assert.deepEqual([deque.push(9), deque.push(9)], [4, false]);
  assert.deepEqual([...deque], [1, 2, 3, 9]);
});

test("a second card with the same id is an extra ace", () => {
  const deck = makeDeque(makeCard.fullSet);
  const ace = deck.shift();
  assert.deepEqual(
    [deck.push(makeCard(0)), deck.push(ace), deck.push(ace)],
    [false, 52, false],
  );
});

test("a deque copies any iterable, shares its methods and shows no storage", () => {
  const deque = makeDeque(new Set([1, 2, 3, 4, 5]));
  assert.deepEqual([...deque.cut()], [4, 5, 1, 2, 3]);
  assert.equal(makeDeque().length(), 0);
  assert.deepEqual([Array.isArray(deque), Reflect.ownKeys(deque)], [false, []]);
  assert.equal(deque.length, makeDeque.arrLength);
  for (const name of "top bottom pop shift push unshift cut sort map shuffle naiveShuffle".split(
    " ",
  )) {
    assert.equal(deque[name], makeDeque[name]);
  }
});

test("a wrong type names its argument", () => {
  assert.throws(() => makeDeque(5), /TypeError: values/);
  assert.throws(() => makeDeque(null), /TypeError: values/);
  assert.throws(
    () => makeDeque([], { open: "yes" }),
    /TypeError: options.open/,
  );
  assert.throws(() => makeDeque([]).sort(null), /TypeError: compare/);
  assert.throws(() => makeDeque([]).map(), /TypeError: convert/);
});

test("a sort survives a callback that overflows the stack", () => {
  const deque = makeDeque([2, 1]);
  const forever = () => forever() + 1;
  assert.throws(() => deque.sort(forever), RangeError);
  assert.deepEqual([...deque.sort()], [1, 2]);
});

test("a deque that holds itself is collected", async () => {
  setFlagsFromString("--expose-gc");
  const cycle = () => {
    const deque = makeDeque([], { open: true });
    deque.push({ deque });
    return new WeakRef(deque);
  };
  const reference = cycle();
  await new Promise(setImmediate);
  runInNewContext("gc")();
  assert.equal(reference.deref(), undefined);
});

test("a long open deque, whose slots are used again, acts like an array", () => {
  const method = fc.constantFrom(
    "shift",
    "push",
    "shift push",
    "push push shift",
    "pop",
    "unshift",
  );
  const runs = fc.array(fc.tuple(method, fc.nat(2000)), { maxLength: 8 });
  const property = fc.property(fc.nat(3000), runs, (length, runs) => {
    const model = Array.from({ length }, (_, at) => at);
    const deque = makeDeque(model, { open: true });
    for (const [methods, count] of runs) {
      for (let round = 0; round < count; round++) {
        for (const name of methods.split(" "))
          assert.equal(deque[name](round), model[name](round));
      }
    }
    assert.deepEqual([...deque], model);
  });
  fc.assert(property, { seed: 15, numRuns: 200 });
});
