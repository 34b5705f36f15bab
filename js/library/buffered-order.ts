// Buffers a deque's traffic with Rust, as a reader and a writer buffer a file.
//
// A call into WebAssembly costs as much as a whole operation of a JavaScript
// queue. So during a long run of `shift` and `push`, an open deque's slots
// cross in batches. Anything else first puts them all back.
//
// No caller sees this object, and `private` is faster than `#` in Node 20.

import { Order } from "./wasm.ts";

const BATCH = 512;
const EMPTY = new Int32Array(0);

export class BufferedOrder {
  private order: Order;
  private readonly open: boolean;
  private sorting = false;
  /** The calls that must still cross singly before batches begin. */
  private patience = BATCH;
  /** Slots taken from the bottom in advance: so many, of which so many used. */
  private ahead: Int32Array = EMPTY;
  private fetched = 0;
  private used = 0;
  /** Slots on their way to the top: room for so many, and so many waiting. */
  private behind = EMPTY;
  private room = 0;
  private waiting = 0;
  /** The slots in Rust and in `ahead`, as of the last crossing. */
  private counted = 0;

  /** Hands the slots to Rust, bottom first. */
  constructor(slots: Int32Array, open: boolean) {
    this.order = new Order(slots, open);
    this.open = open;
  }

  /** Removes the bottom slot. */
  shift(): number {
    if (this.used < this.fetched) return this.ahead[this.used++] as number;
    if (!this.cross()) return this.order.shift();
    this.ahead = this.order.shift_many(BATCH);
    this.fetched = this.ahead.length;
    this.used = 0;
    this.counted = this.order.length() + this.fetched;
    // A short queue would cross at every call, and singly is cheaper.
    return this.fetched < BATCH ? this.whole().shift() : this.shift();
  }

  /** Adds a slot on top, and gives the new length. */
  push(slot: number): number {
    if (this.waiting === this.room && !this.cross()) {
      return this.order.push(slot);
    }
    this.behind[this.waiting++] = slot;
    return this.counted - this.used + this.waiting;
  }

  /** Gives the order, with every slot back in it. */
  whole(): Order {
    if (this.room > 0) {
      this.order.add_many(
        this.ahead.subarray(this.used),
        this.behind.subarray(0, this.waiting),
      );
      this.ahead = this.behind = EMPTY;
      this.fetched = this.room = this.used = this.waiting = 0;
    }
    this.patience = BATCH;
    return this.order;
  }

  /** Gives the whole order for a change, which a running sort forbids. */
  toChange(): Order {
    this.checkIdle();
    return this.whole();
  }

  /** Sorts by whether one slot goes above another, or throws and changes nothing. */
  sort(goesAbove: (lower: number, upper: number) => boolean): void {
    const unsorted = this.toChange();
    this.sorting = true;
    try {
      this.order = unsorted.sorted(goesAbove);
    } finally {
      this.sorting = false;
    }
    unsorted.free();
  }

  /** Throws during a sort. The buffers are empty then, so every change asks. */
  private checkIdle(): void {
    if (this.sorting) {
      throw new TypeError("compare must not change the deque that it sorts");
    }
  }

  /** Hands over the waiting slots, unless it is too soon for batches. */
  private cross(): boolean {
    this.checkIdle();
    if (!this.open || this.patience-- > 0) return false;
    if (this.room === 0) this.behind = new Int32Array(BATCH);
    this.order.add_many(EMPTY, this.behind.subarray(0, this.waiting));
    this.room = BATCH;
    this.waiting = 0;
    this.counted = this.order.length() + this.fetched;
    return true;
  }
}
