// Finds out whether an address still belongs to this site.

/** What `sw.js` says in every release. */
const SIGNATURE = "www/pkg/offline.js";

/**
 * Says whether the host clearly serves something else now: it has no `sw.js`, or
 * answers with another file. A host that is down, failing or asking for a login
 * proves nothing, and the site then goes on working from its cache.
 */
export async function hasHostMovedOn(scope: string): Promise<boolean> {
  try {
    const response = await fetch(`${scope}sw.js`, {
      cache: "no-cache",
      redirect: "error",
    });
    if (response.ok) return !(await response.text()).includes(SIGNATURE);
    return [404, 410].includes(response.status);
  } catch {
    return false;
  }
}
