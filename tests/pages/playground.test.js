import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { open, site } from "./support.js";

const url = `${site}main.html`;

test("every page has the strict policy, and links to the game", async (t) => {
  for (const name of ["index", "game", "main", "lab"]) {
    assert.match(
      readFileSync(`site/${name}.html`, "utf8"),
      /content="default-src 'self'; script-src 'self' 'wasm-unsafe-eval';/,
    );
  }
  const { page } = await open(t, { url: site });
  await page.getByRole("link", { name: "Play the puzzle" }).click();
  await page.locator("[data-placeholder]").first().waitFor();
});

for (const [where, address] of [
  ["served", url],
  ["from disk", pathToFileURL("site/main.html").href],
]) {
  test(`${where}, main.js passes its assertions and the console can solve`, async (t) => {
    const { page } = await open(t, { url: address });
    assert.equal(await page.locator("#assertions .passed").count(), 7);
    assert.equal(await page.locator("#assertions .failed").count(), 0);
    const answers = await page.evaluate(async () => [
      deckOfCards.top().name(),
      deckOfNames.length(),
      shuffledDeck.length(),
      (await solve(makePuzzle("6 4 7/8 5 0/3 2 1"))).length,
    ]);
    assert.deepEqual(answers, ["Two of Spades", 16, 52, 31]);
  });
}

/** Runs code as the console does: at the top level, whatever the page's policy. */
async function paste({ page }, expression) {
  const session = await page.context().newCDPSession(page);
  const { exceptionDetails } = await session.send("Runtime.evaluate", {
    expression,
    replMode: true,
  });
  await session.detach();
  return exceptionDetails?.exception.className;
}

/** Waits until the page draws what `deck` and `hand` hold, and names it. */
async function table(player) {
  const agreed = await player.until(() => {
    const name = (item) => (makeCard.isCard(item) ? item.name() : "Not a card");
    const held = [deck.map(name), hand.map(name)];
    const isDrawn = ["deck", "hand"].every((pile, at) => {
      const cards = document.querySelectorAll(`#${pile}-cards .card`);
      const label = document.getElementById(`${pile}-label`).textContent;
      return (
        `${[...cards].map((card) => card.ariaLabel)}` === `${held[at]}` &&
        label.endsWith(`(${held[at].length})`)
      );
    });
    return isDrawn && held;
  });
  return agreed.jsonValue();
}

const FULL = "deck = makeDeque(makeCard.fullSet); hand = []";
const STATES = {
  "a full deck": FULL,
  "a card in hand": `${FULL}; hand.push(deck.cut().pop())`,
  "an empty deck": `${FULL}; while (deck.length()) hand.push(deck.pop())`,
  "no cards": "deck = makeDeque([], { open: true }); hand = []",
  "a stranger in hand": `${FULL}; hand.push(makeCard(7), undefined, deck.top())`,
};

for (const [state, setUp] of Object.entries(STATES)) {
  test(`with ${state}, a pasted call does what its button does, and is drawn`, async (t) => {
    const player = await open(t, { url, reducedMotion: "reduce" });
    const names = await player.page
      .locator("#deck-buttons button")
      .allTextContents();
    assert.equal(names.length, 8);
    for (const name of names) {
      await paste(player, setUp);
      await player.press(name);
      const pressed = await table(player);
      const call = await player.page.textContent("#deck-call");
      await paste(player, setUp);
      await table(player);
      assert.equal(await paste(player, call), undefined, call);
      const pasted = await table(player);
      if (name === "Shuffle")
        for (const [deck] of [pressed, pasted]) deck.sort();
      assert.deepEqual(pasted, pressed, call);
    }
    for (const call of await player.page
      .locator(".intro code, figcaption code")
      .allTextContents()) {
      assert.equal(await paste(player, call), undefined, call);
      await table(player);
    }
  });
}

test("the buttons move the right cards, and lose none", async (t) => {
  const player = await open(t, { url, reducedMotion: "reduce" });
  await player.press("Sort by suit", "Cut", "Draw a card", "Draw a card");
  await player.press("Return a card", "Try an extra ace");
  await player.says("Refused");
  const [deck, hand] = await table(player);
  assert.deepEqual(
    [deck.length, deck[0], hand],
    [51, "Queen of Diamonds", ["King of Diamonds"]],
  );
  await paste(player, "deck = makeDeque([])");
  await player.says("Changed in the console. The deck is empty.");
  await player.press("Draw a card", "Return a card");
  assert.deepEqual(await table(player), [[], ["King of Diamonds"]]);
});

test("whatever the console puts on the table, New deck mends it", async (t) => {
  const player = await open(t, { url, reducedMotion: "reduce" });
  for (const [code, message] of [
    ["deck = null", "deck holds no deque"],
    ["deck = [1]", "deck holds no deque"],
    ["hand = 5", "hand holds no array"],
    ["hand.length = 1e9", "room for 520 cards"],
    ["deck = makeDeque([NaN])", "item that is no card is on top"],
  ]) {
    await paste(player, code);
    await player.says(message);
    await player.press("Shuffle");
    await player.says(message);
    await player.press("New deck");
    assert.equal((await table(player))[0].length, 52);
  }
  assert.equal(await paste(player, "const deck = 1"), "SyntaxError");
});

test("the word box counts exactly and pages, however long the word", async (t) => {
  const player = await open(t, { url });
  const words = player.page.locator("#word-list li");
  await player.field("Word").fill("<b>");
  assert.equal(
    (await words.allTextContents()).join(" "),
    "<b> b<> b>< <>b ><b >b<",
  );
  await player.field("Word").fill("abcdefghijklmnopqrstuvwxy");
  await player.page
    .getByText("15,511,210,043,330,985,984,000,000 arrangements")
    .waitFor();
  await player.press("Next");
  assert.equal(
    await words.first().textContent(),
    await player.page.evaluate(() =>
      arrangements.nth("abcdefghijklmnopqrstuvwxy", 60),
    ),
  );
  await player.field("Word").fill("a".repeat(1000));
  await player.field("Leave out repeats").check();
  assert.equal(await words.count(), 1);
  await player.field("Word").fill("a".repeat(1001));
  await player.page.getByText("at most 1,000 letters").waitFor();
});

test("the heat maps show the naive shuffle's bias beside a fair one", async (t) => {
  const { page } = await open(t, { url });
  await page.getByText("10,000 shuffles").waitFor();
  const worst = async (id) =>
    Number((await page.textContent(id)).match(/[\d.]+(?= times)/));
  assert.ok(
    (await worst("#naive-worst")) > 4 && (await worst("#fair-worst")) < 1.7,
  );
});
