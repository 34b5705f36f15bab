// Results go to standard output, and all else to standard error.

import { once } from "node:events";
import type { Options, SingleBar } from "cli-progress";
import { OutputFile } from "./output-file.ts";

const BAD_BOARD = 1;
export const USAGE = 2;

let bar: SingleBar | undefined;
let file: OutputFile | undefined;
/** Results that are still to be written. One write for many lines is far quicker. */
let pending = "";
let hasPrinted = false;

process.stdout.on("error", onWriteError);
process.stderr.on("error", () => {});

/** Sends the results to a file. */
export async function printTo(path: string): Promise<void> {
  file = await OutputFile.open(path);
  file.stream.on("error", onWriteError);
}

/** Prints results, and waits if their reader is behind. */
export async function print(text: string): Promise<void> {
  if (!pending) setImmediate(flush);
  pending += text;
  hasPrinted ||= text !== "";
  if (pending.length > 1 << 15) flush();
  const stream = file?.stream ?? process.stdout;
  if (stream.writableNeedDrain) await once(stream, "drain");
}

/** Ends the results. After bad usage, or a failure with no results, the file of `--output` is left as it was. */
export async function endOutput(): Promise<void> {
  flush();
  if (process.exitCode !== USAGE && (hasPrinted || !process.exitCode))
    await file?.keep();
}

/** Reports a fault, and sets the exit status. */
export function complain(message: string, status = BAD_BOARD): void {
  note(message);
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

/** Says something that is no result. */
export function note(message: string): void {
  flush();
  clearBar();
  process.stderr.write(`rearrange: ${inert(message)}\n`);
}

/** Blanks the characters with which someone's text could steer a terminal. */
export function inert(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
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

/** Writes the results that wait. */
function flush(): void {
  if (!pending) return;
  if (!file && process.stdout.isTTY) clearBar();
  (file?.stream ?? process.stdout).write(pending);
  pending = "";
}

/** Ends the command. A reader that has gone wants no more, which is no fault. */
function onWriteError(error: NodeJS.ErrnoException): void {
  pending = "";
  if (error.code !== "EPIPE") complain(`cannot write: ${error.message}`);
  bar?.stop();
  process.exit();
}
