// Starts the browsers that are installed, for tests, benchmarks and pictures.

import { chromium } from "playwright-core";
import { findProgram } from "./programs.js";

/** Starts Chromium without a window. */
export function launchChromium() {
  return chromium.launch(chromiumOptions());
}

/** Gives the options that start the installed Chromium. */
export function chromiumOptions() {
  return { executablePath: findProgram("chrome"), args: ["--disable-quic"] };
}

/** Starts a server on a free port, and gives its address.
 * @param {import("node:http").Server} server
 */
export async function listen(server) {
  await new Promise((done) => server.listen(0, "127.0.0.1", () => done(0)));
  server.unref();
  const address = /** @type {import("node:net").AddressInfo} */ (
    server.address()
  );
  return `http://127.0.0.1:${address.port}/`;
}
