// The reader's worker. It answers one request, and is then ended.

import { initSync, scan, straighten } from "../../target/glue/scanner.js";
import type { Outcome, Reply, Request } from "./protocol.ts";
import type { Pixels } from "./types.d.ts";

self.onmessage = async ({ data }: MessageEvent<Request>) => {
  const reply: Reply = await answer(data).then(
    (outcome) => ({ outcome }),
    ({ name, message }) => ({ error: { name, message } }),
  );
  self.postMessage(reply);
};

/** Reads or draws the board in an image. */
async function answer({
  module,
  image,
  task,
  options,
}: Request): Promise<Outcome> {
  initSync({ module });
  const { width, height, data } = "data" in image ? image : await decode(image);
  const rgba = new Uint8Array(data.buffer, data.byteOffset, data.length);
  if (task === "scan") return scan(width, height, rgba, options);
  const drawn = straighten(width, height, rgba, options);
  const canvas = new OffscreenCanvas(drawn.width, drawn.height);
  const pixels = new ImageData(
    new Uint8ClampedArray(drawn.rgba()),
    drawn.width,
  );
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 });
}

/** Decodes a picture file, upright as its EXIF data says. */
async function decode(file: Blob): Promise<Pixels> {
  const bitmap = await createImageBitmap(file);
  const { width, height } = bitmap;
  const canvas = new OffscreenCanvas(width, height).getContext("2d", {
    willReadFrequently: true,
  });
  if (!canvas) throw new Error("The browser gave no canvas.");
  canvas.drawImage(bitmap, 0, 0);
  return canvas.getImageData(0, 0, width, height);
}
