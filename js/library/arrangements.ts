import { readFlag, withMembers } from "./checks.ts";
import type * as api from "./rearrange.d.ts";
import * as wasm from "./wasm/words.ts";
import { lettersOf, type Ordering, Word } from "./word.ts";

/** The most items or UTF-16 units fetched from Rust at a time. */
const BATCH_SIZE = 16384;
/** The orderings in the first batch, which may be all that a caller wants. */
const FIRST_COUNT = 32;

/** Lists every ordering. */
function list(input: unknown, options?: unknown): Ordering[] {
  const word = new Word(input);
  const distinct = readFlag(options, "distinct");
  const length = wasm.list_length(word.codes, word.size, distinct);
  if (word.codes.length === 0) return [word.empty()];
  // A list that grew bit by bit would be copied, and collected, many times.
  const orderings = new Array<Ordering>(length);
  let filled = 0;
  for (const codes of batches(word, distinct)) {
    for (const ordering of word.spell(codes)) orderings[filled++] = ordering;
  }
  return orderings;
}

/** Checks the arguments now, and lists the orderings when they are asked for. */
function iter(input: unknown, options?: unknown): IterableIterator<Ordering> {
  return generate(new Word(input), readFlag(options, "distinct"));
}

/** Counts the orderings. */
function count(input: unknown, options?: unknown): bigint {
  const { codes } = new Word(input);
  return BigInt(wasm.count_orderings(codes, readFlag(options, "distinct")));
}

/** Gives one ordering by its index. */
function nth(input: unknown, n: unknown): Ordering {
  const word = new Word(input);
  if (typeof n !== "number" && typeof n !== "bigint") {
    throw new TypeError("n must be a number or a BigInt");
  }
  if (typeof n === "number" && !Number.isSafeInteger(n)) {
    throw new RangeError(
      "n must be a whole number, and a BigInt from 2**53 up",
    );
  }
  return (
    word.spell(wasm.nth_ordering(word.places, BigInt(n)))[0] ?? word.empty()
  );
}

/** Gives an ordering's first index. */
function indexOf(input: unknown, ordering: unknown): bigint {
  const word = new Word(input);
  return BigInt(wasm.index_of_ordering(word.codes, word.read(ordering)));
}

/** Inserts a letter at each position of a word, left to right. */
function insertEverywhere(letter: unknown, input: unknown): Ordering[] {
  const isText = typeof input === "string";
  if (!isText && !Array.isArray(input))
    throw new TypeError("word must be a string or an array");
  if (isText && typeof letter !== "string")
    throw new TypeError("letter must be a string, like word");
  if (isText && !wasm.is_one_letter(letter as string))
    throw new RangeError("letter must be one letter");
  const rest = isText ? lettersOf(input) : input;
  wasm.check_word_length(rest.length + 1);
  const word = new Word([letter, ...rest]);
  const lists = word.spell(
    wasm.insert_first_everywhere(word.places),
  ) as unknown[][];
  return isText ? lists.map((letters) => letters.join("")) : lists;
}

/** Yields the orderings one by one. */
function* generate(word: Word, distinct: boolean): Generator<Ordering> {
  if (word.codes.length === 0) yield word.empty();
  else for (const codes of batches(word, distinct)) yield* word.spell(codes);
}

/** Yields the orderings' codes in batches. Rust keeps nothing in between. */
function* batches(word: Word, distinct: boolean): Generator<Uint16Array> {
  const letters = distinct ? word.codes : word.places;
  const most = Math.ceil(BATCH_SIZE / word.size);
  let last: Uint16Array | undefined;
  for (let wanted = FIRST_COUNT; ; wanted *= 4) {
    wanted = Math.min(wanted, most);
    const codes = wasm.list_orderings(letters, distinct, last, wanted);
    yield codes;
    if (codes.length < wanted * letters.length) return;
    last = codes.subarray(-letters.length);
  }
}

export const arrangements = withMembers(list, {
  iter,
  count,
  nth,
  indexOf,
  insertEverywhere,
}) as typeof api.arrangements;
