// Starts the browsers that are installed, for tests, benchmarks and pictures.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** Starts Chromium without a window. */
export function launchChromium() {
  return chromium.launch(chromiumOptions());
}

/** Gives the options that start the installed Chromium. */
export function chromiumOptions() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  return { executablePath: findProgram(names), args: ["--disable-quic"] };
}

/** Finds the first of some programs that is on PATH.
 * @param {string[]} names
 */
export function findProgram(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((at) => join(at, name)));
  const found = paths.find((path) => existsSync(path));
  if (!found) throw new Error(`None of ${names.join(", ")} is on PATH.`);
  return found;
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
