// The game page: its frames, its hints and its photos.

import { makePuzzle } from "rearrange";
import {
  inNewProfile,
  mean,
  quantile,
  randomBoard,
  report,
  setBoard,
  timeMoves,
  watchFrames,
} from "./support.js";

await inNewProfile("game.html#view=play", frames);
for (const task of [frames, hints, bigBoard, longGame, photo])
  await inNewProfile("game.html", task);

/** Clicks tiles without a pause, and watches the frames. */
async function frames(page) {
  await setBoard(page, "2 1 3/4 5 6/8 7 0");
  await page.waitForTimeout(3000);
  await page.evaluate(() => {
    window.late = 0;
    addEventListener("pointerdown", () =>
      Object.assign(window, { before: moves.textContent }),
    );
    addEventListener("pointerup", () =>
      requestAnimationFrame(
        () => (window.late += moves.textContent === before),
      ),
    );
  });
  await watchFrames(page);
  const { x, y, width } = await page.locator("#board").boundingBox();
  for (let click = 0; click < 60; click++) {
    await page.mouse.click(
      x + width * (click % 2 ? 0.85 : 0.5),
      y + width * 0.85,
    );
    await page.waitForTimeout(80);
  }
  report(
    `clicks of 60 that missed the next frame, in ${await page.getAttribute("body", "data-view")}`,
    await page.evaluate(() => late),
    "",
    "none",
  );
  report(
    "frames a second while sliding",
    1000 / mean(await page.evaluate(() => gaps)),
    "",
    "60",
  );
}

/** Times 3x3 hints once the worker runs. */
async function hints(page) {
  const times = [];
  for (let round = 0; round <= 40; round++) {
    await setBoard(page, round === 1 ? "6 4 7/8 5 0/3 2 1" : randomBoard(3));
    await page.waitForTimeout(100);
    times.push(
      await page.evaluate(async () => {
        const start = performance.now();
        document.getElementById("hint").click();
        await new Promise((done) =>
          new MutationObserver(done).observe(board, {
            subtree: true,
            attributeFilter: ["data-hint"],
          }),
        );
        return performance.now() - start;
      }),
    );
  }
  report(
    "a 3x3 hint: slowest of 40",
    Math.max(...times.slice(1)),
    "ms",
    "at most 50",
  );
}

/** Times moves on the largest board, with the processor slowed four times. */
async function bigBoard(page) {
  await setBoard(page, { rows: 32, columns: 32 });
  await page.waitForTimeout(3000);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const { shown } = await timeMoves(page, 60);
  report(
    "32x32, slowed 4 times, move to paint: median",
    quantile(shown, 0.5),
    "ms",
    "at most 50",
  );
  report("  95th percentile", quantile(shown, 0.95), "ms");
}

/** Compares the cost of a move, saving included, early and late in a game. */
async function longGame(page) {
  const burst = (count) =>
    page.evaluate((count) => {
      const start = performance.now();
      for (let move = 0; move < count; move++) moveImage(3, 2 + (move % 2));
      return (performance.now() - start) / count;
    }, count);
  const cost = async () => {
    const bursts = [];
    for (let round = 0; round < 9; round++) {
      await page.waitForTimeout(300);
      bursts.push(await burst(128));
    }
    return quantile(bursts, 0.5);
  };
  const board = makePuzzle({ rows: 4, columns: 4 }).apply("D R U L");
  for (const count of [2000, 10]) {
    await setBoard(page, board);
    await burst(count);
  }
  const early = await cost();
  await burst(10_000);
  const ratio = (await cost()) / early;
  report("a move after 10,000 moves, over one after 10", ratio, "x", "about 1");
}

/** Times a 48-megapixel JPEG from the file input to the board. */
async function photo(page) {
  await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(8000, 6000);
    const grain = new ImageData(
      new Uint8ClampedArray(4e6).map((_, at) =>
        at % 4 === 3 ? 40 : Math.random() * 256,
      ),
      1000,
    );
    const context = canvas.getContext("2d");
    context.drawImage(
      await createImageBitmap(await (await fetch("tiles/icon-512.png")).blob()),
      0,
      0,
      8000,
      6000,
    );
    context.fillStyle = context.createPattern(
      await createImageBitmap(grain),
      "repeat",
    );
    context.fillRect(0, 0, 8000, 6000);
    window.file = new File(
      [await canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 })],
      "photo.jpg",
    );
  });
  await page.waitForTimeout(2000);
  await watchFrames(page);
  const [megabytes, ms] = await page.evaluate(async () => {
    const data = new DataTransfer();
    data.items.add(file);
    const start = performance.now();
    Object.assign(document.getElementById("picture"), {
      files: data.files,
    }).dispatchEvent(new Event("change"));
    do await new Promise(requestAnimationFrame);
    while (document.body.dataset.look !== "own");
    return [file.size / 1e6, performance.now() - start];
  });
  await page.waitForTimeout(1000);
  report(
    `a 48-megapixel photo of ${megabytes.toFixed(0)} MB, until playable`,
    ms,
    "ms",
    "at most 2000",
  );
  report(
    "  longest task on the page (0 is none over 50 ms)",
    await page.evaluate(() => Math.max(...longTasks)),
    "ms",
  );
}
