// Solve my puzzle: from a screenshot of our own game, or from taps, to the steps.

import assert from "node:assert/strict";
import { resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { makePuzzle } from "rearrange";
import { assertAccessible, open, site } from "./support.js";

const PHONE = {
  viewport: { width: 360, height: 640 },
  reducedMotion: "reduce",
};
const MIXED = "5 1 2 4/9 6 3 8/13 10 0 11/14 15 7 12";
const link = (board) => `#board=4x4:${board.split(/[ /]/)}`;

/** Takes a screenshot of the game, with a drawing or numbers on a board. */
async function screenshot(t, theme) {
  const game = await open(t, {
    url: `${site}game.html${link(MIXED)}`,
    ...PHONE,
  });
  await game.page.locator(`[data-theme="${theme}"]`).dispatchEvent("click");
  await game.page.waitForLoadState("networkidle");
  return game.page.screenshot();
}

/** Waits until a board is ready to be checked. */
function entered({ page }, board) {
  return page
    .locator(`#entry[data-board="${board}"][aria-busy="false"]`)
    .waitFor();
}

/** Waits for a step, and gives the position before it. */
function position({ page }, step) {
  return page
    .locator(`#follow[data-step="${step}"]`)
    .getAttribute("data-board");
}

test("a screenshot reaches its steps in three taps, and they solve the board", async (t) => {
  const shot = await screenshot(t, "rows");
  const player = await open(t, { url: `${site}index.html`, ...PHONE });
  await player.follow("Solve my puzzle");
  await player.upload("Photo of the puzzle", "shot.png", shot, "image/png");
  await entered(player, MIXED);
  await assertAccessible(player);
  await player.press("Show steps");
  const puzzle = makePuzzle(await position(player, 0));
  assert.ok(await player.sees(player.button("Next")));
  await assertAccessible(player);
  const count = Number(await player.page.getAttribute("#follow", "data-steps"));
  for (let step = 0; step < count; step++) {
    assert.equal(await position(player, step), `${puzzle}`);
    const sentence = await player.page.textContent("#step-sentence");
    const [, tile, way, tiles = 1] = sentence.match(
      /(\d+) (\w)\w+(?:, so that (\d))?/,
    );
    assert.equal(
      await player.page.locator("#follow [data-hint]").count(),
      Number(tiles),
    );
    const before = puzzle.rows().flat().indexOf(Number(tile));
    puzzle.apply(way.toUpperCase() + tiles);
    assert.equal(puzzle.rows().flat()[before], 0);
    await (step % 2 ? player.press("Next") : player.keys("ArrowRight"));
  }
  assert.ok(puzzle.isSolved());
});

test("a picture is put together, and its tiles and the place survive a reload", async (t) => {
  const shot = await screenshot(t, "castle");
  const url = `${pathToFileURL(resolve("site/solve.html"))}`;
  const player = await open(t, { url, ...PHONE });
  await player.upload("Photo of the puzzle", "shot.png", shot, "image/png");
  await entered(player, MIXED);
  await player.says("finished picture");
  await player.press("Show steps");
  await position(player, 0);
  await player.press("Next", "Next", "Back");
  const place = await position(player, 1);
  await player.visit();
  assert.equal(await position(player, 1), place);
  await player.page.locator('#follow-board[data-face="picture"]').waitFor();
  await player.page.goBack();
  await player.button("Show steps").click();
  assert.equal(await position(player, 1), place);
});

test("corners and the size read a photo again, and Undo takes that back", async (t) => {
  const shot = await screenshot(t, "rows");
  const player = await open(t, { url: `${site}solve.html` });
  await player.upload("Photo of the puzzle", "shot.png", shot, "image/png");
  await entered(player, MIXED);
  await player.field("Rows").selectOption("3");
  await player.until(() => document.querySelectorAll("#entry tr").length === 3);
  await player.press("Undo");
  await entered(player, MIXED);
  const corner = player.button("Top left corner");
  await corner.hover();
  const { x } = await corner.boundingBox();
  await player.page.mouse.down();
  await player.page.mouse.move(x + 20, (await corner.boundingBox()).y + 22);
  await player.page.mouse.up();
  await player.button("Undo").and(player.page.locator(":enabled")).waitFor();
  await entered(player, MIXED);
  assert.ok((await corner.boundingBox()).x < x);
});

test("no puzzle, no picture and too large a picture each get their own message", async (t) => {
  const player = await open(t, { url: `${site}solve.html`, ...PHONE });
  await player.button("Type it in").waitFor();
  const shot = await player.page.screenshot();
  await player.upload(
    "Photo of the puzzle",
    "a.png",
    "not a picture",
    "image/png",
  );
  await player.alerts("is not a picture");
  const huge = Buffer.from(shot);
  for (const at of [16, 20]) huge.writeUInt32BE(20_000, at);
  await player.upload("Photo of the puzzle", "b.png", huge, "image/png");
  await player.alerts("120 megapixels");
  await player.upload("Photo of the puzzle", "c.png", shot, "image/png");
  await player.says("No board was found");
  assert.ok(await player.sees(player.button("Bottom right corner")));
  assert.ok(await player.sees(player.button("Read it")));
  await assertAccessible(player);
});

test("a 4x4 is typed in 15 taps, mended by a swap, printed and played", async (t) => {
  const player = await open(t, {
    url: `${site}solve.html`,
    ...PHONE,
    colorScheme: "dark",
  });
  await player.press("Type it in");
  await assertAccessible(player);
  const cells = MIXED.replace("14 15", "15 14").split(/[ /]/).map(Number);
  for (let tile = 1; tile < 16; tile++) {
    await player.page.click(`#typing [data-square="${cells.indexOf(tile)}"]`);
  }
  await player.says("cannot be solved");
  await player.page.click('#entry [data-tile="15"]');
  await player.keys("ArrowRight", "Enter");
  await entered(player, MIXED);
  await player.press("Show steps");
  await position(player, 0);
  await player.field("One tile at a time").check();
  await player.page.locator('#follow[data-steps="12"]').waitFor();
  await player.page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await player.page.emulateMedia({ media: "print" });
  assert.equal(
    await player.page.locator("#printed .board:visible").count(),
    13,
  );
  await player.page.emulateMedia({ media: "screen" });
  await player.follow("Play it here");
  await player.shows(MIXED);
});

test("the game links here with its board and goal, and only this page loads the reader", async (t) => {
  const before = () => {
    const request = async () => {
      window.isAwake = true;
      return { release() {} };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  };
  const url = `${site}game.html#board=3x3:2,8,3,1,6,4,7,0,5&goal=spiral`;
  const player = await open(t, { url, before });
  const hasReader = () =>
    performance.getEntries().some(({ name }) => name.includes("scanner"));
  assert.equal(await player.page.evaluate(hasReader), false);
  await player.unfold();
  await player.follow("Show the steps for this board");
  await entered(player, "2 8 3/1 6 4/7 0 5");
  assert.equal(await player.field("Goal").inputValue(), "spiral");
  await player.until(hasReader);
  await player.press("Show steps");
  await position(player, 0);
  await player.until(() => window.isAwake);
  await player.page.mouse.move(...[500, 300]);
  await player.page.mouse.down();
  await player.page.mouse.move(350, 310);
  await player.page.mouse.up();
  assert.equal(await position(player, 1), "2 0 3/1 8 4/7 6 5");
});
