// Frees the WebAssembly memory of deques and puzzles without finalizers, which
// never run in a program that does not yield.
//
// Now and then every value is packed into an array, which the garbage collector
// owns, and freed. One that is still in use is unpacked by its next call. New
// values pay for this by their weight, so the mean cost of a call is constant.

/** The weight of new values, in four-byte words, between two sweeps. */
const ALLOWANCE = 1 << 16;
/** What any value weighs beyond its contents. */
const OVERHEAD = 64;

/** A value in Rust. */
interface Packable<Packed> {
  weight(): number;
  pack(): Packed;
  free(): void;
}

/** The values of one module. */
export class Pool {
  // No caller sees these objects, and `private` is faster than `#` in Node 20.
  private readonly loaded: { unload(): void }[] = [];
  private readonly reserve: (words: number) => void;
  private allowance = ALLOWANCE;
  /** The allowance that the memory has room for. */
  private room = 2 * ALLOWANCE;

  /** Takes the module's way to grow its memory. */
  constructor(reserve: (words: number) => void) {
    this.reserve = reserve;
  }

  /** Takes a new value, after a sweep if one is due. */
  add(pooled: { unload(): void }, weight: number): void {
    if (this.allowance < 0) this.sweep();
    this.noteGrowth(weight + OVERHEAD);
    this.loaded.push(pooled);
  }

  /** Takes a value back, and puts off the sweep that will pack it again. */
  reload(pooled: { unload(): void }, weight: number): void {
    this.allowance += weight + OVERHEAD;
    this.loaded.push(pooled);
    if (this.allowance <= this.room) return;
    // In one go: past 64 MB, V8 collects garbage at each growth.
    this.room = this.allowance * 1.5;
    this.reserve(this.room - this.allowance);
  }

  /** Counts more weight toward the next sweep. */
  noteGrowth(weight: number): void {
    this.allowance -= weight;
  }

  /** Unloads every value. */
  private sweep(): void {
    this.allowance = ALLOWANCE;
    for (const pooled of this.loaded.splice(0)) {
      try {
        pooled.unload();
      } catch {
        // A stack overflow can leave a value locked. It must not fail the others.
      }
    }
  }
}

export class Pooled<Value extends Packable<Packed>, Packed> {
  private value: Value | undefined;
  private packed: Packed | undefined;
  private readonly pool: Pool;
  private readonly unpack: (packed: Packed) => Value;

  /** Takes over a new value, with the function that reverses its `pack`. */
  constructor(
    pool: Pool,
    value: Value,
    unpack: (packed: NoInfer<Packed>) => Value,
  ) {
    this.pool = pool;
    this.value = value;
    this.unpack = unpack;
    pool.add(this, value.weight());
  }

  /** Lends the value, until the next `Pooled` is made. */
  get(): Value {
    return this.value ?? this.load();
  }

  /** Moves the value out of Rust. */
  unload(): void {
    const value = this.get();
    this.packed = value.pack();
    this.value = undefined;
    value.free();
  }

  /** Moves the value back. */
  private load(): Value {
    this.value = this.unpack(this.packed as Packed);
    this.packed = undefined;
    this.pool.reload(this, this.value.weight());
    return this.value;
  }
}
