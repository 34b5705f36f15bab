// Frees the WebAssembly memory of deques and puzzles without finalizers, which
// never run in a program that does not yield.
//
// Now and then every value is packed into an array, which the garbage collector
// owns, and freed. One that is still in use is unpacked by its next call. New
// values pay for this by their weight, so the mean cost of a call is constant.

import { reserve } from "./wasm.ts";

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

const loaded: { unload(): void }[] = [];
let allowance = ALLOWANCE;
/** The allowance that the memory has room for. */
let room = 2 * ALLOWANCE;

export class Pooled<Value extends Packable<Packed>, Packed> {
  // No caller sees this object, and `private` is faster than `#` in Node 20.
  private value: Value | undefined;
  private packed: Packed | undefined;
  private readonly unpack: (packed: Packed) => Value;

  /** Takes over a new value, with the function that reverses its `pack`. */
  constructor(value: Value, unpack: (packed: NoInfer<Packed>) => Value) {
    if (allowance < 0) sweep();
    noteGrowth(value.weight() + OVERHEAD);
    this.value = value;
    this.unpack = unpack;
    loaded.push(this);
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

  /** Moves the value back, and puts off the sweep that will pack it again. */
  private load(): Value {
    this.value = this.unpack(this.packed as Packed);
    this.packed = undefined;
    allowance += this.value.weight() + OVERHEAD;
    loaded.push(this);
    if (allowance > room) makeRoom();
    return this.value;
  }
}

/** Counts more weight toward the next sweep. */
export function noteGrowth(weight: number): void {
  allowance -= weight;
}

/** Grows the memory in one go: past 64 MB, V8 collects garbage at each growth. */
function makeRoom(): void {
  room = allowance * 1.5;
  reserve(room - allowance);
}

/** Unloads every value. */
function sweep(): void {
  allowance = ALLOWANCE;
  for (const pooled of loaded.splice(0)) {
    try {
      pooled.unload();
    } catch {
      // A stack overflow can leave a value locked. It must not fail the others.
    }
  }
}
