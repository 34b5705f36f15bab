// The solver's workers: a main one that stays, and spare ones while calls overlap.

import type { Metric } from "../library/rearrange.d.ts";
import type { Thread } from "../threads/thread.ts";
import type {
  Lent,
  News,
  Platform,
  Reply,
  Request,
  Tables,
} from "./protocol.ts";
import { METRICS } from "./protocol.ts";

/** Each worker has its own PDBs, so memory limits them before the cores do. */
const MOST_WORKERS = 4;
/**
 * Calls must share a worker for this long before any is moved. Shorter overlaps end
 * before another worker could start.
 */
const REBALANCE_DELAY_MS = 20;
/** How long a spare worker outlives its last call. */
const SPARE_MS = 3000;

/** A worker of the pool. */
export interface Member {
  readonly thread: Thread<Request>;
  readonly isSpare: boolean;
  /** The calls that it has, or will get once it is ready. */
  readonly ids: Set<number>;
  isReady: boolean;
  isShedding?: boolean;
  /** The metrics whose tables it waits for. */
  readonly borrowing: Set<Metric>;
  retirement?: ReturnType<typeof setTimeout>;
}

/** What the pool tells the owner of the calls. */
export interface Owner {
  ready(member: Member): void;
  hear(member: Member, news: News): void;
  crash(member: Member, error: unknown): void;
}

export class Pool {
  readonly #platform: Platform;
  readonly #compile: () => Promise<WebAssembly.Module>;
  readonly #owner: Owner;
  readonly #members = new Set<Member>();
  readonly #weights = new Map<string, Promise<Uint8Array>>();
  #module: WebAssembly.Module | undefined;
  #rebalanceTimer: ReturnType<typeof setTimeout> | undefined;
  #most: number;

  /** Notes how to start a worker, without starting one. */
  constructor(
    platform: Platform,
    compile: () => Promise<WebAssembly.Module>,
    owner: Owner,
  ) {
    this.#platform = platform;
    this.#most = platform.mostWorkers ?? MOST_WORKERS;
    this.#compile = compile;
    this.#owner = owner;
  }

  /** Gives a call to the least busy worker. Ties go to the main one's warm cache. */
  assign(id: number): Member {
    let best = this.#main() ?? this.#start(false);
    for (const member of this.#members) {
      if (member.isReady && member.ids.size < best.ids.size) best = member;
    }
    best.ids.add(id);
    this.#review(best);
    return best;
  }

  /** Takes a call off a worker's list. */
  release(member: Member, id: number): void {
    member.ids.delete(id);
    if (this.#members.has(member)) this.#review(member);
  }

  /** Updates the timers, and whether a worker keeps Node alive, after its calls change. */
  #review(member: Member): void {
    const isBusy = member.ids.size > 0;
    member.thread.hold(isBusy);
    clearTimeout(member.retirement);
    if (member.isSpare && !isBusy) {
      member.retirement = later(() => this.#end(member), SPARE_MS);
    }
    if (!this.#mostOverloaded()) {
      clearTimeout(this.#rebalanceTimer);
      this.#rebalanceTimer = undefined;
    } else {
      this.#rebalanceTimer ??= later(
        () => this.#rebalance(),
        REBALANCE_DELAY_MS,
      );
    }
  }

  /**
   * Moves calls from an overloaded worker to an idle one. If none is idle, it starts
   * one, and runs again when that is ready.
   */
  #rebalance(): void {
    this.#rebalanceTimer = undefined;
    const members = [...this.#members];
    const overloaded = this.#mostOverloaded();
    if (!overloaded || members.some((m) => m.isShedding || !m.isReady)) return;
    const most = Math.min(this.#most, this.#platform.countCores());
    if (members.some((member) => member.ids.size === 0)) {
      overloaded.isShedding = true;
      overloaded.thread.post({ kind: "shed" });
    } else if (members.length < most) {
      try {
        this.#start(true);
      } catch {
        this.#most = members.length;
      }
    }
  }

  /** Finds the busiest of the overloaded workers: those with more than one call. */
  #mostOverloaded(): Member | undefined {
    const overloaded = [...this.#members].filter(
      (member) => member.ids.size > 1,
    );
    return overloaded.sort((a, b) => b.ids.size - a.ids.size)[0];
  }

  /** Finds the main worker, if it runs. */
  #main(): Member | undefined {
    return [...this.#members].find((member) => !member.isSpare);
  }

  /** Starts a worker. */
  #start(isSpare: boolean): Member {
    const crash = (error: unknown) => this.#crash(member, error);
    const thread = this.#platform.spawn<Request, Reply>(
      WORKER_SOURCE,
      (reply) => this.#members.has(member) && this.#receive(member, reply),
      crash,
    );
    const member: Member = {
      thread,
      isSpare,
      ids: new Set(),
      borrowing: new Set(),
      isReady: false,
    };
    this.#members.add(member);
    thread.hold(false);
    const begin = async () => {
      this.#module ??= await this.#compile();
      const borrows = isSpare || this.#platform.loadTables !== undefined;
      thread.post({ kind: "start", module: this.#module, borrows });
    };
    begin().catch(crash);
    return member;
  }

  /** Acts on a worker's reply. */
  #receive(member: Member, reply: Reply): void {
    if (reply.kind === "ready") {
      member.isReady = true;
      this.#owner.ready(member);
      this.#review(member);
      if (member.isSpare) this.#rebalance();
    } else if (reply.kind === "want") {
      if (reply.isRetry) this.#weights.delete(reply.name);
      void this.#supply(member, reply.name);
    } else if (reply.kind === "borrow") {
      this.#borrow(member, reply.metric, reply.isRetry);
    } else if (reply.kind === "tables") {
      this.#lend(reply.metric, reply.tables);
    } else if (reply.kind === "shed") {
      member.isShedding = false;
      this.#owner.hear(member, reply);
      this.#review(member);
    } else {
      this.#owner.hear(member, reply);
    }
  }

