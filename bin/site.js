// Which of the project's files are the site, and a server for them alone.

import { readdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

const PAGES = [
  "index.html",
  "game.html",
  "solve.html",
  "main.html",
  "lab.html",
  "more.html",
  "element.html",
  "sw.js",
  "manifest.webmanifest",
];
const FOLDERS = ["tiles", "www"];

/** Makes a server of the site in a folder.
 * @param {string} root
 */
export function siteServer(root) {
  // In this mode sirv looks for a file at each request, so a rebuild shows.
  const serve = sirv(root, { dev: true, etag: true });
  return createServer((request, response) => {
    const [path = ""] = (request.url ?? "").split("?");
    if (path === "/" || siteFiles(root).includes(path.slice(1))) {
      serve(request, response);
    } else {
      response
        .writeHead(404, { "content-type": "text/plain" })
        .end("Not found");
    }
  });
}

/** Lists the site's files, as paths in a URL.
 * @param {string} root
 */
export function siteFiles(root) {
  const inside = FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map(
      (path) => `${folder}/${path.replaceAll(sep, "/")}`,
    ),
  );
  const isServed = (/** @type {string} */ path) =>
    !/\.(mjs|cjs|cts)$/.test(path) &&
    !path.includes("/.") &&
    statSync(join(root, path)).isFile();
  return [...PAGES, ...inside.filter(isServed).sort()];
}
