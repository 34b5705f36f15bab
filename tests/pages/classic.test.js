import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { makePuzzle } from "rearrange";
import { open, site } from "./support.js";

const SOLVED = "1 2 3/4 5 6/7 8 0";
const background = ({ page }) =>
  page
    .locator("#wrapper")
    .evaluate((wrapper) => getComputedStyle(wrapper).backgroundColor);

for (const [where, url] of [
  ["served", `${site}game.html`],
  ["from disk", pathToFileURL("site/game.html").href],
]) {
  test(`${where}, a game is loaded, shuffled, hinted, solved and reviewed`, async (t) => {
    const player = await open(t, { url });
    const monkeys = player.page.locator("#wrapper #board [data-placeholder]");
    assert.equal(await monkeys.count(), 9);
    await monkeys.first().click();
    await player.alerts("Load Puzzle");
    await player.press("Load Puzzle");
    assert.deepEqual(
      [await monkeys.count(), await player.board()],
      [0, SOLVED],
    );
    await player.field("Number of steps to shuffle").fill("5");
    await player.press("Shuffle");
    await player.rest();
    for (let move = 0; move < 5; move++) {
      await player.press("Hint");
      await player.page.locator("[data-hint]").click();
    }
    await player.says("Solved in 5 moves");
    await player.press("Review");
    await player.page.locator('#review[data-shortest="5"]').waitFor();
  });
}

test("the first playable board takes one module, and no solver", async (t) => {
  const player = await open(t, { url: "about:blank" });
  const urls = [];
  player.page.on("request", (request) => urls.push(request.url()));
  await player.visit(`${site}game.html`);
  await player.press("Load Puzzle");
  await player.page.waitForLoadState("networkidle");
  assert.deepEqual(
    urls.flatMap((url) => url.match(/pkg\/.*|reef/) ?? []).sort(),
    [
      "pkg/app.js",
      "pkg/app.wasm",
      "pkg/game.css",
      "pkg/locales/en.js",
      "pkg/preload.js",
    ],
  );
});

test("a tile that cannot move shakes, says why, and does not count", async (t) => {
  const player = await open(t, { board: SOLVED });
  const before = await player.page.locator("#board").boundingBox();
  await player.tile(5).click();
  await player.alerts("Tile 5 cannot move");
  assert.equal(
    await player
      .tile(5)
      .evaluate((tile) => getComputedStyle(tile).animationName),
    "shake",
  );
  assert.deepEqual(await player.state(), [SOLVED, 0]);
  assert.deepEqual(await player.page.locator("#board").boundingBox(), before);
});

test("fast clicks during a slide are neither dropped nor doubled", async (t) => {
  const player = await open(t, { board: SOLVED });
  await player.page
    .locator("#board")
    .evaluate((board) => board.style.setProperty("--slide-time", "60s"));
  for (const square of [7, 7, 4, 4, 5, 4, 5, 8, 8]) {
    await player.page.mouse.click(...(await player.middle(square)));
  }
  assert.deepEqual(await player.state(), ["1 2 3/4 6 8/7 5 0", 6]);
  assert.equal(
    await player.tile(8).evaluate((tile) => tile.getAnimations().length),
    1,
  );
});

test("bad steps get the browser's alert, and change nothing", async (t) => {
  const player = await open(t);
  const [before, warnings] = [await background(player), []];
  player.page.on(
    "dialog",
    (dialog) => warnings.push(dialog.message()) && dialog.accept(),
  );
  await player.field("Background color").fill("red");
  for (const steps of ["", "0", "21", "2.5", "-1", "ten", "1e1"]) {
    await player.field("Number of steps to shuffle").fill(steps);
    await player.press("Shuffle");
  }
  assert.equal(warnings.filter((text) => text.includes("1 to 20")).length, 7);
  assert.equal(await background(player), before);
  assert.equal(await player.page.locator("[data-placeholder]").count(), 9);
});

