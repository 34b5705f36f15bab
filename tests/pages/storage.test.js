import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openSpeed } from "./play.js";
import { times } from "./results.js";
import { open, site } from "./support.js";

const sample = (name, version = 1) =>
  JSON.parse(readFileSync(`tests/data/v${version}/${name}.json`, "utf8"));
const stored = ({ page }) => page.evaluate(() => ({ ...localStorage }));
const store = ({ page }, entries) =>
  page.evaluate(
    (entries) => void Object.assign(localStorage, entries),
    entries,
  );

test("what version 1 stored opens whole", async (t) => {
  const player = await open(t);
  await store(player, sample("local-storage"));
  for (const [name, entries] of Object.entries(sample("database")))
    await player.objectStore(name, entries);
  await (await player.visit()).unfold();
  assert.deepEqual(await player.state(), ["2 1 3/4 5 6/8 0 7", 131]);
  assert.equal(
    await player.button("Yours").getAttribute("aria-pressed"),
    "true",
  );
  assert.equal(await player.field("Zoom").inputValue(), "150");
  assert.equal(await player.field("Background color").inputValue(), "teal");
  await player.follow("Speed");
  await player.page
    .locator('#results [data-ms="1250"][data-moves="2"]')
    .waitFor();
  assert.equal(
    await player.page.locator("#results [data-moves]:not([data-ms])").count(),
    1,
  );
  await player.press("Redo");
  assert.deepEqual(await player.state(), ["2 1 3/4 5 6/8 7 0", 132]);
});

test("what version 2 stored opens whole", async (t) => {
  const player = await openSpeed(t);
  await player.page.getByText("Results for 3×3").waitFor();
  for (const [name, entries] of Object.entries(sample("database", 2)))
    await player.objectStore(name, entries);
  await store(player, sample("local-storage", 2));
  await (await player.visit()).follow("Play");
  await player.unfold();
  assert.deepEqual(await player.state(), ["1 2 0/4 0 3", 2]);
  assert.equal(await player.field("Zoom").inputValue(), "200");
  await player.press("Done");
  await player.follow("Speed");
  await player.press("Restore the last one removed");
  await times(player, 3);
  await player.press("Back to last game");
  assert.deepEqual(await player.state(), ["0 1/3 2", 1]);
  await player.visit(`${site}solve.html`);
  await player.page.locator('#entry[data-board="2 1 0/4 0 3"]').waitFor();
});

test("a reload in mid-move or mid-shuffle resumes the game, history and settings", async (t) => {
  const player = await openSpeed(t, { board: "4 1 3/7 0 6/5 2 8" });
  await player.field("Slide whole rows").check();
  await player.press("Fox");
  await player.page.evaluate(() => void [moveImage(0, 1), moveImage(0, 0)]);
  await (await player.visit()).unfold();
  assert.deepEqual(await player.state(), ["0 4 3/7 1 6/5 2 8", 2]);
  assert.ok(await player.field("Slide whole rows").isChecked());
  assert.equal(await player.button("Fox").getAttribute("aria-pressed"), "true");
  await player.press("Undo", "Undo");
  assert.deepEqual(await player.state(), ["4 1 3/7 0 6/5 2 8", 0]);
  await player.follow("Classic");
  await player.press("Shuffle");
  const entries = await stored(player);
  const { game } = JSON.parse(entries["rearrange.latest"]);
  const { start } = JSON.parse(entries[`rearrange.saved.${game}`]).play;
  await player.visit();
  assert.deepEqual(await player.state(), [start, 0]);
});

const FAILURES = {
  blocked: () => {
    const get = () => {
      throw new DOMException("no", "SecurityError");
    };
    Object.defineProperties(window, {
      localStorage: { get },
      indexedDB: { get },
    });
  },
  full: () => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException("no", "QuotaExceededError");
    };
  },
};
for (const [name, before] of Object.entries(FAILURES)) {
  test(`with storage ${name}, the game says so once and plays on`, async (t) => {
    const player = await openSpeed(t, { before });
    await player.alerts("blocked or full");
    await player.press("Scramble");
    await player.finish();
    await player.says("Solved");
    await player.page.locator("#results [data-ms]").waitFor();
    await player.upload("Picture", "a.png", readFileSync("tiles/icon-192.png"));
    await player.button("Yours").waitFor();
    assert.equal(await player.page.textContent("#alert"), "");
  });
}

for (const [cause, spoil, picture] of [
  ["damaged", (text) => text.slice(0, -9), { version: 1, jpeg: "AAAA" }],
  [
    "newer version",
    (text) => text.replace("version 1", "version 99"),
    { version: 99 },
  ],
]) {
  test(`data that is ${cause} is set aside, not overwritten`, async (t) => {
    const player = await open(t);
    const spoilt = Object.entries(sample("local-storage")).map(
      ([key, text]) => [key, spoil(text)],
    );
    await store(player, Object.fromEntries(spoilt));
    await player.objectStore("pictures", { own: picture });
    await player.visit();
    await player.alerts(new RegExp(`${cause}.*set aside`));
    await player.follow("Speed");
    await player.unfold();
    await player.field("Hide clock").check();
    await player.press("Scramble");
    await player.finish();
    await player.page.locator("#results li").waitFor();
    const kept = Object.values(await stored(player));
    assert.deepEqual(
      spoilt.filter(([, text]) => !kept.includes(text)),
      [],
    );
    assert.match(`${await player.objectStore("pictures")}`, /^aside\.\d+$/);
  });
}
