// Loads the WebAssembly modules that lie beside the page's script.

import { decode, runDataScript } from "../embedded.ts";

const script = (document.currentScript as HTMLScriptElement).src;
export const isServed = location.protocol !== "file:";

/** Compiles a module as it downloads. A page on disk, which cannot fetch, runs
 * a script that holds the same bytes. */
export async function compile(
  name: "app" | "solver",
): Promise<WebAssembly.Module> {
  const url = new URL(`${name}.wasm`, script);
  if (!isServed) {
    return WebAssembly.compile(decode(await runDataScript(`${url}.js`)));
  }
  const { body } = await fetch(url);
  // Streaming needs this type, which not every host declares.
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(body, { headers }));
}
