// No control traps the player, at any size of screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./support.js";

const SOLVED = "1 2 3/4 5 6/7 8 0";

test("the classic controls are in view on any screen", async (t) => {
  const player = await open(t);
  for (const size of "960x940 900x800 768x954 375x553 320x568 844x390 1440x900".split(
    " ",
  )) {
    const [width, height] = size.split("x").map(Number);
    await player.page.setViewportSize({ width, height });
    for (const control of [
      player.button("Load Puzzle"),
      player.button("Shuffle"),
      player.field("Number of steps to shuffle"),
      player.field("Background color"),
      player.page.locator("#board"),
    ]) {
      assert.ok(await player.sees(control), `${control} at ${size}`);
    }
  }
});

test("on a small phone Solve leaves the board in view, and a second tap on Stop does nothing", async (t) => {
  const viewport = { width: 375, height: 553 };
  const player = await open(t, { board: "6 4 7/8 5 0/3 2 1", viewport });
  await player.press("Solve");
  await player.button("Pause").waitFor();
  for (const part of [player.button("Stop"), player.page.locator("#board")])
    assert.ok(await player.sees(part));
  const { x, y } = await player.button("Stop").boundingBox();
  await player.page.mouse.click(x + 20, y + 20);
  const stopped = await player.state();
  await player.page.mouse.click(x + 20, y + 20);
  assert.deepEqual(await player.state(), stopped);
  assert.equal(
    await player.page.locator("input:focus, button:focus").count(),
    0,
  );
  assert.ok(await player.sees(player.field("Speed")));
});

test("a background colour stays for an empty field, and goes for its button", async (t) => {
  const player = await open(t, { reducedMotion: "reduce" });
  const color = () => player.page.evaluate(() => wrapper.style.backgroundColor);
  for (const typed of ["red", ""]) {
    await player.field("Background color").fill(typed);
    await player.press("Shuffle");
    assert.equal(await color(), "red");
  }
  await player.press("Remove color");
  assert.equal(await color(), "");
  await player.visit();
  assert.equal(await color(), "");
});

test("after Enter in a field the letter keys play", async (t) => {
  const player = await (await open(t, { reducedMotion: "reduce" })).unfold();
  for (const [label, text] of [
    ["Number of steps to shuffle", "3"],
    ["Rows", "4"],
    ["Rows", "4"],
  ]) {
    await player.field(label).fill(text);
    await player.keys("Enter", "s", "d", "w", "a");
    assert.equal(await player.field(label).inputValue(), text);
    assert.ok((await player.state())[1] > 0);
  }
});

test("keys play by their place on a non-Latin layout, and Ctrl+Y redoes", async (t) => {
  const player = await open(t, { board: SOLVED });
  const send = (...keys) =>
    player.page.evaluate((keys) => {
      for (const key of keys)
        document.body.dispatchEvent(
          new KeyboardEvent("keydown", { ...key, bubbles: true }),
        );
    }, keys);
  await send(
    { key: "ы", code: "KeyS" },
    { key: "ג", code: "KeyD" },
    { key: "я", code: "KeyZ", ctrlKey: true },
  );
  assert.deepEqual(await player.state(), ["1 2 3/4 5 0/7 8 6", 1]);
  await player.keys("Control+y");
  // On a French keyboard the key in A's place types Q, and means Q.
  await send({ key: "q", code: "KeyA" });
  assert.deepEqual(await player.state(), ["1 2 3/4 0 5/7 8 6", 2]);
});

test("a review keeps its controls in view, and Back closes it", async (t) => {
  const viewport = { width: 360, height: 640 };
  const player = await open(t, { board: "1 2 3/4 5 6/7 0 8", viewport });
  await player.keys(..."da".repeat(20), "a");
  await player.press("Review");
  await player.page.locator("[data-mistake] button").nth(19).click();
  for (const name of ["Back", "Replay", "Next", "Try again from here"])
    assert.ok(await player.sees(player.button(name)), name);
  await player.page.goBack();
  await player.page.locator("#review").waitFor({ state: "hidden" });
  await player.press("Review");
  assert.equal(
    await player.page
      .locator("#review-notes")
      .evaluate((notes) => notes.scrollTop),
    0,
  );
  await player.press("Close");
  await player.until(() => history.state === null);
  assert.deepEqual(await player.state(), [SOLVED, 41]);
});

test("the review of a very long game lists its mistakes a page at a time", async (t) => {
  const player = await open(t, { board: "1 2 3/4 5 6/7 0 8" });
  await player.page.evaluate(() => {
    for (let move = 0; move < 1200; move++) moveImage(2, move % 2);
    moveImage(2, 2);
  });
  await player.press("Review");
  await player.page.getByText("600 moves led away").waitFor();
  const rows = player.page.locator("[data-mistake]");
  assert.deepEqual(
    [await rows.count(), await rows.first().getAttribute("data-mistake")],
    [250, "1"],
  );
  await player.press("Show more mistakes", "Show more mistakes");
  assert.equal(await rows.count(), 600);
});

test("a move made from a script that a move set off is made after it", async (t) => {
  const player = await open(t, { board: SOLVED });
  await player.page.evaluate(() => {
    let rows = TileArray;
    Object.defineProperty(window, "TileArray", {
      get: () => rows,
      set(value) {
        rows = value;
        if (rows[2][1] === 0) moveImage(2, 0);
      },
    });
    moveImage(2, 1);
  });
  assert.deepEqual(await player.state(), ["1 2 3/4 5 6/0 7 8", 2]);
});
