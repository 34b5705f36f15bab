import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openSpeed } from "./play.js";
import { resultsFile, times } from "./results.js";
import { open } from "./support.js";

test("a time comes from the events' stamps, whatever the frames and the clock do", async (t) => {
  const player = await openSpeed(t);
  await player.press("Scramble");
  await player.page.evaluate(() => {
    window.stamps = [];
    const slow = (event) => {
      stamps.push(event.timeStamp);
      Date.now = () => 1e12 - stamps.length * 1e6;
      while (performance.now() < event.timeStamp + 3 * stamps.length);
    };
    addEventListener("keydown", slow, true);
  });
  const moves = await player.finish();
  const stamps = await player.page.evaluate(() => window.stamps);
  const [ms] = await times(player, 1);
  assert.ok(Math.abs(ms - (stamps.at(-1) - stamps[0])) <= 1);
  assert.equal(
    await player.page.getAttribute("#results li", "data-moves"),
    `${moves}`,
  );
  await player.field("Hide clock").check();
  for (const id of ["#moves", "#time", "#pace"])
    assert.equal(await player.page.isVisible(id), false);
});

test("whole rows slide, and tiles move on hover, only when asked", async (t) => {
  const player = await openSpeed(t, { board: "1 2 3/4 5 6/7 8 0" });
  await player.tile(6).hover();
  await player.tile(7).click();
  await player.field("Slide whole rows").check();
  await player.tile(7).click();
  assert.deepEqual(await player.state(), ["1 2 3/4 5 6/0 7 8", 2]);
  await player.field("Move on hover").check();
  await player.page.locator("#board").scrollIntoViewIfNeeded();
  await player.page.mouse.move(...(await player.middle(6)));
  await player.page.mouse.move(...(await player.middle(3)));
  await player.page.mouse.move(...(await player.middle(5)), { steps: 20 });
  assert.deepEqual(await player.state(), ["1 2 3/5 6 0/4 7 8", 5]);
});

test("results import without doubling, average, delete, and export whole", async (t) => {
  const player = await openSpeed(t);
  const file = resultsFile([9000, null, 1000, 2000, 3000, null]);
  for (const news of ["Imported 6", "Imported 0"]) {
    await player.upload("Import results", "results.json", `\ufeff${file}`);
    await player.says(news);
  }
  await times(player, 6);
  assert.equal(await player.page.textContent("#ao5"), "DNF");
  await player.press("Delete");
  assert.deepEqual(await times(player, 5), [
    "3000",
    "2000",
    "1000",
    "DNF",
    "9000",
  ]);
  assert.deepEqual(
    await player.page.locator("#ao5, #best-time").allTextContents(),
    ["4.667", "1.000"],
  );
  const [download] = await Promise.all([
    player.page.waitForEvent("download"),
    player.press("Export results"),
  ]);
  const exported = JSON.parse(readFileSync(await download.path(), "utf8"));
  assert.deepEqual(
    exported.results,
    JSON.parse(resultsFile([9000, null, 1000, 2000, 3000])).results.map(
      (result) => ({ ...result, goal: "rows", mode: "single", session: 0 }),
    ),
  );
  await player.setBoard("1 2 3/4 5 6/7 0 0");
  await player.page.getByText("Results for 3×3 with 2 holes").waitFor();
  await times(player, 0);
});

test("two tabs lose none of each other's results", async (t) => {
  const first = await openSpeed(t);
  const second = await (await first.newTab()).unfold();
  for (const player of [first, second, first]) {
    await player.press("Scramble");
    await player.finish();
  }
  assert.deepEqual(await times(first, 3), await times(second, 3));
});

test("a review lists each mistake, replays, and lets the player try again", async (t) => {
  const player = await open(t, { board: "1 2 3/4 0 6/7 5 8" });
  await player.keys("s", "w", "w", "d", "a", "a");
  await player.press("Review");
  const review = player.page.locator('#review[data-shortest="2"]');
  await review.waitFor();
  assert.deepEqual(await review.locator("[data-mistake]").allTextContents(), [
    "Move 1: tile 2 down. Better: tile 5 up.",
    "Move 4: tile 7 right. Better: tile 8 left.",
  ]);
  await player.keys("Enter", "s");
  await review.getByText("After move 6 of 6: 0 to go.").waitFor();
  await player.press("Back");
  await review.getByText("After move 5 of 6: 1 to go.").waitFor();
  await review.locator("[data-mistake] button").last().click();
  assert.equal(await review.locator("[data-hint]").textContent(), "8");
  assert.deepEqual(await player.state(), ["1 2 3/4 5 6/7 8 0", 6]);
  await player.press("Try again from here");
  assert.deepEqual(await player.state(), ["1 2 3/4 5 6/7 0 8", 0]);
  assert.equal(await player.page.isVisible("#review"), false);
});

test("a big game's review closes at any time, and says that it is not proved", async (t) => {
  const player = await openSpeed(t);
  await player.field("Rows").fill("12");
  await player.press("Scramble");
  await player.page.locator('#board [tabindex="0"]').first().click();
  await player.press("Scramble", "Review");
  await player.page.getByText("Analysing").waitFor();
  await player.keys("Escape");
  await player.press("Review");
  await player.page
    .locator("#review[data-shortest] #review-summary")
    .getByText("not proved")
    .waitFor();
  assert.equal(await player.page.locator("[data-mistake]").count(), 0);
});
