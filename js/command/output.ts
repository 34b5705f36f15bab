// Results go to standard output, and all else to standard error.

import { once } from "node:events";
import type { Options, SingleBar } from "cli-progress";

const BAD_BOARD = 1;
export const USAGE = 2;

let bar: SingleBar | undefined;

// A reader that has gone wants no more.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") complain(`cannot write: ${error.message}`);
  bar?.stop();
  process.exit();
});
process.stderr.on("error", () => {});

/** Prints results, and waits if their reader is behind. */
export async function print(text: string): Promise<void> {
  if (process.stdout.isTTY) clearBar();
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

/** Reports a fault, and sets the exit status. */
export function complain(message: string, status = BAD_BOARD): void {
  note(message);
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

/** Says something that is no result. A file's text cannot steer the terminal. */
export function note(message: string): void {
  clearBar();
  process.stderr.write(`rearrange: ${message.replace(/\p{Cc}/gu, " ")}\n`);
}

/** Runs a task that says how far it is, with a progress bar on a terminal. */
export async function withProgress<T>(
  unit: string,
  task: (show: (done: number, total: number) => void) => Promise<T>,
  isWanted = true,
): Promise<T> {
  if (process.stderr.isTTY && isWanted) {
    const { Format, SingleBar } = await import("cli-progress");
    // Without a total, there is only a count.
    const format: Options["format"] = (look, { progress, value, total }) =>
      total > 0
        ? `[${Format.BarFormat(progress, look)}] ${value}/${total} ${unit}`
        : value > 0
          ? `${value} ${unit}`
          : "";
    // Left alone, line wrapping needs no mending after Ctrl+C.
    const options = {
      format,
      clearOnComplete: true,
      linewrap: true,
      barsize: 24,
    };
    bar = new SingleBar({ ...options, forceRedraw: true });
    bar.start(0, 0);
  }
  try {
    return await task((done, total) => {
      bar?.setTotal(total);
      bar?.update(done);
    });
  } finally {
    bar?.stop();
    bar = undefined;
  }
}

/** Makes room for a line. The bar comes back with its next update. */
function clearBar(): void {
  if (bar) process.stderr.write("\r\x1b[K");
}
