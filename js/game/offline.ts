// The page's side of offline play (docs/hosting.md).

/** The first board and the first moves have the network to themselves. */
const DELAY_MS = 1500;

/** Has the site cached, and lets a new release in once this page is whole. */
export function goOffline(
  loadEverything: () => Promise<unknown>,
  delayMs = DELAY_MS,
): void {
  // From disk these links would only cause errors, so the HTML has none.
  addLink("manifest", "manifest.webmanifest");
  addLink("apple-touch-icon", "tiles/icon-192.png");
  const register = async () => {
    const registration = await navigator.serviceWorker.register("sw.js", {
      updateViaCache: "none",
    });
    const welcome = async () => {
      if (!registration.waiting || !registration.active) return;
      await loadEverything();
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
    if (!isCached) await new Promise((wake) => setTimeout(wake, delayMs));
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
