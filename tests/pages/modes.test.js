// The Speed view: its modes, splits, sessions, pasted solves and CSV.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "csv-parse/sync";
import { makePuzzle } from "rearrange";
import { assertAccessible, open, site } from "./support.js";

const url = `${site}game.html#view=speed`;

/** Opens Speed in a mode, on a scramble. */
async function speed(t, mode = "Single", options = {}) {
  const player = await open(t, { url, ...options });
  await player.field("Mode").selectOption({ label: mode });
  if (mode === "Marathon") await player.field("Boards").fill("3");
  await player.press("Scramble");
  return player;
}

/** Waits for so many rows, and gives their data, newest first. */
async function rows(player, count) {
  const all = player.page.locator("#results [data-moves]");
  await player.until(
    (count) =>
      document.querySelectorAll("#results [data-moves]").length === count,
    count,
  );
  return all.evaluateAll((all) => all.map((row) => ({ ...row.dataset })));
}

/** Imports so many 3x3 results, of 1 s, 2 s and so on. */
async function importMany(player, length) {
  const game = { board: "1 2 3/4 5 6/0 7 8", moves: "L2", times: [0, 9] };
  const results = Array.from({ length }, (_, date) => ({
    id: `r${date}`,
    date,
    ms: 1000 * (date + 1),
    ...game,
  }));
  await player.upload(
    "Import results",
    "r.json",
    JSON.stringify({ format: "rearrange-results", version: 1, results }),
  );
  await player.says(`Imported ${length}`);
}

/** Waits for a figure. */
const shows = (player, id, text) =>
  player.page.locator(id).getByText(text, { exact: true }).waitFor();

/** Presses a button, and reads the file that it gives. */
async function download(player, name) {
  await player.unfold();
  const [file] = await Promise.all([
    player.page.waitForEvent("download"),
    player.press(name),
  ]);
  return readFileSync(await file.path(), "utf8");
}

test("at 1366x768 the board, the clock, the averages and 12 results are in view", async (t) => {
  const player = await speed(t, "Single", {
    viewport: { width: 1366, height: 768 },
  });
  await importMany(player, 13);
  await rows(player, 13);
  for (const selector of [
    "#board",
    "#time",
    "#ao5",
    "#best-ao100",
    "#results li >> nth=11",
  ]) {
    assert.ok(await player.sees(player.page.locator(selector)), selector);
  }
  await assertAccessible(player);
  const width = async () =>
    (await player.page.locator("#board").boundingBox()).width;
  const full = await width();
  await player.field("Board size").fill("50");
  await player.visit();
  assert.ok(Math.abs((await width()) / full - 0.5) < 0.02);
});

test("Space scrambles at any time, and the board rests after a win", async (t) => {
  const player = await speed(t);
  await player.keys("Space");
  await player.finish(1);
  await player.keys("Space");
  const moves = await player.finish();
  await player.keys("ArrowDown", "ArrowRight");
  assert.deepEqual(await player.state(), ["1 2 3/4 5 6/7 8 0", moves]);
  const [won, lost] = await rows(player, 2);
  assert.deepEqual(
    [lost.ms, lost.moves, won.moves],
    [undefined, "1", `${moves}`],
  );
  assert.ok(Number(won.multi) <= moves && Number(won.ms) > 0);
  await player.page.locator("#results summary").first().click();
  assert.equal(
    await player.page.locator("#results details[open] dt").count(),
    3,
  );
  await player.field("Splits by").selectOption("Fringe");
  await shows(player, "#mean-splits", "Fringe 2");
});

test("hover begins at the hole, which keeps up with a pointer that skips", async (t) => {
  const player = await speed(t);
  await (await player.unfold()).field("Move on hover").check();
  await player.press("5×5");
  const hole = () => player.page.evaluate(() => TileArray.flat().indexOf(0));
  const start = await hole();
  const visit = async (square) =>
    player.page.mouse.move(...(await player.middle(square)));
  for (let square = 0; square < 25; square++)
    if (square !== start) await visit(square);
  assert.equal((await player.state())[1], 0);
  for (const square of [start, 0, 4, 22, 11]) {
    await visit(square);
    await player.until((square) => TileArray.flat()[square] === 0, square);
  }
});

test("a marathon is one result, with each board in its review, and exports whole", async (t) => {
  const player = await speed(t, "Marathon");
  const lengths = [];
  for (const number of [1, 2, 3]) {
    await shows(player, "#leg", `${number}/3`);
    lengths.push(await player.finish());
  }
  const [{ moves }] = await rows(player, 1);
  assert.equal(Number(moves), lengths[0] + lengths[1] + lengths[2]);
  await player.page
    .locator("#results")
    .getByRole("button", { name: "Review" })
    .click();
  await player.field("Puzzle to review").selectOption({ index: 2 });
  await player.page.locator(`#review[data-shortest="${lengths[2]}"]`).waitFor();
  await player.press("Close");
  const [row] = parse(await download(player, "Export CSV"), { columns: true });
  assert.deepEqual(
    [row.mode, row.moves, row.scramble.split("|").length],
    ["marathon-3", moves, 3],
  );
  const file = await download(player, "Export results");
  const friend = await open(t, { url });
  for (const news of [
    "1 new result (1 for 3×3, Marathon of 3)",
    "already had 1",
  ]) {
    await friend.upload("Import results", "r.json", file);
    await friend.says(news);
  }
  await player.field("Mode").selectOption("Single");
  await rows(player, 0);
});

