// A thousand unfinished games, and a very large backup.

import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { makePuzzle } from "rearrange";
import {
  inNewProfile,
  quantile,
  randomBoard,
  report,
  resultsFile,
  setBoard,
  watchFrames,
} from "./support.js";

const folder = mkdtempSync(join(tmpdir(), "rearrange-"));
const backup = join(folder, "backup.json");
await inNewProfile("game.html#view=play", manyGames);
await inNewProfile("game.html", saveBackup);
await inNewProfile("index.html", restoreBackup);
rmSync(folder, { recursive: true });

/** Compares a move and the home screen with no saved game and with a thousand. */
async function manyGames(page) {
  const game = page.url();
  const none = { move: await timeMove(page), home: await timeHome(page) };
  await page.goto(game);
  await page.waitForFunction(() => window.moveImage);
  const boards = Array.from({ length: 1000 }, () =>
    makePuzzle(randomBoard(4)).rows(),
  );
  await page.evaluate((boards) => {
    for (const rows of boards) {
      window.TileArray = rows;
      loadImagesFromArray();
      for (const key of "wasdwasd")
        document.dispatchEvent(new KeyboardEvent("keydown", { key }));
    }
  }, boards);
  const many = { move: await timeMove(page), home: await timeHome(page) };
  report(
    "a move with 1,000 unfinished games, over one with none",
    many.move / none.move,
    "x",
    "about 1",
  );
  report(
    "the home screen with those, until they are listed",
    many.home,
    "ms",
    "under 300",
  );
  report("  with none", none.home, "ms");
}

/** Gives the script time of a move, saving included: the median of some bursts. */
async function timeMove(page) {
  await setBoard(page, "2 1 3/4 5 6/8 7 0");
  const bursts = [];
  for (let round = 0; round < 15; round++) {
    await page.waitForTimeout(200);
    bursts.push(
      await page.evaluate(() => {
        const start = performance.now();
        for (let move = 0; move < 128; move++) moveImage(2, 1 + (move % 2));
        return (performance.now() - start) / 128;
      }),
    );
  }
  return quantile(bursts.slice(5), 0.5);
}

/** Gives the time from asking for the home screen to the frame that has its games. */
async function timeHome(page) {
  const [home, times] = [new URL("index.html", page.url()).href, []];
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.addInitScript(() => {
    const look = () => {
      if (document.querySelector("#resume:not([hidden])"))
        window.shown = performance.now();
      else requestAnimationFrame(look);
    };
    look();
  });
  for (let round = 0; round < 9; round++) {
    await page.waitForTimeout(500);
    await page.goto(home);
    times.push(
      await (await page.waitForFunction(() => window.shown)).jsonValue(),
    );
  }
  return quantile(times, 0.5);
}

/** Takes in 100,000 results and 50 photos, and times their backup. */
async function saveBackup(page) {
  writeFileSync(backup, resultsFile(100_000));
  await page.setInputFiles("#import", backup);
  await page.getByText("Imported 100000").waitFor({ timeout: 300_000 });
  for (let photo = 0; photo < 50; photo++) await page.evaluate(addPhoto);
  await page.goto(new URL("index.html", page.url()).href);
  await page.locator("#month-days li").first().waitFor({ state: "attached" });
  await page.click("#open-settings");
  const download = page.waitForEvent("download", { timeout: 300_000 });
  await time(page, "saving 100,000 results and 50 photos", "is saved", () =>
    page.click("#save-backup"),
  );
  await (await download).saveAs(backup);
  report("  the file", statSync(backup).size / 1e6, "MB");
}

/** Times that backup's way into a new profile. */
async function restoreBackup(page) {
  await page.locator("#month-days li").first().waitFor({ state: "attached" });
  await page.click("#open-settings");
  await time(page, "restoring them", "100000 results, 50 photos", () =>
    page.setInputFiles("#restore-backup", backup),
  );
}

/** Times some work until its message, and watches the page's thread. */
async function time(page, name, message, start) {
  await watchFrames(page);
  const began = performance.now();
  await start();
  await page.getByText(message).waitFor({ timeout: 300_000 });
  report(name, (performance.now() - began) / 1000, "s");
  const longest = await page.evaluate(() => Math.max(...longTasks));
  report("  longest task (0 is none over 50 ms)", longest, "ms", "at most 200");
}

/** In the page, chooses a new grainy photo of 4 megapixels, and waits for it. */
async function addPhoto() {
  const grain = new Uint8ClampedArray(16e4).map((_, at) =>
    at % 4 === 3 ? 255 : Math.random() * 256,
  );
  const canvas = new OffscreenCanvas(2000, 2000);
  canvas
    .getContext("2d")
    .drawImage(
      await createImageBitmap(new ImageData(grain, 200)),
      0,
      0,
      2000,
      2000,
    );
  const data = new DataTransfer();
  data.items.add(
    new File([await canvas.convertToBlob({ type: "image/jpeg" })], "photo.jpg"),
  );
  Object.assign(picture, { files: data.files }).dispatchEvent(
    new Event("change"),
  );
  while (!document.getElementById("picture-progress").hidden)
    await new Promise(requestAnimationFrame);
}
