// Teach me, the lessons, and the review by stages.

import assert from "node:assert/strict";
import { test } from "node:test";
import { makePuzzle } from "rearrange";
import { EASY, openAt, stars } from "./play.js";
import { open, site } from "./support.js";

const MIXED = "#board=4x4:1,2,4,3,9,13,0,7,15,6,5,11,10,14,12,8&view=play";

/** Plays the marked moves for as long as the tutor's words do not match. */
async function followMarks({ page }, end) {
  await page.locator("#board [data-hint]").waitFor();
  return page.evaluate(async (end) => {
    let moves = 0;
    for (; !tutor.textContent.match(end) && moves < 500; moves++) {
      document.querySelector("#board [data-hint]").click();
      await new Promise((done) => setTimeout(done));
    }
    return moves;
  }, end);
}

test("the tutor marks every move to a win, with no solver, and stays on", async (t) => {
  const player = await openAt(t, "#new=4x4");
  const fetched = [];
  player.page.on("request", (request) => fetched.push(request.url()));
  await player.press("Teach me");
  await followMarks(player, "Row 1 is done|Row 2 is done|Column");
  assert.ok((await player.page.locator("#board [data-settled]").count()) >= 4);
  assert.ok(await player.page.locator("#board [data-target] span").isVisible());
  assert.doesNotMatch(fetched.join(), /solver/);
  await player.visit();
  await followMarks(player, "Every tile is home");
  assert.equal(await stars(player), 1);
  await player.press("New game");
  await player.page.locator("#board [data-hint]").waitFor();
  await player.press("Teach me");
  assert.equal(
    await player.page
      .locator("#board :is([data-hint], [data-target], [data-settled])")
      .count(),
    0,
  );
});

/** Plays by the tutor's last sentence, taking any shortest walk that it allows. */
async function followWords() {
  const columns = TileArray[0].length;
  const offsets = {
    above: -columns,
    below: columns,
    "left of": -1,
    "right of": 1,
  };
  const click = async (tile) => {
    document.querySelector(`#board [data-tile="${tile}"]`).click();
    await new Promise((done) => setTimeout(done));
  };
  for (let moves = 0; moves < 400; moves++) {
    const [text, cells] = [tutor.textContent, TileArray.flat()];
    if (text.includes("Every tile is home")) return moves;
    const walk = text.match(
      /Without moving ([\d or]+), get the hole (\D+) (\d+)/,
    );
    if (!walk) {
      await click(text.match(/Slide (\d+) /)[1]);
      continue;
    }
    const squares = [...document.querySelectorAll("#board td")];
    const isFree = (at) =>
      !("settled" in squares[at].dataset) &&
      !walk[1].split(" or ").includes(`${cells[at]}`);
    const beside = (at) =>
      cells
        .map((_, other) => other)
        .filter(
          (other) =>
            Math.abs((other % columns) - (at % columns)) +
              Math.abs(
                Math.floor(other / columns) - Math.floor(at / columns),
              ) ===
            1,
        );
    const far = new Map([
      [cells.indexOf(Number(walk[3])) + offsets[walk[2]], 0],
    ]);
    for (const [at, steps] of far)
      for (const next of beside(at).filter(isFree))
        if (!far.has(next)) far.set(next, steps + 1);
    const hole = cells.indexOf(0);
    const ways = beside(hole).filter((at) => far.get(at) === far.get(hole) - 1);
    await click(cells[ways[moves % ways.length]]);
  }
  return Infinity;
}

test("with Show moves off, the words alone lead to a win", async (t) => {
  const player = await openAt(t, MIXED);
  await player.press("Teach me");
  await player.field("Show moves").uncheck();
  await player.page.getByText("4 is here too early").waitFor();
  assert.equal(await player.page.locator("#board [data-hint]").count(), 0);
  assert.equal(
    await player.page.getAttribute("#board [data-target]", "data-tile"),
    "4",
  );
  let seed = 7;
  for (const side of [4, 4, 4, 3, 3, 3, 3, 3, 3, 3, 3]) {
    const moves = await player.page.evaluate(followWords);
    assert.ok(moves < 220, await player.board());
    const puzzle = makePuzzle({ rows: side, columns: side });
    for (let turn = 0; turn < 900; turn++) {
      seed = (seed * 48271) % 2147483647;
      puzzle.move(1 + (seed % (side * side - 1)));
    }
    await player.setBoard(`${puzzle}`);
  }
});

test("a lesson goes on, and is ticked, with the tutor off and on again", async (t) => {
  const player = await open(t, { url: `${site}index.html` });
  await player.follow("Journey");
  await player.follow("Learn to solve");
  await player.page.locator("#board [data-hint]").waitFor();
  await player.press("Teach me");
  assert.equal(await player.page.isVisible("#tutor"), false);
  await player.press("Teach me");
  await followMarks(player, "Well done|You solved");
  await player.press("Next lesson");
  await player.page.getByText("Lesson 2 of 6").waitFor();
  await player.unfold();
  assert.equal(await player.page.getByRole("img", { name: "done" }).count(), 1);
});

test("a wrong tap leaves the tutor's words in sight", async (t) => {
  const viewport = { width: 375, height: 667 };
  const player = await openAt(t, EASY, { viewport });
  await player.press("Teach me");
  await player.page.locator("#board [data-hint]").waitFor();
  await player.tile(8).click();
  await player.page.getByText("cannot move").waitFor();
  const [words, alert] = await Promise.all(
    ["#tutor", "#alert"].map((id) => player.page.locator(id).boundingBox()),
  );
  assert.ok(alert.y + alert.height <= words.y);
  assert.ok(words.y + words.height <= viewport.height);
});

test("the review leads with the stages, each of which can be practised", async (t) => {
  const player = await openAt(t, EASY);
  await player.keys("w", "a", "d", "w", "a", "a");
  await player.press("Review");
  const rows = player.page.locator("#review [data-stage]");
  await rows.first().waitFor();
  const cells = await rows.evaluateAll((rows) =>
    rows.map(({ cells }) =>
      [0, 2, 3].map((at) => cells[at].textContent).join(),
    ),
  );
  assert.deepEqual(cells, ["Row 1,1,1", "Column 1,4,2", "Last three,1,1"]);
  await player.press("Practise: Column 1");
  await player.page.locator("#board [data-target]").waitFor();
  assert.deepEqual(await player.state(), ["1 2 3/0 5 6/4 7 8", 0]);
});
