// The solver's thread: runs each job a slice at a time, and listens in between.

import { Engine, initSync, Job } from "../../target/glue/solver.js";
import type { Progress } from "../library/rearrange.d.ts";
import { PdbStore } from "./pdb-store.ts";
import type { Question, Reply, Request } from "./protocol.ts";

/** The longest that a message waits to be heard. */
const DEAF_MS = 8;

interface Task {
  question: Question;
  deadline: number;
  /** Made in the task's first slice, so that a cancellation can come first. */
  job?: Job;
  /** The progress last reported. */
  told?: Progress;
}

const tasks = new Map<number, Task>();
const later = makeScheduler(work);
let memory: WebAssembly.Memory;
let engine: Engine;
let store: PdbStore;

self.addEventListener("message", ({ data }: MessageEvent<Request>) => {
  if (data.kind === "start") {
    memory = initSync({ module: data.module }).memory;
    engine = new Engine();
    store = new PdbStore(engine, later);
    reply({ kind: "ready" });
  } else if (data.kind === "solve") {
    const { id, question } = data;
    tasks.set(id, { question, deadline: performance.now() + question.limitMs });
    later();
  } else {
    cancel(data.id);
  }
});

/** Works until it is time to listen: on the jobs by rotation, or else on idle work. */
function work(): void {
  const end = performance.now() + DEAF_MS;
  for (const [id, task] of tasks) {
    task.job ??= begin(id, task.question);
    if (task.job) advance(id, task, task.job);
    // Going to the back of the map also brings the task round again.
    if (tasks.delete(id)) tasks.set(id, task);
    if (performance.now() > end) break;
  }
  if (tasks.size > 0 || store.idle()) later();
}

/** Finds a question's first solution, or else refuses it. */
function begin(id: number, question: Question): Job | undefined {
  const { board, goal, known, floor } = question;
  try {
    return new Job(board, goal, known, floor);
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    reply({ kind: "refusal", id, message: String(error) });
    tasks.delete(id);
    return undefined;
  }
}

/** Does a slice of one job, and reports any news. */
function advance(id: number, task: Task, job: Job): void {
  const isOver = () => job.is_optimal() || performance.now() >= task.deadline;
  if (!isOver()) engine.advance(job, tasks.size);
  store.restore();
  const progress = { lowerBound: job.lower_bound(), length: job.length() };
  const isNews =
    progress.lowerBound !== task.told?.lowerBound ||
    progress.length !== task.told.length;
  if (isNews) reply({ kind: "progress", id, progress });
  task.told = progress;
  if (isOver()) {
    const answer = {
      ...progress,
      moves: job.moves(),
      optimal: job.is_optimal(),
    };
    reply({
      kind: "answer",
      id,
      answer,
      memoryBytes: memory.buffer.byteLength,
    });
    job.free();
    tasks.delete(id);
  }
}

/** Ends a task that nobody wants any more. */
function cancel(id: number): void {
  const job = tasks.get(id)?.job;
  if (job) engine.cancel(job);
  tasks.delete(id);
}

/** Sends a reply. */
function reply(message: Reply): void {
  self.postMessage(message);
}

/** Makes a function that runs a task once, after any waiting messages. */
function makeScheduler(task: () => void): () => void {
  let waiting = false;
  const run = () => {
    waiting = false;
    task();
  };
  // A timeout would idle for 4 ms, and Node drains a port before any other.
  let post: () => unknown = () => setImmediate(run);
  if (typeof setImmediate === "undefined") {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = run;
    post = () => port2.postMessage(0);
  }
  return () => {
    if (!waiting) post();
    waiting = true;
  };
}
