// How many boards the reader of images gets whole, and how fast the page reads a photo.
// IMAGES may name a folder of real images, with an index.tsv like the maker's.

import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { makePuzzle } from "rearrange";
import { scanBoard } from "rearrange/scan";
import {
  inNewProfile,
  quantile,
  randomBoard,
  report,
  watchFrames,
} from "./support.js";

const MADE = "target/made-images";
const LOOKS = ["rows", "balloon", "reef", "space", "fox", "harbour", "castle"];

execSync(
  `sh scripts/scan-materials.sh measuring && cargo run --quiet --locked --release \\
    -p rearrange-image-maker --bin make-images -- target/materials/measuring ${MADE} 25`,
  { stdio: "inherit" },
);
const own = await inNewProfile("game.html", screenshots);
await inNewProfile("solve.html", async (page) => {
  if (process.env.IMAGES)
    await measure(page, "real images", listed(process.env.IMAGES));
  await measure(page, "screenshots of the game", own);
  const made = listed(MADE);
  for (const kind of new Set(made.map((image) => image.kind))) {
    await measure(
      page,
      `made: ${kind}`,
      made.filter((image) => image.kind === kind),
    );
  }
});
const timed = [];
for (const image of listed(MADE)
  .filter((it) => it.kind === "numbers-photo")
  .slice(0, 5))
  timed.push(
    await inNewProfile("solve.html", (page) => timePhoto(page, image)),
  );
const times = timed.map(({ ms }) => ms);
report(
  "a 12-megapixel photo until its board shows: median of 5",
  quantile(times, 0.5),
  "ms",
  "at most 2000",
);
report("  the slowest", Math.max(...times), "ms");
report(
  "  the page's longest task",
  Math.max(...timed.map(({ task }) => task)),
  "ms",
);
const bytes = gzipSync(readFileSync("www/pkg/scanner.wasm")).length;
report("the reader, gzipped", bytes / 1000, "KB", "at most 500");

/** Reads images given their corners and size, and given nothing. */
async function measure(page, name, images) {
  const counts = { told: 0, alone: 0, wrong: 0, marked: 0 };
  for (const { file, board, corners } of images) {
    const [pixels, rows] = [await decode(page, file), makePuzzle(board).rows()];
    const told = { corners, rows: rows.length, columns: rows[0].length };
    for (const [way, options] of Object.entries({ told, alone: {} })) {
      const read = await scanBoard(pixels, options).catch(() => undefined);
      counts[way] += read?.board === board;
      if (way === "alone" || !read) continue;
      for (const [row, tiles] of makePuzzle(read.board).rows().entries()) {
        const wrong = [...tiles.keys()].filter(
          (at) => tiles[at] !== rows[row][at],
        );
        counts.wrong += wrong.length;
        counts.marked += wrong.filter((at) =>
          read.doubtful.some(([r, c]) => r === row && c === at),
        ).length;
      }
    }
  }
  const percent = (count) => (100 * count) / images.length;
  report(
    `${name} (${images.length}), given corners and size`,
    percent(counts.told),
    "%",
  );
  report("  given nothing", percent(counts.alone), "%");
  report(
    `  of ${counts.wrong} wrong tiles, marked doubtful`,
    counts.marked,
    "",
  );
}

/** Lists a folder's images with their answers. */
function listed(folder) {
  const lines = readFileSync(`${folder}/index.tsv`, "utf8").trim().split("\n");
  return lines.slice(1).map((line) => {
    const [name, board, corners] = line.split("\t");
    return {
      kind: name.replace(/-\d+\.\w+$/, ""),
      file: readFileSync(`${folder}/${name}`),
      board,
      corners: corners.split(" ").map((point) => point.split(",").map(Number)),
    };
  });
}

/** Takes screenshots of the game in each look, from 3x3 to 5x5. */
async function screenshots(page) {
  const shots = [];
  await page.setViewportSize({ width: 390, height: 800 });
  for (const [side, look] of [3, 4, 5].flatMap((side) =>
    LOOKS.map((look) => [side, look]),
  )) {
    const board = randomBoard(side);
    await page.evaluate(
      (id) => location.assign(`#board=${id}`),
      `${side}x${side}:${board.split(/[ /]/)}`,
    );
    await page.locator(`[data-theme="${look}"]`).dispatchEvent("click");
    await page.waitForTimeout(400);
    const { x, y, width, height } = await page
      .locator("#board tbody")
      .boundingBox();
    const corners = [
      [x, y],
      [x + width, y],
      [x + width, y + height],
      [x, y + height],
    ];
    shots.push({ file: await page.screenshot(), board, corners });
  }
  return shots;
}

/** Has the browser decode a file. */
async function decode(page, file) {
  const { base64, ...size } = await page.evaluate(async (base64) => {
    const bitmap = await createImageBitmap(
      new Blob([Uint8Array.fromBase64(base64)]),
    );
    const { width, height } = bitmap;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(bitmap, 0, 0);
    const { buffer } = canvas.getImageData(0, 0, width, height).data;
    return { width, height, base64: new Uint8Array(buffer).toBase64() };
  }, file.toString("base64"));
  return { ...size, data: Buffer.from(base64, "base64") };
}

/** Enlarges a photo to 12 megapixels, and times it from the file input to the board. */
async function timePhoto(page, { file, board }) {
  await page.evaluate(async (base64) => {
    const bitmap = await createImageBitmap(
      new Blob([Uint8Array.fromBase64(base64)]),
    );
    const scale = Math.sqrt(12e6 / bitmap.width / bitmap.height);
    const canvas = new OffscreenCanvas(
      bitmap.width * scale,
      bitmap.height * scale,
    );
    canvas
      .getContext("2d")
      .drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    window.chosen = new DataTransfer();
    chosen.items.add(
      new File(
        [await canvas.convertToBlob({ type: "image/jpeg" })],
        "photo.jpg",
      ),
    );
  }, file.toString("base64"));
  // Taking a photo takes longer than this.
  await page.waitForTimeout(3000);
  await watchFrames(page);
  const start = performance.now();
  await page.locator("#photo").evaluate((input) => {
    input.files = chosen.files;
    input.dispatchEvent(new Event("change"));
  });
  await page.waitForFunction(
    (board) =>
      document.querySelector(
        `#entry[data-board="${board}"][aria-busy="false"]`,
      ),
    board,
  );
  const ms = performance.now() - start;
  return { ms, task: await page.evaluate(() => Math.max(...longTasks)) };
}
