// Serves one whole release from the cache (docs/hosting.md).

import { hasHostMovedOn } from "./host.ts";
import { keep } from "./kept.ts";

declare const self: ServiceWorkerGlobalScope;
/** A hash of the site, and each file with its integrity check, if it has one. */
declare const RELEASE: string;
declare const FILES: Record<string, string>;
/**
 * The text of each page. A host may add a script to a page, so no hash could tell
 * this release's pages from those of another during an upload.
 */
declare const PAGES: Record<string, string>;
/** The solver's weights and the reader of photos, with their checks. They are cached only once used. */
declare const ON_DEMAND: Record<string, string>;

const { scope } = self.registration;
const PREFIX = `rearrange ${scope} `;
const CACHE = PREFIX + RELEASE;
const ON_DEMAND_CACHE = `${PREFIX}weights`;
/** On this computer the host answers at once, so a page can wait for it. */
const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
const LOCAL_PATIENCE_MS = 500;

/** The game pages that need no more files of the old release. */
const ready = new Set<string>();
/** Whether the cache held every file when a page last loaded. */
let wasWhole: Promise<boolean> | undefined;
let refilling: Promise<void> | undefined;
let hasLetGo = false;

self.addEventListener("install", (event) => event.waitUntil(download()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", (event) => {
  if (event.source instanceof Client) ready.add(event.source.id);
  event.waitUntil(activateIfReady());
});
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && !hasLetGo) {
    event.respondWith(respond(event));
  }
});

/** Answers a request from the cache if it can, and keeps that cache in order. */
async function respond(event: FetchEvent): Promise<Response> {
  const { request } = event;
  const path = Object.keys(ON_DEMAND).find((p) => scope + p === request.url);
  if (path) return keep(ON_DEMAND_CACHE, request.url, ON_DEMAND[path]);
  if (request.mode === "navigate") {
    const check = letGoIfReplaced();
    event.waitUntil(check);
    if (isLocal) await Promise.race([check, pause(LOCAL_PATIENCE_MS)]);
    if (hasLetGo) return fetch(request);
  }
  if (request.mode === "navigate" || !wasWhole) {
    wasWhole = isWhole();
    event.waitUntil(wasWhole.then((whole) => (whole ? undefined : refill())));
  }
  if (await wasWhole) return (await cached(request)) ?? fetch(request);
  // Part of a cache may not match the host's release, so it serves only offline.
  return fetch(request).catch(
    async () => (await cached(request)) ?? Response.error(),
  );
}

/** Removes this worker and its caches, if the host now serves something else. */
async function letGoIfReplaced(): Promise<void> {
  if (!(await hasHostMovedOn(scope))) return;
  hasLetGo = true;
  await self.registration.unregister();
  await deleteCaches([]);
}

/** Caches every file, or fails and leaves the old release in charge. */
async function download(): Promise<void> {
  const files = await Promise.all(
    Object.entries(FILES).map(async ([path, integrity]) => {
      const url = scope + path;
      const response = await fetch(url, { cache: "no-cache", integrity });
      if (!response.ok) throw new Error(`${path} did not load`);
      // Chromium holds further requests back until a body has been read.
      const body = await response.blob();
      // A copy forgets any redirect, which a navigation would refuse.
      const copy = new Response(PAGES[path] ?? body, response);
      copy.headers.delete("content-length");
      return [url, copy] as const;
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
  await deleteCaches([CACHE, ON_DEMAND_CACHE]);
  await self.clients.claim();
}

/** Deletes this site's caches, but for some. */
async function deleteCaches(kept: string[]): Promise<void> {
  const names = await caches.keys();
  const old = names.filter((it) => it.startsWith(PREFIX) && !kept.includes(it));
  await Promise.all(old.map((name) => caches.delete(name)));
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

/** Waits for some milliseconds. */
function pause(ms: number): Promise<void> {
  return new Promise((done) => setTimeout(done, ms));
}
