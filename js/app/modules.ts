// Loads the WebAssembly modules that lie beside the page's scripts.

import { decode, runDataScript } from "../embedded.ts";

type ModuleName = "app" | "solver";

declare global {
  /** The modules that an earlier script has begun to load. It is internal. */
  var rearrangeLoading:
    | Partial<Record<ModuleName, Promise<WebAssembly.Module>>>
    | undefined;
}

const script = (document.currentScript as HTMLScriptElement).src;
export const isServed = location.protocol !== "file:";

/** Gives a module, which may be on its way already. */
export function compile(name: ModuleName): Promise<WebAssembly.Module> {
  return globalThis.rearrangeLoading?.[name] ?? load(name);
}

/** Begins to load a module, for a later script to take with `compile`. */
export function startDownload(name: ModuleName): void {
  const loading = load(name);
  // That script reports any failure.
  loading.catch(() => {});
  globalThis.rearrangeLoading = { [name]: loading };
}

/** Compiles a module as it downloads. A page on disk, which cannot fetch, runs
 * a script that holds the same bytes. */
async function load(name: ModuleName): Promise<WebAssembly.Module> {
  const url = new URL(`${name}.wasm`, script);
  if (!isServed) {
    return WebAssembly.compile(decode(await runDataScript(`${url}.js`)));
  }
  const { body } = await fetch(url);
  // Streaming needs this type, which not every host declares.
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(body, { headers }));
}
