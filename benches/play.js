// Play and the tutor: taps to a game, the weight of each view, the method's cost.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import {
  inNewProfile,
  mean,
  randomBoard,
  report,
  setBoard,
  sum,
} from "./support.js";

const CHALLENGE = readFileSync("tests/data/v2/challenge.txt", "utf8").trim();

for (const [name, fragment, most] of [
  ["Classic", "", 105],
  ["Play", "#new=4x4", 120],
  ["Speed", "#view=speed", 120],
  ["the daily puzzle", "#daily", 120],
  ["a challenge", CHALLENGE, 120],
]) {
  const weigh = (page) => weight(page, fragment);
  const bytes = await inNewProfile("tiles/icon.svg", weigh, {
    serviceWorkers: "block",
  });
  report(
    `the first playable board, gzipped: ${name}`,
    bytes / 1000,
    "KB",
    `at most ${most}`,
  );
}
await inNewProfile("index.html", taps, {
  viewport: { width: 320, height: 568 },
});
await inNewProfile("game.html#view=play", method);

/** Adds up everything fetched until the picture is on the board. */
async function weight(page, fragment) {
  const bodies = new Map();
  page.on("response", (response) =>
    bodies.set(response.url(), response.body()),
  );
  await page.goto(new URL(`../game.html${fragment}`, page.url()).href);
  await page.waitForFunction(() => window.moveImage);
  if (!fragment) await page.click("#load");
  await page.waitForLoadState("networkidle");
  return sum(
    (await Promise.all(bodies.values())).map((body) => gzipSync(body).length),
  );
}

/** Counts the taps from the home screen, on a small phone. */
async function taps(page) {
  const home = page.url();
  let taps = 0;
  const tap = (target) => {
    taps++;
    return target.click();
  };
  const isMixed = (side) =>
    page.waitForFunction(
      (side) =>
        window.TileArray?.length === side &&
        TileArray.flat().some((tile, at) => tile && tile !== at + 1),
      side,
    );
  for (const side of [3, 4, 5]) {
    await page.goto(home);
    await tap(page.getByRole("link", { name: `${side}×${side}` }));
    await isMixed(side);
  }
  report("taps to a mixed board of each offered size", taps / 3, "", "1");
  await page.goto(home);
  taps = 0;
  await tap(page.getByRole("link", { name: "Your photo" }));
  const chooser = page.waitForEvent("filechooser");
  await tap(page.getByLabel("Picture", { exact: true }));
  await tap({
    click: async () => (await chooser).setFiles("tiles/icon-512.png"),
  });
  await page.locator('body[data-look="own"]').waitFor();
  await isMixed(4);
  report(
    "taps to a 4x4 of one's own photo, the chooser's too",
    taps,
    "",
    "at most 4",
  );
}

/** Follows the tutor on random boards, and times each advice from its click. */
async function method(page) {
  await page.getByRole("button", { name: "Teach me" }).click();
  const follow = async (side) => {
    await setBoard(page, randomBoard(side));
    await page.locator("#board [data-hint]").waitFor();
    return page.evaluate(async () => {
      const times = [];
      const hint = () => document.querySelector("#board [data-hint]");
      for (let tile = hint(); tile; tile = hint()) {
        const start = performance.now();
        tile.click();
        // The advice arrives in microtasks, so before any frame.
        for (let turn = 0; turn < 8; turn++) await null;
        times.push(performance.now() - start);
        if (times.length % 50 === 0) await new Promise(requestAnimationFrame);
      }
      if (!("won" in document.body.dataset))
        throw new Error("The advice came late.");
      return times;
    });
  };
  const lengths = [];
  for (let board = 0; board < 200; board++)
    lengths.push((await follow(4)).length);
  report(
    "the method on 200 random 4x4 boards: mean",
    mean(lengths),
    "moves",
    "at most 140",
  );
  const times = (await follow(10)).sort((a, b) => a - b);
  report(
    `a move and its next advice on 10x10: median of ${times.length}`,
    times[times.length >> 1],
    "ms",
  );
  report(
    "  99th percentile",
    times[Math.floor(times.length * 0.99)],
    "ms",
    "at most 16",
  );
}
