// The home screen's unfinished games, its Settings and the backup.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { face, openAt } from "./play.js";
import { assertAccessible, open, site } from "./support.js";

const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true };
const BACKUP = readFileSync("tests/data/v3/backup.json", "utf8");

/** Waits for the unfinished games to have some counts of moves. */
function lists(player, counts) {
  return player.until(
    (counts) =>
      `${[...document.querySelectorAll("#unfinished a[data-moves]")].map((a) => a.dataset.moves)}` ===
      counts,
    `${counts}`,
  );
}

test("unfinished games are listed, opened, removed and brought back", async (t) => {
  const player = await openAt(t, "#view=play", PHONE);
  for (const keys of ["s", "sd", "sdw", "sdwa"]) {
    await player.setBoard("2 1 3/4 5 6/8 7 0");
    await player.keys(...keys);
  }
  await player.follow("Rearrange");
  await lists(player, [3, 2, 1]);
  await assertAccessible(player);
  assert.equal(
    await player.page.evaluate(() => document.documentElement.scrollWidth),
    320,
  );
  await player.press("Remove 3×3, 2 moves");
  await lists(player, [3, 1]);
  await player.press("Remove all");
  await lists(player, []);
  await player.press("Undo");
  await lists(player, [3, 2, 1]);
  await player.page.locator('a[data-moves="2"]').click();
  await player.until(() => window.moveImage);
  assert.deepEqual(await player.state(), ["2 1 3/4 0 5/8 7 6", 2]);
});

test("a tab that comes back into view shows the moves made in another", async (t) => {
  const older = await open(t, { board: "2 1 3/4 5 6/8 7 0" });
  const newer = await older.newTab();
  await newer.keys(..."sdw");
  await older.until(() =>
    Object.values(localStorage).join().includes('"played":3'),
  );
  await older.page.evaluate(() =>
    document.dispatchEvent(new Event("visibilitychange")),
  );
  assert.deepEqual(await older.state(), await newer.state());
});

test("a backup is saved under Settings, and restored on another device", async (t) => {
  const player = await (await openAt(t, "#new=3x3")).unfold();
  await player.upload("Picture", "a.png", readFileSync("tiles/icon-192.png"));
  await player.button("Yours").waitFor();
  await player.finish();
  await player.press("New game");
  await player.finish(1);
  const game = await player.state();
  await player.follow("Rearrange");
  await player.press("Settings");
  await player.field("Sound").check();
  const [file] = await Promise.all([
    player.page.waitForEvent("download"),
    player.press("Save a backup"),
  ]);
  await player.says("The backup is saved");
  await assertAccessible(player);

  const other = await open(t, { url: `${site}index.html`, ...PHONE });
  await other.press("Settings");
  for (const news of [
    "added 2 results, 1 unfinished game, 1 photo and your settings.",
    "added nothing",
  ]) {
    await other.upload(
      "Restore a backup",
      "backup.json",
      readFileSync(await file.path()),
    );
    await other.says(news);
  }
  assert.ok(await other.field("Sound").isChecked());
  await other.upload("Restore a backup", "cut.json", BACKUP.slice(0, 999));
  await other.alerts("its end is missing");
  await other.press("Close");
  await other.follow("Continue");
  assert.deepEqual(await other.state(), game);
  assert.match(await face(other), /blob:/);
});

for (const page of ["index.html", "game.html"]) {
  test(`a backup can be dropped on ${page}`, async (t) => {
    const player = await open(t, { url: site + page });
    await player.page
      .locator("#month-days li, #board td")
      .first()
      .waitFor({ state: "attached" });
    await player.page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "backup.json"));
      document.body.dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true }),
      );
    }, BACKUP);
    // The backup's photo turns the numbers on, and that news must not hide the report.
    if (page === "game.html")
      await player.page
        .locator("#numbers:checked")
        .waitFor({ state: "attached" });
    await player.says("added 3 results, 1 daily score, 2 unfinished games");
  });
}

test("in Firefox only the player's own press asks for lasting storage", async (t) => {
  const before = () => {
    if (!navigator.storage) return;
    navigator.storage.persist = async () =>
      Object.assign(window, { asked: true }) && true;
  };
  const userAgent = "Mozilla/5.0 Gecko/20100101 Firefox/140.0";
  const player = await open(t, { url: `${site}index.html`, before, userAgent });
  await player.press("Settings");
  await player.upload("Restore a backup", "backup.json", BACKUP);
  await player.says("The backup added");
  assert.equal(await player.page.evaluate(() => window.asked), undefined);
  await player.press("Ask it to");
  await player.says("The browser will keep");
});

test("a sound that the system has interrupted comes back with the next move", async (t) => {
  const before = () => {
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        contexts.push(this);
      }
    };
  };
  const player = await openAt(t, "#new=4x4", { before });
  await player.unfold();
  await player.field("Sound").check();
  await player.until(() => contexts[0].currentTime > 0);
  await player.page.evaluate(() => contexts[0].suspend());
  await player.page.locator('#board [tabindex="0"]').first().click();
  await player.until(() => contexts.at(-1).state === "running");
});
