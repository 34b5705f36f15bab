// Bundles the TypeScript and the WebAssembly of `target/glue/` into `www/pkg/`.
// With `--dev` the scripts keep their names, and the service worker caches nothing.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { ROOT, siteFiles } from "../bin/site.js";
import { bundle, isDev, wasm, write } from "./bundling.js";
import { englishGroup, writeLanguages } from "./languages.js";
import { writePackage, writeScanner } from "./package.js";

process.chdir(ROOT);
rmSync("www/pkg", { recursive: true, force: true });
mkdirSync("www/pkg/weights", { recursive: true });

const WORKER_SOURCE = bundle("js/solver/worker.ts");
const SCANNER_SOURCE = bundle("js/scan/worker.ts");
const LANGUAGES = writeLanguages();
const NETWORKS = readdirSync("weights")
  .filter((file) => file.endsWith(".bin"))
  .map((file) => file.slice(0, -".bin".length));
write("preload.js", bundle("js/app/preload.ts", { LANGUAGES }));
write(
  "app.js",
  bundle("js/app/app.ts", {
    WORKER_SOURCE,
    SCANNER_SOURCE,
    LANGUAGES,
    CATALOGUE: englishGroup("When the page cannot run"),
  }),
);
for (const name of ["app", "solver", "scanner"])
  writeData(`${name}.wasm`, wasm(name));
for (const name of NETWORKS) writeWeights(name);
for (const page of ["game", "home", "solve"]) writeStyles(page);
writePackage(WORKER_SOURCE, NETWORKS, englishGroup("The board"));
writeScanner(SCANNER_SOURCE);
write("example.js", bundle("js/element/example.ts"));
write("playground.js", bundle("js/playground/playground.ts"));
write("register.js", bundle("js/offline/register.ts"));
if (isDev) write("offline.js", "skipWaiting();\n");
else writeServiceWorker();

/** Writes bytes as a file, and as a script for a page that cannot fetch.
 * @param {string} name
 * @param {Buffer} bytes
 */
function writeData(name, bytes) {
  const base64 = bytes.toString("base64");
  write(name, bytes);
  write(`${name}.js`, `document.currentScript.dataset.text="${base64}";\n`);
}

/** Writes a network's weights: as data, and as a module for bundlers.
 * @param {string} name
 */
function writeWeights(name) {
  const bytes = readFileSync(`weights/${name}.bin`);
  const base64 = bytes.toString("base64");
  writeData(`weights/${name}.bin`, bytes);
  write(`weights/${name}.mjs`, `export default "${base64}";\n`);
}

/** Joins a page's style sheet with those that it imports.
 * @param {string} name
 */
function writeStyles(name) {
  const styles = bundle(
    `www/${name}.css`,
    {},
    { external: ["*.svg"], target: "esnext" },
  );
  write(`${name}.css`, styles.replaceAll("../tiles/", "../../tiles/"));
}

/** Writes the service worker, which changes whenever any file of the site does. */
function writeServiceWorker() {
  const paths = siteFiles(ROOT).filter(
    (path) => !/\.(wasm|bin)\.js$|^sw\.js$/.test(path),
  );
  const hashes = paths.map((path) => hash(readFileSync(path)));
  // Hosts may recompress images, and the worker brings the pages along itself.
  const checks = paths.map((path, at) => [
    path,
    /\.(html|png|svg)$/.test(path) ? "" : `sha256-${hashes[at]}`,
  ]);
  const pages = paths.filter((path) => path.endsWith(".html"));
  const isOnDemand = (/** @type {string[]} */ [path]) =>
    /(\.bin|scanner\.wasm)$/.test(path);
  const values = {
    RELEASE: hash(hashes.join()),
    FILES: Object.fromEntries(checks.filter((check) => !isOnDemand(check))),
    PAGES: Object.fromEntries(
      pages.map((path) => [path, readFileSync(path, "utf8")]),
    ),
    ON_DEMAND: Object.fromEntries(checks.filter(isOnDemand)),
  };
  write("offline.js", bundle("js/offline/service-worker.ts", values));
}

/** Gives a SHA-256 in base64.
 * @param {string | Buffer} contents
 */
function hash(contents) {
  return createHash("sha256").update(contents).digest("base64");
}
