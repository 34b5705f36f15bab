// Asks for a network's weights when a job wants them. No job waits for them.

import type { Engine, Job } from "../../target/glue/solver.js";
import type { Reply } from "./protocol.ts";

/** A download that has taken this long may never end. */
const PATIENCE_MS = 30_000;

export class WeightsStore {
  readonly #engine: Engine;
  readonly #reply: (reply: Reply) => void;
  /** For each network that was asked for, when it may be asked for again. */
  readonly #retryAt = new Map<string, number>();
  readonly #served = new WeakSet<Job>();

  /** Takes the engine, and the way to ask. */
  constructor(engine: Engine, reply: (reply: Reply) => void) {
    this.#engine = engine;
    this.#reply = reply;
  }

  /** Asks once for what a job lacks, unless that is on its way. */
  prepare(job: Job): void {
    const name = job.wanted_weights();
    if (name === undefined || this.#served.has(job)) return;
    this.#served.add(job);
    const now = performance.now();
    const retryAt = this.#retryAt.get(name);
    if (this.#engine.has_weights(name) || now < (retryAt ?? 0)) return;
    this.#retryAt.set(name, now + PATIENCE_MS);
    this.#reply({ kind: "want", name, isRetry: retryAt !== undefined });
  }

  /** Takes a download's end. If it failed or is damaged, a later job asks again. */
  receive(name: string, bytes: Uint8Array | undefined): void {
    this.#retryAt.set(name, 0);
    if (bytes && !this.#engine.has_weights(name)) {
      this.#engine.add_weights(name, bytes);
    }
  }
}
