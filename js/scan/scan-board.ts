// The package's `scanBoard`, for any kind of worker.

import { unescapeBytes } from "../embedded.ts";
import { readKnown, readSignal } from "../library/checks.ts";
import type { Spawn } from "../threads/thread.ts";
import { ask } from "./client.ts";
import type { Pixels, Scan, ScanOptions } from "./types.d.ts";

/** As in `crates/scan`. It is checked here too, before the pixels are copied. */
const MOST_PIXELS = 64e6;

let compiling: Promise<WebAssembly.Module> | undefined;

/** Reads the board in an image, in a worker. */
export async function scanWith(
  spawn: Spawn,
  image: Pixels,
  options?: ScanOptions,
): Promise<Scan> {
  const { signal, ...known } = readKnown(options, [
    "corners",
    "rows",
    "columns",
    "kind",
    "signal",
  ]);
  const [pixels, stop] = [readPixels(image), readSignal(signal)];
  // JSON would write NaN as null, which means "not given".
  const json = JSON.stringify(known, (_, value) =>
    typeof value === "number" && !Number.isFinite(value)
      ? String(value)
      : value,
  );
  compiling ??= WebAssembly.compile(unescapeBytes(SCANNER_WASM));
  const request = {
    module: await compiling,
    image: pixels,
    task: "scan",
    options: json,
  } as const;
  const { board, goal, kind, corners, doubtful } = JSON.parse(
    String(await ask(spawn, request, stop)),
  );
  return { board, goal, kind, corners, doubtful };
}

/** Checks an image's shape and size. */
function readPixels(image: unknown): Pixels {
  const { width, height, data } = Object(image);
  const isBytes =
    ArrayBuffer.isView(data) && Object(data).BYTES_PER_ELEMENT === 1;
  if (
    !isBytes ||
    ![width, height].every((side) => Number.isInteger(side) && side > 0)
  ) {
    throw new TypeError(
      "The image must be { width, height, data }, with RGBA bytes as its data",
    );
  }
  if (width * height > MOST_PIXELS) {
    throw new RangeError(
      `The image has ${Math.ceil((width * height) / 1e6)} megapixels, and the limit is 64.`,
    );
  }
  return { width, height, data: data as Uint8Array };
}
