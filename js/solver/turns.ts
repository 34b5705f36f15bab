// Which of a worker's tasks gets the next slice.

/** Up to this size a search ends in a proof, so finishing beats sharing. */
const PROVABLE_SQUARES = 16;
/** After this much work, a search for a proof loses its priority. */
const LONG_MS = 1000;
/** An easy call needs no more work than this, so a new task gets it promptly. */
const EASY_CALL_MS = 30;
/** In each round, the tasks with priority share this much time. */
const PRIORITY_MS = 8;

/** What the scheduler needs to know about a task. */
export interface Schedulable {
  readonly id: number;
  readonly squares: number;
  readonly deadline: number;
  spentMs: number;
  /** When it last had a slice, or else when it came. */
  servedAt: number;
}

/** Gives the task for each slice, or nothing while there are none. */
export function* turns<T extends Schedulable>(
  tasks: Map<number, T>,
  now: () => number,
): Generator<T | undefined, never> {
  const isLive = (task: T) => tasks.get(task.id) === task;
  for (;;) {
    if (tasks.size === 0) yield undefined;
    for (const task of round([...tasks.values()], isLive, now)) {
      if (!isLive(task)) continue;
      const start = now();
      yield task;
      task.servedAt = now();
      task.spentMs += task.servedAt - start;
    }
  }
}

/** Serves the overdue, a newcomer and the longest waiting, and then the oldest. */
function* round<T extends Schedulable>(
  tasks: T[],
  isLive: (task: T) => boolean,
  now: () => number,
): Generator<T> {
  const start = now();
  yield* tasks.filter((task) => task.deadline <= start);
  const newcomer = tasks.findLast((task) => task.spentMs < EASY_CALL_MS);
  if (newcomer) yield newcomer;
  const waiting = tasks.toSorted((a, b) => a.servedAt - b.servedAt);
  yield* waiting.splice(0, 1);
  const end = now() + PRIORITY_MS;
  for (const task of tasks) {
    while (isLive(task) && isFinishable(task)) {
      if (now() >= end) return;
      yield task;
    }
  }
  for (const task of waiting) if (now() < end) yield task;
}

/** Says whether a task is likely to end soon, if it is given the time. */
function isFinishable(task: Schedulable): boolean {
  return task.squares <= PROVABLE_SQUARES && task.spentMs < LONG_MS;
}
