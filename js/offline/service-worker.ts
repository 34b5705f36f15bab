// Serves one whole release from the cache (docs/hosting.md).

import { keep } from "./kept.ts";

declare const self: ServiceWorkerGlobalScope;
/** A hash of the site, and each file with its integrity check, if it has one. */
declare const RELEASE: string;
declare const FILES: Record<string, string>;
/** The weights' files, with their checks. They are cached only once used. */
declare const WEIGHTS: Record<string, string>;

const { scope } = self.registration;
const PREFIX = `rearrange ${scope} `;
const CACHE = PREFIX + RELEASE;
const WEIGHTS_CACHE = `${PREFIX}weights`;

/** The game pages that need no more files of the old release. */
const ready = new Set<string>();
/** Whether the cache held every file when a page last loaded. */
let wasWhole: Promise<boolean> | undefined;
let refilling: Promise<void> | undefined;

self.addEventListener("install", (event) => event.waitUntil(download()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", (event) => {
  if (event.source instanceof Client) ready.add(event.source.id);
  event.waitUntil(activateIfReady());
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const weights = Object.keys(WEIGHTS).find((p) => scope + p === request.url);
  if (weights) {
    event.respondWith(keep(WEIGHTS_CACHE, request.url, WEIGHTS[weights]));
    return;
  }
  if (request.mode === "navigate" || !wasWhole) {
    wasWhole = isWhole();
    event.waitUntil(wasWhole.then((whole) => (whole ? undefined : refill())));
  }
  event.respondWith(wasWhole.then((whole) => answer(request, whole)));
});

/** Caches every file, or fails and leaves the old release in charge. */
async function download(): Promise<void> {
  const files = await Promise.all(
    Object.entries(FILES).map(async ([path, integrity]) => {
      const url = scope + path;
      const response = await fetch(url, { cache: "no-cache", integrity });
      if (!response.ok) throw new Error(`${path} did not load`);
      // A copy forgets any redirect, which a navigation would refuse.
      return [url, new Response(await response.blob(), response)] as const;
    }),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([url, response]) => cache.put(url, response)));
}

/** Says whether the browser has kept every file. */
async function isWhole(): Promise<boolean> {
  try {
    const requests = await (await caches.open(CACHE)).keys();
    return requests.length === Object.keys(FILES).length;
  } catch {
    return false;
  }
}

/** Downloads all again: the missing files alone might be another release's. */
function refill(): Promise<void> {
  refilling ??= download()
    .then(
      () => {
        wasWhole = undefined;
      },
      // The next page tries again.
      () => {},
    )
    .finally(() => {
      refilling = undefined;
    });
  return refilling;
}

/** Replaces the old release, unless an open game may still need its files. */
async function activateIfReady(): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const games = pages.filter((page) => page.url.startsWith(`${scope}game`));
  if (games.every((game) => ready.has(game.id))) await self.skipWaiting();
}

/** Deletes this site's other releases, and serves the open pages. */
async function takeOver(): Promise<void> {
  const names = await caches.keys();
  const old = names.filter(
    (name) => name.startsWith(PREFIX) && ![CACHE, WEIGHTS_CACHE].includes(name),
  );
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** Answers from a whole cache, and from part of one only without a network. */
async function answer(request: Request, whole: boolean): Promise<Response> {
  if (whole) return (await cached(request)) ?? fetch(request);
  return fetch(request).catch(
    async () => (await cached(request)) ?? Response.error(),
  );
}

/** Finds a file in the cache, also by the short addresses that hosts give pages. */
async function cached(request: Request): Promise<Response | undefined> {
  const { origin, pathname } = new URL(request.url);
  for (const ending of ["", "index.html", ".html"]) {
    const response = await caches.match(origin + pathname + ending, {
      cacheName: CACHE,
      ignoreVary: true,
    });
    if (response) return response;
  }
  return undefined;
}
