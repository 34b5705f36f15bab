// Goals, the editor, and listed steps.

import assert from "node:assert/strict";
import { test } from "node:test";
import { makePuzzle } from "rearrange";
import { EASY, openAt } from "./play.js";
import { times } from "./results.js";
import { open, site } from "./support.js";

test("a goal that has no name is listed as Custom, while it is the goal", async (t) => {
  const player = await openAt(t, "#board=3x2:3,1,2,4,0,5&goal=3x2:3,1,2,4,5,0");
  const goal = () => player.page.locator("#goal :checked").textContent();
  assert.equal(await goal(), "Custom");
  await player.setBoard("1 2/0 3");
  assert.equal(await goal(), "Rows");
  assert.equal(await player.page.locator("#goal option").count(), 4);
});

test("hints, links, pictures, results and the review follow the goal", async (t) => {
  const player = await (
    await openAt(t, "#board=3x3:2,8,3,1,6,4,7,0,5&goal=spiral")
  ).unfold();
  assert.match(
    await player.field("Link to this board").inputValue(),
    /&goal=spiral$/,
  );
  const home = (tile) =>
    ["--row", "--column"].map((name) => tile.style.getPropertyValue(name));
  assert.deepEqual(await player.tile(8).evaluate(home), ["1", "0"]);
  await player.press("Hint");
  await player.says("5 moves left");
  await player.finish(Infinity, "spiral");
  await player.press("Review");
  await player.page.locator('#review[data-shortest="5"]').waitFor();
  await player.press("Close");
  await player.field("Goal").selectOption("Hole first");
  assert.equal(await player.board(), "0 1 2/3 4 5/6 7 8");
  await player.press("Scramble");
  await player.finish(Infinity, "hole-first");
  await player.page.getByText("Results for 3×3, Hole first").waitFor();
  await times(player, 1);
  await player.setBoard("1 2 3/4 5 6/7 0 8");
  assert.equal(await player.field("Goal").inputValue(), "rows");
  await times(player, 0);
});

test("a board that cannot reach the goal is offered the swap and the other goals", async (t) => {
  const player = await open(t, {
    url: `${site}game.html#board=3x3:2,8,3,1,6,4,7,0,5`,
  });
  await player.alerts(/cannot be solved for the Rows goal/);
  assert.equal(await player.page.locator("#board [data-named]").count(), 2);
  assert.deepEqual(
    (await player.page.locator("#offers button").allTextContents()).slice(1),
    ["Use Snake", "Use Spiral"],
  );
  await player.press("Use Spiral");
  assert.equal(await player.finish(Infinity, "spiral"), 5);
  await player.says("Solved in 5 moves");
  await player.setBoard("1 2 3/4 5 6/8 7 0");
  await player.press("Swap 7 and 8");
  assert.equal(await player.board(), "1 2 3/4 5 6/7 8 0");
  assert.equal(await player.page.locator("#mend").isVisible(), false);
});

test("the editor swaps by tap, drag and key, and Done plays the board", async (t) => {
  const player = await (await open(t)).unfold();
  const { mouse } = player.page;
  await player.press("Edit board");
  await player.tile(1).click();
  await player.tile(2).click();
  await player.says("cannot be solved");
  await mouse.move(...(await player.middle(8)));
  await mouse.down();
  await mouse.move(...(await player.middle(4)), { steps: 4 });
  await mouse.up();
  await player.says("can be solved");
  await player.tile(3).focus();
  await player.keys("Enter", "Tab", "Enter", "Enter", "ArrowRight", "Enter");
  await player.keys("Enter", "ArrowUp", "Enter", "Control+z");
  await player.visit();
  assert.equal(await player.board(), "2 1 4/0 3 6/7 8 5");
  await player.press("Done");
  await player.tile(3).click();
  const game = await player.state();
  assert.deepEqual(game, ["2 1 4/3 0 6/7 8 5", 1]);
  await (await player.unfold()).press("Edit board");
  await player.tile(1).click();
  await player.tile(5).click();
  await player.press("Cancel");
  assert.deepEqual(await player.state(), game);
});

test("the listed steps solve the board, follow the game, copy and print", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const board = "4 1 3/7 0 6/5 2 8";
  const player = await (await open(t, { board, permissions })).unfold();
  await player.press("Show steps");
  const steps = player.page.locator("#solution li");
  await steps.first().waitFor();
  const sentences = await steps.allTextContents();
  const tiles = sentences.map((text) =>
    Number(text.match(/^Slide tile (\d+) \w+\.$/)[1]),
  );
  const puzzle = makePuzzle(board);
  assert.ok(tiles.every((tile) => puzzle.move(tile)) && puzzle.isSolved());
  assert.ok(await player.tile(7).getByText("7").isVisible());
  await player.press("Copy steps");
  await player.says("copied");
  assert.ok(
    (await player.page.evaluate(() => navigator.clipboard.readText())).includes(
      `\n2. ${sentences[1]}`,
    ),
  );
  await player.page.emulateMedia({ media: "print" });
  assert.match(
    await player.page.innerText("body"),
    /^\d+ steps.*\s+4 1 3\n 7 _ 6[^A-Z]*(Slide[^.]*\.\s*)+$/,
  );
  await player.page.emulateMedia({ media: "screen" });
  await player.tile(tiles[0]).click();
  assert.equal(await steps.nth(1).getAttribute("aria-current"), "step");
  await player.press("Scramble");
  assert.equal(await steps.count(), 0);
});

test("a double click on Done accepts no offer that comes up under it", async (t) => {
  const player = await (await open(t, { board: "1 2 3/4 5 6/7 0 8" })).unfold();
  await player.press("Edit board");
  await player.tile(1).click();
  await player.tile(2).click();
  await player.button("Done").dblclick();
  assert.equal(await player.board(), "2 1 3/4 5 6/7 0 8");
  assert.equal(await player.field("Goal").inputValue(), "rows");
});

test("a double click on Done presses nothing that takes its place", async (t) => {
  const viewport = { width: 1440, height: 900 };
  const player = await openAt(t, EASY, { viewport });
  await player.unfold();
  await player.press("Edit board");
  for (const tile of [2, 3, 7, 8]) await player.tile(tile).click();
  await player.button("Done").dblclick();
  assert.equal(await player.board(), "0 3 2/1 5 6/4 8 7");
});
