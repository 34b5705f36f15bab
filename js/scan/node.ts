// `rearrange/scan` in Node.

import { spawn } from "../threads/node.ts";
import { scanWith } from "./scan-board.ts";
import type { Pixels, Scan, ScanOptions } from "./types.d.ts";

/** Reads the sliding puzzle in an image. */
export function scanBoard(image: Pixels, options?: ScanOptions): Promise<Scan> {
  return scanWith(spawn, image, options);
}
