// Translates between a caller's word and the codes that Rust arranges.

import {
  check_word_length,
  join_letters,
  letter_lengths,
} from "./wasm/words.ts";

export type Ordering = string | unknown[];

/** The code of a letter that the word does not have. */
const FOREIGN = 0xffff;

export class Word {
  /** The same code for the letters that match as Map keys. */
  readonly codes: Uint16Array;
  /** A different code for each letter, so that 0 and -0 stay apart. */
  readonly places: Uint16Array;
  /** The items or UTF-16 units in each ordering. */
  readonly size: number;
  readonly #letters: unknown[];
  readonly #codeOf = new Map<unknown, number>();
  readonly #text: string | undefined;

  /** Checks a word, and gives its letters codes. */
  constructor(word: unknown) {
    if (typeof word !== "string" && !Array.isArray(word)) {
      throw new TypeError("word must be a string or an array");
    }
    this.#text = typeof word === "string" ? word : undefined;
    this.size = word.length;
    const letters = typeof word === "string" ? lettersOf(word) : word;
    check_word_length(letters.length);
    this.#letters = Array.from(letters);
    this.places = Uint16Array.from(this.#letters.keys());
    this.#letters.forEach((letter, place) => {
      if (!this.#codeOf.has(letter)) this.#codeOf.set(letter, place);
    });
    this.codes = this.#encode(this.#letters);
  }

  /** Turns codes, end to end, into orderings. */
  spell(codes: Uint16Array): Ordering[] {
    const list: Ordering[] = [];
    const letters = this.#letters;
    const size = this.size;
    if (this.#text === undefined) {
      for (let start = 0; start < codes.length; start += size) {
        const ordering = new Array(size);
        for (let at = 0; at < size; at++) {
          ordering[at] = letters[codes[start + at] as number];
        }
        list.push(ordering);
      }
      return list;
    }
    // All orderings are equally long, so one string can be cut into them.
    const text = this.#join(this.#text, codes);
    for (let start = 0; start < text.length; start += size) {
      list.push(text.slice(start, start + size));
    }
    return list;
  }

  /** Gives the one ordering of a word without letters. */
  empty(): Ordering {
    return this.#text ?? [];
  }

  /** Turns an ordering into codes. One of another length is not even read. */
  read(ordering: unknown): Uint16Array {
    const isText = this.#text !== undefined;
    if (isText && typeof ordering === "string") {
      if (ordering.length !== this.size) return Uint16Array.of(FOREIGN);
      const codes = this.#encode(lettersOf(ordering));
      return codes.length !== this.codes.length || codes.includes(FOREIGN)
        ? this.#encode(this.#cut(ordering))
        : codes;
    }
    if (!isText && Array.isArray(ordering)) {
      if (ordering.length !== this.size) return Uint16Array.of(FOREIGN);
      return this.#encode(ordering);
    }
    throw new TypeError(
      `ordering must be ${isText ? "a string" : "an array"}, like word`,
    );
  }

  /** Gives the code of each letter. */
  #encode(letters: unknown[]): Uint16Array {
    return Uint16Array.from(letters, (l) => this.#codeOf.get(l) ?? FOREIGN);
  }

  /** Joins the letters that codes stand for. */
  #join(text: string, codes: Uint16Array): string {
    // Half a surrogate pair would not survive the trip through UTF-8.
    if (!/\p{Surrogate}/u.test(text)) return join_letters(text, codes);
    return Array.from(codes, (code) => this.#letters[code]).join("");
  }

  /** Cuts text into this word's letters, which can fuse when rearranged. */
  #cut(text: string): string[] {
    const unused = [...(this.#letters as string[])].sort(
      (a, b) => b.length - a.length,
    );
    const letters = [];
    for (let rest = text; rest !== ""; ) {
      const index = unused.findIndex((letter) => rest.startsWith(letter));
      const [letter = ""] = index < 0 ? [] : unused.splice(index, 1);
      letters.push(letter);
      rest = letter === "" ? "" : rest.slice(letter.length);
    }
    return letters;
  }
}

/** Splits text into what a reader sees as letters, keeping every code unit. */
export function lettersOf(text: string): string[] {
  let end = 0;
  return Array.from(letter_lengths(text), (length) => {
    end += length;
    return text.slice(end - length, end);
  });
}
