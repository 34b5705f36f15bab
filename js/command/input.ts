// Reads files and standard input, a piece at a time.

import { createReadStream } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { unpackPuzzle } from "../library/puzzle.ts";
import type { Puzzle } from "../library/rearrange.d.ts";
import { Reader } from "../library/wasm/puzzle.ts";

export type Text = AsyncIterable<string> | Iterable<string>;

/** A board of the input, or why its text is none. */
export interface Entry {
  /** Its file and line. */
  place: string;
  board: Puzzle | string;
}

/** Lists a text's boards as they arrive. */
export async function* entries(
  name: string,
  text: Text,
): AsyncGenerator<Entry> {
  const reader = new Reader();
  /** Lists the boards whose end is known. */
  function* ready(): Generator<Entry> {
    for (let found = reader.take(); found; found = reader.take()) {
      const [line, codes] = found;
      const board = typeof codes === "string" ? codes : unpackPuzzle(codes);
      yield { place: `${name}:${line}`, board };
    }
  }
  try {
    for await (const piece of text) {
      reader.push(piece);
      yield* ready();
    }
    reader.push(undefined);
    yield* ready();
  } finally {
    reader.free();
  }
}

/** Decodes a file, as UTF-8 unless its byte-order mark says UTF-16. */
export async function* textOf(
  file: string,
  options?: TextDecoderOptions,
): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  const stream = file === "-" ? process.stdin : createReadStream(file);
  for await (const bytes of stream) {
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", options);
    yield decoder.decode(bytes, { stream: true });
  }
  yield decoder?.decode() ?? "";
}

/** Names a file for a message. */
export function nameOf(file: string): string {
  return file === "-" ? "standard input" : file;
}

/** Says why a file cannot be read, or throws what is no fault of the file's. */
export function unreadable(file: string, error: unknown): string {
  const { errno } = error as NodeJS.ErrnoException;
  const cause = getSystemErrorMap().get(errno ?? 0)?.[1];
  if (!cause) throw error;
  return `cannot read ${nameOf(file)}: ${cause}.`;
}
