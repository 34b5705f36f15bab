// Lets any number of calls watch one signal. Node warns at the 11th listener.

const watchers = new WeakMap<EventTarget, Set<() => void>>();

/** Calls back when a signal aborts, and gives the function that calls it off. */
export function watchAbort(
  signal: AbortSignal,
  callback: () => void,
): () => void {
  const callbacks = watchers.get(signal) ?? new Set();
  watchers.set(signal, callbacks.add(callback));
  // Adding the same listener again does nothing.
  signal.addEventListener("abort", notify);
  return () => {
    callbacks.delete(callback);
    if (callbacks.size === 0) signal.removeEventListener("abort", notify);
  };
}

/** Calls everything that watches the signal. */
function notify(this: AbortSignal): void {
  for (const callback of watchers.get(this) ?? []) callback();
}
