// Stores the 15-puzzle's strong pattern databases (PDBs), where storage allows.

import { Engine } from "../../target/glue/solver.js";
import * as database from "../database.ts";

export class PdbStore {
  readonly #engine: Engine;
  readonly #wake: () => void;
  /** The PDBs that storage lacks, once it has been asked. */
  #unsaved: Set<number> | undefined;
  #asked = false;

  /** Takes the engine, and a way to wake its loop. */
  constructor(engine: Engine, wake: () => void) {
    this.#engine = engine;
    this.#wake = wake;
  }

  /** Starts to read the stored PDBs, the first time that they are wanted. */
  restore(): void {
    if (this.#asked || !this.#engine.can_use_stored()) return;
    this.#asked = true;
    void this.#readAll().then((unsaved) => {
      this.#unsaved = unsaved;
      this.#wake();
    });
  }

  /** Builds a slice of what storage did not have; says if there is more. */
  idle(): boolean {
    if (!this.#unsaved || !this.#engine.has_idle_work()) return false;
    this.#engine.idle();
    if (this.#engine.has_idle_work()) return true;
    // Without storage the next worker builds the PDBs again.
    this.#saveAll(this.#unsaved).catch(() => {});
    return false;
  }

  /** Hands each sound stored PDB to the engine, and lists the others. */
  async #readAll(): Promise<Set<number>> {
    const unsaved = new Set<number>();
    for (let index = 0; index < Engine.stored_count(); index++) {
      const entry = await database.get("tables", key(index)).catch(() => {});
      const [bits, checksum] = Array.isArray(entry) ? entry : [];
      const isSound =
        bits instanceof Uint8Array &&
        typeof checksum === "number" &&
        this.#engine.import(index, bits, checksum);
      if (!isSound) unsaved.add(index);
    }
    return unsaved;
  }

  /** Stores PDBs one at a time, so that only one copy is in flight. */
  async #saveAll(unsaved: Set<number>): Promise<void> {
    if (typeof indexedDB === "undefined") return;
    for (const index of unsaved) {
      unsaved.delete(index);
      const entry = this.#engine.export(index);
      if (entry) await database.put("tables", [[key(index), entry]]);
    }
  }
}

/** Names a PDB's entry. */
function key(index: number): string {
  return `fifteen.${index}`;
}
