import { checkFunction, readFlag, withMembers } from "./checks.ts";
import type * as api from "./rearrange.d.ts";
import { FixedSlots, NONE, OpenSlots, type Slots } from "./slots.ts";
import { Order } from "./wasm.ts";

class Deque<T> implements api.Deque<T> {
  #order: Order;
  readonly #slots: Slots<T>;
  #sorting = false;

  constructor(values: Iterable<T> = [], options?: api.DequeOptions) {
    if (typeof values?.[Symbol.iterator] !== "function") {
      throw new TypeError("values must be iterable, such as an array");
    }
    const open = readFlag(options, "open");
    const items = [...values];
    const slots = open ? new OpenSlots<T>() : new FixedSlots(items);
    const entered = new Int32Array(items.map((item) => slots.enter(item)));
    this.#slots = slots;
    this.#order = new Order(entered, open);
  }

  /** Counts the items. */
  length(): number {
    return this.#order.length();
  }

  /** Gives the top item. */
  top(): T | undefined {
    return this.#peek(true);
  }

  /** Gives the bottom item. */
  bottom(): T | undefined {
    return this.#peek(false);
  }

  /** Removes the top item. */
  pop(): T | undefined {
    return this.#remove(true);
  }

  /** Removes the bottom item. */
  shift(): T | undefined {
    return this.#remove(false);
  }

  /** Adds an item on top. */
  push(value: T): number | false {
    return this.#add(true, value);
  }

  /** Adds an item at the bottom. */
  unshift(value: T): number | false {
    return this.#add(false, value);
  }

  /** Swaps the halves. */
  cut(): this {
    this.#toChange().cut();
    return this;
  }

  /** Shuffles without bias. */
  shuffle(): this {
    this.#toChange().shuffle();
    return this;
  }

  /** Shuffles with bias. */
  naiveShuffle(): this {
    this.#toChange().naive_shuffle();
    return this;
  }

  /** Sorts stably. As in an array, `undefined` goes last without a comparison. */
  sort(compare: (a: T, b: T) => number = compareAsText): this {
    checkFunction(compare, "compare");
    const old = this.#toChange();
    this.#sorting = true;
    try {
      this.#order = old.sorted((lower, upper) => {
        const [a, b] = [this.#slots.read(lower), this.#slots.read(upper)];
        return b !== undefined && (a === undefined || compare(a, b) > 0);
      });
    } finally {
      this.#sorting = false;
    }
    old.free();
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

  /** Shows the items in Node's console. */
  [Symbol.for("nodejs.util.inspect.custom")](): object {
    return { bottomToTop: this.#snapshot() };
  }

  /** Copies the items, bottom first. */
  #snapshot(): T[] {
    return Array.from(this.#order.slots(), (slot) => this.#slots.read(slot));
  }

  /** Gives the item at an end. */
  #peek(top: boolean): T | undefined {
    const slot = this.#order.peek(top);
    return slot === NONE ? undefined : this.#slots.read(slot);
  }

  /** Removes the item at an end. */
  #remove(top: boolean): T | undefined {
    const slot = this.#toChange().remove(top);
    return slot === NONE ? undefined : this.#slots.leave(slot);
  }

  /** Adds an item at an end, if the guard lets it in. */
  #add(top: boolean, value: T): number | false {
    const length = this.#toChange().add(top, this.#slots.enter(value));
    return length === NONE ? false : length;
  }

  /** Gives the order for a change, which a running sort forbids. */
  #toChange(): Order {
    if (this.#sorting) {
      throw new TypeError("compare must not change the deque that it sorts");
    }
    return this.#order;
  }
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
