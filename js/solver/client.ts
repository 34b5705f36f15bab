// The caller's side of the solver. It tracks each call, which may move between workers.

import type { Progress, SolveOptions } from "../library/rearrange.d.ts";
import { watchAbort } from "../threads/abort.ts";
import { type Member, Pool } from "./pool.ts";
import type {
  Answer,
  Knowledge,
  News,
  Platform,
  Question,
} from "./protocol.ts";

export type Listeners = Pick<SolveOptions, "signal" | "onProgress">;

interface Call {
  member: Member;
  question: Question;
  deadline: number;
  onProgress: Listeners["onProgress"];
  /** The distance between the bounds that were last reported. */
  gap: number;
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

export class SolverClient {
  readonly #pool: Pool;
  readonly #calls = new Map<number, Call>();
  #lastId = 0;

  /** Notes how to start workers, without starting one. */
  constructor(platform: Platform, compile: () => Promise<WebAssembly.Module>) {
    this.#pool = new Pool(platform, compile, {
      ready: ({ ids }) => {
        for (const id of ids) this.#send(id);
      },
      hear: (member, news) => this.#hear(member, news),
      crash: ({ ids }, error) => {
        for (const id of ids) this.#calls.get(id)?.reject(error);
      },
    });
  }

  /** Puts a question to a worker. Calls may overlap. */
  ask(question: Question, { signal, onProgress }: Listeners): Promise<Answer> {
    const id = ++this.#lastId;
    const deadline = performance.now() + question.limitMs;
    const abort = () => this.#calls.get(id)?.reject(signal?.reason);
    return new Promise<Answer>((resolve, reject) => {
      signal?.throwIfAborted();
      const member = this.#pool.assign(id);
      const unwatch = signal && watchAbort(signal, abort);
      const end = () => {
        unwatch?.();
        this.#calls.delete(id);
        this.#pool.release(call.member, id);
      };
      const call: Call = {
        member,
        question,
        deadline,
        onProgress,
        gap: Infinity,
        resolve: (answer) => {
          end();
          resolve(answer);
        },
        reject: (error) => {
          end();
          call.member.thread.post({ kind: "cancel", id });
          reject(error);
        },
      };
      this.#calls.set(id, call);
      this.#send(id);
    });
  }

  /** Sends a call to its worker, if that is ready, with the time that is left. */
  #send(id: number): void {
    const call = this.#calls.get(id);
    if (!call?.member.isReady) return;
    const limitMs = call.deadline - performance.now();
    const question = {
      ...call.question,
      limitMs,
      isWatched: !!call.onProgress,
    };
    call.member.thread.post({ kind: "solve", id, question });
  }

  /** Passes a worker's message to its call, unless that call has ended. */
  #hear(member: Member, news: News): void {
    if (news.kind === "shed") {
      for (const [id] of news.calls) this.#pool.release(member, id);
      for (const [id, knowledge] of news.calls) this.#move(id, knowledge);
      return;
    }
    const call = this.#calls.get(news.id);
    if (!call) return;
    try {
      if (news.kind === "progress") reportProgress(call, news.progress);
      else if (news.kind === "answer") call.resolve(news.answer);
      else call.reject(new Error(news.message));
    } catch (error) {
      call.reject(error);
    }
  }

  /** Gives a call that was shed to another worker, with what the last one found. */
  #move(id: number, knowledge: Knowledge): void {
    const call = this.#calls.get(id);
    if (!call) return;
    call.question = { ...call.question, ...knowledge };
    try {
      call.member = this.#pool.assign(id);
      this.#send(id);
    } catch (error) {
      call.reject(error);
    }
  }
}

/**
 * Reports progress only if the bounds have narrowed. A call that moves to another
 * worker would otherwise report its last bounds twice.
 */
function reportProgress(call: Call, progress: Progress): void {
  const { gap, onProgress } = call;
  call.gap = progress.length - progress.lowerBound;
  if (call.gap < gap) onProgress?.(progress);
}
