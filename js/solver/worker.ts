// The solver's thread: runs each job a slice at a time, and listens in between.

import { Engine, initSync, Job } from "../../target/glue/solver.js";
import { PdbStore } from "./pdb-store.ts";
import type { Question, Reply, Request } from "./protocol.ts";

/** The longest that a message waits to be heard. */
const DEAF_MS = 8;

interface Task {
  job: Job;
  deadline: number;
  /** The progress last reported. */
  told: string;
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
    begin(data.id, data.question);
  } else {
    drop(data.id);
  }
});

/** Finds a question's first solution, and queues it for improvement. */
function begin(
  id: number,
  { board, goal, known, floor, limitMs }: Question,
): void {
  const deadline = performance.now() + limitMs;
  try {
    tasks.set(id, {
      job: new Job(board, goal, known, floor),
      deadline,
      told: "",
    });
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    reply({ kind: "refusal", id, message: String(error) });
  }
  later();
}

/** Works until it is time to listen: on the jobs by rotation, or else on idle work. */
function work(): void {
  const end = performance.now() + DEAF_MS;
  for (const [id, task] of tasks) {
    advance(id, task);
    // Going to the back of the map also brings the task round again.
    if (tasks.delete(id)) tasks.set(id, task);
    if (performance.now() > end) break;
  }
  if (tasks.size > 0 || store.idle()) later();
}

/** Does a slice of one job, and reports any news. */
function advance(id: number, task: Task): void {
  const { job } = task;
  const isOver = () => job.is_optimal() || performance.now() >= task.deadline;
  if (!isOver()) engine.advance(job, tasks.size);
  store.restore();
  const progress = { lowerBound: job.lower_bound(), length: job.length() };
  const news = `${progress.lowerBound} ${progress.length}`;
  if (news !== task.told) reply({ kind: "progress", id, progress });
  task.told = news;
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
    drop(id);
  }
}

/** Ends a job, and frees its memory. */
function drop(id: number): void {
  tasks.get(id)?.job.free();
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
