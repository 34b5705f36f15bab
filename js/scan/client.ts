// Has a worker of its own answer one request, so that stopping it frees everything.

import { watchAbort } from "../threads/abort.ts";
import type { Spawn } from "../threads/thread.ts";
import type { Outcome, Reply, Request } from "./protocol.ts";

const ERRORS: Record<string, ErrorConstructor> = { RangeError, TypeError };

/** Sends a request, and gives its outcome. */
export function ask(
  spawn: Spawn,
  request: Request,
  signal?: AbortSignal,
): Promise<Outcome> {
  signal?.throwIfAborted();
  const cleanUps: (() => void)[] = [];
  return new Promise<Outcome>((resolve, reject) => {
    const onReply = (reply: Reply) => {
      if ("outcome" in reply) return resolve(reply.outcome);
      const { name, message } = reply.error;
      reject(Object.assign(new (ERRORS[name] ?? Error)(message), { name }));
    };
    const thread = spawn<Request, Reply>(SCANNER_SOURCE, onReply, reject);
    cleanUps.push(thread.end);
    if (signal) cleanUps.push(watchAbort(signal, () => reject(signal.reason)));
    thread.post(request);
  }).finally(() => {
    for (const cleanUp of cleanUps) cleanUp();
  });
}
