import assert from "node:assert/strict";
import { test } from "node:test";
import { makePuzzle, solve } from "rearrange";
import { assertAccessible, open, site } from "./support.js";

const SOLVED = "1 2 3/4 5 6/7 8 0";

/** Reads the board and the focus from the browser's accessibility tree. */
async function listen(page) {
  const session = await page.context().newCDPSession(page);
  const { nodes } = await session.send("Accessibility.getFullAXTree");
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const below = (node, role) =>
    (node.childIds ?? [])
      .map((id) => byId.get(id))
      .filter(Boolean)
      .flatMap((child) =>
        child.role?.value === role ? [child] : below(child, role),
      );
  const [table] = below(nodes[0], "table");
  const rows = below(table, "row").map((row) =>
    below(row, "cell").map((cell) => Number(cell.name.value.match(/\d+/) ?? 0)),
  );
  const focused = nodes.findLast((node) =>
    node.properties?.some((p) => p.name === "focused" && p.value.value),
  );
  const status = below(below(nodes[0], "status")[0], "StaticText").map(
    (text) => text.name.value,
  );
  return { rows, focus: focused.name.value, status: status.join(" ") };
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing on any page, ${colorScheme}`, async (t) => {
    for (const name of ["index", "main"]) {
      await assertAccessible(
        await open(t, { url: `${site}${name}.html`, colorScheme }),
      );
    }
    const player = await open(t, { colorScheme, reducedMotion: "reduce" });
    await assertAccessible(player);
    await player.unfold();
    await player.field("Background color").fill("gray");
    await player.press("Shuffle", "Scramble");
    await assertAccessible(player);
    await player.follow("Speed");
    await player.press("Scramble");
    await player.finish();
    await player.page.locator("#results li").waitFor();
    await assertAccessible(player);
    await player.setBoard("0 1 0/2 3 4");
    await player.tile(1).click();
    await assertAccessible(player);
    await player.setBoard("1 2/0 3");
    await player.keys("s", "w", "a");
    await player.press("Review");
    await player.page.locator("[data-mistake]").waitFor();
    await assertAccessible(player);
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in Play, ${colorScheme}`, async (t) => {
    const url = `${site}game.html#daily`;
    const player = await open(t, { url, colorScheme, reducedMotion: "reduce" });
    await player.unfold();
    await assertAccessible(player);
    await player.press("Done", "Teach me");
    await player.page.locator("#board [data-target]").waitFor();
    await assertAccessible(player);
    await player.finish();
    await player.press("Share");
    await assertAccessible(player);
    await player.keys("Escape");
    await assertAccessible(player);
    await player.follow("Earlier days");
    await player.page.locator("[data-done]").waitFor();
    await assertAccessible(player);
  });
}

test("a game is finished by keyboard alone, from the accessibility tree", async (t) => {
  const player = await open(t);
  const activate = async (name) => {
    for (let tabs = 0; !name.test((await listen(player.page)).focus); tabs++) {
      assert.ok(tabs < 40, `Tab never reaches ${name}`);
      await player.keys(
        tabs < 4 || /Scramble/.test(name) ? "Tab" : "Shift+Tab",
      );
    }
    await player.keys("Enter");
  };
  await activate(/Scramble/);
  const { moves } = await solve((await listen(player.page)).rows);
  for (const { tile } of moves) {
    await activate(new RegExp(`^Tile ${tile}, slides`));
    assert.match(
      (await listen(player.page)).status,
      new RegExp(`Tile ${tile} |Solved`),
    );
  }
  assert.match(
    (await listen(player.page)).status,
    new RegExp(`Solved in ${moves.length} moves`),
  );
});

test("arrows, WASD, H, undo and redo play; Tab stops at tiles that can move", async (t) => {
  const player = await open(t, { board: SOLVED });
  await player.keys(
    "ArrowUp",
    "ArrowDown",
    "D",
    "s",
    "Control+z",
    "Meta+z",
    "Control+Shift+z",
  );
  assert.deepEqual(await player.state(), ["1 2 3/4 0 5/7 8 6", 2]);
  assert.equal(await player.page.textContent("#alert"), "");
  assert.deepEqual(
    await player.page.locator('#board [tabindex="0"]').allTextContents(),
    ["2", "4", "5", "8"],
  );
  await player.press("Undo", "Undo", "Redo");
  assert.deepEqual(await player.state(), ["1 2 3/4 5 0/7 8 6", 1]);
  await player.setBoard("0 1 0/2 3 4");
  await player.keys("h", "w");
  assert.equal(await player.board(), "0 1 4/2 3 0");
});

test("the browser keeps its keys, and a field keeps what is typed", async (t) => {
  const player = await open(t, { board: SOLVED });
  const swallowed = await player.page.evaluate(() =>
    [
      { key: "Tab" },
      { key: "F5" },
      { key: "+", ctrlKey: true },
      { key: "d", ctrlKey: true },
      { key: "ArrowLeft", altKey: true },
    ].filter(
      (key) =>
        !document.body.dispatchEvent(
          new KeyboardEvent("keydown", {
            ...key,
            bubbles: true,
            cancelable: true,
          }),
        ),
    ),
  );
  assert.deepEqual(swallowed, []);
  await player.field("Background color").pressSequentially("sad wash");
  await player.keys("ArrowDown");
  assert.equal(await player.field("Background color").inputValue(), "sad wash");
  assert.deepEqual(await player.state(), [SOLVED, 0]);
});

test("Space scrambles between games, unless the keyboard chose a control", async (t) => {
  const player = await open(t);
  await player.press("Load Puzzle");
  await player.keys("Space");
  const scrambled = await player.board();
  assert.notEqual(scrambled, SOLVED);
  await player.keys("Space");
  assert.equal(await player.board(), scrambled);
  await player.keys("Tab", "Shift+Tab", "Space");
  assert.equal(await player.board(), SOLVED);
});

test("the whole board is in view, and as large as fits", async (t) => {
  for (const [width, height] of [
    [360, 640],
    [844, 390],
    [1440, 900],
  ]) {
    const player = await open(t, { viewport: { width, height } });
    for (const [rows, columns] of [
      [3, 3],
      [2, 32],
      [32, 2],
      [32, 32],
      [5, 3],
    ]) {
      await player.setBoard(`${makePuzzle({ rows, columns })}`);
      const box = await player.page.locator("#board").boundingBox();
      const cell = await player.page.locator("#board td").last().boundingBox();
      assert.ok(
        box.x >= 0 &&
          box.y >= 0 &&
          box.x + box.width <= width &&
          box.y + box.height <= height,
      );
      assert.ok(
        box.height > height * 0.75 ||
          box.width > Math.min(width * 0.9, width - 460),
      );
      assert.ok(Math.abs(cell.width - cell.height) < 0.5);
      assert.equal(
        await player.page.evaluate(() => document.documentElement.scrollWidth),
        width,
      );
    }
  }
});