  /** Gets a worker a metric's tables: from the platform's store, or from the main worker. */
  #borrow(member: Member, metric: Metric, isRetry: boolean): void {
    if (this.#platform.loadTables) {
      const send = (tables: Lent) =>
        member.thread.post({ kind: "tables", metric, tables });
      void this.#platform
        .loadTables(
          metric,
          () => this.#build(metric),
          isRetry,
          () => send([]),
        )
        .then(send);
      return;
    }
    member.borrowing.add(metric);
    const main = this.#main();
    if (main?.isReady) main.thread.post({ kind: "lend", metric });
    else this.#lend(metric, []);
  }

  /** Sends a worker some weights, which load once for all workers. */
  async #supply({ thread }: Member, name: string): Promise<void> {
    const load = this.#weights.get(name) ?? this.#platform.loadWeights(name);
    this.#weights.set(name, load);
    const bytes = await load.catch(() => void this.#weights.delete(name));
    thread.post({ kind: "weights", name, bytes });
  }

  /** Builds the PDBs in a worker of their own, so that no call waits for them. */
  async #build(metric: Metric): Promise<Tables> {
    const module = this.#module ?? (await this.#compile());
    return new Promise((resolve) => {
      const hear = (reply: Reply) => {
        if (reply.kind !== "tables") return;
        thread.end();
        resolve(reply.tables);
      };
      const thread = this.#platform.spawn(WORKER_SOURCE, hear, () =>
        resolve([]),
      );
      thread.post({ kind: "start", module, borrows: true });
      thread.post({ kind: "build", metric });
    });
  }

  /** Passes PDBs on to the workers that wait for them. */
  #lend(metric: Metric, tables: Tables): void {
    for (const member of this.#members) {
      if (member.borrowing.delete(metric))
        member.thread.post({ kind: "tables", metric, tables });
    }
  }

  /** Fails a broken worker's calls. The others' go on. */
  #crash(member: Member, error: unknown): void {
    if (!this.#members.has(member)) return;
    this.#end(member);
    if (!member.isSpare) {
      for (const metric of METRICS) this.#lend(metric, []);
    } else if (!member.isReady) this.#most = Math.max(1, this.#members.size);
    this.#owner.crash(member, error);
    for (const other of this.#members) this.#review(other);
  }

  /** Ends a worker. */
  #end(member: Member): void {
    this.#members.delete(member);
    clearTimeout(member.retirement);
    member.thread.end();
  }
}

/** Sets a timer that keeps no Node process alive. */
function later(task: () => void, ms: number): ReturnType<typeof setTimeout> {
  const timer = setTimeout(task, ms);
  timer.unref?.();
  return timer;
}
