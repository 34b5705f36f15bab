// Fetches the game page's modules, from a server or from disk.

import { decode } from "../embedded.ts";
import type { SolverClient } from "../solver/client.ts";

/** What the lazy scripts leave for the loader. */
interface Parts {
  coach(wasm: WebAssembly.Module, host: object): Promise<Coach>;
  solver(wasm: WebAssembly.Module): SolverClient;
  /** A module in base64, for a page that cannot fetch. */
  [wasm: `${string}.wasm`]: string;
}

export type Coach = (command: string, argument: unknown) => Promise<void>;

declare global {
  var rearrangeParts: Parts;
}

const folder = new URL(".", (document.currentScript as HTMLScriptElement).src);
globalThis.rearrangeParts = {} as Parts;

export const isServed = location.protocol !== "file:";

/** Loads a part's script and its WebAssembly side by side. */
export async function loadPart(
  name: "coach" | "solver",
): Promise<WebAssembly.Module> {
  const [module] = await Promise.all([compile(name), runScript(`${name}.js`)]);
  return module;
}

/** Compiles a module, whatever type its host declares for it. */
export async function compile(name: string): Promise<WebAssembly.Module> {
  const file = `${name}.wasm` as const;
  if (isServed) {
    const response = await fetch(new URL(file, folder));
    return WebAssembly.compile(await response.arrayBuffer());
  }
  await runScript(`${file}.js`);
  return WebAssembly.compile(decode(rearrangeParts[file] ?? ""));
}

/** Makes a task run once, or again if it has failed. */
export function once<T>(task: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  return () => {
    result ??= task().catch((error) => {
      result = undefined;
      throw error;
    });
    return result;
  };
}

/** Runs a script that lies beside the loader. */
function runScript(file: string): Promise<unknown> {
  const script = document.createElement("script");
  script.src = new URL(file, folder).href;
  return new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => reject(new Error(`${file} did not load`));
    document.head.append(script);
  });
}
