// Which of a worker's tasks gets the next slice.

/** Up to this size a search ends in a proof, so finishing beats sharing. */
const PROVABLE_SQUARES = 16;
/** After so much work, such a search gives up its place at the front. */
const LONG_MS = 1000;
/** So much work answers an easy call. */
const GLANCE_MS = 30;
/** The front of the line has this long in each round. */
const FRONT_MS = 8;

export interface Claim {
  readonly id: number;
  readonly squares: number;
  readonly deadline: number;
  spentMs: number;
  /** When it last had a slice, or else when it came. */
  servedAt: number;
}

/** Gives the task for each slice, or nothing while there are none. */
export function* turns<T extends Claim>(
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
function* round<T extends Claim>(
  tasks: T[],
  isLive: (task: T) => boolean,
  now: () => number,
): Generator<T> {
  const start = now();
  yield* tasks.filter((task) => task.deadline <= start);
  const newcomer = tasks.findLast((task) => task.spentMs < GLANCE_MS);
  if (newcomer) yield newcomer;
  const waiting = tasks.toSorted((a, b) => a.servedAt - b.servedAt);
  yield* waiting.splice(0, 1);
  const end = now() + FRONT_MS;
  for (const task of tasks) {
    while (isLive(task) && isFinishable(task)) {
      if (now() >= end) return;
      yield task;
    }
  }
  for (const task of waiting) if (now() < end) yield task;
}

/** Says whether a task is likely to end soon, if it is given the time. */
function isFinishable(task: Claim): boolean {
  return task.squares <= PROVABLE_SQUARES && task.spentMs < LONG_MS;
}
