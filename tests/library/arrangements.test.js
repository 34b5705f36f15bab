import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { arrangements, makeCard } from "rearrange";

const distinct = { distinct: true };

test("the known words give their known lists", () => {
  assert.deepEqual(
    [arrangements(""), arrangements([]), [...arrangements.iter("")]],
    [[""], [[]], [""]],
  );
  assert.equal(arrangements("abc").join(" "), "abc bac bca acb cab cba");
  assert.equal(arrangements("aab").join(" "), "aab aab aba aba baa baa");
  assert.equal(arrangements("aab", distinct).join(" "), "aab aba baa");
  assert.deepEqual(arrangements("e\u0301👩‍🚀"), ["e\u0301👩‍🚀", "👩‍🚀e\u0301"]);
  assert.deepEqual(arrangements("a\ud800"), ["a\ud800", "\ud800a"]);
});

test("items match as Map keys, and keep their identity", () => {
  assert.equal(arrangements.count([NaN, NaN, 0, -0, {}, {}], distinct), 180n);
  assert.deepEqual(arrangements([0, -0]), [
    [0, -0],
    [-0, 0],
  ]);
});

test("all the functions agree with each other", () => {
  const letters = fc.array(fc.constantFrom("a", "b", "é", "😀", "\u0301"), {
    maxLength: 6,
  });
  const word = fc.oneof(
    letters,
    letters.map((list) => list.join("")),
  );
  const property = fc.property(word, fc.nat(), (word, seed) => {
    for (const options of [undefined, distinct]) {
      const list = arrangements(word, options);
      assert.deepEqual([...arrangements.iter(word, options)], list);
      assert.equal(arrangements.count(word, options), BigInt(list.length));
    }
    const list = arrangements(word);
    const ordering = list[seed % list.length];
    assert.deepEqual(arrangements.nth(word, seed % list.length), ordering);
    assert.deepEqual(
      arrangements.nth(word, arrangements.indexOf(word, ordering)),
      ordering,
    );
  });
  fc.assert(property, { seed: 15, numRuns: 500 });
});

test("any order of a deck has its number", () => {
  const deck = makeCard.fullSet;
  const last = arrangements.count(deck) - 1n;
  assert.equal(arrangements.indexOf(deck, deck.toReversed()), last);
  assert.equal(
    arrangements.indexOf(deck, arrangements.nth(deck, last / 3n)),
    last / 3n,
  );
  for (const other of ["ab", "abd", "abcc", "aab"])
    assert.equal(arrangements.indexOf("abc", other), -1n);
});

test("a long word is lazy, and costs by its results", () => {
  const word = `b${"a".repeat(999)}`;
  assert.equal(arrangements.iter(word).next().value, word);
  assert.equal(arrangements(word, distinct).length, 1000);
});

test("the last order of the longest word has its number", () => {
  const word = [...Array(1000).keys()];
  const last = arrangements.count(word) - 1n;
  assert.deepEqual(arrangements.nth(word, last), word.toReversed());
});

test("a list of many batches is whole and in order", () => {
  const list = arrangements("abcdefg");
  assert.deepEqual(
    list,
    Array.from({ length: 5040 }, (_, n) => arrangements.nth("abcdefg", n)),
  );
  assert.deepEqual(
    arrangements("aaabbccd", distinct),
    [...new Set(arrangements("aaabbccd"))].sort(),
  );
  assert.equal(arrangements(`b${"a".repeat(31)}`, distinct).length, 32);
});

test("a letter may be long, up to the limits on text", () => {
  const heavy = (letter, units) => letter.padEnd(units, "\u0301");
  assert.equal(arrangements.count(heavy("a", 1e6)), 1n);
  assert.throws(() => arrangements(heavy("a", 1e6 + 1)), /RangeError: word/);
  assert.throws(
    () => arrangements(heavy("abcdefghi", 1e4)),
    /RangeError.*iter/,
  );
});

test("limits and wrong types are refused at once", () => {
  assert.throws(() => arrangements("abcdefghijk"), /RangeError.*iter/);
  assert.throws(
    () => arrangements(`bc${"a".repeat(500)}`, distinct),
    /RangeError.*iter/,
  );
  assert.throws(() => arrangements.iter("a".repeat(1001)), /RangeError: word/);
  assert.throws(() => arrangements(new Array(2 ** 31)), /RangeError: word/);
  assert.throws(() => arrangements(5), /TypeError: word/);
  for (const n of [6, -1, 1.5, -1n, NaN])
    assert.throws(() => arrangements.nth("abc", n), /RangeError: n/);
  assert.throws(() => arrangements.nth("abc", "1"), /TypeError: n/);
  assert.throws(
    () => arrangements.indexOf("ab", ["a", "b"]),
    /TypeError: ordering/,
  );
});

test("insertEverywhere is the step that defines the order", () => {
  const { insertEverywhere } = arrangements;
  assert.deepEqual(insertEverywhere("d", "er"), ["der", "edr", "erd"]);
  assert.deepEqual(insertEverywhere("👍🏽", "e\u0301"), [
    "👍🏽e\u0301",
    "e\u0301👍🏽",
  ]);
  assert.deepEqual(insertEverywhere([1], [0]), [
    [[1], 0],
    [0, [1]],
  ]);
  assert.deepEqual(
    [insertEverywhere("a", ""), insertEverywhere(1, [])],
    [["a"], [[1]]],
  );
  assert.deepEqual(
    arrangements("tone").flatMap((word) => insertEverywhere("s", word)),
    arrangements("stone"),
  );
  assert.throws(() => insertEverywhere("ab", "c"), /one letter/);
  assert.throws(() => insertEverywhere(1, "c"), TypeError);
  assert.throws(() => insertEverywhere("a", 5), TypeError);
  assert.throws(() => insertEverywhere(0, Array(1000)), /1,000 letters/);
});
