// The home screen, the three views, and Play from its first tap to its win.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { makePuzzle } from "rearrange";
import { EASY, face, openAt, stars } from "./play.js";
import { open, site } from "./support.js";

const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true };
const HARD_WORDS = /ranked|DNF|scramble|proved|fringe|moves\/s|per second/i;
const view = ({ page }) => page.getAttribute("body", "data-view");

for (const [where, url] of [
  ["served", `${site}index.html`],
  ["from disk", pathToFileURL("site/index.html").href],
]) {
  test(`${where}, one tap on the home screen starts a game, and one continues it`, async (t) => {
    const player = await open(t, { url, ...PHONE });
    for (const side of [5, 4, 3]) {
      await player.follow(`${side}×${side}`);
      const puzzle = makePuzzle(await player.board());
      assert.ok(
        puzzle.rows().length === side &&
          puzzle.isSolvable() &&
          !puzzle.isSolved(),
      );
      await player.follow("Rearrange");
      await player.page
        .locator("#resume", { hasText: `${side}×${side}` })
        .waitFor();
    }
    await player.follow("Continue");
    assert.equal(await view(player), "play");
    await player.finish();
    assert.equal(await stars(player), 3);
    await player.follow("Rearrange");
    await player.page.getByText(/^\d+ \w+$/).waitFor();
    assert.equal(await player.page.isVisible("#resume"), false);
    await player.follow("Classic 8-puzzle");
    assert.deepEqual(
      [await view(player), await player.board()],
      ["classic", "1 2 3/4 5 6/7 8 0"],
    );
  });
}

test("the views show one game, and the choice is remembered", async (t) => {
  const player = await open(t, { board: "4 1 3/7 0 6/5 2 8" });
  await player.keys("w");
  const game = await player.state();
  for (const [name, shown, hidden] of [
    ["Play", "New game", "Scramble"],
    ["Speed", "Scramble", "Shuffle"],
    ["Classic", "Shuffle", "New game"],
  ]) {
    await player.follow(name);
    await player.visit();
    assert.deepEqual(
      [await view(player), await player.state()],
      [name.toLowerCase(), game],
    );
    assert.deepEqual(
      [await player.button(shown).count(), await player.button(hidden).count()],
      [1, 0],
    );
    await player.unfold();
    assert.ok(await player.field("Goal").isVisible());
    await player.keys("Escape");
  }
  await player.visit(`${site}game.html#new=5x2`);
  await player.until(() => TileArray.length === 2 && TileArray[0].length === 5);
  assert.equal(await view(player), "play");
});

test("Play has its controls in view at once, in plain words, and slides rows", async (t) => {
  const player = await openAt(t, "#new=4x4", PHONE);
  for (const name of ["New game", "Hint", "Teach me", "Undo", "Pause"])
    assert.ok(await player.sees(player.button(name)), name);
  for (const id of ["#board", "#moves", "#time"])
    assert.ok(await player.sees(player.page.locator(id)), id);
  await player.unfold();
  await player.press("3×3", "Done", "Hint");
  await player.page.locator("[data-hint] span").tap();
  await player.press("Undo");
  await player.unfold();
  await player.press("6×6");
  assert.equal(await player.field("Sound").isChecked(), false);
  await player.press("Train");
  assert.ok(await player.sees(player.page.locator("#board")));
  assert.doesNotMatch(await player.page.innerText("body"), HARD_WORDS);
  await player.press("Done");
  await player.setBoard("1 2 3/4 5 6/7 8 0");
  await player.tile(1).tap();
  await player.alerts("Tile 1");
  assert.ok(await player.tile(1).getByText("1").isVisible());
  await player.tile(7).tap();
  assert.deepEqual(await player.state(), ["1 2 3/4 5 6/0 7 8", 2]);
});

test("a win has stars by the method's count, and then the board rests", async (t) => {
  const player = await openAt(t, EASY, PHONE);
  for (const [spare, expected] of [
    [0, 3],
    [2, 2],
    [3, 1],
  ]) {
    await player.keys(..."ad".repeat(spare));
    await player.finish();
    assert.equal(await stars(player), expected);
    await player.page
      .getByText(spare ? "It can be done in 4 moves" : "no shorter way")
      .waitFor();
    const won = await player.state();
    await player.page.touchscreen.tap(...(await player.middle(7)));
    await player.keys("s", "Control+z", "Space");
    assert.deepEqual(await player.state(), won);
    for (const name of ["New game", "Share", "Review", "Try again"])
      assert.ok(await player.sees(player.button(name)), name);
    assert.doesNotMatch(await player.page.innerText("body"), HARD_WORDS);
    await player.press("Try again");
    assert.equal(await player.page.isVisible("#win"), false);
  }
  await player.press("Hint");
  await player.finish();
  await player.visit();
  assert.equal(await stars(player), 2);
  assert.match(await player.page.innerText("#win"), /Without hints/);
});

test("one's own photo is on a 4x4 within four taps, is kept once, and can be removed and brought back", async (t) => {
  const player = await open(t, { url: `${site}index.html`, ...PHONE });
  await player.follow("Your photo");
  await player.eventually(
    () => picture.getBoundingClientRect().bottom <= innerHeight,
  );
  const photos = player.page.locator('#gallery [data-theme^="own"]');
  for (const size of [192, 512, 192]) {
    const before = await face(player);
    await player.upload(
      "Picture",
      "a.png",
      readFileSync(`tiles/icon-${size}.png`),
    );
    await player.until(
      (old) => board.style.getPropertyValue("--picture") !== old,
      before,
    );
  }
  await player.field("Zoom").fill("250");
  assert.equal((await player.board()).split("/").length, 4);
  await (await player.visit()).unfold();
  await player.press("Yours", "Photo 2", "Remove this photo");
  await player.says("removed");
  assert.deepEqual(
    [await photos.count(), (await player.objectStore("pictures")).length],
    [1, 1],
  );
  assert.match(await face(player), /balloon/);
  await player.press("Bring the photo back");
  await photos.nth(1).waitFor();
  assert.equal(await player.field("Zoom").inputValue(), "250");
});
