// The page's side of offline play (docs/hosting.md).

/** On a first visit, the page's own work has the network to itself for so long. */
const DELAY_MS = 1500;

/**
 * Has the site cached. A waiting service worker is activated only after this page has
 * loaded all of its files, through `loadTheRest`. Otherwise it could mix two releases.
 */
export function goOffline(loadTheRest?: () => Promise<unknown>): void {
  // From disk these links would only cause errors, so the HTML has none.
  addLink("manifest", "manifest.webmanifest");
  addLink("apple-touch-icon", "tiles/icon-192.png");
  const register = async () => {
    const registration = await navigator.serviceWorker.register("sw.js", {
      updateViaCache: "none",
    });
    const welcome = async () => {
      if (!registration.waiting || !registration.active) return;
      await loadTheRest?.();
      registration.waiting?.postMessage("ready");
    };
    const watch = () =>
      registration.installing?.addEventListener("statechange", () =>
        welcome().catch(ignore),
      );
    registration.addEventListener("updatefound", watch);
    watch();
    await welcome();
    await registration.update();
  };
  const start = async () => {
    const isCached = navigator.serviceWorker.controller !== null;
    if (!isCached) await new Promise((wake) => setTimeout(wake, DELAY_MS));
    await register();
  };
  start().catch(ignore);
}

/** Adds a link to the page's head. */
function addLink(rel: string, href: string): void {
  document.head.append(
    Object.assign(document.createElement("link"), { rel, href }),
  );
}

/** Lets the game go on without a service worker, or without a network. */
function ignore(): void {}
