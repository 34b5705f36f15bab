// Stores the 15-puzzle's strong tables of one metric, where storage allows.

import { Engine } from "../../target/glue/solver.js";
import * as database from "../database.ts";
import type { Metric } from "../library/rearrange.d.ts";
import { type Lent, type Tables, tableName } from "./protocol.ts";

/** Node's platform gives its workers this. */
declare function readInto(path: string, into: Uint8Array): void;

export class TableStore {
  /** Whether tables are on their way, which beats working without them. */
  isWaiting = false;
  readonly #engine: Engine;
  readonly #metric: Metric;
  readonly #isMulti: boolean;
  readonly #wake: () => void;
  readonly #borrow: ((isRetry: boolean) => void) | undefined;
  /** The tables that storage lacks, once it has been asked. */
  #unsaved: Set<number> | undefined;
  #asked = false;
  #askedAgain = false;

  /** Takes the engine, a way to wake its loop, and a spare worker's way to ask. */
  constructor(
    engine: Engine,
    metric: Metric,
    wake: () => void,
    borrow?: (isRetry: boolean) => void,
  ) {
    this.#engine = engine;
    this.#metric = metric;
    this.#isMulti = metric === "multi";
    this.#wake = wake;
    this.#borrow = borrow;
  }

  /** Starts to get the tables, the first time that they could serve. */
  prepare(): void {
    if (this.#asked || !this.#engine.can_use_stored(this.#isMulti)) return;
    this.#asked = true;
    this.isWaiting = this.#borrow !== undefined;
    if (this.#borrow) this.#borrow(false);
    else void this.restore([]);
  }

  /** Hands the engine each sound table: a lent one, or else a stored one. */
  async restore(lent: Lent): Promise<void> {
    const unsaved = new Set<number>();
    this.isWaiting = false;
    for (let index = 0; index < Engine.stored_count(this.#isMulti); index++) {
      const entry =
        lent[index] ??
        (await database
          .get("tables", tableName(this.#metric, index))
          .catch(() => {}));
      const [bits, checksum] = Array.isArray(entry) ? entry : [];
      const isSound =
        typeof bits?.length === "number" &&
        typeof checksum === "number" &&
        this.#engine.import(this.#isMulti, index, bits.length, checksum, {
          fill: (into) =>
            bits instanceof Uint8Array
              ? into.set(bits)
              : readInto(bits.path, into),
        });
      if (!isSound) unsaved.add(index);
    }
    if ([...unsaved].some((index) => lent[index]) && !this.#askedAgain) {
      this.#askedAgain = true;
      this.#borrow?.(true);
    }
    // A spare worker ends too soon for idle work.
    if (!this.#borrow) this.#unsaved = unsaved;
    this.#wake();
  }

  /** Copies the tables that are ready. */
  copies(): Tables {
    const length = Engine.stored_count(this.#isMulti);
    return Array.from({ length }, (_, index) =>
      this.#engine.export(this.#isMulti, index),
    );
  }

  /** Builds a slice of what storage did not have; says if there is more. */
  idle(): boolean {
    if (!this.#unsaved || !this.#engine.has_idle_work(this.#isMulti))
      return false;
    this.#engine.idle(this.#isMulti);
    if (this.#engine.has_idle_work(this.#isMulti)) return true;
    // Without storage the next worker builds the tables again.
    this.#saveAll(this.#unsaved).catch(() => {});
    return false;
  }

  /** Stores tables one at a time, so that only one copy is in flight. */
  async #saveAll(unsaved: Set<number>): Promise<void> {
    if (typeof indexedDB === "undefined") return;
    for (const index of unsaved) {
      unsaved.delete(index);
      const entry = this.#engine.export(this.#isMulti, index);
      if (entry)
        await database.put("tables", [[tableName(this.#metric, index), entry]]);
    }
  }
}
