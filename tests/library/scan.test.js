// `rearrange/scan` in Node. `tools/image-maker/tests/` has the harder images.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { scanBoard } from "rearrange/scan";

const SIDE = 240;

/** Paints a 3x3 of a smooth picture, with dark gutters, that fills its image. */
function picture(cells) {
  const data = new Uint8ClampedArray(SIDE * SIDE * 4);
  for (let at = 0; at < SIDE * SIDE; at++) {
    const [x, y] = [at % SIDE, Math.floor(at / SIDE)];
    const home = cells[3 * Math.floor(y / 80) + Math.floor(x / 80)] - 1;
    const [u, v] = [
      (home % 3) * 80 + (x % 80),
      Math.floor(home / 3) * 80 + (y % 80),
    ];
    const isTile = home >= 0 && [x, y].every((side) => (side + 2) % 80 >= 4);
    const wave = 128 + 90 * Math.sin(u / 23 + Math.cos(v / 31) * 3);
    data.set(isTile ? [u, v, wave, 255] : [20, 20, 20, 255], at * 4);
  }
  return { width: SIDE, height: SIDE, data };
}

const image = picture([4, 1, 3, 7, 0, 6, 5, 2, 8]);

test("a picture that fills its image is read, by import and by require", async () => {
  const required = createRequire(import.meta.url)("rearrange/scan");
  for (const scan of [scanBoard, required.scanBoard]) {
    const { corners, ...rest } = await scan(image);
    assert.deepEqual(rest, {
      board: "4 1 3/7 0 6/5 2 8",
      goal: "1 2 3/4 5 6/7 8 0",
      kind: "picture",
      doubtful: [],
    });
    assert.deepEqual(
      corners.flat().map((at) => Math.abs(Math.round(at / 20))),
      [0, 0, 12, 0, 12, 12, 0, 12],
    );
  }
  assert.equal(image.data.length, SIDE * SIDE * 4);
});

test("what is given is kept", async () => {
  const corners = [
    [0, 0],
    [240, 0],
    [240, 240],
    [0, 240],
  ];
  const read = await scanBoard(image, {
    corners,
    rows: 4,
    columns: 3,
    kind: "numbers",
  });
  assert.deepEqual(
    [read.corners, read.kind, read.board.split("/").length],
    [corners, "numbers", 4],
  );
  assert.equal(read.doubtful.length > 6, true);
});

test("each fault has its error", async () => {
  const blank = { ...image, data: new Uint8Array(image.data.length) };
  for (const [args, name, message] of [
    [[blank], "BoardError", /No board was found/],
    [[null], "TypeError", /width, height, data/],
    [[{ ...image, width: 7 }], "RangeError", /needs 6720 bytes/],
    [[{ ...image, width: 1e6 }], "RangeError", /240 megapixels/],
    [[image, { size: 3 }], "TypeError", /no option "size"/],
    [[image, { rows: 7 }], "RangeError", /options.rows/],
    [[image, { columns: Number.NaN }], "TypeError", /options.columns/],
    [[image, { kind: "letters" }], "RangeError", /options.kind/],
    [[image, { corners: [[0, 0]] }], "TypeError", /four \[x, y\]/],
    [
      [
        image,
        {
          corners: [
            [0, 0],
            [0, 99],
            [99, 99],
            [99, 0],
          ],
        },
      ],
      "RangeError",
      /clockwise/,
    ],
  ]) {
    await assert.rejects(scanBoard(...args), { name, message });
  }
});

test("a signal stops it, before or during the work", async () => {
  const stop = new AbortController();
  const reading = scanBoard(image, { signal: stop.signal });
  setTimeout(() => stop.abort(new Error("enough")));
  await assert.rejects(reading, /enough/);
  await assert.rejects(scanBoard(image, { signal: stop.signal }), /enough/);
});

test("the reader is under 500 KB gzipped", () => {
  assert.ok(gzipSync(readFileSync("www/pkg/scanner.wasm")).length < 500_000);
});
