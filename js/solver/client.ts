// The caller's side of the solver: one worker, started on first use.

import type { Progress, SolveOptions } from "../library/rearrange.d.ts";
import { watchAbort } from "./abort.ts";
import type { Answer, Question, Reply, Spawn, Thread } from "./protocol.ts";

export type Listeners = Pick<SolveOptions, "signal" | "onProgress">;

interface Call {
  send(): void;
  progress(progress: Progress): void;
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

export class SolverClient {
  readonly #spawn: Spawn;
  readonly #compile: () => Promise<WebAssembly.Module>;
  readonly #calls = new Map<number, Call>();
  #thread: Thread | undefined;
  #ready = false;
  #lastId = 0;

  /** Notes how to start a worker, without starting one. */
  constructor(spawn: Spawn, compile: () => Promise<WebAssembly.Module>) {
    this.#spawn = spawn;
    this.#compile = compile;
  }

  /** Puts a question to the worker. Calls may overlap. */
  ask(question: Question, { signal, onProgress }: Listeners): Promise<Answer> {
    const id = ++this.#lastId;
    const deadline = performance.now() + question.limitMs;
    const abort = () => this.#calls.get(id)?.reject(signal?.reason);
    return new Promise<Answer>((resolve, reject) => {
      signal?.throwIfAborted();
      const thread = this.#start();
      const unwatch = signal && watchAbort(signal, abort);
      const end = () => {
        unwatch?.();
        this.#calls.delete(id);
        thread.hold(this.#calls.size > 0);
      };
      const call: Call = {
        send: () => {
          const limitMs = deadline - performance.now();
          thread.post({
            kind: "solve",
            id,
            question: { ...question, limitMs },
          });
        },
        progress: (progress) => onProgress?.(progress),
        resolve: (answer) => {
          end();
          resolve(answer);
        },
        reject: (error) => {
          end();
          thread.post({ kind: "cancel", id });
          reject(error);
        },
      };
      this.#calls.set(id, call);
      thread.hold(true);
      if (this.#ready) call.send();
    });
  }

  /** Gives the worker, starting one if need be. */
  #start(): Thread {
    if (this.#thread) return this.#thread;
    const crash = (error: unknown) => {
      if (this.#thread !== thread) return;
      this.#thread = undefined;
      this.#ready = false;
      for (const call of this.#calls.values()) call.reject(error);
      thread.end();
    };
    const thread = this.#spawn(
      WORKER_SOURCE,
      (reply) => this.#receive(reply),
      crash,
    );
    this.#compile()
      .then((module) => thread.post({ kind: "start", module }))
      .catch(crash);
    this.#thread = thread;
    return thread;
  }

  /** Hands a reply to its call. One for a call that has ended is dropped. */
  #receive(reply: Reply): void {
    if (reply.kind === "ready") {
      this.#ready = true;
      for (const call of this.#calls.values()) call.send();
      return;
    }
    const call = this.#calls.get(reply.id);
    try {
      if (reply.kind === "progress") call?.progress(reply.progress);
      else if (reply.kind === "answer") call?.resolve(reply.answer);
      else call?.reject(new Error(reply.message));
    } catch (error) {
      call?.reject(error);
    }
  }
}
