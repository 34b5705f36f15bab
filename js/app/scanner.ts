// The app's way to the reader of photos, which only the solver's page downloads.
// `crates/app/src/browser/scanner.rs` is the caller.

import { ask } from "../scan/client.ts";
import type { Outcome, Request } from "../scan/protocol.ts";
import { loadOnDemand } from "../solver/page-platform.ts";
import { spawn } from "../threads/browser.ts";
import type { Call } from "./solver.ts";

let loading: Promise<WebAssembly.Module> | undefined;

/** Starts to read or to draw the board in a picture file. */
export function askScanner(
  task: Request["task"],
  file: Uint8Array<ArrayBuffer>,
  options: string,
): Call<Outcome> {
  const [stop, image] = [new AbortController(), new Blob([file])];
  const answer = loadScanner().then((module) =>
    ask(spawn, { module, image, task, options }, stop.signal),
  );
  return { answer, cancel: () => stop.abort() };
}

/** Loads the reader once, or again if that has failed. */
export function loadScanner(): Promise<WebAssembly.Module> {
  loading ??= loadOnDemand("scanner.wasm")
    .then((bytes) => WebAssembly.compile(bytes))
    .catch((error) => {
      loading = undefined;
      throw error;
    });
  return loading;
}
