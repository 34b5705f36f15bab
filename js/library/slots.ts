// Gives a deque's values the numbers by which Rust keeps their order.
//
// A slot is twice an index into `values`. The odd number after the slot of 0
// stands for -0, so that it keeps its sign yet matches 0, as a Map key does.

import { Pool } from "./pool.ts";
import { reserve_for_deques } from "./wasm/cards.ts";

/** Where every deque's order is kept. */
export const pool = new Pool(reserve_for_deques);

/** A little more, and an array that grows would end the process. */
const MOST_ITEMS = 100_000_000;

/** The slot of no value. Rust gives it for an empty deque. */
export const NONE = -1;

export interface Slots<T> {
  /** Gives the slot for a value on its way in, or one that no guard admits. */
  enter(value: T): number;
  /** Gives a slot's value, or `undefined` for none. */
  read(slot: number): T | undefined;
  /** The same, for a value on its way out. */
  leave(slot: number): T | undefined;
}

/** For an open deque: a slot for each item, used again once it has left. */
export class OpenSlots<T> implements Slots<T> {
  /** A free place holds the index of the next free one. */
  private readonly values: (T | number)[] = [];
  private free = NONE;

  /** Stores a value in a free slot. */
  enter(value: T): number {
    const index = this.free;
    if (index === NONE) return this.append(value);
    this.free = this.values[index] as number;
    this.values[index] = value;
    return index * 2;
  }

  /** Gives a slot's value. */
  read(slot: number): T | undefined {
    if (slot === NONE) return undefined;
    return this.values[slot >> 1] as T;
  }

  /** Frees a slot, and lets go of its value. */
  leave(slot: number): T | undefined {
    if (slot === NONE) return undefined;
    const value = this.values[slot >> 1] as T;
    this.values[slot >> 1] = this.free;
    this.free = slot >> 1;
    return value;
  }

  /** Stores a value in a new slot. */
  private append(value: T): number {
    checkCount(this.values.length + 1, "a deque");
    pool.noteGrowth(1);
    return (this.values.push(value) - 1) * 2;
  }
}

/** For a guarded deque: a slot for each different value that it began with. */
export class FixedSlots<T> implements Slots<T> {
  private readonly values: T[] = [];
  private readonly slots = new Map<T, number>();
  /** What left last is likeliest to return, and then needs no look-up. */
  private lastOut = NONE;

  /** Gives each different value a slot. */
  constructor(values: readonly T[]) {
    for (const value of values) {
      if (this.slots.has(value)) continue;
      this.slots.set(value, this.values.length * 2);
      this.values.push(Object.is(value, -0) ? (0 as T) : value);
    }
  }

  /** Finds a value's slot. */
  enter(value: T): number {
    const last = this.lastOut;
    if (last !== NONE && Object.is(this.read(last), value)) return last;
    const slot = this.slots.get(value) ?? NONE;
    return Object.is(value, -0) ? slot | 1 : slot;
  }

  /** Gives a slot's value. */
  read(slot: number): T | undefined {
    if (slot === NONE) return undefined;
    return (slot & 1 ? -0 : this.values[slot >> 1]) as T;
  }

  /** Gives a slot's value, and keeps it to know it again. */
  leave(slot: number): T | undefined {
    this.lastOut = slot;
    return this.read(slot);
  }
}

/** Throws if a deque cannot hold so many items. */
export function checkCount(count: number, name: string): void {
  if (count > MOST_ITEMS) {
    throw new RangeError(`${name} must have at most 100,000,000 items`);
  }
}