test("Fewest moves is scored beside the shortest, through Undo and a reload", async (t) => {
  const player = await speed(t, "Fewest moves");
  await player.finish(1);
  await player.press("Undo");
  await player.visit();
  const moves = await player.finish();
  await player.page
    .locator(
      `#results [data-ms][data-moves="${moves}"][data-shortest="${moves}"]`,
    )
    .getByText(`${moves} moves, shortest ${moves}`)
    .waitFor();
});

test("Blindfold hides the tiles from eye and ear, until Enter", async (t) => {
  const player = await speed(t, "Blindfold");
  const link = () => player.page.inputValue("#link");
  const start = await link();
  await player.finish(1);
  assert.equal(await link(), start);
  const told = await player.page.locator("#board").ariaSnapshot();
  assert.doesNotMatch(
    told +
      (await player.page.textContent("#board")) +
      (await player.page.textContent("#status")),
    /\d/,
  );
  await player.keys("Enter");
  await player.says("It is not solved");
  await player.keys("Space");
  await player.finish();
  await rows(player, 1);
  await player.keys("Enter", "Enter");
  assert.ok((await rows(player, 2))[0].ms);
  await player.says("Solved in");
});

test("New session clears the averages, and older results come a page at a time", async (t) => {
  const player = await speed(t);
  await importMany(player, 120);
  await shows(player, "#ao50", "95.500");
  await shows(player, "#best-ao12", "6.500");
  await player.press("New session");
  await shows(player, "#ao5", "–");
  await shows(player, "#session-size", "0");
  await player.field("Averages of").selectOption("The first session");
  await shows(player, "#ao50", "95.500");
  await player.press("Go on with this session");
  await player.says("New results now join");
  await rows(player, 100);
  await player.press("Show older results");
  await rows(player, 120);
});

test("a pasted solve is reviewed and shared, and is no result", async (t) => {
  const player = await (await open(t, { url })).unfold();
  const box = player.field("Scramble and solution");
  await box.fill("1 2 3/4 0 6/7 5 8\nUUU");
  await player.press("Review it");
  await player.alerts("Move 2");
  await box.fill("1 2 3/4 0 6/7 5 8\nDLRU2L");
  await player.press("Review it");
  await player.page.locator('#review[data-shortest="2"]').waitFor();
  const splits = await player.page
    .locator("#review [data-split]")
    .evaluateAll((all) => all.map((one) => one.dataset.moves));
  assert.deepEqual(splits, ["0", "5", "1"]);
  const [board, moves] = (
    await player.field("This game as text").inputValue()
  ).split("\n");
  assert.ok(makePuzzle(board).apply(moves).isSolved());
  await assertAccessible(player);
  await player.press("Share");
  const friend = await open(t, {
    url: await player.field("Link to share").inputValue(),
  });
  assert.equal(await friend.page.textContent("#challenge"), "Beat 6 moves");
  await player.keys("Escape");
  await player.press("Next", "Close");
  await rows(player, 0);
});

test("a finish turns the list to its own results, and Space works after a list", async (t) => {
  const player = await speed(t);
  await importMany(player, 2);
  await player.press("4×4");
  const chooser = player.field("Show results of");
  await chooser.click();
  await player.keys("Escape");
  await chooser.selectOption({ label: "3×3" });
  await rows(player, 2);
  const before = await player.board();
  await player.keys("Space");
  assert.notEqual(await player.board(), before);
  await player.finish();
  await shows(player, "#tally", "Results for 4×4");
  await rows(player, 1);
});

test("without a picture, the small picture opens to the goal's numbers", async (t) => {
  const player = await (await open(t, { url })).unfold();
  await player.press("By rows");
  await player.field("Goal").selectOption("Spiral");
  await player.press("Show the whole picture");
  const squares = player.page.locator("#goal-preview b");
  assert.equal((await squares.allTextContents()).join(), "1,2,3,8,,4,7,6,5");
  assert.ok(await player.sees(squares.last()));
});

test("with hover on, the pointer's way to Finish spoils no Blindfold solve", async (t) => {
  const player = await speed(t, "Blindfold");
  await (await player.unfold()).field("Move on hover").check();
  await player.finish();
  await player.page.mouse.move(...(await player.middle(8)));
  await player.page.mouse.move(...(await player.middle(3)), { steps: 10 });
  assert.notEqual(await player.board(), "1 2 3/4 5 6/7 8 0");
  await player.press("Finish");
  await player.says("Solved in");
});

test("a session and a deleted result show in another tab, and Restore keeps the focus", async (t) => {
  const player = await speed(t);
  await importMany(player, 6);
  const other = await player.newTab();
  await shows(other, "#ao5", "4.000");
  await player.press("Delete");
  await rows(other, 5);
  await player.press("Restore the last one removed");
  await player.page.locator("#results-title:focus").waitFor();
  await player.press("New session");
  await shows(other, "#ao5", "–");
  assert.equal(await other.page.textContent("#alert"), "");
});

test("Fewest moves lists its pushes, and choosing one goes back to it", async (t) => {
  const player = await open(t, { url: `${site}game.html#view=speed` });
  await player.field("Mode").selectOption("fewest-moves");
  await player.field("Count").selectOption("multi");
  await player.press("Scramble");
  await player.finish(6);
  const listed = player.page.locator("#move-list button");
  assert.equal(
    await player.page.textContent("#pushes"),
    `${await listed.count()}`,
  );
  await listed.first().click();
  assert.deepEqual(
    [await player.page.textContent("#pushes"), await listed.count()],
    ["1", 1],
  );
});
