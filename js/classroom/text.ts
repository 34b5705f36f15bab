// Text that arrives in pieces: decoding it, and looking at its start.

import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** A table's columns are found in so many characters. */
const HEAD_LENGTH = 250_000;
/** Few rows at a time keep the memory flat, and a page responsive. */
const PIECE_BYTES = 1 << 14;

export type Text = AsyncIterable<string> | Iterable<string>;

/** A text whose start has been read. */
export interface Start {
  head: string;
  /** Whether the head is all of it. */
  isWhole: boolean;
  /** All of the text, from the head on. It can be read once. */
  text: AsyncIterable<string>;
}

/**
 * Reads the start of a text. With `patienceMs`, it also stops at a pause of that
 * length, so that a pipe which is still being written gets its first answers.
 */
export async function readStart(
  text: Text,
  patienceMs?: number,
): Promise<Start> {
  const source = (async function* () {
    yield* text;
  })();
  const pieces: string[] = [];
  let [next, length] = [source.next(), 0];
  let piece: IteratorResult<string> | undefined = await next;
  while (piece && !piece.done && length < HEAD_LENGTH) {
    pieces.push(piece.value);
    length += piece.value.length;
    next = source.next();
    piece = await (patienceMs ? within(patienceMs, next) : next);
  }
  const all = async function* () {
    yield* pieces.splice(0);
    const first = await next;
    if (!first.done) yield first.value;
    yield* source;
  };
  return { head: pieces.join(""), isWhole: !!piece?.done, text: all() };
}

/** Decodes bytes, as UTF-8 unless a byte-order mark says UTF-16. The mark is kept. */
export async function* decode(
  stream: AsyncIterable<Uint8Array>,
  { fatal = false } = {},
): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  const take = (bytes?: Uint8Array) => {
    try {
      return decoder?.decode(bytes, { stream: !!bytes }) ?? "";
    } catch {
      throw new RangeError('It is not UTF-8 text: save it as "CSV UTF-8".');
    }
  };
  for await (const bytes of stream) {
    const options = { fatal, ignoreBOM: true };
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", options);
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      yield take(bytes.subarray(at, at + PIECE_BYTES));
    }
  }
  yield take();
}

/** Waits for a promise, but gives nothing after some time. */
function within<T>(ms: number, promise: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ms);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
