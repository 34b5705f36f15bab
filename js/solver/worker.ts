// A solver's thread: runs each job a slice at a time, and listens in between.

import { Engine, initSync, Job } from "../../target/glue/solver.js";
import type { Metric, Progress } from "../library/rearrange.d.ts";
import type { Knowledge, Question, Reply, Request } from "./protocol.ts";
import { TableStore } from "./table-store.ts";
import { type Schedulable, turns } from "./turns.ts";
import { WeightsStore } from "./weights-store.ts";

/** The worker yields this often, so that it can receive messages. */
const YIELD_INTERVAL_MS = 8;

interface Task extends Schedulable {
  question: Question;
  /** Made in the task's first slice, so that a cancellation can come first. */
  job?: Job;
  /** The progress last reported. */
  reported?: Progress;
}

const tasks = new Map<number, Task>();
const later = makeScheduler(work);
const schedule = turns(tasks, () => performance.now());
let memory: WebAssembly.Memory;
let engine: Engine;
let stores: Record<Metric, TableStore>;
let weights: WeightsStore;

self.addEventListener("message", ({ data }: MessageEvent<Request>) => {
  if (data.kind === "start") start(data.module, data.borrows);
  else if (data.kind === "solve") add(data.id, data.question);
  else if (data.kind === "cancel") cancel(data.id);
  else if (data.kind === "shed") shed();
  else if (data.kind === "lend") lend(data.metric);
  else if (data.kind === "build") build(data.metric);
  else if (data.kind === "weights") weights.receive(data.name, data.bytes);
  else void stores[data.metric].restore(data.tables);
});

/** Works until it is time to listen: on the tasks, or else on idle work. */
function work(): void {
  const end = performance.now() + YIELD_INTERVAL_MS;
  do {
    if (stores.single.isWaiting || stores.multi.isWaiting) return;
    const task = schedule.next().value;
    if (!task) break;
    task.job ??= begin(task.id, task.question);
    if (task.job) advance(task.id, task, task.job);
  } while (performance.now() < end);
  if (tasks.size > 0 || stores.single.idle() || stores.multi.idle()) later();
}

/** Starts the engine. */
function start(module: WebAssembly.Module, borrows: boolean): void {
  memory = initSync({ module }).memory;
  engine = new Engine();
  const store = (metric: Metric) => {
    const borrow = (isRetry: boolean) =>
      reply({ kind: "borrow", metric, isRetry });
    return new TableStore(engine, metric, later, borrows ? borrow : undefined);
  };
  stores = { single: store("single"), multi: store("multi") };
  weights = new WeightsStore(engine, reply);
  reply({ kind: "ready" });
}

/** Queues a question as a new task. */
function add(id: number, question: Question): void {
  tasks.set(id, {
    id,
    question,
    squares: question.board.length - 1,
    deadline: performance.now() + question.limitMs,
    spentMs: 0,
    servedAt: performance.now(),
  });
  later();
}

/** Finds a question's first solution, or else refuses it. */
function begin(id: number, question: Question): Job | undefined {
  const { board, goal, isMulti = false, known, floor } = question;
  try {
    return new Job(board, goal, isMulti, known, floor);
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
  job.note_time(performance.now(), task.deadline);
  if (!isOver()) engine.advance(job, tasks.size);
  stores[task.question.isMulti ? "multi" : "single"].prepare();
  const progress = { lowerBound: job.lower_bound(), length: job.length() };
  const isNews =
    progress.lowerBound !== task.reported?.lowerBound ||
    progress.length !== task.reported.length;
  if (isNews && task.question.isWatched)
    reply({ kind: "progress", id, progress });
  task.reported = progress;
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
  } else {
    weights.prepare(job);
  }
}

/** Ends a task that nobody wants any more. */
function cancel(id: number): void {
  const job = tasks.get(id)?.job;
  if (job) engine.cancel(job);
  tasks.delete(id);
}

/**
 * Gives half of the tasks back to the pool, for another worker. It takes every second
 * one, so that the oldest tasks are split between the two workers.
 */
function shed(): void {
  const leaving = [...tasks.values()].filter((_, at) => at % 2 === 1);
  const calls = leaving.map(({ id, job }): [number, Knowledge] => [
    id,
    job ? { known: job.moves(), floor: job.lower_bound() } : {},
  ]);
  for (const { id } of leaving) cancel(id);
  reply({ kind: "shed", calls });
}

/** Sends copies of the tables that a spare worker would otherwise build. */
function lend(metric: Metric): void {
  const tables = stores[metric].copies();
  const transfer = tables.flatMap((table) => (table ? [table[0].buffer] : []));
  // Node's ports take only the list, which a browser's worker also accepts.
  (self as unknown as MessagePort).postMessage(
    { kind: "tables", metric, tables } satisfies Reply,
    transfer,
  );
}

/** Builds the tables, and sends them. */
function build(metric: Metric): void {
  engine.build_stored(metric === "multi");
  lend(metric);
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
