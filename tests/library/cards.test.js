import assert from "node:assert/strict";
import { test } from "node:test";
import { makeCard } from "rearrange";

test("only a number that is an integer from 0 to 51 makes a card", () => {
  for (const id of [
    "0",
    true,
    1.5,
    NaN,
    256,
    5n,
    -1,
    52,
    null,
    undefined,
    [1],
    Symbol(),
    2 ** 32,
  ]) {
    assert.equal(makeCard(id), null);
  }
  assert.equal(makeCard(-0).id, 0);
});

test("a card has its attributes, and an id that shows but cannot change", () => {
  const card = makeCard(5);
  assert.deepEqual(
    [card.rank(), card.suit(), card.color(), card.name()],
    [2, 2, "red", "Two of Diamonds"],
  );
  assert.equal(makeCard(51).name(), "King of Clubs");
  assert.equal(JSON.stringify(card), '{"id":5}');
  assert.throws(() => Object.assign(card, { id: 6 }), TypeError);
});

test("methods are shared with the factory, and refuse other receivers", () => {
  const card = makeCard(0);
  for (const name of ["rank", "suit", "color"])
    assert.equal(card[name], makeCard[name]);
  assert.equal(card.name, makeCard.cardName);
  assert.throws(() => makeCard.rank.call({ id: 3 }), TypeError);
});

test("isCard knows only what the factory made", () => {
  const card = makeCard(7);
  assert.equal(makeCard.isCard(card), true);
  assert.equal(card.isCard, undefined);
  for (const other of [
    { ...card },
    Object.create(card),
    new Proxy(card, {}),
    7,
    null,
  ]) {
    assert.equal(makeCard.isCard(other), false);
  }
});

test("the full set is frozen, in order, and the same on every read", () => {
  const set = makeCard.fullSet;
  assert.deepEqual(
    set.map((card) => card.id),
    [...Array(52).keys()],
  );
  assert.ok(
    Object.isFrozen(set) &&
      set === makeCard.fullSet &&
      set.every(makeCard.isCard),
  );
});
