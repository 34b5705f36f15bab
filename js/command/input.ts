// Reads files and standard input, a piece at a time.

import { createReadStream } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { decode } from "../classroom/text.ts";

/** Decodes a file. With `fatal`, it throws rather than guess at a byte. */
export function textOf(
  file: string,
  options?: { fatal: boolean },
): AsyncGenerator<string> {
  const bytes = async function* () {
    yield* file === "-" ? process.stdin : createReadStream(file);
  };
  return decode(bytes(), options);
}

/** Names a file for a message. */
export function nameOf(file: string): string {
  return file === "-" ? "standard input" : file;
}

/** Runs a task that reads a file, and names the file in any fault of its own. */
export async function reading<T>(
  file: string,
  task: () => Promise<T>,
): Promise<T> {
  try {
    return await task();
  } catch (error) {
    throw new RangeError(unreadable(file, error));
  }
}

/** Says why a file cannot be read, or throws what is no fault of the file's. */
export function unreadable(file: string, error: unknown): string {
  if (error instanceof RangeError) return `${nameOf(file)}: ${error.message}`;
  const cause = causeOf(error);
  if (!cause) throw error;
  return `cannot read ${nameOf(file)}: ${cause}.`;
}

/** Gives the system's words for an error, if it is the system's. */
export function causeOf(error: unknown): string | undefined {
  const { errno } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1];
}
