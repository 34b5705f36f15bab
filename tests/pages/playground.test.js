import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { open, site } from "./support.js";

const url = `${site}main.html`;

test("every page has the strict policy, and links to the game", async (t) => {
  for (const name of ["index", "game", "main"]) {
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

test("each button shows a call that does the same when pasted", async (t) => {
  const player = await open(t, { url, reducedMotion: "reduce" });
  const table = () =>
    player.page.evaluate(() =>
      [[...deck], hand].map((cards) => cards.map((card) => card.name())),
    );
  const calls = [];
  for (const name of [
    "Shuffle",
    "New deck",
    "Sort by suit",
    "Cut",
    "Draw a card",
    "Draw a card",
    "Return a card",
    "Try an extra ace",
  ]) {
    await player.press(name);
    calls.push(await player.page.textContent("#deck-call"));
  }
  await player.says("Refused");
  const pressed = await table();
  const drawn = await player.page
    .locator("#deck-cards .card")
    .evaluateAll((all) => all.map((card) => card.ariaLabel));
  assert.deepEqual([drawn, pressed[1]], [pressed[0], ["King of Diamonds"]]);
  await player.page.evaluate(calls.join(";"));
  assert.deepEqual(await table(), pressed);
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
