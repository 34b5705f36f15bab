// No ordinary action destroys anything, and no message outlives its truth.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { open, site } from "./support.js";

const NEAR = "1 2 3/4 5 6/7 0 8";
const ICON = readFileSync("tiles/icon-192.png");

/** Drops or pastes text and a file on an element, and says if it was left to the browser. */
function transfer(locator, kind, text, file) {
  return locator.evaluate(
    (target, [kind, text, file]) => {
      const data = new DataTransfer();
      if (text) data.setData("text/plain", text);
      if (file)
        data.items.add(new File([new Uint8Array(file.bytes)], file.name, file));
      const Kind = kind === "drop" ? DragEvent : ClipboardEvent;
      const options = {
        dataTransfer: data,
        clipboardData: data,
        bubbles: true,
        cancelable: true,
      };
      return target.dispatchEvent(new Kind(kind, options));
    },
    [kind, text, file],
  );
}

test("every way to start again keeps the last game, across a reload", async (t) => {
  const player = await open(t, {
    board: "4 1 3/7 0 6/5 2 8",
    reducedMotion: "reduce",
  });
  await player.keys("w");
  const kept = await player.state();
  const type = async (label, text) => {
    await player.field(label).fill(text);
    await (label === "Board"
      ? player.press("Set board")
      : player.keys("Enter"));
  };
  for (const replace of [
    () => player.visit(`${site}game.html#board=2x2:1,2,0,3`),
    () => type("Rows", "4"),
    () => type("Board", "1 2/0 3"),
    () => player.press("Load Puzzle", "Shuffle", "Scramble"),
  ]) {
    await player.unfold();
    await replace();
    await player.until(
      () => document.getElementById("moves").textContent === "0",
    );
    await player.visit();
    await player.press("Back to last game");
    assert.deepEqual(await player.state(), kept);
  }
});

test("a win and its review outlast one key too many, and a DNF is announced", async (t) => {
  const player = await open(t, { board: NEAR });
  await player.keys("a", "s");
  await player.press("Back to last game");
  await player.says("Solved in 1 move");
  await player.press("Review");
  await player.page.locator('#review[data-shortest="1"]').waitFor();
  await player.press("Try again from here", "Scramble");
  await player.finish(1);
  await player.press("Scramble");
  await player.says("filed as a DNF");
  await player.press("Back to last game");
  assert.equal(await player.page.textContent("#time-label"), "Time");
});

test("spreadsheet cells, text and board files are never taken for a photo", async (t) => {
  const player = await (await open(t)).unfold();
  const [field, body] = [player.field("Board"), player.page.locator("body")];
  const image = { bytes: [...ICON], name: "image.png", type: "image/png" };
  assert.ok(await transfer(field, "paste", "1\t2\n0\t3", image));
  await transfer(body, "paste", "1\t0\n3\t2\n", image);
  await player.shows("1 0/3 2");
  await transfer(field, "drop", NEAR);
  await player.shows(NEAR);
  assert.equal(await field.inputValue(), NEAR);
  await transfer(field, "drop", "", {
    bytes: [...Buffer.from("1 2\n0 3")],
    name: "board",
  });
  await player.shows("1 2/0 3");
  assert.deepEqual(await player.objectStore("pictures"), []);
});

test("an older tab's setting leaves a newer tab's photo and framing alone", async (t) => {
  const older = await (await open(t)).unfold();
  const newer = await (await older.newTab()).unfold();
  await newer.upload("Picture", "a.png", ICON);
  await newer.says(/picture is on|alike/);
  await newer.field("Zoom").fill("200");
  await older.until(() =>
    localStorage["rearrange.settings"]?.includes(" 200 "),
  );
  await older.field("Hide clock").check();
  await (await older.visit()).unfold();
  assert.equal(
    await older.button("Yours").getAttribute("aria-pressed"),
    "true",
  );
  assert.equal(await older.field("Zoom").inputValue(), "200");
  assert.ok(await older.field("Hide clock").isChecked());
});

test("a photo that fails to store leaves the old one and its framing", async (t) => {
  const player = await (await open(t)).unfold();
  await player.upload("Picture", "a.png", ICON);
  await player.button("Yours").waitFor();
  await player.field("Zoom").fill("300");
  await player.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("no", "QuotaExceededError");
    };
  });
  await player.upload("Picture", "b.png", readFileSync("tiles/icon-512.png"));
  await player.alerts("blocked or full");
  await player.field("Zoom").fill("150");
  await (await player.visit()).unfold();
  assert.equal(
    await player.button("Yours").getAttribute("aria-pressed"),
    "true",
  );
  assert.equal(await player.field("Zoom").inputValue(), "300");
});

test("no refusal covers a win, and Solve gets the credit for its own", async (t) => {
  const player = await (await open(t, { board: "4 1 3/7 0 6/5 2 8" })).unfold();
  await player.field("Speed").fill("1");
  await player.press("Solve");
  await player.field("Rows").fill("x");
  await player.keys("Enter");
  await player.alerts("Rows must");
  await player.field("Speed").fill("10");
  await player.says(/Solved in \d+ moves, played by Solve/);
  assert.equal(await player.page.textContent("#alert"), "");
  await player.tile(1).click();
  const [won, refusal] = await Promise.all(
    ["#said", "#alert"].map((id) => player.page.locator(id).boundingBox()),
  );
  assert.ok(won.y + won.height <= refusal.y);
  await player.press("Review");
  await player.page.getByText(/^Solve played \d+ moves;/).waitFor();
  await player.page.getByText("Solve then slid").waitFor();
});

test("a message goes when it is no longer true", async (t) => {
  const player = await open(t, { board: "1 2 3/4 5 6/8 7 0" });
  await player.page.route(
    "**/coach.wasm",
    (route) => route.fulfill({ body: "junk" }),
    { times: 1 },
  );
  const section = player.page.getByText("Speed play and results");
  await section.click();
  await player.alerts("could not load");
  await section.click();
  await section.click();
  await player.page.getByText("Results for 3×3").waitFor();
  assert.equal(await player.page.textContent("#alert"), "");
  await player.unfold();
  await player.field("Board").fill("1 2 3/4 5 6/8 7 0");
  await player.press("Set board", "Swap 7 and 8");
  assert.equal(await player.field("Board").inputValue(), "1 2 3\n4 5 6\n7 8 0");
  const blank =
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
  for (const theme of ["Reef", "By rows"]) {
    await player.upload("Picture", "blank.svg", blank, "image/svg+xml");
    await player.says("look alike");
    await player.press(theme);
    assert.doesNotMatch(await player.page.innerText("body"), /look alike/);
  }
});

test("a game played in another tab is kept as the last game", async (t) => {
  const player = await open(t, { board: "0 2 3/1 5 6/4 7 8" });
  await player.tile(1).click();
  const other = await player.newTab();
  await other.setBoard("1 2 3/4 0 6/7 5 8");
  await other.tile(5).click();
  await other.page.close();
  await player.tile(4).click();
  await player.press("Back to last game");
  assert.equal(await player.board(), "1 2 3/4 5 6/7 0 8");
});
