// Thirty inputs a second for a minute, by keys and by hover, in a marathon.

import { solve } from "rearrange";
import { inNewProfile, randomBoard, report, watchFrames } from "./support.js";

const INPUTS = 1800;
const KEYS = { U: "w", D: "s", L: "a", R: "d" };

// The solver that picks the moves builds its large tables now, and takes no core later.
for (let proof = 0; proof < 20; proof++) await solve(randomBoard(4));
await new Promise((done) => setTimeout(done, 10_000));

for (const side of [4, 10]) {
  for (const way of ["keys", "hover"]) {
    await inNewProfile("game.html#view=speed", (page) =>
      marathon(page, side, way),
    );
  }
}

await inNewProfile("tiles/icon.svg", still);

/** Sends as many keys to a page that ignores them, to show the machine's own stalls. */
async function still(page) {
  await page.waitForTimeout(4000);
  await watchFrames(page);
  const start = performance.now();
  for (let input = 0; input < INPUTS; input++) {
    await untilInput(start, input);
    await page.keyboard.press("w");
  }
  const frames = await page.evaluate(() => gaps);
  report(
    `a still page: frames over 20 ms, of ${frames.length}`,
    frames.filter((ms) => ms > 20).length,
    "",
  );
}

/** Solves board after board, and watches the frames while the inputs come. */
async function marathon(page, side, way) {
  await page
    .locator("details")
    .evaluateAll((all) => all.map((one) => one.toggleAttribute("open", true)));
  await page.selectOption("#mode", "marathon");
  await page.fill("#boards", "1000");
  await page.setChecked("#hover", way === "hover");
  await page.click(`[data-side="${side}"]`);
  await page.waitForTimeout(4000);
  await watchFrames(page);
  const box = await page.locator("#board tbody").boundingBox();
  const point = (square) =>
    page.mouse.move(
      box.x + (box.width * ((square % side) + 0.5)) / side,
      box.y + (box.height * (Math.floor(square / side) + 0.5)) / side,
    );
  let [sent, frames] = [0, []];
  while (sent < INPUTS) {
    const rows = await page.evaluate(() => TileArray);
    const { moves } = await solve(rows, { timeLimitMs: 300 });
    let hole = rows.flat().indexOf(0);
    if (way === "hover") await point(hole);
    // The solver's pauses between boards are no part of the play.
    await page.waitForTimeout(300);
    await page.evaluate(() => void gaps.splice(0));
    const [start, inputs] = [performance.now(), []];
    for (const [at, { direction }] of moves.entries()) {
      await untilInput(start, at);
      hole += { U: side, D: -side, L: 1, R: -1 }[direction];
      inputs.push(
        way === "keys" ? page.keyboard.press(KEYS[direction]) : point(hole),
      );
    }
    await Promise.all(inputs);
    await page.waitForTimeout(200);
    frames = frames.concat(await page.evaluate(() => gaps));
    sent += moves.length;
  }
  const [made, [boards]] = [
    await page.textContent("#moves"),
    (await page.textContent("#leg")).split("/"),
  ];
  report(
    `${side}x${side} by ${way}, ${sent} inputs on ${boards - 1} boards: dropped`,
    sent - made,
    "",
    "none",
  );
  report(
    `  frames over 20 ms, of ${frames.length}`,
    frames.filter((ms) => ms > 20).length,
    "",
    "none",
  );
  report("  longest frame", Math.max(...frames), "ms", "at most 20");
}

/** Waits until an input is due, at 30 a second. */
function untilInput(start, index) {
  const ms = start + (index * 1000) / 30 - performance.now();
  return new Promise((done) => setTimeout(done, ms));
}
