import assert from "node:assert/strict";
import { test } from "node:test";
import { open, site } from "./support.js";

test("the size fields start a solved board, and put a bad value back", async (t) => {
  const player = await (await open(t)).unfold();
  for (const [label, value, key] of [
    ["Rows", "2", "Enter"],
    ["Columns", "4", "Tab"],
    ["Holes", "3", "Enter"],
  ]) {
    await player.field(label).fill(value);
    await player.keys(key);
  }
  for (const [label, value, range, old] of [
    ["Rows", "33", "2 to 32", "2"],
    ["Holes", "x", "1 to 7", "3"],
  ]) {
    await player.field(label).fill(value);
    await player.keys("Enter");
    await player.alerts(range);
    assert.equal(await player.field(label).inputValue(), old);
  }
  assert.equal(await player.board(), "1 2 3 4/5 0 0 0");
});

test("a tile between holes asks: by button, arrow key or Escape", async (t) => {
  const player = await open(t, { board: "0 1 0/2 3 4" });
  await player.tile(1).click();
  await player.keys("Escape");
  assert.equal(await player.button("Move left").count(), 0);
  await player.tile(1).click();
  assert.deepEqual(await player.state(), ["0 1 0/2 3 4", 0]);
  await player.press("Move right");
  assert.deepEqual(await player.state(), ["0 0 1/2 3 4", 1]);
  await player.setBoard("0 1 0/2 3 4");
  await player.tile(1).click();
  await player.keys("ArrowLeft");
  assert.deepEqual(await player.state(), ["1 0 0/2 3 4", 1]);
});

test("a drag moves a tile with no question, and only once", async (t) => {
  const player = await open(t, { board: "0 1 0/2 3 4" });
  const { mouse } = player.page;
  await mouse.move(...(await player.middle(1)));
  await mouse.down();
  await mouse.move(...(await player.middle(2)), { steps: 5 });
  await mouse.up();
  assert.deepEqual(await player.state(), ["0 0 1/2 3 4", 1]);
});

test("a swipe moves a tile and does not scroll the page; a tap moves one too", async (t) => {
  const phone = {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  };
  const player = await open(t, { board: "1 2 3/4 0 6/7 5 8", ...phone });
  const [x, y] = await player.middle(7);
  const touch = await player.page.context().newCDPSession(player.page);
  const send = (type, ...touchPoints) =>
    touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", { x, y });
  for (let rise = 20; rise < 200; rise += 20)
    await send("touchMove", { x, y: y - rise });
  await send("touchEnd");
  assert.equal(await player.page.evaluate(() => scrollY), 0);
  await player.tile(7).tap();
  assert.deepEqual(await player.state(), ["1 2 3/4 5 6/0 7 8", 2]);
});

test("typed and saved boards are set, and bad ones change nothing", async (t) => {
  const player = await (await open(t)).unfold();
  await player.field("Board").fill("4,1,3\n7,,6\n5,2,8");
  await player.press("Set board");
  await player.field("Board").fill("1 2/<img> 0");
  await player.press("Set board");
  await player.alerts("“<img>” is no tile");
  await player.upload("Board file", "empty.txt", "");
  await player.alerts("empty.txt");
  assert.equal(await player.board(), "4 1 3/7 0 6/5 2 8");
  const wide = (text) => Buffer.from(text, "utf16le");
  for (const [bytes, tile] of [
    [wide("\ufeff1\t2\r\n\t3"), 3],
    [wide("\ufeff1 2 3/4 0 5").swap16(), 5],
    [Buffer.from("Rätsel\n1 2/0 3", "latin1"), 3],
  ]) {
    await player.upload("Board file", "board.txt", bytes);
    await player.until((last) => TileArray.flat().at(-1) === last, tile);
  }
});

test("a link opens its board once, and a damaged one leaves a working game", async (t) => {
  const sender = await open(t, {
    board: "1 0 2/0 3 4",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await sender.unfold();
  await sender.press("Copy");
  await sender.says("copied");
  const url = await sender.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(url, `${site}game.html#board=3x2:1,0,2,0,3,4`);
  const player = await open(t, { url });
  await player.tile(2).click();
  await player.visit();
  assert.deepEqual(await player.state(), ["1 2 0/0 3 4", 1]);
  await player.visit(url.slice(0, -4));
  await player.alerts("link is damaged");
  await player.tile(3).click();
  assert.deepEqual(await player.state(), ["1 2 0/3 0 4", 2]);
});

test("a click that leaves a changed size field still reaches its button", async (t) => {
  const phone = { viewport: { width: 360, height: 900 }, hasTouch: true };
  for (const [options, press] of [
    [{}, "click"],
    [phone, "tap"],
  ]) {
    const player = await (await open(t, options)).unfold();
    await player.field("Columns").fill("6");
    await player.button("Scramble")[press]();
    await player.says(/Scrambled|alike/);
    assert.equal((await player.board()).split(/[ /]/).length, 18);
  }
});
