// What is dropped or pasted goes where it belongs, and no message covers a win.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { open } from "./support.js";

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
  assert.ok(
    refusal.y + refusal.height <= won.y || refusal.x + refusal.width <= won.x,
  );
  await player.press("Review");
  await player.page.getByText(/^Solve played \d+ moves;/).waitFor();
  await player.page.getByText("Solve then slid").waitFor();
});
