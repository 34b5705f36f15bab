// Files that are cached on first use, and outlive a release that leaves them alone.

/** Answers with the kept copy if it has the right hash, or else fetches and keeps. */
export async function keep(
  cacheName: string,
  url: string,
  integrity: string,
): Promise<Response> {
  const kept = await readSound(cacheName, url, integrity).catch(() => {});
  if (kept) return kept;
  try {
    const response = await fetch(url, { cache: "no-cache", integrity });
    // A full disk is no reason to withhold the file.
    await write(cacheName, url, response.clone()).catch(() => {});
    return response;
  } catch {
    return Response.error();
  }
}

/** Finds a cached file, unless it is damaged or another release's. */
async function readSound(
  cacheName: string,
  url: string,
  integrity: string,
): Promise<Response | undefined> {
  const response = await caches.match(url, { cacheName, ignoreVary: true });
  if (!response) return undefined;
  const bytes = await response.clone().arrayBuffer();
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const found = `sha256-${btoa(String.fromCharCode(...hash))}`;
  return found === integrity ? response : undefined;
}

/** Caches a file, in place of any older copy. */
async function write(
  cacheName: string,
  url: string,
  response: Response,
): Promise<void> {
  await (await caches.open(cacheName)).put(url, response);
}