test("any CSS colour is taken, and anything else is refused as it shuffles", async (t) => {
  const player = await open(t, { reducedMotion: "reduce" });
  await player.field("Number of steps to shuffle").fill("1");
  for (const color of [
    " ReD ",
    "",
    "inherit",
    "var(--text)",
    "rgb(var(--x))",
    "red; top: 0",
    "<b>x",
  ]) {
    const before = await player.page.evaluate(() => `${TileArray}`);
    await player.field("Background color").fill(color);
    await player.press("Shuffle");
    assert.equal(await background(player), "rgb(255, 0, 0)");
    assert.notEqual(await player.page.evaluate(() => `${TileArray}`), before);
    if (!["", " ReD "].includes(color)) await player.alerts(color);
  }
});

test("a shuffle shows exactly its steps, one legal move at a time", async (t) => {
  const player = await open(t, { board: SOLVED });
  await player.page.evaluate(() => {
    window.seen = [TileArray];
    Object.defineProperty(window, "TileArray", {
      set: (rows) => seen.push(rows),
      get: () => seen.at(-1),
    });
  });
  await player.field("Number of steps to shuffle").fill("6");
  await player.press("Shuffle");
  await player.rest();
  const seen = await player.page.evaluate(() => window.seen);
  assert.equal(seen.length, 7);
  seen.slice(1).forEach((rows, step) => {
    const puzzle = makePuzzle(seen[step]);
    puzzle.move(seen[step].flat()[rows.flat().indexOf(0)]);
    assert.deepEqual(puzzle.rows(), rows);
  });
});

test("a click during a shuffle only finishes it", async (t) => {
  const player = await open(t);
  await player.field("Number of steps to shuffle").fill("19");
  await player.press("Shuffle");
  await player.page.mouse.click(...(await player.middle(4)));
  assert.equal(await player.page.getAttribute("#board", "aria-busy"), "false");
  const [board, moves] = await player.state();
  assert.ok(moves === 0 && board !== SOLVED && makePuzzle(board).isSolvable());
});

test("a win fills in the right last piece", async (t) => {
  const player = await open(t, {
    board: "1 2 3/4 5 6/7 0 8",
    reducedMotion: "reduce",
  });
  await player.unfold();
  await player.button("By rows").click();
  const points = async (square) => [
    (await player.middle(square)).map((at) => at + 50),
  ];
  await player.finish();
  assert.deepEqual(
    await player.colors(await points(8)),
    await player.colors(await points(6)),
  );
  const cell = (color, at) =>
    `<rect x="${at % 3}" y="${Math.floor(at / 3)}" width="1" height="1" fill="${color}"/>`;
  const cells = [...Array(8).fill("#f00"), "#00f"].map(cell).join("");
  await player.upload(
    "Picture",
    "a.svg",
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 3">${cells}</svg>`,
    "image/svg+xml",
  );
  await player.says(/picture|alike/);
  await player.page.locator("#picture-progress").waitFor({ state: "hidden" });
  const [[red, , blue]] = await player.colors(await points(8));
  assert.ok(red < 20 && blue > 235);
});

test("the console moves tiles, sets boards, and gets clear errors", async (t) => {
  const player = await open(t);
  const run = (code) => player.page.evaluate(code);
  assert.deepEqual(await run("[TileArray.flat().join(''), moveImage(2, 1)]"), [
    "123456780",
    false,
  ]);
  await player.press("Load Puzzle");
  assert.deepEqual(
    await run("[moveImage(0, 0), moveImage(2, 2), moveImage(2, 1)]"),
    [false, false, true],
  );
  for (const call of [
    "moveImage(3, 0)",
    "moveImage(0, -1)",
    "moveImage(0.5, 0)",
  ]) {
    await assert.rejects(run(call), /RangeError/);
  }
  await assert.rejects(run("moveImage('1', 1)"), /TypeError/);
  await assert.rejects(
    run("TileArray[0][0] = 2; loadImagesFromArray()"),
    /2 is there twice/,
  );
  await assert.rejects(
    run("TileArray = null; loadImagesFromArray()"),
    /array of rows/,
  );
  assert.deepEqual(await player.state(), ["1 2 3/4 5 6/7 0 8", 1]);
  await player.setBoard("0 1 2 3/4 0 5 6");
  assert.deepEqual(await player.state(), ["0 1 2 3/4 0 5 6", 0]);
});
