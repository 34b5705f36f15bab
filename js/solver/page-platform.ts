// The platform of a classic script, whose weights lie in a folder beside it.

import { decode, runDataScript } from "../embedded.ts";
import { countCores, spawn } from "../threads/browser.ts";
import type { Platform } from "./protocol.ts";

/** The script's own address. One that is inlined has none, and gets no weights. */
const source = (globalThis.document?.currentScript as HTMLScriptElement | null)
  ?.src;

export const platform: Platform = {
  spawn,
  countCores,
  loadWeights: (name) => loadOnDemand(`weights/${name}.bin`),
};

/** Fetches a file that is kept offline only once used, or runs its script where a
 * page may not fetch it. */
export async function loadOnDemand(
  path: string,
): Promise<Uint8Array<ArrayBuffer>> {
  const url = new URL(path, source);
  const canFetch = url.protocol !== "file:" && url.origin === location.origin;
  if (!canFetch) return decode(await runDataScript(`${url}.js`));
  const keepLater = watchServiceWorker();
  const bytes = await download(url);
  // The service worker keeps only what passes through it.
  keepLater?.then(() => download(url)).catch(() => {});
  return bytes;
}

/** Downloads a file, of which the browser may hold an outdated copy. */
async function download(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${url} did not load`);
  return new Uint8Array(await response.arrayBuffer());
}

/** On a first visit, gives a promise of the service worker's taking charge. */
function watchServiceWorker(): Promise<unknown> | undefined {
  // A sandboxed frame has no origin, and may not so much as look.
  const workers = origin === "null" ? undefined : navigator.serviceWorker;
  if (!workers || workers.controller) return undefined;
  return new Promise((resolve) =>
    workers.addEventListener("controllerchange", resolve, { once: true }),
  );
}
