// Workers in a browser.

import type { Spawn } from "./thread.ts";

/** Starts a worker from a blob, which also works in a page opened from disk. */
export const spawn: Spawn = (source, onReply, onCrash) => {
  const blob = new Blob([source], { type: "text/javascript" });
  const url = URL.createObjectURL(blob);
  const worker = new Worker(url);
  worker.onmessage = (event) => onReply(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    onCrash(
      new Error(`The worker stopped: ${event.message ?? "it could not start"}`),
    );
  };
  return {
    post: (request) => worker.postMessage(request),
    hold: () => {},
    end: () => {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
};

/** Counts the cores, where the browser tells. */
export function countCores(): number {
  return navigator.hardwareConcurrency || 1;
}
