// `rearrange generate`.

import { generateEach, type Wishes } from "../library/generate.ts";
import type { GenerateOptions, Puzzle } from "../library/rearrange.d.ts";
import type { Size } from "./arguments.ts";
import { print, withProgress } from "./output.ts";
import { keepMemoryFlat, Workers } from "./workers.ts";

interface Options extends Pick<GenerateOptions, "goal" | "holes" | "seed"> {
  size?: Size;
  count: number;
  length?: number[];
  unsolvable?: number;
}

type Ask = (more: GenerateOptions, wishes?: Wishes) => AsyncGenerator<Puzzle>;

/** Prints different boards, one a line, as they are made. */
export async function generate({
  size,
  count,
  length: lengths,
  unsolvable = 0,
  ...rest
}: Options): Promise<void> {
  keepMemoryFlat();
  const { client } = new Workers({});
  const ask: Ask = (more, wishes) =>
    generateEach(client, { ...size, ...rest, ...more }, wishes);
  const lists = [
    lengths && lengths.length > 1
      ? spread(ask, lengths, count, rest.seed)
      : ask({ count, length: lengths?.[0] }),
    ...(unsolvable > 0
      ? [ask({ count: unsolvable }, { isUnsolvable: true })]
      : []),
  ];
  await withProgress("boards", async (show) => {
    let made = 0;
    for (const list of lists) {
      for await (const board of list) {
        await print(`${board}\n`);
        show(++made, count + unsolvable);
      }
    }
  });
}

/**
 * Spreads boards evenly over some lengths, from the first to the last. Where a length
 * has too few boards, the other lengths make up for it.
 */
async function* spread(
  ask: Ask,
  lengths: number[],
  count: number,
  seed = Math.floor(Math.random() * 2 ** 32),
): AsyncGenerator<Puzzle> {
  // With one seed, the boards of each length would lie along the same walks.
  const some = (length: number, count: number) =>
    ask(
      { length, count, seed: (seed % 2 ** 48) + length },
      { takesFewer: true },
    );
  // A length that does not exist is refused before anything is printed.
  for await (const _ of some(Math.max(...lengths), 1));
  const given = new Map(lengths.map((length) => [length, 0]));
  for (let [open, left] = [lengths, count]; left > 0; ) {
    if (open.length === 0) {
      throw new RangeError(
        `Those lengths have only ${count - left} boards in all.`,
      );
    }
    const [shares, full] = [sharesOf(left, open.length), new Set<number>()];
    for (const [at, length] of open.entries()) {
      if (shares[at] === 0) continue;
      // Asked for more, a seed starts with the boards that it gave before.
      const [old, wanted] = [given.get(length) ?? 0, shares[at]];
      let seen = 0;
      for await (const board of some(length, old + wanted))
        if (++seen > old) yield board;
      given.set(length, seen);
      left -= seen - old;
      if (seen < old + wanted) full.add(length);
    }
    open = open.filter((length) => !full.has(length));
  }
}

/** Shares some things evenly among places. Those left over go far apart. */
function sharesOf(things: number, places: number): number[] {
  const [shares, rest] = [
    Array(places).fill(Math.floor(things / places)),
    things % places,
  ];
  for (let at = 0; at < rest; at++) {
    shares[Math.round((at * (places - 1)) / Math.max(1, rest - 1))]++;
  }
  return shares;
}
