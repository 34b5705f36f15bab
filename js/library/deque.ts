import { checkFunction, readFlag, withMembers } from "./checks.ts";
import { Pooled } from "./pool.ts";
import type * as api from "./rearrange.d.ts";
import {
  checkCount,
  FixedSlots,
  NONE,
  OpenSlots,
  pool,
  type Slots,
} from "./slots.ts";
import { Order } from "./wasm/cards.ts";

class Deque<T> implements api.Deque<T> {
  #order: Pooled<Order, Int32Array>;
  readonly #slots: Slots<T>;
  #sorting = false;

  /** Copies the values into slots. */
  constructor(values: Iterable<T> = [], options?: api.DequeOptions) {
    if (typeof values?.[Symbol.iterator] !== "function") {
      throw new TypeError("values must be iterable, such as an array");
    }
    const open = readFlag(options, "open");
    const items = readItems(values);
    const slots = open ? new OpenSlots<T>() : new FixedSlots(items);
    const entered = new Int32Array(items.map((item) => slots.enter(item)));
    this.#slots = slots;
    this.#order = new Pooled(pool, new Order(entered, open), Order.unpack);
  }

  /** Counts the items. */
  length(): number {
    return this.#order.get().length();
  }

  /** Gives the top item. */
  top(): T | undefined {
    return this.#slots.read(this.#order.get().top());
  }

  /** Gives the bottom item. */
  bottom(): T | undefined {
    return this.#slots.read(this.#order.get().bottom());
  }

  /** Removes the top item. */
  pop(): T | undefined {
    return this.#slots.leave(this.#orderToChange().pop());
  }

  /** Removes the bottom item. */
  shift(): T | undefined {
    return this.#slots.leave(this.#orderToChange().shift());
  }

  /** Adds an item on top. */
  push(value: T): number | false {
    return lengthOrRefusal(
      this.#orderToChange().push(this.#slots.enter(value)),
    );
  }

  /** Adds an item at the bottom. */
  unshift(value: T): number | false {
    return lengthOrRefusal(
      this.#orderToChange().unshift(this.#slots.enter(value)),
    );
  }

  /** Swaps the halves. */
  cut(): this {
    this.#orderToChange().cut();
    return this;
  }

  /** Shuffles without bias. */
  shuffle(): this {
    this.#orderToChange().shuffle();
    return this;
  }

  /** Shuffles with bias. */
  naiveShuffle(): this {
    this.#orderToChange().naive_shuffle();
    return this;
  }

  /** Sorts stably. As in an array, `undefined` goes last without a comparison. */
  sort(compare: (a: T, b: T) => number = compareAsText): this {
    checkFunction(compare, "compare");
    const unsorted = this.#orderToChange().pack();
    this.#sorting = true;
    try {
      const sorted = Order.sorted(unsorted, (lower, upper) => {
        const [a, b] = [this.#slots.read(lower), this.#slots.read(upper)];
        return b !== undefined && (a === undefined || compare(a, b) > 0);
      });
      this.#order = new Pooled(pool, sorted, Order.unpack);
    } finally {
      this.#sorting = false;
    }
    return this;
  }

  /** Converts a snapshot of the items. */
  map<U>(convert: (value: T) => U): U[] {
    checkFunction(convert, "convert");
    return this.#snapshot().map((value) => convert(value));
  }

  /** Iterates over a snapshot of the items. */
  [Symbol.iterator](): IterableIterator<T> {
    return this.#snapshot().values();
  }

  /** Gives `JSON.stringify` the items. */
  toJSON(): T[] {
    return this.#snapshot();
  }

  /** Shows the items in Node's console. */
  [Symbol.for("nodejs.util.inspect.custom")](): object {
    return { bottomToTop: this.#snapshot() };
  }

  /** Gives the order for a change, which a running sort forbids. */
  #orderToChange(): Order {
    if (this.#sorting) {
      throw new TypeError("compare must not change the deque that it sorts");
    }
    return this.#order.get();
  }

  /** Copies the items, bottom first. */
  #snapshot(): T[] {
    return Array.from(
      this.#order.get().slots(),
      (slot) => this.#slots.read(slot) as T,
    );
  }
}

/** Copies the values, unless they are too many. */
function readItems<T>(values: Iterable<T>): T[] {
  const { length, size } = values as { length?: unknown; size?: unknown };
  const count = length ?? size;
  if (typeof count === "number") checkCount(count, "values");
  const items: T[] = [];
  for (const value of values) checkCount(items.push(value), "values");
  return items;
}

/** Turns Rust's answer to an addition into the caller's. */
function lengthOrRefusal(length: number): number | false {
  return length === NONE ? false : length;
}

/** Compares as `Array.prototype.sort` does by default. */
function compareAsText(a: unknown, b: unknown): number {
  return Number(`${a}` > `${b}`);
}

/** Makes a deque. */
function make<T>(values?: Iterable<T>, options?: api.DequeOptions): Deque<T> {
  return new Deque(values, options);
}

const shared: Deque<unknown> = Deque.prototype;

export const makeDeque: typeof api.makeDeque = withMembers(make, {
  arrLength: shared.length,
  top: shared.top,
  bottom: shared.bottom,
  pop: shared.pop,
  shift: shared.shift,
  push: shared.push,
  unshift: shared.unshift,
  cut: shared.cut,
  sort: shared.sort,
  map: shared.map,
  shuffle: shared.shuffle,
  naiveShuffle: shared.naiveShuffle,
});
