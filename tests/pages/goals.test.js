// Goals.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openAt } from "./play.js";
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
  await player.follow("Speed");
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
