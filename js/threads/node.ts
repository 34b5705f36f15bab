// Workers in Node.

import { Worker } from "node:worker_threads";
import type { Spawn } from "./thread.ts";

/** Gives the worker's script the `self` that it has in a browser, and `readInto`. */
const PRELUDE = `globalThis.self = require("node:worker_threads").parentPort;
globalThis.readInto = (path, into) => {
  const { openSync, readSync, closeSync } = require("node:fs");
  const file = openSync(path);
  try { readSync(file, into); } finally { closeSync(file); }
};`;
/** A worker's garbage is all short-lived, so a larger nursery would only sit there. */
const resourceLimits = { maxYoungGenerationSizeMb: 3 };

/** Starts a worker thread that holds the process only while it is busy. */
export const spawn: Spawn = (source, onReply, onCrash) => {
  // The caller's flags, such as --input-type, are not meant for this script.
  const worker = new Worker(PRELUDE + source, {
    eval: true,
    execArgv: [],
    resourceLimits,
  });
  worker.on("message", onReply).on("error", onCrash);
  return {
    post: (request) => worker.postMessage(request),
    hold: (busy) => (busy ? worker.ref() : worker.unref()),
    end: () => void worker.terminate(),
  };
};
