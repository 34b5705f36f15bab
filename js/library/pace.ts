// Lets long work on the caller's thread give way, so that no page freezes.

/** The longest that work goes on without a pause. */
const BUSY_MS = 10;

/** Makes a function to await between slices. It throws once a signal aborts. */
export function pacer(signal?: AbortSignal): () => Promise<void> | undefined {
  let end = performance.now() + BUSY_MS;
  return () => {
    signal?.throwIfAborted();
    if (performance.now() < end) return undefined;
    return nextTask().then(() => {
      signal?.throwIfAborted();
      end = performance.now() + BUSY_MS;
    });
  };
}

/** Waits for events and painting, without a timeout's 4 ms. */
function nextTask(): Promise<unknown> {
  return new Promise((done) => {
    if (typeof setImmediate === "function") return void setImmediate(done);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done(port1.close());
    port2.postMessage(0);
  });
}
