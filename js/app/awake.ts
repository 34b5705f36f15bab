// Keeps the screen on while someone follows steps with their hands full.

let isWanted = false;
let lock: Promise<WakeLockSentinel | undefined> | undefined;

/** Asks for the screen to stay on, or lets it go. A browser may refuse. */
export function keepAwake(wanted: boolean): void {
  isWanted = wanted;
  // The browser drops the lock whenever the page is hidden.
  document.addEventListener("visibilitychange", renew);
  renew();
}

/** Gives up any lock, and takes a new one if it is wanted and can be had. */
function renew(): void {
  lock?.then((held) => held?.release());
  lock = undefined;
  if (isWanted && !document.hidden) {
    lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  }
}
